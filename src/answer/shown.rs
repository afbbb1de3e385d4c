//! The properties of a component that draws some part of an answer.

use yew::prelude::*;

use crate::calculation::Answer;
use crate::stage::Stage;

#[derive(Clone, PartialEq, Properties)]
pub struct Shown {
    pub answer: Answer,
    pub stage: Stage,
}
