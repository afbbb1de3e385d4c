//! What was understood of pasted text and what was not, before anything changes.

use hitdice_combat::games::Game;
use hitdice_combat::page::understood;
use hitdice_combat::paste::{self, Open, Pasted};
use hitdice_combat::study::carried_among;
use hitdice_combat::{InGame, Params, Problem};
use hitdice_format::scenario::NAME;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::LUCK;
use crate::action::{Action, Dispatch};
use crate::browser::extra;

/// Lists are shown to this many lines.
const MOST_LINES: usize = 60;

extra!(Review(ReviewProps) = |props| html! { <Fetched ..props /> });

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewProps {
    pub game: Game,
    pub text: AttrValue,
    pub luck: AttrValue,
    pub accept: Dispatch,
}

#[component]
fn Fetched(ReviewProps { game, text, luck, accept }: &ReviewProps) -> Html {
    let pasted = use_memo((*game, text.clone()), |(game, text)| paste::parse(*game, text));
    // Each answer is stored with the line that it is about, so it outlasts an edit of the text.
    let answers = use_state(Vec::<(String, usize)>::new);
    let luck = use_state(|| luck.to_string());
    let read = |pasted: &Pasted| -> Result<(Pasted, Params), Problem> {
        let mut settled = pasted.clone();
        for open in &pasted.open {
            let answer = answers.iter().rfind(|(line, _)| *line == open.line);
            if let Some(reading) =
                answer.and_then(|(_, place)| open.readings().get(*place).copied())
            {
                settled.settle(reading);
            }
        }
        let params = Params::of(&settled.scenario.clone().into())?;
        Ok((settled, params))
    };
    let (pasted, params) = match pasted.as_ref().as_ref().map_err(Problem::clone).and_then(read) {
        Ok(read) => read,
        Err(problem) => return html! { <p class="problem" role="alert">{ problem.message }</p> },
    };

    // A line that stands twice is asked about once.
    let is_first = |&(place, open): &(usize, &Open)| {
        pasted.open[..place].iter().all(|earlier| earlier.line != open.line)
    };
    let ask = |(_, open): (usize, &Open)| {
        let (answers, line) = (answers.clone(), open.line.clone());
        let onchange = move |event: Event| {
            let place = event.target_unchecked_into::<HtmlSelectElement>().value().parse();
            answers.set([&answers[..], &[(line.clone(), place.unwrap_or(usize::MAX))]].concat());
        };
        html! {
            <label key={open.line.as_str()}>
                { &open.line }
                <select name="open" {onchange}>
                    <option value="" selected=true>{ "Leave it out" }</option>
                    for (place, (item, field)) in open.readings().into_iter().enumerate() {
                        <option value={place.to_string()}>
                            { item[NAME.key].as_str() }{ field.filter(|_| open.fields.len() > 1).map(|field| format!(", as {field}")) }
                        </option>
                    }
                </select>
            </label>
        }
    };
    let onclick = {
        let (game, items) = (*game, pasted.items.clone());
        let fields = params.with([(LUCK, luck.as_str())]);
        accept.reform(move |_| Action::Paste {
            game,
            fields: fields.clone(),
            carried: carried_among(game, &items),
        })
    };
    let set_luck = luck.setter();
    let oninput = move |event: InputEvent| {
        set_luck.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let items = pasted.items.iter().filter_map(|item| Some(item[NAME.key].as_str()?.to_owned()));
    let (fields, items): (Vec<_>, Vec<_>) =
        (understood(&game.listing.schema, &params), items.collect());
    let is_empty = fields.is_empty() && items.is_empty();
    html! {
        <>
            { lines("understood", &format!("Understood, as {}", game.listing.name), &fields) }
            { lines("carried", "Weapons and armor", &items) }
            { lines("unread", "Not understood", &pasted.unread) }
            { for pasted.open.iter().enumerate().filter(is_first).take(MOST_LINES).map(ask) }
            <label>
                { "Luck, which no screen shows" }
                <input name="pasted-luck" placeholder="0" value={(*luck).clone()} {oninput} />
            </label>
            <button type="button" class="primary" name="accept" disabled={is_empty} {onclick}>
                { if is_empty { "Nothing was understood" } else { "Use this" } }
            </button>
        </>
    }
}

fn lines(class: &'static str, title: &str, lines: &[String]) -> Html {
    html! {
        if !lines.is_empty() {
            <div {class}>
                <h2>{ title }</h2>
                <ul>
                    for line in lines.iter().take(MOST_LINES) {
                        <li>{ line.chars().take(120).collect::<String>() }</li>
                    }
                    if lines.len() > MOST_LINES {
                        <li>{ format!("and {} more", lines.len() - MOST_LINES) }</li>
                    }
                </ul>
            </div>
        }
    }
}
