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
            self.lack_for(style)
        }
    }

    /// Returns the first thing that the hero's equipment lacks for a style.
    fn lack_for(&self, style: Style) -> Option<&'static str> {
        let wields = |test: &dyn Fn(&Weapon) -> bool| self.weapon.as_ref().is_some_and(test);
        let is_a = |kind| wields(&|weapon| weapon.item.has(kind));
        let no_shield = (!self.has_a_shield(), "needs you to take off your shield");
        let long_sword = (is_a(ItemTrait::LongSword), "needs a long sword");
        let needs: &[(bool, &str)] = match style {
            Style::ShieldBash => &[
                (self.has_a_shield(), "needs a shield"),
                (
                    !wields(&|weapon| self.hero.needs_two_hands_for(weapon)),
                    "needs a one-handed weapon, such as a short sword",
                ),
            ],
            Style::GreatWeapon if self.follows(WikiRule::GreatWeapon) => &[
                (
                    wields(&|it| matches!(it.base.kind, WeaponKind::Melee | WeaponKind::Polearm)),
                    "needs a melee weapon, such as a two-handed sword",
                ),
                no_shield,
            ],
            Style::GreatWeapon if wields(&|weapon| self.strength_factor(weapon) > 1.0) => &[],
            Style::GreatWeapon => &[
                no_shield,
                (!self.has_two_weapons, "needs you to put away your second weapon"),
                (false, "needs a weapon for both hands, such as a two-handed sword"),
            ],
            Style::HalfSword => &[long_sword, no_shield],
            Style::Runic if self.follows(WikiRule::WhichStyles) => &[
                long_sword,
                (self.hero.rank(Skill::LongSword) >= Rank::Basic, "needs Basic long sword skill"),
            ],
            Style::Runic => &[(
                is_a(ItemTrait::Runic),
                "needs a runic sword, such as a long sword or a runesword",
            )],
            Style::Sacred | Style::Eldritch => {
                &[(self.weapon.is_some(), "needs a weapon in hand, such as a long sword")]
            }
        };
        needs.iter().find(|(is_met, _)| !is_met).map(|&(_, need)| need)
    }
}
