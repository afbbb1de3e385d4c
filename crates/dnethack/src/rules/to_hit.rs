//! Adds up the hero's accuracy and rolls a d20 against it (xhity.c `tohitval`, `xmeleehity`).

use hitdice_dice::{Dice, Roll, d};
use hitdice_format::Named;
use hitdice_format::scenario::Strength;

use super::Source::{SkillToHit, ToHit, WeaponToHit};
use super::bout::Bout;
use super::strike::{Delivery, Strike};
use super::{armor, artifact, effects, expert, extra_strikes, missiles};
use crate::setup::{Hero, Weapon, WikiRule};
use crate::vocabulary::*;

/// Stands for any face of the d20 that is too high for a rule to care about.
const HIGH_FACE: i32 = 20;

/// How a blow lands.
#[derive(Clone, Copy)]
pub struct Landing {
    /// The face of the d20, if it is no higher than `effects::highest_face` or is a 1 that was needed
    /// to hit. Otherwise this is 20, whatever was rolled.
    pub face: i32,
    pub grazes: bool,
    pub long_slashes: usize,
    /// How many more times the swing strikes after this blow.
    pub extra_strikes: i32,
    /// How many times the swing has struck already. Only its first strike has the hero's bonuses.
    pub earlier_strikes: i32,
}

impl Landing {
    /// A single plain hit.
    pub fn on(face: i32) -> Self {
        Self { face, grazes: false, long_slashes: 0, extra_strikes: 0, earlier_strikes: 0 }
    }

    pub fn is_first(self) -> bool {
        self.earlier_strikes == 0
    }
}

pub fn swing(dice: &Dice, strike: &Strike, bout: &Bout) -> Option<Landing> {
    let (accuracy, highest) = (accuracy(dice, strike, bout), effects::highest_face(strike));
    let (strikes, face, mut margin) = match extra_strikes::rolls(strike) {
        (_, 0) => {
            let (hits, face, margin) = throw_d20(accuracy, highest);
            (i32::from(hits), face, margin)
        }
        _ => extra_strikes::throw_d20s(accuracy, strike, highest),
    };
    if strikes > 0 {
        let long_slashes = expert::long_slashes(strike, &mut margin);
        return Some(Landing { long_slashes, extra_strikes: strikes - 1, ..Landing::on(face) });
    }
    expert::grazes(strike, &mut margin).then_some(Landing { grazes: true, ..Landing::on(face) })
}

/// Rolls the attack's d20, whose faces matter up to `highest`. Returns whether the attack hits, the
/// face as `Landing` has it, and the margin, which is accuracy minus the die.
pub fn throw_d20(mut accuracy: Roll<'_>, highest: i32) -> (bool, i32, Roll<'_>) {
    let mut d20 = accuracy.dice().attack_die(20);
    let needs_a_one = highest == 0 && accuracy.is(|total| total <= 1);
    let face = face_of(&mut d20, if needs_a_one { 1 } else { highest });
    let mut margin = accuracy.margin_over(d20);
    // A 1 hits with any accuracy above -10.
    let hits = margin.is(|margin| if face == 1 { margin + 1 > -10 } else { margin > 0 });
    (hits, face, margin)
}

/// Looks at the die only if it shows `highest` or less, since each face that is seen costs one more
/// run of the rule.
pub fn face_of(d20: &mut Roll<'_>, highest: i32) -> i32 {
    if highest > 0 && d20.is(|face| face <= highest) { d20.look() } else { HIGH_FACE }
}

/// A plain hit, on a d20 of which every face hits.
pub fn sure_hit(dice: &Dice, strike: &Strike) -> Landing {
    Landing::on(face_of(&mut dice.roll(d(20)), effects::highest_face(strike)))
}

pub fn for_level(level: i32, accuracy_per_level: f64) -> i32 {
    (f64::from(level) * accuracy_per_level) as i32
}

