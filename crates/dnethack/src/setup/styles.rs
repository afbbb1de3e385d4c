//! Decides whether the hero may use a fighting style, given their role, level and equipment
//! (attrib.c `blockedFightingForm`).

use hitdice_format::RefusalKind::Incomplete;
use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Named, Refusal, Set, names};

use super::{ADVANCED_LEVEL, DNetHackSetup, Weapon, WikiRule};
use crate::fields::{SECOND_STYLE, SPELL, STYLE};
use crate::tables::{Spell, Tables};
use crate::vocabulary::{Action, ItemTrait, Rank, Skill, Style, WeaponKind};

/// A style that the scenario asks for. It is off if the hero does not meet its requirements.
#[derive(Clone, Copy)]
pub struct Chosen {
    pub style: Style,
    pub spell: Option<&'static Spell>,
    pub is_second: bool,
}

impl Chosen {
    pub fn read(tables: &'static Tables, scenario: &Group) -> Result<Vec<Self>, Refusal> {
        let mut chosen = Vec::new();
        for (field, is_second) in [(STYLE, false), (SECOND_STYLE, true)] {
            let Some(given) = scenario.group(&field) else { continue };
            let find = |name: &str| names::find("style", Style::NAMES.iter().copied(), name);
            let style = Style::ALL[given.require(&NAME, find)?];
            let spell = given.look_up(&SPELL, |name| tables.find_spell(name))?;
            if style == Style::Eldritch && spell.is_none() {
                let message = "The eldritch style needs a spell, such as fireball.";
                return Err(Incomplete.on(given.path_of(&SPELL), message));
            }
            chosen.push(Self { style, spell, is_second });
        }
        Ok(chosen)
    }

    pub fn path(&self) -> &'static str {
        if self.is_second { SECOND_STYLE.key } else { STYLE.key }
    }
}

impl DNetHackSetup {
    /// Whether a style is on and applies to this action.
    pub fn uses(&self, style: Style) -> bool {
        self.styles.has(style)
    }

    pub fn has_a_style(&self) -> bool {
        self.styles != Set::default()
    }

    /// The spell of the eldritch style, if that is in use.
    pub fn spell(&self) -> Option<&'static Spell> {
        let choice = self.chosen.iter().find(|choice| choice.style == Style::Eldritch)?;
        choice.spell.filter(|_| self.uses(Style::Eldritch))
    }

    pub(super) fn styles_in_use(&self) -> Set<Style> {
        let is_used =
            |choice: &&Chosen| self.why_off(choice).or(self.why_idle(choice.style)).is_none();
        self.chosen.iter().filter(is_used).map(|choice| choice.style).collect()
    }

    /// Explains why a chosen style is off, or returns `None` if it is on. The text is a phrase
    /// without a subject, such as "needs a shield".
    pub fn why_off(&self, choice: &Chosen) -> Option<&'static str> {
        let first = self.chosen.iter().find(|first| choice.is_second && !first.is_second);
        if choice.is_second && self.follows(WikiRule::WhichStyles) {
            Some("is a second style, which the wiki's rules ignore")
        } else if first.is_some_and(|first| first.style.is_advanced() == choice.style.is_advanced())
        {
            Some("is of the same kind as the first; only a basic and an advanced style combine")
        } else {
            self.obstacle(choice.style)
        }
    }

    /// Explains why a style would have no effect on this action even if it is on.
    pub fn why_idle(&self, style: Style) -> Option<&'static str> {
        match self.action {
            Action::Fire => Some("does nothing for what is fired or thrown"),
            Action::MonsterMelee => Some("does not change the monster's attack"),
            Action::Apply if style == Style::ShieldBash => {
                Some("does not follow a strike at reach")
            }
            Action::Melee | Action::Apply => None,
        }
    }

    /// Returns the requirement of a style that the hero fails to meet, whether or not the style is
    /// chosen.
    pub fn obstacle(&self, style: Style) -> Option<&'static str> {
        let hero = &self.hero;
        let is_too_early = style.is_advanced() && hero.level < ADVANCED_LEVEL && !hero.has_naberius;
        if hero.rank(style.skill()) == Rank::Restricted {
            Some(match hero.cap(style.skill()) {
                Rank::Restricted => "needs a Knight, or Naberius",
                _ if is_too_early => "needs level 14, or Naberius",
                _ => "needs a skill that is not restricted",
            })
        } else if is_too_early && self.follows(WikiRule::WhichStyles) {
            Some("needs level 14, or Naberius")
        } else {
            let (has_it, need) = self.equipment_for(style);
            (!has_it).then_some(need)
        }
    }

    /// Returns whether the hero has the equipment that a style needs, and a phrase that describes
    /// it.
    fn equipment_for(&self, style: Style) -> (bool, &'static str) {
        let has_shield = self.has_a_shield();
        let wields = |test: &dyn Fn(&Weapon) -> bool| self.weapon.as_ref().is_some_and(test);
        let is_a = |kind| wields(&|weapon| weapon.base.traits.has(kind));
        match style {
            Style::ShieldBash if has_shield => (
                !wields(&|weapon| self.hero.needs_two_hands_for(weapon)),
                "needs a weapon that leaves a hand free",
            ),
            Style::ShieldBash => (false, "needs a shield"),
            Style::GreatWeapon if self.follows(WikiRule::GreatWeapon) => {
                let is_melee = |kind| matches!(kind, WeaponKind::Melee | WeaponKind::Polearm);
                let qualifies = wields(&|weapon| is_melee(weapon.base.kind)) && !has_shield;
                (qualifies, "needs a melee weapon and no shield")
            }
            Style::GreatWeapon => (
                wields(&|weapon| self.strength_factor(weapon) > 1.0),
                "needs no shield, and a weapon whose strength factor is above 1",
            ),
            Style::HalfSword => {
                (is_a(ItemTrait::LongSword) && !has_shield, "needs a long sword and no shield")
            }
            Style::Runic if self.follows(WikiRule::WhichStyles) => (
                is_a(ItemTrait::LongSword) && self.hero.rank(Skill::LongSword) >= Rank::Basic,
                "needs a long sword and Basic skill in it",
            ),
            Style::Runic => (
                is_a(ItemTrait::Runic),
                "needs a long sword, runesword, elven broadsword or silverknight sword",
            ),
            Style::Sacred | Style::Eldritch => (self.weapon.is_some(), "needs a weapon in hand"),
        }
    }
}
