//! The tables for wikis, for scripts.

use hitdice_format::scenario::{FieldRole, GAME, Params};
use hitdice_format::{Named, Problem, Refusal, names};
use hitdice_game::Slot;
use serde::{Deserialize, Serialize};

use super::options::given;
use super::{Pairs, Whole};
use crate::scenario::{InGame, Scenario};
use crate::study::{self, keys};
use crate::wiki::{self, Article, Topic};
use crate::{games, pace};

/// How to make a table for a wiki.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "flags", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default, deny_unknown_fields)]
pub struct TableOptions {
    /// The enchantments of a weapon's table. They are 0 and 7 unless others are given.
    #[cfg_attr(feature = "flags", arg(long, alias = "enchantment", value_name = "N,N"))]
    #[cfg_attr(feature = "flags", arg(allow_hyphen_values = true))]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<i32>"))]
    pub enchantments: Vec<Whole>,
    /// The ids of other games, to show side by side in a weapon's table.
    #[cfg_attr(feature = "flags", arg(long, value_name = "ID,ID"))]
    pub beside: Vec<String>,
    /// Show the wiki's reading of the rules beside the game's, in a weapon's table.
    #[cfg_attr(feature = "flags", arg(long))]
    pub beside_the_wiki: bool,
    /// The hero's ACs in a monster's box.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N,N", allow_hyphen_values = true))]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<i32>"))]
    pub acs: Vec<Whole>,
    /// The address of the page, for the link that reproduces the table.
    #[cfg_attr(feature = "flags", arg(long, value_name = "URL"))]
    pub site: Option<String>,
}

/// The tables on one subject, as data and as text to paste.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WikiTables {
    /// The tables as data.
    #[serde(flatten)]
    pub article: Article,
    /// The tables, their assumptions and the link, as wikitext.
    pub wikitext: String,
    /// The same as Markdown.
    pub markdown: String,
    /// The same as CSV.
    pub csv: String,
}

impl TableOptions {
    fn pairs(&self) -> Pairs {
        let listed = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
        let numbers = |numbers: &[Whole]| listed(numbers.iter().map(|it| it.0.clone()).collect());
        given([
            (keys::ENCHANTMENTS, numbers(&self.enchantments)),
            (keys::BESIDE, listed(self.beside.clone())),
            (keys::BESIDE_THE_WIKI, self.beside_the_wiki.then(|| "yes".to_owned())),
            (keys::ARMOR_CLASSES, numbers(&self.acs)),
        ])
    }

    /// The address of the page, if it is one that can stand in a link without ending it.
    pub fn checked_site(&self) -> Result<Option<&str>, Problem> {
        let Some(site) = self.site.as_deref().map(str::trim) else { return Ok(None) };
        let rest = site.strip_prefix("https://").or(site.strip_prefix("http://"));
        let is_plain = |c: char| c.is_alphanumeric() || "-._~:/%+@".contains(c);
        match rest.is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_plain)) {
            true => Ok(Some(site)),
            false => {
                let message = "Expected the page's address, such as https://example.org/hitdice/, \
                               with nothing after its path.";
                Err(Problem::new("site", message))
            }
        }
    }
}

/// Makes the tables on `topic`, which is `weapon`, `monster`, `style` or `launcher`. Of the scenario
/// only the game, the rules and the subject are read.
pub fn table(
    scenario: &Scenario,
    topic: &str,
    options: &TableOptions,
) -> Result<WikiTables, Refusal> {
    let unknown = || names::unknown("table", topic, Topic::NAMES.iter().copied());
    let (topic, site) = (Topic::from_typed(topic).ok_or_else(unknown)?, options.checked_site()?);
    let (study, unread) = study::read(Params::of(scenario)?, &options.pairs());
    unread.into_iter().next().map_or(Ok(()), Err)?;
    for game in study.games().into_iter().chain(study::inquiry(&study).games_beside()?) {
        games::bundled(game);
    }
    let article = pace::finish(wiki::article(&study, topic))?;
    let (wikitext, markdown) = (article.wikitext(site), article.markdown(site));
    Ok(WikiTables { wikitext, markdown, csv: article.csv(site), article })
}

/// Each artifact weapon of the scenario's game by name, and the scenario with that one wielded.
pub fn with_each_artifact(scenario: &Scenario) -> Result<Vec<(String, Scenario)>, Problem> {
    let game = games::bundled(scenario.game()?);
    let is_kept = |path: &str| {
        path == GAME.key || game.listing.schema.trail(path).role() == FieldRole::Setting
    };
    let params = Params::of(scenario)?.only(&is_kept);
    let artifacts = games::roster(game).candidates(Slot::Weapons, &params);
    let artifacts = artifacts.into_iter().filter(|weapon| weapon.is_artifact);
    artifacts.map(|it| Ok((it.name, params.with(it.changes.iter()).scenario()?))).collect()
}
