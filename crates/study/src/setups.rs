//! One scenario, and the set-ups that each change some of it.

use hitdice_format::scenario::{GAME, Params, is_within, shortest};
use hitdice_format::{Problem, names};
use hitdice_game::{Games, Listing};

use super::aside::Aside;
use super::{keys, tags};

/// The letter that identifies each set-up in a link. A study has at most this many set-ups.
pub const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// The link parameter that says which set-up is selected.
const IN_HAND: &str = "setup";

/// A shared scenario, the set-ups that vary it, and the options of the questions. This is the state
/// that a link to the page stores.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The games that a set-up can be in.
    pub(crate) list: Games,
    pub(crate) shared: Params,
    /// There is always at least one. If there is only one, it has no changes of its own and
    /// `shared` is the whole scenario.
    pub(crate) setups: Vec<Setup>,
    pub(crate) in_hand: usize,
    /// The options of the questions, as the user typed them. See [`keys`].
    pub options: Params,
    /// What was said for a game, a target or a launcher that is not in use now.
    pub aside: Aside,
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

impl Setup {
    /// Whether a whole hero has been put in for this set-up alone.
    pub fn has_its_own_hero(&self) -> bool {
        self.changes.get(tags::CHARACTER).is_some()
    }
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
            aside: Aside::default(),
        }
    }

    /// Whether a parameter is a study's own, and not a field of the scenario.
    pub fn owns(key: &str) -> bool {
        let key = key.trim().to_ascii_lowercase();
        let first = key.split('.').next().unwrap_or_default();
        LETTERS.contains(&first)
            || keys::ALL.iter().any(|option| is_within(option, first))
            || tags::ALL.contains(&first)
            || key == IN_HAND
    }

    /// Builds a study from the parameters that it [`owns`](Self::owns). Parameters that are not
    /// recognized are returned as problems, and the rest are still used.
    pub fn read(games: Games, shared: Params, pairs: &[(String, String)]) -> (Self, Vec<Problem>) {
        let (mut study, mut unread) = (Self::of(games, shared), Vec::new());
        let (mut groups, mut in_hand) = (LETTERS.map(|_| Vec::new()), None);
        for (key, text) in pairs {
            let key = key.trim().to_ascii_lowercase();
            let (first, rest) = key.split_once('.').unwrap_or((&key, "name"));
            if let Some(place) = LETTERS.iter().position(|letter| *letter == first) {
                groups[place].push((rest.to_owned(), text.as_str()));
            } else if key == IN_HAND {
                in_hand = names::position(LETTERS.into_iter(), text);
            } else if tags::ALL.contains(&key.as_str()) {
                study.shared.set(&key, text);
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
        let game = own_game.clone().ok().flatten().unwrap_or(self.shared_game());
        let fields = pairs.iter().filter(|(key, _)| key != "name" && !tags::is_one(key)).cloned();
        let (changes, mut unread) = Params::read(&game.schema, fields);
        let mut changes =
            changes.with(tags::ALL.into_iter().filter_map(|tag| Some((tag, given(tag)?))));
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
                    .filter(|(path, _)| *path != tags::FROM_EXAMPLE)
                    .map(|(path, text)| (format!("{letter}.{}", shortest(path)), text)),
            );
        }
        pairs.extend((self.in_hand > 0).then(|| (IN_HAND.to_owned(), LETTERS[self.in_hand])));
        let options = self.options.iter().filter(|(_, text)| !text.is_empty());
        pairs.extend(options.map(|(key, text)| (key.to_owned(), text)));
        pairs
    }

    /// What was said of the scenario that the set-ups start from, with its [`tags`].
    pub fn shared(&self) -> &Params {
        &self.shared
    }

    /// Adds `params` to the shared scenario.
    pub fn fill_in(&mut self, params: &Params) {
        self.shared = self.shared.with(params.iter());
    }

    /// The set-ups, of which there is always at least one.
    pub fn setups(&self) -> &[Setup] {
        &self.setups
    }

    /// The index of the selected set-up, which is the one that is edited, ranked and improved.
    pub fn in_hand(&self) -> usize {
        self.in_hand
    }

    /// All that was said for one set-up, with its [`tags`] and without any suggestion.
    pub fn said(&self, place: usize) -> Params {
        self.shared_for(place).with(self.setups[place].changes.iter())
    }

    /// The shared scenario, in the game of one set-up.
    pub(crate) fn shared_for(&self, place: usize) -> Params {
        match self.list.of(&self.setups[place].changes) {
            Ok(game) => {
                self.list.moved(&self.shared, game).with(self.shared.only(&tags::is_one).iter())
            }
            Err(_) => self.shared.clone(),
        }
    }

    /// The whole scenario of one set-up: what was said, what its game suggests, and what the gear
    /// gives.
    pub fn params(&self, place: usize) -> Params {
        self.completed(&self.said(place))
    }

    /// The same with `changes` made, so that a better helmet also gives a better AC.
    pub(crate) fn params_with(&self, place: usize, changes: &Params) -> Params {
        self.completed(&self.said(place).with(changes.iter()))
    }

    /// The scenario that follows from what was `said`.
    pub fn completed(&self, said: &Params) -> Params {
        self.with_suggestions(said).with(self.given_by_gear(said).iter())
    }

    pub(crate) fn with_suggestions(&self, said: &Params) -> Params {
        tags::removed_from(said).with(self.suggestions(said).iter())
    }

    /// The figures that the gear gives and that were not `said`, if [they are used](tags::FROM_GEAR).
    pub fn given_by_gear(&self, said: &Params) -> Params {
        let game = self.game_of(said).loaded().filter(|_| said.is_on(tags::FROM_GEAR));
        game.and_then(|game| game.given_by_gear(&self.with_suggestions(said))).unwrap_or_default()
    }

    /// What the game suggests on top of what was `said`. It suggests nothing until it has loaded.
    pub fn suggestions(&self, said: &Params) -> Params {
        let game = self.game_of(said).loaded().filter(|_| said.is_on(tags::SUGGEST));
        game.map(|game| game.suggestions(said)).unwrap_or_default()
    }

    /// The game of the shared scenario.
    pub fn shared_game(&self) -> &'static Listing {
        self.game_of(&self.shared)
    }

    /// The game of each set-up.
    pub fn games(&self) -> Vec<&'static Listing> {
        let game = |setup: &Setup| self.list.of(&setup.changes).unwrap_or(self.shared_game());
        self.setups.iter().map(game).collect()
    }

    /// The game that `params` name, or else the first that there is.
    pub(crate) fn game_of(&self, params: &Params) -> &'static Listing {
        self.list.of(params).unwrap_or(&self.list.0[0])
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
            self.aside.forget_setups();
            self.select(self.in_hand);
            self.settle();
        }
    }

    /// If there is only one set-up, merges its changes into the shared scenario.
    pub(crate) fn settle(&mut self) {
        if self.setups.len() == 1 {
            self.shared = self.said(0);
            self.setups[0] = Setup::default();
        }
    }
}
