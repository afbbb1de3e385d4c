//! What the MUDs' rankings try: each type of weapon, with the dice that the scenario gives.

use hitdice_format::Named;
use hitdice_format::scenario::{FieldRole, Params, join};
use hitdice_game::{Areas, Candidate, Roster, Slot};

use super::game::Mud;
use super::vocabulary::{Action, Class, Side, Weapon};
use crate::paths;

impl Roster for Mud {
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        let candidate = |weapon: &Weapon| {
            let candidate = Candidate::item(paths::ATTACKER_WEAPON_TYPE, weapon.name(), false);
            Candidate { at_caps: self.caps(&params.with(candidate.changes.iter())), ..candidate }
        };
        let weapons = Weapon::ALL.iter().filter(|&&weapon| weapon != Weapon::None);
        weapons.filter(|_| slot == Slot::Weapons).map(candidate).collect()
    }

    fn bare_hands(&self, params: &Params) -> Option<Params> {
        let is_armed = weapon_in(params) != Weapon::None;
        Some(
            Params::default()
                .with(is_armed.then_some((paths::ATTACKER_WEAPON_TYPE, Weapon::None.name()))),
        )
    }

    fn caps(&'static self, params: &Params) -> Params {
        let class = typed(params, paths::ATTACKER_CLASS).unwrap_or(Class::Warrior);
        let level =
            params.filled(paths::ATTACKER_LEVEL).and_then(|it| it.parse().ok()).unwrap_or(1);
        let action = typed(params, paths::ACTION).unwrap_or(Action::Round);
        let mut caps = Params::default();
        for skill in Side::Attacker.skills(action, weapon_in(params)) {
            let is_taught = self.tables.training(class, skill).is_some_and(|it| it.level <= level);
            if is_taught && !params.is_on(paths::ATTACKER_NPC) {
                caps.set(&join(paths::ATTACKER_SKILLS, skill.name()), "100");
            }
        }
        caps
    }

    fn areas(&'static self) -> Option<&'static dyn Areas> {
        Some(self)
    }

    fn player(&self, params: &Params) -> FieldRole {
        match params.is_on(paths::ATTACKER_NPC) && !params.is_on(paths::DEFENDER_NPC) {
            true => FieldRole::Target,
            false => FieldRole::Hero,
        }
    }
}

fn typed<T: Named>(params: &Params, path: &str) -> Option<T> {
    T::from_typed(params.filled(path)?)
}

fn weapon_in(params: &Params) -> Weapon {
    typed(params, paths::ATTACKER_WEAPON_TYPE).unwrap_or(Weapon::None)
}
