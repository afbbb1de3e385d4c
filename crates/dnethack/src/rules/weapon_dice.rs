//! A weapon's damage dice, adjusted for its size, its material and great-weapon fighting (weapon.c
//! `dmgval_core`, `weapon_die_roll`).

use std::fmt;

use hitdice_dice::{Dice, Formula, Operation, Pmf, Roll};

use super::strike::{Delivery, Strike};
use crate::setup::WikiRule;
use crate::tables::BaseDice;
use crate::vocabulary::{DamageType, Material, Power, Rank, Skill, Style};

#[derive(Default)]
pub struct WeaponDice {
    /// The dice after size and material are applied, but before great-weapon fighting.
    pub base: BaseDice,
    /// The dice after great-weapon fighting is applied too.
    pub formula: Formula,
    /// For lucky or exploding dice, a word that describes them and the distribution of their total.
    unusual: Option<(&'static str, Pmf)>,
}

impl WeaponDice {
    pub fn of(strike: &Strike) -> Self {
        Self::rolled(strike, base(strike, strike.target().is_large()), great_weapon_rank(strike))
    }

    /// Builds the dice that are rolled, by applying great-weapon fighting at the rank `great` to
    /// `base`.
    pub fn rolled(strike: &Strike, base: BaseDice, great: Rank) -> Self {
        let (explodes, is_lucky) = (strike.can(Power::ExplodingDice), strike.can(Power::LuckyDice));
        let [(main, main_gain), (bonus, bonus_gain)] =
            [base.main, base.bonus].map(|(count, sides)| {
                let (sides, gain) = narrowed(strike, sides, great.steps());
                ((count, sides), count * gain)
            });
        let dice = BaseDice { main, bonus, flat: base.flat + main_gain + bonus_gain };
        let how = match (explodes, is_lucky) {
            (true, true) => "lucky, exploding",
            (true, false) => "exploding",
            (false, true) => "lucky",
            (false, false) => return Self { base, formula: dice.formula(), unusual: None },
        };
        let growth = i32::from(strike.can(Power::GrowsAsItExplodes));
        let mut sum = Pmf::certain(dice.flat);
        for (count, sides) in [main, bonus].into_iter().filter(|&(count, sides)| count * sides > 0)
        {
            let die = lucky_die(sides, if is_lucky { strike.hero().luck } else { 0 });
            let die = if explodes { die.exploding(sides, growth) } else { die };
            sum = sum.plus(&die.sum_of(count));
        }
        Self { base, formula: dice.formula(), unusual: Some((how, sum)) }
    }

    pub fn roll<'d>(&self, dice: &'d Dice) -> Roll<'d> {
        self.unusual.as_ref().map_or_else(|| dice.roll(self.formula), |(_, pmf)| dice.draw(pmf))
    }

    /// Returns how the explanation displays these dice with the flat bonus `more` added.
    pub fn shown(&self, more: i32) -> Operation {
        let formula = self.formula.plus(more);
        self.unusual
            .as_ref()
            .map_or(Operation::Add(formula), |(how, _)| Operation::AddUnusual(formula, how))
    }

    pub fn mean(&self) -> f64 {
        self.unusual.as_ref().map_or(self.formula.mean(), |(_, pmf)| pmf.mean())
    }

    /// Returns the minimum roll of the base dice, which is the number of dice plus the flat bonus.
    pub fn least(&self) -> i32 {
        self.base.main.0 + self.base.bonus.0 + self.base.flat
    }
}

impl fmt::Display for WeaponDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shown(0).to_string().trim_start_matches('+'))
    }
}

/// Returns the skill rank that sets the effect of great-weapon fighting. If the style does not
/// apply, returns Unskilled, at which the dice are unchanged.
pub fn great_weapon_rank(strike: &Strike) -> Rank {
    match strike.setup.follows(WikiRule::GreatWeapon) {
        _ if !strike.is_in(Style::GreatWeapon) => Rank::Unskilled,
        false => strike.hero().rank(Skill::GreatWeapon),
        true if strike.can(Power::ExplodingDice) && strike.can(Power::LuckyDice) => Rank::Unskilled,
        true => strike.rank().unwrap_or(Rank::Unskilled),
    }
}

