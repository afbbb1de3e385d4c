//! What the hero's armor and jewelry give.

use hitdice_combat::study::{self, Question};
use hitdice_combat::{InGame, NoteKind, Params, calculate, games, heroes};
use serde_json::{Value, json};

use crate::studies::{ask, single, study};
use crate::{BOTH, attempt, game_of, noted, params, report};

/// What the gear gives for the hero's field, if the query leaves that to it.
fn given(query: &str, key: &str) -> Option<String> {
    let params = params(query);
    game_of(&params).given_by_gear(&params).unwrap().get(&format!("hero.{key}")).map(str::to_owned)
}

#[track_caller]
fn ac(query: &str) -> i32 {
    given(query, "ac").map_or(10, |ac| ac.parse().unwrap())
}

#[test]
fn every_kit_has_the_ac_and_the_magic_cancellation_that_the_game_showed() {
    for (id, count) in [
        ("nethack-3.6.7", 40),
        ("nethack-5.0.0", 40),
        ("slashem-0.0.8", 15),
        ("evilhack-0.9.3", 2),
        ("dnethack-3.25", 2),
    ] {
        let path = format!("{}/tests/cases/{id}-armor-class.jsonl", env!("CARGO_MANIFEST_DIR"));
        let lines = std::fs::read_to_string(path).unwrap();
        assert_eq!(lines.lines().count(), count);
        for line in lines.lines() {
            let mut hero: Value = serde_json::from_str(line).unwrap();
            let [shown, cancellation, weapon] = ["ac", "magic_cancellation", "weapon"]
                .map(|key| hero.as_object_mut().unwrap().remove(key));
            let scenario = json!({ "game": id, "hero": hero, "weapon": weapon });
            let params = Params::of(&scenario.into()).unwrap();
            let (game, shown) = (game_of(&params), shown.unwrap());
            let derived = game.given_by_gear(&params).unwrap();
            assert_eq!(derived.get("hero.ac").unwrap_or("10"), shown.to_string(), "{id}: {line}");

            let Some(cancellation) = cancellation else { continue };
            let form = game.form(&params);
            let mut controls = form.iter().flat_map(|section| section.controls());
            let sum = format!("AC {shown}, magic cancellation {cancellation}");
            assert!(controls.any(|control| control.label.contains(&sum)), "{id}: {line}");
            // The rules must go by the same figure as the remark.
            let stung = params.with([("action", "monster-melee"), ("monster.name", "wraith")]);
            let outright = stung.with([("hero.magic_cancellation", &*cancellation.to_string())]);
            let [ours, theirs] =
                [stung, outright].map(|it| calculate(&it.scenario().unwrap()).unwrap().effects);
            assert_eq!(ours, theirs, "{id}: {line}");
        }
    }
}

#[test]
fn in_a_scenario_gear_changes_neither_ac_nor_the_attributes_nor_the_ring_totals() {
    let gear = "hero.worn=+5 ring of protection,+5 ring of increase damage,gauntlets of power";
    for game in BOTH {
        for fight in ["weapon=mace&monster=troll", "action=monster-melee&monster=troll"] {
            let [bare, dressed] = ["", &format!("{gear}&hero.protection=9")]
                .map(|gear| report(&format!("{game}&{fight}&{gear}")).damage.mean);
            assert_eq!(bare, dressed);
        }
    }
}

#[test]
fn jewelry_gives_its_resistances_and_intrinsics() {
    for game in BOTH {
        for (jewel, gift, monster) in [
            ("ring of fire resistance", "resistances=fire", "fire ant"),
            ("amulet versus poison", "resistances=poison", "soldier ant"),
            ("ring of free action", "intrinsics=free action", "gelatinous cube"),
            ("amulet of reflection", "intrinsics=reflection", "Medusa"),
            ("The Eyes of the Overworld", "resistances=magic", "arch-lich"),
        ] {
            let [bare, worn, said] = ["", &format!("hero.worn={jewel}"), &format!("hero.{gift}")]
                .map(|hero| {
                    report(&format!("{game}&action=monster-melee&monster={monster}&{hero}"))
                })
                .map(|report| (report.damage.mean, report.instant_kill, report.effects));
            assert!(worn == said && worn != bare, "{game}: {jewel}");
        }
    }
}

