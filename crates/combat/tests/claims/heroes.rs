//! Saved heroes, presets, and the weapons of a pasted inventory.

use hitdice_combat::heroes::{self, Hero};
use hitdice_combat::study::{self, Question};
use hitdice_combat::update::Update;
use hitdice_combat::{InGame, NoteKind, calculate, games, paste};

use crate::params;

const SAMPLE: &str = include_str!("../samples/heroes-1.json");

#[test]
fn a_file_of_version_1_opens_whole_against_the_target_in_hand() {
    let hero = &heroes::read(SAMPLE).unwrap()[0];
    let mut study = study::of(params("monster=troll&hero.luck=5&offhand=mace"));
    study.put_hero(&hero.params().0, false);
    assert_eq!(&Hero::of("Brunhild", &study.hero()), hero);
    assert_eq!(study.shared().get("monster.name"), Some("troll"));
    assert_eq!(heroes::write(std::slice::from_ref(hero)), SAMPLE.trim_end());
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same_and_a_later_version_is_refused() {
    let saved = format!("\u{feff}My heroes\n\n```json\n{SAMPLE}```\n").replace('\n', "\r\n");
    assert_eq!(heroes::read(&saved), heroes::read(SAMPLE));
    assert_eq!(heroes::read(&SAMPLE.replace(": 1,", ": 2,")).unwrap_err().field, "version");
}

#[test]
fn every_preset_can_arise_in_play() {
    let file = heroes::read(include_str!("../../data/presets.json")).unwrap();
    assert!(file.iter().all(|hero| hero.params().1.is_empty()));
    for (id, roles) in [
        ("nethack-3.6.7", 13),
        ("nethack-5.0.0", 13),
        ("slashem-0.0.8", 18),
        ("evilhack-0.9.3", 16),
        ("dnethack-3.25", 22),
    ] {
        let presets = heroes::presets(games::find(id).unwrap());
        assert_eq!(
            presets.iter().filter(|(name, _)| name.ends_with("at the start")).count(),
            roles
        );
        for (name, hero) in presets {
            let mut study = study::of(params("monster=newt"));
            study.put_hero(&hero, false);
            let report = calculate(&study.params(0).scenario().unwrap()).unwrap();
            let unusual = report
                .notes
                .iter()
                .find(|note| note.kind == NoteKind::Setup && note.message.starts_with("In play"));
            assert_eq!(unusual, None, "{id}: {name}");
        }
    }
}

#[test]
fn carried_weapons_are_tried_alone_in_pairs_and_from_their_launcher() {
    let game = games::bundled(&games::ALL[0]);
    let text = "a - a +1 katana (weapon in hand)\nb - a blessed +2 Sting\nc - a +0 bow\nd - 9 +3 arrows\ne - a +0 robe (being worn)";
    let pasted = paste::parse(game, text).unwrap();
    let mut study = study::of(params("monster=troll&hero.level=9&weapon=mace&weapon.erosion=3"));
    study.put_hero(&Update::new(game, &pasted).unwrap().applied_to(Some(&study.hero())), false);
    study.rank_what_is_carried();
    assert_eq!(study.shared().get("weapon.erosion"), None);

    let rows = study::inquiry(&study).ask(Question::Rank).finish().unwrap().rows;
    let has = |name| rows.iter().any(|row| row.name == name);
    assert!(has("+1 katana") && has("blessed +2 Sting and +1 katana") && has("+3 arrow from bow"));
    assert!(!has("+1 katana and blessed +2 Sting") && !has("robe"));
}

#[test]
fn a_field_that_no_game_knows_is_named() {
    assert_eq!(heroes::read(SAMPLE).unwrap()[0].params().1, []);
    let misspelt = heroes::read(&SAMPLE.replace("hero.level", "hero.levle")).unwrap();
    assert_eq!(misspelt[0].params().1[0].field, "hero.levle");
}

#[test]
fn a_bad_file_is_refused_in_a_players_words() {
    let cut_short = &SAMPLE[..SAMPLE.len() / 2];
    for (text, words) in [
        ("Dlvl:1 HP:14(14)", "not a file of heroes"),
        (cut_short, "damaged or cut short"),
        (r#"{"heroes": []}"#, "lacks its version"),
        (r#"{"version": 1, "heroes": [{"name": "Ann", "fields": 3}]}"#, "Hero number 1"),
    ] {
        let message = heroes::read(text).unwrap_err().message;
        assert!(message.contains(words) && !message.contains("column"), "{message}");
    }
}

#[test]
fn a_hero_without_a_name_is_given_one() {
    assert_eq!(heroes::read(&SAMPLE.replace("Brunhild", " ")).unwrap()[0].name, "Unnamed hero");
}

#[test]
fn as_many_heroes_as_can_be_saved_can_be_exported_and_imported() {
    let hero = heroes::read(SAMPLE).unwrap().remove(0);
    let mut all = vec![hero.clone(); heroes::MOST_HEROES];
    assert_eq!(heroes::read(&heroes::write(&all)).unwrap().len(), heroes::MOST_HEROES);
    all.push(hero);
    assert_eq!(heroes::read(&heroes::write(&all)).unwrap_err().field, "heroes");
}
