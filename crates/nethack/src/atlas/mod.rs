//! The places of NetHack, and who is met in them.
//!
//! | file | holds |
//! |---|---|
//! | `places` | the places, and how each is filled |
//! | `draw`, `mines`, `residents` | the three ways in which that is done |
//! | `inhabitant` | what a player should know of one species there |
//! | `remedies` | what may make a fight safer |

mod draw;
mod inhabitant;
mod mines;
mod places;
mod remedies;
mod residents;

use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::report::wording::percent;
use hitdice_format::scenario::{GAME, Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Atlas, Census, Place, Remedy, StandIn};

use crate::combatants::Hero;
use crate::edition::Dungeon;
use crate::fields::ACTION;
use crate::fight::WholeFight;
use crate::game::NetHack;
use crate::paths;
use crate::setup::{NetHackSetup, read_hero};
use crate::tables::Species;
use crate::vocabulary::Action;
use places::{Filling, Site};

/// Species, each with its chance.
type Shares = Vec<(&'static Species, f64)>;

impl Atlas for NetHack {
    fn places(&'static self) -> Vec<Place> {
        let sites = self.edition.dungeon.map(places::of).unwrap_or_default();
        sites.iter().map(|site| Place { id: site.id, label: site.label, set: site.set }).collect()
    }

    fn census(&'static self, place: usize, scenario: &Group) -> Result<Census, Refusal> {
        let missing = || NotWorkedOut.on(GAME.key, "Who is met there is not worked out.");
        let dungeon = self.edition.dungeon.ok_or_else(missing)?;
        let site = places::of(dungeon).into_iter().nth(place).ok_or_else(missing)?;
        let hero = read_hero(&self.edition.rules, &self.tables, scenario)?;
        let (depth, mut remarks) = (site.depth_for(&hero), Vec::new());
        let shares = self.shares(dungeon, &site, depth, &hero, &mut remarks);
        remarks.extend(site.remark());
        let describe = |&(species, chance): &(&'static Species, f64)| {
            inhabitant::describe(dungeon, &site, &hero, species, chance)
        };
        Ok(Census {
            whereabouts: site.whereabouts(depth),
            depth,
            inhabitants: shares.iter().map(describe).collect(),
            remarks,
        })
    }

    fn stand_in(&'static self, scenario: &Group) -> Result<Option<StandIn>, Refusal> {
        let hero = read_hero(&self.edition.rules, &self.tables, scenario)?;
        if hero.is_polymorphed() {
            let message = "Whole fights are not worked out for a polymorphed hero. Go back to your \
                           own form to see the dangers.";
            return Err(NotWorkedOut.on(paths::HERO_FORM, message));
        }
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario);
        if setup.is_ok_and(|setup| WholeFight::new(setup, scenario, self.own_notes).is_worked_out())
        {
            return Ok(None);
        }
        let action = scenario.choice(&ACTION);
        let why = || {
            let what = if action == Action::Cast { "this spell" } else { action.in_words() };
            let held = hero.weapon.map_or("bare hands", |it| it.name().trim_start_matches("The "));
            format!(
                "A whole fight is not worked out for {what}, so these are fights in melee, with your {held}."
            )
        };
        Ok(Some(StandIn {
            changes: Params::default().with([(paths::ACTION, Action::Melee.name())]),
            why: (!action.is_the_monsters()).then(why),
        }))
    }

    fn remedies(&'static self, params: &Params, scenario: &Group) -> Result<Vec<Remedy>, Refusal> {
        let hero = read_hero(&self.edition.rules, &self.tables, scenario)?;
        Ok(remedies::of(&self.tables, &hero, params, scenario))
    }
}

impl NetHack {
    /// The chance of each species at `site`. What that takes for granted is added to `remarks`.
    fn shares(
        &'static self,
        dungeon: Dungeon,
        site: &Site,
        depth: i32,
        hero: &Hero,
        remarks: &mut Vec<String>,
    ) -> Shares {
        match site.filling {
            Filling::Draw(climate) => {
                remarks.push(
                    "“Met” is the chance that the next random monster is of that species. A pack \
                     counts once, and each monster is taken to be hostile."
                        .to_owned(),
                );
                draw::shares(&self.tables, climate, depth, hero.level)
            }
            Filling::Mines(climate) => {
                remarks.push(mines::remark(hero));
                mines::shares(&self.tables, dungeon, climate, depth, hero)
            }
            Filling::Residents | Filling::Quest => {
                let is_a_quest = matches!(site.filling, Filling::Quest);
                let key = if is_a_quest { hero.role.name.name() } else { site.id };
                let (shares, others) = residents::shares(&self.tables, dungeon, key);
                let rare = (others > 0.0).then(|| {
                    format!(" Rare species, which are {} of them, are not listed.", percent(others))
                });
                remarks.push(format!(
                    "“Met” is each species' share of the hostile monsters that are there when you \
                     arrive, as counted in the game for one hero. Gear that the level itself hands \
                     out is left out.{}",
                    rare.unwrap_or_default()
                ));
                shares
            }
        }
    }
}
