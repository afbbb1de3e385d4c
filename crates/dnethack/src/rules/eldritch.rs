//! The eldritch style: a spell cast through the weapon (xhity.c `hmoncore`).

use hitdice_dice::{Formula, Roll};

use super::Source::Eldritch;
use super::bout::Bout;
use super::strike::{Delivery, Strike};
use super::{hatreds, spell_chance};
use crate::setup::{DNetHackSetup, WikiRule};
use crate::tables::Spell;
use crate::vocabulary::{Coating, Element, Skill, Trait};

fn carried_by(strike: &Strike) -> Option<&'static Spell> {
    strike.setup.spell().filter(|_| strike.delivery == Delivery::Wielded && !strike.is_off_hand)
}

/// Returns the percent chance that a hit casts the spell, assuming enough power. It is 0 if the
/// target resists the spell or the hero's skill adds no dice.
pub fn chance_with(strike: &Strike) -> i32 {
    let setup = &strike.setup;
    let is_of_use = |spell: &&Spell| !is_resisted(setup, spell) && dice(setup, spell).is_some();
    carried_by(strike).filter(is_of_use).map_or(0, |spell| spell_chance::percent(setup, spell))
}

pub fn is_resisted(setup: &DNetHackSetup, spell: &Spell) -> bool {
    if spell.element == Element::Dark && setup.follows(WikiRule::EldritchDice) {
        return [Trait::Angel, Trait::Demon, Trait::Nonliving]
            .iter()
            .any(|&kind| setup.monster.is(kind));
    }
    setup.monster.resists(spell.element)
}

/// Returns the dice that a successful cast adds. Below Basic skill it returns `None`, and no power
/// is spent.
pub fn dice(setup: &DNetHackSetup, spell: &Spell) -> Option<Formula> {
    let count = hatreds::style_dice(setup.hero.rank(Skill::Eldritch));
    (count > 0).then(|| Formula::dice(count, spell.die))
}

pub fn cast(damage: &mut Roll<'_>, strike: &Strike, bout: &mut Bout) {
    if let Some(spell) = carried_by(strike)
        && let Some(dice) = dice(&strike.setup, spell)
        && bout.has_power()
        && damage.dice().chance(strike.spell_chance, 100)
    {
        damage.add(Eldritch.step("eldritch style"), dice);
        bout.pay(damage.dice(), spell.level);
    }
}

/// Returns the poison or acid with which the spell coats the weapon. The coating needs
/// neither skill nor a successful cast. Only the wiki's rules require power for it.
pub fn coating(strike: &Strike, bout: &Bout) -> Option<Coating> {
    let is_powered = bout.has_power() || !strike.setup.follows(WikiRule::EldritchDice);
    let spell = carried_by(strike).filter(|spell| spell.coats && is_powered)?;
    Some(if spell.element == Element::Acid { Coating::Acid } else { Coating::Poison })
}
