//! The sets of species that can stand in place of one target.

use hitdice_game::BeastSet;

/// Each set, in the order in which they are offered.
pub const SETS: &[BeastSet] = &[
    ("demons", |beast| beast.traits.contains(&"demon")),
    ("undead", |beast| beast.traits.contains(&"undead")),
    ("dragons", |beast| beast.class == 'D'),
    ("giants", |beast| beast.traits.contains(&"giant")),
    ("orcs", |beast| beast.traits.contains(&"orc")),
    ("early monsters", |beast| beast.difficulty <= 6),
    ("late monsters", |beast| beast.difficulty >= 15),
    ("all monsters", |_| true),
];
