//! The damage of the magical effects of Magicbane and its like (artifact.c `Mb_hit`).

use hitdice_dice::Formula;

use super::Source::MagicEffects;
use super::effects::Effect;
use crate::setup::Item;
use crate::vocabulary::Power;

const HIGHEST_FACE: i32 = 8;

pub fn highest_face(item: &Item) -> i32 {
    if item.can(Power::MagicEffects) { HIGHEST_FACE } else { 0 }
}

/// The weapon always probes, and may also stun, scare and cancel. Each of these adds its dice once.
pub fn add(effect: &mut Effect<'_, '_>) {
    let (item, applies, face) = (effect.item, effect.applies, effect.landing.face);
    let Some(dice) = item.particular(|it| it.magic_dice) else { return };
    let is_wild = item.can(Power::WildMagic);
    if face > HIGHEST_FACE || is_wild && !applies {
        return;
    }
    // Magicbane is at its strongest against those that shrug off its ordinary bonus.
    let is_provoked = item.can(Power::BaneOfMagic) && !applies;
    let dice = if is_provoked { Formula::dice(6, 6) } else { dice.formula(0) };
    let (enchantment, stun_sides) = (item.enchantment.max(0), if applies { 11 } else { 7 });
    let (face, scares_on, stuns) = match is_wild {
        true => (face + 2, 4, effect.dice.chance(1, 2)),
        false => (
            if is_provoked { face - 2 } else { face },
            4 >> (enchantment / 3).min(3),
            effect.dice.chance(stun_sides - 1 - enchantment, stun_sides),
        ),
    };
    for (happens, label) in [
        (true, "it probes"),
        (stuns, "it stuns"),
        (face <= scares_on, "it scares"),
        (face <= scares_on / 2, "it cancels"),
    ] {
        if happens {
            effect.add_late(MagicEffects.step(label), dice);
        }
    }
}
