//! Measures outfits against the targets, and remembers each result.
//!
//! A large set of targets takes too long for every outfit. A search therefore goes by a *panel*: the
//! few targets that are the gravest for the present outfit. Only what it finds meets all of them.

use std::future::poll_fn;
use std::pin::pin;

use hitdice_format::RefusalKind::{NotWorkedOut, UnknownName};
use hitdice_format::scenario::{FieldRole, Params};
use hitdice_format::{Arrange, Refusal};
use hitdice_game::{Deed, Slot};

use super::dresser::{Dressed, Dresser, Outfit, whole_number};
use super::goal::Goal;
use super::job::Pace;
use super::keys::TARGETS;
use super::outlook::weighted_mean;
use super::targets::{Ready, Targets};
use super::{Badge, Outlook};

/// Work is counted in steps of a job, so that every machine gives the same answer. A step is about a
/// millisecond. A panel has this much for each outfit, unless its fewest members take more.
const PANELS_WORK: usize = 20;
const FEWEST_ON_A_PANEL: usize = 2;
const MOST_ON_A_PANEL: usize = 10;

/// The work of making an outfit's scenario.
pub const DRESSING: usize = 2;

/// The work of setting a fight up, in which it never pauses.
const SETTING_UP: usize = 1;

/// The index of the present outfit among the trials.
pub const NOW: usize = 0;

/// A limit on one spell's failure.
pub struct Limit {
    pub spell: &'static str,
    pub percent: i32,
}

/// What an outfit costs against some targets. Each figure breaks ties of the one before, and less is
/// better.
pub type Score = [i64; 3];

/// The parts in one to which each figure of a [`Score`] is rounded.
const PARTS: [f64; 3] = [1e8, 1e6, 1e6];

/// One outfit against one target.
struct Bout {
    outlook: Outlook,
    /// The target's mean damage in a round, in a game without whole fights.
    taken: f64,
    /// The hit points that the hero starts with.
    hit_points: f64,
}

impl Bout {
    /// The chance not to win, the hit points that are left as a loss, and the turns. Without whole
    /// fights it is whether no kill comes, the hit points that one costs, and its actions.
    fn costs(&self) -> [f64; 3] {
        match (&self.outlook.fight, self.outlook.actions()) {
            (Some(odds), _) => [
                1.0 - odds.chance_won,
                // A wounded hero heals during a slow fight, which must not make it look better.
                -odds.mean_hp_left.unwrap_or(0.0).min(self.hit_points),
                odds.mean_turns.unwrap_or(0.0),
            ],
            (None, Some(actions)) => [0.0, actions * self.taken, actions],
            (None, None) => [1.0, 0.0, -self.outlook.mean_damage.unwrap_or(0.0)],
        }
    }
}

/// One outfit, and all that is known of it so far.
pub struct Trial {
    pub outfit: Outfit,
    pub dressed: Dressed,
    pub badge: Option<Badge>,
    /// The limited spell's failure, in percent.
    pub failure: Option<i32>,
    pub armor_class: i32,
    ready: Ready,
    /// The same with the target striking, in a game without whole fights.
    turned: Option<Ready>,
    bouts: Vec<Option<Result<Bout, Refusal>>>,
}

impl Trial {
    pub fn is_usable(&self) -> bool {
        self.badge.as_ref().is_none_or(|badge| badge.usable)
    }

    fn bout(&self, target: usize) -> Option<&Bout> {
        self.bouts[target].as_ref()?.as_ref().ok()
    }
}

pub struct Bench<'a> {
    pub dresser: &'a Dresser<'a>,
    pub goal: Goal,
    pub limit: Option<Limit>,
    pub targets: Targets,
    pub trials: Vec<Trial>,
    /// The indexes of the targets against which the present outfit has a result, the gravest first.
    pub all: Vec<usize>,
    pub panel: Vec<usize>,
    /// The work that has been done since the present outfit was measured.
    pub spent: usize,
    /// The work that each target took with the present outfit.
    work: Vec<usize>,
    weights: Vec<f64>,
    pace: &'a Pace,
    /// How many times the job has been told of progress.
    told: usize,
}

impl<'a> Bench<'a> {
    /// Measures the present outfit against every target, and picks the panel.
    pub async fn new(
        dresser: &'a Dresser<'a>,
        goal: Goal,
        limit: Option<Limit>,
        targets: Targets,
        pace: &'a Pace,
    ) -> Result<Self, Refusal> {
        let count = targets.count();
        let mut bench = Self {
            weights: (0..count).map(|it| targets.weight(targets.name(it))).collect(),
            work: vec![0; count],
            trials: Vec::new(),
            all: Vec::new(),
            panel: Vec::new(),
            spent: 0,
            told: 0,
            dresser,
            goal,
            limit,
            targets,
            pace,
        };
        bench.expect(5 * count);
        bench.enter(&dresser.now).await?;
        for target in 0..count {
            let before = bench.spent;
            bench.fight(NOW, target).await;
            bench.work[target] = bench.spent - before;
            match &bench.trials[NOW].bouts[target] {
                Some(Err(refusal)) if refusal.kind == UnknownName => return Err(refusal.clone()),
                Some(Ok(_)) => bench.all.push(target),
                _ => {}
            }
        }
        if let (true, Some(Err(refusal))) = (bench.all.is_empty(), &bench.trials[NOW].bouts[0]) {
            return Err(refusal.clone());
        }
        bench.pick_the_panel();
        bench.spent = 0;
        Ok(bench)
    }

