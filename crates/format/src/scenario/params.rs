//! A scenario as plain parameters: what a link, a form and the command line's flags all hold.

use serde_json::{Map, Value};

use super::field::{self, Kind, MET};
use super::path::locate;
use super::{
    FieldRole, MOST_BYTES, MOST_ENTRIES, MOST_KEYS, Schema, is_within, join, one_line, too_long,
};
use crate::Problem;
use crate::item::{LONGEST_LINE, make};
use crate::names::{self, flag, split};

/// Dotted paths, each with its text just as it was typed, in the order in which they were set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Reads parameters for `game`, accepting any spelling of their paths. Those that match no
    /// field are returned as problems, so that the rest can still be used. An item's name may be a
    /// whole description, such as `blessed +7 Grayswandir`, which also sets any of the item's
    /// fields that are not given separately.
    pub fn read<K: AsRef<str>, V: AsRef<str>>(
        game: &Schema,
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> (Self, Vec<Problem>) {
        let mut params = Self(vec![("game".to_owned(), game.id.to_owned())]);
        let (mut unread, mut size) = (Vec::new(), 0);
        for (path, text) in pairs {
            let (path, text) = (path.as_ref(), text.as_ref());
            size += path.len() + text.len() + 2;
            if size > MOST_BYTES {
                unread.push(too_long());
                break;
            }
            match locate(game.fields, path) {
                Ok((path, _)) if path == "game" => {}
                Ok((path, Kind::List(Kind::Group(_)))) => {
                    for (place, name) in split(text).enumerate().take(MOST_ENTRIES + 1) {
                        params.set(&format!("{path}.{place}.name"), name);
                    }
                }
                Ok((path, _)) => params.set(&path, text),
                Err(_) if is_the_fight(game, path) => {
                    params
                        .set(&names::fold(path), if text.trim().is_empty() { "yes" } else { text });
                }
                Err(_) if game.is_anothers(path) => {
                    let known = game.of_every_game.iter().find_map(|it| locate(it, path).ok());
                    params.set(known.as_ref().map_or(path, |(known, _)| known), text);
                }
                Err(astray) => unread.push(astray.into()),
            }
        }
        params.spell_out_met(game);
        let described = params.iter().filter(|(path, text)| !is_nethacks_item(path, text));
        let lines = described.filter_map(|(path, text)| {
            Some((path.to_owned(), one_line::split(game.fields, path, text)?))
        });
        for (path, line) in lines.collect::<Vec<_>>() {
            params.set(&path, &line.name);
            for (path, text) in line.fields {
                if let (Some(text), None) = (text, params.filled(&path)) {
                    params.set(&path, &text);
                }
            }
        }
        (params, unread)
    }

    /// Replaces a target's level of [`MET`] by the flag that it stands for. That goes with the hero,
    /// so it holds for every target that is tried.
    fn spell_out_met(&mut self, game: &Schema) {
        let path = |role| game.path_of(&[FieldRole::Target, role]);
        if let Some((level, flag)) = path(FieldRole::Level).zip(path(FieldRole::MetAtDepth))
            && self.get(&level).is_some_and(|text| names::fold(text) == MET)
        {
            self.remove(&level);
            self.set(&flag, "true");
        }
    }

    /// If the name at `path` is a whole description, such as `blessed +7 Grayswandir`, splits it
    /// into the item's fields. Fields that a description can set, but that this one omits, are
    /// cleared. A level of `met` becomes its flag.
    pub fn spread(&mut self, game: &Schema, path: &str) {
        self.spell_out_met(game);
        let line = self.get(path).and_then(|text| one_line::split(game.fields, path, text));
        let Some(line) = line else { return };
        self.set(path, &line.name);
        for (path, text) in line.fields {
            match text {
                Some(text) => self.set(&path, &text),
                None => self.remove(&path),
            }
        }
    }

    /// The JSON of a scenario of `game`, as parameters.
    pub fn from_json(game: &Schema, scenario: &Value) -> Result<Self, Problem> {
        game.check(scenario)?;
        let mut pairs = Vec::new();
        flatten("", scenario, &mut pairs);
        let is_bare = |(key, value): &(&String, &Value)| {
            is_the_fight(game, key) && value.as_object().is_some_and(Map::is_empty)
        };
        let bare = scenario.as_object().into_iter().flatten().filter(is_bare);
        pairs.extend(bare.map(|(key, _)| (key.clone(), String::new())));
        // The check has passed, so anything that `read` rejects belongs to another game and can be
        // dropped.
        Ok(Self::read(game, pairs).0)
    }

    /// Returns a copy with `changes` applied.
    pub fn with<'a>(&self, changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut changed = self.clone();
        changes.into_iter().for_each(|(path, text)| changed.set(path, text));
        changed
    }

    /// Returns a copy with only the parameters whose path passes `test`.
    pub fn only(&self, test: &dyn Fn(&str) -> bool) -> Self {
        Self(self.0.iter().filter(|(path, _)| test(path)).cloned().collect())
    }

    /// Whether there is a parameter at `path` or under it.
    pub fn has_within(&self, path: &str) -> bool {
        self.iter().any(|(known, _)| is_within(known, path))
    }

    /// Returns the changes that turn `earlier` into these parameters. A removed parameter appears
    /// with empty text.
    pub fn changes_from(&self, earlier: &Self) -> Self {
        let set = self.iter().filter(|&(path, text)| earlier.get(path) != Some(text));
        let gone = earlier.iter().filter(|(path, _)| self.get(path).is_none());
        Self::default().with(set.chain(gone.map(|(path, _)| (path, ""))))
    }

    /// Converts the set-up to another game, to be shown beside the original. Options that the new game
    /// does not offer are dropped. Fields that it lacks are kept, so that its notes name them. If
    /// the two games have nothing in common, the new game's `example` is filled in.
    pub fn translated(
        &self,
        old: Option<&Schema>,
        game: &Schema,
        example: &[(&str, &str)],
    ) -> Self {
        let mut whole = self.clone();
        for (path, default) in old.map(|old| old.defaults_unlike(game)).unwrap_or_default() {
            whole.set(&path, self.filled(&path).unwrap_or(default));
        }
        let offered = whole.iter().filter_map(|(path, text)| match game.takes(path, "") {
            true => Some((path, game.sift(path, text)[0].take()?)),
            false => Some((path, text.to_owned())),
        });
        let (mut moved, _) = Self::read(game, offered);
        let old_fields = old.map_or(&[][..], |old| old.fields);
        let is_known = |&(path, _): &(&str, &str)| {
            let part = path.split('.').next().unwrap_or(path);
            field::find(old_fields, part).is_some() || self.has_within(part)
        };
        if !example.iter().any(is_known) {
            example.iter().for_each(|(path, text)| moved.set(path, text));
        }
        moved
    }

    /// The text at `path`, as typed.
    pub fn get(&self, path: &str) -> Option<&str> {
        self.iter().find(|(known, _)| *known == path).map(|(_, text)| text)
    }

    /// The text at `path` without outer spaces, unless that leaves nothing.
    pub fn filled(&self, path: &str) -> Option<&str> {
        self.get(path).map(str::trim).filter(|text| !text.is_empty())
    }

    /// Whether the text at `path` says yes.
    pub fn is_on(&self, path: &str) -> bool {
        self.get(path).and_then(flag) == Some(true)
    }

    /// Sets one parameter. Empty text selects the default, and an empty name means that there is no
    /// item.
    pub fn set(&mut self, path: &str, text: &str) {
        match self.0.iter_mut().find(|(known, _)| known == path) {
            Some((_, old)) => text.clone_into(old),
            None => self.0.push((path.to_owned(), text.to_owned())),
        }
    }

    /// Sets a parameter for each field of `value`, which is the JSON of the group at `path`.
    pub fn set_json(&mut self, path: &str, value: &Value) {
        let mut pairs = Vec::new();
        flatten(path, value, &mut pairs);
        pairs.iter().for_each(|(path, text)| self.set(path, text));
    }

    /// Takes out the parameter at `path`, and those under it.
    pub fn remove(&mut self, path: &str) {
        self.0.retain(|(known, _)| !is_within(known, path));
    }

    /// Returns the path to [`remove`](Self::remove) in order to clear an error in `field`. For a
    /// bad name that is the whole item, and for a bad entry of a comma-separated list it is the
    /// whole list.
    pub fn culprit<'a>(&self, field: &'a str) -> &'a str {
        let mut path = field.strip_suffix(".name").unwrap_or(field);
        while !path.is_empty() && !self.has_within(path) {
            path = path.rsplit_once('.').map_or("", |(outer, _)| outer);
        }
        path
    }

    /// Each path with its text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// The JSON of the scenario that they describe, in `game`.
    pub fn to_json(&self, game: &Schema) -> Result<Value, Problem> {
        self.put_in(game, Map::new().into())
    }

    /// The JSON of `base`, with each of these parameters put in.
    pub fn put_in(&self, game: &Schema, mut base: Value) -> Result<Value, Problem> {
        if self.iter().map(|(path, text)| path.len() + text.len()).sum::<usize>() > MOST_BYTES {
            return Err(too_long());
        }

        let mut emptied = Vec::new();
        for (path, text) in self.iter().map(|(path, text)| (path, text.trim())) {
            if text.is_empty() {
                emptied.extend(path.strip_suffix(".name"));
                continue;
            }
            let value = match locate(game.fields, path) {
                Ok((_, kind)) => typed(text, kind),
                Err(_) if is_the_fight(game, path) => match flag(text) {
                    Some(true) if slot(&mut base, path).is_object() => continue,
                    Some(true) => Map::new().into(),
                    Some(false) => {
                        emptied.push(path);
                        continue;
                    }
                    None => return Err(Problem::new(path, "Expected yes or no.")),
                },
                Err(_) if game.is_anothers(path) => text.into(),
                Err(astray) => return Err(astray.into()),
            };
            *slot(&mut base, path) = value;
        }
        for item in emptied {
            *slot(&mut base, item) = Value::Null;
        }
        Ok(base)
    }
}

