//! The reader, held to text that the real games printed.

use std::fs;

use hitdice_combat::games::{self, Game};
use hitdice_combat::paste::{self, MOST_PASTED_BYTES, game_of};
use hitdice_combat::{InGame, Params, Pasted, Scenario, calculate};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const OLD: &str = "nethack-3.6.7";
const NEW: &str = "nethack-5.0.0";
const EVIL: &str = "evilhack-0.9.3";
const GAMES: [&str; 5] = [OLD, NEW, "slashem-0.0.8", EVIL, "dnethack-3.25"];

fn game(id: &str) -> Game {
    games::bundled(games::find(id).unwrap())
}

fn parse(id: &str, text: &str) -> Pasted {
    paste::parse(game(id), text).unwrap()
}

fn file(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn items(id: &str) -> Vec<(String, Value)> {
    let lines = file(&format!("tests/pasted/{id}/items.jsonl"));
    let cases = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases.map(|case| (case["text"].as_str().unwrap().to_owned(), case["item"].clone())).collect()
}

fn screens() -> impl Iterator<Item = (&'static str, String, Value)> {
    [(OLD, 4), (NEW, 4), (EVIL, 2)].into_iter().flat_map(|(id, count)| {
        (1..=count).map(move |n| {
            let part = |kind| file(&format!("tests/pasted/{id}/0{n}.{kind}"));
            (id, part("txt"), serde_json::from_str(&part("json")).unwrap())
        })
    })
}

fn read(id: &str, pairs: &[(&str, &str)]) -> Params {
    Params::read(&game(id).listing.schema, pairs.iter().copied()).0
}

#[test]
fn every_inventory_line_gives_its_item() {
    let mut wrong = Vec::new();
    for id in GAMES {
        for (text, item) in items(id) {
            let pasted = parse(id, &text);
            if pasted.items != [item] || !pasted.unread.is_empty() {
                wrong.push(format!("{id}: {text}: {}", json!(pasted)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_screen_gives_its_scenario_which_can_be_worked_out() {
    for (id, text, mut scenario) in screens() {
        let pasted = parse(id, &text);
        assert_eq!(pasted.scenario, scenario);
        assert_eq!((pasted.unread, pasted.open), (vec![], vec![]));
        assert_eq!(game_of(&text).map_or(OLD, |game| game.id), id);
        scenario["monster"] = json!({ "name": "newt" });
        calculate(&Scenario::from(scenario)).unwrap();
    }
}

#[test]
fn what_editors_and_forums_do_changes_nothing() {
    for (id, text, _) in screens() {
        let plain = parse(id, &text);
        for changed in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace(' ', "\u{a0}"),
            text.replace("  ", "\t"),
            text.replace('\n', "\n\n"),
            format!("> > {}", text.replace('\n', "\n> > ")),
            format!("```text\n{text}\n```"),
            format!("\u{1b}[1;32m{}", text.replace('\n', "\u{1b}[m\n\u{1b}[1;32m")),
            format!("[code]{text}[/code]"),
        ] {
            assert_eq!(parse(id, &changed), plain);
        }
        let titled = parse(id, &format!("My best hero yet\n\n{text}"));
        assert_eq!(titled, Pasted { unread: vec!["My best hero yet".into()], ..plain.clone() });
        assert_eq!(parse(id, &text.repeat(2)), plain);
    }
}

#[test]
fn pages_may_come_in_any_order() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for (id, text, scenario) in screens() {
        let mut pages: Vec<&str> = text.split_inclusive(" of 2)\n").collect();
        for _ in 0..3 {
            pages.shuffle(rng);
            assert_eq!(parse(id, &pages.join("\n")).scenario, scenario);
        }
    }
}

#[test]
fn a_title_is_a_form_only_beside_hit_dice() {
    let first = "Al the Great the Gnome Queen St:18/** Dx:9 Co:9 In:9 Wi:9 Ch:9 Neutral";
    let hero = |second| parse(NEW, &format!("{first}\n{second}")).scenario["hero"].clone();
    assert_eq!(hero("HP:5(9) HD:5")["form"], "gnome ruler");
    assert_eq!(hero("HP:5(9) HD:5").get("level"), None);
    assert_eq!(hero("HP:5(9) Xp:5").get("form"), None);
}

#[test]
fn a_dumplog_is_read_in_the_past_tense_and_its_old_messages_give_way() {
    let text = "Brunna, lawful female dwarven Valkyrie
        Latest messages:
         a - a +1 long sword (weapon in hand).
        Inventory:
         Weapons
          a - a +2 long sword
          b - a +3 axe (weapon in hand)
        You had 12 out of 90 hit points.
        Your strength was 18/100 (limit:18/100).
        You were stressed; movement was moderately slowed.";
    let pasted = parse(OLD, text);
    let hero = json!({ "alignment": "lawful", "race": "dwarf", "role": "valkyrie", "hp": 12,
        "strength": "18/**", "encumbrance": "stressed" });
    assert_eq!(pasted.scenario["hero"], hero);
    let axe = json!({ "name": "axe", "enchantment": 3 });
    assert_eq!(pasted.scenario["weapon"], axe);
    assert_eq!(pasted.items, [json!({ "name": "long sword", "enchantment": 2 }), axe]);
}

#[test]
fn what_is_left_open_is_reported_and_not_guessed() {
    for (id, line, fields, count) in [
        (OLD, "a - a runed broadsword (weapon in hand)", &["weapon"][..], 2),
        (OLD, "a - a +1 etched helmet (being worn)", &["hero.worn"], 4),
        (NEW, "a - a wooden shield", &[], 3),
        (OLD, "a - a pair of gloves called strong", &[], 4),
        (NEW, "a - a katana (wielded in right hand)", &["weapon", "offhand"], 1),
    ] {
        let pasted = parse(id, line);
        assert_eq!(pasted.scenario, json!({ "game": id }));
        assert_eq!((&pasted.open[0].fields[..], pasted.open[0].candidates.len()), (fields, count));
    }
}

#[test]
fn what_a_scenario_cannot_hold_is_unread() {
    for line in [
        "a - a cockatrice corpse (weapon in hand)",
        "a - a +500 katana",
        "a - a ring of increase damage (on left hand)",
        "Dlvl:3 HP:9(9) Overtaxed",
    ] {
        assert_eq!(parse(OLD, line).unread, [line]);
    }
}

#[test]
fn too_much_text_and_a_game_without_a_reader_are_refused() {
    let most = "a".repeat(MOST_PASTED_BYTES);
    assert_eq!(parse(OLD, &most).unread.len(), 1);
    assert!(paste::parse(game(OLD), &(most + "a")).unwrap_err().message.contains("1 MiB"));
    assert_eq!(paste::parse(game("mud"), "a - a dagger").unwrap().unread, ["a - a dagger"]);
}

#[test]
fn items_past_the_first_thousand_are_left_unread() {
    let pasted = parse(OLD, &"a helmet called x\n".repeat(1_003));
    assert_eq!((pasted.open.len(), pasted.unread.len()), (1_000, 3));
}

#[test]
fn no_text_panics_the_reader_and_what_it_reads_is_a_scenario() {
    let rng = &mut Pcg32::seed_from_u64(2);
    let mut lines: Vec<String> = GAMES.into_iter().flat_map(items).map(|(text, _)| text).collect();
    screens().for_each(|(_, text, _)| lines.extend(text.lines().map(str::to_owned)));
    let odd =
        ["", " ", "é", "İ", "(", ")", "[", ":", " - ", "99999999999999999999", "\0", " named "];
    for round in 0..120 {
        let (id, mut text) = (GAMES[round % GAMES.len()], String::new());
        for _ in 0..60 {
            let (one, other) = (lines.choose(rng).unwrap(), lines.choose(rng).unwrap());
            let (end, start) = (rng.random_range(0..=one.len()), rng.random_range(0..=other.len()));
            let line = [&one[..end], odd.choose(rng).unwrap(), &other[start..], "\n"].concat();
            assert!(read(id, &[("weapon", &line)]).get("weapon.name").is_some());
            text += &line;
        }
        let mut scenario = parse(id, &text).scenario;
        scenario["monster"] = json!({ "name": "newt" });
        assert!(Params::of(&Scenario::from(scenario)).is_ok(), "{text}");
    }
}

#[test]
fn one_line_fills_an_item_and_a_field_given_apart_wins() {
    let params = read(
        OLD,
        &[
            ("weapon.enchantment", "2"),
            ("weapon", "Blessed rustproof +7 Grayswandir"),
            ("offhand", "cursed 3 very rusty katana"),
            ("ammo", "20 poisoned -1 elven arrows"),
        ],
    );
    let expected = json!({
        "game": OLD,
        "weapon": { "name": "Grayswandir", "enchantment": 2, "beatitude": "blessed" },
        "offhand": { "name": "katana", "enchantment": 3, "beatitude": "cursed", "erosion": 2 },
        "ammo": { "name": "elven arrow", "enchantment": -1, "poisoned": true },
    });
    assert_eq!(params.scenario().unwrap(), Scenario::from(expected));
}

#[test]
fn one_line_in_a_form_replaces_the_item_and_a_name_only_its_name() {
    let mut params = read(OLD, &[("weapon", "blessed +7 Grayswandir")]);
    game(OLD).edit(&mut params, "weapon.name", "long sword");
    assert_eq!(params.get("weapon.enchantment"), Some("7"));
    game(OLD).edit(&mut params, "weapon.name", "+2 elven bow");
    let params = params.with(game(OLD).suggestions(&params).iter());
    let found = ["weapon.enchantment", "weapon.beatitude", "ammo.name"].map(|at| params.get(at));
    assert_eq!(found, [Some("2"), None, Some("elven arrow")]);
}

#[test]
fn no_name_in_any_table_is_taken_for_a_description() {
    fn collect(value: &Value, names: &mut Vec<String>) {
        match value {
            Value::Array(list) => list.iter().for_each(|entry| collect(entry, names)),
            Value::Object(fields) => {
                let given = ["name", "appearance"].map(|key| fields.get(key)?.as_str());
                names.extend(given.into_iter().flatten().map(str::to_owned));
                fields
                    .iter()
                    .filter(|(key, _)| *key != "monsters")
                    .for_each(|(_, v)| collect(v, names));
            }
            _ => {}
        }
    }
    for listing in &games::ALL {
        let kinds = ["weapons.json", "armor.json", "artifacts.json", "changes.json"];
        let mut names = Vec::new();
        for table in listing.files.iter().filter(|file| kinds.iter().any(|k| file.ends_with(k))) {
            let text = file(&format!("data/{}/{table}", listing.id));
            collect(&serde_json::from_str(&text).unwrap(), &mut names);
        }
        for name in names {
            for typed in [name.clone(), format!("blessed +1 {name}")] {
                let params = read(listing.id, &[("weapon", &typed)]);
                assert_eq!(params.get("weapon.name"), Some(&*name), "{}", listing.id);
            }
        }
    }
}

#[test]
fn worn_jewelry_is_listed_apart_from_the_scenario() {
    let text = "a - a +1 ring of protection (on right hand)\n\
                b - a cursed -2 ring of increase accuracy (on left hand)\n\
                c - a ring of conflict\n\
                d - an oval amulet (being worn)\n\
                e - a pair of lenses named The Eyes of the Overworld (being worn)";
    let pasted = parse(OLD, text);
    let jewelry = json!([
        { "name": "ring of increase accuracy", "enchantment": -2 },
        { "name": "ring of protection", "enchantment": 1 },
        { "name": "The Eyes of the Overworld" },
    ]);
    assert_eq!(json!(pasted.jewelry), jewelry);
    assert_eq!(pasted.scenario["hero"], json!({ "increase_accuracy": -2 }));
    assert_eq!(parse(OLD, "amulet of reflection (being worn)").jewelry.len(), 1);
}
