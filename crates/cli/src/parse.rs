//! `hitdice parse`: text copied from a game, as JSON.

use std::io::{self, Read, Write};

use clap::Args;
use hitdice_combat::paste::{self, MOST_PASTED_BYTES};
use hitdice_combat::script;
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
        match paste::text(&bytes).and_then(|text| script::parse(text, self.game.as_deref())) {
            Ok(pasted) => Ok(writeln!(out, "{}", json!(pasted))?),
            Err(problem) => {
                writeln!(out, "{}", json!({ "error": problem }))?;
                Err(problem.into())
            }
        }
    }
}