    fn pick_the_panel(&mut self) {
        let costs = |target: usize| self.trials[NOW].bout(target).map_or([0.0; 3], Bout::costs);
        let least = self.all.iter().map(|&it| costs(it)[1]).fold(f64::INFINITY, f64::min);
        // Where hardly a fight is lost, those that hurt most are the gravest.
        let gravity = |it: usize| self.weights[it] * (costs(it)[0] + 1e-5 * (costs(it)[1] - least));
        let mut all = self.all.clone();
        all.arrange_by(|&a, &b| gravity(b).total_cmp(&gravity(a)));
        let has_room = |&size: &usize| self.work_of(&all[..size]) <= PANELS_WORK;
        let size = (1..=all.len().min(MOST_ON_A_PANEL)).rfind(has_room).unwrap_or_default();
        self.panel = all[..size.max(FEWEST_ON_A_PANEL).min(all.len())].to_vec();
        self.all = all;
    }

    /// Whether the panel has every target.
    pub fn is_whole(&self) -> bool {
        self.panel.len() == self.all.len()
    }

    /// About how much work one more outfit takes against these targets.
    pub fn work_of(&self, targets: &[usize]) -> usize {
        targets.iter().map(|&target| self.work[target]).sum()
    }

    /// Tells the job that about this many fights are still to come.
    pub fn expect(&self, fights: usize) {
        self.pace.plan(self.told + fights);
    }

    async fn pause(&mut self, work: usize) {
        (self.spent, self.told) = (self.spent + work, self.told + 1);
        self.pace.pause().await;
    }

    /// The index of an outfit among the trials, which it joins if it is new.
    pub async fn enter(&mut self, outfit: &Outfit) -> Result<usize, Refusal> {
        if let Some(known) = self.trials.iter().position(|trial| trial.outfit == *outfit) {
            return Ok(known);
        }
        self.pause(DRESSING).await;
        let (game, dressed) = (self.dresser.game, self.dresser.dress(outfit)?);
        let whole = self.with_a_target(&dressed.params);
        let failure = |limit: &Limit| {
            let caster = game.caster(&whole)?;
            let place = caster.spells.iter().position(|spell| spell.name == limit.spell);
            Ok::<_, Refusal>(place.map_or(0, |place| (caster.failures_without)(&[])[place]))
        };
        let action = game.schema().path_of(&[FieldRole::Action]);
        let turned = action.as_deref().zip(game.roster.action(Deed::TargetsMelee));
        let turned = turned.filter(|_| self.goal != Goal::Win).map(|it| dressed.params.with([it]));
        let ac = game.schema().path_of(&[FieldRole::Hero, FieldRole::ArmorClass]);
        let ac = ac.and_then(|path| whole_number(game, &dressed.params, &path));
        self.trials.push(Trial {
            armor_class: ac.unwrap_or_default(),
            badge: self.dresser.badge(outfit, &whole),
            failure: self.limit.as_ref().map(failure).transpose()?,
            ready: self.targets.ready(game, &dressed.params)?,
            turned: turned.map(|params| self.targets.ready(game, &params)).transpose()?,
            bouts: (0..self.targets.count()).map(|_| None).collect(),
            outfit: outfit.clone(),
            dressed,
        });
        Ok(self.trials.len() - 1)
    }

    /// A scenario that names one of the targets, since only a whole one can be asked about.
    fn with_a_target(&self, params: &Params) -> Params {
        let path = self.dresser.game.name_path(Slot::Monsters);
        params.with(path.as_deref().zip(self.targets.name(0)))
    }

    /// By how many points the limited spell fails too often.
    pub fn excess(&self, trial: usize) -> i32 {
        let both = self.limit.as_ref().zip(self.trials[trial].failure);
        both.map_or(0, |(limit, failure)| (failure - limit.percent).max(0))
    }

