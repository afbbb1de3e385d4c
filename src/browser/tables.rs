//! Fetching the rules and the tables of the game in use, and of no other.

use futures_util::future::{try_join, try_join_all};
use gloo::net::http::Request;
use hitdice_combat::games::{Family, Game, Listing, Readers};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::RequestCache;
use yew::prelude::*;

use super::part;

part!(nethack: Readers = const { Family::NetHack.readers() });
part!(dnethack: Readers = const { Family::DNetHack.readers() });
part!(mud: Readers = const { Family::Mud.readers() });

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
    let files = listing.files.iter().map(|file| fetch(format!("data/{}/{file}", listing.id)));
    let readers = async {
        let readers = match Family::of(listing) {
            Family::NetHack => nethack().await,
            Family::DNetHack => dnethack().await,
            Family::Mud => mud().await,
        };
        readers.map_err(|reason| reason.to_string())
    };
    let (readers, texts) = try_join(readers, try_join_all(files)).await?;
    readers.load(listing, &texts.iter().map(String::as_str).collect::<Vec<_>>())
}

async fn fetch(url: String) -> Result<String, String> {
    let reader = Reflect::get(&gloo::utils::window(), &"hitdiceRead".into()).unwrap_or_default();
    match reader.dyn_ref() {
        Some(reader) => read_with(reader, &url).await.ok_or_else(|| format!("{url}: no answer")),
        None => request(&url).await,
    }
}

/// A sandboxed embed may not fetch, so `www/embed/files.js` gives it another way to read a file.
async fn read_with(reader: &Function, url: &str) -> Option<String> {
    let promise: Promise = reader.call1(&JsValue::NULL, &url.into()).ok()?.dyn_into().ok()?;
    JsFuture::from(promise).await.ok()?.as_string()
}

async fn request(url: &str) -> Result<String, String> {
    let failed = |error: gloo::net::Error| format!("{url}: {error}");
    // The names carry no hash, so a cached table must be checked against the release in use.
    let response = Request::get(url).cache(RequestCache::NoCache).send().await.map_err(failed)?;
    match response.ok() {
        true => response.text().await.map_err(failed),
        false => Err(format!("{url}: status {}", response.status())),
    }
}
