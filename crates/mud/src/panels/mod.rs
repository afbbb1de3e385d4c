//! What a MUD result shows besides its damage.

mod growth;
mod swings;
mod training;

use hitdice_dice::explained;
use hitdice_format::report::{Block, Figure, Panel};

use super::rules::{round, to_hit};
use super::setup::MudSetup;

type Maker = fn(&MudSetup) -> Vec<Block>;

/// The id and the title of each panel, and what makes its blocks.
const PANELS: [(&str, &str, Maker); 3] = [
    ("swings", "Swings", swings::blocks),
    ("growth", "Growth", growth::blocks),
    ("training", "Training", training::blocks),
];

/// Every panel, as yet without its blocks.
pub fn empty() -> Vec<Panel> {
    PANELS.map(|(id, title, _)| Panel { id, title, blocks: Vec::new() }).into()
}

pub fn blocks(setup: &MudSetup, id: &str) -> Vec<Block> {
    PANELS.iter().filter(|panel| panel.0 == id).flat_map(|(.., make)| make(setup)).collect()
}

pub fn figures(setup: &MudSetup) -> Vec<Figure> {
    let thac0 = explained(|dice| to_hit::thac0(dice, &setup.attacker)).0.min();
    vec![
        Figure::mean(
            "swings",
            &format!("swings per {}", setup.action),
            round::swings(setup).mean(),
        ),
        Figure {
            text: thac0.to_string(),
            ..Figure::mean("thac0", "THAC0, with hitroll and skill", thac0.into())
        },
    ]
}
