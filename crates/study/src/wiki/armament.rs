//! Puts a set-up's weapon to the use that it is meant for.

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::scenario::{FieldRole, Group, Params, is_within};
use hitdice_format::{NoteKind, Refusal, names};
use hitdice_game::{Deed, Detail, Handling, Slot};

use crate::inquiry::StudiedGame;

/// What a weapon is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Hit,
    Volley,
}

/// A weapon in use, with its launcher or ammunition and nothing else of the hero's.
pub struct Armament {
    /// The game, the rules, the action and the items, as a link has them.
    pub said: Params,
    /// The same as a scenario, with a monster.
    pub scenario: Group,
    pub deed: Deed,
    /// The name of the launcher, if one is used.
    pub launcher: Option<String>,
    /// Whether it was the launcher that was asked about, and not what it shoots.
    pub is_about_the_launcher: bool,
}

impl Armament {
    pub fn of(game: StudiedGame, params: &Params, purpose: Purpose) -> Result<Self, Refusal> {
        game.handbook()?;
        let tactics = game.tactics()?;
        let name_in = |role| params.filled(&game.path(&[role, FieldRole::Name]));
        let (weapon, ammo) = (name_in(FieldRole::Weapon), name_in(FieldRole::Ammo));
        let at_weapon = game.path(&[FieldRole::Weapon, FieldRole::Name]);
        let action = params.filled(&game.path(&[FieldRole::Action]));
        let is_firing = action.map(names::fold).as_deref() == game.roster.action(Deed::Fire);
        let is_a_pair = weapon.zip(ammo).is_some_and(|(bow, arrow)| tactics.launches(bow, arrow));
        let takes_the_ammo = is_firing || weapon.is_none() || purpose == Purpose::Volley;

        // The item that is asked about, and the group of fields that describes it.
        let (name, role) = match (weapon, ammo) {
            (_, Some(ammo)) if takes_the_ammo && !is_a_pair => (ammo, FieldRole::Ammo),
            (Some(weapon), _) => (weapon, FieldRole::Weapon),
            _ => return Err(Incomplete.on(at_weapon, "Choose a weapon.")),
        };
        let item = |from, to| item_in(game, params, from, to);
        let named = |role, name: &str| {
            Params::default().with([(&*game.path(&[role, FieldRole::Name]), name)])
        };
        let is_thrown = role == FieldRole::Ammo || purpose == Purpose::Volley;
        let handling = tactics.handling(name);
        let (deed, held, other) = match handling {
            Some(Handling::Launcher) if is_a_pair => {
                (Deed::Fire, item(role, role), item(FieldRole::Ammo, FieldRole::Ammo))
            }
            Some(Handling::Launcher) => {
                let held = item(role, FieldRole::Weapon);
                let Some(ammo) = usual_ammo(game, &game.bare(params).with(held.iter()), name)
                else {
                    return Err(NotWorkedOut.on(at_weapon, "What it shoots is not worked out."));
                };
                (Deed::Fire, held, named(FieldRole::Ammo, &ammo))
            }
            Some(Handling::Missile) => {
                let launcher = ordinary(game, Slot::Weapons).find(|it| tactics.launches(it, name));
                let launcher = launcher.map(|launcher| named(FieldRole::Weapon, &launcher));
                (Deed::Fire, item(role, FieldRole::Ammo), launcher.unwrap_or_default())
            }
            Some(Handling::Wielded | Handling::Polearm)
                if is_thrown && role == FieldRole::Weapon =>
            {
                let message = "Choose a launcher, or a weapon that is made for throwing.";
                return Err(Incomplete.on(at_weapon, message));
            }
            Some(_) if is_thrown => (Deed::Fire, item(role, FieldRole::Ammo), Params::default()),
            Some(Handling::Polearm) => (Deed::Reach, item(role, role), Params::default()),
            // The game refuses an unknown name, and offers the nearest that it knows.
            _ => (Deed::Melee, item(role, role), Params::default()),
        };

        let mut said = game.bare(params).with(held.iter()).with(other.iter());
        if deed != Deed::Melee {
            said = said.with(game.doing(deed).iter());
        }
        let launcher = said.filled(&at_weapon).filter(|_| deed == Deed::Fire);
        Ok(Self {
            scenario: game.listing.checked(&game.with_any_target(&said))?,
            deed,
            launcher: launcher.map(|typed| proper_name(game, typed)),
            is_about_the_launcher: handling == Some(Handling::Launcher),
            said,
        })
    }

    /// The notes on what is not worked out of these items.
    pub fn left_out(&self, game: StudiedGame) -> Result<Vec<String>, Refusal> {
        let notes = game.rules.encounter(&self.scenario, Detail::Figures)?.notes;
        let groups = [FieldRole::Weapon, FieldRole::Ammo].map(|role| game.path(&[role]));
        let is_of_an_item = |field: &str| groups.iter().any(|group| is_within(field, group));
        let left_out = notes.into_iter().filter(|note| note.kind == NoteKind::LeftOut);
        Ok(left_out.filter(|note| is_of_an_item(&note.field)).map(|note| note.message).collect())
    }

    /// How the item that hits, which is called `name`, is used: `arrow shot from the bow`.
    pub fn in_use(&self, name: &str) -> String {
        match (&self.launcher, self.deed) {
            (Some(launcher), _) => {
                format!("{name} shot from the {}", launcher.trim_start_matches("The "))
            }
            (None, Deed::Fire) => format!("thrown {name}"),
            (None, Deed::Reach) => format!("{name} applied from two squares away"),
            (None, _) => name.to_owned(),
        }
    }
}

/// The fields of the item in the group `from`, as those of the group `to`. Its enchantment is left
/// out, since a table has its own.
pub fn item_in(game: StudiedGame, params: &Params, from: FieldRole, to: FieldRole) -> Params {
    let (from, to, mut item) = (game.path(&[from]), game.path(&[to]), Params::default());
    for (path, text) in
        params.iter().filter(|(path, text)| is_within(path, &from) && !text.is_empty())
    {
        let path = [&to, &path[from.len()..]].concat();
        let role = game.schema().trail(&path).role();
        if game.schema().takes(&path, text)
            && ![FieldRole::Enchantment, FieldRole::Count].contains(&role)
        {
            item.set(&path, text);
        }
    }
    item
}

/// The ammunition that the form suggests for a launcher, or else the first that fits.
fn usual_ammo(game: StudiedGame, armed: &Params, launcher: &str) -> Option<String> {
    let tactics = game.tactics().ok()?;
    let suggested = game.suggestions(&armed.with(game.doing(Deed::Fire).iter()));
    let suggested = suggested.filled(&game.name_path(Slot::Missiles)?).map(str::to_owned);
    let mut all = suggested.into_iter().chain(ordinary(game, Slot::Missiles));
    all.find(|ammo| tactics.launches(launcher, ammo))
}

fn ordinary(game: StudiedGame, slot: Slot) -> impl Iterator<Item = String> {
    let candidates = game.roster.candidates(slot, &Params::default());
    candidates.into_iter().filter(|it| !it.is_artifact).map(|it| it.name)
}

/// The game's own spelling of a weapon's name.
fn proper_name(game: StudiedGame, typed: &str) -> String {
    let weapons = game.roster.candidates(Slot::Weapons, &Params::default());
    let place = names::position(weapons.iter().map(|it| it.name.as_str()), typed);
    place.map_or(typed, |place| &weapons[place].name).to_owned()
}
