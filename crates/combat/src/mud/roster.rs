//! What the MUDs' rankings try: each type of weapon, with the dice that the scenario gives.

use super::vocabulary::Weapon;
use crate::Params;
use crate::named::Named;
use crate::study::{Candidate, Slot};

pub(super) fn candidates(slot: Slot) -> Vec<Candidate> {
    let candidate = |weapon: &Weapon| {
        let changes = Params::default().with([("attacker.weapon.type", weapon.name())]);
        let mut candidate = Candidate::new(weapon.name(), changes);
        if *weapon != Weapon::Exotic {
            candidate.at_caps.set(&format!("attacker.skills.{weapon}"), "100");
        }
        candidate
    };
    let weapons = Weapon::ALL.iter().filter(|&&weapon| weapon != Weapon::None);
    weapons.filter(|_| slot == Slot::Weapons).map(candidate).collect()
}
