//! Wands, and the spells that disable a monster.

use hitdice_combat::report::Report;
use hitdice_combat::{NoteKind, games};
use hitdice_game::page::Catalog;

use super::{BOTH, assert_close, attempt, game_of, hit, noted, params, report};

/// It casts every spell of levels 1 to 5 without fail.
const MAGE: &str = "action=cast&hero.role=wizard&hero.level=30&hero.intelligence=25\
                    &hero.skills.enchantment spells=expert";

pub fn effect(report: &Report, name: &str) -> f64 {
    report.effects.as_ref().unwrap().get(name).copied().unwrap_or(0.0)
}

fn zap(wand: &str, rest: &str) -> Report {
    report(&format!("action=zap&wand=wand of {wand}&{rest}"))
}

#[test]
fn a_wand_of_death_misses_the_wizard_of_yendor_17_times_in_40() {
    for game in BOTH {
        // Against AC -8 a d19 must be below 17 - d8, which is 11.5 faces in 19. The fluke never hits.
        let zap = zap("death", &format!("{game}&monster=Wizard of Yendor"));
        assert_close(zap.miss_chance, 0.425);
        assert_close(zap.instant_kill, 0.575);
        assert_close(zap.actions_to_kill.unwrap().pmf[1], 0.425 * 0.575);
    }
}

#[test]
fn a_wand_is_resisted_as_level_12_and_a_spell_as_the_casters_level() {
    // An air elemental has magic resistance 30, and is level 8.
    for hero in ["hero.level=1", "hero.level=30&hero.luck=13"] {
        let zap = zap("slow monster", &format!("{hero}&monster=air elemental"));
        assert_close(effect(&zap, "monster slowed"), 1.0 - 30.0 / 104.0);
    }
    let cast = report(&format!("{MAGE}&spell=slow monster&monster=air elemental"));
    assert_close(effect(&cast, "monster slowed"), 1.0 - 30.0 / 122.0);
}

#[test]
fn a_beam_reaches_6_to_13_squares_and_teleporting_allows_no_roll() {
    for (distance, chance) in [(6, 1.0), (7, 7.0 / 8.0), (13, 1.0 / 8.0), (14, 0.0)] {
        let zap = zap("teleportation", &format!("monster=Demogorgon&monster.distance={distance}"));
        assert_close(effect(&zap, "monster teleported"), chance);
        assert_close(zap.main_effect.unwrap().chance, chance);
    }
}

#[test]
fn the_magic_mirror_doubles_a_wands_beam_and_not_its_ray() {
    let knight = "action=zap&hero.role=knight&hero.intelligence=25&hero.level=20\
                  &hero.carrying=The Magic Mirror of Merlin&monster=hill giant";
    assert_eq!(hit(&format!("{knight}&wand=wand of striking")), (4, 48, 26.0));
    assert_eq!(hit(&format!("{knight}&wand=wand of fire")), (6, 36, 21.0));
}

#[test]
fn a_reflected_ray_comes_back_if_it_has_range_left() {
    // It hits AC -1 with chance 0.75. Of the ranges 7 to 13, two are the 12 that distance 5 needs.
    // It then hits AC 10 always, but for the fluke's 10.
    let near = zap("death", "monster=silver dragon&monster.distance=5");
    assert_close(effect(&near, "hit by own ray"), 0.75 * 2.0 / 7.0 * 0.995);
    assert!(near.hazards[0].deadly && !near.exact && near.is_harmless());
    let guarded = zap("death", "monster=silver dragon&hero.resistances=magic");
    assert!(!guarded.hazards[0].deadly);
    let far = zap("death", "monster=silver dragon&monster.distance=6");
    assert!(far.hazards.is_empty() && far.exact);
}

#[test]
fn a_cursed_wand_explodes_once_in_100_zaps_and_does_nothing_else() {
    let zap = report("action=zap&wand=cursed wand of teleportation&monster=troll");
    assert_close(effect(&zap, "wand explodes"), 0.01);
    assert_close(effect(&zap, "monster teleported"), 0.99);
    assert_eq!(zap.hazards.iter().map(|it| it.name).collect::<Vec<_>>(), ["wand explodes"]);
}

#[test]
fn polymorph_kills_once_in_25_and_may_draw_the_monsters_own_shape() {
    for (game, shapes) in BOTH.into_iter().zip([273.0, 278.0]) {
        let jackal = zap("polymorph", &format!("{game}&monster=jackal"));
        assert_close(jackal.instant_kill, 0.04);
        assert_close(effect(&jackal, "monster polymorphed"), 0.96 * (1.0 - 1.0 / shapes));
        assert!(jackal.actions_to_kill.is_none());
        // A Nazgul has magic resistance 25, and is level 13.
        let nazgul = zap("polymorph", &format!("{game}&monster=Nazgul"));
        assert_close(nazgul.instant_kill, 0.04 * 74.0 / 99.0);
        assert!(nazgul.afflictions.is_empty());
    }
}

