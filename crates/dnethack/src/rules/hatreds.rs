//! Extra damage against monsters that hate something about the weapon, such as silver, iron or a
//! blessing (xhityhelpers.c `hatesobjdmg`). The sacred style adds dice on top of the blessed or
//! cursed bonus.

use hitdice_dice::{Formula, Roll, d};

use super::Source::{Hatreds, Sacred};
use super::attack::Fight;
use super::strike::Strike;
use crate::setup::{Hero, Item, Monster};
use crate::vocabulary::{Beatitude, Holiness, Material, Power, Rank, Skill, Style, Trait};

pub const SACRED_COST: i32 = 5;

pub struct Hatred {
    pub felt_by: Trait,
    label: &'static str,
    dice: Formula,
}

/// Lists each property of the item that the target hates, with the damage dice that it adds.
pub fn stirred(item: Item, target: &Monster) -> impl Iterator<Item = Hatred> {
    let (is_of, can) = (|material| item.material == material, |power| item.can(power));
    let (gold, green_steel) = (is_of(Material::Gold), is_of(Material::GreenSteel));
    let holy = d(if gold { 20 } else { 4 }).and(if can(Power::Holy) { 3 } else { 0 }, 7);
    let unholy = Formula::dice(if gold { 2 } else { 1 }, 9);
    let balanced = if can(Power::Lawful) { Formula::dice(3, 9) } else { d(8) };
    let doubled_if = |holds| if holds { 2 } else { 1 };
    let law_sides = 5
        * doubled_if(target.is(Trait::Demon) || target.is(Trait::Minion))
        * doubled_if(target.alignment <= -10);
    let law = d(law_sides).plus(if can(Power::Lawful) { 9 } else { 0 });
    [
        (is_of(Material::Silver) || can(Power::Silvered), Trait::HatesSilver, "silver", d(20)),
        (is_of(Material::Iron) || green_steel, Trait::HatesIron, "iron", d(target.level.max(1))),
        (item.is(Beatitude::Blessed), Trait::HatesHoly, "blessed", holy),
        (item.is(Beatitude::Cursed), Trait::HatesUnholy, "cursed", unholy),
        (green_steel, Trait::HatesUnholy, "green steel", Formula::dice(2, 9)),
        (item.is(Beatitude::Uncursed), Trait::HatesUncursed, "uncursed", balanced),
        (is_of(Material::Platinum) || can(Power::Lawful), Trait::HatesLaw, "law", law),
    ]
    .into_iter()
    .filter(|&(holds, felt_by, ..)| holds && target.is(felt_by))
    .map(|(_, felt_by, label, dice)| Hatred { felt_by, label, dice })
}

pub fn add(damage: &mut Roll<'_>, strike: &Strike, fight: &mut Fight) {
    let Some(item) = strike.item else { return };
    for hatred in stirred(item, strike.target()) {
        damage.add(Hatreds.step(hatred.label), hatred.dice);
    }
    let count = style_dice(strike.hero().rank(Skill::Sacred));
    if strike.is_in(Style::Sacred) && smites(strike) && count > 0 && fight.has_power() {
        damage.add(Sacred.step("sacred style"), Formula::dice(count, 8));
        fight.pay(damage.dice(), SACRED_COST);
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
    strike.item.is_some_and(|item| item.is(beatitude)) && strike.target().is(hatred)
}
