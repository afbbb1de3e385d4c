//! The tables that a wiki's articles hold: a weapon's damage, a launcher's volleys and a style's
//! ranks. Each is an [`Article`], which is plain text in cells and can be written as markup.

mod armament;
mod article;
mod export;
mod hit;
mod launcher;
mod notation;
mod style;
mod target_kinds;
mod weapon;
mod weapon_rows;

use hitdice_format::RefusalKind::{Invalid, NotWorkedOut};
use hitdice_format::scenario::{FieldRole, GAME, Params, split};
use hitdice_format::{Named, Refusal, named, names};
use hitdice_game::{Handbook, Listing};

use crate::Inquiry;
use crate::inquiry::StudiedGame;
use crate::keys::BESIDE;
use armament::{Armament, Purpose};
pub use article::{Article, Column, Grid, WeaponHit};
pub use weapon::ENCHANTMENTS;

/// The most numbers that an option can list, each of which adds columns or a row.
const MOST_NUMBERS: usize = 12;

named! {
    /// What a table is about.
    pub enum Topic {
        /// One hit of a weapon on each kind of target.
        Weapon = "weapon",
        /// A monster's attacks, and how heroes fare against it.
        Monster = "monster",
        /// A fighting style at each rank.
        Style = "style",
        /// A volley by role, race and rank.
        Launcher = "launcher",
    }
}

impl Topic {
    /// Its `view` in a link, once the hyphen is read as a space.
    pub fn view(self) -> &'static str {
        match self {
            Self::Weapon => "weapon table",
            Self::Monster => "monster box",
            Self::Style => "style table",
            Self::Launcher => "launcher table",
        }
    }

    /// The topic that has this [`view`](Self::view).
    pub fn of_view(view: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|topic| topic.view() == view)
    }

    /// Whether `game` has any of these tables.
    pub fn are_offered_in(game: &Listing) -> bool {
        crate::turn::is_asked_in(&game.schema)
    }
}

impl Inquiry {
    /// The topics that the set-up in hand gives a table for.
    pub fn topics(&self) -> Vec<Topic> {
        let Ok(game) = self.game(self.in_hand()) else { return Vec::new() };
        let params = self.params(self.in_hand());
        let is_offered = |topic: &Topic| match topic {
            Topic::Weapon => Armament::of(game, &params, Purpose::Hit).is_ok(),
            Topic::Monster => game.handbook().is_ok(),
            Topic::Style => game.schema().path_of(&[FieldRole::Style]).is_some(),
            Topic::Launcher => Armament::of(game, &params, Purpose::Volley).is_ok(),
        };
        Topic::ALL.iter().copied().filter(is_offered).collect()
    }

    /// The other games that a weapon's table is to show. Each must be loaded before it is made.
    pub fn games_beside(&self) -> Result<Vec<&'static Listing>, Refusal> {
        let mut games = vec![self.games()[self.in_hand()]];
        for id in split(self.options.get(BESIDE).unwrap_or_default()) {
            let game = self.list.find(id).map_err(|problem| Invalid.on(BESIDE, problem.message))?;
            games.extend((!games.contains(&game)).then_some(game));
        }
        Ok(games.split_off(1))
    }

    /// The whole numbers from `least` to `most` that the option `key` lists, or else the `usual`.
    pub fn numbers(
        &self,
        key: &str,
        [least, most]: [i32; 2],
        usual: &[i32],
    ) -> Result<Vec<i32>, Refusal> {
        let mut numbers = Vec::new();
        let listed = split(self.options.get(key).unwrap_or_default());
        for typed in listed.flat_map(str::split_whitespace) {
            let number = typed.replace('−', "-").parse().ok();
            let Some(number) = number.filter(|number| (least..=most).contains(number)) else {
                let typed = names::quoted(typed);
                let message =
                    format!("Expected whole numbers from {least} to {most}, not {typed}.");
                return Err(Invalid.on(key, message));
            };
            numbers.extend((!numbers.contains(&number)).then_some(number));
            if numbers.len() > MOST_NUMBERS {
                return Err(Invalid.on(key, format!("List at most {MOST_NUMBERS} numbers.")));
            }
        }
        Ok(if numbers.is_empty() { usual.to_vec() } else { numbers })
    }
}

impl StudiedGame {
    fn handbook(self) -> Result<&'static dyn Handbook, Refusal> {
        let missing = || format!("There are no tables for wikis in {}.", self.listing.name);
        self.roster.handbook().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))
    }

    /// The game of `params` and the rules that it is read by, without anything else.
    fn bare(self, params: &Params) -> Params {
        let is_a_setting = |path: &str| self.schema().trail(path).role() == FieldRole::Setting;
        params.only(&is_a_setting).with([(GAME.key, self.listing.id)])
    }

    /// `params` with a monster, which a scenario needs even where the table puts another in its place.
    fn with_any_target(self, params: &Params) -> Params {
        let any = self.roster.bestiary().first().map_or("", |beast| beast.name);
        params.with([(&*self.path(&[FieldRole::Target, FieldRole::Name]), any)])
    }
}
