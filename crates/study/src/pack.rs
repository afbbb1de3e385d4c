//! What a hero owns and which spells they know, as typed things for studies to try.
//!
//! The hero's [tags](tags::PACK) list them. Each entry is a name followed by its details, as in
//! `dagger;enchantment:5;count:14`. Commas part the entries, so a detail that is a list has slashes:
//! `properties:flaming/holy`. As in the game's own inventory, the list may include what is in use.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::item::make::PROPERTIES;
use hitdice_format::item::{self, DETAILS};
use hitdice_format::names::{flag, fold};
use hitdice_format::scenario::{FieldRole, MOST_ENTRIES, NAME, Params, Schema, join, split};
use hitdice_format::{Arrange, Named, Refusal};
use hitdice_game::page::{Catalog, chosen};
use hitdice_game::{Game, ItemKind, Roster};
use serde_json::Value;

use super::{Inquiry, tags};

/// The most things that a pack may list, and the most spells. An inventory has 52, besides what its
/// bags hold.
pub const MOST_THINGS: usize = 200;

const COUNT: &str = "count";
const CHARGES: &str = "charges";
const WAS_IN_USE: &str = "used";

/// The tag that lists each kind of thing.
const LISTS: [(&str, ItemKind); 4] = [
    (tags::CARRIED, ItemKind::Weapon),
    (tags::WANDS, ItemKind::Wand),
    (tags::WARDROBE, ItemKind::Armor),
    (tags::JEWELS, ItemKind::Jewel),
];

/// One item, or a stack of the same item.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// What sort of item it is.
    pub kind: ItemKind,
    /// Its name in a scenario.
    pub name: String,
    /// How many there are, if that was said.
    pub count: Option<u32>,
    /// How many zaps a wand has left, if that is known.
    pub charges: Option<u32>,
    /// The paths at which the set-up has it, such as the weapon's. There are none if it is only
    /// carried.
    pub places: Vec<String>,
    /// Whether it was in use when it was listed. If the set-up then has an item of its name with
    /// other details, that is this one after an edit, and not a second one.
    pub was_in_use: bool,
    /// Whether the hero could only wish for it, and does not own it.
    pub(crate) is_a_wish: bool,
    /// Those of its [`DETAILS`] that are not the default.
    details: Params,
}

impl Thing {
    /// One item, with the text that `detail` gives for each of its fields.
    pub fn new(kind: ItemKind, name: &str, detail: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut details = Params::default();
        for key in DETAILS {
            let text = detail(key).unwrap_or_default().replace('−', "-").to_ascii_lowercase();
            match (key, text.trim().trim_start_matches('+')) {
                ("poisoned" | "tainted", text) if flag(text) == Some(true) => {
                    details.set(key, "true")
                }
                ("powered", text) if flag(text) == Some(false) => details.set(key, "false"),
                ("poisoned" | "tainted" | "powered", _)
                | ("heads", "1")
                | ("quality", "ordinary")
                | ("scales", "none")
                | (_, "" | "0" | "uncursed") => {}
                (PROPERTIES, text) => {
                    // Their order means nothing, so it must not make two items differ.
                    let mut properties: Vec<_> = split(text).collect();
                    properties.arrange();
                    details.set(key, &properties.join(","));
                }
                (_, text) => details.set(key, text),
            }
        }
        let number = |key| detail(key)?.trim().parse().ok();
        Self {
            kind,
            name: name.trim().to_owned(),
            count: number(COUNT).filter(|&count| count > 0),
            charges: number(CHARGES),
            places: Vec::new(),
            was_in_use: detail(WAS_IN_USE).is_some(),
            is_a_wish: false,
            details,
        }
    }

    /// An item as players wish for it: blessed, and +2 if it can be.
    pub(crate) fn wished(kind: ItemKind, name: &str, takes_enchantment: bool) -> Self {
        let detail = |key: &str| match key {
            "beatitude" => Some("blessed".to_owned()),
            "enchantment" if takes_enchantment => Some("2".to_owned()),
            _ => None,
        };
        Self { is_a_wish: true, ..Self::new(kind, name, &detail) }
    }

    /// An item as a scenario's JSON has it.
    pub fn of_json(kind: ItemKind, item: &Value) -> Self {
        let detail = |key: &str| Some(item.get(key)?.to_string().replace(['"', '[', ']'], ""));
        Self::new(kind, item[NAME.key].as_str().unwrap_or_default(), &detail)
    }

    fn of_entry(kind: ItemKind, entry: &str) -> Self {
        let detail = |key: &str| {
            let mut details = entry.split(';').filter_map(|detail| detail.split_once(':'));
            details.find(|(known, _)| known.trim() == key).map(|(_, text)| text.replace('/', ","))
        };
        Self::new(kind, entry.split(';').next().unwrap_or_default(), &detail)
    }

