//! A long list that is searched by typing: a combobox.

use std::cell::RefCell;
use std::rc::Rc;

use hitdice_combat::games::Game;
use hitdice_combat::page::{Catalog, Choice, chosen, search_or_nothing};
use web_sys::{Element, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::change::{ChangeProps, change};
use super::controls::Binding;
use super::options::{ROW, top_showing, window};
use crate::browser::painted;
use crate::focus::focus;
use crate::glyph::glyph;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub game: Game,
    pub field: Binding,
    pub source: Source,
    /// What choosing nothing is called, if that is allowed.
    pub nothing: Option<&'static str>,
}

/// Where a picker's choices come from.
#[derive(Clone)]
pub enum Source {
    /// One of the game's lists, whose names go into the field.
    Game(Catalog),
    /// A list that the player has brought.
    Own(Rc<Vec<Choice>>),
}

/// A list is equal only to its clones. Comparing its choices would add to the first download.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(ours), Self::Game(theirs)) => ours == theirs,
            (Self::Own(ours), Self::Own(theirs)) => Rc::ptr_eq(ours, theirs),
            _ => false,
        }
    }
}

/// The list while it is open.
#[derive(Clone)]
struct Search {
    /// `None` until something is typed: the whole list shows.
    typed: Option<String>,
    active: usize,
    /// The row that the list is scrolled to.
    top: usize,
}

impl Search {
    fn at(typed: Option<String>, active: usize, top: usize) -> Self {
        Self { typed, active, top: top_showing(active, top) }
    }
}

/// A picker's state and what changes it.
///
/// The search is in a cell, not in a render's copy: the blur that follows Tab can come before the
/// next render, and must see that the choice is made.
struct Combobox {
    game: Game,
    choices: Rc<Vec<Choice>>,
    /// What choosing nothing is called, if that is allowed.
    nothing: Option<&'static str>,
    field: Binding,
    search: Rc<RefCell<Option<Search>>>,
    redraw: UseForceUpdateHandle,
}

impl Combobox {
    fn search(&self) -> Option<Search> {
        self.search.borrow().clone()
    }

    fn typed(&self) -> Option<String> {
        self.search()?.typed
    }

    fn current(&self) -> Option<&Choice> {
        chosen(&self.choices, &self.field.text)
    }

    /// The choices that answer what is typed, where `None` is the choice of nothing.
    fn offered(&self) -> Vec<Option<&Choice>> {
        let typed = self.typed().unwrap_or_default();
        let typed = self.game.listing.schema.name_in(&self.field.name, &typed).unwrap_or(typed);
        let found = search_or_nothing(&self.choices, self.nothing, &typed).into_iter();
        found.map(|place| place.map(|place| &self.choices[place])).collect()
    }

    /// What choosing puts in the field: the name, after any words such as `blessed +7`.
    fn text_for(&self, name: &str) -> String {
        let typed = self.typed().unwrap_or_default();
        let Some(bare) = self.game.listing.schema.name_in(&self.field.name, &typed) else {
            return name.to_owned();
        };
        typed.rfind(&bare).map_or(typed.clone(), |place| [&typed[..place], name].concat())
    }

    fn show(&self, search: Option<Search>) {
        self.search.replace(search);
        self.redraw.force_update();
    }

    fn open(&self) {
        if self.search().is_none() {
            let current = self.current();
            let place = self.offered().iter().position(|&choice| choice == current);
            self.show(Some(Search::at(None, place.unwrap_or(0), 0)));
        }
    }

    /// Closes the list, and sets the field if there is a `name` for it.
    fn close(&self, name: Option<String>) {
        self.show(None);
        if name.as_deref() == Some("") {
            keep_focus_in_the_list(&self.field.name);
        }
        name.into_iter().for_each(|name| self.field.set.emit(name));
    }

    /// Takes the choice that is highlighted. Text that names nothing is kept, and gets its error with
    /// the nearest names.
    fn choose(&self) {
        let active = self.search().and_then(|search| self.offered().get(search.active).copied());
        self.close(active.map(|choice| self.text_for(name_of(choice))).or(self.typed()));
    }

    /// Acts on the focus going elsewhere. The top of a list that has not been searched is nobody's
    /// choice, unless it is the choice of nothing and the field was emptied for it.
    fn leave(&self) {
        let Some(Search { typed, active, .. }) = self.search() else { return };
        let is_meant = |text: String| !text.trim().is_empty() || self.nothing.is_some();
        if active > 0 || typed.is_some_and(is_meant) { self.choose() } else { self.close(None) }
    }

    /// Acts on a key, and says whether that uses it up.
    fn press(&self, key: &str) -> bool {
        let Some(Search { typed, active, top }) = self.search() else {
            let opens = matches!(key, "ArrowDown" | "ArrowUp");
            if opens {
                self.open();
            }
            return opens;
        };
        let offered = self.offered();
        let last = offered.len().saturating_sub(1);
        let go_to = |active| self.show(Some(Search::at(typed.clone(), active, top)));
        match key {
            "ArrowDown" => go_to(if active < last { active + 1 } else { 0 }),
            "ArrowUp" => go_to(active.checked_sub(1).unwrap_or(last)),
            "PageDown" => go_to((active + 8).min(last)),
            "PageUp" => go_to(active.saturating_sub(8)),
            "Enter" => self.choose(),
            "Tab" => self.leave(),
            "Escape" => self.close(None),
            _ => return false,
        }
        key != "Tab"
    }

    fn on<E>(self: &Rc<Self>, handle: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let picker = Rc::clone(self);
        Callback::from(move |event| handle(&picker, event))
    }
}

