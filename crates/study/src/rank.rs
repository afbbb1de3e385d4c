//! Ranks weapons, styles or monsters by trying each in the selected set-up.

use std::collections::HashMap;

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{FieldRole, Params};
use hitdice_format::{Arrange, Refusal, names};
use hitdice_game::{Beast, Deed, Slot};

use super::goal::{Goal, require_a_spell};
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{CLASS, EASIEST, HARDEST, RANKED_BY, SLOT, TRAIT};
use super::outlook::some_of;
use super::targets::Targets;
use super::{
    Cell, Entry, Finding, Inquiry, Load, Outlook, Table, TableRow, equipment, failures, wins,
};

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (game, params) = (study.game(study.in_hand())?, study.params(study.in_hand()));
    match study.slot(game)? {
        Slot::Monsters => monsters(study, game, &params, pace).await,
        slot => equipment::rank(study, game, &params, slot, pace).await,
    }
}

pub fn nothing_to_rank(game: StudiedGame, slot: Slot) -> Refusal {
    Invalid.on(SLOT, format!("{} has no {slot} to rank here.", game.listing.name))
}

/// Sorts the rows, quickest kill or likeliest win first, and adds a remark about candidates that
/// were refused. Fails if all of them were.
pub fn ranked(mut rows: Vec<Entry>, refused: Vec<(String, Refusal)>) -> Result<Finding, Refusal> {
    wins::require_a_fight(&rows, RANKED_BY)?;
    require_a_spell(&rows, RANKED_BY)?;
    rows.arrange_by(|a, b| match a.outlook.goal() {
        Goal::Actions => a.outlook.sooner(&b.outlook),
        Goal::Win | Goal::Failure | Goal::Effect => a.outlook.better(&b.outlook),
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

pub fn table(slot: Slot, goal: Goal, rows: &[Entry]) -> Table {
    match goal {
        Goal::Actions => Table::of(heading(slot), rows),
        Goal::Win => wins::table(heading(slot), rows),
        Goal::Failure | Goal::Effect => failures::table(heading(slot), rows),
    }
}

/// The heading of the first column.
fn heading(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapons | Slot::Carried => "Weapon",
        Slot::Offhands => "Off hand",
        Slot::Missiles => "Missile",
        Slot::Styles => "Style",
        Slot::Materials => "Material",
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
    pace.plan(if goal == Goal::Actions { 2 } else { 1 } * targets.count());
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
    let is_by_peril = is_peril && goal == Goal::Actions;
    if is_by_peril {
        finding.verdict = deadliest_and_mildest(&finding.rows);
        finding.rows.arrange_by_key(|row| !row.outlook.exact);
        finding.remarks.extend(perils_apart(&finding.rows));
    }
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
    if is_by_peril {
        return Ok(finding);
    }
    let (first, last) = (&finding.rows[0], &finding.rows[wins::ranked(finding.rows.iter()) - 1]);
    let [soonest, latest] = match goal {
        Goal::Win => ["Likeliest win", "Least likely"],
        Goal::Effect => ["Likeliest", "Least likely"],
        _ => ["Easiest to kill", "Hardest"],
    };
    finding.verdict = match first.outlook.is_harmless() {
        true => "No damage is counted against any of these.".to_owned(),
        false => format!("{soonest}: {}. {latest}: {}.", told(first), told(last)),
    };
    Ok(finding)
}

fn told(row: &Entry) -> String {
    format!("{}, {}", row.name, row.outlook.headline())
}

/// The verdict on monsters that attack, given with the quickest to kill first. One is called mildest
/// only if all that it does is counted, and that includes some damage.
fn deadliest_and_mildest(rows: &[Entry]) -> String {
    let (first, is_harmful) = (&rows[0], |row: &&Entry| !row.outlook.is_harmless());
    if !is_harmful(&first) {
        return "No damage is counted from any of these, though they may harm you in other ways."
            .to_owned();
    }
    let doubt = if first.outlook.exact { "" } else { " (not exact)" };
    let mildest = rows[1..].iter().filter(is_harmful).rfind(|row| row.outlook.exact);
    let mildest = mildest.map(|row| format!(" Mildest: {}.", told(row)));
    format!("Deadliest: {}{doubt}.{}", told(first), mildest.unwrap_or_default())
}

/// Says why the last rows of a ranking of attackers are not the mildest.
fn perils_apart(rows: &[Entry]) -> Vec<String> {
    let remark = |why: &str, test: fn(&Outlook) -> bool| {
        let names: Vec<_> = rows.iter().filter(|it| test(&it.outlook)).map(|it| &it.name).collect();
        (!names.is_empty()).then(|| format!("{why}: {}.", some_of(&names)))
    };
    let remarks = [
        remark("These take no hit points from you this way, but may do other harm", |it| {
            it.exact && it.is_harmless()
        }),
        remark(
            "Listed last, whatever their figures, because not all that they do is counted",
            |it| !it.exact,
        ),
    ];
    remarks.into_iter().flatten().collect()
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
                Some(back) if !back.is_harmless() => Cell::mean(back.mean_damage).or_more(),
                _ => Cell::text("?"),
            }),
        );
        for (row, entry) in table.rows.iter_mut().zip(rows) {
            let both: Vec<_> = std::iter::once(&entry.outlook).chain(&entry.hits_back).collect();
            row.remark = TableRow::of(&both, Load::default()).remark;
        }
    }
    table
}
