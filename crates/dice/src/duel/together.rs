//! The general method, which follows both sides' hit points together.

use super::joint::{Halt, Joint};
use super::phase::Stepper;
use super::verdict::{Ledger, Tally};
use super::{Lineup, Verdict};
use crate::Pmf;

/// Once the duel goes on with a lower chance than this, only its rarest turns are left.
const RARE: f64 = 1e-4;

/// One way in which the duel can start.
struct Start {
    offense: usize,
    defense: i32,
    maximum: Pmf,
    chance: f64,
}

fn starts(lineup: &Lineup) -> Vec<Start> {
    let maxima: Vec<(Pmf, f64)> = match lineup.shows_enemy_maximum {
        true => lineup
            .enemy_maximum
            .iter()
            .map(|(maximum, chance)| (Pmf::certain(maximum), chance))
            .collect(),
        false => vec![(lineup.enemy_maximum.clone(), 1.0)],
    };
    let mut starts = Vec::new();
    for (offense, defenses) in lineup.kits.iter().enumerate() {
        for (defense, kit_chance) in defenses.iter() {
            starts.extend(maxima.iter().map(|(maximum, chance)| Start {
                offense,
                defense,
                maximum: maximum.clone(),
                chance: chance * kit_chance,
            }));
        }
    }
    starts
}

pub async fn solve(stepper: &mut Stepper<'_>) -> Result<Verdict, Halt> {
    let starts = starts(stepper.lineup);
    stepper.stages.track(None);
    let ledger = run(stepper, &starts).await?;
    let mut marks = Vec::new();
    for mark in stepper.marks_to_track() {
        if let Some(chance) = stepper.chance_of_a_twin(mark, &marks) {
            marks.push((mark, chance));
            continue;
        }
        stepper.stages.track(Some(mark));
        marks.push((mark, run(stepper, &starts).await?.total.marked));
    }
    Ok(ledger.verdict(marks))
}

async fn run(stepper: &mut Stepper<'_>, starts: &[Start]) -> Result<Ledger, Halt> {
    let (rules, lineup, mut ledger) = (stepper.rules, stepper.lineup, Ledger::default());
    let (is_first, work_before) = (!stepper.stages.is_tracking(), stepper.stages.work);
    for (done, start) in (1..).zip(starts) {
        let status = rules.start(start.offense, start.defense);
        let mut joint = Joint::new(lineup, status, start.maximum.clone(), start.chance, None);
        let (mut going, mut turn, before_this_start) = (start.chance, 0, stepper.stages.work);
        while turn < lineup.most_turns && going >= stepper.cutoff() / starts.len() as f64 {
            turn += 1;
            let mut tally = Tally::default();
            for phase in 0..rules.phases().len() {
                stepper.play(&mut joint, turn, phase, &mut tally).await?;
            }
            ledger.add_turn(turn, &tally);
            going = joint.trim(stepper.wanted.negligible());
            // A duel that cannot finish is given up now, and not when its work is used up. The rarest turns,
            // the other starts and the runs that track a mark are each taken to cost half as much as what
            // has been seen.
            let is_far_from_over = going > RARE * start.chance && turn < lineup.most_turns * 2 / 3;
            let rest =
                if is_far_from_over { (stepper.stages.work - before_this_start) / 2 } else { 0 };
            let (work, marks) = (stepper.stages.work + rest - work_before, stepper.marks().len());
            let whole_run = work + work * (starts.len() as u64 - done) / done / 2;
            if is_first && whole_run * (2 + marks as u64) / 2 > stepper.most_work {
                return Err(Halt::TooLarge);
            }
        }
        ledger.undecided += going + joint.lost;
    }
    Ok(ledger)
}
