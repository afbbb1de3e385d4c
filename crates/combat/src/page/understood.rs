//! What pasted text says, for the player to look over.

use hitdice_format::item;
use hitdice_format::scenario::{FieldRole, Kind, NAME, Params, Schema, join, split};
use hitdice_game::page::UNLIKE_THE_GEAR;

use crate::games::{self, Game};
use crate::pack::{Pack, Thing};
use crate::study;

/// Returns one short line for each field. An item's fields share a line, such as
/// `weapon: blessed +6 Excalibur`.
pub fn understood(schema: &Schema, params: &Params) -> Vec<String> {
    let field = |(path, text): (&str, &str)| {
        match schema.trail(path).role() {
            FieldRole::Action => return Some(format!("attack: {}", text.replace('-', " "))),
            FieldRole::MetAtDepth => {
                return Some("meets monsters at the level that this depth gives them".to_owned());
            }
            _ => {}
        }
        let (group, key) = path.rsplit_once('.')?;
        let of_group = |key: &str| params.get(&join(group, key));
        let (trail, words) = (schema.trail(path), params.in_a_players_words(schema, path));
        let words = words.trim_start_matches("your ").trim_start_matches("attacker's ");
        let words = words.trim_end_matches(" skill");
        if key == NAME.key {
            let place = if trail.has(FieldRole::Worn) { "worn" } else { words };
            let item = item::in_words(text, |key| of_group(key).unwrap_or_default());
            return Some(format!("{place}: {item}"));
        }
        of_group(NAME.key).is_none().then(|| match trail.field().map(|field| field.kind) {
            Some(Kind::Flag) if params.is_on(path) => words.to_owned(),
            Some(Kind::Flag) => format!("{words}: no"),
            _ => format!("{words}: {}", split(text).collect::<Vec<_>>().join(", ")),
        })
    };
    params.iter().filter_map(field).collect()
}

/// Returns the hero with the figures that their gear gives, so that a review lists those too.
pub fn with_what_gear_gives(hero: &Params) -> Params {
    hero.with(study::of(hero.clone()).given_by_gear(hero).iter())
}

/// Says which of the hero's figures are not what their gear gives, if any are not.
pub fn unlike_the_gear(game: Game, hero: &Params) -> Option<String> {
    let form = game.form(&study::of(hero.clone()).params(0));
    let mut controls = form.iter().flat_map(|section| section.controls());
    Some(controls.find(|control| control.path == UNLIKE_THE_GEAR)?.label.clone())
}

/// Returns one short line for each thing that the hero carries and does not use, and for each spell
/// that they know.
pub fn in_the_pack(game: Game, hero: &Params) -> Vec<String> {
    let pack = Pack::of(game, games::roster(game), hero).unwrap_or_default();
    let is_stowed = |thing: &&Thing| thing.places.is_empty() || thing.spare() > 0;
    let things = pack.things.iter().filter(is_stowed).map(Thing::label_of_all);
    let listed = Pack::listed_in(hero).unwrap_or_default().spells;
    let spells = listed.into_iter().map(|spell| format!("the spell {spell}"));
    things.chain(spells).collect()
}
