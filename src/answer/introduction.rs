//! A monster's own page: its card, what makes it dangerous, and how example heroes fare against it.

use crate::browser::use_sliced;
use hitdice_combat::pace;
use hitdice_combat::page::{Challenger, challengers, dangers};
use hitdice_combat::report::Fight;
use hitdice_combat::report::wording::{in_brackets, percent};
use yew::prelude::*;

use super::notes::hazards;
use super::shown::Shown;
use super::{cards, figures, other_side};
use crate::action::{Action, Dispatch};
use crate::calculation::{Answer, use_fought};
use crate::focus::focus;
use crate::link;

#[component]
pub fn Introduction(Shown { answer, stage }: &Shown) -> Html {
    let game = answer.game;
    let heroes = use_memo(answer.clone(), |answer| {
        // The heroes are ordinary ones, whose answers take no time.
        let answer_of = |hero: &Challenger| pace::finish(Answer::of(game, hero.params.clone()));
        let with_answer = |hero| Some((answer_of(&hero).ok()?, hero));
        challengers(game, &answer.params).into_iter().filter_map(with_answer).collect::<Vec<_>>()
    });
    let earliest = heroes.first().map_or(answer, |(answer, _)| answer);
    let dangers = use_memo(earliest.clone(), |it| dangers(game, &it.params));
    let use_mine = stage.dispatch.reform(|_| {
        focus("[name=paste][aria-expanded=false]").into_iter().for_each(|button| button.click());
        Action::LeaveIntroduction
    });
    let has_fights = answer.encounter.duel.is_some();
    html! {
        <>
            { answer.cards().last().map(cards::card) }
            <div class="column">
                <section class="sheet dangers" aria-labelledby="dangers">
                    <h2 id="dangers">{ "What makes it dangerous" }</h2>
                    { hazards(dangers.grave.clone(), true) }
                    { hazards(dangers.lesser.clone(), false) }
                    <ul class="notes">
                        for text in &dangers.left_out {
                            <li class="left-out">{ text }</li>
                        }
                    </ul>
                    <p class="hint">{ "These chances are those of the early hero below, who has no resistances." }</p>
                </section>
                <section class="sheet" aria-labelledby="challengers">
                    <h2 id="challengers">{ "How example heroes fare" }</h2>
                    <table class="challengers">
                        <thead>
                            <tr>
                                <th scope="col">{ "Hero" }</th>
                                <th scope="col">{ "Its damage a turn" }</th>
                                <th scope="col">{ "Its worst turn" }</th>
                                <th scope="col">{ "Attacks to kill it" }</th>
                                if has_fights {
                                    <th scope="col">{ "Chance to win" }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for (answer, hero) in heroes.iter() {
                                <HeroRow answer={answer.clone()} hero={hero.clone()} dispatch={stage.dispatch.clone()} />
                            }
                        </tbody>
                    </table>
                    <p class="hint">
                        { "Choose a hero to see the whole answer, with the reason for any figure that is marked." }
                        if !has_fights {
                            { " The chance to win is not worked out for this game." }
                        }
                    </p>
                    <button type="button" class="primary" name="use-mine" onclick={use_mine}>{ "Use my character" }</button>
                </section>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    answer: Answer,
    hero: Challenger,
    dispatch: Dispatch,
}

#[component]
fn HeroRow(RowProps { answer, hero, dispatch }: &RowProps) -> Html {
    use_fought(answer);
    use_sliced(answer.other_side().unfinished());
    let matchup = answer.matchup();
    let turn = matchup.and_then(|it| it.turn.as_ref());
    let is_its_exact = matchup.is_some_and(|it| it.left_out(&answer.report).is_empty());
    let (mean, worst) = turn.map(|it| (other_side::mean_of(it), it.worst.to_string())).unzip();
    let query = link::of_hero(&hero.said);
    let onclick = dispatch.reform(move |_| Action::Follow(link::example(&query).into()));
    html! {
        <tr>
            <th scope="row">
                <button type="button" name="challenger" {onclick}>{ format!("{} {}", hero.stage, hero.role) }</button>
                <small>{ &hero.outline }</small>
            </th>
            { cell(mean, is_its_exact, "") }
            { cell(worst, is_its_exact, "") }
            { cell(Some(figures::to_kill(&answer.report)), answer.report.exact, "") }
            if answer.encounter.duel.is_some() {
                { answer.fighting.result().map_or_else(|| html! { <td aria-busy="true">{ "…" }</td> }, |it| chance_to_win(it.as_ref().ok())) }
            }
        </tr>
    }
}

fn chance_to_win(fight: Option<&Fight>) -> Html {
    let leanings = fight.map(|it| in_brackets(&it.caveats)).unwrap_or_default();
    cell(
        fight.map(|it| percent(it.chance_of(Fight::WON))),
        fight.is_none_or(|it| it.exact),
        &leanings,
    )
}

/// A figure, which is `None` if it is not worked out.
fn cell(text: Option<String>, is_exact: bool, leanings: &str) -> Html {
    html! {
        <td>
            { text.as_deref().unwrap_or("?") }
            if !is_exact || !leanings.is_empty() {
                <span class="leaning">{ if is_exact { "" } else { "not exact" } }{ leanings }</span>
            }
        </td>
    }
}
