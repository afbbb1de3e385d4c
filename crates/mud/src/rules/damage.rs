//! The damage of a hit (fight.c `one_hit`, `damage`, `do_kick`).

use hitdice_dice::{Dice, Roll, chances, d};

use super::Source;
use crate::setup::{Fighter, MudSetup};
use crate::vocabulary::{Action, Position, Skill, Status, Weapon};

/// The game treats an ordinary swing that deals more than this as cheating, and caps its damage
/// here.
pub const LIMIT: i32 = 1_200;

pub fn of_a_swing<'d>(
    dice: &'d Dice,
    setup: &MudSetup,
    position: Position,
    is_enhanced: bool,
) -> Roll<'d> {
    let mut damage = dealt(dice, setup, position, is_enhanced);
    if setup.action == Action::Round {
        damage.apply(Source::Limit.step("cut to the game's limit"), "≤ 1200", |n| n.min(LIMIT));
    }
    reduced(damage, &setup.defender)
}

pub fn of_a_kick<'d>(dice: &'d Dice, setup: &MudSetup) -> Roll<'d> {
    let mut damage = dice.damage();
    damage.add(Source::Kick.step("1 to its level"), d(setup.attacker.level));
    reduced(damage, &setup.defender)
}

/// Whether some swing of a fight can be above the [`LIMIT`].
pub fn can_pass_the_limit(setup: &MudSetup) -> bool {
    let weakest = if setup.defender.is_npc { setup.defender.position } else { Position::Helpless };
    let is_enhanced = setup.attacker.skill(Skill::EnhancedDamage) > 0;
    let is_above = |dice: &Dice| dealt(dice, setup, weakest, is_enhanced).is(|n| n > LIMIT);
    setup.action == Action::Round && chances(is_above).iter().any(|&(is_above, _)| is_above)
}

/// Rolls a swing's damage before the limit and the defender's reductions. In order, it applies the
/// base dice, enhanced damage, the defender's position, the backstab multiplier and damroll.
fn dealt<'d>(dice: &'d Dice, setup: &MudSetup, position: Position, is_enhanced: bool) -> Roll<'d> {
    let attacker = &setup.attacker;
    let damroll = attacker.damroll * attacker.prowess().min(100) / 100;
    let mut damage = base(dice, attacker);
    if is_enhanced {
        if setup.action == Action::Round {
            // This cap is only an optimization. Any total this high ends above the limit whatever
            // follows, so merging such totals saves combining up to 13,000 of them with each face
            // of the d100.
            let enough = LIMIT + 1 - damroll.min(0);
            let step = Source::Limit.step("past the limit, whatever follows");
            damage.apply(step, "cut", |n| n.min(enough));
        }
        // The game uses one d100 both to trigger enhanced damage and to size the bonus. Given that
        // it triggered, that roll is uniform from 1 to the skill.
        let step = Source::EnhancedDamage.step("enhanced damage");
        let d100 = dice.roll(d(attacker.skill(Skill::EnhancedDamage)));
        damage.apply_with(step, "+0…⅔", d100, |n, face| n + 2 * (n * face / 300));
    }
    match position {
        Position::Standing => {}
        Position::Sitting | Position::Resting => {
            damage.apply(Source::Position.step("off their feet"), "× 1.5", |n| n * 3 / 2);
        }
        Position::Sleeping | Position::Helpless => {
            damage.apply(Source::Position.step("asleep or helpless"), "× 2", |n| n * 2);
        }
    }
    if setup.action == Action::Backstab {
        backstab(&mut damage, attacker);
    }
    damage.adjust(Source::Damroll.step("damroll scaled by skill"), damroll);
    damage.at_least(Source::Damroll.step("a hit does at least 1"), 1);
    damage
}

/// Rolls the base damage of a weapon, of an unarmed NPC, or of a player's bare hands.
fn base<'d>(dice: &'d Dice, attacker: &Fighter) -> Roll<'d> {
    let (mut damage, prowess) = (dice.damage(), attacker.prowess());
    let step = |label| Source::DamageDice.step(label);
    if attacker.is_armed() {
        damage.add(step("weapon dice"), attacker.dice);
        damage.apply(step("S = weapon skill + 20"), "× S%", |n| n * prowess / 100);
        if !attacker.has_shield {
            damage.apply(step("no shield"), "× 1.1", |n| n * 11 / 10);
        }
    } else if attacker.is_npc {
        damage.add(step("its own dice"), attacker.dice);
    } else {
        let (least, most) = (1 + 4 * prowess / 100, 2 * attacker.level / 3 * prowess / 100);
        let fist = if most > least { d(most - least + 1).plus(least - 1) } else { least.into() };
        damage.add(step("bare hands"), fist);
    }
    damage
}

/// Applies the backstab multiplier: 2 + level / 8 with a dagger, or 2 + level / 10 with any other
/// weapon.
fn backstab(damage: &mut Roll<'_>, thief: &Fighter) {
    const SYMBOLS: [&str; 8] = ["× 2", "× 3", "× 4", "× 5", "× 6", "× 7", "× 8", "× 9"];
    let extra = thief.level / if thief.weapon == Weapon::Dagger { 8 } else { 10 };
    let step = Source::BackstabDamage.step("backstab");
    damage.apply(step, SYMBOLS[extra as usize], |n| n * (2 + extra));
}

/// Applies the game's reductions to large hits, and then sanctuary. The part above 35 is halved,
/// and then the part of that result above 80 is halved again: 135 becomes 85 and then 82.
fn reduced<'d>(mut damage: Roll<'d>, defender: &Fighter) -> Roll<'d> {
    for (label, knee) in [("the part above 35 halved", 35), ("the part above 80 halved", 80)] {
        let halved = |n| if n > knee { knee + (n - knee) / 2 } else { n };
        damage.limit(Source::Reduction.step(label), "÷ 2", halved);
    }
    if defender.status.has(Status::Sanctuary) {
        damage.apply(Source::Sanctuary.step("sanctuary, leaving at least 1"), "÷ 2", |n| {
            (n / 2).max(1)
        });
    }
    damage
}
