//! A weapon's damage dice, adjusted for its size, its material and great-weapon fighting (weapon.c
//! `dmgval_core`, `weapon_die_roll`).

use std::fmt;

use hitdice_dice::{Dice, Formula, Operation, Pmf, Roll};

use super::skill;
use super::strike::{Delivery, Strike};
use crate::setup::WikiRule;
use crate::tables::{BaseDice, Particulars};
use crate::vocabulary::*;

#[derive(Default)]
pub struct WeaponDice {
    /// The dice after size and material are applied, but before great-weapon fighting.
    pub base: BaseDice,
    /// The dice after great-weapon fighting is applied too.
    pub formula: Formula,
    /// For lucky or exploding dice, a word that describes them and the distribution of their total.
    unusual: Option<(&'static str, Pmf)>,
    /// The dice that grazes and expert traits use, if a full hit has others.
    for_traits: Option<Box<WeaponDice>>,
}

impl WeaponDice {
    pub fn of(strike: &Strike) -> Self {
        let (is_large, great) = (strike.target().is_large(), great_weapon_rank(strike));
        let (own, full) = (own(strike, is_large), base(strike, is_large));
        let for_traits = (own != full).then(|| Box::new(Self::rolled(strike, own, great)));
        Self { for_traits, ..Self::rolled(strike, full, great) }
    }

    pub fn for_traits(&self) -> &Self {
        self.for_traits.as_deref().unwrap_or(self)
    }

    /// Builds the dice that are rolled, by applying great-weapon fighting at the rank `great` to
    /// `base`.
    pub fn rolled(strike: &Strike, base: BaseDice, great: Rank) -> Self {
        let is_robed = has_an_exploding_punch(strike);
        let (explodes, is_lucky) = (explodes(strike), strike.can(Power::LuckyDice));
        let [(main, main_gain), (bonus, bonus_gain)] =
            [base.main, base.bonus].map(|(count, sides)| {
                let (sides, gain) = narrowed(strike, sides, great.steps());
                ((count, sides), count * gain)
            });
        let dice = BaseDice { main, bonus, flat: base.flat + main_gain + bonus_gain };
        let how = match (explodes, is_lucky) {
            (true, true) => "lucky, exploding",
            (true, false) if is_robed => "exploding, once or twice",
            (true, false) => "exploding",
            (false, true) => "lucky",
            (false, false) => return Self { base, formula: dice.formula(), ..Self::default() },
        };
        let growth = i32::from(strike.can(Power::GrowsAsItExplodes));
        let mut sum = Pmf::certain(dice.flat);
        for (count, sides) in [main, bonus].into_iter().filter(|&(count, sides)| count * sides > 0)
        {
            let die = lucky_die(sides, if is_lucky { strike.hero().luck } else { 0 });
            let die = if explodes { die.exploding(sides, growth) } else { die };
            sum = sum.plus(&die.sum_of(count));
        }
        if is_robed {
            sum.mix(&sum.sum_of(2), 1.0);
            sum = sum.normalized();
        }
        Self { base, formula: dice.formula(), unusual: Some((how, sum)), for_traits: None }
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

/// Whether this is a punch in the Grandmaster's Robe. Its die explodes, and half the time there are
/// two.
fn has_an_exploding_punch(strike: &Strike) -> bool {
    strike.delivery == Delivery::Punch && strike.hero().worn.can(Power::ExplodingPunch)
}

pub fn explodes(strike: &Strike) -> bool {
    strike.can(Power::ExplodingDice) || has_an_exploding_punch(strike)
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
        ..=1 => (0, gain.max(0)),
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

/// The dice of a full hit against a small or a large target. A few weapons have more of them than
/// they have for a graze or an expert trait (weapon.c `dmgval`).
pub fn base(strike: &Strike, large: bool) -> BaseDice {
    let mut dice = own(strike, large);
    let Some(item) = strike.held() else { return dice };
    if item.has(ItemTrait::DaggerInTheHilt) && strike.is_alone_in_hand() {
        dice.bonus = (1, (if large { 3 } else { 4 } + 2 * item.size.step()).max(2));
    }
    if item.has(ItemTrait::TwoBlades) && strike.is_alone_in_hand() {
        [dice.main, dice.bonus] =
            [dice.main, dice.bonus].map(|(count, sides)| (2 * count, 2 * sides));
    }
    if item.has(ItemTrait::Seismic) && item.powered.is_some() {
        dice.main.1 += 3 * item.enchantment;
    }
    if item.can(Power::FindsTheVitals) && !strike.target().is(Trait::NoAnatomy) {
        (dice.main.0, dice.bonus) = (dice.main.0 + 1, (1, 4));
    }
    dice
}

/// The sides of a punch's die.
fn punch(strike: &Strike) -> i32 {
    let hero = strike.hero();
    let has_claws = strike.item.is_some_and(|gloves| gloves.can(Power::GreatClaws));
    let times = if hero.race == Race::HalfDragon { 3 } else { 1 } + if has_claws { 2 } else { 0 };
    if hero.role.martial_arts {
        4 * times
    } else if hero.is(Role::Madman) {
        3 * times + 2 * skill::of_the_fists(strike).max(0)
    } else {
        2 * times
    }
}

/// The dice after size and material (weapon.c `dmgval_core`).
fn own(strike: &Strike, large: bool) -> BaseDice {
    let one_die = |sides| BaseDice { main: (1, sides), ..BaseDice::default() };
    let pick = if large { |it: &Particulars| it.large } else { |it: &Particulars| it.small };
    if let Some(dice) = strike.held().and_then(|item| item.particular(pick)) {
        return dice;
    }
    let own = match strike.weapon() {
        Some(weapon) if large => weapon.base.large,
        Some(weapon) => weapon.base.small,
        None if strike.delivery == Delivery::Bite => one_die(6),
        None if strike.delivery == Delivery::Bash => {
            one_die(2 + 2 * strike.hero().rank(Skill::ShieldBashing).steps())
        }
        None => one_die(punch(strike)),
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
    let Some(item) = strike.held() else { return 0 };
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
