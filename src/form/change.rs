//! What a picker's choice would change, which is worked out after the list is painted.

use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::preview;
use hitdice_combat::study::Study;
use yew::prelude::*;

use crate::browser::{extra, painted, spawn_for_an_effect};

/// The study in which choices are tried.
#[derive(Clone)]
pub struct Trial(pub Rc<Study>);

impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ChangeProps {
    pub game: Game,
    pub path: AttrValue,
    /// What choosing would put in the field.
    pub text: AttrValue,
}

extra!(change(ChangeProps) = |props| html! { <Fetched ..props /> }, else |_, _| Html::default());

#[component]
fn Fetched(props: &ChangeProps) -> Html {
    let (asked, answered) = ((props.clone(), use_context::<Trial>()), use_state(|| None));
    let answer = answered.setter();
    use_effect_with(asked.clone(), move |asked| {
        let asked = asked.clone();
        spawn_for_an_effect(async move |wish| {
            painted().await;
            if let (true, (props, Some(Trial(study)))) = (wish.stands(), &asked) {
                let change = tried(props, study);
                answer.set(change.map(|change| (asked, change)));
            }
        })
    });
    let current = answered.iter().filter(|(of, _)| *of == asked);
    current.map(|(_, change)| html! { <span class="change">{ change }</span> }).collect()
}

fn tried(ChangeProps { game, path, text }: &ChangeProps, study: &Study) -> Option<String> {
    let (mut tried, place) = (study.clone(), study.in_hand());
    tried.edit(*game, path, text, true);
    preview(*game, path, &study.params(place), &tried.params(place))
}
