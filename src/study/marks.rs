//! What a ranking's rows show besides their text: each thing's glyph, and a bar under one figure.

use hitdice_combat::games::Game;
use hitdice_combat::page::{Catalog, Choice, Glyph, chosen};
use hitdice_combat::study::{Question, TableRow};
use hitdice_format::scenario::FieldRole;

/// The monsters of a game and what can be used on them, in which rows find their glyphs.
pub struct Glyphs {
    game: Game,
    monsters: Vec<Choice>,
    weapons: Vec<Choice>,
}

impl Glyphs {
    pub fn of(game: Game) -> Self {
        let [monsters, mut weapons] =
            [Catalog::Monsters, Catalog::Weapons].map(|it| game.choices(it));
        weapons.extend(game.choices(Catalog::Wands));
        Self { game, monsters, weapons }
    }

    /// The glyph of the first monster or weapon that the row puts in.
    pub fn of_row(&self, row: &TableRow) -> Option<&Glyph> {
        row.load.changes.iter().find_map(|(path, name)| {
            let trail = self.game.listing.schema.trail(path);
            let choices = if trail.has(FieldRole::Target) { &self.monsters } else { &self.weapons };
            (trail.role() == FieldRole::Name).then(|| chosen(choices, name))?.map(|it| &it.glyph)
        })
    }
}

/// The column that a question's rows are ranked by, if they are a ranking.
pub fn ranked_column(question: Question) -> Option<usize> {
    match question {
        Question::Rank | Question::Options | Question::Crowd => Some(1),
        Question::Dangers => Some(3),
        _ => None,
    }
}

/// Each row's figure in `column` as a part of the greatest among these `rows`.
pub fn bars(rows: &[&TableRow], column: usize) -> Vec<Option<f64>> {
    let value = |row: &&TableRow| row.cells.get(column)?.value.filter(|it| it.is_finite());
    let most = rows.iter().filter_map(value).fold(0.0, f64::max);
    rows.iter().map(|row| value(row).filter(|_| most > 0.0).map(|it| it / most)).collect()
}
