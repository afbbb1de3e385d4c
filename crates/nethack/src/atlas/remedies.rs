//! The single things that may make a hero's fights safer, and the attacks that each bears on.

use hitdice_format::Named;
use hitdice_format::scenario::{Field, Group, Params, join};
use hitdice_game::Remedy;

use crate::combatants::Hero;
use crate::fields::{HERO, HERO_AC, HERO_SPEED, INTRINSICS, MAGIC_CANCELLATION, RESISTANCES};
use crate::paths;
use crate::tables::{Attack, Species, Tables};
use crate::vocabulary::{AttackKind, Element, Harm, HeroSpeed, Property};

/// The points of AC that are tried, which one more piece of armor or a few scrolls can give.
const POINTS: i32 = 3;

#[rustfmt::skip]
const RESISTED: [(Element, &str, &[Harm]); 10] = {
    use Harm::*;
    [
        (Element::Poison, "poison", &[Poison, PoisonDexterity, PoisonConstitution]),
        (Element::Fire, "fire", &[Fire, ClericalSpell]),
        (Element::Cold, "cold", &[Cold]),
        (Element::Shock, "shock", &[Shock, ClericalSpell]),
        (Element::Sleep, "sleep", &[Sleep]),
        (Element::Acid, "acid", &[Acid]),
        (Element::Petrification, "stoning", &[Petrify]),
        (Element::DrainLife, "drain", &[DrainLife]),
        (Element::Sickness, "sickness", &[Disease, Pestilence]),
        (Element::Magic, "magic", &[ArcaneSpell, ClericalSpell, MagicMissile, TouchOfDeath, Polymorph]),
    ]
};

#[rustfmt::skip]
const WORN: [(Property, &str, &[Harm]); 5] = {
    use Harm::*;
    [
        (Property::FreeAction, "a ring of free action", &[Paralyze, ClericalSpell, ArcaneSpell]),
        (Property::Reflection, "reflection", &[Paralyze, Petrify, ClericalSpell]),
        (Property::SlowDigestion, "a ring of slow digestion", &[Digest]),
        (Property::Unchanging, "an amulet of unchanging", &[Slime, Polymorph]),
        (Property::MagicalBreathing, "an amulet of magical breathing", &[Wrap]),
    ]
};

pub fn of(tables: &'static Tables, hero: &Hero, params: &Params, scenario: &Group) -> Vec<Remedy> {
    let (given, mut remedies) = (scenario.group_or_defaults(&HERO), Vec::new());
    let mut add = |name: &str, field: &Field, text: &str, bears_on: &dyn Fn(&Attack) -> bool| {
        let (path, mut params) = (join(paths::HERO, field.key), params.clone());
        params.remove(&path);
        params.set(&path, text);
        let has_one = |species: &&Species| species.attacks.iter().any(bears_on);
        let bears_on = tables.species.iter().filter(has_one).map(|it| it.name.as_str()).collect();
        remedies.push(Remedy { name: name.to_owned(), params, bears_on });
    };
    // Breath and spit are no part of a whole fight.
    let does = |attack: &Attack, harms: &[Harm]| {
        harms.contains(&attack.harm)
            && !matches!(attack.kind, AttackKind::Breath | AttackKind::Spit)
    };
    for (element, word, harms) in RESISTED.into_iter().filter(|it| !hero.body.resists(it.0)) {
        let list = listed(given.choices(&RESISTANCES).iter().chain([element]));
        add(&format!("{word} resistance"), &RESISTANCES, &list, &|it| does(it, harms));
    }
    for (property, name, harms) in WORN.into_iter().filter(|it| !hero.has(it.0)) {
        let list = listed(given.choices(&INTRINSICS).iter().chain([property]));
        add(name, &INTRINSICS, &list, &|it| does(it, harms));
    }
    if hero.body.magic_cancellation < 3 {
        let name = "magic cancellation 3, as from a cloak of protection,";
        add(name, &MAGIC_CANCELLATION, "3", &|it| it.harm != Harm::Physical);
    }
    if hero.speed < HeroSpeed::VeryFast {
        add("the speed of speed boots", &HERO_SPEED, HeroSpeed::VeryFast.name(), &|_| true);
    }
    if let Some(ac) = i8::try_from(hero.ac - POINTS).ok().map(|ac| ac.to_string()) {
        add(&format!("{POINTS} points of AC"), &HERO_AC, &ac, &|_| true);
    }
    remedies
}

fn listed<T: Named>(choices: impl Iterator<Item = T>) -> String {
    choices.map(Named::name).collect::<Vec<_>>().join(",")
}
