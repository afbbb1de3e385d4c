use crate::{BOTH, assert_close, figure, hit, report};

const WIZARD: &str = "action=cast&hero.role=wizard&hero.intelligence=18&hero.level=14&hero.skills.attack spells=basic";

#[test]
fn armor_is_what_makes_a_wizard_fail() {
    let fails = |worn| {
        figure(&format!("{WIZARD}&spell=force bolt&monster=gnome&hero.worn={worn}"), "failure-rate")
    };
    // 119 × (20 - P) / 15 - P, where P is 1, then 11, then 6; a heavy shield quarters the 119.
    assert_eq!(
        ["", "plate mail", "plate mail,robe", "large shield"].map(fails),
        [0.0, 0.4, 0.0, 0.74]
    );
}

#[test]
fn a_spell_that_is_no_attack_leads_with_its_failure_rate() {
    let query = format!("{WIZARD}&spell=light&monster=troll&hero.worn=plate mail");
    let percent = (figure(&query, "failure-rate") * 100.0).round();
    assert!(0.0 < percent && percent < 100.0);
    assert_eq!(
        report(&query).summary,
        format!(
            "Your light spell fails {percent}% of the time. What it does when it works is not worked out."
        )
    );
}

#[test]
fn a_failed_cast_is_a_miss() {
    let query = format!("{WIZARD}&spell=drain life&monster=gnome&hero.worn=plate mail");
    assert_close(report(&query).miss_chance, figure(&query, "failure-rate"));
}

#[test]
fn magic_missile_is_a_d6_for_every_two_levels_and_one_more() {
    for game in BOTH {
        assert_eq!(
            hit(&format!("{game}&{WIZARD}&spell=magic missile&monster=jackal")),
            (9, 49, 29.0)
        );
    }
}

#[test]
fn a_drain_that_is_not_resisted_is_dealt_twice() {
    assert_eq!(hit(&format!("{WIZARD}&spell=drain life&monster=troll")), (4, 18, 11.0));
}

#[test]
fn skill_turns_a_fireball_into_two_to_nine_explosions() {
    let query = format!("{WIZARD}&hero.skills.attack spells=expert&spell=fireball&monster=troll");
    let damage = report(&query).damage_on_hit.unwrap();
    assert_eq!((damage.min, damage.max), (2 * 9, 9 * 9));
}

#[test]
fn finger_of_death_spares_the_dead_demons_and_mirrors() {
    for game in BOTH {
        let query = format!(
            "{game}&{WIZARD}&hero.level=30&hero.skills.attack spells=expert&spell=finger of death"
        );
        let kills = |monster| report(&format!("{query}&monster={monster}")).instant_kill > 0.0;
        assert_eq!(
            ["troll", "lich", "vrock", "silver dragon", "Death"].map(kills),
            [true, false, false, false, false]
        );
    }
}

#[test]
fn a_spell_that_is_no_attack_has_its_failure_rate_and_says_that_is_all() {
    let report = report(&format!("{WIZARD}&spell=identify&monster=gnome"));
    assert!(!report.exact && report.notes[0].message.starts_with("Only the chance to cast"));
    assert_eq!(report.figures[0].id, "failure-rate");
}
