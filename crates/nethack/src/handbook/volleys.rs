//! One kind of volley, as every role and race makes it.

use hitdice_dice::explained;
use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::Strength;
use hitdice_game::{Archer, TargetKind, Volleys};

use super::targets::Targets;
use crate::combatants::Weapon;
use crate::rules::multishot;
use crate::setup::NetHackSetup;
use crate::vocabulary::Rank;

pub fn of(setup: &NetHackSetup, missile: &Weapon) -> Volleys {
    let (mut setup, skill) = (setup.clone(), missile.base.skill);
    let targets = Targets::of(&setup);
    // Strength adds nothing to a shot from a launcher, but a crossbow needs it for a full volley.
    let strength = if setup.hero.launcher().is_some() { 18 } else { 10 };
    setup.hero.strength = Strength::of(strength);

    let ranks = || Rank::ALL.iter().copied().filter(|&rank| rank >= Rank::Unskilled);
    let mut archers = Vec::new();
    for role in setup.tables.roles().map(|role| setup.tables.role(role)) {
        let reached = |race| {
            ranks().filter(move |&rank| rank <= role.cap(race, skill)).map(move |rank| (race, rank))
        };
        for (race, rank) in role.races.iter().flat_map(reached) {
            let mut setup = setup.clone();
            (setup.hero.role, setup.hero.race, setup.hero.race_facts) =
                (role, race, setup.tables.race(race));
            super::train(&mut setup, skill, rank);
            let hit = |is_large| {
                super::hit(setup.clone(), &targets, &TargetKind { is_large, qualities: Vec::new() })
            };
            archers.push(Archer {
                role: capitalized(role.name.name()),
                race: race.name(),
                rank: rank.name(),
                shots: explained(|dice| multishot::shots(dice, setup.hero_on_monster(), missile)).0,
                hits: [false, true].map(hit),
            });
        }
    }
    Volleys {
        ranks: ranks().map(Named::name).collect(),
        archers,
        assumptions: vec![
            format!("The hero has strength {strength} and dexterity 10, and wears no rings."),
            "A role that is restricted in the skill stands under Unskilled.".to_owned(),
        ],
    }
}
