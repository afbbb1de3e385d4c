//! What a duel leaves out, and the fights in which real play is known to go otherwise.
//!
//! The rules and figures come from fights that were played in the unmodified NetHack 3.6.7, as
//! `docs/fights.md` describes. Every edition gets the warnings, and not every one the figures.

use hitdice_format::report::{Caveat, Lean};

use crate::rules::kit;
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Element, Harm, Power, Trait};

/// Whether a warning holds for this fight, its words, and what was measured of it.
type Warning = (bool, &'static str, &'static str);

pub fn assumptions(setup: &NetHackSetup) -> Vec<&'static str> {
    let (monster, rules) = (&setup.monster, setup.scene.rules);
    let mut assumptions = vec![
        "You never flee, pray, engrave or use an item, and you have no life saving. Hunger does not \
         grow, power does not come back, and skills do not train.",
        match setup.edition.coverage.real_play {
            true => {
                "The monster is awake, and each of you knows where the other is. It never flees, steps or \
                 teleports away, changes form or uses an item, and nothing else comes by. In play about 4 plain \
                 fights in 100 end with it alive and away."
            }
            false => {
                "The monster is awake, and each of you knows where the other is. It never flees, steps or \
                 teleports away, changes form or uses an item, and nothing else comes by."
            }
        },
        "Paralysis, sleep, being held, engulfed or slowed, and an eaten brain are followed. Any other \
         effect on you is counted and then undone, apart from the hit points that it takes at once.",
        "What your blow does to the monster besides damage, such as a stun, is undone after your move.",
    ];
    if monster.species.has_attack(AttackKind::Spell) && (rules.monster_spells.attempts)(1).is_some()
    {
        assumptions.push(match (rules.monster_spells.attempts)(monster.level) {
            Some(_) => "It starts with all its energy for spells, and regains none.",
            None => "Its energy for spells never runs out.",
        });
    }
    if rules.poison.works_at_hand
        && setup.hero.weapons().chain(&monster.weapon).any(|it| it.is_poisoned())
    {
        assumptions.push("Poison never wears off a weapon.");
    }
    assumptions
}

pub fn of(setup: &NetHackSetup) -> Vec<Caveat> {
    let (hero, body) = (&setup.hero, &setup.monster.body);
    let mut caveats: Vec<Caveat> = Vec::new();
    let mut add = |lean, (holds, words, measured): Warning| {
        let measured = if setup.edition.coverage.real_play { measured } else { "" };
        let message = || format!("{words} {measured}").trim_end().to_owned();
        caveats.extend(holds.then(|| Caveat { lean, message: message() }));
    };
    let reasons = reasons_for_less_hope(setup);
    reasons.iter().for_each(|&warning| add(Lean::TooHopeful, warning));
    let is_armed = setup.monster.species.has_attack(AttackKind::Weapon);
    let is_uncertain = ((body.is(Trait::Unique) && is_armed) || body.is(Trait::QuestGuardian))
        && !reasons.iter().any(|&(holds, ..)| holds);
    let words = "In play it has wands and heals itself, which can make the fight go better or worse than this.";
    add(Lean::EitherWay, (is_uncertain, words, ""));
    let gloomy = [
        (
            hero.weapons().any(|weapon| weapon.can(Power::MagicalEffects)),
            "In play Magicbane's scares and cancelling last.",
            "A 56% chance of death was really 42%.",
        ),
        (body.is(Trait::StepsAway), "In play it often steps away and loses its attack.", ""),
        (
            body.is(Trait::Shopkeeper),
            "In play a shopkeeper killed far less often than this: 8% of the time in place of 34%.",
            "",
        ),
    ];
    gloomy.into_iter().for_each(|warning| add(Lean::TooGloomy, warning));
    let lacks_its_weapon =
        is_armed && !setup.edition.coverage.gear && setup.monster.weapon.is_none();
    let words = "It fights with empty hands here. In play it often has a weapon and armor, so give it those that you see.";
    add(Lean::TooHopeful, (lacks_its_weapon, words, ""));

    let (words, measured) = match setup.monster.species.difficulty {
        _ if !setup.edition.coverage.real_play => ("It may have a wand or a potion.", ""),
        ..8 => (MAY_HAVE_A_WAND, ""),
        _ => (
            MAY_HAVE_A_WAND,
            "That may be a wand of death, which killed in 3 such fights in 1,000.",
        ),
    };
    add(Lean::NeverQuiteSafe, (is_armed, words, measured));
    caveats
}

const MAY_HAVE_A_WAND: &str =
    "It may have a wand or a potion, which adds about 1 death in 100 to a safe fight.";

/// Each way in which real play is deadlier.
fn reasons_for_less_hope(setup: &NetHackSetup) -> [Warning; 7] {
    let (hero, monster) = (&setup.hero, &setup.monster);
    // Of these attacks, cancelling leaves only famine.
    let has = |test: &dyn Fn(&Attack) -> bool| {
        monster
            .species
            .attacks
            .iter()
            .any(|it| test(it) && (!monster.is_cancelled || it.harm == Harm::Famine))
    };
    let resists = |harm: Harm| harm.element().is_some_and(|element| hero.body.resists(element));
    let impairs = |it: &Attack| {
        matches!(it.harm, Harm::Stun | Harm::Confuse | Harm::Famine | Harm::Disenchant)
            || (it.kind, it.harm) == (AttackKind::Gaze, Harm::Blind)
    };
    let hurts_from_afar = |it: &Attack| match (it.kind, it.harm) {
        (AttackKind::Breath, _) if hero.reflects() => false,
        (AttackKind::Breath, Harm::RandomBreath) => !Harm::BREATHS.into_iter().all(resists),
        (AttackKind::Breath, harm) | (AttackKind::Gaze, harm @ Harm::Fire) => !resists(harm),
        _ => false,
    };
    [
        (
            has(&|it| it.harm == Harm::DrainLife) && !hero.body.resists(Element::DrainLife),
            "Each level that it drains costs you hit points and to-hit, which is not followed here.",
            "In play a 15% chance of death was really 54%.",
        ),
        (
            has(&impairs),
            "It can stun, confuse, starve or disenchant you, and that is not followed here: a stunned \
             hero swings at random.",
            "In play a 34% chance of death was really 54%.",
        ),
        (
            has(&|it| it.harm.is_drawn())
                && monster.level >= 4
                && !hero.body.resists(Element::Magic),
            "Without magic resistance, its spells leave you stunned, weak or without armor, which is \
             not followed here.",
            "In play a 25% chance of death was really 35%.",
        ),
        (
            monster.body.is(Trait::Covetous),
            "When wounded it teleports away, heals and comes back, so most of these wins are no kill.",
            "For a hero who stood and waited, a 29% chance of death was really 53%.",
        ),
        (
            monster.body.is(Trait::TurnsIntoAWolf),
            "It turns into a wolf.",
            "In play a 26% chance of death was really 45%.",
        ),
        (
            has(&hurts_from_afar),
            "Once it flees it breathes or gazes from afar, and you neither resist nor reflect that.",
            "For a hero who stood and waited, a 19% chance of death was really 22%.",
        ),
        (
            kit::may_have_a_gun(setup.tables, monster.species),
            "It has a gun, which it fires from a distance. That is not counted here.",
            "",
        ),
    ]
}
