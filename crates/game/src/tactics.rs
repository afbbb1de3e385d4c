//! What a game says of a single turn, for advice on what to do with it.

use hitdice_dice::Pmf;
use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

use crate::{Encounter, Opposition, Threat};

/// The facts about one move of the hero's, and the answer to it, that a result does not hold. It is
/// reached through [`Roster::tactics`](crate::Roster::tactics), so that no first answer links it in.
pub trait Tactics: Opposition {
    /// How the named weapon is meant to be used, if there is such a weapon.
    fn handling(&'static self, weapon: &str) -> Option<Handling>;

    /// Whether the first of these weapons is a launcher for the second.
    fn launches(&'static self, launcher: &str, missile: &str) -> bool;

    /// How the scenario's hero and monster take turns.
    fn standoff(&'static self, scenario: &Group) -> Result<Standoff, Refusal>;

    /// What the hero's action leads to besides its damage. `encounter` is that of `scenario`.
    fn aftermath(
        &'static self,
        scenario: &Group,
        encounter: &Encounter,
    ) -> Result<Aftermath, Refusal>;
}

/// How a weapon is meant to be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// It is wielded, as a sword is.
    Wielded,
    /// It is wielded or thrown, as a dagger is.
    WieldedOrThrown,
    /// It strikes from two squares away.
    Polearm,
    /// It is wielded to shoot with.
    Launcher,
    /// It is thrown or shot, and is no use in melee.
    Missile,
}

/// See [`Tactics::standoff`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standoff {
    /// What a sentence calls the monster: `the soldier ant`.
    pub monster: String,
    /// The hit points that the hero has.
    pub hero_hit_points: i32,
    /// The movement points that the hero can count on in every turn. A move costs
    /// [`Pace::ROUND`](crate::Pace::ROUND).
    pub hero_speed: i32,
    /// Whether the monster dies of its own attack, and so never makes a second.
    pub attacks_only_once: bool,
    /// Whether the monster can harm a hero who is not next to it.
    pub attacks_from_afar: bool,
}

/// See [`Tactics::aftermath`].
#[derive(Default)]
pub struct Aftermath {
    /// What can become of a monster that is not killed. No two of them happen together.
    pub fates: Vec<Fate>,
    /// The damage that the hero takes if the monster dies.
    pub parting_blow: Option<Pmf>,
    /// The harm to the hero that is not worked out.
    pub backlashes: Vec<Backlash>,
    /// A sentence for each way in which the action bears on the monster's turn that is left out.
    pub doubts: Vec<&'static str>,
}

/// One thing that an action can do to a monster besides wounding it.
pub struct Fate {
    /// What the monster then is: `asleep`.
    pub name: &'static str,
    /// Its chance, against a monster with too many hit points to die of damage.
    pub chance: f64,
    /// What the monster then does with its turn.
    pub sequel: Sequel,
}

/// What a monster does with its turn, after a [`Fate`].
pub enum Sequel {
    /// It does not attack.
    Stopped,
    /// It attacks as it would with these changes to the scenario.
    Changed(Params),
    /// What it does is not worked out, and this sentence says why.
    Unknown(&'static str),
}

/// A way in which the hero's own action can harm them, of which only a bound is known.
pub struct Backlash {
    /// The most that its chance can be.
    pub chance: f64,
    /// The most hit points that it can take, unless it may be fatal at any hit points.
    pub most: Option<i32>,
    /// A sentence for the player.
    pub message: String,
}

impl Backlash {
    /// A passive attack that the result does not count, unless it can neither end the game nor take
    /// hit points. `threat` is what it can do besides, and `most` is the most that its dice can show.
    pub fn of_a_passive_attack(threat: Option<Threat>, most: i32) -> Option<Self> {
        let (most, message) = match threat {
            Some(threat @ (Threat::StoningByTouch | Threat::Paralysis)) => (None, threat.warning()),
            _ if most <= 0 => return None,
            _ => (Some(most), format!("Its answer to your blow can cost up to {most} hit points.")),
        };
        Some(Self { chance: 1.0, most, message })
    }
}
