//! Turns a choice of weapons and armor from the pack into the scenario of the hero who has them on.

use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::scenario::{
    FieldRole, GAME, Group, Kind, MOST_ENTRIES, NAME, Params, is_within, join,
};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Deed, Hindrance, ItemKind, Obstacle, Outfitter, Slot, Stuck};

use super::goal::Goal;
use super::inquiry::StudiedGame;
use super::pack::{Pack, Thing};
use super::{Badge, Inquiry, Load};

/// For each of a [`Dresser`]'s places, the index of the thing that is there.
pub type Outfit = Vec<Option<usize>>;

/// The indexes of the places that every game has. The slots for what is worn follow them.
pub const WEAPON: usize = 0;
pub const OFFHAND: usize = 1;
/// Where an artifact goes that works by being carried. It is empty in the present outfit.
pub const CARRIED: usize = 2;

/// Somewhere that one thing can be.
pub struct Place {
    pub slot: &'static str,
    /// Whether it must stay as it is.
    pub is_stuck: bool,
    path: String,
}

/// The selected set-up's hero, with all that they could put on.
pub struct Dresser<'a> {
    pub study: &'a Inquiry,
    pub game: StudiedGame,
    pub outfitter: &'static dyn Outfitter,
    pub pack: Pack,
    pub places: Vec<Place>,
    pub now: Outfit,
    /// The checked scenario of the present outfit.
    pub scenario: Group,
    /// Why the places that are stuck are so.
    pub reasons: Vec<String>,
    /// Whether each outfit gets the best skills that the hero can reach.
    pub trains: bool,
    /// The changes that every outfit starts from, and what is said of the set-up once they are made.
    base: Params,
    said: Params,
    /// The figures that the present gear gives, whatever was said for them.
    of_gear: Params,
}

/// One outfit as a scenario.
#[derive(Clone)]
pub struct Dressed {
    changes: Params,
    pub params: Params,
}

