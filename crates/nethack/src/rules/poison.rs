//! Poison, on a monster (uhitm.c) and on the hero (attrib.c `poisoned`).

use hitdice_dice::{Roll, d};
use hitdice_format::Named;
use hitdice_format::scenario::Strength;

use super::Source::{Poison, Poisoned};
use super::mishap::{befall, befall_if, can_weaken};
use super::{RuleSet, Strike, armor};
use crate::combatants::{Body, Hero};
use crate::vocabulary::{Element, Harm, Mishap, Power};

/// Whether the blow carries poison. In most editions that takes a poisoned missile that is thrown
/// or shot from its launcher.
pub fn is_coated(strike: &Strike<'_>) -> bool {
    (can_be_coated(strike) && strike.weapon.is_some_and(|weapon| weapon.is_poisoned()))
        || strike.launcher().is_some_and(|bow| bow.can(Power::PoisonsArrows))
}

/// Whether a coating on the weapon would work in this blow.
pub fn can_be_coated(strike: &Strike<'_>) -> bool {
    let rules = &strike.rules().poison;
    match strike.proper_weapon() {
        Some(_) => rules.works_at_hand || strike.delivery.is_missile(),
        None => rules.works_in_a_bash,
    }
}

/// Poisons a monster, and says whether that kills it.
pub fn kills(damage: &mut Roll<'_>, target: &Body) -> bool {
    if target.resists(Element::Poison) {
        return false;
    }
    let is_deadly = damage.dice().chance(1, 10);
    match is_deadly {
        true => damage.dice().tell(Poison.step("the poison is deadly")),
        false => damage.add(Poison.step("poison"), d(6)),
    }
    is_deadly
}

/// How poison reaches the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dose {
    /// A blow with this kind of poison.
    Sting(Harm),
    Blade,
    Missile,
    Breath,
}

impl Dose {
    /// Whether the attribute that it lowers is already at its least.
    fn finds_the_least(self, hero: &Hero) -> bool {
        match self {
            Self::Sting(Harm::PoisonDexterity) | Self::Breath => hero.dexterity == 3,
            Self::Sting(Harm::PoisonConstitution) => hero.constitution == 3,
            _ => hero.strength == Strength::of(3),
        }
    }
}

/// Poisons the hero, and says whether that kills. Armor takes nothing off this damage.
///
/// One die decides: a 1 is deadly, 2 to 6 lower an attribute and take no hit points, and any higher
/// face does damage.
pub fn kills_hero(damage: &mut Roll<'_>, rules: &RuleSet, hero: &Hero, dose: Dose) -> bool {
    if hero.body.resists(Element::Poison) {
        return false;
    }
    let dice = damage.dice();
    let weaken = |is_at_3| {
        befall_if(can_weaken(hero, is_at_3), dice, Mishap::AttributeLost, Poisoned.name())
    };
    let mut die = dice.roll(d(match dose {
        Dose::Blade => 10,
        Dose::Breath => 15,
        Dose::Sting(_) | Dose::Missile => 30,
    }));
    if die.is(|face| face == 1) {
        let Some(worst) = rules.poison.worst else {
            dice.tell(Poisoned.step("the poison is deadly"));
            return true;
        };
        damage.add(Poisoned.step("the worst of poison"), worst);
        befall(dice, Mishap::MaximumDrained, Poisoned.name());
        weaken(dose.finds_the_least(hero) && hero.constitution == 3);
    } else if die.is(|face| face > 6) {
        let amount = if dose == Dose::Missile { d(6) } else { d(10).plus(5) };
        damage.add_apart(|poison| {
            poison.add(Poisoned.step("poison"), amount);
            armor::halve_beyond_blows(poison, rules, hero, Poisoned);
        });
    } else {
        weaken(dose.finds_the_least(hero));
    }
    false
}
