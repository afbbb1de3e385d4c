//! The hero's options this turn.

use hitdice_combat::study::{self, Finding, Question, Tactic};
use hitdice_combat::{NoteKind, games};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::studies::{ask, refusal, single, study};
use crate::{BOTH, assert_close, noted, report};

const HILD: &str = "hero.level=7&hero.strength=18&hero.dexterity=14&hero.ac=3&weapon=long sword\
                    &hero.skills.long sword=skilled&hero.skills.dagger=expert";

fn options(query: &str) -> Finding {
    ask(query, Question::Options)
}

#[track_caller]
fn option<'a>(found: &'a Finding, name: &str) -> &'a Tactic {
    found.tactics.iter().find(|it| it.name == name).unwrap()
}

fn names(found: &Finding) -> Vec<&str> {
    found.tactics.iter().map(|it| it.name.as_str()).collect()
}

fn remarks(found: &Finding) -> String {
    found.remarks.join(" ")
}

#[test]
fn a_stack_of_daggers_is_thrown_and_a_single_one_cannot_multishot() {
    for game in BOTH {
        let with = |count| {
            let pack = format!("carried=dagger;enchantment:5;count:{count}");
            options(&format!("{game}&{HILD}&hero.hp=20&monster=soldier ant&{pack}"))
        };
        let (many, one) = (with(14), with(1));
        assert_eq!(many.tactics[0].name, "throw +5 dagger");
        assert!(many.verdict.starts_with("Safest: throw +5 dagger"), "{}", many.verdict);
        // One +5 dagger does d4 + 5, 2 for strength and 2 for skill.
        let single = option(&one, "throw +5 dagger");
        assert!(single.prospect.mean_damage.unwrap() <= 11.5);
        assert!(many.tactics[0].prospect.mean_damage.unwrap() > 20.0);
        assert_eq!(single.mean_moves, None);
    }
}

#[test]
fn a_monk_is_never_told_to_bash_with_a_shuriken() {
    let monk = "hero.role=monk&hero.level=5&hero.skills.martial arts=skilled&monster=wolf\
                &carried=shuriken;count:7,boomerang";
    let found = options(monk);
    assert_eq!(names(&found)[0], "bare hands");
    assert!(names(&found).contains(&"throw shuriken") && !names(&found).contains(&"shuriken"));
    let ranked = ask(&format!("{monk}&rank=carried"), Question::Rank);
    let ranked: Vec<_> = ranked.rows.iter().map(|row| row.name.as_str()).collect();
    assert!(ranked.contains(&"throw shuriken") && !ranked.contains(&"shuriken"), "{ranked:?}");
}

#[test]
fn a_sleeping_monster_does_not_strike_back() {
    let found = options(&format!("{HILD}&hero.hp=20&monster=mumak&wands=wand of sleep"));
    let round = report("action=monster-melee&hero.ac=3&hero.hp=20&monster=mumak");
    let fatal_round = round.actions_to_kill.unwrap().pmf[0];
    let sleep = &found.tactics[0];
    assert_eq!(sleep.name, "zap wand of sleep");
    // A mumak has speed 9.
    let dead = (1.0 - sleep.prospect.chance_stopped) * 0.75 * fatal_round;
    assert_close(sleep.prospect.chance_dead, dead);
    assert_eq!(sleep.prospect.chance_killed, 0.0);
}

#[test]
fn wielding_gives_the_monster_a_turn() {
    // Nothing kills this jackal, and it takes two of its best bites to kill the hero.
    let found = options("hero.hp=4&weapon=mace&carried=katana&monster=jackal&monster.hp=99");
    assert_eq!(option(&found, "mace").prospect.chance_dead, 0.0);
    assert_eq!(option(&found, "katana").moves_to_ready, 1);
    assert_close(option(&found, "katana").prospect.chance_dead, 0.475 * 0.475);
    assert_eq!(option(&found, "mace and katana").moves_to_ready, 2);
    assert_eq!(names(&found)[0], "mace");
}

#[test]
fn a_cursed_weapon_is_neither_changed_nor_thrown() {
    let found = options("weapon=cursed dagger&carried=katana&wands=wand of fire&monster=wolf");
    let mut names = names(&found);
    names.sort_unstable();
    assert_eq!(names, ["cursed dagger", "zap wand of fire"]);
    assert!(remarks(&found).contains("welded"));
}

