//! Draws one table. Where there is no room for its columns, each row is a block of lines.

use hitdice_combat::wiki::{Column, Grid};
use yew::prelude::*;

/// `width` is the room that there is, in pixels.
pub fn grid(table: &Grid, caption: &str, width: f64) -> Html {
    if table.rows.is_empty() {
        return html! { <p>{ caption }</p> };
    }
    let is_stacked = width < least_width(table);
    let height = if table.has_groups() { "2" } else { "1" };
    let upper = |run: &[Column]| match &run[0].group {
        Some(group) => {
            html! { <th scope="col" class="first" colspan={run.len().to_string()}>{ group }</th> }
        }
        None => html! { <th scope="col" rowspan={height}>{ &run[0].heading }</th> },
    };
    // Each column, and whether it is the first of a group.
    let runs = table.runs().flat_map(|run| run.iter().enumerate());
    let columns: Vec<_> = runs.map(|(place, it)| (it, place == 0 && it.group.is_some())).collect();
    html! {
        <table class={classes!("grid", is_stacked.then_some("stacked"))}>
            <caption>{ caption }</caption>
            <thead>
                <tr>{ for table.runs().map(upper) }</tr>
                if table.has_groups() {
                    <tr>
                        for (column, is_first) in columns.iter().filter(|(it, _)| it.group.is_some()) {
                            <th scope="col" class={classes!(is_first.then_some("first"))}>{ &column.heading }</th>
                        }
                    </tr>
                }
            </thead>
            <tbody>
                for row in &table.rows {
                    <tr>
                        <th scope="row">{ &row[0] }</th>
                        { for columns.iter().zip(row).skip(1).map(|(column, text)| cell(*column, text)) }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn cell((column, is_first): (&Column, bool), text: &str) -> Html {
    html! {
        <td
            class={classes!(is_first.then_some("first"), is_prose(text).then_some("prose"), text.is_empty().then_some("blank"))}
            data-group={column.group.clone().filter(|_| is_first)}
        ><span data-heading={column.heading.clone()}>{ text }</span></td>
    }
}

/// Whether a cell is words, which may wrap, and not a figure.
fn is_prose(text: &str) -> bool {
    text.split(' ').count() > 2 || !text.contains(|c: char| c.is_ascii_digit())
}

/// About how many pixels the table needs, with its words wrapped and its figures whole.
fn least_width(table: &Grid) -> f64 {
    const LETTER: f64 = 7.9;
    const PADDING: f64 = 12.0;
    /// Words are not squeezed into fewer letters a line than this.
    const SHORTEST_LINE: usize = 12;
    let letters = |text: &String| match text.chars().count() {
        all if is_prose(text) => all.min(SHORTEST_LINE),
        all => all,
    };
    let width = |(place, column): (usize, &Column)| {
        let heading = column.heading.split(' ').map(str::len);
        let most = table.rows.iter().map(|row| letters(&row[place])).chain(heading).max();
        most.unwrap_or(0) as f64 * LETTER + PADDING
    };
    table.columns.iter().enumerate().map(width).sum()
}