impl<'a> Dresser<'a> {
    /// `base` are changes that are made to the set-up first. If only a spell's failure is the `goal`,
    /// nothing but a curse keeps a thing on.
    pub fn new(
        study: &'a Inquiry,
        game: StudiedGame,
        goal: Goal,
        base: Params,
    ) -> Result<Self, Refusal> {
        let missing = || format!("Outfits are not worked out in {}.", game.listing.name);
        let outfitter =
            game.roster.outfitter().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))?;
        let said = study.trying(&base);
        let scenario = game.checked(&study.completed(&said))?;
        let (stuck, pack) = (outfitter.stuck(&scenario)?, Pack::of(*game, game.roster, &said)?);
        let (mut places, now) = lay_out(game, outfitter, &pack, &said);
        let mut reasons = Vec::new();
        for Stuck { slot, only, reason, .. } in
            stuck.into_iter().filter(|it| it.is_cursed || goal != Goal::Failure)
        {
            for (place, worn) in places.iter_mut().zip(&now).filter(|(it, _)| it.slot == slot) {
                let thing = worn.map(|thing| &pack.things[thing]);
                place.is_stuck |= only.is_none_or(|name| thing.is_some_and(|it| it.name == name));
            }
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        let of_gear = figures_of_the_gear(study, game, &said);
        Ok(Self {
            study,
            game,
            outfitter,
            pack,
            places,
            now,
            scenario,
            reasons,
            trains: false,
            base,
            said,
            of_gear,
        })
    }

    pub fn thing(&self, index: usize) -> &Thing {
        &self.pack.things[index]
    }

    /// The indexes of the places that have this slot.
    pub fn places_of(&self, slot: &str) -> Vec<usize> {
        (0..self.places.len()).filter(|&place| self.places[place].slot == slot).collect()
    }

    /// The slot in which a thing is wielded or worn.
    pub fn slot_of(&self, thing: &Thing) -> Option<&'static str> {
        match thing.kind {
            ItemKind::Weapon => Some(Stuck::HANDS),
            ItemKind::Wand => None,
            _ => self.game.roster.wearable(&thing.name).map(|it| it.slot),
        }
    }

    /// Whether the hero owns enough of each thing, and nothing that is stuck has moved.
    pub fn allows(&self, outfit: &Outfit) -> bool {
        let is_owned = |&thing: &usize| {
            let uses = outfit.iter().filter(|&&it| it == Some(thing)).count();
            uses <= self.thing(thing).count.unwrap_or(1) as usize
        };
        let mut places = self.places.iter().zip(outfit.iter().zip(&self.now));
        places.all(|(place, (new, old))| !place.is_stuck || new == old)
            && outfit.iter().flatten().all(is_owned)
            && (outfit[WEAPON].is_some() || outfit[OFFHAND].is_none())
    }

    /// The scenario of an outfit. Each figure that the player gave moves by what the gear changes.
    pub fn dress(&self, outfit: &Outfit) -> Result<Dressed, Refusal> {
        let (schema, mut changes) = (self.game.schema(), self.base.clone());
        for (index, place) in self.places.iter().enumerate() {
            match outfit[index].map(|thing| self.thing(thing)) {
                _ if outfit[index] == self.now[index] => {}
                Some(thing) if index == CARRIED => {
                    let list = self.said.filled(&place.path).into_iter().chain([&*thing.name]);
                    changes.set(&place.path, &list.collect::<Vec<_>>().join(","));
                }
                Some(thing) => thing.put(schema, &place.path, &self.said, &mut changes),
                None => {
                    let item = self.said.only(&|path| is_within(path, &place.path));
                    changes = changes.with(item.iter().map(|(path, _)| (path, "")));
                }
            }
        }
        let said = |changes: &Params| self.said.with(changes.iter());
        if *outfit != self.now {
            let after = self.game.checked(&self.study.with_suggestions(&said(&changes)))?;
            let following = self.outfitter.follow(&self.said, &self.scenario, &after);
            changes = changes.with(following.iter());
            changes = changes.with(self.shifted(&said(&changes)).iter());
        }
        if self.trains {
            changes = changes.with(self.game.roster.caps(&said(&changes)).iter());
        }
        Ok(Dressed { params: self.study.completed(&said(&changes)), changes })
    }

    /// The AC and the ring bonuses that the player gave, each moved by as much as the gear's is.
    fn shifted(&self, said: &Params) -> Params {
        let given = self.said.only(&|path| is_summed(self.game, path));
        if given.iter().all(|(_, text)| text.trim().is_empty()) {
            return Params::default();
        }
        let (of_gear, mut changes) =
            (figures_of_the_gear(self.study, self.game, said), Params::default());
        for (path, _) in given.iter().filter(|(path, _)| given.filled(path).is_some()) {
            let numbers =
                [&given, &self.of_gear, &of_gear].map(|it| whole_number(self.game, it, path));
            if let ([Some(value), Some(was), Some(is)], Ok((_, Kind::Integer { min, max, .. }))) =
                (numbers, self.game.schema().resolve(path))
                && was != is
            {
                changes.set(path, &(value + is - was).clamp(min, max).to_string());
            }
        }
        changes
    }

    /// What stands in the way of an outfit's weapons in play, if anything does. `params` are its
    /// scenario, with a target.
    pub fn badge(&self, outfit: &Outfit, params: &Params) -> Option<Badge> {
        // A second weapon is checked only in melee.
        let action = self.game.schema().path_of(&[FieldRole::Action]);
        let melee = action.as_deref().zip(self.game.roster.action(Deed::Melee));
        let scenario = self.game.checked(&params.with(melee)).ok()?;
        let is_in_use = |slot| {
            let held = outfit[if slot == Slot::Offhands { OFFHAND } else { WEAPON }];
            self.now[..CARRIED].contains(&held)
        };
        let obstacles = self.game.roster.obstacles(&scenario).into_iter();
        // A style that is off already is no reason to refuse an outfit.
        let is_as_now =
            |it: &Obstacle| it.hindrance == Hindrance::Style && self.is_style_off(params);
        let of_hands = obstacles.filter(|it| it.slot != Slot::Missiles && !is_as_now(it));
        let of_hands = of_hands.map(|it| (is_in_use(it.slot), it));
        let worn = outfit[CARRIED..].iter().filter(|it| !self.now.contains(it)).flatten();
        let of_the_rest = worn.filter_map(|&thing| {
            Some((
                false,
                self.outfitter.appraise(&self.thing(thing).name, &self.scenario).obstacle?,
            ))
        });
        let badge = |(is_in_use, it): (bool, Obstacle)| Badge {
            label: it.hindrance.name(),
            usable: !it.hindrance.bars(is_in_use),
            reason: it.reason,
        };
        let gravest = of_hands
            .chain(of_the_rest)
            .min_by_key(|(is_in_use, it)| (!it.hindrance.bars(*is_in_use), it.hindrance));
        gravest.map(badge)
    }

    /// Whether the present outfit lacks what its style needs, against the target of `params`.
    fn is_style_off(&self, params: &Params) -> bool {
        let target = self.game.name_path(Slot::Monsters).unwrap_or_default();
        let now = self.study.completed(&self.said).with(params.only(&|it| it == target).iter());
        let obstacles = self.game.checked(&now).map(|it| self.game.roster.obstacles(&it));
        obstacles.is_ok_and(|all| all.iter().any(|it| it.hindrance == Hindrance::Style))
    }

    /// How to put an outfit on. All that the hero had stays in the pack, and a wish joins it.
    pub fn load(&self, outfit: &Outfit, dressed: &Dressed) -> Load {
        let (mut changes, mut pack) = (dressed.changes.clone(), Pack::default());
        for (index, thing) in self.pack.things.iter().enumerate() {
            let (was, is) = (self.now.contains(&Some(index)), outfit.contains(&Some(index)));
            if !thing.is_a_wish || (is && outfit[CARRIED] != Some(index)) {
                let mut thing = thing.clone();
                thing.was_in_use = is || (thing.was_in_use && !was);
                pack.things.push(thing);
            }
        }
        let is_new = |tag: &str| tag != super::tags::SPELLS && *outfit != self.now;
        for (tag, list) in pack.tags().only(&is_new).iter() {
            if self.said.get(tag).unwrap_or_default() != list {
                changes.set(tag, list);
            }
        }
        Load { setup: self.study.in_hand(), changes }
    }
}