    /// Its entry in a tag.
    pub(crate) fn entry(&self) -> String {
        let mut entry = self.name.clone();
        for (key, text) in self.details.iter() {
            entry += &format!(";{key}:{}", text.replace(',', "/"));
        }
        for (key, number) in [(COUNT, self.count), (CHARGES, self.charges)] {
            entry.extend(number.map(|number| format!(";{key}:{number}")));
        }
        entry.extend(self.was_in_use.then(|| format!(";{WAS_IN_USE}:yes")));
        entry
    }

    /// The text of one of its [`DETAILS`], which is empty for the default.
    pub fn detail(&self, key: &str) -> &str {
        self.details.get(key).unwrap_or_default()
    }

    /// Whether it is known to be cursed.
    pub fn is_cursed(&self) -> bool {
        self.detail("beatitude") == "cursed"
    }

    /// How many of it are carried and not in use.
    pub fn spare(&self) -> u32 {
        self.count.unwrap_or(1).saturating_sub(self.places.len() as u32)
    }

    /// One of it in a player's words, such as `+5 dagger`.
    pub fn label(&self) -> String {
        item::in_words(&self.name, |key| self.detail(key))
    }

    /// All of it in a player's words, such as `14 +5 daggers` or `wand of fire (4 charges)`.
    pub fn label_of_all(&self) -> String {
        let label = match self.count.filter(|&count| count > 1) {
            Some(count) => {
                let many = item::in_words(&item::plural(&self.name), |key| self.detail(key));
                format!("{count} {many}")
            }
            None => self.label(),
        };
        match self.charges {
            None => label,
            Some(0) => format!("{label} (empty)"),
            Some(1) => format!("{label} (1 charge)"),
            Some(charges) => format!("{label} ({charges} charges)"),
        }
    }

    /// Adds to `changes` the parameters that put it at `group`, with its count if that group has a
    /// field for one. What `params` have there and it lacks is cleared, so that nothing is left over
    /// from the item that it replaces.
    pub fn put(&self, schema: &Schema, group: &str, params: &Params, changes: &mut Params) {
        changes.set(&join(group, NAME.key), &self.name);
        let count = self.count.map(|count| count.to_string()).unwrap_or_default();
        let details = DETAILS.map(|key| (key, self.detail(key)));
        for (key, text) in details.into_iter().chain([(COUNT, &*count)]) {
            let path = join(group, key);
            if params.get(&path).is_some() || (!text.is_empty() && schema.takes(&path, "")) {
                changes.set(&path, text);
            }
        }
    }

    fn is_called_as(&self, other: &Self) -> bool {
        self.kind == other.kind && fold(&self.name) == fold(&other.name)
    }

    /// Whether the two would be the same in a scenario.
    pub fn is_like(&self, other: &Self) -> bool {
        self.is_called_as(other) && self.details == other.details
    }

    fn stacks_with(&self, other: &Self) -> bool {
        self.is_like(other) && self.charges == other.charges
    }
}

/// A hero's things and spells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// What they own.
    pub things: Vec<Thing>,
    /// The names of the spells that they know.
    pub spells: Vec<String>,
}

impl Pack {
    /// What the tags of a hero list, and no more. Fails if that is more than [`MOST_THINGS`].
    pub fn listed_in(said: &Params) -> Result<Self, Refusal> {
        let entries = |tag| split(said.get(tag).unwrap_or_default()).take(MOST_THINGS + 1);
        let things = |(tag, kind)| entries(tag).map(move |entry| Thing::of_entry(kind, entry));
        let pack = Self {
            things: LISTS.into_iter().flat_map(things).collect(),
            spells: entries(tags::SPELLS).map(str::to_owned).collect(),
        };
        pack.check().map(|()| pack)
    }

    /// Fails if it has more than [`MOST_THINGS`].
    pub fn check(&self) -> Result<(), Refusal> {
        if self.things.len().max(self.spells.len()) <= MOST_THINGS {
            return Ok(());
        }
        let message = format!("A pack may hold at most {MOST_THINGS} things and as many spells.");
        Err(Invalid.on(tags::CARRIED, message))
    }

    /// What the tags list, together with what the hero wields, wears, fires, zaps and casts in `said`.
    /// Something that is in both is there once.
    pub fn of(game: Game, roster: &'static dyn Roster, said: &Params) -> Result<Self, Refusal> {
        let (mut pack, schema) = (Self::listed_in(said)?, &game.listing.schema);
        let quiver = schema.path_of(&[FieldRole::Ammo]);
        // The wielded stack may also be the one that is thrown.
        let has_room = |thing: &Thing, used: &Thing| {
            thing.spare() > 0 || used.places.first() == quiver.as_ref()
        };
        // Exact matches come first, so that an edited item does not take the entry of another.
        let mut unmatched = in_use(game, roster, said);
        unmatched.retain(|used| {
            let same = pack.things.iter_mut().find(|it| it.is_like(used) && has_room(it, used));
            same.map(|thing| take_over(thing, used)).is_none()
        });
        for used in unmatched {
            let was_edited =
                |it: &Thing| it.was_in_use && it.places.is_empty() && it.is_called_as(&used);
            let is_it = |it: &Thing| was_edited(it) || (it.is_like(&used) && has_room(it, &used));
            match pack.things.iter_mut().find(|it| is_it(it)) {
                Some(thing) => take_over(thing, &used),
                None => pack.add([used]),
            }
        }
        let spells = game.choices(Catalog::Spells);
        for (path, text) in said.iter() {
            if schema.trail(path).role() == FieldRole::Spell {
                chosen(&spells, text).into_iter().for_each(|spell| pack.learn(spell.name));
            }
        }
        Ok(pack)
    }