#[test]
fn a_wand_is_not_spent_where_nothing_is_at_stake() {
    let found = options(&format!("{HILD}&hero.hp=80&monster=wolf&wands=wand of death"));
    assert_eq!(names(&found)[0], "long sword");
    assert!(found.verdict.contains("Likeliest to stop it now: zap wand of death"));
}

#[test]
fn a_safe_turn_in_a_losing_fight_is_not_called_best_without_a_warning() {
    // The troll cannot take 100 hit points in one turn, but needs only six.
    let query = "hero.level=8&hero.hp=100&weapon=katana&monster=troll";
    assert!(options(query).verdict.contains("run out of hit points first"));
    let found = options(&format!("{query}&wands=wand of sleep"));
    assert!(found.verdict.starts_with("Best: zap wand of sleep"), "{}", found.verdict);
    assert!(!found.verdict.contains("run out"), "{}", found.verdict);
}

#[test]
fn slowing_does_not_help_this_turn_and_cancelling_does() {
    let wands = "wands=wand of slow monster,wand of cancellation,wand of undead turning";
    let found = options(&format!("hero.hp=60&monster=killer bee&{wands}"));
    let dead = |name| option(&found, name).prospect.chance_dead;
    assert!(dead("zap wand of undead turning") > 0.0);
    assert_close(dead("zap wand of slow monster"), dead("zap wand of undead turning"));
    assert_eq!(dead("zap wand of cancellation"), 0.0);
}

#[test]
fn a_teleported_rider_is_seldom_out_of_reach() {
    let found = options("monster=Famine&wands=wand of teleportation");
    assert_close(option(&found, "zap wand of teleportation").prospect.chance_stopped, 1.0 / 13.0);
}

#[test]
fn what_can_turn_on_the_hero_is_never_best() {
    let wizard = "hero.role=wizard&hero.level=20&hero.intelligence=20&hero.hp=60&weapon=dagger";
    let magic = "spells=fireball&wands=wand of death,wand of polymorph";
    let found = options(&format!("{wizard}&monster=silver dragon&{magic}"));
    assert!(["dagger", "bare hands"].contains(&names(&found)[0]));
    for name in ["cast fireball", "zap wand of death", "zap wand of polymorph"] {
        let prospect = &option(&found, name).prospect;
        assert!(!prospect.exact && prospect.chance_dead_at_most > Some(0.1), "{name}");
    }
    // It resists 20 times in 97, and one in 25 of the rest dies of the change.
    assert_close(
        option(&found, "zap wand of polymorph").prospect.chance_killed,
        77.0 / 97.0 / 25.0,
    );

    let found = options("hero.level=10&monster=cockatrice&carried=mace");
    assert!(found.verdict.starts_with("Safest: change to mace"), "{}", found.verdict);
    assert!(option(&found, "bare hands").prospect.chance_dead > 0.5);
}

#[test]
fn what_cannot_be_tried_is_named() {
    let pack = "wands=wand of digging,wand of fire;charges:0&spells=light,finger of death\
                &carried=two-handed sword&hero.worn=small shield&hero.power=20";
    let found = options(&format!("monster=wolf&{pack}"));
    assert_eq!(names(&found), ["bare hands"]);
    for words in ["wand of digging", "no charges", "cast light", "35 power", "two-handed sword"] {
        assert!(remarks(&found).contains(words), "{words}: {}", remarks(&found));
    }
    assert!(
        refusal("monster=wolf&options.distance=0", Question::Options).message.contains("1 to 14")
    );
}

#[test]
fn from_a_distance_only_what_reaches_is_listed() {
    let pack = "hero.hp=3&weapon=halberd&carried=dart;count:9";
    let near = options(&format!("{pack}&monster=wolf&options.distance=2"));
    assert_eq!(names(&near), ["halberd from two squares", "throw dart"]);
    assert_eq!(near.tactics[0].prospect.chance_dead_at_most, Some(0.0));

    // A warhorse has two moves a turn, so it arrives and attacks. A dragon need not arrive.
    let fast = options(&format!("{pack}&monster=warhorse&options.distance=2"));
    assert!(fast.tactics[0].prospect.chance_dead > 0.5);
    let far = options(&format!("{pack}&monster=red dragon&options.distance=5"));
    assert_eq!(names(&far), ["throw dart"]);
    assert_eq!(far.table.rows[0].cells[2].text, "?");
}

