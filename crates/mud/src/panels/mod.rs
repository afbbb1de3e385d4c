//! What a MUD result shows besides its damage.

mod growth;
mod swings;
mod training;

use hitdice_dice::explained;
use hitdice_format::report::{Figure, Panel};

use super::rules::to_hit;
use super::setup::MudSetup;

pub fn all(setup: &MudSetup) -> Vec<Panel> {
    let growth = Panel { id: "growth", title: "Growth", blocks: growth::blocks(setup) };
    vec![swings::panel(setup), growth, training::panel(setup)]
}

pub fn figures(setup: &MudSetup) -> Vec<Figure> {
    let thac0 = explained(|dice| to_hit::thac0(dice, &setup.attacker)).0.min();
    vec![
        Figure::mean("swings", &format!("swings per {}", setup.action), swings::made(setup).mean()),
        Figure {
            text: thac0.to_string(),
            ..Figure::mean("thac0", "THAC0, with hitroll and skill", thac0.into())
        },
    ]
}
