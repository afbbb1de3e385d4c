//! The whole state as text, for the browser's history and for the next visit.
//!
//! An address holds what is shown. This holds that and what is private to the visitor as well: whose
//! hero it is, and what has been put aside for other games and targets.

use hitdice_combat::Params;
use hitdice_combat::study::{Kept, tags};
use hitdice_format::Named;

use crate::link;
use crate::owner::{Owner, Whose};
use crate::state::State;

const LINK: &str = "link";
const WHOSE: &str = "whose";
const AWAY: &str = "away";
const REAL: &str = "real";
/// Each value that is put aside is written as four of these in a row.
const ASIDE: &str = "aside";

pub fn write(state: &State) -> String {
    let (owner, study) = (&state.owner, &state.study);
    let mut text = form_urlencoded::Serializer::new(String::new());
    text.append_pair(LINK, &link::write(state)).append_pair(WHOSE, owner.whose.name());
    text.append_pair(AWAY, owner.away.map_or("", Whose::name));
    text.append_pair(REAL, &owner.real.as_ref().map(link::of_hero).unwrap_or_default());
    text.append_pair(
        tags::FROM_EXAMPLE,
        study.shared().get(tags::FROM_EXAMPLE).unwrap_or_default(),
    );
    for Kept { setup, owner, path, text: value } in &study.aside.0 {
        for part in [setup, owner, path, value] {
            text.append_pair(ASIDE, part);
        }
    }
    text.finish()
}

/// Reads what [`write`] wrote, for a visitor with these own `heroes`. Returns `None` for any other
/// text.
pub fn read(text: &str, heroes: &[Params]) -> Option<State> {
    let pairs: Vec<_> = form_urlencoded::parse(text.as_bytes()).collect();
    let all = |key| pairs.iter().filter(move |(known, _)| known == key).map(|(_, text)| &**text);
    let one = |key| all(key).next();
    let (mut study, view, unread) = link::as_written(one(LINK)?);
    let marks = one(tags::FROM_EXAMPLE).filter(|list| !list.is_empty());
    study.fill_in(&Params::default().with(marks.map(|list| (tags::FROM_EXAMPLE, list))));
    for kept in all(ASIDE).collect::<Vec<_>>().as_chunks().0 {
        let [setup, owner, path, text] = kept.map(str::to_owned);
        study.aside.0.push(Kept { setup, owner, path, text });
    }
    let owner = Owner {
        real: one(REAL).and_then(link::hero),
        away: one(AWAY).and_then(Whose::from_name),
        ..Owner::new(Whose::from_name(one(WHOSE)?)?, heroes)
    };
    Some(State::opened(study, view, unread, owner))
}
