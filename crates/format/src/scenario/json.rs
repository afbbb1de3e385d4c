//! The JSON in a file as people save it, or copy it from a forum.

use serde_json::Value;

use super::{MOST_BYTES, too_long};
use crate::{Problem, names};

/// Reads the JSON of a scenario. A title above it and a Markdown fence around it are passed over.
pub fn read(text: &str) -> Result<Value, Problem> {
    if text.len() > MOST_BYTES {
        return Err(too_long());
    }
    let json = unwrapped(text).ok_or_else(|| {
        Problem::new("", format!("Expected a JSON object, not {}.", names::quoted(text)))
    })?;
    serde_json::from_str(&json)
        .map_err(|error| Problem::new("", format!("This is not valid JSON: {error}.")))
}

/// Like [`read`], for the bytes of a file, which must be UTF-8.
pub fn read_bytes(bytes: &[u8]) -> Result<Value, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(too_long());
    }
    let not_text = |_| Problem::new("", "This is not UTF-8 text. Save it as UTF-8.");
    read(str::from_utf8(bytes).map_err(not_text)?)
}

/// `text` without a title above the JSON or a Markdown fence around it, if there is any JSON.
pub fn unwrapped(text: &str) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}');
    let is_title = |line: &&str| !line.trim_start().starts_with(['{', '[']);
    let (title, mut json) =
        text.split_at(text.split_inclusive('\n').take_while(is_title).map(str::len).sum());
    if json.is_empty() {
        return None;
    }
    // No line of JSON can start with a fence, so cut the text there. If another object follows the
    // fence, keep it, so that parsing fails and it is not silently ignored.
    for fence in ["\n```", "\n~~~"] {
        if let Some((inside, _)) = json.split_once(fence).filter(|(_, below)| !below.contains('{'))
        {
            json = inside;
        }
    }
    // Blank lines stand in for the title, so that an error has the file's own line number.
    let mut plain = "\n".repeat(title.matches('\n').count());
    if !json.contains('\u{a0}') {
        return Some(plain + json);
    }
    // Text copied from a web page may be indented with non-breaking spaces, which JSON forbids.
    // Replace them, except inside strings.
    let (mut is_quoted, mut is_escaped) = (false, false);
    for c in json.chars() {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        plain.push(if c == '\u{a0}' && !is_quoted { ' ' } else { c });
    }
    Some(plain)
}
