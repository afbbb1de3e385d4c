//! What a polymorphed hero's claws, teeth and touch do to a monster (uhitm.c `damageum`).

use hitdice_dice::{Dice, Formula, Roll, Step, d};

use super::Source::{FormDamage, Gloves, Rings};
use super::{Foe, Landed, Strike, hit_points, unarmed};
use crate::setup::Body;
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Harm, Slot, Status, Trait};

/// Whether the attack's whole effect on the monster's hit points is worked out.
pub fn is_worked_out(attack: &Attack, target: &Body) -> bool {
    match attack.harm {
        Harm::Teleport | Harm::Slime | Harm::Wrap | Harm::Polymorph | Harm::Disease => false,
        // Golems are healed by some elements, and turned into stone golems.
        Harm::Fire | Harm::Shock | Harm::Petrify => {
            !target.is(Trait::Golem) || target.is(Trait::BurnsAway)
        }
        _ => true,
    }
}

/// Whether magic cancellation stops an attack that it can stop.
pub fn is_cancelled(dice: &Dice, target: &Body) -> bool {
    dice.chance(3 * target.magic_cancellation, 10)
}

pub fn hit<'d>(dice: &'d Dice, strike: &Strike<'_>, attack: &Attack, foe: &mut Foe) -> Landed<'d> {
    let (target, mut damage) = (strike.target(), dice.damage());
    let is_holy =
        covering(attack.kind, strike).is_some_and(|slot| unarmed::wears_holy(slot, strike));
    if target.is(Trait::Shade) && !is_holy {
        damage.add(FormDamage.step("passes through a shade"), 0);
        return Landed::Hurts(damage, None);
    }
    let takes_hold = |one_in| dice.chance(1, one_in) && !is_cancelled(dice, target);
    match attack.harm {
        Harm::Physical | Harm::Stun | Harm::WoundLegs | Harm::Lycanthropy | Harm::Heal => {
            foe.status.extend((attack.harm == Harm::Stun).then_some(Status::Stunned));
            physical(&mut damage, strike, attack, is_holy);
        }
        _ if destroys(attack.harm, target) && (attack.harm != Harm::Fire || takes_hold(1)) => {
            return Landed::Kills;
        }
        Harm::Fire if target.is(Trait::BurnsAway) => {
            damage.add(FormDamage.step("magic cancellation"), 0)
        }
        Harm::DrainLife if !target.resists(Element::DrainLife) && takes_hold(3) => {
            return drain(damage, foe);
        }
        harm if !wounds(harm) => damage.add(FormDamage.step("no harm to hit points"), 0),
        harm => {
            damage.add(FormDamage.step("form's dice"), attack.dice);
            if harm.is_poison() && !target.resists(Element::Poison) && takes_hold(8) {
                if dice.chance(1, 10) {
                    dice.tell(FormDamage.step("the poison is deadly"));
                    return Landed::Kills;
                }
                damage.add(FormDamage.step("poison"), d(10).plus(5));
            }
            let is_held = match harm {
                Harm::Paralyze => takes_hold(3),
                Harm::Sleep => !target.resists(Element::Sleep) && takes_hold(1),
                _ => false,
            };
            foe.status.extend(is_held.then_some(Status::Paralyzed));
            elemental(&mut damage, harm, target, FormDamage.step("resisted"));
            if harm == Harm::DrainIntelligence {
                eat_brain(&mut damage, strike);
            }
        }
    }
    Landed::Hurts(damage, None)
}

/// Where the armor is that meets the monster in this kind of attack.
fn covering(kind: AttackKind, strike: &Strike<'_>) -> Option<Slot> {
    match kind {
        AttackKind::Claw | AttackKind::Touch => Some(Slot::Gloves),
        AttackKind::Kick => Some(Slot::Boots),
        AttackKind::Butt => Some(Slot::Helm),
        AttackKind::Hug => [Slot::Cloak, Slot::Suit, Slot::Shirt]
            .into_iter()
            .find(|&slot| strike.hero().worn.covers(slot)),
        _ => None,
    }
}

fn physical(damage: &mut Roll<'_>, strike: &Strike<'_>, attack: &Attack, is_holy: bool) {
    let target = strike.target();
    damage.add_if(!target.is(Trait::Shade), FormDamage.step("form's dice"), attack.dice);
    damage.add_if(is_holy, Gloves.step("blessed armor"), d(4));
    if !matches!(
        attack.kind,
        AttackKind::Claw | AttackKind::Kick | AttackKind::Touch | AttackKind::Hug
    ) {
        return;
    }
    match (target.is(Trait::ThickSkinned), attack.kind) {
        (true, AttackKind::Kick) => {
            damage.apply(FormDamage.step("stopped by thick skin"), "× 0", |_| 0)
        }
        (true, _) => {
            damage.apply(FormDamage.step("thick skin, rounding up"), "÷ 2", |n| (n + 1) / 2)
        }
        (false, _) => {}
    }
    let rings = strike.hero().increase_damage;
    if rings > 0 || (rings < 0 && damage.is(|n| n > 0)) {
        damage.add(Rings.step("increase damage"), rings);
        damage.at_least(FormDamage.step("penalties leave 1"), 1);
    }
}

/// Takes all the damage off an element that is resisted, or that magic cancellation stops.
pub fn elemental(damage: &mut Roll<'_>, harm: Harm, target: &Body, step: Step) {
    let Some(element) = harm.element() else { return };
    if target.resists(element) {
        damage.apply(step, "× 0", |_| 0);
    } else if harm != Harm::Acid && is_cancelled(damage.dice(), target) {
        damage.apply(Step { label: "magic cancellation", ..step }, "× 0", |_| 0);
    }
}

fn destroys(harm: Harm, target: &Body) -> bool {
    match harm {
        Harm::Fire => target.is(Trait::BurnsAway),
        Harm::Rust => target.is(Trait::RustsAway),
        Harm::Decay => target.is(Trait::RotsAway),
        Harm::Petrify => !target.resists(Element::Petrification) && !target.is(Trait::Golem),
        _ => false,
    }
}

/// Whether the attack's dice come off hit points, when it is the hero's.
fn wounds(harm: Harm) -> bool {
    use Harm::*;
    harm.is_poison()
        || harm.element().is_some()
        || matches!(
            harm,
            DrainLife
                | DrainIntelligence
                | Paralyze
                | Sleep
                | Stick
                | Slow
                | Confuse
                | Disenchant
                | Teleport
                | Slime
                | Polymorph
        )
}

/// The drain's own dice take the place of the attack's.
fn drain<'d>(mut damage: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
    if foe.level == 0 {
        damage.dice().tell(FormDamage.step("drained at level 0"));
        return Landed::Kills;
    }
    damage.add(FormDamage.step("level drain"), Formula::dice(2, 6));
    let amount = damage.look();
    Landed::Hurts(damage, Some(hit_points::lose_a_level(foe, amount)))
}

/// Eat.c `eat_brains`. A helmet stops seven tentacles in eight.
fn eat_brain(damage: &mut Roll<'_>, strike: &Strike<'_>) {
    let target = strike.target();
    if target.is(Trait::Headless) {
        damage.apply(FormDamage.step("no head to reach"), "× 0", |_| 0);
    } else if !target.is(Trait::Mindless) && !target.is(Trait::Noncorporeal) {
        let is_blocked = strike.setup.monster.worn.covers(Slot::Helm) && damage.dice().chance(7, 8);
        damage.add_if(!is_blocked, FormDamage.step("its brain is eaten"), d(10));
    }
}
