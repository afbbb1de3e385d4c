//! One scenario, and the set-ups that each change some of it.

use hitdice_format::scenario::{FieldRole, GAME, Params, Schema, is_within, shortest};
use hitdice_format::{Arrange, Problem, names};
use hitdice_game::{Games, Listing};

use super::{Load, keys};

/// The letter that identifies each set-up in a link. A study has at most this many set-ups.
pub const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// The link parameter that says which set-up is selected.
const IN_HAND: &str = "setup";

/// Set-up names are cut to this many characters for display.
const LONGEST_NAME: usize = 40;

/// A shared scenario, the set-ups that vary it, and the options of the questions. This is the state
/// that a link to the page stores.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The games that a set-up can be in.
    list: Games,
    shared: Params,
    /// There is always at least one. If there is only one, it has no changes of its own and
    /// `shared` is the whole scenario.
    setups: Vec<Setup>,
    in_hand: usize,
    /// The options of the questions, as the user typed them. See [`keys`].
    pub options: Params,
}

/// One variation on the shared scenario, such as a different weapon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// The name that the user typed. If it is empty, a name is made from the fields in which this
    /// set-up differs from the others.
    pub name: String,
    /// The parameters that override those of the shared scenario.
    pub changes: Params,
}

impl Study {
    /// A study of one set-up, in one of `games`.
    pub fn of(games: Games, shared: Params) -> Self {
        Self {
            list: games,
            shared,
            setups: vec![Setup::default()],
            in_hand: 0,
            options: Params::default(),
        }
    }

    /// Whether a parameter is a study's own, and not a field of the scenario.
    pub fn owns(key: &str) -> bool {
        let key = key.trim().to_lowercase();
        let first = key.split('.').next().unwrap_or_default();
        LETTERS.contains(&first) || keys::ALL.contains(&first) || key == IN_HAND
    }

    /// Builds a study from the parameters that it [`owns`](Self::owns). Parameters that are not
    /// recognized are returned as problems, and the rest are still used.
    pub fn read(games: Games, shared: Params, pairs: &[(String, String)]) -> (Self, Vec<Problem>) {
        let (mut study, mut unread) = (Self::of(games, shared), Vec::new());
        let (mut groups, mut in_hand) = (LETTERS.map(|_| Vec::new()), None);
        for (key, text) in pairs {
            let key = key.trim().to_lowercase();
            let (first, rest) = key.split_once('.').unwrap_or((&key, "name"));
            if let Some(place) = LETTERS.iter().position(|letter| *letter == first) {
                groups[place].push((rest.to_owned(), text.as_str()));
            } else if key == IN_HAND {
                in_hand = names::position(LETTERS.into_iter(), text);
            } else if keys::ALL.contains(&key.as_str()) {
                study.options.set(&key, text);
            } else {
                unread
                    .push(names::unknown("parameter", &key, keys::ALL.into_iter()).at(key).into());
            }
        }
        study.setups.clear();
        // Set-up `a` always exists, so a link that gives only `b` compares it with the unchanged
        // scenario.
        for (place, group) in groups.iter().enumerate() {
            if place == 0 || !group.is_empty() {
                study.in_hand =
                    if in_hand == Some(place) { study.setups.len() } else { study.in_hand };
                let (setup, problems) = study.read_setup(group);
                study.setups.push(setup);
                unread.extend(problems.into_iter().map(|problem| Problem {
                    field: format!("{}.{}", LETTERS[place], problem.field),
                    ..problem
                }));
            }
        }
        study.settle();
        (study, unread)
    }

