//! SLASH'EM's own turn, and the special attacks in which it differs from NetHack.

use hitdice_combat::report::{Fight, Lean};
use hitdice_combat::{InGame, NoteKind, encounter, games};

use crate::slashem::{note, report};
use crate::{assert_close, game_of, params};

/// A hero whose every swing hits for at least 100.
const SLAYER: &str = "hero.increase_accuracy=50&hero.increase_damage=99&weapon=+4 mace";

/// A hero who never hits.
const HOPELESS: &str = "hero.increase_accuracy=-99";

#[track_caller]
fn fight(query: &str) -> Fight {
    report(&format!("fight.max_turns=100&{query}")).fight.unwrap()
}

/// The chance of an effect in one of the monster's rounds, against a hero whom every blow hits.
#[track_caller]
fn effect(query: &str, name: &str) -> f64 {
    let effects = report(&format!("action=monster-melee&hero.ac=40&{query}")).effects.unwrap();
    effects.get(name).copied().unwrap_or(0.0)
}

#[test]
fn a_monster_keeps_its_spare_movement_points() {
    // At speed 6 it moves on exactly one of any two turns. In NetHack it may move on neither.
    let query = format!("{HOPELESS}&hero.hp=1&hero.ac=40&monster=kobold&fight.max_turns=2");
    assert_close(fight(&query).chance_of("died"), 1.0);
    let in_nethack = crate::report(&query).fight.unwrap();
    assert_close(in_nethack.chance_of("died"), 0.75);
}

#[test]
fn a_yeoman_loses_one_move_in_six() {
    // The seventh blow kills. With 10 points a turn, there is no move on turns 2 and 8.
    let last_turn = |role| {
        let turns =
            fight(&format!("{SLAYER}&hero.role={role}&monster=lichen&monster.hp=700")).turns;
        assert_eq!(turns.min, turns.max);
        turns.max
    };
    assert_eq!([last_turn("knight"), last_turn("yeoman")], [7, 9]);
}

#[test]
fn a_second_move_comes_after_all_of_the_monsters_if_the_hero_has_just_enough_for_it() {
    // A very fast hero has 24 points 1 time in 3. The air elemental then makes all three of its moves
    // before the second blow, and its second and third gulps are sure to come.
    let query = format!(
        "{SLAYER}&hero.speed=very fast&hero.hp=3&hero.ac=5&monster=air elemental&monster.level=20&\
         monster.hp=150"
    );
    assert_close(fight(&query).chance_of(Fight::WON), 0.0);
}

#[test]
fn a_golem_never_heals() {
    // The hero is a Valkyrie with no speed, whose twentieth blow of 1 comes before the healing.
    let last_turn = |monster| {
        let weakling = "hero.increase_accuracy=50&hero.increase_damage=-99&hero.hp=9999";
        fight(&format!("{weakling}&monster={monster}&monster.hp=21")).turns.max
    };
    assert_eq!([last_turn("straw golem"), last_turn("jackal")], [21, 22]);
}

#[test]
fn kiii_lasts_one_turn_more_than_its_die() {
    // A blow does about 105, and twice that under kiii. So each turn of kiii saves one of the ten.
    let query = format!(
        "{SLAYER}&hero.role=samurai&hero.speed=normal&technique=kiii&monster=lichen&monster.hp=1000"
    );
    let turns = fight(&format!("{query}&technique.level=12")).turns;
    assert_eq!((turns.min, turns.max), (6, 8));
    turns.pmf.iter().for_each(|&chance| assert_close(chance, 1.0 / 3.0));
    assert_eq!(fight(&format!("{query}&hero.level=12")).turns.pmf, turns.pmf);
    assert!(fight(&query).notes[0].message.ends_with("the first 2 turns."));
}

#[test]
fn a_koala_ends_kiii() {
    let query = format!(
        "{SLAYER}&hero.role=samurai&hero.speed=normal&hero.ac=40&technique=kiii&\
         technique.level=127&monster=koala&monster.speed=fast&monster.hp=1000"
    );
    let mean = |rest: &str| fight(&format!("{query}&{rest}")).turns.mean.unwrap();
    assert!(mean("") > mean("monster.cancelled=true") + 2.0);
}

#[test]
fn any_other_technique_is_left_out_of_a_fight_with_a_note() {
    let query = "hero.role=caveman&weapon=club&monster=jackal";
    let roaring = fight(&format!("{query}&technique=primal roar"));
    assert!(!roaring.exact && roaring.notes[0].message.contains("without primal roar"));
    assert_eq!(roaring.outcomes, fight(query).outcomes);
}

#[test]
fn a_fight_names_what_either_side_has_that_is_left_out() {
    for (query, word) in [
        ("action=monster-melee&weapon=red lightsaber&monster=jackal", "Lightsabers"),
        ("action=monster-melee&hero.race=drow&monster=jackal", "sleep touch"),
        ("monster=gypsy&monster.hp=5", "intrinsics"),
        ("monster=chameleon", "shapeshifter"),
        ("monster=Cthulhu&hero.hp=1&monster.hp=1", "cloud"),
    ] {
        let fight = fight(query);
        assert!(!fight.exact && fight.notes.iter().any(|it| it.message.contains(word)), "{query}");
    }
}

#[test]
fn a_fight_that_is_too_large_at_its_simplest_still_has_its_endings() {
    let fight = fight("hero.level=10&hero.hp=85&hero.ac=0&weapon=+2 long sword&monster=Yeenoghu");
    assert!(!fight.exact && fight.notes.iter().any(|it| it.message.contains("only the ways")));
    assert!(fight.chance_dead() > 0.5 && fight.turns.tail.unwrap() < 0.005);
}

