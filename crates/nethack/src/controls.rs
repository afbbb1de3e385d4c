//! The controls that NetHack's form is put together from. The parameters may be half typed.

use crate::game::NetHack;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::typed::{Choice, Typed};
use hitdice_format::scenario::{Field, Params, join};
use hitdice_format::{Arrange, Named, fields, names};
use hitdice_game::page::{Catalog, Control, Row};
use hitdice_roguelike::paths::{skill_path, worn_paths};

use crate::edition::Edition;
use crate::fields::*;
use crate::tables::{RoleFacts, Tables, WeaponType};
use crate::vocabulary::{Action, ItemTrait, Race, Rank, Role, Skill};
use crate::{details, paths};

/// What a menu holds, if that is one of its options.
pub fn chosen<T: Named>(params: &Params, parent: &str, field: &Typed<Choice<T>>) -> Option<T> {
    T::from_typed(params.filled(&join(parent, field.key))?)
}

/// The action that is asked for, or melee if the edition has no such one.
pub fn action(edition: &Edition, params: &Params) -> Action {
    let typed = params.filled(ACTION.key).unwrap_or_default();
    let place = names::position(edition.coverage.actions.iter().map(|action| action.name()), typed);
    place.map_or(Action::Melee, |place| edition.coverage.actions[place])
}

/// Gives the rows of controls that belong to one edition alone, for one spot of the form.
pub type OwnControls = fn(&Controls<'_>, Spot<'_>) -> Vec<Row>;

/// Where an edition's own controls can go.
#[derive(Clone, Copy)]
pub enum Spot<'a> {
    /// Among the hero's less used figures.
    Hero,
    /// After the weapon or missile at this path.
    Weapon(&'a str),
    /// Among the less used details of the piece of armor at this path.
    Armor(&'a str),
    /// After the spell.
    Spell,
}

pub struct Controls<'a> {
    pub tables: &'static Tables,
    pub params: &'a Params,
    pub role: &'static RoleFacts,
    pub race: Race,
    own: OwnControls,
}

impl<'a> Controls<'a> {
    pub fn new(game: &'static NetHack, params: &'a Params) -> Self {
        Self {
            tables: &game.tables,
            params,
            role: game.role_in(params),
            race: game.race_in(params),
            own: game.own_controls,
        }
    }

    /// The edition's own rows for this spot.
    pub fn own(&self, spot: Spot<'_>) -> Vec<Row> {
        (self.own)(self, spot)
    }

    /// The same for a weapon, in one row.
    pub fn make_of(&self, item: &str) -> Row {
        self.own(Spot::Weapon(item)).concat()
    }

    pub fn row(&self, parent: &str, fields: &[Field]) -> Row {
        fields.iter().map(|field| Control::of(self.params, parent, field)).collect()
    }

    /// The edition's roles in the order of the alphabet, its races, and the level.
    pub fn character(&self, edition: &Edition) -> Row {
        let mut roles = edition.heroes.roles.to_vec();
        roles.arrange();
        let role =
            Control::of(self.params, paths::HERO, &ROLE).among(&roles, Role::Valkyrie.name());
        std::iter::once(role)
            .chain(self.row(paths::HERO, fields![RACE.among(edition.heroes.races), LEVEL]))
            .collect()
    }

    /// The picker of a weapon. If the hand may be empty, `nothing` is the label of that choice.
    pub fn weapon_picker(&self, item: &str, label: &str, nothing: Option<&'static str>) -> Row {
        vec![Control::picker(self.params, &join(item, "name"), label, Catalog::Weapons, nothing)]
    }

    /// A control for the erosion of each of these weapons that is held, labelled with whose it is.
    pub fn erosions(&self, items: &[(&str, &str)]) -> Row {
        let held = items.iter().filter(|(item, _)| self.is_held(item));
        held.map(|(item, owner)| {
            Control::of(self.params, item, &EROSION).labelled(format!("{owner} erosion"))
        })
        .collect()
    }

    /// The switch for poison, if the weapon can take it.
    pub fn poison(&self, item: &str) -> Row {
        let can = self.weapon(item).is_some_and(|weapon| weapon.traits.has(ItemTrait::Poisonable));
        self.row(item, if can { fields![POISONED] } else { &[] })
    }

    pub fn is_held(&self, item: &str) -> bool {
        self.params.filled(&join(item, "name")).is_some()
    }

    pub fn weapon(&self, item: &str) -> Option<&'static WeaponType> {
        Some(details::called(self.tables.weapons(), self.params.filled(&join(item, "name"))?)?.base)
    }

    /// The enchantment and beatitude of a weapon, if there is one.
    pub fn condition(&self, item: &str) -> Row {
        match self.weapon(item) {
            _ if !self.is_held(item) => Row::new(),
            Some(weapon) if !weapon.class.takes_enchantment() => self.row(item, fields![BEATITUDE]),
            _ => self.row(item, fields![ENCHANTMENT, BEATITUDE]),
        }
    }

    /// A menu of ranks, which marks those that the role cannot reach.
    pub fn skill(&self, skill: Skill) -> Control {
        let highest = match skill {
            Skill::BareHands | Skill::MartialArts => Rank::GrandMaster,
            Skill::Shield => Rank::Master,
            _ => Rank::Expert,
        };
        let ranks = &Rank::NAMES[..=highest.index()];
        let label = match skill {
            Skill::BareHands | Skill::MartialArts | Skill::TwoWeapons | Skill::TwoHandedCombat => {
                capitalized(skill.name())
            }
            _ => format!("{} skill", capitalized(skill.name())),
        };
        let cap = self.role.cap(self.race, skill).max(Rank::Basic);
        Control::blank(self.params, skill_path(skill.name()), &label)
            .among(ranks, Rank::Unskilled.name())
            .capped(|rank| Rank::from_name(rank).is_some_and(|rank| rank > cap))
    }

    /// Skills that were set for something else and are not `shown`, so that they can still be changed.
    pub fn other_skills(&self, shown: &[Skill]) -> Vec<Row> {
        let is_set = |skill: &Skill| {
            !shown.contains(skill) && self.params.filled(&skill_path(skill.name())).is_some()
        };
        let others: Row =
            Skill::ALL.iter().copied().filter(is_set).map(|skill| self.skill(skill)).collect();
        others.chunks(2).map(<[_]>::to_vec).collect()
    }

    /// A picker for each piece that a monster wears, with the `details` that count, and one to add
    /// another.
    pub fn outfit(&self, wearer: &str, details: &[Field]) -> Vec<Row> {
        let pieces = worn_paths(wearer);
        let picker = |piece: &str, label| {
            vec![Control::picker(
                self.params,
                &join(piece, "name"),
                label,
                Catalog::Armor,
                Some("nothing"),
            )]
        };
        let mut rows = Vec::new();
        for piece in pieces.iter().filter(|piece| self.is_held(piece)) {
            rows.extend([picker(piece, "Wears"), self.row(piece, details)]);
            rows.extend(self.own(Spot::Armor(piece)));
        }
        let after_the_last = pieces.iter().rposition(|it| self.is_held(it)).map_or(0, |at| at + 1);
        let free = pieces[after_the_last..].iter().chain(&pieces).find(|it| !self.is_held(it));
        rows.extend(free.map(|piece| picker(piece, "Add armor")));
        rows
    }
}
