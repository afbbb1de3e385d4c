//! Follows a text through its parts, hands each line to the reader for its kind, and sums up.

use hitdice_format::item::{Description, Entry, entry};
use hitdice_format::scenario::{FieldRole, GAME, join};
use hitdice_game::{Dialect, Lexicon, Listing};
use hitdice_roguelike::fields::*;
use serde_json::Map;

use crate::extent::Extent;
use crate::furniture::{self, Mark};
use crate::hero::{Hero, Introduction, attributes, skills, status};
use crate::inventory::{self, Class, Inventory, RINGS};
use crate::pasted::Pasted;
use crate::spells;

/// The most spells that are read, which is more than any game has.
const MOST_SPELLS: usize = 100;

/// The part of a screen or a dumplog that a line is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// No heading has said which.
    Unknown,
    Items,
    /// Items of which nothing follows about the inventory, as in a menu of things to drop.
    Selection,
    Contents,
    Skills,
    Attributes,
    Spells,
    Messages,
    Ledger,
}

pub struct Reader<'a> {
    game: &'a Listing,
    hero: Hero<'a>,
    inventory: Inventory<'a>,
    part: Part,
    items: Extent,
    skills: Extent,
    enlightenment: Extent,
    spell_menu: Extent,
    known: Vec<String>,
    forgotten: Vec<String>,
    /// Whether a dumplog's title stands over the items, so that the list needs no mark at its end.
    is_in_a_log: bool,
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Listing, dialect: &'a Dialect, lexicon: &'a Lexicon) -> Self {
        Self {
            game,
            hero: Hero::new(&game.schema, dialect, lexicon),
            inventory: Inventory::new(lexicon),
            part: Part::Unknown,
            items: Extent::default(),
            skills: Extent::default(),
            enlightenment: Extent::default(),
            spell_menu: Extent::default(),
            known: Vec::new(),
            forgotten: Vec::new(),
            is_in_a_log: false,
        }
    }

    /// Reads one line, and returns whether all of it was understood.
    pub fn read(&mut self, line: &str) -> bool {
        // Only ASCII letters change, so a place in `lower` is the same place in `line`.
        let lower = line.to_ascii_lowercase();
        if self.read_spells(line, &lower) {
            return true;
        }
        if let Some(is_understood) = skills::read(line, &mut self.hero) {
            self.go_to(Part::Skills);
            return is_understood;
        }
        if let Some((beside, entry)) = entry(line).filter(|&(_, entry)| self.takes(entry)) {
            self.read_beside(beside, entry.is_curses);
            return self.read_entry(entry);
        }
        if let Some((beside, mark)) = furniture::mark(&lower) {
            self.read_beside(&line[..beside.len()], false);
            self.follow(mark);
            return true;
        }
        if let Some(who) = Introduction::of(line) {
            if !who.is_greeting {
                self.go_to(Part::Attributes);
            }
            return self.hero.introduce(&who);
        }
        let was_unarmed = self.hero.is_unarmed;
        let is_understood = status::read(line, &mut self.hero)
            .unwrap_or_else(|| self.read_free_words(line, &lower));
        if self.hero.is_unarmed && !was_unarmed {
            self.inventory.forget_messages();
        }
        is_understood
    }

    /// Reads the line if it is part of a menu of spells, and returns whether it is.
    fn read_spells(&mut self, line: &str, lower: &str) -> bool {
        let beside = if let Some(row) = spells::row(lower) {
            let list = if row.is_forgotten { &mut self.forgotten } else { &mut self.known };
            if list.len() == MOST_SPELLS {
                return false;
            }
            if !list.iter().any(|name| name == row.name) {
                list.push(row.name.to_owned());
            }
            row.beside
        } else if let Some(beside) = spells::headings(lower) {
            // A dumplog and a curses window have no mark at the end.
            (self.spell_menu.has_start, self.spell_menu.has_end) = (true, true);
            beside
        } else if spells::says_there_are_none(lower) && self.part != Part::Messages {
            (self.spell_menu.has_start, self.spell_menu.has_end) = (true, true);
            return true;
        } else {
            return false;
        };
        self.read_beside(&line[..beside.len()], false);
        self.go_to(Part::Spells);
        true
    }

    /// Whether to read something that looks like an entry as one. Menus of spells and of commands
    /// have letters too, and a dumplog's messages are older than its inventory.
    fn takes(&self, entry: Entry<'_>) -> bool {
        let found = Description::of(entry.words, false);
        let is_old = self.part == Part::Messages && inventory::is_message(entry);
        let may_be_no_item =
            matches!(self.part, Part::Attributes | Part::Spells | Part::Messages | Part::Ledger);
        !is_old && (found.is_counted || found.is_described || !may_be_no_item)
    }

    /// Reads what shows of the status to the left of a list. A menu covers the status, but a panel
    /// of the curses interface stands beside it.
    fn read_beside(&mut self, beside: &str, is_panel: bool) {
        match is_panel {
            true => _ = status::read(beside.trim_end(), &mut self.hero),
            false => status::read_cut_short(beside, &mut self.hero),
        }
    }

    fn read_entry(&mut self, entry: Entry<'_>) -> bool {
        if !inventory::is_message(entry) && self.part != Part::Selection {
            self.go_to(Part::Items);
            if self.inventory.class.is_some() || self.is_in_a_log {
                self.items.has_start = true;
                self.items.has_end |= self.is_in_a_log || entry.is_curses;
            }
        }
        self.inventory.read_entry(entry)
    }

    /// Reads a line that has no letter, label or heading to show what it is.
    fn read_free_words(&mut self, line: &str, lower: &str) -> bool {
        match self.part {
            Part::Messages => true,
            // A player may have typed an item below the last part of a dumplog.
            Part::Ledger => {
                _ = Description::of(line, false).is_described && self.inventory.read_bare(line);
                true
            }
            // The menu may end with commands, such as `+ - [sort spells]`.
            Part::Spells if lower.contains(" spell") || lower.contains("unquiver ") => true,
            Part::Contents if self.inventory.read_bare(line) => true,
            // A bag holds food and potions too.
            Part::Contents if Description::of(line, false).is_counted => true,
            part => attributes::read(line, &mut self.hero).unwrap_or_else(|| {
                let is_sentence = lower.contains("you") || lower.ends_with('.');
                self.inventory.read_bare(line)
                    || self.hero.read_lone_heading(line)
                    || (matches!(part, Part::Attributes | Part::Contents) && is_sentence)
                    || furniture::is_map(lower)
            }),
        }
    }

    fn follow(&mut self, mark: Mark) {
        match mark {
            // The game also says these in messages.
            Mark::NoItems | Mark::Selection | Mark::Contents if self.part == Part::Messages => {}
            Mark::Gear | Mark::OtherItems => {
                if self.part != Part::Selection {
                    self.go_to(Part::Items);
                }
                self.inventory.class =
                    Some(if mark == Mark::Gear { Class::Gear } else { Class::Other });
            }
            Mark::Inventory => {
                self.go_to(Part::Items);
                self.is_in_a_log = true;
            }
            Mark::NoItems => (self.items.has_start, self.items.has_end) = (true, true),
            Mark::Skills | Mark::FirstSkills | Mark::OtherSkills | Mark::LastSkills => {
                self.go_to(Part::Skills);
                self.skills.has_start |= mark == Mark::FirstSkills || mark == Mark::Skills;
                self.skills.has_end |= mark == Mark::LastSkills || mark == Mark::Skills;
            }
            Mark::Enlightenment => {
                self.go_to(Part::Attributes);
                (self.enlightenment.has_start, self.enlightenment.has_end) = (true, true);
            }
            Mark::Page { number, of } => {
                self.list().into_iter().for_each(|list| list.add_page(number, of));
                if number >= of {
                    self.go_to(Part::Unknown);
                }
            }
            Mark::End => {
                self.list().into_iter().for_each(|list| list.has_end = true);
                self.go_to(Part::Unknown);
            }
            Mark::Selection => self.go_to(Part::Selection),
            Mark::Contents => self.go_to(Part::Contents),
            Mark::Attributes => self.go_to(Part::Attributes),
            Mark::Messages => self.go_to(Part::Messages),
            Mark::Ledger => self.go_to(Part::Ledger),
            Mark::Title => self.go_to(Part::Unknown),
            Mark::Filler => {}
        }
    }

    fn go_to(&mut self, part: Part) {
        if part != self.part {
            (self.part, self.inventory.class, self.is_in_a_log) = (part, None, false);
        }
    }

    /// The list that the foot of a page belongs to.
    fn list(&mut self) -> Option<&mut Extent> {
        match self.part {
            Part::Items => Some(&mut self.items),
            Part::Skills => Some(&mut self.skills),
            Part::Spells => Some(&mut self.spell_menu),
            Part::Attributes => Some(&mut self.enlightenment),
            _ => None,
        }
    }

    /// What the lines have said, but for those that were not understood.
    pub fn finish(mut self) -> Pasted {
        // A list is more recent than any message, wherever the message stands.
        if self.items.has_start {
            self.inventory.forget_messages();
        }
        let is_unarmed = self.hero.is_unarmed;
        let kit = self.inventory.finish(self.hero.main_hand);
        let portrait = self.hero.finish();
        let has_whole_inventory = self.items.is_whole();

        let mut of_hero = portrait.settled;
        if has_whole_inventory {
            of_hero.extend([WORN_KEY, CARRYING.key]);
        }
        of_hero.extend(self.skills.is_whole().then_some(SKILLS_KEY));
        of_hero.extend(self.enlightenment.is_whole().then_some(RESISTANCES_KEY));
        of_hero.extend(RINGS.map(|(_, key)| key).into_iter().filter(|key| {
            self.enlightenment.is_whole() || (has_whole_inventory && !kit.doubted.contains(key))
        }));
        let hero_field = self.game.schema.field_in(&[FieldRole::Hero]);
        let fields = hero_field.map_or(&[][..], |(_, hero)| hero.members());
        of_hero.retain(|key| {
            !portrait.doubted.contains(key) && fields.iter().any(|it| it.key == *key)
        });
        let held = [ANY_WEAPON.key, ANY_OFFHAND.key, ANY_AMMO.key].into_iter().filter(|&key| {
            has_whole_inventory || kit.held.contains_key(key) || (is_unarmed && key != ANY_AMMO.key)
        });
        let of_hero = of_hero.into_iter().map(|key| join(ANY_HERO.key, key));
        let settles = held.map(str::to_owned).chain(of_hero).collect();

        // The attributes give the totals of the rings, eaten ones too, so they come last.
        let mut hero = kit.hero;
        hero.extend(portrait.values);
        let mut scenario = Map::from_iter([(GAME.key.to_owned(), self.game.id.into())]);
        if !hero.is_empty() {
            scenario.insert(ANY_HERO.key.to_owned(), hero.into());
        }
        scenario.extend(kit.held);
        Pasted {
            notes: Vec::new(),
            scenario: scenario.into(),
            items: kit.items,
            unread: Vec::new(),
            jewelry: kit.jewelry,
            open: kit.open,
            name: portrait.name,
            hp_max: portrait.hp_max,
            settles,
            has_whole_inventory,
            pack: kit.pack,
            spells: self.known,
            forgotten_spells: self.forgotten,
            has_all_spells: self.spell_menu.is_whole(),
        }
    }
}
