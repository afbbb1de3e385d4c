//! The key figures of a scenario, and their average over a set of monsters.

use std::cmp::Ordering;

use hitdice_dice::{Damage, Length, share};
use hitdice_format::report::usual;
use hitdice_format::report::wording::{but_for_endless, fixed};
use hitdice_format::scenario::{Field, Params, is_within};
use hitdice_format::{Arrange, Note, NoteKind, Refusal};
use hitdice_game::{Caution, Encounter};
use serde::Serialize;

use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::TARGETS;
use super::targets::{Targets, Trials};

/// Two figures count as equal if their relative difference is no more than this.
const NOISE: f64 = 1e-9;

/// What a table shows of a result. Against a set, each figure is the average.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outlook {
    /// The chance that some swing lands.
    pub hit_chance: f64,
    /// The mean damage of an action that does not kill outright.
    pub mean_damage: Option<f64>,
    /// The chance that one action kills outright.
    pub instant_kill: f64,
    /// The mean number of actions to kill. Against a set, among those that it surely kills.
    pub mean_actions: Option<f64>,
    /// The same among the fights that end. Against a set, among those that it kills in over 99% of
    /// fights.
    pub mean_actions_if_ends: Option<f64>,
    /// The chance that the fight may never end. Against a set, among the same monsters.
    pub endless_chance: Option<f64>,
    /// False if something changes the outcome and is not worked out.
    pub exact: bool,
    /// The member of a set against which it goes worst for the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst_case: Option<&'static str>,
    /// The members of a set with whom the fight may never end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub endless: Vec<&'static str>,
    /// What is left out, and what is unusual.
    pub notes: Vec<Note>,
    /// The members of a set with whom 1% of fights or more may never end.
    #[serde(skip)]
    pub(super) unkilled: Vec<&'static str>,
    #[serde(skip)]
    pub(super) is_peril: bool,
    #[serde(skip)]
    pub(super) action: &'static str,
    #[serde(skip)]
    pub(super) cautions: Vec<Caution>,
    /// The key of the field that names the species, in a game that has one.
    #[serde(skip)]
    species: Option<&'static str>,
}

impl Outlook {
    pub(super) async fn of(mut encounter: Encounter, species: Option<&'static Field>) -> Self {
        let (damage, length) = match &encounter.hit_points {
            Some(full) => {
                let (damage, length) = encounter.engine.paced_length(full).await;
                (damage, length.ok())
            }
            None => (encounter.engine.damage(), None),
        };
        Self::with(encounter, species, &damage, length)
    }

    pub(super) fn with(
        encounter: Encounter,
        species: Option<&'static Field>,
        damage: &Damage,
        length: Option<Length>,
    ) -> Self {
        let (mut notes, landed) = (encounter.notes, damage.landed.total());
        notes.retain(|note| note.kind <= NoteKind::Setup);
        notes.arrange_by_key(|note| note.kind);
        let dealt: f64 =
            damage.landed.iter().map(|(value, chance)| f64::from(value) * chance).sum();
        Self {
            hit_chance: share(landed + damage.instant_kill, damage.missed),
            mean_damage: Some(landed + damage.missed)
                .filter(|&all| all > 0.0)
                .map(|all| dealt.abs() / all),
            instant_kill: damage.instant_kill,
            mean_actions: length.and_then(Length::mean),
            mean_actions_if_ends: length.and_then(|length| length.mean_if_ends),
            endless_chance: length.map(|length| length.endless),
            unkilled: Vec::new(),
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            worst_case: None,
            endless: Vec::new(),
            notes,
            is_peril: encounter.words.is_peril,
            action: encounter.words.action,
            cautions: encounter.cautions,
            species: species.map(|field| field.key),
        }
    }

    /// Works out a set-up against its own target, or averages it over a set of targets.
    pub(super) async fn against(
        targets: &Targets,
        game: StudiedGame,
        params: &Params,
        pace: &Pace,
    ) -> Result<Self, Refusal> {
        Self::average(targets.try_each(game, params, pace, Self::of).await?)
    }

