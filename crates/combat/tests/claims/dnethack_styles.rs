//! The six knightly styles, by the game's rules and by the wiki's.

use hitdice_combat::report::Block;
use hitdice_combat::{NoteKind, Report};

use crate::dnethack::{accuracy, figure, hit, knight, report};
use crate::{assert_close, attempt, noted};

const BASH: &str = "style=shield bash&hero.worn=kite shield&hero.skills.shield bashing=expert";
const SACRED: &str = "style=sacred&hero.skills.sacred weapon techniques=skilled\
                      &weapon.beatitude=blessed&monster=ghoul";
/// A cast that never fails.
const ELDRITCH: &str = "style=eldritch&style.spell=fireball&hero.wisdom=25&hero.worn=robe\
                        &hero.skills.attack spells=skilled&hero.level=30\
                        &hero.skills.eldritch weapon techniques=expert";

fn has_step(report: &Report, label: &str) -> bool {
    report.swings[0].steps.iter().any(|step| step.label == label)
}

/// The second cell of each row of the first panel's table, as a number.
fn column(report: &Report) -> Vec<f64> {
    let tables = report.panels[0].blocks.iter().filter_map(|block| match block {
        Block::Table { rows, .. } => Some(rows),
        _ => None,
    });
    tables.flatten().map(|row| row.value.unwrap()).collect()
}

#[track_caller]
fn why_off(rest: &str) -> String {
    let notes = report(rest).notes;
    notes.into_iter().find(|note| note.message.contains("is off")).unwrap().message
}

#[test]
fn a_bash_has_its_die_enchantment_and_skill_but_no_strength() {
    let shield = "hero.worn.0.size=large&hero.worn.0.material=gold&hero.worn.0.enchantment=2";
    let report = report(&format!("{BASH}&{shield}&hero.strength=25"));
    let bash = report.swings[1].damage_on_hit.as_ref().unwrap();
    assert_eq!((bash.min, bash.max), (1 + 2 + 5, 12 + 2 + 5));
}

#[test]
fn morale_passes_its_mark_in_the_game_and_stops_at_it_on_the_wiki() {
    assert_eq!(column(&report(BASH))[..7], [0.0, -3.0, -6.0, -9.0, -12.0, -15.0, -15.0]);
    for (rules, after) in [("game", -17.0), ("wiki", -15.0)] {
        let course = column(&report(&format!("{BASH}&monster.morale=-14&rules={rules}")));
        assert_eq!(course[..3], [-14.0, after, after]);
    }
}

#[test]
fn each_point_of_morale_comes_off_a_monsters_accuracy_and_damage() {
    let round =
        |morale| report(&format!("action=monster-melee&monster=mumak&monster.morale={morale}"));
    let (calm, shaken) = (round(0), round(-3));
    let ends = |report: &Report| {
        let swing = &report.swings[0];
        (swing.to_hit.last().unwrap().max, swing.steps.last().unwrap().max)
    };
    assert_eq!(ends(&shaken), (ends(&calm).0 - 3, ends(&calm).1 - 3));
    assert_eq!(shaken.beside[0].mean_damage, calm.damage.mean);
}

#[test]
fn great_weapon_fighting_goes_by_the_style_in_the_game_and_the_weapon_on_the_wiki() {
    let dice = |rest: &str| {
        let sword =
            "style=great weapon&weapon=two-handed sword&hero.skills.two-handed sword=expert";
        report(&format!("{sword}&{rest}")).figures.remove(0).text
    };
    let expert = "hero.skills.great weapon fighting=expert";
    assert_eq!(dice(&format!("{expert}&monster=troll")), "3d6 → 3d3 + 9");
    assert_eq!(dice(expert), "d12 → d6 + 6");
    assert_eq!(dice("rules=wiki&monster=troll"), "3d6 → 3d3 + 9");
    assert_eq!(dice("rules=wiki"), "d12 → d9 + 3");
    assert_eq!(dice("rules=wiki&weapon=dagger&hero.skills.dagger=expert&monster=troll"), "d3 → 3");
}

