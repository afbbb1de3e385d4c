//! Notes on the rules in which NetHackWiki differs from the game.

use hitdice_format::NoteKind;
use hitdice_format::report::wording::decimal;
use hitdice_game::Encounter;

use crate::rules::{WikiRule, artifact, weapon_damage};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, AttackKind};
use crate::{actions, paths};

impl WikiRule {
    /// Whether following the wiki in this rule could change the action.
    fn touches(self, setup: &NetHackSetup) -> bool {
        match self {
            Self::WholeBonuses => actions::contacts(setup).iter().any(|contact| {
                artifact::doubles(contact) && weapon_damage::situation(contact).next().is_some()
            }),
            Self::FormDice => {
                let mut attacks = setup.hero.form.iter().flat_map(|form| &form.attacks);
                setup.action == Action::Melee
                    && attacks.any(|attack| attack.kind == AttackKind::Weapon)
            }
        }
    }

    fn difference(self) -> &'static str {
        match self {
            Self::WholeBonuses => {
                "The wiki adds the blessed and silver bonuses whole, after double damage. The game \
                 halves their sum, rounding up, and then doubles it, so an odd sum gains 1."
            }
            Self::FormDice => {
                "The wiki adds the form's own dice to each weapon attack. The game adds nothing: \
                 it does the weapon's damage alone."
            }
        }
    }
}

/// Adds a note for each such rule that touches the action, with the mean damage by the other reading.
pub fn compare(setup: &NetHackSetup, encounter: &mut Encounter) {
    let touched: Vec<_> = WikiRule::ALL.into_iter().filter(|rule| rule.touches(setup)).collect();
    if touched.is_empty() {
        return;
    }
    let reading = setup.scene.reading.other();
    let mut other = setup.clone();
    other.scene.reading = reading;
    let other = actions::encounter(&other).engine.damage().with_misses();
    let mean = match other.is_empty() {
        true => String::new(),
        false => {
            format!(" By the {reading}'s rules the mean damage is {}.", decimal(other.mean(), 2))
        }
    };
    let note =
        |rule: WikiRule| NoteKind::Differs.on(paths::RULES, [rule.difference(), &mean].concat());
    encounter.notes.extend(touched.into_iter().map(note));
}
