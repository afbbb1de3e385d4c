//! One attempt to cast a spell (spell.c `spelleffects`).

use hitdice_dice::{Blow, Dice, d, explained};
use hitdice_format::report::wording::how_often_it_fails;
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::{Casting, Encounter, Words};

use super::repeated::{self, Blows};
use crate::rules::{Foe, Source, Zap, casting};
use crate::setup::NetHackSetup;
use crate::tables::Spell;

pub const RAY_HITS_WHEN: &str = "a d19 is below the total (one time in 20, a d10, with no base)";

struct Cast {
    spell: Option<Zap>,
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
        let pair = setup.hero_on_monster();
        if index > 0 {
            *left = Some(*left - 1).filter(|&left| left >= 0)?;
            return Some(self.spell?.strike(dice, pair, foe));
        }
        dice.tell(match self.spell {
            _ if !dice.chance(self.success, 100) => Source::Casting.step("the spell fails"),
            None => Source::Spell.step("the spell works"),
            Some(spell) => {
                let blow = spell.send(dice, pair, foe);
                if spell.is_a_storm && blow.is_some() {
                    *left = dice.roll(d(8)).reveal();
                }
                return Some(blow.unwrap_or(Blow::Miss));
            }
        });
        Some(Blow::Miss)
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
    let (name, attack) = (setup.spell.map_or("", |spell| &spell.name), setup.zap());
    let noun = if attack.is_some_and(|it| it.magic.purpose().is_some()) { " spell" } else { "" };
    let (success, blocks) = setup.spell.map(|spell| success(setup, spell)).unwrap_or_default();
    let failure = f64::from(100 - success) / 100.0;
    let summary = attack.is_none().then(|| {
        let fails = how_often_it_fails(failure);
        format!("Your {name} spell {fails}. What it does when it works is not worked out.")
    });
    let words = Words {
        summary,
        attacker: format!("Your {name}{noun}"),
        action: "cast",
        blows: vec![super::zap::words_for(attack, name)],
        ..Words::default()
    };
    let mut encounter = repeated::encounter(setup, Cast { spell: attack, success }, words);
    encounter.casting = Some(Casting { failure, is_an_attack: attack.is_some() });
    encounter.figures.push(Figure::chance("failure-rate", "failure rate", failure));
    encounter.panels.push(Panel { id: "casting", title: "Casting", blocks });
    encounter
}
