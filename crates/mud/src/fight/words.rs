//! A whole fight in words: its effects, and an example blow by blow.

use hitdice_dice::duel::{Ending, Example, ExampleBlow, Lineup};
use hitdice_dice::{Fate, Mark, PlayedBlow};
use hitdice_format::Named;
use hitdice_format::report::wording::{capitalized, counted, percent};
use hitdice_format::report::{Fight, Hazard, Transcript, TranscriptBlow};
use hitdice_game::transcript_of;

use super::rounds::Move;
use super::terms::Terms;
use crate::rules::spells::{Effect, Spell};
use crate::setup::MudSetup;
use crate::vocabulary::Side;
use crate::words::{Person, aftermath, narrate};

/// What happens, as a sentence without its full stop.
fn words(effect: Effect) -> &'static str {
    match effect {
        Effect::Teleported => "You are teleported away",
        Effect::SanctuaryLost => "You lose your sanctuary",
        Effect::Blinded => "You are blinded",
        Effect::Dispelled => "A dispel magic gets through, and your spells may end",
        Effect::Poisoned => "You are poisoned",
        Effect::Plagued => "You catch the plague",
        Effect::Weakened => "You lose Strength",
        Effect::Cursed => "You are cursed",
        Effect::Drained => "You are drained of experience and half your mana",
        Effect::Dazed => "You are dazed",
    }
}

/// The chance of each effect, the gravest first.
pub fn hazards(marks: &[(Mark, f64)]) -> Vec<Hazard> {
    let hazard = |&effect: &Effect| {
        let &(_, chance) = marks.iter().find(|(mark, _)| *mark == effect as Mark)?;
        Some(Hazard {
            name: effect.name(),
            label: words(effect).to_owned(),
            chance,
            ends_fight: effect == Effect::Teleported,
            deadly: false,
            disables: false,
            prevented_by: Some("better saves".to_owned()),
        })
    };
    Effect::ALL.iter().filter_map(hazard).collect()
}

/// Rewrites the summary of a fight whose attacker is a mob, since the usual one calls that "you".
pub fn name_the_winner(fight: &mut Fight, setup: &MudSetup) {
    if setup.attacker.is_npc {
        fight.summary = format!(
            "{} {} of these fights, and dies in {}.",
            Person::of(setup, Side::Attacker).does("win", "wins"),
            percent(fight.chance_of(Fight::WON)),
            percent(fight.chance_dead())
        );
    }
}

pub fn transcript(terms: &Terms, lineup: &Lineup, example: &Example<Move>) -> Transcript {
    let setup = &terms.setup;
    let dies_at = Side::BOTH.map(|side| setup.fighter(side).dies_at());
    let is_hit_dice = |one: &&ExampleBlow<Move>| one.made == Move::HitDice;
    let rolled = example.turns.iter().flatten().find(is_hit_dice).map(|one| one.blow.left);
    let own = rolled.unwrap_or(lineup.player_maximum) + dies_at[0];
    let theirs = example.enemy_maximum + dies_at[1];

    let plain = transcript_of(example, lineup, String::new(), &|_| String::new(), &|_| "");
    let retold = |(plain, one): (TranscriptBlow, &ExampleBlow<Move>)| {
        let left = Some(one.blow.left + dies_at[one.side as usize]);
        let outcome = outcome(terms, one);
        (!outcome.is_empty()).then_some(TranscriptBlow { outcome, left, ..plain })
    };
    let actions = (plain.actions.into_iter().zip(&example.turns))
        .map(|(plain, blows)| plain.into_iter().zip(blows).filter_map(retold).collect());

    let [attacker, defender] = Side::BOTH.map(|side| Person::of(setup, side));
    let round = example.turns.len();
    Transcript {
        hit_points: Some(theirs),
        hero_hit_points: Some(own),
        opening: format!(
            "{} {}, and {} has {theirs}.",
            attacker.does("have", "has"),
            counted(own, "hit point"),
            defender.name()
        ),
        actions: actions.collect(),
        ending: match example.ending {
            Ending::Won => format!(
                "{} in round {round}, with {} left.",
                attacker.does("win", "wins"),
                counted(example.player_left + dies_at[0], "hit point")
            ),
            Ending::Died | Ending::KilledOutright => {
                format!("{} in round {round}.", attacker.does("die", "dies"))
            }
            Ending::Stopped(_) => format!("You are teleported away in round {round}."),
            Ending::Undecided => format!("Both still live after {}.", counted(round, "round")),
        },
    }
}

/// One line of the example. It is empty for a blow that is not shown.
fn outcome(terms: &Terms, one: &ExampleBlow<Move>) -> String {
    match &one.made {
        Move::Set(set) => {
            // The narrator counts a set's slots from 0.
            let blow = PlayedBlow { index: one.blow.index - 1, ..one.blow.clone() };
            let people = [set.side, set.side.other()].map(|side| Person::of(&terms.setup, side));
            narrate(&set.setup(terms), people, &blow)
        }
        Move::Special(_) => of_a_spell(terms, &one.blow),
        _ => String::new(),
    }
}

fn of_a_spell(terms: &Terms, blow: &PlayedBlow) -> String {
    let labels = || blow.events.iter().map(|event| event.label);
    let still_stands = blow.left + terms.setup.attacker.dies_at() > 0;
    let effects = labels()
        .filter_map(Effect::from_name)
        .filter(|_| still_stands)
        .map(|it| format!("{}.", words(it)));
    let effects: Vec<String> = effects.collect();
    let cast = labels().find_map(Spell::from_name).map(|spell| {
        let subject = capitalized(&Person::of(&terms.setup, Side::Defender).own(spell.name()));
        match blow.fate {
            Fate::Hit(damage) => {
                let then = aftermath(&terms.setup.attacker, Person::You, blow.left, damage);
                format!("{subject} strikes you. [{damage}]{then}")
            }
            _ if effects.is_empty() => format!("{subject} does you no harm."),
            _ => format!("{subject} takes hold."),
        }
    });
    cast.into_iter().chain(effects).collect::<Vec<_>>().join(" ")
}
