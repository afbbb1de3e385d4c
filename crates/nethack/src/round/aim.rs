//! Whether one of a species' attacks hits.

use hitdice_dice::{Dice, Roll, d};

use super::{Move, weapon};
use crate::rules::Source::{MonsterToHit, PetToHit};
use crate::rules::{
    Delivery, Foe, HeroOnMonster, MonsterOnHero, MonsterOnMonster, Sides, Strike, to_hit,
};
use crate::vocabulary::{AttackKind, Property, Skill, Trait};

/// A hero's AC of -5 counts as a d5 below 0, which is rolled once for the monster's whole round.
/// This returns 0 for any defender whose AC is not rolled.
pub fn roll_armor_class(dice: &Dice, sides: Sides<'_>) -> i32 {
    match sides {
        Sides::MonsterOnHero(pair) if pair.defender.ac < 0 => {
            -dice.roll(d(-pair.defender.ac)).reveal()
        }
        _ => 0,
    }
}

/// The number of faces of the die to hit. A monster's gains one for each attack that its species
/// lists earlier, so that its later attacks miss more often.
pub fn faces(sides: Sides<'_>, next: &Move) -> i32 {
    if sides.is_by_the_hero() { 20 } else { 20 + next.place as i32 }
}

/// The die that hit, or `None` for a miss. Some artifacts go on to look at its face.
pub fn hits<'d>(
    dice: &'d Dice,
    sides: Sides<'_>,
    next: &Move,
    foe: &mut Foe,
    rolled_ac: i32,
) -> Option<Roll<'d>> {
    if !next.needs_a_roll() || foe.bout.is_inside() {
        return Some(dice.roll(0));
    }
    let roll_die = || dice.attack_die(faces(sides, next));
    // The hero's total comes before the die, and a monster's after. Seeded fights rely on the order.
    let (mut die, mut total) = match sides {
        Sides::HeroOnMonster(pair) => {
            let total = of_a_form(dice, pair, next.attack.kind, foe);
            (roll_die(), total)
        }
        Sides::MonsterOnHero(pair) => (roll_die(), at_the_hero(dice, pair, foe, rolled_ac)),
        Sides::MonsterOnMonster(pair) => (roll_die(), between_monsters(dice, pair, foe)),
    };
    if let Some(contact) = weapon::contact(sides, &next.attack).filter(|_| !foe.has_broken_a_weapon)
    {
        to_hit::weapon_bonuses(&mut total, &contact);
    }
    die.against(total, |face, total| face < total).then_some(die)
}

/// Skill with bare hands counts for a claw, and for a martial artist's kick.
fn of_a_form<'d>(
    dice: &'d Dice,
    pair: HeroOnMonster<'_>,
    kind: AttackKind,
    foe: &mut Foe,
) -> Roll<'d> {
    let strike = Strike { sides: pair, weapon: None, delivery: Delivery::MainHand };
    let mut total = to_hit::unarmed(dice, &strike, foe);
    if kind == AttackKind::Claw
        || (kind == AttackKind::Kick && strike.skill() == Skill::MartialArts)
    {
        to_hit::skill(&mut total, &strike);
    }
    total
}

fn at_the_hero<'d>(dice: &'d Dice, pair: MonsterOnHero<'_>, foe: &Foe, rolled_ac: i32) -> Roll<'d> {
    let mut total = dice.to_hit();
    total.add(MonsterToHit.step("base"), 10);
    total.add(MonsterToHit.step("monster's level"), pair.attacker.level);
    match pair.defender.ac {
        ac @ ..0 => total.subtract_revealed(
            MonsterToHit.step("your AC, rolled once a round"),
            d(-ac),
            -rolled_ac,
        ),
        ac => total.add(MonsterToHit.step("your AC"), ac),
    }
    total.add_if(foe.bout.was_helpless, MonsterToHit.step("you are helpless"), 4);
    let is_unseen =
        pair.defender.has(Property::Invisible) && !pair.attacker.body.is(Trait::SeesInvisible);
    total.add_if(is_unseen, MonsterToHit.step("it cannot see you"), -2);
    (pair.scene.rules.monster_attacks.own_to_hit)(&mut total, pair);
    total.at_least(MonsterToHit.step("the total is at least 1"), 1);
    total
}

/// The bonus against a helpless defender counts for the whole round, even if a blow wakes it.
fn between_monsters<'d>(dice: &'d Dice, pair: MonsterOnMonster<'_>, foe: &Foe) -> Roll<'d> {
    let (attacker, defender) = (pair.attacker, pair.defender);
    let mut total = dice.to_hit();
    total.add(PetToHit.step("pet's level"), attacker.level);
    total.add(PetToHit.step("monster's AC"), foe.ac);
    total.add_if(defender.is_helpless(), PetToHit.step("monster is helpless"), 4);
    let is_a_feud = attacker.body.is(Trait::Elf) && defender.body.is(Trait::Orc);
    total.add_if(is_a_feud, PetToHit.step("elf against orc"), 1);
    total
}
