//! Describes one of the hero's swings or shots: the item that strikes, how it is delivered, and
//! everything else that is known before any die is rolled.

use std::rc::Rc;

use hitdice_dice::Pmf;
use hitdice_format::Set;

use super::weapon_dice::WeaponDice;
use super::{armor, effects, eldritch, knockback, skill};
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
    /// The bite of a vampire, of a chiropteran or of the spirit Naberius.
    Bite,
    Fired,
    Thrown,
    /// A thing that is thrown by hand and is not made for that, such as an arrow.
    Misthrown,
}

/// A swing's place in the action.
#[derive(Clone, Copy)]
pub struct Swing {
    pub delivery: Delivery,
    /// Whether it is made with the second weapon, the second fist or the shield.
    pub is_off_hand: bool,
    /// What it loses to hit for being an additional swing.
    pub penalty: i32,
    pub is_a_vampires: bool,
}

impl Swing {
    pub fn of(delivery: Delivery) -> Self {
        Self { delivery, is_off_hand: false, penalty: 0, is_a_vampires: false }
    }
}

pub struct Strike {
    pub setup: Rc<DNetHackSetup>,
    pub delivery: Delivery,
    pub is_off_hand: bool,
    pub penalty: i32,
    pub is_a_vampires: bool,
    /// Whether another swing or shot of the same action may follow.
    pub is_followed: bool,
    /// The item that hits the target: the weapon, shield or missile, or the gloves in a punch.
    pub item: Option<Item>,
    /// The items whose special effects count in a hit.
    pub carriers: Vec<Item>,
    pub dice: WeaponDice,
    pub skill_to_hit: skill::Terms,
    pub skill_damage: skill::Terms,
    /// The distribution of the target's DR over all the body parts that the blow may land on.
    pub reduction: Pmf,
    /// The percent chance that this blow casts the eldritch style's spell.
    pub spell_chance: i32,
    /// The same swing as a full hit, for a lance that fails in melee unless it jousts.
    pub when_jousting: Option<Box<Strike>>,
}

