//! Tests of the page's state that need no browser. Each plays a visit as a series of actions.

mod equipment;
mod fights;
mod heroes;
mod ownership;
mod random_states;
mod round_trips;

use std::rc::Rc;

use hitdice_combat::study::{self, Question};
use hitdice_combat::update::Update;
use hitdice_combat::{InGame, Params, Report, calculate, games, paste};
use yew::Reducible;

use crate::action::Action;
use crate::state::State;
use crate::{memory, visit};

/// One of the real screens that the reader is tested on, such as `nethack-3.6.7/01`.
fn screen(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/combat/tests/pasted");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

#[derive(Clone)]
struct Visitor(Rc<State>);

impl Visitor {
    /// A first visit.
    fn at(query: &str) -> Self {
        Self::with_heroes(query, &[])
    }

    fn with_heroes(query: &str, heroes: &[Params]) -> Self {
        games::ALL.iter().for_each(|game| _ = games::bundled(game));
        Self(Rc::new(visit::open(query, heroes)))
    }

    /// The same visitor opens another address.
    fn open(&self, query: &str) -> Self {
        Self::with_heroes(query, &self.0.owner.heroes)
    }

    fn reload(&self) -> Self {
        Self(Rc::new(memory::read(&memory::write(&self.0), &self.0.owner.heroes).unwrap()))
    }

    fn act(&self, action: Action) -> Self {
        Self(self.0.clone().reduce(action))
    }

    fn edit(&self, path: &str, text: &str) -> Self {
        self.act(Action::Edit { path: path.to_owned(), text: text.to_owned() })
    }

    fn game(&self, id: &str) -> Self {
        self.act(Action::ChooseGame(games::find(id).unwrap()))
    }

    /// Pastes text, and accepts the review as it stands.
    fn paste(&self, text: &str) -> Self {
        let game = games::bundled(paste::game_for(text, self.0.game()).0);
        let (pasted, heroes) = (paste::parse(game, text).unwrap(), self.0.heroes_to_update());
        let update = Update::new(game, &pasted).unwrap();
        let subject = update.subject(&heroes.shown, &heroes.kept);
        let base = (!update.is_of_another(subject)).then(|| update.base(subject));
        let (hero, is_a_screen) = (update.applied_to(base.as_ref()), update.is_a_screen());
        self.act(Action::Paste { hero, is_a_screen, has_weapons: false })
    }

    /// Loads the row of the ranking whose name starts so.
    fn load(&self, name: &str) -> Self {
        let rows = study::inquiry(&self.0.study).ask(Question::Rank).finish().unwrap().rows;
        self.act(Action::load(
            rows.into_iter().find(|row| row.name.starts_with(name)).unwrap().load,
        ))
    }

    /// What the form shows at `path`, suggestions included.
    fn shows(&self, path: &str) -> String {
        self.0.params().get(path).unwrap_or_default().to_owned()
    }

    fn link(&self) -> String {
        crate::link::write(&self.0)
    }

    fn report(&self) -> Report {
        calculate(&self.0.params().scenario().unwrap()).unwrap()
    }

    fn mean_damage(&self) -> f64 {
        self.report().damage.mean.unwrap()
    }
}
