//! One round of a pet's blows at the monster (mhitm.c `mattackm`).

use hitdice_dice::{Blow, Dice};
use hitdice_game::Encounter;

use super::{Blows, monster_melee, on_the_monster};
use crate::rules::monster_blow::{Coverage, coverage};
use crate::rules::pet_blow::PetBlow;
use crate::rules::{Foe, Landed};
use crate::setup::NetHackSetup;
use crate::vocabulary::AttackKind;

struct PetMelee;

impl Blows for PetMelee {
    /// How many of the last attacks hit, one after another, up to 2.
    type Progress = u8;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        streak: &mut u8,
    ) -> Option<Blow> {
        let pet = setup.pet.as_ref()?;
        let attack = pet.species.attacks.get(index)?;
        let (is_hug, so_far) = (attack.kind == AttackKind::Hug, std::mem::take(streak));
        if coverage(setup, attack) == Coverage::Nothing || (is_hug && so_far < 2) {
            return Some(Blow::Skipped);
        }
        let blow = PetBlow { setup, pet, attack };
        let mut die = if is_hug { dice.roll(0) } else { dice.attack_die(20 + index as i32) };
        if !is_hug && !die.against(blow.to_hit(dice, foe), |face, total| face < total) {
            return Some(Blow::Miss);
        }
        let landed = blow.hit(die, foe);
        if matches!(landed, Landed::Hurts(..)) && pet.species.has_attack(AttackKind::Hug) {
            *streak = (so_far + 1).min(2);
        }
        Some(landed.on(foe))
    }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let words = setup.pet.as_ref().map(|pet| {
        monster_melee::words(format!("Your {}", pet.species.name), pet.species, pet.weapon.as_ref())
    });
    on_the_monster(setup, PetMelee, words.unwrap_or_default())
}
