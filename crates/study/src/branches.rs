//! What one action of the hero's comes to: whether it stops the monster, and whether the hero lives
//! to move again.
//!
//! The action ends in one of a few *branches*: the monster is dead, stopped, changed, or goes on as it
//! was. The monsters' dice are independent of the branch, so the chance of death is a sum over the
//! branches. What the action itself costs the hero is not independent of them. That gives an upper
//! bound beside the exact figure without it.

use std::cmp::Ordering;

use hitdice_dice::{Pmf, Toll, pace, share};
use hitdice_format::report::{Fight, Hazard};
use hitdice_format::scenario::Params;
use hitdice_format::{NoteKind, Refusal};
use hitdice_game::{Aftermath, Detail, Sequel};

use super::assailant::{Assailant, is_a_peril};
use super::goal::Goal;
use super::melee::{Melee, Wait, waits};
use super::{Outlook, Peril, Prospect};

/// Risks are ranked to the nearest hundredth of a percent, which is as far as they are shown.
const STEPS_OF_RISK: f64 = 10_000.0;

/// What is left of a probability after a subtraction is only rounding error if it is below this.
const ROUNDING: f64 = 1e-13;

impl Peril {
    /// Adds an independent `chance` of `hazard` to a list.
    pub(super) fn add(perils: &mut Vec<Self>, hazard: &Hazard, chance: f64) {
        match perils.iter_mut().find(|known| known.name == hazard.name) {
            Some(known) => known.chance += (1.0 - known.chance) * chance,
            None if chance > 0.0 => {
                let Hazard { name, label, prevented_by, .. } = hazard.clone();
                perils.push(Self { name, label, chance, prevented_by });
            }
            None => {}
        }
    }
}

/// One way in which the action can end.
struct Branch {
    chance: f64,
    monster: Monster,
}

enum Monster {
    /// It deals this much as it dies.
    Dead(Pmf),
    Stopped,
    Changed(Box<Assailant>),
    Unknown,
    Unchanged,
}

impl Branch {
    /// The monster that attacks in each part of the wait, with the number of turns that it has.
    fn stretches<'a>(&'a self, struck: &'a Assailant, wait: Wait) -> Vec<(&'a Assailant, i32)> {
        match &self.monster {
            Monster::Unchanged => vec![(struck, wait.in_all)],
            Monster::Changed(new) => vec![(struck, wait.before), (new, wait.in_all - wait.before)],
            Monster::Dead(_) | Monster::Stopped | Monster::Unknown => vec![(struck, wait.before)],
        }
    }

    fn toll(&self, struck: &Assailant, wait: Wait) -> Toll {
        let first = match &self.monster {
            Monster::Dead(parting_blow) => Toll::of(parting_blow.clone()),
            _ => Toll::nothing(),
        };
        self.stretches(struck, wait)
            .iter()
            .fold(first, |sum, (it, turns)| sum.plus(&it.toll(*turns)))
    }
}

