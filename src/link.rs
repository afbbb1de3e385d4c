//! The page's state as the query of its address.

use hitdice_combat::page::Reading;
use hitdice_combat::study::{self, Study, tags};
use hitdice_combat::{MOST_BYTES, Params, Problem, games};
use hitdice_format::scenario::{self, FieldRole, shortest};

use crate::owner::{Owner, Whose};
use crate::state::{ROLL, State, View};

const GAME: &str = scenario::GAME.field.key;
const VERSION: &str = scenario::VERSION.field.key;

/// Set-ups are read from a query of at most this many bytes.
const MOST_QUERY: usize = 2 * MOST_BYTES;

/// Opens what can be read of a query. With no scenario in it, that is the game's example.
pub fn read(query: &str) -> State {
    let (mut study, view, unread) = as_written(query);
    let whose = fill_in_example(&mut study);
    State::opened(study, view, unread, Owner::new(whose, &[]))
}

/// Opens the query of an example question, whose hero is an example too.
pub fn example(query: &str) -> State {
    let (mut study, view, unread) = as_written(query);
    study.fill_in(&study::as_an_example(&study.shared_game().schema, study.shared()));
    State::opened(study, view, unread, Owner::new(Whose::Example, &[]))
}

/// Gives a query without a scenario its game's example, and one without a target the example's.
/// Returns whose the hero then is.
pub fn fill_in_example(study: &mut Study) -> Whose {
    let (game, shared) = (study.shared_game(), study.shared());
    let is_bare = shared.iter().all(|(path, _)| path == GAME || tags::is_one(path));
    let target = game.schema.path_of(&[FieldRole::Target, FieldRole::Name]).unwrap_or_default();
    let is_missing = |path: &str| is_bare || (path == target && shared.get(path).is_none());
    study.fill_in(&study::example(game).only(&is_missing));
    if is_bare { Whose::Example } else { Whose::Link }
}

/// Reads just what a query says, and returns apart what could not be read.
pub fn as_written(query: &str) -> (Study, View, Vec<Problem>) {
    let (mut game, mut view) = (&games::ALL[0], View::default());
    let (mut fields, mut of_the_study, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    let (mut rolls_one_side, mut reading) = (None, None);
    for (key, text) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let word = text.trim().to_ascii_lowercase().replace(['_', '-'], " ");
        let known = match key.trim().to_ascii_lowercase().as_str() {
            GAME => games::find(&text).map(|found| game = found).map_err(|problem| problem.message),
            "view" => {
                view.tab = Some(word.into());
                continue;
            }
            "chart" => {
                one_of(Reading::ALL, |it| it.to_string(), &word).map(|it| reading = Some(it))
            }
            "misses" => one_of(&[true, false], |&hidden| misses(hidden).to_owned(), &word)
                .map(|hidden| view.without_misses = hidden),
            ROLL => one_of(&[true, false], |&one_side| rolled(one_side).to_owned(), &word)
                .map(|one_side| rolls_one_side = Some(one_side)),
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

    *view.open_reading() = reading;
    view.rolls_one_side = rolls_one_side.unwrap_or(is_rolling(&view));

    let (params, problems) = Params::read(&game.schema, fields);
    let (study, also_unread) = study::read(params, &of_the_study);
    (study, view, [unread, problems, also_unread].concat())
}

/// Writes a hero alone, as it is kept from one visit to the next.
pub fn of_hero(hero: &Params) -> String {
    form_urlencoded::Serializer::new(String::new())
        .append_pair(VERSION, "1")
        .extend_pairs(hero.iter())
        .finish()
}

/// Reads what [`of_hero`] wrote, or returns `None` if the text is damaged or of another version.
pub fn hero(query: &str) -> Option<Params> {
    let (study, _, unread) = as_written(query);
    (unread.is_empty() && study.shared().get(VERSION) == Some("1")).then(|| study.shared_hero())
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

fn rolled(one_side: bool) -> &'static str {
    if one_side { "action" } else { "fight" }
}

/// A link to a roll that does not say which kind it is plays one side alone, so that a seed which was
/// shared before there were whole fights plays the same.
fn is_rolling(view: &View) -> bool {
    view.tab.as_deref() == Some(ROLL)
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
        if (key != path || !text.is_empty()) && path != tags::FROM_EXAMPLE {
            query.append_pair(key, text);
        }
    }
    query.extend_pairs(study.pairs());
    query.extend_pairs(view.tab.as_ref().map(|tab| ("view", tab.replace(' ', "-"))));
    query.extend_pairs(view.clone().open_reading().map(|reading| ("chart", reading.to_string())));
    query.extend_pairs(view.without_misses.then(|| ("misses", misses(true))));
    let is_implied = view.rolls_one_side == is_rolling(view);
    query.extend_pairs((!is_implied).then(|| (ROLL, rolled(view.rolls_one_side))));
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
                damage_reading: Some(Reading::AtMost),
                kill_reading: None,
                without_misses: true,
                seed: 9,
                rolls_one_side: true,
            }
        );
    }

    #[test]
    fn only_a_link_that_says_so_rolls_the_whole_fight() {
        for (query, one_side) in [
            ("view=roll", true),
            ("view=roll&roll=fight", false),
            ("view=kill", false),
            ("view=kill&roll=action", true),
        ] {
            let state = read(query);
            assert_eq!(state.view.rolls_one_side, one_side, "{query}");
            assert!(write(&state).ends_with(query), "{query}");
        }
    }

    #[test]
    fn no_scenario_opens_the_example_and_some_scenario_takes_the_defaults() {
        assert_eq!(read("").params().get("weapon.name"), Some("Grayswandir"));
        assert_eq!(read("?monster=newt").params().get("weapon.name"), None);
        assert_eq!(read("?weapon=mace").params().get("monster.name"), Some("vampire lord"));
    }

    #[test]
    fn a_damaged_link_opens_what_can_be_read_and_names_the_rest() {
        let state = read("?Monster=newt&hero.levle=3&chart=pie&game=chess");
        assert_eq!(state.params().get("monster.name"), Some("newt"));
        let fields: Vec<_> = state.unread.iter().map(|problem| problem.field.as_str()).collect();
        assert_eq!(fields, ["chart", "game", "hero.levle"]);
    }
}
