//! The hero's DR and whole fights in dNetHack and its forks.

use hitdice_combat::page::Catalog;
use hitdice_combat::report::{Fight, Lean};
use hitdice_combat::{InGame, NoteKind, Report, encounter};

use crate::{assert_close, attempt, game_of, hit, noted, params, report};

const GAME: &str = "game=dnethack-3.25";

/// A hero whose every swing hits and kills a small monster.
const SLAYER: &str = "hero.increase_accuracy=50&hero.increase_damage=99&weapon=mace";

/// A hero who hardly ever hits. Their every hit deals 1.
const BUNGLER: &str = "hero.increase_accuracy=-99&hero.increase_damage=-99&weapon=mace";

#[track_caller]
fn with_a_fight(query: &str) -> Report {
    report(&format!("{GAME}&fight.first=hero&{query}"))
}

#[track_caller]
fn fight(query: &str) -> Fight {
    with_a_fight(query).fight.unwrap()
}

/// The mean DR that a blow meets. Its morale keeps the damage well above 1.
#[track_caller]
fn mean_dr(gear: &str) -> f64 {
    let blow =
        |gear| hit(&format!("{GAME}&action=monster-melee&monster=wolf&monster.morale=50&{gear}")).2;
    ((blow("") - blow(gear)) * 9e3).round() / 9e3
}

/// How many blows of each side an example fight has in 12 turns in which nobody dies.
#[track_caller]
fn blows_in_12_turns(query: &str) -> (usize, usize) {
    let query = format!("{GAME}&fight.max_turns=12&hero.hp=9000&monster.hp=9000&{query}");
    let duel = encounter(&params(&query).scenario().unwrap()).unwrap().duel.unwrap();
    let blows = duel.roll(1).unwrap().actions.concat();
    let count = |whose| blows.iter().filter(|blow| blow.outcome.starts_with(whose)).count();
    (count("Your "), count("Its "))
}

#[test]
fn each_piece_gives_its_dr_to_the_blows_that_land_on_it() {
    assert_close(mean_dr("hero.worn.0=plate mail"), 6.0 * 6.0 / 9.0);
    assert_close(mean_dr("hero.worn.0=gauntlets"), 4.0 * 3.0 / 9.0);
    assert_close(mean_dr("hero.worn.0=+3 low boots"), 3.0 / 9.0);
    assert_close(mean_dr("hero.worn.0=+5 kite shield"), 0.0);
    // It has 3 where it covers, and 1 on the head and arms.
    assert_close(mean_dr("hero.worn.0=cloak of protection"), (3.0 * 7.0 + 2.0) / 9.0);
}

#[test]
fn a_basket_hilt_guards_the_arms_unless_the_other_weapon_has_none() {
    assert_close(mean_dr("weapon=+3 broadsword"), 6.0 * 3.0 / 9.0);
    assert_close(mean_dr("weapon=+3 broadsword&offhand=dagger"), 0.0);
    assert_close(mean_dr("weapon=+3 broadsword&offhand=broadsword"), 6.0 * 3.0 / 9.0);
}

#[test]
fn a_special_attack_is_named_first_and_rules_out_a_verdict() {
    for (monster, danger) in [
        ("killer bee", "(poison)"),
        ("floating eye", "paralyze"),
        ("gas spore", "explode on death"),
        ("owlbear", "hug"),
    ] {
        let report = with_a_fight(&format!("{SLAYER}&monster={monster}"));
        assert!(report.fight.is_none() && !report.exact);
        let first = &report.notes[0].message;
        assert!(first.contains(danger) && first.contains("no chance to win is given"), "{first}");
    }
}

#[test]
fn a_monster_has_its_speed_with_no_roll() {
    // Each bite hits half the time and kills. A giant ant, at speed 18, has a second only on turn 2.
    let query =
        format!("{GAME}&{SLAYER}&hero.hp=1&fight.first=monster&monster=giant ant&hero.ac=5");
    let bite = report(&format!("{query}&action=monster-melee")).hit_chance;
    assert_close(report(&query).fight.unwrap().chance_of("died"), bite);
    let blows = |speed| blows_in_12_turns(&format!("monster=giant ant&monster.speed={speed}")).1;
    assert_eq!(["slow", "normal", "fast"].map(blows), [12, 18, 24]);
}

#[test]
fn the_weapon_sets_the_cost_of_an_attack() {
    let swings = |weapon| blows_in_12_turns(&format!("monster=jackal&weapon={weapon}")).0;
    // Of 144 points, the last attack needs 12 to be left.
    assert_eq!(swings("mace"), 12);
    assert_eq!(swings("Fire Brand"), 1 + 132 / 10);
    assert_eq!(swings("+1 white vibrosword"), 12);
    assert_eq!(swings("+2 white vibrosword"), 1 + 132 / 10);
    assert_eq!(swings("razor cleaver"), 1 + 132 / 15);
    let half_sword = "long sword&style=half-sword&hero.skills.long sword=expert";
    assert_eq!(swings(half_sword), 1 + 132 / 8);
}

