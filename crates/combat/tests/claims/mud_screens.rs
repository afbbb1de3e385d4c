//! A MUD character from pasted screens, and the example characters.

use hitdice_combat::games::{self, Game};
use hitdice_combat::update::Update;
use hitdice_combat::{InGame, NoteKind, Pasted, calculate, heroes, paste, script, study};
use serde_json::{Value, json};

use crate::{noted, params};

const WARRIOR: &str = include_str!("../pasted/rom-2.4/01.txt");
const THIEF: &str = include_str!("../pasted/rom-2.4/02.txt");

fn game(id: &str) -> Game {
    games::bundled(games::find(id).unwrap())
}

fn read(text: &str) -> Pasted {
    paste::parse(game("rom-2.4"), text).unwrap()
}

fn attacker(text: &str) -> Value {
    read(text).scenario["attacker"].take()
}

#[test]
fn every_screen_that_the_game_printed_is_told_as_roms_and_read_whole() {
    for (text, json) in [
        (WARRIOR, include_str!("../pasted/rom-2.4/01.json")),
        (THIEF, include_str!("../pasted/rom-2.4/02.json")),
    ] {
        let expected: Value = serde_json::from_str(json).unwrap();
        let quoted: String = text.lines().map(|line| format!("> {}\r\n", line.trim())).collect();
        for text in [text, &quoted] {
            let pasted = script::parse(text, None).unwrap();
            assert_eq!((&pasted.scenario, &pasted.unread[..]), (&expected, &[][..]));
        }
        for id in ["mud", "rom-2.4"] {
            assert!(paste::game_for(text, game(id).listing) == (game(id).listing, true));
        }
    }
}

#[test]
fn each_screen_alone_is_told_as_roms() {
    for screen in WARRIOR.split("<468hp").chain(THIEF.split("<203hp")).filter(|it| !it.is_empty()) {
        assert_eq!(paste::game_of(screen).map(|game| game.id), Some("rom-2.4"), "{screen}");
    }
}

#[test]
fn a_low_level_gets_estimates_and_says_so() {
    let pasted = read(
        "You are Odo, level 9, 17 years old (3 hours).\nStr: 16(18) Int: 9(9) Wis: 9(9) Dex: 9(9) \
         Con: 9(9)\nYou are defenseless against piercing.\nYou are divinely armored against magic.",
    );
    let expected = json!({
        "level": 9, "intelligence": 9, "hitroll": 2, "damroll": 3,
        "armor": { "pierce": 90, "exotic": -110 },
    });
    assert_eq!((&pasted.scenario["attacker"], pasted.notes.len()), (&expected, 2));
    assert_eq!(read(WARRIOR).notes, [""; 0]);
}

#[test]
fn nothing_is_read_from_a_prompt_from_talk_or_from_another_players_gear() {
    let pasted = read(
        "<parry 50% 20hp> Hitroll: 4  Damroll: 5.\nOdo gossips 'Hitroll: 50  Damroll: 60.'\n\
         Odo is using:\n<worn as shield>    a kite shield\nHitroll: 99999  Damroll: 1.",
    );
    assert_eq!(pasted.scenario["attacker"], json!({ "hitroll": 4, "damroll": 5 }));
    assert_eq!(pasted.unread.len(), 4);
}

#[test]
fn the_weapon_is_the_last_that_was_identified_unless_none_is_wielded() {
    let staff = "Weapon type is spear/staff.\nDamage is 2d5 (average 6).\n\
                 Weapons flags: vorpal two-handed flaming";
    let weapon = json!({ "type": "spear", "dice": "2d5", "flags": ["flaming"] });
    assert_eq!(attacker(&format!("{THIEF}\n{staff}"))["weapon"]["type"], "spear");
    assert_eq!(attacker(staff)["weapon"], weapon);
    assert_eq!(attacker(&format!("{staff}\nYou are using:\nNothing.")), Value::Null);
}

#[test]
fn a_screen_replaces_what_it_covers_and_leaves_the_rest() {
    let before = params(
        "game=mud&attacker.level=7&attacker.shield=true&attacker.status=haste\
         &attacker.skills.parry=50&attacker.weapon.type=axe",
    );
    let after = |text| {
        let pasted = paste::parse(game("mud"), text).unwrap();
        let hero = Update::new(game("mud"), &pasted).unwrap().applied_to(Some(&before));
        hero.scenario().unwrap()["attacker"].clone()
    };
    assert_eq!(
        after(
            "You are using:\n<wielded> an axe\nLevel 1: dodge n/a axe 40%\nSpell: protection evil"
        ),
        json!({
            "level": 7, "status": ["haste", "protection evil"], "skills": { "axe": 40 },
            "weapon": { "type": "axe" },
        })
    );
    assert_eq!(after("You are not affected by any spells.").get("status"), None);
}

#[test]
fn every_example_character_has_only_what_its_class_has_at_its_level() {
    let examples = heroes::presets(game("rom-2.4").listing);
    assert_eq!((examples.len(), heroes::presets(game("mud").listing).len()), (24, 24));
    for (name, hero) in examples {
        let mut study = study::of(params("game=rom-2.4&defender.npc=true"));
        study.put_hero(&hero, false);
        let scenario = study.params(0).scenario().unwrap();
        assert_eq!(scenario["game"], "rom-2.4");
        assert_eq!(noted(&calculate(&scenario).unwrap(), NoteKind::Setup), [""; 0], "{name}");
    }
}
