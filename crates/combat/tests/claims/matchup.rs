//! Both sides at once: the monster's turn, the warnings, a picker's previews and a monster's own page.

use hitdice_combat::page::{Matchup, Turn, challengers, dangers, meaning, preview};
use hitdice_combat::study::{Question, examples_for};
use hitdice_combat::{InGame, Params, calculate, games};

use crate::generator::Generator;
use crate::studies::ask;
use crate::{assert_close, game_of, params, report};

fn matchup(query: &str) -> Matchup {
    let params = params(query);
    Matchup::of(game_of(&params), &params, &report(query)).unwrap()
}

fn turn(query: &str) -> Turn {
    matchup(query).turn.unwrap()
}

fn warnings(query: &str) -> Vec<String> {
    let own = report(query);
    [own.describe_hazards(true), matchup(query).warnings()].concat()
}

#[test]
fn a_fast_monster_has_its_extra_move_in_its_turn() {
    // At speed 18 it bites once, or half the time twice, for d4. Level 2 and AC 19 never miss.
    let ant = "monster=giant ant&hero.ac=19&hero.hp=7";
    let both_ways = [turn(ant), turn(&format!("{ant}&action=monster-melee"))];
    for Turn { mean, worst, dead, .. } in both_ways {
        assert_close(mean.unwrap(), 1.5 * 2.5);
        assert_eq!(worst, 8);
        assert_close(dead.unwrap(), 0.5 * 3.0 / 16.0);
    }
    for hit_points in [9, 900] {
        assert_eq!(turn(&format!("monster=giant ant&hero.hp={hit_points}")).dead, Some(0.0));
    }
    // No number of hit points is safe from a sting that is deadly once in 240, once or twice a turn.
    let stung = turn("monster=killer bee&hero.ac=20&hero.hp=900").dead.unwrap();
    assert_close(stung, 1.5 / 240.0 - 0.5 / 240.0 / 240.0);
}

#[test]
fn a_slow_monster_may_have_no_move_and_an_explosion_comes_once() {
    // A newt has speed 6 and bites for d2.
    let newt = turn("monster=newt&hero.ac=20&hero.hp=2");
    assert_close(newt.mean.unwrap(), 0.75);
    assert_close(newt.dead.unwrap(), 0.25);
    let sphere = "monster=flaming sphere";
    assert_eq!(turn(sphere).worst, report(&format!("{sphere}&action=monster-melee")).damage.max);
}

#[test]
fn a_turn_of_several_rounds_says_that_being_engulfed_makes_it_worse() {
    let query = "monster=air elemental";
    assert!(matchup(query).left_out(&report(query))[0].contains("worse than shown"));
    assert!(!turn("monster=soldier ant").is_understated);
}

#[test]
fn what_can_end_the_game_is_warned_of_whatever_the_action() {
    for (query, words) in [
        ("monster=cockatrice", "touching it with bare hands"),
        ("monster=cockatrice&weapon=mace", "you start turning to stone"),
        ("monster=cockatrice&action=fire&ammo=dart", "stoning resistance"),
        ("monster=cockatrice&action=monster-melee", "touching it with bare hands"),
        ("monster=green slime&weapon=mace", "turning into slime"),
        ("monster=giant eel", "drown"),
        ("monster=soldier ant", "deadly poison. What helps: poison resistance"),
        ("monster=Death", "touch of death"),
        ("monster=ghoul", "you are paralyzed. What helps: free action"),
        ("monster=mind flayer", "your brain is eaten"),
        ("monster=black dragon", "disintegration"),
        ("game=slashem-0.0.8&monster=cockatrice", "touching it with bare hands"),
        ("game=slashem-0.0.8&monster=catoblepas", "its gaze of death"),
        ("game=dnethack-3.25&monster=cockatrice&weapon=mace", "stone (the chance is not worked"),
        ("game=notdnethack&monster=mind flayer", "eat your brain"),
    ] {
        let warnings = warnings(query);
        assert!(warnings.iter().any(|it| it.contains(words)), "{query}: {warnings:?}");
    }
    for game in ["nethack-3.6.7", "slashem-0.0.8"] {
        assert_eq!(warnings(&format!("game={game}&monster=soldier ant&hero.race=orc")), [""; 0]);
    }
}

#[test]
fn a_count_that_a_deadly_hazard_may_cut_short_says_so() {
    assert_eq!(report("monster=cockatrice").if_spared(), ", if you live");
    assert_eq!(report("monster=cockatrice&action=monster-melee").if_spared(), " of wounds");
    assert_eq!(report("monster=cockatrice&weapon=mace").if_spared(), "");
    // Its deadly poison is counted in the rounds to die.
    assert_eq!(report("monster=soldier ant&action=monster-melee").if_spared(), "");
}

