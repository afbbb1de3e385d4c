//! Builds dNetHack's form, which shows only the controls that affect the current set-up.

use std::rc::Rc;

use crate::tables::UsualMake;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, Group, Params, join};
use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Form, Row, Section, owned_by};
use hitdice_roguelike::paths::{skill_path, worn_paths};

use super::equipment::Wearer;
use crate::fields::*;
use crate::game::DNetHack;
use crate::paths;
use crate::rules::swings::strikes;
use crate::rules::{armor, hit_points};
use crate::setup::DNetHackSetup;
use crate::tables::{BaseItem, Shelf};
use crate::vocabulary::{Action, Material, Rank, Size, Skill, Style};

pub fn form(game: &'static DNetHack, params: &Params, scenario: Option<&Group>) -> Form {
    let builder = Builder::checked(game, params, scenario);
    let mut form = vec![builder.of_the_heros_attack().attack(), builder.target()];
    form.push(builder.equipment(scenario.and_then(|it| Wearer::read(game, it)), &form));
    form.insert(0, builder.hero().without_repeats(&form));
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

    fn picker(&self, item: &str, label: &str, catalog: Catalog, none: Option<&'static str>) -> Row {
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

    fn attack(&self) -> Section {
        let action =
            Control::of(self.params, "", &ACTION).in_view().showing(
                |option| match Action::from_name(&option.value) {
                    Some(Action::Fire) => "Shoot".to_owned(),
                    Some(Action::Apply) => "Reach".to_owned(),
                    Some(Action::MonsterMelee) => "Its melee".to_owned(),
                    _ => option.label.clone(),
                },
            );
        let (mut rows, mut more) = (vec![vec![action]], Vec::new());
        let (tables, fires) = (&self.game.tables, self.action == Action::Fire);
        let skill = self.skill_in_hand().map(|skill| self.skill(skill));
        let condition = |item: &str| self.details(item, fields![ENCHANTMENT, BEATITUDE]);
        let with_skill = |item| condition(item).into_iter().chain(skill).collect();
        let weapon = self.picker(paths::WEAPON, WEAPON.label, Catalog::Weapons, Some("bare hands"));
        if fires {
            rows.push(
                [weapon, self.picker(paths::AMMO, AMMO.label, Catalog::Ammunition, None)].concat(),
            );
            rows.push(with_skill(paths::AMMO));
            more.push(owned_by("Launcher", condition(paths::WEAPON)));
        } else {
            let shield = self.shield_path();
            rows.push(
                [weapon, self.picker(&shield, "Shield", Catalog::Shields, Some("no shield"))]
                    .concat(),
            );
            rows.push(with_skill(paths::WEAPON));
            more.push(owned_by("Shield", condition(&shield)));
            let bashes = self.chosen().any(|(_, style)| style == Style::ShieldBash);
            more.extend(bashes.then(|| self.make(&shield, tables.armor(), "Shield")));
        }
        let (style, rest_of_the_styles) = self.styles();
        rows.push(style);
        more.extend(rest_of_the_styles);
        let (lands, what) =
            if fires { (paths::AMMO, "Ammunition") } else { (paths::WEAPON, "Weapon") };
        more.push(self.make(lands, tables.weapons(), what));
        more.push(self.details(lands, fields![EROSION, POISONED]));
        more.extend(fires.then(|| self.details(lands, fields![COUNT])));
        if self.action == Action::Melee {
            more.push(self.picker(
                paths::OFFHAND,
                OFFHAND.label,
                Catalog::Weapons,
                Some("nothing"),
            ));
        }
        let rules = Control::of(self.params, "", &RULES).in_view();
        more.push(vec![rules.showing(|option| format!("{}'s rules", option.label))]);
        more.extend(self.about_the_styles());
        Section::new("With", rows, more)
    }

    fn target(&self) -> Section {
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
        let mut more = vec![
            self.row(paths::MONSTER, fields![MORALE]),
            self.row(paths::MONSTER, fields![STATUS]),
        ];
        more.extend(self.outfit(paths::MONSTER, fields![ENCHANTMENT]));
        Section::new("Against", rows, more)
    }

    /// Controls for an item's `fields`, if there is an item.
    fn details(&self, item: &str, fields: &[Field]) -> Row {
        self.name_of(item).map(|_| self.row(item, fields)).unwrap_or_default()
    }

    /// Builds the menus for an item's material and size. They default to the values in its table
    /// entry.
    fn make<T: BaseItem>(&self, item: &str, shelf: &Shelf<T>, what: &str) -> Row {
        let Some(entry) = self.name_of(item).and_then(|name| shelf.get(name)) else {
            return Row::new();
        };

        let size = entry.size().min(Size::Huge);
        [
            (MATERIAL.field, Material::NAMES, entry.material().name()),
            (SIZE.field, ITEM_SIZES, size.name()),
        ]
        .map(|(field, options, own)| {
            let label = format!("{what}'s {}", field.key);
            Control::blank(self.params, join(item, field.key), &label).among(options, own)
        })
        .to_vec()
    }

    fn skill_in_hand(&self) -> Option<Skill> {
        if let Some(setup) = &self.setup {
            return strikes(setup)[0].skill();
        }
        let Some(name) = self.name_of(paths::WEAPON) else { return Some(Skill::BareHands) };
        self.game.tables.weapons().get(name)?.base.skill
    }

    /// A menu of ranks, which marks those that the role cannot reach.
    pub fn skill(&self, skill: Skill) -> Control {
        let hero = self.setup.as_ref().map(|setup| &setup.hero);
        let untrained = hero.map_or(Rank::Unskilled, |hero| hero.untrained(skill));
        let best = if skill == Skill::BareHands { Rank::Master } else { Rank::Expert };
        let cap = hero.map_or(best, |hero| hero.cap(skill).max(Rank::Basic));
        let name = capitalized(skill.name());
        let label = if skill < Skill::BareHands { format!("{name} skill") } else { name };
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
