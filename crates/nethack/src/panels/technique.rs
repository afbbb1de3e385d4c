//! The same attack without the hero's technique, and a panel on what the technique doubles.

use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Block, Panel, TableRow};
use hitdice_format::{Arrange, Named};
use hitdice_game::Encounter;

use crate::actions;
use crate::rules::Source;
use crate::setup::NetHackSetup;
use crate::vocabulary::Technique;

pub fn show(setup: &NetHackSetup, encounter: &mut Encounter) {
    let Some(technique) = setup.scene.technique.filter(|_| !setup.action.is_the_monsters()) else {
        return;
    };
    let mut without = setup.clone();
    without.scene.technique = None;
    encounter.beside.push((format!("without {technique}"), actions::encounter(&without).engine));

    let mut blocks = vec![Block::text(description(technique))];
    let rows = fates(technique, encounter);
    if !rows.is_empty() {
        blocks.push(Block::table(&["In this attack", &format!("under {technique}")], rows));
    }
    encounter.panels.push(Panel { id: "technique", title: "Technique", blocks });
}

fn description(technique: Technique) -> &'static str {
    match technique {
        Technique::Kiii => {
            "Kiii gives +4 to hit in melee. It doubles the weapon or fist, the situation's bonuses, \
             a backstab, an artifact's bonus, rings and strength, for missiles too. It leaves alone \
             what comes later: skill, poison, a stake's extra, and silver's 8 on a weak weapon."
        }
        Technique::Flurry => {
            "Missile flurry adds one arrow to each volley from a bow. An elf's elven arrows from an \
             elven bow gain 2 each. A drow's dark elven arrows from a dark elven bow are doubled, \
             with the bow's and the race's bonuses. That leaves alone rings, skill and poison."
        }
        Technique::Roar => {
            "Primal roar doubles the whole of each of a pet's melee hits, and leaves alone its \
             chance to hit and your own blows. It also turns a nearby pet into its next form, so \
             give the pet as it is after that. The figures without the roar are for the same pet."
        }
    }
}

/// The steps of this attack's hits, by whether they come before the doubling or after it.
fn fates(technique: Technique, encounter: &Encounter) -> Vec<TableRow> {
    let doubling = match technique {
        Technique::Kiii => Source::Kiii,
        Technique::Flurry => Source::Flurry,
        Technique::Roar => Source::Roar,
    };
    let mut fates = Vec::new();
    for blow in encounter.engine.explain() {
        let Some(place) = blow.steps.iter().position(|line| line.step.source == doubling.name())
        else {
            continue;
        };
        for (index, line) in blow.steps.iter().enumerate().filter(|&(index, _)| index != place) {
            let fate = (index > place, line.step.label);
            if !fates.contains(&fate) {
                fates.push(fate);
            }
        }
    }
    fates.arrange_by_key(|&(is_after, _)| is_after);
    let row = |(is_after, label)| {
        let fate = if is_after { "left alone" } else { "doubled" };
        TableRow { cells: vec![capitalized(label), fate.to_owned()], ..TableRow::default() }
    };
    fates.into_iter().map(row).collect()
}
