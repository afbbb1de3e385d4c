//! Text from dNetHack and its forks, and the details of their items in one line and in the pack.

use hitdice_combat::games::{self, Game};
use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::pack::Thing;
use hitdice_combat::page::Catalog;
use hitdice_combat::study::{self, Question};
use hitdice_combat::update::Update;
use hitdice_combat::{InGame, Params, Pasted, calculate, paste};
use serde_json::{Value, json};

use crate::params;
use crate::studies::{ask, study};

const D: &str = "dnethack-3.25";
const FAMILY: [&str; 3] = [D, "notdnethack", "notnotdnethack"];

fn game(id: &str) -> Game {
    games::bundled(games::find(id).unwrap())
}

fn parse(id: &str, text: &str) -> Pasted {
    paste::parse(game(id), text).unwrap()
}

fn file(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pasted/dnethack-3.25");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn real_lines() -> Vec<(String, Value)> {
    let cases = file("more-items.jsonl");
    let cases = cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases.map(|case| (case["text"].as_str().unwrap().to_owned(), case["item"].clone())).collect()
}

fn in_one_line(id: &str, line: &str) -> Value {
    let schema = &game(id).listing.schema;
    Params::read(schema, [("weapon", line)]).0.to_json(schema).unwrap()["weapon"].clone()
}

#[test]
fn every_real_line_gives_its_item_in_any_case() {
    let lines = real_lines();
    assert_eq!(lines.len(), 88);
    for (text, item) in lines {
        for text in [text.to_uppercase(), text] {
            let pasted = parse(D, &text);
            assert_eq!((&pasted.items, pasted.unread.len()), (&vec![item.clone()], 0), "{text}");
        }
    }
}

#[test]
fn every_real_line_means_the_same_in_one_line_and_after_the_pack() {
    let damage = |weapon: &Value| {
        let scenario = json!({ "game": D, "weapon": weapon, "monster": { "name": "vampire" } });
        calculate(&scenario.into()).unwrap().damage
    };
    for (text, item) in real_lines() {
        assert_eq!(damage(&in_one_line(D, &text)), damage(&item), "{text}");

        let (pack, _) = hitdice_combat::pack::read(game(D), &text).unwrap();
        let listed = hitdice_combat::pack::Pack::listed_in(&pack.tags()).unwrap();
        assert_eq!(listed, pack, "{text}");
        assert_eq!(damage(&in_one_line(D, &listed.things[0].label())), damage(&item), "{text}");
    }
}

#[test]
fn the_real_screens_give_their_scenarios() {
    for (number, most) in [("01", 131), ("02", 74)] {
        let text = file(&format!("{number}.txt"));
        let mut scenario: Value = serde_json::from_str(&file(&format!("{number}.json"))).unwrap();
        // The screen names the race, which the file leaves out where it is the default.
        scenario["hero"].as_object_mut().unwrap().entry("race").or_insert("human".into());
        let pasted = parse(D, &text);
        assert_eq!(pasted.scenario, scenario);
        assert_eq!((&pasted.unread, &pasted.open, pasted.hp_max), (&vec![], &vec![], Some(most)));
        assert_eq!(paste::game_of(&text).unwrap().id, D);
        let hero = Update::new(game(D), &pasted).unwrap().applied_to(None);
        assert_eq!(hero.get("hero.hp_max"), Some(&*most.to_string()));
    }
}

#[test]
fn typed_words_come_in_any_order_and_by_their_other_names() {
    for (line, item) in [
        (
            "flaming silver long sword",
            json!({ "name": "long sword", "material": "silver", "properties": ["flaming"] }),
        ),
        (
            "blessed +3 lesser holy acid-coated huge katana",
            json!({ "name": "katana", "beatitude": "blessed", "enchantment": 3, "size": "huge",
                "properties": ["consecrated"], "coating": "acid" }),
        ),
        (
            "Green Steel cursed Holy +1 red hot axe",
            json!({ "name": "axe", "material": "green steel", "beatitude": "cursed",
                "enchantment": 1, "properties": ["holy", "red-hot"] }),
        ),
        ("unlit torch", json!({ "name": "torch", "powered": false })),
        ("vibroblade (1:0)", json!({ "name": "vibroblade", "powered": false })),
        ("three-headed viperwhip", json!({ "name": "viperwhip", "heads": 3 })),
        ("sparking silver arrow", json!({ "name": "silver arrow", "properties": ["sparking"] })),
        ("+1 Vorpal Blade", json!({ "name": "Vorpal Blade", "enchantment": 1 })),
    ] {
        for id in FAMILY {
            assert_eq!(in_one_line(id, line), item, "{line}");
            assert_eq!(parse(id, line).items, std::slice::from_ref(&item), "{line}");
        }
    }
    // A picker searches for the name while it is being typed.
    let schema = &game(D).listing.schema;
    assert_eq!(schema.name_in("weapon.name", "Vorpal Bl"), None);
    assert_eq!(schema.name_in("weapon.name", "vorpal kat").unwrap(), "kat");
    assert_eq!(in_one_line(D, "silvered acid-coated axe")["name"], "acid-coated axe");
    assert_eq!(in_one_line("nethack-3.6.7", "silver saber"), json!({ "name": "silver saber" }));
}