/// Applies great-weapon fighting to one die, and returns its remaining sides and the flat bonus
/// that replaces the others. Each of the `steps` ranks above Unskilled converts a sixth of the
/// sides, so a d12 becomes d6+6 at Expert. Under the wiki's rules, each rank converts one side.
fn narrowed(strike: &Strike, sides: i32, steps: i32) -> (i32, i32) {
    if strike.setup.follows(WikiRule::GreatWeapon) {
        return if steps + 1 >= sides { (0, sides) } else { (sides - steps, steps) };
    }
    let gain = sides * steps / 6;
    match sides - gain {
        // If one side is left, the game skips the roll, and the point that a d1 would give is lost.
        // An exploding die instead gives twice its original number of sides.
        1 if strike.can(Power::ExplodingDice) => (0, 2 * sides),
        1 => (0, gain),
        left => (left, gain),
    }
}

/// Returns the distribution of a die whose result is shifted by Luck (rnd.c `rnl`). With a chance
/// of 1 in (50 - Luck), the result is not shifted.
fn lucky_die(sides: i32, luck: i32) -> Pmf {
    let shift = if sides > 15 || luck < -5 { luck } else { luck / 3 };
    let (plain, unmoved) = (Pmf::uniform(1, sides), 1.0 / f64::from(50 - luck));
    let mut die = plain.map(|face| (face + shift).clamp(1, sides));
    die.scale(1.0 - unmoved);
    die.mix(&plain, unmoved);
    die
}

/// The dice against a small or a large target, after size and material.
pub fn base(strike: &Strike, large: bool) -> BaseDice {
    let one_die = |sides| BaseDice { main: (1, sides), ..BaseDice::default() };
    let own = match strike.weapon() {
        Some(weapon) if large => weapon.base.large,
        Some(weapon) => weapon.base.small,
        None if strike.delivery == Delivery::Bite => one_die(6),
        None if strike.delivery == Delivery::Bash => {
            one_die(2 + 2 * strike.hero().rank(Skill::ShieldBashing).steps())
        }
        None => one_die(2),
    };
    let mut dice = resized(own, steps(strike), strike.setup.edition.resizes_every_die);
    dice.main.0 += i32::from(strike.can(Power::SecondDie));
    if strike.can(Power::EightDice) {
        dice.main.0 = 8;
    }
    for (count, sides) in [&mut dice.main, &mut dice.bonus] {
        *sides = if *count > 0 { (*sides).max(2) } else { 0 };
    }
    dice
}

/// Returns the number of steps by which size and material change the dice. Each step adds two
/// sides, so a d8 weapon that is one size larger rolls a d10.
pub fn steps(strike: &Strike) -> i32 {
    let Some(item) = strike.item else { return 0 };
    let edge = strike.edge();
    let (blunt, pierces) = (edge.has(DamageType::Blunt), edge.has(DamageType::Piercing));
    let sharp = pierces || edge.has(DamageType::Slashing);
    let step = |material: Material| match material {
        _ if material.is_soft() => -1,
        Material::Gold | Material::Platinum => i32::from(blunt),
        Material::Glass | Material::Obsidian | Material::GreenSteel => i32::from(sharp),
        Material::Gemstone => i32::from(sharp && strike.setup.edition.gemstone_is_sharp),
        Material::Dragonhide => i32::from(pierces),
        Material::Lead => i32::from(blunt) - i32::from(sharp),
        _ => 0,
    };
    item.size.step() + step(item.material) - step(item.usual_material)
}

fn resized(mut dice: BaseDice, steps: i32, every_die: bool) -> BaseDice {
    dice.main.1 += 2 * steps;
    if steps == 0 || !every_die {
        return dice;
    }
    dice.bonus.1 += 2 * steps;
    match (dice.bonus.0, dice.flat) {
        (_, 0) => {}
        (0, 1) => (dice.bonus, dice.flat) = ((1, 2 * steps), 0),
        (_, flat) => dice.flat = (flat + steps).max(0),
    }
    dice
}
