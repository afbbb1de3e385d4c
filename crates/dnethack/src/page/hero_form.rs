//! Builds the form's section for the hero: three rows in view, and all else under More.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};
use hitdice_roguelike::paths::skill_path;

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::vocabulary::Skill;

impl Builder<'_> {
    /// It may repeat controls that other sections have.
    pub fn hero(&self) -> Section {
        let row = |fields| self.row(paths::HERO, fields);
        let rows = vec![
            row(fields![ROLE, RACE, LEVEL]),
            row(fields![HERO_HP, HERO_AC]),
            row(fields![STRENGTH, DEXTERITY, LUCK]),
        ];
        let (path, label) = (paths::HERO_CARRYING, CARRYING.label);
        let mut more = vec![
            row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]),
            row(fields![ALIGNMENT, ENCUMBRANCE]),
            row(fields![SPIRITS]),
            vec![Control::picker(self.params, path, label, Catalog::Artifacts, Some("nothing"))],
            row(fields![RIDING]),
        ];
        more.extend(self.given_skills().chunks(2).map(<[_]>::to_vec));
        Section::new("You", rows, more)
    }

    /// Builds a control for each skill that has a value, such as that of a weapon chosen earlier, so
    /// that the user can still change it.
    fn given_skills(&self) -> Row {
        let is_given = |skill: &Skill| self.params.filled(&skill_path(skill.name())).is_some();
        Skill::ALL.iter().copied().filter(is_given).map(|skill| self.skill(skill)).collect()
    }
}
