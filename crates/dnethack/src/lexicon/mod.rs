//! dNetHack's names, for reading pasted text.

mod words;

use hitdice_format::Named;
use hitdice_game::{Fuel, Lexicon, Screens, Thing};

use crate::game::DNetHack;
use crate::setup::Weapon;
use crate::tables::{Artifact, BaseItem, Entry, Record, UsualMake, WeaponType};
use crate::vocabulary::{ItemTrait, Material, Power, Skill, Use};

impl Screens for DNetHack {
    fn lexicon(&'static self) -> Lexicon {
        let tables = &self.tables;
        let mut lexicon = Lexicon::new(|name| {
            let mut species = tables.species.iter().map(|one| one.name.as_str());
            species.find(|known| known.eq_ignore_ascii_case(name))
        });
        lexicon.skills = Skill::NAMES.to_vec();
        lexicon.has_sizes = true;
        lexicon.materials = words::materials();
        let mut adjectives = words::adjectives();
        for entry in tables.weapons().iter() {
            let stacks = match entry.artifact {
                Some(artifact) => artifact.powers.has(Power::Stacks),
                None => entry.base.traits.has(ItemTrait::Stacks),
            };
            let thing = Thing { is_weapon: true, stacks, fuel: fuel(entry.base), ..thing(entry) };
            add(&mut lexicon, thing, entry.other_names());
            if let Ok(plain) = Weapon::plain(tables.weapons(), entry.name()) {
                let inborn = plain.item.all_properties();
                adjectives.inborn.extend(inborn.iter().map(|it| (entry.name(), it.name())));
            }
        }
        for entry in tables.armor().iter() {
            let thing = Thing { slot: Some(entry.base.slot.name()), ..thing(entry) };
            add(&mut lexicon, thing, entry.other_names());
        }
        for artifact in &tables.artifacts {
            add(&mut lexicon, carried(artifact), artifact.other_names());
        }
        for (look, name) in words::looks() {
            lexicon.add_look(look, name);
        }
        lexicon.adjectives = Some(adjectives);
        lexicon
    }
}

fn add(lexicon: &mut Lexicon, thing: Thing, looks: Vec<&str>) {
    lexicon.add(thing);
    looks.iter().for_each(|look| lexicon.add_look(look, thing.name));
}

fn thing<T: BaseItem>(entry: &Entry<T>) -> Thing {
    Thing {
        name: entry.name(),
        base: entry.artifact.map(|artifact| artifact.base.as_str()),
        material: Some(entry.material().name()),
        size: Some(entry.size().name()),
        ..Thing::default()
    }
}

/// An artifact that is neither a weapon nor armor.
fn carried(artifact: &'static Artifact) -> Thing {
    Thing {
        name: &artifact.name,
        base: Some(&artifact.base),
        acts_when_carried: artifact.used == Use::Carried || artifact.powers.has(Power::Special),
        material: artifact.material.map(Material::name),
        size: Some(artifact.size.name()),
        ..Thing::default()
    }
}

fn fuel(weapon: &WeaponType) -> Option<Fuel> {
    // Torches and sunrods are used up as they burn, and are the only such weapons that stack.
    let burns = weapon.traits.has(ItemTrait::Stacks);
    Some(match weapon.powered.as_ref()?.energy_blade {
        true => Fuel::Blade,
        false if burns => Fuel::Flame,
        false => Fuel::Charges,
    })
}