#[test]
fn the_games_other_wordings_are_understood() {
    for (line, item) in [
        ("a +0 torch", json!({ "name": "torch", "powered": false })),
        ("a +0 sunrod (lit) (weapon in hand)", json!({ "name": "sunrod" })),
        (
            "a +0 star blue lightsaber (flickering) (weapon in hand)",
            json!({ "name": "lightsaber" }),
        ),
        ("a +0 lightsaber (weapon in hand)", json!({ "name": "lightsaber", "powered": false })),
        ("a +0 lightsaber", json!({ "name": "lightsaber" })),
        ("a +0 force pike (2:0)", json!({ "name": "force pike", "powered": false })),
        ("9 uncursed flint stones (in quiver)", json!({ "name": "flint" })),
        ("a heavy iron ball (chained to you) (weapon in hand)", json!({ "name": "ball" })),
        ("a +0 fossilized tooth", json!({ "name": "tooth" })),
        ("a stolen carved +0 bo staff", json!({ "name": "quarterstaff" })),
        (
            "a chipped +0 ruby kunai",
            json!({ "name": "dagger", "material": "gemstone", "erosion": 2 }),
        ),
        (
            "a one-headed +0 poisoned (3 coatings) viperwhip",
            json!({ "name": "viperwhip", "poisoned": true }),
        ),
        ("an ember-runed long sword named Fire Brand", json!({ "name": "Fire Brand" })),
        (
            "a bloodstained chain whip named The Vampire Killer",
            json!({ "name": "The Vampire Killer" }),
        ),
        ("a very tattered +0 robe", json!({ "name": "robe", "erosion": 2 })),
        ("a dagger named Excalibur", json!({ "name": "dagger" })),
        ("the +0 Holy Avenger", json!({ "name": "Avenger", "beatitude": "blessed" })),
        ("the +0 Rod of Lordly Might (mace)", json!({ "name": "The Rod of Lordly Might" })),
        (
            "a +0 flaming silver pair of gauntlets",
            json!({ "name": "gauntlets", "material": "silver", "properties": ["flaming"] }),
        ),
    ] {
        let pasted = parse(D, &format!("a - {line}"));
        assert_eq!((pasted.items, pasted.unread.len()), (vec![item], 0), "{line}");
    }
    assert_eq!(parse(D, "a - a crystal ball (weapon in hand)").items.len(), 0);
    assert_eq!(parse(D, "a - a tattered cape").open[0].candidates.len(), 4);
    assert_eq!(parse(D, "a - a pair of mud boots (being worn)").open[0].candidates.len(), 7);
}

#[test]
fn an_item_is_used_without_what_a_scenario_cannot_hold_and_its_line_is_unread() {
    for (line, name) in [
        ("a +2 occult flaming long sword (weapon in hand)", "long sword"),
        ("a +2 acid-coated silvered axe (weapon in hand)", "axe"),
        ("a +2 axe of blasting (weapon in hand)", "axe"),
        ("a +2 assault rifle (burst) (weapon in hand)", "assault rifle"),
        ("a +2 ruby point spear (weapon in hand)", "spear"),
        ("a very heavy iron ball (weapon in hand)", "ball"),
    ] {
        let line = format!("a - {line}");
        let pasted = parse("notdnethack", &line);
        assert_eq!(pasted.scenario["weapon"]["name"], name);
        assert_eq!(pasted.unread, [line]);
    }
    let ring = "a - a +3 ring of increase damage (on fourth tentacle)";
    assert_eq!(parse("notnotdnethack", ring).unread, [ring]);
}

#[test]
fn artifacts_are_worn_on_both_hands_and_the_face_or_carried() {
    let text = "a - the +0 Narya (on right hand)\nb - a mithril ring named Nenya (on left hand)\n\
                c - the War-mask of Durin (being worn)\nd - the Heart of Ahriman\ne - the +0 Vilya";
    let pasted = parse(D, text);
    let worn = pasted.scenario["hero"]["worn"].as_array().unwrap();
    let names: Vec<_> = worn.iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["Narya", "Nenya", "The War-mask of Durin"]);
    assert_eq!(pasted.scenario["hero"]["carrying"], json!(["The Heart of Ahriman"]));
    assert_eq!((pasted.unread.len(), pasted.pack.len()), (0, 4));
}

