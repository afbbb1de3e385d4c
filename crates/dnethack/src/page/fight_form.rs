//! The controls that a whole fight adds: how long each side lasts, and the fight's own settings.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Control, Section};
use hitdice_roguelike::fight_controls;

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::vocabulary::{HeroSpeed, Intrinsic};

impl Builder<'_> {
    /// Puts each control in the section that has that side's hit points, unless the form has it already.
    pub fn add_the_fight(&self, form: &mut Vec<Section>) {
        let maximum = |owner, field, left| {
            let default = self.params.filled(left).and_then(|text| text.parse().ok());
            Control::by_default(self.params, owner, field, default)
        };
        let innate = self.setup.as_ref().map(|setup| match setup.hero.innate_speed() {
            HeroSpeed::VeryFast => (HeroSpeed::VeryFast, "gear"),
            speed => (speed, "role"),
        });
        // The others count only against special attacks. A box for one shows if a link has ticked it.
        let intrinsics = Control::of(self.params, paths::HERO, &INTRINSICS)
            .any_of(&[Intrinsic::Regeneration.name()]);
        let rows = [
            (paths::HERO_HP, vec![intrinsics]),
            (paths::HERO_HP, {
                let mut row = vec![maximum(paths::HERO, &HERO_HP_MAX.field, paths::HERO_HP)];
                row.extend(self.row(paths::HERO, fields![CONSTITUTION]));
                row.push(fight_controls::speed(self.params, innate));
                row
            }),
            (paths::MONSTER_HP, {
                let most = maximum(paths::MONSTER, &MONSTER_HP_MAX.field, paths::MONSTER_HP);
                vec![most, Control::of(self.params, paths::MONSTER, &MONSTER_SPEED)]
            }),
        ];
        for (beside, mut row) in rows {
            row.retain(|control| !form.iter().any(|section| section.has(&control.path)));
            let section = form.iter_mut().find(|section| section.has(beside));
            if let Some(section) = section.filter(|_| !row.is_empty()) {
                section.more.insert(0, row);
            }
        }
        form.push(fight_controls::settings(self.params));
    }
}
