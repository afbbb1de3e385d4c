//! What skill adds to hit and to damage (weapon.c `weapon_hit_bonus`, `weapon_dam_bonus`).
//!
//! The game folds more than the rank into these two figures: fighting with two weapons, riding and
//! some roles' own training are in them too. Expert traits and a crossbow's precision multiply the
//! whole.

use super::missiles;
use super::strike::{Delivery, Strike};
use crate::setup::{DNetHackSetup, Weapon};
use crate::vocabulary::*;

/// The parts of a figure, each with its label in the explanation.
pub type Terms = Vec<(&'static str, i32)>;

pub fn sum(terms: &Terms) -> i32 {
    terms.iter().map(|&(_, amount)| amount).sum()
}

/// The skill that a weapon is used with: the best of those that it allows (`weapon_type`).
pub fn of_the_weapon(setup: &DNetHackSetup, weapon: &Weapon) -> Option<Skill> {
    let (hero, item) = (&setup.hero, weapon.item);
    if item.has(ItemTrait::Ball) && !hero.is(Role::Convict) {
        return None;
    }
    let mut skills = weapon.skills().map(|skill| hero.role.name_for(skill));
    let own = skills.next()?;
    if item.has(ItemTrait::NeedsRoom) && (setup.has_a_shield() || setup.has_two_weapons) {
        return Some(own);
    }
    let merit = |skill| (hero.rank(skill), hero.cap(skill));
    Some(skills.fold(own, |best, other| if merit(other) > merit(best) { other } else { best }))
}

pub fn to_hit(strike: &Strike) -> Terms {
    let is_ammo_by_hand =
        strike.delivery == Delivery::Misthrown && strike.is_of_kind(WeaponKind::Ammo);
    if strike.delivery == Delivery::Bite || is_ammo_by_hand {
        return Terms::new();
    }
    Training::of(strike, strike.skill()).to_hit()
}

pub fn damage(strike: &Strike) -> Terms {
    let terms = || Training::of(strike, strike.skill()).damage();
    match strike.delivery {
        Delivery::Wielded | Delivery::Punch | Delivery::Bash => terms(),
        Delivery::Fired => match missiles::skill_damage(strike, sum(&terms())) {
            amount if amount == sum(&terms()) => terms(),
            amount => vec![("skill", amount)],
        },
        Delivery::Misused | Delivery::Bite | Delivery::Thrown | Delivery::Misthrown => Terms::new(),
    }
}

/// The skill damage that an expert trait adds with each further roll of the weapon's dice.
pub fn of_a_trait(strike: &Strike) -> i32 {
    sum(&Training::of(strike, strike.weapons_skill()).damage())
}

/// The skill damage that the hero's fists have, whatever this blow is made with.
pub fn of_the_fists(strike: &Strike) -> i32 {
    let setup = &strike.setup;
    let is_paired = setup.has_two_weapons && (setup.weapon.is_none() || setup.offhand.is_none());
    sum(&Training { setup, skill: Some(Skill::BareHands), is_paired, alone: None }.damage())
}

/// One use of a skill.
struct Training<'a> {
    setup: &'a DNetHackSetup,
    skill: Option<Skill>,
    /// Whether this is one hand of two-weapon combat.
    is_paired: bool,
    /// The wielded weapon, if that is what strikes and no second weapon is in use.
    alone: Option<&'a Weapon>,
}

impl<'a> Training<'a> {
    fn of(strike: &'a Strike, skill: Option<Skill>) -> Self {
        let alone = strike.weapon().filter(|_| strike.is_alone_in_hand());
        Self { setup: &strike.setup, skill, is_paired: strike.setup.has_two_weapons, alone }
    }

    fn is_bare(&self) -> bool {
        matches!(self.skill, Some(Skill::BareHands | Skill::MartialArts))
    }

    fn rank(&self) -> Option<Rank> {
        let hero = &self.setup.hero;
        let most = if self.is_paired { hero.rank(Skill::TwoWeapons) } else { Rank::GrandMaster };
        self.skill.map(|skill| hero.rank(skill).min(most))
    }

