//! Builds a card of skills for each fighter. An NPC's skills are derived, so the form does not show
//! them.

use hitdice_dice::chances;
use hitdice_format::Named;
use hitdice_game::page::{Card, Glyph};

use crate::rules::round::{Slot, positions, slots};
use crate::rules::swing::Swing;
use crate::setup::MudSetup;
use crate::vocabulary::{Class, Side, Skill};

pub fn cards(setup: &MudSetup) -> Vec<Card> {
    Side::BOTH.map(|side| card(setup, side)).into()
}

fn card(setup: &MudSetup, side: Side) -> Card {
    let fighter = setup.fighter(side);
    let (symbol, what) = match fighter.class.name {
        Class::None => ('N', "NPC".to_owned()),
        class if fighter.is_npc => ('N', format!("{class} NPC")),
        class => ('@', class.to_string()),
    };
    let title = format!("{}: level {} {what}", side.field().label, fighter.level);
    let mut card = Card::new(Glyph { symbol, color: "white" }, title);

    let part = |skill| (format!("{skill} {}%", fighter.skill(skill)), matters(setup, side, skill));
    card.list("Weapon skill", [part(fighter.weapon.skill())]);
    let others = Skill::ALL.iter().filter(|skill| !skill.is_for_a_weapon());
    card.list("Skills", others.copied().filter(|&skill| fighter.skill(skill) > 0).map(part));
    card.fact("Dies at", format!("{} hit points", fighter.dies_at()), side == Side::Defender);
    card
}

fn matters(setup: &MudSetup, side: Side, skill: Skill) -> bool {
    match (side, skill) {
        (Side::Attacker, Skill::Kick) => slots(setup).any(|slot| slot == Slot::Kick),
        (Side::Attacker, _) => side.skills(setup.action, setup.attacker.weapon).contains(&skill),
        // The games differ in which defensive skills they use. To find out whether this one
        // matters, set it to 0 and see whether the outcome of a swing changes.
        (Side::Defender, _) => {
            let mut unskilled = *setup;
            unskilled.defender.set_skill(skill, 0);
            let ways = |setup, at| chances(|dice| Swing::roll(dice, setup, at));
            positions(setup).into_iter().any(|at| ways(setup, at) != ways(&unskilled, at))
        }
    }
}
