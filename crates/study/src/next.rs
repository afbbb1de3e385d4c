//! Finds the single changes, such as one more point of enchantment, that improve a set-up most.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::report::wording::{capitalized, decimal};
use hitdice_format::scenario::{FieldRole, Improvement, NAME, Params, Schema, join};
use hitdice_format::{Arrange, NoteKind, Refusal};
use hitdice_game::page::{Control, Widget};

use super::goal::{Goal, require_a_spell};
use super::job::Pace;
use super::keys::IMPROVED_BY;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table, failures, next_gear};

const MOST_SHOWN: usize = 8;

/// A skill that is a percentage is divided before it is used, so one point may change nothing. It is
/// raised by the fewest points that help, up to this many.
const MOST_POINTS: i32 = 6;

/// Returns the value that is one step better than a control's current one. Returns `None` if there
/// is none, or if the field is the opponent's. `player` is the role of the player's own group.
fn step_up(game: &Schema, control: &Control, player: FieldRole) -> Option<String> {
    let trail = game.trail(&control.path);
    match (trail.innermost()?.improvement, &control.widget) {
        _ if trail.has(FieldRole::Target) != (player == FieldRole::Target) => None,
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

/// The values to try for a step that sets `path` to `text`, until one helps.
fn attempts(game: &Schema, path: &str, text: &str) -> Vec<String> {
    match text.parse::<i32>().ok().filter(|_| game.trail(path).has(FieldRole::Skills)) {
        Some(first) => (first..first + MOST_POINTS).map(|it| it.to_string()).collect(),
        None => vec![text.to_owned()],
    }
}

/// Names the change that sets `path` to `text`, such as `Weapon blessed` or `Luck to 3`.
fn name(study: &Inquiry, game: &Schema, player: FieldRole, path: &str, text: &str) -> String {
    let (trail, params) = (game.trail(path), study.params(study.in_hand()));
    // Every step is the player's own, so that need not be said.
    let label = |path: &str| match study.label(path).split_once(' ') {
        Some((_, rest)) if trail.has(player) => capitalized(rest),
        _ => study.label(path),
    };
    let its_name = join(path.rsplit_once('.').unwrap_or_default().0, NAME.key);
    let piece = params.filled(&its_name).filter(|_| trail.has(FieldRole::Worn));
    let piece = piece.map(|name| name.trim_start_matches("The "));
    match trail.field().map(|field| field.improvement) {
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

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let setup = study.in_hand();
    let (game, params) = (study.game(setup)?, study.params(setup));
    let goal = study.goal(IMPROVED_BY, &[setup])?;
    if goal == Goal::Win {
        return Err(Invalid.on(IMPROVED_BY, "The next step does not go by the chance to win."));
    }
    let (targets, player) = (goal.targets(study, game)?, game.roster.player(&params));
    let form = game.form(&params);
    let controls = || form.iter().flat_map(|section| section.controls());
    let steps: Vec<_> = controls()
        .filter_map(|control| {
            Some((control.path.clone(), step_up(game.schema(), control, player)?))
        })
        .filter(|(path, text)| game.roster.can_reach(&params, path, text))
        .collect();
    let mut others = next_gear::undressing(study, game, goal);
    if study.is_peril(game) {
        others.extend(next_gear::hardening(game, &params, controls()));
    }
    let mut planned = steps.len() + others.len() + 1;
    pace.plan(planned * targets.count());

    let now = Outlook::against(&targets, goal, game, &params, pace).await?;
    require_a_spell(&[Entry::new("", now.clone(), Load::default())], IMPROVED_BY)?;
    let mut rows = Vec::new();
    for (path, text) in &steps {
        for (place, text) in attempts(game.schema(), path, text).iter().enumerate() {
            planned += usize::from(place > 0);
            pace.plan(planned * targets.count());
            let changes = Params::default().with([(path.as_str(), text.as_str())]);
            let changed = study.params_with(setup, &changes);
            let Ok(then) = Outlook::against(&targets, goal, game, &changed, pace).await else {
                break;
            };
            if then.ties(&now) {
                continue;
            }
            // A `Setup` note on the changed field suggests that the step is not possible in play, as
            // with a rank above the role's cap.
            let is_out_of_reach =
                then.notes.iter().any(|note| note.kind == NoteKind::Setup && note.field == *path);
            if then.better(&now).is_lt() && !is_out_of_reach {
                let name = name(study, game.schema(), player, path, text);
                rows.push(Entry::new(name, then, Load { setup, changes }));
            }
            break;
        }
    }
    for (name, changes) in others {
        let changed = study.params_with(setup, &changes);
        let then = Outlook::against(&targets, goal, game, &changed, pace).await.ok();
        let better = then.filter(|then| !then.ties(&now) && then.better(&now).is_lt());
        rows.extend(better.map(|then| Entry::new(name, then, Load { setup, changes })));
    }
    rows.arrange_by(|a, b| a.outlook.better(&b.outlook));
    rows.truncate(MOST_SHOWN);

    let has_gains = goal == Goal::Actions && !rows.is_empty();
    let mut table = match goal {
        Goal::Failure | Goal::Effect => failures::table("Change", &rows),
        _ => Table::of("Change", &rows),
    };
    if has_gains {
        table.add("Gain", rows.iter().map(|row| gain(&now, &row.outlook)));
    }
    let verdict = match rows.first() {
        Some(best) if best.outlook.unkilled.len() < now.unkilled.len() => {
            format!("{} gains most: with it you can kill more of these.", best.name)
        }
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
    let remarks = remarks.into_iter().chain(targets.remarks(game, &params)).collect();
    let mut finding = Finding { verdict, remarks, rows, table, ..Finding::default() };
    if now.worst_case.is_some() {
        finding.name_the_set(study);
    }
    Ok(finding)
}

fn gain(now: &Outlook, then: &Outlook) -> Cell {
    let figures = match (now.actions(), then.actions()) {
        _ if now.unkilled.len() != then.unkilled.len() => None,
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
