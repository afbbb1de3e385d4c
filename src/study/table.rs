//! A finding's table, to sort, filter, load a row of and download.

use std::rc::Rc;

use hitdice_combat::report::wording::leanings;
use hitdice_combat::study::{Cell, Finding, Load, Question, Table, TableRow};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::marks::{Glyphs, bars, ranked_column};
use crate::action::Action;
use crate::browser::csv_address;
use crate::glyph::glyph;
use crate::share::{Excerpt, ShareProps, Subject, share};
use crate::stage::Stage;

/// Rows are drawn this many at first, and that many more at a time.
const FIRST_ROWS: usize = 20;
const MORE_ROWS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct ListingProps {
    pub finding: Rc<Finding>,
    pub question: Question,
    /// False while the finding is for an earlier edit.
    pub is_current: bool,
    pub stage: Stage,
}

/// Draws the table, if it has rows, and offers it to Share as it is filtered and sorted.
#[component]
pub fn Listing(ListingProps { finding, question, is_current, stage }: &ListingProps) -> Html {
    let on_load = (!stage.is_embedded).then(|| stage.dispatch.reform(Action::load));
    let (filter, sort) = (use_state(String::new), use_state(|| None::<(usize, bool)>));
    let is_of_spells = *question == Question::Spells;
    let is_of_a_turn = matches!(question, Question::Options | Question::Crowd);
    let most = use_state(|| if is_of_spells { MORE_ROWS } else { FIRST_ROWS });
    let excerpt = use_memo(
        (finding.clone(), (*filter).clone(), *sort, *is_current),
        |(finding, filter, sort, is_current)| Excerpt {
            finding: finding.clone(),
            filter: filter.clone(),
            sort: *sort,
            is_current: *is_current,
        },
    );
    let (ranked, game) = (ranked_column(*question), stage.study.games()[stage.study.in_hand()]);
    let glyphs = use_memo(ranked.and(game.loaded()), |game| game.map(Glyphs::of));
    let subject = Subject::Finding(excerpt.clone());
    let shared = (!stage.is_embedded).then(|| share(ShareProps { subject, stage: stage.clone() }));
    if finding.table.rows.is_empty() {
        return shared.unwrap_or_default();
    }
    let rows = excerpt.rows();

    let heading = |(column, title): (usize, &String)| {
        let order =
            sort.filter(|&(sorted, _)| sorted == column).map(|(_, is_reversed)| is_reversed);
        let sort = sort.setter();
        html! {
            <th scope="col" aria-sort={order.map(|is_reversed| if is_reversed { "descending" } else { "ascending" })}>
                <button type="button" onclick={move |_| sort.set(Some((column, order == Some(false))))}>{ title }</button>
            </th>
        }
    };
    let (set_filter, show_more) = (filter.setter(), most.clone());
    let oninput = move |event: InputEvent| {
        set_filter.set(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    let shown = excerpt.clone();
    // The file is made only when it is asked for.
    let download = move |event: MouseEvent| {
        let url = csv_address(&shown.finding.table.csv(&shown.rows()));
        let _ = event.target_unchecked_into::<Element>().set_attribute("href", &url);
    };
    // Where every row has a note, the first's stands under the table and only others are marked.
    let all = &finding.table.rows;
    let usual = if all.iter().any(|row| row.remark.is_empty()) { "" } else { &all[0].remark };
    let inexact = all.iter().any(|row| !row.exact);
    let drawn = &rows[..rows.len().min(*most)];
    let lengths = ranked.map(|column| bars(drawn, column)).unwrap_or_default();
    let marked = |(place, each): (usize, &&TableRow)| {
        let marks = Marks {
            glyph: glyphs.as_ref().as_ref().and_then(|glyphs| glyphs.of_row(each)).map(glyph),
            bar: ranked.zip(lengths.get(place).copied().flatten()),
            has_own_note: each.remark != usual,
        };
        row(each, marks, on_load.as_ref())
    };
    html! {
        <div>
            if on_load.is_some() {
                <div class="toolbar">
                    <input name="filter" aria-label="Filter the rows" placeholder="Filter" value={(*filter).clone()} {oninput} />
                    <span class="hint">{ if is_of_spells { "Choose a spell to cast it." } else { "Choose a row to try it." } }</span>
                </div>
            }
            <div class="overflow">
                <table class="ranking">
                    <thead><tr>{ for finding.table.columns.iter().enumerate().map(heading) }</tr></thead>
                    <tbody>{ for drawn.iter().enumerate().map(marked) }</tbody>
                </table>
            </div>
            <div class="toolbar">
                if rows.len() > *most {
                    <button type="button" name="more-rows" onclick={move |_| show_more.set(*show_more + MORE_ROWS)}>
                        { format!("Show more of the {}", rows.len()) }
                    </button>
                }
                if inexact || rows.iter().any(|row| row.remark != usual) {
                    <span class="hint">
                        { "≈ is not exact, and † has a note." }
                        { on_load.as_ref().filter(|_| !is_of_a_turn).map(|_| " Choose the row to read why.") }
                    </span>
                }
                if on_load.is_some() {
                    <a href="#" download={format!("hitdice-{}.csv", question.id())} onclick={download}>{ "Download CSV" }</a>
                }
            </div>
            for reason in Table::reasons(drawn) {
                <p class="hint reason">{ reason }</p>
            }
            { shared }
        </div>
    }
}

/// A short table that is only read, or nothing if it has no rows.
pub fn plain(table: &Table) -> Html {
    html! {
        if !table.rows.is_empty() {
            <table class="gear">
                <thead>
                    <tr>
                        for title in &table.columns {
                            <th scope="col">{ title }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for table.rows.iter().map(|each| row(each, Marks::default(), None)) }</tbody>
            </table>
        }
    }
}

/// What a row shows besides its cells.
#[derive(Default)]
struct Marks {
    glyph: Option<Html>,
    /// The column that has a bar, and its length from 0 to 1.
    bar: Option<(usize, f64)>,
    has_own_note: bool,
}

fn row(
    row: &TableRow,
    Marks { glyph, bar, has_own_note }: Marks,
    on_load: Option<&Callback<Load>>,
) -> Html {
    let load = row.load.clone();
    let onclick = on_load.map(|on_load| on_load.reform(move |_| load.clone()));
    let cell = |cell: &Cell| match cell.is_best {
        true => {
            html! { <mark><span role="img" aria-label="Best:">{ "★ " }</span>{ &cell.text }</mark> }
        }
        false => html! { { &cell.text } },
    };
    html! {
        <tr title={(!row.remark.is_empty()).then(|| row.remark.clone())} {onclick}>
            <th scope="row">
                { glyph }
                if on_load.is_some() {
                    <button type="button">{ cell(&row.cells[0]) }</button>
                } else {
                    { cell(&row.cells[0]) }
                }
                if !row.exact {
                    <span class="approximate" role="img" aria-label="Not exact">{ " ≈" }</span>
                } else if has_own_note && row.badge.is_none() {
                    <span role="img" aria-label="Has a note">{ " †" }</span>
                }
                for word in row.badge.map(str::to_owned).into_iter().chain(leanings(&row.caveats)) {
                    { " " }<span class="leaning">{ word }</span>
                }
                if !row.summary.is_empty() {
                    <small class="summary">{ &row.summary }</small>
                }
            </th>
            for (column, each) in row.cells.iter().enumerate().skip(1) {
                <td style={bar.filter(|it| it.0 == column).map(|(_, length)| format!("--length: {length:.3}"))}>{ cell(each) }</td>
            }
        </tr>
    }
}
