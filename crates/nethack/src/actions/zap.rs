//! One zap of a wand, straight at the monster (zap.c `dozap`).

use hitdice_dice::{Blow, Dice};
use hitdice_format::Named;
use hitdice_game::{BlowWords, Encounter, Words};

use super::repeated::{self, Blows, blow_words};
use super::{cast, melee};
use crate::rules::{Foe, Source, Zap, mishap};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Magic, Mishap};

struct Zapping;

impl Blows for Zapping {
    type Progress = ();

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        (): &mut (),
    ) -> Option<Blow> {
        let (wand, zap) = setup.wand.zip(setup.zap()).filter(|_| index == 0)?;
        if wand.is_cursed && dice.chance(1, 100) {
            mishap::befall(dice, Mishap::WandExplodes, Source::Wand.name());
            return Some(Blow::Miss);
        }
        Some(zap.send(dice, setup.hero_on_monster(), foe).unwrap_or(Blow::Miss))
    }
}

/// The words for what a wand or a spell called `name` sends.
pub fn words_for(zap: Option<Zap>, name: &str) -> BlowWords {
    match zap {
        Some(zap) if zap.is_a_storm => blow_words("explosion", ""),
        Some(zap) if zap.is_a_ray() => blow_words(name, cast::RAY_HITS_WHEN),
        Some(zap) if zap.magic == Magic::ForceBolt => blow_words(name, melee::HITS_WHEN),
        _ => blow_words(name, ""),
    }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let (name, is_cursed) =
        setup.wand.map(|wand| (wand.base.name.as_str(), wand.is_cursed)).unwrap_or_default();
    let words = Words {
        attacker: format!("Your {}{name}", if is_cursed { "cursed " } else { "" }),
        action: "zap",
        blows: vec![words_for(setup.zap(), name)],
        ..Words::default()
    };
    repeated::encounter(setup, Zapping, words)
}
