//! Turns pasted text into plain lines, whatever page or terminal it was copied from.

mod html;

use hitdice_format::item::clean;

/// The characters that draw the sides of a window.
const SIDES: [char; 4] = ['│', '║', '┃', '|'];

/// The non-empty lines of `text`, cleaned. The curses interface sets framed windows side by side,
/// so what stands between two sides of a frame is a line of its own.
pub fn lines(text: &str) -> Vec<String> {
    let plain = html::is_html(text).then(|| html::plain(text));
    let rows = plain.as_deref().unwrap_or(text).split(['\n', '\r']);
    let lines = rows.flat_map(|row| row.split(SIDES)).map(clean::line);
    lines.filter(|line| !line.is_empty()).collect()
}
