//! One round of a monster's attacks on the hero (xhity.c `xmeleehity`).

use std::rc::Rc;

use hitdice_dice::{Action, Blow, Dice, Pmf, Roll, d};

use super::Source::{HeroDr, Hit, MonsterDamage, StrengthDamage, ToHit};
use super::{armor, hero_dr, to_hit};
use crate::setup::DNetHackSetup;
use crate::tables::{Attack, Harm, Manner};
use crate::vocabulary::{Race, Size, Trait};

pub struct Round {
    setup: Rc<DNetHackSetup>,
    blows: Vec<&'static Attack>,
    reduction: Pmf,
}

impl Round {
    pub fn of(setup: &Rc<DNetHackSetup>) -> Self {
        let blows = setup.monster.blows().collect();
        Self { setup: Rc::clone(setup), blows, reduction: hero_dr::reduction(setup) }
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
        let is_an_elf = monster.is(Trait::Elf) && !monster.is(Trait::Drow);
        let meets_an_orc = is_an_elf && self.setup.hero.race == Race::Orc;
        total.add_if(meets_an_orc, ToHit.step("elf against an orc"), 1);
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
        let (monster, attack) = (&self.setup.monster, self.blows.get(index)?);
        let (manner, own_dice) = (attack.kind.manner(), attack.dice.formula());
        let (hits, ..) = to_hit::throw_d20(self.accuracy(dice, manner), 0);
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
        damage.at_least(Hit.step("a hit does at least 1"), 1);
        // Some special harms pass armor by, so none of them is given the benefit of it.
        if attack.harm == Harm::Physical && self.reduction != Pmf::certain(0) {
            armor::take_off(&mut damage, HeroDr, "your DR", &self.reduction);
        }
        Some(Blow::hit(damage))
    }

    fn carry_over(&self, _: &()) {}
}
