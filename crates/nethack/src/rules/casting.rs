//! The chance to cast a spell (spell.c `percent_success`).

use hitdice_dice::{Dice, Roll};

use super::RuleSet;
use super::Source::Casting;
use crate::combatants::{Armor, Hero};
use crate::tables::Spell;
use crate::vocabulary::*;

/// A shield that weighs more than a small shield gets in the way.
pub const LIGHT_SHIELD: i32 = 30;

/// One attempt to cast a spell.
pub struct Attempt<'a> {
    pub rules: &'a RuleSet,
    pub caster: &'a Hero,
    pub spell: &'a Spell,
    /// Whether it is the spell that the caster's role casts best.
    pub is_special: bool,
}

/// The penalty that the caster's role and armor put on the spell.
pub fn penalty<'d>(dice: &'d Dice, attempt: &Attempt<'_>) -> Roll<'d> {
    let (role, worn) = (&attempt.caster.role.casting, &attempt.caster.worn);
    let is_a_prayer = attempt.rules.spells.knights_pray_in_metal
        && attempt.caster.is(Role::Knight)
        && attempt.spell.skill == Skill::ClericalSpells;
    let is_idle = |piece: &Armor| piece.can(Power::NeverHindersCasting);
    let hampers = |piece: &Armor| {
        piece.material.is_metallic()
            && !piece.is(ItemTrait::Brilliance)
            && !is_idle(piece)
            && !is_a_prayer
    };
    let is_metal = |slot| worn.on(slot).is_some_and(hampers);
    let mut penalty = dice.total();
    penalty.add(Casting.step("role"), role.base);
    match (is_metal(Slot::Suit), worn.has(ItemTrait::Robe)) {
        (true, true) => penalty.add(Casting.step("metal suit, under a robe"), role.metal_suit / 2),
        (true, false) => penalty.add(Casting.step("metal suit"), role.metal_suit),
        (false, robed) => penalty.add_if(robed, Casting.step("robe"), -role.metal_suit),
    }
    penalty.add_if(
        worn.on(Slot::Shield).is_some_and(|it| !is_idle(it)),
        Casting.step("shield"),
        role.shield,
    );
    penalty.add_if(is_metal(Slot::Helm), Casting.step("metal helm"), 4);
    penalty.add_if(is_metal(Slot::Gloves), Casting.step("metal gloves"), 6);
    penalty.add_if(is_metal(Slot::Boots), Casting.step("metal boots"), 2);
    let has_staff =
        attempt.caster.weapon.is_some_and(|weapon| weapon.base.skill == Skill::Quarterstaff);
    penalty.add_if(has_staff, Casting.step("quarterstaff"), -attempt.rules.spells.quarterstaff_aid);
    (attempt.rules.spells.own_penalty)(&mut penalty, attempt);
    penalty.add_if(attempt.is_special, Casting.step("role's special spell"), role.special);
    penalty.add_if(attempt.spell.heals, Casting.step("a spell of healing"), role.healing);
    penalty.apply(Casting.step("never above 20"), "≤ 20", |n| n.min(20));
    penalty
}

/// How hard the spell is for the caster's skill and level. Above 0 it lowers the chance to cast,
/// and below 0 it raises it.
pub fn difficulty<'d>(dice: &'d Dice, attempt: &Attempt<'_>) -> Roll<'d> {
    let mut difficulty = dice.total();
    difficulty.add(Casting.step("4 for each spell level above 1"), 4 * (attempt.spell.level - 1));
    difficulty.add(
        Casting.step("6 for each rank of skill"),
        attempt.caster.rank(attempt.spell.skill).of([0, -6, -12, -18]),
    );
    difficulty.add(Casting.step("1, and a third of your level"), -1 - attempt.caster.level / 3);
    difficulty
}

/// The percentage of casts that succeed, given the [`penalty`] and the [`difficulty`].
pub fn success<'d>(
    dice: &'d Dice,
    attempt: &Attempt<'_>,
    penalty: i32,
    difficulty: i32,
) -> Roll<'d> {
    let hero = attempt.caster;
    let mut chance = dice.total();
    match hero.role.casting.attribute {
        Attribute::Intelligence => chance
            .add(Casting.step("5.5 for each point of Intelligence"), 11 * hero.intelligence / 2),
        Attribute::Wisdom => {
            chance.add(Casting.step("5.5 for each point of Wisdom"), 11 * hero.wisdom / 2)
        }
    }
    match difficulty {
        1.. => chance.add(Casting.step("difficulty"), -(900 * difficulty + 2000).isqrt()),
        _ => chance.add(Casting.step("ease"), (-15 * difficulty / attempt.spell.level).min(20)),
    }
    chance.apply(Casting.step("kept within 0 and 120"), "0…120", |n| n.clamp(0, 120));
    if hero.worn.on(Slot::Shield).is_some_and(attempt.rules.spells.shield_hinders) {
        let (symbol, divisor) = if attempt.is_special { ("÷ 2", 2) } else { ("÷ 4", 4) };
        chance.apply(Casting.step("heavy shield"), symbol, |n| n / divisor);
    }
    chance.apply(Casting.step("scaled by the penalty P"), "× (20-P)/15", |n| {
        n * (20 - penalty) / 15
    });
    chance.adjust(Casting.step("less the penalty"), -penalty);
    (attempt.rules.spells.own_chance)(&mut chance, attempt);
    chance.apply(Casting.step("kept within 0 and 100"), "0…100", |n| n.clamp(0, 100));
    chance
}
