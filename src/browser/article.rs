//! Working on the tables for wikis in slices, between which the page is free.

use std::cell::RefCell;
use std::rc::Rc;

use hitdice_combat::study::{self, Study};
use hitdice_combat::wiki::{self, Article, Topic};
use hitdice_combat::{Problem, Refusal, pace};
use yew::prelude::*;

use super::{in_slices, spawn_for_an_effect};

type Outcome = Result<Rc<Article>, Refusal>;

/// The latest tables on this topic, and whether they are those of the study as it is now. A change
/// of either drops the work in hand.
#[hook]
pub fn use_article(study: &Rc<Study>, topic: Topic) -> (Option<Outcome>, bool) {
    let answered = use_state(|| None::<(Rc<Study>, Topic, Outcome)>);
    let set_answer = answered.setter();
    use_effect_with((study.clone(), topic), move |(study, _)| {
        let study = study.clone();
        spawn_for_an_effect(async move |wish| {
            let outcome = {
                let work = RefCell::new(Box::pin(wiki::article(&study, topic)));
                let step = || pace::step(work.borrow_mut().as_mut());
                match load(&study, topic).await {
                    Ok(()) => in_slices(&|| wish.stands(), step).await,
                    Err(refusal) => wish.stands().then_some(Err(refusal)),
                }
            };
            if let Some(outcome) = outcome {
                set_answer.set(Some((study, topic, outcome.map(Rc::new))));
            }
        })
    });
    let latest = answered.as_ref().filter(|(_, of, _)| *of == topic);
    (latest.map(|(.., outcome)| outcome.clone()), latest.is_some_and(|(of, ..)| of == study))
}

/// Fetches the games that a weapon's table shows side by side.
async fn load(study: &Study, topic: Topic) -> Result<(), Refusal> {
    if topic == Topic::Weapon {
        for listing in study::inquiry(study).games_beside()? {
            let failure = |why| Problem::new("", format!("{} did not load ({why}).", listing.name));
            super::tables::load(listing).await.map_err(failure)?;
        }
    }
    Ok(())
}
