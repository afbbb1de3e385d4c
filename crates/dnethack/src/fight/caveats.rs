//! What a duel leaves out, and the fights in which real play will go otherwise. These follow from
//! the game's rules, and have not been measured in play.

use std::rc::Rc;

use hitdice_format::report::{Caveat, Lean};

use crate::rules::swings::strikes;
use crate::setup::DNetHackSetup;
use crate::tables::Manner;
use crate::vocabulary::{ExpertTrait, Style, Trait};

pub const ASSUMPTIONS: [&str; 4] = [
    "You never flee, pray, engrave or use an item, and you have no life saving. You gain no level, \
     hunger does not grow, and skills do not train.",
    "The monster is awake and knows where you are, so displacement and invisibility do nothing. It \
     never flees, steps or teleports away, or uses an item, and nothing else comes by.",
    "What your blow does besides damage is undone after your move: bleeding, punctures, study, \
     openings, lost morale, blindness and knockback.",
    "You have no DR from divine protection or a belt, and no insight, madness or glyphs.",
];

pub fn of(setup: &Rc<DNetHackSetup>) -> Vec<Caveat> {
    let monster = &setup.monster;
    let can_brace = strikes(setup).iter().any(|it| it.mastery(ExpertTrait::Braced).is_some());
    let all = [
        (
            monster.attacks().any(|attack| attack.kind.manner() == Manner::Weapon),
            Lean::TooHopeful,
            "It fights with empty hands here. In play it often has a weapon, and hits harder.",
        ),
        (
            monster.is(Trait::Covetous),
            Lean::TooHopeful,
            "When wounded it teleports away, heals and comes back, so many of these wins are no kill.",
        ),
        (
            setup.uses(Style::ShieldBash),
            Lean::TooGloomy,
            "In play the morale that your bashes take stays lost for a while, and weakens its blows.",
        ),
        (
            can_brace,
            Lean::TooGloomy,
            "In play your braced weapon can hit harder right after it has attacked you.",
        ),
    ];
    let holding = all.into_iter().filter(|&(holds, ..)| holds);
    holding.map(|(_, lean, message)| Caveat { lean, message: message.to_owned() }).collect()
}
