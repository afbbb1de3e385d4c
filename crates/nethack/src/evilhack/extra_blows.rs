//! What an attack has besides the swings of the two hands (uhitm.c `attack`, `hitum`, `hmonas`;
//! dokick.c `kick_monster`).

use hitdice_dice::{Blow, Dice, Formula, Pmf, Roll, chances, d};

use super::{armor, hit, magic_weapons, to_hit, weapons};
use crate::combatants::{Armor, Hero};
use crate::rules::Source::{Kick, RacesAttack, ShieldBash, WholeAttack};
use crate::rules::rule_set::ExtraBlow;
use crate::rules::{
    Delivery, Foe, HeroOnMonster, Landed, Strike, bonuses, hit_points, multishot, weapon_damage,
};
use crate::vocabulary::{
    Element, ItemTrait, Nature, Power, Race, Rank, Role, Size, Skill, Slot, Status, Trait,
};

pub const ALL: &[ExtraBlow] = &[
    ExtraBlow {
        name: |pair| has_a_second_punch(pair.attacker).then_some("your second punch"),
        play: second_punch,
    },
    ExtraBlow { name: |pair| kicks(pair).then_some("your kick"), play: kick },
    ExtraBlow {
        name: |pair| shield_to_bash_with(pair.attacker).map(|_| "your shield bash"),
        play: shield_bash,
    },
    ExtraBlow { name: name_of_the_races_attack, play: races_attack },
];

/// Displacement or a cursed weapon can waste the whole attack.
pub fn is_lost(dice: &Dice, pair: HeroOnMonster<'_>) -> bool {
    let why = match () {
        _ if pair.defender.body.is(Trait::Displaced) && dice.chance(1, 4) => {
            "you strike its displaced image"
        }
        _ if has_a_rebellious_weapon(pair.attacker) && dice.chance(1, 7) => {
            "your cursed weapon turns aside"
        }
        _ => return false,
    };
    dice.tell(WholeAttack.step(why));
    true
}

pub fn has_a_rebellious_weapon(hero: &Hero) -> bool {
    hero.weapon.is_some_and(|weapon| weapon.is_cursed()) && !hero.is(Role::Infidel)
}

/// Cleaver's sweep takes the place of all other blows.
fn sweeps(hero: &Hero) -> bool {
    hero.weapon.is_some_and(|weapon| weapon.can(Power::Cleaves)) && !hero.two_weapons()
}

fn hits(dice: &Dice, total: Roll<'_>) -> bool {
    dice.attack_die(20).against(total, |face, total| face < total)
}

fn is_a_martial_monk(hero: &Hero, least: Rank) -> bool {
    hero.is(Role::Monk) && hero.weapon.is_none() && hero.rank(Skill::MartialArts) >= least
}

fn has_a_second_punch(hero: &Hero) -> bool {
    is_a_martial_monk(hero, Rank::GrandMaster) && hero.worn.shield().is_none()
}

fn second_punch(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    Strike::in_hand(pair, Delivery::MainHand)
        .swing(dice, foe)
        .map_or(Blow::Miss, |landed| landed.on(foe))
}

/// A centaur or a tortle has no boots, and so does not kick what is deadly to touch.
pub fn kicks(pair: HeroOnMonster<'_>) -> bool {
    let (hero, nature) = (pair.attacker, pair.defender.species.nature);
    let is_deadly = (nature.has(Nature::Petrifies) && !hero.body.resists(Element::Petrification))
        || (nature.has(Nature::Disintegrates) && !hero.body.resists(Element::Disintegration));
    let holds_back = matches!(hero.race, Race::Centaur | Race::Tortle) && is_deadly;
    is_a_martial_monk(hero, Rank::Master)
        && !hero.worn.covers(Slot::Suit)
        && !hero.riding
        && !holds_back
}

fn kick(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let (hero, target) = (pair.attacker, &pair.defender.body);
    if !dice.chance(1, 3) {
        return Blow::Skipped;
    }
    if !finds_an_opening(dice, pair, foe) {
        dice.tell(Kick.step("the first of its two rolls misses"));
        return Blow::Miss;
    }
    let mut total = to_hit::melee(dice, &Strike::in_hand(pair, Delivery::MainHand), foe);
    total.add_if(hero.worn.has(ItemTrait::Kicks), Kick.step("kicking boots"), 3);
    total.add_if(hero.race == Race::Centaur, Kick.step("a centaur's kick"), 2);
    total.add_if(hero.race == Race::Giant, Kick.step("a giant's kick"), 1);
    total.add_if(hero.worn.has(ItemTrait::Fumbling), Kick.step("fumbling"), -2);
    if !hits(dice, total) {
        return Blow::Miss;
    }
    if can_evade_a_kick(pair, foe) && dice.chance(1, 50) {
        let blocks = !target.is(Trait::NoHands) && dice.chance(1, 10);
        dice.tell(Kick.step(if blocks {
            "it blocks the kick"
        } else {
            "it jumps away from the kick"
        }));
        foe.action_over = !blocks;
        return Blow::Miss;
    }
    land_a_kick(dice, pair, foe)
}

