//! What an action of the hero's leads to before their next move, besides its damage.

use hitdice_dice::{Pmf, explained};
use hitdice_format::Named;
use hitdice_format::report::wording::{capitalized, percent};
use hitdice_format::scenario::Params;
use hitdice_game::{Aftermath, Backlash, Encounter, Fate, Sequel};

use crate::notes::answers_are_counted;
use crate::opposition::threat;
use crate::paths;
use crate::round::passive;
use crate::rules::kit;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, AttackKind, Magic, Mishap, MonsterEffect, Trait};

pub fn of(setup: &NetHackSetup, encounter: &Encounter) -> Aftermath {
    let mut aftermath = Aftermath {
        parting_blow: parting_blow(setup),
        doubts: doubts(setup, encounter),
        ..Aftermath::default()
    };
    aftermath.backlashes.extend(own_blast(setup, encounter));
    aftermath.backlashes.extend(uncounted_answer(setup));
    for (mark, chance) in encounter.engine.marks() {
        let mishap = Mishap::of(mark);
        aftermath.backlashes.extend(mishap.and_then(|mishap| backfire(setup, mishap, chance)));
        let effect = MonsterEffect::ALL.iter().find(|effect| effect.mark() == mark);
        aftermath.fates.extend(effect.and_then(|&effect| fate(setup, effect, chance)));
    }
    aftermath
}

fn fate(setup: &NetHackSetup, effect: MonsterEffect, chance: f64) -> Option<Fate> {
    use MonsterEffect::*;
    let (name, sequel) = match effect {
        Teleported if setup.monster.body.is(Trait::LandsBesideTheHero) => {
            let name = "teleported out of reach";
            return Some(Fate { name, chance: chance / 13.0, sequel: Sequel::Stopped });
        }
        Teleported => ("teleported", Sequel::Stopped),
        Asleep => ("asleep", Sequel::Stopped),
        Frightened => ("fleeing", Sequel::Stopped),
        Tamed => ("tame", Sequel::Stopped),
        Pacified => ("peaceful", Sequel::Stopped),
        // Movement points are handed out before the hero moves (allmain.c `moveloop`).
        Slowed => ("slowed from its next turn on", Sequel::Changed(Params::default())),
        Cancelled => {
            let changes = Params::default().with([(paths::MONSTER_CANCELLED, "true")]);
            ("cancelled", Sequel::Changed(changes))
        }
        Polymorphed => {
            ("polymorphed", Sequel::Unknown("What it does in its new shape is not worked out."))
        }
        // A blinded monster is not counted on to miss.
        Blinded | Strengthened => return None,
    };
    Some(Fate { name, chance, sequel })
}

/// The monster's turn is worked out apart from the hero's action, which leaves out these two links.
fn doubts(setup: &NetHackSetup, encounter: &Encounter) -> Vec<&'static str> {
    let (monster, mut doubts) = (&setup.monster, Vec::new());
    if monster.species.has_attack(AttackKind::Spell) && encounter.engine.damage().landed.max() > 0 {
        doubts
            .push("Once wounded it may spend a spell on healing, so you may be safer than shown.");
    }
    let armor = kit::armor_class(&setup.scene, setup.tables, monster);
    let can_kill = |full| encounter.engine.first_action_kills(full) > 0.0;
    if armor.min() < armor.max() && encounter.hit_points.as_ref().is_some_and(can_kill) {
        doubts.push("Its armor and its weapon are drawn apart, which moves your risk a little.");
    }
    doubts
}

fn parting_blow(setup: &NetHackSetup) -> Option<Pmf> {
    let attack = passive::on_death(&setup.monster).filter(|_| setup.scene.distance == 1)?;
    Some(explained(|dice| passive::death_explosion(dice, &setup.hero, attack)).0)
}

/// A ray that comes back, or a wand that explodes.
fn backfire(setup: &NetHackSetup, mishap: Mishap, chance: f64) -> Option<Backlash> {
    /// A level 30 hero's spell rolls 16d6, and so does a wand that has the usual most of 15 charges.
    const MOST: i32 = 16 * 6;
    let zap = setup.zap()?;
    let most = match mishap {
        Mishap::WandExplodes => Some(MOST),
        Mishap::HitByOwnRay if setup.hero.reflects() || zap.is_wasted_on(&setup.hero.body) => {
            return None;
        }
        Mishap::HitByOwnRay => match zap.magic {
            Magic::FingerOfDeath => None,
            Magic::Sleep => Some(0),
            _ => Some(if zap.is_cast() { MOST } else { 6 * 6 }),
        },
        _ => return None,
    };
    let message = format!("{} {} of the time.", capitalized(mishap.event()), percent(chance));
    Some(Backlash { chance, most, message })
}

/// The hero's own explosion, if they stand within it.
fn own_blast(setup: &NetHackSetup, encounter: &Encounter) -> Option<Backlash> {
    let zap = setup.zap().filter(|zap| setup.scene.distance <= zap.blast_radius())?;
    Some(Backlash {
        chance: 1.0 - encounter.casting.map_or(0.0, |casting| casting.failure),
        // A storm is up to nine blasts, of at most 19 each. A plain fireball's blast is 12d6.
        most: Some(if zap.is_a_storm { 9 * 19 } else { 12 * 6 }),
        message: "At this distance the blast can catch you and your pack. That is not worked out."
            .to_owned(),
    })
}

/// The monster's passive attack, where the result does not count it.
fn uncounted_answer(setup: &NetHackSetup) -> Option<Backlash> {
    let is_uncounted = setup.action == Action::Melee && !answers_are_counted(setup);
    let attack = passive::of(&setup.monster).filter(|_| is_uncounted)?;
    // Each of two swings may be answered.
    Backlash::of_a_passive_attack(threat(setup, &attack), 2 * attack.dice.most())
}
