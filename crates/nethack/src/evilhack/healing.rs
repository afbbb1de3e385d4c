//! What slows or stops the hero's healing (allmain.c `regen_hp`, `elf_can_regen`, `orc_can_regen`).

use crate::combatants::Hero;
use crate::tables::Artifact;
use crate::v3_6_7;
use crate::vocabulary::{Material, Power, Race, Slot};

pub fn period(hero: &Hero) -> i32 {
    let usual = (v3_6_7::RULE_SET.turns.healing_period)(hero);
    if hero.race == Race::Drow && !hero.is_in_the_dark { 3 * usual } else { usual }
}

pub fn is_possible(hero: &Hero) -> bool {
    !hero.uses(Power::StopsHealing) && hated_material_on_the_skin(hero).is_none()
}

/// The material that the hero's race cannot bear, if some of their gear has it and touches their skin.
pub fn hated_material_on_the_skin(hero: &Hero) -> Option<Material> {
    let hated = match hero.race {
        Race::Elf | Race::Drow => Material::Iron,
        Race::Orc => Material::Mithril,
        _ => return None,
    };
    let is_excused =
        |artifact: Option<&Artifact>| artifact.is_some_and(|it| it.powers.has(Power::Quest));
    let has_bare_hands = !hero.worn.covers(Slot::Gloves);
    let main = hero.weapon.iter().filter(|it| !is_excused(it.artifact));
    let in_hand =
        has_bare_hands && main.chain(&hero.offhand).any(|weapon| weapon.material == hated);
    let worn =
        hero.worn.0.iter().filter(|piece| piece.material == hated).any(|piece| {
            match piece.item.base.slot {
                Slot::Shield => has_bare_hands,
                Slot::Suit => !hero.worn.covers(Slot::Shirt),
                Slot::Helm => !is_excused(piece.item.artifact),
                slot => matches!(slot, Slot::Gloves | Slot::Boots),
            }
        });
    (in_hand || worn).then_some(hated)
}
