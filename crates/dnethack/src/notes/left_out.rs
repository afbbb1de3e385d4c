//! Notes on the parts of a scenario that the calculator leaves out, whatever the blow: fields,
//! heroes and items.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::Group;
use hitdice_format::{Named, Note, names};

use super::each;
use crate::fields::{FORM, GEAR, HERO, MONSTER, WEAPON};
use crate::paths;
use crate::rules::strike::Strike;
use crate::setup::{DNetHackSetup, Hero, Item, Piece, Weapon};
use crate::vocabulary::*;

pub fn of_the_scenario(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    of_the_body(notes, setup, scenario);
    let monster = scenario.group_or_defaults(&MONSTER);
    #[rustfmt::skip]
    each(notes, &[
        (setup.hero.intrinsics.has(Intrinsic::Blind), paths::HERO_INTRINSICS, "blindness. You are taken to see"),
        (monster.has(&WEAPON), paths::MONSTER_WEAPON, "a monster's weapon. It is taken to have none"),
        (monster.choice::<Gear>(&GEAR) != Gear::None, paths::MONSTER_GEAR, "the gear that a monster is made with"),
    ]);
}

fn of_the_body(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    let hero = &setup.hero;
    let is_polymorphed = scenario.group_or_defaults(&HERO).has(&FORM);
    each(
        notes,
        &[(is_polymorphed, paths::HERO_FORM, "polymorph. You are taken to be in your own form")],
    );
    let rows = || setup.tables.roles().iter();
    let odd_role = rows().filter(|row| row.name == hero.role.name).all(|row| row.special);
    let odd_race = rows().filter(|row| row.race == hero.race).all(|row| row.special);
    for (is_odd, field, name) in [
        (odd_role, paths::HERO_ROLE, capitalized(hero.role.name.name())),
        (odd_race, paths::HERO_RACE, hero.race.to_string()),
    ] {
        if is_odd {
            each(notes, &[(true, field, &format!("the attacks and powers of the {name}'s own"))]);
        }
    }
}

/// Notes what the hero wears and carries, and what the monster wears, for the hero's attack.
pub fn of_the_gear(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    for piece in &setup.hero.worn.0 {
        // What a piece's look may change is an assumption, which `looks` states.
        if piece.item.artifact.is_some() || !piece.item.has(ItemTrait::Shuffled) {
            record(notes, piece.field("name"), piece.item);
        }
    }
    of_the_pack(notes, &setup.hero);
    for piece in &setup.monster.worn.0 {
        record(notes, piece.field("name"), piece.item);
        unusual_material(notes, piece);
        let is_worked_out = piece.item.artifact.is_some() && !piece.item.can(Power::Special);
        each(
            notes,
            &[(
                is_worked_out,
                &piece.field("name"),
                "what an artifact does for a monster that wears it",
            )],
        );
    }
    if setup.uses(Style::Eldritch) {
        of_the_casting(notes, &setup.hero);
    }
    if let Some(shield) = setup.hero.worn.at(Slot::Shield).filter(|_| setup.uses(Style::ShieldBash))
    {
        rare_material(notes, shield.field("material"), shield.item);
    }
}

fn of_the_pack(notes: &mut Vec<Note>, hero: &Hero) {
    let special = hero.carrying.iter().filter(|artifact| artifact.powers.has(Power::Special));
    let names = names::list(special.map(|artifact| &artifact.name), "and");
    each(
        notes,
        &[(!names.is_empty(), paths::HERO_CARRYING, &format!("what carrying {names} does"))],
    );
}

/// Notes the weapon or missile of a blow, and its launcher, whatever the target.
pub fn of_the_item(notes: &mut Vec<Note>, strike: &Strike) {
    for weapon in strike.weapon().into_iter().chain(strike.launcher()) {
        record(notes, weapon.field("name"), weapon.item);
        rare_material(notes, weapon.field("material"), weapon.item);
        of_the_make(notes, weapon);
    }
}

