//! The example heroes that a monster's own page sets against it, one for each stage of a game.

use hitdice_format::scenario::{FieldRole, Params, Schema, join};
use hitdice_game::Game;

use crate::heroes::presets;
use crate::study;

/// How the name of an example hero ends, and what that stage of the game is called.
const STAGES: [(&str, &str); 3] =
    [(", at the start", "Early"), (", middle game", "Middle"), (", late game", "Late")];

/// A Samurai is born with no resistance that would hide what a monster can do.
const PLAINEST_ROLE: &str = "Samurai";

/// An example hero who faces a monster.
#[derive(Clone, PartialEq)]
pub struct Challenger {
    /// `Early`, `Middle` or `Late`.
    pub stage: &'static str,
    /// The hero's role, as in `Samurai`.
    pub role: String,
    /// Their level, hit points, AC and weapon, in a line.
    pub outline: String,
    /// The set-up as a link would say it, with the monster as it is met in the game.
    pub said: Params,
    /// The same with what the game suggests, ready to be worked out.
    pub params: Params,
}

/// One role at each stage of the game against the monster in `target`. It is empty if the game has
/// no such example heroes.
pub fn challengers(game: Game, target: &Params) -> Vec<Challenger> {
    let (heroes, schema) = (presets(game.listing), &game.listing.schema);
    let roles = || heroes.iter().filter_map(|(name, _)| name.strip_suffix(STAGES[2].0));
    let Some(role) = roles().find(|&role| role == PLAINEST_ROLE).or(roles().next()) else {
        return Vec::new();
    };
    let path = schema.path_of(&[FieldRole::Target, FieldRole::Name]).unwrap_or_default();
    let challenger = |(ending, stage): (&str, &'static str)| {
        let (_, hero) = heroes.iter().find(|(name, _)| *name == [role, ending].concat())?;
        // Picking the monster, as a player would, gives it the gear that it is generated with.
        let mut study = study::of(hero.clone());
        study.edit(game, &path, target.filled(&path)?, false);
        let given = target.only(&|path| schema.trail(path).has(FieldRole::Target));
        let (said, params) = (study.said(0).with(given.iter()), study.params(0).with(given.iter()));
        Some(Challenger {
            stage,
            role: role.to_owned(),
            outline: outline(schema, &params),
            said,
            params,
        })
    };
    STAGES.into_iter().filter_map(challenger).collect()
}

fn outline(schema: &Schema, hero: &Params) -> String {
    let text = |roles: &[FieldRole]| hero.filled(&schema.path_of(roles)?);
    let parts = [
        hero.filled(&join(&schema.path_of(&[FieldRole::Hero]).unwrap_or_default(), "level"))
            .map(|level| format!("level {level}")),
        text(&[FieldRole::Hero, FieldRole::HitPoints]).map(|points| format!("{points} HP")),
        text(&[FieldRole::Hero, FieldRole::ArmorClass]).map(|class| format!("AC {class}")),
        text(&[FieldRole::Weapon, FieldRole::Name]).map(|name| {
            let plus = text(&[FieldRole::Weapon, FieldRole::Enchantment]);
            plus.map_or(name.to_owned(), |plus| format!("+{plus} {name}"))
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
