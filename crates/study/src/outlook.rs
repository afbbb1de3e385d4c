//! The key figures of a scenario, and their average over a set of monsters.

use std::cmp::Ordering;

use hitdice_dice::{Damage, Length, share};
use hitdice_format::report::usual;
use hitdice_format::report::wording::{but_for_endless, fixed, in_brackets, percent, to_hit};
use hitdice_format::scenario::{Field, Params, is_within};
use hitdice_format::{Arrange, Note, NoteKind, Refusal};
use hitdice_game::{Caution, Duel, Encounter, PendingFight};
use serde::Serialize;

use super::Odds;
use super::goal::Goal;
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::TARGETS;
use super::targets::{Targets, Trials};

/// Two figures count as equal if their relative difference is no more than this.
const NOISE: f64 = 1e-9;

/// One of the ways to work out a whole fight.
type Solve = fn(&dyn Duel) -> PendingFight;

/// What the chance of an effect is called where several effects are meant.
const WORKS: &str = "to work at once";

/// What a table shows of a result. Against a set, each figure is the average.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outlook {
    /// The chance that some swing lands.
    pub hit_chance: f64,
    /// The mean damage of an action that does not kill outright.
    pub mean_damage: Option<f64>,
    /// The chance that one action kills outright.
    pub instant_kill: f64,
    /// The mean number of actions to kill. Against a set, among those that it surely kills.
    pub mean_actions: Option<f64>,
    /// The same among the fights that end. Against a set, among those that it kills in over 99% of
    /// fights.
    pub mean_actions_if_ends: Option<f64>,
    /// The chance that the fight may never end. Against a set, among the same monsters.
    pub endless_chance: Option<f64>,
    /// The chance that the spell fails, if one is cast.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<f64>,
    /// The chance that one action kills, or has the effect that it is made for, if the question goes
    /// by that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect_chance: Option<f64>,
    /// What that chance is called.
    #[serde(skip)]
    pub(super) effect: String,
    /// The whole fight, if the question goes by the chance to win and the fight is worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<Odds>,
    /// False if something changes the outcome and is not worked out.
    pub exact: bool,
    /// The member of a set against which it goes worst for the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst_case: Option<&'static str>,
    /// The members of a set with whom the fight may never end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub endless: Vec<&'static str>,
    /// What is left out, and what is unusual.
    pub notes: Vec<Note>,
    /// Why there is no `fight`, if one was asked for.
    #[serde(skip)]
    pub(super) no_fight: Option<String>,
    /// The members of a set with whom 1% of fights or more may never end.
    #[serde(skip)]
    pub(super) unkilled: Vec<&'static str>,
    #[serde(skip)]
    goal: Goal,
    /// How much it counts in the average over a set.
    #[serde(skip)]
    pub(super) weight: f64,
    /// The most blows that one action comes to.
    #[serde(skip)]
    blows: usize,
    #[serde(skip)]
    pub(super) is_peril: bool,
    #[serde(skip)]
    pub(super) action: &'static str,
    #[serde(skip)]
    pub(super) cautions: Vec<Caution>,
    /// The key of the field that names the species, in a game that has one.
    #[serde(skip)]
    species: Option<&'static str>,
}

impl Outlook {
    pub(super) async fn of(
        encounter: Encounter,
        species: Option<&'static Field>,
        goal: Goal,
    ) -> Self {
        Self::fighting(encounter, species, goal, |duel| duel.work_out()).await
    }

    /// The same, with only the endings of a whole fight, which are quicker to work out.
    pub(super) async fn of_endings(
        encounter: Encounter,
        species: Option<&'static Field>,
        goal: Goal,
    ) -> Self {
        Self::fighting(encounter, species, goal, |duel| duel.work_out_endings()).await
    }

    /// The same result, to count with this weight in an average.
    pub(super) fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    async fn fighting(
        mut encounter: Encounter,
        species: Option<&'static Field>,
        goal: Goal,
        solve: Solve,
    ) -> Self {
        let (damage, length) = match &encounter.hit_points {
            Some(full) => {
                let (damage, length) = encounter.engine.paced_length(full).await;
                (damage, length.ok())
            }
            None => (encounter.engine.damage(), None),
        };
        let (fight, no_fight) = match goal {
            Goal::Actions | Goal::Failure | Goal::Effect => (None, None),
            Goal::Win => match whole_fight(&mut encounter, solve).await {
                Ok(odds) => (Some(odds), None),
                Err(why) => (None, Some(why)),
            },
        };
        let is_by_effect = goal == Goal::Effect && !encounter.words.is_peril;
        let (effect_chance, effect) = is_by_effect.then(|| encounter.chance_to_work()).unzip();
        let effect = effect.unwrap_or_default();
        Self {
            fight,
            no_fight,
            goal,
            effect_chance,
            effect,
            ..Self::with(encounter, species, &damage, length)
        }
    }

