//! A monster's hit points, as the game rolls them (makemon.c).

use std::fmt;

use hitdice_dice::{Drain, Formula, Pmf, d};

use super::Source::LoweredMaximum;
use super::{Foe, RuleSet};

use crate::combatants::Monster;
use crate::tables::Species;
use crate::vocabulary::Trait;

pub fn rolled(rules: &RuleSet, monster: &Monster) -> Pmf {
    let Monster { species, level, hit_points, .. } = *monster;
    let rolled = hit_points.map_or_else(|| dice(rules, species, level).pmf(), Pmf::certain);
    // Some editions raise a roll by 1 if it equals the number of dice, which is the lowest roll. A
    // dragon's dice have a sum added, so its roll is never that low.
    let is_dice_alone = hit_points.or(species.hit_points).is_none()
        && (level == 0 || !species.traits.has(Trait::AdultDragon));
    match rules.generation.lowest_hit_points_raised && is_dice_alone {
        true => rolled.map(|roll| roll.max(rolled.min() + 1)),
        false => rolled,
    }
}

/// The dice of a monster's hit points. `a_level` is rolled once, multiplied by the level, and added
/// to `dice`.
pub struct HitDice {
    /// One of these is rolled, and each is as likely.
    dice: Vec<Formula>,
    level: i32,
    a_level: Formula,
}

impl HitDice {
    pub fn pmf(&self) -> Pmf {
        let mut rolled = Pmf::default();
        self.dice.iter().for_each(|dice| rolled.mix(&dice.pmf(), 1.0 / self.dice.len() as f64));
        rolled.plus(&self.a_level.pmf().map(|roll| roll * self.level))
    }

    pub fn mean(&self) -> f64 {
        let of_the_dice: f64 = self.dice.iter().map(|dice| dice.mean()).sum();
        of_the_dice / self.dice.len() as f64 + f64::from(self.level) * self.a_level.mean()
    }
}

/// Writes a range of dice as `14d10–12`.
impl fmt::Display for HitDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dice[0].fmt(f)?;
        if let [_, .., last] = self.dice[..] {
            write!(f, "–{}", last.first_dice().1)?;
        }
        if self.a_level != Formula::default() {
            write!(f, "+{}×{}", self.level, self.a_level)?;
        }
        Ok(())
    }
}

/// The dice that a new monster's hit points are rolled with (`newmonhp`).
pub fn dice(rules: &RuleSet, species: &Species, level: i32) -> HitDice {
    let dice = match species.hit_dice.or(species.hit_points.map(Formula::from)) {
        Some(own) => own,
        None if species.traits.has(Trait::Rider) => rules.generation.riders_hit_points,
        None if level == 0 => d(4),
        None if species.traits.has(Trait::AdultDragon) => Formula::dice(level, 4).plus(4 * level),
        None => {
            let faces = (rules.generation.hit_die)(species.size);
            let dice = faces.map(|faces| Formula::dice(level, faces)).collect();
            return HitDice { dice, level, a_level: rules.generation.hit_points_a_level };
        }
    };
    HitDice { dice: vec![dice], level, a_level: Formula::default() }
}

/// The hit points that a monster loses with one level (`monhp_per_lvl`).
pub fn of_a_level(species: &Species, level: i32) -> Formula {
    match species.hit_points {
        Some(fixed) if species.traits.has(Trait::Golem) => (fixed / species.level).into(),
        _ if species.traits.has(Trait::AdultDragon) => d(5).plus(3),
        _ if level == 0 => d(4),
        _ => d(8),
    }
}

/// Takes one level from the monster, and with it `amount` of its maximum hit points.
pub fn lose_a_level(rules: &RuleSet, foe: &mut Foe, amount: i32) -> Drain {
    let armor = rules.generation.armor_of_a_level;
    foe.ac += armor(foe.level) - armor(foe.level - 1);
    foe.level -= 1;
    Drain { amount, step: LoweredMaximum.step("down to the lowered maximum") }
}