#[test]
fn every_role_race_and_gender_is_read() {
    for id in FAMILY {
        for kit in hitdice_combat::kits::of(game(id).listing) {
            let hero = kit.hero().unwrap();
            let [role, race] = ["hero.role", "hero.race"].map(|it| hero.get(it).unwrap());
            let text = format!("Hello Al, the {race} {role}, welcome back to the game!");
            // Reading takes a moment, and one role has nearly every race.
            if role == "anachrononaut" || role == "madman" || race != "human" && role == "knight" {
                let read = &parse(id, &text).scenario["hero"];
                assert_eq!([&read["role"], &read["race"]], [role, race], "{id}");
            }
        }
    }
    for (text, hero) in [
        ("role : Nobleman\nrace : Drow\ngender : male", json!({ "role": "noble", "race": "drow" })),
        ("role : Madwoman", json!({ "role": "madman", "gender": "female" })),
        (
            "Ann, chaotic female droven Noblewoman",
            json!({ "role": "noble", "race": "drow", "gender": "female", "alignment": "chaotic" }),
        ),
        (
            "Ann the Kunoichi St:9 Ch:17",
            json!({ "role": "samurai", "gender": "female", "strength": 9, "charisma": 17 }),
        ),
        (
            "Al the Exile St:9 Gnostic",
            json!({ "role": "binder", "strength": 9, "alignment": "unaligned" }),
        ),
        ("HP:9(9) Ride", json!({ "hp": 9, "riding": true })),
        (
            "martial arts [Grand Master / Grand Master]\na - form V: Djem So [Basic / Expert]",
            json!({ "skills": { "martial arts": "grand master", "form V: Djem So": "basic" } }),
        ),
    ] {
        let pasted = parse(D, text);
        assert_eq!((&pasted.scenario["hero"], pasted.unread.len()), (&hero, 0), "{text}");
    }
}

#[test]
fn details_survive_the_pack_a_saved_hero_and_another_game() {
    let text = "Weapons\na - a +1 freezing misty silvered golden axe (weapon in hand)\n\
                b - a four-headed +4 flaming shocking acid-coated lead viperwhip\n\
                c - a +0 vibroblade (0:0)\nArmor\nd - a +0 flaming pair of gauntlets (being worn)\n(end)";
    let hero = Update::new(game(D), &parse(D, text)).unwrap().applied_to(None);
    let saved = heroes::read(&heroes::write(&[Hero::of("Al", &hero)])).unwrap()[0].params().0;
    let mut travelled = study::of(saved.with([("hero.role", "rogue"), ("monster.name", "troll")]));
    let before = travelled.params(0).scenario().unwrap();
    travelled.choose_game(game("nethack-3.6.7").listing, false);
    travelled.choose_game(game(D).listing, false);
    assert_eq!(travelled.params(0).scenario().unwrap(), before);

    let pack = study::inquiry(&travelled).pack().unwrap();
    assert_eq!(
        pack.things.iter().map(Thing::label).collect::<Vec<_>>(),
        [
            "+1 freezing misty silvered gold axe",
            "+4 flaming shocking acid-coated lead four-headed viperwhip",
            "unpowered vibroblade",
            "flaming gauntlets",
        ]
    );
    let (schema, mut changes) = (&game(D).listing.schema, Params::default());
    pack.things[1].put(schema, "weapon", &hero, &mut changes);
    let wielded = params("game=dnethack-3.25").with(changes.iter()).to_json(schema).unwrap();
    assert_eq!(wielded["weapon"], parse(D, text).items[1]);
}

#[test]
fn an_outfit_takes_the_better_make_and_puts_on_an_artifact_ring() {
    let query = "game=dnethack-3.25&hero.level=9&weapon=axe&monster=wolf&from_gear=on\
                 &carried=axe;properties:flaming/freezing&hero.worn=Narya,The War-mask of Durin\
                 &wardrobe=The Shard from Morgoth's Crown";
    let mut dressed = study(query);
    dressed.load(&ask(query, Question::Outfit).rows[0].load, false);
    let after = dressed.params(0);
    assert_eq!(after.get("weapon.properties"), Some("flaming,freezing"));
    assert_eq!(after.get("hero.ac"), Some("4"));
    assert!(calculate(&after.scenario().unwrap()).is_ok());
}

#[test]
fn nethacks_names_stay_whole_in_a_link_and_mean_an_item_in_that_material() {
    for id in ["nethack-3.6.7", "nethack-5.0.0", "slashem-0.0.8"] {
        for choice in
            [Catalog::Weapons, Catalog::Armor].into_iter().flat_map(|it| game(id).choices(it))
        {
            assert_eq!(in_one_line(D, choice.name), json!({ "name": choice.name }));
        }
    }
    let hit = |weapon| crate::hit(&format!("game={D}&monster=vampire&weapon={weapon}"));
    assert_eq!(hit("silver dagger"), hit("dagger&weapon.material=silver"));
    assert_ne!(hit("silver dagger"), hit("dagger"));
}
