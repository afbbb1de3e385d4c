//! Works out a fight within the budget, and makes it simpler if that is the only way.

use hitdice_dice::TooLarge;
use hitdice_dice::duel::{Budget, Verdict, Wanted};
use hitdice_format::{Note, NoteKind};

use super::effects;
use super::race::Race;
use super::rounds::Rounds;
use super::terms::Terms;
use crate::paths;
use crate::rules::spells::Spell;

const TOO_LARGE: &str = "The whole fight is too large to follow. Try fewer hit points or rounds.";
const SIMPLER: &str = "This fight is too large to follow in full, so whenever you are blind, you \
    are taken to have been so for half of the fight until then.";

/// The verdict, with a note if the fight had to be made simpler.
pub async fn verdict(terms: &Terms, wanted: Wanted) -> Result<(Verdict, Option<Note>), Note> {
    let can_blind = terms.spells().any(Spell::can_blind);
    let is_brief = can_blind && matches!(wanted, Wanted::Estimate(_));
    let mut budget = if is_brief { Budget::brief() } else { Budget::default() };
    let mut result = attempt(terms, wanted, can_blind, &mut budget).await;
    let mut note = None;
    if result.is_err() && can_blind {
        note = Some(NoteKind::LeftOut.on(paths::FIGHT, SIMPLER));
        if is_brief {
            budget = Budget::default();
        }
        budget.top_up();
        result = attempt(terms, wanted, false, &mut budget).await;
    }
    Ok((result.map_err(|TooLarge| NoteKind::Setup.on(paths::FIGHT, TOO_LARGE))?, note))
}

async fn attempt(
    terms: &Terms,
    wanted: Wanted,
    counts_blindness: bool,
    budget: &mut Budget,
) -> Result<Verdict, TooLarge> {
    let rounds = Rounds::whole(terms);
    let mut race = match counts_blindness {
        true => Race::counting_blindness(&rounds, wanted, budget).await?,
        false => Race::new(&rounds),
    };
    let mut verdict = race.run(wanted, budget).await?;
    if matches!(wanted, Wanted::Everything) {
        verdict.marks = effects::chances(terms, &race, budget).await?;
    }
    Ok(verdict)
}
