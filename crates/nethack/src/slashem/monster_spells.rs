//! How monsters cast: their lists, their waits and their energy (mcastu.c `castmu`).

use hitdice_dice::{Dice, Formula, Pmf, Roll, d};

use crate::rules::rule_set::MonsterSpells;
use crate::rules::spell_choice::MonsterSpell::*;
use crate::rules::spell_choice::{Choice, SpellList};
use crate::v3_6_7::RULE_SET as BASE;
use crate::vocabulary::Harm;

pub const RULES: MonsterSpells = MonsterSpells {
    arcane: ARCANE,
    clerical: CLERICAL,
    weights,
    wait,
    failure: |level| (75 - 9 * (level / 2), 100),
    attempts,
    missiles_roll_again: false,
    lightning_always_blinds: true,
    ..BASE.monster_spells
};

#[rustfmt::skip]
const ARCANE: SpellList = &[
    (PsiBolt, 0), (CureSelf, 1), (HasteSelf, 2), (Stun, 3), (Disappear, 4), (Weaken, 6),
    (DestroyArmor, 8), (CallUndead, 9), (CurseItems, 10), (Pool, 12), (Aggravate, 13), (Summon, 15),
    (Double, 18), (TouchOfDeath, 20), (PsiBolt, 23),
];

#[rustfmt::skip]
const CLERICAL: SpellList = &[
    (OpenWounds, 0), (CureSelf, 1), (Confuse, 2), (Paralyze, 4), (Blind, 6), (Insects, 8),
    (CurseItems, 9), (Lightning, 11), (FirePillar, 12), (Geyser, 13), (OpenWounds, 14),
];

/// Each number below the caster's level is as likely, however high. A useless spell is drawn afresh,
/// and aggravation is never useless.
fn weights(choice: &Choice<'_>) -> Vec<f64> {
    let mut weights = vec![0.0; choice.list.len()];
    let mut end = choice.level;
    for (weight, &(spell, least)) in weights.iter_mut().zip(choice.list).rev() {
        let useless = if spell == Aggravate { 0.0 } else { (choice.uselessness)(spell) };
        *weight = end.saturating_sub(least) as f64 * (1.0 - useless);
        end = end.min(least);
    }
    weights
}

/// From level 14, an arcane caster never waits.
fn wait(dice: &Dice, list: Harm, level: i32) -> Roll<'_> {
    dice.draw(&d(15).pmf().map(|roll| match roll - 1 - level {
        ..=0 if list == Harm::ArcaneSpell => 0,
        _ if list == Harm::ArcaneSpell => 2,
        turns => turns.max(2),
    }))
}

/// An attempt costs 5 energy (makemon.c `makemon`). From level 6 a caster has so much that it is
/// taken never to run out, and a lesser one is taken never to regain any.
fn attempts(level: i32) -> Option<Pmf> {
    (level < 6).then(|| {
        let energy = Formula::dice(2 * level, 4).pmf().plus(&d(2).pmf().map(|roll| roll * level));
        energy.map(|energy| energy / 5)
    })
}
