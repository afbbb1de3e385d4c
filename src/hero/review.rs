//! The hero as pasted text would make them, and what was not understood, before anything changes.

use std::rc::Rc;

use hitdice_combat::games::{self, Game, Listing};
use hitdice_combat::page::{in_the_pack, understood, unlike_the_gear, with_what_gear_gives};
use hitdice_combat::paste::{self, Open, Pasted};
use hitdice_combat::study::{check_hero, hero_in, tags};
use hitdice_combat::update::Update;
use hitdice_combat::{Params, Problem};
use hitdice_format::scenario::{NAME, Schema};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::questions;
use crate::action::{Action, Dispatch};
use crate::browser::{Sliced, ask_to_persist, extra, use_game, use_sliced};
use crate::form::{OnEdit, rows, use_menu};
use crate::state::Subjects;

/// Lists are shown to this many lines.
const MOST_LINES: usize = 60;

/// The name of the menu that says whether the text is about the hero that is shown.
const WHO: &str = "pasted-who";

extra!(review(ReviewProps) = draw);

fn draw(props: ReviewProps) -> Html {
    match props.text.trim() {
        "" => html! { <p class="hint">{ props.shown.loaded().map(paste::hint) }</p> },
        _ => html! { <OfAGame ..props /> },
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewProps {
    /// The game that the page shows.
    pub shown: &'static Listing,
    pub subjects: Rc<Subjects>,
    pub text: AttrValue,
    pub accept: Dispatch,
}

/// Settles which game the text is from, and says so if that is only assumed.
#[component]
fn OfAGame(ReviewProps { shown, subjects, text, accept }: &ReviewProps) -> Html {
    let guess = use_memo((text.clone(), *shown), |(text, shown)| {
        let (text, shown) = (text.clone(), *shown);
        Sliced::start(async move { paste::paced_game_for(&text, shown).await })
    });
    use_sliced(guess.unfinished());
    // The last guess stands while a long text is read again, so that the player's answers stay.
    let latest = use_mut_ref(|| (*shown, true));
    guess.get().into_iter().for_each(|guess| _ = latest.replace(*guess));
    let ((likeliest, is_told), is_sure) = (*latest.borrow(), guess.get().is_some());
    let chosen = use_state(|| None);
    let readable = || games::ALL.iter().filter(|game| game.signs.is_some());
    let listing = chosen.unwrap_or(likeliest);
    let (menu, set_game) = (use_menu(listing.id), chosen.setter());
    let onchange = move |event: Event| {
        set_game.set(games::find(&event.target_unchecked_into::<HtmlSelectElement>().value()).ok())
    };
    let body = match use_game(listing) {
        Some(Ok(game)) => {
            html! { <Reading key={listing.id} {game} {is_sure} {subjects} {text} {accept} /> }
        }
        Some(Err(reason)) => html! { <p class="problem" role="alert">{ reason }</p> },
        None => {
            html! { <p class="hint" role="status">{ format!("Loading {}…", listing.name) }</p> }
        }
    };
    html! {
        <>
            <label>
                if is_told || chosen.is_some() {
                    { "Read as" }
                } else {
                    <span class="assumed">{ format!("The text does not say which game it is from, so {} is assumed", listing.name) }</span>
                }
                <select ref={menu} name="pasted-game" {onchange}>
                    for game in readable() {
                        <option value={game.id} selected={game == listing}>{ game.name }</option>
                    }
                </select>
            </label>
            { body }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ReadingProps {
    game: Game,
    /// Whether it is settled yet that the text is to be read as from this game.
    is_sure: bool,
    subjects: Rc<Subjects>,
    text: AttrValue,
    accept: Dispatch,
}

#[component]
fn Reading(ReadingProps { game, is_sure, subjects, text, accept }: &ReadingProps) -> Html {
    let (game, schema) = (*game, &game.listing.schema);
    let pasted = use_memo((game, text.clone()), |(_, text)| {
        let text = text.clone();
        Sliced::start(async move { paste::paced_parse(game, &text).await })
    });
    use_sliced(pasted.unfinished());
    // An answer about an item is kept under that item's line, so it outlasts an edit of the text.
    let answers = use_state(Params::default);
    let known = answers.clone();
    let answer: OnEdit = Callback::from(move |(name, text): (String, String)| {
        known.set(known.with([(&*name, &*text)]))
    });
    let refused =
        |problem: &Problem| html! { <p class="problem" role="alert">{ &problem.message }</p> };
    let pasted = match pasted.get().filter(|_| *is_sure) {
        Some(Ok(pasted)) => settled(pasted, &answers),
        Some(Err(problem)) => return refused(problem),
        None => {
            return html! { <p class="hint loading" role="status">{ "Reading the text…" }<progress aria-label="Working" /></p> };
        }
    };
    let update = match Update::new(game, &pasted) {
        Ok(update) => update,
        Err(problem) => return refused(&problem),
    };

    let hero = update.subject(&subjects.shown, &subjects.kept);
    let base = update.base(hero);
    let is_new = answers.get(WHO).map_or(update.is_of_another(hero), |who| who == "new");
    let made = update.applied_to((!is_new).then_some(&base));
    let (questions, answered) = match update.is_a_screen() {
        true => questions::ask(game, &pasted, &made, &answers),
        false => (Vec::new(), made),
    };
    let answered = hero_in(schema, &answered);
    let problem = check_hero(schema, &answered).err().map(|problem| {
        let asked = questions.iter().find(|question| question.path == problem.field);
        Problem { field: asked.map(|it| it.control.path.clone()).unwrap_or_default(), ..problem }
    });
    let controls: Vec<_> = questions.into_iter().map(|question| vec![question.control]).collect();

    let [will_be, was] = [&answered, &base].map(|it| understood(schema, &with_what_gear_gives(it)));
    let unlike = unlike_the_gear(game, &answered);
    let [pack, old_pack] = [&answered, &base].map(|hero| in_the_pack(game, hero));
    let [gained, lost] = if is_new || was.is_empty() {
        Default::default()
    } else {
        let with = |lines: &[String], pack: &[String]| {
            lines
                .iter()
                .cloned()
                .chain(pack.iter().map(|it| format!("has {it}")))
                .collect::<Vec<_>>()
        };
        changes(&with(&was, &old_pack), &with(&will_be, &pack))
    };
    let is_empty = update.is_empty();
    let (is_a_screen, has_weapons) = (update.is_a_screen(), update.lists_weapons());
    let name = answered.filled(tags::CHARACTER).unwrap_or("Your hero").to_owned();
    let onclick = accept.reform(move |_| {
        ask_to_persist();
        Action::Paste { hero: answered.clone(), is_a_screen, has_weapons }
    });
    html! {
        <>
            if !is_empty {
                if is_a_screen && !was.is_empty() {
                    { who(&base, is_new, &answer) }
                }
                { lines("understood", &format!("{name} will be"), &will_be) }
                { lines("carried", "Pack and spells", &pack) }
                { lines("gained", "New or changed", &gained) }
                { lines("lost", "No longer", &lost) }
                for note in unlike.iter().chain(&pasted.notes) {
                    <p class="hint">{ note }</p>
                }
            }
            { lines("unread", "Not understood", &pasted.unread) }
            { open_lines(schema, &pasted.open, &answer) }
            { rows(game, &controls, problem.as_ref(), &answer) }
            { problem.as_ref().filter(|problem| problem.field.is_empty()).map(refused) }
            <button type="button" class="primary" name="accept" disabled={is_empty || problem.is_some()} {onclick}>
                { if is_empty { "Nothing was understood" } else { "Use this" } }
            </button>
        </>
    }
}

/// What was pasted, with each open line read as the player has answered.
fn settled(pasted: &Pasted, answers: &Params) -> Pasted {
    let mut settled = pasted.clone();
    for open in &pasted.open {
        let place = answers.get(&open.line).and_then(|place| place.parse::<usize>().ok());
        if let Some(reading) = place.and_then(|place| open.readings().get(place).copied()) {
            settled.settle(reading);
        }
    }
    settled
}

/// The lines that are new, and those that are gone. A figure that only changes, such as `level: 9`
/// to `level: 10`, is not among those that are gone.
fn changes(was: &[String], will_be: &[String]) -> [Vec<String>; 2] {
    let label = |line: &str| line.split(':').next().unwrap_or_default().to_owned();
    let count =
        |lines: &[String], line: &str| lines.iter().filter(|it| label(it) == label(line)).count();
    let is_gone = |line: &&String| {
        !will_be.contains(line) && (count(was, line), count(will_be, line)) != (1, 1)
    };
    [
        will_be.iter().filter(|line| !was.contains(line)).cloned().collect(),
        was.iter().filter(is_gone).cloned().collect(),
    ]
}

/// Sends the choice that is made in a menu as the answer under `name`.
fn answering(name: &str, answer: &OnEdit) -> Callback<Event> {
    let name = name.to_owned();
    answer.reform(move |event: Event| {
        (name.clone(), event.target_unchecked_into::<HtmlSelectElement>().value())
    })
}

fn who(shown: &Params, is_new: bool, answer: &OnEdit) -> Html {
    let name = shown.filled(tags::CHARACTER).unwrap_or("the hero that you had");
    html! {
        <label>
            { format!("Is this {name}?") }
            <select name={WHO} onchange={answering(WHO, answer)}>
                <option value="same" selected={!is_new}>{ "Yes, update" }</option>
                <option value="new" selected={is_new}>{ "No, replace" }</option>
            </select>
        </label>
    }
}

/// Asks what each open line means. A line that stands twice is asked about once.
fn open_lines(schema: &Schema, lines: &[Open], answer: &OnEdit) -> Html {
    let is_first = |&(place, open): &(usize, &Open)| {
        lines[..place].iter().all(|earlier| earlier.line != open.line)
    };
    html! {
        for (_, open) in lines.iter().enumerate().filter(is_first).take(MOST_LINES) {
            <label key={open.line.as_str()}>
                { &open.line }
                <select name="open" onchange={answering(&open.line, answer)}>
                    <option value="" selected=true>{ "Leave it out" }</option>
                    for (place, (item, field)) in open.readings().into_iter().enumerate() {
                        <option value={place.to_string()}>
                            { item[NAME.key].as_str() }{ field.filter(|_| open.fields.len() > 1).map(|field| format!(", as {}", Params::default().in_a_players_words(schema, field))) }
                        </option>
                    }
                </select>
            </label>
        }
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
