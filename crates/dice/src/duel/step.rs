//! Applies one stage of a move to one plane.

use std::borrow::Cow;
use std::ops::Range;

use super::Side;
use super::erased::Point;
use super::joint::{Halt, Joint, Key};
use super::phase::{Stepper, WORK_PER_PLANE, WORK_PER_ROW};
use super::plane::Plane;
use super::rise::Rise;
use super::stages::{Branch, Change, Exit, Pending};
use super::verdict::Tally;
use crate::Pmf;

pub struct Step<'s, 'a> {
    pub stepper: &'s mut Stepper<'a>,
    pub joint: &'s mut Joint,
    pub tally: &'s mut Tally,
    /// The side that the phase belongs to.
    pub side: Side,
}

impl Step<'_, '_> {
    /// Lets the move see what it watches, and applies the stage that follows from that.
    pub fn advance(&mut self, key: Key, plane: Plane) -> Result<(), Halt> {
        let (Some(point), rules) = (key.point, self.stepper.rules) else {
            return Ok(());
        };
        let Some(watched) = rules.watches(point) else { return self.apply(key, point, plane) };
        self.joint.touches(watched)?;
        let lineup = self.stepper.lineup;
        let enemy_maximum = self.joint.pool.known_maximum().filter(|_| lineup.shows_enemy_maximum);
        let (places, maximum) = match watched {
            Side::Player => (plane.columns(), Some(lineup.player_maximum)),
            Side::Enemy => (plane.rows(), enemy_maximum),
        };
        let wounds = |place: i32| match watched {
            Side::Player => lineup.player_maximum - place,
            Side::Enemy => place - key.healed,
        };
        let stages = &mut self.stepper.stages;
        stages.work += WORK_PER_ROW * places.len() as u64;
        let runs = {
            let mut observe = stages.observer(point, watched, maximum);
            runs(places, &mut |place| observe(wounds(place)))
        };
        if let [(_, point)] = runs[..] {
            return self.apply(key, point, plane);
        }
        runs.into_iter().try_for_each(|(run, point)| {
            let part = match watched {
                Side::Player => plane.part(plane.rows(), run),
                Side::Enemy => plane.part(run, plane.columns()),
            };
            self.apply(key, point, part)
        })
    }

    fn apply(&mut self, key: Key, point: Point, mut plane: Plane) -> Result<(), Halt> {
        let branches = self.stepper.stages.at(point, self.side);
        for (place, branch) in branches.iter().enumerate() {
            self.stepper.stages.work +=
                (WORK_PER_PLANE + 2 * plane.size() as u64) * branch.exits.len() as u64;
            match branch.change {
                // Nothing changes but the key, and no other branch needs the plane.
                Change::HurtsPlayer
                | Change::HealsPlayer
                | Change::HurtsEnemy
                | Change::HealsEnemy
                    if branch.amounts.max() == 0 =>
                {
                    let is_last = place + 1 == branches.len();
                    let plane = if is_last {
                        Cow::Owned(std::mem::take(&mut plane))
                    } else {
                        Cow::Borrowed(&plane)
                    };
                    self.deliver(key, plane, &branch.exits)?;
                }
                Change::HurtsPlayer | Change::KillsPlayer | Change::HealsPlayer => {
                    self.change_player(key, &plane, branch)?;
                }
                Change::HurtsEnemy => self.hurt_enemy(key, &plane, branch)?,
                Change::KillsEnemy => {
                    self.joint.touches(Side::Enemy)?;
                    self.bury_enemy(key, &self.joint.living(&plane), &branch.exits)?;
                }
                Change::HealsEnemy | Change::FeedsEnemy => self.heal_enemy(key, &plane, branch)?,
            }
        }
        Ok(())
    }

    /// The key that an exit leads to, or `None` if the run ends there.
    fn destination(&mut self, key: Key, exit: &Exit) -> Result<Option<Key>, Halt> {
        let (rules, pending) = (self.stepper.rules, key.pending.and(exit.pending));
        if !exit.is_over {
            return Ok(Some(Key { point: Some(exit.point), pending, ..key }));
        }
        if pending != Pending::default() {
            return Ok(None);
        }
        let status = self.stepper.stages.finish(key.status, exit.point);
        if self.joint.alone.is_some() && rules.couples(status) {
            return Err(Halt::Coupled);
        }
        Ok(Some(Key { point: None, status, ..key }))
    }

