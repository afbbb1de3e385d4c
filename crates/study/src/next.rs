//! Finds the single changes, such as one more point of enchantment, that improve a set-up most.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::report::wording::{capitalized, decimal};
use hitdice_format::scenario::{FieldRole, Improvement, NAME, Params, Schema, join};
use hitdice_format::{Arrange, NoteKind, Refusal};
use hitdice_game::page::{Control, Widget};

use super::goal::{Goal, require_a_spell};
use super::job::Pace;
use super::keys::IMPROVED_BY;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table, failures};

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
fn name(study: &Inquiry, game: &Schema, path: &str, text: &str) -> String {
    let (trail, params) = (game.trail(path), study.params(study.in_hand()));
    // Every step is the hero's own, so that need not be said.
    let label = |path: &str| match study.label(path).split_once(' ') {
        Some((_, rest)) if trail.has(FieldRole::Hero) => capitalized(rest),
        _ => study.label(path),
    };
    let its_name = join(path.rsplit_once('.').unwrap_or_default().0, NAME.key);
    let piece = params.filled(&its_name).filter(|_| trail.has(FieldRole::Worn));
    let piece = piece.map(|name| name.trim_start_matches("The "));
    match trail.field().map(|field| field.improvement) {
        _ if text.is_empty() => format!("Taking off your {}", piece.unwrap_or_default()),
        Some(Improvement::Choose(_)) => {
            format!("{} {text}", piece.map_or_else(|| label(&its_name), capitalized))
        }
        Some(Improvement::SwitchOn) => label(path),
        _ => format!(
            "{} to {}",
            label(path),
            study.value_in_words(&params.with([(path, text)]), path)
        ),
    }
}

/// The changes that take off each piece that the hero wears.
fn undressing(game: &Schema, params: &Params) -> Vec<(String, String)> {
    let roles = [FieldRole::Hero, FieldRole::Worn, FieldRole::Name];
    let is_a_piece = |path: &str| roles.iter().all(|&role| game.trail(path).has(role));
    let pieces = params.iter().filter(|(path, name)| is_a_piece(path) && !name.trim().is_empty());
    pieces.map(|(path, _)| (path.to_owned(), String::new())).collect()
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let setup = study.in_hand();
    let (game, params, own) = (study.game(setup)?, study.params(setup), Targets::default());
    let goal = study.goal(IMPROVED_BY, &[setup])?;
    if goal == Goal::Win {
        return Err(Invalid.on(IMPROVED_BY, "The next step does not go by the chance to win."));
    }
    let form = game.form(&params);
    let controls = form.iter().flat_map(|section| section.controls());
    let mut steps: Vec<_> = controls
        .filter_map(|control| Some((control.path.clone(), step_up(game.schema(), control)?)))
        .collect();
    if goal == Goal::Failure {
        steps.extend(undressing(game.schema(), &params));
    }
    pace.plan(steps.len() + 1);

    let now = Outlook::against(&own, goal, game, &params, pace).await?;
    require_a_spell(&[Entry::new("", now.clone(), Load::default())], IMPROVED_BY)?;
    let mut rows = Vec::new();
    for (path, text) in &steps {
        let changes = Params::default().with([(path.as_str(), text.as_str())]);
        let changed = study.params_with(setup, &changes);
        let Ok(then) = Outlook::against(&own, goal, game, &changed, pace).await else {
            continue;
        };
        // A `Setup` note on the changed field suggests that the step is not possible in play, as
        // with a rank above the role's cap.
        let is_out_of_reach =
            then.notes.iter().any(|note| note.kind == NoteKind::Setup && note.field == *path);
        if then.better(&now).is_lt() && !then.ties(&now) && !is_out_of_reach {
            let name = name(study, game.schema(), path, text);
            rows.push(Entry::new(name, then, Load { setup, changes }));
        }
    }
    rows.arrange_by(|a, b| a.outlook.better(&b.outlook));
    rows.truncate(MOST_SHOWN);

    let has_gains = goal == Goal::Actions && !rows.is_empty();
    let mut table = match goal {
        Goal::Failure => failures::table("Change", &rows),
        _ => Table::of("Change", &rows),
    };
    if has_gains {
        table.add("Gain", rows.iter().map(|row| gain(&now, &row.outlook)));
    }
    let verdict = match rows.first() {
        Some(best) => format!(
            "{} gains most: from {} to {}.",
            best.name,
            now.headline(),
            best.outlook.headline()
        ),
        None if now.is_harmless() => {
            "No damage is counted, and no single step changes that.".into()
        }
        None => format!("No single step improves on {}.", now.headline()),
    };
    let remarks = has_gains.then(|| {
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
