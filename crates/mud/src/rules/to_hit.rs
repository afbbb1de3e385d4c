//! Whether a swing is on target (fight.c `one_hit`).

use hitdice_dice::{Dice, Roll};

use super::Source::{Armor, Thac0};
use crate::setup::{Fighter, MudSetup};
use crate::vocabulary::{Action, Position, Skill};

/// The rule for a hit, as the explanation words it.
pub const HITS_WHEN: &str = "a d20 is at least the total (1 always misses, 20 always hits)";

pub fn passes(dice: &Dice, setup: &MudSetup, position: Position) -> bool {
    let mut total = thac0(dice, &setup.attacker);
    if setup.action == Action::Backstab {
        // The game lowers THAC0 by 10 for each point of skill below 100, so a less skilled backstab
        // hits more often once it has passed its skill roll.
        let lacking = 100 - setup.attacker.skill(Skill::Backstab);
        total.adjust(Thac0.step("backstab skill below 100"), -10 * lacking);
    }
    less_armor(&mut total, setup.defender.armor(setup.attacker.damage_type), position);
    total.add_if(setup.attacker.is_blind, Armor.step("blindness"), 4);
    total.add(Armor.step("for a d20, as the game's die is 0 to 19"), 1);
    let needed = total.reveal();
    dice.attack_die(20).is(|face| face == 20 || (face > 1 && face >= needed))
}

/// Returns the attacker's THAC0, the roll needed to hit armor class 0. It depends on class, level,
/// hitroll and weapon skill, and lower is better.
pub fn thac0<'d>(dice: &'d Dice, attacker: &Fighter) -> Roll<'d> {
    let mut total = dice.to_hit();
    let by_level = 20 + attacker.level * (attacker.class.thac0_at_level_32 - 20) / 32;
    total.add(Thac0.step("THAC0 of the class at this level"), by_level);
    if by_level < 0 {
        total.apply(Thac0.step("halved below 0"), "÷ 2", |n| n / 2);
        total.apply(Thac0.step("the part below −5 halved again"), "÷ 2", |n| {
            if n < -5 { -5 + (n + 5) / 2 } else { n }
        });
    }
    let prowess = attacker.prowess();
    total.adjust(Thac0.step("hitroll scaled by skill"), -(attacker.hitroll * prowess / 100));
    total.adjust(Thac0.step("weapon skill"), 5 * (100 - prowess) / 100);
    total
}

/// Adjusts the roll needed for the defender's armor class and position.
fn less_armor(total: &mut Roll<'_>, ac: i32, position: Position) {
    let armor = ac / 10;
    total.adjust(Armor.step("a tenth of armor class"), -armor);
    if armor < -15 {
        let counted = -15 + (armor + 15) / 5;
        total.adjust(Armor.step("armor below −15 counts a fifth"), armor - counted);
    }
    match position {
        Position::Standing => {}
        Position::Sitting | Position::Resting => total.add(Armor.step("off their feet"), -4),
        Position::Sleeping | Position::Helpless => total.add(Armor.step("asleep or helpless"), -10),
    }
}