#[test]
fn half_sword_goes_through_a_gargoyles_dr_but_not_on_the_wiki() {
    let thrust = "style=half-sword&monster=gargoyle&weapon.enchantment=39";
    let dr = |rules| {
        let steps = report(&format!("{thrust}&rules={rules}")).swings.remove(0).steps;
        steps.into_iter().find(|step| step.label == "DR").map(|step| step.dice)
    };
    assert_eq!([dr("game"), dr("wiki")], [None, Some("-6".to_owned())]);
    assert_close(accuracy(thrust), accuracy(&format!("{thrust}&rules=wiki")) + 2.0);
}

#[test]
fn half_sword_shows_the_ac_and_dr_that_it_ignores() {
    let report = report("style=half-sword&monster=soldier&monster.worn=gauntlets");
    assert_close(figure(&report, "ac-ignored"), 2.0);
    assert_close(figure(&report, "dr-ignored"), 4.0 / 7.0);
}

#[test]
fn the_sacred_side_turns_with_the_god_and_with_the_alignment_record() {
    for (rest, works) in [
        ("", true),
        ("hero.alignment_record=-1", false),
        ("hero.god_holiness=unholy", false),
        ("hero.god_holiness=void&hero.alignment_record=-1", true),
        ("hero.race=dwarf&hero.alignment=chaotic", false),
        ("hero.alignment_record=-1&weapon.beatitude=cursed&monster=couatl", true),
        ("hero.power=4", false),
    ] {
        assert_eq!(has_step(&report(&format!("{SACRED}&{rest}")), "sacred style"), works, "{rest}");
    }
}

#[test]
fn a_fight_spends_power_until_it_runs_out() {
    let fight = |power| report(&format!("{SACRED}&monster.hp=400&hero.power={power}"));
    let (short, long) = (fight(14), fight(500));
    assert_close(figure(&short, "power-per-action"), 5.0);
    assert_close(figure(&short, "power-per-kill"), 10.0);
    let actions = |report: &Report| report.actions_to_kill.as_ref().unwrap().mean.unwrap();
    assert!(
        actions(&long) < actions(&short) && Some(actions(&short)) < short.beside[0].mean_actions
    );
}

#[test]
fn runic_says_what_it_grants_and_changes_no_damage() {
    let runic = report("style=runic");
    assert_eq!(runic.damage, report("").damage);
    assert!(runic.notes[0].message.contains("grants magic resistance"));
}

#[test]
fn the_chance_to_cast_follows_wisdom_skill_and_a_heavy_shield() {
    let chance = |rest| {
        let caster =
            "style=eldritch&style.spell=fireball&hero.wisdom=18&hero.skills.attack spells=skilled";
        figure(&report(&format!("{caster}&{rest}")), "cast-chance")
    };
    // 99 + 18 = 117, and a penalty of 8 makes that 117 × 12 / 15 - 8. The shield leaves 29 of it.
    assert_close(chance(""), 0.85);
    assert_close(chance("hero.worn=kite shield"), 0.15);
    assert_close(chance("hero.worn=buckler"), 0.85);
}

#[test]
fn the_chance_to_cast_and_its_penalty_are_explained_apart() {
    let totals = report(ELDRITCH).panels.remove(0).blocks.into_iter().filter_map(|block| {
        let Block::Steps { steps, .. } = block else { return None };
        Some(steps.iter().map(|step| step.max).collect::<Vec<_>>())
    });
    // The robe takes 9 off the Knight's 8, and a penalty of -1 gives 120 × 21 / 15 + 1.
    assert_eq!(totals.collect::<Vec<_>>(), [vec![137, 157, 120, 169, 100], vec![8, -1]]);
}

