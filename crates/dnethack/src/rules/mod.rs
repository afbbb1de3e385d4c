//! The steps of a fight, each in the game's own order.

pub mod armor;
pub mod artifact;
pub mod attack;
mod base_damage;
pub mod blasts;
pub mod bout;
pub mod coatings;
pub mod damage_types;
pub mod draining;
pub mod effects;
pub mod eldritch;
mod expert;
mod extra_damage;
pub mod extra_strikes;
mod gear_ac;
pub mod hatreds;
pub mod hero_ac;
pub mod hero_dr;
pub mod hit;
pub mod hit_points;
pub mod knockback;
mod magic_effects;
pub mod missiles;
pub mod monster_melee;
pub mod morale;
mod singular;
pub mod skill;
pub mod sneak;
pub mod spell_chance;
pub mod strength;
pub mod strike;
pub mod swings;
pub mod to_hit;
pub mod volley;
pub mod vorpal;
pub mod weapon_dice;

use std::rc::Rc;

use hitdice_dice::{Engine, Step};
use hitdice_format::{Named, named};

use super::setup::DNetHackSetup;
use super::vocabulary::Action;

named! {
    /// The places in the game's source code that the steps of an explanation link to. Every game's
    /// `sources.json` has an entry for each.
    pub enum Source {
        ToHit = "to-hit",
        Swing = "swing",
        WeaponToHit = "weapon to hit",
        ArmorClass = "armor class",
        ArtifactToHit = "artifact to hit",
        WeaponDice = "weapon dice",
        WeaponDamage = "weapon damage",
        GreatWeapon = "great weapon",
        ArtifactDamage = "artifact damage",
        ArtifactHit = "artifact hit",
        StrengthDamage = "strength damage",
        Hit = "hit",
        Bonuses = "bonuses",
        ExpertTraits = "expert traits",
        DamageReduction = "damage reduction",
        DamageTypes = "damage types",
        Poison = "poison",
        Hatreds = "hatreds",
        Sacred = "sacred",
        Eldritch = "eldritch",
        SpellChance = "spell chance",
        Multishot = "multishot",
        SkillToHit = "skill to hit",
        SkillDamage = "skill damage",
        Sneak = "sneak attack",
        Joust = "joust",
        Properties = "properties",
        WeaponHit = "weapon hit",
        VorpalCut = "vorpal",
        MagicEffects = "magic effects",
        Explosion = "explosion",
        Drain = "drain",
        MonsterDamage = "monster damage",
        HeroDr = "hero's DR",
        Stamina = "stamina",
    }
}

impl Source {
    pub fn step(self, label: &'static str) -> Step {
        Step::new(label, self.name())
    }
}

pub fn engine(setup: &Rc<DNetHackSetup>) -> Engine {
    match setup.action {
        Action::MonsterMelee => Engine::new(monster_melee::Round::of(setup)),
        Action::Melee | Action::Apply | Action::Fire => Engine::new(attack::Attack::of(setup)),
    }
}
