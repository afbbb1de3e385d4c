//! The cards of a set-up.
//!
//! No first answer needs them, so they are reached only through a function that [`link_cards`] leaves,
//! as whole fights are.

use std::sync::OnceLock;

use hitdice_format::report::wording::{counted, range};
use hitdice_game::page::Card;

use super::{choices, monster_card, pet, weapon_card};
use crate::actions;
use crate::combatants::Wand;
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
    cards.extend(setup.wand.filter(|_| setup.action == Action::Zap).map(|it| wand_card(setup, it)));
    cards.extend(pet::card(setup));
    cards.push(monster_card::of(setup, &actions::strikes(setup)));
    cards
}

fn spell_card(setup: &NetHackSetup, spell: &Spell) -> Card {
    let mut card = Card::on_the_wiki(choices::SPELLBOOK, &spell.name);
    card.fact("Level", spell.level, true);
    card.fact("Skill", spell.skill, true);
    card.fact("Cast with", setup.hero.role.casting.attribute, true);
    card.fact("Power", (setup.scene.rules.spells.cost)(&setup.hero, spell), false);
    add_magic(&mut card, setup);
    card
}

fn wand_card(setup: &NetHackSetup, wand: Wand) -> Card {
    let mut card = Card::on_the_wiki(choices::WAND, &wand.base.name);
    add_magic(&mut card, setup);
    card.fact("Price", format!("{} zm", wand.base.price), false);
    card
}

/// Adds how far the magic of a wand or a spell goes, and what stops it.
fn add_magic(card: &mut Card, setup: &NetHackSetup) {
    let Some(zap) = setup.zap() else { return };
    match zap.range().map(|range| range.pmf()) {
        Some(squares) => card.fact(
            "Range",
            counted(range(squares.min(), squares.max()), "square"),
            setup.scene.distance > squares.min(),
        ),
        None => card.fact("Range", "all that you see", false),
    }
    let body = &setup.monster.body;
    let resistance =
        zap.magic.element().map(|it| (format!("resistance to {it}"), body.resists(it)));
    let reflection = zap.is_a_ray().then(|| ("reflection".to_owned(), zap.is_reflected_by(body)));
    card.list("Stopped by", resistance.into_iter().chain(reflection));
}
