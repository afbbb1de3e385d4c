//! Panels that show either side's damage reduction (DR) for each body part, and how much AC and DR
//! the half-sword style ignores.

use hitdice_format::Named;
use hitdice_format::report::wording::{capitalized, decimal, range};
use hitdice_format::report::{Block, Figure};

use crate::rules::armor::{self, Layers};
use crate::rules::hero_dr;
use crate::rules::strike::Strike;
use crate::setup::DNetHackSetup;
use crate::vocabulary::Status;

/// The AC and the mean DR that a half-sword thrust ignores.
pub fn ignored(strike: &Strike) -> [Figure; 2] {
    let monster = strike.target();
    let dr = armor::reduction(monster, Layers::All).mean() - strike.reduction.mean();
    [("ac-ignored", "AC ignored", armor::worn_ac(monster).into()), ("dr-ignored", "DR ignored", dr)]
        .map(|(id, label, amount)| Figure {
            text: decimal(amount, 2),
            ..Figure::mean(id, label, amount)
        })
}

pub fn of_half_sword(strike: &Strike) -> Vec<Block> {
    let monster = strike.target();
    let (base, worn) =
        (armor::base_ac(monster, monster.status.has(Status::Asleep)), armor::worn_ac(monster));
    let (whole, met) = (armor::reduction(monster, Layers::All).mean(), strike.reduction.mean());
    let against = |now: String, otherwise: String| match now == otherwise {
        true => format!("{now}, as any blow would"),
        false => format!("{now} in place of {otherwise}"),
    };
    let text = format!(
        "The thrust meets AC {}. On average it meets DR {}. It only pierces, and strength counts twice.",
        against(base.to_string(), (base - worn).to_string()),
        against(decimal(met, 2), decimal(whole, 2))
    );
    vec![Block::text(text), table(strike)]
}

pub fn table(strike: &Strike) -> Block {
    let (monster, layers) = (strike.target(), armor::layers_met(strike));
    let aim = armor::aim(strike);
    let all: i32 = aim.iter().sum();
    let rows = armor::parts(monster, aim).map(|(part, share)| {
        let [whole, met] = [Layers::All, layers].map(|layers| {
            let dr = armor::reduction_at(monster, part, layers);
            range(dr.min(), dr.max())
        });
        let name = format!("{} ({share}/{all})", capitalized(part.name()));
        let mut cells = vec![name, armor::worn_dr(monster, part).to_string(), whole];
        cells.extend((layers != Layers::All).then_some(met));
        super::row(cells)
    });
    let columns = ["Blow lands on", "Worn DR", "Whole DR", "DR met"];
    Block::table(&columns[..if layers == Layers::All { 3 } else { 4 }], rows)
}

/// The hero's DR against the monster's blows.
pub fn of_the_hero(setup: &DNetHackSetup) -> Block {
    let places = hero_dr::places(setup);
    let rows = places.iter().map(|place| {
        let (name, dr) = (capitalized(place.name), place.rolled());
        super::row([format!("{name} ({}/9)", place.ninths), range(dr.min(), dr.max())])
    });
    Block::table(&["Blow lands on", "Your DR"], rows)
}
