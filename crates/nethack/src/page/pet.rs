//! The pet's part of the form, and its card.

use hitdice_game::page::{Card, Catalog, Control, Row};

use super::choices::monster_glyph;
use crate::controls::Controls;
use crate::fields::{MONSTER_LEVEL, PET};
use crate::paths;
use crate::round::{Coverage, coverage};
use crate::rules::enchantment;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, AttackKind, Technique};

pub fn controls(make: &Controls<'_>) -> Vec<Row> {
    let species =
        make.params.filled(paths::PET_NAME).and_then(|name| make.tables.species.get(name));
    let level = Control::by_default(
        make.params,
        PET.key,
        &MONSTER_LEVEL,
        species.map(|species| species.level),
    );
    let mut rows = vec![
        vec![Control::picker(make.params, paths::PET_NAME, PET.label, Catalog::Monsters, None)],
        vec![level.labelled("Pet's level")],
    ];
    if species.is_some_and(|species| species.has_attack(AttackKind::Weapon))
        || make.is_held(paths::PET_WEAPON)
    {
        rows.extend([
            make.weapon_picker(paths::PET_WEAPON, "Its weapon", Some("nothing")),
            make.condition(paths::PET_WEAPON),
        ]);
    }
    rows
}

pub fn card(setup: &NetHackSetup) -> Option<Card> {
    let pet = setup.pet.as_ref().filter(|_| setup.action == Action::PetMelee)?;
    let species = pet.species;
    let mut card = Card::on_the_wiki(monster_glyph(species), &species.name);
    card.title += " (pet)";
    card.fact("Level", pet.level, true);
    card.fact("Speed", species.speed, false);
    let attacks = species.attacks.iter();
    card.list(
        "Attacks",
        attacks.map(|attack| {
            (attack.describe(), coverage(setup.sides(), attack) != Coverage::Nothing)
        }),
    );
    let own = enchantment::of_a_pet(pet, None);
    card.list("Hits as", (own > 0).then(|| (format!("+{own}"), setup.monster.species.needs > 0)));
    card.list(
        "Grows into",
        species.grows_into.clone().map(|next| (next, setup.scene.uses(Technique::Roar))),
    );
    Some(card)
}
