//! Text and links for wikitext, Markdown, HTML and CSV, in which text stays text.

pub(crate) fn wiki_link(link: &str) -> String {
    // MediaWiki takes `__TOC__` and its like out of a link too.
    format!("[{} hitdice]", link.replace("__", "%5F%5F"))
}

pub(crate) fn markdown_link(link: &str) -> String {
    format!("[hitdice](<{link}>)")
}

/// One line of CSV, in which a cell that is only a number stays one.
pub(crate) fn csv_line(cells: &[impl AsRef<str>]) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(number) if number.is_finite() && !text.starts_with('+') => text.to_owned(),
        _ if text.is_empty() => String::new(),
        _ => csv_text(text),
    };
    cells.iter().map(|text| cell(text.as_ref())).collect::<Vec<_>>().join(",") + "\r\n"
}

/// Quotes text for CSV. A spreadsheet would read `=1+1` as a formula, `+2` as a number and `18/50`
/// as a date, so text that does not start with a letter gets a leading apostrophe.
pub(crate) fn csv_text(text: &str) -> String {
    let guard = if text.starts_with(|c: char| !c.is_alphabetic()) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Escapes text for an element or a quoted attribute of HTML.
pub fn for_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(crate) fn for_a_wiki(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .,;'%+-–×÷()".contains(c);
    let is_markup = ["ISBN", "RFC", "PMID", "''"].iter().any(|word| text.contains(word));
    match text.chars().all(is_plain) && !is_markup && !text.starts_with(';') {
        true => text.to_owned(),
        false => format!("<nowiki>{}</nowiki>", for_html(&on_one_line(text))),
    }
}

pub(crate) fn for_markdown(text: &str) -> String {
    let mut escaped = String::new();
    let text = on_one_line(text);
    let mut letters = text.trim().chars().peekable();
    while let Some(letter) = letters.next() {
        // A stop before a letter could make an address of it, and a sign that opens a line a list.
        let is_harmless = match letter {
            '.' => letters.peek().is_none_or(|next| !next.is_alphabetic()),
            '+' | '-' => !escaped.is_empty() || letters.peek() != Some(&' '),
            _ => !letter.is_ascii_punctuation() || ",%;'".contains(letter),
        };
        escaped.extend((!is_harmless).then_some('\\').into_iter().chain([letter]));
    }
    escaped
}
