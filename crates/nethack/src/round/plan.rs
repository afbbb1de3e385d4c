//! Which attacks a round is made of, and when each of them is made.

use hitdice_dice::{Formula, d};

use super::opening::Opening;
use super::{Coverage, coverage};
use crate::combatants::{Hero, Monster, Weapon};
use crate::rules::{Bout, Delivery, Pair, Sides};
use crate::tables::Attack;
use crate::vocabulary::*;

/// One attack of a round.
#[derive(Clone, Copy)]
pub struct Move {
    pub attack: Attack,
    pub manner: Manner,
    /// Its place among the species' attacks, from 0.
    pub place: usize,
    /// Whether a polymorphed hero has swung a weapon or a fist earlier in the round.
    follows_a_swing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// It does the dice and the harm that the species' table lists.
    AsListed,
    /// A polymorphed hero swings the weapon or fist in this hand, as in their own form.
    Swing(Delivery),
    /// The listed harm of the attack that was just made as a swing. It lands if the swing hit.
    FollowUp,
    /// Something that a monster does before its listed attacks. The move's `attack` is a blank.
    Opening(Opening),
}

/// The moves of the attacker's round, in order.
pub fn plan(sides: Sides<'_>) -> Vec<Move> {
    let listed = sides.attacker().attacks().iter().enumerate().map(|(place, &attack)| Move {
        attack,
        manner: Manner::AsListed,
        place,
        follows_a_swing: false,
    });
    match sides {
        Sides::HeroOnMonster(pair) => of_a_form(pair.attacker, listed),
        Sides::MonsterOnHero(pair) if sides.rules().rounds.has_special_attacks => {
            of_a_monster(pair.attacker, listed)
        }
        Sides::MonsterOnHero(_) | Sides::MonsterOnMonster(_) => listed.collect(),
    }
}

/// A monster's openings come before its listed attacks, and so does Medusa's gaze.
fn of_a_monster(monster: &Monster, listed: impl Iterator<Item = Move>) -> Vec<Move> {
    let attack = Attack { kind: AttackKind::Gaze, dice: Formula::default(), harm: Harm::Physical };
    let opening =
        |it| Move { attack, manner: Manner::Opening(it), place: 0, follows_a_swing: false };
    let mut moves: Vec<Move> = Opening::of(monster).map(opening).chain(listed).collect();
    let petrifies =
        |it: &Move| (it.attack.kind, it.attack.harm) == (AttackKind::Gaze, Harm::Petrify);
    if let Some(place) = moves.iter().position(petrifies) {
        moves[..=place].rotate_right(1);
    }
    moves
}

/// A polymorphed hero makes some attacks as swings, and leaves out those that are not blows.
fn of_a_form(hero: &Hero, listed: impl Iterator<Item = Move>) -> Vec<Move> {
    let (body, is_armed) = (&hero.body, hero.weapon.is_some());
    let (mut moves, mut swings) = (Vec::new(), 0);
    for listed in listed {
        let listed = Move { follows_a_swing: swings > 0, ..listed };
        let is_a_swing = match listed.attack.kind {
            AttackKind::Weapon => true,
            _ if swings > 0 => false,
            AttackKind::Claw => is_armed && !body.is(Trait::CannotWield),
            AttackKind::Touch => is_armed && body.is(Trait::TouchesWithAWeapon),
            AttackKind::Spell => body.is(Trait::SwingsForASpell),
            _ => false,
        };
        if is_a_swing {
            let is_off_hand = swings % 2 == 1 && can_alternate(hero);
            let hand = if is_off_hand { Delivery::OffHand } else { Delivery::MainHand };
            moves.push(Move { manner: Manner::Swing(hand), ..listed });
            let is_special = !matches!(listed.attack.harm, Harm::Physical | Harm::ArcaneSpell);
            moves.extend(is_special.then_some(Move { manner: Manner::FollowUp, ..listed }));
            swings += 1;
        } else if listed.attack.kind.is_a_blow() {
            moves.push(listed);
        }
    }
    moves
}

/// Whether the game lets every other weapon attack use the off hand.
fn can_alternate(hero: &Hero) -> bool {
    let is_fit = |weapon: &Weapon| {
        weapon.artifact.is_none()
            && matches!(weapon.base.kind, WeaponKind::Melee | WeaponKind::Polearm)
            && !(weapon.is_silver() && hero.body.is(Trait::HatesSilver))
    };
    hero.offhand.as_ref().is_some_and(is_fit)
        && !hero.worn.covers(Slot::Shield)
        && hero.weapons().all(|weapon| !weapon.is(ItemTrait::TwoHanded) && !weapon.is_stone())
}

