//! A result or a finding, put so that it can stand away from the page.

use hitdice_combat::games::Listing;
use hitdice_combat::page::Outcome;
use hitdice_combat::report::wording::{capitalized, fixed, in_brackets, percent, range};
use hitdice_combat::report::{Affliction, Fight};
use hitdice_combat::study::{Study, Table, TableRow};
use hitdice_combat::wiki::Article;
use hitdice_combat::{Note, NoteKind, Params, Report};

use super::Excerpt;
use super::markup::Sheet;

/// Lists what was given, as in `level 14, weapon Excalibur`, and what each set-up changes. A
/// field that is left over from another game counts for nothing, so it is not listed.
pub fn assumptions(study: &Study) -> String {
    let known_to =
        |game: &Listing, params: Params| params.only(&|path| game.schema.takes(path, ""));
    let added = |said: &Params| study.suggestions(said).with(study.given_by_gear(said).iter());
    let suggested = added(study.shared());
    let shared = known_to(study.shared_game(), study.shared().with(suggested.iter()));
    let mut parts = vec![study.phrases(&shared, &shared).join(", ")];
    for (place, (name, setup)) in study.names().iter().zip(study.setups()).enumerate() {
        let its_own = added(&study.said(place)).changes_from(&suggested);
        let own = known_to(study.games()[place], its_own.with(setup.changes.iter()));
        let own = study.phrases(&own, &study.params(place));
        parts.extend((!own.is_empty()).then(|| format!("for {name}, {}", own.join(", "))));
    }
    format!("Given: {}; the rest as usual.", parts.join("; "))
}

pub fn of_report(report: &Report) -> Sheet {
    let grave = report.hazards.iter().filter(|hazard| hazard.is_grave());
    let grave: String = grave.map(|hazard| hazard.describe(report.action_name) + " ").collect();
    let (action, mean) = (report.action_name, |mean: f64| fixed(mean, 2));
    let kills = || {
        (
            "Instant kill".to_owned(),
            (report.instant_kill > 0.0).then(|| percent(report.instant_kill)),
        )
    };
    let effect = |it: &Affliction| (capitalized(&it.label()), Some(percent(it.chance)));
    let of_the_damage = [
        (capitalized(report.hit_label()), Some(percent(report.hit_chance))),
        (format!("Damage per {action}"), report.damage.mean.map(mean)),
        (
            "When it hits".to_owned(),
            report.damage_on_hit.as_ref().map(|hit| range(hit.min, hit.max)),
        ),
        kills(),
        (format!("{}s to {}", capitalized(action), report.ending()), report.actions_in_words()),
    ];
    let mut figures = vec![("Figure".to_owned(), Some("Value".to_owned()))];
    match &report.main_effect {
        Some(main) => figures.extend([effect(main), kills()]),
        None => figures.extend(of_the_damage),
    }
    figures.extend(report.side_effects().map(effect));
    let own =
        report.figures.iter().map(|figure| vec![capitalized(&figure.label), figure.text.clone()]);
    let rows = figures.into_iter().filter_map(|(label, text)| Some(vec![label, text?]));
    Sheet {
        caption: grave + report.summary_of_the_damage() + &not_exact(&report.notes),
        rows: rows.chain(own).collect(),
    }
}

/// The verdict with its caveats, and the chance of each outcome.
pub fn of_fight(fight: &Fight) -> Sheet {
    let caveats: String = fight.caveats.iter().map(|it| format!(" {}", it.describe())).collect();
    let row = |outcome: Outcome| vec![outcome.label, percent(outcome.chance)];
    let headings = ["Outcome", "Chance"].map(String::from).to_vec();
    Sheet {
        caption: [fight.summary.clone(), not_exact(&fight.notes), caveats].concat(),
        rows: std::iter::once(headings).chain(Outcome::all(fight).into_iter().map(row)).collect(),
    }
}

/// Every row of the tables for wikis, as running text.
pub fn of_article(article: &Article) -> Sheet {
    let mut sentences = Vec::new();
    for table in &article.tables {
        sentences.push(article.caption(table) + ".");
        for row in &table.rows {
            let cells = table.columns.iter().zip(row).skip(1).filter(|(_, text)| !text.is_empty());
            let cells: Vec<_> =
                cells.map(|(it, text)| format!("{} {text}", it.on_one_line())).collect();
            sentences.push(format!("{}: {}.", row[0], cells.join("; ")));
        }
    }
    Sheet { caption: sentences.join(" "), rows: Vec::new() }
}

