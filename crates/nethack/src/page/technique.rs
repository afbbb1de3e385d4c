//! The control for the hero's technique.

use hitdice_format::Named;
use hitdice_game::page::{Control, Row};

use crate::controls::Controls;
use crate::fields::TECHNIQUE;
use crate::paths;
use crate::vocabulary::{Action, Technique};

/// A menu that offers the role's own technique, or none. A technique that is already set stays in
/// view whatever the role.
pub fn control(make: &Controls<'_>, action: Action) -> Row {
    let own = make.role.technique.filter(|_| !action.is_the_monsters());
    let is_set =
        make.tables.has_techniques() && make.params.filled(paths::TECHNIQUE_NAME).is_some();
    if own.is_none() && !is_set {
        return Row::new();
    }
    let offered: Vec<_> = [""].into_iter().chain(own.map(Technique::name)).collect();
    let control = Control::blank(make.params, paths::TECHNIQUE_NAME.to_owned(), TECHNIQUE.label);
    vec![control.among(&offered, "").in_view().showing(|option| match option.value.as_str() {
        "" => "No technique".to_owned(),
        _ => option.label.clone(),
    })]
}