#[test]
fn speed_comes_from_role_level_and_armor_unless_it_is_given() {
    let won =
        |rest| fight(&format!("weapon=mace&hero.level=7&hero.hp=20&monster=wolf&{rest}")).outcomes;
    assert_eq!(won(""), won("hero.speed=fast"));
    assert_ne!(won(""), won("hero.speed=normal"));
    let boots = "hero.worn.0=speed boots";
    assert_eq!(won(boots), won(&format!("{boots}&hero.speed=very fast")));
}

#[test]
fn a_stressed_hero_cannot_attack_until_they_have_healed_to_10() {
    let query = format!("{SLAYER}&hero.encumbrance=stressed&hero.hp=7&monster=shrieker");
    assert_eq!(fight(&query).turns.max, 1);
    let hurt = fight(&format!("{query}&hero.hp_max=50&hero.intrinsics=regeneration"));
    // At half speed they move on turns 1, 3 and 5.
    assert_eq!((hurt.turns.min, hurt.turns.max, hurt.hp_left.unwrap().min), (5, 5, 11));
}

#[test]
fn what_a_fight_leaves_out_has_a_note() {
    assert!(fight(&format!("{BUNGLER}&monster=wolf")).exact);
    for (rest, field) in [
        ("hero.race=drow&hero.role=rogue", "hero.race"),
        ("hero.role=madman", "hero.role"),
        ("hero.encumbrance=strained", "hero.encumbrance"),
        ("hero.riding=yes", "hero.riding"),
        ("hero.level=14&style=sacred&weapon=mace", "hero.power"),
        ("hero.intrinsics=divine protection", "hero.intrinsics"),
        ("weapon=Luck Blade", "weapon.name"),
        ("weapon=Stormbringer", "weapon.name"),
        ("weapon=+6 white vibrosword", "weapon.name"),
        ("weapon=Bloodletter", "weapon.name"),
        ("weapon=mace&weapon.properties=wrathful", "weapon.name"),
        ("hero.worn.0=The Platinum Dragon Plate", "hero.worn.0.name"),
        ("hero.worn.0=crystal plate mail", "hero.worn.0.name"),
        ("hero.worn.0=ring mail&hero.worn.0.erosion=1", "hero.worn.0.erosion"),
        ("hero.worn.0=ring mail&hero.worn.0.material=mithril", "hero.worn.0.material"),
        ("monster.weapon=dagger", "monster.weapon"),
    ] {
        let fight = fight(&format!("monster=wolf&{rest}"));
        assert!(!fight.exact && fight.notes.iter().any(|note| note.field == field), "{rest}");
    }
    for monster in ["vrock", "Justice Archon", "thug"] {
        assert!(!fight(&format!("monster={monster}")).exact, "{monster}");
    }
    assert!(with_a_fight("monster=wolf&action=fire&ammo=dagger").fight.is_none());
    assert_eq!(fight("monster=hill orc").caveats[0].lean, Lean::TooHopeful);
    let problem = attempt(&format!("{GAME}&monster=wolf&monster.hp=9&monster.hp_max=8"));
    assert_eq!(problem.unwrap_err().field, "monster.hp_max");
}

#[test]
fn the_look_of_armor_is_one_assumption_and_leaves_the_result_exact() {
    for action in ["melee", "monster-melee"] {
        let wearing =
            |worn| with_a_fight(&format!("action={action}&weapon=mace&monster=wolf&{worn}"));
        let knight = wearing("hero.worn.0=helmet&hero.worn.1=gloves");
        assert!(knight.exact);
        assert_eq!(noted(&knight, NoteKind::Setup), ["hero.worn"]);
        assert_eq!(wearing("hero.worn.0=cloak of magic resistance").notes, []);
    }
}

#[test]
fn the_picker_of_a_slot_marks_the_armor_that_a_fight_leaves_out() {
    for slot in ["helm", "cloak", "gloves", "boots"] {
        for piece in game_of(&params(GAME)).choices(Catalog::Slot(slot)) {
            let query = format!("{SLAYER}&monster=newt&hero.worn.0.name={}", piece.name);
            assert_eq!(
                piece.facts.starts_with("not exact"),
                !fight(&query).exact,
                "{}",
                piece.name
            );
        }
    }
}

#[test]
fn every_species_has_a_fight_that_adds_up_and_can_be_rolled_or_else_a_named_danger() {
    for game in [GAME, "game=notdnethack", "game=notnotdnethack"] {
        let mut fights = 0;
        for one in game_of(&params(game)).choices(Catalog::Monsters) {
            let query =
                format!("{game}&hero.hp=12&weapon=spear&fight.max_turns=3&monster={}", one.name);
            let Ok(met) = encounter(&params(&query).scenario().unwrap()) else { continue };
            let duel = met.duel.clone().unwrap();
            assert_eq!(duel.roll(1).err(), duel.unknown_danger());
            if duel.unknown_danger().is_none() {
                assert_close(met.report().fight.unwrap().outcomes.values().sum(), 1.0);
                fights += 1;
            }
        }
        assert!(fights > 300, "{game}: {fights}");
    }
}
