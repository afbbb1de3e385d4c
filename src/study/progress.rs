//! How far the work on a question has come, with a button to stop it.

use hitdice_combat::report::wording::counted;
use yew::prelude::*;

use crate::browser::Work;

/// Beyond this many seconds, the time that is left is given in minutes.
const MOST_SECONDS: u32 = 90;

pub fn progress(work: &Work) -> Html {
    let words = match work.seconds_left {
        _ if work.is_stopped => "Stopped before there was an answer.".to_owned(),
        Some(left) if left > MOST_SECONDS => format!("About {} minutes left", (left + 30) / 60),
        Some(left) => format!("About {} left", counted(left, "second")),
        None => String::new(),
    };
    html! {
        <div class={classes!("progress", work.is_stopped.then_some("stopped"))}>
            if !work.is_stopped {
                <progress aria-label="Working" value={work.progress.unwrap_or(1.0).to_string()} />
            }
            <span>{ words }</span>
            <button type="button" name="stop" onclick={&work.stop_or_start}>
                { if work.is_stopped { "Start again" } else { "Stop" } }
            </button>
        </div>
    }
}
