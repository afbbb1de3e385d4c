//! How a game speaks of its hero, which also tells which game a text is from.

/// A role's name, and the titles of its nine ranks from the lowest, with `, ` between them. Another
/// form of a word follows a `/`, and the last is a woman's, as in `priest/priestess`.
pub type RoleNames = (&'static str, &'static str);

/// The wording of one game, in lower case. It needs no tables, so a text can be held against every
/// game before any is loaded. It is kept out of a game's definition, which every page downloads.
pub struct Dialect {
    /// Words that this game prints and most others do not.
    pub phrases: &'static [&'static [&'static str]],
    /// Words that other games print and this one never does.
    pub foreign_phrases: &'static [&'static str],
    /// Its roles, with those that are not worked out.
    pub roles: &'static [&'static [RoleNames]],
    /// Its races. Each name is followed by its adjectives, as in `elf/elven`.
    pub races: &'static [&'static [&'static str]],
    /// Whether its status line says that the hero is riding.
    pub shows_riding: bool,
}

impl Dialect {
    /// The dialect of a game whose text cannot be read.
    pub const NONE: Self =
        Self { phrases: &[], foreign_phrases: &[], roles: &[], races: &[], shows_riding: false };

    /// The role that `words` end with, and the words before it.
    pub fn role_ending<'a>(&self, words: &'a str) -> Option<(&'a str, &'static str)> {
        ending(self.roles.iter().copied().flatten().map(|(role, _)| *role), words)
    }

    /// The race that `words` end with, and the words before it.
    pub fn race_ending<'a>(&self, words: &'a str) -> Option<(&'a str, &'static str)> {
        ending(self.races.iter().copied().flatten().copied(), words)
    }

    /// Whether a role or a rank is called `word` only if the hero is a woman.
    pub fn is_feminine(&self, word: &str) -> bool {
        let roles = self.roles.iter().copied().flatten();
        let mut names = roles.flat_map(|(role, titles)| titles.split(", ").chain([*role]));
        names.any(|forms| forms.rsplit_once('/').is_some_and(|(_, last)| last == word))
    }

    /// Each role that has a rank called `title`, with that rank's number from 0.
    pub fn ranks_called(&self, title: &str) -> Vec<(&'static str, usize)> {
        let mut found = Vec::new();
        for (role, titles) in self.roles.iter().copied().flatten() {
            for (rank, forms) in titles.split(", ").enumerate() {
                if forms.split('/').any(|form| form == title) {
                    found.push((first_form(role), rank));
                }
            }
        }
        found
    }
}

fn ending(
    mut names: impl Iterator<Item = &'static str>,
    words: &str,
) -> Option<(&str, &'static str)> {
    names.find_map(|forms| {
        let lefts = forms.split('/').filter_map(|form| words.strip_suffix(form));
        // The longest form is taken, so that `dark knight` is not read as `knight`.
        let left = lefts
            .filter(|left| left.is_empty() || left.ends_with(' '))
            .min_by_key(|left| left.len())?;
        Some((left.trim_end(), first_form(forms)))
    })
}

fn first_form(forms: &str) -> &str {
    forms.split('/').next().unwrap_or(forms)
}
