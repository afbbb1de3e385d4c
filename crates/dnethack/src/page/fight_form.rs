//! The controls that a whole fight adds: how long each side lasts, and the fight's own settings.

use hitdice_format::scenario::Field;
use hitdice_format::{Named, fields};
use hitdice_game::page::{Control, Row, Section};
use hitdice_roguelike::fight_controls;

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::vocabulary::{HeroSpeed, Intrinsic};

impl Builder<'_> {
    pub fn fight(&self) -> Section {
        fight_controls::settings(self.params)
    }

    /// The hero's hit points, their maximum and AC.
    pub fn health(&self) -> Row {
        let mut row = self.row(paths::HERO, fields![HERO_HP, HERO_AC]);
        let left = self.setup.as_ref().map(|setup| setup.hero.hit_points);
        row.insert(1, self.maximum(paths::HERO, &HERO_HP_MAX, left).labelled("Maximum"));
        row
    }

    /// What the hero's healing and moves go by.
    pub fn stamina(&self) -> [Row; 2] {
        let innate = self.setup.as_ref().map(|setup| match setup.hero.innate_speed() {
            HeroSpeed::VeryFast => (HeroSpeed::VeryFast, "gear"),
            speed => (speed, "role"),
        });
        let mut row = self.row(paths::HERO, fields![CONSTITUTION]);
        row.push(fight_controls::speed(self.params, innate));
        // Only regeneration is followed. A box for another shows if a link has ticked it.
        let intrinsics = Control::of(self.params, paths::HERO, &INTRINSICS);
        [row, vec![intrinsics.any_of(&[Intrinsic::Regeneration.name()])]]
    }

    pub fn monsters_stamina(&self) -> Row {
        let left = self.setup.as_ref().and_then(|setup| setup.monster.hit_points);
        let speed = Control::of(self.params, paths::MONSTER, &MONSTER_SPEED);
        vec![self.maximum(paths::MONSTER, &MONSTER_HP_MAX, left), speed]
    }

    fn maximum(&self, owner: &str, field: &Field, left: Option<i32>) -> Control {
        Control::by_default(self.params, owner, field, left)
    }
}
