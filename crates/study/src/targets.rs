//! The targets that a set-up is tried against: its own, or each of a set of monsters.

use hitdice_format::RefusalKind::{self, Invalid};
use hitdice_format::scenario::{Field, FieldRole, MOST_ENTRIES, NAME, Params, join, split};
use hitdice_format::{Arrange, Refusal, names};
use hitdice_game::page::{Catalog, chosen};
use hitdice_game::{Detail, Encounter};

use super::Inquiry;
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::TARGETS;

/// The names of the monsters in a set. If it is empty, each scenario keeps its own target.
#[derive(Default)]
pub struct Targets(pub Vec<&'static str>);

/// The result against each target, with the monster's name if the target came from a set.
pub type Trials<T> = Vec<(Option<&'static str>, Result<T, Refusal>)>;

impl Targets {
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
        Ok(Self(members))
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
        let (species, mut named) = (species_field(game), params.clone());
        if let Some((field, first)) = species.zip(self.0.first()) {
            named.set(&join(field.key, NAME.key), first);
        }
        let (mut scenario, _) = game.schema().check(&named.to_json(game.schema())?)?;
        let mut trials = Vec::with_capacity(self.count());
        for place in 0..self.count() {
            let name = self.0.get(place).copied();
            species.zip(name).into_iter().for_each(|(field, name)| scenario.rename(field, name));
            trials.push(match game.rules.encounter(&scenario, Detail::Figures) {
                Ok(encounter) => (name, Ok(measure(encounter, species).await)),
                // An unknown name would fail for every target. Stop at once, because each failure
                // runs a slow search for similar names.
                Err(refusal) if refusal.kind == RefusalKind::UnknownName => return Err(refusal),
                Err(problem) => (name, Err(problem)),
            });
            pace.pause().await;
        }
        Ok(trials)
    }

    /// Returns a warning if the scenario gives the target something, such as a level or a weapon,
    /// that then applies to every monster in the set.
    pub fn remarks(&self, game: StudiedGame, params: &Params) -> Vec<String> {
        let Some(target) = species_field(game).filter(|_| !self.0.is_empty()) else {
            return Vec::new();
        };
        let in_role = |role| target.members().iter().filter(move |field| field.role == role);
        let is_given = |field: &&Field| {
            let path = game.schema().resolve(&join(target.key, field.key));
            path.is_ok_and(|(path, _)| params.filled(&path).is_some())
        };
        let given = in_role(FieldRole::Override).chain(in_role(FieldRole::Weapon)).filter(is_given);
        match names::list(given.map(Field::in_words), "and").as_str() {
            "" => Vec::new(),
            list => vec![format!("Every monster has the {list} that the scenario gives.")],
        }
    }
}

/// The target's group, in a game where a target is named from a list of species.
fn species_field(game: StudiedGame) -> Option<&'static Field> {
    let (_, target) = game.schema().field_in(&[FieldRole::Target])?;
    target.members().iter().any(|field| field.role == FieldRole::Name).then_some(target)
}
