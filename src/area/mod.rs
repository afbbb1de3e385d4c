//! A MUD's area file on the page: the button that opens one, the picker of its mobs, and the tab
//! that ranks them.
//!
//! The state holds only the file. It is read here, in a part that no first answer needs.

mod file;
mod mobs;
mod ranking;

use hitdice_combat::area;
use yew::prelude::*;

use crate::browser::extra;
use crate::stage::Stage;

#[derive(Clone, Copy)]
pub enum Piece {
    Button,
    Picker,
    Tab,
}

/// A link holds no file, so an embed has none to show.
pub fn is_offered(stage: &Stage) -> bool {
    !stage.is_embedded && area::is_read_in(stage.study.games()[stage.study.in_hand()])
}

/// Draws one piece, if the game has area files.
pub fn piece(piece: Piece, stage: &Stage) -> Html {
    if is_offered(stage) { fetched((piece, stage.clone())) } else { Html::default() }
}

extra!(fetched((Piece, Stage)) = draw, else |(piece, _), notice| match piece {
    Piece::Tab => notice,
    _ => Html::default(),
});

fn draw((piece, stage): (Piece, Stage)) -> Html {
    match piece {
        Piece::Button => file::button("another", "Area file…", &stage),
        Piece::Picker => html! { <mobs::Mobs {stage} /> },
        Piece::Tab => html! { <ranking::Tab {stage} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    stage: Stage,
}
