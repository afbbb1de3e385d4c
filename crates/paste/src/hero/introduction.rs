//! The lines that say who the hero is: a greeting, the head of a dumplog, and the start of `^X`.

pub const ALIGNMENTS: [&str; 4] = ["lawful", "neutral", "chaotic", "unaligned"];

/// The alignment that a word names. dNetHack calls a Binder's `gnostic`.
pub fn alignment(word: &str) -> Option<&'static str> {
    let word = if word == "gnostic" { "unaligned" } else { word };
    ALIGNMENTS.into_iter().find(|&known| known == word)
}

/// Who the hero is, in the game's words.
#[derive(Default)]
pub struct Introduction<'a> {
    pub name: Option<&'a str>,
    pub alignment: Option<&'static str>,
    pub gender: Option<&'static str>,
    pub level: Option<String>,
    /// Such as `gnomish ice mage`, in lower case. The race may be missing.
    pub race_and_role: String,
    /// Whether it is a greeting, which may be much older than the rest of the text.
    pub is_greeting: bool,
}

impl<'a> Introduction<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        // Only ASCII letters change, so a place in `lower` is the same place in `line`.
        let lower = line.to_ascii_lowercase();
        (Self::greeting(line, &lower))
            .or_else(|| Self::background(&lower))
            .or_else(|| Self::heading(line, &lower))
            .or_else(|| Self::signature(line, &lower))
    }

    /// Reads `Hello Ida, welcome to NetHack! You are a chaotic female elven Wizard.`, either half of
    /// that, or `Hello Ida, the elven Wizard, welcome back to NetHack!`.
    fn greeting(line: &'a str, lower: &str) -> Option<Self> {
        let (hail, who) = match lower.split_once(", welcome back to ") {
            Some((left, _)) => left.rsplit_once(", the ")?,
            None => {
                let hail = lower.split_once(", welcome to ").map_or("", |(hail, _)| hail);
                let after = ["you are a ", "you are an "].map(|lead| lower.split_once(lead));
                let who = after.into_iter().flatten().filter_map(|(_, who)| who.split('.').next());
                let who = who.into_iter().find(|who| Self::describing(who).alignment.is_some());
                (hail, who.or((!hail.is_empty()).then_some(""))?)
            }
        };
        // A Samurai is hailed with two words.
        let name = hail.strip_prefix("konnichi ").unwrap_or(hail).split_once(' ');
        let name = name.map(|(_, name)| &line[hail.len() - name.len()..hail.len()]);
        Some(Self { name, is_greeting: true, ..Self::describing(who) })
    }

    /// Reads `You are a Ryoshu, a level 17 male human Samurai.` If the rank's title is the role's
    /// name, the line is `You are a Knight, level 14 male human.`
    fn background(lower: &str) -> Option<Self> {
        let rest = lower.split_once("you are ").or(lower.split_once("you were "))?.1;
        let (title, rest) = rest.split_once(", a level ").or(rest.split_once(", level "))?;
        let (level, who) = rest.trim_end_matches('.').split_once(' ')?;
        let mut found = Self { level: Some(level.to_owned()), ..Self::describing(who) };
        if !lower.contains(", a level ") {
            found
                .race_and_role
                .extend([" ", title.trim_start_matches("actually ").split_once(' ')?.1]);
        }
        Some(found)
    }

    /// Reads `Brunna the Valkyrie's attributes:`.
    fn heading(line: &'a str, lower: &str) -> Option<Self> {
        let (name, role) = lower.strip_suffix("'s attributes:")?.rsplit_once(" the ")?;
        Some(Self { name: name_ending(&line[..name.len()]), ..Self::describing(role) })
    }

    /// Reads `Brunna, lawful female dwarven Valkyrie`.
    fn signature(line: &'a str, lower: &str) -> Option<Self> {
        let (name, who) = lower.rsplit_once(", ")?;
        let found = Self { name: name_ending(&line[..name.len()]), ..Self::describing(who) };
        let rest = found.alignment.and(who.split_once(' '))?.1;
        (without_gender(rest) != rest).then_some(found)
    }

    /// Reads `lawful female dwarven valkyrie`, whose first words may be missing.
    fn describing(words: &str) -> Self {
        let (first, rest) = words.split_once(' ').unwrap_or_default();
        let alignment = alignment(first);
        let words = if alignment.is_some() { rest } else { words };
        let gender = ["male", "female"].into_iter().find(|&it| words.split(' ').next() == Some(it));
        Self {
            alignment,
            gender,
            race_and_role: without_gender(words).to_owned(),
            ..Self::default()
        }
    }
}

/// The name that `text` ends with, without any of the map or of a bar that shows before it.
pub fn name_ending(text: &str) -> Option<&str> {
    let is_word = |word: &&str| word.trim_start_matches('[').starts_with(char::is_alphanumeric);
    let length: usize = text.rsplit(' ').take_while(is_word).map(|word| word.len() + 1).sum();
    Some(text[text.len() - length.checked_sub(1)?..].trim_start_matches('['))
}

pub fn without_gender(words: &str) -> &str {
    ["male ", "female ", "neuter "]
        .iter()
        .find_map(|word| words.strip_prefix(word))
        .unwrap_or(words)
}
