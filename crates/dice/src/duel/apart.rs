//! The short cut for a duel in which neither side's hit points depend on the other's.
//!
//! Each side's phases are then played alone, as if the other side could not die. That gives two
//! independent timelines, and the duel ends at the first end of either. So the chance of a death in
//! some phase is its chance in its own timeline, times the chance that the other is still going.
//!
//! It also makes gear cheap. The blows at the enemy are followed once for each defense, and those at
//! the player once for each offense, and not once for each pair of the two.

use super::joint::{Halt, Joint};
use super::phase::{Stepper, WORK_PER_ROW};
use super::verdict::{Ledger, Tally};
use super::{Side, Verdict};
use crate::Pmf;

/// One pool has so few states that next to nothing needs to be trimmed.
const NEGLIGIBLE: f64 = 1e-20;

/// What happens to the enemy in one of the phases that change its hit points.
struct Moment {
    absorbed: Tally,
    /// The chance that it is still there afterwards.
    going: f64,
}

/// The enemy's moments in order, against one defense. After the last, next to nothing is left.
struct Timeline {
    defense: i32,
    moments: Vec<Moment>,
    turns: i32,
}

pub async fn solve(stepper: &mut Stepper<'_>) -> Result<Verdict, Halt> {
    let of_the_enemy = timelines(stepper).await?;
    let ledger = run(stepper, &of_the_enemy).await?;
    let mut marks = Vec::new();
    for mark in stepper.marks_to_track() {
        if let Some(chance) = stepper.chance_of_a_twin(mark, &marks) {
            marks.push((mark, chance));
            continue;
        }
        stepper.stages.track(Some(mark));
        let tracked = match stepper.stages.marks[Side::Enemy as usize].has(mark) {
            true => &timelines(stepper).await?,
            false => &of_the_enemy,
        };
        marks.push((mark, run(stepper, tracked).await?.total.marked));
    }
    Ok(ledger.verdict(marks))
}

/// Follows the enemy's hit points alone, for each defense.
async fn timelines(stepper: &mut Stepper<'_>) -> Result<Vec<Timeline>, Halt> {
    let (rules, lineup, mut defenses) = (stepper.rules, stepper.lineup, Pmf::default());
    lineup.kits.iter().for_each(|kit| defenses.mix(kit, 1.0));
    let cutoff = stepper.cutoff() / (2 * defenses.iter().count()) as f64;
    let mut timelines = Vec::new();
    for (defense, chance) in defenses.iter() {
        let (status, maximum) = (rules.start(0, defense), lineup.enemy_maximum.clone());
        let mut joint = Joint::new(lineup, status, maximum, 1.0, Some(Side::Enemy));
        let (mut timeline, mut going) = (Timeline { defense, moments: Vec::new(), turns: 0 }, 1.0);
        while timeline.turns < lineup.most_turns && going * chance >= cutoff {
            timeline.turns += 1;
            for (phase, _) in
                rules.phases().iter().enumerate().filter(|(_, side)| **side == Side::Enemy)
            {
                let mut absorbed = Tally::default();
                stepper.play(&mut joint, timeline.turns, phase, &mut absorbed).await?;
                timeline
                    .moments
                    .push(Moment { absorbed, going: joint.players_hit_points().total() });
            }
            going = joint.trim(NEGLIGIBLE);
        }
        timelines.push(timeline);
    }
    Ok(timelines)
}

/// Follows the player's hit points alone for each offense, and puts them together with the enemy's
/// timelines as it goes.
async fn run(stepper: &mut Stepper<'_>, timelines: &[Timeline]) -> Result<Ledger, Halt> {
    let (rules, lineup, mut ledger) = (stepper.rules, stepper.lineup, Ledger::default());
    let turns = timelines.iter().map(|timeline| timeline.turns).max().unwrap_or(0);
    let cutoff = stepper.cutoff() / (2 * lineup.kits.len()) as f64;
    for (offense, kit) in lineup.kits.iter().enumerate() {
        let (status, maximum) = (rules.start(offense, kit.min()), lineup.enemy_maximum.clone());
        let mut joint = Joint::new(lineup, status, maximum, 1.0, Some(Side::Player));
        let (mut player_going, mut enemy_going) = (1.0, kit.total());
        let (mut turn, mut moment) = (0, 0);
        while turn < turns && player_going * enemy_going >= cutoff {
            turn += 1;
            let mut tally = Tally::default();
            for (phase, &side) in rules.phases().iter().enumerate() {
                let mut absorbed = Tally::default();
                if side == Side::Player {
                    stepper.play(&mut joint, turn, phase, &mut absorbed).await?;
                    tally.add(&absorbed, enemy_going);
                    continue;
                }
                enemy_going = mix(timelines, kit, moment, &mut absorbed);
                stepper.stages.work += WORK_PER_ROW * timelines.len() as u64;
                moment += 1;
                // The enemy's timeline knows nothing of the player's hit points.
                let hit_points = joint.players_hit_points();
                tally.won.mix(&hit_points, std::mem::take(&mut absorbed.won).total());
                tally.add(&absorbed, hit_points.total());
            }
            ledger.add_turn(turn, &tally);
            player_going = joint.trim(NEGLIGIBLE);
        }
        ledger.undecided += player_going * enemy_going;
    }
    Ok(ledger)
}

/// Adds up moment number `place` over the defenses that go with one offense. Returns the chance that
/// the enemy has such a kit and is still there.
fn mix(timelines: &[Timeline], kit: &Pmf, place: usize, absorbed: &mut Tally) -> f64 {
    let mut going = 0.0;
    for Timeline { defense, moments, .. } in timelines {
        let chance = kit.at(*defense);
        moments.get(place).into_iter().for_each(|moment| absorbed.add(&moment.absorbed, chance));
        going += chance * moments.get(place).or(moments.last()).map_or(1.0, |moment| moment.going);
    }
    going
}
