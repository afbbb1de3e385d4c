//! What the set-ups of a study are called.

use hitdice_format::Arrange;
use hitdice_format::scenario::{FieldRole, Kind, Params};

use super::lineup::BARE_HANDS;
use super::{LETTERS, Setup, Study, tags};

/// Set-up names are cut to this many characters for display.
const LONGEST_NAME: usize = 40;

impl Study {
    /// What each set-up is called. No two are called alike.
    pub fn names(&self) -> Vec<String> {
        let all: Vec<_> = (0..self.setups.len()).map(|place| self.params(place)).collect();
        let said: Vec<_> = (0..self.setups.len()).map(|place| self.said(place)).collect();
        let has_several_heroes = self.setups.iter().any(Setup::has_its_own_hero);
        let name = |((setup, params), said): ((&Setup, _), &Params)| {
            let character = said.filled(tags::CHARACTER).filter(|_| has_several_heroes);
            let typed = Some(setup.name.trim())
                .filter(|name| !name.is_empty())
                .or(character)
                .map(str::to_owned);
            let name = typed.unwrap_or_else(|| self.what_sets_apart(params, &all));
            let shown = name.chars().take(LONGEST_NAME);
            shown.map(|c| if c.is_control() { ' ' } else { c }).collect::<String>()
        };
        let names: Vec<_> = self.setups.iter().zip(&all).zip(&said).map(name).collect();
        let lettered = |(name, letter): (&String, &str)| match letter.to_ascii_uppercase() {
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
        paths.arrange_by_key(|path| {
            !matches!(schema.trail(path).role(), FieldRole::Name | FieldRole::Class)
        });
        let weapon = schema.path_of(&[FieldRole::Weapon, FieldRole::Name]);
        let word = |path: &str| {
            if weapon.as_deref() == Some(path) && params.filled(path).is_none() {
                return Some(BARE_HANDS.to_owned());
            }
            let (text, trail) = (params.filled(path)?, schema.trail(path));
            let (mut key, value) = (trail.words().pop()?, self.value_in_words(params, path));
            // Without an owner, `level 12` would be taken for the player's own.
            let in_full = params.in_a_players_words(schema, path);
            if (trail.has(FieldRole::Hero) || trail.has(FieldRole::Target))
                && !in_full.starts_with("your ")
                && text.parse::<i32>().is_ok()
            {
                key = in_full;
            }
            Some(match trail.field().map(|field| field.kind) {
                Some(Kind::Flag) if params.is_on(path) => key,
                Some(Kind::Flag) => format!("{key} off"),
                _ if trail.role() == FieldRole::Enchantment => value,
                Some(Kind::Strength) => format!("{key} {value}"),
                _ if text.parse::<i32>().is_err() && !trail.has(FieldRole::Skills) => value,
                _ => format!("{key} {value}"),
            })
        };
        paths.into_iter().filter_map(word).take(3).collect::<Vec<_>>().join(", ")
    }
}
