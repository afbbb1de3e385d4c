//! What a player would call the fields of a study, and their values.

use hitdice_format::item;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, GAME, Kind, NAME, Params, VERSION, join, split};
use hitdice_game::page::Widget;

use super::{Study, tags};

impl Study {
    /// The field at `path` in the selected set-up, as a heading: `Your level`.
    pub(crate) fn label(&self, path: &str) -> String {
        let schema = &self.games()[self.in_hand].schema;
        capitalized(&self.params(self.in_hand).in_a_players_words(schema, path))
    }

    /// The value at `path` in the scenario `params`, such as `+3`, `yes` or `NetHack 5.0.0`.
    pub fn value_in_words(&self, params: &Params, path: &str) -> String {
        let (game, text) = (self.game_of(params), params.filled(path).unwrap_or_default());
        let trail = game.schema.trail(path);
        match (trail.role(), trail.field().map(|field| field.kind)) {
            (FieldRole::Name, _) if text.is_empty() => "none".to_owned(),
            _ if text.is_empty() => "as usual".to_owned(),
            _ if path == GAME.key => game.name.to_owned(),
            (FieldRole::Action, _) => {
                self.on_its_button(params, path).unwrap_or(text.replace('-', " "))
            }
            (FieldRole::Enchantment, _) if !text.starts_with(['+', '-']) => format!("+{text}"),
            (FieldRole::Fight, _) | (_, Some(Kind::Flag)) => {
                if params.is_on(path) { "yes" } else { "no" }.to_owned()
            }
            (_, Some(Kind::List(_))) => hitdice_format::names::list(split(text), "and"),
            _ => text.to_owned(),
        }
    }

    /// What the form calls the choice that is made at `path`.
    fn on_its_button(&self, params: &Params, path: &str) -> Option<String> {
        let form = self.game_of(params).loaded()?.form(params);
        let control = form.iter().flat_map(|it| it.controls()).find(|it| it.path == path)?;
        let (Widget::Segments(options) | Widget::Select(options)) = &control.widget else {
            return None;
        };
        Some(options.iter().find(|option| option.chosen)?.label.to_ascii_lowercase())
    }

    /// A phrase for each of the `given` parameters of the scenario `whole`, such as `level 14`. An
    /// item's fields share one: `weapon blessed +6 Excalibur`.
    pub fn phrases(&self, given: &Params, whole: &Params) -> Vec<String> {
        let schema = &self.game_of(whole).schema;
        let phrase = |(path, text): (&str, &str)| {
            let (trail, value) = (schema.trail(path), self.value_in_words(whole, path));
            let words = whole.in_a_players_words(schema, path);
            let words = words.strip_prefix("your ").unwrap_or(&words);
            let (item, key) = path.rsplit_once('.').unwrap_or_default();
            let is_told_with_its_name =
                item::DETAILS.contains(&key) && given.filled(&join(item, NAME.key)).is_some();
            match trail.role() {
                _ if path == VERSION.key || tags::is_one(path) || is_told_with_its_name => None,
                _ if path == GAME.key => Some(value),
                FieldRole::Name if !text.trim().is_empty() => {
                    let detail = |key: &str| given.filled(&join(item, key)).unwrap_or_default();
                    let words = match (trail.has(FieldRole::Worn), trail.has(FieldRole::Hero)) {
                        (true, true) => "wearing",
                        _ => words,
                    };
                    Some(format!("{words} {}", item::in_words(text.trim(), detail)))
                }
                _ if text.trim().is_empty() => None,
                _ if ["yes", "no"].contains(&&*value) => Some(format!("{words}: {value}")),
                _ => Some(format!("{words} {value}")),
            }
        };
        given.iter().filter_map(phrase).collect()
    }
}
