//! The chart in view, as a file that needs no style sheet.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");
const STYLES: [&str; 7] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "font-family",
    "font-size",
];
const MARGIN: f64 = 12.0;
const LEGEND_LINE: f64 = 18.0;

/// A PNG has this many pixels to each of the page's.
const SHARPNESS: f64 = 2.0;

type Outcome<T> = Result<T, JsValue>;

fn all(within: &Element, selector: &str) -> Outcome<Vec<Element>> {
    let found = within.query_selector_all(selector)?;
    Ok((0..found.length())
        .filter_map(|place| found.get(place))
        .map(JsCast::unchecked_into)
        .collect())
}

fn computed(element: &Element, property: &str) -> Outcome<String> {
    window().get_computed_style(element)?.ok_or(JsValue::NULL)?.get_property_value(property)
}

/// A copy in which each element carries the styles that it has on the page.
fn styled_copy(original: &Element) -> Outcome<Element> {
    let copy: Element = original.clone_node_with_deep(true)?.unchecked_into();
    for (from, to) in all(original, "*")?.iter().zip(all(&copy, "*")?) {
        for property in STYLES {
            to.set_attribute(property, &computed(from, property)?)?;
        }
    }
    Ok(copy)
}

fn element(name: &str, attributes: &[(&str, &str)]) -> Outcome<Element> {
    let element = document().create_element_ns(SVG, name)?;
    attributes.iter().try_for_each(|(key, value)| element.set_attribute(key, value))?;
    Ok(element)
}

/// The first chart of the open tab with its legend, as an address. `None` if it has no chart.
pub fn svg() -> Outcome<Option<String>> {
    let Some(chart) = document().query_selector("#tab-panel .chart svg")? else { return Ok(None) };
    let sheet = chart.closest(".sheet")?.ok_or(JsValue::NULL)?;
    let (size, keys) = (chart.get_bounding_client_rect(), all(&sheet, ".legend svg")?);
    let width = (size.width() + 2.0 * MARGIN).to_string();
    let height = (size.height() + 2.0 * MARGIN + keys.len() as f64 * LEGEND_LINE).to_string();

    let picture = styled_copy(&chart)?;
    picture.remove_attribute("aria-hidden")?;
    picture.set_attribute("viewBox", &format!("-{MARGIN} -{MARGIN} {width} {height}"))?;
    let (corner, paper) = ((-MARGIN).to_string(), computed(&sheet, "background-color")?);
    let extent = [("width", width.as_str()), ("height", &height)];
    extent.iter().try_for_each(|(key, value)| picture.set_attribute(key, value))?;
    let ground = [&extent[..], &[("x", &corner), ("y", &corner), ("fill", &paper)]].concat();
    picture.prepend_with_node_1(&element("rect", &ground)?.into())?;

    let ink = computed(&sheet, "color")?;
    for (place, key) in keys.iter().enumerate() {
        let sample = styled_copy(key)?;
        sample
            .set_attribute("y", &(size.height() + 6.0 + place as f64 * LEGEND_LINE).to_string())?;
        sample.set_attribute("overflow", "visible")?;
        let look = [
            ("x", "38"),
            ("y", "9"),
            ("fill", &ink),
            ("font-family", "sans-serif"),
            ("font-size", "12"),
        ];
        let name = element("text", &look)?;
        name.set_text_content(key.next_sibling().and_then(|text| text.text_content()).as_deref());
        sample.append_child(&name)?;
        picture.append_child(&sample)?;
    }
    let text = XmlSerializer::new()?.serialize_to_string(&picture)?;
    Ok(Some(format!("data:image/svg+xml;charset=utf-8,{}", js_sys::encode_uri_component(&text))))
}

/// The picture at the address `svg`, drawn in pixels.
pub async fn png(svg: &str) -> Outcome<String> {
    let image = HtmlImageElement::new()?;
    image.set_src(svg);
    JsFuture::from(image.decode()).await?;
    let [width, height] = [image.width(), image.height()].map(|side| f64::from(side) * SHARPNESS);
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let brush: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    canvas.to_data_url()
}
