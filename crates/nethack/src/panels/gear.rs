//! The panel of a monster's generated gear, and the words for it that the form and the card share.

use hitdice_dice::Pmf;
use hitdice_format::Arrange;
use hitdice_format::report::wording::percent;
use hitdice_format::report::{Block, Panel, TableRow};

use crate::rules::kit::{self, melee, ranged};
use crate::setup::NetHackSetup;
use crate::tables::Piece;
use crate::vocabulary::{Action, Material, Trait};

/// The AC that is given as the worst to meet is the best that at least this share of monsters have.
const RARE: f64 = 0.01;

const NOTHING: &str = "nothing";

/// Names of items with their chances, the likeliest first.
type Chances = Vec<(&'static str, f64)>;

/// A piece, or none, with a chance. One item may come several times.
type Cases = Vec<(Option<&'static Piece>, f64)>;

/// What a monster may be generated with.
pub struct Survey<'a> {
    setup: &'a NetHackSetup,
    pub ac: Pmf,
    carried: Cases,
    /// What it wields in melee. This is empty if the scenario gives it a weapon.
    wielded: Cases,
    /// What it sends in a volley. This is empty in any other action, or if the missile is given.
    sent: Cases,
}

impl<'a> Survey<'a> {
    /// Returns `None` if the monster is generated with nothing.
    pub fn of(setup: &'a NetHackSetup) -> Option<Self> {
        let (tables, pair, monster) = (setup.tables, setup.monster_on_hero(), &setup.monster);
        if !kit::has_any(tables, pair) {
            return None;
        }
        let (mut wielded, mut sent) = (Vec::new(), Vec::new());
        if monster.weapon.is_none() {
            wielded
                .extend(melee::wielded(tables, pair).into_iter().map(|(it, ac)| (it, ac.total())));
        }
        if setup.action == Action::MonsterFire && monster.ammo.is_none() {
            let choices = ranged::choices(tables, pair).into_iter();
            sent.extend(choices.map(|(choice, chance)| (choice.map(|it| it.piece), chance)));
        }
        let carried = kit::pieces(tables, pair).into_iter().map(|(it, chance)| (Some(it), chance));
        let ac = kit::armor_class(&setup.scene, tables, monster);
        Some(Self { setup, ac, carried: carried.collect(), wielded, sent })
    }

    pub fn carried(&self) -> Chances {
        by_name(&self.carried)
    }

    pub fn wielded(&self) -> Chances {
        by_name(&self.wielded)
    }

    pub fn sent(&self) -> Chances {
        by_name(&self.sent)
    }

    /// The AC that half of them have or better.
    pub fn typical_ac(&self) -> i32 {
        self.ac.quantile(0.5).unwrap_or(self.setup.monster.ac)
    }

    /// Its usual AC and weapon: `AC 4, spear (33.33%)`.
    pub fn typical(&self) -> String {
        let mut parts = vec![format!("AC {}", self.typical_ac())];
        parts.extend(by_name(self.in_use()).first().map(|&(name, chance)| match name {
            NOTHING if self.sent.is_empty() => with_chance("no weapon", chance),
            NOTHING => with_chance("no missile", chance),
            _ => with_chance(name, chance),
        }));
        parts.join(", ")
    }

    /// What is worse for the hero than is typical, or `None` if nothing is.
    pub fn worst(&self) -> Option<String> {
        let mut parts = Vec::new();
        if let Some(rare) = self.ac.quantile(RARE).filter(|&rare| rare < self.typical_ac()) {
            let chance = self.ac.total_where(|ac| ac <= rare);
            parts.push(with_chance(&format!("AC {rare} or better"), chance));
        }
        let mut pieces: Vec<_> = self.in_use().iter().filter_map(|(piece, _)| *piece).collect();
        pieces.arrange_by(|a, b| self.harm(b).total_cmp(&self.harm(a)));
        let is_the_worst = |(name, _): &(&str, f64)| {
            pieces.first().is_some_and(|it| it.name == *name && !it.is_poisoned)
        };
        let worst = by_name(self.in_use()).into_iter().skip(1).find(is_the_worst);
        parts.extend(worst.map(|(name, chance)| with_chance(name, chance)));

        let mut poisoned = self.carried.clone();
        poisoned.retain(|(piece, _)| piece.is_some_and(|it| it.is_poisoned));
        for (name, chance) in by_name(&poisoned) {
            parts.push(with_chance(&format!("poisoned {name}s"), chance));
        }
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Both of those, as sentences.
    pub fn summary(&self) -> String {
        let worst = self.worst().map(|worst| format!(" At worst: {worst}."));
        format!("Typically: {}.{}", self.typical(), worst.unwrap_or_default())
    }

    /// The weapons that count in this action.
    fn in_use(&self) -> &Cases {
        if self.sent.is_empty() { &self.wielded } else { &self.sent }
    }

    /// The mean of the dice that a piece does to this hero, with silver's d20.
    fn harm(&self, piece: &Piece) -> f64 {
        let hero = &self.setup.hero.body;
        self.setup.tables.kit_weapon(piece).map_or(0.0, |base| {
            let sears = base.material == Material::Silver && hero.is(Trait::HatesSilver);
            let dice = if hero.is_large() { base.large } else { base.small };
            dice.mean() + if sears { 10.5 } else { 0.0 }
        })
    }
}

/// Adds up the cases of each item.
fn by_name(cases: &Cases) -> Chances {
    let mut chances = Chances::new();
    for &(piece, chance) in cases.iter().filter(|(_, chance)| *chance > 0.0) {
        let name = piece.map_or(NOTHING, |piece| &piece.name);
        match chances.iter_mut().find(|(known, _)| *known == name) {
            Some((_, sum)) => *sum += chance,
            None => chances.push((name, chance)),
        }
    }
    // Rounding must neither hide a certainty nor decide between two equal chances.
    for (_, chance) in &mut chances {
        *chance = (*chance * 1e12).round() / 1e12;
    }
    chances.arrange_by(|a, b| b.1.total_cmp(&a.1));
    chances
}

fn with_chance(what: &str, chance: f64) -> String {
    if chance < 1.0 { format!("{what} ({})", percent(chance)) } else { what.to_owned() }
}

pub fn panel(setup: &NetHackSetup) -> Option<Panel> {
    let survey = Survey::of(setup)?;
    let mut blocks = vec![Block::text(survey.summary()), Block::chart("Its AC", &survey.ac)];
    let tables = [
        ("It sends", survey.sent()),
        ("It wields", survey.wielded()),
        ("It has", survey.carried()),
    ];
    for (heading, chances) in tables.into_iter().filter(|(_, chances)| !chances.is_empty()) {
        let rows = chances.into_iter().map(|(name, chance)| TableRow::chance(name, chance, []));
        blocks.push(Block::table(&[heading, "chance"], rows));
    }
    Some(Panel { id: "gear", title: "Gear", blocks })
}
