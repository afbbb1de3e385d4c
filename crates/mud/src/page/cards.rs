//! Builds a card for each fighter, with its skills and what its defences come to. A mob's are derived,
//! so the form does not show them.

use hitdice_dice::explained;
use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_game::page::{Card, Glyph};

use crate::setup::MudSetup;
use crate::vocabulary::{Action, Class, Defence, Position, Side, Skill};
use crate::words::Person;

/// Yours comes first.
pub fn cards(setup: &MudSetup) -> Vec<Card> {
    let mut sides = Side::BOTH;
    if Person::of(setup, Side::Defender) == Person::You {
        sides.reverse();
    }
    sides.map(|side| card(setup, side)).into()
}

fn card(setup: &MudSetup, side: Side) -> Card {
    let (fighter, attacks) = (setup.fighter(side), side == Side::Attacker);
    let who = capitalized(Person::of(setup, side).name());
    let title = match fighter.class.name {
        Class::None => format!("{who}: level {}", fighter.level),
        class => format!("{who}: level {} {class}", fighter.level),
    };
    let symbol = if fighter.is_npc { 'N' } else { '@' };
    let mut card = Card::new(Glyph { symbol, color: "white" }, title);

    let is_used = |skill| match skill {
        Skill::Kick => setup.action == Action::Round,
        _ => Side::Attacker.skills(setup.action, fighter.weapon).contains(&skill),
    };
    let part = |skill| (format!("{skill} {}%", fighter.skill(skill)), attacks && is_used(skill));
    card.list("Weapon skill", [part(fighter.weapon.skill())]);
    let is_defensive = |skill| Defence::ALL.iter().any(|defence| defence.skill() == skill);
    let others = Skill::ALL.iter().filter(|&&it| !it.is_for_a_weapon() && !is_defensive(it));
    card.list("Skills", others.copied().filter(|&skill| fighter.skill(skill) > 0).map(part));

    let struck =
        if attacks { setup.turned_round() } else { MudSetup { action: Action::Round, ..*setup } };
    let meets_them = !attacks && setup.action == Action::Round;
    card.list("Chance to defend", defences(&struck).map(|text| (text, meets_them)));
    card.fact("Dies at", format!("{} hit points", fighter.dies_at()), !attacks);
    card
}

/// The chance of each defence that the defender can make on its feet, as a swing meets it.
fn defences(setup: &MudSetup) -> impl Iterator<Item = String> {
    setup.edition.defences.into_iter().filter_map(|defence| {
        let percent = explained(|dice| defence.percent(dice, setup)).0.min();
        let is_made = percent > 0 && defence.hindrance(setup, Position::Standing).is_none();
        is_made.then(|| format!("{} {percent}%", defence.skill()))
    })
}