impl Melee {
    /// Works out the action in `params` against the member at `place`, when the hero must first spend
    /// `moves_to_ready` moves.
    pub async fn prospect(
        &self,
        place: usize,
        params: &Params,
        moves_to_ready: i32,
    ) -> Result<Prospect, Refusal> {
        let scenario = self.game.checked(params)?;
        let action = self.game.rules.encounter(&scenario, Detail::Effects)?;
        let aftermath = self.game.tactics()?.aftermath(&scenario, &action)?;
        let (damage, hazards) = (action.engine.damage(), action.hazards());
        let killed = action
            .hit_points
            .as_ref()
            .map_or(damage.instant_kill, |it| action.engine.first_action_kills(it));
        let answers = action.damage_taken();
        let (fatal_answer, cost) = (answers.killed, own_cost(answers, &aftermath));
        let is_worked_out = action.casting.is_none_or(|spell| spell.is_an_attack);
        pace::pause().await;
        let outlook = Outlook::of(action, None, Goal::Actions).await;
        pace::pause().await;

        let branches = self.branches(place, &aftermath, killed, damage.instant_kill).await?;
        let total = |test: fn(&Monster) -> bool| -> f64 {
            branches.iter().filter(|it| test(&it.monster)).fold(0.0, |sum, it| sum + it.chance)
        };
        let is_stopped = |it: &Monster| matches!(it, Monster::Dead(_) | Monster::Stopped);
        let goes_on = total(|it| !matches!(it, Monster::Dead(_) | Monster::Stopped));
        let waits = waits(self.members[place].assailant.standoff.hero_speed, moves_to_ready);
        let [dead, at_most] = self.deaths(place, &branches, &waits, &cost);
        let dead = dead.max(fatal_answer);
        let mut perils = self.perils(place, &branches, &waits);
        for hazard in hazards.iter().filter(|it| is_a_peril(it)) {
            Peril::add(&mut perils, hazard, hazard.chance);
        }

        let left_out = outlook.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
        let mut notes: Vec<_> = left_out.map(|note| note.message.clone()).collect();
        // A monster that would have died of its wounds is among those that the fates count.
        let overlaps = killed > damage.instant_kill && goes_on > 0.0 && !aftermath.fates.is_empty();
        notes.extend(overlaps.then(|| "It may stop the monster a little more often.".to_owned()));
        let doubts = aftermath.doubts.iter().filter(|_| dead > 0.0);
        notes.extend(doubts.map(|&doubt| doubt.to_owned()));
        let is_exact = notes.is_empty() && at_most == dead;
        notes.extend(costs_in_words(&aftermath, &hazards, &cost));
        let longest = waits.iter().map(|(wait, _)| wait.in_all).max().unwrap_or(1);
        let is_attacked = goes_on > 0.0 || moves_to_ready > 0 || self.members.len() > 1;
        let is_bounded = !is_attacked || self.left_out(longest).is_empty();
        Ok(Prospect {
            chance_killed: killed,
            chance_stopped: share(total(is_stopped), goes_on),
            fates: aftermath.fates.iter().map(|fate| (fate.name, fate.chance)).collect(),
            chance_dead: dead,
            chance_dead_at_most: is_bounded.then_some(at_most),
            risk: at_most + perils.iter().map(|peril| peril.chance).sum::<f64>(),
            perils,
            mean_damage: outlook.mean_damage,
            mean_actions: outlook.actions(),
            exact: is_exact && is_bounded,
            notes,
            hurts: !aftermath.backlashes.is_empty()
                || hazards.iter().any(|it| it.deadly || it.disables),
            is_worked_out,
            is_harmless: outlook.is_harmless(),
            blows: damage.blows,
        })
    }

    /// `killed` is the chance of any kill, and `outright` the part of it that no hit points prevent.
    async fn branches(
        &self,
        place: usize,
        aftermath: &Aftermath,
        killed: f64,
        outright: f64,
    ) -> Result<Vec<Branch>, Refusal> {
        let member = &self.members[place];
        let parting_blow = aftermath.parting_blow.clone().unwrap_or(Pmf::certain(0));
        let mut branches = vec![Branch { chance: killed, monster: Monster::Dead(parting_blow) }];
        let mut rest = 1.0 - killed;
        for fate in &aftermath.fates {
            let monster = match &fate.sequel {
                Sequel::Stopped => Monster::Stopped,
                Sequel::Unknown(_) => Monster::Unknown,
                Sequel::Changed(changes) => {
                    let params = member.params.with(changes.iter());
                    let new = Assailant::new(self.game, &params, member.distance, self.most_turns)
                        .await?;
                    Monster::Changed(new.into())
                }
            };
            let chance = (fate.chance - (killed - outright)).clamp(0.0, rest.max(0.0));
            rest -= chance;
            branches.push(Branch { chance, monster });
        }
        let is_left = rest > ROUNDING || (aftermath.fates.is_empty() && killed < 1.0);
        branches.extend(is_left.then_some(Branch { chance: rest, monster: Monster::Unchanged }));
        branches.retain(|branch| branch.chance > 0.0);
        Ok(branches)
    }

