//! What an embed says of the attackers that its link names beside the target.

use hitdice_combat::study::{Question, keys};
use hitdice_format::names::list;
use yew::prelude::*;

use crate::browser::extra;
use crate::stage::Stage;
use crate::study::Together;

pub fn others(stage: &Stage) -> Option<Html> {
    stage.study.options.filled(keys::OTHERS).map(|_| fetched(stage.clone()))
}

extra!(fetched(Stage) = draw, else |_, notice| html! {
    <>{ caution("These figures are about the target alone.") }{ notice }</>
});

fn draw(stage: Stage) -> Html {
    let study = &stage.study;
    if study.count_others() == 0 {
        return caution(
            "They are not worked out in this game, so these figures are about the target alone.",
        );
    }
    let names = list(study.others().iter().map(|other| study.label_of(other)), "and");
    let is_their_view = [Question::Crowd, Question::Options]
        .iter()
        .any(|question| stage.view.tab.as_deref() == Some(question.id()));
    html! {
        <>
            <p class="premises"><strong>{ "Also attacking you: " }</strong>{ names }{ "." }</p>
            if is_their_view {
                { caution("The figures above are about the target alone, and those below count them all.") }
            } else {
                <Together {stage} />
            }
        </>
    }
}

fn caution(text: &'static str) -> Html {
    html! { <p class="together"><strong>{ "Several attackers. " }</strong>{ text }</p> }
}