/// Move number `index`, with the attack that a monster makes in its place if it changes it
/// (mhitu.c `getmattk`). `streak` is the number of attacks in a row that have just hit.
pub fn next(
    sides: Sides<'_>,
    moves: &[Move],
    index: usize,
    streak: u8,
    bout: &Bout,
) -> Option<Move> {
    let planned = *moves.get(index)?;
    let attack = planned.attack;
    let repeats = streak > 0 && index > 0 && moves[index - 1].attack.harm == attack.harm;
    let is_cold_useless = sides.rules().monster_attacks.cold_touch_turns_physical
        && sides.target().resists(Element::Cold);
    let attack = match (attack.kind, attack.harm) {
        _ if sides.is_by_the_hero() => attack,
        (_, harm) if repeats && stuns_if_repeated(harm) => Attack { harm: Harm::Stun, ..attack },
        (AttackKind::Engulf, harm) if bout.is_cooling && harm != Harm::DrainEnergy => {
            let is_elemental = matches!(harm, Harm::Acid | Harm::Fire | Harm::Cold | Harm::Shock);
            match is_elemental {
                true => Attack { kind: AttackKind::Touch, dice: d(6), harm },
                false => Attack { kind: AttackKind::Claw, dice: d(6), harm: Harm::Physical },
            }
        }
        (AttackKind::Weapon, _) if planned.place == 0 && turns_physical(sides) => {
            Attack { harm: Harm::Physical, ..attack }
        }
        (AttackKind::Touch, Harm::Cold) if planned.place == 0 && is_cold_useless => {
            let (count, faces) = attack.dice.first_dice();
            let dice = Formula::dice((count + 1) / 2, if faces == 10 { 6 } else { faces });
            Attack { harm: Harm::Physical, dice, ..attack }
        }
        _ => attack,
    };
    Some(Move { attack, ..planned })
}

/// Whether a monster's first weapon attack loses its special harm and uses the weapon's damage. It
/// does not if a second, physical one follows.
fn turns_physical(sides: Sides<'_>) -> bool {
    let Sides::MonsterOnHero(Pair { attacker: monster, scene, .. }) = sides else { return false };
    let is_plain =
        |attack: &Attack| (attack.kind, attack.harm) == (AttackKind::Weapon, Harm::Physical);
    scene.rules.monster_attacks.cancelling_turns_weapons_physical
        && (monster.is_cancelled || monster.weapon.is_some_and(|it| it.can(Power::ForcesPhysical)))
        && !monster.species.attacks.get(1).is_some_and(is_plain)
}

/// A monster never lands one of these twice in a row. The second attack stuns instead.
fn stuns_if_repeated(harm: Harm) -> bool {
    matches!(harm, Harm::Disease | Harm::Pestilence | Harm::Famine)
}

impl Move {
    /// Whether it is made, given the number of attacks in a row that have just hit.
    pub(super) fn is_made(&self, sides: Sides<'_>, streak: u8, bout: &Bout) -> bool {
        match self.manner {
            // A two-handed weapon that has just hit is not swung again.
            Manner::Swing(_) => {
                let needs_both_hands =
                    sides.attacker().weapon().is_some_and(|it| it.is(ItemTrait::TwoHanded));
                !(needs_both_hands && self.follows_a_swing && streak > 0)
            }
            Manner::FollowUp => streak > 0,
            Manner::Opening(_) => true,
            Manner::AsListed if coverage(sides, &self.attack) == Coverage::Nothing => false,
            Manner::AsListed => match (self.attack.kind, sides) {
                (kind, _) if bout.is_inside() => kind == AttackKind::Engulf,
                (AttackKind::Hug, Sides::MonsterOnHero(pair))
                    if pair.attacker.species.nature.has(Nature::HugsAtOnce) =>
                {
                    true
                }
                // A hug needs two hits before it, or a hold. The hero cannot hug a monster that grabs others.
                (AttackKind::Hug, _) => {
                    bout.lasting.is_held
                        || (streak == 2
                            && !(sides.is_by_the_hero() && sides.target().is(Trait::Sticky)))
                }
                (AttackKind::Engulf, _) => !bout.is_cooling,
                (AttackKind::Gaze | AttackKind::Explode, Sides::MonsterOnHero(pair)) => {
                    !pair.attacker.is_cancelled
                }
                (AttackKind::Spell, Sides::MonsterOnHero(Pair { attacker, .. })) => {
                    !attacker.is_cancelled && attacker.level > 0 && !bout.is_cooling
                }
                _ => true,
            },
        }
    }

    /// Whether earlier hits can change it, or decide whether it is made.
    pub(super) fn depends_on_the_streak(&self) -> bool {
        match self.manner {
            Manner::Swing(_) => self.follows_a_swing,
            Manner::FollowUp => true,
            Manner::Opening(_) => false,
            Manner::AsListed => {
                self.attack.kind == AttackKind::Hug || stuns_if_repeated(self.attack.harm)
            }
        }
    }

    /// Whether it needs a roll to hit. A hug, a gaze or a spell does not.
    pub fn needs_a_roll(&self) -> bool {
        let kind = self.attack.kind;
        let is_aimed = (kind.is_a_blow() && kind != AttackKind::Hug) || kind == AttackKind::Engulf;
        match self.manner {
            Manner::Swing(_) => true,
            Manner::AsListed => is_aimed,
            Manner::FollowUp | Manner::Opening(_) => false,
        }
    }

    /// The weapon that decides whether this move can knock the defender back. A monster's decides
    /// for all of its attacks, and the hero's from the first swing on.
    pub(super) fn weapon_in_use<'a>(&self, sides: Sides<'a>) -> Option<&'a Weapon> {
        let has_been_swung = matches!(self.manner, Manner::Swing(_)) || self.follows_a_swing;
        sides.attacker().weapon().filter(|_| has_been_swung || !sides.is_by_the_hero())
    }
}
