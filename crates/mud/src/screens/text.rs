//! What the readers of the screens share.

use std::ops::RangeInclusive;

use hitdice_format::Named;

/// The longest word that is taken for a number, with its sign.
const LONGEST_NUMBER: usize = 9;

/// Returns the line after any prompts such as `<468hp 224m 286mv>`, and whether it had one. Players
/// set their own prompts, so nothing is read from them. A client may put the first line of an
/// answer right after one.
pub fn without_prompt(mut line: &str) -> (&str, bool) {
    let mut has_prompt = false;
    while let Some(rest) = line.strip_prefix(['<', '[']) {
        match rest.split_once(['>', ']']) {
            Some((prompt, rest)) if prompt.contains(|c: char| c.is_ascii_digit()) => {
                (line, has_prompt) = (rest.trim_start(), true);
            }
            _ => break,
        }
    }
    (line, has_prompt)
}

/// Holds a line against a pattern in which each `#` stands for a whole number, and returns those
/// numbers. Spaces and a last full stop make no difference.
pub fn numbers<const N: usize>(line: &str, pattern: &str) -> Option<[i32; N]> {
    let (mut rest, mut found) = (line.trim_end_matches('.'), Vec::new());
    for expected in pattern.chars().filter(|&c| c != ' ') {
        rest = rest.trim_start();
        if expected == '#' {
            let sign = usize::from(rest.starts_with(['-', '+']));
            let end = sign + rest.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
            found.push(rest[..end].parse().ok().filter(|_| end <= LONGEST_NUMBER)?);
            rest = &rest[end..];
        } else {
            rest = rest.strip_prefix(expected)?;
        }
    }
    rest.trim().is_empty().then(|| found.try_into().ok())?
}

/// The numbers, if all are within `limits`.
pub fn within<const N: usize>(numbers: [i32; N], limits: RangeInclusive<i32>) -> Option<[i32; N]> {
    numbers.iter().all(|number| limits.contains(number)).then_some(numbers)
}

/// Some names in alphabetical order, as the text of a list.
pub fn list<T: Named>(entries: impl IntoIterator<Item = T>) -> String {
    let names: std::collections::BTreeSet<_> = entries.into_iter().map(T::name).collect();
    Vec::from_iter(names).join(",")
}
