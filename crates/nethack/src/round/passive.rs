//! A monster's passive attack, which answers the hero's swing (uhitm.c `passive`). Nothing but
//! resistance reduces its damage.

use hitdice_dice::{Blow, Dice, Formula, Roll};

use super::assault::Assault;
use crate::combatants::{Hero, Monster, Weapon};
use crate::rules::erosion::{self, Wear};
use crate::rules::poison::{self, Dose};
use crate::rules::{Source, Stupor, armor};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Harm, Mishap, Property, Slot, Trait};

/// The swing that is answered.
#[derive(Clone, Copy)]
pub struct Provocation<'a> {
    pub weapon: Option<&'a Weapon>,
    /// Whether it hit and took hit points.
    pub has_hit: bool,
    pub has_killed: bool,
}

/// A monster's passive attack. Dice of `0d6` stand for one die more than its level.
pub fn of(monster: &Monster) -> Option<Attack> {
    let attack =
        *monster.species.attacks.iter().find(|attack| attack.kind == AttackKind::Passive)?;
    Some(match attack.dice.first_dice() {
        (0, faces) => Attack { dice: Formula::dice(monster.level + 1, faces), ..attack },
        _ => attack,
    })
}

/// The explosion that a monster makes when it dies, if it makes one.
pub fn on_death(monster: &Monster) -> Option<&'static Attack> {
    monster.species.attacks.iter().find(|attack| attack.kind == AttackKind::ExplodeOnDeath)
}

/// What that explosion takes from a hero who is next to it (mon.c `corpse_chance`).
pub fn death_explosion<'d>(dice: &'d Dice, hero: &Hero, attack: &Attack) -> Roll<'d> {
    let mut damage = dice.damage();
    damage.add(Source::DeathExplosion.step("attack's dice"), attack.dice);
    if hero.has(Property::HalfPhysicalDamage) {
        armor::halve(&mut damage, Source::DeathExplosion);
    }
    damage
}

/// Plays the answer. In a fight, `gain` is set to the hit points that the monster gets from cold.
pub fn answer(it: &mut Assault<'_, '_>, swing: Provocation<'_>, gain: &mut Option<i32>) -> Blow {
    let mut damage = it.dice.damage();
    let on_contact = match swing.has_hit {
        true if petrifies(it) => {
            it.dice.tell(it.step("you touch it with bare hands, and turn to stone"));
            return Blow::Kill;
        }
        true => on_contact(&mut damage, it, swing),
        false => false,
    };
    let is_alive_to_answer = || !swing.has_killed && it.is_able() && it.dice.chance(2, 3);
    let answers = match it.attack.harm {
        Harm::MagicMissile => {
            hurt(&mut damage, it);
            true
        }
        Harm::Fire | Harm::Shock | Harm::Cold | Harm::Stun | Harm::Paralyze => {
            is_alive_to_answer() && while_alive(&mut damage, it, gain)
        }
        Harm::Poison if !it.has(Property::MagicalBreathing) && is_alive_to_answer() => {
            if poison::kills_hero(&mut damage, it.rules(), it.hero(), Dose::Sting(Harm::Poison)) {
                return Blow::Kill;
            }
            true
        }
        _ => false,
    };
    if on_contact || answers { Blow::hit(damage) } else { Blow::Miss }
}

fn petrifies(it: &Assault<'_, '_>) -> bool {
    it.attack.harm == Harm::Petrify
        && it.hero().weapon.is_none()
        && !it.hero().worn.covers(Slot::Gloves)
        && !it.resists(Element::Petrification)
}

fn hurt(damage: &mut Roll<'_>, it: &Assault<'_, '_>) {
    damage.add(it.step("attack's dice"), it.attack.dice);
    it.stop_if_resisted(damage);
}

/// What answers a hit, even one that kills. Says whether there is such a thing.
fn on_contact(damage: &mut Roll<'_>, it: &Assault<'_, '_>, swing: Provocation<'_>) -> bool {
    let (dice, rules, hero, weapon) = (it.dice, it.rules(), it.hero(), swing.weapon);
    let erode = |wear, one_in| erosion::of_a_weapon(dice, rules, hero, weapon, wear, one_in);
    match it.attack.harm {
        Harm::Acid => {
            if dice.chance(1, 2) {
                hurt(damage, it);
                if dice.chance(1, 30) {
                    erosion::splash_armor(dice, rules, hero);
                }
            }
            erode(Wear::Corrode, 6);
        }
        _ if !it.is_able() => return false,
        Harm::Rust => erode(Wear::Rust, 1),
        Harm::Corrode => erode(Wear::Corrode, 1),
        Harm::Fire if rules.passives.fire_burns_weapons => erode(Wear::Burn, 6),
        Harm::Disenchant
            if rules.passives.disenchanting_needs_life
                && (swing.has_killed || dice.chance(1, 3)) =>
        {
            return false;
        }
        Harm::Disenchant => match (weapon, hero.worn.on(Slot::Gloves)) {
            (Some(weapon), _) => erosion::disenchant_weapon(dice, rules, weapon),
            (None, Some(gloves)) => erosion::disenchant_armor(dice, rules, gloves),
            (None, None) => {}
        },
        _ => return false,
    }
    true
}

/// What answers two swings in three, hit or miss, if the monster lives. Says whether it is felt.
fn while_alive(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>, gain: &mut Option<i32>) -> bool {
    let is_a_gaze = it.monster().body.is(Trait::Freezes);
    match it.attack.harm {
        Harm::Stun => it.befall(Mishap::Stunned),
        Harm::Paralyze if it.has(Property::FreeAction) => return false,
        Harm::Paralyze if is_a_gaze && (it.has(Property::Blind) || it.hero().reflects()) => {
            return false;
        }
        Harm::Paralyze => {
            // A floating eye's ends the fight, so its length does not matter.
            let is_followed = it.foe.bout.is_in_a_fight && !is_a_gaze;
            let turns = if is_followed { it.dice.roll(it.attack.dice).reveal() } else { 1 };
            it.foe.bout.fall(Stupor { turns, is_sleep: false });
            it.befall(if is_a_gaze { Mishap::Frozen } else { Mishap::Paralyzed });
        }
        harm => {
            hurt(damage, it);
            if harm == Harm::Cold && it.foe.bout.is_in_a_fight && !it.is_resisted() {
                let rounds_up =
                    it.rules().passives.cold_gain_rounds_at_random && it.dice.chance(1, 2);
                *gain = Some((damage.look() + i32::from(rounds_up)) / 2);
            }
        }
    }
    true
}
