//! Explains the roll with which a monster resists a wand or a spell.

use hitdice_dice::{chances, explained};
use hitdice_format::report::wording::percent;
use hitdice_format::report::{Block, Figure};
use hitdice_game::Encounter;

use crate::rules::{Foe, Sides, spell_damage};
use crate::setup::NetHackSetup;

/// Adds the roll, if the monster gets one and has any magic resistance.
pub fn show(setup: &NetHackSetup, encounter: &mut Encounter) {
    let (pair, body) = (setup.hero_on_monster(), &setup.monster.body);
    let Some(zap) = setup.zap().filter(|zap| zap.allows_a_roll()) else { return };
    let resistance = spell_damage::magic_resistance(Sides::HeroOnMonster(pair));
    if resistance == 0 || zap.is_reflected_by(body) || zap.why_in_vain(&setup.monster).is_some() {
        return;
    }
    let (sides, level) = (Sides::HeroOnMonster(pair), zap.level(&setup.hero));
    let foe = Foe::of(sides.defender());
    let (faces, steps) = explained(|dice| spell_damage::resistance_die(dice, sides, &foe, level));
    let outcomes = chances(|dice| zap.is_resisted(dice, pair, &foe));
    let chance = outcomes.iter().find(|(resists, _)| *resists).map_or(0.0, |it| it.1);
    let outcome = if zap.magic.purpose().is_some() { "nothing happens" } else { "it takes half" };
    let text = format!(
        "It resists when a d{} is at most its magic resistance of {}, which is {} of the time. Then {outcome}.",
        faces.min(),
        resistance,
        percent(chance)
    );
    encounter.rolls =
        vec![Block::steps("Die to resist", steps, encounter.sources), Block::text(text)];
    encounter.figures.push(Figure::chance("resist-chance", "resisted if it lands", chance));
}