#[test]
fn jewelry_is_no_armor_to_the_rules() {
    // A nurse heals only a hero who wears no armor.
    let effects = |worn| report(&format!("action=monster-melee&monster=nurse&{worn}")).effects;
    assert_eq!(effects("hero.worn=ring of stealth"), effects(""));
    assert_ne!(effects("hero.worn=fedora"), effects(""));
    assert!(attempt("monster=troll&monster.worn=ring of protection").is_err());
}

#[test]
fn only_the_newer_nethack_has_the_amulet_of_guarding() {
    assert_eq!(ac("game=nethack-5.0.0&hero.worn=amulet of guarding"), 8);
    let problem = attempt("monster=troll&hero.worn=amulet of guarding").unwrap_err();
    assert_eq!(problem.field, "hero.worn.0.name");
}

#[test]
fn a_third_ring_is_worked_out_with_a_note() {
    let notes = |rings| report(&format!("monster=troll&hero.worn={rings}"));
    let two = "ring of stealth,ring of hunger";
    assert!(!noted(&notes(two), NoteKind::Setup).contains(&"hero.worn"));
    assert!(
        noted(&notes(&format!("{two},ring of warning")), NoteKind::Setup).contains(&"hero.worn")
    );
}

#[test]
fn rings_add_up_unless_a_total_is_typed() {
    let rings = "hero.worn=+2 ring of increase damage,+3 ring of increase damage";
    assert_eq!(given(rings, "increase_damage").as_deref(), Some("5"));
    assert_eq!(given(rings, "increase_accuracy"), None);
    assert_eq!(given(&format!("{rings}&hero.increase_damage=1"), "increase_damage"), None);
    assert_eq!(ac("hero.worn=+3 ring of adornment"), 10);
}

#[test]
fn gear_sets_an_attribute_and_never_adds_to_one() {
    assert_eq!(given("hero.worn=gauntlets of power", "strength").as_deref(), Some("25"));
    assert_eq!(given("hero.worn=dunce cap", "wisdom").as_deref(), Some("6"));
    assert_eq!(given("hero.worn=+3 ring of gain strength", "strength"), None);
    assert_eq!(given("game=slashem-0.0.8&hero.worn=gauntlets of power", "strength"), None);
}

#[test]
fn a_slashem_monks_ac_needs_empty_hands_and_stops_at_11_points() {
    let monk = |more| ac(&format!("game=slashem-0.0.8&hero.role=monk&{more}"));
    assert_eq!([monk("hero.level=10"), monk("hero.level=30"), monk("weapon=club")], [3, -1, 10]);
}

#[test]
fn in_dnethack_a_suit_lessens_what_dexterity_gives_and_a_shield_has_its_skill() {
    let knight = |more| ac(&format!("game=dnethack-3.25&hero.dexterity=19&{more}"));
    assert_eq!(knight(""), 6);
    assert_eq!(knight("hero.worn=+5 gray dragon scale mail"), 10 - 2 - 3 - 2);
    assert_eq!(knight("hero.worn=plate mail"), 4);
    assert_eq!(knight("hero.worn=cloak of protection"), 3);
    assert_eq!(knight("hero.worn=victorian underwear"), 12);
    assert_eq!(knight("hero.worn=+1 kite shield&hero.skills.shield=expert"), 6 - 3 - 8);
    assert_eq!(knight("hero.worn=kite shield&hero.skills.shield=expert&style=shield bash"), -1);
    assert_eq!(knight("hero.worn=buckler&hero.skills.shield=expert"), 6 - 1 - 3);
}

const HELMETED: &str = "action=monster-melee&monster=troll&hero.worn=helmet&from_gear=on";

