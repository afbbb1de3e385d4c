//! What a monster does to the hero in one turn of the game, which may hold several of its rounds.

use hitdice_format::report::Report;
use hitdice_game::Pace;

/// The opponent's next turn, against a hero who does nothing to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// What it is called: `turn`, or `round` in a game that has no turns.
    pub name: &'static str,
    /// The mean damage, unless every round kills outright.
    pub mean: Option<f64>,
    /// The most hit points that it can take.
    pub worst: i32,
    /// The chance that the hero is dead after it, unless there are too many hit points to follow.
    pub dead: Option<f64>,
    /// See [`Pace::is_fatal`].
    pub is_fatal: bool,
    /// Whether a round can make the next one in the same turn worse, which these figures leave out.
    pub is_understated: bool,
}

impl Turn {
    /// Puts together as many of `round` as the opponent's `pace` gives it. It has a round for each
    /// 12 points of speed, and the rest is its chance of one more.
    pub fn of(round: &Report, pace: Pace) -> Self {
        let Pace { turn: name, speed, builds_up, is_fatal } = pace;
        let (sure, most) = (speed / Pace::ROUND, (speed + Pace::ROUND - 1) / Pace::ROUND);
        let one_more = f64::from(speed % Pace::ROUND) / f64::from(Pace::ROUND);
        let worst = most * round.damage.max;
        // The solver drops chances that are tiny, but only what cannot happen may read as 0%.
        let can_kill = round.hit_points.as_ref().is_some_and(|full| worst >= full.min);
        let least = if can_kill { f64::MIN_POSITIVE } else { 0.0 };
        let dead = round.actions_to_kill.as_ref().map(|deaths| {
            let within = |rounds| -> f64 {
                deaths.iter().take_while(|&(at, _)| at <= rounds).map(|(_, chance)| chance).sum()
            };
            (within(sure) + one_more * (within(most) - within(sure))).clamp(least, 1.0)
        });
        Self {
            name,
            mean: round.damage.mean.map(|mean| mean * (f64::from(sure) + one_more)),
            worst,
            dead,
            is_fatal,
            is_understated: builds_up && most > 1,
        }
    }
}
