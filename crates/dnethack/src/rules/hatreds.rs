//! Extra damage against monsters that hate something about the weapon, such as silver, iron or a
//! blessing (xhityhelpers.c `hatesobjdmg`). The sacred style adds dice on top of the blessed or
//! cursed bonus.

use hitdice_dice::{Formula, Roll, d};

use super::Source::{Hatreds, Sacred};
use super::bout::Bout;
use super::damage_types;
use super::strike::Strike;
use crate::setup::{Hero, Item};
use crate::tables::{Amount, Particulars};
use crate::vocabulary::{
    Beatitude, Holiness, ItemTrait, Material, Power, Rank, Skill, Style, Trait,
};

pub const SACRED_COST: i32 = 5;

pub struct Hatred {
    pub felt_by: Trait,
    label: &'static str,
    dice: Formula,
}

/// Lists each property of the item that the target hates, with the damage dice that it adds. Iron
/// goes by the target's `level`.
pub fn stirred(strike: &Strike, item: Item, level: i32) -> impl Iterator<Item = Hatred> {
    let (target, can) = (strike.target(), |power| item.can(power));
    // The hilt of an energy blade never touches the target.
    let is_of = |material| item.material == material && !item.is_an_energy_blade();
    let (gold, green_steel) = (is_of(Material::Gold), is_of(Material::GreenSteel));
    let is_silver = is_of(Material::Silver) || is_of(Material::Hemargyos) || can(Power::Silvered);
    let own = |of: fn(&'static Particulars) -> Option<Amount>, usual| {
        let own = item.particular(of).filter(|_| !damage_types::is_turned_aside(strike));
        own.map_or(usual, |amount| amount.formula(item.enchantment))
    };
    let holy = match item.particular(|it| it.holy_damage) {
        // Gold turns the first die into a d20, as it does the usual d4.
        Some(mut amount) if gold && item.own_material() != Material::Gold => {
            amount.dice.main.1 = 20;
            amount.formula(item.enchantment)
        }
        _ => own(|it| it.holy_damage, d(if gold { 20 } else { 4 })),
    };
    let unholy = match can(Power::WorseIfCursed) && item.is(Beatitude::Cursed) {
        true => Formula::dice(4, 4),
        false => own(|it| it.unholy_damage, Formula::dice(if gold { 2 } else { 1 }, 9)),
    };
    let (balanced, silver) =
        (own(|it| it.uncursed_damage, d(8)), own(|it| it.silver_damage, d(20)));
    let doubled_if = |holds| if holds { 2 } else { 1 };
    let law_sides = 5
        * doubled_if(target.is(Trait::Demon) || target.is(Trait::Minion))
        * doubled_if(target.alignment <= -10);
    let law = d(law_sides).plus(if can(Power::Lawful) { 9 } else { 0 });
    [
        (is_silver, Trait::HatesSilver, "silver", silver),
        (is_of(Material::Iron) || green_steel, Trait::HatesIron, "iron", d(level.max(1))),
        (item.counts_as(Beatitude::Blessed), Trait::HatesHoly, "blessed", holy),
        (item.counts_as(Beatitude::Cursed), Trait::HatesUnholy, "cursed", unholy),
        (green_steel, Trait::HatesUnholy, "green steel", Formula::dice(2, 9)),
        (item.counts_as(Beatitude::Uncursed), Trait::HatesUncursed, "uncursed", balanced),
        (is_of(Material::Platinum) || can(Power::Lawful), Trait::HatesLaw, "law", law),
    ]
    .into_iter()
    .filter(|&(holds, felt_by, ..)| holds && target.is(felt_by))
    .map(|(_, felt_by, label, dice)| Hatred { felt_by, label, dice })
}

pub fn add(damage: &mut Roll<'_>, strike: &Strike, level: i32, bout: &mut Bout) {
    let Some(item) = strike.item else { return };
    // One d3 says how many of a khakkhara's rings touch the target, and each does every hatred's dice.
    let mut rings = None;
    for hatred in stirred(strike, item, level) {
        let sides = if item.has(ItemTrait::Ringed) { 3 } else { 1 };
        let rings = *rings.get_or_insert_with(|| damage.dice().roll(d(sides)).reveal());
        let (count, sides) = hatred.dice.first_dice();
        let dice = match rings {
            1 => hatred.dice,
            _ => Formula::dice(count * rings, sides).plus(hatred.dice.flat()),
        };
        damage.add(Hatreds.step(hatred.label), dice);
    }
    let count = style_dice(strike.hero().rank(Skill::Sacred));
    if strike.is_in(Style::Sacred) && smites(strike) && count > 0 && bout.has_power() {
        damage.add(Sacred.step("sacred style"), Formula::dice(count, 8));
        bout.pay(damage.dice(), SACRED_COST);
    }
}

/// How many dice the sacred or the eldritch style adds.
pub fn style_dice(rank: Rank) -> i32 {
    rank.of([0, 0, 1, 3, 6])
}

/// Returns the beatitude that the weapon needs for the sacred style, and the trait that the target
/// needs. A holy or neutral god calls for a blessed weapon, and any other god for a cursed one. A
/// negative alignment record swaps the two.
pub fn sacred_side(hero: &Hero) -> (Beatitude, Trait) {
    let is_bright = matches!(hero.god_holiness, Holiness::Holy | Holiness::Neutral);
    match is_bright == (hero.alignment_record >= 0) {
        true => (Beatitude::Blessed, Trait::HatesHoly),
        false => (Beatitude::Cursed, Trait::HatesUnholy),
    }
}

/// Whether both the weapon and the target qualify for the sacred style.
fn smites(strike: &Strike) -> bool {
    let (beatitude, hatred) = sacred_side(strike.hero());
    strike.item.is_some_and(|item| item.counts_as(beatitude)) && strike.target().is(hatred)
}
