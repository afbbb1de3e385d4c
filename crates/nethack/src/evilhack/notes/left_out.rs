//! What changes the outcome in EvilHack and is not worked out, beyond what NetHack leaves out too.

use hitdice_format::Set;
use hitdice_format::scenario::NAME;

use crate::combatants::{Armor, Weapon};
use crate::evilhack::{extra_blows, hit, magic_weapons, weapons};
use crate::notes::Notes;
use crate::rules::{Strike, joust};
use crate::setup::NetHackSetup;
use crate::vocabulary::{
    Action, Element, Encumbrance, Gear, ItemClass, Magic, Material, Nature, People, Power, Quality,
    Race, Rank, Slot, Trait,
};
use crate::{actions, paths};

/// Whether a note applies, the field that it is about, and what is not worked out.
type Gap<'a> = (bool, &'a str, &'a str);

fn add_each(notes: &mut Notes, gaps: &[Gap<'_>]) {
    for &(_, field, what) in gaps.iter().filter(|gap| gap.0) {
        notes.add(field, format!("{what} That is not worked out."));
    }
}

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    species(notes, setup);
    if setup.action == Action::MonsterMelee {
        monsters_blows(notes, setup);
    } else {
        target(notes, setup);
        actions::strikes(setup).iter().for_each(|strike| of_a_strike(notes, strike));
    }
    if setup.action == Action::Melee {
        melee(notes, setup);
    }
    if notes.are_for_a_fight {
        fight(notes, setup);
    }
}

fn species(notes: &mut Notes, setup: &NetHackSetup) {
    let nature = setup.monster.species.nature;
    add_each(
        notes,
        &[
            (
                nature.has(Nature::RandomRace),
                paths::MONSTER_NAME,
                "Each one has a race, which can change its size, AC, hit points, hatreds and attacks.",
            ),
            (
                setup.monster.gear != Gear::None,
                paths::MONSTER_GEAR,
                "It has only what you list here, and in play it may be generated with more.",
            ),
            (
                nature.has(Nature::DiffersEachTime),
                paths::MONSTER_NAME,
                "Its attacks and resistances are not the same in every game.",
            ),
        ],
    );
}

fn target(notes: &mut Notes, setup: &NetHackSetup) {
    let (monster, magic) = (&setup.monster, setup.zap().map(|zap| zap.magic));
    let wears = |test: &dyn Fn(&Armor) -> bool| monster.worn.0.iter().any(test);
    let suits_it = |piece: &Armor| match piece.material {
        Material::Bone => monster.body.is(Trait::Undead),
        Material::Wood => monster.body.is(Trait::PlayerMonster),
        _ => false,
    };
    add_each(
        notes,
        &[
            (
                !monster.is_ac_given && wears(&suits_it),
                paths::MONSTER_WORN,
                "Bone protects some undead better, and wood a druid.",
            ),
            (
                magic.is_none() && wears(&|piece| is_fragile(piece, setup)),
                paths::MONSTER_WORN,
                "Your hits can break its armor.",
            ),
            (
                monster.weapon.is_some_and(|it| it.artifact.is_some()),
                paths::MONSTER_WEAPON_NAME,
                "Its artifact can protect it in more ways than by a resistance.",
            ),
            (
                magic == Some(Magic::PoisonBlast),
                paths::SPELL,
                "The blast leaves a gas that hurts on later turns.",
            ),
            (
                magic == Some(Magic::FingerOfDeath) && monster.body.is(Trait::Undead),
                paths::SPELL,
                "A finger of death heals the undead.",
            ),
        ],
    );
}

/// Whether a blow at its wearer can break it. Glass is taken to be tempered.
fn is_fragile(piece: &Armor, setup: &NetHackSetup) -> bool {
    let crumbles = piece.material == Material::Adamantine
        && piece.item.base.people == Some(People::Drow)
        && !setup.hero.is_in_the_dark;
    piece.item.artifact.is_none() && (piece.quality == Quality::Inferior || crumbles)
}

fn of_a_strike(notes: &mut Notes, strike: &Strike<'_>) {
    let (field, target) = (&strike.field(&NAME), strike.target());
    let can = |power| strike.proper_weapon().is_some_and(|weapon| weapon.can(power));
    let is_very_heavy = strike.weapon.is_some_and(|it| {
        it.base.class == ItemClass::Ball || (it.is_stone() && it.base.weight > 100)
    });
    let is_armored = !strike.monster().worn.0.is_empty();
    let may_fall = joust::is_possible(strike)
        || can(Power::KnocksBackTheSmall)
        || (strike.weapon.is_none() && strike.rank() > Rank::Unskilled);
    let wears_a_ring =
        strike.hero().jewelry.covers(Slot::Ring) && !strike.hero().worn.covers(Slot::Gloves);
    let hates_a_metal =
        [Trait::HatesSilver, Trait::HatesIron, Trait::HatesMithril, Trait::HatesBlessings]
            .iter()
            .any(|&it| target.is(it));
    add_each(
        notes,
        &[
            (
                strike.delivery.is_missile() && is_very_heavy,
                field,
                "A thrown iron ball or loadstone has rules of its own.",
            ),
            (
                can(Power::Sickens) && !target.resists(Element::Sickness),
                field,
                "Grimtooth's disease can kill some turns later.",
            ),
            (
                can(Power::Disintegrates) && target.is(Trait::Rider),
                field,
                "A Rider that is disintegrated comes back whole.",
            ),
            (
                can(Power::Disintegrates) && is_armored,
                field,
                "The sword can destroy the monster's armor.",
            ),
            (
                may_fall && target.is(Trait::SeaMonster),
                paths::MONSTER_NAME,
                "It can lose a hit point when it is knocked over dry land.",
            ),
            (
                strike.weapon.is_none() && wears_a_ring && hates_a_metal,
                paths::HERO_WORN,
                "A ring on a bare fist can burn it, by its blessing or its material.",
            ),
        ],
    );
}

