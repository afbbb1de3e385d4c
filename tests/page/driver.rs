//! Uses the page as a person would: by labels, keys and clicks.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document, history, window};
use hitdice_combat::games;
use hitdice_web::App;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, Event, EventInit, HtmlElement, HtmlSelectElement, KeyboardEvent, KeyboardEventInit,
};
use yew::AppHandle;

pub struct Page {
    root: Element,
    app: Option<AppHandle<App>>,
}

/// Waits until the page has drawn what it was last told, and has then put that in the address.
pub async fn settle() {
    TimeoutFuture::new(0).await;
    yew::scheduler::flush().await;
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    JsFuture::from(frame).await.unwrap();
    TimeoutFuture::new(0).await;
    yew::scheduler::flush().await;
}

async fn fire(target: &Element, kind: &str) {
    let init = EventInit::new();
    init.set_bubbles(true);
    target.dispatch_event(&Event::new_with_event_init_dict(kind, &init).unwrap()).unwrap();
    settle().await;
}

impl Page {
    /// Opens the page at an address. The test server has no data folder, so the tables are bundled.
    pub async fn open(query: &str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        Self::reopen(query).await
    }

    /// The same, for a visitor who has been here before.
    pub async fn reopen(query: &str) -> Self {
        games::ALL.iter().for_each(|game| _ = games::bundled(game));
        history().replace_state_with_url(&JsValue::NULL, "", Some(&format!("?{query}"))).unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = Some(yew::Renderer::<App>::with_root(root.clone()).render());
        settle().await;
        Self { root, app }
    }

    pub fn all(&self, selector: &str) -> Vec<Element> {
        let found = self.root.query_selector_all(selector).unwrap();
        (0..found.length()).map(|place| found.get(place).unwrap().unchecked_into()).collect()
    }

    #[track_caller]
    pub fn one(&self, selector: &str) -> Element {
        self.all(selector)
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.one(selector).text_content().unwrap()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text_content().unwrap()).collect()
    }

    pub fn figure(&self, name: &str) -> String {
        self.text(&format!("output[name='{name}']"))
    }

    #[track_caller]
    pub fn field(&self, name: &str) -> Element {
        self.one(&format!("[name='{name}']"))
    }

    pub fn value(&self, name: &str) -> String {
        js_sys::Reflect::get(&self.field(name), &"value".into()).unwrap().as_string().unwrap()
    }

    pub async fn type_in(&self, name: &str, text: &str) {
        js_sys::Reflect::set(&self.field(name), &"value".into(), &text.into()).unwrap();
        fire(&self.field(name), "input").await;
    }

    pub async fn select(&self, name: &str, value: &str) {
        self.field(name).unchecked_ref::<HtmlSelectElement>().set_value(value);
        fire(&self.field(name), "change").await;
    }

    /// Types in a picker, and takes its first offer.
    pub async fn pick(&self, name: &str, typed: &str) {
        self.type_in(name, typed).await;
        self.press(&self.field(name), "Enter").await;
    }

    pub async fn leave(&self, name: &str) {
        fire(&self.field(name), "blur").await;
    }

    pub async fn press(&self, target: &Element, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        target
            .dispatch_event(
                &KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap(),
            )
            .unwrap();
        settle().await;
    }

    pub async fn click(&self, selector: &str) {
        self.one(selector).unchecked_ref::<HtmlElement>().click();
        settle().await;
    }

    /// The verdict of the open question, once it is worked out.
    pub async fn verdict(&self) -> String {
        while self.all(".inquiry[aria-busy='false']").is_empty() {
            settle().await;
        }
        self.text(".ruling, .inquiry .problem")
    }

    /// The text that a button of Share has copied, once the clipboard has answered.
    pub async fn shared(&self) -> String {
        while self.all("[name='shared']").is_empty() {
            settle().await;
        }
        self.value("shared")
    }

    /// Who wins the whole fight, once that is worked out.
    pub async fn who_wins(&self) -> String {
        while self.all(".verdict-box [aria-busy='false']").is_empty()
            || !self.all(".fought[aria-busy='true']").is_empty()
        {
            settle().await;
        }
        self.text(".verdict-box .fought p")
    }

    pub async fn go_back(&self) {
        let before = self.query();
        history().back().unwrap();
        while self.query() == before {
            settle().await;
        }
        settle().await;
    }

    pub fn query(&self) -> String {
        window().location().search().unwrap().trim_start_matches('?').to_owned()
    }

    /// The label under each bar, if it has one, and its height in pixels.
    pub fn bars(&self) -> Vec<(String, f64)> {
        let ticks = self.all(".chart .tick");
        let bar = |outline: &str| {
            let parts: Vec<_> = outline.split(['M', ' ', 'v', 'h', 'V']).collect();
            let [left, height, width] = [1, 3, 4].map(|place| parts[place].parse::<f64>().unwrap());
            let is_under = |tick: &&Element| {
                (left..left + width).contains(&tick.get_attribute("x").unwrap().parse().unwrap())
            };
            let label = ticks.iter().find(is_under).and_then(|tick| tick.text_content());
            (label.unwrap_or_default(), -height)
        };
        let paths = self.all(".chart .bar .shape");
        let outlines: String = paths.iter().map(|path| path.get_attribute("d").unwrap()).collect();
        outlines.split_terminator('z').map(bar).collect()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.app.take().into_iter().for_each(AppHandle::destroy);
        self.root.remove();
    }
}
