//! What strength and the other attributes add to damage (weapon.c `dbon`, `atr_dbon`).

use hitdice_format::scenario::Strength;

use super::skill::{self, Terms};
use super::strike::{Delivery, Strike};
use crate::setup::{DNetHackSetup, Hero, Weapon};
use crate::vocabulary::{ItemTrait, Role, Skill};

/// The attributes' bonuses to the damage of this blow.
pub fn terms(strike: &Strike) -> Terms {
    let setup = &strike.setup;
    let terms = match (strike.delivery, strike.launcher().or(strike.weapon())) {
        (Delivery::Misused | Delivery::Misthrown, _) => Terms::new(),
        (Delivery::Fired, Some(launcher)) if launcher.item.has(ItemTrait::Atlatl) => {
            vec![("twice the atlatl's strength bonus", 2 * skill::sum(&with(setup, launcher)))]
        }
        (Delivery::Fired, Some(launcher)) if launcher.base.skill != Some(Skill::Sling) => {
            Terms::new()
        }
        (Delivery::Bash, _) => vec![("strength", of_strength(&setup.hero))],
        (Delivery::Wielded, _) if strike.is_a(Skill::BareHands) => unarmed(strike),
        (_, Some(weapon)) => with(setup, weapon),
        (_, None) => unarmed(strike),
    };
    // The off hand gets a penalty, but no bonus.
    if strike.is_off_hand && skill::sum(&terms) >= 0 { Terms::new() } else { terms }
}

/// The multiplier of the strength bonus for this weapon, as the hero holds it.
pub fn factor(setup: &DNetHackSetup, weapon: &Weapon) -> f64 {
    match weapon.item.particular(|it| it.attribute_factors) {
        Some([0.5, ..]) if setup.edition.finesse_ignores_hands => 0.5,
        own => setup.strength_factor(weapon) * own.map_or(1.0, |[share, ..]| share),
    }
}

/// Each attribute's bonus with this weapon. Every product is rounded alone.
fn with(setup: &DNetHackSetup, weapon: &Weapon) -> Terms {
    let (hero, times) = (&setup.hero, |bonus, factor| (f64::from(bonus) * factor) as i32);
    let mut terms = vec![("strength", times(of_strength(hero), factor(setup, weapon)))];
    if let Some([_, dexterity, constitution, intelligence, wisdom]) =
        weapon.item.particular(|it| it.attribute_factors)
    {
        let others = [
            ("dexterity", hero.dexterity, dexterity),
            ("constitution", hero.constitution, constitution * setup.strength_factor(weapon)),
            ("intelligence", hero.intelligence, intelligence),
            ("wisdom", hero.wisdom, wisdom),
        ];
        terms.extend(others.map(|(label, score, share)| (label, times(of_a_score(score), share))));
    }
    terms
}

/// The bonuses of a punch, a bite, and a weapon that is used with bare-handed skill.
fn unarmed(strike: &Strike) -> Terms {
    let hero = strike.hero();
    let mut terms = vec![("strength", of_strength(hero))];
    if hero.is(Role::Madman) && skill::of_the_fists(strike) > 0 {
        terms.push((
            "a Madman's charisma",
            skill::of_the_fists(strike).min(of_a_score(hero.charisma)),
        ));
    }
    terms
}

fn of_strength(hero: &Hero) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    #[rustfmt::skip]
    let steps = [
        (of(4), -2), (of(5), -1), (of(6), 0), (of(16), 1), (of(18), 2), (eighteen(25), 3),
        (eighteen(50), 4), (eighteen(75), 5), (eighteen(100), 6), (of(22), 7), (of(25), 8),
    ];
    hero.strength.look_up(-3, &steps) + if hero.breathes_fire && hero.level >= 15 { 2 } else { 0 }
}

/// The bonus of any attribute other than strength.
fn of_a_score(score: i32) -> i32 {
    if score == 25 { 8 } else { (score - 10) / 2 }
}
