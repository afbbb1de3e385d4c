//! One game's fields, together with those of the other games.

use serde_json::Value;

use super::field::{Field, Kind};
use super::path::{locate, walk};
use super::{FieldRole, Group, Trail, check, join, one_line, split};
use crate::{Note, Problem, names};

/// The fields of one game's scenarios.
///
/// A field that only another game has is passed over with a note, so that a set-up survives a
/// change of game. That is why a schema is told the other games' fields too.
#[derive(Clone, Copy)]
pub struct Schema {
    /// The value of a scenario's `game`.
    pub id: &'static str,
    /// The game's own fields.
    pub fields: &'static [Field],
    /// The fields of each game that there is.
    pub of_every_game: &'static [&'static [Field]],
}

impl Schema {
    /// The values in a scenario's JSON, and a note for each field that belongs to another game.
    pub fn check(&self, scenario: &Value) -> Result<(Group, Vec<Note>), Problem> {
        check::check(self, scenario)
    }

    /// Returns the canonical spelling of `path` and the kind of its field. The path of a group
    /// resolves to its name field, so `weapon` gives `weapon.name`.
    pub fn resolve(&self, path: &str) -> Result<(String, Kind), Problem> {
        Ok(locate(self.fields, path)?)
    }

    /// The fields along `path`: this game's, or else those of a game that has the path.
    pub fn trail<'a>(&self, path: &'a str) -> Trail<'a> {
        let mut games = [self.fields].into_iter().chain(self.of_every_game.iter().copied());
        Trail::of(games.find(|fields| walk(fields, path).is_ok()).unwrap_or(self.fields), path)
    }

    /// Finds a field by following `roles` from the top level inward, and returns its path and the
    /// field.
    ///
    /// `[Hero, Skills]` gives `hero.skills` in NetHack, and `attacker.skills` in a MUD.
    pub fn field_in(&self, roles: &[FieldRole]) -> Option<(String, &'static Field)> {
        let (mut path, mut members, mut found) = (String::new(), self.fields, None);
        for &role in roles {
            let field = members.iter().find(|field| field.role == role)?;
            (path, members, found) = (join(&path, field.key), field.members(), Some(field));
        }
        Some((path, found?))
    }

    /// Like [`field_in`](Self::field_in), but returns only the path.
    pub fn path_of(&self, roles: &[FieldRole]) -> Option<String> {
        self.field_in(roles).map(|(path, _)| path)
    }

    /// Extracts the name from an item description, such as `Grayswandir` from
    /// `blessed +7 Grayswandir`. Returns `None` if `path` is not an item's name field, or if `text`
    /// is a plain name.
    pub fn name_in(&self, path: &str, text: &str) -> Option<String> {
        Some(one_line::split(self.fields, path, text)?.name)
    }

    /// Whether this game has the field at `path`, and offers `text` for it if it is a choice. A word
    /// that no game offers counts as taken, so that it stays in its field and is reported there.
    pub fn takes(&self, path: &str, text: &str) -> bool {
        let offers = |fields| match locate(fields, path) {
            Ok((_, Kind::Choice { options, .. } | Kind::List(&Kind::Choice { options, .. }))) => {
                names::position(options.iter().copied(), text).is_some()
            }
            _ => false,
        };
        let is_anothers_key =
            path.rsplit_once('.').is_some_and(|(map, key)| match walk(self.fields, map) {
                Ok((_, Kind::Map { known, .. })) => {
                    names::position(known.iter().copied(), key).is_none() && self.is_a_key(map, key)
                }
                _ => false,
            });
        let is_anothers_word =
            !offers(self.fields) && self.of_every_game.iter().any(|it| offers(it));
        walk(self.fields, path).is_ok() && !is_anothers_key && !is_anothers_word
    }

    /// Splits `text` into what this game [takes](Self::takes) and what it does not. Only a list of
    /// choices can have some of each. `None` means that there is nothing of that sort.
    pub fn sift(&self, path: &str, text: &str) -> [Option<String>; 2] {
        let words = match locate(self.fields, path) {
            Ok((_, Kind::List(Kind::Choice { .. }))) if split(text).next().is_some() => {
                split(text).collect()
            }
            _ => vec![text],
        };
        let (taken, left): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| self.takes(path, word));
        [taken, left].map(|words| (!words.is_empty()).then(|| words.join(",")))
    }

    /// The choices about the hero whose default is another in `other`, each with its default here.
    /// A hero who moves there must have these spelt out, or they would silently change.
    pub fn defaults_unlike(&self, other: &Self) -> Vec<(String, &'static str)> {
        let Some((hero, group)) = self.field_in(&[FieldRole::Hero]) else { return Vec::new() };
        let unlike = |field: &Field| {
            let path = join(&hero, field.key);
            match (field.kind, locate(other.fields, &path).ok()?.1) {
                (Kind::Choice { default, .. }, Kind::Choice { default: theirs, .. })
                    if default != theirs =>
                {
                    Some((path, default))
                }
                _ => None,
            }
        };
        group.members().iter().filter_map(unlike).collect()
    }

    /// Whether the field at `path` is part of a hero: who they are, what they have and how they
    /// fight. All fields are, except those of the target and the settings of the calculation.
    pub fn is_the_heros(&self, path: &str) -> bool {
        let trail = self.trail(path);
        trail.has(FieldRole::MetAtDepth)
            || ![FieldRole::Target, FieldRole::Setting, FieldRole::Fight]
                .iter()
                .any(|&it| trail.has(it))
    }

    /// The paths of what is given for one particular target, such as its hit points and its gear.
    /// Its distance and its state are not among them.
    pub fn figures_of_the_target(&self) -> Vec<String> {
        use FieldRole::{Ammo, Level, Override, Target, Weapon, Worn};
        let Some((target, group)) = self.field_in(&[Target]) else { return Vec::new() };
        let figures = group
            .members()
            .iter()
            .filter(|it| matches!(it.role, Level | Override | Weapon | Ammo | Worn));
        figures.map(|field| join(&target, field.key)).collect()
    }

    /// Whether some game or other has a field at `path`.
    pub(super) fn is_in_format(&self, path: &str) -> bool {
        self.of_every_game.iter().any(|fields| walk(fields, path).is_ok())
    }

    /// Whether `path` is no field of this game's, but is one of another's.
    pub(super) fn is_anothers(&self, path: &str) -> bool {
        walk(self.fields, path).is_err() && self.is_in_format(path)
    }

    /// Whether some game knows `key` in its map at `path`.
    pub(super) fn is_a_key(&self, path: &str, key: &str) -> bool {
        self.of_every_game.iter().any(|fields| match walk(fields, path) {
            Ok((_, Kind::Map { known, .. })) => {
                names::position(known.iter().copied(), key).is_some()
            }
            _ => false,
        })
    }
}
