//! Builds the controls for the details of one item, such as its material and properties.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, MOST_ENTRIES, join, split};
use hitdice_format::{Arrange, Named, fields};
use hitdice_game::page::{Control, Row, SelectOption, Widget, owned_by};

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::tables::{BaseItem, Shelf, UsualMake};
use crate::vocabulary::{ItemTrait, Material, Property, Size};

impl Builder<'_> {
    /// Controls for an item's `fields`, if there is an item.
    pub fn details(&self, item: &str, fields: &[Field]) -> Row {
        self.name_of(item).map(|_| self.row(item, fields)).unwrap_or_default()
    }

    pub fn condition(&self, item: &str) -> Row {
        self.details(item, fields![ENCHANTMENT, BEATITUDE])
    }

    /// All the other details of a weapon or missile, which the labels call `what`.
    pub fn weapon_details(&self, item: &str, what: &str) -> Vec<Row> {
        let shelf = self.game.tables.weapons();
        let Some(name) = self.name_of(item) else { return Vec::new() };
        let base = shelf.get(name).map(|entry| entry.base);
        let has = |wanted| base.is_some_and(|base| base.traits.has(wanted));
        let coating = self.owned(item, &COATING, what).among(&[&[""], COATINGS].concat(), "");
        let mut state = self.row(item, fields![EROSION]);
        state.extend(self.row_if(has(ItemTrait::ManyHeaded), item, &HEADS));
        let power = Control::yes_or_no(self.params, item, &POWERED, true, ["Yes", "No"]);
        let can_be_powered = base.is_some_and(|base| base.powered.is_some());
        state.extend(Some(power).filter(|power| can_be_powered || power.is_set()));
        state.extend(self.row_if(has(ItemTrait::Poisonable), item, &POISONED));
        if item == paths::OFFHAND {
            state = owned_by(what, state);
        }
        vec![
            self.make(item, shelf, what),
            vec![self.properties(item, what), or_none(coating)],
            state,
        ]
    }

    /// A launcher's size decides what it can fire, and its properties count in each hit.
    pub fn launcher_details(&self) -> Row {
        let make = self.make(paths::WEAPON, self.game.tables.weapons(), "Launcher");
        let properties =
            self.name_of(paths::WEAPON).map(|_| self.properties(paths::WEAPON, "Launcher"));
        make.into_iter().skip(1).chain(properties).collect()
    }

    /// Builds the menus for an item's material and size. They default to the values in its table
    /// entry.
    pub fn make<T: BaseItem>(&self, item: &str, shelf: &Shelf<T>, what: &str) -> Row {
        let Some(entry) = self.name_of(item).and_then(|name| shelf.get(name)) else {
            return Row::new();
        };
        vec![
            self.owned(item, &MATERIAL, what).among(Material::NAMES, entry.material().name()),
            self.owned(item, &SIZE, what).among(ITEM_SIZES, entry.size().min(Size::Huge).name()),
        ]
    }

    /// There are too many properties for check boxes, and an item seldom has more than one. So this
    /// is a menu that shows those that it has, and each of its other options adds or removes one.
    pub fn properties(&self, item: &str, what: &str) -> Control {
        let control = self.owned(item, &PROPERTIES, what);
        let given: Vec<&str> = split(&control.text).take(MOST_ENTRIES + 1).collect();
        let shown =
            if given.is_empty() { "None".to_owned() } else { capitalized(&given.join(", ")) };
        let mut options = vec![SelectOption::new(&control.text, shown, true)];
        for &gone in &given {
            let kept: Vec<&str> = given.iter().copied().filter(|&it| it != gone).collect();
            options.push(SelectOption::new(kept.join(","), format!("Remove {gone}"), false));
        }
        let mut absent = Property::NAMES.to_vec();
        absent.retain(|&name| given.iter().all(|&it| !it.eq_ignore_ascii_case(name)));
        absent.arrange_by_key(|&name| name);
        for name in absent {
            let label = if given.is_empty() { capitalized(name) } else { format!("Add {name}") };
            options.push(SelectOption::new([&given[..], &[name]].concat().join(","), label, false));
        }
        Control { widget: Widget::Select(options), ..control }
    }

    fn owned(&self, item: &str, field: &Field, what: &str) -> Control {
        Control::blank(self.params, join(item, field.key), &format!("{what}'s {}", field.key))
    }
}

/// Gives a menu's empty option a label.
pub fn or_none(menu: Control) -> Control {
    menu.showing(|option| if option.value.is_empty() { "None" } else { &option.label }.to_owned())
}
