//! Turns pasted text into plain lines, whatever page or terminal it was copied from.

mod html;

use hitdice_dice::pace::Meter;
use hitdice_format::item::clean;

/// How much can be cleaned, searched for one phrase, or understood in about a millisecond.
const BYTES_READ_BETWEEN_PAUSES: usize = 16 * 1024;
const BYTES_SEARCHED_BETWEEN_PAUSES: usize = 512 * 1024;
pub const LINES_BETWEEN_PAUSES: usize = 16;

/// The characters that draw the sides of a window.
const SIDES: [char; 4] = ['│', '║', '┃', '|'];

/// The non-empty lines of `text`, cleaned. The curses interface sets framed windows side by side,
/// so what stands between two sides of a frame is a line of its own.
pub async fn lines(text: &str) -> Vec<String> {
    let plain = if html::is_html(text).await { Some(html::plain(text).await) } else { None };
    let rows = plain.as_deref().unwrap_or(text).split(['\n', '\r']);
    let (mut lines, mut meter) = (Vec::new(), Meter::new(BYTES_READ_BETWEEN_PAUSES));
    for line in rows.flat_map(|row| row.split(SIDES)) {
        meter.add(line.len() + 1).await;
        lines.extend(Some(clean::line(line)).filter(|line| !line.is_empty()));
    }
    lines
}

/// Those of `phrases` that are in `text`.
pub async fn found<'a>(text: &str, phrases: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let (mut found, mut meter) = (Vec::new(), Meter::new(BYTES_SEARCHED_BETWEEN_PAUSES));
    for phrase in phrases {
        found.extend(text.contains(phrase).then_some(phrase));
        meter.add(text.len()).await;
    }
    found
}
