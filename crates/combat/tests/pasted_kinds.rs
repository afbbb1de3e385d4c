//! The reader, held to each kind of text that players have.

use std::fs;
use std::time::{Duration, Instant};

use hitdice_combat::games::{self, Game};
use hitdice_combat::page::{Catalog, chosen, search};
use hitdice_combat::paste::{self, MOST_PASTED_BYTES, games_of, slot_of};
use hitdice_combat::{InGame, Params, Pasted, Scenario, calculate, script};
use serde_json::{Value, json};

const OLD: &str = "nethack-3.6.7";
const NEW: &str = "nethack-5.0.0";
const SLASHEM: &str = "slashem-0.0.8";
const DNETHACK: &str = "dnethack-3.25";

const FIGURES: &str = "St:16 Dx:12 Co:18 In:9 Wi:10 Ch:8 Neutral";
const STATUS: &str = "Dlvl:7 $:0 HP:61(70) Pw:9(9) AC:6 Xp:8/1400 T:6100";
const KIT: [&str; 5] = ["weapon", "offhand", "ammo", "hero.worn", "hero.carrying"];
const RINGS: [&str; 2] = ["hero.increase_damage", "hero.increase_accuracy"];

fn game(id: &str) -> Game {
    games::bundled(games::find(id).unwrap())
}

fn parse(id: &str, text: &str) -> Pasted {
    paste::parse(game(id), text).unwrap()
}

fn hero(id: &str, text: &str) -> Value {
    parse(id, text).scenario["hero"].clone()
}

fn names(pasted: &Pasted) -> Vec<&str> {
    pasted.items.iter().map(|item| item["name"].as_str().unwrap()).collect()
}

/// A text of `tests/pasted`, and the JSON beside it.
fn sample(name: &str) -> (String, Value) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pasted");
    let part = |kind| fs::read_to_string(format!("{folder}/{name}.{kind}")).unwrap();
    (part("txt"), serde_json::from_str(&part("json")).unwrap())
}

fn inputs() -> Vec<(String, Value)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pasted/inputs")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    files
        .filter_map(|file| Some(sample(&format!("inputs/{}", file.strip_suffix(".txt")?))))
        .collect()
}

fn dumplogs() -> Vec<(String, Value)> {
    let of_game = |id| [1, 2].map(|n| sample(&format!("{id}/dumplog-0{n}")));
    [OLD, NEW].into_iter().flat_map(of_game).collect()
}

/// Whether `found` has every field of `expected`, where a `null` stands for none.
fn holds(found: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(key, value)| holds(&found[key], value)),
        _ => found == expected,
    }
}

#[test]
fn every_input_gives_its_fields_and_items() {
    let inputs = inputs();
    assert_eq!(inputs.len(), 27);
    for (text, expected) in inputs {
        let pasted = script::parse(&text, expected["game"].as_str()).unwrap();
        let mut items = expected["items"].as_array().unwrap().iter();
        let has_items = items.all(|name| names(&pasted).contains(&name.as_str().unwrap()));
        assert!(holds(&pasted.scenario, &expected["scenario"]) && has_items, "{text}{pasted:#?}");
        assert!(pasted.unread.len() <= 1, "{:?}", pasted.unread);
    }
}

#[test]
fn a_dumplog_is_read_whole_and_settles_the_hero() {
    for (text, scenario) in dumplogs() {
        let pasted = script::parse(&text, None).unwrap();
        assert_eq!((&pasted.scenario, &pasted.unread[..]), (&scenario, &[][..]));
        assert!(pasted.has_whole_inventory && text.contains(&(pasted.name.unwrap() + ", ")));
        for path in [&KIT[..], &RINGS, &["hero.form", "hero.resistances"]].concat() {
            assert!(pasted.settles.iter().any(|settled| settled == path), "{path}");
        }
        assert_eq!(pasted.settles.contains(&"hero.skills".into()), scenario["game"] == NEW);
    }
}

