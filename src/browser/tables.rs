//! Fetching the rules and the tables of the game in use, and of no other.

use futures_util::FutureExt;
use futures_util::future::maybe_done;
use hitdice_combat::Params;
use hitdice_combat::games::{Family, Game, Listing, Readers, parse_table};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};
use yew::prelude::*;

use super::{NotFetched, next_task, part};

/// After a table of more bytes than this, the browser gets a turn.
const LONG_TABLE: usize = 20_000;

part!(nethack: Readers = const { Family::NetHack.readers_of_part("") });
part!(dnethack: Readers = const { Family::DNetHack.readers_of_part("") });
part!(mud: Readers = const { Family::Mud.readers_of_part("") });

/// Declares the part of each game that has one of its own, and `readers`, which fetches any game's rules.
macro_rules! game_parts {
    ($($part:ident = $family:ident $id:literal,)*) => {
        $(part!($part: Readers = const { Family::$family.readers_of_part(stringify!($part)) });)*

        async fn readers(listing: &Listing) -> Result<Readers, NotFetched> {
            match (listing.id, Family::of(listing)) {
                $(($id, _) => $part().await,)*
                (_, Family::NetHack) => nethack().await,
                (_, Family::DNetHack) => dnethack().await,
                (_, Family::Mud) => mud().await,
            }
        }
    };
}
hitdice_combat::list_game_parts!();

/// The game once its tables are here, or why they did not come. `None` while they are on the way.
#[hook]
pub fn use_game(listing: &'static Listing) -> Option<Result<Game, String>> {
    let fetched = use_state(|| None);
    let setter = fetched.setter();
    use_effect_with(listing, move |&listing| {
        if listing.loaded().is_none() {
            yew::platform::spawn_local(
                async move { setter.set(Some((listing, load(listing).await))) },
            );
        }
    });
    let fetched = (*fetched).clone().filter(|(of, _)| *of == listing).map(|(_, game)| game);
    listing.loaded().map(Ok).or(fetched)
}

pub async fn load(listing: &'static Listing) -> Result<Game, String> {
    if let Some(game) = listing.loaded() {
        return Ok(game);
    }
    // A game may borrow the tables of another, as in `../rom-2.4/skills.json`.
    let folder_and_name = |file: &'static str| {
        file.strip_prefix("../").and_then(|path| path.split_once('/')).unwrap_or((listing.id, file))
    };
    // Every request is under way before the first is waited for.
    let mut requests: Vec<(&str, JsFuture)> = Vec::new();
    for (folder, _) in listing.files.iter().copied().map(folder_and_name) {
        if requests.iter().all(|(asked, _)| *asked != folder) {
            requests.push((folder, request(&url_of(folder))));
        }
    }
    let mut readers = std::pin::pin!(maybe_done(readers(listing)));
    // One poll starts the download of the rules, and the tables are parsed while that goes on.
    _ = readers.as_mut().now_or_never();
    let mut folders = Vec::new();
    for (folder, request) in requests {
        let text = text_of(request).await.map_err(|why| format!("{}: {why}", url_of(folder)))?;
        folders.push((folder, text));
    }
    let table = |(folder, name): (&str, &str)| {
        let (_, text) = folders.iter().find(|(known, _)| *known == folder)?;
        text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    };
    let tables = listing.files.iter().map(|file| table(folder_and_name(file)).unwrap_or_default());
    let (tables, mut parsed) = (tables.collect::<Vec<_>>(), Vec::new());
    for table in &tables {
        parsed.push(parse_table(table));
        if table.len() > LONG_TABLE {
            next_task().await;
        }
    }
    readers.as_mut().await;
    let readers = readers.take_output().unwrap_or(Err(NotFetched));
    let game =
        readers.map_err(|reason| reason.to_string())?.load_parsed(listing, &tables, parsed)?;
    next_task().await;
    warm_up(game);
    next_task().await;
    Ok(game)
}

/// Sets up the game's example and throws it away. A browser compiles each function when it is first
/// called, which makes the first answer slow. This does about half of that in a task of its own.
fn warm_up(game: Game) {
    let example = Params::default().with(game.listing.example.iter().copied());
    if let Ok(scenario) = example.to_json(&game.listing.schema) {
        _ = game.encounter(&scenario).map(|encounter| encounter.engine.damage());
    }
}

/// The build makes one file of each folder of tables, with a line for each: its name, a space and its JSON.
fn url_of(folder: &str) -> String {
    format!("data/{folder}.txt")
}

/// Asks for a file. A sandboxed embed may not fetch, so `www/embed/files.js` gives it another way to
/// read one, which answers with the text and not with a response.
fn request(url: &str) -> JsFuture {
    let window = gloo::utils::window();
    let reader = Reflect::get(&window, &"hitdiceRead".into()).unwrap_or_default();
    if let Some(reader) = reader.dyn_ref::<Function>() {
        let reading = reader.call1(&JsValue::NULL, &url.into()).unwrap_or_default();
        return Promise::resolve(&reading).into();
    }
    // The names carry no hash, so a cached table must be checked against the release in use.
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    window.fetch_with_str_and_init(url, &options).into()
}

/// The text that a request brings, or why there is none.
async fn text_of(request: JsFuture) -> Result<String, String> {
    let mut answer = request.await.ok();
    if let Some(response) = answer.as_ref().and_then(|it| it.dyn_ref::<Response>()) {
        if !response.ok() {
            return Err(format!("status {}", response.status()));
        }
        let text = response.text().unwrap_or_else(|error| Promise::reject(&error));
        answer = JsFuture::from(text).await.ok();
    }
    answer.and_then(|text| text.as_string()).ok_or_else(|| "no answer".to_owned())
}
