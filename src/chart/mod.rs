//! A bar chart in SVG, read by pointer, touch or keyboard, with its table behind it.

mod geometry;
mod lines;
mod pointer;

use hitdice_combat::page::{Bar, BarKind, Bars, Reading};
use hitdice_combat::report::wording::{capitalized, decimal, fixed, percent};
use yew::prelude::*;

use crate::browser::{use_disclosure, use_width};
use geometry::{BASE, Column, Geometry, HEIGHT, LEFT, TOP};
pub use lines::LineChart;
use pointer::use_pointer;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub bars: Bars,
    pub reading: Reading,
    /// What the values are: `Damage of one attack`.
    pub axis: AttrValue,
    /// The least value that is fatal, if that is to be marked.
    #[prop_or_default]
    pub fatal: Option<i32>,
}

fn px(length: f64) -> String {
    format!("{length:.2}")
}

#[component]
pub fn Chart(ChartProps { bars, reading, axis, fatal }: &ChartProps) -> Html {
    let node = use_node_ref();
    let width = use_width(&node);
    let chart = use_memo((bars.clone(), *reading, width), |(bars, reading, width)| {
        Geometry::of(bars, *reading, *width)
    });
    let pointer = use_pointer(&node, bars.bars.len());
    let drawing = html! {
        <>
            { fatal.and_then(|least| fatal_zone(&chart, least, bars.span)) }
            { frame(&chart, axis, *reading) }
            for columns in chart.columns.chunk_by(|a, b| !a.is_apart && !b.is_apart) {
                { run(columns) }
            }
            { pointer.place.map(|place| pointed(&chart.columns[place])) }
            { bars.mean.map(|mean| mean_mark(&chart, mean)) }
        </>
    };
    let figures = pointer.place.map(|place| readout(&bars.bars[place]));
    html! {
        <>
            { pointer.canvas(axis, width, drawing, move |x| chart.column_at(x)) }
            <p class="readout" role="status">{ figures.as_deref().unwrap_or("Point at a bar for its figures.") }</p>
            <Table bars={bars.clone()} {axis} />
        </>
    }
}

fn frame(chart: &Geometry, axis: &str, reading: Reading) -> Html {
    html! {
        <g class="frame">
            for &(chance, y) in &chart.grid {
                <line x1={px(LEFT)} x2={px(chart.right)} y1={px(y)} y2={px(y)} />
                <text x={px(LEFT - 6.0)} y={px(y + 4.0)} text-anchor="end">{ format!("{}%", decimal(chance * 100.0, 2)) }</text>
            }
            <text class="axis" x={px(chart.right / 2.0 + 4.0)} y={px(HEIGHT - 5.0)} text-anchor="middle">
                { format!("{axis}: chance of {reading} this") }
            </text>
        </g>
    }
}

/// A bar apart, or all the values. One path is far quicker to redraw than a hundred rectangles.
fn run(columns: &[Column]) -> Html {
    let Column { bar, chance, centre, top, is_apart, .. } = columns[0];
    let kind = match bar.kind {
        BarKind::Value(_) => "value",
        BarKind::Kill => "kill",
        BarKind::Miss | BarKind::MoreThan(_) => "rest",
    };
    let tick = |bar: Bar| {
        if let BarKind::Value(value) = bar.kind { value.to_string() } else { bar.label() }
    };
    html! {
        <g class={classes!("bar", kind)}>
            { shapes(columns) }
            if is_apart {
                <text class="own" x={px(centre)} y={px(top - 6.0)} text-anchor="middle">{ percent(chance) }</text>
            }
            for column in columns.iter().filter(|column| column.is_labelled) {
                <text class="tick" x={px(column.centre)} y={px(BASE + 16.0)} text-anchor="middle">{ tick(column.bar) }</text>
            }
        </g>
    }
}