fn accuracy<'d>(dice: &'d Dice, strike: &Strike, bout: &Bout) -> Roll<'d> {
    let hero = strike.hero();
    let mut total = dice.to_hit();
    let per_level = if is_at_home(strike) { 1.0 } else { hero.role.accuracy_per_level };
    total.add(ToHit.step("experience level"), for_level(hero.level, per_level));
    total.add(ToHit.step("base"), if strike.is_ranged() { -1 } else { 1 });
    armor::add_armor_class(&mut total, strike, bout.asleep);
    total.adjust(ToHit.step("increase accuracy"), hero.increase_accuracy);
    skill(&mut total, strike);
    match hero.luck {
        0 => {}
        1.. => total.add(ToHit.step("Luck"), d(hero.luck)),
        _ => total.subtract(ToHit.step("Luck"), d(-hero.luck)),
    }
    total.adjust(ToHit.step("encumbrance"), [0, -1, -3, -5][hero.encumbrance.index()]);
    target(&mut total, strike, bout);
    let has_own_power = strike.launcher().is_some_and(|it| it.base.skill != Some(Skill::Sling));
    total.add_if(!has_own_power, ToHit.step("strength"), strength(hero));
    total.adjust(ToHit.step("dexterity"), dexterity(hero));
    role_and_race(&mut total, strike);
    total.adjust(ToHit.step("additional swing"), -strike.penalty);
    item(&mut total, strike);
    if strike.is_ranged() {
        missiles::to_hit(&mut total, strike);
    }
    artifact::to_hit(&mut total, strike);
    total
}

/// Whether the hero's whole level counts for this kind of attack, whatever their role.
fn is_at_home(strike: &Strike) -> bool {
    let throws = |kind| strike.is_ranged() && strike.has(kind);
    match strike.hero().role.name {
        _ if strike.held().is_none() => strike.hero().role.martial_arts,
        Role::Monk => strike.has(ItemTrait::MonksWeapon),
        Role::Ranger => strike.is_ranged(),
        Role::Rogue => throws(ItemTrait::RoguesMissile),
        Role::Tourist => throws(ItemTrait::TouristsMissile),
        _ => false,
    }
}

fn skill(total: &mut Roll<'_>, strike: &Strike) {
    for (place, &(label, amount)) in strike.skill_to_hit.iter().enumerate() {
        // The rank comes first, and is shown even if it adds nothing.
        if place == 0 || amount != 0 {
            total.add(SkillToHit.step(label), amount);
        }
    }
    let form = strike.hero().rank(Skill::ShiiCho);
    if strike.is_in_main_hand() && strike.is_an_energy_blade() && form != Rank::Restricted {
        let rank = form.min(strike.rank().unwrap_or(form));
        total.adjust(SkillToHit.step("Shii-Cho"), rank.of([-5, -2, 0, 2, 5]));
    }
    let striking = strike.mastery(ExpertTrait::Striking);
    total.adjust(ToHit.step("striking"), striking.map_or(0, |rank| rank.of([0, 0, 0, 2, 5])));
    let is_aimed = strike.is_in(Style::HalfSword) && !strike.setup.follows(WikiRule::HalfSword);
    total.add_if(is_aimed, ToHit.step("half-sword"), 2);
}

fn target(total: &mut Roll<'_>, strike: &Strike, bout: &Bout) {
    let is = |status| strike.target().status.has(status);
    for (holds, label, bonus) in [
        (bout.asleep, "monster is asleep", 2),
        (is(Status::Fleeing), "monster is fleeing", 2),
        (bout.stunned, "monster is stunned", 2),
        (is(Status::Paralyzed), "monster is paralyzed", 4),
        (true, "study of the monster", bout.study),
        (true, "after a puncture", bout.punctures),
    ] {
        total.add_if(holds, ToHit.step(label), bonus);
    }
}

