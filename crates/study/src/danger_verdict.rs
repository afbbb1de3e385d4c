//! The dangers in a few sentences.

use hitdice_format::Arrange;
use hitdice_format::names::list;
use hitdice_format::report::Lean;
use hitdice_format::report::wording::{capitalized, leanings, percent};
use hitdice_game::Census;

use super::danger::{Danger, Relief, total};
use super::danger_relief::NEGLIGIBLE;
use super::outlook::some_of;

pub const SEARCHING: &str = "What would help most is still being worked out.";

/// The verdict names the species that make up this share of the danger, but no more than `NAMED`.
const MOST: f64 = 0.75;
const NAMED: usize = 3;

/// The fewest species that make up this `share` of the danger. `dangers` has the gravest first.
pub fn gravest(dangers: &[Danger], share: f64) -> &[Danger] {
    let wanted = total(dangers) * share;
    let count = (0..dangers.len()).find(|&count| total(&dangers[..count]) >= wanted);
    &dangers[..count.unwrap_or(dangers.len())]
}

pub fn so_far(census: &Census, done: usize) -> String {
    let (opening, all) = (&census.whereabouts, census.inhabitants.len());
    format!("{opening}, {done} of {all} species are worked out so far.")
}

pub fn of_the_danger(census: &Census, dangers: &[Danger]) -> String {
    let (opening, all) = (&census.whereabouts, total(dangers));
    let unknown = named(dangers, |danger| danger.chance_lost.is_none());
    if unknown.len() == dangers.len() {
        return format!("{opening}, none of your fights is worked out.");
    }
    let mut verdict = format!("{opening}, you lose {} of your fights", percent(all));
    let dead: f64 = dangers.iter().map(deaths).sum();
    if percent(dead) != percent(all) {
        verdict += &format!(", {} by dying on the spot", percent(dead));
    }
    verdict += ".";

    let few = gravest(dangers, MOST);
    let few = &few[..few.len().min(if all < NEGLIGIBLE { 0 } else { NAMED })];
    if !few.is_empty() {
        let share = percent((total(few) / all * 100.0).round() / 100.0);
        verdict +=
            &format!(" {share} of your losses are to {}.", list(few.iter().map(told), "and"));
    }
    let killers = killers(dangers);
    if dead >= NEGLIGIBLE && killers.iter().any(|&name| few.iter().all(|it| it.name != name)) {
        verdict += &format!(" Likeliest to kill you: {}.", list(killers, "and"));
    }
    // A fight that looks safe and is not must be named, since the figures will not bring it up.
    let rest = &dangers[few.len()..];
    let is_any_exact = dangers.iter().any(|danger| danger.exact);
    let doubtful = named(rest, |it| it.chance_lost.is_none() || (is_any_exact && !it.exact));
    let hopeful = named(rest, |it| it.caveats.iter().any(|it| it.lean == Lean::TooHopeful));
    for (what, names) in [("Worse in play than here", hopeful), ("Not fully worked out", doubtful)]
    {
        if !names.is_empty() {
            verdict += &format!(" {what}: {}.", some_of(&names));
        }
    }
    verdict
}

/// Says what would help most. It is empty if there is next to no danger.
pub fn of_the_relief(relief: Option<&Relief>, dangers: &[Danger]) -> String {
    match relief {
        Some(Relief { name, chance_lost, .. }) => {
            format!("{} would cut your losses most, to {}.", capitalized(name), about(*chance_lost))
        }
        None if total(dangers) < NEGLIGIBLE => String::new(),
        None => "No one resistance or piece of gear that was tried would cut that by much.".into(),
    }
}

/// The chance that the next monster is of this species, and that the hero dies in the fight.
fn deaths(danger: &Danger) -> f64 {
    danger.chance_met * danger.chance_dead.unwrap_or(0.0)
}

/// The few species that account for the most deaths. Thieves can crowd them out of the gravest.
fn killers(dangers: &[Danger]) -> Vec<&'static str> {
    let mut order: Vec<_> = dangers.iter().collect();
    order.arrange_by(|a, b| deaths(b).total_cmp(&deaths(a)));
    let least = order.first().map_or(0.0, |worst| deaths(worst) / 10.0);
    order.iter().take(NAMED).filter(|it| deaths(it) > least).map(|it| it.name).collect()
}

/// A chance to two significant digits.
fn about(chance: f64) -> String {
    let scale = [(0.1, 1e2), (0.01, 1e3), (1e-4, 1e4)].into_iter().find(|it| chance >= it.0);
    match scale {
        Some((_, scale)) => format!("about {}", percent((chance * scale).round() / scale)),
        None => "next to none".to_owned(),
    }
}

fn named(dangers: &[Danger], test: impl Fn(&Danger) -> bool) -> Vec<&'static str> {
    dangers.iter().filter(|danger| test(danger)).map(|danger| danger.name).collect()
}

/// `soldier ant (you lose 45%, too hopeful)`.
fn told(danger: &Danger) -> String {
    let mut words = vec![format!("you lose {}", percent(danger.chance_lost.unwrap_or_default()))];
    words.extend(leanings(danger.marks()));
    words.extend((!danger.exact).then(|| "not exact".to_owned()));
    format!("{} ({})", danger.name, words.join(", "))
}
