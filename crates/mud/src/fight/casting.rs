//! One run of a mob's special procedure, which comes every 4 seconds (update.c `mobile_update`).

use std::cell::Cell;

use hitdice_dice::{Blow, Dice, chances};
use hitdice_format::{Named, Set};

use super::set::Condition;
use super::terms::Terms;
use crate::rules::special::Special;
use crate::rules::spells::{Effect, Spell};
use crate::rules::{Source, saves};
use crate::vocabulary::{Side, Status};

/// A poisonous bite takes this much Strength, down to the least that there is.
const STRENGTH_PER_BITE: i32 = 2;
const LEAST_STRENGTH: i32 = 3;

/// From this round on, every round follows the same rules.
pub const FIRST_PLAIN_ROUND: i32 = 3;

/// Whether the procedure runs at the start of `round`. Rounds are 3 seconds apart, so it misses one
/// in four. `beat` counts those four, and starts anywhere among them.
pub fn runs_in(dice: &Dice, terms: &Terms, round: i32, beat: &mut i32) -> bool {
    if round == 1 {
        *beat = dice.pick(&[1.0; 4]) as i32;
    }
    let runs = match (terms.opener, round) {
        (Some(_), 1) => return false,
        // The opening is typed between two rounds, so less than 3 seconds come before the second.
        (Some(_), 2) => dice.chance(*beat, 3),
        _ => *beat != 0,
    };
    *beat = (*beat + 1) % 4;
    runs
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Casting {
    pub condition: Condition,
    next: Next,
}

/// What the next blow of a [`Casting`] does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Next {
    Choose {
        is_helpless: bool,
    },
    /// Casts a spell that reads these hit points of the player's.
    Aim(Spell, i32),
    Nothing,
}

impl Casting {
    pub fn new(condition: Condition) -> Self {
        Self { condition, next: Next::Choose { is_helpless: false } }
    }

    /// Whether the next blow needs the hit points of a player, who may or may not be able to fall.
    pub fn watches(&self, can_fall: bool) -> bool {
        match self.next {
            Next::Choose { .. } => can_fall,
            Next::Aim(..) => true,
            Next::Nothing => false,
        }
    }

    pub fn observe(&mut self, terms: &Terms, hit_points: i32) {
        match &mut self.next {
            Next::Choose { is_helpless } => *is_helpless = hit_points <= 0,
            Next::Aim(spell, seen) => {
                let told_apart = spell.reads_hit_points(&terms.round_of(Side::Defender));
                *seen = told_apart.map_or(0, |(least, most)| hit_points.clamp(least, most));
            }
            Next::Nothing => {}
        }
    }

    /// Plays the next blow, and passes each effect that it has to `report`.
    pub fn blow(&mut self, dice: &Dice, terms: &Terms, report: &dyn Fn(Effect)) -> Option<Blow> {
        let setup = self.condition.setup(terms, Side::Defender);
        let (spell, hit_points) = match std::mem::replace(&mut self.next, Next::Nothing) {
            Next::Nothing => return None,
            Next::Aim(spell, hit_points) => (spell, hit_points),
            Next::Choose { is_helpless } => {
                // Only gas, which fills the room, reaches a player who no longer fights.
                let chosen = terms.special()?.choose(dice, setup.attacker.level);
                match chosen.filter(|&spell| !is_helpless || spell == Spell::GasBreath) {
                    Some(spell) if spell.reads_hit_points(&setup).is_none() => (spell, 0),
                    later => {
                        self.next = later.map_or(Next::Nothing, |spell| Next::Aim(spell, 0));
                        return Some(Blow::Skipped);
                    }
                }
            }
        };
        dice.tell(Source::Special.step(spell.name()));
        let (damage, effect) = spell.cast(dice, &setup, hit_points);
        effect.into_iter().for_each(|effect| self.afflict(dice, terms, effect, report));
        Some(damage.map_or(Blow::Skipped, Blow::hit))
    }

    fn afflict(&mut self, dice: &Dice, terms: &Terms, effect: Effect, report: &dyn Fn(Effect)) {
        let (player, condition) = (&terms.setup.attacker, &mut self.condition);
        if effect == Effect::Blinded && std::mem::replace(&mut condition.is_blind, true) {
            return;
        }
        report(effect);
        dice.tell(Source::Special.step(effect.name()));
        match effect {
            Effect::SanctuaryLost => condition.has_lost_sanctuary = true,
            Effect::Poisoned if terms.special() == Some(Special::Bites) => {
                condition.strength_lost = (condition.strength_lost + STRENGTH_PER_BITE)
                    .min(player.strength - LEAST_STRENGTH);
            }
            Effect::Dispelled
                if player.status.has(Status::Sanctuary)
                    && !condition.has_lost_sanctuary
                    && !saves::outlasts_a_dispel(dice, player, terms.setup.defender.level) =>
            {
                self.afflict(dice, terms, Effect::SanctuaryLost, report);
            }
            _ => {}
        }
    }
}

/// The effects that can come without stopping the fight. Those in one list are sure to have the same
/// chance: they come as often, never with damage, and change nothing that follows.
pub fn possible_effects(terms: &Terms) -> Vec<Vec<Effect>> {
    let ways = chances(|dice| {
        let effects = Cell::new(Set::default());
        let report = |effect| effects.set(effects.get().iter().chain([effect]).collect());
        let blow = Casting::new(Condition::default()).blow(dice, terms, &report);
        (effects.get(), matches!(blow, Some(Blow::Hit(_))))
    });
    let mut lists: Vec<(Option<f64>, Vec<Effect>)> = Vec::new();
    for &effect in Effect::ALL.iter().filter(|&&effect| effect != Effect::Teleported) {
        let sources: Vec<_> = ways.iter().filter(|((all, _), _)| all.has(effect)).collect();
        let idle_chance = match sources[..] {
            [] => continue,
            [&((_, false), chance)] if !effect.changes_the_fight() => Some(chance),
            _ => None,
        };
        match lists.iter_mut().find(|(chance, _)| chance.is_some() && *chance == idle_chance) {
            Some((_, alike)) => alike.push(effect),
            None => lists.push((idle_chance, vec![effect])),
        }
    }
    lists.into_iter().map(|(_, effects)| effects).collect()
}
