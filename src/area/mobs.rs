//! The picker of an area's mobs, above the mob's fields.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use hitdice_combat::area::Mob;
use hitdice_combat::pace;
use hitdice_combat::report::wording::counted;
use hitdice_combat::study::{self, Study};
use yew::prelude::*;

use super::Props;
use super::file::{MOBS_AT_A_TIME, Opened, use_area};
use crate::action::Action;
use crate::browser::{Sliced, use_sliced};
use crate::callback::When;
use crate::form::{Binding, Picker, Source};
use crate::stage::Stage;

const ID: &str = "area-mob";

#[component]
pub(super) fn Mobs(Props { stage }: &Props) -> Html {
    let opened = use_area(stage);
    let met = use_met(opened.clone(), &stage.study);
    // Mobs can have the very same fields, and then only this says which of them was meant.
    let picked = use_state(|| None);
    let game = stage.study.games()[stage.study.in_hand()].loaded();
    let Some((opened, game)) = opened.zip(game) else { return Html::default() };
    let area = &opened.area;

    let met: Vec<&Mob> = area.mobs.iter().filter(|mob| met.contains(&mob.vnum)).collect();
    let meant = met.iter().find(|mob| Some(mob.vnum) == *picked);
    let text = match (meant, &met[..]) {
        (Some(mob), _) | (None, [mob]) => mob.title(),
        (None, [mob, alike @ ..]) => format!("{}, or {} like it", mob.title(), alike.len()),
        (None, []) => String::new(),
    };
    let left_out = meant.or(met.first()).map(|mob| mob.left_out.join(" ")).unwrap_or_default();
    let label = format!("{}: {}", opened.file.name(), counted(area.mobs.len(), "mob"));
    let field = Binding {
        id: ID.into(),
        name: ID.into(),
        label: label.clone().into(),
        text: text.into(),
        invalid: None,
        described_by: None,
        set: choose(&opened, picked.setter(), stage),
    };
    html! {
        <div class="rows area-mobs">
            <div class="row">
                if area.mobs.is_empty() {
                    <p class="remark">{ label }</p>
                } else {
                    <div class="field wide">
                        <label for={ID}>{ label }</label>
                        <Picker {game} {field} source={Source::Own(Rc::clone(&opened.choices))} nothing={None::<&str>} />
                    </div>
                }
                if let Some(fault) = &area.error {
                    <p class="problem" role="alert">{ &fault.problem.message }</p>
                } else if !left_out.is_empty() {
                    <p class="remark">{ left_out }</p>
                }
            </div>
        </div>
    }
}

/// The vnums of the mobs whose fields are the opponent's. A large area is searched in slices, and until that
/// ends, they are those from before the last edit.
#[hook]
fn use_met(opened: Option<Opened>, study: &Rc<Study>) -> Rc<HashSet<i32>> {
    let latest = use_memo(opened.clone(), |_| RefCell::<Rc<_>>::default());
    let search = use_memo((opened, study.clone()), |(opened, study)| {
        let (area, inquiry) = (opened.as_ref()?.area.clone(), study::inquiry(study));
        Some(Sliced::start(async move {
            let mut vnums = HashSet::new();
            for mobs in area.mobs.chunks(MOBS_AT_A_TIME) {
                vnums.extend(inquiry.met_among(mobs).iter().map(|mob| mob.vnum));
                pace::pause().await;
            }
            Rc::new(vnums)
        }))
    });
    use_sliced(search.as_ref().as_ref().and_then(Sliced::unfinished));
    if let Some(vnums) = search.as_ref().as_ref().and_then(Sliced::get) {
        latest.replace(Rc::clone(vnums));
    }
    Rc::clone(&latest.borrow())
}

/// Takes the title of a mob, and makes that mob the opponent.
fn choose(opened: &Opened, picked: UseStateSetter<Option<i32>>, stage: &Stage) -> Callback<String> {
    let (opened, study) = (opened.clone(), stage.study.clone());
    stage.dispatch.when(move |title: String| {
        let mob =
            &opened.area.mobs[opened.choices.iter().position(|choice| choice.name == title)?];
        picked.set(Some(mob.vnum));
        Some(Action::load(study::inquiry(&study).meeting(mob).ok()?.0))
    })
}
