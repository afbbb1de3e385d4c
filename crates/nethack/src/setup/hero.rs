//! Reading the hero from a scenario.

use hitdice_format::scenario::Group;
use hitdice_format::{Named, Refusal, RefusalKind, Set, names};

use super::item;
use crate::combatants::{Body, Hero, Skills, Weapon};
use crate::fields::*;

use crate::tables::Tables;
use crate::vocabulary::{Element, Race, Rank, Size, Skill, Trait};

/// The hero with `weapon` in hand, and as yet with no second weapon or ammunition.
pub fn read(
    tables: &'static Tables,
    hero: &Group,
    weapon: Option<Weapon>,
) -> Result<Hero, Refusal> {
    let (role, race) = (tables.role(hero.choice(&ROLE)), hero.choice(&RACE));
    let form = hero.look_up(&FORM, |name| tables.species.find(name))?;
    let (level, alignment) = (hero.integer(&LEVEL), hero.choice(&ALIGNMENT));
    let worn = item::outfit(tables, hero)?;

    let mut body = form.map_or_else(|| own_body(race), Body::of).equipped(&worn, weapon.as_ref());
    body.resistances.extend(hero.choices(&RESISTANCES).iter());
    let of_the_role = role.resists_from.iter().filter(|(_, from)| level >= **from);
    body.resistances.extend(of_the_role.map(|(element, _)| *element));
    body.resistances.extend((race == Race::Orc).then_some(Element::Poison));
    // A hero resists magic wholly or not at all.
    body.magic_resistance = if body.resists(Element::Magic) { 100 } else { 0 };
    body.alignment = Some(alignment);

    Ok(Hero {
        role,
        race,
        alignment,
        level,
        strength: hero.strength(&STRENGTH),
        dexterity: hero.integer(&DEXTERITY),
        intelligence: hero.integer(&INTELLIGENCE),
        wisdom: hero.integer(&WISDOM),
        luck: hero.integer(&LUCK),
        skills: read_skills(hero)?,
        increase_damage: hero.integer(&INCREASE_DAMAGE),
        increase_accuracy: hero.integer(&INCREASE_ACCURACY),
        encumbrance: hero.choice(&ENCUMBRANCE),
        form,
        riding: hero.flag(&RIDING),
        weapon,
        offhand: None,
        ammo: None,
        worn,
        carrying: hero.look_up_each(&CARRYING, |name| tables.find_artifact(name))?,
        depth: hero.integer(&DEPTH),
        ac: hero.integer(&HERO_AC),
        hit_points: hero.integer(&HERO_HP),
        body,
    })
}

/// Whatever the race, a hero in their own form is of medium size.
fn own_body(race: Race) -> Body {
    Body {
        traits: [race.kind(), Trait::Humanoid, Trait::HumanOrElf].into_iter().collect(),
        size: Size::Medium,
        resistances: Set::default(),
        magic_resistance: 0,
        magic_cancellation: 0,
        alignment: None,
    }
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
