//! Finding things by the names that people type.

use rustc_hash::FxHashMap;

use crate::{Arrange, Refusal, RefusalKind};

/// The length in characters beyond which typed text is cut short or not checked for typos. No real
/// name is this long, and longer text is slower to compare.
const LONGEST: usize = 60;

/// Normalizes ("folds") a name for comparison. It lowercases the name, turns `_`, `-`, commas and
/// runs of whitespace into single spaces, and drops a leading `the`, `pair of` or `set of`.
///
/// Only ASCII letters are lowercased. The games' names have no others, and Unicode's tables of case
/// would add 12 KB to the page's first download.
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    fold_into(&mut folded, name);
    folded
}

/// Like [`fold`], but reuses the memory of `folded`.
fn fold_into(folded: &mut String, name: &str) {
    folded.clear();
    let mut is_after_a_gap = false;
    for c in name.chars() {
        if c.is_whitespace() || matches!(c, '_' | '-' | ',') {
            is_after_a_gap = !folded.is_empty();
            continue;
        }
        if std::mem::take(&mut is_after_a_gap) {
            folded.push(' ');
        }
        folded.push(if c == '’' { '\'' } else { c.to_ascii_lowercase() });
    }
    if let Some(lead) = ["the ", "pair of ", "set of "].iter().find(|it| folded.starts_with(*it)) {
        folded.drain(..lead.len());
    }
}

/// The same as `==`, for a search in which most names differ. The page is built for size, where `==` is
/// a call even for names of different lengths.
#[inline(always)]
pub fn is_exactly(one: &str, other: &str) -> bool {
    one.len() == other.len() && one.as_bytes().first() == other.as_bytes().first() && one == other
}

/// Returns the index of `typed` in `names`. An exact match is preferred to one after [`fold`].
pub fn position<'a>(
    mut names: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Option<usize> {
    names.clone().position(|name| is_exactly(name, typed)).or_else(|| {
        let (typed, mut folded) = (fold(typed), String::new());
        names.position(|name| {
            fold_into(&mut folded, name);
            folded == typed
        })
    })
}

/// Like [`position`], but returns an error that suggests similar names. `what` is the noun for the
/// message, such as `monster`.
pub fn find<'a>(
    what: &str,
    names: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Result<usize, Refusal> {
    position(names.clone(), typed).ok_or_else(|| unknown(what, typed, names))
}

/// Scores how well `name` matches `query`, both of which must be folded. Lower is better, and
/// `None` means no match.
pub fn closeness(query: &str, name: &str) -> Option<usize> {
    closeness_as_typed(query, name).or_else(|| {
        let length = query.chars().count();
        if length > LONGEST {
            return None;
        }
        // For the same number of typos, a match with the whole name ranks above a match with part
        // of it.
        let part = |rest: &str| rest.chars().take(length).collect::<String>();
        let in_part =
            from_each_word(name).map(|rest| 2 * strsim::osa_distance(query, &part(rest)) + 1);
        let cost = in_part.fold(2 * strsim::osa_distance(query, name), usize::min);
        (cost / 2 <= length / 4).then_some(3 + cost)
    })
}

fn from_each_word(name: &str) -> impl Iterator<Item = &str> {
    let later_words = name.match_indices(' ').map(|(space, _)| &name[space + 1..]);
    std::iter::once(name).chain(later_words)
}

/// Like [`closeness`], but allows no typos, and so is many times quicker.
pub fn closeness_as_typed(query: &str, name: &str) -> Option<usize> {
    if !query.bytes().all(|letter| letter == b' ' || name.bytes().any(|own| own == letter)) {
        None
    } else if name == query {
        Some(0)
    } else if name.starts_with(query) {
        Some(1)
    } else if query.split(' ').all(|word| from_each_word(name).any(|rest| rest.starts_with(word))) {
        Some(2)
    } else {
        name.replace(' ', "").contains(&query.replace(' ', "")).then_some(3)
    }
}

/// Builds the error for a name that is not among `known`, with suggestions of the nearest ones.
/// `what` is the noun for the message, such as `monster`.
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

/// What the text of a flag says, if it says yes or no.
pub fn flag(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// The entries of a list that is written with commas.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

/// A user's text in quotes, cut short and without control characters.
pub fn quoted(text: &str) -> String {
    let text = text.trim();
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("“{}{more}”", shown.collect::<String>())
}

/// Joins items as `a, b and c`, where `joint` is the word before the last.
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
    records: FxHashMap<String, Vec<usize>>,
}

impl Index {
    /// Builds the index from each record's name and alternative names. A record's own name takes
    /// precedence over another record's alternative name.
    pub fn new<'a>(
        what: &'static str,
        table: impl Iterator<Item = (&'a str, Vec<&'a str>)>,
    ) -> Self {
        let (mut names, mut records) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
        for (record, (name, others)) in table.enumerate() {
            names.push(name.to_owned());
            others
                .into_iter()
                .for_each(|other| records.entry(fold(other)).or_default().push(record));
        }
        records.extend(names.iter().enumerate().map(|(record, name)| (fold(name), vec![record])));
        Self { what, names, records }
    }

    /// Returns the index of the record called `typed`, or `None` if the name is unknown or
    /// ambiguous.
    pub fn get(&self, typed: &str) -> Option<usize> {
        // Try the text as it is before folding it. Most names are already in folded form, and a
        // ranking looks up thousands.
        match self.records.get(typed).or_else(|| self.records.get(&fold(typed)))?[..] {
            [record] => Some(record),
            _ => None,
        }
    }

    /// Like [`get`](Self::get), but returns an error that lists the possible or nearest names.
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
