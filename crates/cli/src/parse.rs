//! `hitdice parse`: text copied from a game, as JSON.

use std::io::{self, Read, Write};

use clap::Args;
use hitdice_combat::paste::{self, MOST_PASTED_BYTES, Pasted};
use hitdice_combat::{Problem, games};
use serde_json::json;

use crate::Failure;

#[derive(Args)]
pub struct Parse {
    /// The game [default: the one that the text points to, else nethack-3.6.7]
    #[arg(long, value_name = "ID")]
    game: Option<String>,
}

impl Parse {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        io::stdin().lock().take(MOST_PASTED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        match self.read(&bytes) {
            Ok(pasted) => Ok(writeln!(out, "{}", json!(pasted))?),
            Err(problem) => {
                writeln!(out, "{}", json!({ "error": problem }))?;
                Err(problem.into())
            }
        }
    }

    fn read(&self, bytes: &[u8]) -> Result<Pasted, Problem> {
        let text = paste::text(bytes)?;
        let listing = match &self.game {
            Some(id) => games::find(id)?,
            None => paste::game_of(text).unwrap_or(&games::ALL[0]),
        };
        games::bundled(listing).parse(text)
    }
}
