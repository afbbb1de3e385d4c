//! The page's state as the query of its address.

use hitdice_combat::page::Reading;
use hitdice_combat::study::{self, Study};
use hitdice_combat::{InGame, MOST_BYTES, Params, Problem, games};
use hitdice_format::scenario::{self, FieldRole, is_within, shortest};

use crate::state::{State, View};

const GAME: &str = scenario::GAME.field.key;
const VERSION: &str = scenario::VERSION.field.key;

/// Set-ups are read from a query of at most this many bytes.
const MOST_QUERY: usize = 2 * MOST_BYTES;

/// Opens what can be read of a query. With no scenario in it, that is the game's example.
pub fn read(query: &str) -> State {
    read_with_hero(query, None)
}

/// Opens a query for a visitor who may have kept a [`hero`]. That hero is used if the query has
/// none of its own and is not [`complete`].
pub fn read_with_hero(query: &str, kept: Option<&str>) -> State {
    let (mut game, mut view) = (&games::ALL[0], View::default());
    let (mut fields, mut of_the_study, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for (key, text) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let word = text.trim().to_lowercase().replace(['_', '-'], " ");
        let known = match key.trim().to_lowercase().as_str() {
            GAME => games::find(&text).map(|found| game = found).map_err(|problem| problem.message),
            "view" => {
                view.tab = Some(word.into());
                continue;
            }
            "chart" => {
                one_of(Reading::ALL, |it| it.to_string(), &word).map(|it| view.reading = Some(it))
            }
            "misses" => one_of(&[true, false], |&hidden| misses(hidden).to_owned(), &word)
                .map(|hidden| view.without_misses = hidden),
            "seed" => (text.trim().parse().map(|seed| view.seed = seed))
                .map_err(|_| format!("Expected a whole number from 0 to {}.", u32::MAX)),
            _ if Study::owns(&key) && query.len() > MOST_QUERY => {
                Err("The link is too long.".into())
            }
            _ if Study::owns(&key) => {
                of_the_study.push((key.into_owned(), text.into_owned()));
                continue;
            }
            _ => {
                fields.push((key, text));
                continue;
            }
        };
        unread.extend(known.err().map(|message| Problem::new(key, message)));
    }

    let (mut params, problems) = Params::read(&game.schema, fields);
    unread.extend(problems);
    let is_bare = params.iter().count() == 1;
    let is_complete = params.get(VERSION).is_some() || hero_of(&params).next().is_some();
    let monster = usual_path(&[FieldRole::Target, FieldRole::Name]);
    for &(path, text) in game.example {
        if is_bare || (path == monster && params.get(&monster).is_none()) {
            params.set(path, text);
        }
    }
    if let Some(own) =
        kept.and_then(kept_hero).filter(|_| !is_complete && params.get(&monster).is_some())
    {
        params.remove(&usual_path(&[FieldRole::Hero]));
        params = params.with(hero_of(&own.moved_to(game)));
    }
    let is_own_hero = !is_complete && kept.is_none_or(|kept| kept_hero(kept).is_some())
        || kept.is_none_or(|kept| hero(&params) == kept);
    let (study, problems) = study::read(params, &of_the_study);
    unread.extend(problems);
    State::opened(study, view, unread, is_own_hero)
}

/// Finds the path of a field in the default game, whose variants all use the same paths.
///
/// The game in use is not asked, because a MUD would answer with its attacker. That is never kept
/// between visits, and must not take the place of the visitor's hero.
fn usual_path(roles: &[FieldRole]) -> String {
    games::ALL[0].schema.path_of(roles).unwrap_or_default()
}

fn hero_of(params: &Params) -> impl Iterator<Item = (&str, &str)> {
    let hero = usual_path(&[FieldRole::Hero]);
    params.iter().filter(move |(path, text)| is_within(path, &hero) && !text.is_empty())
}

/// Writes the hero alone, as it is kept from one visit to the next.
pub fn hero(params: &Params) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair(VERSION, "1").extend_pairs(params.get(GAME).map(|id| (GAME, id)));
    query.extend_pairs(hero_of(params)).finish()
}

/// Reads a kept hero, or returns `None` if the text is damaged or of another version.
fn kept_hero(text: &str) -> Option<Params> {
    let state = read(text);
    let is_whole = state.unread.is_empty() && state.params().get(VERSION) == Some("1");
    is_whole.then(|| state.params())
}

/// Writes a query that shows the same to everyone, whatever hero they have kept.
pub fn complete(study: &Study, view: &View) -> String {
    let query = query(study, view);
    if study.shared().filled(VERSION).is_some() { query } else { format!("{query}&{VERSION}=1") }
}