fn melee(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, pair) = (&setup.hero, setup.hero_on_monster());
    let has_more_blows = extra_blows::shield_to_bash_with(hero).is_some()
        || extra_blows::name_of_the_races_attack(pair).is_some();
    let is_burdened = hero.encumbrance != Encumbrance::Unencumbered;
    add_each(
        notes,
        &[
            (
                is_burdened && extra_blows::kicks(pair),
                paths::HERO_ENCUMBRANCE,
                "A load makes your kick clumsy.",
            ),
            (
                has_more_blows && hero.weapons().any(|it| can_shatter(it, setup)),
                paths::WEAPON_NAME,
                "If your weapon shatters, the rest of that attack is made without it.",
            ),
        ],
    );
}

fn can_shatter(weapon: &Weapon, setup: &NetHackSetup) -> bool {
    weapons::chance_to_shatter(weapon, setup.hero.is_in_the_dark) > 0.0
}

fn monsters_blows(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, monster) = (&setup.hero, &setup.monster);
    if !monster.species.attacks.iter().any(|attack| attack.kind.is_a_blow()) {
        return;
    }
    let is_special = |it: Weapon| {
        it.artifact.is_some() || it.properties != Set::default() || it.is_poisoned() || it.tainted
    };
    let strikes_back = |piece: &Armor| piece.can(Power::StrikesBack) || piece.scales.is_some();
    let has_hard_limbs = [Slot::Gloves, Slot::Boots]
        .iter()
        .filter_map(|&slot| monster.worn.on(slot))
        .any(|it| it.quality > Quality::Ordinary);
    add_each(
        notes,
        &[
            (
                monster.weapon.is_some_and(is_special),
                paths::MONSTER_WEAPON_NAME,
                "An artifact, a property or poison makes its weapon more dangerous than this.",
            ),
            (has_hard_limbs, paths::MONSTER_WORN, "Well-made gloves and boots add to its blows."),
            (
                hero.worn.0.iter().any(strikes_back),
                paths::HERO_WORN,
                "Your armor strikes back at it.",
            ),
            (
                hero.worn.0.iter().any(|piece| weapons::is_hated(piece.material, &monster.body)),
                paths::HERO_WORN,
                "It hates what your armor is made of, and is burned when that blocks a blow.",
            ),
        ],
    );
}

fn fight(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, monster) = (&setup.hero, &setup.monster);
    let strikes = actions::strikes(setup);
    let explodes = |strike: &Strike<'_>| {
        strike.contact().is_some_and(|it| magic_weapons::can_explode(&it))
            || magic_weapons::cold_touch_can_explode(strike)
    };
    let is_armed = monster.weapon.is_some();
    add_each(
        notes,
        &[
            (
                monster.body.is(Trait::Demon) || monster.body.is(Trait::Were),
                paths::MONSTER_NAME,
                "It can summon help.",
            ),
            (
                monster.body.is(Trait::Drow),
                paths::MONSTER_NAME,
                "It can cast darkness, in which it hits more often.",
            ),
            (
                hero.race == Race::Vampire,
                paths::HERO_RACE,
                "The levels that your bite drains weaken it for the rest of the fight.",
            ),
            (hero.race == Race::Draugr, paths::HERO_RACE, "Your bite can make it deathly ill."),
            (
                strikes.iter().any(hit::is_tainted),
                paths::WEAPON_NAME,
                "Drow poison can keep it asleep for some turns.",
            ),
            (
                strikes.iter().any(explodes),
                paths::WEAPON_NAME,
                "Your explosions can hurt you and your things.",
            ),
            (
                extra_blows::has_a_rebellious_weapon(hero),
                paths::WEAPON_NAME,
                "Your cursed weapon can strike you.",
            ),
            (
                hero.weapons().any(|it| it.can(Power::DeathMagic)),
                paths::WEAPON_NAME,
                "Your weapon lowers its maximum hit points for the rest of the fight.",
            ),
            (
                hero.weapons().any(|it| can_shatter(it, setup)),
                paths::WEAPON_NAME,
                "Your weapon can shatter, and leave you without it for the rest of the fight.",
            ),
            (
                monster.weapon.is_some_and(|it| can_shatter(&it, setup)),
                paths::MONSTER_WEAPON_NAME,
                "Its weapon can shatter, and leave it without one for the rest of the fight.",
            ),
            (
                is_armed && hero.worn.0.iter().any(|piece| is_fragile(piece, setup)),
                paths::HERO_WORN,
                "Its hits can break your armor.",
            ),
        ],
    );
}
