//! Fetching the rules and the tables of the game in use, and of no other.

use hitdice_combat::games::{Family, Game, Listing, Readers};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};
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
    // Every request is under way before the first is waited for.
    let urls = listing.files.iter().map(|file| format!("data/{}/{file}", listing.id));
    let requests: Vec<_> = urls.map(|url| (request(&url), url)).collect();
    let readers = match Family::of(listing) {
        Family::NetHack => nethack().await,
        Family::DNetHack => dnethack().await,
        Family::Mud => mud().await,
    };
    let readers = readers.map_err(|reason| reason.to_string())?;
    let mut texts = Vec::new();
    for (request, url) in requests {
        texts.push(text_of(request).await.map_err(|why| format!("{url}: {why}"))?);
    }
    readers.load(listing, &texts.iter().map(String::as_str).collect::<Vec<_>>())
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
