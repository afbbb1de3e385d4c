//! Reads what an inventory line adds to the pack.

use hitdice_format::item::usage::Use;
use hitdice_format::item::{Description, singulars};
use hitdice_game::{ItemKind, Lexicon};
use serde_json::{Value, json};

use super::item::Candidate;
use crate::pasted::Packed;

/// The corpses that are of use as weapons.
const CORPSES: [&str; 2] = ["cockatrice corpse", "chickatrice corpse"];

/// One entry for each thing that the line may be. `words` is the line in lower case, after its
/// letter.
pub fn readings(
    lexicon: &Lexicon,
    words: &str,
    found: &Description<'_>,
    used: Option<Use>,
    candidates: &[Candidate],
) -> Vec<Packed> {
    let count = match words.split(' ').next() {
        Some("a" | "an" | "the") => Some(1),
        first => first.and_then(|it| it.parse().ok()).filter(|_| !words.starts_with('+')),
    };
    let packed = |kind, item, stacks: bool| Packed {
        kind,
        item,
        count: count.filter(|&count| count > 1 || (stacks && count == 1)),
        charges: charges(words).filter(|_| kind == ItemKind::Wand),
        in_use: used.is_some_and(|used| used != Use::Spare),
    };
    let of_the_tables = |Candidate { thing, value, .. }: &Candidate| {
        let kind = match thing.slot {
            Some(_) => ItemKind::Armor,
            None if thing.is_weapon => ItemKind::Weapon,
            None => lexicon.jewel(thing.name).map(|_| ItemKind::Jewel)?,
        };
        Some(packed(kind, value.clone(), thing.stacks))
    };
    match candidates {
        [] => {
            let other = other(lexicon, found);
            Vec::from_iter(other.map(|(kind, item)| packed(kind, item, kind == ItemKind::Weapon)))
        }
        _ => candidates.iter().filter_map(of_the_tables).collect(),
    }
}

/// An identified wand or jewel, or a corpse that petrifies.
pub fn other(lexicon: &Lexicon, found: &Description<'_>) -> Option<(ItemKind, Value)> {
    let shown = found.rest.split(" named ").next().unwrap_or_default();
    let shown = shown.trim_start_matches("pair of ").trim_start_matches("partly eaten ");
    let identify = |name: String| match lexicon.jewel(&name) {
        Some((name, _)) => Some((ItemKind::Jewel, name.to_owned())),
        None if CORPSES.contains(&&*name) => Some((ItemKind::Weapon, name)),
        None => is_a_wand(&name).then_some((ItemKind::Wand, name)),
    };
    let (kind, name) = [shown.to_owned()].into_iter().chain(singulars(shown)).find_map(identify)?;
    let mut item = json!({ "name": name });
    let is_possible = |n: &i64| *n != 0 && (-99..=99).contains(n) && kind == ItemKind::Jewel;
    if let Some(enchantment) = found.enchantment.filter(is_possible) {
        item["enchantment"] = enchantment.into();
    }
    if let Some(beatitude) = found.beatitude.filter(|&word| word != "uncursed") {
        item["beatitude"] = beatitude.into();
    }
    Some((kind, item))
}

fn is_a_wand(name: &str) -> bool {
    name.strip_prefix("wand of ").is_some_and(|effect| {
        effect.split(' ').count() <= 3
            && effect.bytes().all(|c| c.is_ascii_lowercase() || c == b' ')
    })
}

/// Reads the 4 of `(0:4)`. A cancelled wand shows -1, and has none.
fn charges(words: &str) -> Option<u32> {
    words.split('(').skip(1).find_map(|note| {
        let (recharged, charges) = note.split_once(')')?.0.split_once(':')?;
        recharged.parse::<u8>().ok()?;
        Some(charges.parse::<i16>().ok()?.max(0) as u32)
    })
}
