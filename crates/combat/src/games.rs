//! The list of games. This is the only place that knows which there are.

use hitdice_format::Problem;
use hitdice_format::scenario::Field;
use hitdice_game::{Dialect, FormsOf, Games, Opposition, Reader, Roster, Rules, Screens};
pub use hitdice_game::{Game, Listing, parse_table};

/// Generates [`ALL`] from one line for each game, along with parallel arrays of each game's fields,
/// family, loader, dialect and bundled data files.
///
/// A page downloads a family's games together, but for one whose line names a part that it is `in`.
macro_rules! games {
    ($($id:literal, $name:literal, $family:ident $(in $part:ident)?, $crate_:ident::$module:ident, [$($file:literal),*];)+) => {
        const COUNT: usize = [$($id),+].len();

        /// Every game, in the order in which they are offered.
        pub static ALL: [Listing; COUNT] =
            [$(Listing::new(($id, $name), &[$($file),*], $crate_::$module::GAME, &FIELDS)),+];

        static FIELDS: [&[Field]; COUNT] = [$($crate_::$module::GAME.fields),+];

        const FAMILIES: [Family; COUNT] = [$(Family::$family),+];

        const READERS: [Reader; COUNT] = [$($crate_::$module::load),+];
        /// The name of each game's own part of the download, or nothing if it has none.
        const PARTS: [&str; COUNT] = [$(concat!($(stringify!($part))?)),+];

        /// Calls the caller's macro `game_parts!` with the name of each part that holds one game, and
        /// that game's family and id.
        #[macro_export]
        macro_rules! list_game_parts {
            () => { game_parts! { $($($part = $family $id,)?)+ } };
        }

        /// Each game's wording, which only the reader of pasted text links in.
        pub(crate) static DIALECTS: [Dialect; COUNT] = [$($crate_::$module::DIALECT),+];

        /// The contents of each game's data files. They are kept out of [`Listing`] so that a page,
        /// which fetches the tables that it needs, does not link them all in.
        static BUNDLED: [&[&str]; COUNT] = [$(&[$(include_str!(concat!("../data/", $id, "/", $file))),*]),+];
    };
}

/// Generates [`Family`] from one line for each family, along with the functions that dispatch to
/// each family's crate.
macro_rules! families {
    ($($(#[$doc:meta])* $family:ident = $crate_:ident,)+) => {
        /// Games that share a crate. A page fetches each family's code on its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Family {
            $($(#[$doc])* $family),+
        }

        impl Family {
            const fn forms(self) -> FormsOf {
                match self {
                    $(Self::$family => $crate_::forms),+
                }
            }
        }

        /// What a game has for rankings to try.
        pub fn roster(game: Game) -> &'static dyn Roster {
            let roster = match Family::of(game.listing) {
                $(Family::$family => $crate_::roster(game.rules)),+
            };
            roster.expect("a game's line names its own family")
        }

        /// What turns a game's set-ups round.
        pub(crate) fn opposition(game: Game) -> &'static dyn Opposition {
            let opposition = match Family::of(game.listing) {
                $(Family::$family => $crate_::opposition(game.rules)),+
            };
            opposition.expect("a game's line names its own family")
        }

        /// The names on a game's screens, if text that is copied from them can be read.
        pub(crate) fn screens(game: Game) -> Option<&'static dyn Screens> {
            match Family::of(game.listing) {
                $(Family::$family => $crate_::screens(game.rules)),+
            }
        }
    };
}

games! {
    "nethack-3.6.7", "NetHack 3.6.7", NetHack, hitdice_nethack::v3_6_7,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "jewelry.json", "roles.json", "races.json", "spells.json", "wands.json", "kits.json", "sources.json"];
    "nethack-5.0.0", "NetHack 5.0.0", NetHack, hitdice_nethack::v5_0_0,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "jewelry.json", "roles.json", "races.json", "spells.json", "wands.json", "kits.json", "sources.json"];
    "slashem-0.0.8", "SLASH'EM 0.0.8", NetHack in slashem, hitdice_nethack::slashem,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "jewelry.json", "roles.json", "races.json", "kits.json", "sources.json"];
    "evilhack-0.9.3", "EvilHack 0.9.3", NetHack in evilhack, hitdice_nethack::evilhack, ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "jewelry.json", "roles.json", "races.json", "spells.json", "sources.json"];
    "dnethack-3.25", "dNetHack 3.25", DNetHack, hitdice_dnethack::v3_25,
        ["monsters.json", "weapons.json", "artifacts.json", "armor.json", "roles.json", "properties.json", "spells.json", "sources.json"];
    "notdnethack", "notdNetHack", DNetHack, hitdice_dnethack::notdnethack,
        ["../dnethack-3.25/monsters.json", "../dnethack-3.25/weapons.json", "../dnethack-3.25/artifacts.json",
        "../dnethack-3.25/armor.json", "../dnethack-3.25/roles.json", "../dnethack-3.25/properties.json",
        "../dnethack-3.25/spells.json", "changes.json", "sources.json"];
    "notnotdnethack", "notnotdNetHack", DNetHack, hitdice_dnethack::notnotdnethack,
        ["../dnethack-3.25/monsters.json", "../dnethack-3.25/weapons.json", "../dnethack-3.25/artifacts.json",
        "../dnethack-3.25/armor.json", "../dnethack-3.25/roles.json", "../dnethack-3.25/properties.json",
        "../dnethack-3.25/spells.json", "changes.json", "sources.json"];
    "mud", "MUD (as described)", Mud, hitdice_mud::described,
        ["../rom-2.4/classes.json", "../rom-2.4/skills.json", "../rom-2.4/learning.json", "../rom-2.4/attributes.json", "sources.json"];
    "rom-2.4", "ROM 2.4", Mud, hitdice_mud::rom,
        ["classes.json", "skills.json", "learning.json", "attributes.json", "sources.json"];
}

