//! Set-ups in which the action cannot be made, or no part of it is worked out.

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::report::wording::capitalized;
use hitdice_format::{Refusal, names};

use super::NetHackSetup;
use crate::combatants::{Wand, Weapon};
use crate::paths;
use crate::round::{self, Coverage};
use crate::rules::kit;
use crate::tables::{Attack, Record, Species};
use crate::vocabulary::{Action, Gear, Power, WeaponKind};

impl NetHackSetup {
    /// What the action needs and does not have.
    pub(super) fn lack(&self) -> Option<Refusal> {
        if let Some(field) = self.misplaced_corpse() {
            let message = "A corpse is worked out only when you wield it alone and strike with it.";
            return Some(NotWorkedOut.on(field, message));
        }
        let reaches =
            |weapon: Weapon| weapon.base.kind == WeaponKind::Polearm || weapon.can(Power::Reaches);
        let (field, message) = match self.action {
            _ if self.hero.is_polymorphed() && !self.edition.coverage.forms => {
                return Some(
                    NotWorkedOut.on(
                        paths::HERO_FORM,
                        "A polymorphed hero is not worked out for this game.",
                    ),
                );
            }
            Action::Melee if self.hero.offhand.is_some() && self.hero.weapon.is_none() => {
                (paths::WEAPON_NAME, "Two-weapon combat needs a weapon in each hand.")
            }
            Action::Melee if self.hero.form.is_some() && round::plan(self.sides()).is_empty() => {
                return Some(
                    NotWorkedOut.on(
                        paths::HERO_FORM,
                        "This form has no attack in melee that is worked out.",
                    ),
                );
            }
            Action::Fire if self.hero.ammo.is_none() => {
                (paths::AMMO_NAME, "Choose something to fire or throw.")
            }
            Action::Apply if !self.hero.weapon.is_some_and(reaches) => {
                (paths::WEAPON_NAME, "Only a polearm or a lance can be applied at a distance.")
            }
            Action::Cast if self.spell.is_none() => (paths::SPELL, "Choose a spell to cast."),
            Action::Zap => match self.wand {
                Some(wand) => return self.lack_of_a_rule(wand),
                None => (paths::WAND_NAME, "Choose a wand to zap."),
            },
            Action::MonsterBreathe if self.monster.species.breath().is_none() => {
                (paths::MONSTER_NAME, "Choose a monster that breathes or spits.")
            }
            Action::MonsterFire
                if self.monster.ammo.is_none() && self.monster.gear == Gear::None =>
            {
                (paths::MONSTER_AMMO_NAME, "Choose something for the monster to fire or throw.")
            }
            Action::MonsterFire
                if self.monster.ammo.is_none()
                    && kit::may_have_a_gun(self.tables, self.monster.species) =>
            {
                return Some(NotWorkedOut.on(
                        paths::MONSTER_GEAR,
                        "Its first choice from a distance is gunfire or a grenade, which is not worked out.",
                    ));
            }
            Action::PetMelee => match &self.pet {
                Some(pet) => return self.lack_of_blows(pet.species),
                None => (paths::PET_NAME, "Choose a pet."),
            },
            _ => return None,
        };
        Some(Incomplete.on(field, message))
    }

    /// The field of a corpse that is put to another use than the hero's only weapon.
    fn misplaced_corpse(&self) -> Option<&'static str> {
        let (hero, monster) = (&self.hero, &self.monster);
        let places = [
            (paths::OFFHAND_NAME, self.second_weapon),
            (paths::OFFHAND_NAME, hero.offhand.and(hero.weapon)),
            (paths::AMMO_NAME, hero.ammo.filter(|_| self.action == Action::Fire)),
            (paths::MONSTER_WEAPON_NAME, monster.weapon),
            (paths::MONSTER_AMMO_NAME, monster.ammo.filter(|_| self.action == Action::MonsterFire)),
        ];
        Some(places.iter().find(|(_, item)| item.is_some_and(|it| it.is_a_corpse()))?.0)
    }

    /// Refuses a wand that is not worked out, and names those that are.
    fn lack_of_a_rule(&self, wand: Wand) -> Option<Refusal> {
        wand.base.attack.is_none().then(|| {
            let others = self.tables.wands.iter().filter(|it| it.attack.is_some());
            let others = names::list(others.flat_map(Record::other_names), "or");
            let message = format!(
                "What a {} does is not worked out. Choose a wand of {others}.",
                wand.base.name
            );
            NotWorkedOut.on(paths::WAND_NAME, message)
        })
    }

    /// Refuses a pet none of whose attacks is worked out. It may well kill by gaze or by engulfing, so
    /// a result of 0 damage would be wrong.
    fn lack_of_blows(&self, species: &Species) -> Option<Refusal> {
        let counts = |attack: &Attack| round::coverage(self.sides(), attack) == Coverage::Whole;
        let others = species.attacks.iter().map(|attack| attack.describe());
        let message = match !species.attacks.iter().any(counts) {
            false => return None,
            true if species.attacks.is_empty() => "has no attack.".to_owned(),
            true => format!(
                "strikes no plain physical blow, and what it does instead is not worked out: {}.",
                names::list(others, "and")
            ),
        };
        Some(NotWorkedOut.on(paths::PET_NAME, format!("{} {message}", capitalized(&species.the()))))
    }
}
