//! Tables and links as wikitext, Markdown and HTML, in which text stays text.

/// A table with a caption. Its first row is its headings, and without another it is only a caption.
pub struct Sheet {
    pub caption: String,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn wikitext(&self, link: &str) -> String {
        // MediaWiki takes `__TOC__` and its like out of a link too.
        let link = link.replace("__", "%5F%5F");
        if self.rows.len() < 2 {
            return format!("{} [{link} hitdice]\n", for_a_wiki(&self.caption));
        }
        let mut text =
            format!("{{| class=\"wikitable\"\n|+ {} [{link} hitdice]\n", for_a_wiki(&self.caption));
        for (place, row) in self.rows.iter().enumerate() {
            let cells: Vec<_> = row.iter().map(|cell| for_a_wiki(cell)).collect();
            text += &match place {
                0 => format!("! {}\n", cells.join(" !! ")),
                _ => format!("|-\n| {}\n", cells.join(" || ")),
            };
        }
        text + "|}\n"
    }

    pub fn markdown(&self, link: &str) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let mut text = format!("{} [hitdice](<{link}>)\n", for_markdown(&self.caption));
        if self.rows.len() < 2 {
            return text;
        }
        text.push('\n');
        for (place, row) in self.rows.iter().enumerate() {
            text += &line(row.iter().map(|cell| for_markdown(cell)).collect());
            if place == 0 {
                text += &line(vec!["---".to_owned(); row.len()]);
            }
        }
        text
    }
}

pub fn iframe(link: &str) -> String {
    format!(
        r#"<iframe src="{}" title="hitdice damage calculator" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" loading="lazy" width="100%" height="560" style="border:0"></iframe>"#,
        for_html(link)
    )
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn for_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn for_a_wiki(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " .,%+-–()".contains(c);
    let is_a_magic_link = ["ISBN", "RFC", "PMID"].iter().any(|word| text.contains(word));
    match text.chars().all(is_plain) && !is_a_magic_link {
        true => text.to_owned(),
        false => format!("<nowiki>{}</nowiki>", for_html(&on_one_line(text))),
    }
}

fn for_markdown(text: &str) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(name: &str) -> Sheet {
        let rows = [["Set-up", "Attacks"], [name, "2.50"]];
        Sheet {
            caption: "A mace is best.".into(),
            rows: rows.map(|row| row.map(String::from).into()).into(),
        }
    }

    #[test]
    fn markup_in_a_name_stays_text_in_wikitext() {
        assert_eq!(
            sheet("</nowiki>{{x}}\n|} [[y]]").wikitext("https://example.org/?a=__TOC__"),
            "{| class=\"wikitable\"\n|+ A mace is best. [https://example.org/?a=%5F%5FTOC%5F%5F hitdice]\n\
             ! Set-up !! Attacks\n|-\n| <nowiki>&lt;/nowiki&gt;{{x}} |} [[y]]</nowiki> || 2.50\n|}\n"
        );
    }

    #[test]
    fn markup_in_a_name_stays_text_in_markdown() {
        let text = sheet("<b>|[x](y) www.z.org").markdown("https://example.org/");
        assert_eq!(text.lines().last(), Some(r"| \<b\>\|\[x\]\(y\) www\.z\.org | 2.50 |"));
    }

    #[test]
    fn a_sheet_without_rows_is_only_its_caption() {
        let sheet = Sheet { caption: "Nothing helps.".into(), rows: vec![Vec::new()] };
        assert_eq!(sheet.markdown("x"), "Nothing helps. [hitdice](<x>)\n");
        assert_eq!(sheet.wikitext("x"), "Nothing helps. [x hitdice]\n");
    }

    #[test]
    fn a_link_cannot_leave_its_attribute() {
        assert!(
            iframe("x?a=1&b=\"><").starts_with(r#"<iframe src="x?a=1&amp;b=&quot;&gt;&lt;" title"#)
        );
    }
}
