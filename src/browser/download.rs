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

/// An address that holds this CSV. Its first character tells Excel that it is UTF-8.
pub fn csv_address(csv: &str) -> String {
    format!("data:text/csv;charset=utf-8,%EF%BB%BF{}", js_sys::encode_uri_component(csv))
}
