//! One attack command in the hero's own form (uhitm.c `hitum`).

use hitdice_dice::{Blow, Dice};
use hitdice_game::{BlowWords, Encounter, Words};

use super::{Blows, blow_words, on_the_monster};
use crate::rules::{Delivery, Foe, Landed, Strike, unarmed};
use crate::setup::NetHackSetup;

pub const HITS_WHEN: &str = "a d20 is below the total";

struct Melee;

impl Blows for Melee {
    type Progress = ();

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        (): &mut (),
    ) -> Option<Blow> {
        let strike = match index {
            0 => in_hand(setup, Delivery::MainHand),
            1 if setup.two_weapons() || foe.double_punch => in_hand(setup, Delivery::OffHand),
            _ => return None,
        };
        foe.double_punch |= index == 0 && unarmed::is_double_punch(dice, &strike);
        Some(swing(dice, &strike, foe).map_or(Blow::Miss, |landed| landed.on(foe)))
    }
}

pub fn in_hand(setup: &NetHackSetup, hand: Delivery) -> Strike<'_> {
    let weapon = if hand == Delivery::OffHand { &setup.offhand } else { &setup.weapon };
    Strike { setup, weapon: weapon.as_ref(), delivery: hand }
}

/// One swing of a weapon or a fist. `None` is a miss.
pub fn swing<'d>(dice: &'d Dice, strike: &Strike<'_>, foe: &mut Foe) -> Option<Landed<'d>> {
    let total = (strike.setup.edition.melee_to_hit)(dice, strike, foe);
    let mut d20 = dice.attack_die(20);
    d20.against(total, |face, total| face < total)
        .then(|| (strike.setup.edition.hit)(strike, d20, foe))
}

pub fn words_for(strike: &Strike<'_>) -> BlowWords {
    let name = match (strike.weapon, strike.delivery) {
        (Some(weapon), Delivery::OffHand) => format!("{} (off hand)", weapon.name()),
        (Some(weapon), _) => weapon.name().to_owned(),
        (None, Delivery::OffHand) => "your second punch".to_owned(),
        (None, _) => "your fist".to_owned(),
    };
    blow_words(name, HITS_WHEN)
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let attacker = match (&setup.weapon, &setup.offhand) {
        (Some(main), Some(off)) => format!("Your attack with {main} and {off}"),
        (Some(weapon), None) => format!("Your {weapon}"),
        (None, _) => "Your bare-handed attack".to_owned(),
    };
    let blows =
        [Delivery::MainHand, Delivery::OffHand].map(|hand| words_for(&in_hand(setup, hand))).into();
    on_the_monster(setup, Melee, Words { attacker, action: "attack", blows, ..Words::default() })
}