    /// Averages the results against a set of monsters. Monsters for which the calculation was
    /// refused are left out, and a note names them.
    pub(super) fn average(trials: Trials<Self>) -> Result<Self, Refusal> {
        let (mut members, mut refused) = (Vec::new(), Vec::new());
        for (name, trial) in trials {
            match (name, trial) {
                (None, trial) => return trial,
                (Some(name), Ok(outlook)) => members.push((name, outlook)),
                (Some(name), Err(problem)) => refused.push((name, problem)),
            }
        }
        let Some((worst, first)) = members.iter().max_by(|(_, a), (_, b)| a.better(b)) else {
            return Err(refused.swap_remove(0).1);
        };
        let mean = |figure: fn(&Self) -> Option<f64>| {
            let figures: Vec<f64> = members.iter().filter_map(|(_, each)| figure(each)).collect();
            (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
        };
        let those = |test: fn(&Self) -> bool| -> Vec<_> {
            members.iter().filter(|(_, each)| test(each)).map(|(name, _)| *name).collect()
        };
        let left_out = [
            ("Something is left out for", those(|each| !each.exact)),
            ("The average is without", refused.iter().map(|(name, _)| *name).collect()),
        ];
        let mut notes: Vec<_> = (left_out.iter().filter(|(_, names)| !names.is_empty()))
            .map(|(why, names)| NoteKind::LeftOut.on(TARGETS, format!("{why} {}.", some_of(names))))
            .collect();
        let exact = notes.is_empty();
        notes.extend(first.notes.iter().filter(|note| !first.is_of_the_species(note)).cloned());
        Ok(Self {
            hit_chance: mean(|each| Some(each.hit_chance)).unwrap_or_default(),
            mean_damage: mean(|each| each.mean_damage),
            instant_kill: mean(|each| Some(each.instant_kill)).unwrap_or_default(),
            mean_actions: mean(|each| each.mean_actions),
            mean_actions_if_ends: mean(Self::actions),
            endless_chance: mean(|each| each.actions().and(each.endless_chance)),
            unkilled: those(|each| each.actions().is_none()),
            exact,
            worst_case: Some(worst),
            endless: those(|each| each.mean_actions.is_none()),
            notes,
            cautions: first.cautions.clone(),
            ..*first
        })
    }

    /// The number of actions that is shown and ranked by: the mean among the fights that end, if
    /// under 1% do not.
    pub fn actions(&self) -> Option<f64> {
        usual(self.mean_actions_if_ends, self.endless_chance)
    }

    /// The chance of the fights that [`actions`](Self::actions) leaves out, if there are any.
    pub(super) fn left_out(&self) -> Option<f64> {
        self.actions().and(self.endless_chance).filter(|&chance| chance > 0.0)
    }

    /// Whether a note is about the one species that was tried, and so not about the set-up.
    pub(super) fn is_of_the_species(&self, note: &Note) -> bool {
        self.species.is_some_and(|species| is_within(&note.field, species))
    }

    /// Returns `Less` if this one kills sooner. It compares the number of monsters that may never
    /// be killed, then the mean number of actions, and then the mean damage.
    pub(super) fn sooner(&self, other: &Self) -> Ordering {
        let actions = |it: &Self| it.actions().unwrap_or(f64::INFINITY);
        let damage = |it: &Self| it.mean_damage.unwrap_or(f64::INFINITY);
        (self.unkilled.len().cmp(&other.unkilled.len()))
            .then(actions(self).total_cmp(&actions(other)))
            .then(damage(other).total_cmp(&damage(self)))
    }

    /// `Less` if this one is better for the player, who may be the defender.
    pub(super) fn better(&self, other: &Self) -> Ordering {
        if self.is_peril { other.sooner(self) } else { self.sooner(other) }
    }

    /// Whether the two kill as soon as each other.
    pub(super) fn ties(&self, other: &Self) -> bool {
        self.unkilled.len() == other.unkilled.len()
            && match (self.actions(), other.actions()) {
                (None, None) => is_same(self.mean_damage, other.mean_damage),
                (ours, theirs) => is_same(ours, theirs),
            }
    }

    /// Returns the unit of a fight's length, such as `attacks to kill` or `rounds to die`.
    pub(super) fn fight(&self) -> String {
        format!("{}s to {}", self.action, if self.is_peril { "die" } else { "kill" })
    }

    /// Formats the figure by which results are ranked, such as `2.47 attacks to kill`.
    pub(super) fn headline(&self) -> String {
        match self.actions() {
            Some(mean) => {
                format!("{} {}{}", fixed(mean, 2), self.fight(), but_for_endless(self.left_out()))
            }
            None if self.mean_damage == Some(0.0) => "no damage".to_owned(),
            None => {
                format!("{} per {}", fixed(self.mean_damage.unwrap_or_default(), 2), self.action)
            }
        }
    }
}

pub(super) fn is_same(a: Option<f64>, b: Option<f64>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() <= NOISE * a.abs().max(b.abs()))
}

/// Lists up to three names and counts the rest: `a, b and c`, or `a, b, c and 12 more`.
pub(super) fn some_of(names: &[impl ToString]) -> String {
    const NAMED: usize = 3;
    let more = (names.len() > NAMED).then(|| format!("{} more", names.len() - NAMED));
    hitdice_format::names::list(
        names.iter().take(NAMED).map(ToString::to_string).chain(more),
        "and",
    )
}