    /// Ends the run for a move that is over with an ending or the tracked mark pending.
    fn settle(&mut self, pending: Pending, chance: f64) {
        match pending.ending {
            Some(ending) if !pending.is_marked => self.tally.endings.add_at(ending.into(), chance),
            _ => self.tally.marked += chance,
        }
    }

    /// Shares out a plane among the exits.
    fn deliver(
        &mut self,
        key: Key,
        mut plane: Cow<'_, Plane>,
        exits: &[(Exit, f64)],
    ) -> Result<(), Halt> {
        if plane.size() == 0 {
            return Ok(());
        }
        // Many exits can lead to one key, such as each length of sleep that is less than what is left.
        let mut shares: Vec<(Key, f64)> = Vec::new();
        for (exit, chance) in exits {
            let Some(to) = self.destination(key, exit)? else {
                self.settle(
                    key.pending.and(exit.pending),
                    self.joint.living(&plane).total() * chance,
                );
                continue;
            };
            match shares.iter_mut().find(|(known, _)| *known == to) {
                Some((_, share)) => *share += chance,
                None => shares.push((to, *chance)),
            }
        }
        for (place, &(to, share)) in shares.iter().enumerate() {
            match &mut plane {
                Cow::Owned(plane) if place + 1 == shares.len() => {
                    self.joint.at(to).absorb(std::mem::take(plane), share);
                }
                plane => self.joint.at(to).add(plane, share),
            }
        }
        Ok(())
    }

