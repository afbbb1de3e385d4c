//! One monster's side of the next turns: how many rounds of attacks it gets, and what they do.

use hitdice_dice::{Pmf, Toll, pace};
use hitdice_format::report::{Fight, Hazard};
use hitdice_format::scenario::Params;
use hitdice_format::{NoteKind, Refusal, RefusalKind};
use hitdice_game::{Deed, Detail, Pace, Standoff, Threat};

use super::inquiry::StudiedGame;

pub struct Assailant {
    pub pace: Pace,
    pub standoff: Standoff,
    /// What one round can do that may end the game later, or that leaves the hero helpless.
    pub hazards: Vec<Hazard>,
    /// The same, where no chance is worked out.
    pub threats: Vec<Threat>,
    /// What is not worked out of its attacks.
    pub left_out: Vec<String>,
    /// The moves that it needs to get next to the hero.
    steps: i32,
    /// The toll of each number of rounds.
    tolls: Vec<Toll>,
}

/// Whether a hazard is as bad as it can get short of death. A theft ends a fight, but is not.
pub fn is_a_peril(hazard: &Hazard) -> bool {
    (hazard.deadly || hazard.disables) && hazard.name != Fight::KILLED_OUTRIGHT
}

impl Assailant {
    /// The target of `params`, who stands `distance` squares away. It can then be asked about up to
    /// `most_turns` turns.
    pub async fn new(
        game: StudiedGame,
        params: &Params,
        distance: i32,
        most_turns: i32,
    ) -> Result<Self, Refusal> {
        let (tactics, in_melee) = (game.tactics()?, params.with(game.doing(Deed::Melee).iter()));
        let scenario = game.checked(&in_melee)?;
        let (side, standoff) =
            (tactics.other_side(&in_melee, &scenario)?, tactics.standoff(&scenario)?);
        let mut assailant = Self {
            pace: side.pace.unwrap_or(Pace::STEADY),
            hazards: Vec::new(),
            threats: side.threats,
            left_out: Vec::from_iter(
                (distance > 1 && standoff.attacks_from_afar)
                    .then(|| "What it can do from a distance is not counted.".to_owned()),
            ),
            standoff,
            steps: distance - 1,
            tolls: Vec::new(),
        };
        let most = assailant.rounds(most_turns).max() as usize;
        match game.rules.encounter(&game.checked(&side.params)?, Detail::Effects) {
            Ok(round) => {
                let notes = round.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
                assailant.left_out.extend(notes.map(|note| note.message.clone()));
                assailant.hazards.extend(round.hazards().into_iter().filter(is_a_peril));
                pace::pause().await;
                assailant.tolls = round.engine.tolls(most);
            }
            Err(refusal) if refusal.kind == RefusalKind::NotWorkedOut => {
                assailant.left_out.push(refusal.problem.message);
                assailant.tolls = vec![Toll::nothing(); most + 1];
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(assailant)
    }

    /// What a sentence calls it: `the soldier ant`.
    pub fn name(&self) -> &str {
        &self.standoff.monster
    }

    /// How many rounds of attacks it makes in so many turns. In each turn it has a move for every 12
    /// points of speed, and the rest is its chance of one more.
    pub fn rounds(&self, turns: i32) -> Pmf {
        let one_more = f64::from(self.pace.speed % Pace::ROUND) / f64::from(Pace::ROUND);
        let in_a_turn = Pmf::new(self.pace.speed / Pace::ROUND, vec![1.0 - one_more, one_more]);
        let moves = (0..turns).fold(Pmf::certain(0), |sum, _| sum.plus(&in_a_turn));
        let most = if self.standoff.attacks_only_once { 1 } else { i32::MAX };
        moves.map(|moves| (moves - self.steps).clamp(0, most))
    }

    /// What it does to the hero's hit points in so many turns.
    pub fn toll(&self, turns: i32) -> Toll {
        let mut toll = Toll::default();
        for (rounds, chance) in self.rounds(turns).iter() {
            toll.mix(&self.tolls[rounds as usize], chance);
        }
        toll
    }

    /// The mean damage of its rounds in one turn, unless every round kills outright.
    pub fn mean_damage(&self) -> Option<f64> {
        let Some(round) = self.tolls.get(1) else { return Some(0.0) };
        (!round.damage.is_empty()).then(|| round.damage.mean() * self.rounds(1).mean())
    }

    /// The chance that one of its [`hazards`](Self::hazards) happens within so many turns.
    pub fn chance_of(&self, hazard: &Hazard, turns: i32) -> f64 {
        let within =
            |(rounds, chance): (i32, f64)| chance * (1.0 - (1.0 - hazard.chance).powi(rounds));
        self.rounds(turns).iter().map(within).sum()
    }
}
