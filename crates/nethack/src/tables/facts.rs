//! What follows from one record alone.

use super::{Attack, Gifts, RoleFacts, Species, WeaponType};
use crate::vocabulary::{AttackKind, Harm, Race, Rank, Skill, Trait, WeaponKind};

impl Attack {
    /// The attack in words, such as `bite d8 (drain life)`.
    pub fn describe(&self) -> String {
        let dice = if self.dice.mean() > 0.0 { format!(" {}", self.dice) } else { String::new() };
        let harm =
            if self.harm == Harm::Physical { String::new() } else { format!(" ({})", self.harm) };
        format!("{}{dice}{harm}", self.kind)
    }
}

impl Species {
    /// The level that a scenario asks for. If it asks for none, or this species' level is fixed,
    /// this is the species' own.
    pub fn level_if_asked(&self, asked: Option<i32>) -> i32 {
        asked.filter(|_| !self.traits.has(Trait::FixedLevel)).unwrap_or(self.level)
    }

    /// Its level when it is generated at `depth` for a hero of `hero_level` (makemon.c `adj_lev`).
    pub fn generated_level(&self, depth: i32, hero_level: i32) -> i32 {
        let base = self.level;
        if self.traits.has(Trait::FixedLevel) || self.traits.has(Trait::LevelIgnoresDepth) {
            return base;
        }
        let for_depth = if depth < base { -1 } else { (depth - base) / 5 };
        let for_hero = (hero_level - base).max(0) / 4;
        (base + for_depth + for_hero).clamp(0, (3 * base / 2).min(49))
    }

    pub fn has_attack(&self, kind: AttackKind) -> bool {
        self.attacks.iter().any(|attack| attack.kind == kind)
    }

    /// Its breath or its spit, if it has either.
    pub fn breath(&self) -> Option<Attack> {
        self.attacks
            .iter()
            .copied()
            .find(|it| matches!(it.kind, AttackKind::Breath | AttackKind::Spit))
    }

    /// Its name in a sentence: `the jackal`, but plain `Demogorgon`.
    pub fn the(&self) -> String {
        let article = if self.traits.has(Trait::ProperName) { "" } else { "the " };
        [article, &self.name].concat()
    }
}

impl WeaponType {
    pub fn launches(&self, ammo: &Self) -> bool {
        (self.kind, ammo.kind) == (WeaponKind::Launcher, WeaponKind::Ammo)
            && self.skill == ammo.skill
    }
}

impl RoleFacts {
    /// All that it has gained by this experience level.
    pub fn gifts_at(&self, level: i32) -> Gifts {
        self.gains.iter().filter(|(from, _)| level >= *from).map(|(_, gifts)| *gifts).collect()
    }

    /// What the role's skill with bare hands is called.
    pub fn unarmed_skill(&self) -> Skill {
        match self.skill_caps.contains_key(&Skill::MartialArts) {
            true => Skill::MartialArts,
            false => Skill::BareHands,
        }
    }

    pub fn can_use_two_weapons(&self, race: Race) -> bool {
        self.two_weapons && self.two_weapon_races.is_none_or(|races| races.has(race))
    }

    pub fn cap(&self, skill: Skill) -> Rank {
        self.skill_caps.get(&skill).copied().unwrap_or(Rank::Unskilled)
    }
}
