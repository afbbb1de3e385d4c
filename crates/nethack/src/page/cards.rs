//! The cards of a set-up.
//!
//! No first answer needs them, so they are reached only through a function that [`link_cards`] leaves,
//! as whole fights are.

use std::sync::OnceLock;

use hitdice_game::page::Card;

use super::{choices, monster_card, pet, weapon_card};
use crate::actions;
use crate::rules::spell_damage;
use crate::setup::NetHackSetup;
use crate::tables::Spell;
use crate::vocabulary::Action;

static LINKED: OnceLock<fn(&NetHackSetup) -> Vec<Card>> = OnceLock::new();

/// Lets this family's cards be made. Their code is linked in with whatever calls this.
pub fn link_cards() {
    LINKED.get_or_init(|| cards);
}

/// There are none until they have been linked.
pub fn of(setup: &NetHackSetup) -> Vec<Card> {
    LINKED.get().map(|cards| cards(setup)).unwrap_or_default()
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