    fn to_hit(&self) -> Terms {
        let hero = &self.setup.hero;
        let mut terms = Terms::from_iter(self.rank().map(|rank| match self.is_bare() {
            true if hero.role.martial_arts => ("martial arts", rank.of([0, 2, 3, 4, 5, 7, 9])),
            true => ("bare-handed skill", rank.of([-2, 0, 1, 2, 3, 4, 5])),
            false => ("skill", rank.of([-4, -4, 0, 2, 5])),
        }));
        if self.is_paired {
            terms.push(("two weapons", -(sum(&terms) * 2 / 3).abs()));
            let excess = self.excess_weight(hero.wielding_size());
            terms.extend((excess > 0).then_some(("heavy second weapon", -excess.clamp(5, 40))));
        }
        if hero.is_riding {
            let riding = hero.rank(Skill::Riding).of([-5, -2, -1, 0, 2]);
            terms.push(("riding", riding - if self.is_paired { 2 } else { 0 }));
        }
        self.with_own_training(terms, true)
    }

    fn damage(&self) -> Terms {
        let hero = &self.setup.hero;
        let mut terms = Terms::from_iter(self.rank().map(|rank| match self.is_bare() {
            true if hero.role.martial_arts => ("martial arts", rank.of([-2, 1, 3, 4, 5, 7, 9])),
            true => ("skill", rank.of([-4, -2, 0, 1, 2, 3, 5])),
            false => ("skill", rank.of([-5, -2, 0, 2, 5])),
        }));
        if self.is_paired {
            let rank = self.rank().map_or(0, Rank::number);
            terms.push(("two weapons", if self.is_bare() { -rank * 2 / 3 } else { -rank }));
            let excess = self.excess_weight(hero.race.size().step());
            terms.push(("heavy second weapon", -excess.min(20) / 2));
        } else if hero.is_riding {
            terms.push(("riding", hero.rank(Skill::Riding).of([0, 0, 0, 2, 5])));
        }
        self.with_own_training(terms, self.setup.edition.samurai_line_helps_great_swords)
    }

    /// How much more the second weapon weighs than a hero of this size can swing freely
    /// (`max_offhand_weight`).
    fn excess_weight(&self, size: i32) -> i32 {
        let rank = self.setup.hero.rank(Skill::TwoWeapons).number();
        let most = 10 * rank.max(1) * (1 + size.max(0));
        let burdens = |weapon: &&Weapon| !self.is_bare() && !weapon.item.can(Power::Weightless);
        self.setup.offhand.as_ref().filter(burdens).map_or(0, |it| (it.item.weight() - most).max(0))
    }

    /// Adds what certain roles and artifacts give, which is the same to hit and for damage.
    fn with_own_training(&self, mut terms: Terms, line_helps_great_swords: bool) -> Terms {
        let (setup, hero) = (self.setup, &self.setup.hero);
        if hero.is(Role::Healer) && self.alone.is_some_and(|it| it.item.has(ItemTrait::HealersTool))
        {
            terms.push(("a Healer's anatomy", hero.rank(Skill::HealingSpells).of([0, 0, 0, 2, 5])));
        }
        let is_dwarfs_axe = self.skill == Some(Skill::Axe) && hero.race == Race::Dwarf;
        if is_dwarfs_axe && hero.worn.can(Power::AxeMastery) {
            terms.push(("War-mask of Durin", 5));
        }
        let has_the_pen = setup.weapon.as_ref().is_some_and(|it| it.item.can(Power::NeedsNoSkill));
        if has_the_pen && !self.is_paired {
            terms.push(("the Pen needs no skill", -sum(&terms).min(0)));
        }
        let is_drilled = |weapon: &Weapon| {
            let is_great = weapon.base.skill == Some(Skill::TwoHandedSword);
            (weapon.base.skill == Some(Skill::LongSword) || is_great && line_helps_great_swords)
                && setup.strength_factor(weapon) > 1.0
        };
        let is_in_line = hero.is(Role::Samurai) && hero.is_in_line && !hero.is_riding;
        if is_in_line && self.alone.is_some_and(is_drilled) {
            terms.push(("a Samurai's attack in line", sum(&terms).max(1)));
        }
        terms
    }
}
