//! A monster's hit points (makemon.c `hd_size`, `monhp_per_lvl`), and its blows at the hero (mhitu.c
//! `mattacku`, `hitmu`).

use std::ops::RangeInclusive;

use hitdice_dice::{Dice, Formula, Roll, d};

use hitdice_format::Named;

use super::weapons;
use crate::round::{self, Assault, Coverage};
use crate::rules::Source::{Berserk, ItemQuality, MonsterDamage, MonsterToHit};
use crate::rules::{Foe, Landed, MonsterOnHero, Outcome, Sides, hit_points, knockback};
use crate::tables::{Attack, Species};
use crate::vocabulary::{AttackKind, Harm, Nature, Power, Size, Trait};

pub fn hit_die(size: Size) -> RangeInclusive<i32> {
    match size {
        Size::Tiny => 5..=6,
        Size::Small => 7..=8,
        Size::Medium => 8..=9,
        Size::Large => 10..=12,
        Size::Huge => 14..=16,
        Size::Gigantic => 18..=21,
    }
}

/// The faces of the die are drawn afresh for each level that is drained.
pub fn hit_points_of_a_level(dice: &Dice, species: &Species, level: i32) -> Formula {
    let (least, most) = hit_die(species.size).into_inner();
    match species.traits {
        traits if traits.has(Trait::FixedLevel) => d(4).plus(4),
        traits if traits.has(Trait::Golem) || level == 0 => hit_points::of_a_level(species, level),
        _ => d(least - 1 + dice.roll(d(most - least + 1)).reveal()),
    }
}

pub fn to_hit(total: &mut Roll<'_>, pair: MonsterOnHero<'_>) {
    let monster = pair.attacker;
    total.add_if(
        monster.species.nature.has(Nature::Accurate),
        MonsterToHit.step("an accurate species"),
        5,
    );
    match pair.defender.is_in_the_dark {
        _ if !monster.body.is(Trait::Drow) => {}
        true => total.add(MonsterToHit.step("a drow in the dark"), monster.level / 3 + 2),
        false => total.add(MonsterToHit.step("a drow in light"), -3),
    }
}

/// Only plain blows are worked out. Of any other blow the dice are counted, if they are damage.
pub fn coverage(_: Sides<'_>, attack: &Attack) -> Coverage {
    let hurts = attack.dice.most() > 0 && !matches!(attack.harm, Harm::Blind | Harm::Heal);
    match attack.kind.is_a_blow() {
        true if attack.harm.is_plain() => Coverage::Whole,
        true if hurts => Coverage::Part,
        _ => Coverage::Nothing,
    }
}

/// A blow that has hit on `die`, in the game's order.
pub fn land<'d>(
    sides: Sides<'_>,
    attack: &Attack,
    mut die: Roll<'d>,
    foe: &mut Foe,
) -> Option<Landed<'d>> {
    let Sides::MonsterOnHero(pair) = sides else { return None };
    let (dice, mut damage) = (die.dice(), die.dice().damage());
    if !attack.harm.is_plain() {
        damage.add(MonsterDamage.step("attack's dice"), attack.dice);
        round::protect_the_hero(&mut damage, pair);
        return Some(Landed::Hurts(damage, None));
    }
    if let Outcome::Kills = round::physical_blow(&mut damage, sides, attack, &mut die, foe) {
        return Some(Landed::Kills);
    }
    let weapon =
        round::contact(sides, attack).filter(|_| !foe.has_broken_a_weapon).map(|it| it.weapon);
    if attack.kind == AttackKind::Hug {
        let source = MonsterDamage.name();
        round::hug(&mut damage, &mut Assault { dice, pair, attack: *attack, foe, source });
    } else {
        let is_doubled = foe.bout.lasting.is_berserk && dice.chance(1, 3);
        damage.add_if(is_doubled, Berserk.step("berserk: the dice again"), attack.dice);
        weapon
            .iter()
            .for_each(|it| weapons::may_shatter(dice, it, pair.defender.is_in_the_dark, foe));
        clobber(&mut damage, pair, attack, foe);
    }
    round::protect_the_hero(&mut damage, pair);
    if let Some(weapon) = weapon.filter(|_| !foe.has_broken_a_weapon) {
        damage.adjust(ItemQuality.step("its weapon's quality, again"), weapon.quality.bonus());
        damage.at_least(ItemQuality.step("that leaves at least 1"), 1);
    }
    Some(Landed::Hurts(damage, None))
}

fn clobber(damage: &mut Roll<'_>, pair: MonsterOnHero<'_>, attack: &Attack, foe: &mut Foe) {
    let hero = pair.defender;
    let stands_firm =
        hero.body.size >= Size::Huge || hero.uses(Power::Steadies) || foe.bout.lasting.is_held;
    if attack.harm == Harm::Clobber
        && !stands_firm
        && damage.is(|n| n > 0)
        && damage.dice().chance(1, 6)
    {
        knockback::end_the_round(damage.dice(), Sides::MonsterOnHero(pair));
        foe.action_over = true;
    }
}
