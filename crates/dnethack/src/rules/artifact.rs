//! An artifact's bonuses to hit and to damage, and whom they apply to (artifact.c `spec_applies`,
//! `spec_abon`, `spec_dbon`).

use hitdice_dice::{Dice, Formula, Roll, d};

use super::Source::{ArtifactDamage, ArtifactToHit};
use super::effects::Effect;
use super::missiles;
use super::strike::Strike;
use crate::setup::{Hero, Item, Monster};
use crate::tables::Artifact;
use crate::vocabulary::{Affinity, Alignment, Element, Power, Role, Trait};

impl Affinity {
    /// The resistance that stops it, if there is one.
    pub fn element(self) -> Option<Element> {
        Some(match self {
            Self::Fire => Element::Fire,
            Self::Cold => Element::Cold,
            Self::Shock => Element::Shock,
            Self::Acid => Element::Acid,
            Self::Poison => Element::Poison,
            Self::Drain => Element::Drain,
            Self::Magic => Element::Magic,
            Self::Dark => Element::Dark,
            _ => return None,
        })
    }

    fn harms(self, target: &Monster) -> bool {
        match self {
            Self::Holy => !target.is(Trait::HatesUnholy),
            Self::Blood => target.is(Trait::HasBlood),
            Self::Starlight => target.is(Trait::HatesSilver),
            Self::HolyAndUnholy => target.is(Trait::HatesHoly) || target.is(Trait::HatesUnholy),
            _ => self.element().is_none_or(|element| !target.resists(element)),
        }
    }
}

impl Artifact {
    fn has_foes(&self) -> bool {
        !self.foes.is_empty() || self.powers.has(Power::HatesOtherAlignments)
    }

    /// Whether the artifact's bonus is tied to an element or to certain foes. Such a bonus is added
    /// after DR and resistances, so they do not reduce it.
    fn is_particular(&self) -> bool {
        self.element.is_some() || self.has_foes() || self.powers.has(Power::ReapsTheLiving)
    }

    /// The chance in 100 that it works against this target. Only magic can be shrugged off at times.
    pub fn percent_against(&self, hero: &Hero, target: &Monster) -> i32 {
        let has_a_bonus =
            self.to_hit_die > 0 || self.damage_die > 0 || self.powers.has(Power::Doubles);
        let works = match self.powers.has(Power::ReapsTheLiving) {
            true => !target.is(Trait::Unliving),
            false => {
                self.element.is_none_or(|element| element.harms(target))
                    && (!self.has_foes() || self.hates(hero, target))
            }
        };
        match self.element {
            _ if !has_a_bonus || !works || self.powers.has(Power::NeverApplies) => 0,
            Some(Affinity::Magic) => 100 - target.magic_resistance.clamp(0, 100),
            _ => 100,
        }
    }

    fn hates(&self, hero: &Hero, target: &Monster) -> bool {
        let side = match target.alignment {
            -128 => None,
            ..0 => Some(Alignment::Chaotic),
            0 => Some(Alignment::Neutral),
            1.. => Some(Alignment::Lawful),
        };
        let own =
            if self.role == Some(hero.role.name) { Some(hero.alignment) } else { self.alignment };
        let is_spared = self.powers.has(Power::SparesDrow) && target.is(Trait::Drow);
        self.foes.iter().any(|&foe| target.passes(foe)) && !is_spared
            || self.powers.has(Power::HatesOtherAlignments) && (side.is_none() || side != own)
    }
}

/// Whether the item is an artifact that works against the target. The game rolls this anew each time
/// that it asks.
pub fn applies(dice: &Dice, strike: &Strike, item: Item) -> bool {
    let percent = |artifact: &Artifact| artifact.percent_against(strike.hero(), strike.target());
    dice.chance(item.artifact.map_or(0, percent), 100)
}

fn applies_in_particular(dice: &Dice, strike: &Strike, item: Item) -> bool {
    item.artifact.is_some_and(Artifact::is_particular) && applies(dice, strike, item)
}

/// Whether the item that hits is an artifact with an element or a list of foes, and works against
/// this target.
pub fn is_roused(dice: &Dice, strike: &Strike) -> bool {
    strike.item.is_some_and(|item| applies_in_particular(dice, strike, item))
}

