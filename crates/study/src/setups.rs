//! One scenario, and the set-ups that each change some of it.

use hitdice_format::scenario::{FieldRole, GAME, Params, Schema, is_within, shortest};
use hitdice_format::{Arrange, Problem, names};
use hitdice_game::{Games, Listing};

use super::{Load, keys};

/// What a link calls each set-up. There can be no more of them.
pub const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// The parameter that says which set-up is in hand.
const IN_HAND: &str = "setup";

/// A name is shown to this many characters.
const LONGEST_NAME: usize = 40;

/// All that the questions are asked of. It is also what a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The games that a set-up can be in.
    list: Games,
    shared: Params,
    /// Never empty. One that is alone changes nothing.
    setups: Vec<Setup>,
    in_hand: usize,
    /// How the questions are asked, as typed.
    pub options: Params,
}

/// One way to fight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// As typed. With none, it is called by what sets it apart.
    pub name: String,
    /// What it overrides.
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

    /// Reads the parameters that it [`owns`](Self::owns). Those that name nothing are returned apart.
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
        // A link that starts at `b` compares it with the scenario as it stands.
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

    /// At least one.
    pub fn setups(&self) -> &[Setup] {
        &self.setups
    }

    /// The place of the set-up that is edited, ranked and improved.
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

    /// Makes `edited` the scenario of the set-up in hand. Unless they are for it `alone`, changes of
    /// the hero and the target go to all, where it does not override them already.
    pub fn edit(&mut self, edited: &Params, alone: bool) {
        match self.setups.len() {
            1 => self.shared = edited.clone(),
            _ => self.change(&edited.changes_from(&self.params(self.in_hand)), alone),
        }
    }

    /// Takes in hand the scenario behind a row of a table.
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

    /// Changes the game of the set-up in hand, and unless it is `alone` of the others.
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

    /// Takes out the parameters at and under `path`: those of the set-up in hand, if it has any.
    pub fn unset(&mut self, path: &str) {
        let own = &mut self.setups[self.in_hand].changes;
        let is_own = own.iter().any(|(known, _)| is_within(known, path));
        if is_own { own } else { &mut self.shared }.remove(path);
    }

    /// Takes another set-up in hand.
    pub fn select(&mut self, place: usize) {
        self.in_hand = place.min(self.setups.len() - 1);
    }

    /// Adds a copy of the set-up in hand, if there is room, and takes that in hand.
    pub fn duplicate(&mut self) {
        if self.setups.len() < LETTERS.len() {
            self.setups.push(Setup { name: String::new(), ..self.setups[self.in_hand].clone() });
            self.in_hand = self.setups.len() - 1;
        }
    }

    /// Names the set-up in hand.
    pub fn rename(&mut self, name: &str) {
        name.clone_into(&mut self.setups[self.in_hand].name);
    }

    /// Removes the set-up in hand, unless it is the last.
    pub fn remove(&mut self) {
        if self.setups.len() > 1 {
            self.setups.remove(self.in_hand);
            self.select(self.in_hand);
            self.settle();
        }
    }

    /// A set-up that is alone becomes the scenario itself.
    fn settle(&mut self) {
        if self.setups.len() == 1 {
            self.shared = self.params(0);
            self.setups[0] = Setup::default();
        }
    }
}

/// Whether an edit of `path` is for every set-up. That holds of the hero and the target, but not
/// of the hero's weapon where a game keeps that among the hero's fields.
fn is_shared(game: &Schema, path: &str) -> bool {
    let trail = game.trail(path);
    let is_the_heros = trail.has(FieldRole::Hero) && !trail.has(FieldRole::Weapon);
    (is_the_heros || trail.has(FieldRole::Target)) && game.resolve(path).is_ok()
}
