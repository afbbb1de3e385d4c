//! The interface for scripts. Its functions take JSON scenarios and use the tables that are built
//! into the program.

mod area;
mod options;
mod outfit;
mod pack;
mod schema;
mod table;
mod turn;

use hitdice_format::report::Transcript;
use hitdice_format::scenario::{FieldRole, GAME, Params, join};
use hitdice_format::{Problem, Refusal};
use hitdice_game::{Encounter, Slot};
use serde::Serialize;
use serde_json::Value;

use crate::games;
use crate::paste::{self, Pasted};
use crate::scenario::{InGame, Scenario};
use crate::study::{self, Danger, Entry, Finding, LETTERS, Question, Relief};

pub use area::{AreaRanking, mobs, rank_area};
pub use options::{
    Changes, CompareOptions, DangersOptions, Limit, Pairs, RankOptions, SweepOptions, Whole,
};
pub use outfit::{OutfitOptions, outfit, wishes};
pub use pack::{PackOptions, Packing};
pub use schema::scenario_schema;
pub use table::{TableOptions, WikiTables, table, with_each_artifact};
pub use turn::{OtherMonster, SeveralAttackers, Tactics, TurnOptions, crowd, options};

/// Reads text copied from the game `id`, or else from the game that its wording points to.
pub fn parse(text: &str, id: Option<&str>) -> Result<Pasted, Problem> {
    let listing = id.map(games::find).transpose()?.or_else(|| paste::game_of(text));
    paste::parse(games::bundled(listing.unwrap_or(&games::ALL[0])), text)
}

/// Plays an encounter once: the whole fight if its scenario asks for that, and else its action until
/// the defender dies.
pub fn roll(encounter: &Encounter, seed: u32) -> Result<Transcript, Problem> {
    match encounter.duel.as_ref().filter(|_| encounter.asks_for_a_fight) {
        Some(duel) => duel.roll(seed).map_err(|note| Problem::new(note.field, note.message)),
        None => Ok(encounter.roll(seed)),
    }
}

/// A game that a scenario can name.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameName {
    /// The value of a scenario's `game`.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
}

/// What a game's scenarios can name. A list is empty if the game has no such table.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Names {
    /// For `monster.name`.
    pub monsters: Vec<&'static str>,
    /// For `weapon.name`, artifacts included.
    pub weapons: Vec<String>,
    /// The rows of a ranking of styles, as they are labelled. A scenario takes `style_names`.
    pub styles: Vec<String>,
    /// For `style.name`.
    pub style_names: Vec<String>,
    /// For `style.spell`.
    pub style_spells: Vec<String>,
}

/// Every game.
pub fn games() -> Vec<GameName> {
    games::ALL.iter().map(|game| GameName { id: game.id, name: game.name }).collect()
}

/// The names in the tables of the game with this id.
pub fn names(game: &str) -> Result<Names, Problem> {
    let game = games::bundled(games::find(game)?);
    let (roster, params) =
        (games::roster(game), Params::default().with([(GAME.key, game.listing.id)]));
    let of = |slot| roster.candidates(slot, &params).into_iter().map(|it| it.name).collect();
    let styles = roster.candidates(Slot::Styles, &params);
    let in_a_style = |role| {
        let path = game.listing.schema.path_of(&[FieldRole::Style, role]).unwrap_or_default();
        let mut texts: Vec<String> =
            styles.iter().filter_map(|style| Some(style.changes.get(&path)?.to_owned())).collect();
        texts.dedup();
        texts
    };
    Ok(Names {
        monsters: roster.bestiary().iter().map(|beast| beast.name).collect(),
        weapons: of(Slot::Weapons),
        styles: of(Slot::Styles),
        style_names: in_a_style(FieldRole::Name),
        style_spells: in_a_style(FieldRole::Spell),
    })
}

/// Compares the scenario with each of the `others`, which are given as changes to it.
pub fn compare(
    scenario: &Scenario,
    others: &[Changes],
    options: &CompareOptions,
) -> Result<Finding, Refusal> {
    ask(scenario, Question::Compare, &[setups(others)?, options.pairs()].concat())
}

/// Works out the scenario for a range of values of the field at the path `input`.
pub fn sweep(scenario: &Scenario, input: &str, options: &SweepOptions) -> Result<Finding, Refusal> {
    ask(scenario, Question::Sweep, &[setups(&options.others)?, options.pairs(input)].concat())
}

