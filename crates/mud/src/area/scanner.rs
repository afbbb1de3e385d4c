//! Splits an area file into tokens, as the game does (db.c `fread_*`).

use hitdice_format::area::AreaFault;
use hitdice_format::{Problem, names};

/// The game stops at a word of this many bytes.
const TOO_LONG_A_WORD: usize = 256;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub type Scanned<T> = Result<T, AreaFault>;

/// Dice with a bonus, as in `3d9+208`.
#[derive(Clone, Copy)]
pub struct Dice {
    pub count: i32,
    pub sides: i32,
    pub bonus: i32,
}

/// Each function that reads a token takes `what` it is, for the message if it does not fit.
#[derive(Clone)]
pub struct Scanner<'a> {
    file: &'a [u8],
    place: usize,
    /// The kind and the vnum of the record that is being read.
    pub record: Option<(&'static str, i32)>,
}

impl<'a> Scanner<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { file: file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file), place: 0, record: None }
    }

    fn rest(&self) -> &'a [u8] {
        &self.file[self.place..]
    }

    fn take_while(&mut self, test: fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let taken = &rest[..rest.iter().position(|&byte| !test(byte)).unwrap_or(rest.len())];
        self.place += taken.len();
        taken
    }

    /// Takes `byte` if it comes next, with no space before it.
    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.rest().first() == Some(&byte);
        self.place += usize::from(is_next);
        is_next
    }

    /// Goes to the next token, and returns its first byte.
    pub fn peek(&mut self) -> Option<u8> {
        self.take_while(is_space);
        self.rest().first().copied()
    }

    /// Like `peek`, but also passes over lines that begin with `*`.
    pub fn peek_past_comments(&mut self) -> Option<u8> {
        while self.peek() == Some(b'*') {
            self.rest_of_line();
        }
        self.peek()
    }

    /// Takes the next token's first byte if it is one of `letters`.
    pub fn one_of(&mut self, letters: &[u8]) -> Option<u8> {
        self.peek().filter(|&byte| letters.contains(&byte) && self.take(byte))
    }

    pub fn rest_of_line(&mut self) -> &'a [u8] {
        self.take_while(|byte| !is_a_line_end(byte))
    }

    /// Text from here up to white space.
    pub fn bare_word(&mut self) -> &'a [u8] {
        self.take_while(|byte| !is_space(byte))
    }

    /// Whether the last byte that was passed ends a line.
    pub fn is_at_the_margin(&self) -> bool {
        self.file[..self.place].last().copied().is_none_or(is_a_line_end)
    }

    /// Any one character but `#`, which would be the start of the next record.
    pub fn letter(&mut self, what: &str) -> Scanned<u8> {
        self.peek()
            .filter(|&byte| byte != b'#' && self.take(byte))
            .ok_or_else(|| self.expected(what))
    }

    /// Text up to a `~`, which may span lines.
    pub fn text(&mut self, what: &str) -> Scanned<&'a [u8]> {
        self.peek();
        let start = self.clone();
        let text = self.take_while(|byte| byte != b'~');
        match self.take(b'~') {
            true => Ok(text),
            false => Err(start.fault(&format!("the file ends before the ~ that closes {what}"))),
        }
    }

    /// Text up to white space, or within quotes.
    pub fn word(&mut self, what: &str) -> Scanned<&'a [u8]> {
        let first = self.peek().ok_or_else(|| self.expected(what))?;
        let start = self.clone();
        let word = match first {
            b'\'' | b'"' => {
                let inside = &self.rest()[1..];
                let length = inside.iter().take(TOO_LONG_A_WORD).position(|&byte| byte == first);
                let length =
                    length.ok_or_else(|| self.fault(&format!("{what} has no closing quote")))?;
                self.place += length + 2;
                &inside[..length]
            }
            _ => self.bare_word(),
        };
        if word.len() < TOO_LONG_A_WORD { Ok(word) } else { Err(start.expected(what)) }
    }

    /// A whole number, or a sum such as `1|2|32`.
    pub fn number(&mut self, what: &str) -> Scanned<i32> {
        self.peek();
        let (start, mut sum) = (self.clone(), 0_i32);
        loop {
            self.peek();
            let sign = if !self.take(b'+') && self.take(b'-') { -1 } else { 1 };
            let digits = self.take_while(|byte| byte.is_ascii_digit());
            if digits.is_empty() {
                return Err(start.expected(&format!("a number for {what}")));
            }
            let term = decoded(digits).parse::<i32>().ok();
            sum = (term.and_then(|term| sum.checked_add(sign * term)))
                .ok_or_else(|| start.fault(&format!("the number for {what} is too large")))?;
            if !self.take(b'|') {
                return Ok(sum);
            }
        }
    }

    /// Passes over a number for each of `whats`.
    pub fn skip_numbers(&mut self, whats: &[&str]) -> Scanned<()> {
        whats.iter().try_for_each(|what| self.number(what).map(drop))
    }

    /// A number, or letters that each stand for a bit. The letters are added, so `AA` is `B`. As in
    /// the game, what does not fit in 32 bits is lost.
    pub fn flags(&mut self, what: &str) -> Scanned<i32> {
        let (mut sum, mut sign) = (0_i32, 1);
        loop {
            self.peek();
            let start = self.clone();
            // A minus sign applies to all the terms after it.
            sign *= if self.take(b'-') { -1 } else { 1 };
            let letters = self.take_while(|byte| byte.is_ascii_alphabetic());
            let digits = self.take_while(|byte| byte.is_ascii_digit());
            if letters.is_empty() && digits.is_empty() {
                return Err(start.expected(&format!("letters or a number for {what}")));
            }
            let term = digits.iter().fold(bits(letters), |term, digit| {
                term.wrapping_mul(10).wrapping_add((digit - b'0').into())
            });
            sum = sum.wrapping_add(term.wrapping_mul(sign));
            if !self.take(b'|') {
                return Ok(sum);
            }
        }
    }

    /// Three numbers with any one character between them, so `1d8-2` means `1d8+2`.
    pub fn dice(&mut self, what: &str) -> Scanned<Dice> {
        self.peek();
        let start = self.clone();
        let mut read = || {
            let count = self.number(what)?;
            let sides = self.letter(what).and_then(|_| self.number(what))?;
            let bonus = self.letter(what).and_then(|_| self.number(what))?;
            Ok(Dice { count, sides, bonus })
        };
        read().map_err(|_: AreaFault| start.expected(&format!("{what}, as in 2d6+10")))
    }

    /// The line that the scanner is on. The end of the file counts as its last line with text.
    pub fn line(&self) -> usize {
        let end = if self.file.contains(&b'\n') { b'\n' } else { b'\r' };
        let passed = &self.file[..self.place.min(self.file.trim_ascii_end().len())];
        1 + passed.iter().filter(|&&byte| byte == end).count()
    }

    /// The fault that the next token is not `what`.
    pub fn expected(&self, what: &str) -> AreaFault {
        let mut here = self.clone();
        here.peek();
        let found = match here.clone().bare_word() {
            [] => "but the file ends".to_owned(),
            token => format!("not {}", names::quoted(&decoded(token))),
        };
        here.fault(&format!("expected {what}, {found}"))
    }

    /// A fault on the line that the scanner is on.
    pub fn fault(&self, reason: &str) -> AreaFault {
        let line = self.line();
        let record = self.record.map(|(kind, vnum)| format!(", in {kind} #{vnum}"));
        let message = format!("Line {line}{}: {reason}.", record.unwrap_or_default());
        let vnum = self.record.map(|(_, vnum)| vnum);
        AreaFault { problem: Problem::new("", message), line: Some(line), vnum }
    }
}

/// The value of flags that are written as letters: `A` is 1, `B` is 2, and `a` follows `Z`.
pub fn bits(letters: &[u8]) -> i32 {
    let bit = |&letter: &u8| {
        let place = if letter.is_ascii_uppercase() { letter - b'A' } else { letter - b'a' + 26 };
        1_i32.checked_shl(place.into()).unwrap_or(0)
    };
    letters.iter().map(bit).fold(0, i32::wrapping_add)
}

/// Bytes as text. What is not UTF-8 is taken as Latin-1, in which older areas were written.
pub fn decoded(bytes: &[u8]) -> String {
    let latin_1 = |_| bytes.iter().copied().map(char::from).collect();
    str::from_utf8(bytes).map_or_else(latin_1, str::to_owned)
}

/// C counts the vertical tab as white space, and Rust does not.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

fn is_a_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
