//! What one action has to show besides its damage.

use hitdice_combat::page::{Bars, Reading};
use hitdice_combat::report::{Block, TableRow};
use yew::prelude::*;

use super::why::steps;
use crate::calculation::Answer;
use crate::chart::Chart;

/// The answer's panel with this id.
pub fn of(answer: &Answer, id: &str) -> Html {
    let panels = answer.report.panels.iter().filter(|panel| panel.id == id);
    panels.map(|panel| blocks(&answer.encounter.blocks_of(panel))).collect()
}

pub fn blocks(blocks: &[Block]) -> Html {
    html! { <div class="blocks">{ for blocks.iter().map(block) }</div> }
}

fn block(block: &Block) -> Html {
    match block {
        Block::Text { text } => html! { <p>{ text }</p> },
        Block::Steps { title, steps: lines } => steps(title, lines),
        Block::Chart { axis, distribution } => html! {
            <div><Chart bars={Bars::of(distribution)} reading={Reading::Exactly} axis={axis.clone()} /></div>
        },
        Block::Table { columns, rows } => html! {
            <table class="listing">
                <thead>
                    <tr>
                        for column in columns {
                            <th scope="col">{ column }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for rows.iter().map(row) }</tbody>
            </table>
        },
    }
}

fn row(row: &TableRow) -> Html {
    let mut cells = row.cells.iter();
    html! {
        <tr>
            <th scope="row">{ cells.next() }</th>
            <td>
                if let Some(length) = row.bar {
                    <svg class="gauge" aria-hidden="true">
                        <rect height="100%" width={format!("{:.2}%", length * 100.0)} />
                    </svg>
                }
                { cells.next() }
            </td>
            for cell in cells {
                <td>{ cell }</td>
            }
        </tr>
    }
}
