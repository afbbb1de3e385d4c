//! dNetHack's names, for reading pasted text.

use crate::tables::UsualMake;
use hitdice_format::Named;
use hitdice_game::{Lexicon, Screens, Thing};

use super::game::DNetHack;
use super::tables::{BaseItem, Entry, Record};
use super::vocabulary::{Material, Skill};

/// Adjectives that the game prints in place of a material's name, as in "golden dagger".
const ADJECTIVES: [(&str, Material); 6] = [
    ("golden", Material::Gold),
    ("wooden", Material::Wood),
    ("bronze", Material::Copper),
    ("green-steel", Material::GreenSteel),
    ("dragontooth", Material::Dragonhide),
    ("metallic", Material::Metal),
];

impl Screens for DNetHack {
    fn lexicon(&'static self) -> Lexicon {
        let tables = &self.tables;
        let mut lexicon = Lexicon::new(|name| {
            let mut species = tables.species.iter().map(|one| one.name.as_str());
            species.find(|known| known.eq_ignore_ascii_case(name))
        });
        lexicon.skills = Skill::NAMES.to_vec();
        lexicon.has_sizes = true;
        let adjectives = ADJECTIVES.iter().map(|&(word, material)| (word, material.name()));
        lexicon.materials =
            adjectives.chain(Material::NAMES.iter().map(|&name| (name, name))).collect();
        for entry in tables.weapons().iter() {
            add(&mut lexicon, entry, None);
        }
        for entry in tables.armor().iter() {
            add(&mut lexicon, entry, Some(entry.base.slot.name()));
        }
        for artifact in &tables.artifacts {
            lexicon.add(Thing {
                name: &artifact.name,
                base: Some(&artifact.base),
                material: artifact.material.map(Material::name),
                size: Some(artifact.size.name()),
                ..Thing::default()
            });
            artifact.other_names().iter().for_each(|look| lexicon.add_look(look, &artifact.name));
        }
        lexicon
    }
}

fn add<T: BaseItem>(lexicon: &mut Lexicon, entry: &Entry<T>, slot: Option<&'static str>) {
    lexicon.add(Thing {
        name: entry.name(),
        base: entry.artifact.map(|artifact| artifact.base.as_str()),
        is_weapon: slot.is_none(),
        slot,
        material: Some(entry.material().name()),
        size: Some(entry.size().name()),
        ..Thing::default()
    });
    entry.other_names().iter().for_each(|look| lexicon.add_look(look, entry.name()));
}
