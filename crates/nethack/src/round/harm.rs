//! What each kind of harm does to the hero and to a monster, and how much of that is worked out.
//!
//! [`of`] is the only place that says so. The blow takes its steps from it and the notes take their
//! list of what is left out, so the two cannot disagree. Its match has no catch-all arm: a new
//! [`Harm`] does not compile until it is given a line.

use super::effects::{Effect, Odds};
use super::special::{self, Special};
use super::wound::Wound;
use crate::combatants::Combatant;
use crate::rules::Sides;
use crate::rules::rule_set::Coverage;
use crate::tables::Attack;
use crate::vocabulary::{Element, Harm, Trait};

/// What a hit with one kind of harm does to one defender.
#[derive(Clone, Copy)]
pub struct Consequences {
    /// The hit points that it takes.
    pub wound: Wound,
    /// What else it can do, and how often.
    pub effect: Option<(Effect, Odds)>,
    /// The rule for what else it does to the hero.
    pub special: Option<Special>,
    pub coverage: Coverage,
}

/// How much of `attack` is worked out in a round between these sides.
pub fn coverage(sides: Sides<'_>, attack: &Attack) -> Coverage {
    (sides.rules().rounds.coverage)(sides, attack)
}

/// The same, in an edition whose special attacks are worked out.
pub fn coverage_with_specials(sides: Sides<'_>, attack: &Attack) -> Coverage {
    let is_a_blow = attack.kind.is_a_blow();
    match sides {
        _ if is_a_blow && attack.harm == Harm::Physical => Coverage::Whole,
        Sides::MonsterOnHero(pair) if attack.kind.is_made_in_melee() => {
            let of_the_harm = if is_a_blow {
                of(attack.harm, sides.defender()).coverage
            } else {
                Coverage::Whole
            };
            // Many forms have a rule of their own for some special attack, as a golem has for rust.
            if pair.defender.is_polymorphed() {
                of_the_harm.max(Coverage::Part)
            } else {
                of_the_harm
            }
        }
        Sides::HeroOnMonster(_) if is_a_blow => of(attack.harm, sides.defender()).coverage,
        _ => Coverage::Nothing,
    }
}

/// What a hit with `harm` does to `defender` (mhitu.c `hitmu`, uhitm.c `damageum`).
pub fn of(harm: Harm, defender: Combatant<'_>) -> Consequences {
    use Harm::*;
    let body = defender.body();
    let does =
        |wound| Consequences { wound, effect: None, special: None, coverage: Coverage::Whole };
    let (physical, dice) = (does(Wound::Physical), does(Wound::Dice));
    let harmless = does(Wound::Nothing("no harm to hit points"));
    let elemental = |element| does(Wound::Elemental(element));
    let by = |special| Consequences { special: Some(special), ..dice };
    // No monster strikes the hero with one of these.
    let skipped = Consequences { coverage: Coverage::Nothing, ..harmless };
    // Some golems are healed by fire or shock, and petrification turns one into a stone golem.
    let is_golem = body.is(Trait::Golem);
    let changes_golem = is_golem && !body.is(Trait::BurnsAway);
    let destroys = |holds: bool| harmless.with_if(holds, Effect::Destroyed, Odds::ALWAYS);
    let unless_resisted = |element, effect, one_in| {
        dice.with_if(!body.resists(element), effect, Odds::unless_cancelled(one_in))
    };

    let (on_the_hero, on_a_monster) = match harm {
        Physical => (Consequences { special: Some(special::hug), ..physical }, physical),
        Fire if body.is(Trait::BurnsAway) => {
            let stopped = does(Wound::Nothing("magic cancellation"));
            (by(special::elemental), stopped.with(Effect::Destroyed, Odds::unless_cancelled(1)))
        }
        Fire => (by(special::elemental), elemental(Element::Fire).in_part_if(changes_golem)),
        Shock => (by(special::elemental), elemental(Element::Shock).in_part_if(changes_golem)),
        Cold => (by(special::elemental), elemental(Element::Cold)),
        Acid => (by(special::acid), does(Wound::Acid)),
        // The hero's resistance to poison is tested later, once the poison has got through.
        Poison | PoisonDexterity | PoisonConstitution => (
            dice.with(Effect::Poisoned, Odds::unless_cancelled(8)),
            unless_resisted(Element::Poison, Effect::Poisoned, 8),
        ),
        Stun => (by(special::stun), physical.with(Effect::Stunned, Odds::ALWAYS)),
        Paralyze => {
            (by(special::paralyze), dice.with(Effect::Paralyzed, Odds::unless_cancelled(3)))
        }
        Sleep => (by(special::sleep), unless_resisted(Element::Sleep, Effect::Asleep, 1)),
        DrainLife => {
            (by(special::drain_life), unless_resisted(Element::DrainLife, Effect::LevelDrained, 3))
        }
        DrainIntelligence => (by(special::eat_the_brain), does(Wound::ToTheBrain)),
        Petrify => {
            let turns_to_stone = !body.resists(Element::Petrification) && !is_golem;
            (by(special::petrify), destroys(turns_to_stone).in_part_if(changes_golem))
        }
        Rust => (by(special::erode), destroys(body.is(Trait::RustsAway))),
        Decay => (by(special::erode), destroys(body.is(Trait::RotsAway))),
        Corrode => (by(special::erode), harmless),
        Lycanthropy => (by(special::infect), physical),
        WoundLegs => (by(special::wound_a_leg), physical),
        Heal => (by(special::nurse), physical),
        Stick => (by(special::stick), dice),
        Slow => (by(special::slow), dice),
        Disenchant => (by(special::disenchant), dice),
        Confuse => (by(special::confuse), dice),
        Teleport => (by(special::teleport), dice.in_part()),
        Slime => (by(special::slime), dice.in_part()),
        Polymorph => (by(special::polymorph), dice.in_part()),
        Disease => (by(special::sicken), harmless.in_part()),
        Pestilence => (by(special::sicken), harmless),
        Famine => (by(special::starve), harmless),
        Wrap => (by(special::wrap), harmless.in_part()),
        TouchOfDeath => (by(special::touch_of_death), harmless),
        Blind => (by(special::blind), harmless),
        Seduce | StealItem => (by(special::steal_or_seduce), harmless),
        StealGold => (by(special::steal_gold), harmless),
        StealAmulet => (by(special::steal_an_artifact), harmless),
        // A gremlin steals only at night.
        StealIntrinsic => (dice, harmless),
        Tickle => (by(special::paralyze), harmless),
        DrainEnergy => (by(special::drain_power), harmless),
        Calm => (by(special::calm), harmless),
        Hallucinate | Digest | MagicMissile | Disintegration | RandomBreath | ArcaneSpell
        | ClericalSpell => (skipped, harmless),
        // Only an edition whose special attacks are not worked out has these.
        Clobber | Wither | Web | Cancel | Sonic | Behead | StealLuck | Water | TurnToGold | Pit => {
            (skipped, skipped)
        }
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
