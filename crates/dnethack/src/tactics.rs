//! The facts about a single turn that advice needs.

use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Aftermath, Backlash, Encounter, Handling, Standoff, Tactics};

use crate::fight;
use crate::game::DNetHack;
use crate::opposition::threat;
use crate::setup::DNetHackSetup;
use crate::tables::{Attack, AttackKind, Manner};
use crate::vocabulary::{Action, Skill, WeaponKind};

impl Tactics for DNetHack {
    fn handling(&'static self, weapon: &str) -> Option<Handling> {
        let base = self.tables.weapons().get(weapon)?.base;
        Some(match base.kind {
            WeaponKind::Launcher => Handling::Launcher,
            WeaponKind::Polearm => Handling::Polearm,
            WeaponKind::Ammo | WeaponKind::Missile | WeaponKind::Stone => Handling::Missile,
            WeaponKind::Melee => match base.skill {
                Some(Skill::Dagger | Skill::Knife | Skill::Spear) => Handling::WieldedOrThrown,
                _ => Handling::Wielded,
            },
        })
    }

    fn launches(&'static self, launcher: &str, missile: &str) -> bool {
        let base = |name| Some(self.tables.weapons().get(name)?.base);
        base(launcher).zip(base(missile)).is_some_and(|(launcher, missile)| launcher.takes(missile))
    }

    fn standoff(&'static self, scenario: &Group) -> Result<Standoff, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        let attacks = || setup.monster.species.attacks.iter();
        // A weapon attack also throws, and the game has many kinds of attack with a longer reach.
        let reaches_far = |attack: &Attack| {
            matches!(attack.kind.manner(), Manner::Weapon | Manner::Other)
                || matches!(attack.kind, AttackKind::Reach | AttackKind::ReachingBite)
        };
        Ok(Standoff {
            monster: setup.monster.species.the(),
            hero_hit_points: setup.hero.hit_points,
            hero_speed: fight::surest_speed(&setup),
            attacks_only_once: attacks().any(|attack| attack.kind == AttackKind::Explode),
            attacks_from_afar: attacks().any(reaches_far),
        })
    }

    fn aftermath(&'static self, scenario: &Group, _: &Encounter) -> Result<Aftermath, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        let backlash = |attack: &Attack| {
            // An attack that lists no number of dice rolls up to one for each level, and one more.
            let [count, sides] = [attack.dice.count, attack.dice.sides].map(i32::from);
            let most = count.max(setup.monster.level + 1) * sides;
            match attack.kind.manner() {
                Manner::Passive if setup.action == Action::Melee => {
                    Backlash::of_a_passive_attack(threat(&setup, attack), most)
                }
                Manner::OnDeath => Some(Backlash {
                    chance: 1.0,
                    most: Some(most),
                    message: "It explodes when it dies. That is not worked out.".to_owned(),
                }),
                _ => None,
            }
        };
        let backlashes = setup.monster.species.attacks.iter().filter_map(backlash).collect();
        Ok(Aftermath { backlashes, ..Aftermath::default() })
    }
}
