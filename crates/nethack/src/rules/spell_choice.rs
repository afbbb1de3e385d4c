//! Which spell a monster casts (mcastu.c). The game draws again until it has a spell that is of
//! some use, so each spell is given a weight, and its chance is its share of all of them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MonsterSpell {
    PsiBolt,
    CureSelf,
    HasteSelf,
    Stun,
    Disappear,
    Weaken,
    DestroyArmor,
    CallUndead,
    CurseItems,
    Pool,
    Aggravate,
    Summon,
    Double,
    TouchOfDeath,
    OpenWounds,
    Confuse,
    Paralyze,
    Blind,
    Insects,
    Lightning,
    FirePillar,
    Geyser,
}

use MonsterSpell::*;

/// Each spell of a list, with the least number that draws it.
pub type SpellList = &'static [(MonsterSpell, usize)];

#[rustfmt::skip]
pub const ARCANE: SpellList = &[
    (PsiBolt, 0), (CureSelf, 1), (HasteSelf, 2), (Stun, 3), (Disappear, 4), (Weaken, 6),
    (DestroyArmor, 8), (CurseItems, 10), (Aggravate, 13), (Summon, 15), (Double, 18),
    (TouchOfDeath, 20),
];

#[rustfmt::skip]
pub const CLERICAL: SpellList = &[
    (OpenWounds, 0), (CureSelf, 1), (Confuse, 2), (Paralyze, 4), (Blind, 6), (Insects, 8),
    (CurseItems, 10), (Lightning, 11), (FirePillar, 12), (Geyser, 13),
];

/// What the choice of a spell goes by.
pub struct Choice<'a> {
    pub list: SpellList,
    /// The caster's level, which is at least 1.
    pub level: usize,
    pub hero_resists_magic: bool,
    /// The chance that the caster finds a spell useless, in the ways that all editions share.
    pub uselessness: &'a dyn Fn(MonsterSpell) -> f64,
}

/// The weights where a useless spell is thrown away, and the whole draw is made afresh
/// (`choose_magic_spell`, `choose_clerical_spell`).
pub fn by_redrawing(choice: &Choice<'_>) -> Vec<f64> {
    let (list, last) = (choice.list, choice.list.len() - 1);
    let is_arcane = list[0].0 == PsiBolt;
    let top = if is_arcane { 24 } else { 15 };
    let place_of = |number| list.partition_point(|&(_, least)| least <= number) - 1;
    // A number above the top is drawn again from below itself, but now and then it counts as 0.
    let (mut weights, mut from_above) = (vec![0.0; list.len()], 0.0);
    for number in (0..choice.level).rev() {
        let weight = 1.0 + from_above;
        let (spell_share, place) = match number {
            _ if number > top => {
                let stays = weight / (top + 1) as f64;
                weights[0] += stays;
                from_above += (weight - stays) / number as f64;
                continue;
            }
            23.. if choice.hero_resists_magic => (0.0, last),
            14.. if !is_arcane => (1.0 / 3.0, last),
            // In this edition, curse items starts one number earlier among the clerical spells.
            9 if !is_arcane => (1.0, place_of(10)),
            _ => (1.0, place_of(number)),
        };
        weights[place] += weight * spell_share;
        weights[0] += weight * (1.0 - spell_share);
    }
    let useful = |(weight, &(spell, _)): (f64, &(MonsterSpell, usize))| {
        weight * (1.0 - (choice.uselessness)(spell))
    };
    weights.into_iter().zip(list).map(useful).collect()
}

/// The weights where a useless spell gives way to the next lower one. The spell that is reached has
/// its uselessness rolled once more, and only then is the draw made afresh (`choose_monster_spell`).
pub fn by_stepping_down(choice: &Choice<'_>) -> Vec<f64> {
    let list = choice.list;
    let top = list[list.len() - 1].1;
    let above = choice.level.saturating_sub(top + 1) as f64;
    let drawn = |number: usize| match number {
        _ if number >= choice.level => 0.0,
        _ if number == top => 1.0 + above / top as f64,
        _ => 1.0 + above * (top - 1) as f64 / (top * top) as f64,
    };
    let (mut weights, mut reaching, mut end) = (vec![0.0; list.len()], 0.0, top + 1);
    for (weight, &(spell, least)) in weights.iter_mut().zip(list).rev() {
        let useless = match spell {
            TouchOfDeath if choice.hero_resists_magic => 0.5,
            Geyser => 0.2,
            _ => (choice.uselessness)(spell),
        };
        reaching += (least..end).map(drawn).sum::<f64>();
        *weight = reaching * (1.0 - useless) * (1.0 - useless);
        (reaching, end) = (reaching * useless, least);
    }
    weights
}
