//! Supplies the names that a result uses for the fighters and their blows, and narrates an example
//! fight in the style of a MUD.

use hitdice_dice::{Fate, PlayedBlow};
use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_game::{BlowWords, Words};

use super::rules::round::{Slot, failed_backstab, slots};
use super::rules::to_hit::HITS_WHEN;
use super::setup::{Fighter, MudSetup};
use super::vocabulary::{Action, Defence, Side, Weapon};

/// The verbs that describe a hit, each with the least damage at which it is used.
const VERBS: [(i32, &str); 9] = [
    (0, "nicks"),
    (4, "stings"),
    (8, "bites into"),
    (14, "thumps"),
    (21, "batters"),
    (30, "staggers"),
    (42, "tears into"),
    (60, "CRUMPLES"),
    (100, "FLATTENS"),
];

/// How the narration refers to a fighter.
#[derive(Clone, Copy, PartialEq)]
pub enum Person {
    You,
    Other(&'static str),
}

impl Person {
    /// Returns how to refer to one side. "You" is the attacker if that is a player, and otherwise
    /// the defender if that is one.
    pub fn of(setup: &MudSetup, side: Side) -> Self {
        let both = match (setup.attacker.is_npc, setup.defender.is_npc) {
            (false, true) => [Self::You, Self::Other("the mob")],
            (false, false) => [Self::You, Self::Other("the other player")],
            (true, false) => [Self::Other("the mob"), Self::You],
            (true, true) => [Self::Other("the attacker"), Self::Other("the defender")],
        };
        both[side.index()]
    }

    pub fn name(self) -> &'static str {
        if let Self::Other(name) = self { name } else { "you" }
    }

    pub fn own(self, thing: &str) -> String {
        if let Self::Other(name) = self {
            format!("{name}'s {thing}")
        } else {
            format!("your {thing}")
        }
    }

    /// Returns a subject with the verb form that agrees with it: "You parry" or "The mob parries".
    pub fn does(self, yours: &str, theirs: &str) -> String {
        format!("{} {}", capitalized(self.name()), if self == Self::You { yours } else { theirs })
    }
}

pub(super) fn of(setup: &MudSetup) -> Words {
    let [attacker, defender] = Side::BOTH.map(|side| Person::of(setup, side));
    let blow = |slot| BlowWords {
        name: slot_name(setup, slot).to_owned(),
        hits_when: if slot == Slot::Kick { "" } else { HITS_WHEN }.to_owned(),
    };
    let setup = *setup;
    Words {
        attacker: match setup.action {
            Action::Round => format!("A round of {}", attacker.own("swings")),
            Action::Backstab => capitalized(&attacker.own("backstab")),
        },
        defender: defender.name().to_owned(),
        action: setup.action.name(),
        blows: slots(&setup).map(blow).collect(),
        is_peril: defender == Person::You,
        directions: (setup.attacker.is_npc == setup.defender.is_npc)
            .then_some(["Attacker", "Defender"]),
        dies_at: setup.defender.dies_at(),
        narrate: Some(Box::new(move |blow| narrate(&setup, [attacker, defender], blow))),
        ..Words::default()
    }
}

pub(super) fn slot_name(setup: &MudSetup, slot: Slot) -> &'static str {
    match slot {
        Slot::First => "first swing",
        Slot::Backstab => "backstab",
        Slot::Quick if setup.action == Action::Backstab => "second backstab",
        Slot::Quick => "swing from speed",
        Slot::Extra(extra) => extra.skill().name(),
        Slot::Kick => "kick",
    }
}

/// One line of the fight. It is empty for a defence that `showdefense` hides.
pub fn narrate(setup: &MudSetup, [attacker, defender]: [Person; 2], blow: &PlayedBlow) -> String {
    let thing = attacker.own(match setup.attacker.weapon {
        _ if slots(setup).nth(blow.index) == Some(Slot::Kick) => "kick",
        _ if setup.action == Action::Backstab => "backstab",
        Weapon::None if setup.attacker.is_npc => "blow",
        Weapon::None => "fist",
        Weapon::Exotic => "weapon",
        weapon => weapon.name(),
    });
    let (subject, object) = (capitalized(&thing), defender.name());
    let defence = Defence::ALL.iter().find(|defence| blow.events.contains(&defence.event()));
    match (blow.fate, defence) {
        (Fate::Hit(0), _) => format!("{subject} does {object} no harm."),
        (Fate::Hit(damage), _) => {
            let verb = VERBS.iter().rfind(|(least, _)| damage >= *least).unwrap_or(&VERBS[0]).1;
            let then = aftermath(&setup.defender, defender, blow.left, damage);
            format!("{subject} {verb} {object}. [{damage}]{then}")
        }
        (_, Some(_)) if !setup.shows_defences => String::new(),
        (_, Some(Defence::Parry)) => format!("{} {thing}.", defender.does("parry", "parries")),
        (_, Some(Defence::Block)) => format!("{} {thing}.", defender.does("block", "blocks")),
        (_, Some(Defence::Dodge)) => format!("{} {thing}.", defender.does("dodge", "dodges")),
        _ if blow.events.contains(&failed_backstab()) => format!("{subject} is botched."),
        _ => format!("{subject} goes wide of {object}."),
    }
}

/// Returns a sentence to append if the hit killed the defender or left it helpless. `left` is the
/// damage that the defender can still take before it dies.
pub fn aftermath(struck: &Fighter, defender: Person, left: i32, damage: i32) -> String {
    let brink = -struck.dies_at();
    if left == 0 {
        format!(" {} dead.", defender.does("drop", "drops"))
    } else if left <= brink && left + damage > brink {
        format!(" {}, helpless.", defender.does("collapse", "collapses"))
    } else {
        String::new()
    }
}
