//! A line for each set-up. Each has its own dashes as well as its own colour.

use hitdice_combat::report::wording::{decimal, fixed, percent};
use hitdice_combat::study::{Line, Plot};
use yew::prelude::*;

use super::geometry::{BASE, HEIGHT, LEFT, TOP, round_up};
use super::pointer::use_pointer;
use super::px;
use crate::browser::use_width;

/// Room for half of the last label.
const RIGHT: f64 = 24.0;

#[derive(Clone, Copy)]
struct Scale {
    /// The pixels from one value to the next.
    slot: f64,
    /// The height from one grid line to the next, and how many are above the base.
    step: f64,
    steps: f64,
}

impl Scale {
    fn of(plot: &Plot, width: f64) -> Self {
        let heights = plot.lines.iter().flat_map(|line| &line.heights).flatten();
        let highest = heights.copied().fold(0.01, f64::max);
        let step = round_up(highest / 5.0);
        let slot = (width - LEFT - RIGHT).max(1.0) / (plot.values.len().max(2) - 1) as f64;
        Self { slot, step, steps: (highest / step - 1e-9).ceil() }
    }

    fn x(self, place: f64) -> f64 {
        LEFT + place * self.slot
    }

    fn y(self, height: f64) -> f64 {
        BASE - height / (self.step * self.steps) * (BASE - TOP)
    }
}

#[derive(PartialEq, Properties)]
pub struct LineChartProps {
    pub plot: Plot,
}

#[component]
pub fn LineChart(LineChartProps { plot }: &LineChartProps) -> Html {
    let node = use_node_ref();
    let (width, pointer) = (use_width(&node), use_pointer(&node, plot.values.len()));
    let (scale, last) = (Scale::of(plot, width), plot.values.len() - 1);
    let drawing = html! {
        <>
            { frame(plot, scale, width) }
            if let Some(place) = pointer.place {
                <path class="cursor" d={format!("M{:.2} {TOP}V{BASE}", scale.x(place as f64))} />
            }
            for (index, line) in plot.lines.iter().enumerate() {
                <path class="line" data-setup={index.to_string()} d={course(line, scale)} />
            }
            for &(place, height) in &plot.crossings {
                <circle class="crossing" cx={px(scale.x(place))} cy={px(scale.y(height))} r="5" />
            }
        </>
    };
    let place_at = move |x: f64| Some((((x - LEFT) / scale.slot).round() as usize).min(last));
    let figure = |line: &Line| {
        let shown = |height| if plot.is_chance { percent(height) } else { fixed(height, 2) };
        pointer.place.map(|place| line.heights[place].map_or("–".to_owned(), shown))
    };
    html! {
        <div>
            { pointer.canvas(&plot.y_axis, width, drawing, place_at) }
            <p class="legend" role="status">
                if let Some(place) = pointer.place {
                    <span>{ format!("At {}:", plot.values[place]) }</span>
                }
                for (index, line) in plot.lines.iter().enumerate() {
                    <span>
                        <svg aria-hidden="true"><path class="line" data-setup={index.to_string()} d="M2 5h28" /></svg>
                        { &line.name }
                        <strong>{ figure(line) }</strong>
                    </span>
                }
            </p>
        </div>
    }
}

fn frame(plot: &Plot, scale: Scale, width: f64) -> Html {
    let longest = plot.values.iter().map(|value| value.chars().count()).max().unwrap_or(1);
    let every = round_up(((10.0 + 7.0 * longest as f64) / scale.slot).max(1.0)) as usize;
    let tick = |height: f64| match plot.is_chance {
        true => format!("{}%", decimal(height * 100.0, 2)),
        false => decimal(height, 3),
    };
    html! {
        <g class="frame">
            for height in (0..=scale.steps as i32).map(|line| f64::from(line) * scale.step) {
                <line x1={px(LEFT)} x2={px(width - RIGHT)} y1={px(scale.y(height))} y2={px(scale.y(height))} />
                <text x={px(LEFT - 6.0)} y={px(scale.y(height) + 4.0)} text-anchor="end">{ tick(height) }</text>
            }
            for (place, value) in plot.values.iter().enumerate().step_by(every) {
                <text x={px(scale.x(place as f64))} y={px(BASE + 16.0)} text-anchor="middle">{ value }</text>
            }
            <text class="axis" x="0" y="11">{ &plot.y_axis }</text>
            <text class="axis" x={px(width / 2.0)} y={px(HEIGHT - 5.0)} text-anchor="middle">{ &plot.x_axis }</text>
        </g>
    }
}

/// The path through a line's heights, broken where it has none. A point that is alone is a dot.
fn course(line: &Line, scale: Scale) -> String {
    let (mut path, mut is_joined) = (String::new(), false);
    for (place, height) in line.heights.iter().enumerate() {
        if let Some(height) = height {
            let point = format!("{:.2} {:.2}", scale.x(place as f64), scale.y(*height));
            path += &if is_joined { format!("L{point}") } else { format!("M{point}h0") };
        }
        is_joined = height.is_some();
    }
    path
}
