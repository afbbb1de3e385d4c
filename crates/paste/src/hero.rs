//! What the screens have said of the hero so far.

use hitdice_format::item::usage::Hand;
use hitdice_format::names::{self, fold};
use hitdice_format::scenario::{Field, FieldRole, Kind, Schema, Strength};
use hitdice_game::Lexicon;
use hitdice_roguelike::fields::{FORM, SKILLS_KEY};
use serde_json::{Map, Value};

const RANKS: [&str; 6] = ["unskilled", "basic", "skilled", "expert", "master", "grand master"];

pub struct Hero<'a> {
    lexicon: &'a Lexicon,
    fields: &'static [Field],
    values: Map<String, Value>,
    skills: Map<String, Value>,
    pub main_hand: Option<Hand>,
    /// The species that matches the title on the status line, if any. It is used only if the hero
    /// is polymorphed, because some rank titles are also the names of species.
    titled: Option<&'static str>,
    pub is_polymorphed: bool,
}

impl<'a> Hero<'a> {
    pub fn new(game: &Schema, lexicon: &'a Lexicon) -> Self {
        let fields = game.field_in(&[FieldRole::Hero]).map_or(&[][..], |(_, hero)| hero.members());
        let (values, skills) = (Map::new(), Map::new());
        Self {
            lexicon,
            fields,
            values,
            skills,
            main_hand: None,
            titled: None,
            is_polymorphed: false,
        }
    }

    /// Sets a field, and returns false if `text` is not a valid value for it. A field that this
    /// game does not have is skipped and counts as a success.
    pub fn set(&mut self, key: &str, text: &str) -> bool {
        let Some(field) = self.fields.iter().find(|field| field.key == key) else { return true };
        let value = match field.kind {
            Kind::Integer { min, max, .. } => {
                text.parse().ok().filter(|n| (min..=max).contains(n)).map(Value::from)
            }
            Kind::Strength => Strength::parse(text).map(|strength| match text.contains('/') {
                true => strength.to_string().into(),
                false => strength.whole().into(),
            }),
            Kind::Choice { options, .. } => {
                names::position(options.iter().copied(), text).map(|place| options[place].into())
            }
            Kind::Flag => text.parse::<bool>().ok().map(Value::from),
            _ => (self.lexicon.species)(text).map(Value::from),
        };
        value.map(|value| self.values.insert(key.to_owned(), value)).is_some()
    }

    /// Sets a skill's rank, and returns false if the skill or the rank is unknown.
    pub fn set_skill(&mut self, name: &str, rank: &str) -> bool {
        let (name, rank) = (fold(name), fold(rank));
        let is_it = |known: &&&str| known.len() == name.len() && fold(known) == name;
        let skill = self.lexicon.skills.iter().find(is_it).filter(|_| RANKS.contains(&&*rank));
        skill.map(|&skill| self.skills.insert(skill.to_owned(), rank.into())).is_some()
    }

    /// Reads the `Name the Title` part of the status line, and remembers the title if it names a
    /// species.
    pub fn set_title(&mut self, heading: &str) {
        let mut titles = heading.match_indices(" the ").map(|(place, _)| &heading[place + 5..]);
        self.titled = titles.find_map(|title| (self.lexicon.species)(title)).or(self.titled);
    }

    pub fn finish(mut self) -> Map<String, Value> {
        if let Some(form) = self.titled.filter(|_| self.is_polymorphed) {
            self.values.entry(FORM.key).or_insert(form.into());
        }
        self.values.retain(|_, value| value != "unencumbered");
        self.skills.retain(|_, rank| rank != RANKS[0]);
        if !self.skills.is_empty() {
            self.values.insert(SKILLS_KEY.to_owned(), self.skills.into());
        }
        self.values
    }
}
