//! Each knightly style, rank by rank.

use std::rc::Rc;

use hitdice_format::report::wording::capitalized;
use hitdice_format::{Named, Refusal};
use hitdice_game::{PlainHit, StyleRow, StyleTrial};

use super::{hit_of, hit_through, name_of, targets};
use crate::notes;
use crate::rules::armor::{self, Layers};
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::{attack, hatreds, morale};
use crate::setup::{ADVANCED_LEVEL, Chosen, DNetHackSetup, Outfit, Piece, Weapon};
use crate::tables::Spell;
use crate::vocabulary::{Rank, Style, WeaponKind};

const RANKS: [Rank; 4] = [Rank::Unskilled, Rank::Basic, Rank::Skilled, Rank::Expert];

/// The natural damage reduction of the target that shows what a half-sword thrust ignores.
const REDUCTION: i32 = 4;

pub fn of(setup: &DNetHackSetup) -> Result<Vec<StyleTrial>, Refusal> {
    let asked = setup.chosen.first().map(|choice| choice.style);
    let styles = Style::ALL.iter().filter(|&&style| asked.is_none_or(|asked| asked == style));
    styles.map(|&style| Ok(Knight::equipped(setup, style)?.trial())).collect()
}

/// A hero who has what one style needs.
struct Knight {
    setup: DNetHackSetup,
    style: Style,
}

impl Knight {
    /// Keeps the set-up's weapon if the style works with it, and otherwise takes a usual one.
    fn equipped(setup: &DNetHackSetup, style: Style) -> Result<Self, Refusal> {
        let (mut setup, tables) = (setup.clone(), setup.tables);
        setup.hero.level = ADVANCED_LEVEL;
        setup.hero.skills.insert(style.skill(), Rank::Basic);
        if style == Style::ShieldBash {
            setup.hero.worn = Outfit(vec![Piece::plain(tables.armor(), "kite shield")?]);
        }
        let is_for_melee =
            setup.weapon.as_ref().is_some_and(|it| it.base.kind == WeaponKind::Melee);
        if !is_for_melee || setup.obstacle(style).is_some() {
            let usual = if style == Style::GreatWeapon { "two-handed sword" } else { "long sword" };
            let weapon = Weapon::plain(tables.weapons(), usual)?;
            setup.hero.skills.extend(weapon.base.skill.map(|skill| (skill, Rank::Basic)));
            setup.weapon = Some(weapon);
        }
        Ok(Self { setup, style })
    }

    /// The set-up with the style on, at this rank and against a target of this size.
    fn at(&self, rank: Rank, is_large: bool, spell: Option<&'static Spell>) -> Rc<DNetHackSetup> {
        let mut setup = self.setup.clone();
        setup.hero.skills.insert(self.style.skill(), rank);
        targets::make_plain(&mut setup.monster, is_large);
        if let Some(weapon) = setup.weapon.as_mut().filter(|_| self.style == Style::Sacred) {
            let (beatitude, hatred) = hatreds::sacred_side(&setup.hero);
            weapon.item.beatitude = beatitude;
            setup.monster.traits.insert(hatred);
        }
        setup.with_styles(&[Chosen { style: self.style, spell, is_second: false }])
    }

    fn trial(&self) -> StyleTrial {
        let usual = self.at(Rank::Basic, false, None);
        let strike = last_strike(&usual);
        let item = strike.item.map(name_of).unwrap_or_default();
        let trial = StyleTrial {
            caption: format!("{} style, {item}", capitalized(self.style.name())),
            row_heading: "Skill",
            hit_headings: vec!["Small".to_owned(), "Large".to_owned()],
            fact_headings: Vec::new(),
            rows: Vec::new(),
            assumptions: Vec::new(),
            left_out: notes::of_the_item(&strike).into_iter().map(|note| note.message).collect(),
        };
        match self.style {
            Style::ShieldBash => self.shield_bash(trial),
            Style::GreatWeapon => self.great_weapon(trial),
            Style::HalfSword => self.half_sword(trial),
            Style::Sacred => self.sacred(trial),
            Style::Runic => self.runic(trial),
            Style::Eldritch => self.eldritch(trial),
        }
    }

    /// The hits at this rank on a small target and on a large one.
    fn by_size(&self, rank: Rank) -> Vec<PlainHit> {
        [false, true].map(|is_large| hit_of(last_strike(&self.at(rank, is_large, None)))).into()
    }

