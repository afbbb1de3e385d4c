//! Share: what the open tab shows, as text to copy or as a picture.
//!
//! The menu is in the header, but only the tab knows what it shows. So the tab draws [`share`], which
//! puts its buttons into that menu.

mod buttons;
mod height;
mod markup;
mod picture;
mod words;

use std::rc::Rc;

use hitdice_combat::study::{Finding, TableRow};
use hitdice_combat::wiki::Article;
use yew::prelude::*;

use crate::calculation::Answer;
use crate::stage::Stage;
pub use buttons::{address_of, share, to_clipboard};

/// The id of the menu's content.
const MENU: &str = "sharing";

/// What is shared.
#[derive(Clone)]
pub enum Subject {
    Result(Answer),
    /// The whole fight that goes with an answer.
    Fight(Answer),
    Finding(Rc<Excerpt>),
    /// The tables for wikis, and whether they are those of the latest edit.
    Article(Rc<Article>, bool),
}

/// A finding, with its table as the page shows it.
pub struct Excerpt {
    pub finding: Rc<Finding>,
    pub filter: String,
    /// The column that the rows are sorted by, and whether they are reversed.
    pub sort: Option<(usize, bool)>,
    /// False while it is the finding for an earlier edit.
    pub is_current: bool,
}

impl Excerpt {
    pub fn rows(&self) -> Vec<&TableRow> {
        self.finding.table.view(&self.filter, self.sort)
    }
}

/// A finding is equal only to its clones, as an answer is. Comparing what is in it would link that
/// code into the first download.
impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Result(a), Self::Result(b)) | (Self::Fight(a), Self::Fight(b)) => a == b,
            (Self::Finding(a), Self::Finding(b)) => Rc::ptr_eq(a, b),
            (Self::Article(a, is), Self::Article(b, was)) => Rc::ptr_eq(a, b) && is == was,
            _ => false,
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ShareProps {
    pub subject: Subject,
    pub stage: Stage,
}

pub fn menu() -> Html {
    html! {
        <details class="menu popup share">
            <summary>{ "Share" }</summary>
            <div id={MENU}></div>
        </details>
    }
}
