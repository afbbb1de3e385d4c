//! The blows of one round or one backstab (fight.c `multi_hit`, `mob_hit`, `do_backstab`).

use hitdice_dice::{Blow, Dice, Pmf, Roll, Step, Watch, chances};

use super::swing::Swing;
use super::{Source, as_percent, damage, roll_under};
use crate::setup::MudSetup;
use crate::vocabulary::{Action, DamageType, Flag, Position, Skill};

/// The opportunities to attack within one action. Each may or may not produce a blow.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    First,
    /// The first swing of a backstab, if the backstab goes ahead.
    Backstab,
    /// The extra swing from haste, or from an NPC's `fast` flag.
    Quick,
    Extra(Extra),
    Kick,
}

/// A swing that a skill may grant.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Second,
    Third,
}

/// What happens in one slot.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Nothing,
    FailedBackstab,
    /// A swing at a defender in this position.
    Swing(Position),
    Kick,
}

/// The state that is carried from one blow to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Progress {
    pub position: Position,
    damage_type: DamageType,
    pub backstab_failed: bool,
}

pub fn slots(setup: &MudSetup) -> impl Iterator<Item = Slot> + use<> {
    let (attacker, is_round) = (&setup.attacker, setup.action == Action::Round);
    let extra = |extra: Extra| {
        let is_barred = extra == Extra::Third && attacker.is_slowed();
        (Slot::Extra(extra), is_round && !is_barred && attacker.skill(extra.skill()) > 0)
    };
    let slots = [
        (if is_round { Slot::First } else { Slot::Backstab }, true),
        (Slot::Quick, attacker.is_quick()),
        extra(Extra::Second),
        extra(Extra::Third),
        (Slot::Kick, is_round && attacker.flags.has(Flag::Kick)),
    ];
    slots.into_iter().filter_map(|(slot, is_there)| is_there.then_some(slot))
}

/// Lists the positions that the defender can be in during one action: its starting position, and
/// then standing if a later swing is possible.
pub fn positions(setup: &MudSetup) -> Vec<Position> {
    let swings_again = slots(setup).any(|slot| matches!(slot, Slot::Quick | Slot::Extra(_)));
    let mut positions = vec![setup.defender.position];
    positions.extend(swings_again.then_some(Position::Standing));
    positions.dedup();
    positions
}

impl Extra {
    pub fn skill(self) -> Skill {
        if self == Self::Second { Skill::SecondAttack } else { Skill::ThirdAttack }
    }

    pub fn is_granted(self, dice: &Dice, setup: &MudSetup) -> bool {
        dice.chance(self.percent(dice, setup).reveal(), 100)
    }

    pub fn percent<'d>(self, dice: &'d Dice, setup: &MudSetup) -> Roll<'d> {
        let (label, divisor) = match self {
            Self::Second => ("half the skill", 2),
            Self::Third => ("a quarter of the skill", 4),
        };
        let mut figure = dice.total();
        figure.add(Source::ExtraAttacks.step(label), setup.attacker.skill(self.skill()) / divisor);
        if setup.attacker.is_slowed() {
            figure.apply(Source::ExtraAttacks.step("slow"), "÷ 2", |n| n / 2);
        }
        as_percent(figure, Source::ExtraAttacks, setup)
    }
}

impl Progress {
    pub fn start(position: Position, damage_type: DamageType) -> Self {
        Self { position, damage_type, backstab_failed: false }
    }

    /// Plays the blow in one slot.
    pub fn blow(&mut self, dice: &Dice, setup: &MudSetup, slot: Slot) -> Blow {
        let setup = &setup.dealing(self.damage_type);
        match self.take(dice, setup, slot) {
            Turn::Nothing => Blow::Skipped,
            Turn::FailedBackstab => {
                dice.tell(failed_backstab());
                Blow::Miss
            }
            Turn::Swing(position) => match Swing::roll(dice, setup, position) {
                swing if swing.lands() => {
                    Blow::hit(damage::of_a_swing(dice, setup, position, swing.aim.is_enhanced))
                }
                swing => {
                    swing.stopped_by.into_iter().for_each(|defence| dice.tell(defence.event()));
                    Blow::Miss
                }
            },
            Turn::Kick if kick_lands(dice, setup) => Blow::hit(damage::of_a_kick(dice, setup)),
            Turn::Kick => Blow::Miss,
        }
    }

