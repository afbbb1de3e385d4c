//! Decides whether one swing lands: the to-hit roll, then the defences (fight.c `one_hit`,
//! `damage`).

use hitdice_dice::{Dice, Roll, Step};
use hitdice_format::Named;

use super::{Source, as_percent, to_hit};
use crate::setup::MudSetup;
use crate::vocabulary::{Action, Defence, Position, Skill, Status};

/// The results of the attacker's rolls for one swing.
#[derive(Clone, Copy, PartialEq)]
pub struct Aim {
    pub is_on_target: bool,
    /// Whether the roll for enhanced damage succeeded. It comes before the defences.
    pub is_enhanced: bool,
}

/// The results of all the rolls that decide whether one swing lands.
#[derive(Clone, Copy, PartialEq)]
pub struct Swing {
    pub aim: Aim,
    pub stopped_by: Option<Defence>,
}

impl Aim {
    pub fn roll(dice: &Dice, setup: &MudSetup, position: Position) -> Self {
        let is_on_target = to_hit::passes(dice, setup, position);
        let is_enhanced =
            is_on_target && dice.chance(setup.attacker.skill(Skill::EnhancedDamage), 100);
        Self { is_on_target, is_enhanced }
    }
}

impl Swing {
    pub fn roll(dice: &Dice, setup: &MudSetup, position: Position) -> Self {
        let aim = Aim::roll(dice, setup, position);
        let stopped_by =
            setup.edition.defences.into_iter().find(|&defence| {
                defence.is_tried(setup, position, aim) && defence.stops(dice, setup)
            });
        Self { aim, stopped_by }
    }

    pub fn lands(self) -> bool {
        self.aim.is_on_target && self.stopped_by.is_none()
    }
}

impl Defence {
    /// Whether this defence is rolled against a swing that no earlier one has stopped.
    pub fn is_tried(self, setup: &MudSetup, position: Position, aim: Aim) -> bool {
        (aim.is_on_target || setup.edition.defends_misses)
            && self.hindrance(setup, position).is_none()
    }

    /// Explains why the defender cannot attempt this defence, or returns `None` if it can.
    pub fn hindrance(self, setup: &MudSetup, position: Position) -> Option<&'static str> {
        let defender = &setup.defender;
        Some(match (self, position) {
            _ if setup.action == Action::Backstab => "a backstab meets no defence",
            (_, Position::Helpless) => "the defender is helpless",
            (_, Position::Sleeping) if !setup.edition.sleeper_defends => "the defender is asleep",
            _ if defender.status.has(Status::Paralyzed) => "the defender is paralyzed",
            (Self::Parry, _) if !defender.is_npc && !defender.is_armed() => {
                "a player needs a weapon"
            }
            (Self::Block, _) if !defender.has_shield => "the defender has no shield",
            _ => return None,
        })
    }

    /// Returns the percent chance that this defence succeeds when it is attempted.
    pub fn percent<'d>(self, dice: &'d Dice, setup: &MudSetup) -> Roll<'d> {
        let mut figure = dice.total();
        (setup.edition.defence_figure)(&mut figure, self, setup);
        as_percent(figure, self.source(), setup)
    }

    pub fn stops(self, dice: &Dice, setup: &MudSetup) -> bool {
        dice.chance(self.percent(dice, setup).reveal(), 100)
            && (self != Self::Block || (setup.edition.block_holds)(dice, setup))
    }

    /// Halves a blind defender's dodge. The game halves parry when it is the *attacker* who cannot
    /// see, so a blind player's swings are parried less often.
    pub fn halve_for_blindness(self, figure: &mut Roll<'_>, setup: &MudSetup) {
        let is_halved = match self {
            Self::Parry => setup.attacker.is_blind,
            Self::Dodge => setup.defender.is_blind,
            Self::Block => false,
        };
        if is_halved {
            figure.apply(self.source().step("blindness"), "÷ 2", |n| n / 2);
        }
    }

    /// Adds the defender's level less the attacker's.
    pub fn add_levels(self, figure: &mut Roll<'_>, setup: &MudSetup) {
        let lead = setup.defender.level - setup.attacker.level;
        figure.adjust(self.source().step("the defender's level less the attacker's"), lead);
    }

    /// Returns the event that is recorded when this defence stops a swing.
    pub fn event(self) -> Step {
        self.source().step(self.name())
    }

    pub fn source(self) -> Source {
        match self {
            Self::Parry => Source::Parry,
            Self::Block => Source::ShieldBlock,
            Self::Dodge => Source::Dodge,
        }
    }
}