fn shapes(columns: &[Column]) -> Html {
    let Column { centre, width, is_cut, .. } = columns[0];
    html! {
        <>
            <path class="shape" d={columns.iter().map(Column::outline).collect::<String>()} />
            if is_cut {
                <path class="cut" d={format!("M{:.2} {}l{} -7", centre - width / 2.0 - 1.0, TOP + 22.0, width + 2.0)} />
            }
        </>
    }
}

fn pointed(column: &Column) -> Html {
    html! {
        <g class="pointed">
            <path class="cursor" d={format!("M{:.2} {TOP}V{}", column.centre, BASE + 4.0)} />
            { shapes(std::slice::from_ref(column)) }
        </g>
    }
}

/// Shades the bars from the one that holds the `least` fatal value on.
fn fatal_zone(chart: &Geometry, least: i32, span: i32) -> Option<Html> {
    let is_fatal =
        |column: &&Column| matches!(column.bar.kind, BarKind::Value(first) if first + span > least);
    let x = chart.columns.iter().find(is_fatal).map(|column| column.centre - column.width / 2.0)?;
    Some(html! {
        <g class="fatal">
            <path d={format!("M{x:.2} {TOP}H{}V{BASE}H{x:.2}z", px(chart.right))} />
            <text x={px(chart.right - 44.0)} y={px(TOP + 14.0)} text-anchor="end">{ format!("fatal from {least}") }</text>
        </g>
    })
}

/// A line at the mean. Misses can pull it below every bar, and then it is only named.
fn mean_mark(chart: &Geometry, mean: f64) -> Html {
    let label = format!("mean {}", fixed(mean, 2));
    let values = || {
        chart
            .columns
            .iter()
            .filter(|column| !column.is_apart)
            .map(|column| column.centre - column.width / 2.0)
    };
    let Some(x) = chart.mean else {
        let is_below = chart.columns.iter().any(
            |column| matches!(column.bar.kind, BarKind::Value(value) if f64::from(value) > mean),
        );
        let (x, anchor, label) = match is_below {
            true => (values().next(), "start", format!("← {label}")),
            false => (values().next_back(), "end", format!("{label} →")),
        };
        return html! { if let Some(x) = x { <g class="mean"><text x={px(x)} y="11" text-anchor={anchor}>{ label }</text></g> } };
    };
    html! {
        <g class="mean">
            <path d={format!("M{x:.2} 15V{BASE}")} />
            <text x={px(x.clamp(LEFT + 40.0, (chart.right - 40.0).max(LEFT + 40.0)))} y="11" text-anchor="middle">{ label }</text>
        </g>
    }
}

fn readout(bar: &Bar) -> String {
    let own = percent(bar.chance(Reading::Exactly));
    match bar.kind {
        BarKind::Miss => format!("Nothing lands: {own}"),
        BarKind::Kill => format!("Kills outright: {own}"),
        BarKind::MoreThan(0) => format!("More than can be listed: {own}"),
        BarKind::MoreThan(value) => format!("More than {value}: {own}"),
        BarKind::Value(_) => {
            let value = bar.label();
            let readings = Reading::ALL
                .iter()
                .map(|&reading| format!("{reading} {value}: {}", percent(bar.chance(reading))));
            capitalized(&readings.collect::<Vec<_>>().join(" · "))
        }
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    bars: Bars,
    axis: AttrValue,
}

/// The same figures as rows, drawn only while they are wanted.
#[component]
fn Table(TableProps { bars, axis }: &TableProps) -> Html {
    let (is_open, ontoggle) = use_disclosure();
    html! {
        <details class="table" {ontoggle}>
            <summary>{ "Table" }</summary>
            if is_open {
                <div class="scroll" tabindex="0" role="group" aria-label={axis}>
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{ axis }</th>
                                for reading in Reading::ALL {
                                    <th scope="col">{ reading.to_string() }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for bar in bars.bars.iter().filter(|bar| bar.chance(Reading::Exactly) > 0.0) {
                                <tr>
                                    <th scope="row">{ bar.label() }</th>
                                    for &reading in Reading::ALL {
                                        <td>{ percent(bar.chance(reading)) }</td>
                                    }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
            }
        </details>
    }
}
