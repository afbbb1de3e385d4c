//! The controls that a game asks the page for.

use hitdice_format::names;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{
    Field, Kind, MOST_ENTRIES, Params, Strength, is_within, join, split,
};

use super::Catalog;

/// A form: its panels, in order.
pub type Form = Vec<Section>;

/// Controls that stand side by side.
pub type Row = Vec<Control>;

/// One panel of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// Its heading.
    pub title: &'static str,
    /// The common controls.
    pub rows: Vec<Row>,
    /// The less common controls, which are hidden until the user expands the panel.
    pub more: Vec<Row>,
}

/// The control for one parameter.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The parameter.
    pub path: String,
    /// Its label.
    pub label: String,
    /// What the parameter holds, as typed.
    pub text: String,
    /// How it is edited.
    pub widget: Widget,
}

/// The ways to edit a parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    /// Text that can be stepped up and down.
    Stepper {
        /// What empty text stands for.
        default: String,
        /// The text one step down, if there is one.
        down: Option<String>,
        /// The text one step up, if there is one.
        up: Option<String>,
        /// Whether the value consists only of digits, so that a phone can show a numeric keypad.
        digits: bool,
    },
    /// One of a few options, in a menu.
    Select(Vec<SelectOption>),
    /// One of a few options, all in view.
    Segments(Vec<SelectOption>),
    /// Free text, with what empty text stands for.
    Text(String),
    /// A button that shows the control's label. Pressing it counts as an edit of the control's
    /// path, which the game handles in `Forms::follow_up`.
    Button,
    /// A line of text with nothing to edit. The text is the control's label.
    Remark,
    /// Any of a few options.
    Checks(Vec<SelectOption>),
    /// Yes or no.
    Toggle(bool),
    /// One of a long list.
    Picker {
        /// Which list.
        catalog: Catalog,
        /// What choosing nothing is called, if that is allowed.
        nothing: Option<&'static str>,
    },
}

/// One option of a menu or a set of check boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SelectOption {
    /// What it puts in the parameter.
    pub value: String,
    /// What it shows.
    pub label: String,
    /// Whether it is chosen.
    pub chosen: bool,
    /// What gives it whether or not it is chosen, such as `role`. Its box is then ticked for good, but
    /// the parameter holds it only if it is chosen.
    pub given_by: Option<&'static str>,
    /// Whether it is a rank that the hero's role cannot reach. A menu lists those apart.
    pub is_over_cap: bool,
}

impl SelectOption {
    /// An option that nothing gives, and that is within the role's reach.
    pub fn new(value: impl Into<String>, label: impl Into<String>, chosen: bool) -> Self {
        Self {
            value: value.into(),
            label: label.into(),
            chosen,
            given_by: None,
            is_over_cap: false,
        }
    }
}

impl Section {
    /// The title of the panel with the settings of a whole fight, which a page shows beside its result.
    pub const FIGHT: &str = "Whole fight";

    /// The title of the panel with a row for each slot of the hero's, and what the gear adds up to.
    pub const EQUIPMENT: &str = "Equipment";

    /// Creates a panel, leaving out empty rows.
    pub fn new(title: &'static str, mut rows: Vec<Row>, mut more: Vec<Row>) -> Self {
        rows.retain(|row| !row.is_empty());
        more.retain(|row| !row.is_empty());
        Self { title, rows, more }
    }

    /// Every control, in view or not.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().chain(&self.more).flatten()
    }

    /// Takes out of `more` each control whose parameter is in one of `others`, or earlier in this
    /// panel. That leaves a field within reach whatever the other panels show.
    pub fn without_repeats(mut self, others: &[Self]) -> Self {
        let more = std::mem::take(&mut self.more);
        for mut row in more {
            row.retain(|control| {
                !others.iter().chain([&self]).any(|section| section.has(&control.path))
            });
            if !row.is_empty() {
                self.more.push(row);
            }
        }
        self
    }

    /// Whether it has the control for `path`.
    pub fn has(&self, path: &str) -> bool {
        self.controls().any(|control| control.path == path)
    }

    /// Shows each of the `derived` values as what its empty field stands for, since the player has
    /// not typed it.
    pub fn imply(&mut self, derived: &Params) {
        for control in self.rows.iter_mut().chain(&mut self.more).flatten() {
            if let Widget::Stepper { default, .. } = &mut control.widget
                && derived.get(&control.path).is_some()
            {
                *default = std::mem::take(&mut control.text);
            }
        }
    }
}

