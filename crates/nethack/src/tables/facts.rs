//! What follows from one record alone.

use super::{ArmorType, Attack, Record, Species, WeaponType};
use crate::vocabulary::{AttackKind, Harm, Material, Trait, WeaponKind};
use hitdice_format::Set;

impl Attack {
    /// Whether it is a blow that does nothing but take hit points, and perhaps hold or knock back.
    pub fn is_plain(&self) -> bool {
        self.kind.is_a_blow() && self.harm.is_plain()
    }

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

/// A weapon or a piece of armor, which some editions make in several materials.
pub trait Makeable: Record {
    /// Its usual material, and the others that it can have in play.
    fn materials(&self) -> (Material, Set<Material>);

    /// Whether it comes in several materials, and this is one of them.
    fn can_be_made_of(&self, material: Material) -> bool {
        let (usual, others) = self.materials();
        others.has(material) || (material == usual && others != Set::default())
    }
}

impl Makeable for WeaponType {
    fn materials(&self) -> (Material, Set<Material>) {
        (self.material, self.other_materials)
    }
}

impl Makeable for ArmorType {
    fn materials(&self) -> (Material, Set<Material>) {
        (self.material, self.other_materials)
    }
}

impl WeaponType {
    pub fn launches(&self, ammo: &Self) -> bool {
        (self.kind, ammo.kind) == (WeaponKind::Launcher, WeaponKind::Ammo)
            && self.skill == ammo.skill
    }
}
