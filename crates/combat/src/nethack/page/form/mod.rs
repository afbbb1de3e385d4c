//! NetHack's form: only the controls that the action in hand reads.

mod attack;
mod hero;
mod monster;

use super::controls::{self, Controls, chosen};
use crate::Params;
use crate::nethack::NetHack;
use crate::nethack::edition::Edition;
use crate::nethack::fields::role;
use crate::nethack::setup::Setup;
use crate::nethack::tables::Species;
use crate::nethack::vocabulary::{Action, Skill};
use crate::page::Form;
use crate::scenario::check;

pub fn form(game: &'static NetHack, params: &Params) -> Form {
    let tables = &game.tables;
    let read = |scenario| Setup::read(game, &check(&scenario, game.edition.fields).ok()?.0).ok();
    let builder = Builder {
        edition: game.edition,
        make: Controls {
            tables,
            params,
            role: tables.role(chosen(params, "hero", &role(game.edition.roles))),
        },
        action: controls::action(game.edition, params),
        species: params.filled("monster.name").and_then(|name| tables.species.get(name)),
        setup: params.scenario().ok().and_then(read),
    };
    match builder.action.is_the_monsters() {
        true => vec![builder.hero_as_target(), builder.attack(), builder.monster_as_attacker()],
        false => vec![builder.hero(), builder.attack(), builder.target()],
    }
}

struct Builder<'a> {
    edition: &'static Edition,
    make: Controls<'a>,
    action: Action,
    species: Option<&'static Species>,
    /// Unless some field is wrong.
    setup: Option<Setup>,
}

impl Builder<'_> {
    fn params(&self) -> &Params {
        self.make.params
    }

    /// The skills that the action is made with, the main one first.
    fn skills(&self) -> Vec<Skill> {
        let (make, of) = (&self.make, |item| Some(self.make.weapon(item)?.skill));
        let mut skills: Vec<Skill> = match self.action {
            Action::Melee => {
                let main = if make.is_held("weapon") {
                    of("weapon")
                } else {
                    Some(make.role.unarmed_skill())
                };
                [
                    main,
                    of("offhand"),
                    make.is_held("offhand").then_some(self.edition.two_weapon_skill),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
            Action::Fire => of("ammo").into_iter().collect(),
            Action::Apply => of("weapon").into_iter().collect(),
            Action::Cast => self
                .params()
                .filled("spell")
                .and_then(|name| make.tables.find_spell(name).ok())
                .map(|spell| spell.skill)
                .into_iter()
                .collect(),
            Action::MonsterMelee if self.edition.skill_in_weapons_value => {
                of("monster.weapon").into_iter().collect()
            }
            Action::PetMelee => of("pet.weapon").into_iter().collect(),
            Action::MonsterMelee | Action::MonsterFire => Vec::new(),
        };
        skills.retain(|&skill| skill != Skill::None);
        skills.dedup();
        skills
    }

    fn is_level_from_depth(&self) -> bool {
        self.params().is_on("monster.level_from_depth")
    }
}
