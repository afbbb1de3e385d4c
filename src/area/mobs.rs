//! The picker of an area's mobs, above the mob's fields.

use std::rc::Rc;

use hitdice_combat::area::Mob;
use hitdice_combat::page::{Choice, Glyph};
use hitdice_combat::report::wording::{counted, fixed};
use hitdice_combat::study;
use yew::prelude::*;

use super::Props;
use super::file::{Opened, use_area};
use crate::action::Action;
use crate::callback::When;
use crate::form::{Binding, Picker, Source};
use crate::stage::Stage;

const ID: &str = "area-mob";

#[component]
pub(super) fn Mobs(Props { stage }: &Props) -> Html {
    let opened = use_area(stage);
    let choices = use_memo(opened.clone(), |opened| {
        opened.iter().flat_map(|opened| &opened.area.mobs).map(choice).collect::<Vec<_>>()
    });
    // Mobs can have the very same fields, and then only this says which of them was meant.
    let picked = use_state(|| None);
    let game = stage.study.games()[stage.study.in_hand()].loaded();
    let Some((opened, game)) = opened.zip(game) else { return Html::default() };
    let area = &opened.area;

    let met = study::inquiry(&stage.study).met_among(&area.mobs);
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
                        <Picker {game} {field} source={Source::Own(Rc::clone(&choices))} nothing={None::<&str>} />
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

/// Takes the title of a mob, and makes that mob the opponent.
fn choose(opened: &Opened, picked: UseStateSetter<Option<i32>>, stage: &Stage) -> Callback<String> {
    let (area, study) = (opened.area.clone(), stage.study.clone());
    stage.dispatch.when(move |title: String| {
        let mob = area.mobs.iter().find(|mob| mob.title() == title)?;
        picked.set(Some(mob.vnum));
        Some(Action::load(study::inquiry(&study).meeting(mob).ok()?.0))
    })
}

/// A search finds a mob by its name, its vnum, or the keywords that the game knows it by.
fn choice(mob: &Mob) -> Choice {
    let symbol = mob.keywords.chars().find(|it| it.is_ascii_alphabetic()).unwrap_or('?');
    let facts = format!("level {}, {} HP, {}", mob.level, fixed(mob.hit_points, 0), mob.facts);
    let others = [&*mob.keywords, &mob.vnum.to_string()];
    // A choice's name lasts as long as the page. An area's names come to a few kilobytes.
    Choice::new(mob.title().leak(), &others, Glyph { symbol, color: "white" }, facts)
}