#[test]
fn a_warning_about_real_play_quotes_no_figure_of_nethacks() {
    let caveats = fight("monster=wraith").caveats;
    assert!(caveats[0].lean == Lean::TooHopeful && !caveats[0].message.contains('%'));
    assert!(fight("monster=soldier").caveats[0].message.contains("gun"));
}

#[test]
fn magic_cancellation_3_lets_one_attack_in_50_through_and_protection_adds_nothing() {
    let teleported = |rest| effect(&format!("monster=quantum mechanic&{rest}"), "teleported");
    assert_close(teleported("hero.magic_cancellation=3"), 1.0 / 50.0);
    assert_close(teleported("hero.intrinsics=protection,divine protection"), 1.0);
}

#[test]
fn free_action_slips_a_grab_on_a_luck_roll() {
    let grabbed = |rest| effect(&format!("monster=giant eel&{rest}"), "drowning");
    assert_close(grabbed("hero.intrinsics=free action"), 0.1 * 0.5);
    // Luck 13 makes 9 of the 10 faces good, but for 1 time in 37.
    let unlucky = 0.5 / 37.0 + 0.1 * 36.0 / 37.0;
    assert_close(grabbed("hero.intrinsics=free action&hero.luck=13"), 0.1 * unlucky);
    assert_close(grabbed("hero.role=yeoman&hero.level=15"), 0.0);
}

#[test]
fn reflection_kills_a_catoblepas_that_can_see_the_hero() {
    let query = format!("{HOPELESS}&monster=catoblepas&monster.speed=fast&fight.max_turns=1");
    let killed = |rest| fight(&format!("{query}&{rest}")).chance_of(Fight::KILLED_OUTRIGHT);
    assert!(killed("") > 0.0);
    assert_close(
        fight(&format!("{query}&hero.intrinsics=reflection")).chance_of(Fight::WON),
        killed(""),
    );
    assert_close(killed("hero.intrinsics=reflection,invisible"), killed(""));
}

#[test]
fn a_lesser_caster_runs_out_of_energy() {
    // At level 1 it has 2d4 + d2 energy, which is too little for one attempt 4 times in 32, and
    // enough for two 1 time in 32. An attempt is a psi bolt 1 time in 4.
    let query =
        format!("{HOPELESS}&hero.hp=1&monster=kobold shaman&monster.level=1&fight.max_turns=1000");
    let died = 27.0 / 32.0 * 0.25 + 1.0 / 32.0 * (1.0 - 0.75 * 0.75);
    assert_close(fight(&query).chance_of("died"), died);
}

#[test]
fn a_monster_with_one_hit_point_does_not_multiply() {
    let divided = |rest| effect(&format!("monster=giant tick&{rest}"), "monster divided");
    assert_eq!(
        [divided("monster.hp=1"), divided("monster.hp=2&monster.cancelled=true")],
        [0.0, 1.0]
    );
    let query = format!("{HOPELESS}&monster=giant tick&monster.hp=1&monster.hp_max=5");
    assert_eq!(fight(&query).turns.min, 21, "it heals on turn 20");
}

#[test]
fn spores_that_kill_at_the_second_swing_leave_the_damage_of_the_first() {
    let query = format!("{HOPELESS}&weapon=dagger&offhand=dagger&monster=black mold");
    let (hurts, kills) = (2.0 / 3.0 * 24.0 / 30.0, 2.0 / 3.0 / 30.0);
    let unhurt = kills + (1.0 - hurts - kills) * (1.0 - hurts);
    assert_close(report(&query).damage_taken.unwrap().pmf[0], unhurt);
}

#[test]
fn a_gulp_of_acid_reaches_both_weapons() {
    let query = "monster=ochre jelly&weapon=dagger&offhand=dagger";
    assert_close(effect(query, "weapon eroded"), 1.0 - 64.0 / 81.0);
}

#[test]
fn a_thief_wants_only_the_heros_own_quest_artifact() {
    let robbed = |role| {
        effect(
            &format!("monster=Scorpius&hero.carrying=The Orb of Fate&hero.role={role}"),
            "robbed",
        )
    };
    assert!(robbed("valkyrie") > 0.0 && robbed("wizard") == 0.0);
}

#[test]
fn nothing_reaches_beyond_five_squares() {
    for action in ["monster-breathe&monster=red dragon", "monster-fire&monster=drow"] {
        let hits = |distance| {
            report(&format!("action={action}&monster.gear=generated&monster.distance={distance}"))
                .hit_chance
        };
        assert!(hits(5) > 0.0 && hits(6) == 0.0, "{action}");
    }
    let query = "action=monster-breathe&monster=red dragon&monster.distance=6";
    assert!(note(query, "monster.distance", NoteKind::Setup).contains("2 to 5"));
}

#[test]
fn at_least_95_in_100_species_have_an_exact_melee_either_way() {
    let bestiary = games::roster(game_of(&params("game=slashem-0.0.8"))).bestiary();
    for action in ["melee", "monster-melee"] {
        let is_exact = |name: &&str| {
            let query =
                format!("game=slashem-0.0.8&action={action}&monster={name}&monster.gear=generated");
            let notes = encounter(&params(&query).scenario().unwrap()).unwrap().notes;
            notes.iter().all(|note| note.kind != NoteKind::LeftOut)
        };
        let exact = bestiary.iter().map(|beast| beast.name).filter(is_exact).count();
        assert!(100 * exact >= 95 * bestiary.len(), "{action}: {exact}");
    }
}
