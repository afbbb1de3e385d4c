//! `kits.json`: what each species is generated with, and the orders in which it chooses weapons.
//!
//! A species gets every kit that names it, in the file's order. Each entry of a kit is one of these:
//!
//! | entry | gives |
//! |---|---|
//! | `"club"` | that item |
//! | `{"item": "dart", "count": [3, 14]}` | that item, with the details of a [`Piece`] |
//! | `["1/4", entry, …]` | all of those entries, with that chance |
//! | `{"one_of": [["1/4", entry, …], …]}` | at most one of those lists |

use std::ops::RangeInclusive;

use hitdice_game::Files;
use serde::Deserialize;
use serde_json::Value;

use super::{ArmorType, Item, Species, Tables, WeaponType};

const FILE: &str = "kits.json";

/// The kits of an edition. It has none if generated gear is not worked out for it.
#[derive(Default)]
pub struct Kits {
    kits: Vec<Kit>,
    /// What a monster may throw that is not in the table of weapons.
    other_missiles: Vec<WeaponType>,
}

/// One line of the file. Its entries are JSON until the names in them have been looked up.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit<E = Entry> {
    species: Vec<String>,
    /// Whether only a throne room's ruler gets it.
    #[serde(default)]
    pub in_a_throne_room: bool,
    /// Each entry is given only if the monster's AC, with its armor so far, is above this.
    pub while_ac_above: Option<i32>,
    /// Whether the species only carries this armor, being too big for it.
    #[serde(default)]
    pub cannot_wear: bool,
    /// The weapon that it prefers to all others when the hero wields something.
    pub against_a_weapon: Option<String>,
    pub gets: Vec<E>,
}

pub enum Entry {
    Piece(Piece),
    /// Lists that exclude one another, with chances that add up to 1.
    OneOf(Vec<(f64, Vec<Entry>)>),
}

/// One item or one stack of a kit.
pub struct Piece {
    pub name: String,
    record: Record,
    pub preference: Preference,
    pub count: RangeInclusive<i32>,
    pub making: Making,
    /// Whether it is always poisoned.
    pub is_poisoned: bool,
}

/// Where the record of a piece is.
#[derive(Clone, Copy)]
enum Record {
    Weapon(usize),
    OtherMissile(usize),
    Armor(usize),
    /// A tool that has no part in a fight.
    None,
}

/// The place of a piece in each order of weapons that has it. The lowest place is preferred.
pub struct Preference {
    pub melee: Option<usize>,
    pub polearm: Option<usize>,
    pub tethered: Option<usize>,
    pub missile: Option<usize>,
}

/// How a piece gets its enchantment and beatitude.
pub enum Making {
    /// They are rolled, and then changed to suit a prince or a demon (makemon.c `mongets`).
    Suited,
    /// They are rolled, and left so (`m_initthrow`).
    Rolled,
    /// They are rolled, and an enchantment below 2 is replaced by one in this range.
    Raised(RangeInclusive<i32>),
    /// Nothing is rolled but these, so it is never eroded.
    Fixed { enchantment: RangeInclusive<i32>, is_blessed: bool, chance_cursed: f64 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    melee_order: Vec<String>,
    polearm_order: Vec<String>,
    tethered_order: Vec<String>,
    missile_order: Vec<String>,
    tools: Vec<String>,
    other_missiles: Vec<WeaponType>,
    kits: Vec<Kit<Value>>,
}

/// Turns the file's entries into typed ones.
struct Reader<'a> {
    file: &'a File,
    tables: &'a Tables,
}

impl Kits {
    /// Fails if a kit names a species or an item that `tables` lack, or has a malformed entry.
    pub fn read(files: &Files<'_>, tables: &Tables) -> Result<Self, String> {
        if !files.has(FILE) {
            return Ok(Self::default());
        }
        let file: File = files.read(FILE)?;
        let reader = Reader { file: &file, tables };
        let kits = file.kits.iter().map(|kit| reader.kit(kit)).collect::<Result<_, _>>();
        let kits = kits.map_err(|fault| format!("{FILE}: {fault}"))?;
        Ok(Self { kits, other_missiles: file.other_missiles })
    }
}

