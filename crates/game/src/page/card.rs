//! The facts of a weapon or a monster.

/// A thing's letter on the game's map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The letter.
    pub symbol: char,
    /// One of the sixteen terminal colours, by name: `bright blue`.
    pub color: &'static str,
}

/// What the game's tables say of one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its letter.
    pub glyph: Glyph,
    /// Its name.
    pub title: String,
    /// The address at which the game's wiki has more on it, if the game has a wiki.
    pub article: Option<String>,
    /// The facts.
    pub facts: Vec<Fact>,
}

/// One line of a [`Card`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// What it is about.
    pub label: &'static str,
    /// One value, or a list.
    pub parts: Vec<Part>,
}

/// One value of a [`Fact`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The value.
    pub text: String,
    /// Whether it bears on this attack.
    pub matters: bool,
}

impl Card {
    /// A card with no facts yet.
    pub fn new(glyph: Glyph, title: impl Into<String>) -> Self {
        Self { glyph, title: title.into(), article: None, facts: Vec::new() }
    }

    /// Like [`new`](Self::new), for a thing that NetHackWiki knows by this `name`. The link goes
    /// through the wiki's search, which opens the article or else lists the nearest.
    pub fn on_the_wiki(glyph: Glyph, name: &str) -> Self {
        let article = ["https://nethackwiki.com/wiki/Special:Search/", &name.replace(' ', "_")];
        Self { article: Some(article.concat()), ..Self::new(glyph, name) }
    }

    /// Adds a fact of one part.
    pub fn fact(&mut self, label: &'static str, text: impl ToString, matters: bool) {
        self.list(label, [(text.to_string(), matters)]);
    }

    /// Adds a fact with several values, each paired with whether it affects this attack. If there
    /// are no values, nothing is added.
    pub fn list(&mut self, label: &'static str, parts: impl IntoIterator<Item = (String, bool)>) {
        let parts: Vec<_> =
            parts.into_iter().map(|(text, matters)| Part { text, matters }).collect();
        if !parts.is_empty() {
            self.facts.push(Fact { label, parts });
        }
    }
}
