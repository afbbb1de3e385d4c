//! The manual as pages of the site: the README and each page of `docs`, from Markdown to HTML.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};

use crate::shell::Result;
use crate::template::fill;

/// The manual's folder in the site.
const FOLDER: &str = "manual";

/// What the pages link to besides each other, by its path in the project.
const ATTACHMENTS: [&str; 10] = [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs/mediawiki.png",
    "docs/mediawiki/Common.js",
    "docs/mediawiki/Hitdice.wikitext",
    "docs/screenshot.png",
    "docs/survive-options.png",
    "docs/survive-verdict.png",
    "docs/which-weapon.png",
    "docs/wiki-table.png",
];

pub fn write_pages(root: &Path, site: &Path, styles: &str, theme: &str) -> Result {
    fs::create_dir_all(site.join(FOLDER))?;
    let mut sources = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        sources.push(entry?.path());
    }
    for source in sources.iter().filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let markdown = fs::read_to_string(source)?;
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        let values = [
            ("title", title),
            ("styles", styles),
            ("theme", theme),
            ("content", &to_html(&markdown)),
        ];
        let name = address(&source.file_name().unwrap_or_default().to_string_lossy());
        fs::write(site.join(FOLDER).join(name), fill(&root.join("www/manual.html"), &values)?)?;
    }
    Ok(())
}

/// These are left out of what a visitor keeps for offline use, since the pictures are large.
pub fn copy_attachments(root: &Path, site: &Path) -> Result {
    for path in ATTACHMENTS {
        let copy = site.join(FOLDER).join(address(path));
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(root.join(path), copy)?;
    }
    Ok(())
}

/// Where a link between the project's files leads within the manual's folder.
fn address(link: &str) -> String {
    if link.contains("://") {
        return link.to_owned();
    }
    let link = link.trim_start_matches("../").trim_start_matches("docs/");
    link.replace("README.md", "about.md").replace(".md", ".html")
}

fn to_html(markdown: &str) -> String {
    let mut events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for place in 0..events.len() {
        let (event, following) = events[place..].split_first_mut().expect("it is in range");
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                *dest_url = address(dest_url).into();
            }
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(following)),
            _ => {}
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page
}

/// The id that a repository's own view gives the heading that `events` start with, so that the same
/// links work in both.
fn anchor(events: &[Event<'_>]) -> CowStr<'static> {
    let within = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = within.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.to_lowercase().replace(' ', "-")),
        _ => None,
    });
    words
        .collect::<String>()
        .replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_lead_to_pages_and_headings_have_their_anchors() {
        let page =
            to_html("## The `view`, at last\n[a](docs/page.md#keys) [b](https://x.org/a.md)");
        assert_eq!(
            page,
            "<h2 id=\"the-view-at-last\">The <code>view</code>, at last</h2>\n\
             <p><a href=\"page.html#keys\">a</a> <a href=\"https://x.org/a.md\">b</a></p>\n"
        );
    }
}
