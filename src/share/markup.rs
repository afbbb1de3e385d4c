//! What Share copies as a table, and as the HTML of an embed.

use hitdice_combat::wiki::{Column, Grid, for_html};

/// A table with a caption. Its first row is its headings, and without another it is only a caption.
pub struct Sheet {
    pub caption: String,
    pub rows: Vec<Vec<String>>,
}

impl From<Sheet> for Grid {
    fn from(Sheet { caption, rows }: Sheet) -> Self {
        let mut rows = rows.into_iter();
        let columns = rows.next().unwrap_or_default().iter().map(|it| Column::plain(it)).collect();
        Self { caption, columns, rows: rows.collect() }
    }
}

pub fn iframe(link: &str, height: u32) -> String {
    format!(
        r#"<iframe src="{}" title="hitdice damage calculator" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" loading="lazy" width="100%" height="{height}" style="border:0"></iframe>"#,
        for_html(link)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(name: &str) -> Grid {
        let rows = [["Set-up", "Attacks"], [name, "2.50"]];
        Sheet {
            caption: "A mace is best.".into(),
            rows: rows.map(|row| row.map(String::from).into()).into(),
        }
        .into()
    }

    #[test]
    fn markup_in_a_name_stays_text_in_wikitext() {
        assert_eq!(
            sheet("</nowiki>{{x}}\n|} [[y]]").wikitext(Some("https://example.org/?a=__TOC__")),
            "{| class=\"wikitable\"\n|+ A mace is best. [https://example.org/?a=%5F%5FTOC%5F%5F hitdice]\n\
             ! Set-up !! Attacks\n|-\n| <nowiki>&lt;/nowiki&gt;{{x}} |} [[y]]</nowiki> || 2.50\n|}\n"
        );
    }

    #[test]
    fn markup_in_a_name_stays_text_in_markdown() {
        let text = sheet("<b>|[x](y) www.z.org").markdown(Some("https://example.org/"));
        assert_eq!(text.lines().last(), Some(r"| \<b\>\|\[x\]\(y\) www\.z\.org | 2.50 |"));
    }

    #[test]
    fn a_sheet_without_rows_is_only_its_caption() {
        let sheet = Grid::from(Sheet { caption: "Nothing helps.".into(), rows: vec![Vec::new()] });
        assert_eq!(sheet.markdown(Some("x")), "Nothing helps. [hitdice](<x>)\n");
        assert_eq!(sheet.wikitext(Some("x")), "Nothing helps. [x hitdice]\n");
    }

    #[test]
    fn a_link_cannot_leave_its_attribute() {
        assert!(
            iframe("x?a=1&b=\"><", 560)
                .starts_with(r#"<iframe src="x?a=1&amp;b=&quot;&gt;&lt;" title"#)
        );
    }
}
