//! Whole fights in the MUDs, and the fields that a mob from an area file has.

use hitdice_combat::report::Fight;
use hitdice_combat::{InGame, NoteKind, encounter, pace};

use crate::{assert_close, attempt, hit, noted, params, report};

/// A sword for exactly 30 that misses only on a 1.
const SWORD: &str = "game=rom-2.4&attacker.level=20&attacker.weapon.type=sword\
    &attacker.skills.sword=80&attacker.shield=true&attacker.hitroll=50&attacker.weapon.dice=30d1";
/// A mob that never defends, and hits for exactly 6 on all but a 1.
const MOB: &str = "defender.npc=true&defender.level=10&defender.dice=6d1&defender.hitroll=99";

fn fight(query: &str) -> Fight {
    report(&format!("{SWORD}&{MOB}&fight=true&{query}")).fight.unwrap()
}

#[test]
fn the_type_itself_counts_before_weapon_and_magic() {
    let damage = |lists: &str| hit(&format!("{SWORD}&{MOB}&{lists}")).1;
    assert_eq!(damage("defender.resist=weapon"), 20);
    assert_eq!(damage("defender.immune=weapon&defender.vulnerable=slash"), 45);
    assert_eq!(damage("defender.immune=magic"), 30);
    assert_eq!(damage("defender.immune=magic&attacker.weapon.damage_type=fire"), 0);
}

#[test]
fn an_element_is_resisted_by_itself_and_needs_a_swing_that_hurts() {
    let flaming = format!("{SWORD}&{MOB}&attacker.weapon.flags=flaming");
    assert_eq!(hit(&flaming), (31, 36, 33.5));
    assert_eq!(hit(&format!("{flaming}&defender.immune=fire")).1, 30);
    assert_eq!(hit(&format!("{flaming}&defender.immune=slash")).1, 0);
    assert_eq!(noted(&report(&flaming), NoteKind::LeftOut), ["attacker.weapon.flags"]);
}

#[test]
fn a_random_type_of_damage_is_drawn_once_and_kept() {
    let report = report(
        "game=rom-2.4&attacker.npc=true&attacker.damage_type=random&attacker.dice=50d1\
         &defender.npc=true&defender.immune=pierce",
    );
    assert!((report.actions_to_kill.unwrap().tail.unwrap() - 1.0 / 3.0).abs() < 1e-8);
}

#[test]
fn the_opener_acts_alone_in_round_1() {
    let first_round = |opening| fight(&format!("defender.hp=30&fight.opening={opening}")).turns;
    assert_close(first_round("attacker").pmf[0], 0.95);
    assert_eq!(first_round("defender").min, 2);
}

#[test]
fn a_helpless_player_has_lost_but_dies_only_at_minus_11() {
    // Your lead of 10 levels gives 9% to parry and to dodge, and 12% to block. The first hit leaves 0,
    // and the next is doubled.
    let fight = fight("attacker.hp=6&defender.hp=30&fight.opening=defender&fight.max_turns=2");
    let lands = 0.95 * 0.91 * 0.91 * 0.88;
    assert_close(fight.chance_of(Fight::DIED), lands * 0.95);
    assert_close(fight.chance_of(Fight::WON), (1.0 - lands) * 0.95);
}

#[test]
fn a_fight_is_the_attackers_as_asked_and_the_players_on_the_page() {
    let query = "game=mud&attacker.npc=true&attacker.level=3&attacker.hit_dice=2d6+10\
                 &defender.level=3&defender.hp=12&fight.max_turns=1000";
    let asked = report(query).fight.unwrap();
    assert!(asked.summary.starts_with("The mob wins"));
    let duel = encounter(&params(query).scenario().unwrap()).unwrap().duel.unwrap();
    let yours = pace::finish(duel.work_out()).unwrap();
    assert!((yours.chance_of(Fight::DIED) - asked.chance_of(Fight::WON)).abs() < 1e-8);
    assert!((yours.turns.mean.unwrap() - asked.turns.mean.unwrap()).abs() < 1e-6);
}