    fn take(&mut self, dice: &Dice, setup: &MudSetup, slot: Slot) -> Turn {
        match slot {
            _ if self.backstab_failed => Turn::Nothing,
            Slot::Backstab if !backstab_goes_ahead(dice, setup) => {
                self.backstab_failed = true;
                Turn::FailedBackstab
            }
            Slot::Extra(extra) if !extra.is_granted(dice, setup) => Turn::Nothing,
            Slot::Kick if dice.chance(1, 9) => Turn::Kick,
            Slot::Kick => Turn::Nothing,
            // Hit or miss, a swing puts the defender on its feet.
            _ if self.position != Position::Helpless => {
                Turn::Swing(std::mem::replace(&mut self.position, Position::Standing))
            }
            _ => Turn::Swing(Position::Helpless),
        }
    }
}

pub fn backstab_goes_ahead(dice: &Dice, setup: &MudSetup) -> bool {
    let skill = setup.attacker.skill(Skill::Backstab);
    (skill >= 2 && setup.defender.position == Position::Sleeping) || roll_under(dice, skill)
}

pub fn kick_lands(dice: &Dice, setup: &MudSetup) -> bool {
    roll_under(dice, setup.attacker.skill(Skill::Kick))
}

/// Returns the event that is recorded when a backstab fails its skill roll.
pub fn failed_backstab() -> Step {
    Source::Backstab.step("the backstab fails")
}

/// Returns the distribution of the number of swings in one action, not counting a kick. The defender
/// is assumed to survive the action.
pub fn swings(setup: &MudSetup) -> Pmf {
    let start = Progress::start(setup.defender.position, setup.attacker.damage_type);
    let mut sums = vec![(start, Pmf::certain(0))];
    for slot in slots(setup) {
        for (progress, sum) in std::mem::take(&mut sums) {
            let ways = chances(|dice| {
                let mut progress = progress;
                (progress.take(dice, setup, slot), progress)
            });
            for ((turn, next), chance) in ways {
                let place =
                    sums.iter().position(|(known, _)| *known == next).unwrap_or_else(|| {
                        sums.push((next, Pmf::default()));
                        sums.len() - 1
                    });
                let made = Pmf::certain(matches!(turn, Turn::Swing(_)).into());
                sums[place].1.mix(&sum.plus(&made), chance);
            }
        }
    }
    let mut total = Pmf::default();
    sums.iter().for_each(|(_, sum)| total.mix(sum, 1.0));
    total
}

/// For each slot, the chance of each thing that can happen in it. The defender is assumed to survive
/// the action.
pub fn turns(setup: &MudSetup) -> Vec<(Slot, Vec<(Turn, f64)>)> {
    let start = Progress::start(setup.defender.position, setup.attacker.damage_type);
    let mut states = vec![(start, 1.0)];
    let of_a_slot = |slot| {
        let ways = chances(|dice| {
            let weights: Vec<f64> = states.iter().map(|(_, chance)| *chance).collect();
            let mut progress: Progress = states[dice.pick(&weights)].0;
            (progress.take(dice, setup, slot), progress)
        });
        states = ways.iter().map(|&((_, next), chance)| (next, chance)).collect();
        (slot, ways.into_iter().map(|((turn, _), chance)| (turn, chance)).collect())
    };
    slots(setup).map(of_a_slot).collect()
}

pub struct Round(pub MudSetup);

impl hitdice_dice::Action for Round {
    type State = Progress;

    fn starts(&self) -> Vec<(Progress, f64)> {
        let start = |(drawn, chance)| (Progress::start(self.0.defender.position, drawn), chance);
        self.0.damage_types().into_iter().map(start).collect()
    }

    fn blow(&self, dice: &Dice, index: usize, progress: &mut Progress) -> Option<Blow> {
        Some(progress.blow(dice, &self.0, slots(&self.0).nth(index)?))
    }

    fn carry_over(&self, progress: &Progress) -> Progress {
        match progress.position {
            Position::Helpless => *progress,
            _ => Progress::start(self.0.defender.position, progress.damage_type),
        }
    }

    /// A player is helpless at 0 hit points and dies at -11. The engine counts hit points from the
    /// point of death, so the player is helpless when the engine's count is 11 or less.
    fn watches(&self) -> Watch {
        match self.0.defender.dies_at() {
            0 => Watch::Nothing,
            dies_at => Watch::AtMost(-dies_at),
        }
    }

    fn observe(&self, progress: &mut Progress, _: i32) {
        progress.position = Position::Helpless;
    }
}
