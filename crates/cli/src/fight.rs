//! A whole fight for people.

use std::io::{self, Write};

use hitdice_combat::page::{Bars, Outcome, side_effects};
use hitdice_combat::report::Fight;
use hitdice_combat::report::wording::{capitalized, percent};

use crate::histogram::{figures, histogram};

/// The most turns for which the chance of being dead is listed.
const MOST_TURNS: usize = 10;

/// The verdict, and what must be known beside it.
pub fn verdict(out: &mut impl Write, fight: &Fight) -> io::Result<()> {
    writeln!(out, "{}{}", fight.summary, if fight.exact { "" } else { " Not exact." })?;
    fight.caveats.iter().try_for_each(|caveat| writeln!(out, "{}", caveat.describe()))?;
    writeln!(out)
}

pub fn details(out: &mut impl Write, fight: &Fight) -> io::Result<()> {
    writeln!(out, "\nHow the fight ends")?;
    for outcome in Outcome::all(fight) {
        chance(out, outcome.chance, &outcome.label, outcome.prevented_by.as_deref())?;
    }
    if side_effects(fight).next().is_some() {
        writeln!(out, "\nWhat else may happen")?;
    }
    for hazard in side_effects(fight) {
        chance(out, hazard.chance, &hazard.label, hazard.prevented_by.as_deref())?;
    }
    deaths(out, fight)?;
    writeln!(out, "\n{}s{}", capitalized(fight.turn_name), figures(&fight.turns))?;
    histogram(out, &Bars::of_a_length(&fight.turns))?;
    if let Some(left) = &fight.hp_left {
        writeln!(out, "\nHit points left after a win{}", figures(left))?;
        histogram(out, &Bars::of(left))?;
    }
    writeln!(out, "\nWhat the fight leaves out")?;
    fight.assumptions.iter().try_for_each(|assumption| writeln!(out, "  {assumption}"))
}

fn chance(out: &mut impl Write, chance: f64, label: &str, guard: Option<&str>) -> io::Result<()> {
    let guard = guard.map(|guard| format!(" What helps: {guard}.")).unwrap_or_default();
    writeln!(out, "{:>9}  {label}.{guard}", percent(chance))
}

/// Lists the first turns in which the hero can die, which is when a player must decide to leave.
fn deaths(out: &mut impl Write, fight: &Fight) -> io::Result<()> {
    let risks = (1..).zip(&fight.dead_by_turn).filter(|(_, chance)| **chance > 0.0);
    let mut risks = risks.take(MOST_TURNS).peekable();
    if risks.peek().is_some() {
        writeln!(out, "\nChance of being dead by {}", fight.turn_name)?;
    }
    risks.try_for_each(|(turn, &chance)| writeln!(out, "{turn:>9} {:>8}", percent(chance)))
}
