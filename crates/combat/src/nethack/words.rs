//! What the parts of a NetHack encounter are called.

use super::rules::{Delivery, Strike, melee};
use super::setup::Setup;
use crate::encounter::{BlowWords, Words};

pub(super) fn of(setup: &Setup) -> Words {
    let attacker = match (&setup.weapon, &setup.offhand) {
        (Some(main), Some(off)) => format!("Your attack with {main} and {off}"),
        (Some(weapon), None) => format!("Your {weapon}"),
        (None, _) => "Your bare-handed attack".to_owned(),
    };
    let blow = |strike: Strike<'_>| {
        let name = strike.weapon.map_or("your fist", |weapon| weapon.name());
        let hand = if strike.delivery == Delivery::OffHand { " (off hand)" } else { "" };
        BlowWords { name: [name, hand].concat(), hits_when: "a d20 is below the total".to_owned() }
    };
    Words {
        attacker,
        defender: setup.monster.species.the(),
        action: "attack",
        blows: melee::strikes(setup).map(blow).collect(),
        ..Words::default()
    }
}
