//! Fights in which both sides strike.

use std::collections::BTreeMap;

use hitdice_combat::page::Catalog;
use hitdice_combat::report::{Fight, Lean};
use hitdice_combat::{InGame, NoteKind, encounter};

use crate::{BOTH, assert_close, attempt, game_of, noted, params, report};

/// A hero whose every swing hits and kills a small monster.
const SLAYER: &str = "hero.increase_accuracy=50&hero.increase_damage=99&weapon=mace";

const VETERAN: &str = "hero.level=8&hero.hp=50&hero.ac=3&hero.strength=18&hero.constitution=16&\
                       weapon=+2 long sword&hero.skills.long sword=skilled";

#[track_caller]
fn fight(query: &str) -> Fight {
    report(&format!("fight.max_turns=100&{query}")).fight.unwrap()
}

#[test]
fn a_hero_who_strikes_first_and_always_kills_wins_unhurt_on_turn_1() {
    let fight = fight(&format!("{SLAYER}&monster=jackal"));
    assert_eq!(fight.outcomes, BTreeMap::from([("won", 1.0)]));
    assert_eq!((fight.turns.max, fight.hp_left.unwrap().min), (1, 100));
    assert_eq!(
        fight.summary,
        "You win 100% of these fights. A fight lasts about 1 turn, and a win leaves you about 100 hit points."
    );
}

#[test]
fn a_fight_that_is_all_but_lost_does_not_tell_what_a_win_leaves() {
    let fight = fight("weapon=mace&hero.hp=20&monster=troll");
    assert!(fight.hp_left.is_some() && fight.chance_of(Fight::WON) < 0.01);
    assert!(fight.summary.ends_with(" turns."), "{}", fight.summary);
}

#[test]
fn a_monster_that_strikes_first_gets_the_moves_of_its_speed() {
    // Each bite hits half the time and kills. A giant ant, at speed 18, has a second half the time.
    let died = |monster| {
        fight(&format!("{SLAYER}&hero.hp=1&fight.first=monster&monster={monster}"))
            .chance_of("died")
    };
    assert_close(died("jackal&hero.ac=1"), 0.5);
    assert_close(died("giant ant&hero.ac=-1"), 0.5 + 0.5 * 0.5 * 0.5);
    assert_close(died("jackal&hero.ac=1&monster.speed=slow"), 0.5 * 8.0 / 12.0);
}

#[test]
fn a_gas_spore_that_kills_as_it_dies_is_no_win() {
    // Of the 1,296 rolls of 4d6, only one is below 5.
    let fight = fight(&format!("{SLAYER}&hero.hp=5&monster=gas spore"));
    assert_close(fight.chance_of("won"), 1.0 / 1296.0);
    assert_close(fight.dead_by_turn[0], 1295.0 / 1296.0);
}

#[test]
fn medusa_dies_of_her_own_gaze_and_otherwise_kills() {
    let against = |rest| fight(&format!("fight.first=monster&monster=Medusa&{rest}")).outcomes;
    assert_eq!(against("hero.intrinsics=reflection"), BTreeMap::from([("won", 1.0)]));
    assert_eq!(against(""), BTreeMap::from([("killed outright", 1.0)]));
}

#[test]
fn two_who_cannot_hurt_each_other_are_undecided() {
    let fight = report("fight.max_turns=7&monster=shade&hero.ac=-128&monster.level=0&monster.speed=slow&monster.ac=-99&hero.hp=30000").fight.unwrap();
    assert_close(fight.chance_of("undecided"), 1.0);
    assert_eq!((fight.hp_left, fight.dead_by_turn.len()), (None, 7));
    assert!(
        fight
            .summary
            .starts_with("You win none of these fights. 100% are undecided after 7 turns.")
    );
}

#[test]
fn a_caster_turns_to_melee_when_power_runs_out() {
    let with = |rest: &str| fight(&format!("{VETERAN}&monster=wolf&{rest}")).outcomes;
    assert_eq!(with("action=cast&spell=force bolt&hero.power=4"), with(""));
    assert_ne!(with("action=cast&spell=force bolt&hero.power=5"), with(""));
    assert_eq!(with("action=monster-melee&offhand=dagger"), with("offhand=dagger"));
}

#[test]
fn seeded_fights_agree_with_the_exact_result() {
    const TRIALS: u32 = 600;
    for (place, monster) in [
        "soldier ant",
        "purple worm&monster.hp=40",
        "gelatinous cube",
        "mind flayer",
        "blue jelly&hero.role=knight",
        "sergeant&monster.gear=generated",
        "lich&monster.hp=30",
        "cockatrice&monster.hp=90",
    ]
    .iter()
    .enumerate()
    {
        let query = format!("{}&{VETERAN}&monster={monster}", BOTH[place % 2]);
        let (exact, duel) =
            (fight(&query), encounter(&params(&query).scenario().unwrap()).unwrap().duel.unwrap());
        let rolls: Vec<_> = (0..TRIALS).map(|seed| duel.roll(seed).unwrap()).collect();
        let seen = |start| {
            rolls.iter().filter(|roll| roll.ending.starts_with(start)).count() as f64
                / f64::from(TRIALS)
        };
        for (outcome, start) in
            [("won", "You win"), ("died", "You die"), ("killed outright", "You are killed")]
        {
            let chance = exact.chance_of(outcome);
            let deviation = ((chance * (1.0 - chance) + 1e-3) / f64::from(TRIALS)).sqrt();
            assert!(
                (seen(start) - chance).abs() < 4.5 * deviation,
                "{monster}, {outcome}: {} for {chance}",
                seen(start)
            );
        }
        let turns =
            rolls.iter().map(|roll| roll.actions.len() as f64).sum::<f64>() / f64::from(TRIALS);
        let error = exact.turns.deviation.unwrap() / f64::from(TRIALS).sqrt();
        assert!(
            (turns - exact.turns.mean.unwrap()).abs() < 4.5 * error,
            "{monster}: {turns} turns"
        );
    }
}

