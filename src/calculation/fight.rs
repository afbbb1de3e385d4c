//! The whole fight that goes with an answer, which is worked out after the answer is painted.

use std::cell::{OnceCell, RefCell};
use std::task::Poll;

use hitdice_combat::report::Fight;
use hitdice_combat::{Duel, Note, PendingFight, pace};
use yew::prelude::*;

use super::Answer;
use crate::browser::{in_slices, painted, spawn_for_an_effect};

/// The work on one answer's fight. All who show the fight share it, so it is done once.
#[derive(Default)]
pub struct Fighting {
    pending: RefCell<Option<PendingFight>>,
    result: OnceCell<Result<Fight, Note>>,
}

impl Fighting {
    /// The fight or the note on why there is none, once the work is done.
    pub fn result(&self) -> Option<&Result<Fight, Note>> {
        self.result.get()
    }

    fn step(&self, duel: &dyn Duel) -> Poll<()> {
        if self.result().is_none() {
            let mut pending = self.pending.borrow_mut();
            let work = pending.get_or_insert_with(|| duel.work_out());
            let result = std::task::ready!(pace::step(work.as_mut()));
            self.result.get_or_init(|| result);
            *pending = None;
        }
        Poll::Ready(())
    }
}

/// The latest answer whose fight has been worked out. Until that is `answer` itself, it is out of
/// date. A new answer drops the work on the last.
#[hook]
pub fn use_fought(answer: &Answer) -> Option<Answer> {
    let (fought, redraw) = (use_mut_ref(|| None), use_force_update());
    use_effect_with(answer.clone(), move |answer| {
        let answer = answer.clone();
        spawn_for_an_effect(async move |wish| {
            let Some(duel) = &answer.encounter.duel else { return };
            painted().await;
            if in_slices(&|| wish.stands(), || answer.fighting.step(&**duel)).await.is_some() {
                redraw.force_update();
            }
        })
    });
    if answer.fighting.result().is_some() {
        fought.replace(Some(answer.clone()));
    }
    fought.borrow().clone()
}