/// The first of a kick's two rolls. It is worked out apart, so that its terms stay out of the
/// explanation of the second.
fn finds_an_opening(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> bool {
    let outcomes = chances(|dice| {
        let mut foe = *foe;
        let total = match pair.attacker.worn.on(Slot::Boots) {
            Some(boots) => to_hit::with_armor(dice, pair, boots, &mut foe),
            None => to_hit::melee(dice, &Strike::in_hand(pair, Delivery::MainHand), &mut foe),
        };
        (hits(dice, total), foe.status)
    });
    let weights: Vec<f64> = outcomes.iter().map(|&(_, chance)| chance).collect();
    let (has_passed, status) = outcomes[dice.pick(&weights)].0;
    foe.status = status;
    has_passed
}

fn is_off_balance(foe: &Foe) -> bool {
    foe.is(Status::Paralyzed) || foe.is(Status::Stunned) || foe.is_confused
}

fn can_evade_a_kick(pair: HeroOnMonster<'_>, foe: &Foe) -> bool {
    let (species, target) = (pair.defender.species, &pair.defender.body);
    (!target.is_large() || pair.attacker.worn.has(ItemTrait::Fumbling))
        && species.speed >= 12
        && !species.nature.has(Nature::Eyeless)
        && !target.is(Trait::ThickSkinned)
        && !target.is(Trait::SeaMonster)
        && !is_off_balance(foe)
}

fn land_a_kick(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let (hero, target, mut damage) = (pair.attacker, &pair.defender.body, dice.damage());
    let (strike, boots) = (Strike::in_hand(pair, Delivery::MainHand), hero.worn.on(Slot::Boots));
    let as_a_weapon = boots.map(armor::as_a_weapon);
    let passes = weapon_damage::passes_through(strike.rules(), as_a_weapon.as_ref(), target);
    if passes || target.is(Trait::ThickSkinned) {
        damage
            .add(Kick.step(if passes { "passes through it" } else { "stopped by thick skin" }), 0);
    } else {
        add_the_force_of_a_kick(&mut damage, hero);
    }
    as_a_weapon.iter().for_each(|boots| weapons::add(&mut damage, &strike.with(boots), foe));
    if passes && damage.is(|n| n == 0) {
        return Blow::hit(damage);
    }
    damage.adjust(Kick.step("boots' enchantment"), boots.map_or(0, |boots| boots.enchantment));
    bonuses::rings(&mut damage, &strike);
    damage.at_least(Kick.step("penalties stop at 0"), 0);
    if !target.is_large() && !foe.is(Status::Paralyzed) && dice.chance(1, 3) {
        dice.tell(Kick.step("the monster reels away"));
        foe.action_over = true;
    }
    Blow::hit(damage)
}

fn add_the_force_of_a_kick(damage: &mut Roll<'_>, hero: &Hero) {
    let aids = i32::from(hero.worn.has(ItemTrait::Kicks)) + i32::from(hero.race == Race::Centaur);
    let force =
        (multishot::whole_strength(hero) + hero.dexterity + hero.constitution) / 15 + 5 * aids;
    let force = if hero.worn.has(ItemTrait::Fumbling) { force / 2 } else { force };
    if force == 0 {
        return damage.add(Kick.step("too weak to hurt"), 0);
    }
    damage.add(Kick.step("kick"), d(force));
    let mut for_skill = Pmf::default();
    (1..=4).for_each(|face| for_skill.mix(&d(hero.dexterity / 2 + face).plus(-1).pmf(), 0.25));
    let for_skill = damage.dice().draw(&for_skill);
    damage.apply_with(Kick.step("martial arts"), "+d(Dex/2+d4)-1", for_skill, |n, more| n + more);
}

pub fn shield_to_bash_with(hero: &Hero) -> Option<&Armor> {
    hero.worn.shield().filter(|_| hero.rank(Skill::Shield) >= Rank::Basic && !sweeps(hero))
}

fn shield_bash(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let (rank, target) = (pair.attacker.rank(Skill::Shield), &pair.defender.body);
    let Some(shield) =
        shield_to_bash_with(pair.attacker).filter(|_| dice.chance(1, rank.of([8, 8, 6, 4, 3])))
    else {
        return Blow::Skipped;
    };
    if !hits(dice, to_hit::with_armor(dice, pair, shield, foe)) {
        return Blow::Miss;
    }
    let (as_a_weapon, mut damage) = (armor::as_a_weapon(shield), dice.damage());
    let strike = Strike { sides: pair, weapon: Some(&as_a_weapon), delivery: Delivery::MainHand };
    if weapon_damage::passes_through(strike.rules(), strike.weapon, target) {
        damage.add(ShieldBash.step("passes through it"), 0);
    } else {
        damage.add(
            ShieldBash.step("shield"),
            if shield.is(ItemTrait::Small) { d(3) } else { d(6).plus(2) },
        );
        damage.add_if(rank >= Rank::Expert, ShieldBash.step("shield skill"), d(4));
        weapons::add(&mut damage, &strike.with(&as_a_weapon), foe);
        if magic_weapons::armor_kills(&mut damage, shield, 4, target) {
            return Blow::Kill;
        }
    }
    if !hit::finish(&mut damage, &strike, false, foe) {
        return Blow::Kill;
    }
    magic_weapons::Blast::of_a_cold_touch(dice, &strike)
        .iter()
        .for_each(|it| it.add(&mut damage, pair, foe));
    if rank >= Rank::Expert && dice.chance(1, 10) && foe.stun(target) {
        dice.tell(ShieldBash.step("the monster is stunned"));
    }
    Landed::Hurts(damage, None).on(foe)
}

pub fn name_of_the_races_attack(pair: HeroOnMonster<'_>) -> Option<&'static str> {
    let (target, nature) = (&pair.defender.body, pair.defender.species.nature);
    let is_shunned = [Nature::Petrifies, Nature::Disintegrates, Nature::NeverBitten]
        .iter()
        .any(|&it| nature.has(it))
        || target.is(Trait::Noncorporeal)
        || target.is(Trait::Rider);
    match pair.attacker.race {
        _ if is_shunned || sweeps(pair.attacker) => None,
        Race::Illithid => Some("your tentacle"),
        Race::Draugr | Race::Vampire => Some("your bite"),
        _ => None,
    }
}

/// It gets no bonus to damage of any kind.
fn races_attack(dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let (race, monster) = (pair.attacker.race, pair.defender);
    if !(if race == Race::Vampire { dice.chance(2, 3) } else { dice.chance(1, 4) }) {
        return Blow::Skipped;
    }
    if !hits(dice, to_hit::before_the_weapon(dice, pair, foe)) {
        return Blow::Miss;
    }
    let is_nimble = monster.body.size <= Size::Small
        && monster.species.nature.has(Nature::Animal)
        && !is_off_balance(foe);
    if race == Race::Draugr && is_nimble && dice.chance(2, 3) {
        dice.tell(RacesAttack.step("it dodges your bite"));
        return Blow::Miss;
    }
    let mut damage = dice.damage();
    match race {
        Race::Vampire => return drink_blood(damage, pair, foe),
        Race::Draugr if dice.chance(4, 5) => damage.add(RacesAttack.step("bite"), d(2)),
        _ if monster.body.is(Trait::Headless) => {
            damage.add(RacesAttack.step("no head to reach"), 0)
        }
        Race::Draugr => go_for_the_brain(&mut damage, pair, "bite", d(2)),
        _ => go_for_the_brain(&mut damage, pair, "tentacle", 2.into()),
    }
    Blow::hit(damage)
}

fn go_for_the_brain(
    damage: &mut Roll<'_>,
    pair: HeroOnMonster<'_>,
    label: &'static str,
    own: Formula,
) {
    let monster = pair.defender;
    damage.add(RacesAttack.step(label), own);
    let is_edible =
        !monster.body.is(Trait::Mindless) && !monster.species.nature.has(Nature::Illithid);
    let is_eaten = is_edible && !(monster.worn.covers(Slot::Helm) && damage.dice().chance(7, 8));
    let dice = match pair.attacker.level {
        ..14 => d(4),
        14..26 => d(10),
        26.. => d(10).plus(6),
    };
    damage.add_if(is_eaten, RacesAttack.step("its brain is eaten"), dice);
}

fn drink_blood(mut damage: Roll<'_>, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
    let (monster, dice) = (pair.defender, damage.dice());
    let can_be_drained =
        !monster.species.nature.has(Nature::Bloodless) && !monster.body.resists(Element::DrainLife);
    if !(can_be_drained && dice.chance(10 - 3 * monster.body.magic_cancellation, 30)) {
        damage.add(RacesAttack.step("bite"), d(4));
        return Blow::hit(damage);
    }
    if foe.level == 0 {
        dice.tell(RacesAttack.step("drained at level 0"));
        return Blow::Kill;
    }
    damage.add(RacesAttack.step("level drain"), Formula::dice(2, 6));
    let drain = hit_points::lose_a_level(pair.scene.rules, foe, damage.look());
    Blow::draining_hit(damage, Some(drain))
}
