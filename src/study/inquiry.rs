//! One question's tab: its controls, and its finding once that is worked out.

use super::progress::progress;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Row, Widget};
use hitdice_combat::study::{self, Finding, Question, keys};
use hitdice_format::scenario::is_within;
use yew::prelude::*;

use super::caster::Caster;
use super::crowd;
use super::pack::PackPanel;
use super::table::{Listing, plain};
use super::whereabouts::Whereabouts;
use crate::action::Action;
use crate::browser::{extra, use_finding};
use crate::chart::LineChart;
use crate::form::{folded, rows};
use crate::stage::Stage;

extra!(
    inquiry(InquiryProps) = |props| html! { <Fetched key={props.question.id()} ..props.clone() /> }
);

#[derive(Clone, PartialEq, Properties)]
pub struct InquiryProps {
    pub game: Game,
    pub question: Question,
    pub stage: Stage,
}

#[component]
fn Fetched(InquiryProps { game, question, stage }: &InquiryProps) -> Html {
    let Stage { study, dispatch, is_embedded, .. } = stage;
    let work = use_finding(study, *question);
    // The controls depend on the game of every set-up. Those games have loaded by the time of the
    // first answer, so the controls are made again then.
    let controls = use_memo((study.clone(), work.answer.is_some()), |(study, _)| {
        let is_of_targets = |row: &Row| is_within(&row[0].path, keys::TARGETS);
        study::inquiry(study).controls(*question).into_iter().partition::<Vec<_>, _>(is_of_targets)
    });
    let (targets, others) = &*controls;
    let usual_axis =
        chosen(others, keys::AXIS).filter(|_| study.options.filled(keys::AXIS).is_none());
    let on_edit = use_callback(
        (dispatch.clone(), usual_axis),
        |(path, text): (String, _), (dispatch, usual_axis)| {
            // A range is typed for the input in view, and must not pass to another that takes its place.
            if let Some(axis) =
                usual_axis.clone().filter(|_| [keys::FROM, keys::TO].contains(&&*path))
            {
                dispatch.emit(Action::Ask { path: keys::AXIS.to_owned(), text: axis });
            }
            dispatch.emit(Action::Ask { path, text });
        },
    );
    let refusal = work.answer.as_ref().and_then(|answer| answer.as_ref().err());
    let refusal = refusal.map(|refusal| study::inquiry(study).explain(*question, refusal));
    let is_of_spells = *question == Question::Spells;
    let is_of_dangers = *question == Question::Dangers;
    let is_of_a_turn = matches!(question, Question::Options | Question::Crowd);
    html! {
        <div class={classes!("inquiry", (*question == Question::Outfit).then_some("outfit"), is_of_spells.then_some("spells"), is_of_dangers.then_some("dangers"), is_of_a_turn.then_some("turn"))} aria-busy={work.progress.is_some().to_string()}>
            if !is_embedded {
                if is_of_spells {
                    <Caster game={*game} {study} {dispatch} />
                }
                { rows(*game, others, None, &on_edit) }
                if is_of_dangers {
                    <Whereabouts game={*game} {study} {dispatch} />
                }
                if study.uses_the_pack(*question) {
                    <PackPanel game={*game} {study} {dispatch} />
                }
                if *question == Question::Crowd || (is_of_a_turn && study.count_others() > 0) {
                    { crowd::others(*game, stage) }
                }
                { folded("Several targets", *game, targets, &on_edit) }
            }
            { progress(&work) }
            if let Some(refusal) = refusal {
                <p class="problem" role="alert">{ refusal }</p>
            }
            if let Some(Ok(found)) = &work.answer {
                { finding(found, *question, work.progress.is_none(), stage) }
            }
        </div>
    }
}

fn finding(finding: &Rc<Finding>, question: Question, is_current: bool, stage: &Stage) -> Html {
    // A ranking's verdict rests on its first row, or on its best if those above cannot be used.
    let best = finding.table.rows.iter().position(|row| row.cells[0].is_best);
    let above = best.filter(|_| question == Question::Rank).unwrap_or(0);
    let judged = if matches!(
        question,
        Question::Rank | Question::Dangers | Question::Options | Question::Crowd | Question::Outfit
    ) {
        1
    } else {
        usize::MAX
    };
    // Loading a row shows the notes of its result. Those of a turn are in no result, so all stand here.
    let noted = match question {
        Question::Compare | Question::Options | Question::Crowd => usize::MAX,
        _ => 1,
    };
    html! {
        <div class="finding">
            <p class="ruling" role="status">
                { &finding.verdict }
                if finding.table.rows.iter().skip(above).take(judged).any(|row| !row.exact) {
                    { " " }<strong class="inexact">{ "Not exact" }</strong>
                }
            </p>
            if question == Question::Compare && stage.study.setups().len() == 1 && !stage.is_embedded {
                <p><button type="button" name="add-setup" onclick={stage.dispatch.reform(|_| Action::Duplicate)}>{ "Duplicate it" }</button></p>
            }
            if let Some(plot) = &finding.plot {
                <LineChart plot={plot.clone()} />
            }
            { finding.crowd.as_ref().map(crowd::chart) }
            { plain(&finding.gear) }
            <>
                <Listing key={table_key(finding, question, stage)} finding={finding.clone()} {question} {is_current} stage={stage.clone()} />
            </>
            for (names, remark) in finding.table.remarks(noted) {
                <p class="hint"><strong>{ names }</strong>{ format!(": {remark}") }</p>
            }
            for remark in &finding.remarks {
                <p class="hint">{ remark }</p>
            }
        </div>
    }
}

/// Tells one table from another, so that a filter or a sort order does not outlive its own.
fn table_key(finding: &Finding, question: Question, stage: &Stage) -> String {
    let (study, columns) = (&stage.study, finding.table.columns.join(","));
    let (game, slot) = (study.games()[study.in_hand()].id, study.options.get(keys::SLOT));
    format!("{} {game} {} {columns}", question.id(), slot.unwrap_or_default())
}

/// What the menu at `path` shows.
fn chosen(rows: &[Row], path: &str) -> Option<String> {
    let Widget::Select(options) = &rows.iter().flatten().find(|it| it.path == path)?.widget else {
        return None;
    };
    Some(options.iter().find(|option| option.chosen)?.value.clone())
}
