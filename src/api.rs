//! The calculator for JavaScript: plain objects in and out.

use hitdice_combat::{Answer, Problem, Scenario};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Gives the result of a scenario, or `{ error }`.
#[wasm_bindgen]
pub fn calculate(scenario: &JsValue) -> Result<JsValue, JsValue> {
    // By way of text, so that the limit on its size holds and a cycle is refused.
    let json = js_sys::JSON::stringify(scenario).ok().and_then(|json| json.as_string());
    let result = (json.ok_or_else(|| Problem::new("", "Expected a plain object.")))
        .and_then(|json| hitdice_combat::calculate(&Scenario::from_json(&json)?));
    Ok(Answer::from(result).serialize(&Serializer::json_compatible())?)
}

fn main() {}
