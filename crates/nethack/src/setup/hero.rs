//! Reading the hero from a scenario.

use hitdice_format::scenario::{Group, Strength};
use hitdice_format::{Named, Refusal, RefusalKind, names};
use hitdice_roguelike::hit_points::maximum;

use super::item;
use crate::combatants::{Body, Hero, Outfit, Skills, Weapon};
use crate::fields::*;

use crate::rules::{RuleSet, armor};
use crate::tables::{Artifact, Gifts, RaceFacts, Tables};
use crate::vocabulary::{Element, HeroSpeed, Power, Property, Race, Rank, Size, Skill, Trait};

/// The scenario's hero with their weapon in hand, and as yet with no second weapon or ammunition.
pub fn read(rules: &RuleSet, tables: &'static Tables, scenario: &Group) -> Result<Hero, Refusal> {
    let (weapon, hero) =
        (item::weapon(tables, scenario, &WEAPON)?, scenario.group_or_defaults(&HERO));
    let (role, race) = (tables.role(hero.choice(&ROLE)), hero.choice(&RACE));
    let form = hero.look_up(&FORM, |name| tables.species.find(name))?;
    let (level, race_facts) = (hero.integer(&LEVEL), tables.race(race));
    let alignment = role.alignment.unwrap_or(hero.choice(&ALIGNMENT));
    let (worn, jewelry) = item::equipment(tables, hero)?;

    let mut carrying = hero.look_up_each(&CARRYING, |name| tables.find_artifact(name))?;
    // An artifact in the off hand gives only what it would from the pack.
    let second = item::weapon(tables, scenario, &OFFHAND).ok().flatten();
    carrying.extend(second.and_then(|weapon| weapon.artifact));
    let trinkets: Vec<_> =
        hero.groups(&WORN).filter_map(|piece| item::trinket(tables, piece)).collect();
    let of_gear = gifts_of_gear(&worn, weapon.as_ref(), &trinkets, &carrying).and(jewelry.gifts());
    carrying.extend(trinkets);
    let mut of_the_role = role.gifts_at(level);
    race_facts.never_gains.iter().for_each(|element| of_the_role.resistances.remove(element));
    let innate = of_the_role.and(of_gear).and(race_facts.gifts_at(level));
    let mut properties = hero.choices(&INTRINSICS);
    properties.extend(innate.properties.iter());
    let protection = hero.integer(&PROTECTION) + hero.integer(&SPELL_PROTECTION);
    if protection > 0 {
        // The spell's points raise magic cancellation just as a god's do.
        properties.insert(Property::DivineProtection);
    }

    let mut body =
        form.map_or_else(|| own_body(race_facts), Body::of).equipped(&worn, weapon.as_ref());
    body.magic_cancellation =
        body.magic_cancellation.max((rules.defenses.cancellation_of_materials)(&worn, &body));
    body.resistances.extend(hero.choices(&RESISTANCES).iter().chain(innate.resistances.iter()));
    body.magic_cancellation = hero
        .optional(&MAGIC_CANCELLATION)
        .unwrap_or_else(|| armor::magic_cancellation(rules, body.magic_cancellation, properties));
    // A hero resists magic wholly or not at all.
    body.magic_resistance = if body.resists(Element::Magic) { 100 } else { 0 };
    body.alignment = Some(alignment);
    let hit_points = hero.integer(&HERO_HP);
    let is_mighty = weapon.iter().chain(&second).any(|it| it.can(Power::GivesStrength25))
        || worn.0.iter().any(|it| it.can(Power::GivesStrength25));

    Ok(Hero {
        role,
        race,
        race_facts,
        alignment,
        level,
        strength: if is_mighty { Strength::of(25) } else { hero.strength(&STRENGTH) },
        dexterity: hero.integer(&DEXTERITY),
        constitution: hero.integer(&CONSTITUTION),
        intelligence: hero.integer(&INTELLIGENCE),
        wisdom: hero.integer(&WISDOM),
        luck: hero.integer(&LUCK),
        skills: read_skills(hero)?,
        increase_damage: hero.integer(&INCREASE_DAMAGE),
        increase_accuracy: hero.integer(&INCREASE_ACCURACY),
        encumbrance: hero.choice(&ENCUMBRANCE),
        form,
        riding: hero.flag(&RIDING),
        is_in_the_dark: hero.flag(&DARK),
        weapon,
        offhand: None,
        ammo: None,
        ammo_left: None,
        worn,
        jewelry,
        protection,
        carrying,
        depth: hero.integer(&DEPTH),
        ac: hero.integer(&HERO_AC),
        hit_points,
        most_hit_points: maximum(hero, &HERO_HP_MAX, hit_points)?,
        power: hero.optional(&POWER),
        speed: match hero.has(&HERO_SPEED) {
            true => hero.choice(&HERO_SPEED),
            false => innate.speed.unwrap_or(HeroSpeed::Normal),
        },
        properties,
        innate,
        of_gear,
        body,
    })
}

/// What the hero's gear confers. An artifact that is in use is carried as well.
fn gifts_of_gear(
    worn: &Outfit,
    weapon: Option<&Weapon>,
    trinkets: &[&Artifact],
    carrying: &[&Artifact],
) -> Gifts {
    let in_use = trinkets
        .iter()
        .copied()
        .chain(worn.0.iter().filter_map(|piece| piece.item.artifact))
        .chain(weapon.and_then(|weapon| weapon.artifact));
    let in_use = in_use.map(|artifact| artifact.gives.and(artifact.gives_carried));
    let carried = carrying.iter().map(|artifact| artifact.gives_carried);
    in_use.chain(carried).collect::<Gifts>().and(worn.gifts())
}

fn own_body(race: &RaceFacts) -> Body {
    let kinds = [race.name.kind(), Trait::Humanoid, Trait::HumanOrElf].into_iter();
    let traits = kinds.chain((race.name == Race::Drow).then_some(Trait::Drow)).collect();
    Body { traits, ..Body::plain(race.size.unwrap_or(Size::Medium)) }
}

fn read_skills(hero: &Group) -> Result<Skills, Refusal> {
    let mut skills: Vec<(Skill, Rank)> = Vec::new();
    for (name, rank) in hero.choices_by_name(&SKILLS) {
        let path = || hero.path_of_entry(&SKILLS, name);
        let place = names::find("skill", Skill::TRAINABLE.iter().copied(), name);
        let skill = Skill::ALL[place.map_err(|refusal| refusal.at(path()))?];
        if skills.iter().any(|&(given, _)| given == skill) {
            return Err(RefusalKind::Invalid.on(path(), "This skill is given twice."));
        }
        skills.push((skill, rank));
    }
    Ok(Skills(skills))
}
