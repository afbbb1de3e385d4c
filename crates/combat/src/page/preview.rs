//! What a choice in a picker would change, in a few words.

use hitdice_format::NoteKind;
use hitdice_format::report::Distribution;
use hitdice_format::report::wording::{fixed, percent};
use hitdice_format::scenario::{FieldRole, Params};
use hitdice_game::{Detail, Encounter, Game};

use super::matchup::other_side;

/// A change in mean damage that is smaller than this would be printed as 0.0.
const LEAST: f64 = 0.05;

/// Describes the step from `before` to `after`, which is an edit of `path`: `+3.2 an attack`. For a
/// new target it says how long a kill takes. Returns `None` if neither the AC nor either side's damage
/// changes.
pub fn preview(game: Game, path: &str, before: &Params, after: &Params) -> Option<String> {
    let target = game.listing.schema.path_of(&[FieldRole::Target, FieldRole::Name]);
    if target.as_deref() == Some(path) {
        let after = encounter(game, after)?;
        return effect(&after).or_else(|| length(&after));
    }
    let turned = |params| Some(other_side(game, params).ok()?.params);
    let damage =
        change(game, before, after).or_else(|| change(game, &turned(before)?, &turned(after)?));
    let ac = game.listing.schema.path_of(&[FieldRole::Hero, FieldRole::ArmorClass]);
    let ac =
        ac.and_then(|path| after.filled(&path).filter(|&now| before.filled(&path) != Some(now)));
    joined(ac.map(|ac| format!("AC {ac}")), damage)
}

fn encounter(game: Game, params: &Params) -> Option<Encounter> {
    game.rules.encounter(&game.listing.checked(params).ok()?, Detail::Figures).ok()
}

/// The chance of the effect, for an action that is made for one: `62% to put it to sleep`.
fn effect(encounter: &Encounter) -> Option<String> {
    encounter.purpose()?;
    let (chance, label) = encounter.chance_to_work();
    Some(format!("{}{} {label}", mark(encounter), percent(chance)))
}

fn length(encounter: &Encounter) -> Option<String> {
    let (engine, full) = (&encounter.engine, encounter.hit_points.as_ref()?);
    // The quick way gives no mean if any fight may never end, as one against the best of its gear may.
    let mean = engine.outlook(full).1.ok()?;
    let mean =
        mean.or_else(|| Distribution::of_kills(&engine.actions_to_kill(full).ok()?).usual_mean());
    let (action, ending) =
        (encounter.words.action, if encounter.words.is_peril { "die" } else { "kill" });
    let length =
        mean.map(|mean| format!("{}{} {action}s to {ending}", mark(encounter), fixed(mean, 1)));
    length.or_else(|| Some("may never end".to_owned()))
}

fn change(game: Game, before: &Params, after: &Params) -> Option<String> {
    let (before, after) = (encounter(game, before)?, encounter(game, after)?);
    if after.purpose().is_some() {
        return effect(&after).filter(|new| Some(new) != effect(&before).as_ref());
    }
    let [(old, old_kills), (new, new_kills)] = [&before, &after].map(|encounter| {
        let damage = encounter.engine.damage();
        (Distribution::of(&damage.with_misses()).mean.unwrap_or(0.0), damage.instant_kill)
    });
    let action = after.words.action;
    let article = if action.starts_with('a') { "an" } else { "a" };
    let taken = if after.words.is_peril { " taken" } else { "" };
    let damage = ((new - old).abs() >= LEAST).then(|| {
        let sign = if new > old { '+' } else { '−' };
        format!("{sign}{}{taken} {article} {action}", fixed((new - old).abs(), 1))
    });
    let kills = (percent(new_kills) != percent(old_kills)).then(|| {
        let verb = if after.words.is_peril { "deadly" } else { "kills" };
        format!("{} {verb} outright", percent(new_kills))
    });
    Some([mark(&after), &joined(damage, kills)?].concat())
}

fn joined(first: Option<String>, second: Option<String>) -> Option<String> {
    first.into_iter().chain(second).reduce(|first, second| format!("{first}, {second}"))
}

/// What goes before a figure that is not exact.
fn mark(encounter: &Encounter) -> &'static str {
    if encounter.notes.iter().any(|note| note.kind == NoteKind::LeftOut) { "about " } else { "" }
}
