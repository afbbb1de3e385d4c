//! The best weapons and armor from the pack.

use hitdice_format::names::list;
use hitdice_format::report::wording::capitalized;
use hitdice_format::{Arrange, Refusal};
use hitdice_game::{ItemKind, Stuck, Worth};

use super::dresser::{CARRIED, Dresser};
use super::outfit_bench::{Bench, Limit, NOW};
use super::outfit_rows::{self, has_two_weapons, headline};
use super::outfit_search::{self, Found, WORK, standing};
use super::{Entry, Finding};

/// The most outfits that are shown besides the present one.
const MOST_SHOWN: usize = 5;

pub async fn run(bench: &mut Bench<'_>) -> Result<Finding, Refusal> {
    let (usable, passed_over) = sort_out(bench.dresser);
    let Found { better, is_exhaustive } = outfit_search::run(bench, &usable).await;
    let (all, tried) = (bench.all.clone(), bench.trials.len());
    let mut ranked = Vec::from_iter(standing(bench, NOW, &all, None).await.map(|it| (it, NOW)));
    let better: Vec<_> = better.iter().filter(|&&it| !is_just_less(bench, it, better[0])).collect();
    for (place, &trial) in better.into_iter().enumerate().take(MOST_SHOWN) {
        // A runner-up is worth a short wait, and a longer one while nothing has beaten the present.
        let patience = if ranked.len() > 1 { WORK } else { 2 * WORK };
        if place > 0 && !bench.is_whole() && bench.spent + bench.work_of(&all) > patience {
            break;
        }
        bench.expect(all.len());
        let standing = standing(bench, trial, &all, None).await;
        ranked.extend(standing.filter(|it| *it < ranked[0].0).map(|it| (it, trial)));
    }
    ranked.arrange();
    let row = |&(_, trial): &(_, usize)| Ok((trial, outfit_rows::row(bench, trial)?));
    let rows = ranked.iter().map(row).collect::<Result<Vec<_>, Refusal>>()?;
    let mut finding = outfit_rows::finding(bench, "Outfit", rows);
    finding.verdict = verdict(bench, ranked[0].1, &finding.rows, usable.is_empty());
    finding.table.rows[0].cells[0].is_best = ranked.len() > 1;
    finding.remarks = passed_over;
    finding.remarks.extend((!is_exhaustive).then(|| how_it_searched(bench, tried)));
    outfit_rows::conclude(bench, &mut finding);
    Ok(finding)
}

/// Whether an outfit leaves off a piece of armor that the hero has on and that the `best` keeps. Such
/// a runner-up is no real choice.
fn is_just_less(bench: &Bench<'_>, trial: usize, best: usize) -> bool {
    let (dresser, [outfit, best]) =
        (bench.dresser, [trial, best].map(|it| &bench.trials[it].outfit));
    // A shield may be left off for the sake of the weapons.
    let mut armor = (CARRIED..outfit.len()).filter(|&it| dresser.places[it].slot != Stuck::SHIELD);
    armor.any(|it| outfit[it].is_none() && best[it].is_some() && best[it] == dresser.now[it])
}

/// The things that may be put on, and remarks on those that are passed over.
fn sort_out(dresser: &Dresser<'_>) -> (Vec<usize>, Vec<String>) {
    const WHY: [&str; 3] = [
        "because a cursed thing cannot be put away again",
        "for the harm that they do",
        "because no figure counts what they do",
    ];
    let (mut usable, mut apart, mut remarks) = (Vec::new(), WHY.map(|_| Vec::new()), Vec::new());
    for (index, thing) in dresser.pack.things.iter().enumerate() {
        let uses = dresser.now.iter().filter(|&&it| it == Some(index)).count();
        if thing.kind == ItemKind::Wand || uses >= thing.count.unwrap_or(1) as usize {
            continue;
        }
        let appraisal = dresser.outfitter.appraise(&thing.name, &dresser.scenario);
        match (appraisal.worth, appraisal.obstacle.filter(|it| it.hindrance.bars(false))) {
            (Worth::Idle, _) => {}
            (Worth::Counted, _) if thing.is_cursed() => apart[0].push(thing.label()),
            (Worth::Counted, Some(bar)) => remarks.push(format!("Not tried: {}", bar.reason)),
            (Worth::Counted, None) => usable.push(index),
            (Worth::Harmful, _) => apart[1].push(thing.label()),
            (Worth::Uncounted, _) => apart[2].push(thing.label()),
        }
    }
    let apart = WHY.iter().zip(apart).filter(|(_, things)| !things.is_empty());
    remarks
        .extend(apart.map(|(why, things)| format!("Not tried, {why}: {}.", list(things, "and"))));
    (usable, remarks)
}

/// `rows` have the best first, which is the trial `best`, and the present outfit last.
fn verdict(bench: &Bench<'_>, best: usize, rows: &[Entry], has_no_spares: bool) -> String {
    let (first, now) = (&rows[0], &rows[rows.len() - 1]);
    let mut sentences = Vec::new();
    sentences.extend(now.badge.as_ref().filter(|it| !it.usable).map(|it| it.reason.clone()));
    match first.change.as_ref().filter(|_| best != NOW) {
        Some(change) => {
            sentences.push(change.orders(has_two_weapons(bench.dresser)));
            sentences.push(format!("That gives {}. Now it is {}.", headline(first), headline(now)));
            sentences.extend(outfit_rows::cautions(first, now));
        }
        None if has_no_spares => sentences.push(format!(
            "Your pack has nothing else to try, and taking something off does not help: {}.",
            headline(now)
        )),
        None => sentences.push(format!("Keep what you have on: {}.", headline(now))),
    }
    if let Some(Limit { spell, percent }) = &bench.limit {
        let [was, is] = [NOW, best].map(|trial| bench.trials[trial].failure.unwrap_or_default());
        let fails = match best {
            NOW => format!("{} fails {is}% of the time.", capitalized(spell)),
            _ => format!("{} then fails {is}% of the time, and now {was}%.", capitalized(spell)),
        };
        sentences.push(fails);
        if is > *percent {
            let miss = format!("No outfit was found that gets {spell} down to {percent}% failure");
            sentences.insert(0, miss + ", so this is the nearest.");
        }
    }
    sentences.join(" ")
}

fn how_it_searched(bench: &Bench<'_>, tried: usize) -> String {
    let method = format!(
        "Not every outfit was tried. This looked at {tried}, with the weapons that kill quickest, and \
         changed one or two slots at a time for as long as that helped."
    );
    match bench.is_whole() {
        true => method,
        false => format!(
            "{method} It went by {}, and then measured each row against all of them.",
            outfit_rows::panel(bench)
        ),
    }
}
