//! The panel that shows how many swings an action makes, and how often a swing misses, is stopped
//! by a defence, or lands.

use hitdice_dice::{chances, explained};
use hitdice_format::Named;
use hitdice_format::report::wording::{capitalized, percent};
use hitdice_format::report::{Block, TableRow};

use crate::rules::round::{self, Slot, Turn};
use crate::rules::swing::Swing;
use crate::rules::{chance_that, share_of};
use crate::setup::MudSetup;
use crate::vocabulary::{Defence, Position, Skill};
use crate::words::slot_name;

pub fn blocks(setup: &MudSetup) -> Vec<Block> {
    let positions = round::positions(setup);
    let mut blocks = vec![
        Block::chart(format!("Swings in one {}", setup.action), &round::swings(setup)),
        Block::table(
            &["Blow", "made", "why"],
            round::turns(setup).iter().map(|(slot, turns)| blow(setup, *slot, turns)),
        ),
    ];
    for &position in &positions {
        let heading = match position {
            Position::Standing if positions.len() == 1 => "Each swing",
            Position::Standing => "Later swings",
            _ => "First swing",
        };
        blocks.push(Block::table(&[heading, "chance", "why"], fates(setup, position)));
    }
    blocks.extend(percentages(setup, &positions));
    blocks
}

fn blow(setup: &MudSetup, slot: Slot, turns: &[(Turn, f64)]) -> TableRow {
    let attacker = &setup.attacker;
    let chance = share_of(turns, |turn| matches!(turn, Turn::Swing(_) | Turn::Kick));
    let why = match slot {
        Slot::First => "always".to_owned(),
        Slot::Backstab if chance == 1.0 => "a sleeper cannot foil it".to_owned(),
        Slot::Backstab => format!("a d100 under the skill of {}", attacker.skill(Skill::Backstab)),
        Slot::Quick => "with the first, for being hasted or fast".to_owned(),
        Slot::Extra(extra) => format!("from a skill of {}%", attacker.skill(extra.skill())),
        Slot::Kick => format!(
            "one round in nine, besides the swings; it meets no defence, and {} land",
            percent(chance_that(|dice| round::kick_lands(dice, setup)))
        ),
    };
    TableRow::chance(capitalized(slot_name(setup, slot)), chance, [why])
}

/// Each way in which a swing can end, in the order in which the game settles them.
fn fates(setup: &MudSetup, position: Position) -> Vec<TableRow> {
    let ways = chances(|dice| Swing::roll(dice, &setup.drawn(dice), position));
    let off_target = share_of(&ways, |swing| !swing.aim.is_on_target);
    let missed = share_of(&ways, |swing| !swing.aim.is_on_target && swing.stopped_by.is_none());
    let landed = share_of(&ways, |swing| swing.lands());

    // The share of all swings that reach the next check. Each defence reduces it in turn.
    let mut left = if setup.edition.defends_misses { 1.0 } else { 1.0 - missed };
    let mut rows = Vec::from(setup.edition.defences.map(|defence| {
        let chance = share_of(&ways, |swing| swing.stopped_by == Some(defence));
        let why = defence.hindrance(setup, position).map_or_else(
            || part_of(chance_that(|dice| defence.stops(dice, setup)), left),
            str::to_owned,
        );
        left -= chance;
        TableRow::chance(capitalized(defence.name()), chance, [why])
    }));
    let (place, why) = match setup.edition.defends_misses {
        true => (rows.len(), format!("the to-hit roll fails for {}", part_of(off_target, left))),
        false => (0, "the to-hit roll fails".to_owned()),
    };
    rows.insert(place, TableRow::chance("Missed", missed, [why]));
    rows.push(TableRow::chance("Landed", landed, ["all the rest".to_owned()]));
    rows
}

fn part_of(chance: f64, left: f64) -> String {
    match left {
        1.0 => format!("{} of all swings", percent(chance)),
        _ => format!("{} of the {} left", percent(chance), percent(left)),
    }
}

/// Builds a step-by-step explanation of the chance of each defence and each extra attack.
fn percentages(setup: &MudSetup, positions: &[Position]) -> Vec<Block> {
    let steps = |skill: Skill, lines| {
        Block::steps(format!("{}, %", capitalized(skill.name())), lines, &setup.tables.sources)
    };
    let mut blocks = Vec::new();
    for defence in setup.edition.defences {
        if positions.iter().all(|&position| defence.hindrance(setup, position).is_some()) {
            continue;
        }
        blocks.push(steps(defence.skill(), explained(|dice| defence.percent(dice, setup)).1));
        if defence == Defence::Block {
            blocks.extend(lost_blocks(setup));
        }
    }
    for slot in round::slots(setup) {
        if let Slot::Extra(extra) = slot {
            blocks.push(steps(extra.skill(), explained(|dice| extra.percent(dice, setup)).1));
        }
    }
    blocks
}

fn lost_blocks(setup: &MudSetup) -> Option<Block> {
    let holds = chance_that(|dice| (setup.edition.block_holds)(dice, setup));
    let weapon = setup.attacker.weapon;
    (holds < 1.0).then(|| {
        Block::text(format!(
            "The {weapon} can get past a shield: of the blocks that succeed, {} hold.",
            percent(holds)
        ))
    })
}
