//! What a game says of the side that a scenario's action leaves out.

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

/// Turns a set-up round, so that a page can show both sides at once.
pub trait Opposition: Send + Sync {
    /// `scenario` holds the checked values of `params`.
    fn other_side(&'static self, params: &Params, scenario: &Group) -> Result<OtherSide, Refusal>;
}

/// The rest of a match-up, besides the action that a scenario asks for.
pub struct OtherSide {
    /// The same set-up with the other side striking.
    pub params: Params,
    /// Gives the path in `params` of what the first set-up has at a path.
    pub path_there: fn(&str) -> String,
    /// The opponent's other ways to attack, such as a breath. They count only for their warnings.
    pub further: Vec<Params>,
    /// How the opponent's rounds make up a turn. It is `None` if neither side's action is its melee.
    pub pace: Option<Pace>,
    /// What the opponent can do that may end the game, where the results do not name it.
    pub threats: Vec<Threat>,
}

/// How a monster's rounds of attacks make up a turn of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// What a turn is called. A MUD has only rounds.
    pub turn: &'static str,
    /// Its movement points a turn. A round costs [`Pace::ROUND`].
    pub speed: i32,
    /// Whether one round can make the next worse, as a hold does.
    pub builds_up: bool,
    /// Whether the hero dies at 0 hit points. A polymorphed one only changes back.
    pub is_fatal: bool,
}

impl Pace {
    /// The movement points that one round of attacks costs.
    pub const ROUND: i32 = 12;

    /// One round a turn.
    pub const STEADY: Self =
        Self { turn: "turn", speed: Self::ROUND, builds_up: false, is_fatal: true };
}

/// A way to end a game other than by hit points, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`words` says what each is")]
pub enum Threat {
    StoningByTouch,
    Stoning,
    Sliming,
    Death,
    Disintegration,
    Beheading,
    Drowning,
    Digestion,
    Illness,
    BrainEaten,
    Poison,
    Paralysis,
    Sleep,
}

impl Threat {
    /// What it can do and what helps against that, in a sentence or two.
    pub fn warning(self) -> String {
        let is_certain = self == Self::StoningByTouch;
        let chance = if is_certain { "" } else { " (the chance is not worked out)" };
        let (event, guard) = self.words();
        let guard = guard.map(|guard| format!(" What helps: {guard}.")).unwrap_or_default();
        format!("{event}{chance}.{guard}")
    }

    /// What it can do, as a sentence without its full stop, and what helps against that.
    pub fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::StoningByTouch => {
                ("Hitting it with bare hands turns you to stone", Some("gloves or a weapon"))
            }
            Self::Stoning => ("It can turn you to stone", Some("stoning resistance")),
            Self::Sliming => ("It can turn you into slime", Some("unchanging")),
            Self::Death => ("It can kill you outright", None),
            Self::Disintegration => ("It can disintegrate you", Some("disintegration resistance")),
            Self::Beheading => ("It can behead you", None),
            Self::Drowning => ("In water it can drown you", Some("magical breathing")),
            Self::Digestion => ("It can swallow and digest you", Some("slow digestion")),
            Self::Illness => ("It can make you deathly sick", Some("sickness resistance")),
            Self::BrainEaten => ("It can eat your brain", None),
            Self::Poison => ("Its poison can be deadly", Some("poison resistance")),
            Self::Paralysis => ("It can paralyze you", Some("free action")),
            Self::Sleep => ("It can put you to sleep", Some("sleep resistance")),
        }
    }
}
