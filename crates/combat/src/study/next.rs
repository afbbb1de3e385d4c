//! The single changes that would gain most.

use super::job::Pace;
use super::sweep::{is_a_skill, label};
use super::targets::Targets;
use super::{Cell, Entry, Finding, Load, Outlook, Study, Table};
use crate::arrange::Arrange;
use crate::page::{Control, Widget};
use crate::report::wording::decimal;
use crate::{NoteKind, Params, Problem};

/// The numbers that a player can work to raise, and to lower.
#[rustfmt::skip]
const RAISED: [&str; 11] = [
    "enchantment", "level", "luck", "strength", "dexterity", "intelligence", "wisdom",
    "increase_damage", "increase_accuracy", "hitroll", "damroll",
];
const LOWERED: [&str; 2] = ["ac", "erosion"];

const MOST_SHOWN: usize = 8;

/// The text that improves on a control by one step, if the player has a say in it.
fn step_up(control: &Control) -> Option<String> {
    let (path, key) = (&control.path, control.path.rsplit('.').next()?);
    match &control.widget {
        _ if path.starts_with("monster.") || path.starts_with("defender.") => None,
        Widget::Stepper { up, .. } if RAISED.contains(&key) || is_a_skill(path) => up.clone(),
        Widget::Stepper { down, .. } if LOWERED.contains(&key) => down.clone(),
        Widget::Select(ranks) if is_a_skill(path) => {
            Some(ranks.iter().skip_while(|rank| !rank.chosen).nth(1)?.value.clone())
        }
        Widget::Select(_) if key == "beatitude" => Some("blessed".to_owned()),
        Widget::Toggle(false) if key == "poisoned" => Some("true".to_owned()),
        _ => None,
    }
}

fn name(path: &str, text: &str) -> String {
    match path.rsplit_once('.') {
        Some((item, "beatitude")) => format!("{} blessed", label(item)),
        Some((_, "poisoned")) => label(path),
        Some((_, "enchantment")) if !text.starts_with('-') => format!("{} to +{text}", label(path)),
        _ => format!(
            "{} to {text}",
            label(
                path.split_once('.')
                    .filter(|(who, _)| ["hero", "attacker"].contains(who) && !is_a_skill(path))
                    .map_or(path, |(_, key)| key)
            )
        ),
    }
}

pub async fn run(study: &Study, pace: &Pace) -> Result<Finding, Problem> {
    let setup = study.in_hand();
    let (game, params, own) = (study.game(setup)?, study.params(setup), Targets::default());
    let form = game.form(&params);
    let controls = form.iter().flat_map(|section| section.controls());
    let steps: Vec<_> =
        controls.filter_map(|control| Some((control.path.as_str(), step_up(control)?))).collect();
    pace.plan(steps.len() + 1);

    let now = Outlook::against(&own, game, &params, pace).await?;
    let mut rows = Vec::new();
    for (path, text) in &steps {
        let changes = Params::default().with([(*path, text.as_str())]);
        let Ok(then) = Outlook::against(&own, game, &params.with(changes.iter()), pace).await
        else {
            continue;
        };
        // Such as a rank past the role's cap.
        let is_out_of_reach =
            then.notes.iter().any(|note| note.kind == NoteKind::Setup && note.field == *path);
        if then.better(&now).is_lt() && !then.ties(&now) && !is_out_of_reach {
            rows.push(Entry::new(name(path, text), then, Load { setup, changes }));
        }
    }
    rows.arrange_by(|a, b| a.outlook.better(&b.outlook));
    rows.truncate(MOST_SHOWN);

    let mut table = Table::of("Change", &rows);
    if !rows.is_empty() {
        table.add("Gain", rows.iter().map(|row| gain(&now, &row.outlook)));
    }
    let verdict = match rows.first() {
        Some(best) => format!(
            "{} gains most: from {} to {}.",
            best.name,
            now.headline(),
            best.outlook.headline()
        ),
        None => format!("No single step improves on {}.", now.headline()),
    };
    let remarks = rows
        .first()
        .map(|_| "The gain is the part by which the figure in the verdict improves.".to_owned());
    Ok(Finding {
        verdict,
        remarks: remarks.into_iter().collect(),
        rows,
        table,
        ..Finding::default()
    })
}

fn gain(now: &Outlook, then: &Outlook) -> Cell {
    let figures = match (now.mean_actions, then.mean_actions) {
        (None, None) => now.mean_damage.zip(then.mean_damage),
        (before, after) => before.zip(after),
    };
    match figures
        .filter(|(before, _)| *before > 0.0)
        .map(|(before, after)| (after / before - 1.0).abs())
    {
        Some(part) => Cell::number(part, format!("{}%", decimal(part * 100.0, 2))),
        None => Cell::text("decisive"),
    }
}
