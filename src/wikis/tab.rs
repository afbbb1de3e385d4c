//! The choice of a table, its options, and the table once it is worked out.

use hitdice_combat::report::wording::capitalized;
use hitdice_combat::study;
use hitdice_combat::wiki::{self, Article, Topic};
use hitdice_format::Named;
use yew::prelude::*;

use super::WikisProps;
use super::exports::Exports;
use super::grid::grid;
use crate::action::Action;
use crate::browser::{use_article, use_width};
use crate::form::rows;
use crate::share::{ShareProps, Subject, share};
use crate::stage::Stage;

#[component]
pub fn Tab(WikisProps { game, stage }: &WikisProps) -> Html {
    let Stage { study, dispatch, is_embedded, .. } = stage;
    let offered = use_memo(study.clone(), |study| study::inquiry(study).topics());
    let asked = stage.view.tab.as_deref().and_then(Topic::of_view);
    let topic = asked.or(offered.first().copied()).unwrap_or(Topic::Weapon);
    let (answer, is_current) = use_article(study, topic);
    let node = use_node_ref();
    let width = use_width(&node);
    let on_edit =
        use_callback(dispatch.clone(), |(path, text), to| to.emit(Action::Ask { path, text }));
    // A table that is asked for keeps its segment, and says what it needs.
    let topics = Topic::ALL.iter().copied().filter(|it| *it == topic || offered.contains(it));
    let article = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    html! {
        <div class="wikis" ref={node} aria-busy={(!is_current).to_string()}>
            if !is_embedded {
                <div class="toolbar">
                    { segments(topics, topic, stage) }
                    <span class="hint">{ follows(topic) }</span>
                </div>
                { rows(*game, &wiki::controls(study, topic), None, &on_edit) }
            }
            if let Some(Err(refusal)) = &answer {
                <p class="problem" role="alert">{ &refusal.problem.message }</p>
            }
            if answer.is_none() {
                <p class="hint" role="status">{ "Working it out…" }</p>
            }
            if let Some(article) = article {
                if !is_embedded {
                    <Exports article={article.clone()} {is_current} />
                    { share(ShareProps { subject: Subject::Article(article.clone(), is_current), stage: stage.clone() }) }
                }
                { tables(article, width) }
            }
        </div>
    }
}

fn segments(topics: impl Iterator<Item = Topic>, current: Topic, stage: &Stage) -> Html {
    html! {
        <div class="segments" role="radiogroup" aria-label="Table">
            for topic in topics {
                <label>
                    <input
                        type="radio"
                        name="topic"
                        value={topic.name()}
                        checked={topic == current}
                        onchange={stage.look(move |view, _| view.tab = Some(topic.view().into()))}
                    />
                    { capitalized(topic.name()) }
                </label>
            }
        </div>
    }
}

fn follows(topic: Topic) -> &'static str {
    match topic {
        Topic::Weapon => "One hit of the weapon above, on each kind of target.",
        Topic::Monster => "What the monster above can do, and how heroes fare.",
        Topic::Style => "The style above at each rank, or every style if none is chosen.",
        Topic::Launcher => "A volley of the launcher or missile above, by role, race and skill.",
    }
}

fn tables(article: &Article, width: f64) -> Html {
    html! {
        <div class="article">
            for table in &article.tables {
                { grid(table, &article.caption(table), width) }
            }
            <ul class="footnotes">
                for sentence in &article.left_out {
                    <li><strong class="inexact">{ "Not exact" }</strong>{ " " }{ sentence }</li>
                }
                for sentence in &article.assumptions {
                    <li>{ sentence }</li>
                }
            </ul>
        </div>
    }
}