/// Whether `path` is that of the group which asks for a whole fight. As a parameter it takes yes or
/// no, since the group says something even if it is empty.
fn is_the_fight(game: &Schema, path: &str) -> bool {
    game.trail(path).role() == FieldRole::Fight
}

fn is_nethacks_item(path: &str, text: &str) -> bool {
    path.ends_with(".name") && text.len() <= LONGEST_LINE && make::is_nethacks(text)
}

fn flatten(path: &str, value: &Value, pairs: &mut Vec<(String, String)>) {
    let text = |value: &Value| match (value.as_str(), value.as_f64()) {
        (Some(text), _) => text.to_owned(),
        (_, Some(number)) => number.to_string(),
        _ => value.to_string(),
    };
    match value {
        Value::Null => {}
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| flatten(&join(path, key), value, pairs));
        }
        Value::Array(list) if list.iter().any(Value::is_object) => {
            for (place, entry) in list.iter().enumerate() {
                flatten(&join(path, &place.to_string()), entry, pairs);
            }
        }
        Value::Array(list) => {
            let entries: Vec<_> = list.iter().filter(|entry| !entry.is_null()).map(text).collect();
            pairs.push((path.to_owned(), entries.join(",")));
        }
        _ => pairs.push((path.to_owned(), text(value))),
    }
}