    pub(super) fn with(
        encounter: Encounter,
        species: Option<&'static Field>,
        damage: &Damage,
        length: Option<Length>,
    ) -> Self {
        let (mut notes, landed) = (encounter.notes, damage.landed.total());
        notes.retain(|note| note.kind <= NoteKind::Setup);
        notes.arrange_by_key(|note| note.kind);
        let dealt: f64 =
            damage.landed.iter().map(|(value, chance)| f64::from(value) * chance).sum();
        Self {
            hit_chance: share(landed + damage.instant_kill, damage.missed),
            mean_damage: Some(landed + damage.missed)
                .filter(|&all| all > 0.0)
                .map(|all| dealt.abs() / all),
            instant_kill: damage.instant_kill,
            mean_actions: length.and_then(Length::mean),
            mean_actions_if_ends: length.and_then(|length| length.mean_if_ends),
            endless_chance: length.map(|length| length.endless),
            failure: encounter.casting.map(|spell| spell.failure),
            effect_chance: None,
            effect: String::new(),
            goal: Goal::Actions,
            weight: 1.0,
            blows: damage.blows,
            unkilled: Vec::new(),
            fight: None,
            no_fight: None,
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            worst_case: None,
            endless: Vec::new(),
            notes,
            is_peril: encounter.words.is_peril,
            action: encounter.words.action,
            cautions: encounter.cautions,
            species: species.map(|field| field.key),
        }
    }

    /// Works out a set-up against its own target, or averages it over a set of targets.
    pub(super) async fn against(
        targets: &Targets,
        goal: Goal,
        game: StudiedGame,
        params: &Params,
        pace: &Pace,
    ) -> Result<Self, Refusal> {
        let mut outlook =
            Self::average(Self::against_each(targets, goal, game, params, pace).await?)?;
        // What is left out of the damage does not put the failure in doubt.
        if goal == Goal::Failure && outlook.failure.is_some() {
            outlook.notes = game.caster(params)?.notes;
            outlook.exact = outlook.notes.iter().all(|note| note.kind != NoteKind::LeftOut);
        }
        Ok(outlook)
    }

    /// Works out a set-up against each of the targets.
    pub(super) async fn against_each(
        targets: &Targets,
        goal: Goal,
        game: StudiedGame,
        params: &Params,
        pace: &Pace,
    ) -> Result<Trials<Self>, Refusal> {
        let measure = async |encounter, species| Self::of(encounter, species, goal).await;
        let mut trials = targets.try_each(game, params, pace, measure).await?;
        for (name, trial) in &mut trials {
            trial.iter_mut().for_each(|outlook| outlook.weight = targets.weight(*name));
        }
        Ok(trials)
    }

