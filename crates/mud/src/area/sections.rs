//! Walks through the sections of an area file (db.c `boot_db`), and keeps what decides a mob.

use std::collections::BTreeMap;

use hitdice_dice::pace::Meter;
use hitdice_format::area::AreaFault;
use hitdice_format::names;

use super::mobile::Mobile;
use super::object::Object;
use super::scanner::{Scanned, Scanner, decoded};

/// The names of all the sections that ROM has.
#[rustfmt::skip]
const SECTIONS: [&str; 13] = [
    "AREA", "AREADATA", "HELPS", "MOBILES", "MOBOLD", "MOBPROGS", "OBJECTS", "OBJOLD", "RESETS",
    "ROOMS", "SHOPS", "SOCIALS", "SPECIALS",
];

/// Reading this many records takes about a millisecond.
const RECORDS_BETWEEN_PAUSES: usize = 200;

/// The most sections of other codebases that get a note.
const MOST_NOTES: usize = 5;

/// An `E` line of the resets.
#[derive(Clone, Copy)]
pub struct Worn {
    pub object: i32,
    pub slot: i32,
}

/// What has been read of a file. Each map goes by vnum.
#[derive(Default)]
pub struct Contents {
    pub mobiles: BTreeMap<i32, Mobile>,
    pub objects: BTreeMap<i32, Object>,
    /// What follows each mob's first `M` line.
    pub outfits: BTreeMap<i32, Vec<Worn>>,
    pub specials: BTreeMap<i32, String>,
    /// The level of the lowest mob that is given each object.
    pub lowest_owners: BTreeMap<i32, i32>,
    pub notes: Vec<String>,
    /// Each object of an `E` or `G` line, with the mob that gets it.
    gifts: Vec<(i32, i32)>,
}

impl Contents {
    /// Reads up to the end of the file, or to the first token that does not fit.
    pub async fn read(file: &[u8]) -> (Self, Option<AreaFault>) {
        let mut contents = Self::default();
        let fault = contents.sections(&mut Scanner::new(file)).await.err();
        for (object, mob) in &contents.gifts {
            let Some(&Mobile { level, .. }) = contents.mobiles.get(mob) else { continue };
            let lowest = contents.lowest_owners.entry(*object).or_insert(level);
            *lowest = level.min(*lowest);
        }
        (contents, fault)
    }

    async fn sections(&mut self, scanner: &mut Scanner<'_>) -> Scanned<()> {
        let mut what = "an area file's first section, such as #AREA";
        loop {
            scanner.peek_past_comments();
            let start = scanner.clone();
            let name = heading(scanner).ok_or_else(|| start.expected(what))?;
            what = "the next section, or #$ to end the file";
            match name.as_str() {
                "$" => return Ok(()),
                "MOBILES" => records(scanner, "mob", &mut self.mobiles, Mobile::read).await?,
                "MOBOLD" => records(scanner, "mob", &mut self.mobiles, Mobile::read_old).await?,
                "OBJECTS" => records(scanner, "object", &mut self.objects, Object::read).await?,
                "OBJOLD" => records(scanner, "object", &mut self.objects, Object::read_old).await?,
                "RESETS" => self.resets(scanner)?,
                "SPECIALS" => self.specials(scanner)?,
                _ => {
                    self.note_if_unknown(&name, &start);
                    if name == "HELPS" {
                        skip_helps(scanner);
                    }
                    self.skip_section(scanner, name == "SOCIALS");
                }
            }
        }
    }

    /// Goes to the next line that begins with the heading of one of ROM's sections. A social
    /// is switched off by a `#` before its name, which then only looks like a heading.
    fn skip_section(&mut self, scanner: &mut Scanner<'_>, has_socials: bool) {
        while scanner.peek().is_some() {
            let mut after = scanner.clone();
            if let Some(name) = heading(&mut after) {
                let is_alone = after.rest_of_line().trim_ascii().is_empty();
                let is_known = name == "$" || SECTIONS.contains(&name.as_str());
                if is_known && (is_alone || scanner.is_at_the_margin()) {
                    return;
                } else if is_alone && scanner.is_at_the_margin() && !has_socials {
                    self.note_if_unknown(&name, scanner);
                }
            }
            scanner.rest_of_line();
        }
    }

    /// A misspelt `#RESETS` would otherwise leave every mob unarmed, without a word.
    fn note_if_unknown(&mut self, name: &str, place: &Scanner<'_>) {
        if !SECTIONS.contains(&name) && self.notes.len() < MOST_NOTES {
            let (line, name) = (place.line(), names::quoted(&format!("#{name}")));
            self.notes
                .push(format!("Line {line}: ROM has no section {name}, so it is passed over."));
        }
    }

