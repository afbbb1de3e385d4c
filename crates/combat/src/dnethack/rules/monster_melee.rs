//! One round of a monster's attacks on a hero who has no DR (xhity.c `xmeleehity`).

use std::rc::Rc;

use hitdice_dice::{Action, Blow, Dice, Formula, Roll, d};

use super::Source::{Hit, MonsterDamage, StrengthDamage, ToHit};
use super::to_hit;
use crate::dnethack::setup::{Monster, Setup};
use crate::dnethack::tables::{Attack, Manner};
use crate::dnethack::vocabulary::{Size, Trait};

/// The attacks that the monster makes in a round, at its level.
pub fn attacks(monster: &Monster) -> impl Iterator<Item = &'static Attack> {
    let is_made = |attack: &&Attack| {
        !matches!(attack.kind.manner, Manner::Passive | Manner::OnDeath)
            && attack.least_level <= monster.level
    };
    monster.species.attacks.iter().filter(is_made)
}

/// The dice of an attack that is rolled to hit and has some.
pub fn dice_of(attack: &Attack) -> Option<Formula> {
    let dice = attack.dice.parse::<Formula>().ok()?;
    let harms = dice.mean() > 0.0 || attack.harm == "physical";
    (attack.kind.manner != Manner::Other && harms).then_some(dice)
}

/// Those of its attacks that are counted. One that is not physical is counted as if it were.
pub fn blows(monster: &Monster) -> impl Iterator<Item = (&'static Attack, Formula)> {
    attacks(monster).filter_map(|attack| Some((attack, dice_of(attack)?)))
}

pub struct Round {
    setup: Rc<Setup>,
    blows: Vec<(Manner, Formula)>,
}

impl Round {
    pub fn of(setup: &Rc<Setup>) -> Self {
        let blows = blows(&setup.monster).map(|(attack, dice)| (attack.kind.manner, dice));
        Self { setup: Rc::clone(setup), blows: blows.collect() }
    }

    fn accuracy<'d>(&self, dice: &'d Dice, manner: Manner) -> Roll<'d> {
        let (monster, species) = (&self.setup.monster, self.setup.monster.species);
        let mut total = dice.to_hit();
        total.add(
            ToHit.step("its level"),
            to_hit::for_level(monster.level, species.accuracy_per_level),
        );
        total.adjust(ToHit.step("morale"), monster.morale);
        match self.setup.hero.ac {
            ac @ ..-10 => total.subtract(ToHit.step("your AC"), d(-10 - ac).plus(10)),
            ac => total.add(ToHit.step("your AC"), ac),
        }
        total.add_if(species.size == Size::Tiny, ToHit.step("it is tiny"), 5);
        total.add_if(species.size == Size::Small, ToHit.step("it is small"), 2);
        total.add_if(monster.is(Trait::Predator), ToHit.step("it is a predator"), 2);
        let is_armed_gnome = monster.is(Trait::Gnome) && manner == Manner::Weapon;
        total.add_if(is_armed_gnome, ToHit.step("gnome's weapon attack"), 2);
        total.adjust(ToHit.step("martial skill"), species.martial_skill.of([0, 0, 1, 2, 5]));
        total
    }
}

impl Action for Round {
    type State = ();

    fn starts(&self) -> Vec<((), f64)> {
        vec![((), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, _: &mut ()) -> Option<Blow> {
        let (monster, &(manner, own_dice)) = (&self.setup.monster, self.blows.get(index)?);
        let (hits, ..) = to_hit::throw_d20(self.accuracy(dice, manner), false);
        if !hits {
            return Some(Blow::Miss);
        }
        let mut damage = dice.damage();
        damage.add(MonsterDamage.step("attack's dice"), own_dice);
        damage.adjust(Hit.step("morale"), monster.morale);
        let strength = monster.species.strength_damage;
        damage.add_if(manner != Manner::OffHand, StrengthDamage.step("strength"), strength);
        let is_a_fist = matches!(manner, Manner::Weapon | Manner::OffHand)
            || manner == Manner::Claw && !monster.is(Trait::ClawsAreFeet);
        damage.add_if(is_a_fist, Hit.step("empty hand"), d(2));
        damage.at_least(Hit.step("at least 1"), 1);
        Some(Blow::hit(damage))
    }

    fn carry_over(&self, _: &()) {}
}