fn rounded(mean: Option<f64>) -> f64 {
    (mean.unwrap() * 1e9).round()
}

fn damage_at(ac: i32) -> f64 {
    rounded(report(&format!("action=monster-melee&monster=troll&hero.ac={ac}")).damage.mean)
}

#[test]
fn a_study_goes_by_the_gear_only_if_it_is_asked_to() {
    let kit = "action=monster-melee&monster=troll&hero.worn=plate mail&hero.worn.0.enchantment=5";
    let damage = |more| rounded(single(&study(&format!("{kit}&{more}"))).damage.mean);
    assert_eq!(
        ["", "from_gear=on", "from_gear=on&hero.ac=0"].map(damage),
        [10, -2, 0].map(damage_at)
    );
}

#[test]
fn the_gears_ac_follows_through_comparisons_sweeps_and_next_steps() {
    let means = |query: &str, question| -> Vec<_> {
        let rows = ask(&format!("{HELMETED}&{query}"), question).rows;
        rows.into_iter().map(|row| rounded(row.outlook.mean_damage)).collect()
    };
    let compared =
        means("a=&b.hero.worn.1=plate mail&b.hero.worn.1.enchantment=9", Question::Compare);
    assert!(compared.contains(&damage_at(9)) && compared.contains(&damage_at(-7)));

    let sweep = "sweep=hero.worn.0.enchantment&sweep.from=11&sweep.to=12";
    assert_eq!(means(sweep, Question::Sweep), [damage_at(-2), damage_at(-3)]);
    let plot = ask(&format!("{HELMETED}&{sweep}"), Question::Sweep).plot.unwrap();
    assert_eq!(plot.x_axis, "Your helmet's enchantment");

    let steps = ask(&format!("{HELMETED}&hero.worn.0.enchantment=11"), Question::Next).rows;
    let step = steps.iter().find(|row| row.name == "Helmet's enchantment to +12").unwrap();
    assert_eq!(rounded(step.outlook.mean_damage), damage_at(-3));
}

#[test]
fn example_heroes_wear_what_gives_them_their_ac() {
    for game in games::ALL.iter().filter(|game| games::Family::of(game) != games::Family::Mud) {
        games::bundled(game);
        let presets = heroes::presets(game);
        for (stage, usual) in
            [("at the start", -1..=11), ("middle game", -15..=-3), ("late game", -40..=-15)]
        {
            let heroes: Vec<_> = presets.iter().filter(|(name, _)| name.ends_with(stage)).collect();
            assert!(!heroes.is_empty(), "{}: {stage}", game.id);
            for (name, hero) in heroes {
                assert_eq!((hero.get("hero.ac"), hero.get("game")), (None, Some(game.id)));
                let whole = study::of(hero.clone()).params(0);
                assert!(
                    calculate(&whole.with([("monster.name", "newt")]).scenario().unwrap()).is_ok()
                );
                let ac: i32 = whole.get("hero.ac").unwrap_or("10").parse().unwrap();
                // A kit is held to the AC that the real game showed for it.
                let is_a_kit = !heroes::variants(game, name).is_empty();
                assert!(is_a_kit || usual.contains(&ac), "{}: {name} has AC {ac}", game.id);
            }
        }
    }
}

#[test]
fn each_roguelike_opens_on_a_hero_with_hit_points_and_armor_and_with_nothing_left_out() {
    for game in games::ALL.iter().filter(|game| games::Family::of(game) != games::Family::Mud) {
        games::bundled(game);
        let whole = study::of(study::example(game)).params(0);
        assert_eq!(hitdice_combat::page::assumed_of_the_hero(&game.schema, &whole), None);
        let report = calculate(&whole.scenario().unwrap()).unwrap();
        let grave = [NoteKind::LeftOut, NoteKind::Setup];
        assert_eq!(
            report.notes.iter().find(|note| grave.contains(&note.kind)),
            None,
            "{}",
            game.id
        );
    }
}
