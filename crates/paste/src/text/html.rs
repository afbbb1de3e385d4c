//! The text of a dumplog that a server keeps as HTML.

use hitdice_dice::pace::Meter;
use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Reading this many tags and runs of text takes about a millisecond.
const TOKENS_BETWEEN_PAUSES: usize = 1_000;

/// Tags that no map spells by chance. A lone `<pre>` is not among them, since people put it around
/// text that they have not escaped.
#[rustfmt::skip]
const MARKUP: [&str; 15] = [
    "<html", "<body", "<br>", "<br/", "<br /", "<pre ", "</span>", "</div>", "</li>", "</p>",
    "</td>", "</b>", "</h1>", "</h2>", "</h3>",
];
const ESCAPES: [&str; 5] = ["&#39;", "&lt;", "&gt;", "&quot;", "&nbsp;"];

/// The elements that begin and end a line.
#[rustfmt::skip]
const BLOCKS: [&str; 17] = [
    "br", "hr", "p", "div", "pre", "blockquote", "ul", "ol", "li", "table", "tr", "h1", "h2", "h3",
    "h4", "h5", "h6",
];
const CELLS: [&str; 2] = ["td", "th"];
const UNSEEN: [&str; 3] = ["script", "style", "title"];

/// The class of the description that appears when a square of the map is pointed at.
const TOOLTIP: &[u8] = b"tooltiptext";

pub async fn is_html(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    !super::found(&text, MARKUP.into_iter().chain(ESCAPES)).await.is_empty()
}

/// The text that a browser would show. Line ends in the source are kept, because a dumplog is
/// written a line at a time and its style sheet preserves them.
pub async fn plain(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let is_among = |names: &[&str], name: &[u8]| names.iter().any(|one| one.as_bytes() == name);
    let (mut text, mut hidden_by) = (Vec::new(), None);
    let mut meter = Meter::new(TOKENS_BETWEEN_PAUSES);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        meter.add(1).await;
        let name = match token {
            Token::String(words) if hidden_by.is_none() => {
                text.extend_from_slice(&words);
                continue;
            }
            Token::StartTag(tag) => {
                let is_tooltip = tag.attributes.values().any(|value| value[..] == *TOOLTIP);
                if is_tooltip || is_among(&UNSEEN, &tag.name) {
                    hidden_by.get_or_insert_with(|| tag.name.clone());
                }
                tag.name
            }
            Token::EndTag(tag) => {
                hidden_by.take_if(|name| *name == tag.name);
                tag.name
            }
            _ => continue,
        };
        if is_among(&BLOCKS, &name) {
            text.push(b'\n');
        } else if is_among(&CELLS, &name) {
            text.push(b' ');
        }
    }
    String::from_utf8_lossy(&text).into_owned()
}
