//! One control, drawn with the browser's own elements.

use hitdice_combat::games::Game;
use hitdice_combat::page::{Control, SelectOption, Widget};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::picker::{Picker, Source};
use super::{OnEdit, PROBLEM_ID};
use crate::callback::When;

/// A number's field has room for this many characters, unless it asks for more.
const SHORT_HINT: usize = 5;

#[derive(PartialEq, Properties)]
pub struct InputProps {
    pub game: Game,
    pub control: Control,
    /// Whether the scenario's error is in this field.
    pub invalid: bool,
    pub on_edit: OnEdit,
}

/// What every kind of control needs.
#[derive(Clone, PartialEq)]
pub struct Binding {
    pub id: AttrValue,
    pub name: AttrValue,
    pub label: AttrValue,
    pub text: AttrValue,
    pub invalid: Option<&'static str>,
    pub described_by: Option<&'static str>,
    pub set: Callback<String>,
}

#[component]
pub fn Input(InputProps { game, control, invalid, on_edit }: &InputProps) -> Html {
    let path = control.path.clone();
    let field = Binding {
        id: format!("field-{}", path.replace(' ', "-")).into(),
        name: path.clone().into(),
        label: control.label.clone().into(),
        text: control.text.clone().into(),
        invalid: invalid.then_some("true"),
        described_by: invalid.then_some(PROBLEM_ID),
        set: on_edit.reform(move |text| (path.clone(), text)),
    };
    let label = html! { <label for={&field.id}>{ &field.label }</label> };
    let (class, input) = match &control.widget {
        Widget::Toggle(on) => return toggle(field, *on),
        Widget::Remark => return html! { <p class="remark">{ field.label }</p> },
        Widget::Button => {
            let onclick = field.set.reform(|_| String::new());
            return html! { <button type="button" name={field.name} {onclick}>{ field.label }</button> };
        }
        Widget::Segments(options) => return segments(&field, options),
        Widget::Text(default) => ("text", text(&field, default, false, Callback::noop())),
        Widget::Checks(options) => return checks(&field, options),
        Widget::Stepper { default, down, up, digits } => (
            if default.chars().count() > SHORT_HINT { "number long" } else { "number" },
            stepper(field, default, [down, up], *digits),
        ),
        Widget::Select(options) => ("menu", html! { <Menu {field} options={options.clone()} /> }),
        &Widget::Picker { catalog, nothing } => (
            "wide",
            html! { <Picker game={*game} {field} source={Source::Game(catalog)} {nothing} /> },
        ),
    };
    html! { <div class={classes!("field", class)}>{ label }{ input }</div> }
}

/// Text, not `type="number"`, which throws away what it cannot read and has no room for `18/**`.
fn stepper(field: Binding, default: &str, [down, up]: [&Option<String>; 2], digits: bool) -> Html {
    let button = |symbol: &str, verb: &str, next: &Option<String>| {
        let text = next.clone().unwrap_or_default();
        html! {
            <button
                type="button"
                tabindex="-1"
                aria-label={format!("{verb} {}", field.label)}
                disabled={next.is_none()}
                onclick={field.set.reform(move |_| text.clone())}
            >{ symbol }</button>
        }
    };
    let steps = [("ArrowDown", down.clone()), ("ArrowUp", up.clone())];
    let onkeydown = field.set.when(move |event: KeyboardEvent| {
        let (_, next) = steps.iter().find(|(key, _)| *key == event.key())?;
        event.prevent_default();
        next.clone()
    });
    html! {
        <div class="stepper">
            { button("−", "Lower", down) }
            { text(&field, default, digits, onkeydown) }
            { button("+", "Raise", up) }
        </div>
    }
}

fn text(field: &Binding, default: &str, digits: bool, onkeydown: Callback<KeyboardEvent>) -> Html {
    html! {
        <input
            id={&field.id}
            name={&field.name}
            value={&field.text}
            placeholder={default.to_owned()}
            inputmode={digits.then_some("numeric")}
            autocomplete="off"
            aria-invalid={field.invalid}
            aria-describedby={field.described_by}
            oninput={field.set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
            {onkeydown}
        />
    }
}

fn segments(field: &Binding, options: &[SelectOption]) -> Html {
    let segment = |option: &SelectOption| {
        let value = option.value.clone();
        html! {
            <label>
                <input
                    type="radio"
                    name={&field.name}
                    value={value.clone()}
                    checked={option.chosen}
                    onchange={field.set.reform(move |_| value.clone())}
                />
                { &option.label }
            </label>
        }
    };
    html! {
        <div class="segments" role="radiogroup" aria-label={&field.label} aria-describedby={field.described_by}>
            { for options.iter().map(segment) }
        </div>
    }
}

/// Keeps a `<select>` on `value`. Once a person has used one, it no longer follows `selected`.
#[hook]
pub fn use_menu(value: &str) -> NodeRef {
    let node = use_node_ref();
    let (menu, value) = (node.clone(), value.to_owned());
    use_effect(move || {
        menu.cast::<HtmlSelectElement>().into_iter().for_each(|menu| menu.set_value(&value))
    });
    node
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    field: Binding,
    options: Vec<SelectOption>,
}

#[component]
fn Menu(MenuProps { field, options }: &MenuProps) -> Html {
    let menu =
        use_menu(options.iter().find(|option| option.chosen).map_or("", |option| &option.value));
    let listed = |over_cap: bool| {
        html! {
            for option in options.iter().filter(|option| option.is_over_cap == over_cap) {
                <option value={option.value.clone()} selected={option.chosen}>{ &option.label }</option>
            }
        }
    };
    html! {
        <select
            ref={menu}
            id={&field.id}
            name={&field.name}
            aria-invalid={field.invalid}
            aria-describedby={field.described_by}
            onchange={field.set.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value())}
        >
            { listed(false) }
            if options.iter().any(|option| option.is_over_cap) {
                <optgroup label="Over your role's cap">{ listed(true) }</optgroup>
            }
        </select>
    }
}

fn toggle(field: Binding, on: bool) -> Html {
    let onchange = field.set.reform(move |_| if on { "" } else { "true" }.to_owned());
    html! {
        <label class="check">
            <input type="checkbox" name={field.name} checked={on} aria-invalid={field.invalid} {onchange} />
            { field.label }
        </label>
    }
}

fn checks(field: &Binding, options: &[SelectOption]) -> Html {
    let check = |option: &SelectOption| {
        let after = options.iter().filter(|other| other.chosen != (*other == option));
        let text = after.map(|other| other.value.as_str()).collect::<Vec<_>>().join(",");
        html! {
            <label class="check">
                <input
                    type="checkbox"
                    name={&field.name}
                    value={option.value.clone()}
                    checked={option.chosen || option.given_by.is_some()}
                    disabled={option.given_by.is_some()}
                    onchange={field.set.reform(move |_| text.clone())}
                />
                { &option.label }
                if let Some(giver) = option.given_by {
                    <small>{ format!("(from {giver})") }</small>
                }
            </label>
        }
    };
    html! {
        <fieldset class="checks" aria-describedby={field.described_by}>
            <legend>{ &field.label }</legend>
            { for options.iter().map(check) }
        </fieldset>
    }
}