#[test]
fn case_line_ends_blank_lines_and_a_title_change_nothing() {
    for (text, _) in inputs().into_iter().chain(dumplogs()) {
        let gist = |text: &str| {
            let pasted = script::parse(text, None).unwrap();
            (pasted.scenario, pasted.items, pasted.settles, pasted.open.len())
        };
        for changed in [
            text.to_uppercase(),
            text.to_lowercase(),
            format!("\u{feff}{}", text.replace('\n', "\r\n\r\n")),
            text.replace('\n', "\r"),
            format!("Bob the Wizard\n\n{text}"),
        ] {
            assert_eq!(gist(&changed), gist(&text), "{changed}");
        }
    }
}

#[test]
fn a_dumplog_reads_the_same_as_html_and_when_a_mailer_wraps_it() {
    for (text, _) in dumplogs() {
        let plain = script::parse(&text, None).unwrap();
        let escapes =
            [('&', "&amp;"), ('<', "&lt;"), ('"', "&quot;"), ('\'', "&#39;"), (' ', "&nbsp;")];
        let escaped = escapes.iter().fold(text.clone(), |text, (c, code)| text.replace(*c, code));
        let html = format!(
            "<!DOCTYPE html><html><head><title>Log</title><style>a > b {{ color: red }}</style></head>\
            <body><div class=tooltip>@<span class=tooltiptext>a katana</span></div><span>{}</span>",
            escaped.replace('\n', "</span><BR><span class='a>b'>")
        );
        assert_eq!(script::parse(&html, None).unwrap(), plain);

        for width in 44..80 {
            let (mut wrapped, mut column) = (String::new(), 0);
            for word in text.split_inclusive([' ', '\n']) {
                if column + word.len() > width {
                    wrapped += "\n> ";
                    column = 0;
                }
                wrapped += word;
                column = if word.ends_with('\n') { 0 } else { column + word.len() };
            }
            let pasted = script::parse(&wrapped, None).unwrap();
            assert_eq!(pasted.scenario, plain.scenario, "{width}");
        }
    }
}

#[test]
fn the_game_is_told_by_its_version_its_greeting_or_its_words() {
    let forks = [DNETHACK, "notdnethack", "notnotdnethack"];
    for (text, ids) in [
        ("Windows NetHack Version 3.7.0-102 Work-in-progress - last build", &[NEW][..]),
        ("Playing notdNetHack v2026.5.15 (notdnethack), last build", &forks[1..2]),
        ("Hello Al, the human Knight, welcome back to notnotdNetHack!", &forks[2..]),
        ("Unix Slash'EM Version 0.0.8E0F1 - last build", &[SLASHEM]),
        ("Hello Al, welcome to NetHack!", &[OLD, NEW]),
        ("Al, lawful male human Undead Slayer", &[SLASHEM]),
        ("Al, neutral female hobbit Ranger", &[SLASHEM, "evilhack-0.9.3"]),
        ("Al the Witch St:9 Dx:9", &[SLASHEM]),
        ("body spells [Basic]", &[SLASHEM]),
        ("Al, chaotic male dark elven Dark Knight", &["evilhack-0.9.3"]),
        ("Dlvl:1 HP:9(9) AC:4 MC:1 TH:3", &["evilhack-0.9.3"]),
        ("Al, chaotic male human Binder", &forks),
        ("Dlvl:1 HP:9(9) Br:1 AC:2 DR:5", &forks),
        ("Al the Captain St:9 Dx:9\nHP:9(9) HD:12", &[]),
        ("Al, lawful male human Knight\na - a katana", &[]),
    ] {
        assert_eq!(games_of(text).iter().map(|game| game.id).collect::<Vec<_>>(), ids, "{text}");
    }
    assert!(paste::game_of("Hello Al, welcome to NetHack!").is_none());
}

