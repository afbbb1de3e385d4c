//! A whole fight: both sides swing, round by round, until one is dead.
//!
//! A player at 0 hit points is helpless, and stops swinging some rounds before they die. That ties
//! the two sides' hit points together, and a table of all their pairs would be far too large. But
//! the two sides' hit points can still be followed one at a time, as `race.rs` explains.
//!
//! | file | holds |
//! |---|---|
//! | `terms` | who fights, who opens, and for how long |
//! | `rounds`, `set`, `casting` | the rules as a duel, and its two kinds of move |
//! | `endurance`, `race` | how long the defender stands, and how the fight ends |
//! | `blind_sets`, `blinded` | the same two for a player who has been blinded |
//! | `effects` | the chance of each effect of a spell |
//! | `solve` | the ending and the effects, within the budget |
//! | `words`, `notes` | the example fight, the effects, and what is left out |

mod blind_sets;
mod blinded;
mod casting;
mod effects;
mod endurance;
mod notes;
mod race;
mod rounds;
mod set;
mod solve;
mod terms;
#[cfg(test)]
mod tests;
mod words;

use hitdice_dice::duel::{self, Wanted};
use hitdice_format::Note;
use hitdice_format::NoteKind;
use hitdice_format::report::{Fight, Transcript};
use hitdice_format::scenario::Group;
use hitdice_game::{Duel, PendingFight, fight_in};

use crate::setup::MudSetup;
use rounds::Rounds;
use terms::Terms;

#[derive(Clone)]
pub struct WholeFight {
    terms: Terms,
    /// The notes on fields that the scenario leaves to their defaults.
    assumed: Vec<Note>,
}

impl WholeFight {
    pub fn new(setup: &MudSetup, scenario: &Group) -> Self {
        Self { terms: Terms::read(setup, scenario), assumed: notes::assumed(setup, scenario) }
    }

    /// The same fight with the player as its attacker, if the scenario has a mob attack a player.
    fn for_the_player(&self) -> Self {
        let MudSetup { attacker, defender, .. } = &self.terms.setup;
        let mut fight = self.clone();
        if attacker.is_npc && !defender.is_npc {
            fight.terms = self.terms.turned_round();
        }
        fight
    }

    async fn work(self, wanted: Wanted) -> Result<Fight, Note> {
        let (verdict, given_up) = solve::verdict(&self.terms, wanted).await?;
        let notes: Vec<Note> =
            given_up.into_iter().chain(notes::on(&self.terms)).chain(self.assumed).collect();
        let mut fight = Fight {
            assumptions: notes::ASSUMPTIONS.into(),
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            notes,
            ..fight_in("round", &verdict, self.terms.most_rounds, &|marks, _| words::hazards(marks))
        };
        words::name_the_winner(&mut fight, &self.terms.setup);
        Ok(fight)
    }
}

impl Duel for WholeFight {
    fn work_out(&self) -> PendingFight {
        Box::pin(self.for_the_player().work(Wanted::Everything))
    }

    fn work_out_as_asked(&self) -> PendingFight {
        Box::pin(self.clone().work(Wanted::Everything))
    }

    fn work_out_endings(&self) -> PendingFight {
        Box::pin(self.for_the_player().work(Wanted::Endings))
    }

    fn estimate_endings(&self, tolerance: f64) -> PendingFight {
        Box::pin(self.for_the_player().work(Wanted::Estimate(tolerance)))
    }

    fn roll(&self, seed: u32) -> Result<Transcript, Note> {
        let terms = &self.for_the_player().terms;
        let rounds = Rounds::whole(terms);
        let lineup = rounds.lineup();
        Ok(words::transcript(terms, &lineup, &duel::play(&rounds, &lineup, seed.into())))
    }
}