impl Control {
    /// Whether an error in `field` belongs beside this control.
    pub fn owns(&self, field: &str) -> bool {
        is_within(field, &self.path)
    }

    /// Whether something has been put in it.
    pub fn is_set(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// The usual control for `field` of the group at `parent`.
    pub fn of(params: &Params, parent: &str, field: &Field) -> Self {
        let mut control = Self::blank(params, join(parent, field.key), field.label);
        match field.kind {
            Kind::Integer { min, max, default } => control.stepping(min, max, default),
            Kind::Strength => control.widget = strength_stepper(&control.text),
            Kind::Choice { options, default } => control = control.among(options, default),
            Kind::List(Kind::Choice { options, .. }) => control = control.any_of(options),
            _ => {}
        }
        control
    }

    /// Like [`of`](Self::of), for a number whose default depends on other fields, such as a
    /// monster's level.
    pub fn by_default(params: &Params, parent: &str, field: &Field, default: Option<i32>) -> Self {
        let mut field = *field;
        if let Kind::Integer { min, max, .. } = field.kind {
            field.kind = Kind::Integer { min, max, default };
        }
        Self::of(params, parent, &field)
    }

    /// A picker from `catalog`. `nothing` is what choosing none is called, if that is allowed.
    pub fn picker(
        params: &Params,
        path: &str,
        label: &str,
        catalog: Catalog,
        nothing: Option<&'static str>,
    ) -> Self {
        Self {
            widget: Widget::Picker { catalog, nothing },
            ..Self::blank(params, path.into(), label)
        }
    }

    /// Creates a toggle for `path`. Other kinds of control start from this and replace its widget.
    pub fn blank(params: &Params, path: String, label: &str) -> Self {
        let text = params.get(&path).unwrap_or_default().to_owned();
        Self { widget: Widget::Toggle(params.is_on(&path)), path, label: label.to_owned(), text }
    }

    /// A menu for a flag that may be on unless it is given, with the words for yes and for no.
    pub fn yes_or_no(
        params: &Params,
        parent: &str,
        field: &Field,
        default: bool,
        words: [&str; 2],
    ) -> Self {
        let given = Self::of(params, parent, field);
        let is_on = if given.is_set() { params.is_on(&given.path) } else { default };
        let option = |(value, label): (bool, &str)| {
            SelectOption::new(value.to_string(), label, value == is_on)
        };
        Self {
            widget: Widget::Select([true, false].into_iter().zip(words).map(option).collect()),
            ..given
        }
    }

    /// The same control under another label.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Turns the control into a menu of `values`. If its current text is none of them, that text is
    /// added as an option, so that the user can see the value that an error refers to.
    pub fn among(self, values: &[&str], default: &str) -> Self {
        let typed = Some(self.text.trim()).filter(|text| !text.is_empty()).unwrap_or(default);
        Self { widget: Widget::Select(options(values, &[typed])), ..self }
    }

    /// Check boxes. As in a menu, text that is none of the `values` stays as an option.
    pub fn any_of(self, values: &[&str]) -> Self {
        let typed: Vec<&str> = split(&self.text).take(MOST_ENTRIES + 1).collect();
        Self { widget: Widget::Checks(options(values, &typed)), ..self }
    }

    /// Turns a menu into a row of buttons, so that all of its options are visible.
    pub fn in_view(self) -> Self {
        let Widget::Select(options) = self.widget else { return self };
        Self { widget: Widget::Segments(options), ..self }
    }

    /// Creates a line of text to show among the controls. `key` must differ from that of any other
    /// remark.
    pub fn remark(key: &str, text: impl Into<String>) -> Self {
        Self {
            path: format!("#{key}"),
            label: text.into(),
            text: String::new(),
            widget: Widget::Remark,
        }
    }

    /// Creates the remark that gives a monster's speed and attacks.
    pub fn attacks(speed: i32, attacks: Vec<String>) -> Self {
        let attacks = if attacks.is_empty() { "no attacks".to_owned() } else { attacks.join(", ") };
        Self::remark("attacks", format!("Speed {speed}; {attacks}."))
    }

    /// Changes what each option of a menu shows.
    pub fn showing(mut self, label: impl Fn(&SelectOption) -> String) -> Self {
        if let Widget::Select(options) | Widget::Segments(options) | Widget::Checks(options) =
            &mut self.widget
        {
            options.iter_mut().for_each(|option| option.label = label(option));
        }
        self
    }

    /// Says of each check box what [gives](SelectOption::given_by) its option, if anything does.
    pub fn given(mut self, giver: &dyn Fn(&str) -> Option<&'static str>) -> Self {
        if let Widget::Checks(options) = &mut self.widget {
            options.iter_mut().for_each(|option| option.given_by = giver(&option.value));
        }
        self
    }

    /// Marks the ranks of a skill that the role cannot reach.
    pub fn capped(mut self, is_over: impl Fn(&str) -> bool) -> Self {
        if let Widget::Select(options) = &mut self.widget {
            options.iter_mut().for_each(|option| option.is_over_cap = is_over(&option.value));
        }
        self
    }

    /// The value of a menu's chosen option.
    pub fn chosen(&self) -> Option<&str> {
        let Widget::Select(options) = &self.widget else { return None };
        options.iter().find(|option| option.chosen).map(|option| option.value.as_str())
    }

    fn stepping(&mut self, min: i32, max: i32, default: Option<i32>) {
        let now = self.text.trim().parse::<i32>().ok().or(default);
        let step = |by| {
            let next = now.map_or(min.max(0), |now| now.saturating_add(by)).clamp(min, max);
            (Some(next) != now).then(|| next.to_string())
        };
        let default = default.map(|number| number.to_string()).unwrap_or_default();
        self.widget = Widget::Stepper { default, down: step(-1), up: step(1), digits: min >= 0 };
    }

    /// Sets the placeholder of an empty stepper, for a default that is not a single number, such as
    /// `3d8`.
    pub fn hinting(mut self, hint: String) -> Self {
        if let Widget::Stepper { default, .. } = &mut self.widget {
            *default = hint;
        }
        self
    }
}

/// Puts a word before each label, to tell these controls from others of the same name.
pub fn owned_by(owner: &str, row: Row) -> Row {
    let owned = |control: Control| {
        let label = format!("{owner} {}", control.label.to_ascii_lowercase());
        control.labelled(label)
    };
    row.into_iter().map(owned).collect()
}

fn options(values: &[&str], typed: &[&str]) -> Vec<SelectOption> {
    let option = |value: &str, chosen| SelectOption::new(value, capitalized(value), chosen);
    let mut options: Vec<_> = values.iter().map(|value| option(value, false)).collect();
    for typed in typed {
        match names::position(values.iter().copied(), typed) {
            Some(place) => options[place].chosen = true,
            None => options.push(option(typed, true)),
        }
    }
    options
}

fn strength_stepper(text: &str) -> Widget {
    let ladder = Strength::ladder;
    let now = Strength::parse(text).unwrap_or(Strength::DEFAULT);
    Widget::Stepper {
        default: Strength::DEFAULT.to_string(),
        down: ladder().filter(|&rung| rung < now).max().map(|rung| rung.to_string()),
        up: ladder().filter(|&rung| rung > now).min().map(|rung| rung.to_string()),
        digits: false,
    }
}