/// Converts `text` to the JSON type that `kind` expects. Text that does not convert stays a string,
/// so that validation reports it.
fn typed(text: &str, kind: Kind) -> Value {
    let value = match kind {
        Kind::Integer { .. } | Kind::Strength => {
            text.replace('−', "-").parse::<i64>().ok().map(Value::from)
        }
        Kind::Flag => flag(text).map(Value::from),
        Kind::List(entry) => Some(split(text).map(|text| typed(text, *entry)).collect()),
        _ => None,
    };
    value.unwrap_or_else(|| text.into())
}

/// Returns the value at `path` in `root`, creating it and any missing parents.
fn slot<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    /// The deepest nesting that is created. No real field is this deep, and the limit stops a
    /// made-up path from nesting without end.
    const DEEPEST: usize = 6;
    path.splitn(DEEPEST, '.').fold(root, |parent, key| {
        if let Some(place) = key.parse().ok().filter(|&place: &usize| place < MOST_ENTRIES) {
            let mut list = parent.as_array_mut().map(std::mem::take).unwrap_or_default();
            list.resize(list.len().max(place + 1), Value::Null);
            *parent = list.into();
            return &mut parent[place];
        }
        if !parent.is_object() {
            *parent = Map::new().into();
        }
        let mut keys = parent.as_object().into_iter().flat_map(Map::keys).take(MOST_KEYS);
        let folded = names::fold(key);
        let spelled = keys.find(|known| *known == key || names::fold(known) == folded).cloned();
        &mut parent[spelled.as_deref().unwrap_or(key)]
    })
}
