//! One attempt to cast a spell (spell.c `spelleffects`).

use hitdice_dice::{Blow, Dice, d, explained};
use hitdice_format::report::wording::how_often_it_fails;
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::{Casting, Encounter, Words};

use super::repeated::{self, Blows, blow_words};
use crate::rules::{Foe, Source, casting, spell_damage};
use crate::setup::NetHackSetup;
use crate::tables::Spell;
use crate::vocabulary::AttackSpell;

pub const RAY_HITS_WHEN: &str = "a d19 is below the total (one time in 20, a d10, with no base)";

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
                dice.roll(spell_damage::range(&setup.hero, spell))
                    .is(|range| range >= setup.scene.distance)
            };
            let mishap = match self.spell {
                _ if !dice.chance(self.success, 100) => Source::Casting.step("the spell fails"),
                None => Source::Spell.step("the spell works"),
                Some(spell) if !reaches(spell) => Source::Spell.step("it falls short"),
                Some(spell) => {
                    *left = if spell_damage::is_a_storm(&setup.hero, spell) {
                        dice.roll(d(8)).reveal()
                    } else {
                        0
                    };
                    return Some(spell_damage::strike(dice, setup.hero_on_monster(), spell, foe));
                }
            };
            dice.tell(mishap);
            return Some(Blow::Miss);
        }
        *left = Some(*left - 1).filter(|&left| left >= 0)?;
        Some(spell_damage::strike(dice, setup.hero_on_monster(), self.spell?, foe))
    }
}

/// The percentage of casts that succeed, and the three sums behind it.
pub fn success(setup: &NetHackSetup, spell: &Spell) -> (i32, Vec<Block>) {
    let attempt = &casting::Attempt {
        rules: setup.scene.rules,
        caster: &setup.hero,
        spell,
        is_special: setup.is_special_spell,
    };
    let (penalty, penalty_steps) = explained(|dice| casting::penalty(dice, attempt));
    let (difficulty, difficulty_steps) = explained(|dice| casting::difficulty(dice, attempt));
    let (success, steps) =
        explained(|dice| casting::success(dice, attempt, penalty.min(), difficulty.min()));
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
        Some(spell) if spell_damage::is_a_storm(&setup.hero, spell) => blow_words("explosion", ""),
        Some(spell) if spell_damage::is_a_ray(&setup.hero, spell) => {
            blow_words(name, RAY_HITS_WHEN)
        }
        Some(AttackSpell::ForceBolt) => blow_words(name, super::melee::HITS_WHEN),
        _ => blow_words(name, ""),
    };
    let failure = f64::from(100 - success) / 100.0;
    let summary = attack.is_none().then(|| {
        let fails = how_often_it_fails(failure);
        format!("Your {name} spell {fails}. What it does when it works is not worked out.")
    });
    let words = Words {
        summary,
        attacker: format!("Your {name}"),
        action: "cast",
        blows: vec![blow],
        ..Words::default()
    };
    let mut encounter = repeated::encounter(setup, Cast { spell: attack, success }, words);
    encounter.casting = Some(Casting { failure, is_an_attack: attack.is_some() });
    encounter.figures.push(Figure::chance("failure-rate", "failure rate", failure));
    encounter.panels.push(Panel { id: "casting", title: "Casting", blocks });
    encounter
}
