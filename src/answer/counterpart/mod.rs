//! The same set-up in another version of the game, with the steps that differ marked.

mod causes;
mod figures;
mod steps;

use hitdice_combat::InGame;
use hitdice_combat::games::{Game, Listing};
use yew::prelude::*;

use super::why::marked_steps;
use crate::action::Action;
use crate::browser::{Sliced, extra, use_game, use_sliced};
use crate::calculation::Answer;
use crate::stage::Stage;
use figures::Figures;

extra!(counterpart(CounterpartProps) = |props| html! { <Fetched ..props /> });

#[derive(Clone, PartialEq, Properties)]
pub struct CounterpartProps {
    pub answer: Answer,
    pub other: &'static Listing,
    pub stage: Stage,
}

#[component]
fn Fetched(CounterpartProps { answer, other, stage }: &CounterpartProps) -> Html {
    let other = *other;
    let game = use_game(other);
    let derived = stage.study.given_by_gear(&stage.study.said(stage.study.in_hand()));
    let theirs = use_memo((answer.clone(), game, derived), |(answer, game, derived)| {
        let work_out = |game: Game| {
            // The same gear may give another AC there.
            let moved = answer.params.only(&|path| derived.get(path).is_none()).moved_to(other);
            let given = game.given_by_gear(&moved).filter(|_| derived.iter().next().is_some());
            let params = moved.with(given.unwrap_or_default().iter());
            Sliced::start(async move { Answer::of(game, params).await.map_err(|it| it.message) })
        };
        game.clone().map(|game| game.map_or_else(|why| Sliced::start(async { Err(why) }), work_out))
    });
    use_sliced(theirs.as_ref().as_ref().and_then(Sliced::unfinished));
    let theirs = match theirs.as_ref().as_ref().and_then(Sliced::get) {
        None => {
            return html! { <p class="empty loading" role="status">{ format!("Loading {}…", other.name) }</p> };
        }
        Some(Err(reason)) => {
            // An embed that is asked for this view has no answer.
            let role = stage.is_embedded.then_some("alert");
            return html! { <p class="empty" {role}>{ format!("This cannot be shown in {}. {reason}", other.name) }</p> };
        }
        Some(Ok(theirs)) => theirs,
    };
    let whole = [answer, theirs].map(|it| it.encounter.with_panels(it.report.clone()));
    let (names, reports) = ([answer.game.listing.name, other.name], whole.each_ref());
    let sums = steps::differing(reports);
    html! {
        <div class="blocks counterpart">
            <Figures answers={[answer.clone(), theirs.clone()]} />
            for cause in causes::beyond_the_steps(names, reports, &sums) {
                <p class="cause">{ cause }</p>
            }
            for pair in &sums {
                <div>
                    <h2>{ &pair.title }</h2>
                    <div class="sums">
                        for side in 0..2 {
                            <div>{ marked_steps(names[side], pair.steps[side], |step| pair.differs(side, step)) }</div>
                        }
                    </div>
                </div>
            }
            if !stage.is_embedded {
                <p>
                    <button type="button" onclick={stage.dispatch.reform(move |_| Action::ChooseGame(other))}>
                        { format!("Switch to {}", other.name) }
                    </button>
                </p>
            }
        </div>
    }
}
