//! What a whole fight leaves out, and what in its set-up does not count.

use hitdice_format::scenario::Group;
use hitdice_format::{Named, Note, NoteKind, names};

use super::terms::Terms;
use crate::fields::{AC, ARMOR, HIT_DICE, HP, POSITION, SPECIAL, STATUS};
use crate::rules::special::Special;
use crate::rules::spells::Spell;
use crate::setup::MudSetup;
use crate::vocabulary::{Position, Side, Status};
use crate::words::Person;
use crate::{left_out, paths};

pub const ASSUMPTIONS: [&str; 4] = [
    "No tick comes, so nobody regenerates or bleeds, no spell runs out, and poison and plague do no \
     damage. Nobody flees, no other mob joins in, and no mob program runs.",
    "After the opening you only swing: no spells, potions, kicks or bashes. No gear is dropped or \
     harmed, and skills do not train.",
    "The two see each other unless you are blinded. Dexterity stays in the AC of one who is asleep \
     or helpless. You are not flying, and the room allows teleporting.",
    "Blindness, lost sanctuary and the Strength that a poisonous bite takes last for the fight. Any \
     other effect of a spell is counted and then undone. A breath is as strong as at half health.",
];

/// A breath that goes by half of the mob's hit points is too weak above this many for each level.
const HIT_POINTS_PER_LEVEL: i32 = 80;

pub fn on(terms: &Terms) -> Vec<Note> {
    let mut notes = Vec::new();
    for side in Side::BOTH {
        let who = Person::of(&terms.setup, side);
        notes.extend(left_out::of(&terms.round_of(side), who, &|field| terms.path(side, field)));
        notes.extend(special(terms, side));
        notes.extend(position(terms, side));
    }
    if terms.backstabber.is_some_and(|side| terms.opener != Some(side)) {
        let message = "Only the one who starts a fight can backstab, so the fight has no backstab.";
        notes.push(NoteKind::Setup.on(paths::ACTION, message));
    }
    notes.extend(understated(terms));
    notes
}

/// Says which of the figures that decide a fight are only defaults.
pub fn assumed(setup: &MudSetup, scenario: &Group) -> Vec<Note> {
    let note = |side: Side| {
        let group = scenario.group_or_defaults(side.field());
        let has_hit_dice = setup.fighter(side).is_npc && group.has(&HIT_DICE);
        let lacking = [
            (!group.has(&HP) && !has_hit_dice)
                .then(|| format!("{} hit points", group.integer(&HP))),
            (!group.has(&AC) && !group.has(&ARMOR)).then(|| format!("AC {}", group.integer(&AC))),
        ];
        let lacking = names::list(lacking.into_iter().flatten(), "and");
        let who = Person::of(setup, side).does("have", "has");
        let message = format!("{who} {lacking} only by default.");
        (!lacking.is_empty()).then(|| NoteKind::Setup.on(side.name(), message))
    };
    Side::BOTH.into_iter().filter_map(note).collect()
}

fn special(terms: &Terms, side: Side) -> Option<Note> {
    let name = terms.specials[side.index()].as_deref()?;
    let message = match Special::from_typed(name) {
        None => format!("ROM has no special called {}, so it is left out.", names::quoted(name)),
        Some(Special::Nasty) => {
            format!("With {name} a mob steals gold or flees, which is left out.")
        }
        Some(special)
            if special.strikes() && (side == Side::Attacker || terms.special().is_none()) =>
        {
            format!("{name} is left out. It is worked out only for a mob that a player attacks.")
        }
        Some(_) => return None,
    };
    Some(NoteKind::LeftOut.on(terms.path(side, SPECIAL.key), message))
}

fn position(terms: &Terms, side: Side) -> Option<Note> {
    let position = terms.setup.fighter(side).position;
    (position != Position::Standing && terms.opener != Some(side.other())).then(|| {
        let who = Person::of(&terms.setup, side).does("stand", "stands");
        let message = format!(
            "{who} in the fight. Being {position} counts only for one who is attacked first."
        );
        NoteKind::Setup.on(terms.path(side, POSITION.key), message)
    })
}

fn understated(terms: &Terms) -> Option<Note> {
    let MudSetup { attacker: player, defender: mob, .. } = &terms.setup;
    let (field, message) = if player.status.has(Status::Haste)
        && terms.spells().any(|spell| spell == Spell::DispelMagic)
    {
        let message =
            "The mob can dispel your haste, which is left out. The danger is understated.";
        (terms.path(Side::Attacker, STATUS.key), message)
    } else if mob.hit_points.mean() as i32 > HIT_POINTS_PER_LEVEL * mob.level
        && terms.spells().any(Spell::is_a_breath)
    {
        let message = "With so many hit points, the mob's first breaths are far stronger than is \
                       worked out. The danger is understated.";
        (terms.path(Side::Defender, SPECIAL.key), message)
    } else {
        return None;
    };
    Some(NoteKind::LeftOut.on(field, message))
}
