//! Writes a table, or a whole article with its assumptions and its link, as wikitext, Markdown or CSV.

use super::{Article, Column, Grid};
use crate::markup::{csv_line, for_a_wiki, for_markdown, markdown_link, wiki_link};

const WORKED_OUT: &str = "Worked out by";

impl Grid {
    /// The table as wikitext, with `link` after its caption. Without rows it is only its caption.
    pub fn wikitext(&self, link: Option<&str>) -> String {
        let link = link.map(|link| format!(" {}", wiki_link(link))).unwrap_or_default();
        let caption = for_a_wiki(&self.caption) + &link;
        if self.rows.is_empty() {
            return caption + "\n";
        }
        let mut text = format!("{{| class=\"wikitable\"\n|+ {caption}\n");
        let upper = self.runs().map(|run| match &run[0].group {
            Some(group) => format!("colspan=\"{}\" | {}", run.len(), for_a_wiki(group)),
            None if self.has_groups() => format!("rowspan=\"2\" | {}", for_a_wiki(&run[0].heading)),
            None => for_a_wiki(&run[0].heading),
        });
        text += &format!("! {}\n", upper.collect::<Vec<_>>().join(" !! "));
        if self.has_groups() {
            let grouped = self.columns.iter().filter(|column| column.group.is_some());
            let lower: Vec<_> = grouped.map(|column| for_a_wiki(&column.heading)).collect();
            text += &format!("|-\n! {}\n", lower.join(" !! "));
        }
        for row in &self.rows {
            let cells: Vec<_> = row.iter().map(|cell| for_a_wiki(cell)).collect();
            text += &format!("|-\n| {}\n", cells.join(" || "));
        }
        text + "|}\n"
    }

    /// The same as Markdown, whose headings have only one level.
    pub fn markdown(&self, link: Option<&str>) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let link = link.map(|link| format!(" {}", markdown_link(link))).unwrap_or_default();
        let mut text = format!("{}{link}\n", for_markdown(&self.caption));
        if self.rows.is_empty() {
            return text;
        }
        text.push('\n');
        text += &line(self.columns.iter().map(|it| for_markdown(&it.on_one_line())).collect());
        text += &line(vec!["---".to_owned(); self.columns.len()]);
        for row in &self.rows {
            text += &line(row.iter().map(|cell| for_markdown(cell)).collect());
        }
        text
    }

    /// Its headings and rows as CSV.
    pub fn csv(&self) -> String {
        let headings: Vec<_> = self.columns.iter().map(Column::on_one_line).collect();
        [&headings].into_iter().chain(&self.rows).map(|row| csv_line(row)).collect()
    }
}

impl Article {
    /// The article as wikitext. `site` is the address of the page, to which the link leads.
    pub fn wikitext(&self, site: Option<&str>) -> String {
        let tables: String = self.captioned().map(|table| table.wikitext(None)).collect();
        tables + &self.footnotes('*', site.map(|site| wiki_link(&self.link(site))), for_a_wiki)
    }

    /// The same as Markdown.
    pub fn markdown(&self, site: Option<&str>) -> String {
        let tables: String = self.captioned().map(|table| table.markdown(None) + "\n").collect();
        tables + &self.footnotes('-', site.map(|it| markdown_link(&self.link(it))), for_markdown)
    }

    /// The same as CSV: each table under its caption, and then a line for each note.
    pub fn csv(&self, site: Option<&str>) -> String {
        let table = |table: Grid| csv_line(&[&table.caption]) + &table.csv() + "\r\n";
        let mut text: String = self.captioned().map(table).collect();
        text += &csv_line(&["Game", &self.game]);
        text.extend(self.left_out.iter().map(|sentence| csv_line(&["Not exact", sentence])));
        text.extend(self.assumptions.iter().map(|sentence| csv_line(&["Assumed", sentence])));
        text + &csv_line(&["Link", &self.link(site.unwrap_or("index.html"))])
    }

    /// The address at which the page on `site` shows this article.
    pub fn link(&self, site: &str) -> String {
        [site, &self.query].concat()
    }

    /// What is left out and then what is assumed, a sentence or two each.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let left_out = self.left_out.iter().map(|sentence| format!("Not exact. {sentence}"));
        left_out.chain(self.assumptions.iter().cloned())
    }

    /// Says how to get these figures again, where the address of the page is not known.
    pub fn without_a_link(&self) -> String {
        format!("{WORKED_OUT} hitdice for {}, at index.html{}", self.game, self.query)
    }

    fn captioned(&self) -> impl Iterator<Item = Grid> {
        self.tables.iter().map(|table| Grid { caption: self.caption(table), ..table.clone() })
    }

    fn footnotes(&self, bullet: char, link: Option<String>, escape: fn(&str) -> String) -> String {
        let source = match link {
            Some(link) => format!("{WORKED_OUT} {link} for {}.", escape(&self.game)),
            None => escape(&self.without_a_link()),
        };
        let lines = self.notes().map(|note| escape(&note)).chain([source]);
        lines.map(|line| format!("{bullet} {line}\n")).collect()
    }
}
