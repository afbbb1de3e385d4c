//! Every weapon, style or monster, put in the set-up in hand.

use std::collections::HashMap;

use super::job::Pace;
use super::options::{AT_CAPS, CLASS, EASIEST, HARDEST, NO_ARTIFACTS, SLOT, TRAIT};
use super::outlook::some_of;
use super::targets::Targets;
use super::{Beast, Candidate, Cell, Entry, Finding, Load, Outlook, Slot, Study, Table, TableRow};
use crate::arrange::Arrange;
use crate::games::Game;
use crate::report::wording::capitalized;
use crate::{NoteKind, Params, Problem, names};

pub async fn run(study: &Study, pace: &Pace) -> Result<Finding, Problem> {
    let (game, params) = (study.game(study.in_hand())?, study.params(study.in_hand()));
    match study.slot()? {
        Slot::Monsters => monsters(study, game, &params, pace).await,
        slot => equipment(study, game, &params, slot, pace).await,
    }
}

fn nothing_to_rank(game: Game, slot: Slot) -> Problem {
    Problem::new(SLOT, format!("{} has no {slot} to rank here.", game.listing.name))
}

async fn equipment(
    study: &Study,
    game: Game,
    params: &Params,
    slot: Slot,
    pace: &Pace,
) -> Result<Finding, Problem> {
    let mut candidates = match slot {
        Slot::Carried => super::carried::candidates(study, game, params)?,
        _ => game.rules.candidates(slot, params),
    };
    candidates.retain(|each| !(each.is_artifact && study.options.is_on(NO_ARTIFACTS)));
    if candidates.is_empty() {
        return Err(nothing_to_rank(game, slot));
    }
    let without = match slot {
        Slot::Offhands => Some("one weapon"),
        Slot::Styles => Some("no style"),
        _ => None,
    };
    candidates.extend(
        without.map(|name| Candidate { name: name.into(), ..Candidate::item(slot, "", false) }),
    );

    let targets = Targets::of(study, game)?;
    pace.plan(candidates.len() * targets.count());
    let (mut rows, mut refused) = (Vec::new(), Vec::new());
    for Candidate { name, mut changes, at_caps, .. } in candidates {
        if study.options.is_on(AT_CAPS) {
            changes = changes.with(at_caps.iter());
        }
        match Outlook::against(&targets, game, &params.with(changes.iter()), pace).await {
            Ok(outlook) => {
                rows.push(Entry::new(name, outlook, Load { setup: study.in_hand(), changes }))
            }
            Err(problem)
                if names::is_unknown(&problem.message) && changes.get(&problem.field).is_none() =>
            {
                return Err(problem);
            }
            Err(problem) => refused.push((name, problem)),
        }
    }
    let mut finding = ranked(rows, refused)?;
    if finding.rows[0].outlook.is_peril {
        return Err(Problem::new(SLOT, format!("To rank {slot}, choose an action of the hero's.")));
    }
    if matches!(slot, Slot::Offhands | Slot::Carried) {
        drop_forbidden(&mut finding, slot);
    }
    finding.remarks.extend(targets.remarks(params));
    finding.table = Table::of(&capitalized(slot.group()), &finding.rows);
    let best = &finding.rows[0];
    for (row, entry) in finding.table.rows.iter_mut().zip(&finding.rows) {
        row.cells[0].is_best = entry.outlook.ties(&best.outlook);
    }
    let level: Vec<_> = finding
        .rows
        .iter()
        .filter(|row| row.outlook.ties(&best.outlook))
        .map(|row| &row.name)
        .collect();
    let verb = if level.len() == 1 { "is" } else { "are" };
    finding.verdict =
        format!("{} {verb} best: {}.", capitalized(&some_of(&level)), best.outlook.headline());
    let held = params.filled(&format!("{}.name", slot.group())).map(names::fold);
    let is_yardstick = |row: &&Entry| {
        Some(row.name.as_str()) == without
            || without.is_none() && Some(names::fold(&row.name)) == held
    };
    if let Some(row) =
        finding.rows.iter().find(is_yardstick).filter(|row| !row.outlook.ties(&best.outlook))
    {
        finding.verdict += &format!(" With {}: {}.", row.name, row.outlook.headline());
    }
    Ok(finding)
}

/// The rows in their order, with a word on those that could not be answered.
fn ranked(mut rows: Vec<Entry>, refused: Vec<(String, Problem)>) -> Result<Finding, Problem> {
    rows.arrange_by(|a, b| a.outlook.sooner(&b.outlook));
    let mut finding = Finding { rows, ..Finding::default() };
    if let Some((_, problem)) = refused.first() {
        if finding.rows.is_empty() {
            return Err(problem.clone());
        }
        let names: Vec<_> = refused.iter().map(|(name, _)| name).collect();
        finding.remarks.push(format!("Not ranked: {}. {}", some_of(&names), problem.message));
    }
    Ok(finding)
}

