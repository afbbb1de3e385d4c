//! What the games of this family have in common when a hero changes their gear.

use hitdice_format::Refusal;
use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::scenario::{Group, join};
use hitdice_game::Stuck;

use crate::fields::{ANY_HERO, FORM};

/// Items that do their wearer a harm which no figure shows.
#[rustfmt::skip]
const HARMFUL: [&str; 19] = [
    "dunce cap", "helm of opposite alignment", "gauntlets of fumbling", "fumble boots",
    "levitation boots", "robe of weakness", "poisonous cloak", "straitjacket", "ring of levitation",
    "ring of hunger", "ring of aggravate monster", "ring of teleportation", "ring of polymorph",
    "ring of sleeping", "amulet of strangulation", "amulet of restful sleep", "amulet of change",
    "living armor", "barnacle armor",
];

/// What magic resistance is good for besides a fight at close quarters.
pub const MAGIC_RESISTANCE: &str = "magic resistance against traps, wands and rays";
/// The same for reflection.
pub const REFLECTION: &str = "reflection against rays, breath and wands";
/// The same for being very fast.
pub const SPEED: &str = "the speed to get away";

/// The start of an item's name, and a use of it that no fight counts.
const UNSEEN: [(&str, &str); 13] = [
    ("gray dragon scale", MAGIC_RESISTANCE),
    ("cloak of magic resistance", MAGIC_RESISTANCE),
    ("silver dragon scale", REFLECTION),
    ("shield of reflection", REFLECTION),
    ("speed boots", SPEED),
    ("jumping boots", "jumping"),
    ("water walking boots", "walking on water"),
    ("elven boots", "stealth"),
    ("elven cloak", "stealth"),
    ("helm of telepathy", "telepathy"),
    ("amulet of ESP", "telepathy"),
    ("ring of slow digestion", "needing little food"),
    ("amulet of magical breathing", "breathing under water"),
];

/// Whether the named item does a harm which no figure shows.
pub fn is_harmful(name: &str) -> bool {
    HARMFUL.contains(&name)
}

/// A use of the named item that no fight counts.
pub fn unseen(name: &str) -> Option<&'static str> {
    UNSEEN.iter().find(|(start, _)| name.starts_with(start)).map(|&(_, words)| words)
}

/// Fails for a polymorphed hero, since what fits a form is not worked out.
pub fn require_own_form(hero: &Group) -> Result<(), Refusal> {
    let message = "What a polymorphed hero can wear is not worked out. Go back to your own form.";
    match hero.has(&FORM) {
        true => Err(NotWorkedOut.on(join(ANY_HERO.key, FORM.key), message)),
        false => Ok(()),
    }
}

/// What a cursed thing in `slot` keeps in place, itself included (do_wear.c `select_off`,
/// `canwearobj`). A cursed weapon keeps only the ring on its own hand, but a scenario does not say
/// which that is.
pub fn held_by_a_curse(slot: &'static str, name: &'static str, is_two_handed: bool) -> Vec<Stuck> {
    let (under, words): (&[_], _) = match slot {
        Stuck::HANDS if is_two_handed => {
            (&["gloves", "ring", "suit", "shirt"], ", and keeps your gloves, rings, suit and shirt")
        }
        Stuck::HANDS => (&["gloves", "ring"], ", and keeps your gloves and rings"),
        "cloak" => (&["suit", "shirt"], ", and keeps your suit and shirt"),
        "suit" => (&["shirt"], ", and keeps your shirt"),
        "gloves" => (&["ring"], ", and keeps your rings"),
        _ => (&[], ""),
    };
    let end = if under.is_empty() { "" } else { " as they are" };
    let short = name.trim_start_matches("The ");
    let reason = format!("The curse on your {short} keeps that in place{words}{end}.");
    let covered = under.iter().map(|&slot| (slot, None));
    let stuck = |(slot, only)| Stuck { slot, only, is_cursed: true, reason: reason.clone() };
    covered.chain([(slot, Some(name))]).map(stuck).collect()
}

/// Keeps on a piece without which the hero's attributes are not known.
pub fn hides_an_attribute(slot: &'static str, name: &'static str) -> Stuck {
    let reason =
        format!("You keep your {name} on, since your attributes without that are not known.");
    Stuck { slot, only: Some(name), is_cursed: false, reason }
}
