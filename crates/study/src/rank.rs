//! Ranks weapons, styles or monsters by trying each in the selected set-up.

use std::collections::HashMap;

use hitdice_format::RefusalKind::{self, Invalid};
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, Params};
use hitdice_format::{Arrange, Refusal, names};
use hitdice_game::{Beast, Candidate, Caution, Deed, Slot};

use super::goal::{Goal, require_a_spell};
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{AT_CAPS, CLASS, EASIEST, HARDEST, NO_ARTIFACTS, RANKED_BY, SLOT, TRAIT};
use super::outlook::some_of;
use super::targets::Targets;
use super::{Cell, Entry, Finding, Inquiry, Load, Outlook, Table, TableRow, failures, wins};

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (game, params) = (study.game(study.in_hand())?, study.params(study.in_hand()));
    match study.slot(game)? {
        Slot::Monsters => monsters(study, game, &params, pace).await,
        slot => equipment(study, game, &params, slot, pace).await,
    }
}

pub fn nothing_to_rank(game: StudiedGame, slot: Slot) -> Refusal {
    Invalid.on(SLOT, format!("{} has no {slot} to rank here.", game.listing.name))
}

async fn equipment(
    study: &Inquiry,
    game: StudiedGame,
    params: &Params,
    slot: Slot,
    pace: &Pace,
) -> Result<Finding, Refusal> {
    let mut candidates = match slot {
        Slot::Carried => super::carried::candidates(study, game, params)?,
        _ => game.roster.candidates(slot, params),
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
    let path = game.name_path(slot);
    let emptied =
        |(name, path): (&str, &str)| Candidate::new(name, Params::default().with([(path, "")]));
    candidates.extend(without.zip(path.as_deref()).map(emptied));

    let goal = study.goal(RANKED_BY, &[study.in_hand()])?;
    let targets =
        if goal == Goal::Failure { Targets::default() } else { Targets::of(study, game)? };
    pace.plan(candidates.len() * targets.count());
    let (mut rows, mut refused) = (Vec::new(), Vec::new());
    let suggested = study.suggestions(&study.said(study.in_hand()));
    for Candidate { mut name, mut changes, at_caps, .. } in candidates {
        if study.options.is_on(AT_CAPS) {
            changes = changes.with(at_caps.iter());
        }
        // Each row gets what it would be given if it were loaded, and says so if that is new.
        let said = study.trying(&changes);
        for (_, item) in
            study.suggestions(&said).iter().filter(|&(path, it)| suggested.get(path) != Some(it))
        {
            name += &format!(" (with {item})");
        }
        match Outlook::against(&targets, goal, game, &study.completed(&said), pace).await {
            Ok(outlook) => {
                rows.push(Entry::new(name, outlook, Load { setup: study.in_hand(), changes }))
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
    if matches!(slot, Slot::Offhands | Slot::Carried) {
        drop_useless_pairs(&mut finding, slot);
    }
    finding.remarks.extend(targets.remarks(game, params));
    finding.remarks.extend(targets.unarmed(game, params).filter(|_| goal == Goal::Win));
    finding.remarks.extend(wins::listed_apart(&finding.rows));
    finding.table = table(slot, goal, &finding.rows);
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
    finding.verdict = match best.outlook.is_harmless() {
        true => "No damage is counted with any of these.".to_owned(),
        false => {
            format!("{} {verb} best: {}.", capitalized(&some_of(&level)), best.outlook.headline())
        }
    };
    let held = path.and_then(|path| params.filled(&path)).map(names::fold);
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

/// Sorts the rows, quickest kill or likeliest win first, and adds a remark about candidates that
/// were refused. Fails if all of them were.
fn ranked(mut rows: Vec<Entry>, refused: Vec<(String, Refusal)>) -> Result<Finding, Refusal> {
    wins::require_a_fight(&rows, RANKED_BY)?;
    require_a_spell(&rows, RANKED_BY)?;
    rows.arrange_by(|a, b| match a.outlook.goal() {
        Goal::Actions => a.outlook.sooner(&b.outlook),
        Goal::Win | Goal::Failure => a.outlook.better(&b.outlook),
    });
    let mut finding = Finding { rows, ..Finding::default() };
    if let Some((_, refusal)) = refused.first() {
        if finding.rows.is_empty() {
            return Err(refusal.clone());
        }
        let names: Vec<_> = refused.iter().map(|(name, _)| name).collect();
        finding.remarks.push(format!(
            "Not ranked: {}. {}",
            some_of(&names),
            refusal.problem.message
        ));
    }
    Ok(finding)
}

/// Removes pairs of weapons that the game forbids or whose second weapon is useless in melee,
/// unless that would leave nothing to rank.
fn drop_useless_pairs(finding: &mut Finding, slot: Slot) {
    const REASONS: [(Caution, &str); 2] = [
        (Caution::ForbiddenPair, "Pairs that play does not allow"),
        (Caution::SecondWeaponOnlyBashes, "Pairs whose second weapon only bashes"),
    ];
    let has = |row: &Entry, caution| row.outlook.cautions.contains(&caution);
    let is_useful = |row: &&Entry| REASONS.iter().all(|&(caution, _)| !has(row, caution));
    // An off-hand ranking always includes a "one weapon" row, which does not count as a useful
    // pair.
    if finding.rows.iter().filter(is_useful).count() <= usize::from(slot == Slot::Offhands) {
        return;
    }
    for (caution, pairs) in REASONS {
        let before = finding.rows.len();
        finding.rows.retain(|row| !has(row, caution));
        let dropped = before - finding.rows.len();
        finding.remarks.extend((dropped > 0).then(|| format!("{pairs} are left out: {dropped}.")));
    }
}

fn table(slot: Slot, goal: Goal, rows: &[Entry]) -> Table {
    match goal {
        Goal::Actions => Table::of(heading(slot), rows),
        Goal::Win => wins::table(heading(slot), rows),
        Goal::Failure => failures::table(heading(slot), rows),
    }
}

/// The heading of the first column.
fn heading(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapons | Slot::Carried => "Weapon",
        Slot::Offhands => "Off hand",
        Slot::Missiles => "Missile",
        Slot::Styles => "Style",
        Slot::Monsters => "Monster",
    }
}

async fn monsters(
    study: &Inquiry,
    game: StudiedGame,
    params: &Params,
    pace: &Pace,
) -> Result<Finding, Refusal> {
    let beasts = filtered(study, game)?;
    let targets = Targets::each(beasts.iter().map(|beast| beast.name).collect());
    let goal = study.goal(RANKED_BY, &[study.in_hand()])?;
    if goal == Goal::Failure {
        let message = "A spell fails as often against one monster as against another. To rank \
                       monsters, go by an attack or by the chance to win.";
        return Err(Invalid.on(RANKED_BY, message));
    }
    pace.plan(if goal == Goal::Win { 1 } else { 2 } * targets.count());
    let fights = Outlook::against_each(&targets, goal, game, params, pace).await?;
    let is_peril = fights.iter().any(|(_, fight)| fight.as_ref().is_ok_and(|fight| fight.is_peril));
    let hits_back = goal == Goal::Actions && !is_peril;
    let action = game.schema().path_of(&[FieldRole::Action]);
    let mut answers = match action.zip(game.roster.action(Deed::TargetsMelee)) {
        Some((path, action)) if hits_back => {
            let turned = params.with([(path.as_str(), action)]);
            Outlook::against_each(&targets, goal, game, &turned, pace).await?.into_iter()
        }
        _ => Default::default(),
    };

    let path =
        game.name_path(Slot::Monsters).ok_or_else(|| nothing_to_rank(game, Slot::Monsters))?;
    let (mut rows, mut refused) = (Vec::new(), Vec::new());
    for (beast, (_, fight)) in beasts.iter().zip(fights) {
        let hits_back = answers.next().and_then(|(_, answer)| answer.ok());
        let load = Load {
            setup: study.in_hand(),
            changes: Params::default().with([(path.as_str(), beast.name)]),
        };
        match fight {
            Ok(outlook) => rows.push(Entry { hits_back, ..Entry::new(beast.name, outlook, load) }),
            Err(problem) => refused.push((beast.name.to_owned(), problem)),
        }
    }
    let mut finding = ranked(rows, refused)?;
    finding.remarks.extend(targets.remarks(game, params));
    finding.remarks.extend(targets.unarmed(game, params).filter(|_| goal == Goal::Win));
    finding.remarks.extend(wins::listed_apart(&finding.rows));
    finding.table = monster_table(&finding.rows, &beasts, goal, hits_back);
    if hits_back {
        finding.remarks.push(
            "Hits back is its melee per round against your AC, with no weapon unless you gave it one. \
             With + it can do more than is counted; with ? nothing that it does is counted."
                .to_owned(),
        );
    }
    let (first, last) = (&finding.rows[0], &finding.rows[wins::ranked(finding.rows.iter()) - 1]);
    let [soonest, latest] = match goal {
        Goal::Win => ["Likeliest win", "Least likely"],
        _ if is_peril => ["Deadliest", "Mildest"],
        _ => ["Easiest to kill", "Hardest"],
    };
    let told = |row: &Entry| format!("{}, {}", row.name, row.outlook.headline());
    finding.verdict = format!("{soonest}: {}. {latest}: {}.", told(first), told(last));
    Ok(finding)
}

fn filtered(study: &Inquiry, game: StudiedGame) -> Result<Vec<Beast>, Refusal> {
    let mut beasts = game.roster.bestiary();
    if beasts.is_empty() {
        return Err(nothing_to_rank(game, Slot::Monsters));
    }
    let difficulties =
        study.number(EASIEST)?.unwrap_or(i32::MIN)..=study.number(HARDEST)?.unwrap_or(i32::MAX);
    // The map letter of ghosts is a space, which `filled` would treat as no filter.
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
        true => Err(Invalid.on("", "No monster has that class, trait and difficulty.")),
        false => Ok(beasts),
    }
}

fn monster_table(rows: &[Entry], beasts: &[Beast], goal: Goal, hits_back: bool) -> Table {
    let mut table = table(Slot::Monsters, goal, rows);
    let difficulties: HashMap<_, _> = beasts.iter().map(|it| (it.name, it.difficulty)).collect();
    let difficulty = |row: &Entry| difficulties.get(row.name.as_str()).copied().unwrap_or(0);
    table.add(
        "Difficulty",
        rows.iter().map(difficulty).map(|it| Cell::number(it.into(), it.to_string())),
    );
    if hits_back {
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