#[test]
fn lightning_blinds_what_resists_shock_and_a_sleeper_only_in_3_6_7() {
    for (game, of_a_sleeper) in BOTH.into_iter().zip([0.75, 0.0]) {
        let dragon = format!("{game}&monster=blue dragon");
        assert_close(zap("lightning", &dragon).main_effect.unwrap().chance, 0.75);
        let asleep = zap("lightning", &format!("{dragon}&monster.status=asleep"));
        assert_close(effect(&asleep, "monster blinded"), of_a_sleeper);
    }
}

#[test]
fn a_charm_works_next_to_the_hero_and_only_pacifies_a_human() {
    let charm = |rest: &str| report(&format!("{MAGE}&spell=charm monster&{rest}"));
    assert_eq!(effect(&charm("monster=minotaur&monster.distance=1"), "monster tamed"), 1.0);
    assert_eq!(effect(&charm("monster=soldier&monster.distance=1"), "monster pacified"), 1.0);
    assert!(charm("monster=Medusa&monster.distance=1").afflictions.is_empty());
    let far = charm("monster=minotaur&monster.distance=2");
    assert!(far.afflictions.is_empty());
    assert!(noted(&far, NoteKind::Setup).contains(&"monster.distance"));
}

#[test]
fn the_summary_of_an_action_that_does_no_damage_leads_with_its_effect() {
    assert_eq!(
        zap("sleep", "monster=mumak").summary,
        "Your wand of sleep puts the mumak to sleep 80% of the time."
    );
    assert_eq!(
        zap("sleep", "monster=Grey-elf").summary,
        "Your wand of sleep never puts the Grey-elf to sleep."
    );
    assert_eq!(
        report(&format!("{MAGE}&spell=cause fear&monster=minotaur")).summary,
        "Your cause fear spell frightens the minotaur every time. The spell never fails."
    );
}

#[test]
fn what_is_left_out_is_told() {
    for (wand, monster) in [
        ("polymorph", "chameleon"),
        ("polymorph", "soldier&monster.worn=red dragon scales"),
        ("teleportation", "aligned priest"),
        ("striking", "Medusa"),
        ("cancellation", "shrieker"),
        ("fire", "soldier&monster.gear=generated"),
        ("death", "Master Kaen&monster.gear=generated"),
    ] {
        assert!(!zap(wand, &format!("monster={monster}")).exact, "{wand} at {monster}");
    }
    assert!(zap("sleep", "monster=Medusa").exact);
}

#[test]
fn a_zap_that_is_not_worked_out_is_refused() {
    for (query, field) in [
        ("action=zap&monster=troll", "wand.name"),
        ("action=zap&wand=wand of digging&monster=troll", "wand.name"),
        ("action=zap&wand=wand of stasis&monster=troll", "wand.name"),
        ("game=slashem-0.0.8&action=zap&monster=troll", "action"),
        ("game=dnethack-3.25&action=zap&monster=troll", "action"),
    ] {
        assert_eq!(attempt(query).unwrap_err().field, field, "{query}");
    }
}

#[test]
fn wands_spells_gems_and_the_corpse_have_sound_chances_across_the_bestiary() {
    for game in BOTH {
        let loaded = game_of(&params(game));
        let names = |catalog| loaded.choices(catalog).into_iter().map(|choice| choice.name);
        let mut actions: Vec<_> =
            names(Catalog::Wands).map(|wand| format!("action=zap&wand=cursed {wand}")).collect();
        let spells = [
            "sleep",
            "slow monster",
            "cancellation",
            "polymorph",
            "teleport away",
            "turn undead",
            "cause fear",
            "charm monster",
            "finger of death",
        ];
        actions.extend(spells.map(|spell| format!("{MAGE}&spell={spell}&monster.distance=1")));
        actions.extend(["action=fire&ammo=ruby", "weapon=cockatrice corpse"].map(String::from));
        for (place, beast) in games::roster(loaded).bestiary().iter().enumerate() {
            // Each species meets every eighth action, which keeps this quick.
            for action in actions.iter().skip(place % 8).step_by(8) {
                let query = format!("{game}&{action}&monster={}&monster.hp=9", beast.name);
                let report = report(&query);
                assert_close(report.damage.pmf.iter().sum::<f64>() + report.instant_kill, 1.0);
                let afflicted: f64 = report.afflictions.iter().map(|it| it.chance).sum();
                assert!(afflicted + report.instant_kill < 1.0 + 1e-9, "{query}");
            }
        }
    }
}
