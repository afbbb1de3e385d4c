//! Reading a MUD's area files, and ranking their mobs.

use std::task::Poll;

use hitdice_combat::area::{self, Area, MOST_AREA_BYTES};
use hitdice_combat::report::Fight;
use hitdice_combat::study::{self, Finding, OutOfLine};
use hitdice_combat::{InGame, calculate, games, pace, script};
use serde_json::{Value, json};

use super::{assert_close, game_of, params};

const MILLRACE: &str = include_str!("../areas/millrace.are");
const SALTDEEP: &str = include_str!("../areas/saltdeep.are");

const WARRIOR: &str = "game=rom-2.4&attacker.level=10&attacker.hp=120&attacker.ac=20&\
    attacker.damroll=6&attacker.skills.sword=85&attacker.weapon.type=sword&attacker.weapon.dice=3d6";

fn read(text: &str) -> Area {
    script::mobs(text.as_bytes())
}

/// A plain mob's record, with hit points and damage that go by `might`.
fn record(vnum: i32, level: i32, might: i32) -> String {
    let hit_points = 12 * might;
    format!(
        "#{vnum}\nbeast~\na beast~\nA beast.\n~\n~\nhuman~\nA 0 0 0\n\
         {level} 0 1d1+{hit_points} 1d1+0 1d{might}+0 bite\n5 5 5 5\n0 0 0 0\n\
         stand stand male 0\n0 0 medium 0\n"
    )
}

fn object(vnum: i32, middle: &str, affects: &str) -> String {
    format!("#{vnum}\nthing~\na thing~\nA thing.~\niron~\n{middle}\n7 1 1 P\n{affects}\n")
}

/// An area whose one mob has vnum 1, level 8 and 50 for each AC.
fn equipped(objects: &[String], resets: &str) -> Area {
    let (mob, objects) = (record(1, 8, 4), objects.concat());
    let area = read(&format!(
        "#MOBILES\n{mob}#0\n#OBJECTS\n{objects}#0\n#RESETS\nM 0 1 1 1 1\n{resets}\nS\n#$"
    ));
    assert_eq!(area.error, None);
    area
}

fn ranked(query: &str, area: Area) -> Finding {
    script::rank_area(&params(query).scenario().unwrap(), area).unwrap()
}

#[test]
fn each_sample_is_read_as_the_game_loaded_it() {
    let loaded = [include_str!("../areas/millrace.json"), include_str!("../areas/saltdeep.json")];
    for (file, loaded) in [MILLRACE, SALTDEEP].into_iter().zip(loaded) {
        assert_eq!(json!(read(file)), serde_json::from_str::<Value>(loaded).unwrap());
    }
}

#[test]
fn line_ends_case_and_what_is_not_read_change_nothing() {
    let quoting = "#HELPS\n0 BUILDING~\nStart with\n#MOBILES\nand end with\n#$\n~\n0 $~\n#MOBILES";
    for file in [
        SALTDEEP.replace('\n', "\r\n"),
        SALTDEEP.replace('\n', "\n\r"),
        SALTDEEP.replace('\n', "\r"),
        format!("\u{feff}{SALTDEEP}\nnotes to myself"),
        SALTDEEP.replace("#RESETS", "#resets").replace("#OBJECTS", "* gear\n  #Objects"),
        SALTDEEP.replace("#SPECIALS", "  #SPECIALS").replace("dragon~", "DRA~"),
        SALTDEEP.replace("#MOBILES", quoting),
    ] {
        assert_eq!(read(&file), read(SALTDEEP), "{file}");
    }
}

#[test]
fn a_name_need_not_be_utf_8_and_stays_on_one_line() {
    let (before, after) = SALTDEEP.split_once("a pit warden~").unwrap();
    let file = [before.as_bytes(), b"{Rla b\xeate\r\n\x1bnoire{x~", after.as_bytes()].concat();
    assert_eq!(script::mobs(&file).mobs[0].name, "la bête noire");
}

#[test]
fn a_section_that_rom_lacks_is_passed_over_with_a_note() {
    let area = read(&SALTDEEP.replace("#RESETS", "#RESET"));
    assert_eq!((area.mobs.len(), &area.error), (7, &None));
    assert!(area.notes[0].contains("“#RESET”"), "{:?}", area.notes);
}

