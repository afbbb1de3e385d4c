//! The damage of a hit (fight.c `one_hit`, `damage`, `do_kick`).

use hitdice_dice::{Dice, Roll, chances, d};
use hitdice_format::Named;

use super::Source;
use crate::setup::{Fighter, MudSetup, Reaction};
use crate::vocabulary::{Action, DamageType, Position, Skill, Status, Weapon, WeaponFlag};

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
    let damage_type = setup.attacker.damage_type;
    reduce(&mut damage, damage_type, setup);
    // The flags need a swing that did some damage, and only immunity takes it all.
    if setup.defender.resistances.against(damage_type) != Reaction::Immune {
        add_elements(&mut damage, setup);
    }
    damage
}

pub fn of_a_kick<'d>(dice: &'d Dice, setup: &MudSetup) -> Roll<'d> {
    let mut damage = dice.damage();
    damage.add(Source::Kick.step("1 to its level"), d(setup.attacker.level.max(1)));
    reduce(&mut damage, DamageType::Bash, setup);
    damage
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
        if attacker.weapon_flags.has(WeaponFlag::Sharp) && dice.chance(prowess / 8, 100) {
            // As with enhanced damage, the d100 that grants the bonus also sizes it.
            let (step, d100) = (Source::Sharp.step("sharp"), dice.roll(d(prowess / 8)));
            damage.apply_with(step, "× 2…2.3", d100, |n, face| 2 * n + 2 * n * face / 100);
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

/// Applies the game's reductions to large hits, and then sanctuary, protection and resistance. The
/// part above 35 is halved, and then the part of that result above 80 is halved again: 135 becomes
/// 85 and then 82.
pub fn reduce(damage: &mut Roll<'_>, damage_type: DamageType, setup: &MudSetup) {
    let MudSetup { attacker, defender, .. } = setup;
    for (label, knee) in [("the part above 35 halved", 35), ("the part above 80 halved", 80)] {
        let halved = |n| if n > knee { knee + (n - knee) / 2 } else { n };
        damage.limit(Source::Reduction.step(label), "÷ 2", halved);
    }
    let has = |status| defender.status.has(status);
    if has(Status::Sanctuary) {
        let step = Source::Sanctuary.step("sanctuary, leaving at least 1");
        damage.apply(step, "÷ 2", |n| if n > 1 { n / 2 } else { n });
    }
    if (has(Status::ProtectionEvil) && attacker.is_evil())
        || (has(Status::ProtectionGood) && attacker.is_good())
    {
        damage.apply(Source::Protection.step("protection"), "−¼", |n| n - n / 4);
    }
    let step = |label| Source::Resistance.step(label);
    match defender.resistances.against(damage_type) {
        Reaction::Immune => damage.apply(step("immune"), "× 0", |_| 0),
        Reaction::Resistant => damage.apply(step("resistant"), "−⅓", |n| n - n / 3),
        Reaction::Vulnerable => damage.apply(step("vulnerable"), "+½", |n| n + n / 2),
        Reaction::Normal => {}
    }
}

/// Adds a roll for each elemental flag of the weapon. Each is reduced by itself, as damage of its
/// own type.
fn add_elements(damage: &mut Roll<'_>, setup: &MudSetup) {
    let level = setup.attacker.weapon_level;
    for (flag, damage_type, most) in [
        (WeaponFlag::Vampiric, DamageType::Negative, level / 5 + 1),
        (WeaponFlag::Flaming, DamageType::Fire, level / 4 + 1),
        (WeaponFlag::Frost, DamageType::Cold, level / 6 + 2),
        (WeaponFlag::Shocking, DamageType::Lightning, level / 5 + 2),
    ] {
        if setup.attacker.weapon_flags.has(flag) {
            damage.add_apart(|element| {
                element.add(Source::WeaponFlags.step(flag.name()), d(most));
                reduce(element, damage_type, setup);
            });
        }
    }
}
