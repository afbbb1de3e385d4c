//! The chance in 100 to cast a spell (spell.c `percent_success`).

use hitdice_dice::{Dice, Roll, explained};

use super::Source::SpellChance;
use crate::setup::{DNetHackSetup, Hero, Piece, Weapon};
use crate::tables::Spell;
use crate::vocabulary::{Beatitude, CastingAttribute, ItemTrait, Power, Skill, Slot};

pub fn percent(setup: &DNetHackSetup, spell: &Spell) -> i32 {
    explained(|dice| chance(dice, setup, spell)).0.min()
}

pub fn chance<'d>(dice: &'d Dice, setup: &DNetHackSetup, spell: &Spell) -> Roll<'d> {
    let (hero, mut total) = (&setup.hero, dice.total());
    let (label, attribute) = attribute(hero);
    total.add(SpellChance.step(label), 11 * attribute / 2);
    let difficulty =
        4 * (spell.level - 1) - 6 * hero.rank(spell.school).steps() - hero.level / 3 - 1;
    let ease = match difficulty {
        1.. => -(900 * difficulty + 2000).isqrt(),
        _ => (15 * -difficulty / spell.level).min(20),
    };
    total.add(SpellChance.step("difficulty, by skill and level"), ease);
    total.apply(SpellChance.step("kept within bounds"), "0 to 120", |n| n.clamp(0, 120));

    let shield = hero.worn.at(Slot::Shield);
    if shield.is_some_and(|shield| is_metal(shield) || shield.item.weight() > 25) {
        total.apply(SpellChance.step("metal or heavy shield"), "÷ 4", |n| n / 4);
    }
    let penalty = penalty(dice.roll(0), setup, spell).reveal();
    let before = total.look();
    let after = before * (20 - penalty) / 15 - penalty;
    total.add(SpellChance.step("casting penalty"), after - before);
    total.apply(SpellChance.step("as a percentage"), "0 to 100", |n| n.clamp(0, 100));

    let Some(weapon) = &setup.weapon else { return total };
    if weapon.item.can(Power::EasesCasting) && setup.edition.luck_blade_eases_casting {
        total.apply(SpellChance.step("Luck Blade"), "failure²", |n| 100 - (100 - n).pow(2) / 100);
    }
    let is_stuck = |piece: &Piece| piece.item.is(Beatitude::Cursed);
    if weapon.item.is(Beatitude::Cursed)
        && (setup.takes_both_hands(weapon) || shield.is_some_and(is_stuck))
    {
        total.apply(SpellChance.step("curses leave no hand free"), "= 0", |_| 0);
    }
    total
}

/// Whether wielding this weapon can change the chance.
pub fn counts(setup: &DNetHackSetup, weapon: &Weapon) -> bool {
    weapon.base.traits.has(ItemTrait::CastingStaff)
        || weapon.item.is(Beatitude::Cursed)
        || weapon.item.can(Power::EasesCasting) && setup.edition.luck_blade_eases_casting
}

/// Adds the casting penalty for the hero's role, armor and weapon to `total`. A higher penalty
/// makes the spell more likely to fail.
pub fn penalty<'d>(mut total: Roll<'d>, setup: &DNetHackSetup, spell: &Spell) -> Roll<'d> {
    let (casting, worn) = (&setup.hero.role.casting, &setup.hero.worn);
    let is_metal_at = |slot| worn.at(slot).is_some_and(is_metal);
    total.add(SpellChance.step("role"), casting.base);
    for (slot, label, amount) in [
        (Slot::Suit, "metal suit", casting.armor),
        (Slot::Helm, "metal helmet", 4),
        (Slot::Gloves, "metal gloves", 6),
        (Slot::Boots, "metal boots", 2),
    ] {
        total.add_if(is_metal_at(slot), SpellChance.step(label), amount);
    }
    total.add_if(worn.at(Slot::Shield).is_some(), SpellChance.step("shield"), casting.shield);
    let has_robe = worn.at(Slot::Cloak).is_some_and(|cloak| cloak.base.traits.has(ItemTrait::Robe));
    let robe = if is_metal_at(Slot::Suit) { casting.armor / 2 } else { casting.armor };
    total.add_if(has_robe, SpellChance.step("robe"), -robe);
    let has_staff =
        setup.weapon.as_ref().is_some_and(|held| held.base.traits.has(ItemTrait::CastingStaff));
    let is_focused = has_staff && spell.school == Skill::AttackSpells;
    total.add_if(is_focused, SpellChance.step("quarterstaff"), -casting.armor * 2 / 3);
    total.adjust(SpellChance.step("incantifier"), casting.racial);
    total.apply(SpellChance.step("at most 20"), "≤ 20", |n| n.min(20));
    total
}

fn attribute(hero: &Hero) -> (&'static str, i32) {
    match hero.casting_attribute() {
        CastingAttribute::Intelligence => ("5.5 × intelligence", hero.intelligence),
        CastingAttribute::Wisdom => ("5.5 × wisdom", hero.wisdom),
        CastingAttribute::Charisma => ("5.5 × charisma", hero.charisma),
        CastingAttribute::Lower => {
            ("5.5 × the lower of intelligence and wisdom", hero.intelligence.min(hero.wisdom))
        }
    }
}

fn is_metal(piece: &Piece) -> bool {
    match piece.item.material == piece.item.usual_material {
        true => piece.base.traits.has(ItemTrait::Metallic),
        false => piece.item.material.is_metal(),
    }
}