/// Adds the bonuses of the artifact that strikes, and of the one that launches it.
pub fn to_hit(total: &mut Roll<'_>, strike: &Strike) {
    let launcher = strike.launcher().map(|launcher| (launcher.item, "artifact launcher"));
    for (item, label) in strike.held().map(|item| (item, "artifact")).into_iter().chain(launcher) {
        let (hero, Some(artifact)) = (strike.hero(), item.artifact) else { continue };
        let flat = item.particular(|it| it.flat_to_hit).unwrap_or(0);
        total.adjust(ArtifactToHit.step("artifact's sure aim"), flat);
        total.add_if(hero.is(Role::Troubadour), ArtifactToHit.step("a Troubadour's lore"), 5);
        if hero.role.priest {
            total.adjust(ArtifactToHit.step("artifact, in full for a priest"), artifact.to_hit_die);
        } else if artifact.to_hit_die > 0 && applies(total.dice(), strike, item) {
            total.add(ArtifactToHit.step(label), d(artifact.to_hit_die));
        }
    }
}

/// Adds an artifact's die, or the base damage again.
pub fn add_bonus(effect: &mut Effect<'_, '_>) {
    let (item, Some(artifact)) = (effect.item, effect.item.artifact) else { return };
    if item.can(Power::Fireball) || item.can(Power::Hail) {
        return add_a_brands(effect);
    }
    let is_idle = item.can(Power::Dormant)
        || item.can(Power::BlackArrow)
        || artifact.element == Some(Affinity::Study)
        || item.can(Power::HeavyBolts) && missiles::launcher_can(effect.strike, Power::HeavyBolts);
    if !effect.applies || is_idle {
        return;
    }
    let (is_late, times) = (applies_in_particular(effect.dice, effect.strike, item), times(effect));
    let is_dimmed = item.can(Power::ProfanedFlame) && effect.target().resists(Element::Fire);
    let sides = if is_dimmed { (artifact.damage_die + 1) / 2 } else { artifact.damage_die };
    let dice = Formula::dice(if item.is_an_energy_blade() { 3 * times } else { times }, sides);
    let is_own = effect.strike.item.is_some_and(|own| own.name == item.name);
    let step = ArtifactDamage.step(if is_own { "artifact" } else { item.name });
    match (sides > 0, is_late) {
        (true, true) => effect.add_late(step, dice),
        (true, false) => effect.add_early(step, dice),
        (false, true) => add_the_base_late(effect, times),
        (false, false) => {
            let (label, shown) = match times {
                1 => ("artifact doubles it", "× 2"),
                _ => ("artifact multiplies it", if times == 2 { "× 3" } else { "× 5" }),
            };
            effect.add_share(ArtifactDamage.step(label), shown, move |base| base.max(1) * times);
        }
    }
}

/// How many times the bonus is added.
fn times(effect: &Effect<'_, '_>) -> i32 {
    let (target, edition) = (effect.target(), effect.strike.setup.edition);
    let is_weak = match effect.item.artifact.and_then(|artifact| artifact.element) {
        Some(Affinity::Holy) => target.is(Trait::HatesHoly),
        Some(Affinity::Dark) => target.is(Trait::Mortal) && edition.weaknesses_double_artifacts,
        _ => false,
    };
    effect.item.particular(|it| it.bonus_times).unwrap_or(1) * if is_weak { 2 } else { 1 }
}

fn add_the_base_late(effect: &mut Effect<'_, '_>, times: i32) {
    let label = if times == 1 { "base damage again" } else { "base damage twice more" };
    let amount = effect.base().max(1) * times;
    effect.add_late(ArtifactDamage.step(label), amount);
}

/// Fire Brand and Frost Brand do double damage to monsters of the opposite element, and still add
/// half the base damage against those that resist their own.
fn add_a_brands(effect: &mut Effect<'_, '_>) {
    let is_frost = effect.item.can(Power::Hail);
    let opposite = if is_frost { Element::Fire } else { Element::Cold };
    let times = if effect.applies && effect.target().resists(opposite) { 2 } else { 1 };
    if is_frost {
        effect.add_early(ArtifactDamage.step("hail"), Formula::dice(3 * times, 8));
    }
    if !effect.applies {
        let step = ArtifactDamage.step("half again, as the element is resisted");
        return effect.add_share(step, "× 1.5", |base| ((base + 1) / 2).max(1));
    }
    add_the_base_late(effect, times);
    match is_frost {
        true => effect.add_late(ArtifactDamage.step("cold"), Formula::dice(3 * times, 8)),
        false => effect.add_late(ArtifactDamage.step("fire"), Formula::dice(6 * times, 6)),
    }
}
