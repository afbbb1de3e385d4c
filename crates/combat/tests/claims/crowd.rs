//! Several attackers: their next turn, and whom to strike first.

use hitdice_combat::games;
use hitdice_combat::page::Matchup;
use hitdice_combat::study::{self, Crowd, Question};

use crate::studies::{ask, refusal, study};
use crate::{BOTH, assert_close, game_of, params, report};

const HILD: &str = "hero.level=7&hero.strength=18&hero.ac=3&weapon=long sword&weapon.enchantment=2\
                    &hero.skills.long sword=skilled&hero.speed=normal";

fn crowd(query: &str) -> Crowd {
    ask(query, Question::Crowd).crowd.unwrap()
}

#[test]
fn three_jackals_add_up_their_bites() {
    // A level 0 jackal hits AC 10 unless its d20 shows 20, for d2.
    let found = crowd("hero.hp=6&monster=jackal&others=Jackal, jackal");
    assert_eq!((found.damage.min, found.damage.max), (0, 6));
    assert_close(found.damage.mean.unwrap(), 3.0 * 0.95 * 1.5);
    assert_close(found.chance_dead, (0.95_f64 / 2.0).powi(3));
    assert_eq!(found.attackers.iter().map(|it| it.count).collect::<Vec<_>>(), [3]);

    // With one of them dead, the other two cannot take 6.
    let struck = &found.attackers[0].if_struck;
    assert_close(struck.chance_dead, (1.0 - struck.chance_killed) * found.chance_dead);
    assert_eq!(crowd("hero.hp=7&monster=jackal&others=jackal,jackal").chance_dead, 0.0);
}

#[test]
fn a_fast_monster_has_its_extra_move_and_a_load_gives_it_more_turns() {
    // A giant bat has speed 22, and bites for d6.
    let found = crowd("hero.hp=100&monster=giant bat");
    assert_close(found.damage.mean.unwrap(), 3.5 * 22.0 / 12.0);
    assert_eq!(found.damage.max, 12);

    // Nothing can kill this jackal. It has two turns before one move in three of a burdened hero's.
    let dead = |load| {
        let query = format!("hero.hp=4&hero.encumbrance={load}&monster=jackal&monster.hp=99");
        crowd(&query).attackers[0].if_struck.chance_dead
    };
    assert_eq!(dead("unencumbered"), 0.0);
    assert_close(dead("burdened"), 0.475 * 0.475 / 3.0);
    assert_close(dead("stressed"), 0.475 * 0.475);
}

#[test]
fn one_attacker_does_what_the_first_screen_says() {
    for game in games::ALL.iter().filter(|game| Question::Crowd.is_asked_in(game)) {
        for monster in ["soldier ant", "mumak", "leocrotta", "owlbear", "hill orc"] {
            let query = format!("game={}&hero.hp=14&hero.ac=4&monster={monster}", game.id);
            let params = params(&query);
            let turn =
                Matchup::of(game_of(&params), &params, &report(&query)).unwrap().turn.unwrap();
            let found = crowd(&query);
            assert_eq!(found.damage.max, turn.worst, "{query}");
            assert_close(found.chance_dead, turn.dead.unwrap());
        }
    }
}

#[test]
fn a_blow_and_its_answer_agree_with_the_first_turn_of_the_whole_fight() {
    for game in [BOTH[0], BOTH[1], "game=slashem-0.0.8"] {
        let mut compared = 0;
        for beast in games::roster(game_of(&params(game))).bestiary() {
            let query =
                format!("{game}&{HILD}&hero.hp=9&monster.as_met=true&monster={}", beast.name);
            let struck = crowd(&query).attackers.remove(0).if_struck;
            let fight = report(&format!("{query}&fight.max_turns=1")).fight.unwrap();
            // A theft and its like stop a fight in the middle of a turn.
            let is_whole =
                fight.hazards.iter().all(|it| !it.ends_fight || it.name == "killed outright");
            let Some(most) = struck.chance_dead_at_most.filter(|_| fight.exact && is_whole) else {
                continue;
            };
            let (dead, least) = (fight.chance_dead(), struck.chance_dead);
            // A wounded caster may heal itself instead of attacking, and a kit's parts go together.
            let [below, above] = if struck.notes.is_empty() { [1e-9; 2] } else { [0.11, 0.002] };
            assert!((least - below..=most + above).contains(&dead), "{dead} {struck:?} {query}");
            compared += 1;
        }
        assert!(compared > 280, "{compared}");
    }
}

