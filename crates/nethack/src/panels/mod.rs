//! What a result shows besides its damage and its fight.

pub mod gear;
pub mod resistance;
pub mod technique;
