//! A result in a sentence or two.

use hitdice_dice::MOST_ACTIONS;
use hitdice_format::report::wording::{
    but_for_endless, counted, endless, fixed, how_often_it_fails, percent, range,
};
use hitdice_format::report::{Affliction, Distribution, Fight, Hazard, Report};

use super::{Encounter, Words};

pub fn of(report: &Report, encounter: &Encounter) -> String {
    let words = &encounter.words;
    if let Some(summary) = &words.summary {
        return summary.clone();
    }
    // The action's own outright kills are in the first sentence.
    let is_news = |it: &&Hazard| !(words.is_peril && it.name == Fight::KILLED_OUTRIGHT);
    let is_grave =
        |it: &&Hazard| it.deadly || it.ends_fight || (words.is_peril && report.is_harmless());
    let gravest = report.hazards.iter().filter(is_news).find(is_grave);
    let warning = gravest.map(|it| format!(" {}", it.warning(words.action)));
    let mut text = match &report.main_effect {
        Some(effect) => of_an_effect(effect, report, encounter),
        None => of_the_damage(report, words),
    };
    for effect in report.side_effects() {
        text += &format!(" It {}.", effect.describe(&words.defender));
    }
    text + &warning.unwrap_or_default()
}

fn of_an_effect(effect: &Affliction, report: &Report, encounter: &Encounter) -> String {
    let Words { attacker, defender, .. } = &encounter.words;
    let mut text = format!("{attacker} {}", effect.describe(defender));
    if report.instant_kill > 0.0 {
        text += &format!(", and kills it {} of the time", percent(report.instant_kill));
    }
    if let Some(spell) = encounter.casting {
        let counted =
            if spell.failure > 0.0 && effect.chance > 0.0 { ", which is counted" } else { "" };
        text += &format!(". The spell {}{counted}", how_often_it_fails(spell.failure));
    }
    text + "."
}

fn of_the_damage(report: &Report, words: &Words) -> String {
    let Words { attacker, defender, .. } = words;
    // What is left out must not read as safety.
    let so_far = if words.is_peril && !report.exact { ", as far as is worked out" } else { "" };
    if report.hit_chance == 0.0 {
        return format!("{attacker} never hits {defender}{so_far}.");
    }
    let has_several = report.swings_that_can_land() > 1;
    let how_often = match report.hit_chance {
        1.0 if has_several => format!("in every {}", words.action),
        1.0 => "every time".to_owned(),
        chance => format!("{} of the time", percent(chance)),
    };
    let once = if has_several { "at least once " } else { "" };
    let hits = format!("{attacker} hits {defender} {once}{how_often}");
    if report.is_harmless() {
        let has_effects = words.is_peril && !report.hazards.is_empty();
        let nothing = if has_effects { "takes no hit points" } else { "does no harm" };
        return format!("{hits}, but {nothing}{so_far}.");
    }
    let amount = |hit: &Distribution| match has_several {
        true => format!(", for {} in all", range(hit.min, hit.max)),
        false => format!(" for {}", range(hit.min, hit.max)),
    };
    let harm = match (&report.damage_on_hit, report.instant_kill) {
        (None, _) => ", and every hit kills outright.".to_owned(),
        (Some(hit), 0.0) => amount(hit) + ".",
        (Some(hit), kill) => {
            format!("{}, and {} of {}s kill outright.", amount(hit), percent(kill), words.action)
        }
    };
    let kill = report.actions_to_kill.as_ref().map(|kills| match words.is_peril {
        true => time_to_live(kills, words.action),
        false => length_of_fight(kills, words.action),
    });
    [hits, harm, kill.unwrap_or_default()].concat()
}

fn length_of_fight(kills: &Distribution, action: &str) -> String {
    let Some(mean) = kills.usual_mean() else {
        let others = kills.endless_chance.zip(kills.mean_if_ends).map(|(chance, mean)| {
            format!(": {}, and the rest take {} on average", endless(chance), fixed(mean, 1))
        });
        let longest = counted(MOST_ACTIONS, action);
        return format!(" A kill may take more than {longest}{}.", others.unwrap_or_default());
    };
    if kills.min == kills.max && kills.tail == Some(0.0) {
        return format!(" A kill always takes {}.", counted(kills.min, action));
    }
    let usually = kills.percentiles.p90.map(|most| {
        format!("; nine times in ten, {most}{}", if most > 1 { " or fewer" } else { "" })
    });
    let (mean, left_out) = (fixed(mean, 1), but_for_endless(kills.left_out()));
    format!(" A kill takes {mean} {action}s on average{left_out}{}.", usually.unwrap_or_default())
}

/// Describes how long the player survives. It leads with the earliest possible death, which matters
/// more to a player than the average.
fn time_to_live(kills: &Distribution, action: &str) -> String {
    let Some((soonest, chance)) = kills.iter().next() else {
        return format!(" You would last more than {}.", counted(MOST_ACTIONS, action));
    };
    let soonest = match chance {
        _ if kills.min == kills.max && kills.tail == Some(0.0) => {
            return format!(" It kills you in {action} {soonest}.");
        }
        _ => format!(
            " It can kill you in {} ({})",
            counted(soonest, action),
            percent(chance.min(1.0 - f64::EPSILON))
        ),
    };
    [
        soonest,
        kills
            .usual_mean()
            .map(|mean| format!(", and takes {} on average", fixed(mean, 1)))
            .unwrap_or_default(),
        but_for_endless(kills.left_out()),
        ".".to_owned(),
    ]
    .concat()
}