#[test]
fn a_title_gives_the_role_and_the_level_parts_two_roles_that_share_one() {
    for (id, heading, rank, role) in [
        (OLD, "Al the Woman-at-arms", "Xp:10", json!("valkyrie")),
        (OLD, "[Al the Great the Trailblazer   ]", "Xp:7", json!("ranger")),
        (NEW, "Al the Medica ossium", "Xp:14", json!("healer")),
        (OLD, "Al the Necromancer", "Xp:22", json!("wizard")),
        (SLASHEM, "Al the Necromancer", "Xp:22", json!("necromancer")),
        (SLASHEM, "Al the Embalmer", "Xp:4", json!("necromancer")),
        (SLASHEM, "Al the Embalmer", "Xp:6", json!("healer")),
        (SLASHEM, "Al the Embalmer", "", Value::Null),
        (DNETHACK, "Al the Heretic", "Xp:3", json!("binder")),
        (DNETHACK, "Al the Pilferer", "Xp:11", json!("rogue")),
        (OLD, "Al the Sergeant", "HD:8", Value::Null),
    ] {
        let pasted = parse(id, &format!("{heading} {FIGURES}\nHP:9(9) {rank}"));
        assert_eq!(pasted.scenario["hero"]["role"], role, "{heading}");
        assert!(pasted.name.unwrap().starts_with("Al"));
    }
}

#[test]
fn a_greeting_gives_way_to_what_is_more_recent() {
    let back = parse(OLD, "Konnichi wa Aki Ra, the human Samurai, welcome back to NetHack!");
    assert_eq!(back.scenario["hero"], json!({ "race": "human", "role": "samurai" }));
    assert_eq!(back.name.as_deref(), Some("Aki Ra"));
    let text = format!(
        "Al the Wanderer {FIGURES}\nLatest messages:
        Hello Al, welcome to NetHack!  You are a lawful dwarven Cavewoman."
    );
    let expected = json!({ "alignment": "neutral", "race": "dwarf", "role": "caveman" });
    assert!(holds(&hero(OLD, &text), &expected));
}

#[test]
fn a_limit_gives_one_rank_and_the_least_that_the_other_can_be() {
    const TWO: &str = "two weapon combat";
    for (text, skills) in [
        (
            "Your skill in axe is limited by being unskilled with two weapons.
            Your skill in dagger is also limited by being unskilled with two weapons.
            axe [Expert]",
            json!({ "axe": "expert", "dagger": "basic" }),
        ),
        ("Your two weapon skill is limited by having no skill with axe.", json!({ TWO: "basic" })),
        (
            "Your two weapon skill was limited by being skilled with axe.
            Your two weapon skill was also limited by being unskilled with club.",
            json!({ TWO: "expert", "axe": "skilled" }),
        ),
        (
            "You have basic skill with axe and two weapons.
            You also have basic skill with club and two weapons.
            You can enhance skills with axe and also with two weapons.",
            json!({ TWO: "basic", "axe": "basic", "club": "basic" }),
        ),
    ] {
        let pasted = parse(NEW, text);
        assert_eq!((&pasted.scenario["hero"]["skills"], pasted.unread.len()), (&skills, 0));
    }
}

#[test]
fn attributes_give_totals_and_resistances() {
    let text = "You had a huge penalty to hit (-20) due to your mail.
        Final attributes
        You had a -2 damage penalty
        You were temporarily acid resistant.
        You were disintegration-resistant
        You had a small defense bonus (+2).
        a - a +5 ring of increase damage (on left hand)";
    let expected = json!({ "increase_damage": -2, "resistances": ["acid", "disintegration"] });
    assert_eq!(hero(NEW, text), expected);
    let vague = parse(OLD, "Current Attributes:\nYou have a moderate damage bonus.");
    assert_eq!(vague.settles, ["hero.resistances", "hero.increase_accuracy"]);
    assert_eq!(vague.unread.len(), 1);
}

