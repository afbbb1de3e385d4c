//! The advanced styles: sacred, runic and eldritch.

use hitdice_dice::explained;
use hitdice_format::Named;
use hitdice_format::report::{Block, Figure, TableRow};

use super::{marked, row};
use crate::rules::{eldritch, hatreds, spell_chance};
use crate::setup::DNetHackSetup;
use crate::tables::Spell;
use crate::vocabulary::{Beatitude, Rank, Skill};

/// Explains why the sacred style adds no dice with this weapon against this monster. Returns `None`
/// if both qualify.
pub fn why_no_sacred_dice(setup: &DNetHackSetup) -> Option<String> {
    let (beatitude, hatred) = hatreds::sacred_side(&setup.hero);
    if !setup.weapon.as_ref().is_some_and(|weapon| weapon.item.counts_as(beatitude)) {
        Some(format!("with your god and alignment record it needs a {beatitude} weapon"))
    } else if !setup.monster.is(hatred) {
        Some(format!(
            "it needs a foe that {hatred}, and {} is not one",
            setup.monster.species.the()
        ))
    } else {
        None
    }
}

pub fn sacred(setup: &DNetHackSetup) -> Vec<Block> {
    let (hero, cost) = (&setup.hero, hatreds::SACRED_COST);
    let (beatitude, hatred) = hatreds::sacred_side(hero);
    let side = if beatitude == Beatitude::Blessed { "holy" } else { "unholy" };
    let god = hero.god.map(|name| format!(", {name},")).unwrap_or_default();
    let standing = if hero.alignment_record < 0 { "negative" } else { "0 or more" };
    let verdict = why_no_sacred_dice(setup)
        .map_or("Your weapon and this foe qualify.".to_owned(), |why| format!("Here {why}."));
    let own = hero.rank(Skill::Sacred).min(Rank::Expert);
    let rows = [Rank::Basic, Rank::Skilled, Rank::Expert].map(|rank| {
        let dice = hitdice_dice::Formula::dice(hatreds::style_dice(rank), 8);
        row([marked(rank.name(), rank == own), dice.to_string(), dice.mean().to_string()])
    });
    vec![
        Block::text(format!(
            "Your god{god} is {} and your alignment record is {standing}, so the {side} side works: \
             a {beatitude} weapon against a foe that {hatred}. {verdict}",
            hero.god_holiness
        )),
        Block::table(&["Style skill", "Added after DR", "Mean"], rows),
        Block::text(supply(setup, cost, "hit")),
    ]
}

pub fn runic() -> Vec<Block> {
    let text = "While you wield this sword in the runic style you have magic resistance. The \
                style changes neither accuracy nor damage, and costs no power.";
    vec![Block::text(text)]
}

pub fn chance_to_cast(setup: &DNetHackSetup) -> Option<Figure> {
    let percent = spell_chance::percent(setup, setup.spell()?);
    Some(Figure::chance("cast-chance", "to cast", f64::from(percent) / 100.0))
}

pub fn eldritch(setup: &DNetHackSetup) -> Vec<Block> {
    let Some(spell) = setup.spell() else { return Vec::new() };
    let (_, steps) = explained(|dice| spell_chance::chance(dice, setup, spell));
    let (_, penalty) = explained(|dice| spell_chance::penalty(dice.total(), setup, spell));
    let rows = setup.tables.spells.iter().map(|each| {
        let chance = f64::from(spell_chance::percent(setup, each)) / 100.0;
        let name = marked(&each.name, each.name == spell.name);
        TableRow::chance(name, chance, [effect(setup, each), each.level.to_string()])
    });
    vec![
        Block::text(supply(setup, spell.level, "cast") + " A failed or resisted cast is free."),
        Block::table(&["Spell", "To cast", "Adds", "Power"], rows),
        Block::steps(format!("Chance to cast {}", spell.name), steps, &setup.tables.sources),
        Block::steps("Casting penalty", penalty, &setup.tables.sources),
        Block::text(
            "Difficulty rises with the spell's level, and falls with yours and your skill in its \
             school. A penalty of p turns a chance c into c × (20 - p) / 15 - p. A coating needs \
             no cast: acid adds d10, and poison d6, or 80 one time in ten.",
        ),
    ]
}

fn effect(setup: &DNetHackSetup, spell: &Spell) -> String {
    match (eldritch::dice(setup, spell), spell.coats) {
        _ if eldritch::is_resisted(setup, spell) => "resisted".to_owned(),
        (Some(dice), true) => format!("{dice}, coating"),
        (Some(dice), false) => dice.to_string(),
        (None, true) => "coating".to_owned(),
        (None, false) => "nothing".to_owned(),
    }
}

/// Describes the power cost of each use, and how many uses the hero can afford.
fn supply(setup: &DNetHackSetup, cost: i32, each: &str) -> String {
    let lasts =
        setup.hero.power.map_or("Your power is taken never to run out".to_owned(), |power| {
            format!(
                "Your {power} power pays for {}",
                hitdice_format::report::wording::counted(power / cost, each)
            )
        });
    format!("Each {each} takes {cost} power. {lasts}.")
}