    /// The things of one kind.
    pub fn of_kind(&self, kind: ItemKind) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.kind == kind)
    }

    /// Adds things to those that are there. Those that are alike become one stack.
    pub fn add(&mut self, things: impl IntoIterator<Item = Thing>) {
        for thing in things {
            match self.things.iter_mut().find(|known| known.stacks_with(&thing)) {
                Some(known) => {
                    let counts = [known.count, thing.count].map(|count| count.unwrap_or(1));
                    known.count = Some(counts[0].saturating_add(counts[1]));
                    known.was_in_use |= thing.was_in_use;
                    known.places.extend(thing.places);
                }
                None => self.things.push(thing),
            }
        }
    }

    /// Takes in a later list of some of the same hero's things. Each replaces its earlier entry, if it
    /// has one, so that a line which is pasted twice gives one item.
    pub fn update(&mut self, later: &Self) {
        let is_replaced = |old: &Thing| {
            let is_in_use = |new: &Thing| old.was_in_use && new.was_in_use && old.is_called_as(new);
            later.things.iter().any(|new| old.stacks_with(new) || is_in_use(new))
        };
        self.things.retain(|old| !is_replaced(old));
        self.things.extend(later.things.iter().cloned());
        later.spells.iter().for_each(|spell| self.learn(spell));
    }

    /// Adds a spell, unless it is known.
    pub fn learn(&mut self, spell: &str) {
        if !self.spells.iter().any(|known| fold(known) == fold(spell)) {
            self.spells.push(spell.to_owned());
        }
    }

    /// The text of each of its tags, which is empty where it has nothing.
    pub fn tags(&self) -> Params {
        let mut all = Params::default();
        for (tag, kind) in LISTS {
            all.set(tag, &self.of_kind(kind).map(Thing::entry).collect::<Vec<_>>().join(","));
        }
        all.with([(tags::SPELLS, &*self.spells.join(","))])
    }
}

/// Makes `thing` the item that is `used`.
fn take_over(thing: &mut Thing, used: &Thing) {
    thing.places.extend(used.places.iter().cloned());
    thing.details.clone_from(&used.details);
    thing.count = used.count.or(thing.count);
}

/// Each item that the hero of `said` has at some field.
fn in_use(game: Game, roster: &'static dyn Roster, said: &Params) -> Vec<Thing> {
    use FieldRole::{Ammo, Hero, Offhand, Wand, Weapon, Worn};
    let schema = &game.listing.schema;
    let (weapons, missiles) = (game.choices(Catalog::Weapons), game.choices(Catalog::Ammunition));
    let held = [Weapon, Offhand, Ammo, Wand].map(|role| Some((schema.path_of(&[role])?, role)));
    let worn = schema.path_of(&[Hero, Worn]).into_iter().flat_map(|list| {
        (0..MOST_ENTRIES).map(move |place| (join(&list, &place.to_string()), Worn))
    });
    let thing = |(group, role): (String, FieldRole)| {
        let typed = said.filled(&join(&group, NAME.key))?;
        let (kind, name) = match role {
            Worn => {
                roster.wearable(typed).map_or((ItemKind::Armor, typed), |it| (it.kind, it.name))
            }
            Wand => (ItemKind::Wand, typed),
            _ => {
                // A gem has a name of its own, though a picker has one choice for all of them.
                let is_listed = split(said.get(tags::CARRIED).unwrap_or_default())
                    .any(|entry| entry.split(';').next() == Some(typed));
                let known = chosen(&weapons, typed).or_else(|| chosen(&missiles, typed));
                (ItemKind::Weapon, known.filter(|_| !is_listed).map_or(typed, |it| it.name))
            }
        };
        let thing =
            Thing::new(kind, name, &|key| Some(said.filled(&join(&group, key))?.to_owned()));
        Some(Thing { places: vec![group], ..thing })
    };
    held.into_iter().flatten().chain(worn).filter_map(thing).collect()
}

impl Inquiry {
    /// The pack of the selected set-up's hero, with all that they use in it.
    pub fn pack(&self) -> Result<Pack, Refusal> {
        let game = self.game(self.in_hand())?;
        Pack::of(*game, game.roster, &self.said(self.in_hand()))
    }
}

/// What a list of things of this kind is called.
pub fn heading(kind: ItemKind) -> &'static str {
    ["Weapons", "Wands", "Armor", "Jewelry"][kind.index()]
}