    /// Averages the results against a set of monsters. Monsters for which the calculation was
    /// refused are left out, and a note names them.
    pub(super) fn average(trials: Trials<Self>) -> Result<Self, Refusal> {
        let (mut members, mut refused) = (Vec::new(), Vec::new());
        for (name, trial) in trials {
            match (name, trial) {
                (None, trial) => return trial,
                (Some(name), Ok(outlook)) => members.push((name, outlook)),
                (Some(name), Err(problem)) => refused.push((name, problem)),
            }
        }
        let mut without: Vec<_> = refused.iter().map(|(name, _)| *name).collect();
        if members.iter().any(|(_, each)| each.fight.is_some()) {
            without.extend(members.extract_if(.., |(_, each)| each.fight.is_none()).map(|it| it.0));
        }
        let Some((worst, first)) = members.iter().max_by(|(_, a), (_, b)| a.goes_better(b)) else {
            return Err(refused.swap_remove(0).1);
        };
        let mean = |figure: fn(&Self) -> Option<f64>| {
            weighted_mean(members.iter().filter_map(|(_, each)| Some((figure(each)?, each.weight))))
        };
        let those = |test: fn(&Self) -> bool| -> Vec<_> {
            members.iter().filter(|(_, each)| test(each)).map(|(name, _)| *name).collect()
        };
        let left_out = [
            ("Something is left out for", those(|each| !each.exact)),
            ("The average is without", without),
        ];
        let mut notes: Vec<_> = (left_out.iter().filter(|(_, names)| !names.is_empty()))
            .map(|(why, names)| NoteKind::LeftOut.on(TARGETS, format!("{why} {}.", some_of(names))))
            .collect();
        let exact = notes.is_empty();
        notes.extend(first.notes.iter().filter(|note| !first.is_of_the_species(note)).cloned());
        let fights = members
            .iter()
            .filter_map(|(name, each)| Some((*name, each.fight.as_ref()?, each.weight)));
        // In a place, a rare species that cannot be killed is one more rare fight that never ends.
        let is_a_place = members.iter().any(|(_, each)| each.weight != 1.0);
        let rarely_endless = mean(|each| Some(each.endless_chance.unwrap_or(1.0)))
            .filter(|&chance| is_a_place && usual(mean(Self::actions), Some(chance)).is_some());
        Ok(Self {
            fight: Odds::average(&fights.collect::<Vec<_>>()),
            no_fight: first.no_fight.clone(),
            effect_chance: mean(|each| each.effect_chance),
            effect: match members.iter().all(|(_, each)| each.effect == first.effect) {
                true => first.effect.clone(),
                false => WORKS.to_owned(),
            },
            hit_chance: mean(|each| Some(each.hit_chance)).unwrap_or_default(),
            mean_damage: mean(|each| each.mean_damage),
            instant_kill: mean(|each| Some(each.instant_kill)).unwrap_or_default(),
            mean_actions: mean(|each| each.mean_actions),
            mean_actions_if_ends: mean(Self::actions),
            endless_chance: rarely_endless.or(mean(|each| each.actions().and(each.endless_chance))),
            unkilled: match rarely_endless {
                Some(_) => Vec::new(),
                None => those(|each| each.actions().is_none()),
            },
            exact,
            worst_case: Some(worst),
            endless: those(|each| each.mean_actions.is_none()),
            notes,
            cautions: first.cautions.clone(),
            ..*first
        })
    }

    /// The number of actions that is shown and ranked by: the mean among the fights that end, if
    /// under 1% do not.
    pub fn actions(&self) -> Option<f64> {
        usual(self.mean_actions_if_ends, self.endless_chance)
    }

    /// Whether it goes by the kill, and no number of these actions can kill.
    pub(super) fn is_harmless(&self) -> bool {
        self.goal == Goal::Actions && self.mean_damage == Some(0.0) && self.instant_kill == 0.0
    }

    /// The chance of the fights that [`actions`](Self::actions) leaves out, if there are any.
    pub(super) fn left_out(&self) -> Option<f64> {
        self.actions().and(self.endless_chance).filter(|&chance| chance > 0.0)
    }

    /// Whether a note is about the one species that was tried, and so not about the set-up.
    pub(super) fn is_of_the_species(&self, note: &Note) -> bool {
        self.species.is_some_and(|species| is_within(&note.field, species))
    }

    /// Returns `Less` if this one kills sooner. It compares the number of monsters that may never
    /// be killed, then the mean number of actions, and then the mean damage.
    pub(super) fn sooner(&self, other: &Self) -> Ordering {
        let actions = |it: &Self| it.actions().unwrap_or(f64::INFINITY);
        let damage = |it: &Self| it.mean_damage.unwrap_or(f64::INFINITY);
        (self.unkilled.len().cmp(&other.unkilled.len()))
            .then(actions(self).total_cmp(&actions(other)))
            .then(damage(other).total_cmp(&damage(self)))
    }

    /// What the result was worked out to be ranked by.
    pub(super) fn goal(&self) -> Goal {
        self.goal
    }

