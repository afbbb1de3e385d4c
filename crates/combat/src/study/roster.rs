//! What a game gives a ranking to try.

use crate::Params;
use crate::named::named;
use crate::names::fold;

named! {
    /// What is ranked.
    pub(crate) enum Slot {
        Weapons = "weapons",
        Offhands = "offhands",
        Missiles = "missiles",
        Styles = "styles",
        Monsters = "monsters",
        Carried = "carried",
    }
}

impl Slot {
    /// The part of a scenario that it fills.
    pub fn group(self) -> &'static str {
        match self {
            Self::Weapons | Self::Carried => "weapon",
            Self::Offhands => "offhand",
            Self::Missiles => "ammo",
            Self::Styles => "style",
            Self::Monsters => "monster",
        }
    }
}

/// One thing to try.
pub(crate) struct Candidate {
    pub name: String,
    /// What puts it in the scenario.
    pub changes: Params,
    /// The skills that it is used with, as far as the hero can train them.
    pub at_caps: Params,
    pub is_artifact: bool,
}

impl Candidate {
    pub fn new(name: impl Into<String>, changes: Params) -> Self {
        Self { name: name.into(), changes, at_caps: Params::default(), is_artifact: false }
    }

    /// Something that is put in its slot by its name.
    pub fn item(slot: Slot, name: &str, is_artifact: bool) -> Self {
        let changes = Params::default().with([(format!("{}.name", slot.group()).as_str(), name)]);
        Self { is_artifact, ..Self::new(name, changes) }
    }

    /// With each of a hero's skills, and its cap.
    pub fn trained<'a>(mut self, caps: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        for (skill, cap) in caps {
            self.at_caps.set(&format!("hero.skills.{}", fold(skill)), cap);
        }
        self
    }
}

/// A species, with what it can be filtered by.
pub(crate) struct Beast {
    pub name: &'static str,
    pub class: char,
    pub difficulty: i32,
    pub traits: Vec<&'static str>,
}
