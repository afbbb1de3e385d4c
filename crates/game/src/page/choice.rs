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
    /// All that is worn in the slot of this name, such as `helm` or `ring`.
    Slot(&'static str),
    /// The artifacts, of any kind.
    Artifacts,
    /// The spells.
    Spells,
    /// The wands.
    Wands,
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

/// In a longer list than this, looking for typos would hold up each key. Only an area file can be so long.
const MOST_WITH_TYPOS: usize = 2_000;

/// Returns the indexes of the choices that match `query`, best first. Typos are tolerated, and a
/// single character finds the things with that glyph first.
pub fn search(choices: &[Choice], query: &str) -> Vec<usize> {
    let folded = names::fold(query);
    if folded.is_empty() {
        return (0..choices.len()).collect();
    }
    let closeness =
        if choices.len() > MOST_WITH_TYPOS { names::closeness_as_typed } else { names::closeness };
    let rank = |choice: &Choice| {
        let by_name = choice
            .keys
            .iter()
            .enumerate()
            .filter_map(|(place, key)| Some(2 * closeness(&folded, key)? + place.min(1)));
        // Things with the glyph keep the game's order. Of equally close names, the shortest is first.
        let by_glyph = query.trim().chars().eq([choice.glyph.symbol]).then_some((0, 0));
        by_glyph.or_else(|| Some((by_name.min()?, choice.name.len())))
    };
    let mut ranked: Vec<_> = (choices.iter().enumerate())
        .filter_map(|(place, choice)| Some((rank(choice)?, place)))
        .collect();
    ranked.arrange();
    ranked.into_iter().map(|(_, place)| place).collect()
}

/// Like [`search`], for a picker that may be left empty. `nothing` is what that choice is called, and
/// `None` stands for it among the results.
pub fn search_or_nothing(
    choices: &[Choice],
    nothing: Option<&str>,
    query: &str,
) -> Vec<Option<usize>> {
    /// From this many letters on, `bare` is no longer the start of `bardiche` or `battle-axe`.
    const CLEARLY_MEANT: usize = 4;
    let (folded, mut found) =
        (names::fold(query), Vec::from_iter(search(choices, query).into_iter().map(Some)));
    if nothing.is_some_and(|name| names::closeness(&folded, name).is_some_and(|score| score <= 2)) {
        let is_first = folded.is_empty() || folded.len() >= CLEARLY_MEANT;
        found.insert(if is_first { 0 } else { found.len() }, None);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_very_long_list_is_searched_without_typos() {
        let choice =
            |name| Choice::new(name, &[], Glyph { symbol: '@', color: "white" }, String::new());
        let mut choices = vec![choice("a rat"); MOST_WITH_TYPOS];
        choices[7] = choice("a city guard");
        assert_eq!(search(&choices, "gaurd"), [7]);
        choices.push(choice("a guardian"));
        assert!(search(&choices, "gaurd").is_empty());
        assert_eq!(search(&choices, "guard"), [MOST_WITH_TYPOS, 7]);
    }
}
