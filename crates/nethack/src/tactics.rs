//! The facts about a single turn that advice needs.

use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Aftermath, Encounter, Handling, Standoff, Tactics};

use crate::aftermath;
use crate::game::NetHack;
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, ItemTrait, Power, Trait, WeaponKind};

impl Tactics for NetHack {
    fn handling(&'static self, weapon: &str) -> Option<Handling> {
        let item = self.tables.weapons().get(weapon)?;
        let is_hurled = item.artifact.is_some_and(|artifact| artifact.powers.has(Power::Hurled));
        Some(match item.base.kind {
            WeaponKind::Launcher => Handling::Launcher,
            WeaponKind::Polearm => Handling::Polearm,
            WeaponKind::Ammo | WeaponKind::Missile => Handling::Missile,
            WeaponKind::Melee if is_hurled || item.base.traits.has(ItemTrait::MadeForThrowing) => {
                Handling::WieldedOrThrown
            }
            WeaponKind::Melee => Handling::Wielded,
        })
    }

    fn launches(&'static self, launcher: &str, missile: &str) -> bool {
        let base = |name| Some(self.tables.weapons().get(name)?.base);
        base(launcher).zip(base(missile)).is_some_and(|(launcher, it)| launcher.launches(it))
    }

    fn standoff(&'static self, scenario: &Group) -> Result<Standoff, Refusal> {
        use AttackKind::{Breath, Explode, Gaze, Spell, Spit, Weapon};
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let species = setup.monster.species;
        let is_ranged = |it: &Attack| matches!(it.kind, Weapon | Spit | Breath | Gaze | Spell);
        Ok(Standoff {
            monster: species.the(),
            hero_hit_points: setup.hero.hit_points,
            hero_speed: setup.hero.own_speed() * setup.hero.encumbrance.quarters_of_speed() / 4,
            attacks_only_once: species.has_attack(Explode),
            // A covetous monster needs no steps, since it teleports to the hero's side.
            attacks_from_afar: species.attacks.iter().any(is_ranged)
                || species.traits.has(Trait::Covetous),
        })
    }

    fn aftermath(
        &'static self,
        scenario: &Group,
        encounter: &Encounter,
    ) -> Result<Aftermath, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        Ok(aftermath::of(&setup, encounter))
    }
}
