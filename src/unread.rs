//! Tells the visitor which parts of their link could not be read.

use hitdice_combat::Problem;
use hitdice_format::names::quoted;
use yew::prelude::*;

use crate::action::{Action, Dispatch};

/// The most problems that the notice lists.
const SHOWN: usize = 5;

/// Says what is wrong with one parameter. No control stands for it, so it is quoted as written.
pub fn in_words(problem: &Problem) -> String {
    match problem.field.as_str() {
        "" => problem.message.clone(),
        written => format!("The link's {} is left out. {}", quoted(written), problem.message),
    }
}

pub fn notice(problems: &[Problem], dispatch: &Dispatch) -> Html {
    html! {
        if !problems.is_empty() {
            <div class="notice" role="status">
                <div>
                    <strong>{ "Part of this link could not be read." }</strong>
                    <ul>
                        for problem in problems.iter().take(SHOWN) {
                            <li>{ in_words(problem) }</li>
                        }
                        if problems.len() > SHOWN {
                            <li>{ format!("And {} more.", problems.len() - SHOWN) }</li>
                        }
                    </ul>
                </div>
                <button type="button" onclick={dispatch.reform(|_| Action::DismissUnread)}>{ "Dismiss" }</button>
            </div>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link;

    #[test]
    fn an_unknown_parameter_is_quoted_in_a_sentence() {
        assert_eq!(
            in_words(&link::read("?monster=newt&hero.levle=3").unread[0]),
            "The link's “hero.levle” is left out. There is no field “levle”. Did you mean level?"
        );
    }
}
