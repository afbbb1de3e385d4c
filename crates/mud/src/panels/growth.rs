//! How fast the skills that an action uses improve.

use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Block, Panel, TableRow};

use crate::rules::growth::Pupil;
use crate::setup::MudSetup;
use crate::vocabulary::Side;

pub fn panel(setup: &MudSetup) -> Panel {
    let MudSetup { action, goal, .. } = *setup;
    let mut blocks: Vec<Block> =
        Side::BOTH.into_iter().filter_map(|side| table(setup, side)).collect();
    blocks.push(Block::text(match blocks.is_empty() {
        true => format!(
            "Nothing can improve in this {action}. Only a player's skills do, once they are at 1% \
             or more."
        ),
        false => format!(
            "The chance is that of at least one gain in a {action}. The {action}s to {goal}% are \
             a mean that follows the skill point by point, with all else as it is now. The skill \
             goal is set in the form."
        ),
    }));
    Panel { id: "growth", title: "Growth", blocks }
}

fn table(setup: &MudSetup, side: Side) -> Option<Block> {
    let skills = side.skills(setup.action, setup.fighter(side).weapon);
    let pupils = skills.into_iter().filter_map(|skill| Pupil::new(setup, side, skill));
    let rows: Vec<TableRow> = pupils.map(|pupil| row(&pupil, setup.goal)).collect();
    let whose = format!("{}'s skill", side.field().label);
    let how_long = format!("{}s to {}%", setup.action, setup.goal);
    (!rows.is_empty()).then(|| Block::table(&[&whose, "improves", "now", &how_long], rows))
}

fn row(pupil: &Pupil, goal: i32) -> TableRow {
    let how_long = match pupil.actions_to_reach(goal) {
        Some(0.0) => "reached".to_owned(),
        Some(mean) => format!("{mean:.0}"),
        None => "never".to_owned(),
    };
    let cells = [format!("{}%", pupil.percent()), how_long];
    let row = TableRow::chance(capitalized(pupil.skill.name()), pupil.chance_to_improve(), cells);
    // The chances are all too small to see as a bar.
    TableRow { bar: None, ..row }
}
