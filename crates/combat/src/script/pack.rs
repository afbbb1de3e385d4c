//! A hero's pack, as a script gives it in JSON and the command line in flags.

use hitdice_format::Problem;
use serde::Deserialize;

use super::Pairs;
use crate::games;
use crate::pack::{self, MOST_THINGS, Pack};
use crate::scenario::Scenario;

/// What the hero carries and knows, besides what the scenario has them use.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct PackOptions {
    /// What the hero carries, each as the game prints it: "14 +5 daggers", "a wand of fire (0:4)"
    #[cfg_attr(feature = "flags", arg(long, value_name = "LINE", allow_hyphen_values = true))]
    pub pack: Vec<String>,

    /// A saved inventory or dumplog, which may have a menu of spells too
    #[cfg_attr(feature = "flags", arg(long, value_name = "FILE", value_parser = text_of))]
    #[serde(skip)]
    pub pack_file: Option<String>,

    /// The spells that the hero knows
    #[cfg_attr(feature = "flags", arg(long, value_name = "NAME", value_delimiter = ','))]
    pub spells: Vec<String>,
}

/// A pack that has been read.
#[derive(Default)]
pub struct Packing {
    /// The parameters of a study that give it to the hero.
    pub pairs: Pairs,
    /// Each line of a longer text that was left out, and why.
    pub remarks: Vec<String>,
}

impl PackOptions {
    /// Reads the pack as the scenario's game prints it. Fails if an entry gives nothing.
    pub fn read(&self, scenario: &Scenario) -> Result<Packing, Problem> {
        if self.pack.len().max(self.spells.len()) > MOST_THINGS {
            return Err(Problem::new("pack", format!("Give at most {MOST_THINGS} entries.")));
        }
        let (game, mut all, mut remarks) =
            (games::bundled(scenario.game()?), Pack::default(), Vec::new());
        for text in self.pack_file.iter().chain(&self.pack).filter(|it| !it.trim().is_empty()) {
            let (pack, left_out) = pack::read(game, text)?;
            all.add(pack.things);
            pack.spells.iter().for_each(|spell| all.learn(spell));
            all.check()?;
            remarks.extend(left_out);
        }
        for typed in &self.spells {
            all.learn(pack::spell(game, typed)?);
        }
        let tags = all.tags();
        let given = tags.iter().filter(|(_, text)| !text.is_empty());
        Ok(Packing { pairs: given.map(|(tag, text)| (tag.into(), text.into())).collect(), remarks })
    }
}

#[cfg(feature = "flags")]
fn text_of(path: &str) -> Result<String, String> {
    use std::io::Read;

    use crate::paste::{self, MOST_PASTED_BYTES};

    let mut bytes = Vec::new();
    let read =
        |file: std::fs::File| file.take(MOST_PASTED_BYTES as u64 + 1).read_to_end(&mut bytes);
    std::fs::File::open(path).and_then(read).map_err(|error| error.to_string())?;
    paste::text(&bytes).map(str::to_owned).map_err(|problem| problem.message)
}
