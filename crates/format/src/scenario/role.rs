//! What a field means, so that studies and the page can ask it and need not know its path.

use super::field::{self, Field, Kind};

/// What a field is in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldRole {
    /// Nothing that code outside the game needs to know.
    Plain,
    /// A setting of the calculation, which belongs to neither side.
    Setting,
    /// The settings of a whole fight. A scenario that has this group, even empty, asks for one.
    Fight,
    /// What the attacker does.
    Action,
    /// The player's character.
    Hero,
    /// The hero's opponent.
    Target,
    /// The name of the item or the monster that its group describes.
    Name,
    /// The weapon in the main hand.
    Weapon,
    /// The weapon in the other hand.
    Offhand,
    /// What is fired or thrown.
    Ammo,
    /// How many missiles are left.
    Count,
    /// The wand that is zapped.
    Wand,
    /// The name of a spell that is cast.
    Spell,
    /// Dice that are typed, such as `2d6`.
    Dice,
    /// A way of fighting.
    Style,
    /// The armor and jewelry that are worn.
    Worn,
    /// What is carried and not in use.
    Pack,
    /// The character's class, which decides the skills that they can have.
    Class,
    /// The character's race.
    Race,
    /// The character's Luck, which no screen of the game shows.
    Luck,
    /// How deep in the dungeon the character is.
    Depth,
    /// Whether monsters have the level that they are generated with at the character's depth. It
    /// is written among the target's fields, but it goes with the hero.
    MetAtDepth,
    /// Whether every monster has the gear that it is created with.
    MetWithGear,
    /// A rank or a percentage for each skill.
    Skills,
    /// An item's enchantment, which is written with its sign.
    Enchantment,
    /// The hero's armor class.
    ArmorClass,
    /// The total that the hero's rings add to a figure, such as damage.
    RingBonus,
    /// What the hero resists.
    Resistances,
    /// The hero's hit points.
    HitPoints,
    /// The maximum that goes with the hero's hit points.
    MostHitPoints,
    /// The power that the hero has for spells.
    Power,
    /// How many squares away the target is.
    Distance,
    /// The level of the target or of a pet.
    Level,
    /// Another value that overrides the default of the target's species, such as its AC.
    Override,
    /// Whether this side is a mob, in a game where either side can be one.
    IsAMob,
}

/// The range of values that a sweep of a number covers by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    /// The field's whole range. If that is very wide, the sweep uses only a part of it.
    Whole,
    /// From the first value to the second, which is the range usually seen in play.
    Usually(i32, i32),
    /// The field does not affect a fight, so it is not offered for a sweep.
    Never,
}

/// The one step by which a player can better a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvement {
    /// The player cannot influence the field.
    None,
    /// One higher, or for a skill its next rank.
    Raise,
    /// One lower.
    Lower,
    /// This option, such as `blessed`.
    Choose(&'static str),
    /// Yes in place of no.
    SwitchOn,
}

/// The keys of a dotted path, each with its field.
///
/// A list index or a map key has no field of its own. For `hero.skills.bow`, the keys `hero` and
/// `skills` have fields, and `bow` has none.
pub struct Trail<'a>(Vec<(&'a str, Option<&'static Field>)>);

impl<'a> Trail<'a> {
    pub(super) fn of(fields: &'static [Field], path: &'a str) -> Self {
        let mut kind = Some(Kind::Group(fields));
        let step = |key| {
            let field = match kind.take() {
                Some(Kind::Group(members)) => field::find(members, key),
                Some(Kind::List(entry) | Kind::Map { entry, .. }) => {
                    kind = Some(*entry);
                    None
                }
                _ => None,
            };
            kind = kind.or(field.map(|field| field.kind));
            (key, field)
        };
        Self(path.split('.').map(step).collect())
    }

    /// The role of each key, from the outermost in.
    pub fn roles(&self) -> impl Iterator<Item = FieldRole> {
        self.0.iter().map(|(_, field)| field.map_or(FieldRole::Plain, |field| field.role))
    }

    /// Whether the path is, or lies within, a field with this role.
    pub fn has(&self, role: FieldRole) -> bool {
        self.roles().any(|own| own == role)
    }

    /// The field of the last key.
    pub fn field(&self) -> Option<&'static Field> {
        self.0.last()?.1
    }

    /// The role of the last key.
    pub fn role(&self) -> FieldRole {
        self.field().map_or(FieldRole::Plain, |field| field.role)
    }

    /// The innermost field, which for `hero.skills.bow` is the skills.
    pub fn innermost(&self) -> Option<&'static Field> {
        self.0.iter().rev().find_map(|(_, field)| *field)
    }

    /// What a sentence calls each key.
    pub fn words(&self) -> Vec<String> {
        let word = |&(key, field): &(&str, Option<&Field>)| {
            field.map_or_else(|| key.to_owned(), Field::in_words)
        };
        self.0.iter().map(word).collect()
    }

    /// The last key as words.
    pub fn short_name(&self) -> String {
        let key = self.0.last().map_or("", |(key, _)| key);
        self.field().map_or_else(|| key.replace('_', " "), Field::short_name)
    }
}
