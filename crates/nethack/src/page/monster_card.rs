//! The card of a monster.

use hitdice_format::Set;
use hitdice_format::report::wording::{decimal, percent};
use hitdice_game::page::Card;

use super::choices::monster_glyph;
use super::conveyed;
use crate::panels::gear::Survey;
use crate::round::{Coverage, coverage};
use crate::rules::{Strike, hit_points, joust, poison, to_hit, unarmed, weapon_damage};
use crate::setup::NetHackSetup;
use crate::tables::{Against, Artifact, Attack};
use crate::vocabulary::{
    Action, Alignment, AttackKind, DamageType, Element, ItemProperty, ItemTrait, Material, Power,
    Slot, Trait,
};

pub fn of(setup: &NetHackSetup, strikes: &[Strike<'_>]) -> Card {
    let (monster, species) = (&setup.monster, setup.monster.species);
    let is_target = !setup.action.is_the_monsters();
    let spell = setup.zap();
    let artifacts = || strikes.iter().filter_map(|strike| strike.weapon?.artifact);
    let tests = |against| {
        artifacts().flat_map(conditions).any(|condition| {
            let is_half = matches!(against, Against::OtherAlignment | Against::NotResistant);
            condition == against || (is_half && condition == Against::OtherAlignmentNotResistant)
        })
    };
    let with_base = |now: i32, base: i32| {
        if now == base { now.to_string() } else { format!("{now} (base {base})") }
    };

    let mut card = Card::on_the_wiki(monster_glyph(species), &species.name);
    let is_rolled = monster.hit_points.or(species.hit_points).is_none();
    card.fact(
        "Level",
        with_base(monster.level, species.level),
        (is_target && is_rolled) || setup.action == Action::MonsterMelee,
    );
    let dice = monster.hit_points.map_or_else(
        || hit_points::dice(setup.scene.rules, species, monster.level).to_string(),
        |given| given.to_string(),
    );
    let mean =
        format!(", mean {}", decimal(hit_points::rolled(setup.scene.rules, monster).mean(), 1));
    card.fact("Hit points", format!("{dice}{}", if is_rolled { &mean } else { "" }), is_target);
    let survey = Survey::of(setup);
    let ac = match survey.as_ref().filter(|survey| survey.ac.min() < survey.ac.max()) {
        Some(survey) => format!("typically {}", with_base(survey.typical_ac(), species.ac)),
        None => with_base(survey.as_ref().map_or(monster.ac, Survey::typical_ac), species.ac),
    };
    card.fact("AC", ac, is_target);
    card.fact(
        "Magic resistance",
        species.magic_resistance,
        spell.is_some() || tests(Against::FailsMagicResistance),
    );
    card.list(
        "Harmed by",
        (species.needs > 0).then(|| (format!("+{} or better", species.needs), is_target)),
    );
    card.fact("Speed", species.speed, false);
    card.fact(
        "Size",
        species.size,
        strikes
            .iter()
            .any(|strike| strike.proper_weapon().is_some() || !strike.delivery.is_melee()),
    );
    let alignment =
        species.alignment.map_or("none".to_owned(), |figure| Alignment::of(figure).to_string());
    card.fact("Alignment", alignment, tests(Against::OtherAlignment));
    card.fact("Difficulty", species.difficulty, false);
    card.fact("Experience", format!("{} at level {}", species.experience, species.level), false);
    card.fact(
        "Frequency",
        species.frequency.map_or("not at random".to_owned(), |n| n.to_string()),
        false,
    );
    let counts = |attack: &Attack| match setup.action {
        Action::Melee => attack.kind == AttackKind::Passive,
        action => {
            action == Action::MonsterMelee && coverage(setup.sides(), attack) != Coverage::Nothing
        }
    };
    card.list(
        "Attacks",
        or_none(species.attacks.iter().map(|attack| (attack.describe(), counts(attack)))),
    );

    let mut met: Set<Element> = artifacts()
        .filter(|_| tests(Against::NotResistant))
        .filter_map(|artifact| artifact.element)
        .collect();
    met.extend(spell.and_then(|spell| spell.magic.element()));
    met.extend(strikes.iter().any(poison::is_coated).then_some(Element::Poison));
    met.extend(
        strikes
            .iter()
            .filter_map(|it| it.weapon)
            .flat_map(|it| it.properties.iter())
            .filter_map(ItemProperty::element),
    );

    card.list(
        "Resists",
        or_none(
            monster.body.resistances.iter().map(|element| (element.to_string(), met.has(element))),
        ),
    );
    card.list(
        "Vulnerable to",
        monster.body.vulnerabilities.iter().map(|it| (it.to_string(), met.has(it))),
    );
    let conveys =
        conveyed::chances(species).map(|(gift, chance)| match setup.edition.coverage.corpses {
            true => (format!("{gift} {}", percent(chance)), false),
            false => (gift.to_string(), false),
        });
    match species.traits.has(Trait::NoCorpse) {
        true => card.fact("Conveys", "no corpse of its own", false),
        false => card.list("Conveys", or_none(conveys)),
    }

    let mut felt: Set<Trait> = strikes.iter().flat_map(traits_that_count).collect();
    felt.extend(spell.filter(|spell| spell.is_a_ray()).map(|_| Trait::ReflectsRays));
    let shown = species.traits.iter().filter(|&property| property < Trait::Shade);
    card.list("Traits", shown.map(|property| (property.to_string(), felt.has(property))));
    survey.iter().for_each(|survey| add_gear(&mut card, survey, setup.action));
    card
}

fn add_gear(card: &mut Card, survey: &Survey<'_>, action: Action) {
    card.fact("Typically", survey.typical(), false);
    card.list("At worst", survey.worst().map(|worst| (worst, false)));
    let lists = [
        ("Kit", survey.carried(), false),
        ("Wields", survey.wielded(), action == Action::MonsterMelee),
        ("Sends", survey.sent(), true),
    ];
    for (label, chances, matters) in lists {
        let part = |(name, chance)| (format!("{name} {}", percent(chance)), matters);
        card.list(label, chances.into_iter().map(part));
    }
}

fn conditions(artifact: &Artifact) -> impl Iterator<Item = Against> {
    artifact.to_hit.into_iter().chain(artifact.damage).map(|bonus| bonus.against)
}

/// The traits that would change this blow, in a monster that has them.
fn traits_that_count(strike: &Strike<'_>) -> Vec<Trait> {
    let target = strike.target();
    let mut traits = Vec::new();
    let mut count = |holds: bool, these: &[Trait]| traits.extend(these.iter().filter(|_| holds));
    count(to_hit::is_elf_against_orc(strike), &[Trait::Orc]);
    count(
        weapon_damage::passes_through(strike.rules(), strike.weapon, target),
        &[Trait::Noncorporeal],
    );
    count(joust::is_possible(strike), &[Trait::Unsolid]);
    let Some(weapon) = strike.weapon else {
        count(unarmed::wears_holy(Slot::Gloves, strike.sides), &[Trait::HatesBlessings]);
        return traits;
    };
    count(weapon_damage::is_stopped_by_skin(weapon, target), &[Trait::ThickSkinned]);
    count(
        weapon.can(Power::Beheads),
        &[Trait::Headless, Trait::Amorphous, Trait::Noncorporeal, Trait::AlwaysBeheaded],
    );
    count(weapon.base.damage_type.is_some(), &[Trait::Bony]);
    count(weapon.base.damage_type == Some(DamageType::Blunt), &[Trait::Wooden]);
    count(weapon.material == Material::Iron, &[Trait::HatesIron]);
    count(weapon.material == Material::Mithril, &[Trait::HatesMithril]);
    count(weapon.is_cursed(), &[Trait::Angel, Trait::Aasimar]);
    count(weapon.is(ItemTrait::Stake), &[Trait::Vampire]);
    count(weapon.can(Power::MagicalEffects), &[Trait::DiesWhenCancelled]);
    traits.extend(to_hit::natural_prey(weapon));
    traits.extend(weapon.artifact.into_iter().flat_map(|artifact| artifact.slays.iter()));
    let contact = strike.with(weapon);
    let bonuses =
        weapon_damage::situation(&contact).chain((strike.rules().weapons.flat_bonuses)(&contact));
    traits.extend(bonuses.map(|bonus| bonus.against));
    for condition in weapon.artifact.into_iter().flat_map(conditions) {
        if let Against::Kind(kind) = condition {
            traits.push(kind);
        }
    }
    traits
}

fn or_none(parts: impl Iterator<Item = (String, bool)>) -> Vec<(String, bool)> {
    let parts: Vec<_> = parts.collect();
    if parts.is_empty() { vec![("none".to_owned(), false)] } else { parts }
}
