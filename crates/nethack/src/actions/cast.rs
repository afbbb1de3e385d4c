//! One attempt to cast a spell (spell.c `spelleffects`).

use hitdice_dice::{Blow, Dice, d, explained};
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::{Encounter, Words};

use super::{Blows, blow_words, on_the_monster};
use crate::rules::{Foe, Source, casting, spell_damage};
use crate::setup::NetHackSetup;
use crate::tables::Spell;
use crate::vocabulary::AttackSpell;

struct Cast {
    spell: Option<AttackSpell>,
    /// The percentage of casts that succeed.
    success: i32,
}

impl Blows for Cast {
    /// How many bolts or explosions are still to come.
    type Progress = i32;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        left: &mut i32,
    ) -> Option<Blow> {
        if index == 0 {
            let reaches = |spell| {
                dice.roll(spell_damage::range(setup, spell)).is(|range| range >= setup.distance)
            };
            let mishap = match self.spell {
                _ if !dice.chance(self.success, 100) => Source::Casting.step("the spell fails"),
                None => Source::Spell.step("it is no attack"),
                Some(spell) if !reaches(spell) => Source::Spell.step("it falls short"),
                Some(spell) => {
                    *left = if spell_damage::is_a_storm(setup, spell) {
                        dice.roll(d(8)).reveal()
                    } else {
                        0
                    };
                    return Some(spell_damage::strike(dice, setup, spell, foe));
                }
            };
            dice.tell(mishap);
            return Some(Blow::Miss);
        }
        *left = Some(*left - 1).filter(|&left| left >= 0)?;
        Some(spell_damage::strike(dice, setup, self.spell?, foe))
    }
}

/// The percentage of casts that succeed, and the three sums behind it.
fn success(setup: &NetHackSetup, spell: &Spell) -> (i32, Vec<Block>) {
    let (penalty, penalty_steps) = explained(|dice| casting::penalty(dice, setup, spell));
    let (difficulty, difficulty_steps) = explained(|dice| casting::difficulty(dice, setup, spell));
    let (success, steps) =
        explained(|dice| casting::success(dice, setup, spell, penalty.min(), difficulty.min()));
    let sums = [
        ("Penalty", penalty_steps),
        ("Difficulty", difficulty_steps),
        ("Chance to cast, in percent", steps),
    ];
    (
        success.min(),
        sums.map(|(title, steps)| Block::steps(title, steps, &setup.tables.sources)).into(),
    )
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let (name, attack) =
        setup.spell.map(|spell| (spell.name.as_str(), spell.attack)).unwrap_or_default();
    let (success, blocks) = setup.spell.map(|spell| success(setup, spell)).unwrap_or_default();
    let blow = match attack {
        Some(spell) if spell_damage::is_a_storm(setup, spell) => blow_words("explosion", ""),
        Some(spell) if spell_damage::is_a_ray(setup, spell) => {
            blow_words(name, "a d19 is below the total (one time in 20, a d10, with no base)")
        }
        Some(AttackSpell::ForceBolt) => blow_words(name, super::melee::HITS_WHEN),
        _ => blow_words(name, ""),
    };
    let words = Words {
        attacker: format!("Your {name}"),
        action: "cast",
        blows: vec![blow],
        ..Words::default()
    };
    let mut encounter = on_the_monster(setup, Cast { spell: attack, success }, words);
    encounter.figures.push(Figure::chance(
        "failure-rate",
        "failure rate",
        f64::from(100 - success) / 100.0,
    ));
    encounter.panels.push(Panel { id: "casting", title: "Casting", blocks });
    encounter
}