fn role_and_race(total: &mut Roll<'_>, strike: &Strike) {
    let (setup, hero) = (&strike.setup, strike.hero());
    let is_elf = matches!(hero.race, Race::Elf | Race::Myrkalfr);
    total.add_if(is_elf && strike.target().is(Trait::Orc), ToHit.step("elf against orc"), 1);
    total.add_if(hero.race.size() == Size::Tiny, ToHit.step("you are tiny"), 5);
    total.add_if(hero.race.size() == Size::Small, ToHit.step("you are small"), 2);
    if strike.delivery == Delivery::Bite {
        return;
    }
    total.add_if(hero.race == Race::Gnome, ToHit.step("gnome"), 2);

    let suit = hero.worn.at(Slot::Suit);
    let is_hampered = match hero.role.name {
        _ if setup.action != Action::Melee => return,
        Role::Monk => suit.is_some_and(|suit| !suit.item.has(ItemTrait::Loose)),
        Role::Kensei => suit.is_some_and(|suit| suit.base.bulk == Some(SuitBulk::Heavy)),
        _ => return,
    };
    if is_hampered || hero.worn.has(ItemTrait::Corset) {
        total.add(ToHit.step("your armor is cumbersome"), -20);
    } else if setup.weapon.is_none() && !setup.has_a_shield() {
        total.add(ToHit.step("unarmed and unburdened"), hero.level / 3 + 2);
    }
}

/// What the weapon or shield itself adds (weapon.c `hitval`).
fn item(total: &mut Roll<'_>, strike: &Strike) {
    let (hero, Some(item)) = (strike.hero(), strike.held()) else { return };
    let too_large_by = (item.size.step() - hero.wielding_size()).max(0);
    total.add_if(!strike.is_ranged(), ToHit.step("too large for you"), -4 * too_large_by);
    let Some(weapon) = strike.weapon() else {
        let shield = hero.worn.at(Slot::Shield);
        return total
            .adjust(WeaponToHit.step("shield's AC"), shield.map_or(0, |held| held.base.ac));
    };
    total.adjust(WeaponToHit.step("weapon's own bonus"), weapon.base.to_hit);
    if !item.has(ItemTrait::NotEnchantable) {
        total.adjust(WeaponToHit.step("enchantment"), item.enchantment);
        let shortfall = ((hero.level + 2) / 3 - item.enchantment).max(0);
        let is_orcs = hero.race == Race::Orc && strike.is_in_hand();
        total.add_if(is_orcs, WeaponToHit.step("an orc's least enchantment"), shortfall);
        let is_holy = item.is(Beatitude::Blessed) && strike.target().is(Trait::HatesHoly);
        let bonus = item.particular(|it| it.blessed_to_hit).map_or(2.into(), |it| it.formula(0));
        total.add_if(is_holy, WeaponToHit.step("blessed"), bonus);
    }
    total.adjust(WeaponToHit.step("weapon suits the target"), against_its_prey(strike, weapon));
}

fn against_its_prey(strike: &Strike, weapon: &Weapon) -> i32 {
    let digs = strike.is_a(Skill::PickAxe) || strike.can(Power::Digs);
    let of_its_kind = [
        (strike.is_a(Skill::Spear), Trait::SpearTarget, 2),
        (strike.is_a(Skill::Trident), Trait::TridentTarget, 2),
        (strike.is_a(Skill::FarmImplements), Trait::Harvested, 6),
        (digs, Trait::PickTarget, 2),
    ];
    let own = weapon.item.particulars().flat_map(|it| &it.to_hit_against);
    let all = of_its_kind.into_iter().chain(own.map(|&(prey, bonus)| (true, prey, bonus)));
    all.filter(|&(holds, prey, _)| holds && strike.target().is(prey)).map(|(.., bonus)| bonus).sum()
}

fn strength(hero: &Hero) -> i32 {
    let (of, eighteen) = (Strength::of, Strength::eighteen);
    let steps = [(of(6), -1), (of(8), 0), (of(17), 1), (eighteen(55), 2), (eighteen(100), 3)];
    hero.strength.look_up(-2, &steps)
}

fn dexterity(hero: &Hero) -> i32 {
    match hero.dexterity {
        ..8 => hero.dexterity / 2 - 4,
        8.. => (hero.dexterity - 14).max(0),
    }
}
