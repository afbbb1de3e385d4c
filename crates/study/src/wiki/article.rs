//! Tables for a wiki, as plain data.

use hitdice_format::names::fold;
use hitdice_format::scenario::{Params, VERSION, shortest};
use hitdice_game::{Handbook, Listing};
use serde::Serialize;

use super::Topic;

/// The tables on one subject, with all that a reader must know of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Article {
    /// The weapon, monster or style.
    pub title: String,
    /// The game with its version, such as `NetHack 3.6.7`. There may be several.
    pub game: String,
    /// The tables.
    pub tables: Vec<Grid>,
    /// What the figures take for granted, and how to read them.
    pub assumptions: Vec<String>,
    /// What changes the figures in the game and is not worked out. They are exact if this is empty.
    pub left_out: Vec<String>,
    /// The query of a link to the page that shows these tables, from its `?` on.
    pub query: String,
    /// The figures of a weapon's table as numbers. It is empty for any other.
    pub hits: Vec<WeaponHit>,
}

/// Rows of text under a caption and headings. The first cell names the row.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Grid {
    /// What it shows.
    pub caption: String,
    /// The headings.
    pub columns: Vec<Column>,
    /// The rows, each with a cell for every column.
    pub rows: Vec<Vec<String>>,
}

/// The heading of one column of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Column {
    /// The heading that it shares with its neighbours, such as `+7`, if there is one.
    pub group: Option<String>,
    /// Its own, such as `Mean`.
    pub heading: String,
}

/// One hit of a weapon on one kind of target.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WeaponHit {
    /// The target, and what the weapon must be: `small, undead or demon, if blessed`.
    pub against: String,
    /// The weapon's enchantment.
    pub enchantment: i32,
    /// The least damage of a hit that does not kill outright. This, `mean` and `max` are 0 if every
    /// hit does.
    pub min: i32,
    /// Its mean damage.
    pub mean: f64,
    /// Its most damage. Exploding dice are followed until the chance of more is below 1e-12.
    pub max: i32,
    /// Its dice, such as `(d8+7)×2`.
    pub dice: String,
    /// What only some hits do, and what a hit does besides damage.
    pub also: Vec<String>,
    /// The chance that a hit kills whatever the hit points.
    pub instant_kill: f64,
    /// The id of the game.
    pub game: &'static str,
    /// Whether this is the wiki's reading of the rules, and not the game's.
    pub by_the_wiki: bool,
    /// False if something changes the hit in the game and is not worked out.
    pub exact: bool,
}

impl Article {
    /// An article without tables, for the game and rules of `said`. Its link has `said` and `options`.
    pub fn new(
        topic: Topic,
        title: &str,
        (game, handbook): (&Listing, &dyn Handbook),
        said: &Params,
        options: &Params,
    ) -> Self {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let given = said.iter().filter(|&(path, _)| path != VERSION.key);
        query.extend_pairs(given.map(|(path, text)| (shortest(path), text)));
        query.extend_pairs(options.iter().filter(|(_, text)| !text.is_empty()));
        // A link with a version shows the same to everyone, whatever hero they have kept.
        query.extend_pairs([("view", &*topic.view().replace(' ', "-")), (VERSION.key, "1")]);
        Self {
            title: title.to_owned(),
            game: name_of(game, is_by_the_wiki(handbook, said)),
            query: format!("?{}", query.finish()),
            ..Self::default()
        }
    }

    /// Adds each of these assumptions that it does not have yet.
    pub fn assume(&mut self, sentences: impl IntoIterator<Item = impl Into<String>>) {
        add_new(&mut self.assumptions, sentences);
    }

    /// The same for what is not worked out.
    pub fn leave_out(&mut self, sentences: impl IntoIterator<Item = impl Into<String>>) {
        add_new(&mut self.left_out, sentences);
    }

    /// The caption of one of its tables, with the game and a mark if the figures are not exact.
    pub fn caption(&self, table: &Grid) -> String {
        let mark = if self.left_out.is_empty() { "" } else { ", not exact" };
        format!("{} ({}{mark})", table.caption, self.game)
    }
}

fn add_new(list: &mut Vec<String>, sentences: impl IntoIterator<Item = impl Into<String>>) {
    for sentence in sentences.into_iter().map(Into::into) {
        if !list.contains(&sentence) {
            list.push(sentence);
        }
    }
}

pub(super) fn is_by_the_wiki(handbook: &dyn Handbook, params: &Params) -> bool {
    let says = |(path, text)| params.filled(path).is_some_and(|typed| fold(typed) == text);
    handbook.by_the_wiki().iter().all(says)
}

pub(super) fn name_of(game: &Listing, by_the_wiki: bool) -> String {
    [game.name, if by_the_wiki { " as the wiki describes it" } else { "" }].concat()
}

impl Grid {
    /// A table without rows, whose headings are on one level.
    pub fn new(caption: impl Into<String>, headings: &[&str]) -> Self {
        let columns = headings.iter().map(|heading| Column::plain(heading)).collect();
        Self { caption: caption.into(), columns, rows: Vec::new() }
    }

    /// Adds a column on the right, with a cell for each row.
    pub fn add(&mut self, column: Column, cells: impl IntoIterator<Item = String>) {
        self.columns.push(column);
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
    }

    /// The columns in runs that share a group. A column without one is a run by itself.
    pub fn runs(&self) -> impl Iterator<Item = &[Column]> {
        self.columns.chunk_by(|left, right| left.group.is_some() && left.group == right.group)
    }

    /// Whether its headings are on two levels.
    pub fn has_groups(&self) -> bool {
        self.columns.iter().any(|column| column.group.is_some())
    }
}

impl Column {
    /// A column in no group.
    pub fn plain(heading: &str) -> Self {
        Self { group: None, heading: heading.to_owned() }
    }

    /// A column in `group`.
    pub fn under(group: &str, heading: &str) -> Self {
        Self { group: Some(group.to_owned()), heading: heading.to_owned() }
    }

    /// Both levels of its heading in one: `Mean (+7)`.
    pub fn on_one_line(&self) -> String {
        match &self.group {
            Some(group) => format!("{} ({group})", self.heading),
            None => self.heading.clone(),
        }
    }
}
