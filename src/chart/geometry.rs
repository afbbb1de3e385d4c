//! Where each bar, tick and label of a chart goes, in pixels.

use hitdice_combat::page::{Bar, BarKind, Bars, Reading};

pub const HEIGHT: f64 = 246.0;
pub const LEFT: f64 = 46.0;
/// Above it are two lines: the mean, and under that the chance of a bar apart.
pub const TOP: f64 = 32.0;
pub const BASE: f64 = HEIGHT - 42.0;
const RIGHT: f64 = 8.0;

/// The room for a bar that stands apart from the values: misses, instant kills, the tail.
const APART: f64 = 50.0;
const WIDEST_SLOT: f64 = 64.0;

/// A bar apart that is this many times the tallest value is cut short, so the values stay legible.
const CUT_ABOVE: f64 = 1.5;

#[derive(Debug, PartialEq)]
pub struct Column {
    pub bar: Bar,
    /// The chance that is drawn.
    pub chance: f64,
    pub centre: f64,
    pub width: f64,
    pub top: f64,
    pub is_apart: bool,
    pub is_cut: bool,
    pub is_labelled: bool,
}

#[derive(Debug, PartialEq)]
pub struct Geometry {
    pub columns: Vec<Column>,
    /// Each grid line's chance and height.
    pub grid: Vec<(f64, f64)>,
    pub right: f64,
    /// Where the mean falls, if that is among the values.
    pub mean: Option<f64>,
}

impl Column {
    /// Its rectangle, as part of a path.
    pub fn outline(&self) -> String {
        let (left, width, height) = (self.centre - self.width / 2.0, self.width, BASE - self.top);
        format!("M{left:.2} {BASE}v-{height:.2}h{width:.2}V{BASE}z")
    }
}

fn value_of(bar: &Bar) -> Option<i32> {
    if let BarKind::Value(value) = bar.kind { Some(value) } else { None }
}

impl Geometry {
    pub fn of(bars: &Bars, reading: Reading, width: f64) -> Self {
        // "At least a miss" is always 100%, so misses and kills show their own chance in every reading.
        let drawn = |bar: &Bar| match bar.kind {
            BarKind::Miss | BarKind::Kill => bar.chance(Reading::Exactly),
            BarKind::Value(_) | BarKind::MoreThan(_) => bar.chance(reading),
        };
        let tallest = |values_only: bool| {
            let counted = bars.bars.iter().filter(|bar| !values_only || value_of(bar).is_some());
            counted.map(drawn).fold(0.0, f64::max)
        };
        let is_dwarfed = tallest(true) > 0.0 && tallest(false) > tallest(true) * CUT_ABOVE;
        let highest = tallest(is_dwarfed).max(0.001);
        let step = round_up(highest / 5.0);
        let lines = (highest / step - 1e-9).ceil();
        let height_of = |chance: f64| BASE - (chance / (lines * step)).min(1.0) * (BASE - TOP);

        let values = bars.bars.iter().filter_map(value_of).count();
        let room = width - LEFT - RIGHT - APART * (bars.bars.len() - values) as f64;
        let slot = (room / values.max(1) as f64).clamp(0.01, WIDEST_SLOT);
        let digits =
            bars.bars.iter().filter_map(value_of).map(|value| value.to_string().len()).max();
        let label_width = 14.0 + 8.0 * digits.unwrap_or(0).max(2) as f64;
        let label_every = round_up((label_width / slot).max(1.0)) as i32 * bars.span;
        // Doubled damage falls on every other value, and the labels belong under those.
        let mut possible =
            bars.bars.iter().filter(|bar| bar.chance(Reading::Exactly) > 0.0).filter_map(value_of);
        let label_from = i32::from(label_every == 2 && possible.all(|value| value % 2 == 1));
        let mut edge = LEFT + (room - slot * values as f64).max(0.0) / 2.0;

        let columns = bars.bars.iter().map(|bar| {
            let (value, chance) = (value_of(bar), drawn(bar));
            let own = if value.is_some() { slot } else { APART };
            edge += own;
            Column {
                bar: *bar,
                chance,
                centre: edge - own / 2.0,
                width: value
                    .map_or(24.0, |_| if slot < 3.0 { slot } else { slot - (slot / 6.0).max(1.0) }),
                // Whatever can happen is at least a line.
                top: if chance > 0.0 { height_of(chance).min(BASE - 1.0) } else { BASE },
                is_apart: value.is_none(),
                is_cut: chance > lines * step + 1e-9,
                is_labelled: value.is_none_or(|value| value.rem_euclid(label_every) == label_from),
            }
        });
        let columns: Vec<_> = columns.collect();
        let mean = bars.mean.and_then(|mean| {
            let span = f64::from(bars.span);
            let slots_from = |column: &Column| {
                Some((mean - f64::from(value_of(&column.bar)?) - (span - 1.0) / 2.0) / span)
            };
            columns.iter().find_map(|column| {
                Some(column.centre + slots_from(column).filter(|slots| slots.abs() <= 0.5)? * slot)
            })
        });
        let grid = (0..=lines as i32)
            .map(|line| f64::from(line) * step)
            .map(|chance| (chance, height_of(chance)));
        Self { grid: grid.collect(), columns, right: width - RIGHT, mean }
    }