impl Strike {
    pub fn new(setup: &Rc<DNetHackSetup>, swing: Swing, is_followed: bool) -> Self {
        let Swing { delivery, is_off_hand, penalty, is_a_vampires } = swing;
        let mut strike = Self {
            setup: Rc::clone(setup),
            delivery,
            is_off_hand,
            penalty,
            is_a_vampires,
            is_followed,
            item: None,
            carriers: Vec::new(),
            dice: WeaponDice::default(),
            skill_to_hit: Vec::new(),
            skill_damage: Vec::new(),
            reduction: Pmf::default(),
            spell_chance: 0,
            when_jousting: None,
        };
        let worn = |slot| setup.hero.worn.at(slot).map(|piece| piece.item);
        strike.item = match delivery {
            Delivery::Bash => worn(Slot::Shield),
            Delivery::Punch => worn(Slot::Gloves),
            _ => strike.weapon().map(|weapon| weapon.item),
        };
        strike.carriers = effects::carriers(&strike);
        strike.skill_to_hit = skill::to_hit(&strike);
        strike.skill_damage = skill::damage(&strike);
        strike.dice = WeaponDice::of(&strike);
        strike.reduction = armor::reduction_met(&strike);
        strike.spell_chance = eldritch::chance_with(&strike);
        if delivery == Delivery::Misused && knockback::joust_fifths(&strike) > 0 {
            let in_full = Swing { delivery: Delivery::Wielded, ..swing };
            strike.when_jousting = Some(Box::new(Self::new(setup, in_full, is_followed)));
        }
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
            Delivery::Wielded | Delivery::Misused if self.is_off_hand => {
                self.setup.offhand.as_ref()
            }
            Delivery::Wielded | Delivery::Misused => self.setup.weapon.as_ref(),
            Delivery::Fired | Delivery::Thrown | Delivery::Misthrown => self.setup.ammo.as_ref(),
            Delivery::Punch | Delivery::Bash | Delivery::Bite => None,
        }
    }

    /// The weapon, shield or missile that lands. Unlike `item`, it is never the gloves.
    pub fn held(&self) -> Option<Item> {
        self.item.filter(|_| self.delivery != Delivery::Punch)
    }

    pub fn launcher(&self) -> Option<&Weapon> {
        self.setup.weapon.as_ref().filter(|_| self.delivery == Delivery::Fired)
    }

    pub fn is_in_hand(&self) -> bool {
        matches!(self.delivery, Delivery::Wielded | Delivery::Misused)
    }

    pub fn is_in_main_hand(&self) -> bool {
        self.is_in_hand() && !self.is_off_hand
    }

    /// Whether it is made with the wielded weapon, and the hero is not using a second one.
    pub fn is_alone_in_hand(&self) -> bool {
        self.is_in_main_hand() && !self.setup.has_two_weapons
    }

    pub fn is_ranged(&self) -> bool {
        matches!(self.delivery, Delivery::Fired | Delivery::Thrown | Delivery::Misthrown)
    }

    /// Whether the item is used as it is meant to be. If not, it does next to no damage.
    pub fn is_proper(&self) -> bool {
        !matches!(self.delivery, Delivery::Misused | Delivery::Misthrown)
    }

    /// Whether `style` is active and this blow is made with the wielded weapon.
    pub fn is_in(&self, style: Style) -> bool {
        self.is_in_main_hand() && self.setup.uses(style)
    }

    pub fn is_of_kind(&self, kind: WeaponKind) -> bool {
        self.weapon().is_some_and(|weapon| weapon.base.kind == kind)
    }

    /// Whether the weapon's base item is one of those that use this skill, as a khopesh is no axe
    /// even for a hero who wields it with axe skill.
    pub fn is_a(&self, skill: Skill) -> bool {
        self.weapon().is_some_and(|weapon| weapon.base.skill == Some(skill))
    }

    /// Whether the weapon, shield or missile is an artifact with this power.
    pub fn can(&self, power: Power) -> bool {
        self.held().is_some_and(|item| item.can(power))
    }

    /// Whether the weapon, shield or missile has this trait.
    pub fn has(&self, wanted: ItemTrait) -> bool {
        self.held().is_some_and(|item| item.has(wanted))
    }

    pub fn is_an_energy_blade(&self) -> bool {
        self.item.is_some_and(|item| item.is_an_energy_blade())
    }

    /// Returns the enchantment of the item that hits. That of a stone or ball is ignored.
    pub fn enchantment(&self) -> i32 {
        let counts = |item: &Item| !item.has(ItemTrait::NotEnchantable);
        self.item.filter(counts).map_or(0, |item| item.enchantment)
    }

    /// The skill that this blow goes by (weapon.c `weapon_skill_type`).
    pub fn skill(&self) -> Option<Skill> {
        match self.delivery {
            Delivery::Punch => Some(self.hero().role.name_for(Skill::BareHands)),
            Delivery::Bash => Some(Skill::ShieldBashing),
            Delivery::Fired => skill::of_the_weapon(&self.setup, self.launcher()?),
            _ if self.is_of_kind(WeaponKind::Launcher) => {
                self.weapon().map(Weapon::skill_as_a_club)
            }
            _ => self.weapons_skill(),
        }
    }

    /// The skill of the weapon or missile itself, which its expert traits go by. It differs from
    /// `skill` only for a launcher that is swung.
    pub fn weapons_skill(&self) -> Option<Skill> {
        skill::of_the_weapon(&self.setup, self.weapon()?)
    }

    pub fn rank(&self) -> Option<Rank> {
        self.skill().map(|skill| self.hero().rank(skill))
    }

    /// Returns the damage types of this blow (weapon.c `attack_mask`).
    pub fn types(&self) -> Set<DamageType> {
        use DamageType::*;
        let own = self.item.and_then(|item| item.particular(|it| it.types));
        let usual = self.weapon().map_or(Set::from_iter([Blunt]), |weapon| weapon.base.types);
        let mut types = own.unwrap_or(usual);
        match self.delivery {
            Delivery::Bite => types = Set::default(),
            Delivery::Punch if matches!(self.hero().race, Race::HalfDragon | Race::Chiropteran) => {
                types.insert(Slashing)
            }
            _ if self.is_in(Style::HalfSword) => {
                let stays =
                    |&kind: &DamageType| kind == Energy || kind == Blunt && self.can(Power::Hail);
                types = types.iter().filter(stays).chain([Piercing]).collect();
            }
            _ => {}
        }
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
        use ExpertTrait::*;
        let (edition, hero) = (self.setup.edition, self.hero());
        let still_cuts = edition.polearms_on_foot == PolearmsOnFoot::OnlyCut;
        let fires = match (self.delivery, wanted) {
            _ if self.is_a(Skill::Lance) && !knockback::can_charge(hero) => false,
            (Delivery::Wielded, Graze) => {
                edition.half_sword_grazes || !self.is_in(Style::HalfSword)
            }
            (Delivery::Wielded, _) | (Delivery::Misused, Striking | Graze) => true,
            (Delivery::Misused, LongSlash | Bleed | Braced | CreateOpening) => still_cuts,
            (_, Bleed | Braced | CreateOpening) => self.is_ranged() && edition.missiles_have_traits,
            _ => false,
        };
        self.weapon().filter(|weapon| fires && weapon.expert_traits().has(wanted))?;
        let rank = hero.rank(self.weapons_skill()?);
        (rank >= Rank::Skilled).then_some(rank.min(Rank::Expert))
    }
}
