//! Which rows of a picker's list are drawn. A game has up to a thousand species, of which eight are
//! in view, so only those near the view are in the document.

use std::ops::Range;

/// A row's height in pixels, which the style sheet sets too.
pub const ROW: usize = 44;

/// The most rows that the list is tall enough for.
const IN_VIEW: usize = 8;

/// Rows on either side of the view, which a scroll reaches before the next ones are drawn.
const SPARE: usize = 6;

/// The rows to draw of `count`, when the list is scrolled to the row at `top`.
pub fn window(count: usize, top: usize) -> Range<usize> {
    let top = top.min(count.saturating_sub(IN_VIEW));
    top.saturating_sub(SPARE)..(top + IN_VIEW + SPARE).min(count)
}

/// The least change of `top` that brings the row at `active` into view.
pub fn top_showing(active: usize, top: usize) -> usize {
    top.clamp((active + 1).saturating_sub(IN_VIEW), active)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_active_row_is_always_drawn_and_few_others_are() {
        for (count, active, top) in [(900, 0, 500), (900, 899, 0), (900, 450, 449), (3, 2, 40)] {
            let rows = window(count, top_showing(active, top));
            assert!(rows.contains(&active) && rows.len() <= 20 && rows.end <= count, "{rows:?}");
        }
    }
}
