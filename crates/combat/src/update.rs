//! What pasted text makes of a hero.
//!
//! A screen is the whole truth about what it covers, so what it lacks there is taken away. What it
//! does not cover stays, unless the text is about another character.

use hitdice_format::Problem;
use hitdice_format::names::fold;
use hitdice_format::scenario::{
    FieldRole, GAME, Kind, MOST_ENTRIES, NAME, Params, Schema, is_within, join, split,
};

use crate::InGame;
use crate::games::Game;
use crate::pack::{self, ItemKind, Pack};
use crate::paste::{self, Pasted};
use crate::study::{hero_in, tags};

/// A text that has been read, ready to be laid over a hero.
pub struct Update<'a> {
    game: Game,
    pasted: &'a Pasted,
    /// The fields and tags that the text gives.
    given: Params,
    /// The things and the spells that it lists.
    pack: Pack,
}

impl<'a> Update<'a> {
    /// Fails if the text gives a field more than it can hold.
    pub fn new(game: Game, pasted: &'a Pasted) -> Result<Self, Problem> {
        let schema = &game.listing.schema;
        let mut given = Params::from_json(schema, &pasted.scenario)?;
        pasted.name.iter().for_each(|name| given.set(tags::CHARACTER, name));
        add_jewelry(game, &mut given, pasted);
        let maximum = schema.path_of(&[FieldRole::Hero, FieldRole::MostHitPoints]);
        let maximum = maximum.zip(pasted.hp_max.map(|most| most.to_string()));
        if let Some((path, most)) = maximum.filter(|(path, most)| schema.takes(path, most)) {
            given.set(&path, &most);
        }
        Ok(Self { game, pasted, given, pack: pack::of(pasted)? })
    }

