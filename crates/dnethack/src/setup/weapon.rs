//! What follows from a weapon's kind and size, whoever holds it.

use hitdice_format::Set;

use super::Weapon;
use crate::vocabulary::{ExpertTrait, ItemTrait, Power, Size, Skill, WeaponKind};

impl Weapon {
    /// Whether someone who is `wielder` steps larger than medium needs both hands for this weapon
    /// (wield.c `bimanual`).
    pub fn needs_two_hands_at(&self, wielder: i32) -> bool {
        // The game numbers sizes from 0 for tiny, and rounds in those numbers.
        let (tiny, item) = (Size::Tiny.step(), self.item);
        let bulk = self.base.bulk.step() + if item.has(ItemTrait::Bulky) { 3 } else { 0 };
        let size = (2 * (item.size.step() - tiny) + bulk) / 2 + tiny;
        let is_never = item.has(ItemTrait::OneHanded) || self.base.kind == WeaponKind::Stone;
        !is_never && size.min(Size::Huge.step()) > wielder
    }

    pub fn has_reach(&self) -> bool {
        self.item.has(ItemTrait::Reach) || self.item.can(Power::Reach)
    }

    /// Every skill that it can be used with, its own first.
    pub fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        let own = self.item.particular(|it| it.skill).or(self.base.skill);
        own.into_iter().chain(self.item.particulars().flat_map(|it| it.other_skills.iter()))
    }

    /// The skill with which a launcher is swung in melee.
    pub fn skill_as_a_club(&self) -> Skill {
        self.item.particular(|it| it.melee_skill).unwrap_or(Skill::Club)
    }

    /// Whether this is a launcher that can fire the missile (obj.h `ammo_and_launcher`).
    pub fn launches(&self, missile: &Self) -> bool {
        let takes_any_size = self.base.skill == Some(Skill::Sling)
            || self.item.has(ItemTrait::Atlatl)
            || self.item.can(Power::FiresTwo);
        self.base.takes(missile.base) && (takes_any_size || self.item.size == missile.item.size)
    }

    /// The expert traits of the artifact, or else those of the base item as its size changes them
    /// (o_init.c `fix_etraits`).
    pub fn expert_traits(&self) -> Set<ExpertTrait> {
        use ExpertTrait::*;
        if let Some(own) = self.item.artifact.and_then(|artifact| artifact.expert) {
            return own;
        }
        let resized = |each| match (each, self.item.size) {
            (_, Size::Medium) => Some(each),
            (Quick, Size::Large) | (StopThrust, Size::Tiny) => Some(CreateOpening),
            (Quick | CreateOpening, Size::Large | Size::Huge | Size::Gigantic) => Some(StopThrust),
            (Second, Size::Large | Size::Huge | Size::Gigantic) => None,
            (Cleave, Size::Tiny | Size::Small) => Some(Graze),
            (ChargingKnockBack, Size::Tiny | Size::Small) | (KnockBack, Size::Tiny) => None,
            (Lunge, Size::Tiny) => Some(Quick),
            (Hew | Fell, Size::Tiny) => Some(FocusFire),
            _ => Some(each),
        };
        self.base.expert.iter().filter_map(resized).collect()
    }
}
