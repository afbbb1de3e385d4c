//! Undoing what editors, terminals and forums do to text.

/// Returns a line with whitespace collapsed, and with color codes, forum quoting, code fences and
/// box borders removed.
pub fn line(raw: &str) -> String {
    let plain = without_colors(raw).flat_map(str::chars).filter_map(|c| match c {
        '\u{feff}' | '\u{200b}' => None,
        '−' | '–' | '—' => Some('-'),
        '’' | '‘' => Some('\''),
        '“' | '”' => Some('"'),
        '│' | '║' => Some(' '),
        _ if c.is_control() => Some(' '),
        _ => Some(c),
    });
    let mut plain: String = plain.collect();
    for tag in ["[code]", "[/code]", "[quote]", "[/quote]", "<pre>", "</pre>"] {
        if plain.contains(&tag[..1]) {
            plain = plain.replace(tag, " ").replace(&tag.to_ascii_uppercase(), " ");
        }
    }
    let plain = plain.trim_start_matches(|c: char| c == '>' || c.is_whitespace()).trim_end();
    let is_language =
        |rest: &str| rest.chars().all(|c| c.is_ascii_alphanumeric() || "`~ ".contains(c));
    if ["```", "~~~"].iter().any(|fence| plain.strip_prefix(fence).is_some_and(is_language)) {
        return String::new();
    }
    plain.trim_matches('`').split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The pieces of a line between a terminal's color codes.
fn without_colors(raw: &str) -> impl Iterator<Item = &str> {
    raw.split("\u{1b}[").enumerate().map(|(place, piece)| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix('m').filter(|_| place > 0).unwrap_or(piece)
    })
}
