//! One of the hero's blows with a weapon, a missile or a fist.

use hitdice_dice::Dice;
use hitdice_format::scenario::{Field, join};

use super::{Contact, Delivery, Foe, HeroOnMonster, Landed, RuleSet, Scene, Sides, corpse};
use crate::combatants::{Body, Hero, Monster, Weapon};
use crate::paths;
use crate::vocabulary::*;

/// Skill, strength and rings count in these blows, and in no monster's.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub sides: HeroOnMonster<'a>,
    /// What meets the monster. This is `None` for bare hands.
    pub weapon: Option<&'a Weapon>,
    pub delivery: Delivery,
}

impl<'a> Strike<'a> {
    /// A melee blow with whatever is in `hand`.
    pub fn in_hand(sides: HeroOnMonster<'a>, hand: Delivery) -> Self {
        let hero = sides.attacker;
        let weapon = if hand == Delivery::OffHand { &hero.offhand } else { &hero.weapon };
        Self { sides, weapon: weapon.as_ref(), delivery: hand }
    }

    /// Plays the blow as a melee swing, by the edition's rules. Returns `None` if it misses.
    pub fn swing<'d>(&self, dice: &'d Dice, foe: &mut Foe) -> Option<Landed<'d>> {
        let rules = &self.rules().melee;
        let total = (rules.to_hit)(dice, self, foe);
        let mut d20 = dice.attack_die(20);
        let hits = foe.has_engulfed || d20.against(total, |face, total| face < total);
        hits.then(|| match self.weapon.is_some_and(Weapon::is_a_corpse) {
            true => corpse::hit(dice, self),
            false => (rules.hit)(self, d20, foe),
        })
    }

    pub fn scene(&self) -> &'a Scene {
        self.sides.scene
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.sides.scene.rules
    }

    /// The attacker.
    pub fn hero(&self) -> &'a Hero {
        self.sides.attacker
    }

    /// The defender.
    pub fn monster(&self) -> &'a Monster {
        self.sides.defender
    }

    /// The defender's body.
    pub fn target(&self) -> &'a Body {
        &self.sides.defender.body
    }

    /// The path of one of the weapon's fields in the scenario.
    pub fn field(&self, field: &Field) -> String {
        let item = match self.delivery {
            Delivery::MainHand | Delivery::Applied => paths::WEAPON,
            Delivery::OffHand => paths::OFFHAND,
            Delivery::Thrown | Delivery::Launched => paths::AMMO,
        };
        join(item, field.key)
    }

    /// The skill that the blow is made with.
    pub fn skill(&self) -> Skill {
        match self.weapon {
            None => self.hero().role.unarmed_skill(),
            Some(it) if it.is(ItemTrait::ForConvicts) && !self.hero().is(Role::Convict) => {
                Skill::None
            }
            Some(weapon) => weapon.base.skill,
        }
    }

    /// Whether the blow is made with one of two weapons. A polymorphed hero may hold two and also
    /// strike with a claw, which is not.
    pub fn is_one_of_two(&self) -> bool {
        self.weapon.is_some() && self.hero().two_weapons()
    }

    /// Whether the skill with two weapons stands in for the weapon's.
    pub fn goes_by_two_weapon_skill(&self) -> bool {
        self.is_one_of_two() && self.rules().two_weapons.skill_replaces
    }

    /// The rank that counts for the blow. If it goes by the skill with two weapons, that is the
    /// lower of that skill and the weapon's own.
    pub fn rank(&self) -> Rank {
        let own = self.hero().rank(self.skill());
        match self.goes_by_two_weapon_skill() {
            true if self.skill() == Skill::None => Rank::Unskilled,
            true => own.min(self.hero().rank(self.rules().two_weapons.skill)),
            false if self.is_a_wizards_own() => own.max(Rank::Expert),
            false => own,
        }
    }

    /// Whether the weapon is one that a Wizard wields as an expert.
    pub fn is_a_wizards_own(&self) -> bool {
        self.hero().is(Role::Wizard)
            && self.delivery == Delivery::MainHand
            && self.weapon.is_some_and(|weapon| weapon.can(Power::ExpertForAWizard))
    }

    /// The weapon, if it is used as it was meant to be.
    pub fn proper_weapon(&self) -> Option<&'a Weapon> {
        self.weapon.filter(|weapon| match weapon.base.kind {
            WeaponKind::Melee => true,
            WeaponKind::Polearm => self.hero().is_mounted() || !self.delivery.is_melee(),
            WeaponKind::Missile => self.delivery.is_missile(),
            WeaponKind::Ammo => self.delivery == Delivery::Launched,
            WeaponKind::Launcher => false,
        })
    }

    /// The launcher, if the blow is a shot from one.
    pub fn launcher(&self) -> Option<&'a Weapon> {
        self.hero().launcher().filter(|_| self.delivery == Delivery::Launched)
    }

    /// The blow as a [`Contact`], if the weapon is used as it was meant to be.
    pub fn contact(&self) -> Option<Contact<'a>> {
        self.proper_weapon().map(|weapon| self.with(weapon))
    }

    pub fn with(&self, weapon: &'a Weapon) -> Contact<'a> {
        Sides::HeroOnMonster(self.sides).with(weapon, self.delivery)
    }
}