    fn schema(&self) -> &'static Schema {
        &self.game.listing.schema
    }

    fn path(&self, roles: &[FieldRole]) -> String {
        self.schema().path_of(roles).unwrap_or_default()
    }

    /// Whether nothing in the text was understood.
    pub fn is_empty(&self) -> bool {
        self.given.iter().all(|(path, _)| path == GAME.key)
            && self.pasted.items.is_empty()
            && self.pasted.settles.is_empty()
            && self.pack.things.is_empty()
            && !self.tells_of_spells()
    }

    fn tells_of_spells(&self) -> bool {
        let Pasted { spells, forgotten_spells, has_all_spells, .. } = self.pasted;
        *has_all_spells || !spells.is_empty() || !forgotten_spells.is_empty()
    }

    /// Whether there is a weapon among its items.
    pub fn lists_weapons(&self) -> bool {
        self.pack.of_kind(ItemKind::Weapon).next().is_some()
    }

    /// Whether the text is a screen about a character, and not just one item.
    pub fn is_a_screen(&self) -> bool {
        use FieldRole::{Class, Depth, Hero, Skills};
        let tells_of = |role| self.given.has_within(&self.path(&[Hero, role]));
        self.pasted.has_whole_inventory
            || self.pasted.items.len() > 1
            || self.pasted.has_all_spells
            || self.pasted.name.is_some()
            || [Class, Depth, Skills].into_iter().any(tells_of)
    }

    /// What of `hero` the text may be about. A screen is never about an example, so the values that
    /// came with one are left out. The rest is taken to the text's game.
    pub fn base(&self, hero: &Params) -> Params {
        let example: Vec<_> = split(hero.get(tags::FROM_EXAMPLE).unwrap_or_default()).collect();
        let said = hero.only(&|path| {
            !(self.is_a_screen() && (path == tags::FROM_EXAMPLE || example.contains(&path)))
        });
        let fits = |path: &str| {
            tags::is_one(path) || self.schema().takes(path, said.get(path).unwrap_or_default())
        };
        said.only(&fits).with([(GAME.key, self.game.listing.id)])
    }

    /// Whether the text is about a character other than `hero`: one of another game, name, role or
    /// race.
    pub fn is_of_another(&self, hero: &Params) -> bool {
        (self.is_a_screen() && !hero.is_in(self.game.listing))
            || are_different(self.schema(), &self.base(hero), &self.given)
    }

    /// The hero that the text is likeliest to be about. One item goes to the hero that is `shown`, if
    /// they are of its game. Any other text goes to one of the visitor's `kept` heroes if it may be
    /// about them.
    pub fn subject<'h>(&self, shown: &'h Params, kept: &'h [Params]) -> &'h Params {
        let is_of_its_game = |hero: &Params| hero.is_in(self.game.listing);
        let is_for_the_shown = !self.is_a_screen() && is_of_its_game(shown);
        let may_be_theirs =
            |hero: &&Params| !is_for_the_shown && is_of_its_game(hero) && !self.is_of_another(hero);
        kept.iter().find(may_be_theirs).unwrap_or(shown)
    }

    /// The hero that the text makes of `base`. With `None`, it makes a new one.
    pub fn applied_to(&self, base: Option<&Params>) -> Params {
        use FieldRole::*;
        let before = base.cloned().unwrap_or_default();
        let mut hero = before.clone();
        let held = [Weapon, Offhand, Ammo].map(|role| self.path(&[role]));
        let replaced = held.iter().filter(|item| self.given.has_within(item));
        self.pasted.settles.iter().chain(replaced).for_each(|path| hero.remove(path));

        // The old maximum was that of the old hit points, which the new ones may even exceed.
        if self.given.has_within(&self.path(&[Hero, HitPoints])) {
            self.schema().path_of(&[Hero, MostHitPoints]).iter().for_each(|path| hero.remove(path));
        }

        let worn = self.path(&[Hero, Worn]);
        self.put_on(&mut hero, &worn);
        for (path, text) in self.given.iter().filter(|(path, _)| !is_within(path, &worn)) {
            match self.schema().resolve(path) {
                Ok((_, Kind::List(_))) => add_to_list(&mut hero, path, text),
                _ => hero.set(path, text),
            }
        }
        hero = hero.with(self.packed_into(&before).tags().iter());
        if self.given.has_within(&self.path(&[Hero, Depth])) {
            self.schema()
                .path_of(&[Target, MetAtDepth])
                .iter()
                .for_each(|flag| hero.set(flag, "true"));
        }
        if let Some(list) = before.filled(tags::FROM_EXAMPLE) {
            let is_untouched = |path: &&str| {
                hero.get(path) == before.get(path)
                    && !held.iter().any(|item| is_within(path, item) && self.given.has_within(item))
            };
            let untouched: Vec<_> = split(list).filter(is_untouched).collect();
            hero.set(tags::FROM_EXAMPLE, &untouched.join(","));
        }

        // An archer opens on shooting, just as if the bow had been picked in the form.
        let weapon = self.path(&[Weapon, Name]);
        if hero.get(&weapon) != before.get(&weapon) {
            self.game.follow_up(&before, &mut hero, &weapon);
        }
        let suggested = self.game.suggestions(&hero);
        hero.set(tags::SUGGEST, if suggested.iter().next().is_some() { "on" } else { "" });
        self.go_by_the_gear(&mut hero, &suggested);
        hero_in(self.schema(), &hero)
    }

    /// The pack of `hero` after the text. One that is past its limit is given up.
    fn packed_into(&self, hero: &Params) -> Pack {
        let Pasted { has_whole_inventory, has_all_spells, forgotten_spells, .. } = self.pasted;
        let mut pack = Pack::listed_in(hero).unwrap_or_default();
        pack.things.retain(|_| !has_whole_inventory);
        pack.spells.retain(|spell| !has_all_spells && !forgotten_spells.contains(spell));
        pack.update(&self.pack);
        pack
    }

    /// Has the gear give the figures that no text has. A bonus that is only the sum of the pasted
    /// rings is left to them, so that it goes when they are taken off.
    fn go_by_the_gear(&self, hero: &mut Params, suggested: &Params) {
        let worn = self.path(&[FieldRole::Hero, FieldRole::Worn]);
        let rings = self.given.only(&|path| path == GAME.key || is_within(path, &worn));
        for (path, total) in self.game.given_by_gear(&rings).unwrap_or_default().iter() {
            let is_a_bonus = self.schema().trail(path).role() == FieldRole::RingBonus;
            if is_a_bonus && self.given.get(path) == Some(total) {
                hero.remove(path);
            }
        }
        let given = self.game.given_by_gear(&tags::removed_from(hero).with(suggested.iter()));
        hero.set(
            tags::FROM_GEAR,
            if worn.is_empty() || given == Some(Params::default()) { "" } else { "on" },
        );
    }

    /// Puts each pasted piece in the place of the one in its slot, or in a free place.
    fn put_on(&self, hero: &mut Params, worn: &str) {
        let pieces = || (0..MOST_ENTRIES).map(|place| join(worn, &place.to_string()));
        let name = |params: &Params, piece: &str| params.filled(&join(piece, NAME.key)).map(fold);
        let slot = |params: &Params, piece: &str| paste::slot_of(self.game, &name(params, piece)?);
        // Looking up a slot is slow, and is needed only if the hero already wears something.
        let (is_dressed, mut just_put_on) = (hero.has_within(worn), Vec::new());
        for pasted in pieces().filter(|piece| self.given.has_within(piece)) {
            let its_slot = is_dressed.then(|| slot(&self.given, &pasted)).flatten();
            let mut rivals: Vec<_> =
                pieces().filter(|it| its_slot.is_some() && slot(hero, it) == its_slot).collect();
            let has_room = its_slot == Some("ring") && rivals.len() < 2;
            rivals.retain(|piece| !just_put_on.contains(piece));
            // A ring takes the place of one of its own kind first, and then that of a bare hand.
            let same = rivals.iter().find(|piece| name(hero, piece) == name(&self.given, &pasted));
            let replaced = same.or(rivals.first().filter(|_| !has_room)).cloned();
            let Some(place) = replaced.or_else(|| pieces().find(|piece| !hero.has_within(piece)))
            else {
                return;
            };
            hero.remove(&place);
            for (path, text) in self.given.iter().filter(|(path, _)| is_within(path, &pasted)) {
                hero.set(&[&place, &path[pasted.len()..]].concat(), text);
            }
            just_put_on.push(place);
        }
    }
}

