//! What a weapon does by its material, its quality and its curse, whoever holds it (weapon.c `hitval`,
//! `dmgval`), and when it shatters (dothrow.c `break_glass_obj`).

use hitdice_dice::{Dice, Pmf, Roll, d};

use super::materials;
use crate::combatants::{Body, Combatant, Weapon};
use crate::rules::Source::{
    ItemMaterial, ItemQuality, MonsterArmor, Shattering, Situation, WeaponToHit,
};
use crate::rules::{Contact, Foe, Sides, weapon_damage};
use crate::vocabulary::{
    Alignment, DamageType, ItemClass, Material, Nature, People, Quality, Race, Role, Skill, Trait,
};

pub fn to_hit(total: &mut Roll<'_>, contact: &Contact<'_>) {
    if contact.weapon.base.class.takes_enchantment() {
        total.add_if(
            is_cursed_against_the_holy(contact),
            WeaponToHit.step("cursed, against the holy"),
            2,
        );
        total.add_if(
            is_an_infidels_curse(contact),
            WeaponToHit.step("an Infidel's cursed weapon"),
            1,
        );
    }
    let is_a_tortle = match contact.sides.attacker() {
        Combatant::Hero(hero) => hero.race == Race::Tortle,
        Combatant::Monster(monster) => monster.species.nature.has(Nature::Tortle),
    };
    let is_a_spear = matches!(contact.weapon.base.skill, Skill::Spear | Skill::Trident);
    total.add_if(is_a_tortle && is_a_spear, WeaponToHit.step("a tortle's spear or trident"), 2);
}

/// A weapon takes the hero for a plain human, so it never finds them holy.
fn is_cursed_against_the_holy(contact: &Contact<'_>) -> bool {
    let target = contact.target();
    contact.weapon.is_cursed()
        && contact.sides.is_by_the_hero()
        && (target.is(Trait::Angel) || target.is(Trait::Aasimar))
}

fn is_an_infidels_curse(contact: &Contact<'_>) -> bool {
    matches!(contact.sides, Sides::HeroOnMonster(pair) if pair.attacker.is(Role::Infidel))
        && contact.weapon.is_cursed()
        && matches!(contact.target().alignment, Some(Alignment::Lawful | Alignment::Neutral))
}

/// Adds what the material and the quality give the dice. A material adds nothing to a stone, an
/// iron ball or a piece of armor.
pub fn add_make(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    let weapon = contact.weapon;
    if weapon.base.class.takes_enchantment() {
        damage.adjust(
            ItemMaterial.step("material"),
            materials::damage(weapon.material, weapon.base.damage_type),
        );
        let is_blunted =
            weapon.material == Material::Wood && is_a_blade(weapon) && !weapon.is_elven();
        damage.add_if(is_blunted, ItemMaterial.step("a wooden blade"), -1);
        if weapon.material == Material::Steel && is_edged(weapon) {
            let (step, die) = (ItemMaterial.step("steel, 1 time in 3"), damage.dice().roll(d(3)));
            damage.apply_with(step, "+0 or 1", die, |n, face| n + i32::from(face == 1));
        }
    }
    damage.adjust(ItemQuality.step("quality"), weapon.quality.bonus());
}

/// Whether it pierces or slashes.
pub fn is_edged(weapon: &Weapon) -> bool {
    matches!(weapon.base.damage_type, Some(DamageType::Pierce | DamageType::Slash))
}

/// The game counts a mattock among the blades, but not a pick-axe, which is a tool.
fn is_a_blade(weapon: &Weapon) -> bool {
    use Skill::*;
    weapon.base.class == ItemClass::Weapon
        && matches!(
            weapon.base.skill,
            Dagger | Axe | PickAxe | ShortSword | Broadsword | LongSword | TwoHandedSword | Saber
        )
}

pub fn add_situation(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    let (weapon, target) = (contact.weapon, contact.target());
    damage.add_if(
        is_cursed_against_the_holy(contact),
        Situation.step("cursed, against the holy"),
        d(4),
    );
    damage.add_if(
        is_an_infidels_curse(contact),
        Situation.step("an Infidel's cursed weapon"),
        d(2),
    );
    let is_blunt = weapon.base.damage_type == Some(DamageType::Blunt);
    if is_blunt && target.is(Trait::Wooden) {
        damage.subtract(Situation.step("blunt against wood"), d(3).plus(3));
    }
    if is_edged(weapon) && target.is(Trait::Bony) {
        damage.subtract(Situation.step("an edge or a point against bone"), d(5).plus(3));
    }
    damage.add_if(is_blunt && target.is(Trait::Bony), Situation.step("blunt against bone"), d(4));
    // Silver's d20 is among the bonuses that every edition has.
    if is_hated(weapon.material, target) && !weapon.is_silver() {
        let mut burn = Pmf::default();
        (4..=6).for_each(|faces| burn.mix(&d(faces).pmf(), 1.0 / 3.0));
        let label =
            if weapon.material == Material::Iron { "it hates iron" } else { "it hates mithril" };
        let burn = damage.dice().draw(&burn);
        damage.apply_with(Situation.step(label), "+d(3+d3)", burn, |n, burn| n + burn);
    }
}

/// Whether a touch of this material burns the monster.
pub fn is_hated(material: Material, monster: &Body) -> bool {
    match material {
        Material::Silver => monster.is(Trait::HatesSilver),
        Material::Iron => monster.is(Trait::HatesIron),
        Material::Mithril => monster.is(Trait::HatesMithril),
        _ => false,
    }
}

pub fn touches_the_noncorporeal(weapon: &Weapon) -> bool {
    weapon.material == Material::Bone || weapon.enchantment >= 2
}

/// Adds all that the weapon does of itself to a monster, whose negative AC takes a die off it.
pub fn add(damage: &mut Roll<'_>, contact: &Contact<'_>, foe: &Foe) {
    damage.add_apart(|damage| {
        weapon_damage::add(damage, contact);
        if foe.ac < 0 {
            let (step, die) = (
                MonsterArmor.step("its negative AC, leaving at least 1"),
                damage.dice().roll(d(-foe.ac)),
            );
            damage.apply_with(step, "-d(-AC)", die, |n, face| (n - face).max(n.min(1)));
        }
    });
}

pub fn weight(weapon: &Weapon) -> i32 {
    materials::weight(weapon.base.weight, weapon.base.material, weapon.material)
}

/// The chance that the weapon shatters on a hit in melee. Each of its two weaknesses gives it 3 chances
/// in 8 of being fragile that time. A fragile thing resists 1 time in 100, and then breaks 1 time in 6.
pub fn chance_to_shatter(weapon: &Weapon, is_in_the_dark: bool) -> f64 {
    let crumbles = weapon.material == Material::Adamantine
        && weapon.base.people == Some(People::Drow)
        && !is_in_the_dark;
    let weaknesses = i32::from(crumbles) + i32::from(weapon.quality == Quality::Inferior);
    match weapon.artifact {
        Some(_) => 0.0,
        None => [0.0, 3.0 / 8.0, 39.0 / 64.0][weaknesses as usize] * 0.99 / 6.0,
    }
}

/// Rolls whether the weapon shatters on this hit.
pub fn may_shatter(dice: &Dice, weapon: &Weapon, is_in_the_dark: bool, foe: &mut Foe) {
    if dice.happens(chance_to_shatter(weapon, is_in_the_dark)) {
        dice.tell(Shattering.step("the weapon shatters"));
        foe.has_broken_a_weapon = true;
    }
}
