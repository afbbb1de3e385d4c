//! The tab that ranks an area's mobs by the chance to beat each.

use hitdice_combat::area::MOST_AREA_BYTES;
use hitdice_combat::study::{self, Question};
use yew::prelude::*;

use super::Props;
use super::file::{Opened, button, use_area};
use crate::browser::use_work;
use crate::stage::Stage;
use crate::study::{Listing, progress};

#[component]
pub(super) fn Tab(Props { stage }: &Props) -> Html {
    match use_area(stage) {
        Some(opened) => html! { <Ranking {opened} stage={stage.clone()} /> },
        None if stage.area_file.is_some() => {
            html! { <p class="hint loading" role="status">{ "Reading the file…" }</p> }
        }
        None => html! {
            <div class="finding area">
                <p>{ "Drop a ROM area file (.are) anywhere on the page, to pick its mobs and see your chance against each." }</p>
                <p>{ button("alone", "Choose an area file…", stage) }</p>
                <p class="hint">{ format!("It can be up to {} MiB. It stays in your browser, and a link does not hold it.", MOST_AREA_BYTES >> 20) }</p>
            </div>
        },
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    opened: Opened,
    stage: Stage,
}

#[component]
fn Ranking(RankingProps { opened, stage }: &RankingProps) -> Html {
    let (inquiry, area) = (study::inquiry(&stage.study), opened.area.clone());
    // The fight with any one mob has all that the ranking depends on. So choosing a row, which
    // changes only the mob, does not start the work again.
    let first_fight = area.mobs.first().and_then(|mob| inquiry.meeting(mob).ok());
    let work = use_work((opened.clone(), first_fight), &stage.study, |it| it.rank_area(area));
    let is_current = work.progress.is_none();
    let fault = opened.area.error.as_ref().filter(|_| !opened.area.mobs.is_empty());
    html! {
        <div class="inquiry area" aria-busy={(!is_current).to_string()}>
            { progress(&work) }
            if let Some(Err(refusal)) = &work.answer {
                <p class="problem" role="status">{ inquiry.explain(Question::Rank, refusal) }</p>
            }
            <div class="finding">
                if let Some(Ok(finding)) = &work.answer {
                    <p class="ruling" role="status">{ &finding.verdict }</p>
                    if let Some(fault) = fault {
                        <p class="problem">{ &fault.problem.message }</p>
                    }
                    <Listing finding={finding.clone()} question={Question::Rank} {is_current} stage={stage.clone()} />
                    for remark in &finding.remarks {
                        <p class="hint">{ remark }</p>
                    }
                }
                for note in &opened.area.notes {
                    <p class="hint">{ note }</p>
                }
            </div>
        </div>
    }
}
