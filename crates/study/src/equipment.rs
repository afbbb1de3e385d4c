//! Ranks weapons, missiles or styles, and names the best that the hero can use.

use hitdice_format::RefusalKind::{self, Invalid};
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::Params;
use hitdice_format::{Arrange, Refusal};
use hitdice_game::{Caution, Slot};

use super::goal::Goal;
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{RANKED_BY, SLOT};
use super::lineup::{BARE_HANDS, Contender, Lineup};
use super::outlook::some_of;
use super::rank::{ranked, table};
use super::{Badge, Entry, Finding, Inquiry, Load, Outlook, wins};

pub async fn rank(
    study: &Inquiry,
    game: StudiedGame,
    params: &Params,
    slot: Slot,
    pace: &Pace,
) -> Result<Finding, Refusal> {
    let lineup = Lineup::new(study, game, slot, params);
    let candidates = lineup.candidates()?;
    let goal = study.goal(RANKED_BY, &[study.in_hand()])?;
    let targets = goal.targets(study, game)?;
    let mut plan = candidates.len() * targets.count();
    pace.plan(plan);
    let (mut rows, mut refused, mut barred) = (Vec::new(), Vec::new(), Vec::new());
    let (mut present, mut bashing) = (String::new(), 0);
    for (place, candidate) in candidates.into_iter().enumerate() {
        let Contender { name, changes, params, badge, is_present } =
            lineup.contender(candidate, place == 0);
        let may_be_left_out = study.ranks_only_the_usable() && !is_present;
        if is_present {
            present.clone_from(&name);
        }
        if let Some(badge) = badge.as_ref().filter(|badge| !badge.usable && may_be_left_out) {
            barred.push((name, badge.clone()));
            plan -= targets.count() - 1;
            pace.plan(plan);
            pace.pause().await;
            continue;
        }
        match Outlook::against(&targets, goal, game, &params, pace).await {
            Ok(outlook) if may_be_left_out && only_bashes(&outlook, slot) => bashing += 1,
            Ok(outlook) => {
                let load = Load { setup: study.in_hand(), changes };
                rows.push(Entry { badge, ..Entry::new(name, outlook, load) });
            }
            // An unknown name in a field that the candidate did not change would fail every row.
            // Stop at once, because each failure runs a slow search for similar names.
            Err(refusal)
                if refusal.kind == RefusalKind::UnknownName
                    && changes.get(&refusal.problem.field).is_none() =>
            {
                return Err(refusal);
            }
            Err(problem) => refused.push((name, problem)),
        }
    }
    let mut finding = ranked(rows, refused)?;
    if goal == Goal::Actions && finding.rows[0].outlook.is_peril {
        return Err(Invalid.on(SLOT, format!("To rank {slot}, choose an action of the hero's.")));
    }
    finding.remarks.extend(wins::listed_apart(&finding.rows));
    if study.ranks_only_the_usable() {
        finding.rows.arrange_by_key(|row| !row.is_usable());
    }
    finding.remarks.extend(lineup.faults_elsewhere());
    finding.remarks.extend(left_out(barred));
    finding.remarks.extend(
        (bashing > 0)
            .then(|| format!("Pairs whose second weapon only bashes are left out: {bashing}.")),
    );
    finding.remarks.extend(targets.remarks(game, params));
    finding.remarks.extend(targets.unarmed(game, params).filter(|_| goal == Goal::Win));
    finding.table = table(slot, goal, &finding.rows);
    let without = lineup.empty_handed().filter(|_| matches!(slot, Slot::Offhands | Slot::Styles));
    judge(&mut finding, &present, without.as_ref().map(|it| it.name.as_str()));
    Ok(finding)
}

/// Whether a row of a ranking that chooses the second weapon has one that is useless in melee.
fn only_bashes(outlook: &Outlook, slot: Slot) -> bool {
    matches!(slot, Slot::Offhands | Slot::Carried)
        && outlook.cautions.contains(&Caution::SecondWeaponOnlyBashes)
}

/// A remark for each kind of obstacle, with the rows that it kept out.
fn left_out(mut barred: Vec<(String, Badge)>) -> Vec<String> {
    barred.arrange_by_key(|(_, badge)| badge.label);
    let remark = |run: &[(String, Badge)]| {
        let names = some_of(&run.iter().map(|(name, _)| name).collect::<Vec<_>>());
        // A reason holds for them all if each of the others only adds to it.
        let reasons = || run.iter().map(|(_, badge)| badge.reason.trim_end_matches('.'));
        let shortest = reasons().min_by_key(|reason| reason.len());
        match shortest.filter(|shortest| reasons().all(|reason| reason.starts_with(shortest))) {
            Some(reason) => format!("Left out: {names}. {reason}."),
            None => format!("Left out ({}): {names}.", run[0].1.label),
        }
    };
    barred.chunk_by(|a, b| a.1.label == b.1.label).map(remark).collect()
}

/// Marks the best of the usable rows, and writes the verdict. It also gives the figures of the rows
/// that are called `present` and `without`.
fn judge(finding: &mut Finding, present: &str, without: Option<&str>) {
    let Finding { rows, table, verdict, .. } = finding;
    for (row, entry) in table.rows.iter_mut().zip(&*rows) {
        entry.badge.iter().for_each(|badge| row.wear(badge));
    }
    let usable: Vec<_> = rows.iter().filter(|row| row.is_usable()).collect();
    let Some(best) = usable.first().map(|row| &row.outlook) else {
        *verdict = "You can use none of these.".to_owned();
        return;
    };
    if best.is_harmless() {
        *verdict = "No damage is counted with any of these that you can use.".to_owned();
        return;
    }
    let is_best = |row: &Entry| row.is_usable() && row.outlook.ties(best);
    let level: Vec<_> = rows.iter().filter(|row| is_best(row)).collect();
    let (figure, are_all_level) = (best.headline(), level.len() == usable.len() && level.len() > 1);
    for (row, entry) in table.rows.iter_mut().zip(&*rows) {
        row.cells[0].is_best = is_best(entry) && !are_all_level;
    }
    *verdict = match &level[..] {
        [only] if only.name == BARE_HANDS => format!("Bare hands are best: {figure}."),
        [only] => format!("{} is best: {figure}.", capitalized(&only.name)),
        _ if are_all_level => format!("It makes no difference which you use: {figure}."),
        _ if level.iter().any(|row| row.name == present) => {
            format!("Nothing does better than {present}: {figure}.")
        }
        _ => {
            let names: Vec<_> = level.iter().map(|row| &row.name).collect();
            format!("{} are best: {figure}.", capitalized(&some_of(&names)))
        }
    };
    if level.iter().all(|row| row.name != present) {
        let warning = level.iter().find_map(|row| row.badge.as_ref());
        verdict.extend(warning.map(|badge| format!(" {}", badge.reason)));
    }
    let is_better = |row: &Entry| row.outlook.better(best).is_lt() && !row.outlook.ties(best);
    for (place, row) in rows.iter().enumerate().filter(|(_, row)| !is_best(row)) {
        if row.name == present || Some(row.name.as_str()) == without || place == 0 && is_better(row)
        {
            *verdict += &format!(" With {}: {}.", row.name, row.outlook.headline());
            let bar = row.badge.as_ref().filter(|badge| !badge.usable);
            verdict.extend(bar.map(|badge| format!(" {}", badge.reason)));
        }
    }
}
