//! A thing's letter, as the game's map shows it.

use hitdice_combat::page::Glyph;
use yew::prelude::*;

/// It is on black in either theme, since the game's colours are made for that.
pub fn glyph(glyph: &Glyph) -> Html {
    html! { <span class="glyph" data-color={glyph.color} aria-hidden="true">{ glyph.symbol }</span> }
}
