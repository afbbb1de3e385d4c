//! What the MUDs' rankings try: each type of weapon, with the dice that the scenario gives.

use hitdice_format::Named;
use hitdice_format::scenario::Params;
use hitdice_game::{Candidate, Roster, Slot};

use super::game::Mud;
use super::vocabulary::Weapon;
use crate::paths;

impl Roster for Mud {
    fn candidates(&'static self, slot: Slot, _: &Params) -> Vec<Candidate> {
        let candidate = |weapon: &Weapon| {
            let changes = Params::default().with([(paths::ATTACKER_WEAPON_TYPE, weapon.name())]);
            let mut candidate = Candidate::new(weapon.name(), changes);
            if *weapon != Weapon::Exotic {
                candidate.at_caps.set(&format!("attacker.skills.{weapon}"), "100");
            }
            candidate
        };
        let weapons = Weapon::ALL.iter().filter(|&&weapon| weapon != Weapon::None);
        weapons.filter(|_| slot == Slot::Weapons).map(candidate).collect()
    }
}
