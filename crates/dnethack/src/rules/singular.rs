//! Effects that only one artifact has, or very few (artifact.c `special_weapon_hit`).

use hitdice_dice::{Blow, Formula, Operation, d};
use hitdice_format::Named;

use super::Source::{ArtifactDamage, ArtifactHit};
use super::effects::Effect;
use crate::setup::Item;
use crate::vocabulary::{Affinity, Element, Power, Rank, Skill, Trait};

/// Masamune and the Boreal Scepter add more on this face of the d20 or less.
const KEEN_FACE: i32 = 4;

pub fn highest_face(item: &Item) -> i32 {
    if item.can(Power::RewardsMastery) || item.can(Power::EaglesFace) { KEEN_FACE } else { 0 }
}

/// A bright artifact kills what cannot bear daylight, and the Kusanagi what wind can scatter.
pub fn slay_outright(effect: &mut Effect<'_, '_>) {
    let (item, target) = (effect.item, effect.target());
    let turns_to_stone = target.is(Trait::Troll) && !target.resists(Element::Petrification);
    let is_loose =
        [Trait::Whirly, Trait::Flaming, Trait::ScatteredByWind].iter().any(|&it| target.is(it));
    if item.can(Power::Bright) && (turns_to_stone || target.is(Trait::DiesInLight)) {
        effect.end(ArtifactHit.step("the light kills it"), Blow::Kill);
    } else if item.can(Power::CommandsTheWind) && is_loose {
        effect.end(ArtifactHit.step("the winds kill it"), Blow::Kill);
    }
}

pub fn black_arrow(effect: &mut Effect<'_, '_>) {
    if effect.item.can(Power::BlackArrow) {
        effect
            .add_share(ArtifactDamage.step("the Black Arrow"), "× 4 + 108", |base| 3 * base + 108);
    }
}

/// Masamune adds 2 for each skill at Expert or above, other than the first.
pub fn masamune(effect: &mut Effect<'_, '_>) {
    if !effect.item.can(Power::RewardsMastery) {
        return;
    }
    let hero = effect.strike.hero();
    let is_mastered =
        |&&skill: &&Skill| hero.role.name_for(skill) == skill && hero.rank(skill) >= Rank::Expert;
    if let mastered @ 2.. = Skill::ALL.iter().filter(is_mastered).count() as i32 {
        effect.add_early(ArtifactHit.step("your other Expert skills"), 2 * (mastered - 1));
    }
    if effect.landing.face <= KEEN_FACE {
        let amount = d(20).plus(effect.base());
        effect.add_late(ArtifactHit.step("base damage again, and d20"), amount);
    }
}

/// The scepter is taken to show the eagle's face, as it does when it is found.
pub fn boreal_scepter(effect: &mut Effect<'_, '_>) {
    if effect.item.can(Power::EaglesFace) && effect.landing.face <= KEEN_FACE {
        let (step, enchantment) = (ArtifactHit.step("the eagle's cry"), effect.item.enchantment);
        let dice = effect.strike.dice.for_traits();
        let mut roll = dice.roll(effect.dice);
        roll.apply(step, "", |n| (n + enchantment).max(1));
        effect.add_early_roll(step, dice.shown(enchantment), roll);
    }
}

/// If all seven arms strike, the last adds a d7 for each of seven elements that is not resisted.
pub fn tentacle_rod(effect: &mut Effect<'_, '_>) {
    use Element::*;
    if effect.item.can(Power::SevenStrikes) && effect.landing.earlier_strikes == 6 {
        let elements = [Fire, Cold, Shock, Acid, Magic, Poison, Drain];
        let felt = elements.into_iter().filter(|&it| !effect.target().resists(it)).count();
        let dice = Formula::dice(felt as i32, 7);
        let step = ArtifactHit.step("all seven arms strike");
        effect.add_apart(step, Operation::Add(dice), effect.dice.roll(dice));
    }
}

/// Some weapons teach the hero about the target, which helps the later swings of the action.
pub fn study(effect: &mut Effect<'_, '_>) {
    let item = effect.item;
    if !effect.strike.is_followed {
        return;
    }
    effect.add_study(item.particular(|it| it.study).unwrap_or(0));
    let Some(artifact) = item.artifact.filter(|_| effect.applies) else { return };
    for (power, divisor) in [(Power::HuntsLife, 2), (Power::StudiesItsWounds, 4)] {
        if item.can(power) {
            let amount = effect.base() / divisor + 1;
            effect.add_study(amount);
        }
    }
    if artifact.element == Some(Affinity::Study) {
        effect.raise_study_to(effect.dice.roll(d(artifact.damage_die)).reveal());
    }
}
