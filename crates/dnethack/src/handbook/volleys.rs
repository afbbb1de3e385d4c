//! One kind of volley, as every role and race makes it.

use std::rc::Rc;

use hitdice_dice::explained;
use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_game::{Archer, Volleys};

use super::{hit_of, targets};
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::volley;
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Rank, Skill};

pub fn of(setup: &DNetHackSetup, skill: Option<Skill>) -> Volleys {
    let mut archers = Vec::new();
    // A role and race may have a row for each gender or alignment, and those rarely differ in skills.
    let mut seen = Vec::new();
    for role in setup.tables.roles().iter().filter(|row| !row.special) {
        let cap = skill.and_then(|skill| role.cap(skill));
        if seen.contains(&(role.name, role.race, cap)) {
            continue;
        }
        seen.push((role.name, role.race, cap));
        let ranks = match cap {
            Some(cap) => &Rank::ALL[Rank::Unskilled.index()..=cap.max(Rank::Unskilled).index()],
            None => &[Rank::Restricted],
        };
        let strike = |level, rank, is_large| {
            let mut setup = setup.clone();
            (setup.hero.role, setup.hero.race, setup.hero.level) = (role, role.race, level);
            setup.hero.skills.extend(skill.map(|skill| (skill, rank)));
            targets::make_plain(&mut setup.monster, is_large);
            strikes(&Rc::new(setup)).swap_remove(0)
        };
        let shots = |strike: Strike| explained(|dice| volley::shots(dice, &strike)).0;
        let mut known = Vec::new();
        // A role gets rows of its own from each level at which its volleys grow.
        for level in volley::LEVELS {
            let volleys: Vec<_> = ranks.iter().map(|&it| shots(strike(level, it, false))).collect();
            if volleys == known {
                continue;
            }
            let from = if level > 1 { format!(" from level {level}") } else { String::new() };
            archers.extend(ranks.iter().zip(&volleys).map(|(&rank, shots)| Archer {
                role: capitalized(role.name.name()) + &from,
                race: role.race.name(),
                rank: rank.name(),
                shots: shots.clone(),
                hits: [false, true].map(|is_large| hit_of(strike(level, rank, is_large))),
            }));
            known = volleys;
        }
    }
    Volleys {
        ranks: Rank::NAMES.to_vec(),
        archers,
        assumptions: vec![
            "The hero has strength 10 and dexterity 10, and wears no rings. The target has no \
             damage reduction (DR)."
                .to_owned(),
        ],
    }
}
