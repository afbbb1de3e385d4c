//! Matches the description of an item to the entries in the game's tables that it could be.

use hitdice_format::Arrange;
use hitdice_format::item::{Description, singulars};
use hitdice_format::names::fold;
use hitdice_game::{Lexicon, Thing};
use serde_json::{Map, Value};

/// The generic words for each armor slot. Armor whose type the player has labelled shows only such
/// a word, as in `helmet called brilliance`.
const KINDS: [(&str, &[&str]); 6] = [
    ("helm", &["helmet", "helm", "hat"]),
    ("cloak", &["cloak", "smock"]),
    ("gloves", &["gloves", "gauntlets"]),
    ("boots", &["boots", "shoes"]),
    ("shield", &["shield"]),
    ("suit", &["armor", "mail", "suit"]),
];

/// One possible identity of an item, with the JSON that describes it in a scenario.
pub struct Candidate {
    pub thing: Thing,
    pub value: Value,
}

/// Returns every item that the description could mean. The list is empty if the game's tables have
/// no match. The description must be in lower case.
pub fn candidates(lexicon: &Lexicon, found: &Description<'_>) -> Vec<Candidate> {
    let is_possible =
        found.enchantment.is_none_or(|n| (-99..=99).contains(&n)) && found.size != Some("gigantic");
    if !is_possible {
        return Vec::new();
    }
    let (shown, named) = match found.rest.split_once(" named ") {
        Some((shown, named)) => (shown, Some(named)),
        None => (found.rest, None),
    };
    // Once a shirt or an apron has been read, its slogan or its pattern follows its name.
    let shown = shown.split(" with ").next().unwrap_or(shown);
    let called = shown.split_once(" called ");
    let shown = called.map_or(shown, |(shown, _)| shown);
    let artifact = named.and_then(|named| lexicon.get(named).filter(|it| is_name(it.name, named)));
    let made_of = lexicon.materials.iter().filter_map(|&(word, material)| {
        Some((shown.strip_prefix(word)?.strip_prefix(' ')?, Some(material)))
    });
    let spelled = |(shown, material): (&str, _)| {
        let mut spellings: Vec<String> = singulars(shown).collect();
        spellings.insert(if found.is_plural { spellings.len() } else { 0 }, shown.to_owned());
        (spellings, material)
    };
    // Try the text as a complete name first (`silver arrow`), then as a material followed by a
    // name, and only then as the appearance of an unidentified item.
    let mut readings: Vec<_> = [(shown, None)].into_iter().chain(made_of).map(spelled).collect();
    readings
        .arrange_by_key(|(spellings, _)| spellings.iter().all(|one| lexicon.get(one).is_none()));
    for (spellings, material) in readings {
        for spelling in &spellings {
            let mut things = ordinary(lexicon, spelling, called.is_some());
            if let Some(artifact) = artifact.filter(|it| is_base(lexicon, it, spelling, &things)) {
                things = vec![artifact];
            }
            if !things.is_empty() {
                return things.into_iter().map(|thing| described(thing, found, material)).collect();
            }
        }
    }
    Vec::new()
}

/// Returns the items that can appear as `shown`, by name or by appearance. `is_called` says that
/// the text was followed by `called …`, in which case it may be only a generic word.
fn ordinary(lexicon: &Lexicon, shown: &str, is_called: bool) -> Vec<Thing> {
    let folded = fold(shown);
    if is_called && let Some((slot, _)) = KINDS.iter().find(|(_, words)| words.contains(&&*folded))
    {
        return lexicon.worn_in(slot);
    }
    lexicon.called(if is_called && folded == "stone" { "gray stone" } else { shown })
}

/// Whether what is shown may be the item that `artifact` is made from.
fn is_base(lexicon: &Lexicon, artifact: &Thing, shown: &str, ordinary: &[Thing]) -> bool {
    artifact.base.is_some_and(|base| {
        fold(base) == fold(shown)
            || ordinary.iter().any(|thing| thing.name == base)
            || lexicon.looking_like(shown).contains(&base)
            || (base.starts_with("amulet") && shown.ends_with("amulet"))
    })
}

/// Whether `given` is the artifact's name. As in the games, it must match exactly, apart from case
/// and a leading `the`.
fn is_name(name: &str, given: &str) -> bool {
    let (name, given) = (name.to_lowercase(), given.to_lowercase());
    name.strip_prefix("the ").unwrap_or(&name) == given.strip_prefix("the ").unwrap_or(&given)
}

fn described(thing: Thing, found: &Description<'_>, material: Option<&str>) -> Candidate {
    let fields = [
        ("name", Some(thing.name.into())),
        ("enchantment", found.enchantment.filter(|&n| n != 0).map(Value::from)),
        ("beatitude", found.beatitude.filter(|&word| word != "uncursed").map(Value::from)),
        ("erosion", (found.erosion > 0).then(|| found.erosion.into())),
        ("poisoned", found.poisoned.then_some(true.into())),
        ("material", material.filter(|_| material != thing.material).map(Value::from)),
        ("size", found.size.filter(|_| found.size != thing.size).map(Value::from)),
    ];
    let given = fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    Candidate { thing, value: given.collect::<Map<_, _>>().into() }
}
