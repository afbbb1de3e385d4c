//! The lines of `#enhance`.

use super::{Hero, status};

/// The most words in a skill's name.
const LONGEST: usize = 4;

/// Reads a line such as `a - long sword [Expert]`. Returns `None` if it has no known skill and
/// rank.
pub fn read(line: &str, hero: &mut Hero<'_>) -> Option<bool> {
    let (left, right) = line.rsplit_once(" [")?;
    let rank = right.split_once(']')?.0.split('/').next()?;
    // Part of the map may show to the left of the name, so its start is unknown. Try the longest
    // ending first, so that `pick axe` is not read as `axe`.
    let words: Vec<&str> = left.split(' ').collect();
    let mut starts = words.len().saturating_sub(LONGEST)..words.len();
    let start = starts.find(|&start| hero.set_skill(&words[start..].join(" "), rank))?;
    let ([beside @ .., _, "-"] | [beside @ .., "*" | "#"] | beside) = &words[..start];
    status::read_cut_short(&beside.join(" "), hero);
    Some(true)
}
