//! The steps of a blow that NetHack's editions share, each in the game's own order.
//!
//! A step is given the [`Sides`] of the blow, or a [`Strike`] or [`Contact`] that holds them. It
//! never sees the scenario.

pub mod armor;
pub mod artifact;
pub mod bonuses;
mod bout;
pub mod casting;
pub mod corpse;
mod disabling;
pub mod enchantment;
pub mod erosion;
mod foe;
pub mod hit_points;
pub mod joust;
pub mod kit;
pub mod knockback;
pub mod luck;
pub mod magicbane;
pub mod mishap;
pub mod multishot;
pub mod poison;
pub mod rule_set;
mod scene;
mod sides;
mod source;
pub mod spell_choice;
pub mod spell_damage;
pub mod stake;
mod strike;
pub mod to_hit;
pub mod unarmed;
pub mod unicorn;
pub mod weapon_damage;
pub mod zap;

pub use bout::{Bout, Fate, Lasting, Stupor};
pub use foe::{Foe, Landed, Outcome};
pub use rule_set::RuleSet;
pub use scene::{Player, Scene, WikiRule};
pub use sides::{Contact, Delivery, HeroOnMonster, MonsterOnHero, MonsterOnMonster, Pair, Sides};
pub use source::Source;
pub use strike::Strike;
pub use zap::Zap;
