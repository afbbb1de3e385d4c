use hitdice_combat::NoteKind::{Differs, Ignored, LeftOut, Setup};

use crate::{BOTH, noted, report};

#[test]
fn a_plain_attack_is_exact_and_has_no_notes() {
    let report = report("weapon=long sword&hero.skills.long sword=expert&monster=troll");
    assert!(report.exact);
    assert_eq!(report.notes, []);
}

#[test]
fn what_is_left_out_is_named_and_makes_the_result_inexact() {
    for (query, word) in [
        ("monster=floating eye&hero.form=troll", "passive"),
        ("monster=brown pudding&weapon=glaive&action=apply", "divide"),
        ("monster=long worm", "tail"),
        ("monster=leprechaun", "move away"),
        (
            "monster=soldier&monster.weapon=spear&weapon=battle-axe&hero.skills.axe=expert",
            "shatter",
        ),
    ] {
        let report = report(query);
        assert!(!report.exact, "{query}");
        assert!(
            report.notes[0].kind == LeftOut && report.notes[0].message.contains(word),
            "{query}"
        );
    }
    assert!(report("monster=brown pudding&weapon=elven dagger").exact);
}

#[test]
fn a_boomerang_and_a_forms_hug_are_exact_only_in_3_6_7() {
    for (query, field) in
        [("action=fire&ammo=boomerang", "ammo.name"), ("hero.form=owlbear", "hero.form")]
    {
        let [old, new] = BOTH.map(|game| report(&format!("{game}&monster=troll&{query}")));
        assert_eq!((old.exact, noted(&new, LeftOut)), (true, vec![field]));
    }
}

#[test]
fn what_play_does_not_offer_is_worked_out_with_a_note() {
    for (query, field) in [
        ("hero.role=wizard&hero.skills.dagger=master", "hero.skills.dagger"),
        ("hero.role=wizard&hero.skills.saber=basic&weapon=silver saber", "hero.skills.saber"),
        ("hero.role=monk&hero.skills.bare handed combat=basic", "hero.skills.bare handed combat"),
        ("hero.role=knight&hero.race=orc", "hero.race"),
        ("weapon=mace&offhand=Sting", "offhand.name"),
        ("weapon=battle-axe&hero.worn=small shield", "weapon.name"),
        ("hero.worn=robe,elven cloak", "hero.worn"),
        ("monster=Demogorgon&monster.level=3", "monster.level"),
    ] {
        let report = report(&format!("monster=troll&{query}"));
        assert_eq!((noted(&report, Setup), report.exact), (vec![field], true), "{query}");
    }
}

#[test]
fn an_artifact_unrestricts_its_skill() {
    assert_eq!(
        report("hero.role=wizard&hero.skills.saber=basic&weapon=Grayswandir&monster=troll").notes,
        []
    );
}

#[test]
fn a_field_without_effect_gets_a_note() {
    for (field, text) in [
        ("style.name", "sacred"),
        ("hero.power", "20"),
        ("monster.morale", "-3"),
        ("weapon.material", "gold"),
        ("weapon.poisoned", "true"),
        ("monster.distance", "3"),
    ] {
        let report = report(&format!("weapon=mace&monster=troll&{field}={text}"));
        assert!(
            matches!(noted(&report, Ignored)[..], [noted] if field.starts_with(noted)),
            "{field}"
        );
    }
}

#[test]
fn a_popular_description_is_corrected_only_where_it_bears_on_the_attack() {
    for (bears, does_not, word) in [
        ("weapon=Grayswandir&monster=vampire", "weapon=Grayswandir&monster=troll", "odd sum"),
        (
            "weapon=mace&weapon.beatitude=blessed&monster=vrock",
            "weapon=mace&weapon.beatitude=blessed&monster=ghoul",
            "demons",
        ),
        ("weapon=axe&monster=wood golem", "weapon=axe&monster=troll", "never meet"),
        (
            "weapon=Frost Brand&weapon.erosion=1&monster=troll",
            "weapon=mace&weapon.erosion=1&monster=troll",
            "floors",
        ),
    ] {
        let notes = report(bears).notes;
        assert!(
            notes.iter().any(|note| note.kind == Differs && note.message.contains(word)),
            "{bears}"
        );
        assert_eq!(noted(&report(does_not), Differs), [""; 0], "{does_not}");
    }
}

#[test]
fn a_note_spells_a_skill_as_the_game_does() {
    let report = report("hero.role=rogue&hero.skills.pick axe=skilled&monster=newt");
    assert_eq!(noted(&report, Setup), ["hero.skills.pick-axe"]);
}
