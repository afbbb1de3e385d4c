//! How the hero holds their weapons: in one hand or both, alone or as a pair (wield.c).

use super::{DNetHackSetup, Hero, Weapon};
use crate::vocabulary::*;

impl Hero {
    pub fn needs_two_hands_for(&self, weapon: &Weapon) -> bool {
        weapon.needs_two_hands_at(self.wielding_size())
    }

    /// Whether an empty hand can strike in two-weapon combat.
    pub fn fights_with_both_fists(&self) -> bool {
        self.role.martial_arts || self.is(Role::Madman)
    }
}

impl DNetHackSetup {
    /// The wielded weapon, if it fires the ammunition.
    pub fn launcher(&self) -> Option<&Weapon> {
        self.weapon
            .as_ref()
            .filter(|weapon| self.ammo.as_ref().is_some_and(|it| weapon.launches(it)))
    }

    pub fn has_a_shield(&self) -> bool {
        self.hero.worn.at(Slot::Shield).is_some()
    }

    pub fn takes_both_hands(&self, weapon: &Weapon) -> bool {
        self.hero.needs_two_hands_for(weapon) || self.uses(Style::HalfSword)
    }

    /// Returns the multiplier of the strength bonus to damage, before the weapon's own attribute
    /// factors are applied (`bimanual_mod`).
    pub fn strength_factor(&self, weapon: &Weapon) -> f64 {
        let is_heavy_for_the_race = !self.edition.caveman_loses_strength_factor
            && weapon.needs_two_hands_at(self.hero.race.size().step());
        if weapon.item.can(Power::DoublesStrength) {
            2.0
        } else if self.has_a_shield() || self.has_two_weapons {
            1.0
        } else if self.takes_both_hands(weapon) || is_heavy_for_the_race {
            2.0
        } else {
            let own = weapon.item.particular(|it| it.strength_factor);
            own.or(weapon.base.strength_factor).unwrap_or(1.0)
        }
    }

    /// Whether the scenario asks for two-weapon combat, which the hero may be unable to use.
    pub fn asks_for_two_weapons(&self) -> bool {
        self.action == Action::Melee && (self.offhand.is_some() || self.asks_for_both_fists)
    }

    /// Explains why the hero cannot fight with two weapons, or returns `None` if they can
    /// (`test_twoweapon`).
    pub fn why_one_weapon(&self) -> Option<&'static str> {
        let held = || self.weapon.iter().chain(&self.offhand);
        let has_an_empty_hand = held().count() < 2;
        let only_launches = |weapon: &Weapon| {
            weapon.base.kind == WeaponKind::Launcher
                && weapon.base.skill != Some(Skill::Firearms)
                && weapon.item.particular(|it| it.melee_skill).is_none()
        };
        let is_half_swording = self
            .chosen
            .iter()
            .any(|choice| choice.style == Style::HalfSword && self.why_off(choice).is_none());
        Some(if self.has_a_shield() {
            "you wear a shield"
        } else if has_an_empty_hand && !self.hero.fights_with_both_fists() {
            "an empty hand strikes only for a Madman, or with martial arts"
        } else if held().any(|weapon| weapon.item.has(ItemTrait::Ball)) {
            "a ball is not a weapon"
        } else if !has_an_empty_hand && held().any(|it| self.hero.needs_two_hands_for(it)) {
            "one of the weapons needs both hands"
        } else if is_half_swording {
            "the half-sword style needs both hands"
        } else if held().any(only_launches) {
            "a launcher cannot be one of the two"
        } else if !self.offhand.as_ref().is_none_or(|it| self.fits_the_off_hand(it)) {
            "that artifact refuses to be your second weapon"
        } else {
            return None;
        })
    }

    fn fits_the_off_hand(&self, weapon: &Weapon) -> bool {
        let wielded = self.weapon.as_ref().map(|it| it.item.name);
        weapon.item.artifact.is_none_or(|artifact| {
            artifact.powers.has(Power::FitsTheOffHand)
                || artifact.off_hand_of.has(self.hero.role.name)
                || artifact.off_hand_beside.iter().any(|name| Some(&**name) == wielded)
        })
    }
}
