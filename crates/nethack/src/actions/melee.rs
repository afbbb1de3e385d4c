//! One attack command of a hero who is not polymorphed (uhitm.c `hitum`).

use crate::rules::rule_set::ExtraBlow;
use hitdice_dice::{Blow, Dice};
use hitdice_game::{BlowWords, Encounter, Words};

use super::repeated::{self, Blows, blow_words};
use crate::rules::{Delivery, Foe, Strike, unarmed};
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
        blow(dice, setup, index, foe)
    }
}

/// Blow number `index` of the attack, if it has that many. The edition's extra blows follow the swings.
pub fn blow(dice: &Dice, setup: &NetHackSetup, index: usize, foe: &mut Foe) -> Option<Blow> {
    let pair = setup.hero_on_monster();
    if index == 0 && (setup.scene.rules.melee.is_lost)(dice, pair) {
        foe.action_over = true;
        return Some(Blow::Miss);
    }
    if let Some(place) = index.checked_sub(most_swings(setup)) {
        return Some((extra_blows(setup).nth(place)?.1.play)(dice, pair, foe));
    }
    if foe.has_broken_a_weapon {
        return Some(Blow::Skipped);
    }
    let strike = strike(dice, setup, index, foe)?;
    Some(strike.swing(dice, foe).map_or(Blow::Miss, |landed| landed.on(foe)))
}

fn most_swings(setup: &NetHackSetup) -> usize {
    1 + usize::from(setup.hero.two_weapons() || setup.scene.rules.unarmed.second_punch)
}

/// The extra blows that this hero can make at this monster, with their names.
fn extra_blows(setup: &NetHackSetup) -> impl Iterator<Item = (&'static str, &'static ExtraBlow)> {
    let all = setup.scene.rules.melee.extra_blows.iter();
    all.filter_map(|extra| Some(((extra.name)(setup.hero_on_monster())?, extra)))
}

/// The words for each blow that the attack can have.
pub fn blows(setup: &NetHackSetup) -> Vec<BlowWords> {
    let hands = [Delivery::MainHand, Delivery::OffHand].into_iter().take(most_swings(setup));
    let swings = hands.map(|hand| words_for(&Strike::in_hand(setup.hero_on_monster(), hand)));
    swings.chain(extra_blows(setup).map(|(name, _)| blow_words(name, HITS_WHEN))).collect()
}

/// Swing number `index` of the attack, if it has that many. The first settles whether there is a
/// second punch.
pub fn strike<'a>(
    dice: &Dice,
    setup: &'a NetHackSetup,
    index: usize,
    foe: &mut Foe,
) -> Option<Strike<'a>> {
    let strike = match index {
        0 => Strike::in_hand(setup.hero_on_monster(), Delivery::MainHand),
        1 if setup.hero.two_weapons() || foe.double_punch => {
            Strike::in_hand(setup.hero_on_monster(), Delivery::OffHand)
        }
        _ => return None,
    };
    foe.double_punch |= index == 0 && unarmed::is_double_punch(dice, &strike);
    Some(strike)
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
    let attacker = match (&setup.hero.weapon, &setup.hero.offhand) {
        (Some(main), Some(off)) => format!("Your attack with {main} and {off}"),
        (Some(weapon), None) => format!("Your {weapon}"),
        (None, _) => "Your bare-handed attack".to_owned(),
    };
    let blows = blows(setup);
    repeated::encounter(
        setup,
        Melee,
        Words { attacker, action: "attack", blows, ..Words::default() },
    )
}
