//! The dice of a weapon as it is made and held (weapon.c `dmgval_core`, `weapon_die_roll`).

use std::fmt;

use hitdice_dice::{Dice, Formula, Operation, Pmf, Roll};

use super::strike::{Delivery, Strike};
use crate::setup::WikiRule;
use crate::tables::BaseDice;
use crate::vocabulary::{DamageType, Material, Power, Rank, Skill, Style};

#[derive(Default)]
pub struct WeaponDice {
    /// After size and material, before great-weapon fighting.
    pub base: BaseDice,
    /// What is rolled.
    pub formula: Formula,
    /// For dice that are not plain: a word for how, and their chances.
    unusual: Option<(&'static str, Pmf)>,
}

impl WeaponDice {
    pub fn of(strike: &Strike) -> Self {
        Self::rolled(strike, base(strike, strike.target().is_large()), great_weapon_rank(strike))
    }

    /// `base`, with great-weapon fighting at this rank.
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

    /// How a roll of these with `more` added is explained.
    pub fn shown(&self, more: i32) -> Operation {
        let formula = self.formula.plus(more);
        self.unusual
            .as_ref()
            .map_or(Operation::Add(formula), |(how, _)| Operation::AddUnusual(formula, how))
    }

    pub fn mean(&self) -> f64 {
        self.unusual.as_ref().map_or(self.formula.mean(), |(_, pmf)| pmf.mean())
    }

    /// The number of dice and the flat amount: the least that the base dice can show.
    pub fn least(&self) -> i32 {
        self.base.main.0 + self.base.bonus.0 + self.base.flat
    }
}

impl fmt::Display for WeaponDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shown(0).to_string().trim_start_matches('+'))
    }
}

/// The rank that great-weapon fighting goes by. Unskilled changes nothing.
pub fn great_weapon_rank(strike: &Strike) -> Rank {
    match strike.setup.follows(WikiRule::GreatWeapon) {
        _ if !strike.is_in(Style::GreatWeapon) => Rank::Unskilled,
        false => strike.hero().rank(Skill::GreatWeapon),
        true if strike.can(Power::ExplodingDice) && strike.can(Power::LuckyDice) => Rank::Unskilled,
        true => strike.rank().unwrap_or(Rank::Unskilled),
    }
}

/// The sides that great-weapon fighting leaves a die, and what it adds in their place.
fn narrowed(strike: &Strike, sides: i32, steps: i32) -> (i32, i32) {
    if strike.setup.follows(WikiRule::GreatWeapon) {
        return if steps + 1 >= sides { (0, sides) } else { (sides - steps, steps) };
    }
    let gain = sides * steps / 6;
    match sides - gain {
        // The game rolls no d1, and does not make up for it unless it would have exploded.
        1 if strike.can(Power::ExplodingDice) => (0, 2 * sides),
        1 => (0, gain),
        left => (left, gain),
    }
}

/// Rnd.c `rnl`.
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

/// By how many steps size and material change the dice.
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
