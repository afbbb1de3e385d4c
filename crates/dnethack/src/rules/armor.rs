//! A monster's armor class (AC) and damage reduction (DR), as in worn.c.

use hitdice_dice::{Operation, Pmf, Roll, d};
use hitdice_format::Named;

use super::Source::{self, ArmorClass, DamageReduction};
use super::strike::{Delivery, Strike};
use super::to_hit::Landing;
use super::{expert, skill};
use crate::setup::{Monster, Piece, WikiRule};
use crate::vocabulary::{BodyPart, Power, Property, Skill, Slot, Status, Style, SuitBulk, Trait};

/// If worn armor gives more AC or DR than this, the part above 10 is rolled for each blow. For
/// example, 14 counts as 10 + d4.
pub const MOST_UNROLLED: i32 = 11;

/// Which sources of a monster's DR apply to a blow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layers {
    All,
    /// Natural and magical DR apply, but worn armor does not.
    Body,
    None,
}

/// Whether the weapon passes through armor and hide as if they were not there.
fn phases(strike: &Strike) -> bool {
    let is_faded = strike.held().is_some_and(|item| item.all_properties().has(Property::Faded));
    is_faded || strike.can(Power::IgnoresArmor)
}

pub fn layers_met(strike: &Strike) -> Layers {
    match strike.is_in(Style::HalfSword) {
        _ if phases(strike) => Layers::None,
        false => Layers::All,
        true if strike.setup.follows(WikiRule::HalfSword) => Layers::Body,
        true => Layers::None,
    }
}

/// Returns the monster's AC without its worn armor (worn.c `base_mac`). A sleeping or paralyzed
/// monster loses its dodge bonus and is a further 5 points easier to hit.
pub fn base_ac(monster: &Monster, asleep: bool) -> i32 {
    let species = monster.species;
    let dodge = match monster.worn.at(Slot::Suit).and_then(|suit| suit.base.bulk) {
        Some(SuitBulk::Medium) if species.dodge_ac > 0 => species.dodge_ac / 2,
        Some(SuitBulk::Heavy) => species.dodge_ac.min(0),
        _ => species.dodge_ac,
    };
    let awake = 10 - species.natural_ac - species.protection_ac - dodge;
    let awake = monster.ac.map_or(awake, |given| given + worn_ac(monster));
    if asleep || monster.status.has(Status::Paralyzed) { awake + dodge + 5 } else { awake }
}

/// Returns how many points worn armor takes off the monster's AC. The caller rolls a total above
/// `MOST_UNROLLED`.
pub fn worn_ac(monster: &Monster) -> i32 {
    let of = |Piece { base, item, .. }: &Piece| {
        let own = (base.ac - item.erosion).max(0);
        if base.slot != Slot::Shield {
            return own + item.enchantment / 2;
        }
        let training = match monster.level {
            _ if !monster.is(Trait::Knight) => 0,
            ..14 => 1,
            14..28 => 3,
            28.. => 8,
        };
        (own + item.enchantment + item.size.step() - monster.species.size.step()).max(0) + training
    };
    monster.worn.0.iter().map(of).sum()
}

/// Adds the monster's AC to the to-hit total (worn.c `find_mac`). Shield bashes, half-sword
/// thrusts, energy blades and weapons that phase ignore worn armor.
pub fn add_armor_class(total: &mut Roll<'_>, strike: &Strike, asleep: bool) {
    let monster = strike.target();
    total.add(ArmorClass.step("monster's base AC"), base_ac(monster, asleep));
    if strike.delivery == Delivery::Bash
        || strike.is_an_energy_blade()
        || layers_met(strike) != Layers::All
    {
        return;
    }
    let (worn, step) = (worn_ac(monster), ArmorClass.step("its worn armor"));
    if worn > MOST_UNROLLED && monster.ac.is_none() {
        total.subtract(step, d(worn - 10).plus(10));
    } else {
        total.adjust(step, -worn);
    }
}

/// Returns the distribution of the monster's AC with its worn armor.
pub fn full_ac(monster: &Monster, asleep: bool) -> Pmf {
    let (base, worn) = (base_ac(monster, asleep), worn_ac(monster));
    let is_rolled = worn > MOST_UNROLLED && monster.ac.is_none();
    Pmf::uniform(base - worn, base - if is_rolled { 11 } else { worn })
}

/// How likely a blow is to land on each body part, relative to the others.
pub type Aim = [i32; 5];

const AT_THE_BODY: Aim = [1, 2, 2, 1, 1];

pub fn aim(strike: &Strike) -> Aim {
    let is_even = strike.is_an_energy_blade() || strike.can(Power::StrikesAnyPart);
    if is_even && strike.is_in_hand() { [1; 5] } else { AT_THE_BODY }
}

