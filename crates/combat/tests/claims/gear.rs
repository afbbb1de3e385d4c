//! Monsters as they are met: their generated gear, and their level.

use hitdice_combat::report::Block;
use hitdice_combat::{NoteKind, Params, Scenario, calculate};
use serde_json::json;

use super::{BOTH, assert_close, attempt, figure, game_of, noted, params, report};

/// The chance in one row of the Gear panel's table with this heading.
fn chance(query: &str, heading: &str, name: &str) -> f64 {
    let panel = report(query).panels.into_iter().find(|panel| panel.id == "gear").unwrap();
    let rows = panel.blocks.into_iter().flat_map(|block| match block {
        Block::Table { columns, rows } if columns[0] == heading => rows,
        _ => Vec::new(),
    });
    rows.filter(|row| row.cells[0] == name).filter_map(|row| row.value).sum()
}

fn edited(query: &str, edits: &[(&str, &str)]) -> Params {
    let mut params = params(query);
    let game = game_of(&params);
    edits.iter().for_each(|(path, text)| game.edit(&mut params, path, text));
    params
}

fn remarks(params: &Params) -> Vec<String> {
    let form = game_of(params).form(params);
    let controls = form.iter().flat_map(|section| section.controls());
    controls.filter(|it| it.path == "#gear").map(|it| it.label.clone()).collect()
}

#[test]
fn a_species_that_is_generated_with_nothing_is_the_same_with_gear() {
    for game in BOTH {
        let naked = format!(
            "{game}&weapon=two-handed sword&hero.skills.two-handed sword=skilled&hero.role=barbarian&monster=bugbear"
        );
        assert_eq!(report(&format!("{naked}&monster.gear=generated")), report(&naked));
    }
}

#[test]
fn only_a_ruler_gets_a_throne_rooms_mace() {
    for game in BOTH {
        let of = |species| format!("{game}&monster={species}&monster.gear=throne room");
        // He prefers it to all but the mattock or short sword of the war set, which 1 in 4 has.
        assert_close(chance(&of("dwarf king"), "It wields", "mace"), 0.75);
        assert_close(chance(&of("dwarf lord"), "It has", "mace"), 0.0);
        assert_eq!(noted(&report(&of("dwarf lord")), NoteKind::Setup), ["monster.gear"]);
    }
}

#[test]
fn in_5_0_0_a_balrog_takes_its_whip_to_an_armed_hero() {
    let whip = |game, weapon| {
        let query = format!("{game}&weapon={weapon}&monster=balrog&monster.gear=generated");
        chance(&query, "It wields", "bullwhip")
    };
    assert_eq!([whip(BOTH[0], "mace"), whip(BOTH[1], ""), whip(BOTH[1], "mace")], [0.0, 0.0, 1.0]);
}

#[test]
fn a_troll_thrusts_from_two_squares_and_no_farther() {
    for game in BOTH {
        let at = |distance| {
            format!(
                "{game}&action=monster-fire&monster=troll&monster.gear=generated&monster.distance={distance}"
            )
        };
        assert_close(figure(&at(2), "shots"), 0.5);
        let far = report(&at(3));
        assert!(far.is_harmless() && far.exact && far.actions_to_kill.is_none());
    }
}

#[test]
fn a_single_spear_flies_singly_even_from_a_prince() {
    let king = "action=monster-fire&monster=dwarf king";
    assert_close(figure(&format!("{king}&monster.ammo=dwarvish spear"), "shots"), 2.0);
    // Half have a dagger, and 1 in 16 has a spear.
    assert_close(figure(&format!("{king}&monster.gear=generated"), "shots"), 9.0 / 16.0);
}

#[test]
fn a_given_ac_weapon_or_missile_wins_over_the_kit() {
    for given in [
        "monster.ac=2",
        "action=monster-melee&monster.weapon=katana",
        "action=monster-fire&monster.ammo=dart",
    ] {
        let naked = format!("monster=soldier&{given}");
        let equipped = report(&format!("{naked}&monster.gear=generated"));
        assert_eq!(equipped.damage, report(&naked).damage, "{given}");
    }
}