#[test]
fn a_fight_is_called_too_hopeful_or_too_gloomy_just_where_real_play_showed_it() {
    use Lean::*;
    for game in BOTH {
        for (monster, expected) in [
            ("soldier ant", None),
            ("wraith", Some(TooHopeful)),
            ("wraith&hero.resistances=drain life", None),
            ("umber hulk&hero.resistances=magic", Some(TooHopeful)),
            ("gnomish wizard", None),
            ("gnomish wizard&monster.level=4", Some(TooHopeful)),
            ("gnomish wizard&monster.level=4&hero.resistances=magic", None),
            ("master lich&hero.resistances=magic", Some(TooHopeful)),
            ("human werewolf", Some(TooHopeful)),
            ("werewolf", None),
            ("red dragon", Some(TooHopeful)),
            ("red dragon&hero.intrinsics=reflection", None),
            ("white dragon", None),
            ("Master of Thieves", Some(EitherWay)),
            ("thug", Some(EitherWay)),
            ("gray unicorn", Some(TooGloomy)),
            ("troll&weapon=Magicbane", Some(TooGloomy)),
            ("hill orc", Some(NeverQuiteSafe)),
        ] {
            let caveats = report(&format!("{game}&fight.max_turns=1&monster={monster}"))
                .fight
                .unwrap()
                .caveats;
            assert_eq!(caveats.first().map(|caveat| caveat.lean), expected, "{monster}");
        }
    }
}

#[test]
fn what_a_fight_does_not_follow_is_named() {
    for (rest, is_given) in [
        ("hero.form=troll", false),
        ("action=fire&ammo=dagger", false),
        ("action=cast&spell=fireball", false),
        ("weapon=Stormbringer", true),
        ("hero.riding=true", true),
    ] {
        let report = report(&format!("fight.max_turns=5&monster=wolf&{rest}"));
        assert!(!report.exact, "{rest}");
        assert_eq!(report.fight.map(|fight| fight.exact), is_given.then_some(false), "{rest}");
    }
    let asleep = report("fight.max_turns=100&monster=wolf&monster.status=asleep");
    assert_eq!(noted(&asleep, NoteKind::Setup), ["monster.status"]);
    assert_eq!(asleep.fight.unwrap().outcomes, fight("monster=wolf").outcomes);
}

#[test]
fn a_fight_that_is_too_large_gets_the_mean_hit_points_or_a_note() {
    let large = fight(&format!("{}&monster=master lich", VETERAN.replace("hp=50", "hp=90")));
    assert!(
        !large.exact && large.notes[0].message.contains("its mean hit points, 77"),
        "{:?}",
        large.notes
    );

    let huge = report(&format!(
        "fight.max_turns=1000&{SLAYER}&hero.hp=30000&monster=ghoul&monster.hp=30000"
    ));
    assert!(
        huge.fight.is_none() && huge.notes.iter().any(|note| note.message.contains("too large"))
    );
}

#[test]
fn a_maximum_needs_hit_points_that_are_no_higher() {
    for (rest, field) in [
        ("hero.hp=50&hero.hp_max=49", "hero.hp_max"),
        ("monster.hp_max=9", "monster.hp"),
        ("monster.hp=10&monster.hp_max=9", "monster.hp_max"),
        ("fight.max_turns=1001", "fight.max_turns"),
    ] {
        assert_eq!(attempt(&format!("monster=wolf&{rest}")).unwrap_err().field, field);
    }
}

#[test]
fn at_least_97_species_in_100_are_exact_and_every_fight_adds_up_and_can_be_rolled() {
    for game in BOTH {
        let (species, mut exact) = (game_of(&params(game)).choices(Catalog::Monsters), [0; 3]);
        for one in &species {
            let query = format!("{game}&hero.hp=12&weapon=+3 spear&monster={}", one.name);
            let fight = report(&format!("{query}&fight.max_turns=4")).fight.unwrap();
            assert_close(fight.outcomes.values().sum(), 1.0);
            let duel = encounter(&params(&query).scenario().unwrap()).unwrap().duel.unwrap();
            assert!(!duel.roll(1).unwrap().actions.is_empty());
            let each = [
                report(&query).exact,
                report(&format!("{query}&action=monster-melee")).exact,
                fight.exact,
            ];
            exact
                .iter_mut()
                .zip(each)
                .for_each(|(count, is_exact)| *count += usize::from(is_exact));
        }
        assert!(exact.iter().all(|count| count * 100 >= species.len() * 97), "{game}: {exact:?}");
    }
}
