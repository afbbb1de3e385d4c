//! Builds dNetHack's form, which shows only the controls that affect the current set-up.

use std::rc::Rc;

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, Group, Params, join};
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Form, Row, Section};
use hitdice_roguelike::paths::{skill_path, worn_paths};

use super::equipment::Wearer;
use crate::fields::*;
use crate::game::DNetHack;
use crate::paths;
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::{armor, hit_points};
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Action, ExpertTrait, Rank, Skill};

pub fn form(game: &'static DNetHack, params: &Params, scenario: Option<&Group>) -> Form {
    let builder = Builder::checked(game, params, scenario);
    let attacker = builder.of_the_heros_attack();
    let strikes = attacker.setup.as_ref().map(strikes).unwrap_or_default();
    let mut form = vec![attacker.attack(&strikes), builder.target(&strikes)];
    form.push(builder.equipment(scenario.and_then(|it| Wearer::read(game, it)), &form));
    form.insert(0, builder.hero(&strikes).without_repeats(&form));
    form.push(builder.fight());
    form
}

pub struct Builder<'a> {
    pub game: &'static DNetHack,
    pub params: &'a Params,
    pub action: Action,
    /// The checked set-up, or `None` while some field is invalid.
    pub setup: Option<Rc<DNetHackSetup>>,
}

impl<'a> Builder<'a> {
    /// Creates a builder from the raw parameters, without a checked set-up.
    pub fn new(game: &'static DNetHack, params: &'a Params) -> Self {
        let action = Control::of(params, "", &ACTION).chosen().and_then(Action::from_name);

        Self { game, params, action: action.unwrap_or(Action::Melee), setup: None }
    }

    /// Like `new`, with the set-up that `scenario` describes if it has no error.
    pub fn checked(game: &'static DNetHack, params: &'a Params, scenario: Option<&Group>) -> Self {
        let read = |scenario| DNetHackSetup::read(game.edition, &game.tables, scenario).ok();
        Self { setup: scenario.and_then(read), ..Self::new(game, params) }
    }

    pub fn row(&self, parent: &str, fields: &[Field]) -> Row {
        fields.iter().map(|field| Control::of(self.params, parent, field)).collect()
    }

    /// The field's control if it `is_read`. One that has a value is always there, so that it can be
    /// cleared.
    pub fn row_if(&self, is_read: bool, parent: &str, field: &Field) -> Row {
        let control = Control::of(self.params, parent, field);
        Row::from_iter(Some(control).filter(|control| is_read || control.is_set()))
    }

    pub fn picker(
        &self,
        item: &str,
        label: &str,
        catalog: Catalog,
        none: Option<&'static str>,
    ) -> Row {
        vec![Control::picker(self.params, &join(item, "name"), label, catalog, none)]
    }

    pub fn name_of(&self, item: &str) -> Option<&'a str> {
        self.params.filled(&join(item, "name"))
    }

    /// The page shows the hero's melee beside the monster's, so its controls stay in the form.
    fn of_the_heros_attack(&self) -> Self {
        let action = if self.action == Action::MonsterMelee { Action::Melee } else { self.action };
        let setup = self.setup.as_ref().map(|setup| setup.with_action(action));
        Self { action, setup, ..*self }
    }

    fn target(&self, strikes: &[Strike]) -> Section {
        let species =
            self.name_of(paths::MONSTER).and_then(|name| self.game.tables.species.find(name).ok());
        let monster = self.setup.as_ref().map(|setup| &setup.monster);
        let number = |field: &Field, default| {
            Control::by_default(self.params, paths::MONSTER, field, default)
        };
        let ac = monster.map(|monster| {
            let mut plain = monster.clone();
            (plain.ac, plain.status) = Default::default();
            armor::base_ac(&plain, false) - armor::worn_ac(&plain)
        });
        let dice = monster.map(|monster| hit_points::dice(monster.species, monster.level));
        let hint = dice.map(|dice| dice.to_string()).unwrap_or_default();
        let figures = vec![
            number(&MONSTER_LEVEL, species.map(|species| species.level)),
            number(&MONSTER_AC, ac),
            number(&MONSTER_HP, dice.map(|dice| dice.mean() as i32)).hinting(hint),
        ];
        let rows = vec![
            self.picker(paths::MONSTER, MONSTER.label, Catalog::Monsters, None),
            figures,
            Row::from_iter((self.action == Action::Fire).then(|| number(&DISTANCE, Some(3)))),
            Row::from_iter(species.map(|it| {
                Control::attacks(it.speed, it.attacks.iter().map(ToString::to_string).collect())
            })),
        ];
        let is_braced = strikes.iter().any(|strike| strike.mastery(ExpertTrait::Braced).is_some());
        let mut more = vec![
            self.row(paths::MONSTER, fields![MORALE]),
            self.row(paths::MONSTER, fields![STATUS]),
            self.row_if(is_braced, paths::MONSTER, &JUST_ATTACKED),
        ];
        more.push(self.monsters_stamina());
        more.extend(self.outfit(paths::MONSTER, fields![ENCHANTMENT]));
        Section::new("Against", rows, more)
    }

    /// A menu of ranks, which marks those that the role cannot reach.
    pub fn skill(&self, skill: Skill) -> Control {
        let hero = self.setup.as_ref().map(|setup| &setup.hero);
        let untrained = hero.map_or(Rank::Unskilled, |hero| hero.untrained(skill));
        let best = match skill {
            Skill::BareHands | Skill::MartialArts | Skill::TwoWeapons => Rank::GrandMaster,
            _ => Rank::Expert,
        };
        let cap = hero.map_or(best, |hero| hero.cap(skill).max(Rank::Basic));
        let name = capitalized(skill.name());
        let label = if skill < Skill::BareHands || skill == Skill::Riding {
            format!("{name} skill")
        } else {
            name
        };
        let ranks = &Rank::NAMES[untrained.index()..=best.index()];
        let control = Control::blank(self.params, skill_path(skill.name()), &label);
        let is_over = |rank: &str| Rank::from_name(rank).is_some_and(|rank| rank > cap);
        control.among(ranks, untrained.name()).capped(is_over)
    }

    /// Builds a picker and the `details` controls for each piece that a monster wears, followed by an
    /// empty picker for adding another piece.
    fn outfit(&self, wearer: &str, details: &[Field]) -> Vec<Row> {
        let (worn, free): (Vec<_>, Vec<_>) =
            worn_paths(wearer).into_iter().partition(|piece| self.name_of(piece).is_some());
        let picker =
            |piece: &str, label| self.picker(piece, label, Catalog::Armor, Some("nothing"));
        let rows = worn.iter().flat_map(|piece| [picker(piece, "Wears"), self.row(piece, details)]);
        rows.chain(free.first().map(|piece| picker(piece, "Add armor"))).collect()
    }
}
