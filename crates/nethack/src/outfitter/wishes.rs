//! What is worth wishing for (objnam.c `readobjnam`).

use hitdice_format::Set;
use hitdice_game::{ItemKind, Wish, Wishes, Worth};
use hitdice_roguelike::outfitting;

use super::{is_for_melee, worn_by};
use crate::combatants::{Armor, Hero};
use crate::tables::{ArmorType, Artifact, Item, Tables};
use crate::vocabulary::{ItemTrait, Power, Slot};

/// SLASH'EM's artifacts that have a place of their own, and that no wish gives.
#[rustfmt::skip]
const PLACED: [&str; 7] = [
    "The Key of Law", "The Key of Neutrality", "The Key of Chaos", "The Hand of Vecna",
    "The Eye of the Beholder", "Nighthorn", "Thiefbane",
];

const CHANCE: &str = "With N artifacts in the game already, a wish for one works with chance \
                      2/(N + 1): always with none or one, 2 times in 3 with two, and half the time \
                      with three. Your own quest artifact cannot be wished for.";

const NOT_TRIED: &str = "Not ranked, because no figure counts what they do: an amulet of life saving, \
                         rings such as conflict, levitation and teleport control, launchers and \
                         missiles, wands, tools, and what an artifact does when it is invoked.";

pub fn of(tables: &'static Tables, hero: &Hero) -> Wishes {
    let can_be_had = |artifact: Option<&Artifact>| {
        artifact.is_none_or(|it| {
            let is_own = it.powers.has(Power::Quest) && it.role == Some(hero.role.name);
            let is_carried = hero.carrying.iter().any(|carried| carried.name == it.name);
            !is_own && !is_carried && !PLACED.contains(&it.name.as_str())
        })
    };
    let mut list = Vec::new();
    for item in tables.weapons().iter() {
        if can_be_had(item.artifact) && is_for_melee(item.base, Some(hero)) {
            let kind = Some(ItemKind::Weapon);
            list.push(Wish { name: item.name(), kind, takes_enchantment: true });
        }
    }
    for &item in tables.wearables().iter() {
        if can_be_had(item.artifact) && is_worth_a_wish(tables, hero, item) {
            let is_armor = item.base.slot.takes_armor();
            list.push(Wish {
                name: item.name(),
                kind: Some(if is_armor { ItemKind::Armor } else { ItemKind::Jewel }),
                takes_enchantment: is_armor || item.base.traits != Set::default(),
            });
        }
    }
    for artifact in tables.artifacts.iter().filter(|&it| can_be_had(Some(it))) {
        let gifts = artifact.gives_carried;
        let is_listed = list.iter().any(|wish| wish.name == artifact.name);
        if !is_listed && (gifts.resistances, gifts.properties) != Default::default() {
            list.push(Wish { name: &artifact.name, kind: None, takes_enchantment: false });
        }
    }
    Wishes { list, remarks: vec![CHANCE.to_owned(), NOT_TRIED.to_owned()] }
}

/// Of armor that does nothing but protect, only the first of the best for each slot is worth a wish.
/// A dragon scale mail beats any such suit, and its own scales too.
fn is_worth_a_wish(tables: &'static Tables, hero: &Hero, item: Item<ArmorType>) -> bool {
    let (base, gifts) = (item.base, Armor::plain(item).gifts());
    let is_special = (gifts.resistances, gifts.properties, gifts.speed) != Default::default()
        || [ItemTrait::Power, ItemTrait::Robe, ItemTrait::Slippery, ItemTrait::AddsToAnAttribute]
            .into_iter()
            .any(|it| base.traits.has(it))
        || outfitting::unseen(item.name()).is_some();
    let rivals = || tables.armor().iter().filter(|it| it.base.slot == base.slot);
    let is_the_best = || {
        let most = rivals().map(|it| it.base.ac).max();
        rivals().find(|it| Some(it.base.ac) == most).is_some_and(|it| it.name() == item.name())
    };
    worn_by(hero, item) == Worth::Counted
        && !item.name().ends_with(" scales")
        && (is_special || !base.slot.takes_armor() || base.slot != Slot::Suit && is_the_best())
}
