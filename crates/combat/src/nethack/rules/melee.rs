//! One attack command (uhitm.c `hitum`).

use hitdice_dice::{Action, Blow, Dice};

use super::{Delivery, Foe, Strike, to_hit};
use crate::nethack::setup::Setup;

pub struct Melee(pub Setup);

/// The swings of one attack, in order.
pub fn strikes(setup: &Setup) -> impl Iterator<Item = Strike<'_>> {
    let main = Strike { setup, weapon: setup.weapon.as_ref(), delivery: Delivery::MainHand };
    let off = Strike { setup, weapon: setup.offhand.as_ref(), delivery: Delivery::OffHand };
    std::iter::once(main).chain(setup.two_weapons().then_some(off))
}

impl Action for Melee {
    type State = Foe;

    fn starts(&self) -> Vec<(Foe, f64)> {
        vec![(Foe::of(&self.0.monster), 1.0)]
    }

    fn blow(&self, dice: &Dice, index: usize, foe: &mut Foe) -> Option<Blow> {
        let strike = strikes(&self.0).nth(index).filter(|_| !foe.action_over)?;
        let total = to_hit::melee(dice, &strike, foe);
        let mut d20 = dice.attack_die(20);
        Some(match d20.against(total, |face, total| face < total) {
            true => (self.0.edition.hit)(&strike, d20, foe),
            false => Blow::Miss,
        })
    }

    fn carry_over(&self, foe: &Foe) -> Foe {
        Foe { level: foe.level, ..Foe::of(&self.0.monster) }
    }
}
