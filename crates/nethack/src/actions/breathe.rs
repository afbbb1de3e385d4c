//! One breath or spit at the hero (mthrowu.c `breamu`, `spitmu`; zap.c `dobuzz`, `zhitu`).

use std::ops::RangeInclusive;

use hitdice_dice::{Blow, Dice, Formula, d};
use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_game::{Encounter, Words};

use super::melee;
use super::repeated::{self, Blows, blow_words};
use crate::round::Assault;
use crate::rules::erosion::{self, Wear};
use crate::rules::poison::{self, Dose};
use crate::rules::{Foe, Source, mishap, spell_damage};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Harm, Mishap, Property, Slot};

/// The distances from which a monster breathes or spits.
pub fn range(setup: &NetHackSetup) -> RangeInclusive<i32> {
    2..=setup.scene.rules.monster_attacks.range
}

struct Breathe(Option<Attack>);

impl Blows for Breathe {
    type Progress = ();

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        (): &mut (),
    ) -> Option<Blow> {
        let is_possible =
            range(setup).contains(&setup.scene.distance) && !setup.monster.is_cancelled;
        let attack = self.0.filter(|_| index == 0 && is_possible)?;
        let is_spit = attack.kind == AttackKind::Spit;
        let source = if is_spit { Source::Spit } else { Source::Breath }.name();
        let it = &mut Assault { dice, pair: setup.monster_on_hero(), attack, foe, source };
        Some(if is_spit { spit(it) } else { breathe(it) })
    }
}

/// Acid venom hurts, whatever the attack's dice. Any other venom blinds. AC is not rolled.
fn spit(it: &Assault<'_, '_>) -> Blow {
    let (is_acid, mut total) = (it.attack.harm == Harm::Acid, it.dice.to_hit());
    total.add(it.step("base"), if is_acid { 11 } else { 8 });
    total.add(it.step("your AC"), it.hero().ac);
    total.add_if(is_acid, it.step("distance"), -it.pair.scene.distance);
    if !it.dice.attack_die(20).against(total, |face, total| face < total) {
        return Blow::Miss;
    }
    let mut damage = it.dice.damage();
    if is_acid {
        damage.add(it.step("acid venom"), Formula::dice(2, 6));
        it.stop_if_resisted(&mut damage);
        it.halve_beyond_blows(&mut damage, Source::Spit);
    } else {
        damage.add(it.step("it takes no hit points"), 0);
        it.befall_if(!it.has(Property::Blind), Mishap::Blinded);
    }
    Blow::hit(damage)
}

fn breathe(it: &mut Assault<'_, '_>) -> Blow {
    if it.attack.harm == Harm::RandomBreath {
        it.attack.harm = Harm::BREATHS[it.dice.roll(d(8)).reveal() as usize - 1];
    }
    // The flash of lightning blinds even if the bolt misses or is reflected.
    if it.attack.harm == Harm::Shock {
        it.flash();
    }
    if !spell_damage::ray_hits(
        it.dice,
        it.rules(),
        it.hero().ac,
        ["your AC", "your negative AC, rolled"],
        &|_| {},
    ) {
        return Blow::Miss;
    }
    let (hero, mut damage) = (it.hero(), it.dice.damage());
    match it.attack.harm {
        _ if hero.reflects() => damage.add(it.step("you reflect it"), 0),
        Harm::Poison | Harm::Sleep | Harm::Disintegration if it.is_resisted() => {
            damage.add(it.step("you resist it"), 0)
        }
        Harm::Poison if poison::kills_hero(&mut damage, it.rules(), hero, Dose::Breath) => {
            return Blow::Kill;
        }
        Harm::Poison => {}
        Harm::Sleep => it.befall(Mishap::Asleep),
        Harm::Disintegration if hero.worn.covers(Slot::Shield) || hero.worn.covers(Slot::Suit) => {
            it.befall(Mishap::ArmorDestroyed)
        }
        Harm::Disintegration => {
            it.dice.tell(it.step("you are disintegrated"));
            return Blow::Kill;
        }
        _ => {
            damage
                .add(it.step("the breath's dice"), Formula::dice(it.attack.dice.first_dice().0, 6));
            it.stop_if_resisted(&mut damage);
            harm_belongings(it);
        }
    }
    Blow::hit(damage)
}

/// What a breath does to the hero's things, even if the hero resists it.
fn harm_belongings(it: &Assault<'_, '_>) {
    let (dice, rules, hero, harm) = (it.dice, it.rules(), it.hero(), it.attack.harm);
    let chances: &[_] = match harm {
        Harm::Fire if !erosion::of_armor(dice, rules, hero, Wear::Burn) => return,
        Harm::Fire => &[(1, 3), (1, 3), (1, 5)],
        Harm::Shock => &[(1, 3), (1, 3)],
        Harm::Cold => &[(1, 3)],
        Harm::Acid => {
            let one_in = if hero.two_weapons() { 3 } else { 6 };
            for weapon in hero.weapons() {
                erosion::of_a_weapon(dice, rules, hero, Some(weapon), Wear::Corrode, one_in);
            }
            if dice.chance(1, 6) {
                erosion::splash_armor(dice, rules, hero);
            }
            return;
        }
        _ => return,
    };
    let count = if rules.special_attacks.one_chance_at_the_pack { 1 } else { chances.len() };
    mishap::reach_the_pack(dice, harm, &chances[..count], it.source);
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let attack = setup.monster.species.breath();
    let (action, hits_when) = match attack.map(|attack| attack.kind) {
        Some(AttackKind::Spit) => ("spit", melee::HITS_WHEN),
        _ => ("breath", super::cast::RAY_HITS_WHEN),
    };
    let attacker = format!("{}'s {action}", capitalized(&setup.monster.species.the()));
    let blows = vec![blow_words(format!("its {action}"), hits_when)];
    repeated::encounter(
        setup,
        Breathe(attack),
        Words { attacker, action, blows, ..Words::default() },
    )
}
