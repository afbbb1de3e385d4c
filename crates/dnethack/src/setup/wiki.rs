//! Lists the rules on which the wiki differs from the game. The code for each such rule calls
//! [`DNetHackSetup::follows`] to choose between the two versions.

use hitdice_format::named;

use super::DNetHackSetup;
use crate::vocabulary::{Action, ItemTrait, Reading, Style};

named! {
    pub enum WikiRule {
        GreatWeapon = "Great-weapon fighting",
        HalfSword = "Half-sword",
        EldritchDice = "Eldritch dice",
        Morale = "Morale",
        WhichStyles = "Which styles are on",
        ElvenBow = "Elven bow",
    }
}

impl DNetHackSetup {
    /// Whether the wiki's version of a rule applies. One setting controls all the rules, so the
    /// argument serves only to name the rule where it is used.
    pub fn follows(&self, _rule: WikiRule) -> bool {
        self.reading == Reading::Wiki
    }
}

impl WikiRule {
    /// Whether this rule affects a set-up. The argument holds that set-up twice: under the game's
    /// rules and under the wiki's.
    pub fn touches(self, [one, other]: [&DNetHackSetup; 2]) -> bool {
        let is_used = |style| one.uses(style) || other.uses(style);
        match self {
            Self::GreatWeapon => is_used(Style::GreatWeapon),
            Self::HalfSword => is_used(Style::HalfSword),
            Self::EldritchDice => is_used(Style::Eldritch),
            Self::Morale => is_used(Style::ShieldBash),
            // A disagreement over which weapons qualify for great-weapon fighting is reported under
            // `GreatWeapon`, so it is not counted here.
            Self::WhichStyles => one.chosen.iter().any(|choice| {
                one.uses(choice.style) != other.uses(choice.style)
                    && (choice.style != Style::GreatWeapon || choice.is_second)
            }),
            Self::ElvenBow => {
                one.action == Action::Fire
                    && one.launcher().is_some_and(|bow| bow.base.traits.has(ItemTrait::ElvenBow))
            }
        }
    }

    /// Describes for the user how the game's rule and the wiki's differ.
    pub fn difference(self) -> &'static str {
        match self {
            Self::GreatWeapon => {
                "the game goes by the style's skill, makes up to half of each die certain, and \
                 needs a strength factor above 1. The wiki goes by the weapon's skill, raises each \
                 die's least roll by 1, 2 or 3, and takes any melee weapon without a shield."
            }
            Self::HalfSword => {
                "the game ignores all DR and gives +2 to hit. The wiki ignores only the AC and DR \
                 of worn armor."
            }
            Self::EldritchDice => {
                "the game adds them before DR and damage types, coats the weapon even without \
                 power, and its finger of death spares only those immune to dark. The wiki adds \
                 them last, needs power for a coating, and spares angels, demons and the nonliving."
            }
            Self::Morale => {
                "in the game a bash that starts above its mark can pass it, to -11 at Skilled and \
                 -17 at Expert. On the wiki it stops at 0, -5, -10 or -15."
            }
            Self::WhichStyles => {
                "the game combines a basic style with an advanced one, leaves a drained Knight the \
                 advanced ones, and takes any runic sword. The wiki has one style at a time, no \
                 advanced style below level 14, and runic only with a long sword at Basic."
            }
            Self::ElvenBow => {
                "the game does not give the bow's own +2 to hit to its arrows. The wiki does."
            }
        }
    }
}
