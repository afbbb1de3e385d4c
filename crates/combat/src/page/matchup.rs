//! Both sides of a set-up: what the other side does, and all that may end the game.

use hitdice_format::report::Report;
use hitdice_format::scenario::Params;
use hitdice_format::{Arrange, Note, NoteKind, Problem};
use hitdice_game::{Encounter, Game, OtherSide, Pace, Threat};

use super::Turn;
use crate::games;

/// All that a page shows of a set-up besides the action that it asks for.
pub struct Matchup {
    /// The result with the other side striking, or why there is none. Its panels may be empty.
    pub other: Result<Report, Problem>,
    /// The opponent's next turn, if either side's action is its melee.
    pub turn: Option<Turn>,
    pub(crate) further: Vec<Report>,
    threats: Vec<Threat>,
    path_there: fn(&str) -> String,
}

impl Matchup {
    /// Works out the rest of the set-up at `params`, whose own result is `own`.
    pub fn of(game: Game, params: &Params, own: &Report) -> Result<Self, Problem> {
        crate::pace::finish(Self::paced(game, params, own))
    }

    /// Like [`of`](Self::of), but [pauses](crate::pace) about every millisecond.
    pub async fn paced(game: Game, params: &Params, own: &Report) -> Result<Self, Problem> {
        let OtherSide { params, path_there, further, pace, mut threats } =
            other_side(game, params)?;
        let other = encounter(game, &params);
        let is_remote = other.as_ref().is_ok_and(|round| is_death_remote(round, pace));
        let other = match other {
            Ok(mut other) => {
                other.hit_points.take_if(|_| is_remote);
                Ok(other.paced_report().await)
            }
            Err(problem) => Err(problem),
        };
        let mut reports = Vec::new();
        for mut each in further.iter().filter_map(|params| encounter(game, params).ok()) {
            reports.push(each.paced_report().await);
        }
        let melee = if own.peril { Some(own) } else { other.as_ref().ok() };
        let turn = melee.zip(pace).map(|(round, pace)| Turn::of(round, pace));
        threats.arrange();
        threats.dedup();
        Ok(Self {
            turn: turn
                .map(|turn| Turn { dead: if is_remote { Some(0.0) } else { turn.dead }, ..turn }),
            further: reports,
            other,
            threats,
            path_there,
        })
    }

    /// A sentence for each thing that may end the game, apart from the hazards of the action itself.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.hazards(true);
        warnings.extend(self.threats.iter().map(|threat| threat.warning()));
        warnings
    }

    /// A sentence for each lesser thing that the other side's attacks can do to the hero.
    pub fn side_effects(&self) -> Vec<String> {
        let mut effects = self.hazards(false);
        effects.extend(self.other.iter().filter_map(Report::describe_damage_taken));
        effects
    }

    fn hazards(&self, are_grave: bool) -> Vec<String> {
        let reports = self.other.iter().chain(&self.further);
        reports.flat_map(|report| report.describe_hazards(are_grave)).collect()
    }

    /// The notes of `own` on fields that neither side reads.
    pub fn unused<'a>(&self, own: &'a Report) -> Vec<&'a Note> {
        let mut unused = own.ignored();
        if let Ok(other) = &self.other {
            let there = other.ignored();
            unused.retain(|note| there.iter().any(|it| it.field == (self.path_there)(&note.field)));
        }
        unused
    }

    /// What the other side's figures leave out, unless `own` says the same.
    pub fn left_out(&self, own: &Report) -> Vec<String> {
        let notes = self.other.iter().flat_map(|report| &report.notes);
        let notes =
            notes.filter(|note| note.kind == NoteKind::LeftOut && !own.notes.contains(note));
        let mut messages: Vec<_> = notes.map(|note| note.message.clone()).collect();
        messages.extend(self.other.as_ref().err().map(|problem| problem.message.clone()));
        if self.turn.as_ref().is_some_and(|turn| turn.is_understated) {
            let message = "It moves more than once a turn, and hits more surely once you are held or \
                           helpless. Its next turn is worse than shown.";
            messages.push(message.to_owned());
        }
        messages
    }
}

pub(crate) fn other_side(game: Game, params: &Params) -> Result<OtherSide, Problem> {
    Ok(games::opposition(game).other_side(params, &game.listing.checked(params)?)?)
}

/// Whether the monster needs far more than a turn to kill the hero. Following its rounds to the end
/// would then hold up every edit, and the whole fight says more of the long run.
fn is_death_remote(round: &Encounter, pace: Option<Pace>) -> bool {
    let rounds = pace.map_or(0, |pace| pace.speed / Pace::ROUND + 1).max(5);
    let has_a_fight = round.duel.as_ref().is_some_and(|duel| duel.unknown_danger().is_none());
    let Some(full) = round.hit_points.as_ref().filter(|_| round.words.is_peril && has_a_fight)
    else {
        return false;
    };
    let damage = round.engine.damage();
    damage.instant_kill == 0.0 && rounds * damage.with_misses().max() < full.min()
}

fn encounter(game: Game, params: &Params) -> Result<Encounter, Problem> {
    game.encounter(&params.to_json(&game.listing.schema)?)
}

pub(crate) fn report(game: Game, params: &Params) -> Result<Report, Problem> {
    Ok(encounter(game, params)?.report_without_fight())
}
