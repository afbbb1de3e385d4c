//! Summarizes the values set in a collapsed part of the form.

use hitdice_format::scenario::split;

use super::{Control, Row, Widget};

/// Lists the controls that are set in one line, such as `alignment lawful · riding · small shield`.
/// An item is listed by name only, without details such as its enchantment.
pub fn in_use(rows: &[Row]) -> String {
    let controls = || rows.iter().flatten();
    let is_a_detail = |control: &Control| {
        let item = control.path.rsplit_once('.').filter(|(_, key)| *key != "name");
        item.is_some_and(|(item, _)| {
            controls().any(|it| it.path.strip_suffix(".name") == Some(item))
        })
    };
    let set = controls().filter(|control| control.is_set() && !is_a_detail(control));
    set.filter_map(in_words).collect::<Vec<_>>().join(" · ")
}

fn in_words(control: &Control) -> Option<String> {
    let label = control.label.to_ascii_lowercase();
    match control.widget {
        Widget::Toggle(is_on) => is_on.then_some(label),
        Widget::Picker { .. } | Widget::Checks(_) => {
            Some(split(&control.text).collect::<Vec<_>>().join(", "))
        }
        _ => Some(format!("{label} {}", control.text.trim())),
    }
}
