//! Playing an encounter out once, as an example fight in words.

use hitdice_dice::duel::{Ending, Example, ExampleBlow, Lineup, Side};
use hitdice_dice::{Fate, Mark, Operation, PlayedBlow, Pmf};
use hitdice_format::report::wording::{capitalized, counted};
use hitdice_format::report::{Transcript, TranscriptBlow};

use super::{Encounter, Words};

/// An example fight stops after this many actions, which is more than anyone would read.
const MOST_ACTIONS: usize = 100;

pub fn of(encounter: &Encounter, seed: u32) -> Transcript {
    let words = &encounter.words;
    // An action that is made for its effect is not repeated until it kills.
    let full = encounter.hit_points.as_ref().filter(|_| encounter.purpose().is_none());
    let played = match full {
        Some(full) => encounter.engine.play(full, seed.into(), MOST_ACTIONS),
        None => encounter.engine.play(&Pmf::certain(i32::MAX / 2), seed.into(), 1),
    };
    let hit_points = full.map(|_| played.hit_points + words.dies_at);
    let tell = |blow: &PlayedBlow| told(blow, words, hit_points.is_some());
    let length = counted(played.actions.len(), words.action);
    Transcript {
        hit_points,
        hero_hit_points: None,
        opening: match hit_points {
            Some(full) => {
                format!("{} to take from {}.", counted(full, "hit point"), words.defender)
            }
            None => format!("One {} at {}.", words.action, words.defender),
        },
        actions: (played.actions.iter())
            .map(|blows| blows.iter().map(tell).filter(|blow| !blow.outcome.is_empty()).collect())
            .collect(),
        ending: match hit_points {
            _ if played.killed => format!("Dead after {length}."),
            Some(_) => format!("Still alive after {length}, where the example stops."),
            None => String::new(),
        },
    }
}

/// A duel in words. `name` gives what strikes in each blow, or who is healed, and `ending` what
/// happens when a mark stops the fight.
pub fn of_a_duel<M>(
    example: &Example<M>,
    lineup: &Lineup,
    opening: String,
    name: &dyn Fn(&ExampleBlow<M>) -> String,
    ending: &dyn Fn(Mark) -> &'static str,
) -> Transcript {
    let tell = |one: &ExampleBlow<M>| {
        let blow = &one.blow;
        let takes_nothing = matches!(blow.fate, Fate::Miss | Fate::Hit(0));
        let is_only_events = takes_nothing && blow.die.is_none() && !blow.events.is_empty();
        let outcome = match blow.fate {
            _ if is_only_events => {
                capitalized(&blow.events.iter().map(|it| it.label).collect::<Vec<_>>().join("; "))
                    + "."
            }
            Fate::Hit(change @ ..0) => {
                format!("{} {}.", capitalized(&name(one)), counted(-change, "hit point"))
            }
            _ => outcome(blow, &name(one)),
        };
        TranscriptBlow {
            landed: blow.fate != Fate::Miss,
            outcome,
            rolls: rolls(blow),
            left: Some(blow.left),
            on_the_hero: one.side == Side::Player,
        }
    };
    let turn = example.turns.len();
    Transcript {
        hit_points: Some(example.enemy_maximum),
        hero_hit_points: Some(lineup.player_maximum),
        opening,
        actions: example.turns.iter().map(|blows| blows.iter().map(tell).collect()).collect(),
        ending: match example.ending {
            Ending::Won => format!(
                "You win on turn {turn}, with {} left.",
                counted(example.player_left, "hit point")
            ),
            Ending::Died => format!("You die on turn {turn}."),
            Ending::KilledOutright => format!("You are killed outright on turn {turn}."),
            Ending::Stopped(mark) => format!("The fight stops on turn {turn}: {}.", ending(mark)),
            Ending::Undecided => format!("Both still stand after {}.", counted(turn, "turn")),
        },
    }
}

fn outcome(blow: &PlayedBlow, name: &str) -> String {
    let mut outcome = match blow.fate {
        Fate::Miss if blow.die.is_none() => format!("{name} does nothing"),
        Fate::Miss => format!("{name} misses"),
        Fate::Hit(0) if blow.steps.is_empty() && !blow.events.is_empty() => format!("{name} hits"),
        Fate::Hit(damage) => format!("{name} hits for {damage}"),
        Fate::Kill => format!("{name} kills outright"),
    };
    blow.events.iter().for_each(|event| outcome += &format!("; {}", event.label));
    capitalized(&outcome) + "."
}

fn rolls(blow: &PlayedBlow) -> String {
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
    [aim.unwrap_or_default(), steps].join(" ").trim().to_owned()
}

fn told(blow: &PlayedBlow, words: &Words, in_a_fight: bool) -> TranscriptBlow {
    let usual = || outcome(blow, &words.blow(blow.index).name);
    TranscriptBlow {
        landed: blow.fate != Fate::Miss,
        outcome: words.narrate.as_ref().map_or_else(usual, |tell| tell(blow)),
        rolls: rolls(blow),
        on_the_hero: false,
        left: in_a_fight.then_some(blow.left + words.dies_at),
    }
}
