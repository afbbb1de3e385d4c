//! Parses the words before an item's name, such as `a blessed rusty +2`. This needs no game tables.

/// dNetHack's sizes. Elsewhere such a word is part of a name, as in `small shield`.
const SIZES: [&str; 6] = ["tiny", "small", "medium", "large", "huge", "gigantic"];
const EROSIONS: [&str; 8] =
    ["rusty", "burnt", "corroded", "rotted", "cracked", "fractured", "deteriorated", "eroded"];
/// What players write for a beatitude. `bgf` is "blessed greased fixed".
#[rustfmt::skip]
const SHORT_BEATITUDES: [(&str, &str); 6] = [
    ("b", "blessed"), ("bf", "blessed"), ("bgf", "blessed"), ("u", "uncursed"), ("unc", "uncursed"),
    ("c", "cursed"),
];
/// Words that are recognized and skipped, because they do not affect combat.
#[rustfmt::skip]
const COATINGS: [&str; 9] = [
    "greased", "rustproof", "fireproof", "corrodeproof", "rotproof", "shatterproof", "erodeproof",
    "fixed", "tempered",
];

/// What the words before a name say of the item.
#[derive(Clone, Default)]
pub struct Description<'a> {
    /// Whether there was an article or a count.
    pub is_counted: bool,
    /// Whether there was any descriptive word, such as `blessed` or `+2`.
    pub is_described: bool,
    /// Whether the count is more than one.
    pub is_plural: bool,
    /// Its `+3` or `-1`.
    pub enchantment: Option<i64>,
    /// `blessed`, `uncursed` or `cursed`.
    pub beatitude: Option<&'static str>,
    /// The erosion, from 0 to 3. If the item has several kinds, this is the worst of them.
    pub erosion: i32,
    /// Whether it is coated with poison.
    pub poisoned: bool,
    /// Its size, in a game whose items have one.
    pub size: Option<&'static str>,
    /// The rest of the text, starting at the item's name.
    pub rest: &'a str,
}

impl<'a> Description<'a> {
    /// Reads text that has single spaces. The words may come in any order, as in a wish.
    pub fn of(text: &'a str, has_sizes: bool) -> Self {
        let mut found = Self { rest: text, ..Self::default() };
        if let Some((first, rest)) = text.split_once(' ').filter(|(first, _)| is_a_count(first)) {
            found.is_plural = first.parse::<u64>().is_ok_and(|count| count > 1);
            (found.is_counted, found.rest) = (true, rest);
        }
        found.take_words(has_sizes);
        // Players also write `Excalibur +6`. A name that the player gave may end in the same way.
        if let Some((name, last)) = found.rest.rsplit_once(' ')
            && last.starts_with(['+', '-'])
            && let (None, Ok(enchantment)) = (found.enchantment, last.parse())
            && !name.split(' ').any(|word| among(&["named", "called"], word).is_some())
        {
            (found.is_described, found.enchantment, found.rest) = (true, Some(enchantment), name);
        }
        found
    }

    /// Goes on at `rest`, after a word that the caller has read itself.
    pub fn resume(&mut self, rest: &'a str, has_sizes: bool) {
        (self.is_described, self.rest) = (true, rest);
        self.take_words(has_sizes);
    }

    fn take_words(&mut self, has_sizes: bool) {
        while let Some(rest) = self.take_word(has_sizes) {
            (self.is_described, self.rest) = (true, rest);
        }
    }

    /// If the next word describes the item, records it and returns the text after it.
    fn take_word(&mut self, has_sizes: bool) -> Option<&'a str> {
        let (word, mut rest) = self.rest.split_once(' ')?;
        if let Some(beatitude) = among(&["blessed", "uncursed", "cursed"], word) {
            self.beatitude = Some(beatitude);
        } else if let Some((_, beatitude)) =
            SHORT_BEATITUDES.iter().find(|(short, _)| short.eq_ignore_ascii_case(word))
        {
            self.beatitude = Some(beatitude);
        } else if let Some(degree) = among(&["very", "thoroughly"], word) {
            rest = rest.split_once(' ').filter(|(kind, _)| among(&EROSIONS, kind).is_some())?.1;
            self.erosion = self.erosion.max(if degree == "very" { 2 } else { 3 });
        } else if among(&EROSIONS, word).is_some() {
            self.erosion = self.erosion.max(1);
        } else if word.eq_ignore_ascii_case("poisoned") {
            self.poisoned = true;
        } else if word.starts_with(['+', '-']) {
            self.enchantment = Some(word.parse().ok()?);
        } else if word.bytes().all(|c| c.is_ascii_digit()) && (self.is_described || self.is_counted)
        {
            // A URL turns `+` into a space, so `blessed +7` arrives as `blessed 7`. A count would
            // have come first, so this number is an enchantment.
            self.enchantment = Some(word.parse().ok()?);
        } else if let Some(size) = among(&SIZES, word).filter(|_| has_sizes) {
            self.size = Some(size);
        } else if word.eq_ignore_ascii_case("partly") {
            rest = rest.split_once(' ').filter(|(next, _)| next.eq_ignore_ascii_case("used"))?.1;
        } else {
            among(&COATINGS, word)?;
        }
        Some(rest)
    }
}

/// Whether `word` is an article or a number.
pub fn is_a_count(word: &str) -> bool {
    among(&["a", "an", "the", "some", "your"], word).is_some()
        || (!word.is_empty() && word.bytes().all(|c| c.is_ascii_digit()))
}

fn among(words: &[&'static str], word: &str) -> Option<&'static str> {
    words.iter().copied().find(|known| known.eq_ignore_ascii_case(word))
}

/// Returns the possible singular forms of `name`, the likeliest first.
pub fn singulars(name: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 6] = [
        ("knives", "knife"),
        ("staves", "staff"),
        ("teeth", "tooth"),
        ("ies", "y"),
        ("s", ""),
        ("es", ""),
    ];
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    (ENDINGS.iter())
        .filter_map(move |(many, one)| Some([head.strip_suffix(many)?, one, tail].concat()))
}
