//! The tabs: damage, actions to kill, the whole fight, the action's own topics, the questions, and
//! an example fight.

use hitdice_combat::games;
use hitdice_combat::study::Question;
use hitdice_combat::wiki::Topic;
use yew::prelude::*;

use super::counterpart::{CounterpartProps, counterpart};
use super::later::{Aspect, later};
use super::shown::Shown;
use super::topic::{self, DAMAGE};

use crate::area::{self, Piece};
use crate::calculation::Answer;
use crate::callback::When;
use crate::focus::focus;
use crate::share::{ShareProps, Subject, share};
use crate::stage::Stage;
use crate::state::{AREA, FIGHT, KILL, ROLL};
use crate::study::{InquiryProps, inquiry, title};
use crate::wikis::{self, WIKIS, WikisProps, wikis};

/// The id and the label of each tab that an answer has.
fn tabs_of(answer: &Answer, stage: &Stage) -> Vec<(&'static str, String)> {
    let report = &answer.report;
    let has_damage = report.main_effect.is_none();
    let mut tabs = vec![(DAMAGE, if has_damage { "Damage" } else { "Effect" })];
    tabs.extend(
        (has_damage && report.hit_points.is_some())
            .then_some((KILL, if report.peril { "Death" } else { "To kill" })),
    );
    tabs.extend(answer.encounter.duel.is_some().then_some((FIGHT, "Fight")));
    tabs.extend(report.panels.iter().map(|panel| (panel.id, panel.title)));
    let questions = Question::ALL.iter().filter(|it| it.is_asked_in(answer.game.listing));
    // The tab of several attackers comes with them, or with the button that adds one.
    let is_crowded =
        stage.study.count_others() > 0 || stage.view.tab.as_deref() == Some(Question::Crowd.id());
    let questions = questions.filter(|&&it| it != Question::Crowd || is_crowded);
    tabs.extend(questions.map(|&question| (question.id(), title(question))));
    tabs.extend(area::is_offered(stage).then_some((AREA, "Area")));
    tabs.push((ROLL, "Roll"));
    tabs.extend(Topic::are_offered_in(answer.game.listing).then_some((WIKIS, "For wikis")));
    let counterpart = games::counterpart(answer.game.listing).map(|other| {
        // Beside NetHack 3.6.7, "5.0.0" says enough.
        let family = answer.game.listing.name.split_inclusive(' ').next().unwrap_or_default();
        ("other", format!("In {}", other.name.trim_start_matches(family)))
    });
    tabs.into_iter().map(|(id, label)| (id, label.to_owned())).chain(counterpart).collect()
}

/// The id of the tab that the view names. If it names none, a scenario that asks for a whole fight
/// opens on that.
pub fn asked_for<'a>(answer: &Answer, stage: &'a Stage) -> Option<&'a str> {
    let tab = if wikis::is_open(&stage.view) { Some(WIKIS) } else { stage.view.tab.as_deref() };
    tab.or(answer.encounter.asks_for_a_fight.then_some(FIGHT))
}

/// The place of the tab that is asked for, or of the first.
fn place_of_open(tabs: &[(&str, String)], answer: &Answer, stage: &Stage) -> usize {
    tabs.iter().position(|(id, _)| Some(*id) == asked_for(answer, stage)).unwrap_or(0)
}

fn question_of(id: &str) -> Option<Question> {
    Question::ALL.iter().copied().find(|question| question.id() == id)
}

/// What the open tab holds, without the tabs.
pub fn open_one(answer: &Answer, stage: &Stage) -> Html {
    let tabs = tabs_of(answer, stage);
    content(tabs[place_of_open(&tabs, answer, stage)].0, answer, stage)
}

fn content(id: &'static str, answer: &Answer, stage: &Stage) -> Html {
    match (id, question_of(id), games::counterpart(answer.game.listing)) {
        (FIGHT, ..) => later(Aspect::FightTab, answer, stage),
        (ROLL, ..) => later(Aspect::Roll, answer, stage),
        (AREA, ..) => area::piece(Piece::Tab, stage),
        (WIKIS, ..) => wikis(WikisProps { game: answer.game, stage: stage.clone() }),
        ("other", _, Some(other)) => {
            counterpart(CounterpartProps { answer: answer.clone(), other, stage: stage.clone() })
        }
        (_, Some(question), _) => {
            inquiry(InquiryProps { game: answer.game, question, stage: stage.clone() })
        }
        _ if answer.encounter.fill_panel.is_some() && ![DAMAGE, KILL].contains(&id) => {
            later(Aspect::Panel(id), answer, stage)
        }
        _ => topic::fetched((id, Shown { answer: answer.clone(), stage: stage.clone() })),
    }
}

/// The row of tabs, and the sheet with what the open one holds. The row is apart, since on a wide
/// screen it needs more room than the sheet has.
pub fn tabs(answer: &Answer, stage: &Stage) -> [Html; 2] {
    let tabs = tabs_of(answer, stage);
    let now = place_of_open(&tabs, answer, stage);
    let (current, ids): (_, Vec<_>) = (tabs[now].0, tabs.iter().map(|(id, _)| *id).collect());
    let subject = if current == FIGHT { Subject::Fight } else { Subject::Result };
    let open = stage.look(|view, id: &'static str| view.tab = Some(id.into()));
    let onkeydown = open.when(move |event: KeyboardEvent| {
        let id = ids[match event.key().as_str() {
            "ArrowRight" => (now + 1) % ids.len(),
            "ArrowLeft" => (now + ids.len() - 1) % ids.len(),
            "Home" => 0,
            "End" => ids.len() - 1,
            _ => return None,
        }];
        event.prevent_default();
        focus(&format!("#tab-{id}"));
        Some(id)
    });
    let row = html! {
        <div class="tabs" role="tablist" aria-label="View" {onkeydown}>
            for (id, label) in tabs {
                <button
                    type="button"
                    role="tab"
                    id={format!("tab-{id}")}
                    aria-selected={(id == current).to_string()}
                    aria-controls="tab-panel"
                    tabindex={if id == current { "0" } else { "-1" }}
                    onclick={open.reform(move |_| id)}
                >{ label }</button>
            }
        </div>
    };
    let sheet = html! {
        <section class="sheet" aria-label="Distributions">
            <div id="tab-panel" role="tabpanel" aria-labelledby={format!("tab-{current}")}>
                { content(current, answer, stage) }
            </div>
            if question_of(current).is_none() && ![WIKIS, AREA].contains(&current) {
                { share(ShareProps { subject: subject(answer.clone()), stage: stage.clone() }) }
            }
        </section>
    };
    [row, sheet]
}