impl Reader<'_> {
    fn kit(&self, kit: &Kit<Value>) -> Result<Kit, String> {
        let is_known =
            |name: &String| self.tables.species.get(name).is_some_and(|it| it.name == *name);
        if let Some(name) = kit.species.iter().find(|name| !is_known(name)) {
            return Err(format!("{name} is not in the tables"));
        }
        Ok(Kit {
            species: kit.species.clone(),
            in_a_throne_room: kit.in_a_throne_room,
            while_ac_above: kit.while_ac_above,
            cannot_wear: kit.cannot_wear,
            against_a_weapon: kit.against_a_weapon.clone(),
            gets: self.entries(&kit.gets)?,
        })
    }

    fn entries(&self, entries: &[Value]) -> Result<Vec<Entry>, String> {
        let entry = |entry: &Value| match entry["one_of"].as_array() {
            Some(lists) => self.one_of(lists),
            None if entry.is_array() => self.one_of(std::slice::from_ref(entry)),
            None => self.piece(entry).map(Entry::Piece),
        };
        entries.iter().map(entry).collect()
    }

    fn one_of(&self, lists: &[Value]) -> Result<Entry, String> {
        let (mut options, mut left) = (Vec::new(), 1.0);
        for list in lists {
            let parts = list.as_array().and_then(|list| list.split_first());
            let parts = parts.and_then(|(first, entries)| Some((fraction(first)?, entries)));
            let (chance, entries) = parts.ok_or_else(|| malformed(list))?;
            left -= chance;
            if left < -ROUNDING {
                return Err(format!("the chances add up to more than 1 at {list}"));
            }
            options.push((chance, self.entries(entries)?));
        }
        options.extend((left > ROUNDING).then(|| (left, Vec::new())));
        Ok(Entry::OneOf(options))
    }

    fn piece(&self, entry: &Value) -> Result<Piece, String> {
        let name = entry.as_str().or(entry["item"].as_str()).ok_or_else(|| malformed(entry))?;
        let place = |order: &[String]| order.iter().position(|known| known == name);
        let mut piece = Piece {
            name: name.to_owned(),
            record: self.record(name).ok_or_else(|| format!("{name} is not in the tables"))?,
            preference: Preference {
                melee: place(&self.file.melee_order),
                polearm: place(&self.file.polearm_order),
                tethered: place(&self.file.tethered_order),
                missile: place(&self.file.missile_order),
            },
            count: 1..=1,
            making: if entry.is_string() { Making::Suited } else { Making::Rolled },
            is_poisoned: entry["poisoned"] == true,
        };
        for (key, value) in entry.as_object().into_iter().flatten() {
            let range = || range(value).ok_or_else(|| malformed(entry));
            match key.as_str() {
                "count" => piece.count = range()?,
                "below_2_becomes" => piece.making = Making::Raised(range()?),
                "enchantment" => {
                    piece.making = Making::Fixed {
                        enchantment: range()?,
                        is_blessed: entry["blessed"] == true,
                        chance_cursed: fraction(&entry["cursed"]).unwrap_or(0.0),
                    }
                }
                "item" | "poisoned" | "blessed" | "cursed" => {}
                _ => return Err(malformed(entry)),
            }
        }
        Ok(piece)
    }

    fn record(&self, name: &str) -> Option<Record> {
        let among = |weapons: &[WeaponType]| weapons.iter().position(|it| it.name == name);
        let armor = || self.tables.armor_types.iter().position(|it| it.name == name);
        (among(&self.tables.weapon_types).map(Record::Weapon))
            .or_else(|| armor().map(Record::Armor))
            .or_else(|| among(&self.file.other_missiles).map(Record::OtherMissile))
            .or_else(|| self.file.tools.iter().any(|it| it == name).then_some(Record::None))
    }
}

/// Chances that add up to within this much of 1 add up to 1.
const ROUNDING: f64 = 1e-9;

fn malformed(entry: &Value) -> String {
    format!("{entry} is no entry of a kit")
}

/// Reads a chance such as `"2/3"`.
fn fraction(value: &Value) -> Option<f64> {
    let (times, out_of) = value.as_str()?.split_once('/')?;
    let number = |text: &str| text.parse::<i32>().ok().filter(|&it| it > 0).map(f64::from);
    Some(number(times)? / number(out_of)?)
}

/// Reads a range such as `[3, 14]`.
fn range(value: &Value) -> Option<RangeInclusive<i32>> {
    let end = |place: usize| i32::try_from(value[place].as_i64()?).ok();
    Some(end(0)?..=end(1)?).filter(|range| !range.is_empty())
}

impl Tables {
    /// The kits that name a species, a throne room's among them.
    pub fn kits_of<'a>(&'a self, species: &Species) -> Vec<&'a Kit> {
        self.kits.kits.iter().filter(|kit| kit.species.contains(&species.name)).collect()
    }

    /// The record of a piece, if it can be wielded or thrown.
    pub fn kit_weapon(&self, piece: &Piece) -> Option<&WeaponType> {
        match piece.record {
            Record::Weapon(place) => self.weapon_types.get(place),
            Record::OtherMissile(place) => self.kits.other_missiles.get(place),
            Record::Armor(_) | Record::None => None,
        }
    }

    /// The record of a piece, if it is armor.
    pub fn kit_armor(&'static self, piece: &Piece) -> Option<Item<ArmorType>> {
        let Record::Armor(place) = piece.record else { return None };
        Some(Item { base: self.armor_types.get(place)?, artifact: None })
    }
}
