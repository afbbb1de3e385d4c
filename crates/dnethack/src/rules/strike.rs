//! Describes one of the hero's blows: the item that strikes, how it is delivered, and everything
//! else that is known before any die is rolled.

use std::rc::Rc;

use hitdice_dice::Pmf;
use hitdice_format::Set;

use super::weapon_dice::WeaponDice;
use super::{armor, eldritch};
use crate::edition::PolearmsOnFoot;
use crate::setup::{DNetHackSetup, Hero, Item, Monster, Weapon};
use crate::vocabulary::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Wielded,
    /// A wielded thing that is not made for melee, such as a bow.
    Misused,
    Punch,
    Bash,
    /// The extra bite that the spirit Naberius grants.
    Bite,
    Fired,
    Thrown,
}

pub struct Strike {
    pub setup: Rc<DNetHackSetup>,
    pub delivery: Delivery,
    /// The item that hits the target: the weapon, shield or missile. It is `None` for a punch or
    /// bite.
    pub item: Option<Item>,
    pub dice: WeaponDice,
    /// The distribution of the target's DR over all the body parts that the blow may land on.
    pub reduction: Pmf,
    /// The percent chance that this blow casts the eldritch style's spell.
    pub spell_chance: i32,
}

/// Lists the distinct blows of the hero's action, in order. A volley has a single entry, which is
/// repeated for each shot.
pub fn strikes(setup: &Rc<DNetHackSetup>) -> Vec<Strike> {
    let first = match setup.action {
        Action::Fire if setup.launcher().is_some() => Delivery::Fired,
        Action::Fire => Delivery::Thrown,
        _ => setup.weapon.as_ref().map_or(Delivery::Punch, |weapon| wielded(setup, weapon)),
    };
    let bash = setup.uses(Style::ShieldBash).then_some(Delivery::Bash);
    let bite = setup.bites().then_some(Delivery::Bite);
    let deliveries = [Some(first), bash, bite].into_iter().flatten();
    deliveries.map(|delivery| Strike::new(setup, delivery)).collect()
}

fn wielded(setup: &DNetHackSetup, weapon: &Weapon) -> Delivery {
    let works = match weapon.base.kind {
        WeaponKind::Melee => true,
        WeaponKind::Polearm => {
            setup.action == Action::Apply
                || setup.edition.polearms_on_foot == PolearmsOnFoot::Work
                || weapon.base.traits.has(ItemTrait::SwungFreely)
        }
        WeaponKind::Launcher | WeaponKind::Ammo | WeaponKind::Missile | WeaponKind::Stone => false,
    };
    if works { Delivery::Wielded } else { Delivery::Misused }
}

impl Strike {
    fn new(setup: &Rc<DNetHackSetup>, delivery: Delivery) -> Self {
        let mut strike = Self {
            setup: Rc::clone(setup),
            delivery,
            item: None,
            dice: WeaponDice::default(),
            reduction: Pmf::default(),
            spell_chance: 0,
        };
        let shield = setup.hero.worn.at(Slot::Shield).filter(|_| delivery == Delivery::Bash);
        strike.item = strike.weapon().map(|weapon| weapon.item).or(shield.map(|held| held.item));
        strike.dice = WeaponDice::of(&strike);
        strike.reduction = armor::reduction(&setup.monster, armor::layers_met(&strike));
        strike.spell_chance = eldritch::chance_with(&strike);
        strike
    }

    pub fn hero(&self) -> &Hero {
        &self.setup.hero
    }

    pub fn target(&self) -> &Monster {
        &self.setup.monster
    }

    /// The weapon or ammunition that lands.
    pub fn weapon(&self) -> Option<&Weapon> {
        match self.delivery {
            Delivery::Wielded | Delivery::Misused => self.setup.weapon.as_ref(),
            Delivery::Fired | Delivery::Thrown => self.setup.ammo.as_ref(),
            Delivery::Punch | Delivery::Bash | Delivery::Bite => None,
        }
    }

    pub fn launcher(&self) -> Option<&Weapon> {
        self.setup.launcher().filter(|_| self.delivery == Delivery::Fired)
    }

    pub fn is_in_hand(&self) -> bool {
        matches!(self.delivery, Delivery::Wielded | Delivery::Misused)
    }

    pub fn is_ranged(&self) -> bool {
        matches!(self.delivery, Delivery::Fired | Delivery::Thrown)
    }

    /// Whether `style` is active and this blow is made with the wielded weapon.
    pub fn is_in(&self, style: Style) -> bool {
        self.is_in_hand() && self.setup.uses(style)
    }

    pub fn is_of_kind(&self, kind: WeaponKind) -> bool {
        self.weapon().is_some_and(|weapon| weapon.base.kind == kind)
    }

    pub fn can(&self, power: Power) -> bool {
        self.item.is_some_and(|item| item.can(power))
    }

    /// Returns the enchantment that applies to this blow. The enchantment of a stone is ignored.
    pub fn enchantment(&self) -> i32 {
        self.item.filter(|_| !self.is_of_kind(WeaponKind::Stone)).map_or(0, |item| item.enchantment)
    }

    pub fn skill(&self) -> Option<Skill> {
        match self.delivery {
            Delivery::Punch => Some(Skill::BareHands),
            Delivery::Bash => Some(Skill::ShieldBashing),
            Delivery::Misused if self.is_of_kind(WeaponKind::Launcher) => Some(Skill::Club),
            _ => self.weapon()?.base.skill,
        }
    }

    pub fn rank(&self) -> Option<Rank> {
        self.skill().map(|skill| self.hero().rank(skill))
    }

    /// Returns the damage types of this blow (weapon.c `attack_mask`).
    pub fn types(&self) -> Set<DamageType> {
        let mut types = match self.weapon() {
            _ if self.delivery == Delivery::Bite => Set::default(),
            _ if self.is_in(Style::HalfSword) => Set::from_iter([DamageType::Piercing]),
            Some(weapon) => weapon.base.types,
            None => Set::from_iter([DamageType::Blunt]),
        };
        types.extend(self.can(Power::Hail).then_some(DamageType::Blunt));
        types
    }

    /// Returns the damage types that decide how material and erosion affect the damage. See
    /// `Edition::edge_follows_the_blow`.
    pub fn edge(&self) -> Set<DamageType> {
        match self.setup.edition.edge_follows_the_blow {
            true => self.types(),
            false => self.weapon().map(|weapon| weapon.base.types).unwrap_or_default(),
        }
    }

    /// Returns the rank, Skilled or Expert, at which an expert trait works for this blow (weapon.c
    /// `check_etrait`). Returns `None` if the weapon lacks the trait, the hero is below Skilled, or
    /// the trait does not apply to this kind of blow.
    pub fn mastery(&self, wanted: ExpertTrait) -> Option<Rank> {
        let edition = self.setup.edition;
        let weapon = self.weapon().filter(|weapon| weapon.expert_traits().has(wanted))?;
        let fires = match (self.delivery, wanted) {
            _ if weapon.base.skill == Some(Skill::Lance) => false,
            (Delivery::Wielded, ExpertTrait::Graze) => {
                edition.half_sword_grazes || !self.is_in(Style::HalfSword)
            }
            (Delivery::Wielded, _) | (Delivery::Misused, ExpertTrait::Striking) => true,
            (Delivery::Misused, ExpertTrait::LongSlash | ExpertTrait::Bleed) => {
                edition.polearms_on_foot == PolearmsOnFoot::OnlyCut
            }
            _ => false,
        };
        self.rank()
            .filter(|&rank| fires && rank >= Rank::Skilled)
            .map(|rank| rank.min(Rank::Expert))
    }
}
