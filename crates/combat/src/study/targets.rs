//! Whom a set-up is tried on: its own target, or each of a set of monsters.

use super::job::Pace;
use super::options::TARGETS;
use super::{Beast, Study};
use crate::arrange::Arrange;
use crate::games::{Detail, Game};
use crate::page::{Catalog, chosen};
use crate::scenario::{MOST_ENTRIES, check, split};
use crate::{Encounter, Params, Problem, names};

/// The name of a set, and whom it takes in.
type Preset = (&'static str, fn(&Beast) -> bool);

pub const PRESETS: [Preset; 8] = [
    ("demons", |beast| beast.traits.contains(&"demon")),
    ("undead", |beast| beast.traits.contains(&"undead")),
    ("dragons", |beast| beast.class == 'D'),
    ("giants", |beast| beast.traits.contains(&"giant")),
    ("orcs", |beast| beast.traits.contains(&"orc")),
    ("early monsters", |beast| beast.difficulty <= 6),
    ("late monsters", |beast| beast.difficulty >= 15),
    ("all monsters", |_| true),
];

pub const MONSTERS: Catalog = Catalog("monsters");

/// The species of a set. With none, each scenario keeps its own target.
#[derive(Default)]
pub struct Targets(pub Vec<&'static str>);

/// What was made of each target, by its name if it is one of a set.
pub type Trials<T> = Vec<(Option<&'static str>, Result<T, Problem>)>;

impl Targets {
    /// The study's set, as `game` knows it. A game without species has none.
    pub fn of(study: &Study, game: Game) -> Result<Self, Problem> {
        let Some(typed) = study.options.filled(TARGETS) else { return Ok(Self::default()) };
        let (bestiary, choices) = (game.rules.bestiary(), game.choices(MONSTERS));
        if split(typed).count() > MOST_ENTRIES {
            return Err(Problem::new(
                TARGETS,
                format!("Name at most {MOST_ENTRIES} monsters or sets."),
            ));
        }
        let (presets, mut members) = (PRESETS.iter().map(|(name, _)| *name), Vec::new());
        for entry in split(typed).filter(|_| !bestiary.is_empty()) {
            if let Some(place) = names::position(presets.clone(), entry) {
                members.extend(
                    bestiary.iter().filter(|beast| PRESETS[place].1(beast)).map(|beast| beast.name),
                );
            } else {
                let known = presets.clone().chain(bestiary.iter().map(|beast| beast.name));
                let unknown =
                    || Problem::new(TARGETS, names::unknown("monster or set", entry, known));
                members.push(chosen(&choices, entry).ok_or_else(unknown)?.name);
            }
        }
        members.arrange();
        members.dedup();
        Ok(Self(members))
    }

    /// How many scenarios one set-up comes to.
    pub fn count(&self) -> usize {
        self.0.len().max(1)
    }

    /// Tries a set-up on each target. The scenario is checked once, and only the name changes.
    pub async fn try_each<T>(
        &self,
        game: Game,
        params: &Params,
        pace: &Pace,
        measure: impl AsyncFn(Encounter) -> T,
    ) -> Result<Trials<T>, Problem> {
        let named = params.with(self.0.first().map(|&name| ("monster.name", name)));
        let (mut scenario, _) = check(&named.scenario()?, game.listing.fields)?;
        let mut trials = Vec::with_capacity(self.count());
        for place in 0..self.count() {
            let name = self.0.get(place).copied();
            name.into_iter().for_each(|name| scenario.rename("monster", name));
            trials.push(match game.rules.encounter(&scenario, Detail::Figures) {
                Ok(encounter) => (name, Ok(measure(encounter).await)),
                Err(problem) if names::is_unknown(&problem.message) => return Err(problem),
                Err(problem) => (name, Err(problem)),
            });
            pace.pause().await;
        }
        Ok(trials)
    }

    /// What a reader must know of figures against this set.
    pub fn remarks(&self, params: &Params) -> Vec<String> {
        let own = ["level", "ac", "hp", "gear", "weapon.name"].into_iter();
        let given: Vec<_> =
            own.filter(|key| params.filled(&format!("monster.{key}")).is_some()).collect();
        let word = |key| match key {
            "ac" => "AC",
            "hp" => "hit points",
            _ => key.trim_end_matches(".name"),
        };
        let list = names::list(given.iter().copied().map(word), "and");
        let remark = format!("Every monster has the {list} that the scenario gives.");
        (!self.0.is_empty() && !given.is_empty()).then_some(remark).into_iter().collect()
    }
}
