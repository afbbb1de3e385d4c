//! When each class gets each skill, and what it costs in practices.

use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Block, TableRow};
use hitdice_format::{Arrange, Named};

use crate::rules::growth::{PRACTICE_CAP, per_practice, practices};
use crate::setup::{Fighter, MudSetup};
use crate::vocabulary::{Class, Skill};

pub fn blocks(setup: &MudSetup) -> Vec<Block> {
    let player = [&setup.attacker, &setup.defender].into_iter().find(|fighter| !fighter.is_npc);
    let intelligence = player.unwrap_or(&setup.attacker).intelligence;
    let learn = setup.tables.learn(intelligence);
    let mut blocks = vec![Block::text(format!(
        "At Intelligence {intelligence}, one practice gives {learn} ÷ the skill's rating, rounded \
         down. Practices are counted to {}%, from what you have learned or else from 1%, where a \
         new skill starts. Past {PRACTICE_CAP}% a skill rises only by use.",
        goal(setup)
    ))];

    let player_of = |class| player.filter(|player| player.class.name == class);
    let mut classes = Class::PLAYABLE;
    classes.arrange_by_key(|&class| player_of(class).is_none());
    blocks.extend(classes.map(|class| {
        let columns = [&capitalized(class.name()), "level", "rating", "gain", "practices"];
        let row = |skill| row(setup, class, skill, learn, player_of(class));
        Block::table(&columns, setup.tables.skills().map(row))
    }));
    blocks
}

/// The skill goal, as far as practice can reach it.
fn goal(setup: &MudSetup) -> i32 {
    setup.goal.min(PRACTICE_CAP)
}

fn row(
    setup: &MudSetup,
    class: Class,
    skill: Skill,
    learn: i32,
    player: Option<&Fighter>,
) -> TableRow {
    let name = capitalized(skill.name());
    let Some(training) = setup.tables.training(class, skill) else {
        let cells = [name.as_str(), "never", "–", "–", "–"].map(str::to_owned).into();
        return TableRow { cells, ..TableRow::default() };
    };
    let now = player.map_or(1, |player| player.skill(skill).max(1));
    let needed = match practices(learn, training, now, goal(setup)) {
        None => "no use".to_owned(),
        Some(left) if now > 1 => format!("{left} (from {now}%)"),
        Some(all) => all.to_string(),
    };
    let gain = format!("{}%", per_practice(learn, training));
    TableRow {
        cells: vec![name, training.level.to_string(), training.rating.to_string(), gain, needed],
        value: Some(training.level.into()),
        bar: None,
    }
}