#[test]
fn a_shield_of_reflection_is_counted_if_it_is_certain_and_noted_if_it_is_not() {
    let at = |species| {
        report(&format!(
            "action=cast&spell=cone of cold&hero.role=wizard&hero.level=30&hero.intelligence=18&monster={species}&monster.gear=generated"
        ))
    };
    assert!(at("Angel").notes.iter().any(
        |note| note.kind == NoteKind::LeftOut && note.message.contains("shield of reflection")
    ));
    let missile = "action=cast&spell=magic missile&hero.role=wizard&hero.intelligence=18&hero.level=30&monster=Archon";
    assert!(!report(missile).is_harmless());
    assert!(report(&format!("{missile}&monster.gear=generated")).is_harmless());
}

#[test]
fn a_level_of_met_is_the_level_from_the_depth() {
    let hero = "hero.level=11&hero.depth=12&monster=troll";
    let at_9 = report(&format!("{hero}&monster.level=9"));
    assert_eq!(report(&format!("{hero}&monster.level=met")), at_9);
    let scenario = json!({
        "game": "nethack-3.6.7",
        "hero": { "level": 11, "depth": 12 },
        "monster": { "name": "troll", "level": " Met", "level_from_depth": false },
    });
    assert_eq!(calculate(&Scenario::from(scenario)).unwrap(), at_9);
    assert!(edited(hero, &[("monster.level", "met")]).is_on("monster.level_from_depth"));

    let pet = "game=slashem-0.0.8&action=pet-melee&pet=dog&pet.level=met&monster=troll";
    assert_eq!(attempt(pet).unwrap_err().field, "pet.level");
}

#[test]
fn as_met_makes_generated_gear_the_default() {
    let of = |more: &str| report(&format!("weapon=mace&monster=soldier&{more}")).damage;
    assert_eq!(of("monster.as_met=true"), of("monster.gear=generated"));
    assert_ne!(of("monster.as_met=true"), of(""));
    assert_eq!(of("monster.as_met=true&monster.gear=none"), of(""));
    assert_eq!(of("monster.as_met=true&monster.worn=helmet"), of("monster.worn=helmet"));
}

#[test]
fn a_monster_that_is_picked_comes_with_its_gear_and_one_from_a_link_does_not() {
    assert_eq!(remarks(&edited("monster=dwarf", &[("hero.level", "5")])), [""; 0]);
    let picked = edited("monster=newt", &[("monster.name", "dwarf")]);
    let [remark] = &remarks(&picked)[..] else { panic!("{picked:?}") };
    assert!(
        remark.starts_with("Typically: AC 8, dagger (50%). At worst: AC -3 or better"),
        "{remark}"
    );
    assert!(remark.ends_with("dwarvish mattock (12.5%)."), "{remark}");
    assert_eq!(picked.get("monster.gear").or(picked.get("monster.level_from_depth")), None);

    let edits = [("monster.name", "gnome"), ("monster.as_met", ""), ("monster.name", "dwarf")];
    assert_eq!(remarks(&edited("monster=newt", &edits)), [""; 0]);
    let deep = edited("hero.depth=9&monster=newt", &[("monster.name", "dwarf")]);
    assert!(deep.is_on("monster.level_from_depth"));
}

#[test]
fn no_missile_is_suggested_for_a_monster_that_brings_its_own() {
    let suggested = |more: &str| {
        let params = params(&format!("action=monster-fire&monster=gnome&{more}"));
        game_of(&params).suggestions(&params).get("monster.ammo.name").map(str::to_owned)
    };
    assert_eq!(suggested("").as_deref(), Some("dagger"));
    assert_eq!(suggested("monster.as_met=true"), None);
    assert_eq!(suggested("monster.as_met=true&monster.weapon=bow").as_deref(), Some("arrow"));
}

#[test]
fn the_worst_of_a_volley_names_poisoned_arrows_once() {
    let volley = params("action=monster-fire&monster=Uruk-hai&monster.gear=generated");
    let expected = "Typically: AC 9, no missile (66.67%). \
        At worst: AC 4 or better (1.2%), poisoned orcish arrows (33.33%).";
    assert_eq!(remarks(&volley), [expected]);
}
