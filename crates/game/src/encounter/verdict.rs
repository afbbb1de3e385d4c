//! Turns the engine's verdict on a duel into the result of a whole fight.

use std::collections::BTreeMap;

use hitdice_dice::duel::Verdict;
use hitdice_dice::share;
use hitdice_format::names::list;
use hitdice_format::report::wording::{counted, decimal, percent};
use hitdice_format::report::{Distribution, Fight};

use super::effects::Describe;

/// An undecided part below this is what the engine leaves when it stops early.
const NEGLIGIBLE: f64 = 1e-8;

/// The figures and the summary of a fight, as yet without caveats, assumptions or notes. `describe`
/// puts marks and the chance of being killed outright in words.
pub fn fight_of(verdict: &Verdict, most_turns: i32, describe: &Describe<'_>) -> Fight {
    fight_in("turn", verdict, most_turns, describe)
}

/// Like [`fight_of`], for a game that calls a turn by this name.
pub fn fight_in(
    turn_name: &'static str,
    verdict: &Verdict,
    most_turns: i32,
    describe: &Describe<'_>,
) -> Fight {
    let mut ways =
        vec![verdict.won.total(), verdict.died, verdict.killed_outright, verdict.undecided];
    ways.extend(verdict.endings.iter().map(|(_, chance)| chance));
    // Only a way that has no other beside it gets a chance of exactly 1.
    let chance = |place: usize| {
        let others = ways.iter().enumerate().filter(|&(other, _)| other != place);
        share(ways[place], others.map(|(_, chance)| chance).sum())
    };
    let endings = verdict.endings.iter().zip(4..).map(|(&(mark, _), place)| (mark, chance(place)));
    let others = verdict.marks.iter().map(|&(mark, chance)| (mark, chance.min(1.0)));
    let hazards = describe(&endings.chain(others).collect::<Vec<_>>(), chance(2));

    let (mut outcomes, mut effects) = (BTreeMap::new(), BTreeMap::new());
    let own = [(Fight::WON, 0), (Fight::DIED, 1), (Fight::UNDECIDED, 3)];
    outcomes.extend(
        own.into_iter().map(|(name, place)| (name, chance(place))).filter(|way| way.1 > 0.0),
    );
    for hazard in &hazards {
        (if hazard.ends_fight { &mut outcomes } else { &mut effects })
            .insert(hazard.name, hazard.chance);
    }
    let survives = ways.iter().sum::<f64>() - ways[1] - ways[2];
    let dead_by = |turn| {
        let dead = verdict.deaths.total_where(|death| death <= turn);
        share(dead, survives.max(0.0) + verdict.deaths.total_where(|death| death > turn))
    };
    let last_turn = if verdict.undecided > NEGLIGIBLE { most_turns } else { verdict.turns.max() };
    let mut fight = Fight {
        summary: String::new(),
        turn_name,
        outcomes,
        turns: Distribution::of_turns(&verdict.turns, chance(3)),
        dead_by_turn: (1..=last_turn).map(dead_by).collect(),
        hp_left: Distribution::given(verdict.won.clone()),
        effects,
        hazards,
        caveats: Vec::new(),
        assumptions: Vec::new(),
        exact: true,
        notes: Vec::new(),
    };
    fight.summary = summary(&fight, most_turns);
    fight
}

fn summary(fight: &Fight, most_turns: i32) -> String {
    let dead = fight.dead_by_turn.last().copied().unwrap_or(0.0);
    let mut sentences = vec![match (fight.chance_of(Fight::WON), dead) {
        (0.0, 0.0) => "You win none of these fights.".to_owned(),
        (0.0, dead) => format!("You win none of these fights, and die in {}.", percent(dead)),
        (won, 0.0) => format!("You win {} of these fights.", percent(won)),
        (won, dead) => {
            format!("You win {} of these fights, and die in {}.", percent(won), percent(dead))
        }
    }];
    let stops =
        fight.hazards.iter().filter(|it| it.ends_fight && it.name != Fight::KILLED_OUTRIGHT);
    let stops = list(stops.map(|it| format!("{} {}", it.name, percent(it.chance))), "and");
    sentences.extend((!stops.is_empty()).then(|| format!("Others are cut short: {stops}.")));
    let undecided = fight.chance_of(Fight::UNDECIDED);
    sentences.extend((undecided >= 1e-4).then(|| {
        format!(
            "{} are undecided after {}.",
            percent(undecided),
            counted(most_turns, fight.turn_name)
        )
    }));
    let about = |mean: f64, noun| counted(decimal(mean, 0), noun);
    // What a win would leave is no comfort in a fight that is all but lost.
    let left = fight
        .hp_left
        .as_ref()
        .filter(|_| fight.chance_of(Fight::WON) >= 0.01)
        .and_then(|left| left.mean);
    sentences.extend(fight.turns.mean.map(|turns| {
        let left =
            left.map(|left| format!(", and a win leaves you about {}", about(left, "hit point")));
        let subject = if undecided >= 0.01 { "One that ends" } else { "A fight" };
        format!(
            "{subject} lasts about {}{}.",
            about(turns, fight.turn_name),
            left.unwrap_or_default()
        )
    }));
    sentences.join(" ")
}
