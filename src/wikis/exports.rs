//! The buttons that copy the tables as markup, and download them as CSV.

use std::rc::Rc;

use hitdice_combat::wiki::Article;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{csv_address, download};
use crate::share::{address_of, to_clipboard};

#[derive(PartialEq, Properties)]
pub struct ExportsProps {
    pub article: Rc<Article>,
    /// False while the tables are those of an earlier edit.
    pub is_current: bool,
}

#[component]
pub fn Exports(ExportsProps { article, is_current }: &ExportsProps) -> Html {
    // The tables that were last copied, how that went, and their text.
    let done = use_state(|| None::<(Rc<Article>, &'static str, String)>);
    let copy = |name: &'static str, label: &str, write: fn(&Article, Option<&str>) -> String| {
        let (article, done) = (article.clone(), done.setter());
        let onclick = move |_| {
            let (article, done) = (article.clone(), done.clone());
            let text = write(&article, Some(&address_of("")));
            spawn_local(async move { done.set(Some((article, to_clipboard(&text).await, text))) });
        };
        html! { <button type="button" {name} disabled={!is_current} {onclick}>{ label }</button> }
    };
    let saved = article.clone();
    let save = move |_| {
        let name = saved.title.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let csv = saved.csv(Some(&address_of("")));
        let _ = download(&format!("hitdice-{name}.csv"), &csv_address(&csv));
    };
    let current = done.as_ref().filter(|(of, ..)| Rc::ptr_eq(of, article));
    html! {
        <>
            <div class="toolbar exports">
                { copy("copy-wikitext", "Copy wikitext", Article::wikitext) }
                { copy("copy-markdown", "Copy Markdown", Article::markdown) }
                <button type="button" name="download-csv" disabled={!is_current} onclick={save}>{ "Download CSV" }</button>
                <span class="hint" role="status">{ current.map(|(_, status, _)| *status) }</span>
            </div>
            if let Some((.., text)) = current {
                <textarea name="copied" aria-label="The text that was copied" readonly=true rows="4" value={text.clone()} />
            }
        </>
    }
}
