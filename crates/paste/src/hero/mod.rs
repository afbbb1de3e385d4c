//! What the screens have said of the hero so far.

pub mod attributes;
mod introduction;
pub mod skills;
pub mod status;
mod title;

use hitdice_format::item::usage::Hand;
use hitdice_format::names::{self, fold};
use hitdice_format::scenario::{Field, FieldRole, Kind, Schema, Strength};
use hitdice_game::{Dialect, Lexicon};
use hitdice_roguelike::fields::*;
use serde_json::{Map, Value};

pub use introduction::Introduction;
use title::Title;

/// The keys of two fields that only some games have.
const GENDER: &str = "gender";
const CHARISMA: &str = "charisma";

const RANKS: [&str; 6] = ["unskilled", "basic", "skilled", "expert", "master", "grand master"];

pub struct Hero<'a> {
    lexicon: &'a Lexicon,
    dialect: &'a Dialect,
    fields: &'static [Field],
    values: Map<String, Value>,
    /// What a greeting says, which gives way to anything else.
    greeted: Map<String, Value>,
    /// Each skill, with its place in `RANKS`.
    skills: Vec<(&'static str, usize)>,
    /// Each skill of which only a least rank is known, with that rank's place.
    least_skills: Vec<(&'static str, usize)>,
    resistances: Vec<&'static str>,
    /// The maximum of hit points, if the hero is below it.
    hp_max: Option<u32>,
    name: Option<String>,
    title: Option<Title>,
    /// A title on a line of its own, which may be only the title of the whole text.
    lone_title: Option<Title>,
    /// The fields that stand in lines of the status which no menu cuts short.
    shown: Vec<&'static str>,
    /// The fields of which the text speaks without giving a value that they can hold.
    doubted: Vec<&'static str>,
    is_polymorphed: bool,
    pub main_hand: Option<Hand>,
    pub is_unarmed: bool,
}

/// What a whole text says of the hero.
pub struct Portrait {
    pub name: Option<String>,
    pub values: Map<String, Value>,
    pub hp_max: Option<u32>,
    /// The keys of the fields that the status settles.
    pub settled: Vec<&'static str>,
    /// The keys of the fields that nothing in the text can settle.
    pub doubted: Vec<&'static str>,
}

impl<'a> Hero<'a> {
    pub fn new(game: &Schema, dialect: &'a Dialect, lexicon: &'a Lexicon) -> Self {
        Self {
            lexicon,
            dialect,
            fields: game.field_in(&[FieldRole::Hero]).map_or(&[][..], |(_, hero)| hero.members()),
            values: Map::new(),
            greeted: Map::new(),
            skills: Vec::new(),
            least_skills: Vec::new(),
            resistances: Vec::new(),
            hp_max: None,
            name: None,
            title: None,
            lone_title: None,
            shown: Vec::new(),
            doubted: Vec::new(),
            is_polymorphed: false,
            main_hand: None,
            is_unarmed: false,
        }
    }

    /// Takes in who the hero is, and returns whether a scenario can hold all of it.
    pub fn introduce(&mut self, who: &Introduction<'_>) -> bool {
        if who.is_greeting {
            std::mem::swap(&mut self.values, &mut self.greeted);
        }
        who.name.into_iter().for_each(|name| self.set_name(name));
        let set = [
            who.alignment.is_none_or(|alignment| self.set(ALIGNMENT_KEY, alignment)),
            who.gender.is_none_or(|gender| self.set(GENDER, gender)),
            who.level.as_ref().is_none_or(|level| self.set(LEVEL.key, level)),
            who.race_and_role.is_empty() || self.set_race_and_role(&who.race_and_role),
        ];
        if who.is_greeting {
            std::mem::swap(&mut self.values, &mut self.greeted);
        }
        !set.contains(&false)
    }

    /// Reads a line that holds only `Name the Title`, as a status in a column or with bars starts.
    pub fn read_lone_heading(&mut self, line: &str) -> bool {
        let title = Title::of(line, self.dialect, self.lexicon).filter(Title::is_known);
        let is_heading = title.is_some();
        self.lone_title = title.or(self.lone_title.take());
        is_heading
    }

    pub fn finish(mut self) -> Portrait {
        let lone_title = self.lone_title.take().filter(|_| !self.shown.is_empty());
        let title = self.title.take().or(lone_title).unwrap_or_default();
        let known = std::mem::replace(&mut self.values, std::mem::take(&mut self.greeted));
        self.apply(&title, known.get(LEVEL.key).and_then(Value::as_u64));
        self.values.extend(known);

        let mut settled = Vec::new();
        let has = |key| self.shown.contains(&key);
        let has_rank = has(LEVEL.key) || has(status::HIT_DICE);
        if has_rank && [HERO_HP.key, POWER.key, HERO_AC.key].into_iter().all(has) {
            let is_form_known = !self.is_polymorphed || self.values.contains_key(FORM.key);
            settled.extend(is_form_known.then_some(FORM.key));
            settled.extend(self.dialect.shows_riding.then_some(RIDING.key));
            settled.push(ENCUMBRANCE.key);
        } else if self.values.contains_key(ENCUMBRANCE.key) {
            settled.push(ENCUMBRANCE.key);
        }

        settled.extend(self.values.contains_key(GENDER).then_some(GENDER));
        self.values.retain(|_, value| value != "unencumbered" && value != "male");
        let ranks = self.least_skills.iter().chain(&self.skills);
        let mut skills: Map<_, _> =
            ranks.map(|&(skill, rank)| (skill.into(), RANKS[rank].into())).collect();
        skills.retain(|_, rank| rank != RANKS[0]);
        if !skills.is_empty() {
            self.values.insert(SKILLS_KEY.into(), skills.into());
        }
        if !self.resistances.is_empty() {
            self.values.insert(RESISTANCES_KEY.into(), self.resistances.into());
        }
        // The status cuts a long name short, so any other line's is better.
        let name = self.name.or(title.name);
        Portrait { name, values: self.values, hp_max: self.hp_max, settled, doubted: self.doubted }
    }

    /// Sets what the title tells. A greeting names the role outright, so its word is kept.
    fn apply(&mut self, title: &Title, level: Option<u64>) {
        let told = match self.is_polymorphed {
            true => [(FORM.key, title.species), (RACE_KEY, None)],
            false => [(ROLE_KEY, title.role(level)), (RACE_KEY, title.race)],
        };
        let gender = (title.is_feminine && !self.is_polymorphed).then_some("female");
        for (key, text) in
            told.into_iter().chain([(ALIGNMENT_KEY, title.alignment), (GENDER, gender)])
        {
            if let Some(text) = text.filter(|_| key != ROLE_KEY || !self.values.contains_key(key)) {
                self.set(key, text);
            }
        }
    }

    /// Sets a field, and returns false if `text` is not a valid value for it. A field that this
    /// game does not have is skipped and counts as a success.
    fn set(&mut self, key: &str, text: &str) -> bool {
        let Some(field) = self.field(key) else { return true };
        let value = match field.kind {
            Kind::Integer { min, max, .. } => {
                text.parse().ok().filter(|n| (min..=max).contains(n)).map(Value::from)
            }
            Kind::Strength => Strength::parse(text).map(|strength| match text.contains('/') {
                true => strength.to_string().into(),
                false => strength.whole().into(),
            }),
            Kind::Choice { options, .. } => option(options, text).map(Value::from),
            Kind::Flag => text.parse::<bool>().ok().map(Value::from),
            _ => (self.lexicon.species)(text).map(Value::from),
        };
        let Some(value) = value else {
            self.doubt(field.key);
            return false;
        };
        self.values.insert(key.to_owned(), value);
        true
    }

    /// Sets the hit points to fight with. A hero who has died is brought back at the maximum.
    fn set_hit_points(&mut self, current: &str, maximum: Option<&str>) -> bool {
        let has_died = current == "0" || current.starts_with('-');
        let current = maximum.filter(|_| has_died).unwrap_or(current);
        let is_hurt = |most: &u32| current.parse().is_ok_and(|current: u32| current < *most);
        self.hp_max = maximum.and_then(|most| most.parse().ok()).filter(is_hurt);
        self.set(HERO_HP.key, current)
    }

    fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn set_name(&mut self, name: &str) {
        self.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    }

    fn set_race(&mut self, words: &str) -> bool {
        self.set(RACE_KEY, self.dialect.race_ending(words).map_or(words, |(_, race)| race))
    }

    /// Reads words such as `gnomish ice mage`, in which the race may be missing.
    fn set_race_and_role(&mut self, words: &str) -> bool {
        let unknown = || words.split_once(' ').unwrap_or(("", words));
        let (race, role) = self.dialect.role_ending(words).unwrap_or_else(unknown);
        if self.dialect.is_feminine(words[race.len()..].trim_start()) {
            self.set(GENDER, "female");
        }
        (race.is_empty() || self.set_race(race)) & self.set(ROLE_KEY, role)
    }

    fn set_heading(&mut self, heading: &str) {
        self.title = Title::of(heading, self.dialect, self.lexicon).or(self.title.take());
    }

    /// Sets a skill's rank, and returns false if the skill or the rank is unknown.
    fn set_skill(&mut self, name: &str, rank: &str) -> bool {
        self.skill_at(name, rank).map(|found| self.skills.push(found)).is_some()
    }

    /// Notes that a skill is better than `rank`. Unless another line says how much better, it is
    /// taken to be the next rank.
    fn set_skill_above(&mut self, name: &str, rank: &str) -> bool {
        let found = self.skill_at(name, rank).filter(|(_, rank)| rank + 1 < RANKS.len());
        let Some((skill, rank)) = found else { return false };
        if !self.least_skills.iter().any(|&(known, least)| known == skill && least > rank) {
            self.least_skills.push((skill, rank + 1));
        }
        true
    }

    fn skill_at(&self, name: &str, rank: &str) -> Option<(&'static str, usize)> {
        let (name, rank) = (fold(name), fold(rank));
        let rank = RANKS.iter().position(|&known| known == rank)?;
        let is_it = |known: &&&str| known.len() == name.len() && fold(known) == name;
        Some((self.lexicon.skills.iter().find(is_it)?, rank))
    }

    /// Adds a resistance, if this game's scenarios have it.
    fn resist(&mut self, element: &str) {
        let kind = self.field(RESISTANCES_KEY).map(|field| field.kind);
        if let Some(Kind::List(&Kind::Choice { options, .. })) = kind {
            option(options, element).into_iter().for_each(|it| add(&mut self.resistances, it));
        }
    }

    fn note_shown(&mut self, key: &'static str) {
        add(&mut self.shown, key);
    }

    fn doubt(&mut self, key: &'static str) {
        add(&mut self.doubted, key);
    }
}

fn option(options: &[&'static str], text: &str) -> Option<&'static str> {
    names::position(options.iter().copied(), text).map(|place| options[place])
}

fn add(set: &mut Vec<&'static str>, member: &'static str) {
    if !set.contains(&member) {
        set.push(member);
    }
}
