//! Choosing an area file, and reading it.

use std::cell::RefCell;
use std::rc::Rc;

use hitdice_combat::area::{self, Area, MOST_AREA_BYTES, Mob};
use hitdice_combat::games::Game;
use hitdice_combat::page::{Choice, Glyph};
use hitdice_combat::report::wording::fixed;
use hitdice_combat::{Problem, pace};
use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::action::Action;
use crate::browser::{Wish, in_slices, spawn_for_an_effect};
use crate::callback::When;
use crate::stage::Stage;

/// Work on this many mobs takes about a millisecond.
pub const MOBS_AT_A_TIME: usize = 100;

/// A file with what it holds.
#[derive(Clone)]
pub struct Opened {
    pub file: File,
    pub area: Rc<Area>,
    /// What the picker offers, in the order of the mobs.
    pub choices: Rc<Vec<Choice>>,
}

impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file
    }
}

thread_local! {
    /// The file that was read last. A browser refuses to read one again once it has been saved anew.
    static LATEST: RefCell<Option<Opened>> = const { RefCell::new(None) };
}

/// A button that opens the browser's dialog for a file.
pub fn button(class: &'static str, label: &'static str, stage: &Stage) -> Html {
    let onchange = stage.dispatch.when(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files()?.get(0)?;
        // The same file can then be chosen again, after a builder has changed it.
        input.set_value("");
        Some(Action::OpenArea(file))
    });
    html! {
        <label class={classes!("area-file", class)}>{ label }<input type="file" name="area-file" {onchange} /></label>
    }
}

/// The area in the stage's file, once that has been read.
#[hook]
pub fn use_area(stage: &Stage) -> Option<Opened> {
    let game = stage.study.games()[stage.study.in_hand()].loaded();
    let opened = use_state(|| LATEST.with_borrow(Clone::clone));
    let done = opened.setter();
    use_effect_with(stage.area_file.clone().zip(game), move |wanted| {
        let wanted = wanted.clone();
        spawn_for_an_effect(async move |wish| {
            let Some((file, game)) = wanted else { return };
            let opened = open(file, game, &wish).await;
            if wish.stands() {
                done.set(opened);
            }
        })
    });
    (*opened).clone().filter(|opened| Some(&opened.file) == stage.area_file.as_ref())
}

/// Reads a file in slices. It gives `None` if the `wish` has ended meanwhile.
async fn open(file: File, game: Game, wish: &Wish) -> Option<Opened> {
    let known = || LATEST.with_borrow(Clone::clone).filter(|opened| opened.file == file);
    if let Some(opened) = known() {
        return Some(opened);
    }
    let bytes = bytes_of(&file).await;
    let reading = RefCell::new(Box::pin(read(&file, game, bytes)));
    // The picker and the tab both ask for a file, and the first to finish reads it for both.
    let goes_on = || wish.stands() && known().is_none();
    if let Some(opened) = in_slices(&goes_on, || pace::step(reading.borrow_mut().as_mut())).await {
        LATEST.set(Some(opened));
    }
    known()
}

async fn read(file: &File, game: Game, bytes: Option<Vec<u8>>) -> Opened {
    let area = match bytes {
        Some(bytes) => area::read_paced(game, &bytes).await,
        None => None,
    };
    let unread = || Area::refused(Problem::new("", "The browser could not read this file."));
    let (area, mut choices) = (area.unwrap_or_else(unread), Vec::new());
    for mobs in area.mobs.chunks(MOBS_AT_A_TIME) {
        pace::pause().await;
        choices.extend(mobs.iter().map(choice));
    }
    Opened { file: file.clone(), area: area.into(), choices: choices.into() }
}

/// A search finds a mob by its name, its vnum, or the keywords that the game knows it by.
fn choice(mob: &Mob) -> Choice {
    let symbol = mob.keywords.chars().find(|it| it.is_ascii_alphabetic()).unwrap_or('?');
    let facts = format!("level {}, {} HP, {}", mob.level, fixed(mob.hit_points, 0), mob.facts);
    let others = [&*mob.keywords, &mob.vnum.to_string()];
    // A choice's name lasts as long as the page. An area's names come to a few kilobytes.
    Choice::new(mob.title().leak(), &others, Glyph { symbol, color: "white" }, facts)
}

/// The bytes of a file, or enough of them for it to be refused as too large.
async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, (MOST_AREA_BYTES + 1) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