/// The number at `path`, or else its field's default.
pub fn whole_number(game: StudiedGame, params: &Params, path: &str) -> Option<i32> {
    match (params.filled(path), game.schema().resolve(path).ok()?.1) {
        (Some(text), _) => text.replace('−', "-").parse().ok(),
        (None, Kind::Integer { default, .. }) => default,
        (None, _) => None,
    }
}

/// Whether the field is a sum over the gear, which a player may also give outright.
fn is_summed(game: StudiedGame, path: &str) -> bool {
    matches!(game.schema().trail(path).role(), FieldRole::ArmorClass | FieldRole::RingBonus)
}

fn figures_of_the_gear(study: &Inquiry, game: StudiedGame, said: &Params) -> Params {
    let unsaid = study.with_suggestions(said).only(&|path| !is_summed(game, path));
    game.given_by_gear(&unsaid).unwrap_or_default()
}

/// The places, and what is in each now. A piece that fits in none is left alone.
fn lay_out(
    game: StudiedGame,
    outfitter: &dyn Outfitter,
    pack: &Pack,
    said: &Params,
) -> (Vec<Place>, Outfit) {
    use FieldRole::{Hero, Offhand, Weapon, Worn};
    let path = |roles: &[FieldRole]| game.schema().path_of(roles).unwrap_or_default();
    let at = |path: &str| pack.things.iter().position(|it| it.places.iter().any(|at| at == path));
    let has_one_hand = game.roster.candidates(Slot::Offhands, said).is_empty();
    let mut places = vec![
        Place { slot: Stuck::HANDS, is_stuck: false, path: path(&[Weapon]) },
        Place { slot: "", is_stuck: has_one_hand, path: path(&[Offhand]) },
        Place { slot: "", is_stuck: false, path: path(&[Hero, FieldRole::Pack]) },
    ];
    let mut now = vec![at(&places[WEAPON].path), at(&places[OFFHAND].path), None];

    let list = path(&[Hero, Worn]);
    let mut entries: Vec<_> = (0..MOST_ENTRIES).map(|it| join(&list, &it.to_string())).collect();
    for slot in outfitter.slots() {
        let fits = |entry: &String| {
            let worn = said.filled(&join(entry, NAME.key)).and_then(|it| game.roster.wearable(it));
            worn.is_some_and(|it| it.slot == slot)
        };
        let is_free = |entry: &String| said.filled(&join(entry, NAME.key)).is_none();
        let entry = entries.iter().position(fits).or_else(|| entries.iter().position(is_free));
        let path = entry.map(|entry| entries.remove(entry));
        now.push(path.as_deref().and_then(at));
        places.push(Place { slot, is_stuck: path.is_none(), path: path.unwrap_or_default() });
    }
    (places, now)
}
