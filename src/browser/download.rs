//! Handing the visitor a file to save.

use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

/// Makes the browser save what is at `address` as a file called `name`.
pub fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link = document().create_element("a")?;
    link.set_attribute("download", name)?;
    link.set_attribute("href", address)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}
