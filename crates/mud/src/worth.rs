//! What each extra attack adds to the mean damage of an action, and what each defence takes from it.
//!
//! The defences are rolled apart from the damage and from one another. So one swing's mean without
//! any defence, and the chance of each, give every figure, and no action is worked out again.

use hitdice_dice::explained;
use hitdice_format::Named;
use hitdice_format::report::Figure;

use crate::rules::round::{self, Slot, Turn};
use crate::rules::swing::Aim;
use crate::rules::{chance_that, damage, share_of};
use crate::setup::MudSetup;
use crate::vocabulary::{Defence, Position, Side, Status};
use crate::words::Person;

pub fn of(setup: &MudSetup) -> Vec<Figure> {
    let slots = round::turns(setup);
    let (mut added, mut saved) = (vec![0.0; slots.len()], [0.0; 3]);
    let chances_of = |wanted: Turn| {
        let chances = slots.iter().map(move |(_, ways)| share_of(ways, |&turn| turn == wanted));
        chances.enumerate().filter(|&(_, chance)| chance > 0.0)
    };
    for (damage_type, share) in setup.damage_types() {
        let setup = &setup.dealing(damage_type);
        for position in round::positions(setup) {
            let passes = setup.edition.defences.map(|it| 1.0 - chance_to_stop(it, setup, position));
            let is_opposed = passes.iter().any(|&chance| chance < 1.0);
            if slots.len() == 1 && !is_opposed {
                continue;
            }
            let unopposed = share * mean_unopposed(setup, position);
            for (place, chance) in chances_of(Turn::Swing(position)) {
                added[place] += chance * unopposed * passes.iter().product::<f64>();
                for (one, saved) in saved.iter_mut().enumerate() {
                    let others = (0..3).filter(|&it| it != one).map(|it| passes[it]);
                    *saved += chance * unopposed * others.product::<f64>() * (1.0 - passes[one]);
                }
            }
        }
    }
    for (place, chance) in chances_of(Turn::Kick) {
        added[place] = chance * mean_of_a_kick(setup);
    }

    let whose = if Person::of(setup, Side::Defender) == Person::You { "your" } else { "its" };
    let additions = slots.iter().zip(added).filter_map(|(&(slot, _), mean)| {
        let name = source_of(setup, slot)?;
        Some((name, format!("added by {name}"), mean))
    });
    let savings = setup.edition.defences.into_iter().zip(saved).map(|(defence, mean)| {
        let name = defence.skill().name();
        (name, format!("saved by {whose} {name}"), mean)
    });
    (additions.chain(savings).filter(|&(.., mean)| mean > 0.0))
        .map(|(name, label, mean)| Figure::mean(&name.replace(' ', "-"), &label, mean))
        .collect()
}

/// What grants the blow in a slot, unless every action has it.
fn source_of(setup: &MudSetup, slot: Slot) -> Option<&'static str> {
    match slot {
        Slot::First | Slot::Backstab => None,
        Slot::Quick if setup.attacker.status.has(Status::Haste) => Some("haste"),
        Slot::Quick => Some("speed"),
        Slot::Extra(extra) => Some(extra.skill().name()),
        Slot::Kick => Some("kick"),
    }
}

fn chance_to_stop(defence: Defence, setup: &MudSetup, position: Position) -> f64 {
    chance_that(|dice| defence.hindrance(setup, position).is_none() && defence.stops(dice, setup))
}

/// The mean damage of a swing that meets no defence.
fn mean_unopposed(setup: &MudSetup, position: Position) -> f64 {
    let (dealt, _) = explained(|dice| match Aim::roll(dice, setup, position) {
        aim if aim.is_on_target => damage::of_a_swing(dice, setup, position, aim.is_enhanced),
        _ => dice.roll(0),
    });
    dealt.mean()
}

fn mean_of_a_kick(setup: &MudSetup) -> f64 {
    let (dealt, _) = explained(|dice| match round::kick_lands(dice, setup) {
        true => damage::of_a_kick(dice, setup),
        false => dice.roll(0),
    });
    dealt.mean()
}