#[test]
fn a_broken_file_names_the_line_and_keeps_the_mobs_before_it() {
    let line_of = |text: &str| SALTDEEP[..SALTDEEP.find(text).unwrap()].lines().count() + 1;
    for (good, bad, kept, vnum) in [
        ("33 4 10d10+900", "33 four 10d10+900", 2, Some(20102)),
        ("33 4 10d10+900", "99999999999 4 10d10+900", 2, Some(20102)),
        ("AGV ACDEFHJKP tiny unknown", "AGV ACDEFHJKP tiny unknown 12", 3, Some(20103)),
        ("F res H", "F luck H", 1, Some(20101)),
        ("#20104\npillar", "#20100\npillar", 4, Some(20100)),
        ("axe 4 8", "axe 4d8", 7, Some(20100)),
        ("E 0 20101 0 5", "E 0 hauberk 0 5", 7, None),
    ] {
        let area = read(&SALTDEEP.replacen(good, bad, 1));
        let fault = area.error.expect(bad);
        assert_eq!((area.mobs.len(), fault.vnum, fault.line), (kept, vnum, Some(line_of(good))));
        assert!(fault.problem.message.starts_with(&format!("Line {}", line_of(good))));
        assert!(area.mobs.iter().all(|mob| !mob.left_out.is_empty()));
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_said_to_be_broken() {
    for end in (0..MILLRACE.rfind("#$").unwrap()).step_by(7) {
        assert!(read(&MILLRACE[..end]).error.is_some(), "{end}");
    }
}

#[test]
fn a_file_with_many_mobs_is_read_in_many_steps() {
    let records: String = (1..=1_000).map(|vnum| record(vnum, 5, 5)).collect();
    let file = format!("#MOBILES\n{records}#0\n#$\n");
    let game = games::bundled(area::usual_game());
    let (mut reading, mut steps) = (Box::pin(area::read_paced(game, file.as_bytes())), 1);
    let area = loop {
        match pace::step(reading.as_mut()) {
            Poll::Ready(area) => break area.unwrap(),
            Poll::Pending => steps += 1,
        }
    };
    assert!(area.mobs.len() == 1_000 && steps > 50, "{} mobs in {steps} steps", area.mobs.len());
}

#[test]
fn a_file_is_read_up_to_the_limit() {
    let mut file = SALTDEEP.as_bytes().to_vec();
    file.resize(MOST_AREA_BYTES, b'\n');
    assert_eq!(script::mobs(&file).mobs.len(), 7);
    file.push(b'\n');
    assert!(script::mobs(&file).error.unwrap().problem.message.contains("2 MiB"));
}

#[test]
fn armor_counts_by_its_slot_and_a_taken_slot_stays_taken() {
    let armor = [object(10, "armor 0 A\n1 2 3 AC 0", "A\n18 1")];
    for (resets, times, worn) in [
        ("E 0 10 0 5", 3, 1),
        ("E 0 10 0 12\nE 0 10 0 12", 2, 1),
        ("E 0 10 0 1\nE 0 10 0 17", 1, 2),
        ("G 0 10 0\nE 0 10 0 -1\nM 0 1 1 1 1\nE 0 10 0 5", 0, 0),
    ] {
        let fighter = &equipped(&armor, resets).mobs[0].fighter;
        let [pierce, bash, slash, exotic] = [1, 2, 3, 5].map(|value| 50 - times * value);
        let expected = json!({ "pierce": pierce, "bash": bash, "slash": slash, "exotic": exotic });
        assert_eq!((&fighter["armor"], &fighter["hitroll"]), (&expected, &json!(worn)), "{resets}");
    }
}

#[test]
fn haste_from_an_object_adds_no_dexterity() {
    let ring = [object(10, "jewelry 0 A\n0 0 0 0 0", "A\n2 1\nF\nA 0 0 V")];
    let fighter = &equipped(&ring, "E 0 10 0 1").mobs[0].fighter;
    // Dexterity is 14. One more would take 10 off the AC.
    assert_eq!((&fighter["status"], &fighter["armor"]["bash"]), (&json!(["haste"]), &json!(50)));
}

#[test]
fn gear_that_is_not_counted_is_named() {
    let wand = [object(10, "w 0 A\n5 3 3 'magic missile' 0", "")];
    let area = equipped(&wand, "E 0 3354 0 11\nE 0 10 0 16\nG 0 3355 0");
    let mob = &area.mobs[0];
    assert_eq!((&mob.fighter["weapon"], &mob.fighter["shield"]), (&Value::Null, &Value::Null));
    assert_eq!((&mob.missing[..], mob.left_out.len(), area.notes.len()), (&[3354][..], 2, 1));
    assert!(!ranked(WARRIOR, area).mobs[0].exact);
}

#[test]
fn each_row_is_the_single_fight_with_that_mob_and_the_safest_comes_first() {
    let area = read(MILLRACE);
    let rows = ranked(&format!("{WARRIOR}&defender.hp=5&defender.status=slow"), area.clone()).mobs;
    assert_eq!((rows.len(), rows[0].name.as_str()), (8, "a sack rat"));
    assert!(rows.is_sorted_by(|a, b| a.chance_won.unwrap() + 1e-6 >= b.chance_won.unwrap()));
    for row in rows {
        let mut scenario =
            Value::clone(&params(&format!("{WARRIOR}&fight=yes")).scenario().unwrap());
        scenario["defender"] =
            area.mobs.iter().find(|it| it.vnum == row.vnum).unwrap().fighter.clone();
        let fight = calculate(&scenario.into()).unwrap().fight.unwrap();
        assert_close(row.chance_won.unwrap(), fight.chance_of(Fight::WON));
        assert_eq!(row.exact, fight.exact);
    }
}

#[test]
fn a_chosen_mob_replaces_the_last_whole_on_whichever_side_is_not_the_players() {
    let mobs = read(MILLRACE).mobs;
    let attacked = "game=mud&attacker.npc=true&attacker.hp=7&defender.level=10";
    for (query, side) in [(WARRIOR, "defender"), (attacked, "attacker")] {
        let mut study = study::of(params(query));
        game_of(study.shared());
        for mob in [&mobs[4], &mobs[0]] {
            study.load(&study::inquiry(&study).meeting(mob).unwrap().0, false);
            assert_eq!(study.params(0).scenario().unwrap()[side], mob.fighter);
            assert_eq!(study::inquiry(&study).met_among(&mobs), [mob]);
        }
        assert!(study.shared().iter().all(|(_, text)| !text.is_empty()));
    }
}

#[test]
fn a_mob_that_is_out_of_line_for_its_level_is_marked() {
    let levels = [(1, 4, 4), (2, 5, 5), (3, 8, 8), (4, 9, 9), (5, 12, 12), (6, 13, 13)];
    let marks = |odd: (i32, i32, i32)| {
        let records = levels.into_iter().chain([odd]).map(|(a, b, c)| record(a, b, c));
        let area = read(&format!("#MOBILES\n{}#0\n#$", records.collect::<String>()));
        let rows = ranked(WARRIOR, area).mobs;
        rows.iter().filter_map(|row| Some((row.vnum, row.for_its_level?))).collect::<Vec<_>>()
    };
    assert_eq!(marks((7, 7, 7)), []);
    assert_eq!(marks((7, 7, 30)), [(7, OutOfLine::Hard)]);
    assert_eq!(marks((7, 15, 1)), [(7, OutOfLine::Easy)]);
}

#[test]
fn a_mob_past_the_limits_is_listed_last_but_a_wrong_player_is_refused() {
    let area = read(&format!("#MOBILES\n{}{}#0\n#$", record(1, 99, 4), record(2, 5, 4)));
    let rows = ranked(WARRIOR, area.clone()).mobs;
    assert_eq!((rows[1].vnum, rows[1].chance_won, rows[1].exact), (1, None, false));
    for (query, field) in [
        ("game=mud&attacker.level=55", "attacker.level"),
        ("game=nethack-5.0.0&monster=newt", "game"),
    ] {
        let refusal = script::rank_area(&params(query).scenario().unwrap(), area.clone());
        assert_eq!(refusal.unwrap_err().problem.field, field);
    }
}