#[test]
fn the_other_attackers_count_even_if_the_target_dies() {
    let found = options("hero.hp=2&wands=wand of teleportation&monster=wolf&others=jackal");
    assert_close(option(&found, "zap wand of teleportation").prospect.chance_dead, 0.475);
}

#[test]
fn every_option_is_legal_and_is_the_single_result_and_the_best_is_no_worse_than_now() {
    const THINGS: [&str; 12] = [
        "dagger;count:9",
        "dart;count:20",
        "bow",
        "arrow;count:12",
        "sling",
        "flint;count:4",
        "mace",
        "two-handed sword",
        "halberd",
        "Excalibur",
        "Stormbringer",
        "spear",
    ];
    const WANDS: [&str; 5] =
        ["wand of sleep", "wand of fire", "wand of death", "wand of striking", "wand of polymorph"];
    let random = &mut Pcg32::seed_from_u64(18);
    let asked = games::ALL.iter().filter(|game| Question::Options.is_asked_in(game));
    for game in asked.cycle().take(60) {
        let beasts = games::roster(games::bundled(game)).bestiary();
        let mut pick = |among: &[&'static str]| *among.choose(random).unwrap();
        let query = format!(
            "game={}&hero.level=12&hero.hp={}&weapon={}&hero.worn={}&options.distance={}\
             &carried={},{},{},{}&wands={}&spells={}&monster={}",
            game.id,
            pick(&["8", "30", "90"]),
            pick(&["", "long sword", "bow"]),
            pick(&["", if game.id.contains("dnethack") { "kite shield" } else { "large shield" }]),
            pick(&["1", "1", "2", "4"]),
            pick(&THINGS),
            pick(&THINGS),
            pick(&THINGS),
            pick(&THINGS),
            pick(&WANDS),
            pick(&["force bolt", "sleep", "fireball"]),
            beasts.choose(random).unwrap().name,
        );
        let (study, found) = (study(&query), options(&query));
        for (tactic, row) in found.tactics.iter().zip(&found.table.rows) {
            let mut loaded = study.clone();
            loaded.load(&row.load, false);
            let (report, prospect) = (single(&loaded), &tactic.prospect);
            assert_close(prospect.mean_damage.unwrap_or(0.0), report.damage.mean.unwrap_or(0.0));
            if let Some(kills) = &report.actions_to_kill {
                let first = kills.iter().find(|&(action, _)| action == 1).map_or(0.0, |it| it.1);
                assert_close(prospect.chance_killed, first);
            }
            assert!(report.exact || !prospect.exact, "{}: {query}", tactic.name);
            assert!(prospect.chance_dead <= prospect.chance_dead_at_most.unwrap_or(1.0), "{query}");
            assert!(
                !noted(&report, NoteKind::Setup).contains(&"offhand"),
                "{}: {query}",
                tactic.name
            );
        }
        let alone = study::inquiry(&study).ask(Question::Crowd).finish().unwrap().crowd.unwrap();
        let now = &alone.attackers[0].if_struck;
        if query.contains("distance=1") && now.perils.is_empty() {
            let most = now.chance_dead_at_most.unwrap_or(1.0);
            assert!(found.tactics[0].prospect.chance_dead <= most + 1e-4, "{query}");
        }
    }
}

#[test]
fn things_are_called_as_a_player_would_call_them() {
    let found = options(
        "hero.role=samurai&monster=wolf&carried=The Tsurugi of Muramasa;enchantment:1,knife",
    );
    assert!(names(&found).contains(&"+1 Tsurugi of Muramasa"), "{:?}", names(&found));
    assert!(
        remarks(&found).contains("Pairs that you cannot") && !remarks(&found).contains("Tsurugi")
    );
    assert_eq!(study("monster=wolf&b.weapon=mace").names(), ["bare hands", "mace"]);
}
