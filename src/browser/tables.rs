//! Fetching the rules and the tables of the game in use, and of no other.

use std::pin::pin;
use std::task::Poll;

use futures_util::FutureExt;
use futures_util::future::maybe_done;
use hitdice_combat::games::{Family, Game, Listing, Readers, parse_table};
use hitdice_combat::{Params, pace};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};
use yew::prelude::*;

use super::{NotFetched, next_task, part};

/// Before a table of more bytes than this, the browser gets a turn.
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
    // The build makes one file of a game's tables, with a line for each: its name, a space and its JSON.
    let url = format!("data/{}.txt", listing.id);
    let request = request(&url);
    let mut readers = pin!(maybe_done(readers(listing)));
    // One poll starts the download of the rules, and the tables are parsed while that goes on.
    _ = readers.as_mut().now_or_never();
    let text = text_of(request).await.map_err(|why| format!("{url}: {why}"))?;
    // A fork's changes have no line, because the build has already made them.
    let table = |name: &&str| {
        text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap_or("null")
    };
    let (tables, mut parsed) = (Vec::from_iter(listing.files.iter().map(table)), Vec::new());
    for table in &tables {
        if table.len() > LONG_TABLE {
            next_task().await;
        }
        parsed.push(parse_table(table));
    }
    readers.as_mut().await;
    let readers = readers.take_output().unwrap_or(Err(NotFetched)).map_err(|it| it.to_string())?;
    let mut loading = pin!(async {
        let game = readers.load_paced(listing, &tables, parsed).await?;
        warm_up(game).await;
        Ok(game)
    });
    loop {
        next_task().await;
        if let Poll::Ready(game) = pace::step(loading.as_mut()) {
            return game;
        }
    }
}

/// Sets up the game's example and throws it away. A browser compiles each function when it is first
/// called, which makes the first answer slow. This does about half of that, in steps of its own.
async fn warm_up(game: Game) {
    pace::pause().await;
    let example = Params::default().with(game.listing.example.iter().copied());
    let encounter = example.to_json(&game.listing.schema).and_then(|it| game.encounter(&it));
    pace::pause().await;
    _ = encounter.map(|encounter| encounter.engine.damage());
    pace::pause().await;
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