    async fn fight(&mut self, trial: usize, target: usize) {
        if self.trials[trial].bouts[target].is_some() {
            return;
        }
        let (goal, name, mut steps) = (self.goal, self.targets.name(target), SETTING_UP);
        let game = self.dresser.game;
        let path = game.path(&[FieldRole::Hero, FieldRole::HitPoints]);
        let hit_points = whole_number(game, &self.trials[trial].dressed.params, &path);
        let hit_points = hit_points.map_or(f64::INFINITY, f64::from);
        let Trial { ready, turned, .. } = &mut self.trials[trial];
        let bout = {
            let mut work = pin!(async {
                let mut outlook =
                    Outlook::of_endings(ready.encounter(name)?, ready.species, goal).await;
                if let Some(why) = outlook.no_fight.take() {
                    return Err(NotWorkedOut.on(TARGETS, why));
                }
                let back = turned.as_mut().and_then(|turned| turned.encounter(name).ok());
                let back = back.map(|it| {
                    let damage = it.engine.damage();
                    Outlook::with(it, ready.species, &damage, None)
                });
                outlook.exact &= back.as_ref().is_none_or(|back| back.exact);
                Ok(Bout {
                    outlook,
                    hit_points,
                    taken: back.and_then(|it| it.mean_damage).unwrap_or(0.0),
                })
            });
            poll_fn(|context| {
                steps += 1;
                work.as_mut().poll(context)
            })
            .await
        };
        self.trials[trial].bouts[target] = Some(bout);
        self.pause(steps).await;
    }

    /// The score of an outfit against these targets. There is none if one of its fights is not worked
    /// out, or as soon as it is sure to lose more of them than a score `to_beat`.
    pub async fn score(
        &mut self,
        trial: usize,
        targets: &[usize],
        to_beat: Option<Score>,
    ) -> Option<Score> {
        let all: f64 = targets.iter().map(|&target| self.weights[target]).sum();
        let (mut sums, mut score) = ([0.0; 3], [0; 3]);
        for &target in targets {
            self.fight(trial, target).await;
            let costs = self.trials[trial].bout(target)?.costs();
            for part in 0..3 {
                sums[part] += costs[part] * self.weights[target] / all;
                score[part] = (sums[part] * PARTS[part]).round() as i64;
            }
            if to_beat.is_some_and(|best| score[0] > best[0]) {
                return None;
            }
        }
        Some(score)
    }

    /// The mean actions that an outfit needs for a kill on the panel, which is quick to work out.
    pub async fn slowness(&mut self, trial: usize) -> f64 {
        /// What a kill that may never come counts as.
        const ENDLESS: f64 = 1e3;
        let mut sum = 0.0;
        for target in self.panel.clone() {
            let ready = &mut self.trials[trial].ready;
            let actions = match ready.encounter(self.targets.name(target)) {
                Ok(encounter) => {
                    Outlook::of(encounter, ready.species, Goal::Actions).await.actions()
                }
                Err(_) => None,
            };
            sum += self.weights[target] * actions.unwrap_or(ENDLESS);
        }
        self.pause(1 + self.panel.len() / 4).await;
        sum
    }

    /// Adds to the panel the targets off it against which an outfit does most worse than the present
    /// one, if that takes away a tenth of what it gains. Returns whether it added any.
    pub fn widen_the_panel(&mut self, trial: usize) -> bool {
        let change = |target: usize, part: usize| {
            let [was, is] = [NOW, trial].map(|it| self.trials[it].bout(target).map(Bout::costs));
            was.zip(is).map_or(0.0, |(was, is)| self.weights[target] * (is[part] - was[part]))
        };
        let differs = |&part: &usize| self.all.iter().any(|&it| change(it, part).abs() > 1e-8);
        let part = (0..3).find(differs).unwrap_or_default();
        let gain: f64 = self.panel.iter().map(|&target| -change(target, part)).sum();
        let mut others: Vec<_> =
            self.all.iter().copied().filter(|target| !self.panel.contains(target)).collect();
        others.retain(|&target| change(target, part) > gain.max(0.0) / 10.0);
        others.arrange_by(|&a, &b| change(b, part).total_cmp(&change(a, part)));
        others.truncate(2);
        self.panel.extend(&others);
        !others.is_empty()
    }

    /// The figures of an outfit that has met all the targets.
    pub fn outlook(&self, trial: usize) -> Result<Outlook, Refusal> {
        let result = |target: usize| {
            let of = if self.all.contains(&target) { trial } else { NOW };
            let bout = self.trials[of].bouts[target].as_ref()?.as_ref().map_err(Refusal::clone);
            let outlook = bout.map(|it| it.outlook.clone().weighing(self.weights[target]));
            Some((self.targets.name(target), outlook))
        };
        Outlook::average((0..self.targets.count()).filter_map(result).collect())
    }

    /// The mean hit points that a kill costs, among the targets that are surely killed.
    pub fn toll(&self, trial: usize) -> Option<f64> {
        weighted_mean(self.all.iter().filter_map(|&target| {
            let bout = self.trials[trial].bout(target)?;
            Some((bout.outlook.actions()? * bout.taken, self.weights[target]))
        }))
    }

    /// The names of the panel's targets.
    pub fn panel_names(&self) -> Vec<&'static str> {
        self.panel.iter().filter_map(|&target| self.targets.name(target)).collect()
    }
}
