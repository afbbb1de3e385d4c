//! The starting kits of dNetHack and its forks, and the AC of their heroes.

use std::collections::BTreeSet;

use hitdice_combat::kits::{self, Kit};
use hitdice_combat::{InGame, NoteKind, Params, calculate, games, heroes, study};

use crate::{game_of, params};

const FAMILY: [(&str, usize); 3] =
    [("dnethack-3.25", 180), ("notdnethack", 283), ("notnotdnethack", 222)];

fn ac(query: &str) -> i32 {
    let params = params(&format!("game=dnethack-3.25&{query}"));
    game_of(&params).given_by_gear(&params).unwrap().get("hero.ac").unwrap_or("10").parse().unwrap()
}

#[test]
fn every_kit_is_offered_once_under_its_role() {
    for (id, count) in FAMILY {
        let game = games::find(id).unwrap();
        let mut offered = BTreeSet::new();
        for (name, hero) in heroes::presets(game) {
            let variants = heroes::variants(game, &name);
            assert!(variants.first().is_none_or(|first| first.1 == hero), "{name}");
            offered.extend(variants.into_iter().map(|(variant, _)| (name.clone(), variant)));
        }
        assert_eq!(offered.len(), count, "{id}");
    }
}

/// Each kit with its name, as the whole scenario of an attack on a jackal.
fn every_kit() -> Vec<(String, Kit, Params)> {
    let mut every = Vec::new();
    for (id, _) in FAMILY {
        for kit in kits::of(games::bundled(games::find(id).unwrap()).listing) {
            let whole = study::of(kit.hero().unwrap()).params(0).with([("monster.name", "jackal")]);
            let name = format!("{id}: {}, {}", kit.name(), whole.get("hero.race").unwrap());
            every.push((name, kit, whole));
        }
    }
    every
}

#[test]
fn every_kit_has_the_ac_that_the_game_showed() {
    let mut unlike = 0;
    for (name, kit, whole) in every_kit() {
        let mut ours: i64 = whole.get("hero.ac").unwrap_or("10").parse().unwrap();
        // This one wears a +5 ring of protection, which no scenario of these games can.
        if name.ends_with("Anachrononaut, at the start, etherealoid") {
            ours -= 5;
        }
        // A helmet gave a point more if it was visored in that game, and a point less as a circlet.
        let leeway = i64::from(whole.iter().any(|(_, text)| text == "helmet"));
        assert!((ours - kit.shown_ac().unwrap()).abs() <= leeway, "{name}: {ours}");
        unlike += usize::from(Some(ours) != kit.shown_ac());
    }
    assert_eq!(unlike, 20);
}

/// The roles, races, items and materials of kits whose rules are not worked out. Those of a
/// yuki-onna are only her attacks without a weapon.
#[rustfmt::skip]
const LEFT_OUT: [&str; 23] = [
    "illithanachronounbinder", "aasimar", "dark fey'ri", "dokkimar", "etherealoid", "leprechaun",
    "octopode", "parasitized android", "salamander", "silverfish", "silverknight", "tiefling",
    "treant", "droven chain mail", "force armor", "power armor", "knuckle dusters", "stilettos",
    "straitjacket", "striped hat", "mass-shadow pistol", "raygun", "mercurial",
];

#[test]
fn a_kit_opens_exact_unless_it_has_something_that_is_not_worked_out() {
    let mut wrong = Vec::new();
    for (name, _, whole) in every_kit() {
        let is_left_out = whole.iter().any(|(_, text)| LEFT_OUT.contains(&text))
            || name.ends_with("yuki-onna") && whole.get("weapon.name").is_none();
        let report = calculate(&whole.scenario().unwrap()).unwrap();
        let notes = report.notes.iter().filter(|it| it.kind == NoteKind::LeftOut && !is_left_out);
        wrong.extend(notes.map(|note| format!("{name}: {}", note.message)));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_monk_and_a_kensei_dodge_by_wisdom_and_level_while_the_chest_is_bare() {
    let hero = "hero.level=24&hero.wisdom=17&hero.dexterity=7";
    // Dexterity's -2 is halved, and Wisdom gives 3.
    assert_eq!(ac(&format!("{hero}&hero.role=monk")), 10 - (-1 + 3 + 5));
    assert_eq!(ac(&format!("{hero}&hero.role=kensei&hero.worn=waistcloth")), 10 - (-1 + 3 + 4));
    assert_eq!(ac(&format!("{hero}&hero.role=monk&hero.worn=jacket")), 12);
}

#[test]
fn a_half_dragons_scales_grow_with_the_level_unless_the_hero_looks_human() {
    let of = |more| ac(&format!("hero.race=half-dragon&hero.level=27&{more}"));
    let heroes = ["", "hero.carrying=Dragon's Heart-Stone", "hero.role=noble&hero.gender=female"];
    assert_eq!(heroes.map(of), [5, 1, 8]);
}

#[test]
fn a_shield_goes_by_its_size_and_weight_against_its_bearers() {
    let of = |more| ac(&format!("hero.skills.shield=expert&{more}"));
    assert_eq!(of("hero.worn=buckler"), 10 - 1 - 3);
    assert_eq!(of("hero.worn=buckler&hero.race=gnome"), 10 - 2 - 8);
    assert_eq!(of("hero.worn=large buckler&hero.race=chiropteran"), 10 - 1 - 3);
}

#[test]
fn materials_artifacts_and_parrying_weapons_count() {
    for (gear, bonus) in [
        ("hero.worn=dragonhide plate mail", 10),
        ("hero.worn=mithril cloak", 2),
        ("hero.worn=+3 crystal helm", 5),
        ("hero.worn=+2 Armor of Erebor", 12),
        ("hero.worn=Nenya&hero.wisdom=17", 3),
        ("weapon=+2 broadsword", 6),
        ("weapon=+2 broadsword&offhand=dagger", 4),
        ("weapon=+4 naginata", 3),
        ("weapon=rapier&hero.dexterity=21&hero.skills.saber=basic", 6),
        ("weapon=elven broadsword&hero.race=elf&hero.skills.broadsword=expert", 3),
    ] {
        assert_eq!(ac(gear), 10 - bonus, "{gear}");
    }
}
