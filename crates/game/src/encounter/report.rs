//! Runs the calculations for an encounter and assembles its report.

use hitdice_dice::{Account, Engine, Kills, TooLarge, share};
use hitdice_format::report::{
    Distribution, Event, Fight, Figure, Report, StepLine, Swing, Variant,
};
use hitdice_format::{Arrange, Note, NoteKind};

use super::{Cause, Encounter, summary};

/// The parts of a report that can take long to work out.
#[derive(Default)]
struct Slow {
    accounts: Vec<Account>,
    kills: Option<Result<Kills, TooLarge>>,
    beside: Vec<Variant>,
}

pub fn of(encounter: &Encounter) -> Report {
    let (engine, hit_points) = (&encounter.engine, encounter.hit_points.as_ref());
    let (accounts, kills) = (engine.explain(), hit_points.map(|full| engine.actions_to_kill(full)));
    let spare = &mut engine.spare_work();
    let variant = |(label, engine): &(String, Engine)| {
        let length = hit_points.and_then(|full| engine.length_within(full, spare));
        Variant::with(label, &engine.damage(), length)
    };
    let slow = Slow { accounts, kills, beside: encounter.beside.iter().map(variant).collect() };
    in_words(assemble(encounter, slow), encounter)
}

/// Like [`of`], but [pauses](hitdice_dice::pace) about every millisecond.
pub async fn paced(encounter: &mut Encounter) -> Report {
    let accounts = encounter.engine.paced_explanation().await;
    let mut slow = Slow { accounts, ..Slow::default() };
    if let Some(full) = &encounter.hit_points {
        slow.kills = Some(encounter.engine.paced_actions_to_kill(full).await);
    }
    let spare = &mut encounter.engine.spare_work();
    for (label, engine) in &mut encounter.beside {
        let length = match &encounter.hit_points {
            Some(full) => engine.paced_length_within(full, spare).await,
            None => None,
        };
        slow.beside.push(Variant::with(label, &engine.damage(), length));
    }
    in_words(assemble(encounter, slow), encounter)
}

/// A report that has no sentence and explains nothing.
pub fn unexplained(encounter: &Encounter) -> Report {
    let kills = encounter.hit_points.as_ref().map(|full| encounter.engine.actions_to_kill(full));
    assemble(encounter, Slow { kills, ..Slow::default() })
}

/// Adds the explanation of the defender's answers, and the sentence.
fn in_words(mut report: Report, encounter: &Encounter) -> Report {
    if let Some(Cause::Replies(Some(replies))) = encounter.effects.as_ref().map(|it| &it.cause) {
        let accounts = replies.engine.explain().into_iter().filter(|account| account.hit > 0.0);
        report.replies = accounts.map(|account| swing(account, replies)).collect();
    }
    report.summary = summary::of(&report, encounter);
    report
}

fn assemble(encounter: &Encounter, Slow { accounts, kills, beside }: Slow) -> Report {
    let (damage, mut notes) = (encounter.engine.damage(), encounter.notes.clone());
    let (words, hit_points) = (&encounter.words, encounter.hit_points.as_ref());
    if kills == Some(Err(TooLarge)) {
        let message = "This fight is too large to follow, so how long it takes is not given. Try \
                       fewer hit points.";
        notes.push(NoteKind::Setup.on("actions_to_kill", message));
    }
    let kills = kills.and_then(Result::ok);
    for variant in beside.iter().filter(|it| kills.is_some() && it.endless_chance.is_none()) {
        let message = format!(
            "The fight {} is too large to follow, so how long it takes is not given.",
            variant.label
        );
        notes.push(NoteKind::Setup.on("beside", message));
    }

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
        beside,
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

fn swing(account: Account, encounter: &Encounter) -> Swing {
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