families! {
    /// NetHack, SLASH'EM and EvilHack.
    NetHack = hitdice_nethack,
    /// dNetHack and its forks.
    DNetHack = hitdice_dnethack,
    /// The MUDs.
    Mud = hitdice_mud,
}

/// The list of games in the form passed to the lower-level crates, which cannot refer to [`ALL`].
pub(crate) static GAMES: Games = Games(&ALL);

/// The functions that load the rules and forms of one [`Family`].
pub struct Readers {
    /// Each game's loader, in the order of [`ALL`]. It is `None` for the games of other families.
    rules: [Option<Reader>; COUNT],
    forms: FormsOf,
}

impl Family {
    /// The family that a game is of.
    pub fn of(listing: &Listing) -> Self {
        FAMILIES[place(listing)]
    }

    /// Returns the family's loaders. When this is called in a `const` block, the code of the other
    /// families is not linked in.
    pub const fn readers(self) -> Readers {
        self.readers_in(None)
    }

    /// The same for those of its games that are in this part of the download. The games that have no part
    /// of their own are in the part `""`.
    pub const fn readers_of_part(self, part: &str) -> Readers {
        self.readers_in(Some(part))
    }

    const fn readers_in(self, part: Option<&str>) -> Readers {
        let (mut rules, mut place) = ([None; COUNT], 0);
        while place < COUNT {
            let is_wanted = match part {
                Some(part) => is_the_same(part.as_bytes(), PARTS[place].as_bytes()),
                None => true,
            };
            if is_wanted && FAMILIES[place] as usize == self as usize {
                rules[place] = Some(READERS[place]);
            }
            place += 1;
        }
        Readers { rules, forms: self.forms() }
    }
}

/// Compares text in a constant, where `==` cannot be used.
const fn is_the_same(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) => *a == *b && is_the_same(one, other),
        _ => one.is_empty() && other.is_empty(),
    }
}

impl Readers {
    /// Reads a game's tables, once, from the text of each of its [files](Listing::files) in order.
    pub fn load(&self, listing: &'static Listing, texts: &[&str]) -> Result<Game, String> {
        self.load_parsed(listing, texts, Vec::new())
    }

    /// Like [`load`](Self::load), where `parsed` has what [`parse_table`] made of each text.
    pub fn load_parsed(
        &self,
        listing: &'static Listing,
        texts: &[&str],
        parsed: Vec<Option<serde_json::Value>>,
    ) -> Result<Game, String> {
        crate::pace::finish(self.load_paced(listing, texts, parsed))
    }

    /// Like [`load_parsed`](Self::load_parsed), but [pauses](crate::pace) between large tables.
    pub async fn load_paced(
        &self,
        listing: &'static Listing,
        texts: &[&str],
        parsed: Vec<Option<serde_json::Value>>,
    ) -> Result<Game, String> {
        let read = self.rules[place(listing)].ok_or("these are another family's rules")?;
        listing.load_paced(read, self.forms, texts, parsed).await
    }
}

pub(crate) fn place(listing: &Listing) -> usize {
    ALL.iter().position(|known| known == listing).expect("every listing is in the list")
}

/// The game with this id.
pub fn find(id: &str) -> Result<&'static Listing, Problem> {
    GAMES.find(id)
}

/// Another game that a player of this one would want to see the same set-up in.
pub fn counterpart(listing: &Listing) -> Option<&'static Listing> {
    find(listing.counterpart?).ok()
}

/// Lets whole fights be worked out and played. A game that is loaded through [`Readers`] has none
/// until this is called, so that a page can fetch their code after its first answer.
pub fn link_fights() {
    hitdice_nethack::link_fights();
    hitdice_dnethack::link_fights();
}

/// The same for the cards of the NetHack and dNetHack families.
pub fn link_cards() {
    hitdice_nethack::link_cards();
    hitdice_dnethack::link_cards();
}

/// The same for what is in the panels of the dNetHack family.
pub fn link_panels() {
    hitdice_dnethack::link_panels();
}

/// A game with the tables that are built into the program.
pub fn bundled(listing: &'static Listing) -> Game {
    link_cards();
    link_fights();
    link_panels();
    Family::of(listing).readers().load(listing, BUNDLED[place(listing)]).expect(TESTED)
}

/// Like `bundled`, but loads only the rules, so that a program which only calculates does not link
/// in the forms.
pub(crate) fn bundled_rules(listing: &'static Listing) -> &'static dyn Rules {
    link_fights();
    link_panels();
    let place = place(listing);
    listing.rules(READERS[place], BUNDLED[place]).expect(TESTED)
}

const TESTED: &str = "the tests read every bundled table";
