//! An edition's names, for reading pasted text.

use crate::details;
use hitdice_format::Named;
use hitdice_format::item::make::Choices;
use hitdice_game::{Adjectives, Lexicon, Screens, Thing};

use crate::game::NetHack;
use crate::tables::{Artifact, Item, Makeable, Record};
use crate::vocabulary::{
    ItemClass, ItemProperty, ItemTrait, MaterialWord, Power, Property, Scales,
};

/// What an artifact must confer from the pack for a paste to list it as carried.
const CARRIED: [Property; 2] = [Property::HalfPhysicalDamage, Property::HalfSpellDamage];

/// Appearances that are shared or dealt out anew in each game, and the armor that gets them. An
/// edition leaves out the armor that it lacks, or to which its table gives a fixed appearance.
#[rustfmt::skip]
const SHARED_LOOKS: [(&[&str], &[&str]); 8] = [
    (&["conical hat"], &["cornuthaum", "dunce cap"]),
    (&["white coat"], &["lab coat"]),
    (&["wooden shield"], &["small shield", "shield of drain resistance", "shield of shock resistance"]),
    (
        &["plumed helmet", "etched helmet", "crested helmet", "visored helmet", "winged helmet",
            "spiked helmet"],
        &["helmet", "helm of brilliance", "helm of caution", "helm of opposite alignment",
          "helm of telepathy",
            "helm of speed", "helm of telekinesis"],
    ),
    (
        &["tattered cape", "opera cloak", "ornamental cope", "piece of cloth", "dirty rag", "dusty cloak"],
        &["cloak of protection", "cloak of invisibility", "cloak of magic resistance",
          "cloak of displacement", "poisonous cloak"],
    ),
    (
        &["red robe", "blue robe", "green robe", "orange robe"],
        &["robe", "robe of protection", "robe of power", "robe of weakness"],
    ),
    (
        &["old gloves", "padded gloves", "riding gloves", "fencing gloves", "black gloves",
            "archer gloves", "falconry gloves", "boxing gloves"],
        &["leather gloves", "gauntlets of fumbling", "gauntlets of power", "gauntlets of dexterity",
          "gauntlets of swimming", "gloves", "gauntlets", "dark elven gloves",
            "gauntlets of protection"],
    ),
    (
        &["combat boots", "jungle boots", "hiking boots", "mud boots", "buckled boots",
          "steel boots", "riding boots", "snow boots", "logger boots"],
        &["speed boots", "water walking boots", "jumping boots", "elven boots", "kicking boots",
          "fumble boots", "levitation boots", "dark elven boots"],
    ),
];

impl Screens for NetHack {
    fn lexicon(&'static self) -> Lexicon {
        let tables = &self.tables;
        let mut lexicon =
            Lexicon::new(|name| tables.species.get(name).map(|one| one.name.as_str()));
        lexicon.skills = self.edition.heroes.skills.iter().map(|skill| skill.name()).collect();
        for item in tables.weapons().iter().filter(|item| item.base.class != ItemClass::Corpse) {
            let is_treasure = item.base.traits.has(ItemTrait::Gem);
            // One record stands for all gems, but each keeps its own name.
            let gems = item.base.also.iter().filter(|_| is_treasure).map(String::as_str);
            for name in gems.chain([item.name()]) {
                let stacks = item.base.traits.has(ItemTrait::Stacks) && item.artifact.is_none();
                lexicon.add(Thing {
                    is_weapon: true,
                    is_treasure,
                    stacks,
                    material: usual(*item),
                    ..thing(name, item.artifact)
                });
                if item.base.class == ItemClass::Stone {
                    // A `garnet` is shown as a `garnet stone`, and SLASH'EM's `flint` likewise.
                    lexicon.add_look(&format!("{name} stone"), name);
                }
            }
            item.other_names().iter().for_each(|look| lexicon.add_look(look, item.name()));
        }
        for item in tables.armor().iter() {
            let slot = Some(item.base.slot.name());
            lexicon.add(Thing {
                slot,
                material: usual(*item),
                ..thing(item.name(), item.artifact)
            });
            item.other_names().iter().for_each(|look| lexicon.add_look(look, item.name()));
        }
        for item in tables.wearables().iter().filter(|item| !item.base.slot.takes_armor()) {
            lexicon.jewelry.push((item.name(), item.base.slot.name()));
        }
        for artifact in &tables.artifacts {
            lexicon.add(thing(&artifact.name, Some(artifact)));
            artifact.other_names().iter().for_each(|look| lexicon.add_look(look, &artifact.name));
        }
        if tables.armor().iter().any(|item| details::materials(*item).len() > 1) {
            let choices = Choices {
                materials: MaterialWord::NAMES,
                properties: ItemProperty::NAMES,
                scales: &Scales::NAMES[1..],
                are_forged: true,
            };
            lexicon.adjectives = Some(Adjectives { choices, ..Adjectives::default() });
        }
        for (looks, names) in SHARED_LOOKS {
            let armor = names.iter().filter_map(|name| tables.armor().get(name));
            for item in armor.filter(|item| item.base.appearance.is_none()) {
                looks.iter().for_each(|look| lexicon.add_look(look, item.name()));
            }
        }
        lexicon
    }
}

fn thing(name: &'static str, artifact: Option<&'static Artifact>) -> Thing {
    let acts = |artifact: &Artifact| {
        artifact.powers.has(Power::DoublesSpells)
            || CARRIED.iter().any(|&it| artifact.gives_carried.properties.has(it))
    };
    Thing {
        name,
        base: artifact.map(|artifact| artifact.base.as_str()),
        acts_when_carried: artifact.is_some_and(acts),
        ..Thing::default()
    }
}

/// The material that a line need not name.
fn usual<T: Makeable>(item: Item<T>) -> Option<&'static str> {
    Some(details::materials(item)[0].name())
}