    /// What the chance to hit of these results is called, when they share one heading.
    pub(super) fn hit_label<'a>(outlooks: impl Iterator<Item = &'a Self>) -> &'static str {
        to_hit(outlooks.map(|outlook| outlook.blows).max().unwrap_or(1), false)
    }

    /// What the chance of these results' effects is called, when they share one heading.
    pub(super) fn effect_heading<'a>(mut outlooks: impl Iterator<Item = &'a Self>) -> String {
        let first = outlooks.next().map_or("", |first| &first.effect);
        let is_shared = !first.is_empty() && outlooks.all(|each| each.effect == first);
        format!("Chance {}", if is_shared { first } else { WORKS })
    }

    /// Orders whole fights by how far they are worked out: exactly, in part, or not at all.
    pub(super) fn doubt(&self) -> (bool, bool) {
        (self.no_fight.is_some(), self.goal() == Goal::Win && !self.exact)
    }

    /// `Less` if this one is the better advice. A whole fight that is not exact never beats one
    /// that is, because what it leaves out may be what kills.
    pub(super) fn better(&self, other: &Self) -> Ordering {
        self.doubt().cmp(&other.doubt()).then_with(|| self.goes_better(other))
    }

    /// `Less` if the figures of this one are better for the player, who may be the defender.
    fn goes_better(&self, other: &Self) -> Ordering {
        match self.goal() {
            Goal::Win => other.merit().cmp(&self.merit()),
            Goal::Failure => {
                let failure = |it: &Self| it.failure.unwrap_or(f64::INFINITY);
                failure(self).total_cmp(&failure(other))
            }
            Goal::Effect if is_same(self.effect_chance, other.effect_chance) => Ordering::Equal,
            Goal::Effect => {
                let chance = |it: &Self| it.effect_chance.unwrap_or(f64::NEG_INFINITY);
                chance(other).total_cmp(&chance(self))
            }
            Goal::Actions if self.is_peril => other.sooner(self),
            Goal::Actions => self.sooner(other),
        }
    }

    fn merit(&self) -> Option<[i64; 2]> {
        self.fight.as_ref().map(Odds::merit)
    }

    /// Whether neither of the two is the better.
    pub(super) fn ties(&self, other: &Self) -> bool {
        if self.goal() != Goal::Actions {
            return self.better(other).is_eq();
        }
        self.unkilled.len() == other.unkilled.len()
            && match (self.actions(), other.actions()) {
                (None, None) => is_same(self.mean_damage, other.mean_damage),
                (ours, theirs) => is_same(ours, theirs),
            }
    }

    /// Returns the unit of a fight's length, such as `attacks to kill` or `rounds to die`.
    pub(super) fn fight(&self) -> String {
        format!("{}s to {}", self.action, if self.is_peril { "die" } else { "kill" })
    }

    /// Formats the figure by which results are ranked, such as `2.47 attacks to kill`.
    pub(super) fn headline(&self) -> String {
        if let Some(odds) = &self.fight {
            return odds.headline() + &in_brackets(odds.marks());
        }
        if self.goal == Goal::Failure {
            return self.failure.map_or("no spell".to_owned(), |it| percent(it) + " failure");
        }
        if self.goal == Goal::Effect {
            let told = |chance| format!("{} {}", percent(chance), self.effect);
            return self.effect_chance.map_or("no action of yours".to_owned(), told);
        }
        match self.actions() {
            _ if self.no_fight.is_some() => "not worked out".to_owned(),
            Some(mean) => {
                format!("{} {}{}", fixed(mean, 2), self.fight(), but_for_endless(self.left_out()))
            }
            None if self.mean_damage == Some(0.0) => "no damage".to_owned(),
            None => {
                format!(
                    "{} damage per {}",
                    fixed(self.mean_damage.unwrap_or_default(), 2),
                    self.action
                )
            }
        }
    }
}

/// Works out the encounter's whole fight, or says why it has none. The notes of either are added to
/// the encounter's own.
async fn whole_fight(encounter: &mut Encounter, solve: Solve) -> Result<Odds, String> {
    let fight = match &encounter.duel {
        Some(duel) => solve(&**duel).await,
        None => Err(NoteKind::LeftOut.on("", "Whole fights are not worked out in this game.")),
    };
    let (notes, odds) = match fight {
        Ok(mut fight) => (std::mem::take(&mut fight.notes), Ok(Odds::of(fight))),
        Err(note) => (vec![Note { kind: NoteKind::LeftOut, ..note.clone() }], Err(note.message)),
    };
    for note in notes {
        if !encounter.notes.contains(&note) {
            encounter.notes.push(note);
        }
    }
    odds
}

/// The mean of some figures, each with its weight, if there are any.
pub(super) fn weighted_mean(figures: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let add = |(sum, all): (f64, f64), (figure, weight)| (sum + figure * weight, all + weight);
    let (sum, all) = figures.fold((0.0, 0.0), add);
    (all > 0.0).then(|| sum / all)
}

pub(super) fn is_same(a: Option<f64>, b: Option<f64>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() <= NOISE * a.abs().max(b.abs()))
}

/// Lists up to three names and counts the rest: `a, b and c`, or `a, b, c and 12 more`.
pub(super) fn some_of(names: &[impl ToString]) -> String {
    const NAMED: usize = 3;
    let more = (names.len() > NAMED).then(|| format!("{} more", names.len() - NAMED));
    hitdice_format::names::list(
        names.iter().take(NAMED).map(ToString::to_string).chain(more),
        "and",
    )
}
