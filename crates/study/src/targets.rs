//! The targets that a set-up is tried against: its own, or each of a set of monsters.

use hitdice_format::RefusalKind::{self, Invalid};
use hitdice_format::scenario::{
    Field, FieldRole, Group, MOST_ENTRIES, NAME, Params, is_within, join, split,
};
use hitdice_format::{Arrange, Problem, Refusal, names};
use hitdice_game::page::{Catalog, chosen};
use hitdice_game::{Detail, Encounter, Slot};

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::TARGETS;
use super::place_sets::{self, Weights};

/// The names of the monsters in a set, and their weights if they do not all count alike. If it is
/// empty, each scenario keeps its own target.
#[derive(Default)]
pub struct Targets(Vec<&'static str>, Option<Weights>);

/// The result against each target, with the monster's name if the target came from a set.
pub type Trials<T> = Vec<(Option<&'static str>, Result<T, Refusal>)>;

/// A checked set-up, of which only the target's name changes.
pub struct Ready {
    game: StudiedGame,
    /// The field that names the species.
    pub species: Option<&'static Field>,
    with_figures: Group,
    /// The monster that the given figures belong to, and the scenario for all others.
    without: Option<(&'static str, Group)>,
}

impl Ready {
    /// The encounter with the named member of a set, or else with the set-up's own target.
    pub fn encounter(&mut self, name: Option<&str>) -> Result<Encounter, Refusal> {
        let scenario = match &mut self.without {
            Some((owner, plain)) if name != Some(owner) => plain,
            _ => &mut self.with_figures,
        };
        self.species.zip(name).into_iter().for_each(|(field, name)| scenario.rename(field, name));
        self.game.rules.encounter(scenario, Detail::Figures)
    }
}

impl Targets {
    /// A set in which each of these species counts once.
    pub fn each(names: Vec<&'static str>) -> Self {
        Self(names, None)
    }

    /// Looks up the study's set of targets in `game`. The set is empty for a game without a list of
    /// monsters.
    pub fn of(study: &Inquiry, game: StudiedGame) -> Result<Self, Refusal> {
        let Some(typed) = study.options.filled(TARGETS) else { return Ok(Self::default()) };
        let (bestiary, choices) = (game.roster.bestiary(), game.choices(Catalog::Monsters));
        if split(typed).count() > MOST_ENTRIES {
            return Err(
                Invalid.on(TARGETS, format!("Name at most {MOST_ENTRIES} monsters or sets."))
            );
        }
        if let Some(weights) = place_sets::weights(study, game, &split(typed).collect::<Vec<_>>())?
        {
            return Ok(Self(
                weights.species.iter().map(|(name, _)| *name).collect(),
                Some(weights),
            ));
        }
        let sets = game.roster.sets();
        let (presets, mut members) = (sets.iter().map(|(name, _)| *name), Vec::new());
        for entry in split(typed).filter(|_| !bestiary.is_empty()) {
            if let Some(place) = names::position(presets.clone(), entry) {
                members.extend(
                    bestiary.iter().filter(|beast| sets[place].1(beast)).map(|beast| beast.name),
                );
            } else {
                let known = presets.clone().chain(bestiary.iter().map(|beast| beast.name));
                let unknown = || names::unknown("monster or set", entry, known).at(TARGETS);
                members.push(chosen(&choices, entry).ok_or_else(unknown)?.name);
            }
        }
        members.arrange();
        members.dedup();
        Ok(Self::each(members))
    }

    /// How much the trial against the named member counts in an average.
    pub fn weight(&self, name: Option<&str>) -> f64 {
        let mut species = self.1.iter().flat_map(|weights| &weights.species);
        species.find(|(known, _)| Some(*known) == name).map_or(1.0, |(_, weight)| *weight)
    }

    /// Returns how many scenarios must be worked out for each set-up.
    pub fn count(&self) -> usize {
        self.0.len().max(1)
    }

    /// Tries a set-up on each target. The scenario is checked once, and only the name changes.
    /// `measure` is given each encounter, and the field that names the species.
    pub async fn try_each<T>(
        &self,
        game: StudiedGame,
        params: &Params,
        pace: &Pace,
        measure: impl AsyncFn(Encounter, Option<&'static Field>) -> T,
    ) -> Result<Trials<T>, Refusal> {
        let (mut ready, mut trials) = (self.ready(game, params)?, Vec::with_capacity(self.count()));
        for place in 0..self.count() {
            let name = self.name(place);
            trials.push(match ready.encounter(name) {
                Ok(encounter) => (name, Ok(measure(encounter, ready.species).await)),
                // An unknown name would fail for every target. Stop at once, because each failure
                // runs a slow search for similar names.
                Err(refusal) if refusal.kind == RefusalKind::UnknownName => return Err(refusal),
                Err(problem) => (name, Err(problem)),
            });
            pace.pause().await;
        }
        Ok(trials)
    }

    /// The name of the member at `place`. There is none if each scenario keeps its own target.
    pub fn name(&self, place: usize) -> Option<&'static str> {
        self.0.get(place).copied()
    }

    /// Checks a set-up once, for all of the targets.
    pub fn ready(&self, game: StudiedGame, params: &Params) -> Result<Ready, Refusal> {
        let (species, schema) = (species_field(game), game.schema());
        let check = |params: &Params| {
            let first =
                species.zip(self.0.first()).map(|(field, name)| (join(field.key, NAME.key), *name));
            let named = params.with(first.as_ref().map(|(path, name)| (path.as_str(), *name)));
            Ok::<_, Problem>(schema.check(&named.to_json(schema)?)?.0)
        };
        // What is given for the scenario's own target does not go on the other monsters.
        let with_figures = check(params)?;
        let without = match self.owner_of_figures(game, params) {
            Some(owner) => {
                let figures = schema.figures_of_the_target();
                Some((
                    owner,
                    check(&params.only(&|path| !figures.iter().any(|it| is_within(path, it))))?,
                ))
            }
            None => None,
        };
        Ok(Ready { game, species, with_figures, without })
    }

    /// The monster that the scenario names, if it gives it figures or gear and a set is being tried.
    fn owner_of_figures(&self, game: StudiedGame, params: &Params) -> Option<&'static str> {
        let name = params.filled(&game.name_path(Slot::Monsters)?)?;
        self.given_figures(game, params).first()?;
        Some(chosen(&game.choices(Catalog::Monsters), name)?.name)
    }

    /// The fields of the target, such as a level or a weapon, that are given while a set is tried.
    fn given_figures(&self, game: StudiedGame, params: &Params) -> Vec<&'static Field> {
        let is_given = |group: &String| {
            !self.0.is_empty()
                && params
                    .iter()
                    .any(|(path, text)| is_within(path, group) && !text.trim().is_empty())
        };
        let figures = game.schema().figures_of_the_target().into_iter().filter(is_given);
        figures.filter_map(|path| game.schema().trail(&path).field()).collect()
    }

    /// Warns that the monsters of a set fight without the gear that they have in play, if they do.
    pub fn unarmed(&self, game: StudiedGame, params: &Params) -> Option<String> {
        let (path, switch) =
            game.schema().field_in(&[FieldRole::Target, FieldRole::MetWithGear])?;
        let gives_to_all = !self.given_figures(game, params).is_empty()
            && self.owner_of_figures(game, params).is_none();
        (!self.0.is_empty() && !params.is_on(&path) && !gives_to_all).then(|| {
            format!(
                "These monsters have only the gear that you gave them, so those that come armed \
                 are weaker than in play. To arm them, switch on “{}”.",
                switch.label
            )
        })
    }

    /// Says how the monsters of the set are weighed, and which get what is given for the target.
    pub fn remarks(&self, game: StudiedGame, params: &Params) -> Vec<String> {
        let weighed = self.1.iter().map(|weights| weights.remark.clone());
        weighed.chain(self.who_gets_the_figures(game, params)).collect()
    }

    fn who_gets_the_figures(&self, game: StudiedGame, params: &Params) -> Vec<String> {
        let given = self.given_figures(game, params).into_iter().map(Field::in_words);
        match (names::list(given, "and").as_str(), self.owner_of_figures(game, params)) {
            ("", _) => Vec::new(),
            (list, Some(owner)) => {
                vec![format!("Only the {owner} has the {list} that you gave it.")]
            }
            (list, None) => vec![format!("Every monster has the {list} that you gave.")],
        }
    }
}

/// The target's group, in a game where a target is named from a list of species.
fn species_field(game: StudiedGame) -> Option<&'static Field> {
    let (_, target) = game.schema().field_in(&[FieldRole::Target])?;
    target.members().iter().any(|field| field.role == FieldRole::Name).then_some(target)
}
