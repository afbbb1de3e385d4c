//! The hero's options this turn, in a few sentences.

use hitdice_format::report::wording::{capitalized, fixed, percent};
use hitdice_game::Deed;

use super::Tactic;
use super::melee::Melee;
use super::prospect_words::perils_in_words;
use super::tactics::Tried;

/// The least chance to stop the monster, or gain in that chance, that the verdict speaks of.
const WORTH_NAMING: f64 = 0.05;

/// `tried` has the best first.
pub fn of(melee: &Melee, tried: &[Tried]) -> String {
    let mut sentences = melee.warnings();
    let Some(best) = tried.first() else {
        sentences.push("Nothing that you carry reaches it from here.".to_owned());
        return sentences.join(" ");
    };
    let present = tried.iter().find(|it| it.is_present).unwrap_or(best);
    let prospect = &best.tactic.prospect;
    let is_safer = prospect.safer(&present.tactic.prospect).is_lt();
    let monster = melee.members[0].assailant.name();
    let does = match best.tactic.mean_moves.filter(|_| prospect.chance_stopped < WORTH_NAMING) {
        Some(moves) => format!("kills {monster} in {} moves on average", fixed(moves, 1)),
        None => format!("stops {monster} {} of the time", percent(prospect.chance_stopped)),
    };
    let heading = if is_safer { "Safest" } else { "Best" };
    sentences.push(format!("{heading}: {}, which {does}.", named(&best.tactic)));
    let (fate, risk) = (melee.fate(), |it: &Tried| risk_in_words(&it.tactic));
    sentences.push(match prospect.chance_dead_at_most {
        _ if is_safer => format!(
            "Your chance of being {fate} before your next move is then {}. With “{}” it is {}.",
            risk(best),
            present.tactic.name,
            risk(present)
        ),
        Some(0.0) if prospect.perils.is_empty() => {
            format!("You then cannot be {fate} before your next move.")
        }
        _ => format!("Your chance of being {fate} before your next move is then {}.", risk(best)),
    });
    sentences.extend(best.is_too_slow.then(|| {
        "But if you keep it up, you will probably run out of hit points first.".to_owned()
    }));
    sentences.extend(runners_up(best, tried));
    sentences.join(" ")
}

/// The options that beat the best in some other way, among those that cannot harm the hero.
fn runners_up(best: &Tried, tried: &[Tried]) -> Vec<String> {
    let stop = |it: &Tried| it.tactic.prospect.chance_stopped;
    let harmless = || tried.iter().filter(|it| !it.tactic.prospect.hurts);
    let ready = harmless().filter(|it| it.tactic.moves_to_ready == 0);
    let surest = ready.min_by(|a, b| stop(b).total_cmp(&stop(a)));
    let surest = surest
        .filter(|it| stop(it) > stop(best) + WORTH_NAMING)
        .map(|it| format!("Likeliest to stop it now: {} ({}).", it.tactic.name, percent(stop(it))));
    let quickest = harmless().filter(|it| it.deed != Deed::Zap).min_by(|a, b| a.quicker(b));
    let quickest = quickest.filter(|it| best.deed == Deed::Zap || it.quicker(best).is_lt());
    let quickest = quickest.and_then(|it| {
        let what =
            if best.deed == Deed::Zap { "quickest kill without a wand" } else { "quickest kill" };
        let (moves, perils) = (fixed(it.tactic.mean_moves?, 1), &it.tactic.prospect.perils);
        let peril = if perils.is_empty() {
            String::new()
        } else {
            format!(" ({})", perils_in_words(perils))
        };
        Some(format!("{}: {}, in {moves} moves{peril}.", capitalized(what), it.tactic.name))
    });
    surest.into_iter().chain(quickest).collect()
}

fn named(tactic: &Tactic) -> String {
    match tactic.moves_to_ready {
        0 => tactic.name.clone(),
        _ => format!("change to {}", tactic.name),
    }
}

fn risk_in_words(tactic: &Tactic) -> String {
    let (dead, perils) = (tactic.prospect.death_in_words(), &tactic.prospect.perils);
    if perils.is_empty() { dead } else { format!("{dead} (and {})", perils_in_words(perils)) }
}