/// Takes out the pairs of weapons that play does not allow, unless it allows none.
fn drop_forbidden(finding: &mut Finding, slot: Slot) {
    let is_allowed = |row: &Entry| {
        !row.outlook
            .notes
            .iter()
            .any(|note| note.kind == NoteKind::Setup && note.field == "offhand.name")
    };
    let allowed = finding.rows.iter().filter(|row| is_allowed(row)).count();
    if allowed > usize::from(slot == Slot::Offhands) && allowed < finding.rows.len() {
        let dropped = finding.rows.len() - allowed;
        finding.rows.retain(is_allowed);
        finding.remarks.push(format!("Pairs that play does not allow are left out: {dropped}."));
    }
}

async fn monsters(
    study: &Study,
    game: Game,
    params: &Params,
    pace: &Pace,
) -> Result<Finding, Problem> {
    let beasts = filtered(study, game)?;
    let targets = Targets(beasts.iter().map(|beast| beast.name).collect());
    pace.plan(2 * targets.count());
    let fights = targets.try_each(game, params, pace, Outlook::of).await?;
    let is_peril = fights.iter().any(|(_, fight)| fight.as_ref().is_ok_and(|fight| fight.is_peril));
    let mut answers = match is_peril {
        true => Vec::new(),
        false => {
            targets
                .try_each(game, &params.with([("action", "monster-melee")]), pace, Outlook::of)
                .await?
        }
    }
    .into_iter();

    let (mut rows, mut refused) = (Vec::new(), Vec::new());
    for (beast, (_, fight)) in beasts.iter().zip(fights) {
        let hits_back = answers.next().and_then(|(_, answer)| answer.ok());
        let load = Load {
            setup: study.in_hand(),
            changes: Candidate::item(Slot::Monsters, beast.name, false).changes,
        };
        match fight {
            Ok(outlook) => rows.push(Entry { hits_back, ..Entry::new(beast.name, outlook, load) }),
            Err(problem) => refused.push((beast.name.to_owned(), problem)),
        }
    }
    let mut finding = ranked(rows, refused)?;
    finding.remarks.extend(targets.remarks(params));
    finding.table = monster_table(&finding.rows, &beasts, is_peril);
    if !is_peril {
        finding.remarks.push(
            "Hits back is its melee per round against your AC, with no weapon but the scenario's. \
             With + it can do more than is counted; with ? nothing that it does is counted."
                .to_owned(),
        );
    }
    let (first, last) = (&finding.rows[0], &finding.rows[finding.rows.len() - 1]);
    let [soonest, latest] =
        if is_peril { ["Deadliest", "Mildest"] } else { ["Easiest to kill", "Hardest"] };
    let told = |row: &Entry| format!("{}, {}", row.name, row.outlook.headline());
    finding.verdict = format!("{soonest}: {}. {latest}: {}.", told(first), told(last));
    Ok(finding)
}

fn filtered(study: &Study, game: Game) -> Result<Vec<Beast>, Problem> {
    let mut beasts = game.rules.bestiary();
    if beasts.is_empty() {
        return Err(nothing_to_rank(game, Slot::Monsters));
    }
    let difficulties =
        study.number(EASIEST)?.unwrap_or(i32::MIN)..=study.number(HARDEST)?.unwrap_or(i32::MAX);
    // The class of ghosts is a space.
    let class = study.options.get(CLASS).filter(|class| !class.is_empty());
    let wanted = study.options.filled(TRAIT);
    beasts.retain(|beast| {
        difficulties.contains(&beast.difficulty)
            && class.is_none_or(|class| class.trim() == beast.class.to_string().trim())
            && wanted.is_none_or(|wanted| {
                names::position(beast.traits.iter().copied(), wanted).is_some()
            })
    });
    match beasts.is_empty() {
        true => Err(Problem::new("", "No monster has that class, trait and difficulty.")),
        false => Ok(beasts),
    }
}

fn monster_table(rows: &[Entry], beasts: &[Beast], is_peril: bool) -> Table {
    let mut table = Table::of("Monster", rows);
    let difficulties: HashMap<_, _> = beasts.iter().map(|it| (it.name, it.difficulty)).collect();
    let difficulty = |row: &Entry| difficulties.get(row.name.as_str()).copied().unwrap_or(0);
    table.add(
        "Difficulty",
        rows.iter().map(difficulty).map(|it| Cell::number(it.into(), it.to_string())),
    );
    if !is_peril {
        table.add(
            "Hits back",
            rows.iter().map(|row| match &row.hits_back {
                Some(back) if back.exact => Cell::mean(back.mean_damage),
                Some(back) => Cell {
                    text: Cell::mean(back.mean_damage).text + "+",
                    ..Cell::mean(back.mean_damage)
                },
                None => Cell::text("?"),
            }),
        );
        for (row, entry) in table.rows.iter_mut().zip(rows) {
            let both: Vec<_> = std::iter::once(&entry.outlook).chain(&entry.hits_back).collect();
            row.remark = TableRow::of(&both, Load::default()).remark;
        }
    }
    table
}
