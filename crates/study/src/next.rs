//! Finds the single changes, such as one more point of enchantment, that improve a set-up most.

use hitdice_format::report::wording::decimal;
use hitdice_format::scenario::{FieldRole, Improvement, Params, Schema};
use hitdice_format::{Arrange, NoteKind, Refusal};
use hitdice_game::page::{Control, Widget};

use super::job::Pace;
use super::labels::{label, own_label};
use super::outlook::Goal;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table};

const MOST_SHOWN: usize = 8;

/// Returns the value that is one step better than a control's current one. Returns `None` if there
/// is none, or if the player cannot influence the field.
fn step_up(game: &Schema, control: &Control) -> Option<String> {
    let trail = game.trail(&control.path);
    match (trail.innermost()?.improvement, &control.widget) {
        _ if trail.has(FieldRole::Target) => None,
        (Improvement::Raise, Widget::Stepper { up, .. }) => up.clone(),
        (Improvement::Lower, Widget::Stepper { down, .. }) => down.clone(),
        (Improvement::Raise, Widget::Select(ranks)) => {
            Some(ranks.iter().skip_while(|rank| !rank.chosen).nth(1)?.value.clone())
        }
        (Improvement::Choose(best), Widget::Select(_)) => Some(best.to_owned()),
        (Improvement::SwitchOn, Widget::Toggle(false)) => Some(true.to_string()),
        _ => None,
    }
}

/// Names the change that sets `path` to `text`, such as `Weapon blessed` or `Luck to 3`.
fn name(game: &Schema, path: &str, text: &str) -> String {
    let trail = game.trail(path);
    match (trail.field().map(|field| field.improvement), path.rsplit_once('.')) {
        (Some(Improvement::Choose(_)), Some((item, _))) => {
            format!("{} {text}", label(&game.trail(item)))
        }
        (Some(Improvement::SwitchOn), _) => label(&trail),
        _ if trail.role() == FieldRole::Enchantment && !text.starts_with('-') => {
            format!("{} to +{text}", label(&trail))
        }
        _ => format!("{} to {text}", own_label(&trail)),
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let setup = study.in_hand();
    let (game, params, own) = (study.game(setup)?, study.params(setup), Targets::default());
    let form = game.form(&params);
    let controls = form.iter().flat_map(|section| section.controls());
    let steps: Vec<_> = controls
        .filter_map(|control| Some((control.path.as_str(), step_up(game.schema(), control)?)))
        .collect();
    pace.plan(steps.len() + 1);

    let now = Outlook::against(&own, Goal::Actions, game, &params, pace).await?;
    let mut rows = Vec::new();
    for (path, text) in &steps {
        let changes = Params::default().with([(*path, text.as_str())]);
        let changed = study.params_with(setup, &changes);
        let Ok(then) = Outlook::against(&own, Goal::Actions, game, &changed, pace).await else {
            continue;
        };
        // A `Setup` note on the changed field suggests that the step is not possible in play, as
        // with a rank above the role's cap.
        let is_out_of_reach =
            then.notes.iter().any(|note| note.kind == NoteKind::Setup && note.field == *path);
        if then.better(&now).is_lt() && !then.ties(&now) && !is_out_of_reach {
            rows.push(Entry::new(name(game.schema(), path, text), then, Load { setup, changes }));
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
    let remarks = rows.first().map(|_| {
        "A gain of 10% means that the change does a tenth better than what you have now.".to_owned()
    });
    Ok(Finding {
        verdict,
        remarks: remarks.into_iter().collect(),
        rows,
        table,
        ..Finding::default()
    })
}

fn gain(now: &Outlook, then: &Outlook) -> Cell {
    let figures = match (now.actions(), then.actions()) {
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