    fn change_player(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Player)?;
        let chance: f64 = branch.exits.iter().map(|(_, chance)| chance).sum();
        let mut change = branch.amounts.clone();
        if branch.change != Change::HealsPlayer {
            change = change.negated();
            // Where the run ends at every exit, the enemy's hit points no longer matter.
            let pending = |exit: &Exit| key.pending.and(exit.pending);
            let is_settled = |exit: &Exit| exit.is_over && pending(exit) != Pending::default();
            let is_a_kill = branch.change == Change::KillsPlayer;
            let ends_the_run = is_a_kill || branch.exits.iter().all(|(exit, _)| is_settled(exit));
            // A run that tracks a mark does not report its deaths.
            let counts_deaths =
                !self.stepper.stages.is_tracking() && plane.columns().start + change.min() < 1;
            if ends_the_run || counts_deaths {
                let (survivors, dead) = self.joint.living(plane).survivors_and_deaths(&change);
                self.tally.died += dead * chance;
                if is_a_kill {
                    self.tally.killed_outright += survivors.total() * chance;
                } else if ends_the_run {
                    for (exit, chance) in &branch.exits {
                        self.settle(pending(exit), survivors.total() * chance);
                    }
                }
            }
            if ends_the_run {
                return Ok(());
            }
        }
        let survivable = change.weights().len().min(plane.columns().end as usize);
        self.stepper.stages.work += plane.size() as u64 * (4 + survivable as u64 * 2 / 3)
            + 2 * WORK_PER_ROW * plane.rows().len() as u64;
        let changed = plane.with_columns_changed(&change, self.stepper.lineup.player_maximum);
        self.deliver(key, Cow::Owned(changed), &branch.exits)
    }

    fn hurt_enemy(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Enemy)?;
        // Damage first undoes what was healed, and only the rest raises the peak.
        let (slight, mut rise) = branch.amounts.clone().split_above(key.healed - 1);
        for (damage, slight_chance) in slight.iter() {
            self.move_rows(
                Key { healed: key.healed - damage, ..key },
                plane,
                plane.rows(),
                0,
                slight_chance,
                &branch.exits,
            )?;
        }
        if rise.is_empty() {
            return Ok(());
        }
        rise.shift(-key.healed);
        self.stepper.stages.work +=
            (plane.size() + plane.rows().len()) as u64 * rise.iter().count() as u64;
        let dead = plane.columns_weighted_by(&self.joint.pool.deaths(plane.rows(), &rise));
        self.bury_enemy(key, &dead, &branch.exits)?;
        let changed = plane.with_rows_changed(&rise, self.joint.pool.end());
        self.deliver(Key { healed: 0, ..key }, Cow::Owned(changed), &branch.exits)
    }

    fn heal_enemy(&mut self, key: Key, plane: &Plane, branch: &Branch) -> Result<(), Halt> {
        self.joint.touches(Side::Enemy)?;
        let (rows, is_capped) = (plane.rows(), branch.change == Change::HealsEnemy);
        // Rows below this one need not remember their peak, and so move when they are healed.
        let first_fixed = self.joint.pool.first_deadly_peak().clamp(rows.start, rows.end);
        let fall = Rise::new(rows.start..first_fixed, &branch.amounts.clone().negated(), 1.0);
        self.stepper.stages.work += 2 * fall.work(plane) as u64;
        let mut fallen = Plane::default();
        fallen.add_risen(plane, &[fall], first_fixed);
        if is_capped {
            // What would fall further is healed in full, which comes last.
            fallen = fallen.split_off(key.healed + 1);
        }
        self.deliver(key, Cow::Owned(fallen), &branch.exits)?;
        for (amount, chance) in branch.amounts.iter() {
            let first_uncapped = if is_capped { key.healed + amount + 1 } else { rows.start };
            let fixed = first_uncapped.max(first_fixed)..rows.end;
            self.move_rows(
                Key { healed: key.healed + amount, ..key },
                plane,
                fixed,
                0,
                chance,
                &branch.exits,
            )?;
        }
        // The other rows are healed in full, by any amount that is enough for them.
        let last_capped = if is_capped { key.healed + branch.amounts.max() } else { i32::MIN };
        for peak in rows.take_while(|&peak| peak <= last_capped) {
            let wounds = peak - key.healed;
            let (healed, shift) = if peak < first_fixed {
                (0, -wounds.max(0))
            } else {
                (key.healed + wounds.max(0), 0)
            };
            let chance = branch.amounts.total_where(|amount| amount >= wounds);
            self.move_rows(
                Key { healed, ..key },
                plane,
                peak..peak + 1,
                shift,
                chance,
                &branch.exits,
            )?;
        }
        Ok(())
    }

    /// Shares out some rows among the exits of a blow, after which the move always goes on.
    fn move_rows(
        &mut self,
        key: Key,
        plane: &Plane,
        rows: Range<i32>,
        shift: i32,
        factor: f64,
        exits: &[(Exit, f64)],
    ) -> Result<(), Halt> {
        for (exit, chance) in exits.iter().filter(|_| !rows.is_empty()) {
            self.stepper.stages.work +=
                WORK_PER_PLANE / 2 + 2 * (rows.len() * plane.columns().len()) as u64;
            if let Some(to) = self.destination(key, exit)? {
                self.joint.at(to).add_rows(plane, rows.clone(), shift, factor * chance);
            }
        }
        Ok(())
    }

    /// Plays the parting blow of a dead enemy. `hit_points` are the player's.
    fn bury_enemy(
        &mut self,
        key: Key,
        hit_points: &Pmf,
        exits: &[(Exit, f64)],
    ) -> Result<(), Halt> {
        if hit_points.is_empty() {
            return Ok(());
        }
        for (exit, chance) in exits {
            for parting in self.stepper.stages.parting(exit.point, self.side).iter() {
                if parting.change == Change::KillsPlayer || parting.amounts.max() > 0 {
                    self.joint.touches(Side::Player)?;
                }
                let (survivors, dead) =
                    hit_points.survivors_and_deaths(&parting.amounts.clone().negated());
                for (last, last_chance) in &parting.exits {
                    let chance = chance * last_chance;
                    self.tally.died += dead * chance;
                    if parting.change == Change::KillsPlayer {
                        self.tally.killed_outright += survivors.total() * chance;
                    } else if key.pending.and(exit.pending).and(last.pending).is_marked {
                        self.tally.marked += survivors.total() * chance;
                    } else {
                        self.tally.won.mix(&survivors, chance);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Splits `places` into the longest runs that lead to the same point.
pub fn runs(places: Range<i32>, value: &mut dyn FnMut(i32) -> Point) -> Vec<(Range<i32>, Point)> {
    let mut runs: Vec<(Range<i32>, Point)> = Vec::new();
    for place in places {
        let value = value(place);
        match runs.last_mut() {
            Some((run, last)) if *last == value => run.end += 1,
            _ => runs.push((place..place + 1, value)),
        }
    }
    runs
}
