//! Gives a mob with its gear the fields of a scenario (db.c `create_mobile`).

use hitdice_format::area::Mob;
use hitdice_format::scenario::Field;
use hitdice_format::{Arrange, Named};
use serde_json::Value;

use super::gear::Gear;
use super::lookup::{self, AFFECTS, CLASSES, OFFENSES, RESISTED, Traits, meanings};
use super::mobile::Mobile;
use super::object::Arm;
use super::scanner::Dice;
use crate::fields::*;
use crate::tables::Tables;
use crate::vocabulary::{Class, Flag, Position, Status};

/// The game takes a size that it does not know as one below `tiny`.
const UNKNOWN_SIZE: i32 = -3;

pub fn mob(vnum: i32, mobile: &Mobile, gear: &Gear, special: Option<&str>, tables: &Tables) -> Mob {
    let mut traits = mobile.traits;
    traits.add(gear.bonuses.traits);
    let odd_weapon = gear.odd_weapon.map(|vnum| {
        format!("It wields #{vnum}, which is no weapon, so it is taken to fight unarmed.")
    });
    let odd_size = (mobile.size.is_none())
        .then(|| "ROM does not know its size, and takes it as less than tiny.".to_owned());
    let Dice { count, sides, bonus } = mobile.hit_dice;
    let rolled = if sides > 0 { f64::from(count) * (f64::from(sides) + 1.0) / 2.0 } else { 0.0 };
    Mob {
        vnum,
        name: mobile.name.clone(),
        fighter: fields(mobile, gear, traits, special, tables),
        missing: gear.missing.clone(),
        level: mobile.level,
        hit_points: rolled + f64::from(bonus),
        keywords: mobile.keywords.clone(),
        facts: facts(mobile, gear, traits, special),
        left_out: odd_weapon.into_iter().chain(odd_size).collect(),
    }
}

fn fields(
    mobile: &Mobile,
    gear: &Gear,
    traits: Traits,
    special: Option<&str>,
    tables: &Tables,
) -> Value {
    let [strength, dexterity] = attributes(mobile, gear).map(|value| tables.attribute(value));
    let sum = |terms: [i32; 3]| terms.into_iter().map(i64::from).sum::<i64>();
    let ac = |place: usize| {
        let added = sum([dexterity.dexterity_ac, gear.bonuses.ac, 0]);
        Value::from(mobile.armor[place] + added - gear.armor[place])
    };
    let armor = ARMOR.members().iter().enumerate().map(|(place, field)| (field, ac(place)));

    let classes = meanings(CLASSES, traits.act);
    let mut flags = meanings(OFFENSES, traits.offense);
    let is_a_fighter = classes.iter().any(|class| matches!(class, Class::Warrior | Class::Thief));
    flags.extend((is_a_fighter && gear.weapon.is_some()).then_some(Flag::Disarm));

    let (Dice { count, sides, bonus }, damage) = (mobile.hit_dice, mobile.damage);
    let position = Some(mobile.position).filter(|&it| it != Position::Standing);
    group(vec![
        (&NPC, true.into()),
        (&LEVEL, mobile.level.into()),
        (&CLASS, classes.first().map(|class| class.name()).into()),
        (&HIT_DICE, format!("{count}d{sides}+{bonus}").into()),
        (&HITROLL, sum([mobile.hitroll, strength.strength_hitroll, gear.bonuses.hitroll]).into()),
        (&DAMROLL, sum([damage.bonus, strength.strength_damroll, gear.bonuses.damroll]).into()),
        (&ARMOR, group(armor.collect())),
        (&NPC_DICE, format!("{}d{}", damage.count, damage.sides).into()),
        (&NPC_DAMAGE_TYPE, mobile.damage_type.name().into()),
        (&ALIGNMENT, mobile.alignment.into()),
        (&WEAPON, gear.weapon.map(weapon).into()),
        (&SHIELD, gear.has_shield.then_some(true).into()),
        (&FLAGS, list(&flags)),
        (&STATUS, list(&meanings(AFFECTS, traits.affect))),
        (&IMMUNE, list(&meanings(RESISTED, traits.immune))),
        (&RESIST, list(&meanings(RESISTED, traits.resist))),
        (&VULNERABLE, list(&meanings(RESISTED, traits.vulnerable))),
        (&POSITION, position.map(Named::name).into()),
        (&SPECIAL, special.into()),
    ])
}

/// Strength and Dexterity. Haste adds to the latter only if it is the mob's own.
fn attributes(mobile: &Mobile, gear: &Gear) -> [i32; 2] {
    let Mobile { traits, level, .. } = *mobile;
    let base = (11 + level / 4).min(25);
    let (mut strength, mut dexterity) = (base + mobile.size.unwrap_or(UNKNOWN_SIZE), base);
    for class in meanings(CLASSES, traits.act) {
        let (stronger, nimbler) = match class {
            Class::Warrior => (3, 0),
            Class::Thief => (0, 3),
            Class::Cleric => (1, -1),
            Class::Mage => (-1, 1),
            Class::None => (0, 0),
        };
        strength += stronger;
        dexterity += nimbler;
    }
    if meanings(OFFENSES, traits.offense).contains(&Flag::Fast) {
        dexterity += 2;
    }
    if meanings(AFFECTS, traits.affect).contains(&Status::Haste) {
        dexterity += 1 + [18, 25, 32].into_iter().map(|from| i32::from(level >= from)).sum::<i32>();
    }
    [(strength, gear.bonuses.strength), (dexterity, gear.bonuses.dexterity)]
        .map(|(own, added)| own.saturating_add(added).clamp(3, 25))
}

fn weapon(Arm { class, dice: [count, sides], damage_type, flags, level }: Arm) -> Value {
    group(vec![
        (&WEAPON_TYPE, class.name().into()),
        (&WEAPON_DICE, format!("{count}d{sides}").into()),
        (&WEAPON_DAMAGE_TYPE, damage_type.name().into()),
        (&WEAPON_LEVEL, level.into()),
        (&WEAPON_FLAGS, list(&meanings(lookup::WEAPON_FLAGS, flags))),
    ])
}

/// An object with those of the fields that are not null.
fn group(fields: Vec<(&Field, Value)>) -> Value {
    let given = fields.into_iter().filter(|(_, value)| !value.is_null());
    Value::Object(given.map(|(field, value)| (field.key.to_owned(), value)).collect())
}

/// The names in alphabetical order, or null if there are none.
fn list<T: Named>(members: &[T]) -> Value {
    let mut names: Vec<_> = members.iter().map(|member| member.name()).collect();
    names.arrange();
    names.dedup();
    if names.is_empty() { Value::Null } else { names.into() }
}

fn facts(mobile: &Mobile, gear: &Gear, traits: Traits, special: Option<&str>) -> String {
    let mut facts = vec![match gear.weapon {
        Some(Arm { class, dice: [count, sides], .. }) => format!("{class} {count}d{sides}"),
        None => format!("unarmed {}d{}", mobile.damage.count, mobile.damage.sides),
    }];
    facts.extend(gear.has_shield.then(|| "shield".to_owned()));
    facts.extend(meanings(AFFECTS, traits.affect).iter().map(ToString::to_string));
    facts.extend(special.map(str::to_owned));
    facts.join(", ")
}