#[test]
fn in_a_mud_the_other_side_is_the_swapped_fight_and_both_read_their_fields() {
    let query = "game=rom-2.4&attacker.hp=50&attacker.ac=-70&defender.npc=true&defender.damroll=9\
                 &defender.intelligence=20";
    let swapped =
        "game=rom-2.4&defender.hp=50&defender.ac=-70&attacker.npc=true&attacker.damroll=9";
    let (own, matchup) = (report(query), matchup(query));
    assert_eq!(matchup.other.as_ref().unwrap().damage, report(swapped).damage);
    let unused: Vec<_> = matchup.unused(&own).iter().map(|note| &note.field).collect();
    assert_eq!(unused, ["defender.intelligence"]);
}

#[test]
fn every_scenario_has_another_side_or_says_why_not_and_every_figure_has_a_meaning() {
    for listing in &games::ALL {
        let (game, mut generator) = (games::bundled(listing), Generator::new(listing, 17));
        for action in generator.actions().iter().cycle().take(24) {
            let Some(scenario) = generator.accepted(action) else { continue };
            let own = game.encounter(&scenario).unwrap().report_without_fight();
            let matchup = Matchup::of(game, &Params::of(&scenario).unwrap(), &own).unwrap();
            assert!(matchup.other.is_ok() || !matchup.left_out(&own).is_empty());
            if let Some(Turn { mean, worst, dead, .. }) = matchup.turn {
                assert!(mean.is_none_or(|mean| mean <= f64::from(worst) + 1e-9), "{scenario:?}");
                assert!(dead.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
            }
            for figure in &own.figures {
                assert_ne!(meaning(&figure.id), "", "{}", figure.id);
            }
        }
    }
}

#[test]
fn a_choice_says_what_it_would_change() {
    let shown = |before: &str, path, text| {
        let before = params(before);
        preview(game_of(&before), path, &before, &before.with([(path, text)]))
    };
    // Every blow lands on a jackal, so these are the means of d6+1, d10 and d6+1 again.
    let mace = "hero.level=30&weapon=mace&monster=jackal&hero.skills.mace=basic&hero.skills.long sword=basic";
    assert_eq!(shown(mace, "weapon.name", "katana").unwrap(), "+1.0 an attack");
    assert_eq!(shown(mace, "weapon.name", "mace"), None);
    assert!(shown(mace, "weapon.name", "Vorpal Blade").unwrap().ends_with("5% kills outright"));
    assert!(shown(mace, "monster.name", "troll").unwrap().ends_with(" attacks to kill"));
    // Its d2 bite lands 9 times in 20 fewer.
    let hit = "hero.ac=10&monster=jackal";
    assert!(shown(hit, "hero.ac", "1").unwrap().starts_with("AC 1, −0.7 taken a round"));
}

#[test]
fn a_monsters_page_has_three_heroes_in_every_game_with_monsters() {
    for listing in games::ALL.iter().filter(|game| games::Family::of(game) != games::Family::Mud) {
        let target = params(&format!("game={}&monster=soldier ant", listing.id));
        let heroes = challengers(game_of(&target), &target);
        let stages: Vec<_> = heroes.iter().map(|hero| hero.stage).collect();
        assert_eq!(stages, ["Early", "Middle", "Late"], "{}", listing.id);
        let attacks = |place: usize| {
            let report = calculate(&heroes[place].params.scenario().unwrap()).unwrap();
            report.actions_to_kill.unwrap().usual_mean().unwrap()
        };
        assert!(attacks(0) > attacks(1) && attacks(1) >= attacks(2) - 1e-9, "{}", listing.id);
        assert!(heroes.iter().all(|it| it.outline.contains(" HP, AC ")), "{}", heroes[0].outline);

        let dangers = dangers(game_of(&target), &heroes[0].params);
        // In 5.0.0 its poison no longer kills outright, and in dNetHack its sting is acid.
        let poison = dangers.grave.iter().find(|it| it.contains("poison resistance"));
        let is_deadly = ["nethack-3.6.7", "slashem-0.0.8"].contains(&listing.id);
        assert_eq!(poison.is_some(), is_deadly, "{dangers:?}");
        assert!(dangers.lesser[0].starts_with("It is fast: 1.5 moves"), "{dangers:?}");
    }
}

#[test]
fn every_game_has_example_questions_and_each_has_an_answer() {
    for listing in &games::ALL {
        let examples = examples_for(listing);
        assert!(examples.len() >= 3, "{}", listing.id);
        for (_, query) in examples {
            let is_asked = |it: &&Question| query.contains(&format!("view={}", it.id()));
            match Question::ALL.iter().find(is_asked) {
                Some(&question) => assert!(ask(&query, question).rows.len() > 1, "{query}"),
                None => assert!(crate::studies::single(&crate::studies::study(&query)).exact),
            }
        }
    }
}