#[test]
fn eldritch_dice_meet_dr_in_the_game_and_come_last_on_the_wiki() {
    assert_eq!(hit(ELDRITCH), (7, 44, 25.5));
    let place = |rules| {
        let report = report(&format!("{ELDRITCH}&monster=gargoyle&rules={rules}"));
        let place = |label| report.swings[0].steps.iter().position(|step| step.label == label);
        place("eldritch style").unwrap().cmp(&place("DR").unwrap())
    };
    assert!(place("game").is_lt() && place("wiki").is_gt());
}

#[test]
fn finger_of_death_spares_a_horned_devil_only_on_the_wiki() {
    let finger = format!("{ELDRITCH}&style.spell=finger of death&monster=horned devil");
    assert!(has_step(&report(&finger), "eldritch style"));
    assert!(!has_step(&report(&format!("{finger}&rules=wiki")), "eldritch style"));
}

#[test]
fn a_coating_needs_no_power_except_on_the_wiki() {
    let acid = format!("{ELDRITCH}&style.spell=acid splash&hero.power=0");
    assert_eq!(hit(&acid), (2, 18, 10.0));
    assert_eq!(hit(&format!("{acid}&rules=wiki")), (1, 8, 4.5));
}

#[test]
fn a_style_that_is_off_says_why() {
    assert!(why_off("style=half-sword&hero.worn=buckler").contains("take off your shield"));
    assert!(why_off("style=shield bash").contains("needs a shield"));
    assert!(why_off("style=sacred&hero.level=13").contains("level 14"));
    assert!(why_off("style=half-sword&hero.role=binder").contains("a Knight, or Naberius"));
    assert!(why_off("style=half-sword&second_style=great weapon").contains("same kind"));
    assert_eq!(attempt(&knight("style=eldritch")).unwrap_err().field, "style.spell");
}

#[test]
fn naberius_opens_a_style_to_anyone_and_bites() {
    let binder = "hero.role=binder&hero.level=1&hero.spirits=Naberius&hero.alignment_record=-5";
    let report = report(&format!("{binder}&style=sacred&weapon.beatitude=blessed&monster=ghoul"));
    assert!(has_step(&report, "sacred style"));
    assert_eq!(report.swings[1].name, "bite");
}

#[test]
fn a_drained_knight_keeps_the_sacred_style_but_not_on_the_wiki() {
    let drained = format!("{SACRED}&hero.level=13");
    assert_close(hit(&drained).2, hit(&format!("{drained}&style=")).2 + 13.5);
    assert_eq!(hit(&format!("{drained}&rules=wiki")), hit(&format!("{drained}&style=")));
}

#[test]
fn the_wiki_ignores_a_second_style_and_wants_a_long_sword_for_runic() {
    let both = format!("{SACRED}&second_style=shield bash&hero.worn=buckler");
    assert_eq!(report(&both).swings.len(), 2);
    assert_eq!(report(&format!("{both}&rules=wiki")).swings.len(), 1);
    assert_eq!(report("style=runic&weapon=runesword").panels[0].id, "runic");
    assert!(why_off("style=runic&weapon=runesword&rules=wiki").contains("long sword"));
}

#[test]
fn the_wiki_passes_an_elven_bows_bonus_to_its_arrows() {
    let shot = "action=fire&weapon=elven bow&ammo=arrow";
    assert_close(accuracy(&format!("{shot}&rules=wiki")), accuracy(shot) + 2.0);
    assert_eq!(noted(&report(shot), NoteKind::Differs), ["rules"]);
}

#[test]
fn either_reading_notes_the_others_mean_damage() {
    let great = "style=great weapon&hero.skills.great weapon fighting=expert";
    // d4 + 4 by the style's skill, d7 + 1 by the sword's.
    for (rules, other) in [
        ("game", "wiki's rules the mean damage is 5.00"),
        ("wiki", "game's rules the mean damage is 6.50"),
    ] {
        let notes = report(&format!("{great}&rules={rules}")).notes;
        assert!(notes.iter().any(|note| note.field == "rules" && note.message.contains(other)));
    }
    assert_eq!(report("rules=wiki").notes, []);
}