fn not_exact(notes: &[Note]) -> String {
    let left_out = notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
    left_out.map(|note| format!(" Not exact: {}", note.message)).collect()
}

pub fn of_finding(excerpt: &Excerpt) -> Sheet {
    let (finding, shown) = (&excerpt.finding, excerpt.rows());
    let mut rows = vec![finding.table.columns.clone()];
    rows.extend(shown.iter().map(|row| {
        let mut cells: Vec<_> = row.cells.iter().map(|cell| cell.text.clone()).collect();
        cells[0].extend(row.badge.map(|badge| format!(" ({badge})")));
        cells[0] += &in_brackets(&row.caveats);
        cells[0] += if row.exact { "" } else { " (not exact)" };
        cells
    }));
    let is_exact = finding.table.rows.iter().all(|row| row.exact);
    let caveat = if is_exact { "" } else { " Some figures are not exact." };
    let reasons = Table::reasons(&shown);
    let reasons: String = reasons.iter().map(|reason| format!(" {reason}")).collect();
    // What a table of spells, dangers, outfits or one turn covers, and what it takes for granted, goes
    // with it.
    let has_a_scope = finding.rows.iter().all(|row| row.change.is_some());
    let remarks = finding.remarks.iter().filter(|_| has_a_scope);
    let remarks: String = remarks.map(|remark| format!(" {remark}")).collect();
    let filtered = match shown.len() < finding.table.rows.len() {
        true => format!(" The table has only the rows with “{}”.", excerpt.filter.trim()),
        false => String::new(),
    };
    Sheet {
        caption: [
            &finding.verdict,
            caveat,
            &reasons,
            &in_sentences(&finding.gear),
            &remarks,
            &filtered,
        ]
        .concat(),
        rows,
    }
}

/// A short table as a sentence for each row, since a sheet has room for only one table.
fn in_sentences(table: &Table) -> String {
    let sentence = |row: &TableRow| {
        let figures = table.columns.iter().zip(&row.cells).skip(1);
        let figures: Vec<_> = figures
            .map(|(title, cell)| format!("{}: {}", title.to_ascii_lowercase(), cell.text))
            .collect();
        format!(" {} ({}).", capitalized(&row.cells[0].text), figures.join("; "))
    };
    table.rows.iter().map(sentence).collect()
}

#[cfg(test)]
mod tests {
    use hitdice_combat::games;
    use hitdice_combat::study::{self, Question};

    use super::*;
    use crate::link;

    const WIZARD: &str = "hero.role=wizard&hero.intelligence=18&hero.hp_max=120&monster=newt\
                          &hero.worn.0=helmet&hero.worn.0.enchantment=3";

    #[test]
    fn what_was_given_is_in_a_players_words() {
        assert_eq!(
            assumptions(&link::read(WIZARD).study),
            "Given: NetHack 3.6.7, role wizard, intelligence 18, maximum hit points 120, \
             monster newt, wearing +3 helmet; the rest as usual."
        );
    }

    #[test]
    fn the_table_of_spells_is_shared_with_what_the_gear_costs() {
        games::bundled(&games::ALL[0]);
        let found = study::inquiry(&link::read(WIZARD).study).ask(Question::Spells).finish();
        let sheet = of_finding(&Excerpt {
            finding: found.unwrap().into(),
            filter: String::new(),
            sort: None,
            is_current: true,
        });
        assert!(sheet.caption.contains(" Helmet (greatest effect: costs "), "{}", sheet.caption);
        assert_eq!(sheet.rows.len(), 1 + 40);
    }

    #[test]
    fn neither_another_games_fields_nor_an_unused_set_are_given() {
        let mut study =
            (*link::read("game=rom-2.4&attacker.level=20&targets=demons").study).clone();
        study.fill_in(&Params::default().with([("hero.level", "14"), ("weapon.name", "mace")]));
        let given = assumptions(&study);
        assert!(given.contains("level 20"), "{given}");
        assert!(!["14", "mace", "demons"].iter().any(|word| given.contains(word)), "{given}");
    }

    #[test]
    fn the_ac_that_the_gear_gives_is_among_the_assumptions() {
        games::bundled(&games::ALL[0]);
        let state = link::read("?monster=troll&hero.worn=plate+mail&from_gear=on");
        assert!(assumptions(&state.study).to_ascii_lowercase().contains("ac 3"));
    }
}