#[test]
fn only_what_is_whole_is_settled() {
    let whole = [&KIT[..], &RINGS].concat();
    let status = ["hero.form", "hero.riding", "hero.encumbrance"];
    let first = "Weapons\na - a +1 axe\n(1 of 2)";
    let ring = |ring| format!("Rings\na - a {ring} (on left hand)\n(end)");
    let skills = "Current skills:\nFighting Skills\nriding [Basic]\n";
    for (text, settles) in [
        ("a - a +1 axe (weapon in hand)".to_owned(), &["weapon"][..]),
        ("You are bare handed.".into(), &KIT[..2]),
        ("Weapons\na - a +1 axe".into(), &[]),
        (first.into(), &[]),
        (format!("Tools\nb - a key\n(2 of 2)\n{first}"), &whole),
        (format!("{first}\n{skills}(2 of 2)"), &[]),
        ("Weapons\na) +1 axe".into(), &whole),
        ("Not carrying anything.".into(), &whole),
        ("Pick up what?\nWeapons\na - a +1 axe\n(end)".into(), &[]),
        (ring("ring of levitation"), &whole),
        (ring("ring of increase accuracy"), &whole[..6]),
        (ring("+2 granite ring"), &KIT),
        (STATUS.into(), &status),
        (format!("{STATUS} Overtaxed"), &status[..2]),
        ("Dlvl:7 $:0 HP:61(70) Pw:9(9) AC:6 HD:8".into(), &status[1..]),
        (format!("{STATUS} Bu a - a +1 axe"), &[]),
        ("HP:61 AC:6".into(), &[]),
        (format!("{skills}(end)"), &["hero.skills"]),
        (format!("{skills}Spellcasting Skills\n(1 of 2)"), &[]),
        (format!("{skills}Weapon Skills\n(1 of 2)\naxe [Basic]\n(2 of 2)"), &["hero.skills"]),
        ("riding [Basic]".into(), &[]),
    ] {
        let pasted = parse(OLD, &text);
        assert_eq!(pasted.settles, settles, "{text}");
        assert_eq!(pasted.has_whole_inventory, settles.contains(&"hero.worn"));
    }
    assert_eq!(parse(SLASHEM, STATUS).settles, ["hero.form", "hero.encumbrance"]);
    for name in ["inputs/replaces-conditions", "inputs/replaces-empty-handed"] {
        assert_eq!(parse(OLD, &sample(name).0).settles.len(), whole.len() + status.len());
    }
}

#[test]
fn a_message_counts_only_while_nothing_more_recent_is_there() {
    let message = "f - a +2 katana (weapon in hand).  The nymph stole a +2 katana.--More--";
    assert_eq!(names(&parse(OLD, message)), ["katana"]);
    for later in ["You are empty handed.", "Tools\nb - a key\n(end)"] {
        assert_eq!(parse(OLD, &format!("{message}\n{later}")).scenario, json!({ "game": OLD }));
    }
    assert_eq!(names(&parse(OLD, &format!("You are empty handed.\n{message}"))), ["katana"]);
    let log = "Latest messages\nThings that are here:\nYou are burdened.\nf - a katana (weapon in hand).\nYour inventory";
    assert_eq!(parse(OLD, log).scenario, json!({ "game": OLD }));
}

#[test]
fn curses_windows_are_read_with_any_frame_or_none() {
    let (text, _) = sample("inputs/curses-whole-screen");
    let framed = parse(OLD, &text);
    let ascii = text.replace('│', "|").replace(['─', '┌', '┐', '└', '┘'], "-");
    for changed in [ascii, text.replace(['│', '─', '┌', '┐', '└', '┘'], " ")] {
        let pasted = parse(OLD, &changed);
        assert_eq!((&pasted.scenario, &pasted.settles), (&framed.scenario, &framed.settles));
    }
    let column = "Osric the Gnome Lord\nThe Gnomish Mines\nStrength: 18/50\nHit Points: 12/14
        Magic Power: 4/6\nArmor Class: -8\nHit Dice: 3\nHungry Stressed\na) long sword [Expert]";
    let expected = json!({ "form": "gnome lord", "strength": "18/50", "hp": 12, "power": 4, "ac": -8,
        "encumbrance": "stressed", "skills": { "long sword": "expert" } });
    assert_eq!(hero(OLD, column), expected);
    let bars = hero(DNETHACK, &sample("inputs/curses-dnethack-bars").0);
    assert_eq!((&bars["race"], &bars["role"]), (&json!("human"), &json!("knight")));
}

