//! What NetHack and dNetHack have alike in their scenarios and tables. No rule is here.

pub mod fields;
pub mod table;
pub mod vocabulary;
