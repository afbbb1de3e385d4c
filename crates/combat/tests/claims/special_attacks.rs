//! What a monster does besides plain damage, in one action.

use hitdice_combat::{NoteKind, Report};

use crate::{BOTH, assert_close, attempt, noted, report};

/// A round against AC 30, at which no attack can miss.
fn attacked_by(rest: &str) -> Report {
    report(&format!("action=monster-melee&hero.ac=30&hero.level=5&monster={rest}"))
}

fn effect(report: &Report, name: &str) -> f64 {
    report.effects.as_ref().unwrap().get(name).copied().unwrap_or(0.0)
}

#[test]
fn deaths_two_touches_each_kill_3_times_in_20_unless_magic_is_resisted() {
    let death = attacked_by("Death");
    assert!(
        death.exact && death.summary.starts_with("Death hits you at least once in every round")
    );
    assert_close(death.instant_kill, 1.0 - 0.85 * 0.85);
    assert_eq!(death.hazards[0].label, "You are killed outright, by its touch of death");
    assert_eq!(death.hazards[0].prevented_by.as_deref(), Some("magic resistance"));
    assert_eq!(attacked_by("Death&hero.worn=cloak of magic resistance").instant_kill, 0.0);
    // In 5.0.0 each does 50 + 8d6 instead.
    let later = attacked_by(&format!("Death&{}", BOTH[1]));
    assert_eq!((later.instant_kill, later.damage.max), (0.0, 2 * 98));
}

#[test]
fn magic_cancellation_stops_a_drain_and_not_stoning() {
    for game in BOTH {
        let chance = |monster, name, cancellation| {
            effect(
                &attacked_by(&format!("{monster}&{game}&hero.magic_cancellation={cancellation}")),
                name,
            )
        };
        assert_close(chance("wraith", "level drained", 0), 1.0 / 3.0);
        assert_close(chance("wraith", "level drained", 3), 1.0 / 30.0);
        assert_close(chance("cockatrice", "stoning", 3), 1.0 / 30.0);
    }
}

#[test]
fn protection_and_guarding_add_to_magic_cancellation() {
    let drained =
        |rest: &str| 3.0 * effect(&attacked_by(&format!("wraith&{rest}")), "level drained");
    assert_close(drained("hero.worn=dwarvish cloak&hero.intrinsics=protection"), 0.4);
    assert_close(drained("hero.intrinsics=divine protection"), 0.7);
    assert_close(drained("hero.intrinsics=guarding"), 1.0);
    assert_close(drained(&format!("{}&hero.intrinsics=guarding,protection", BOTH[1])), 0.4);
}

#[test]
fn role_race_and_gear_give_their_resistances() {
    for (monster, name, gift) in [
        ("homunculus", "asleep", "hero.race=elf"),
        ("homunculus", "asleep", "hero.role=monk"),
        ("wraith", "level drained", "weapon=Excalibur"),
        (
            "gnomish wizard&monster.level=10",
            "attribute lost",
            "hero.carrying=The Magic Mirror of Merlin",
        ),
        (
            "gnomish wizard&monster.level=10",
            "attribute lost",
            "hero.worn=The Eye of the Aethiopica",
        ),
    ] {
        assert!(effect(&attacked_by(monster), name) > 0.0, "{monster}");
        assert_eq!(effect(&attacked_by(&format!("{monster}&{gift}")), name), 0.0, "{gift}");
    }
}

#[test]
fn a_nemesis_steals_a_quest_artifact_wherever_the_hero_has_it() {
    let robbed = |rest: &str| effect(&attacked_by(&format!("Wizard of Yendor&{rest}")), "robbed");
    assert_eq!(robbed("weapon=Excalibur"), 0.0);
    for rest in [
        "hero.carrying=The Orb of Fate",
        "hero.worn=The Eyes of the Overworld",
        "weapon=The Sceptre of Might",
    ] {
        assert_close(robbed(&format!("{rest}&hero.resistances=magic")), 0.05);
    }
}

#[test]
fn an_effect_in_a_round_that_kills_outright_is_not_counted() {
    // At Intelligence 3 every tentacle that gets to the brain kills.
    let round = attacked_by("mind flayer&hero.intelligence=3");
    assert_eq!((round.instant_kill, effect(&round, "brain eaten")), (1.0, 0.0));
}

#[test]
fn a_floating_eye_answers_two_swings_in_three_hit_or_miss() {
    for game in BOTH {
        let attack = report(&format!("{game}&monster=floating eye&monster.ac=-50"));
        assert_eq!(attack.hit_chance, 0.0);
        assert_close(effect(&attack, "frozen"), 2.0 / 3.0);
        assert!(attack.exact && attack.summary.contains("its gaze freezes you"));
        assert!(attack.replies[0].events[0].source.as_ref().unwrap().url.contains("uhitm.c"));
        assert_eq!(
            effect(
                &report(&format!("{game}&monster=floating eye&hero.intrinsics=blind")),
                "frozen"
            ),
            0.0
        );
    }
}

#[test]
fn a_bare_hand_on_a_cockatrice_kills_as_often_as_it_hits() {
    let attack = report("monster=cockatrice");
    assert_close(effect(&attack, "killed outright"), attack.hit_chance);
    assert_eq!(attack.hazards[0].prevented_by.as_deref(), Some("gloves or a weapon"));
    assert_eq!(report("monster=cockatrice&hero.worn=leather gloves").hazards, []);
}

#[test]
fn a_passive_attack_costs_hit_points_and_leaves_the_damage_alone() {
    let [mold, resisted] =
        ["", "&hero.resistances=fire"].map(|rest| report(&format!("monster=red mold{rest}")));
    // Two times in three, (level + 1)d4.
    assert_close(mold.damage_taken.unwrap().mean.unwrap(), 2.0 / 3.0 * 5.0);
    assert_eq!((resisted.damage_taken.unwrap().max, resisted.damage), (0, mold.damage));
    assert_eq!(report("monster=troll").damage_taken.unwrap().pmf, [1.0]);
}

#[test]
fn breath_needs_a_breather_and_a_distance_of_2_to_7() {
    let breath = |rest| report(&format!("action=monster-breathe&monster=red dragon&{rest}"));
    assert_eq!(breath("").damage.max, 36);
    assert_eq!(breath("hero.worn=shield of reflection").damage.max, 0);
    for too in ["monster.distance=1", "monster.distance=8"] {
        assert_eq!(breath(too).hit_chance, 0.0);
        assert!(noted(&breath(too), NoteKind::Setup).contains(&"monster.distance"));
    }
    assert_eq!(attempt("action=monster-breathe&monster=troll").unwrap_err().field, "monster.name");
}

#[test]
fn every_step_and_event_of_every_species_links_to_the_source() {
    for game in BOTH {
        for species in
            crate::game_of(&crate::params(game)).choices(hitdice_combat::page::Catalog::Monsters)
        {
            for action in ["melee", "monster-melee", "monster-breathe"] {
                let query = format!(
                    "{game}&action={action}&hero.hp=1&hero.level=5&hero.speed=fast&hero.worn=+1 helmet&weapon=+1 spear&monster={}&monster.hp=1",
                    species.name
                );
                let Ok(report) = attempt(&query) else { continue };
                for swing in report.swings.iter().chain(&report.replies) {
                    let steps =
                        swing.to_hit.iter().chain(&swing.steps).map(|it| (it.label, &it.source));
                    for (label, source) in
                        steps.chain(swing.events.iter().map(|it| (it.label, &it.source)))
                    {
                        assert!(source.is_some(), "{query}: {label}");
                    }
                }
            }
        }
    }
}