    /// Reads `#RESETS` (db.c `load_resets`).
    fn resets(&mut self, scanner: &mut Scanner<'_>) -> Scanned<()> {
        // The mob of the latest `M` line, and whether that line is its first.
        let mut latest = None;
        lines(scanner, "a reset, or S to end the resets", |letter, scanner| {
            if !b"MEG".contains(&letter) {
                return Ok(letter.is_ascii_alphabetic());
            }
            scanner.number("the start of a reset")?;
            let vnum = scanner.number("a reset's vnum")?;
            scanner.number("a reset's limit")?;
            if letter == b'M' {
                scanner.number("a reset's room")?;
                latest = Some((vnum, !self.outfits.contains_key(&vnum)));
                self.outfits.entry(vnum).or_default();
                return Ok(true);
            }
            let slot = (letter == b'E').then(|| scanner.number("a reset's slot")).transpose()?;
            if let Some((mob, is_its_first)) = latest {
                self.gifts.push((vnum, mob));
                let worn = slot.filter(|_| is_its_first).map(|slot| Worn { object: vnum, slot });
                self.outfits.entry(mob).or_default().extend(worn);
            }
            Ok(true)
        })
    }

    /// Reads `#SPECIALS` (db.c `load_specials`).
    fn specials(&mut self, scanner: &mut Scanner<'_>) -> Scanned<()> {
        lines(scanner, "M for a special, or S to end the specials", |letter, scanner| {
            if letter == b'M' {
                let vnum = scanner.number("the mob of a special")?;
                let name = decoded(scanner.word("the name of a special")?);
                let name = name.to_ascii_lowercase().replace(char::is_control, " ");
                self.specials.insert(vnum, name);
            }
            Ok(letter == b'M')
        })
    }
}

/// Reads `#NAME` or `#$`, and gives the name in capitals.
fn heading(scanner: &mut Scanner<'_>) -> Option<String> {
    scanner.one_of(b"#")?;
    match scanner.peek()? {
        b'$' => Some("$".to_owned()),
        first if first.is_ascii_alphabetic() => {
            Some(decoded(scanner.bare_word()).to_ascii_uppercase())
        }
        _ => None,
    }
}

/// Passes over each help whole, since one for builders may quote the heading of a section. It stops
/// before the first that is not in ROM's form.
fn skip_helps(scanner: &mut Scanner<'_>) {
    let mut ahead = scanner.clone();
    while ahead.number("").is_ok()
        && ahead.text("").is_ok_and(|keywords| !keywords.starts_with(b"$"))
        && ahead.text("").is_ok()
    {
        *scanner = ahead.clone();
    }
}

/// Reads records that each begin with `#vnum`, up to `#0`.
async fn records<T>(
    scanner: &mut Scanner<'_>,
    kind: &'static str,
    known: &mut BTreeMap<i32, T>,
    read: fn(&mut Scanner<'_>) -> Scanned<T>,
) -> Scanned<()> {
    let next = format!("# and the next {kind}'s vnum, or #0 to end the section");
    let mut meter = Meter::new(RECORDS_BETWEEN_PAUSES);
    loop {
        meter.add(1).await;
        scanner.record = None;
        scanner.peek_past_comments();
        let start = scanner.clone();
        let vnum = scanner.one_of(b"#").and_then(|_| scanner.number("").ok());
        let vnum = vnum.ok_or_else(|| start.expected(&next))?;
        if vnum == 0 {
            return Ok(());
        }
        scanner.record = Some((kind, vnum));
        if known.contains_key(&vnum) {
            return Err(scanner.fault(&format!("an earlier {kind} has the same vnum")));
        }
        let record = read(scanner)?;
        // A record with fields to spare is another codebase's, and may have been misread.
        if scanner.peek_past_comments().is_some_and(|byte| byte != b'#') {
            return Err(scanner.expected(&next));
        }
        known.insert(vnum, record);
    }
}

/// Reads lines that each begin with a letter, up to `S`. `read` takes a line's values, and says
/// whether its letter is allowed. The rest of each line is a comment.
fn lines(
    scanner: &mut Scanner<'_>,
    what: &str,
    mut read: impl FnMut(u8, &mut Scanner<'_>) -> Scanned<bool>,
) -> Scanned<()> {
    loop {
        scanner.peek_past_comments();
        let start = scanner.clone();
        let letter = scanner.letter(what)?;
        if letter == b'S' {
            if scanner.clone().peek() != Some(b'#') {
                scanner.rest_of_line();
            }
            return Ok(());
        } else if !read(letter, scanner)? {
            return Err(start.expected(what));
        }
        scanner.rest_of_line();
    }
}