/// Lists the body parts that a blow can land on, each with its share of the aim. The share of a
/// part that the monster lacks goes to its upper or lower body.
pub fn parts(monster: &Monster, mut shares: Aim) -> impl Iterator<Item = (BodyPart, i32)> {
    for (lack, from, to) in [
        (Trait::Headless, BodyPart::Head, BodyPart::UpperBody),
        (Trait::NoArmSlot, BodyPart::Arms, BodyPart::UpperBody),
        (Trait::NoLegSlot, BodyPart::Legs, BodyPart::LowerBody),
    ] {
        if monster.is(lack) {
            shares[to.index()] += std::mem::take(&mut shares[from.index()]);
        }
    }
    BodyPart::ALL.iter().copied().zip(shares).filter(|&(_, chance)| chance > 0)
}

pub fn worn_dr(monster: &Monster, part: BodyPart) -> i32 {
    let covering = monster.worn.0.iter().filter(|piece| piece.base.covers.has(part));
    covering.map(dr_of).sum()
}

/// The DR that a piece gives to each part that it covers (do_wear.c `arm_dr_bonus`).
pub fn dr_of(Piece { base, item, .. }: &Piece) -> i32 {
    (base.dr - item.erosion).max(0) + (item.enchantment + item.enchantment.signum()) / 2
}

/// Returns the distribution of the monster's DR on one body part (worn.c `roll_mdr_detail`).
pub fn reduction_at(monster: &Monster, part: BodyPart, layers: Layers) -> Pmf {
    let worn = match (layers, worn_dr(monster, part)) {
        (Layers::None, _) => return Pmf::certain(0),
        (Layers::Body, _) => Pmf::certain(0),
        (Layers::All, worn) if worn > MOST_UNROLLED => Pmf::uniform(11, worn),
        (Layers::All, worn) => Pmf::certain(worn),
    };
    let (natural, magical) =
        (monster.species.natural_dr.at(part), monster.species.magical_dr.at(part));
    // Natural and worn DR combine as the root of the sum of their squares, but only if both are
    // nonzero. Negative worn DR therefore lowers the total on its own, yet raises it on top of
    // natural DR: 4 natural and -3 worn give 5.
    worn.map(|worn| match natural * worn {
        0 => magical + natural + worn,
        _ => magical + (natural * natural + worn * worn).isqrt(),
    })
}

/// Returns the distribution of the DR that an ordinary blow meets.
pub fn reduction(monster: &Monster, layers: Layers) -> Pmf {
    reduction_by(monster, layers, AT_THE_BODY)
}

pub fn reduction_met(strike: &Strike) -> Pmf {
    reduction_by(strike.target(), layers_met(strike), aim(strike))
}

fn reduction_by(monster: &Monster, layers: Layers, aim: Aim) -> Pmf {
    let mut all = Pmf::default();
    for (part, share) in parts(monster, aim) {
        all.mix(&reduction_at(monster, part, layers), f64::from(share));
    }
    all.normalized()
}

/// Subtracts the monster's DR from the damage, leaving at least 1. This is step 2 in `hit`. Spears
/// and the penetrate armor trait ignore some of the DR.
pub fn reduce(damage: &mut Roll<'_>, strike: &Strike, landing: Landing) {
    let dice = damage.dice();
    let has_none = (strike.reduction.min(), strike.reduction.max()) == (0, 0);
    // With a skill penalty, as from a heavy second weapon, the trait adds DR even where there is none.
    let skill = if landing.is_first() { skill::sum(&strike.skill_damage) } else { 0 };
    if has_none && skill >= 0 {
        return;
    }
    let is_spear = strike.is_a(Skill::Spear) && strike.is_proper();
    let pierced = [is_spear.then_some(2), expert::penetration(dice, strike, skill)];
    let left =
        strike.reduction.map(|dr| pierced.iter().flatten().fold(dr, |dr, by| (dr - by).max(0)));
    if has_none && left.max() == 0 {
        return;
    }
    let label = if pierced != [None; 2] { "DR that is not pierced" } else { "DR" };
    take_off(damage, DamageReduction, label, &left);
}

/// Subtracts DR with this distribution, and leaves at least 1.
pub fn take_off(damage: &mut Roll<'_>, source: Source, label: &'static str, left: &Pmf) {
    let shown = match left.min() == left.max() {
        true if left.min() < 0 => Operation::Add((-left.min()).into()),
        true => Operation::Subtract(left.min().into()),
        false => Operation::Other("by body part"),
    };
    damage.subtract_roll(source.step(label), shown, damage.dice().draw(left));
    damage.at_least(source.step("DR leaves at least 1"), 1);
}
