//! Several attackers: the list of them, the chart of their turn, and their line in the verdict.

use hitdice_combat::games::Game;
use hitdice_combat::page::{Bars, Catalog, Control, Reading};
use hitdice_combat::study::{Crowd, MOST_OTHERS, Other, Question, keys};
use yew::prelude::*;

use crate::action::Action;
use crate::browser::use_finding;
use crate::chart::Chart;
use crate::form::inputs;
use crate::stage::Stage;

/// The name of the picker that adds an attacker.
const ADD: &str = "others.add";

/// The attackers beside the target, to add to and take from.
pub fn others(game: Game, Stage { study, dispatch, .. }: &Stage) -> Html {
    let others = study.others();
    let set = dispatch.reform(|others: Vec<Other>| Action::Ask {
        path: keys::OTHERS.to_owned(),
        text: Other::list(&others),
    });
    let chip = |(place, other): (usize, &Other)| {
        let (label, mut rest) = (study.label_of(other), others.clone());
        rest.remove(place);
        html! {
            <button type="button" aria-label={format!("Remove {label}")} onclick={set.reform(move |_| rest.clone())}>
                { label }{ " ×" }
            </button>
        }
    };
    let known = others.clone();
    let add = set.reform(move |(_, name): (String, String)| {
        known.iter().cloned().chain((!name.is_empty()).then(|| Other::read(&name))).collect()
    });
    let picker = Control::picker(
        &study.options,
        ADD,
        "Also attacking you",
        Catalog::Monsters,
        Some("add a monster"),
    );
    html! {
        <div class="others">
            if others.len() < MOST_OTHERS {
                <div class="row">{ inputs(game, &[picker], None, &add) }</div>
            }
            <div class="overrides">{ for others.iter().enumerate().map(chip) }</div>
        </div>
    }
}

pub fn chart(crowd: &Crowd) -> Html {
    let bars = Bars::of_a_toll(&crowd.damage, crowd.instant_kill);
    html! {
        if crowd.damage.max > 0 {
            <Chart {bars} reading={Reading::Exactly} axis="Damage of the turn" fatal={crowd.hit_points} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TogetherProps {
    pub stage: Stage,
}

/// The verdict is about the target alone, so it must say first what the others add.
#[component]
pub fn Together(TogetherProps { stage }: &TogetherProps) -> Html {
    let work = use_finding(&stage.study, Question::Crowd);
    let summary = match &work.answer {
        Some(Ok(finding)) => finding.crowd.as_ref().map_or("", |crowd| &crowd.summary),
        Some(Err(refusal)) => &refusal.problem.message,
        None => "Adding up their next turn…",
    };
    html! {
        <p class="together" aria-busy={work.progress.is_some().to_string()}>
            <strong>{ "Several attackers. " }</strong>{ summary }{ " The rest is about the target alone." }
        </p>
    }
}
