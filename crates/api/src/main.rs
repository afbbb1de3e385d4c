//! The calculator for JavaScript: plain objects in and out. `crates/typings` declares the types.

mod tape;

use hitdice_allocator as _;
use hitdice_combat::area::{Area, MOST_AREA_BYTES};
use hitdice_combat::{Problem, Refusal, Scenario, script};
use js_sys::{ArrayBuffer, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

type Reply = Result<JsValue, JsValue>;

/// Gives the result of a scenario, or `{ error }`.
#[wasm_bindgen]
pub fn calculate(scenario: &JsValue) -> Reply {
    reply(|| Ok(hitdice_combat::calculate(&read(scenario)?)?))
}

/// Gives only the numbers of that result, which is quicker.
#[wasm_bindgen]
pub fn figures(scenario: &JsValue) -> Reply {
    reply(|| Ok(hitdice_combat::figures(&read(scenario)?)?))
}

/// Holds a scenario against other set-ups, each given as its changes.
#[wasm_bindgen]
pub fn compare(scenario: &JsValue, others: &JsValue, options: &JsValue) -> Reply {
    reply(|| {
        let others: Vec<_> = argument("others", others)?;
        script::compare(&read(scenario)?, &others, &argument("options", options)?)
    })
}

/// Follows a scenario as one input changes.
#[wasm_bindgen]
pub fn sweep(scenario: &JsValue, input: &JsValue, options: &JsValue) -> Reply {
    reply(|| {
        let input: String = argument("input", input)?;
        script::sweep(&read(scenario)?, &input, &argument("options", options)?)
    })
}

/// Tries every weapon, style or monster in a scenario.
#[wasm_bindgen]
pub fn rank(scenario: &JsValue, what: &JsValue, options: &JsValue) -> Reply {
    reply(|| {
        let what: String = argument("what", what)?;
        script::rank(&read(scenario)?, &what, &argument("options", options)?)
    })
}

/// Lists the monsters that a hero meets in a place, most dangerous first.
#[wasm_bindgen]
pub fn dangers(scenario: &JsValue, options: &JsValue) -> Reply {
    reply(|| script::dangers(&read(scenario)?, &argument("options", options)?))
}

/// Weighs everything that the hero could do this turn.
#[wasm_bindgen]
pub fn options(scenario: &JsValue, options: &JsValue) -> Reply {
    reply(|| script::options(&read(scenario)?, &argument("options", options)?))
}

/// Adds up the next turn of several attackers, and says whom to strike first.
#[wasm_bindgen]
pub fn crowd(scenario: &JsValue, others: &JsValue) -> Reply {
    reply(|| script::crowd(&read(scenario)?, &argument::<Vec<_>>("others", others)?))
}

/// Finds the best weapons and armor in a hero's pack.
#[wasm_bindgen]
pub fn outfit(scenario: &JsValue, options: &JsValue) -> Reply {
    reply(|| script::outfit(&read(scenario)?, &argument("options", options)?))
}

/// Ranks what a hero could wish for.
#[wasm_bindgen]
pub fn wishes(scenario: &JsValue, options: &JsValue) -> Reply {
    reply(|| script::wishes(&read(scenario)?, &argument("options", options)?))
}

/// Makes a wiki's tables of a weapon, a monster, a fighting style or a launcher.
#[wasm_bindgen]
pub fn table(scenario: &JsValue, topic: &JsValue, options: &JsValue) -> Reply {
    reply(|| {
        let topic: String = argument("topic", topic)?;
        script::table(&read(scenario)?, &topic, &argument("options", options)?)
    })
}

/// Plays one fight. The same seed gives the same fight.
#[wasm_bindgen]
pub fn roll(scenario: &JsValue, seed: &JsValue) -> Reply {
    reply(|| {
        Ok(script::roll(&hitdice_combat::encounter(&read(scenario)?)?, argument("seed", seed)?)?)
    })
}

/// Reads text copied from a game.
#[wasm_bindgen]
pub fn parse(text: &JsValue, game: &JsValue) -> Reply {
    reply(|| {
        let text = text.as_string().ok_or_else(|| Problem::new("text", "Expected a string."))?;
        Ok(script::parse(&text, argument::<Option<String>>("game", game)?.as_deref())?)
    })
}

/// Reads the mobs of a MUD's area file.
#[wasm_bindgen]
pub fn mobs(file: &JsValue) -> Reply {
    reply(|| Ok(area(file)))
}

/// Ranks the mobs of an area file by the chance to beat each.
#[wasm_bindgen(js_name = rankArea)]
pub fn rank_area(scenario: &JsValue, file: &JsValue) -> Reply {
    reply(|| script::rank_area(&read(scenario)?, area(file)).map(script::AreaRanking::from))
}

/// Lists the games.
#[wasm_bindgen]
pub fn games() -> Reply {
    reply(|| Ok(script::games()))
}

/// Lists a game's monsters, weapons and styles.
#[wasm_bindgen]
pub fn names(game: &JsValue) -> Reply {
    reply(|| Ok(script::names(&argument::<String>("game", game)?)?))
}

fn reply<T: Serialize>(work: impl FnOnce() -> Result<T, Refusal>) -> Reply {
    #[derive(Serialize)]
    struct Failure {
        error: Refusal,
    }
    let value = match work() {
        Ok(result) => tape::to_value(&result),
        Err(error) => tape::to_value(&Failure { error }),
    };
    Ok(value.map_err(JsError::from)?)
}

/// Values come in by way of text, so that the limit on their size holds and a cycle is refused.
fn json(field: &str, value: &JsValue) -> Result<String, Problem> {
    let json = js_sys::JSON::stringify(value).ok().and_then(|json| json.as_string());
    json.ok_or_else(|| Problem::new(field, "Expected a plain object."))
}

fn read(scenario: &JsValue) -> Result<Scenario, Problem> {
    Scenario::from_json(&json("", scenario)?)
}

fn area(file: &JsValue) -> Area {
    let buffer = file.dyn_ref::<ArrayBuffer>().map(|buffer| Uint8Array::new(buffer));
    let bytes = buffer.as_ref().or(file.dyn_ref()).map(|bytes| {
        // One byte past the limit is enough to have the file refused.
        bytes.subarray(0, MOST_AREA_BYTES as u32 + 1).to_vec()
    });
    match bytes.or_else(|| file.as_string().map(String::into_bytes)) {
        Some(bytes) => script::mobs(&bytes),
        None => Area::refused(Problem::new("file", "Expected the text or the bytes of a file.")),
    }
}

fn argument<T: DeserializeOwned + Default>(name: &str, value: &JsValue) -> Result<T, Problem> {
    if value.is_undefined() || value.is_null() {
        return Ok(T::default());
    }
    (serde_json::from_str(&json(name, value)?).and_then(serde_json::from_value))
        .map_err(|error| Problem::new(name, format!("This cannot be read: {error}.")))
}

fn main() {}