    fn read_setup(&self, pairs: &[(String, &str)]) -> (Setup, Vec<Problem>) {
        let given = |wanted| pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, text)| *text);
        let own_game = given(GAME.key).map(|id| self.list.find(id)).transpose();
        let game = own_game.clone().ok().flatten().unwrap_or(self.game_of(&self.shared));
        let fields = pairs.iter().filter(|(key, _)| key != "name").cloned();
        let (mut changes, mut unread) = Params::read(&game.schema, fields);
        if !matches!(own_game, Ok(Some(_))) {
            changes.remove(GAME.key);
        }
        unread.extend(own_game.err());
        (Setup { name: given("name").unwrap_or_default().to_owned(), changes }, unread)
    }

    /// The parameters that [`read`](Self::read) takes.
    pub fn pairs(&self) -> Vec<(String, &str)> {
        let mut pairs = Vec::new();
        for (letter, setup) in LETTERS.iter().zip(&self.setups).filter(|_| self.setups.len() > 1) {
            pairs.push((letter.to_string(), setup.name.as_str()));
            pairs.extend(
                setup
                    .changes
                    .iter()
                    .map(|(path, text)| (format!("{letter}.{}", shortest(path)), text)),
            );
        }
        pairs.extend((self.in_hand > 0).then(|| (IN_HAND.to_owned(), LETTERS[self.in_hand])));
        let options = self.options.iter().filter(|(_, text)| !text.is_empty());
        pairs.extend(options.map(|(key, text)| (key.to_owned(), text)));
        pairs
    }

    /// The scenario that the set-ups start from.
    pub fn shared(&self) -> &Params {
        &self.shared
    }

    /// The set-ups, of which there is always at least one.
    pub fn setups(&self) -> &[Setup] {
        &self.setups
    }

    /// The index of the selected set-up, which is the one that is edited, ranked and improved.
    pub fn in_hand(&self) -> usize {
        self.in_hand
    }

    /// The whole scenario of one set-up.
    pub fn params(&self, place: usize) -> Params {
        let changes = &self.setups[place].changes;
        match self.list.of(changes) {
            Ok(game) => self.list.moved(&self.shared, game).with(changes.iter()),
            Err(_) => self.shared.with(changes.iter()),
        }
    }

    /// The game of each set-up.
    pub fn games(&self) -> Vec<&'static Listing> {
        let game =
            |setup: &Setup| self.list.of(&setup.changes).unwrap_or(self.game_of(&self.shared));
        self.setups.iter().map(game).collect()
    }

    /// The game that `params` name, or else the first that there is.
    fn game_of(&self, params: &Params) -> &'static Listing {
        self.list.of(params).unwrap_or(&self.list.0[0])
    }

    /// What each set-up is called. No two are called alike.
    pub fn names(&self) -> Vec<String> {
        let all: Vec<_> = (0..self.setups.len()).map(|place| self.params(place)).collect();
        let name = |(setup, params): (&Setup, _)| {
            let typed = Some(setup.name.trim().to_owned()).filter(|name| !name.is_empty());
            let name = typed.unwrap_or_else(|| self.what_sets_apart(params, &all));
            let shown = name.chars().take(LONGEST_NAME);
            shown.map(|c| if c.is_control() { ' ' } else { c }).collect::<String>()
        };
        let names: Vec<_> = self.setups.iter().zip(&all).map(name).collect();
        let lettered = |(name, letter): (&String, &str)| match letter.to_uppercase() {
            letter if name.is_empty() => format!("Set-up {letter}"),
            letter if names.iter().filter(|other| *other == name).count() > 1 => {
                format!("{name} ({letter})")
            }
            _ => name.clone(),
        };
        names.iter().zip(LETTERS).map(lettered).collect()
    }

    fn what_sets_apart(&self, params: &Params, all: &[Params]) -> String {
        let mut paths: Vec<&str> = Vec::new();
        for (path, _) in self.setups.iter().flat_map(|setup| setup.changes.iter()) {
            if !paths.contains(&path)
                && all.iter().any(|other| other.filled(path) != params.filled(path))
            {
                paths.push(path);
            }
        }
        let schema = &self.game_of(params).schema;
        paths.arrange_by_key(|path| schema.trail(path).role() != FieldRole::Name);
        let word = |path: &str| {
            let (text, trail) = (params.filled(path)?, schema.trail(path));
            let key = trail.short_name();
            Some(match text.parse::<i32>() {
                Ok(number) if trail.role() == FieldRole::Enchantment => format!("{number:+}"),
                _ if path == GAME.key => self.game_of(params).name.to_owned(),
                _ if params.is_on(path) && text != "1" => key,
                Err(_) if !trail.has(FieldRole::Skills) => text.to_owned(),
                _ => format!("{key} {text}"),
            })
        };
        paths.into_iter().filter_map(word).take(3).collect::<Vec<_>>().join(", ")
    }

    /// Replaces the selected set-up's scenario with `edited`. Changes to the hero or the target
    /// normally go into the shared scenario, and so reach the other set-ups too. They stay in this
    /// set-up if `alone` is true or if it already overrides that field.
    pub fn edit(&mut self, edited: &Params, alone: bool) {
        match self.setups.len() {
            1 => self.shared = edited.clone(),
            _ => self.change(&edited.changes_from(&self.params(self.in_hand)), alone),
        }
    }

    /// Selects the set-up that a table row is based on, and applies the row's changes to it.
    pub fn load(&mut self, load: &Load, alone: bool) {
        self.select(load.setup);
        self.change(&load.changes, alone);
    }

    fn change(&mut self, changes: &Params, alone: bool) {
        let (schema, own) =
            (&self.game_of(&self.shared).schema, &mut self.setups[self.in_hand].changes);
        for (path, text) in changes.iter() {
            let is_for_all = !alone && own.get(path).is_none() && is_shared(schema, path);
            if is_for_all { &mut self.shared } else { &mut *own }.set(path, text);
        }
        self.settle();
    }

    /// Changes the game of the shared scenario. If there are several set-ups, and either `alone` is
    /// true or the selected one has a game of its own, only that set-up changes.
    pub fn choose_game(&mut self, game: &'static Listing, alone: bool) {
        if self.games()[self.in_hand] == game {
            return;
        }
        let is_one_of_many = self.setups.len() > 1;
        let own = &mut self.setups[self.in_hand].changes;
        if is_one_of_many && (alone || own.get(GAME.key).is_some()) {
            own.set(GAME.key, game.id);
        } else {
            self.shared = self.list.moved(&self.shared, game);
        }
    }

    /// Removes the parameters at and under `path`. They are removed from the selected set-up if it
    /// overrides any of them, and otherwise from the shared scenario.
    pub fn unset(&mut self, path: &str) {
        let own = &mut self.setups[self.in_hand].changes;
        let is_own = own.iter().any(|(known, _)| is_within(known, path));
        if is_own { own } else { &mut self.shared }.remove(path);
    }

    /// Selects the set-up at index `place`.
    pub fn select(&mut self, place: usize) {
        self.in_hand = place.min(self.setups.len() - 1);
    }

    /// Adds a copy of the selected set-up, if there is room, and selects the copy.
    pub fn duplicate(&mut self) {
        if self.setups.len() < LETTERS.len() {
            self.setups.push(Setup { name: String::new(), ..self.setups[self.in_hand].clone() });
            self.in_hand = self.setups.len() - 1;
        }
    }

    /// Renames the selected set-up.
    pub fn rename(&mut self, name: &str) {
        name.clone_into(&mut self.setups[self.in_hand].name);
    }

    /// Removes the selected set-up, unless it is the only one.
    pub fn remove(&mut self) {
        if self.setups.len() > 1 {
            self.setups.remove(self.in_hand);
            self.select(self.in_hand);
            self.settle();
        }
    }

    /// If there is only one set-up, merges its changes into the shared scenario.
    fn settle(&mut self) {
        if self.setups.len() == 1 {
            self.shared = self.params(0);
            self.setups[0] = Setup::default();
        }
    }
}

/// Whether an edit of `path` applies to every set-up. Edits of the hero and the target do. The
/// hero's weapon is an exception, even in games that nest it under the hero, as the MUDs do.
fn is_shared(game: &Schema, path: &str) -> bool {
    let trail = game.trail(path);
    let is_the_heros = trail.has(FieldRole::Hero) && !trail.has(FieldRole::Weapon);
    (is_the_heros || trail.has(FieldRole::Target)) && game.resolve(path).is_ok()
}
