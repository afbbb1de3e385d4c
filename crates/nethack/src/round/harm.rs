//! What each kind of harm does to the hero and to a monster, and how much of that is worked out.
//!
//! [`of`] is the only place that says so. The blow takes its steps from it and the notes take their
//! list of what is left out, so the two cannot disagree. Its match has no catch-all arm: a new
//! [`Harm`] does not compile until it is given a line.

use super::effects::{Effect, Odds};
use super::wound::Wound;
use crate::combatants::Combatant;
use crate::rules::Sides;
use crate::tables::Attack;
use crate::vocabulary::{Element, Harm, Trait};

/// What a hit with one kind of harm does to one defender.
#[derive(Clone, Copy)]
pub struct Consequences {
    /// The hit points that it takes.
    pub wound: Wound,
    /// What else it can do, and how often.
    pub effect: Option<(Effect, Odds)>,
    pub coverage: Coverage,
}

/// How much of an attack is worked out. The notes tell the player of all but `Whole`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    /// The attack is made, but some of what it does in the game is left out.
    Part,
    /// The attack is skipped.
    Nothing,
}

/// How much of `attack` is worked out between these sides.
pub fn coverage(sides: Sides<'_>, attack: &Attack) -> Coverage {
    let covers_special_blows =
        sides.scene().covers_special_blows && !matches!(sides, Sides::MonsterOnMonster(_));
    match attack.kind.is_a_blow() && (attack.harm == Harm::Physical || covers_special_blows) {
        true => of(attack.harm, sides.defender()).coverage,
        false => Coverage::Nothing,
    }
}

/// What a hit with `harm` does to `defender` (mhitu.c `hitmu`, uhitm.c `damageum`).
pub fn of(harm: Harm, defender: Combatant<'_>) -> Consequences {
    use Harm::*;
    let body = defender.body();
    let does = |wound| Consequences { wound, effect: None, coverage: Coverage::Whole };
    let (physical, dice) = (does(Wound::Physical), does(Wound::Dice));
    let harmless = does(Wound::Nothing("no harm to hit points"));
    let elemental = |element| does(Wound::Elemental(element));
    // On the hero, these take hit points only at times and by rules of their own, or none at all.
    let skipped = Consequences { coverage: Coverage::Nothing, ..harmless };
    // Some golems are healed by fire or shock, and petrification turns one into a stone golem.
    let is_golem = body.is(Trait::Golem);
    let changes_golem = is_golem && !body.is(Trait::BurnsAway);
    let destroys = |holds: bool| harmless.with_if(holds, Effect::Destroyed, Odds::ALWAYS);
    let unless_resisted = |element, effect, one_in| {
        dice.with_if(!body.resists(element), effect, Odds::unless_cancelled(one_in))
    };

    let (on_the_hero, on_a_monster) = match harm {
        Physical => (physical, physical),
        Fire if body.is(Trait::BurnsAway) => {
            let stopped = does(Wound::Nothing("magic cancellation"));
            (
                elemental(Element::Fire).in_part(),
                stopped.with(Effect::Destroyed, Odds::unless_cancelled(1)),
            )
        }
        Fire => {
            (elemental(Element::Fire).in_part(), elemental(Element::Fire).in_part_if(changes_golem))
        }
        Shock => (
            elemental(Element::Shock).in_part(),
            elemental(Element::Shock).in_part_if(changes_golem),
        ),
        Cold => (elemental(Element::Cold).in_part(), elemental(Element::Cold)),
        Acid => (does(Wound::Acid { one_in: 3 }).in_part(), does(Wound::Acid { one_in: 1 })),
        // The hero's resistance to poison is tested later, once the poison has got through.
        Poison | PoisonDexterity | PoisonConstitution => (
            dice.with(Effect::Poisoned, Odds::unless_cancelled(8)).in_part(),
            unless_resisted(Element::Poison, Effect::Poisoned, 8),
        ),
        Stun => (
            dice.with(Effect::Stunned, Odds::one_in(4)).in_part(),
            physical.with(Effect::Stunned, Odds::ALWAYS),
        ),
        Paralyze => (dice.in_part(), dice.with(Effect::Paralyzed, Odds::unless_cancelled(3))),
        Sleep => (dice.in_part(), unless_resisted(Element::Sleep, Effect::Asleep, 1)),
        DrainLife => (dice.in_part(), unless_resisted(Element::DrainLife, Effect::LevelDrained, 3)),
        DrainIntelligence => (does(Wound::ToTheBrain).in_part(), does(Wound::ToTheBrain)),
        Petrify => {
            let turns_to_stone = !body.resists(Element::Petrification) && !is_golem;
            (dice.in_part(), destroys(turns_to_stone).in_part_if(changes_golem))
        }
        Rust => (dice.in_part(), destroys(body.is(Trait::RustsAway))),
        Decay => (dice.in_part(), destroys(body.is(Trait::RotsAway))),
        Lycanthropy => (dice.in_part(), physical),
        WoundLegs | Heal => (skipped, physical),
        Stick | Slow | Disenchant => (dice.in_part(), dice),
        Teleport | Slime => (dice.in_part(), dice.in_part()),
        Confuse => (skipped, dice),
        Polymorph => (skipped, dice.in_part()),
        Disease => (dice.in_part(), harmless.in_part()),
        Wrap => (skipped, harmless.in_part()),
        TouchOfDeath | Seduce | StealItem | Blind | Hallucinate | DrainEnergy => {
            (skipped, harmless)
        }
        Pestilence | Famine | Digest | Corrode | StealGold | StealAmulet | StealIntrinsic
        | MagicMissile | Disintegration | RandomBreath | ArcaneSpell | ClericalSpell | Calm
        | Tickle => (dice.in_part(), harmless),
    };
    match defender {
        Combatant::Hero(_) => on_the_hero,
        Combatant::Monster(_) => on_a_monster,
    }
}

impl Consequences {
    fn with(self, effect: Effect, odds: Odds) -> Self {
        self.with_if(true, effect, odds)
    }

    fn with_if(self, holds: bool, effect: Effect, odds: Odds) -> Self {
        Self { effect: holds.then_some((effect, odds)), ..self }
    }

    /// The same, where the game also does something that is not worked out.
    fn in_part(self) -> Self {
        self.in_part_if(true)
    }

    fn in_part_if(self, holds: bool) -> Self {
        Self { coverage: if holds { Coverage::Part } else { self.coverage }, ..self }
    }
}
