//! How fast the skills that a fight uses improve.

use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Block, TableRow};

use crate::rules::growth::Pupil;
use crate::setup::MudSetup;
use crate::vocabulary::{Side, Skill};
use crate::words::Person;

pub fn blocks(setup: &MudSetup) -> Vec<Block> {
    let own = Side::BOTH.into_iter().filter_map(|side| table(setup, side, Person::of(setup, side)));
    // Your other skills improve in the other side's round.
    let yours = Side::BOTH.into_iter().find(|&side| Person::of(setup, side) == Person::You);
    let others = yours.and_then(|side| table(&setup.turned_round(), side.other(), Person::You));
    let mut blocks: Vec<Block> = own.chain(others).collect();
    let MudSetup { action, goal, .. } = *setup;
    blocks.push(Block::text(match blocks.is_empty() {
        true => format!("Nothing can improve in this {action}. Only a player's skills do."),
        false => format!(
            "The chance is that of at least one gain in a {action}. The {action}s to {goal}% are \
             a mean that follows the skill point by point, with all else as it is now. The skill \
             goal is set in the form."
        ),
    }));
    blocks
}

/// The skills that `side`, who is called `who`, uses in the action of `setup`.
fn table(setup: &MudSetup, side: Side, who: Person) -> Option<Block> {
    let fighter = Some(setup.fighter(side)).filter(|fighter| !fighter.is_npc)?;
    let skills = side.skills(setup.action, fighter.weapon);
    let rows: Vec<TableRow> = skills.into_iter().map(|skill| row(setup, side, skill)).collect();
    let whose = capitalized(&who.own(if side == Side::Attacker { "attack" } else { "defence" }));
    let how_long = format!("{}s to {}%", setup.action, setup.goal);
    (!rows.is_empty()).then(|| Block::table(&[&whose, "improves", "now", &how_long], rows))
}

fn row(setup: &MudSetup, side: Side, skill: Skill) -> TableRow {
    let (chance, how_long) = match Pupil::new(setup, side, skill) {
        Some(pupil) => {
            let (chance, mean) = pupil.outlook(setup.goal);
            (chance, how_long(mean))
        }
        None => (0.0, why_not(setup, side, skill)),
    };
    let cells = [format!("{}%", setup.fighter(side).skill(skill)), how_long];
    // The chances are all too small to see as a bar.
    TableRow { bar: None, ..TableRow::chance(capitalized(skill.name()), chance, cells) }
}

fn how_long(mean: Option<f64>) -> String {
    match mean {
        Some(0.0) => "reached".to_owned(),
        Some(mean) => with_separators(&format!("{mean:.0}")),
        None => "never".to_owned(),
    }
}

/// Why use does not raise a player's skill.
fn why_not(setup: &MudSetup, side: Side, skill: Skill) -> String {
    let player = setup.fighter(side);
    match setup.tables.training(player.class.name, skill) {
        None if skill == Skill::Exotic => "it rises only with level".to_owned(),
        None => format!("a {} never gets it", player.class.name),
        Some(training) if training.level > player.level => {
            format!("not before level {}", training.level)
        }
        Some(_) => "use does not raise a skill from 0%".to_owned(),
    }
}

/// `1,234,567` for `1234567`.
fn with_separators(digits: &str) -> String {
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}
