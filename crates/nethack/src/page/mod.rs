//! What NetHack shows on a page: its form, its pickers' lists and its cards.

mod choices;
mod controls;
mod conveyed;
mod edits;
mod form;
mod gear_figures;
mod monster_card;
mod pet;
mod technique;
mod weapon_card;

use hitdice_format::Refusal;
use hitdice_format::scenario::{Group, Params};
use hitdice_game::page::{Belonging, Card, Catalog, Choice, Form, Forms};

use crate::actions;
use crate::game::NetHack;
use crate::rules::spell_damage;
use crate::setup::{NetHackSetup, read_hero};
use crate::tables::Spell;
use crate::vocabulary::Action;
pub use controls::Controls;

impl Forms for NetHack {
    fn form(&'static self, params: &Params, scenario: Option<&Group>) -> Form {
        form::form(self, params, scenario)
    }

    fn follow_up(&'static self, before: &Params, params: &mut Params, path: &str) {
        edits::follow_up(self, before, params, path);
    }

    fn suggestions(&'static self, params: &Params) -> Params {
        edits::suggestions(self, params)
    }

    fn given_by_gear(&'static self, scenario: &Group) -> Option<Params> {
        let rules = &self.edition.rules;
        Some(gear_figures::of(rules, &read_hero(rules, &self.tables, scenario).ok()?).params())
    }

    fn belongings(&'static self, before: &Params, after: &Params) -> Vec<Belonging> {
        edits::belongings(self, before, after)
    }

    fn choices(&'static self, catalog: Catalog) -> Vec<Choice> {
        choices::choices(&self.tables, catalog)
    }

    fn cards(&'static self, scenario: &Group) -> Result<Vec<Card>, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        Ok(cards(&setup))
    }
}

fn cards(setup: &NetHackSetup) -> Vec<Card> {
    let mut cards = weapon_card::all(setup);
    cards.extend(
        setup.spell.filter(|_| setup.action == Action::Cast).map(|spell| spell_card(setup, spell)),
    );
    cards.extend(pet::card(setup));
    cards.push(monster_card::of(setup, &actions::strikes(setup)));
    cards
}

fn spell_card(setup: &NetHackSetup, spell: &Spell) -> Card {
    let mut card = Card::on_the_wiki(choices::SPELLBOOK, &spell.name);
    card.fact("Level", spell.level, true);
    card.fact("Skill", spell.skill, true);
    card.fact("Cast with", setup.hero.role.casting.attribute, true);
    card.fact("Power", spell.power, false);
    if let Some(attack) = spell.attack {
        let (range, element) =
            (spell_damage::range(&setup.hero, attack).pmf(), spell_damage::element(attack));
        let squares = hitdice_format::report::wording::range(range.min(), range.max());
        card.fact("Range", format!("{squares} squares"), setup.scene.distance > range.min());
        card.fact(
            "Stopped by",
            format!("resistance to {element}"),
            setup.monster.body.resists(element),
        );
    }
    card
}
