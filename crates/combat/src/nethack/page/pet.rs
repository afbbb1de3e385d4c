//! The pet's part of the form, and its card.

use super::choices::{MONSTERS, monster_glyph};
use super::controls::Controls;
use crate::nethack::fields::{MONSTER_LEVEL, PET};
use crate::nethack::rules::enchantment;
use crate::nethack::rules::monster_blow::{Coverage, coverage};
use crate::nethack::setup::Setup;
use crate::nethack::vocabulary::{Action, AttackKind, Technique};
use crate::page::{Card, Control, Row};

pub fn controls(make: &Controls<'_>) -> Vec<Row> {
    let species = make.params.filled("pet.name").and_then(|name| make.tables.species.get(name));
    let level = Control::by_default(
        make.params,
        PET.key,
        &MONSTER_LEVEL,
        species.map(|species| species.level),
    );
    let mut rows = vec![
        vec![Control::picker(make.params, "pet.name", PET.label, MONSTERS, None)],
        vec![level.labelled("Pet's level")],
    ];
    if species.is_some_and(|species| species.has_attack(AttackKind::Weapon))
        || make.is_held("pet.weapon")
    {
        rows.extend([
            make.weapon_picker("pet.weapon", "Its weapon", Some("nothing")),
            make.condition("pet.weapon"),
        ]);
    }
    rows
}

pub fn card(setup: &Setup) -> Option<Card> {
    let pet = setup.pet.as_ref().filter(|_| setup.action == Action::PetMelee)?;
    let species = pet.species;
    let mut card = Card::new(monster_glyph(species), format!("{} (pet)", species.name));
    card.fact("Level", pet.level, true);
    card.fact("Speed", species.speed, false);
    let attacks = species.attacks.iter();
    card.list(
        "Attacks",
        attacks.map(|attack| (attack.describe(), coverage(setup, attack) != Coverage::Nothing)),
    );
    let own = enchantment::of_a_pet(pet, None);
    card.list("Hits as", (own > 0).then(|| (format!("+{own}"), setup.monster.species.needs > 0)));
    card.list(
        "Grows into",
        species.grows_into.clone().map(|next| (next, setup.uses(Technique::Roar))),
    );
    Some(card)
}