    /// The place of the column nearest to `x`.
    pub fn column_at(&self, x: f64) -> Option<usize> {
        let distance = |&place: &usize| (self.columns[place].centre - x).abs();
        (0..self.columns.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// The least of 1, 2, 5, 10, 20… or 0.5, 0.2, 0.1… that is at least `size`.
pub fn round_up(size: f64) -> f64 {
    // `powf` and `log10` would add 2 KB to the first download.
    let mut powers =
        (f64::MIN_10_EXP..=f64::MAX_10_EXP).rev().map(|exponent| 10_f64.powi(exponent));
    let power = powers.find(|&power| power <= size).unwrap_or(0.0);
    let mut round = [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter();
    round.find(|&round| round >= size * (1.0 - 1e-9)).unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use hitdice_combat::InGame;

    use super::*;

    fn bars(query: &str) -> Bars {
        let scenario = crate::link::read(query).params().scenario().unwrap();
        Bars::damage(&hitdice_combat::calculate(&scenario).unwrap(), true)
    }

    #[test]
    fn every_bar_is_inside_the_frame_at_any_width() {
        let bars =
            bars("?weapon=Vorpal Blade&weapon.enchantment=7&offhand=silver saber&monster=vampire");
        for width in [280.0, 900.0] {
            for &reading in Reading::ALL {
                let chart = Geometry::of(&bars, reading, width);
                for column in &chart.columns {
                    assert!(column.centre - column.width / 2.0 >= LEFT - 1e-6);
                    assert!(column.centre + column.width / 2.0 <= chart.right + 1e-6);
                    assert!((TOP..=BASE).contains(&column.top));
                }
            }
        }
    }

    #[test]
    fn a_towering_miss_is_cut_short_and_the_values_are_not() {
        let chart =
            Geometry::of(&bars("?weapon=long sword&monster=troll"), Reading::Exactly, 600.0);
        let cut: Vec<_> = chart
            .columns
            .iter()
            .filter(|column| column.is_cut)
            .map(|column| column.bar.kind)
            .collect();
        assert_eq!(cut, [BarKind::Miss]);
    }

    #[test]
    fn the_chance_of_being_dead_never_falls_and_ends_at_certainty() {
        let scenario =
            crate::link::read("?action=monster-melee&monster=jackal").params().scenario();
        let report = hitdice_combat::calculate(&scenario.unwrap()).unwrap();
        let chart = Geometry::of(&Bars::actions_to_kill(&report).unwrap(), Reading::AtMost, 600.0);
        let last = chart.columns.last().unwrap();
        assert!(matches!(last.bar.kind, BarKind::MoreThan(_)));
        assert_eq!(last.chance, 1.0);
        assert!(chart.columns.is_sorted_by(|a, b| a.top >= b.top));
    }

    #[test]
    fn the_mean_of_a_d8_stands_between_4_and_5() {
        let bars =
            bars("?weapon=long sword&hero.skills.long sword=basic&hero.level=30&monster=newt");
        let chart = Geometry::of(&bars, Reading::Exactly, 600.0);
        let between = (chart.columns[3].centre + chart.columns[4].centre) / 2.0;
        assert!((chart.mean.unwrap() - between).abs() < 1e-6);
    }
}