    fn shield_bash(&self, trial: StyleTrial) -> StyleTrial {
        let row = |rank: Rank| {
            let setup = self.at(rank, false, None);
            let (loss, mark) = morale::loss_and_mark(&setup);
            let bash = last_strike(&setup);
            let facts = vec![bash.dice.to_string(), loss.to_string(), mark.to_string()];
            row(rank, vec![hit_of(bash)], facts)
        };
        StyleTrial {
            hit_headings: vec!["The bash".to_owned()],
            fact_headings: vec!["Shield's die", "Morale lost", "While morale is above"],
            rows: RANKS.map(row).into(),
            assumptions: sentence(
                "A shield bash follows the weapon's blow. It does the shield's die, and what the \
                 skill in bashing adds to that or takes from it.",
            ),
            ..trial
        }
    }

    fn great_weapon(&self, trial: StyleTrial) -> StyleTrial {
        StyleTrial {
            rows: RANKS.map(|rank| row(rank, self.by_size(rank), Vec::new())).into(),
            ..trial
        }
    }

    fn half_sword(&self, trial: StyleTrial) -> StyleTrial {
        let row = |name: &str, is_on: bool| {
            let hit = |(is_large, reduction)| {
                let setup = self.at(Rank::Basic, is_large, None);
                let strike = last_strike(&if is_on { setup } else { setup.with_styles(&[]) });
                let is_ignored = armor::layers_met(&strike) == Layers::None;
                hit_through(strike, if is_ignored { 0 } else { reduction })
            };
            let hits = [(false, 0), (true, 0), (false, REDUCTION)].map(hit).into();
            StyleRow { name: name.to_owned(), hits, facts: Vec::new() }
        };
        let mut hit_headings = trial.hit_headings.clone();
        hit_headings.push(format!("Small, natural DR {REDUCTION}"));
        StyleTrial {
            row_heading: "Style",
            hit_headings,
            rows: vec![row("Off", false), row("On", true)],
            assumptions: sentence(
                "The half-sword style has no skill to train. Its thrust pierces, and ignores the AC \
                 of worn armor.",
            ),
            ..trial
        }
    }

    fn sacred(&self, trial: StyleTrial) -> StyleTrial {
        let row = |rank: Rank| {
            let cost = attack::power_cost(&self.at(rank, false, None));
            let paid = cost.filter(|_| hatreds::style_dice(rank) > 0).unwrap_or(0);
            row(rank, self.by_size(rank), vec![paid.to_string()])
        };
        let (_, hatred) = hatreds::sacred_side(&self.setup.hero);
        StyleTrial {
            fact_headings: vec!["Power"],
            rows: RANKS.map(row).into(),
            assumptions: vec![format!(
                "The sacred style is shown against a target that {hatred}. Against any other it \
                 adds nothing."
            )],
            ..trial
        }
    }

    fn runic(&self, trial: StyleTrial) -> StyleTrial {
        let facts = vec!["magic resistance".to_owned()];
        StyleTrial {
            fact_headings: vec!["Gives"],
            rows: vec![StyleRow { name: "Any".to_owned(), hits: self.by_size(Rank::Basic), facts }],
            assumptions: sentence("The runic style has no skill to train, and changes no damage."),
            ..trial
        }
    }

    fn eldritch(&self, trial: StyleTrial) -> StyleTrial {
        let row = |spell: &'static Spell| {
            let hit = |rank| {
                let strike = last_strike(&self.at(rank, false, Some(spell)));
                hit_of(Strike { spell_chance: 100, ..strike })
            };
            StyleRow {
                name: capitalized(&spell.name),
                hits: RANKS.map(hit).into(),
                facts: vec![spell.element.to_string(), spell.level.to_string()],
            }
        };
        StyleTrial {
            row_heading: "Spell",
            hit_headings: RANKS.map(|rank| capitalized(rank.name())).into(),
            fact_headings: vec!["Element", "Power"],
            rows: self.setup.tables.spells.iter().map(row).collect(),
            assumptions: sentence(
                "The eldritch style is shown for a hit that casts its spell, on a small target that \
                 does not resist it. A hit casts as often as the hero would succeed with that spell.",
            ),
            ..trial
        }
    }
}

/// The bash of a shield if there is one, and otherwise the weapon's blow.
fn last_strike(setup: &Rc<DNetHackSetup>) -> Strike {
    let mut strikes = strikes(setup);
    strikes.swap_remove(strikes.len() - 1)
}

fn row(rank: Rank, hits: Vec<PlainHit>, facts: Vec<String>) -> StyleRow {
    StyleRow { name: capitalized(rank.name()), hits, facts }
}

fn sentence(text: &str) -> Vec<String> {
    vec![text.to_owned()]
}