#[component]
pub fn Picker(PickerProps { game, field, source, nothing }: &PickerProps) -> Html {
    let choices = use_memo((*game, source.clone()), |(game, source)| match source {
        Source::Game(catalog) => Rc::new(game.choices(*catalog)),
        Source::Own(choices) => choices.clone(),
    });
    let picker = Rc::new(Combobox {
        game: *game,
        choices: Rc::clone(&*choices),
        nothing: *nothing,
        field: field.clone(),
        search: use_mut_ref(|| None),
        redraw: use_force_update(),
    });
    let (typed, active) = (picker.typed(), picker.search().map(|search| search.active));
    let offered = if active.is_some() { picker.offered() } else { Vec::new() };
    let option_id = |place: usize| format!("{}-{place}", field.id);
    use_effect_with((active.map(option_id), typed.clone()), |(id, _)| {
        id.iter().filter_map(|id| gloo::utils::document().get_element_by_id(id)).for_each(reveal);
    });

    // After a choice, typing starts a new search and does not add to the name.
    let input = use_node_ref();
    use_effect_with(
        (input.clone(), field.text.clone(), typed.is_some()),
        |(input, _, is_typing)| {
            let has_focus = |input: &HtmlInputElement| input.matches(":focus") == Ok(true);
            input
                .cast()
                .filter(|input| !is_typing && has_focus(input))
                .iter()
                .for_each(HtmlInputElement::select);
        },
    );

    let onkeydown = picker.on(|picker, event: KeyboardEvent| {
        if picker.press(&event.key()) {
            event.prevent_default();
        }
    });
    let oninput = picker.on(|picker, event: InputEvent| {
        picker.show(Some(Search::at(Some(input_of(&event).value()), 0, 0)));
    });
    let onclick = picker.on(|picker, _| picker.open());
    // Only Tab takes what the arrows alone have moved to.
    let onblur = picker.on(|picker, _| match picker.typed() {
        Some(_) => picker.leave(),
        None => picker.close(None),
    });

    let onscroll = picker.on(|picker, event: Event| {
        let top = event.target_unchecked_into::<Element>().scroll_top() as usize / ROW;
        if let Some(search) = picker.search().filter(|search| search.top != top) {
            picker.show(Some(Search { top, ..search }));
        }
    });

    let drawn = window(offered.len(), picker.search().map_or(0, |search| search.top));
    let option = |place: usize| {
        let (choice, name) = (offered[place], name_of(offered[place]));
        html! {
            <li
                key={place}
                id={option_id(place)}
                role="option"
                aria-posinset={(place + 1).to_string()}
                aria-setsize={offered.len().to_string()}
                aria-selected={(Some(place) == active).to_string()}
                onclick={picker.on(move |picker, _| picker.close(Some(picker.text_for(name))))}
            >
                if let Some(choice) = choice {
                    { glyph(&choice.glyph) }
                    <span class="name">{ choice.name }</span>
                    <span class="facts">{ &choice.facts }</span>
                } else {
                    <span class="name nothing">{ nothing.unwrap_or_default() }</span>
                }
                if matches!(source, Source::Game(_)) {
                    { change(ChangeProps { game: *game, path: field.name.clone(), text: picker.text_for(name).into() }) }
                }
            </li>
        }
    };
    let (list_id, is_listed) = (format!("{}-list", field.id), !offered.is_empty());
    html! {
        <>
            <div class="picker">
                { picker.current().filter(|_| typed.is_none()).map(|choice| glyph(&choice.glyph)) }
                <input
                    ref={input}
                    id={&field.id}
                    name={&field.name}
                    value={typed.map_or(field.text.clone(), Into::into)}
                    placeholder={nothing.unwrap_or("type to search")}
                    role="combobox"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-autocomplete="list"
                    aria-expanded={is_listed.to_string()}
                    aria-controls={is_listed.then(|| list_id.clone())}
                    aria-activedescendant={active.filter(|place| drawn.contains(place)).map(option_id)}
                    aria-invalid={field.invalid}
                    aria-describedby={field.described_by}
                    onfocus={|event: FocusEvent| input_of(&event).select()}
                    {oninput} {onkeydown} {onclick} {onblur}
                />
            </div>
            if is_listed {
                // Pressing on the list must not take the focus, or it would close before the click.
                <ul
                    class="options"
                    id={list_id}
                    role="listbox"
                    tabindex="-1"
                    aria-label={&field.label}
                    style={format!("--above: {}; --below: {}", drawn.start, offered.len() - drawn.end)}
                    onmousedown={|event: MouseEvent| event.prevent_default()}
                    {onscroll}
                >
                    { for drawn.clone().map(option) }
                </ul>
            } else if active.is_some() {
                <p class="options" role="status">{ "Nothing has a name like that." }</p>
            }
        </>
    }
}

/// Taking off a piece of armor removes its picker. If the focus goes with it, this moves the focus to
/// the picker that adds a piece to the same list.
fn keep_focus_in_the_list(path: &str) {
    let is_lost =
        || gloo::utils::document().active_element().as_ref() == Some(&gloo::utils::body());
    let Some(list) = path.rsplitn(3, '.').nth(2).filter(|_| !is_lost()) else { return };
    let empty_one = format!("[name^='{list}.'][role=combobox]:placeholder-shown");
    yew::platform::spawn_local(async move {
        painted().await;
        if is_lost() {
            focus(&empty_one);
        }
    });
}

fn name_of(choice: Option<&Choice>) -> &'static str {
    choice.map_or("", |choice| choice.name)
}

fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

fn reveal(option: Element) {
    let nearest = ScrollIntoViewOptions::new();
    nearest.set_block(ScrollLogicalPosition::Nearest);
    option.scroll_into_view_with_scroll_into_view_options(&nearest);
}
