//! Finding things by the names that people type.

use std::collections::HashMap;

use crate::{Arrange, Refusal, RefusalKind};

/// No name is this long, and the cost of comparing grows with it.
const LONGEST: usize = 60;

/// A name without what does not matter: case, spacing, `_` and `-`, a leading `the` or `pair of`.
pub fn fold(name: &str) -> String {
    let lower = name.to_lowercase().replace('’', "'");
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '-');
    let words: Vec<&str> = lower.split(is_gap).filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["the", ref rest @ ..] | ["pair" | "set", "of", ref rest @ ..] if !rest.is_empty() => {
            rest.join(" ")
        }
        _ => words.join(" "),
    }
}

/// Where `typed` is among `names`.
pub fn position<'a>(
    mut names: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Option<usize> {
    names.clone().position(|name| name == typed).or_else(|| {
        let typed = fold(typed);
        names.position(|name| fold(name) == typed)
    })
}

/// The same, or why it is no `what`.
pub fn find<'a>(
    what: &str,
    names: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Result<usize, Refusal> {
    position(names.clone(), typed).ok_or_else(|| unknown(what, typed, names))
}

/// How well `name` answers `query`, both folded: lower is better, and `None` is not at all.
pub fn closeness(query: &str, name: &str) -> Option<usize> {
    let from_each_word = || {
        let later_words = name.match_indices(' ').map(|(space, _)| &name[space + 1..]);
        std::iter::once(name).chain(later_words)
    };
    if name == query {
        Some(0)
    } else if name.starts_with(query) {
        Some(1)
    } else if query.split(' ').all(|word| from_each_word().any(|rest| rest.starts_with(word))) {
        Some(2)
    } else if name.replace(' ', "").contains(&query.replace(' ', "")) {
        Some(3)
    } else {
        let length = query.chars().count();
        if length > LONGEST {
            return None;
        }
        // A typo in the whole name counts for less than one in a part of it.
        let part = |rest: &str| rest.chars().take(length).collect::<String>();
        let in_part = from_each_word().map(|rest| 2 * strsim::osa_distance(query, &part(rest)) + 1);
        let cost = in_part.fold(2 * strsim::osa_distance(query, name), usize::min);
        (cost / 2 <= length / 4).then_some(3 + cost)
    }
}

/// The refusal of a `what` that is none of the `known`, with the nearest of them.
pub fn unknown<'a>(what: &str, typed: &str, known: impl Iterator<Item = &'a str>) -> Refusal {
    let known: Vec<&str> = known.collect();
    let query: String = fold(typed).chars().take(LONGEST).collect();
    let mut ranked: Vec<_> = (known.iter())
        .map(|&name| {
            let folded = fold(name);
            let closeness = closeness(&query, &folded).unwrap_or(usize::MAX);
            (closeness, strsim::osa_distance(&query, &folded), name)
        })
        .collect();
    ranked.arrange();
    let close = ranked.iter().take_while(|(closeness, ..)| *closeness < usize::MAX).count();
    let nearest = |count: usize| list(ranked.iter().take(count).map(|(.., name)| name), "or");
    let advice = match close {
        0 if known.len() <= 8 => format!("Use {}.", list(known, "or")),
        0 => format!("The nearest would be {}.", nearest(3)),
        _ => format!("Did you mean {}?", nearest(close.min(3))),
    };
    RefusalKind::UnknownName.because(format!("There is no {what} {}. {advice}", quoted(typed)))
}

/// A user's text in quotes, cut short and without control characters.
pub fn quoted(text: &str) -> String {
    let text = text.trim();
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("“{}{more}”", shown.collect::<String>())
}

/// `a, b and c`.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joint} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The records of a table by their own names and their other names.
pub struct Index {
    what: &'static str,
    names: Vec<String>,
    records: HashMap<String, Vec<usize>>,
}

impl Index {
    /// Each record is given by its name and its other names. Its own name wins over another's.
    pub fn new<'a>(
        what: &'static str,
        table: impl Iterator<Item = (&'a str, Vec<&'a str>)>,
    ) -> Self {
        let (mut names, mut records) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (record, (name, others)) in table.enumerate() {
            names.push(name.to_owned());
            others
                .into_iter()
                .for_each(|other| records.entry(fold(other)).or_default().push(record));
        }
        records.extend(names.iter().enumerate().map(|(record, name)| (fold(name), vec![record])));
        Self { what, names, records }
    }

    /// The place of the one record that is called `typed`.
    pub fn get(&self, typed: &str) -> Option<usize> {
        // Most names come as they are folded, and a ranking looks up thousands.
        match self.records.get(typed).or_else(|| self.records.get(&fold(typed)))?[..] {
            [record] => Some(record),
            _ => None,
        }
    }

    /// The same, or why there is none.
    pub fn find(&self, typed: &str) -> Result<usize, Refusal> {
        self.get(typed).ok_or_else(|| match self.records.get(&fold(typed)) {
            Some(records) => {
                let names = list(records.iter().map(|&record| &self.names[record]), "or");
                RefusalKind::Invalid
                    .because(format!("{} could be {names}. Say which.", quoted(typed)))
            }
            None => unknown(self.what, typed, self.names.iter().map(String::as_str)),
        })
    }
}
