//! The short cut for a duel in which neither side's hit points depend on the other's.
//!
//! Each side's phases are then played alone, as if the other side could not die. That gives two
//! independent timelines, and the duel ends at the first end of either. So the chance of a death in
//! some phase is its chance in its own timeline, times the chance that the other is still going.
//!
//! It also makes gear cheap. The blows at the enemy are followed once for each defense, and those at
//! the player once for each offense, and not once for each pair of the two.

use super::joint::{Halt, Joint};
use super::phase::Stepper;
use super::together::CUTOFF;
use super::verdict::{Ledger, Tally};
use super::{Side, Verdict};
use crate::{Mark, Pmf};

/// One pool has so few states that next to nothing needs to be trimmed.
const NEGLIGIBLE: f64 = 1e-20;

/// What happens to one pool in one of its own phases.
#[derive(Default)]
struct Moment {
    absorbed: Tally,
    /// The player's hit points afterwards. The weights add up to the chance of still going.
    going: Pmf,
}

/// The moments of one pool, in order. After the last of them nothing more is known to happen.
#[derive(Default)]
struct Timeline {
    moments: Vec<Moment>,
    turns: i32,
}

/// A timeline for each defense, from the lowest up, or for each offense.
type Timelines = Vec<Timeline>;

pub async fn solve(stepper: &mut Stepper<'_>) -> Result<Verdict, Halt> {
    let most_turns = stepper.lineup.most_turns;
    // One turn of the enemy's blows finds most of what couples, before any longer work is done.
    timelines(stepper, Side::Player, 1).await?;
    let at_enemy = timelines(stepper, Side::Enemy, most_turns).await?;
    let turns = at_enemy.iter().map(|timeline| timeline.turns).max().unwrap_or(0);
    let at_player = timelines(stepper, Side::Player, turns).await?;
    let ledger = combine(stepper, &at_player, &at_enemy, turns);

    let [on_player, on_enemy] = stepper.stages.marks;
    let mut marks: Vec<(Mark, f64)> = Vec::new();
    for mark in stepper.stages.all_marks().iter() {
        stepper.stages.track(Some(mark));
        let mut tracked = [None, None];
        for (side, seen) in [(Side::Player, on_player), (Side::Enemy, on_enemy)] {
            if seen.has(mark) {
                tracked[side as usize] = Some(timelines(stepper, side, turns).await?);
            }
        }
        let [player, enemy] = &tracked;
        let (player, enemy) =
            (player.as_ref().unwrap_or(&at_player), enemy.as_ref().unwrap_or(&at_enemy));
        marks.push((mark, combine(stepper, player, enemy, turns).total.marked));
    }
    Ok(ledger.verdict(marks))
}

/// The chance of each defense, whatever the offense.
fn defenses(stepper: &Stepper<'_>) -> Pmf {
    let mut all = Pmf::default();
    stepper.lineup.kits.iter().for_each(|kit| all.mix(kit, 1.0));
    all
}

/// Follows the hit points of `side` for each kit that makes a difference to them.
async fn timelines(
    stepper: &mut Stepper<'_>,
    side: Side,
    most_turns: i32,
) -> Result<Timelines, Halt> {
    let (rules, lineup, defenses) = (stepper.rules, stepper.lineup, defenses(stepper));
    let starts: Vec<_> = match side {
        Side::Enemy => {
            defenses.iter().map(|(defense, chance)| (rules.start(0, defense), chance)).collect()
        }
        Side::Player => (lineup.kits.iter().enumerate())
            .map(|(offense, kit)| (rules.start(offense, defenses.min()), kit.total()))
            .collect(),
    };
    let mut timelines = Vec::new();
    for &(status, chance) in &starts {
        let mut joint = Joint::new(lineup, status, lineup.enemy_maximum.clone(), 1.0, Some(side));
        let (mut timeline, mut going) = (Timeline::default(), 1.0);
        while timeline.turns < most_turns && going * chance >= CUTOFF / (2 * starts.len()) as f64 {
            timeline.turns += 1;
            for (phase, _) in rules.phases().iter().enumerate().filter(|&(_, &own)| own == side) {
                let mut absorbed = Tally::default();
                stepper.play(&mut joint, timeline.turns, phase, &mut absorbed).await?;
                timeline.moments.push(Moment { absorbed, going: joint.players_hit_points() });
            }
            going = joint.trim(NEGLIGIBLE);
        }
        timelines.push(timeline);
    }
    Ok(timelines)
}

/// Puts the two sides' timelines together, for every kit.
fn combine(
    stepper: &Stepper<'_>,
    at_player: &Timelines,
    at_enemy: &Timelines,
    turns: i32,
) -> Ledger {
    let (defenses, mut ledger) = (defenses(stepper), Ledger::default());
    let start = Pmf::certain(stepper.lineup.player_hit_points);
    for (kit, player) in stepper.lineup.kits.iter().zip(at_player) {
        // For each defense that goes with this offense: its chance, its moments that are still to
        // come, and the chance that the enemy is still there.
        let mut enemies: Vec<_> = (defenses.iter().zip(at_enemy))
            .map(|((defense, _), timeline)| (kit.at(defense), timeline.moments.iter(), 1.0))
            .filter(|&(chance, ..)| chance > 0.0)
            .collect();
        let (mut moments, mut hit_points, mut enemy_going) =
            (player.moments.iter(), &start, kit.total());
        for turn in 1..=turns {
            let mut tally = Tally::default();
            for &side in stepper.rules.phases() {
                if side == Side::Player {
                    if let Some(moment) = moments.next() {
                        tally.add(&moment.absorbed, enemy_going);
                        hit_points = &moment.going;
                    }
                    continue;
                }
                let mut absorbed = Tally::default();
                for (chance, moments, going) in &mut enemies {
                    if let Some(moment) = moments.next() {
                        absorbed.add(&moment.absorbed, *chance);
                        *going = moment.going.total();
                    }
                }
                enemy_going = enemies.iter().map(|(chance, _, going)| chance * going).sum();
                // The enemy's timeline knows nothing of the player's hit points.
                tally.won.mix(hit_points, std::mem::take(&mut absorbed.won).total());
                tally.add(&absorbed, hit_points.total());
            }
            ledger.add_turn(turn, &tally);
        }
        ledger.undecided += hit_points.total() * enemy_going;
    }
    ledger
}
