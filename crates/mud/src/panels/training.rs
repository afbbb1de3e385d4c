//! When each class gets each skill, and what it costs in practices.

use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Block, Panel, TableRow};
use hitdice_format::{Arrange, Named};

use crate::rules::growth::{PRACTICE_CAP, per_practice, practices};
use crate::setup::{Fighter, MudSetup};
use crate::vocabulary::{Class, Skill};

pub fn panel(setup: &MudSetup) -> Panel {
    let player = [&setup.attacker, &setup.defender].into_iter().find(|fighter| !fighter.is_npc);
    let intelligence = player.unwrap_or(&setup.attacker).intelligence;
    let learn = setup.tables.learn(intelligence);
    let mut blocks = vec![Block::text(format!(
        "At Intelligence {intelligence}, one practice gives {learn} ÷ the skill's rating, rounded \
         down. Practices are counted from 1%, where a new skill starts, to {PRACTICE_CAP}%. Past \
         that a skill rises only by use."
    ))];

    let player_of = |class| player.filter(|player| player.class.name == class);
    let mut classes = Class::PLAYABLE;
    classes.arrange_by_key(|&class| player_of(class).is_none());
    blocks.extend(classes.map(|class| {
        let columns = [&capitalized(class.name()), "level", "rating", "gain", "practices"];
        let row = |skill| row(setup, class, skill, learn, player_of(class));
        Block::table(&columns, setup.tables.skills().map(row))
    }));
    Panel { id: "training", title: "Training", blocks }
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
    let begun =
        player.map(|player| player.skill(skill)).filter(|&now| now > 1 && now < PRACTICE_CAP);
    let left = begun.and_then(|now| practices(learn, training, now));
    let needed = match (practices(learn, training, 1), left) {
        (None, _) => "no use".to_owned(),
        (Some(all), None) => all.to_string(),
        (Some(all), Some(left)) => format!("{all} ({left} left)"),
    };
    let gain = format!("{}%", per_practice(learn, training));
    TableRow {
        cells: vec![name, training.level.to_string(), training.rating.to_string(), gain, needed],
        value: Some(training.level.into()),
        bar: None,
    }
}
