//! Runs the calculations for an encounter and assembles its report.

use hitdice_dice::{Account, TooLarge, share};
use hitdice_format::report::{
    Distribution, Event, Fight, Figure, Report, StepLine, Swing, Variant,
};
use hitdice_format::{Arrange, Note, NoteKind};

use super::{Encounter, summary};

pub fn of(encounter: &Encounter) -> Report {
    let (accounts, damage) = (encounter.engine.explain(), encounter.engine.damage());
    let mut notes = encounter.notes.clone();
    let (words, hit_points) = (&encounter.words, encounter.hit_points.as_ref());
    let kills = hit_points.map(|full| encounter.engine.actions_to_kill(full));
    if kills == Some(Err(TooLarge)) {
        let message = "This fight is too large to follow, so how long it takes is not given. Try \
                       fewer hit points.";
        notes.push(NoteKind::Setup.on("actions_to_kill", message));
    }
    let kills = kills.and_then(Result::ok);

    let mut figures = encounter.figures.clone();
    if let Some(what) = words.spends {
        let spent = [
            (words.action, "action", Some(damage.spent)),
            ("kill", "kill", kills.as_ref().and_then(|kills| kills.spent)),
        ];
        figures.extend(spent.into_iter().filter_map(|(per, id, mean)| {
            Some(Figure::mean(&format!("{what}-per-{id}"), &format!("{what} per {per}"), mean?))
        }));
    }
    notes.arrange_by_key(|note| note.kind);
    let mut report = Report {
        version: 1,
        summary: String::new(),
        action_name: encounter.words.action,
        damage: Distribution::of(&damage.with_misses()),
        instant_kill: damage.instant_kill,
        hit_chance: share(damage.landed.total() + damage.instant_kill, damage.missed),
        miss_chance: damage.missed,
        damage_on_hit: Distribution::given(damage.landed),
        peril: words.is_peril,
        hit_points: hit_points.map(|full| Distribution::of(&full.map(|left| left + words.dies_at))),
        actions_to_kill: kills.as_ref().map(Distribution::of_kills),
        figures,
        beside: (encounter.beside.iter())
            .map(|(label, engine)| Variant::of(label, engine, hit_points))
            .collect(),
        worth: encounter.worth.clone(),
        panels: encounter.panels.clone(),
        swings: accounts.into_iter().map(|account| swing(account, encounter)).collect(),
        rolls: encounter.rolls.clone(),
        effects: None,
        hazards: Vec::new(),
        afflictions: Vec::new(),
        main_effect: None,
        damage_taken: None,
        replies: Vec::new(),
        fight: None,
        exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
        notes,
    };
    if let Some(effects) = &encounter.effects {
        super::effects::add(&mut report, encounter, effects);
    }
    super::afflictions::add(&mut report, encounter);
    report.summary = summary::of(&report, encounter);
    report
}

/// Puts a whole fight in the report, or the note on why there is none.
pub fn add_fight(report: &mut Report, fight: Result<Fight, Note>) {
    let notes = fight.as_ref().map_or_else(std::slice::from_ref, |fight| &fight.notes);
    for note in notes {
        if !report.notes.contains(note) {
            // Why there is no fight comes before all else.
            let place = if fight.is_ok() { report.notes.len() } else { 0 };
            report.notes.insert(place, note.clone());
        }
    }
    report.notes.arrange_by_key(|note| note.kind);
    report.exact = report.notes.iter().all(|note| note.kind != NoteKind::LeftOut);
    report.fight = fight.ok();
}

pub fn swing(account: Account, encounter: &Encounter) -> Swing {
    let line = |line| StepLine::of(line, encounter.sources);
    let events = account.events.into_iter().map(|(step, chance)| Event {
        label: step.label,
        chance,
        source: encounter.sources.link(step),
    });
    let words = encounter.words.blow(account.index).clone();
    Swing {
        name: words.name,
        chance: account.made,
        hit_chance: account.hit,
        instant_kill: account.instant_kill,
        hits_when: words.hits_when,
        to_hit: account.to_hit.into_iter().map(line).collect(),
        damage_on_hit: Distribution::given(account.damage),
        steps: account.steps.into_iter().map(line).collect(),
        events: events.collect(),
        adds: account.adds,
    }
}
