//! The card of a monster.

use super::choices::monster_glyph;
use super::conveyed;
use crate::named::Set;
use crate::nethack::rules::{Strike, hit_points, joust, melee, to_hit, unarmed, weapon_damage};
use crate::nethack::setup::Setup;
use crate::nethack::tables::{Against, Artifact, Attack};
use crate::nethack::vocabulary::{Alignment, AttackKind, Power, Trait};
use crate::page::Card;
use crate::report::wording::{decimal, percent};

pub fn of(setup: &Setup) -> Card {
    let (monster, species) = (&setup.monster, setup.monster.species);
    let artifacts = || setup.weapons().filter_map(|weapon| weapon.artifact);
    let tests = |against| artifacts().flat_map(conditions).any(|condition| condition == against);
    let with_base = |now: i32, base: i32| {
        if now == base { now.to_string() } else { format!("{now} (base {base})") }
    };

    let mut card = Card::new(monster_glyph(species), &species.name);
    card.fact(
        "Level",
        with_base(monster.level, species.level),
        monster.hit_points.or(species.hit_points).is_none(),
    );
    let dice =
        monster.hit_points.map_or_else(|| hit_points::dice(species, monster.level), Into::into);
    let mean = decimal(hit_points::rolled(monster).mean(), 1);
    card.fact(
        "Hit points",
        if dice.to_string() == mean { mean } else { format!("{dice}, mean {mean}") },
        true,
    );
    card.fact("AC", with_base(monster.ac, species.ac), true);
    card.fact("Magic resistance", species.magic_resistance, tests(Against::FailsMagicResistance));
    card.fact("Speed", species.speed, false);
    card.fact(
        "Size",
        species.size,
        melee::strikes(setup).any(|strike| strike.proper_weapon().is_some()),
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
    card.list(
        "Attacks",
        or_none(
            species
                .attacks
                .iter()
                .map(|attack| (describe(attack), attack.kind == AttackKind::Passive)),
        ),
    );

    let is_met = |element| {
        tests(Against::NotResistant)
            && artifacts().any(|artifact| artifact.element == Some(element))
    };
    card.list(
        "Resists",
        or_none(
            monster.body.resistances.iter().map(|element| (element.to_string(), is_met(element))),
        ),
    );
    let conveys = conveyed::chances(species)
        .map(|(gift, chance)| (format!("{gift} {}", percent(chance)), false));
    match species.traits.has(Trait::NoCorpse) {
        true => card.fact("Conveys", "no corpse of its own", false),
        false => card.list("Conveys", or_none(conveys)),
    }

    let felt: Set<Trait> =
        melee::strikes(setup).flat_map(|strike| traits_that_count(&strike)).collect();
    let shown = species.traits.iter().filter(|&property| property < Trait::Shade);
    card.list("Traits", shown.map(|property| (property.to_string(), felt.has(property))));
    card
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
    count(weapon_damage::passes_through(strike.weapon, target), &[Trait::Noncorporeal]);
    count(joust::is_possible(strike), &[Trait::Unsolid]);
    let Some(weapon) = strike.weapon else {
        count(unarmed::has_holy_gloves(strike), &[Trait::HatesBlessings]);
        return traits;
    };
    count(weapon_damage::is_stopped_by_skin(weapon, target), &[Trait::ThickSkinned]);
    count(
        weapon.can(Power::Beheads),
        &[Trait::Headless, Trait::Amorphous, Trait::Noncorporeal, Trait::AlwaysBeheaded],
    );
    count(weapon.can(Power::MagicalEffects), &[Trait::DiesWhenCancelled]);
    traits.extend(to_hit::natural_prey(weapon));
    traits.extend(weapon_damage::situation(weapon, target).map(|bonus| bonus.against));
    for condition in weapon.artifact.into_iter().flat_map(conditions) {
        if let Against::Kind(kind) = condition {
            traits.push(kind);
        }
    }
    traits
}

/// `bite 1d8 drain life`.
fn describe(attack: &Attack) -> String {
    let dice = match attack.dice.strip_prefix("0d") {
        Some("0") => String::new(),
        Some(sides) => format!(" d{sides}s by level"),
        None => format!(" {}", attack.dice),
    };
    let harm =
        if attack.harm == "physical" { String::new() } else { format!(" ({})", attack.harm) };
    format!("{}{dice}{harm}", attack.kind)
}

fn or_none(parts: impl Iterator<Item = (String, bool)>) -> Vec<(String, bool)> {
    let parts: Vec<_> = parts.collect();
    if parts.is_empty() { vec![("none".to_owned(), false)] } else { parts }
}