    /// The least and the most that the chance of death can be.
    fn deaths(
        &self,
        place: usize,
        branches: &[Branch],
        waits: &[(Wait, f64)],
        cost: &Toll,
    ) -> [f64; 2] {
        let (struck, hit_points) = (&self.members[place].assailant, self.hit_points());
        let (mut dead, mut alive, mut more) = (0.0, 0.0, 0.0);
        for &(wait, likelihood) in waits {
            let others = self.toll(wait.in_all, Some(place));
            let (mut decisive, mut unknown): (f64, f64) = (0.0, 0.0);
            for branch in branches {
                let toll = others.plus(&branch.toll(struck, wait));
                let fatal = toll.kills(hit_points);
                dead += likelihood * branch.chance * fatal;
                alive += likelihood * branch.chance * (1.0 - fatal);
                let added = Toll::of(cost.damage.clone()).plus(&toll).kills(hit_points) - fatal;
                match branch.monster {
                    Monster::Unknown => unknown += branch.chance * (1.0 - fatal),
                    _ if added > ROUNDING => decisive += added.min(branch.chance * (1.0 - fatal)),
                    _ => {}
                }
            }
            more += likelihood * (decisive + unknown);
        }
        let dead = share(dead, alive);
        [dead, (dead + more + cost.killed).min(1.0)]
    }

    /// The chance of each of the monsters' hazards.
    fn perils(&self, place: usize, branches: &[Branch], waits: &[(Wait, f64)]) -> Vec<Peril> {
        let mut perils = Vec::new();
        for (other, assailant) in self.assailants().enumerate() {
            for hazard in &assailant.hazards {
                let in_a_stretch = |(it, turns): (&Assailant, i32)| {
                    let own = it.hazards.iter().find(|own| own.name == hazard.name);
                    own.map_or(0.0, |own| it.chance_of(own, turns))
                };
                let in_a_wait = |wait: Wait| -> f64 {
                    if other != place {
                        return assailant.chance_of(hazard, wait.in_all);
                    }
                    let in_a_branch = |branch: &Branch| {
                        let parts = branch.stretches(assailant, wait).into_iter().map(in_a_stretch);
                        branch.chance * parts.fold(0.0, |sum, it| sum + (1.0 - sum) * it)
                    };
                    branches.iter().map(in_a_branch).sum()
                };
                let chance = waits.iter().map(|&(wait, chance)| chance * in_a_wait(wait)).sum();
                Peril::add(&mut perils, hazard, chance);
            }
        }
        perils
    }
}

/// The worst that the action itself can cost the hero. Its `damage` has a total weight of 1, and its
/// `killed` is apart from that.
fn own_cost(answers: Toll, aftermath: &Aftermath) -> Toll {
    let mut cost = answers;
    cost.damage.mix(&Pmf::certain(0), cost.killed);
    for backlash in &aftermath.backlashes {
        match backlash.most {
            Some(most) => {
                let harm = [(0, 1.0 - backlash.chance), (most, backlash.chance)];
                cost.damage = cost.damage.plus(&harm.into_iter().collect());
            }
            None => cost.killed += backlash.chance,
        }
    }
    cost
}

fn costs_in_words(aftermath: &Aftermath, hazards: &[Hazard], cost: &Toll) -> Vec<String> {
    let outright = hazards.iter().filter(|hazard| hazard.name == Fight::KILLED_OUTRIGHT);
    let mut words: Vec<_> = outright.map(|hazard| hazard.describe("these attack")).collect();
    words.extend(aftermath.backlashes.iter().map(|backlash| backlash.message.clone()));
    if aftermath.backlashes.is_empty() && cost.damage.max() > 0 {
        words.push(format!(
            "Its answer to your blow can cost up to {} hit points.",
            cost.damage.max()
        ));
    }
    if let Some(blow) = &aftermath.parting_blow {
        words.push(format!("It explodes when it dies, for up to {}.", blow.max()));
    }
    words.extend(aftermath.fates.iter().filter_map(|fate| match fate.sequel {
        Sequel::Unknown(why) => Some(why.to_owned()),
        _ => None,
    }));
    words
}

impl Prospect {
    /// `Less` if this one is safer by enough to be shown.
    pub(super) fn safer(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| (it.risk * STEPS_OF_RISK).round() as i64;
        rank(self).cmp(&rank(other))
    }
}