/// Adds the text's jewelry to what it says is worn, after the armor.
fn add_jewelry(game: Game, given: &mut Params, pasted: &Pasted) {
    let worn = game.listing.schema.path_of(&[FieldRole::Hero, FieldRole::Worn]).unwrap_or_default();
    for jewel in &pasted.jewelry {
        let mut pieces = (0..MOST_ENTRIES).map(|place| join(&worn, &place.to_string()));
        let Some(piece) = pieces.find(|piece| !given.has_within(piece)) else { return };
        for (key, value) in jewel.as_object().into_iter().flatten() {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            given.set(&join(&piece, key), &text);
        }
    }
}

fn add_to_list(params: &mut Params, path: &str, added: &str) {
    let mut entries: Vec<_> = split(params.get(path).unwrap_or_default()).collect();
    for entry in split(added) {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    params.set(path, &entries.join(","));
}

/// Whether two heroes are known to differ in name, role or race. What is not said of one of them
/// makes no difference.
pub fn are_different(schema: &Schema, one: &Params, other: &Params) -> bool {
    let fields =
        [FieldRole::Class, FieldRole::Race].map(|role| schema.path_of(&[FieldRole::Hero, role]));
    let both = |path: &str| one.filled(path).map(fold).zip(other.filled(path).map(fold));
    // A status line cuts a long name short.
    let has_another_name =
        both(tags::CHARACTER).is_some_and(|(a, b)| !a.starts_with(&b) && !b.starts_with(&a));
    has_another_name || fields.iter().flatten().filter_map(|path| both(path)).any(|(a, b)| a != b)
}
