//! One round of the monster's blows at the hero (mhitu.c `mattacku`).

use hitdice_dice::{Action, Blow, Dice, Roll, d};
use hitdice_format::report::wording::capitalized;
use hitdice_game::{Encounter, Words};

use super::{blow_words, on_the_hero};
use crate::rules::Source::MonsterToHit;
use crate::rules::monster_blow::{self, Coverage};
use crate::rules::{Contact, kit, knockback, to_hit};
use crate::setup::{NetHackSetup, Weapon};
use crate::tables::{Attack, Species};
use crate::vocabulary::{AttackKind, Harm};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Round {
    /// Which of its possible weapons the monster has, for the whole fight.
    kit: usize,
    /// What the hero's AC counts as. A negative one is rolled, once for the round.
    ac: i32,
    /// How many of the last attacks hit, one after another, up to 2.
    streak: u8,
    is_over: bool,
}

struct MonsterMelee {
    setup: NetHackSetup,
    weapons: Vec<(Option<Weapon>, f64)>,
}

impl MonsterMelee {
    fn to_hit<'d>(&self, dice: &'d Dice, round: &Round, weapon: Option<&Contact<'_>>) -> Roll<'d> {
        let mut total = dice.to_hit();
        total.add(MonsterToHit.step("base"), 10);
        total.add(MonsterToHit.step("monster's level"), self.setup.monster.level);
        match self.setup.hero.ac {
            ac @ ..0 => total.subtract_revealed(
                MonsterToHit.step("your AC, rolled once a round"),
                d(-ac),
                -round.ac,
            ),
            ac => total.add(MonsterToHit.step("your AC"), ac),
        }
        total.at_least(MonsterToHit.step("never below 1"), 1);
        weapon.into_iter().for_each(|contact| to_hit::weapon_bonuses(&mut total, contact));
        total
    }
}

impl Action for MonsterMelee {
    type State = Round;

    fn starts(&self) -> Vec<(Round, f64)> {
        let start = |(kit, &(_, chance))| (Round { kit, ..Round::default() }, chance);
        self.weapons.iter().enumerate().map(start).collect()
    }

    fn blow(&self, dice: &Dice, index: usize, round: &mut Round) -> Option<Blow> {
        let setup = &self.setup;
        let (hero, attacks) = (&setup.hero, &setup.monster.species.attacks);
        if index >= attacks.len() || round.is_over {
            return None;
        }
        if index == 0 && hero.ac < 0 {
            round.ac = -dice.roll(d(-hero.ac)).reveal();
        }
        let attack = monster_blow::substitute(setup, index, round.streak > 0);
        let is_hug = attack.kind == AttackKind::Hug;
        let streak = std::mem::take(&mut round.streak);
        if monster_blow::coverage(setup, &attack) == Coverage::Nothing || (is_hug && streak < 2) {
            return Some(Blow::Skipped);
        }

        let wielded = self.weapons[round.kit].0.as_ref();
        let weapon = wielded.filter(|_| attack.kind == AttackKind::Weapon);
        let contact = weapon.map(|weapon| Contact { setup, weapon, target: &hero.body });
        let mut die = if is_hug { dice.roll(0) } else { dice.attack_die(20 + index as i32) };
        if !is_hug
            && !die.against(self.to_hit(dice, round, contact.as_ref()), |face, total| face < total)
        {
            return Some(Blow::Miss);
        }
        // Counting only where a later attack asks keeps the states of a plain round few.
        let asks = |later: &Attack| later.kind == AttackKind::Hug || later.harm != Harm::Physical;
        round.streak = if attacks[index + 1..].iter().any(asks) { (streak + 1).min(2) } else { 0 };
        let (attacker, defender) =
            ((&setup.monster.body, wielded), (&hero.body, setup.weapon.as_ref()));
        round.is_over = knockback::happens(dice, setup, &attack, attacker, defender);
        Some(monster_blow::hit(dice, setup, &attack, contact, die))
    }

    fn carry_over(&self, round: &Round) -> Round {
        Round { kit: round.kit, ..Round::default() }
    }
}

/// The words for a round of this species' attacks.
pub fn words(attacker: String, species: &Species, weapon: Option<&Weapon>) -> Words {
    let blows = species.attacks.iter().enumerate().map(|(index, attack)| {
        let name = match (attack.kind, weapon) {
            (AttackKind::Weapon, Some(weapon)) => weapon.name().to_owned(),
            (AttackKind::Weapon, None) => "its weapon attack".to_owned(),
            (kind, _) => format!("its {kind}"),
        };
        let is_hug = attack.kind == AttackKind::Hug;
        blow_words(
            name,
            if is_hug { String::new() } else { format!("a d{} is below the total", 20 + index) },
        )
    });
    Words { attacker, action: "round", blows: blows.collect(), ..Words::default() }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let species = setup.monster.species;
    let words = words(capitalized(&species.the()), species, setup.monster.weapon.as_ref());
    on_the_hero(setup, MonsterMelee { setup: setup.clone(), weapons: kit::weapons(setup) }, words)
}
