//! The figures of one turn, as a finding holds them.

use hitdice_format::report::Distribution;
use serde::Serialize;

/// What one action of the hero's comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Prospect {
    /// The chance that it kills the monster.
    pub chance_killed: f64,
    /// The chance that it kills the monster or keeps it from attacking, as sleep does.
    pub chance_stopped: f64,
    /// What else it can make of the monster, such as `asleep` or `slowed`, with each chance.
    pub fates: Vec<(&'static str, f64)>,
    /// The chance that the hero is dead before their next move, by what is worked out exactly.
    pub chance_dead: f64,
    /// The most that this can be once the action's own cost to the hero is added, such as a passive
    /// attack or a ray that comes back. It is null if something that a monster does is not worked out.
    pub chance_dead_at_most: Option<f64>,
    /// What else can happen by then that may end the game, or that leaves the hero helpless.
    pub perils: Vec<Peril>,
    /// The mean damage of the action when it does not kill outright.
    pub mean_damage: Option<f64>,
    /// The mean number of such actions to kill, if nearly every fight ends.
    pub mean_actions: Option<f64>,
    /// False if the true figures may differ from these.
    pub exact: bool,
    /// What is not worked out of the action, and what it can cost the hero.
    pub notes: Vec<String>,
    /// Whether the action itself can harm the hero gravely, or in a way that is not worked out.
    #[serde(skip)]
    pub(crate) hurts: bool,
    /// False for a spell of which only the failure is known.
    #[serde(skip)]
    pub(crate) is_worked_out: bool,
    /// Whether no number of these actions can kill.
    #[serde(skip)]
    pub(crate) is_harmless: bool,
    /// The chance of death with the action's own cost at its worst, and the chance of every peril.
    #[serde(skip)]
    pub(crate) risk: f64,
    /// The most blows or shots of one action.
    #[serde(skip)]
    pub(crate) blows: usize,
}

/// Something that may end the game without taking hit points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Peril {
    /// Its name among a result's effects: `stoning`.
    pub name: &'static str,
    /// What happens, as a sentence without its full stop.
    pub label: String,
    /// Its chance. A monster's answer to a blow is counted even if the blow kills, so for such a peril
    /// this is the most that it can be.
    pub chance: f64,
    /// What would prevent it or make it rarer, if anything would.
    pub prevented_by: Option<String>,
}

/// What several monsters do to a hero in one turn, if nothing is done to them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Crowd {
    /// What they do together, in a sentence or two.
    pub summary: String,
    /// The hit points that the hero loses when nothing kills outright.
    pub damage: Distribution,
    /// The chance that an attack kills whatever the hit points.
    pub instant_kill: f64,
    /// The hero's hit points.
    pub hit_points: i32,
    /// The chance that the hero is dead after the turn.
    pub chance_dead: f64,
    /// What else they can do that may end the game, or that leaves the hero helpless.
    pub perils: Vec<Peril>,
    /// False if something that they do is not worked out.
    pub exact: bool,
    /// The attackers, with the one to strike first at the top.
    pub attackers: Vec<Attacker>,
}

/// One of several attackers, or all that are alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Attacker {
    /// Its species, and any figures of its own.
    pub name: String,
    /// How many of the attackers are like it.
    pub count: usize,
    /// The mean damage of its own turn, unless that always kills outright.
    pub mean_damage: Option<f64>,
    /// The most hit points that it can take in a turn.
    pub worst_damage: i32,
    /// What comes of striking it.
    pub if_struck: Prospect,
    /// Its place among the members of the melee.
    #[serde(skip)]
    pub(crate) place: usize,
    /// What it does in a turn, with a peril or an outright kill counted as all the hero's hit points.
    #[serde(skip)]
    pub(crate) menace: f64,
}

/// One thing that the hero can do this turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tactic {
    /// What it is: `zap wand of sleep`.
    pub name: String,
    /// The moves that must first be spent on wielding, in which the monsters attack.
    pub moves_to_ready: i32,
    /// The mean number of moves until the monster is dead, wielding included. It is null if it may
    /// never die of this, or if the missiles, the charges or the power would run out first.
    pub mean_moves: Option<f64>,
    /// What it comes to.
    #[serde(flatten)]
    pub prospect: Prospect,
}
