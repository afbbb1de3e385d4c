//! A scenario as typed values: the hero, what they hold, their styles, and the monster.

mod hands;
mod hero;
mod item;
mod monster;
mod styles;
mod weapon;
mod wiki;

use std::rc::Rc;

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::scenario::Group;
use hitdice_format::{Refusal, Set, names};

use super::edition::Edition;
use super::fields::{
    ACTION, AMMO, COUNT, DISTANCE, HERO, MONSTER, OFFHAND, RULES, TWO_WEAPON, WEAPON,
};
use super::tables::Tables;
use super::vocabulary::{Action, Reading, Style};
use crate::paths;

pub use hero::{ADVANCED_LEVEL, Hero};
pub use item::{Item, Outfit, Piece, Weapon};
pub use monster::Monster;
pub use styles::Chosen;
pub use wiki::WikiRule;

#[derive(Clone)]
pub struct DNetHackSetup {
    pub edition: &'static Edition,
    pub tables: &'static Tables,
    pub reading: Reading,
    pub action: Action,
    pub hero: Hero,
    pub weapon: Option<Weapon>,
    /// The second weapon that the scenario gives, whether or not the hero can use it.
    pub offhand: Option<Weapon>,
    pub asks_for_both_fists: bool,
    /// Whether this action is made with two weapons, either of which may be an empty hand.
    pub has_two_weapons: bool,
    pub ammo: Option<Weapon>,
    /// How much of it is left. This is `None` if it never runs out.
    pub ammo_left: Option<i32>,
    pub chosen: Vec<Chosen>,
    /// The styles in `chosen` that are on and apply to this action.
    styles: Set<Style>,
    pub monster: Monster,
    /// The distance to the monster in squares. It matters only for missiles.
    pub distance: i32,
}

impl DNetHackSetup {
    pub fn read(
        edition: &'static Edition,
        tables: &'static Tables,
        scenario: &Group,
    ) -> Result<Rc<Self>, Refusal> {
        let weapon = |field| {
            scenario.group(field).map(|given| Weapon::read(tables.weapons(), given)).transpose()
        };
        let no_monster = || Incomplete.on(paths::MONSTER_NAME, "Choose a monster.");
        let setup = Self {
            edition,
            tables,
            reading: scenario.choice(&RULES),
            action: scenario.choice(&ACTION),
            hero: Hero::read(tables, scenario.group_or_defaults(&HERO))?,
            weapon: weapon(&WEAPON)?,
            offhand: weapon(&OFFHAND)?,
            asks_for_both_fists: scenario.group_or_defaults(&HERO).flag(&TWO_WEAPON),
            has_two_weapons: false,
            ammo: weapon(&AMMO)?,
            ammo_left: scenario.group_or_defaults(&AMMO).optional(&COUNT),
            chosen: Chosen::read(tables, scenario)?,
            styles: Set::default(),
            monster: Monster::read(tables, scenario.group(&MONSTER).ok_or_else(no_monster)?)?,
            distance: scenario.group_or_defaults(&MONSTER).optional(&DISTANCE).unwrap_or(3),
        };
        setup.lack().map_or_else(|| Ok(Rc::new(setup.settled())), Err)
    }

    /// Returns an error if the action is impossible in this set-up, such as firing without
    /// ammunition.
    fn lack(&self) -> Option<Refusal> {
        match self.action {
            Action::Fire if self.ammo.is_none() => {
                Some(Incomplete.on(paths::AMMO_NAME, "Choose something to fire or throw."))
            }
            Action::Apply if !self.weapon.as_ref().is_some_and(Weapon::has_reach) => {
                Some(Incomplete.on(paths::WEAPON_NAME, "Only a polearm or lance strikes at reach."))
            }
            Action::MonsterMelee if self.monster.blows().next().is_none() => {
                let name = &self.monster.species.name;
                let attacks = names::list(self.monster.attacks(), "and");
                let message = match attacks.as_str() {
                    "" => format!("The {name} makes no attack."),
                    _ => format!("No attack of the {name} is worked out: it has {attacks}."),
                };
                Some(NotWorkedOut.on(paths::MONSTER_NAME, message))
            }
            _ => None,
        }
    }

    /// Works out whether two weapons are in use, and then which styles are.
    fn settled(mut self) -> Self {
        (self.has_two_weapons, self.styles) = Default::default();
        self.has_two_weapons = self.asks_for_two_weapons() && self.why_one_weapon().is_none();
        self.styles = self.styles_in_use();
        self
    }

    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Rc<Self> {
        let mut changed = self.clone();
        change(&mut changed);
        Rc::new(changed.settled())
    }

    pub fn with_styles(&self, chosen: &[Chosen]) -> Rc<Self> {
        self.changed(|setup| setup.chosen = chosen.to_vec())
    }

    pub fn with_action(&self, action: Action) -> Rc<Self> {
        self.changed(|setup| setup.action = action)
    }

    pub fn with_morale(&self, morale: i32) -> Rc<Self> {
        self.changed(|setup| setup.monster.morale = morale)
    }

    /// The set-up without the armor at these places. The place after the armor is the weapon's.
    pub fn without_gear(&self, places: &[usize]) -> Rc<Self> {
        self.changed(|setup| {
            let worn = std::mem::take(&mut setup.hero.worn.0);
            setup.weapon.take_if(|_| places.contains(&worn.len()));
            let kept = worn.into_iter().enumerate().filter(|(place, _)| !places.contains(place));
            setup.hero.worn.0 = kept.map(|(_, piece)| piece).collect();
        })
    }

    pub fn under_the_other_reading(&self) -> Rc<Self> {
        self.changed(|setup| setup.reading = setup.reading.other())
    }
}