/// Tries each candidate of the kind `what`, such as `weapons` or `monsters`, in the scenario. The
/// rows are sorted by actions to kill, fewest first, or by the chance to win if the options say so.
pub fn rank(scenario: &Scenario, what: &str, options: &RankOptions) -> Result<Vec<Entry>, Refusal> {
    let Packing { pairs, remarks } = options.pack.read(scenario)?;
    // Rows have no room for a remark, so what is left out of the pack is an error.
    remarks.into_iter().next().map_or(Ok(()), |remark| Err(Problem::new("pack", remark)))?;
    Ok(ask(scenario, Question::Rank, &[options.pairs(what), pairs].concat())?.rows)
}

/// What can kill a hero in one place.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dangers {
    /// The few species that matter, and what would help most.
    pub verdict: String,
    /// What else to know of the figures.
    pub remarks: Vec<String>,
    /// The species, in order of the chance to meet one and lose to it.
    pub rows: Vec<Danger>,
    /// The one thing that would cut the danger most, if any cuts it by much.
    pub relief: Option<Relief>,
}

/// Fights each species that the scenario's hero meets in a place. The scenario needs no monster.
pub fn dangers(scenario: &Scenario, options: &DangersOptions) -> Result<Dangers, Refusal> {
    let Finding { verdict, remarks, dangers, relief, .. } =
        ask(scenario, Question::Dangers, &options.pairs())?;
    Ok(Dangers { verdict, remarks, rows: dangers, relief })
}

/// Answers a question about a scenario, with the parameters of its options and other set-ups.
pub fn ask(scenario: &Scenario, question: Question, pairs: &Pairs) -> Result<Finding, Refusal> {
    let (study, unread) = study::read(Params::of(scenario)?, pairs);
    unread.into_iter().next().map_or(Ok(()), Err)?;
    study.games().into_iter().for_each(|game| _ = games::bundled(game));
    study::inquiry(&study).ask(question).finish()
}

/// Like [`ask`], for a hero with this pack. What is left out of it is among the remarks.
pub fn ask_with_pack(
    scenario: &Scenario,
    question: Question,
    pairs: &Pairs,
    pack: &PackOptions,
) -> Result<Finding, Refusal> {
    let packing = pack.read(scenario)?;
    let mut finding = ask(scenario, question, &[&pairs[..], &packing.pairs].concat())?;
    finding.remarks.extend(packing.remarks);
    Ok(finding)
}

/// Converts the additional set-ups to link parameters with the prefixes `b.`, `c.` and so on.
/// `field` is the name to report if there are too many set-ups.
pub fn lettered(field: &str, others: Vec<Pairs>) -> Result<Pairs, Problem> {
    if others.len() >= LETTERS.len() {
        return Err(Problem::new(field, "At most six set-ups can be compared."));
    }
    let mut pairs = Pairs::new();
    for (letter, changes) in LETTERS[1..].iter().zip(others) {
        pairs.push((letter.to_string(), String::new()));
        pairs.extend(changes.into_iter().map(|(path, text)| (join(letter, &path), text)));
    }
    Ok(pairs)
}

fn setups(others: &[Changes]) -> Result<Pairs, Problem> {
    let flat = |changes: &Changes| {
        let mut pairs = Pairs::new();
        changes.iter().for_each(|(key, value)| flatten(key.clone(), value, &mut pairs));
        pairs
    };
    lettered("others", others.iter().map(flat).collect())
}

/// Writes a value as the parameters of a link. Null takes a field back to its default.
fn flatten(path: String, value: &Value, pairs: &mut Pairs) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| flatten(join(&path, key), value, pairs));
        }
        Value::Array(list) if list.iter().all(Value::is_string) => {
            let words: Vec<_> = list.iter().filter_map(Value::as_str).collect();
            pairs.push((path, words.join(",")));
        }
        Value::Array(list) => (list.iter().enumerate())
            .for_each(|(place, value)| flatten(format!("{path}.{place}"), value, pairs)),
        Value::String(text) => pairs.push((path, text.clone())),
        Value::Null => pairs.push((path, String::new())),
        Value::Bool(_) | Value::Number(_) => pairs.push((path, value.to_string())),
    }
}