fn one_of<T: Copy>(options: &[T], name: impl Fn(&T) -> String, word: &str) -> Result<T, String> {
    let expected = || {
        format!("Expected one of: {}.", options.iter().map(&name).collect::<Vec<_>>().join(", "))
    };
    options.iter().find(|option| name(option) == word).copied().ok_or_else(expected)
}

fn misses(hidden: bool) -> &'static str {
    if hidden { "hide" } else { "show" }
}

/// Writes the query that opens this state again.
pub fn write(state: &State) -> String {
    query(&state.study, &state.view)
}

fn query(study: &Study, view: &View) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    for (path, text) in study.shared().iter() {
        // Only the path of a name has a shorter form. An empty name is kept, because it says that
        // the item's other fields are waiting for one.
        let key = shortest(path);
        if key != path || !text.is_empty() {
            query.append_pair(key, text);
        }
    }
    query.extend_pairs(study.pairs());
    query.extend_pairs(view.tab.as_ref().map(|tab| ("view", tab.as_str())));
    query.extend_pairs(view.reading.map(|reading| ("chart", reading.to_string())));
    query.extend_pairs(view.without_misses.then(|| ("misses", misses(true))));
    query.extend_pairs((view.seed != 0).then(|| ("seed", view.seed.to_string())));
    format!("?{}", query.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_comes_back_from_its_link() {
        let state = read(
            "?monster=Elvenking&weapon=&weapon.enchantment=%2B7&hero.skills.long+sword=expert&hero.strength=18/**&hero.worn.1=a%26b=c&a=%3D1%26b&b.offhand=&b.hero.level=&c.game=rom-2.4&setup=b&rank.class=D&view=roll&chart=at+most&misses=hide&seed=9",
        );
        let again = read(&write(&state));
        assert_eq!(state.unread, []);
        assert_eq!((&again.study, &again.view), (&state.study, &state.view));
        assert_eq!(
            again.view,
            View {
                tab: Some("roll".into()),
                reading: Some(Reading::AtMost),
                without_misses: true,
                seed: 9
            }
        );
    }

    #[test]
    fn no_scenario_opens_the_example_and_some_scenario_takes_the_defaults() {
        assert_eq!(read("").params().get("weapon.name"), Some("Grayswandir"));
        assert_eq!(read("?monster=newt").params().get("weapon.name"), None);
        assert_eq!(read("?weapon=mace").params().get("monster.name"), Some("vampire lord"));
    }

    /// A kept hero of version 1. It must open in every release.
    const KEPT: &str =
        "version=1&game=nethack-3.6.7&hero.role=monk&hero.level=9&hero.worn.0.name=robe";

    #[test]
    fn a_link_without_a_hero_keeps_the_visitors() {
        for query in ["?MONSTER=Vampire_Lord", "?weapon=mace&weapon.enchantment=+7", ""] {
            let state = read_with_hero(query, Some(KEPT));
            assert_eq!((hero(&state.params()).as_str(), state.is_own_hero), (KEPT, true));
        }
        let knight = read_with_hero("?game=dnethack-3.25&monster=troll", Some(KEPT)).params();
        assert_eq!([knight.get("hero.role"), knight.get("hero.level")], [None, Some("9")]);
    }

    #[test]
    fn a_shared_link_is_the_same_for_everyone_and_its_hero_is_not_theirs() {
        for query in ["?monster=newt", "?monster=newt&hero.level=2"] {
            let sent = read(query);
            let link = complete(&sent.study, &sent.view);
            let seen = read_with_hero(&link, Some(KEPT));
            assert_eq!((&seen.study, seen.is_own_hero), (&read(&link).study, false));
        }
    }

    #[test]
    fn a_kept_hero_that_cannot_be_read_is_neither_used_nor_replaced() {
        let state = read_with_hero("?monster=newt", Some("version=2&hero.level=9"));
        assert_eq!((state.params().get("hero.level"), state.is_own_hero), (None, false));
    }

    #[test]
    fn a_damaged_link_opens_what_can_be_read_and_names_the_rest() {
        let state = read("?Monster=newt&hero.levle=3&chart=pie&game=chess");
        assert_eq!(state.params().get("monster.name"), Some("newt"));
        let fields: Vec<_> = state.unread.iter().map(|problem| problem.field.as_str()).collect();
        assert_eq!(fields, ["chart", "game", "hero.levle"]);
    }
}
