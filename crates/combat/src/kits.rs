//! The starting kits of dNetHack and its forks, as example heroes.
//!
//! Each line of a file in `kits/` is a new character that the real game rolled. A fork's file has
//! only the pairs of role and race whose kits it adds or changes.

use hitdice_format::Arrange;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, GAME, Params};
use serde_json::Value;

use crate::games::{self, Listing};
use crate::pack::{ItemKind, Pack, Thing};
use crate::study::{hero_in, tags};

const DNETHACK: &str = include_str!("../kits/dnethack-3.25.jsonl");

/// The files of each game that has kits. A later one takes precedence.
const FILES: [(&str, &[&str]); 3] = [
    ("dnethack-3.25", &[DNETHACK]),
    ("notdnethack", &[DNETHACK, include_str!("../kits/notdnethack.jsonl")]),
    ("notnotdnethack", &[DNETHACK, include_str!("../kits/notnotdnethack.jsonl")]),
];

/// One new character.
pub struct Kit {
    game: &'static Listing,
    record: Value,
}

/// Every kit of a game, by role. A role's first is a human's, if it has one.
pub fn of(game: &Listing) -> Vec<Kit> {
    let game = &games::ALL[games::place(game)];
    let files = FILES.iter().filter(|(id, _)| *id == game.id).flat_map(|(_, files)| *files);
    let mut kits: Vec<Kit> = Vec::new();
    for file in files {
        let records = file.lines().filter_map(|line| serde_json::from_str(line).ok());
        let later: Vec<_> = records.map(|record| Kit { game, record }).collect();
        kits.retain(|old| !later.iter().any(|new| new.is_of_a_kind_with(old)));
        kits.extend(later);
    }
    let role = game.schema.path_of(&[FieldRole::Hero, FieldRole::Class]).unwrap_or_default();
    kits.retain(|kit| game.schema.takes(&role, kit.fact("role")));
    kits.arrange_by_key(|kit| kit.fact("race").replace("human", ""));
    kits.arrange_by_key(Kit::name);
    kits
}

impl Kit {
    fn fact(&self, key: &str) -> &str {
        self.record["scenario"]["hero"][key].as_str().unwrap_or_default()
    }

    fn is_of_a_kind_with(&self, other: &Self) -> bool {
        self.fact("role") == other.fact("role") && self.fact("race") == other.fact("race")
    }

    /// The name that all the kits of its role have, such as `Undead Hunter, at the start`.
    pub fn name(&self) -> String {
        let words: Vec<_> = self.fact("role").split(' ').map(capitalized).collect();
        words.join(" ") + ", at the start"
    }

    /// What tells it from the others of its role in `all`, such as `Drow, female`.
    pub fn variant(&self, all: &[Self]) -> String {
        let differs = |key: &&str| {
            all.iter().any(|it| it.is_of_a_kind_with(self) && it.fact(key) != self.fact(key))
        };
        let keys = ["race"].into_iter().chain(["gender", "alignment"].into_iter().filter(differs));
        capitalized(&keys.map(|key| self.fact(key)).collect::<Vec<_>>().join(", "))
    }

    /// The AC that the game showed for it. That includes what the looks of its armor gave in that
    /// one game.
    pub fn shown_ac(&self) -> Option<i64> {
        self.record["ac"].as_i64()
    }

    /// The hero, with their other weapons in the pack. They take their AC from their gear.
    pub fn hero(&self) -> Option<Params> {
        let (game, mut scenario) = (self.game, self.record["scenario"].clone());
        scenario[GAME.key] = game.id.into();
        let mut pack = Pack::default();
        let carried = self.record["carried"].as_array().into_iter().flatten();
        pack.add(carried.map(|item| Thing::of_json(ItemKind::Weapon, item)));
        let hero = Params::from_json(&game.schema, &scenario).ok()?;
        Some(hero_in(&game.schema, &hero.with(pack.tags().iter()).with([(tags::FROM_GEAR, "on")])))
    }
}
