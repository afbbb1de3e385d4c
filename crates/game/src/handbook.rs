//! What a game says for the tables that a wiki prints.

use hitdice_dice::{Action, Blow, Dice, Engine, Pmf};
use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};

/// The facts behind the tables for wikis. It is reached through
/// [`Roster::handbook`](crate::Roster::handbook), so that no first answer links it in.
pub trait Handbook: Send + Sync {
    /// The parameters that put the wiki's reading of the rules in place of the game's.
    fn by_the_wiki(&self) -> Params;

    /// The means to try the weapon or missile of the scenario's action on any kind of target.
    fn weapon(&'static self, scenario: &Group) -> Result<WeaponTrial, Refusal>;

    /// The scenario's volley, as each role and race that the game allows makes it at each rank.
    fn volleys(&'static self, scenario: &Group) -> Result<Volleys, Refusal>;

    /// The scenario's monster.
    fn monster(&'static self, scenario: &Group) -> Result<MonsterFacts, Refusal>;

    /// The scenario's fighting style at each rank, or every style if it names none. The list is
    /// empty in a game without styles.
    fn styles(&'static self, _scenario: &Group) -> Result<Vec<StyleTrial>, Refusal> {
        Ok(Vec::new())
    }
}

/// One blow that has landed, with no bonus of the hero's.
pub struct PlainHit {
    /// An action that is just this blow.
    pub engine: Engine,
    /// The sources of the steps that multiply or divide only what steps of the same source added.
    pub apart: Vec<&'static str>,
    /// Whether its dice explode, so that its damage has no upper limit.
    pub is_open_ended: bool,
}

impl PlainHit {
    /// The hit that `rule` plays.
    pub fn of(rule: impl Fn(&Dice) -> Blow + 'static) -> Self {
        let engine = Engine::new(OneBlow(Box::new(rule)));
        Self { engine, apart: Vec::new(), is_open_ended: false }
    }
}

struct OneBlow(Box<dyn Fn(&Dice) -> Blow>);

impl Action for OneBlow {
    type State = ();

    fn starts(&self) -> Vec<((), f64)> {
        vec![((), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, (): &mut ()) -> Option<Blow> {
        (index == 0).then(|| self.0(dice))
    }

    fn carry_over(&self, (): &()) {}
}

/// A monster that has a size, some qualities, and nothing else that a weapon could feel.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TargetKind {
    /// Whether a weapon rolls its dice for the large against it.
    pub is_large: bool,
    /// Places in [`WeaponTrial::qualities`], in rising order.
    pub qualities: Vec<usize>,
}

/// Makes the hit on a target, of a weapon in one of [`WeaponTrial::conditions`] or in none, at an
/// enchantment.
pub type Hitting = Box<dyn Fn(&TargetKind, Option<&str>, i32) -> PlainHit>;

/// See [`Handbook::weapon`].
pub struct WeaponTrial {
    /// What the item that hits is called, with its size and material if those are unusual.
    pub name: String,
    /// Whether it can be enchanted.
    pub is_enchantable: bool,
    /// What the item can be besides uncursed and clean, such as `blessed`.
    pub conditions: Vec<&'static str>,
    /// All that a species can be, have or resist, such as `hates silver`.
    pub qualities: Vec<String>,
    /// Every species, with its size and qualities.
    pub species: Vec<(&'static str, TargetKind)>,
    /// A sentence for each thing that is taken for granted of the target.
    pub assumptions: Vec<String>,
    /// Plays the hit by the game's rules.
    pub hit: Hitting,
}

/// See [`Handbook::volleys`].
pub struct Volleys {
    /// The ranks that some archer has, the lowest first.
    pub ranks: Vec<&'static str>,
    /// Each role and race, at each rank that it can reach.
    pub archers: Vec<Archer>,
    /// A sentence for each thing that is taken for granted of the hero and the target.
    pub assumptions: Vec<String>,
}

/// One kind of hero who fires or throws.
pub struct Archer {
    /// Their role, with their level if that matters: `Ranger from level 14`.
    pub role: String,
    /// Their race.
    pub race: &'static str,
    /// Their rank in the missile's skill.
    pub rank: &'static str,
    /// The number of missiles in a volley.
    pub shots: Pmf,
    /// One missile's hit on a small target, and on a large one, with this hero's bonuses.
    pub hits: [PlainHit; 2],
}

/// See [`Handbook::monster`].
pub struct MonsterFacts {
    /// The name of its species.
    pub name: &'static str,
    /// The level that the scenario gives it.
    pub level: i32,
    /// Its movement points a turn.
    pub speed: i32,
    /// Whether it has the gear that its species is created with. If not, it has none.
    pub has_gear: bool,
    /// Its attacks, in the game's order.
    pub attacks: Vec<AttackFacts>,
}

/// One attack of a monster.
pub struct AttackFacts {
    /// How it is made: `bite`.
    pub kind: &'static str,
    /// The number of dice and their sides, as the game lists them. Either may be 0.
    pub dice: (i32, i32),
    /// What it does, unless that is only physical damage: `poison`.
    pub harm: Option<String>,
    /// What stops that, if one thing is known to.
    pub guard: Option<String>,
}

/// One fighting style, rank by rank. See [`Handbook::styles`].
pub struct StyleTrial {
    /// What is tried: `Shield bash with a kite shield`.
    pub caption: String,
    /// What the rows are: `Skill`.
    pub row_heading: &'static str,
    /// What each of a row's hits is.
    pub hit_headings: Vec<String>,
    /// What each of a row's facts is.
    pub fact_headings: Vec<&'static str>,
    /// The rows.
    pub rows: Vec<StyleRow>,
    /// A sentence for each thing that the style does besides, or that is taken for granted.
    pub assumptions: Vec<String>,
    /// A sentence for each thing that changes these hits in the game and is not worked out.
    pub left_out: Vec<String>,
}

/// One row of a [`StyleTrial`].
pub struct StyleRow {
    /// Its heading: `Skilled`.
    pub name: String,
    /// Its hits.
    pub hits: Vec<PlainHit>,
    /// Its other figures.
    pub facts: Vec<String>,
}
