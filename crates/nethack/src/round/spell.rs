//! A monster's spells (mcastu.c). AC and magic cancellation do nothing against them.

use hitdice_dice::{Formula, Roll, d};
use hitdice_format::Named;
use hitdice_format::scenario::Strength;

use super::assault::Assault;
use super::special::{self, Sequel};
use crate::rules::erosion::{self, Wear};
use crate::rules::spell_choice::{Choice, MonsterSpell, SpellList};
use crate::rules::{Fate, Landed, Source, Stupor, mishap};
use crate::vocabulary::{Element, Harm, Mishap, MonsterSpeed, Power, Property, Trait};

/// The hit points that a monster gives itself with cure self.
pub const CURE: Formula = Formula::dice(3, 6);

/// One attempt to cast, by a monster that is ready to. Returns `None` if it fails.
pub fn cast<'d>(it: &mut Assault<'_, 'd>) -> Option<Landed<'d>> {
    let (level, rules) = (it.monster().level, &it.rules().monster_spells);
    if !spends_energy(it) {
        it.dice.tell(it.step("it has no energy for a spell"));
        return None;
    }
    let list = match it.attack.harm {
        Harm::ArcaneSpell => Some(rules.arcane),
        Harm::ClericalSpell => Some(rules.clerical),
        _ => None,
    };
    if list.is_some() {
        let mut wait = (rules.wait)(it.dice, it.attack.harm, level);
        if wait.is(|turns| turns > 0) {
            it.foe.bout.cool_down(if it.foe.bout.is_in_a_fight { wait.reveal() } else { 0 });
        }
    }
    let (times, out_of) = (rules.failure)(level);
    if it.dice.chance(times, out_of) {
        it.dice.tell(it.step("its spell fails"));
        return None;
    }
    let mut damage = it.dice.damage();
    match list {
        Some(list) => {
            let spell = choose(it, list);
            let is_arcane = it.attack.harm == Harm::ArcaneSpell;
            it.source = if is_arcane { Source::ArcaneSpell } else { Source::ClericalSpell }.name();
            it.dice.tell(it.step(announcement(spell)));
            if work(&mut damage, it, spell) == Sequel::Kills {
                return Some(Landed::Kills);
            }
        }
        // The game rolls this one's damage a second time, after the halving.
        None if it.attack.harm == Harm::MagicMissile && rules.missiles_roll_again => {
            damage.add(it.step("magic missiles"), Formula::dice(level / 2 + 1, 6));
            it.stop_if_resisted(&mut damage);
        }
        None => {
            add_spell_dice(&mut damage, it, "the spell's dice");
            it.stop_if_resisted(&mut damage);
        }
    }
    Some(Landed::Hurts(damage, None))
}

/// Whether it has the energy for one more attempt. Asking this of each attempt in turn keeps the
/// energy itself out of the state.
fn spends_energy(it: &mut Assault<'_, '_>) -> bool {
    let Some(attempts) = (it.rules().monster_spells.attempts)(it.monster().level) else {
        return true;
    };
    let lasting = &mut it.foe.bout.lasting;
    let (made, was_out) = (lasting.attempts, lasting.is_out_of_energy);
    let weights = [attempts.total_where(|all| all > made), attempts.at(made)];
    lasting.is_out_of_energy = was_out || it.dice.pick(&weights) == 1;
    lasting.attempts = if lasting.is_out_of_energy { 0 } else { made + 1 };
    !lasting.is_out_of_energy
}

fn choose(it: &Assault<'_, '_>, list: SpellList) -> MonsterSpell {
    let (monster, bout) = (it.monster(), &it.foe.bout);
    let uselessness = |spell| {
        f64::from(match spell {
            MonsterSpell::Aggravate => return 0.99,
            MonsterSpell::Pool => return 0.9,
            MonsterSpell::CallUndead => monster.species.glyph != 'L',
            MonsterSpell::CureSelf => {
                !bout.is_hurt.unwrap_or(monster.hit_points < monster.most_hit_points)
            }
            MonsterSpell::HasteSelf => {
                monster.speed_after(bout.lasting.hastes) == MonsterSpeed::Fast
            }
            MonsterSpell::Disappear => bout.lasting.has_vanished,
            MonsterSpell::Double => !monster.body.is(Trait::Clones),
            MonsterSpell::Blind => it.has(Property::Blind),
            _ => false,
        })
    };
    let hero_resists_magic = it.resists(Element::Magic);
    let choice = Choice {
        list,
        level: monster.level as usize,
        hero_resists_magic,
        uselessness: &uselessness,
    };
    list[it.dice.pick(&(it.rules().monster_spells.weights)(&choice))].0
}

fn announcement(spell: MonsterSpell) -> &'static str {
    use MonsterSpell::*;
    match spell {
        PsiBolt => "it casts psi bolt",
        CureSelf => "it cures itself",
        HasteSelf => "it hastes itself",
        Stun => "it casts stun",
        Disappear => "it turns invisible",
        Weaken => "it casts weaken",
        DestroyArmor => "it casts destroy armor",
        CallUndead => "it casts call undead",
        CurseItems => "it casts curse items",
        Pool => "it casts create pool",
        Aggravate => "it casts aggravate",
        Summon => "it casts summon nasties",
        Double => "it casts double trouble",
        TouchOfDeath => "it casts touch of death",
        OpenWounds => "it casts open wounds",
        Confuse => "it casts confuse",
        Paralyze => "it casts paralyze",
        Blind => "it casts blind",
        Insects => "it casts summon insects",
        Lightning => "it casts lightning",
        FirePillar => "it casts fire pillar",
        Geyser => "it casts geyser",
    }
}

