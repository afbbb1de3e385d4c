//! Everything that the page remembers, as plain data.

use std::rc::Rc;

use hitdice_combat::games::Listing;
use hitdice_combat::page::Reading;
use hitdice_combat::study::Study;
use hitdice_combat::{InGame, Params, Problem};
use hitdice_format::scenario::{FieldRole, GAME};
use web_sys::File;
use yew::AttrValue;

use crate::owner::{Owner, Whose};

/// The set-ups, how they are shown, and what Back and Undo need to know.
#[derive(Clone, PartialEq)]
pub struct State {
    /// The set-ups, as they were typed.
    pub study: Rc<Study>,
    pub view: View,
    /// Whether an edit of the hero, the target or the game is for the set-up in hand alone.
    pub edits_alone: bool,
    pub owner: Owner,
    /// How often the whole hero has been replaced. What was typed about the last one is then cleared.
    pub replacements: u32,
    /// Whether the monster's own page stands above the calculator.
    pub introduces_the_monster: bool,
    /// The MUD's area file that was dropped or chosen last. No link holds it.
    pub area_file: Option<File>,
    /// What could not be read of the link that opened the page.
    pub unread: Vec<Problem>,
    /// The number of steps made since the address was read. Back undoes one step.
    pub steps: u32,
    /// Where the focus goes after an action whose own control is gone or far from its result.
    pub leads_to: Option<Place>,
    /// What a paste or a chosen hero replaced, until the next edit.
    pub(crate) replaced: Option<(Rc<Study>, View, Owner)>,
    /// The field that is being typed in. Its keystrokes are one step.
    pub(crate) last_edited: Option<String>,
}

/// The ids of the tabs of the actions to kill, of the whole fight, of the example fight, and of
/// the ranking of an area.
pub const KILL: &str = "kill";
pub const FIGHT: &str = "fight";
pub const ROLL: &str = "roll";
pub const AREA: &str = "area";

/// How the result is being looked at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// The id of the open tab. If the result has no such tab, its first tab is shown.
    pub tab: Option<AttrValue>,
    /// What the bars of each chart show. With `None`, a chart uses the reading that suits it.
    pub damage_reading: Option<Reading>,
    pub kill_reading: Option<Reading>,
    pub without_misses: bool,
    pub seed: u32,
    /// Whether Roll repeats the action alone, even where it could play the whole fight.
    pub rolls_one_side: bool,
}

impl View {
    /// The reading of the chart that is open, which is the one that a link holds.
    pub fn open_reading(&mut self) -> &mut Option<Reading> {
        match self.tab.as_deref() {
            Some(KILL) => &mut self.kill_reading,
            _ => &mut self.damage_reading,
        }
    }
}

/// The heroes that pasted text may be about.
#[derive(PartialEq)]
pub struct Subjects {
    /// The one on the page, without anything that is only being tried on them.
    pub shown: Params,
    /// The visitor's own heroes who are not on the page.
    pub kept: Vec<Params>,
}

/// A part of the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Hero,
    Setups,
    Tabs,
}

impl State {
    pub fn opened(study: Study, view: View, unread: Vec<Problem>, owner: Owner) -> Self {
        Self {
            introduces_the_monster: owner.whose == Whose::Own
                && owner.hero_for(study.shared_game()).is_none()
                && view == View::default()
                && names_only_a_monster(&study),
            study: study.into(),
            view,
            edits_alone: false,
            owner,
            replacements: 0,
            area_file: None,
            unread,
            steps: 0,
            leads_to: None,
            replaced: None,
            last_edited: None,
        }
    }

    /// The game of the set-up in hand.
    pub fn game(&self) -> &'static Listing {
        self.study.games()[self.study.in_hand()]
    }

    /// The scenario of the set-up in hand, with what its game suggests.
    pub fn params(&self) -> Params {
        self.study.params(self.study.in_hand())
    }

    /// The visitor's hero as they really are, while something is tried on them in this game.
    pub fn real_hero(&self) -> Option<&Params> {
        let is_here = |real: &&Params| real.is_in(self.study.shared_game());
        self.owner.real.as_ref().filter(is_here).filter(|_| self.owner.whose == Whose::Own)
    }

    /// The heroes that pasted text may be laid over.
    pub fn heroes_to_update(&self) -> Subjects {
        if self.study.keeps_its_hero_apart(self.edits_alone) {
            return Subjects { shown: self.study.hero(), kept: Vec::new() };
        }
        let is_shown =
            |hero: &&Params| self.owner.whose == Whose::Own && hero.is_in(self.study.shared_game());
        Subjects {
            shown: self.real_hero().cloned().unwrap_or_else(|| self.study.hero()),
            kept: self.owner.heroes.iter().filter(|hero| !is_shown(hero)).cloned().collect(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.replaced
            .as_ref()
            .is_some_and(|(study, _, owner)| *study != self.study || *owner != self.owner)
    }
}

/// Whether a study says nothing but the game and which monster is meant, as a wiki's link does.
fn names_only_a_monster(study: &Study) -> bool {
    let (schema, said) = (&study.shared_game().schema, study.shared());
    let name = schema.path_of(&[FieldRole::Target, FieldRole::Name]);
    study.setups().len() == 1
        && name.is_some_and(|path| said.filled(&path).is_some())
        && said
            .iter()
            .all(|(path, _)| path == GAME.key || schema.trail(path).has(FieldRole::Target))
}