#[test]
fn a_gas_spore_kills_only_if_it_dies() {
    let struck =
        crowd(&format!("{HILD}&hero.hp=24&monster=gas spore")).attackers.remove(0).if_struck;
    assert_close(struck.chance_dead, struck.chance_killed / 6_f64.powi(4));
}

#[test]
fn the_one_to_strike_does_most_harm_for_its_hit_points() {
    let found =
        ask(&format!("{HILD}&hero.hp=300&monster=troll&others=newt,killer bee"), Question::Crowd);
    assert!(found.verdict.contains("Strike the killer bee first"), "{}", found.verdict);
    assert!(found.verdict.ends_with("This is one turn, and not a whole fight."));
    assert!(found.table.rows[0].cells[0].is_best);
}

#[test]
fn a_floating_eye_is_never_the_one_to_strike() {
    let found = crowd(&format!("{HILD}&hero.hp=30&monster=floating eye&others=jackal"));
    assert_eq!(found.attackers[0].name, "jackal");
    assert_eq!(found.attackers[1].if_struck.perils[0].name, "frozen");
}

#[test]
fn stoning_comes_before_the_figures() {
    let found = crowd(&format!("{HILD}&hero.hp=300&monster=newt&others=cockatrice"));
    assert!(
        found.summary.split_once(". ").unwrap().0.ends_with("you start turning to stone"),
        "{}",
        found.summary
    );
}

#[test]
fn what_is_not_worked_out_is_not_called_safe() {
    let found =
        ask("game=notnotdnethack&hero.hp=500&monster=newt&others=arch-lich", Question::Crowd);
    assert!(found.verdict.contains("may be worse"), "{}", found.verdict);
    assert!(found.table.rows.iter().all(|row| !row.exact && row.cells[5].text == "?"));

    let query =
        "game=notnotdnethack&hero.hp=128&hero.ac=-20&monster=minotaur&others=vampire lord,lich";
    let found = ask(query, Question::Crowd);
    assert!(!found.verdict.contains("<0.01%"), "{}", found.verdict);
}

#[test]
fn choosing_a_row_swaps_the_target_and_keeps_every_figure() {
    let mut study =
        study(&format!("{HILD}&hero.hp=20&monster=wolf&monster.hp=3&others=wolf,mumak;hp:9"));
    let turn = |study: &study::Study| study::inquiry(study).ask(Question::Crowd).finish().unwrap();
    let before = turn(&study).crowd.unwrap();
    for name in ["wolf", "mumak (hit points 9)", "wolf (hit points 3)"] {
        let found = turn(&study);
        let row = found.table.rows.iter().find(|row| row.cells[0].text == name).unwrap();
        study.load(&row.load, false);
        let after = turn(&study).crowd.unwrap();
        assert_close(after.chance_dead, before.chance_dead);
        let names =
            |crowd: &Crowd| crowd.attackers.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        assert_eq!(names(&after), names(&before));
        assert!(name.starts_with(study.params(0).get("monster.name").unwrap()));
    }
}

#[test]
fn a_mistake_in_the_list_is_named() {
    let refusal = |query: &str| refusal(query, Question::Crowd).message;
    assert!(refusal("monster=newt&others=wolff").contains("wolf"));
    assert!(refusal("monster=newt&others=wolf;hp:lots").contains("other attacker"));
    assert!(refusal("monster=newt&others=wolf;colour:red").contains("other attacker"));
    assert!(refusal(&format!("monster=newt&others={}", "newt,".repeat(9))).contains("at most 8"));
    assert!(refusal("game=rom-2.4&others=newt").contains("not worked out"));
}
