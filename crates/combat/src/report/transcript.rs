//! An example fight, in words.

use hitdice_dice::{Fate, Operation, PlayedBlow};

use super::wording::{capitalized, counted};
use crate::Encounter;

/// More than anyone would read.
const MOST_ACTIONS: usize = 100;

/// One seeded fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// The defender's hit points at the start.
    pub hit_points: i32,
    /// How it starts.
    pub opening: String,
    /// The blows of each action.
    pub actions: Vec<Vec<TranscriptBlow>>,
    /// How it ends.
    pub ending: String,
}

/// One blow of a [`Transcript`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranscriptBlow {
    /// Whether it landed.
    pub landed: bool,
    /// What happened: `Katana hits for 9.`
    pub outcome: String,
    /// The rolls behind it.
    pub rolls: String,
    /// The defender's hit points after it.
    pub left: i32,
}

impl Transcript {
    pub(crate) fn of(encounter: &Encounter, seed: u32) -> Self {
        let played = encounter.engine.play(&encounter.hit_points, seed.into(), MOST_ACTIONS);
        let words = &encounter.words;
        let length = counted(played.actions.len() as i32, words.action);
        let tell = |blow: &PlayedBlow| TranscriptBlow::of(blow, &words.blows[blow.index].name);
        Self {
            hit_points: played.hit_points,
            opening: format!(
                "{} to take from {}.",
                counted(played.hit_points, "hit point"),
                words.defender
            ),
            actions: played.actions.iter().map(|blows| blows.iter().map(tell).collect()).collect(),
            ending: match played.killed {
                true => format!("Dead after {length}."),
                false => format!("Still alive after {length}, where the example stops."),
            },
        }
    }
}

impl TranscriptBlow {
    fn of(blow: &PlayedBlow, name: &str) -> Self {
        let mut outcome = match blow.fate {
            Fate::Miss => format!("{name} misses"),
            Fate::Hit(damage) => format!("{name} hits for {damage}"),
            Fate::Kill => format!("{name} kills outright"),
        };
        blow.events.iter().for_each(|event| outcome += &format!("; {}", event.label));

        let aim =
            blow.die.zip(blow.to_hit).map(|(die, total)| format!("Rolled {die} against {total}."));
        let mut before = 0;
        let steps = blow.steps.iter().map(|step| {
            let change = step.total - std::mem::replace(&mut before, step.total);
            match step.operation {
                Operation::Add(flat) if flat == change.into() => {
                    format!("{change:+} {}", step.step.label)
                }
                other => format!(
                    "{change:+} {} ({})",
                    step.step.label,
                    other.to_string().trim_start_matches('+')
                ),
            }
        });
        let steps = steps.collect::<Vec<_>>().join(", ");
        Self {
            landed: blow.fate != Fate::Miss,
            outcome: capitalized(&outcome) + ".",
            rolls: [aim.unwrap_or_default(), steps].join(" ").trim().to_owned(),
            left: blow.left,
        }
    }
}