#[test]
fn shorthand_is_read_and_what_has_two_meanings_is_asked_about() {
    let pasted =
        parse(OLD, "bgf +2 SDSM [worn], Mojo +5 (wielded), CoMR\nPYEC\nc: +5 FB (offhand)");
    let card = "The Platinum Yendorian Express Card";
    assert_eq!(
        names(&pasted),
        ["silver dragon scale mail", "Mjollnir", "cloak of magic resistance", card]
    );
    assert_eq!(pasted.scenario["weapon"]["enchantment"], 5);
    assert_eq!(
        (&pasted.open[0].fields[..], pasted.open[0].candidates.len()),
        (&["offhand"][..], 2)
    );
    assert_eq!(
        ["gop", "robe", "axe"].map(|name| slot_of(game(OLD), name)),
        [Some("gloves"), Some("cloak"), None]
    );

    for id in [OLD, NEW, SLASHEM, DNETHACK] {
        let armor = game(id).choices(Catalog::Armor);
        assert_eq!(armor[search(&armor, "GDSM")[0]].name, "gray dragon scale mail");
        assert!(chosen(&game(id).choices(Catalog::Weapons), "FB").is_none());
        let answer = |weapon| {
            let pairs = [("weapon", weapon), ("monster", "newt"), ("hero.worn", "gop")];
            calculate(&Params::read(&game(id).listing.schema, pairs).0.scenario().unwrap())
        };
        assert_eq!(
            json!(answer("b +6 Excal").unwrap()),
            json!(answer("blessed +6 Excalibur").unwrap())
        );
        let message = answer("fb").unwrap_err().message;
        assert!(message.contains("Fire Brand") && message.contains("Frost Brand"), "{message}");
    }
}

#[test]
fn a_gem_from_a_sling_does_1_to_3_and_is_an_item_only_in_use() {
    let text = "a - a sling (weapon in hand)\nb - 3 garnet stones (in quiver pouch)\nc - 2 rubies";
    for id in [OLD, NEW, SLASHEM] {
        let mut pasted = parse(id, text);
        assert_eq!(names(&pasted), ["sling", "garnet"]);
        pasted.scenario["action"] = json!("fire");
        pasted.scenario["monster"] = json!({ "name": "hill orc" });
        pasted.scenario["hero"] = json!({ "skills": { "sling": "basic" } });
        let report = json!(calculate(&Scenario::from(pasted.scenario)).unwrap());
        let damage = &report["damage_on_hit"];
        assert_eq!((&damage["min"], &damage["max"]), (&json!(1), &json!(3)), "{report}");
    }
}

#[test]
fn a_whole_number_may_be_written_as_text() {
    let answer = |level: Value, enchantment: Value| {
        let weapon = json!({ "name": "axe", "enchantment": enchantment });
        let scenario = json!({ "game": OLD, "hero": { "level": level }, "weapon": weapon,
            "monster": { "name": "newt" } });
        calculate(&Scenario::from(scenario)).map(|report| json!(report))
    };
    assert_eq!(answer(json!("14"), json!("+3")).unwrap(), answer(json!(14), json!(3)).unwrap());
    for level in ["31", "1.5", "", "many"] {
        assert_eq!(answer(json!(level), json!(0)).unwrap_err().field, "hero.level");
    }
}

#[test]
fn the_longest_texts_are_read_in_good_time() {
    let attributes =
        format!("<br><b {}>", (0..100_000).map(|n| format!("a{n} ")).collect::<String>());
    for piece in ["<br><a b='", "&amp", "a - a dagger (\n", "x the ", "axe [Basic]\n", &attributes]
    {
        let start = Instant::now();
        script::parse(&piece.repeat(MOST_PASTED_BYTES / piece.len()), None).unwrap();
        assert!(start.elapsed() < Duration::from_secs(60), "{piece:.20}");
    }
}
