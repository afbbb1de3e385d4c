//! What one melee attack costs the hero: the monster's answers in an [exchange](super::exchange),
//! as an action of their own. Both sides have too many hit points to die of damage.

use hitdice_dice::duel::{Act, Side};
use hitdice_dice::{Blow, Dice};
use hitdice_game::{Encounter, Words};

use super::exchange::{self, Exchange, Part};
use super::repeated::{self, Blows, blow_words};
use crate::round::passive;
use crate::rules::{Delivery, Foe};
use crate::setup::NetHackSetup;
use crate::vocabulary::Harm;

struct Replies {
    exchange: Exchange,
    /// Whether an outright kill only stops the attack, so that the damage before it still counts.
    spares: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Progress {
    of_the_exchange: exchange::Progress,
    /// Whether the last swing killed the monster outright.
    is_dead: bool,
    /// Whether the hero swings no more. The last swing is still to be answered.
    is_last_swing: bool,
}

impl Blows for Replies {
    type Progress = Progress;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        progress: &mut Progress,
    ) -> Option<Blow> {
        let of_the_exchange = &mut progress.of_the_exchange;
        match self.exchange.part(index).0 {
            Part::Swing if progress.is_last_swing => return None,
            Part::Answer if progress.is_dead => {
                return Some(exchange::answer(dice, setup, foe, of_the_exchange, true));
            }
            _ if progress.is_dead => return Some(Blow::Skipped),
            _ => {}
        }
        Some(match self.exchange.play(dice, setup, index, foe, of_the_exchange)? {
            Act::Strike(Side::Player, Blow::Kill) if self.spares => {
                progress.is_last_swing = true;
                Blow::Skipped
            }
            Act::Strike(Side::Player, blow) => blow,
            act => {
                progress.is_dead = matches!(act, Act::Strike(_, Blow::Kill));
                progress.is_last_swing |= progress.is_dead | std::mem::take(&mut foe.action_over);
                Blow::Skipped
            }
        })
    }
}

/// What the step with this index is called in a fight, where it must say which swing it answers.
pub fn name(setup: &NetHackSetup, exchange: &Exchange, index: usize) -> String {
    let (part, hand) = exchange.part(index);
    let name = name_of(setup, part);
    if hand == Delivery::OffHand { name + ", after your second swing" } else { name }
}

fn name_of(setup: &NetHackSetup, part: Part) -> String {
    match (part, passive::of(&setup.monster)) {
        (Part::Answer, Some(attack)) => format!("its passive attack ({})", attack.harm),
        _ => "its division".to_owned(),
    }
}

/// Returns `None` if the monster does not answer.
pub fn encounter(setup: &NetHackSetup) -> Option<Encounter> {
    /// Two swings, with at most this many steps between them.
    const MOST_STEPS: usize = 10;
    let exchange = Some(Exchange::new(setup)).filter(Exchange::is_answered)?;
    let blows = (0..MOST_STEPS)
        .map(|index| blow_words(name_of(setup, exchange.part(index).0), ""))
        .collect();
    let replies = |spares, words| {
        repeated::encounter(setup, Replies { exchange: exchange.clone(), spares }, words)
    };
    // Only poison can hurt at one swing and kill outright at the next.
    let is_poisonous = passive::of(&setup.monster).is_some_and(|it| it.harm == Harm::Poison);
    let sparing = is_poisonous.then(|| replies(true, Words::default()).engine);
    Some(Encounter { sparing, ..replies(false, Words { blows, ..Words::default() }) })
}
