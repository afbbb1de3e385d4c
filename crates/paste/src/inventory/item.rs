//! Matches the description of an item to the entries in the game's tables that it could be.

use hitdice_format::Arrange;
use hitdice_format::item::make::PROPERTIES;
use hitdice_format::item::{Description, singulars};
use hitdice_format::names::fold;
use hitdice_game::{Lexicon, Thing};
use serde_json::{Map, Value};

use super::adjectives::{self, Notes, Reading};

/// The generic words for each armor slot. Armor whose type the player has labelled shows only such
/// a word, as in `helmet called brilliance`.
const KINDS: [(&str, &[&str]); 6] = [
    ("helm", &["helmet", "helm", "hat", "band"]),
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
    /// Whether `value` holds all that the line says of the item.
    pub is_whole: bool,
}

/// Returns every item that the description could mean. The list is empty if the game's tables have
/// no match. The description must be in lower case.
pub fn candidates(lexicon: &Lexicon, found: &Description<'_>, notes: &Notes<'_>) -> Vec<Candidate> {
    let (shown, named) = match found.rest.split_once(" named ") {
        Some((shown, named)) => (shown, Some(named)),
        None => (found.rest, None),
    };
    // Once a shirt or an apron has been read, its slogan or its pattern follows its name.
    let shown = shown.split(" with ").next().unwrap_or(shown);
    let called = shown.split_once(" called ");
    let mut found = found.clone();
    found.rest = called.map_or(shown, |(shown, _)| shown);
    let artifact = named.and_then(|named| lexicon.get(named).filter(|it| is_name(it.name, named)));
    let spellings = |reading: &Reading<'_>| {
        let mut all: Vec<String> = singulars(reading.found.rest).collect();
        all.insert(if found.is_plural { all.len() } else { 0 }, reading.found.rest.to_owned());
        all
    };
    let mut readings = adjectives::readings(lexicon, &found, notes);
    let last_whole = readings.iter().rfind(|it| it.is_whole).cloned();
    // Try the text as a complete name first (`silver arrow`), then as adjectives followed by a
    // name, then as the appearance of an unidentified item, and only then with words left out.
    // In EvilHack an appearance such as `crystal helmet` counts as a complete name.
    let looks_count = lexicon.adjectives.as_ref().is_some_and(|it| it.choices.are_forged);
    let is_known = |one: &String| {
        lexicon.get(one).is_some() || (looks_count && !lexicon.looking_like(one).is_empty())
    };
    readings.arrange_by_key(|it| (!it.is_whole, !spellings(it).iter().any(is_known)));
    for reading in &readings {
        for spelling in &spellings(reading) {
            let mut things = ordinary(lexicon, spelling, called.is_some());
            match artifact {
                Some(it) if is_base(lexicon, &it, spelling, &things) => things = vec![it],
                Some(_) if !reading.is_whole => continue,
                _ => {}
            }
            if !things.is_empty() {
                // The words that were passed over are how the artifact looks.
                let reading = last_whole
                    .as_ref()
                    .filter(|_| artifact.is_some() && !reading.is_whole)
                    .unwrap_or(reading);
                let described = |thing| described(lexicon, thing, reading, notes);
                return things.into_iter().filter_map(described).collect();
            }
        }
    }
    // In dNetHack an artifact may look like no ordinary item until it is identified.
    let artifact = artifact.filter(|it| it.base.is_some() && lexicon.adjectives.is_some());
    let unidentified = artifact.zip(last_whole);
    Vec::from_iter(unidentified.and_then(|(it, reading)| described(lexicon, it, &reading, notes)))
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

/// Returns `None` if no scenario can have such an item.
fn described(
    lexicon: &Lexicon,
    thing: Thing,
    reading: &Reading<'_>,
    notes: &Notes<'_>,
) -> Option<Candidate> {
    let found = &reading.found;
    let size = found.size.filter(|_| found.size != thing.size);
    if found.enchantment.is_some_and(|n| !(-99..=99).contains(&n)) || size == Some("gigantic") {
        return None;
    }
    let inborn = lexicon.adjectives.as_ref().map_or(&[][..], |it| &it.inborn);
    let properties: Vec<_> =
        reading.all(PROPERTIES).filter(|&it| !inborn.contains(&(thing.name, it))).collect();
    let material = reading.get("material").filter(|&it| Some(it) != thing.material);
    let heads = reading.get("heads").and_then(|it| it.parse::<u8>().ok()).filter(|&it| it > 1);
    let is_off = match reading.get("powered") {
        Some(said) => said == "false",
        None => thing.fuel.is_some_and(|fuel| notes.show_it_off(fuel)),
    };
    let fields = [
        ("name", Some(thing.name.into())),
        ("enchantment", found.enchantment.filter(|&n| n != 0).map(Value::from)),
        ("beatitude", found.beatitude.filter(|&word| word != "uncursed").map(Value::from)),
        ("erosion", (found.erosion > 0).then(|| found.erosion.into())),
        ("poisoned", found.poisoned.then_some(true.into())),
        ("material", material.map(Value::from)),
        ("size", size.map(Value::from)),
        (PROPERTIES, (!properties.is_empty()).then(|| properties.into())),
        ("coating", reading.get("coating").map(Value::from)),
        ("powered", is_off.then_some(false.into())),
        ("heads", heads.map(Value::from)),
        ("quality", reading.get("quality").map(Value::from)),
        ("tainted", reading.get("tainted").map(|_| true.into())),
        ("scales", reading.get("scales").map(Value::from)),
    ];
    let given = fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let is_whole = reading.is_whole && notes.are_understood_for(&thing);
    Some(Candidate { thing, value: given.collect::<Map<_, _>>().into(), is_whole })
}
