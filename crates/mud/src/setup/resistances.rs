//! How a fighter takes each type of damage (handler.c `check_immune`).

use hitdice_format::Set;
use hitdice_format::scenario::Group;

use crate::fields::{IMMUNE, RESIST, VULNERABLE};
use crate::vocabulary::DamageType;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    Immune,
    Resistant,
    Vulnerable,
    Normal,
}

/// The three lists, in the order in which the game looks at them.
#[derive(Clone, Copy)]
pub struct Resistances([Set<DamageType>; 3]);

impl Resistances {
    pub fn read(fighter: &Group) -> Self {
        Self([IMMUNE, RESIST, VULNERABLE].map(|field| fighter.choices(&field)))
    }

    /// The type itself counts before `weapon` or `magic` does. So a mob that is immune to weapons
    /// and vulnerable to pierce takes extra damage from a dagger.
    pub fn against(&self, damage: DamageType) -> Reaction {
        let listed = |entry| {
            let place = self.0.iter().position(|list| list.has(entry))?;
            Some([Reaction::Immune, Reaction::Resistant, Reaction::Vulnerable][place])
        };
        let is_physical = DamageType::PHYSICAL.contains(&damage);
        let family = if is_physical { DamageType::Weapon } else { DamageType::Magic };
        listed(damage).or_else(|| listed(family)).unwrap_or(Reaction::Normal)
    }
}
