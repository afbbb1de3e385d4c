//! What a picker offers, and searching it.

use hitdice_format::{Arrange, names};

use super::Glyph;

/// Which of a game's lists a picker shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catalog {
    /// The species.
    Monsters,
    /// All that can be wielded.
    Weapons,
    /// All that can be fired or thrown.
    Ammunition,
    /// All that can be worn.
    Armor,
    /// The shields alone.
    Shields,
    /// The artifacts, of any kind.
    Artifacts,
    /// The spells.
    Spells,
}

/// One thing to pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Its name in a scenario.
    pub name: &'static str,
    /// Its letter.
    pub glyph: Glyph,
    /// Its key facts, in a line.
    pub facts: String,
    /// The names that a search matches, normalized by `names::fold`. Its own name comes first.
    keys: Vec<String>,
}

impl Choice {
    /// Creates a choice. A search finds it by `name` or by any of the alternative names in
    /// `others`.
    pub fn new(name: &'static str, others: &[&str], glyph: Glyph, facts: String) -> Self {
        let keys = [name].iter().chain(others).map(|name| names::fold(name)).collect();
        Self { name, glyph, facts, keys }
    }
}

/// Returns the choice whose name is `typed`, or failing that, the only one that has it as an
/// alternative name.
pub fn chosen<'a>(choices: &'a [Choice], typed: &str) -> Option<&'a Choice> {
    let typed = names::fold(typed);
    let by_other_name = || {
        let mut found = choices.iter().filter(|choice| choice.keys.contains(&typed));
        found.next().filter(|_| found.next().is_none())
    };
    choices.iter().find(|choice| choice.keys[0] == typed).or_else(by_other_name)
}

/// Returns the indexes of the choices that match `query`, best first. Typos are tolerated, and a
/// single character also finds the things with that glyph.
pub fn search(choices: &[Choice], query: &str) -> Vec<usize> {
    let folded = names::fold(query);
    if folded.is_empty() {
        return (0..choices.len()).collect();
    }
    let rank = |choice: &Choice| {
        let by_name =
            choice.keys.iter().enumerate().filter_map(|(place, key)| {
                Some(2 * names::closeness(&folded, key)? + place.min(1))
            });
        let by_glyph = query.trim().chars().eq([choice.glyph.symbol]).then_some(3);
        by_name.chain(by_glyph).min()
    };
    let mut ranked: Vec<_> = (choices.iter().enumerate())
        .filter_map(|(place, choice)| Some((rank(choice)?, choice.name.len(), place)))
        .collect();
    ranked.arrange();
    ranked.into_iter().map(|(.., place)| place).collect()
}
