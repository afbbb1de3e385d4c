//! A scenario from a file, from flags, or from flags laid over a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::Args;
use hitdice_combat::{InGame, MOST_BYTES, Params, Problem, Scenario, games};

#[derive(Args)]
#[command(next_help_heading = "Scenario")]
pub struct ScenarioFlags {
    /// A scenario as JSON, or - for standard input. Flags override its fields
    #[arg(help_heading = "Arguments")]
    file: Option<PathBuf>,

    /// The game [default: nethack-3.6.7]
    #[arg(long, value_name = "ID")]
    game: Option<String>,

    /// The hero's role
    #[arg(long)]
    role: Option<String>,

    /// The hero's race
    #[arg(long)]
    race: Option<String>,

    /// The hero's experience level
    #[arg(long, value_name = "N")]
    level: Option<String>,

    /// 3 to 25, 18/01 to 18/99, or 18/**
    #[arg(long, value_name = "N")]
    strength: Option<String>,

    /// 3 to 25
    #[arg(long, value_name = "N")]
    dexterity: Option<String>,

    /// -13 to 13, luck items included
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    luck: Option<String>,

    /// A skill and its rank, as in "long sword=expert". May be repeated
    #[arg(long, value_name = "NAME=RANK", value_parser = pair)]
    skill: Vec<(String, String)>,

    /// The weapon wielded, by name or as in "blessed +7 Grayswandir" [default: bare hands]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    weapon: Option<String>,

    /// The weapon's enchantment
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    enchantment: Option<String>,

    /// The weapon's beatitude: blessed, uncursed or cursed
    #[arg(long)]
    beatitude: Option<String>,

    /// The second weapon, in the same way
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    offhand: Option<String>,

    /// The monster
    #[arg(long, value_name = "NAME")]
    monster: Option<String>,

    /// Any field by its dotted path, as in monster.status=asleep. May be repeated
    #[arg(long, value_name = "PATH=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected two parts with = between them")?;
    Ok((key.to_owned(), value.to_owned()))
}

impl ScenarioFlags {
    /// Makes every scenario ask for a whole fight, with whatever settings it has for one.
    pub fn ask_for_a_fight(&mut self) {
        self.set.push(("fight".to_owned(), "yes".to_owned()));
    }

    /// The file, or standard input.
    pub fn input(&self) -> io::Result<Box<dyn BufRead>> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(Box::new(io::stdin().lock()));
        };
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
        Ok(Box::new(BufReader::new(File::open(path).map_err(named)?)))
    }

    /// The one scenario that the file and the flags make.
    pub fn scenario(&self) -> io::Result<Result<Scenario, Problem>> {
        if self.file.is_none() {
            return Ok(self.params(None).and_then(|params| params.scenario()));
        }
        self.read()
    }

    /// The same, from standard input if there is neither a file nor a flag.
    pub fn scenario_or_input(&self) -> io::Result<Result<Scenario, Problem>> {
        if self.pairs().next().is_none() { self.read() } else { self.scenario() }
    }

    fn read(&self) -> io::Result<Result<Scenario, Problem>> {
        let mut bytes = Vec::new();
        self.input()?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(self.laid_over(&bytes))
    }

    /// The scenario in `json`, with the flags put in.
    pub fn laid_over(&self, json: &[u8]) -> Result<Scenario, Problem> {
        let scenario = Scenario::from_bytes(json)?;
        if self.pairs().next().is_none() {
            return Ok(scenario);
        }
        self.params(Some(&scenario))?.laid_over(scenario)
    }

    fn params(&self, base: Option<&Scenario>) -> Result<Params, Problem> {
        params_of(self.pairs().collect(), base)
    }

    fn pairs(&self) -> impl Iterator<Item = (String, &str)> {
        let named = [
            ("game", &self.game),
            ("hero.role", &self.role),
            ("hero.race", &self.race),
            ("hero.level", &self.level),
            ("hero.strength", &self.strength),
            ("hero.dexterity", &self.dexterity),
            ("hero.luck", &self.luck),
            ("weapon.name", &self.weapon),
            ("weapon.enchantment", &self.enchantment),
            ("weapon.beatitude", &self.beatitude),
            ("offhand.name", &self.offhand),
            ("monster.name", &self.monster),
        ];
        let named =
            named.into_iter().filter_map(|(path, text)| Some((path.to_owned(), text.as_deref()?)));
        let skills =
            self.skill.iter().map(|(name, rank)| (format!("hero.skills.{name}"), rank.as_str()));
        named.chain(skills).chain(self.set.iter().map(|(path, text)| (path.clone(), text.as_str())))
    }
}

/// The scenario that has each text at its path.
pub fn scenario_of(pairs: Vec<(String, &str)>) -> Result<Scenario, Problem> {
    params_of(pairs, None)?.scenario()
}

/// Reads the pairs in the game that they name, or else in that of `base`.
fn params_of(pairs: Vec<(String, &str)>, base: Option<&Scenario>) -> Result<Params, Problem> {
    let named = pairs.iter().rfind(|(path, _)| path.trim().eq_ignore_ascii_case("game"));
    let game = match (named, base) {
        (Some((_, id)), _) => games::find(id)?,
        (None, Some(scenario)) => scenario.game()?,
        (None, None) => &games::ALL[0],
    };
    let (params, unread) = Params::read(&game.schema, pairs);
    unread.into_iter().next().map_or(Ok(params), Err)
}
