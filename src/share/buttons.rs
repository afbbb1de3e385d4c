//! The buttons that copy and download.

use gloo::utils::{document, window};
use hitdice_combat::wiki::{Article, Grid};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{MENU, ShareProps, Subject, height, markup, picture, words};
use crate::browser::{download, extra};
use crate::link;

extra!(share(ShareProps) = |props| html! { <InTheMenu ..props /> }, else |_, _| Html::default());

#[component]
fn InTheMenu(props: &ShareProps) -> Html {
    // The header may not be in the document until this has been drawn once.
    let menu = use_state(|| None);
    let found = menu.setter();
    use_effect_with((), move |()| found.set(document().get_element_by_id(MENU)));
    menu.iter()
        .map(|menu| create_portal(html! { <Buttons ..props.clone() /> }, menu.clone()))
        .collect()
}

/// The name of a button, its label, whether it copies figures, and the text that it copies.
type Copying = (&'static str, &'static str, bool, fn(&ShareProps) -> String);

const COPIES: [Copying; 4] = [
    ("link", "Link", false, |it| it.address("")),
    ("sentence", "Sentence", true, ShareProps::sentence),
    ("wikitext", "Wikitext", true, |it| it.markup(Grid::wikitext, Article::wikitext)),
    ("markdown", "Markdown", true, |it| it.markup(Grid::markdown, Article::markdown)),
];

const UNMEASURED: &str = "The embed gave no answer, so the height in this code is a guess. The frame scrolls if it is too short.";

impl ShareProps {
    /// Whether the figures are those of the set-up as it is now, and not the last that had no error.
    fn is_current(&self) -> bool {
        let study = &self.stage.study;
        match &self.subject {
            Subject::Result(answer) | Subject::Fight(answer) => {
                answer.params == study.params(study.in_hand())
            }
            Subject::Finding(excerpt) => excerpt.is_current,
            Subject::Article(_, is_current) => *is_current,
        }
    }

    fn sentence(&self) -> String {
        let assumptions = match &self.subject {
            Subject::Article(article, _) => article.notes().collect::<Vec<_>>().join(" "),
            _ => words::assumptions(&self.stage.study),
        };
        format!("{} {assumptions}", self.sheet().caption)
    }

    /// The subject as one of these two writes it, with the link back.
    fn markup(&self, of_a_table: Writer<Grid>, of_an_article: Writer<Article>) -> String {
        match &self.subject {
            Subject::Article(article, _) => of_an_article(article, Some(&address_of(""))),
            _ => of_a_table(&self.sheet().into(), Some(&self.address(""))),
        }
    }

    fn sheet(&self) -> markup::Sheet {
        match &self.subject {
            Subject::Result(answer) => words::of_report(&answer.report),
            Subject::Fight(answer) => match answer.fighting.result() {
                Some(Ok(fight)) => words::of_fight(fight),
                _ => words::of_report(&answer.report),
            },
            Subject::Finding(excerpt) => words::of_finding(excerpt),
            Subject::Article(article, _) => words::of_article(article),
        }
    }

    /// The complete link to a `file` beside this page, or to this page.
    fn address(&self, file: &str) -> String {
        address_of(file)
            + &match &self.subject {
                Subject::Article(article, true) => article.query.clone(),
                _ => link::complete(&self.stage.study, &self.stage.view),
            }
    }
}

/// Writes something as markup, given an address to link to.
type Writer<T> = fn(&T, Option<&str>) -> String;

/// The address of a `file` beside this page, or of this page, without a query.
pub fn address_of(file: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    let page = if file.is_empty() { page } else { page.trim_end_matches(|c| c != '/') };
    [page, file].concat()
}

#[component]
fn Buttons(props: &ShareProps) -> Html {
    // What was last done, and the text that it copied, for as long as that is what the page shows.
    let done = use_state(|| None::<(ShareProps, &'static str, Option<String>)>);
    let report = {
        let (props, done) = (props.clone(), done.setter());
        Callback::from(move |(status, text)| done.set(Some((props.clone(), status, text))))
    };
    let is_stale = !props.is_current();
    let copy = |(name, label, has_figures, write): Copying| {
        let (props, report) = (props.clone(), report.clone());
        let onclick = move |_| {
            let (text, report) = (write(&props), report.clone());
            spawn_local(async move { report.emit((to_clipboard(&text).await, Some(text))) });
        };
        html! { <button type="button" name={format!("share-{name}")} disabled={has_figures && is_stale} {onclick}>{ label }</button> }
    };
    let measured = use_mut_ref(|| None::<(String, u32)>);
    let copy_the_embed = {
        let (address, report) = (props.address("embed.html"), report.clone());
        move |_| {
            let (address, report, measured) = (address.clone(), report.clone(), measured.clone());
            spawn_local(async move {
                // Some browsers open the clipboard only just after a click, so a second one must not wait.
                let known = measured.take().filter(|(of, _)| *of == address);
                let height = match known {
                    Some((_, height)) => Some(height),
                    None => {
                        report.emit(("Measuring its height…", None));
                        height::needed(&address).await
                    }
                };
                let code = markup::iframe(&address, height.unwrap_or(height::GUESS));
                measured.replace(height.map(|height| (address, height)));
                let status = to_clipboard(&code).await;
                report.emit((if height.is_some() { status } else { UNMEASURED }, Some(code)));
            });
        }
    };
    let save = |kind: &'static str| {
        let report = report.clone();
        let onclick = move |_| {
            let report = report.clone();
            spawn_local(async move {
                report.emit((
                    save_chart(kind).await.unwrap_or("The browser could not draw it."),
                    None,
                ));
            });
        };
        html! { <button type="button" name={format!("share-{kind}")} disabled={is_stale} {onclick}>{ kind.to_uppercase() }</button> }
    };
    let current = done.as_ref().filter(|(of, ..)| of == props);
    html! {
        <>
            <div class="toolbar">
                <span class="hint">{ "Copy" }</span>
                { for COPIES.map(copy) }
                <button type="button" name="share-embed" onclick={copy_the_embed}>{ "Embed code" }</button>
            </div>
            <div class="toolbar">
                <span class="hint">{ "Chart as" }</span>
                { for ["svg", "png"].map(save) }
            </div>
            if is_stale {
                <p class="hint">{ "The figures can be shared once they are worked out for what you have typed." }</p>
            }
            <p class="hint" role="status">{ current.map(|(_, status, _)| *status) }</p>
            if let Some((.., Some(text))) = current {
                <textarea name="shared" aria-label="The text to share" readonly=true rows="4" value={text.clone()} />
            }
        </>
    }
}

/// Copies the text, and says how that went.
pub async fn to_clipboard(text: &str) -> &'static str {
    // A page served over plain HTTP has no clipboard.
    let is_copied = window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok();
    if is_copied { "Copied." } else { "The browser keeps its clipboard shut. Copy it from here." }
}

async fn save_chart(kind: &str) -> Result<&'static str, JsValue> {
    let Some(svg) = picture::svg()? else { return Ok("This tab has no chart.") };
    let address = if kind == "png" { picture::png(&svg).await? } else { svg };
    download(&format!("hitdice.{kind}"), &address)?;
    Ok("Downloaded.")
}
