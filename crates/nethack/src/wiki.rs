//! The rules in which NetHackWiki differs from the game, and that `"rules": "wiki"` switches.

use hitdice_format::NoteKind;
use hitdice_format::report::wording::decimal;
use hitdice_game::Encounter;

use super::actions;
use super::rules::{artifact, weapon_damage};
use super::setup::NetHackSetup;
use super::vocabulary::{Action, AttackKind, Reading};
use crate::paths;

#[derive(Clone, Copy)]
pub(super) enum WikiRule {
    /// The situation's bonuses are left out before doubling, and added whole after it.
    WholeBonuses,
    /// A form's weapon attack adds the form's own dice.
    FormDice,
}

impl WikiRule {
    const ALL: [Self; 2] = [Self::WholeBonuses, Self::FormDice];

    pub fn is_on(self, setup: &NetHackSetup) -> bool {
        setup.reading == Reading::Wiki
    }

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

/// Notes each of these rules that touches the action, with what the other reading makes of it.
pub(super) fn compare(setup: &NetHackSetup, encounter: &mut Encounter) {
    let touched: Vec<_> = WikiRule::ALL.into_iter().filter(|rule| rule.touches(setup)).collect();
    if touched.is_empty() {
        return;
    }
    let reading = setup.reading.other();
    let other = actions::encounter(&NetHackSetup { reading, ..setup.clone() })
        .engine
        .damage()
        .with_misses();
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
