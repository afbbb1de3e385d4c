//! The three actions that are a [round](crate::round) of a species' attacks: the melee of the
//! monster, of a pet and of a polymorphed hero.

use hitdice_dice::{Blow, Dice};
use hitdice_format::report::wording::capitalized;
use hitdice_game::{BlowWords, Encounter, Words};

use super::melee;
use super::repeated::{self, Blows, blow_words};
use crate::combatants::Monster;
use crate::round::{self, Manner, Move};
use crate::rules::{Foe, Pair, Sides, Strike, kit};
use crate::setup::NetHackSetup;
use crate::vocabulary::AttackKind;

struct Round {
    moves: Vec<Move>,
    /// The attacker with each weapon that it may have been generated with, and the chance of that.
    /// This is empty if its weapon is known.
    generated: Vec<(Monster, f64)>,
}

impl Blows for Round {
    /// The attacker's place in `generated`, which lasts the whole fight, and the round so far.
    type Progress = (usize, round::Progress);

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        (place, progress): &mut Self::Progress,
    ) -> Option<Blow> {
        let sides = match (setup.sides(), self.generated.get(*place)) {
            (Sides::MonsterOnHero(pair), Some((attacker, _))) => {
                Sides::MonsterOnHero(Pair { attacker, ..pair })
            }
            (sides, _) => sides,
        };
        round::play(dice, sides, &self.moves, index, foe, progress)
    }

    fn starts(&self) -> Vec<(Self::Progress, f64)> {
        let chance =
            |place| self.generated.get(place).map_or(1.0, |(_, chance): &(_, f64)| *chance);
        let start = |place| ((place, round::Progress::default()), chance(place));
        (0..self.generated.len().max(1)).map(start).collect()
    }

    fn carry_over((place, _): Self::Progress) -> Self::Progress {
        (place, round::Progress::default())
    }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let sides = setup.sides();
    let (attacker, action) = match sides {
        Sides::HeroOnMonster(pair) => {
            let form = pair.attacker.form.map_or("", |form| &form.name);
            (format!("Your attack in {form} form"), "attack")
        }
        Sides::MonsterOnHero(pair) => (capitalized(&pair.attacker.species.the()), "round"),
        Sides::MonsterOnMonster(pair) => (format!("Your {}", pair.attacker.species.name), "round"),
    };
    let generated = match sides {
        Sides::MonsterOnHero(pair) => kit::armed(setup.tables, pair),
        _ => Vec::new(),
    };
    let moves = round::plan(sides);
    let blows = moves.iter().map(|it| words_for(sides, it)).collect();
    repeated::encounter(
        setup,
        Round { moves, generated },
        Words { attacker, action, blows, ..Words::default() },
    )
}

pub fn words_for(sides: Sides<'_>, one: &Move) -> BlowWords {
    let name = match (sides, one.manner, one.attack.kind) {
        (Sides::HeroOnMonster(pair), Manner::Swing(hand), _) => {
            return melee::words_for(&Strike::in_hand(pair, hand));
        }
        (_, Manner::Opening(opening), _) => opening.name().to_owned(),
        (_, Manner::FollowUp, _) => format!("its {}", one.attack.harm),
        (Sides::HeroOnMonster(_), _, kind) => format!("your {kind}"),
        (_, _, AttackKind::Weapon) => {
            sides.attacker().weapon().map_or("its weapon attack", |it| it.name()).to_owned()
        }
        (_, _, AttackKind::Engulf) => "its gulp".to_owned(),
        (_, _, AttackKind::Multiply) => "its multiplying".to_owned(),
        (_, _, AttackKind::Explode) => "its explosion".to_owned(),
        (_, _, kind) => format!("its {kind}"),
    };
    match one.needs_a_roll() {
        true => blow_words(name, format!("a d{} is below the total", round::faces(sides, one))),
        false => blow_words(name, ""),
    }
}