#[test]
fn what_is_left_out_is_named_and_makes_a_fight_not_exact() {
    for (query, field, word) in [
        ("defender.flags=trip,kick", "defender.flags", "trip"),
        ("defender.special=spec_nasty", "defender.special", "spec_nasty"),
        ("defender.special=spec_mine", "defender.special", "spec_mine"),
        ("attacker.npc=true&defender.special=spec_poison", "defender.special", "spec_poison"),
        ("defender.special=spec_breath_acid&defender.hp=801", "defender.special", "understated"),
        (
            "defender.special=spec_cast_cleric&defender.level=16&attacker.status=haste",
            "attacker.status",
            "understated",
        ),
    ] {
        let fight = fight(&format!("fight.max_turns=3&{query}"));
        let note = &fight.notes[0];
        assert!(!fight.exact && note.field == field && note.message.contains(word), "{note:?}");
    }
    for query in ["defender.special=spec_fido", "defender.special=spec_breath_acid&defender.hp=800"]
    {
        assert!(fight(query).exact);
    }
}

#[test]
fn a_player_who_parries_every_swing_dies_only_of_the_backstab() {
    let fight = report(
        "game=mud&fight=true&action=backstab&attacker.class=thief&attacker.weapon.type=dagger\
         &attacker.skills.backstab=51&defender.level=51&defender.hp=1&defender.weapon.type=axe\
         &defender.skills.parry=100&attacker.damroll=99&attacker.hp=9999",
    );
    assert_close(fight.fight.unwrap().chance_of(Fight::WON), 0.5 * 0.95);
}

#[test]
fn a_casters_round_is_not_exact_without_its_spells() {
    let is_exact =
        |special| report(&format!("game=mud&attacker.npc=true&attacker.special={special}")).exact;
    assert!(!is_exact("spec_cast_mage") && is_exact("spec_janitor"));
}

#[test]
fn a_fight_is_absent_with_a_note_only_if_both_sides_last_too_long() {
    let query = format!(
        "{SWORD}&{MOB}&defender.hp=30000&defender.special=spec_cast_mage&fight.max_turns=1000"
    );
    assert!(fight(&query).chance_dead() > 0.9);
    let report = report(&format!("{query}&attacker.hp=30000&attacker.ac=0&defender.ac=0"));
    assert_eq!((noted(&report, NoteKind::Setup), &report.fight), (vec!["fight"], &None));
}

#[test]
fn a_position_or_a_backstab_that_does_not_count_has_a_note() {
    let query = "attacker.class=thief&action=backstab&defender.position=sleeping\
                 &attacker.hp=50&attacker.ac=0&defender.hp=50&defender.ac=0";
    let fields = |opening| {
        let notes = fight(&format!("{query}&fight.opening={opening}")).notes;
        notes.into_iter().map(|note| note.field).collect::<Vec<_>>()
    };
    assert_eq!(fields("attacker"), [""; 0]);
    assert_eq!(fields("defender"), ["defender.position", "action"]);
}

#[test]
fn example_fights_end_as_often_as_is_worked_out() {
    let query = format!(
        "{SWORD}&{MOB}&attacker.hp=40&defender.hit_dice=3d50+200&defender.level=12\
         &defender.special=spec_cast_mage&fight=true"
    );
    let exact = report(&query).fight.unwrap();
    let duel = encounter(&params(&query).scenario().unwrap()).unwrap().duel.unwrap();
    let endings: Vec<String> = (0..1_000).map(|seed| duel.roll(seed).unwrap().ending).collect();
    for (words, outcome) in
        [("You win", "won"), ("You die", "died"), ("You are tele", "teleported")]
    {
        let seen = endings.iter().filter(|it| it.starts_with(words)).count() as f64 / 1_000.0;
        assert!(seen > 0.0 && (seen - exact.chance_of(outcome)).abs() < 0.05, "{outcome}: {seen}");
    }
}

#[test]
fn only_a_mob_may_be_of_level_0_and_given_hit_points_win_over_its_dice() {
    assert_eq!(attempt("game=mud&attacker.level=0").unwrap_err().field, "attacker.level");
    let mob = "game=mud&defender.npc=true&defender.level=0&defender.hit_dice=2d6+10";
    let range = |query: &str| report(query).hit_points.map(|it| (it.min, it.max));
    assert_eq!(range(mob), Some((12, 22)));
    assert_eq!(range(&format!("{mob}&defender.hp=5")), Some((5, 5)));
}
