//! What a blow can do to a monster besides taking hit points, and poison on either side.

use hitdice_dice::{Dice, Formula, Roll, d};

use crate::combatants::Combatant;
use crate::rules::poison::{self, Dose};
use crate::rules::{Foe, Outcome, Sides, Source, armor, hit_points};
use crate::vocabulary::{Harm, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It dies outright: it burns, rusts or rots away, or turns to stone.
    Destroyed,
    LevelDrained,
    Stunned,
    Paralyzed,
    Asleep,
    Poisoned,
}

/// The point in a blow at which an effect is rolled for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// First of all. If the effect happens, the attack's own dice are not rolled.
    InPlaceOfTheWound,
    WithTheWound,
    /// Last of all, so that armor takes nothing off its damage.
    AfterArmor,
}

/// How often an effect comes with a hit.
#[derive(Clone, Copy)]
pub struct Odds {
    one_in: i32,
    is_cancellable: bool,
}

impl Odds {
    pub const ALWAYS: Self = Self::one_in(1);

    pub const fn one_in(one_in: i32) -> Self {
        Self { one_in, is_cancellable: false }
    }

    /// One hit in `one_in`, and then only if the defender's magic cancellation does not stop it.
    pub const fn unless_cancelled(one_in: i32) -> Self {
        Self { one_in, is_cancellable: true }
    }

    pub fn come_up(self, dice: &Dice, sides: Sides<'_>) -> bool {
        let is_powerless =
            matches!(sides.attacker(), Combatant::Monster(monster) if monster.is_cancelled);
        dice.chance(1, self.one_in)
            && !(self.is_cancellable
                && (is_powerless || armor::is_cancelled(dice, sides.rules(), sides.target())))
    }
}

impl Effect {
    pub fn moment(self) -> Moment {
        match self {
            Self::Destroyed | Self::LevelDrained => Moment::InPlaceOfTheWound,
            Self::Stunned | Self::Paralyzed | Self::Asleep => Moment::WithTheWound,
            Self::Poisoned => Moment::AfterArmor,
        }
    }

    /// Does the effect to the defender, and adds to `damage` or changes it if the effect does.
    pub fn inflict(
        self,
        damage: &mut Roll<'_>,
        sides: Sides<'_>,
        harm: Harm,
        foe: &mut Foe,
    ) -> Outcome {
        let step = |label| source(sides).step(label);
        match (self, sides.defender()) {
            (Self::Destroyed, _) => return Outcome::Kills,
            (Self::LevelDrained, _) => return drain(damage, sides, foe),
            (Self::Stunned, _) => foe.status.insert(Status::Stunned),
            // A blow does not wake a monster from this kind of sleep, so it counts as paralysis.
            (Self::Paralyzed | Self::Asleep, _) => foe.status.insert(Status::Paralyzed),
            (Self::Poisoned, Combatant::Hero(hero)) => {
                if poison::kills_hero(damage, sides.rules(), hero, Dose::Sting(harm)) {
                    return Outcome::Kills;
                }
            }
            (Self::Poisoned, Combatant::Monster(_)) => {
                if damage.dice().chance(1, 10) {
                    damage.dice().tell(step("the poison is deadly"));
                    return Outcome::Kills;
                }
                damage.add(step("poison"), d(10).plus(5));
            }
        }
        Outcome::Continues(None)
    }
}

/// The place in the game's source that has the damage of a blow between these sides.
pub fn source(sides: Sides<'_>) -> Source {
    match sides {
        Sides::HeroOnMonster(_) => Source::FormDamage,
        Sides::MonsterOnHero(_) => Source::MonsterDamage,
        Sides::MonsterOnMonster(_) => Source::PetDamage,
    }
}

/// A drained level takes 2d6 hit points with it, and kills a defender that has no level to lose.
fn drain(damage: &mut Roll<'_>, sides: Sides<'_>, foe: &mut Foe) -> Outcome {
    let step = |label| source(sides).step(label);
    if foe.level == 0 {
        damage.dice().tell(step("drained at level 0"));
        return Outcome::Kills;
    }
    damage.add(step("level drain"), Formula::dice(2, 6));
    Outcome::Continues(Some(hit_points::lose_a_level(sides.rules(), foe, damage.look())))
}
