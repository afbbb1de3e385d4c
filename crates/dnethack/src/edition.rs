//! The rules by which dNetHack and its forks differ.

pub struct Edition {
    /// The names of the roles and of the races that the game has.
    pub roles: &'static [&'static str],
    pub races: &'static [&'static str],
    /// For a fork, the relative path to the data folder of the game that it was forked from. The
    /// fork's tables are those tables with its own `changes.json` applied.
    pub forked_from: Option<&'static str>,
    /// Whether a weapon keeps its graze trait while it is used in the half-sword style.
    pub half_sword_grazes: bool,
    pub polearms_on_foot: PolearmsOnFoot,
    /// Whether Belthronding and the Longbow of Diana fire a fixed number of arrows. Normally the
    /// number is rolled on a die whose size depends on skill, role and race, and a Ranger may add
    /// to the roll. If this is set, the bow always fires the die's maximum and the Ranger's
    /// additions do not apply: a d4+1 becomes exactly 4.
    pub swift_volley_is_fixed: bool,
    /// Whether a piercing or slashing weapon made of gemstone gets larger dice, as a glass one
    /// does.
    pub gemstone_is_sharp: bool,
    /// Whether an unusual size or material changes the weapon's bonus die and flat bonus as well as
    /// its main die. One size up, d6+d4 becomes d8+d6 if this is set, and d8+d4 if it is not.
    pub resizes_every_die: bool,
    /// The effects of material and erosion depend on whether a weapon is blunt, piercing or
    /// slashing. If this is set, they use the damage types of the actual blow: a shield bash is
    /// blunt, a half-sword thrust only pierces, and Frost Brand is also blunt. If not, they use the
    /// types in the weapon table, and a shield has none.
    pub edge_follows_the_blow: bool,
    /// Whether the base damage of a graze is at least 1. If not, a negative enchantment can make it
    /// negative, and a result of exactly 0 is replaced by a normal damage roll.
    pub graze_has_a_floor: bool,
    /// Two numbers for the long slash trait, which adds damage when accuracy beats the d20 by a
    /// wide margin. The first is how many times it can apply to one hit. The second is the
    /// threshold at Skilled: with 40, the first long slash needs a margin above 40 minus another
    /// d20. See `rules::expert::long_slashes`.
    pub long_slash: (usize, i32),
    /// Which formula gives the damage of the bleed trait. If this is set, it is based on half the
    /// maximum of the weapon's dice. If not, it is based on the number of dice plus the
    /// enchantment.
    pub bleed_goes_by_sides: bool,
    /// Whether a finesse weapon always multiplies the strength bonus by 0.5, even in two hands. If
    /// not, its usual multiplier is halved, so the 2 of a two-handed weapon becomes 1.
    pub finesse_ignores_hands: bool,
    /// Whether wielding Luck Blade lowers the chance that a spell fails.
    pub luck_blade_eases_casting: bool,
    /// Whether every strong monster has a damage bonus of 6 (8 if it throws rocks), whatever its
    /// size. If not, each has the bonus in the monster table.
    pub strong_monsters_hit_alike: bool,
    /// A Caveman holds in one hand what others need two for. If this is set, such a weapon also
    /// loses the doubled strength bonus of a two-handed one.
    pub caveman_loses_strength_factor: bool,
    /// Whether the holy and unholy properties ask what the item's beatitude really is. If not, an
    /// artifact that always counts as blessed or cursed does so for them too.
    pub properties_go_by_true_beatitude: bool,
    /// Whether the bleed, braced and create opening traits work for what is thrown or fired.
    pub missiles_have_traits: bool,
    /// Whether a sneak attack rolls a d6 for every six levels. If not, it rolls one die with a side
    /// for every level.
    pub sneak_dice_are_d6: bool,
    /// Whether a Samurai who attacks in line gains damage with a two-handed sword. With a long
    /// sword, and to hit with either, they always gain.
    pub samurai_line_helps_great_swords: bool,
    /// Whether the church weapons' extra fifth against beasts is added after DR, and to the damage
    /// of properties too. If not, it is added before DR.
    pub beast_bonus_follows_dr: bool,
    /// Whether a dark artifact's bonus is doubled against mortals, and an artifact's lightning
    /// against monsters that are weak to shock.
    pub weaknesses_double_artifacts: bool,
    /// The movement points that a fast artifact takes off the cost of an attack, and those that it
    /// takes off as well with an artifact in the off hand.
    pub fast_artifact_saves: (i32, i32),
}

/// What a polearm or lance does in melee without a steed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PolearmsOnFoot {
    /// The weapon deals its normal damage.
    Work,
    /// The weapon deals 1 damage in place of its dice and bonuses.
    Fail,
    /// The weapon fails as with `Fail`, but its long slash, bleed, braced and create opening traits
    /// still work.
    OnlyCut,
}
