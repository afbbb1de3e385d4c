//! NetHack's form: only the controls that the action in hand reads.

mod attack;
mod equipment;
mod fight;
mod hero;
mod monster;

use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::Form;

use crate::combatants::Hero;
use crate::controls::{self, Controls};
use crate::edition::Edition;
use crate::game::NetHack;
use crate::paths;
use crate::setup::{NetHackSetup, read_hero};
use crate::tables::Species;
use crate::vocabulary::{Action, Skill, Slot};

/// What an empty picker of a monster's weapon says when its gear is generated.
const FROM_ITS_GEAR: &str = "whatever its kit has";

pub fn form(game: &'static NetHack, params: &Params, scenario: Option<&Group>) -> Form {
    let tables = &game.tables;
    let read = |scenario| NetHackSetup::read(game.edition, tables, scenario).ok();
    let builder = Builder {
        edition: game.edition,
        make: Controls::new(game, params),
        action: controls::action(game.edition, params),
        species: params.filled(paths::MONSTER_NAME).and_then(|name| tables.species.get(name)),
        setup: scenario.and_then(read),
        hero: scenario.and_then(|scenario| read_hero(&game.edition.rules, tables, scenario).ok()),
    };
    let monster = match builder.action.is_the_monsters() {
        true => builder.monster_as_attacker(),
        false => builder.target(),
    };
    let mut form = vec![builder.attack(), monster, builder.equipment()];
    form.insert(0, builder.hero().without_repeats(&form));
    form.push(builder.fight());
    form
}

struct Builder<'a> {
    edition: &'static Edition,
    make: Controls<'a>,
    action: Action,
    species: Option<&'static Species>,
    /// The set-up, or `None` if some field is wrong.
    setup: Option<NetHackSetup>,
    /// The hero, who can be read even while the monster is unknown or the action lacks something.
    hero: Option<Hero>,
}

impl Builder<'_> {
    fn params(&self) -> &Params {
        self.make.params
    }

    /// The skills that the action is made with, the main one first.
    fn skills(&self) -> Vec<Skill> {
        let (make, of) = (&self.make, |item| Some(self.make.weapon(item)?.skill));
        let mut skills: Vec<Skill> = match self.action {
            Action::Melee => self.melee_skills(),
            Action::Fire => of(paths::AMMO).into_iter().collect(),
            Action::Apply => of(paths::WEAPON).into_iter().collect(),
            Action::Cast => self
                .params()
                .filled(paths::SPELL)
                .and_then(|name| make.tables.find_spell(name).ok())
                .map(|spell| spell.skill)
                .into_iter()
                .collect(),
            Action::MonsterMelee if self.edition.rules.skills.in_weapons_value => {
                of(paths::MONSTER_WEAPON).into_iter().collect()
            }
            Action::PetMelee => of(paths::PET_WEAPON).into_iter().collect(),
            Action::Zap | Action::MonsterMelee | Action::MonsterFire | Action::MonsterBreathe => {
                Vec::new()
            }
        };
        skills.retain(|&skill| skill != Skill::None);
        skills.dedup();
        skills
    }

    /// The skills of the hero's melee, whatever the action.
    fn melee_skills(&self) -> Vec<Skill> {
        let (make, of) = (&self.make, |item| Some(self.make.weapon(item)?.skill));
        let main = if make.is_held(paths::WEAPON) {
            of(paths::WEAPON)
        } else {
            Some(make.role.unarmed_skill())
        };
        let both = make.is_held(paths::OFFHAND).then_some(self.edition.rules.two_weapons.skill);
        let has_a_shield = self.hero.as_ref().is_some_and(|hero| hero.worn.covers(Slot::Shield));
        let shield = Some(Skill::Shield)
            .filter(|it| has_a_shield && self.edition.heroes.skills.contains(it));
        let mut skills: Vec<_> =
            [main, of(paths::OFFHAND), both, shield].into_iter().flatten().collect();
        skills.retain(|&skill| skill != Skill::None);
        skills.dedup();
        skills
    }

    fn is_level_from_depth(&self) -> bool {
        self.params().is_on(paths::MONSTER_LEVEL_FROM_DEPTH)
    }
}
