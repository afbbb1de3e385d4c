//! The controls that a whole fight adds: what the hero can stand, and the fight's own settings.

use hitdice_format::scenario::Field;
use hitdice_format::{Named, fields};
use hitdice_game::page::{Control, Row, Section};
use hitdice_roguelike::fight_controls;

use super::Builder;
use crate::combatants::{Body, Hero};
use crate::fields::*;
use crate::paths;

use crate::vocabulary::{Element, HeroSpeed, Property};

/// The resistances that a hero can have and that count in a fight.
#[rustfmt::skip]
const RESISTANCES_IN_A_FIGHT: [Element; 13] = [
    Element::Poison, Element::Fire, Element::Cold, Element::Shock, Element::Acid, Element::Sleep,
    Element::Disintegration, Element::Petrification, Element::DrainLife, Element::Magic,
    Element::Sickness, Element::Lycanthropy, Element::BlindingLight,
];

impl Builder<'_> {
    pub fn fight(&self) -> Section {
        fight_controls::settings(self.params())
    }

    /// The other figures that decide how long the hero lasts.
    pub fn stamina(&self) -> Row {
        let mut row = self.make.row(paths::HERO, fields![CONSTITUTION]);
        row.push(self.speed());
        row.push(self.number(&MAGIC_CANCELLATION, |hero| hero.body.magic_cancellation));
        row
    }

    pub fn resistances(&self) -> Row {
        let giver = |name: &str| {
            let (hero, element) = (self.checked_hero()?, Element::from_name(name)?);
            let givers = [
                ("role", hero.role.gifts_at(hero.level).resistances),
                ("gear", hero.of_gear.resistances),
                ("race", hero.innate.resistances),
                ("form", hero.form.map(|form| Body::of(form).resistances).unwrap_or_default()),
            ];
            givers.into_iter().find(|(_, given)| given.has(element)).map(|(giver, _)| giver)
        };
        let all = Control::of(self.params(), paths::HERO, &RESISTANCES);
        vec![all.any_of(&RESISTANCES_IN_A_FIGHT.map(Element::name)).given(&giver)]
    }

    pub fn intrinsics(&self) -> Row {
        let giver = |name: &str| {
            let (hero, property) = (self.checked_hero()?, Property::from_name(name)?);
            let giver = if hero.role.gifts_at(hero.level).properties.has(property) {
                "role"
            } else {
                "gear"
            };
            hero.innate.properties.has(property).then_some(giver)
        };
        // The last three are kinds of protection, which are entered with the equipment. A box for
        // one shows only if a link has ticked it.
        let swims = self.edition.rules.defenses.swimmers_never_drown;
        let end = if swims { Property::Protection } else { Property::Swimming };
        let offered = &Property::NAMES[..end.index()];
        let all =
            Control::of(self.params(), paths::HERO, &INTRINSICS).any_of(offered).given(&giver);
        vec![all.showing(|option| match Property::from_name(&option.value) {
            Some(Property::Telepathy) => "Telepathy (eaten)".to_owned(),
            Some(Property::Esp) => "ESP (worn)".to_owned(),
            Some(Property::Protection) => "Ring of protection".to_owned(),
            Some(Property::Guarding) => "Amulet of guarding".to_owned(),
            _ => option.label.clone(),
        })]
    }

    fn speed(&self) -> Control {
        let innate = self.checked_hero().map(|hero| {
            let giver = match hero.innate.speed {
                speed if hero.role.gifts_at(hero.level).speed == speed => "role",
                speed if hero.of_gear.speed == speed => "gear",
                _ => "race",
            };
            (hero.innate.speed.unwrap_or(HeroSpeed::Normal), giver)
        });
        fight_controls::speed(self.params(), innate)
    }

    /// The control for a number whose default follows from the rest of the hero.
    pub fn number(&self, field: &Field, default: fn(&Hero) -> i32) -> Control {
        Control::by_default(self.params(), paths::HERO, field, self.checked_hero().map(default))
    }

    fn checked_hero(&self) -> Option<&Hero> {
        self.hero.as_ref()
    }
}