fn of_the_make(notes: &mut Vec<Note>, weapon: &Weapon) {
    let item = weapon.item;
    let (is_recast, is_resized) =
        (item.material != item.own_material(), item.size != item.own_size());
    let has_own_dice = item.particular(|it| it.small).is_some();
    let has_own_hatreds = item.particular(|it| it.holy_damage.or(it.unholy_damage)).is_some();
    let is_unlit =
        weapon.base.powered.as_ref().is_some_and(|it| it.energy_blade) && item.powered.is_none();
    let properties = item.all_properties();
    let lawful = [Property::ForgeHot, Property::Crystalline, Property::Arcing];
    let is_reshaped = item.has(ItemTrait::ChangedByElements)
        && properties.iter().any(|it| it.is_a_major_element() || it == Property::Vorpal);
    #[rustfmt::skip]
    let things = [
        (item.artifact.is_some_and(|it| it.used != Use::Weapon), "name", "this artifact as a weapon"),
        (is_recast && has_own_dice, "material", "another material for a weapon with dice of its own"),
        (is_resized && has_own_dice, "size", "another size for a weapon with dice of its own"),
        (is_recast && has_own_hatreds && item.material == Material::Gold, "material", "what gold does to this weapon's holy or unholy damage"),
        (is_unlit, "powered", "a blade that is not lit, which is used like a fist"),
        (lawful.iter().filter(|&&it| properties.has(it)).count() > 1, "properties", "two of forge-hot, crystalline and arcing together"),
        (is_reshaped, "properties", "how this property changes a silverknight weapon"),
    ];
    for (_, key, what) in things.into_iter().filter(|&(is_present, ..)| is_present) {
        each(notes, &[(true, &weapon.field(key), what)]);
    }
}

pub fn of_a_caster(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    of_the_body(notes, setup, scenario);
    let is_laden = !setup.hero.carrying.is_empty();
    each(notes, &[(is_laden, paths::HERO_CARRYING, "what artifacts do from the pack")]);
    if let Some(weapon) = &setup.weapon {
        record(notes, weapon.field("name"), weapon.item);
    }
    for piece in setup.hero.worn.0.iter().filter(|piece| !piece.item.has(ItemTrait::Shuffled)) {
        record(notes, piece.field("name"), piece.item);
    }
    of_the_casting(notes, &setup.hero);
}

/// Notes what else may change the chance to cast a spell.
fn of_the_casting(notes: &mut Vec<Note>, hero: &Hero) {
    let is_known = hero.is(Role::Knight) || hero.is(Role::Binder);
    each(
        notes,
        &[(!is_known, paths::HERO_ROLE, "what this role's own gifts do to the chance to cast")],
    );
    for piece in &hero.worn.0 {
        unusual_material(notes, piece);
        let (item, field) = (piece.item, piece.field("name"));
        if item.artifact.is_some() && !item.can(Power::Special) {
            each(
                notes,
                &[(true, &field, &format!("what {} does to the chance to cast", item.name))],
            );
        } else if item.has(ItemTrait::Shuffled) && piece.base.slot != Slot::Cloak {
            let what = format!(
                "whether the {} of your game is of metal, which goes by its look",
                item.name
            );
            each(notes, &[(true, &field, &what)]);
        }
    }
}

pub fn unusual_material(notes: &mut Vec<Note>, piece: &Piece) {
    let is_unusual = piece.item.material != piece.item.usual_material;
    each(notes, &[(is_unusual, &piece.field("material"), "armor of an unusual material")]);
}

pub fn record(notes: &mut Vec<Note>, field: String, item: Item) {
    if !item.artifact.map_or(item.has(ItemTrait::Special), |_| item.can(Power::Special)) {
        return;
    }
    let effects = names::list(item.artifact.iter().flat_map(|artifact| artifact.effects()), "and");
    let effects = if effects.is_empty() { effects } else { format!(" ({effects})") };
    let article = if item.artifact.is_some() { "" } else { "the " };
    let what = format!(
        "what is special about {article}{}{effects}. Only its figures are counted",
        item.name
    );
    each(notes, &[(true, &field, &what)]);
}

fn rare_material(notes: &mut Vec<Note>, field: String, item: Item) {
    if matches!(item.material, Material::Mercurial | Material::Shadowsteel) {
        each(notes, &[(true, &field, &format!("what {} gear does", item.material))]);
    }
}
