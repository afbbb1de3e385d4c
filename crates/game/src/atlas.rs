//! What a game says of its places, and of who is met in them.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

/// The places of a game whose whole fights are worked out. It is reached through
/// [`Roster::atlas`](crate::Roster::atlas), so that no first answer links it in.
pub trait Atlas: Send + Sync {
    /// The places that can be asked about. The first is the usual one.
    fn places(&'static self) -> Vec<Place>;

    /// Who the scenario's hero meets at one of the [`places`](Self::places), which is given by its
    /// index. The scenario needs no target.
    fn census(&'static self, place: usize, scenario: &Group) -> Result<Census, Refusal>;

    /// What the hero does in a whole fight, if the scenario's own action has none. It fails if
    /// this hero has no whole fights at all.
    fn stand_in(&'static self, scenario: &Group) -> Result<Option<StandIn>, Refusal>;

    /// The single things that the hero lacks and that may make a fight safer. `scenario` holds the
    /// checked values of `params`.
    fn remedies(&'static self, params: &Params, scenario: &Group) -> Result<Vec<Remedy>, Refusal>;
}

/// A part of the game's world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its name in a link.
    pub id: &'static str,
    /// Its name in a menu.
    pub label: &'static str,
    /// Its name as a set of targets, which can follow "against": `the Castle`.
    pub set: &'static str,
}

/// Who is met in one place.
pub struct Census {
    /// Where that is, to start a sentence with: `In the Castle, at dungeon level 27`.
    pub whereabouts: String,
    /// The depth that the monsters' levels go by, which is the hero's if the place can be there.
    pub depth: i32,
    /// The species. Their chances add up to 1, less any share that a remark accounts for.
    pub inhabitants: Vec<Inhabitant>,
    /// What the chances take for granted.
    pub remarks: Vec<String>,
}

/// One species of a [`Census`].
pub struct Inhabitant {
    /// Its name in a scenario.
    pub name: &'static str,
    /// The chance that a monster which is met here is of this species.
    pub chance: f64,
    /// How hard the game rates it.
    pub difficulty: i32,
    /// Whether it casts spells, which makes a fight with it slow to work out.
    pub casts: bool,
    /// What it does its damage with at close quarters: `bite, sting (poison)`.
    pub attacks: String,
    /// Whether it has more moves than the hero, on average.
    pub is_faster: bool,
    /// Whether Elbereth keeps it off in this place.
    pub respects_elbereth: bool,
    /// What sets it apart in this place and is not worked out.
    pub left_out: Option<&'static str>,
}

/// An action that is used in place of the scenario's.
pub struct StandIn {
    /// The changes that put it in the scenario.
    pub changes: Params,
    /// A sentence that says so, if it is the hero's own action that is replaced.
    pub why: Option<String>,
}

/// One thing that a hero could get.
pub struct Remedy {
    /// What a sentence calls it: `poison resistance`.
    pub name: String,
    /// The whole set-up with it.
    pub params: Params,
    /// The species against which it can make a difference.
    pub bears_on: Vec<&'static str>,
}
