//! The line that says whose hero is shown, and offers to keep it or to go back to one's own.

use hitdice_combat::study::tags;
use hitdice_format::names::list;
use yew::prelude::*;

use crate::action::{Action, Dispatch};
use crate::owner::Whose;
use crate::state::State;

pub fn whose(state: &State, dispatch: &Dispatch) -> Html {
    let (study, owner) = (&state.study, &state.owner);
    let (shared, hero) = (study.shared_hero(), study.hero());
    let is_apart = study.setups()[study.in_hand()].has_its_own_hero();
    let whose = match (owner.whose, &owner.real) {
        _ if is_apart => "A hero for this set-up alone",
        (Whose::Own, None) if owner.heroes.is_empty() => {
            "A default hero, until you paste or edit yours"
        }
        (Whose::Own, None) => "Your hero",
        (Whose::Own, Some(_)) => "Your hero, trying something out",
        (Whose::Visiting, _) => "Not the hero that you keep for this game",
        (Whose::Example, _) => "An example hero",
        (Whose::Link, _) => "The hero of this link",
    };
    let is_settled = is_apart || (owner.whose == Whose::Own && owner.real.is_none());
    let own = state.real_hero().or(owner.in_place_of(&shared)).filter(|_| !is_settled).cloned();
    // A visitor who has no hero yet makes an example theirs by editing it.
    let can_adopt = !is_settled && (owner.whose != Whose::Example || own.is_some());
    let missing = list(study.not_offered().map(|(_, text)| text), "or");
    html! {
        <div class="whose">
            <p role="status">
                { whose }
                if let Some(name) = hero.filled(tags::CHARACTER) {
                    { ": " }<strong>{ name.chars().take(40).collect::<String>() }</strong>
                }
            </p>
            <span>
                if state.can_undo() {
                    <button type="button" name="undo" onclick={dispatch.reform(|_| Action::Undo)}>{ "Undo" }</button>
                }
                if can_adopt {
                    <button type="button" name="adopt" onclick={dispatch.reform(|_| Action::Adopt)}>{ "Keep as mine" }</button>
                }
                if let Some(own) = own {
                    <button type="button" name="own-hero" onclick={dispatch.reform(move |_| Action::ChooseHero(own.clone(), Whose::Own))}>
                        { "Back to mine" }
                    </button>
                }
            </span>
            if !missing.is_empty() {
                <p class="missing" role="status">
                    { format!("For {} there is no {missing} to choose, so the answer is for what the form shows. Your choice comes back when you return.", study.shared_game().name) }
                </p>
            }
        </div>
    }
}