/// Does what a spell does.
fn work(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>, spell: MonsterSpell) -> Sequel {
    use MonsterSpell::*;
    let (hero, level, resists) = (it.hero(), it.monster().level, it.resists(Element::Magic));
    match spell {
        PsiBolt | OpenWounds => {
            add_spell_dice(damage, it, if spell == PsiBolt { "psi bolt" } else { "open wounds" });
            if resists {
                damage.apply(it.step("magic resistance, rounding up"), "÷ 2", |n| (n + 1) / 2);
            }
        }
        CureSelf => cure(it),
        HasteSelf => it.foe.bout.lasting.hastes += 1,
        Disappear => it.foe.bout.lasting.has_vanished = true,
        Stun => it.befall(Mishap::Stunned),
        Blind => it.befall(Mishap::Blinded),
        Summon | Double | Insects | CallUndead => it.befall(Mishap::HelpSummoned),
        Pool => it.befall(Mishap::Flooded),
        CurseItems => {
            let has_magicbane = hero.weapon.is_some_and(|weapon| weapon.can(Power::MagicalEffects));
            it.befall_if(!has_magicbane || it.dice.chance(1, 20), Mishap::ItemsCursed);
        }
        Aggravate => {}
        Weaken | DestroyArmor | TouchOfDeath | Confuse if resists => {}
        Weaken => weaken(damage, it),
        DestroyArmor => (it.rules().monster_spells.destroy_armor)(it.dice, it.rules(), hero),
        TouchOfDeath if it.dice.chance(level - 13, level) => {
            return special::deadly_touch(damage, it);
        }
        TouchOfDeath => {}
        Confuse => it.befall(Mishap::Confused),
        Paralyze => paralyze(damage, it),
        Lightning => lightning(damage, it),
        FirePillar => {
            pillar(damage, it, "fire pillar", Harm::Fire);
            erosion::of_armor(it.dice, it.rules(), hero, Wear::Burn);
        }
        Geyser => {
            damage.add(it.step("geyser"), Formula::dice(8, 6));
            it.halve_by(damage, Property::HalfPhysicalDamage);
        }
    }
    Sequel::Stands
}

/// A whole fight does the healing itself. A single action needs to know only whether a second spell
/// of the same move finds the monster hurt.
fn cure(it: &mut Assault<'_, '_>) {
    let (monster, bout) = (it.monster(), &mut it.foe.bout);
    bout.fate = Some(Fate::MonsterIsCured);
    if !bout.is_in_a_fight && !bout.is_cooling {
        let wounds = monster.most_hit_points.unwrap_or(0) - monster.hit_points.unwrap_or(0);
        bout.is_hurt = Some(it.dice.roll(CURE).is(|healed| healed < wounds));
    }
}

fn lightning(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) {
    let reflects = it.hero().reflects();
    match reflects {
        true => it.dice.tell(it.step("you reflect it")),
        false => pillar(damage, it, "lightning", Harm::Shock),
    }
    if it.rules().monster_spells.lightning_always_blinds {
        it.befall_if(!it.has(Property::Blind), Mishap::Blinded);
    } else if !reflects {
        it.flash();
    }
}

/// The attack's dice, with one more for every two levels.
fn add_spell_dice(damage: &mut Roll<'_>, it: &Assault<'_, '_>, label: &'static str) {
    let (count, faces) =
        Some(it.attack.dice.first_dice()).filter(|&(_, faces)| faces > 0).unwrap_or((1, 6));
    damage.add(it.step(label), Formula::dice(it.monster().level / 2 + count, faces));
    it.halve_by(damage, Property::HalfSpellDamage);
}

/// Lightning or fire from above, which reaches the pack even if it is resisted.
fn pillar(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>, label: &'static str, harm: Harm) {
    it.attack.harm = harm;
    damage.add(it.step(label), Formula::dice(8, 6));
    it.stop_if_resisted(damage);
    it.halve_by(damage, Property::HalfSpellDamage);
    it.reach_the_pack(harm);
}

/// Half spell damage shortens what a spell lasts or takes, too.
fn halved(it: &Assault<'_, '_>, amount: i32) -> i32 {
    if it.has(Property::HalfSpellDamage) { (amount + 1) / 2 } else { amount }
}

fn paralyze(damage: &mut Roll<'_>, it: &mut Assault<'_, '_>) {
    let is_brief = it.resists(Element::Magic) || it.has(Property::FreeAction);
    let turns = if is_brief { 1 } else { halved(it, 4 + it.monster().level) };
    it.foe.bout.fall(Stupor { turns, is_sleep: false });
    it.befall(Mishap::Paralyzed);
    damage.add_if(
        it.rules().monster_spells.paralysis_hurts,
        it.step("paralysis, a point a turn"),
        turns,
    );
}

/// Strength cannot fall below 3, and each point that it cannot lose costs hit points instead, even
/// with sustain ability (attrib.c `losestr`).
fn weaken(damage: &mut Roll<'_>, it: &Assault<'_, '_>) {
    let (hero, strength) = (it.hero(), it.hero().strength);
    // The game counts each percentile of 18/xx as a whole point.
    let percentiles = (1..=100).filter(|&part| Strength::eighteen(part) <= strength).count() as i32;
    let spare = strength.whole() + percentiles - 3;
    it.befall_if(mishap::can_weaken(hero, spare == 0), Mishap::AttributeLost);
    let mut loss = it.dice.roll(d(halved(it, (it.monster().level - 6).max(1))));
    if loss.is(|points| points > spare) {
        let cost = it.rules().monster_spells.cost_of_a_missing_point.pmf();
        let total = it.dice.draw(&cost.sum_of(loss.reveal() - spare));
        damage.apply_with(
            it.step("weakness, for each point below 3"),
            "varies",
            total,
            |n, total| n + total,
        );
        it.befall(Mishap::MaximumDrained);
    }
}
