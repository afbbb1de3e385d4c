//! The rules by which dNetHack and its forks differ.

pub struct Edition {
    /// Where the tables are that this game starts from, if they are another game's.
    pub forked_from: Option<&'static str>,
    pub half_sword_grazes: bool,
    pub polearms_on_foot: PolearmsOnFoot,
    /// Whether Belthronding's volley always has its greatest size. The number of arrows is usually
    /// rolled on a die that skill, role and race enlarge. Where that die is a d4, this fires 4.
    pub swift_volley_is_fixed: bool,
    pub gemstone_is_sharp: bool,
    /// Size and material change the bonus die and the flat amount, besides the main die.
    pub resizes_every_die: bool,
    /// Whether the type of the blow as it is struck (slashing, piercing or blunt) decides what
    /// material and erosion do to the dice. If not, the type in the weapon's table decides.
    pub edge_follows_the_blow: bool,
    /// A graze's base damage is at least 1.
    pub graze_has_a_floor: bool,
    /// The most times that a long slash can add its damage to one hit, and the figure that the margin
    /// of a hit is held against at Skilled. `rules::expert::long_slashes` has the rule.
    pub long_slash: (usize, i32),
    /// A bleeding wound goes by half the dice's sides, not by their number and the enchantment.
    pub bleed_goes_by_sides: bool,
    /// Finesse makes the strength factor 0.5, where it would otherwise halve it.
    pub finesse_ignores_hands: bool,
    pub luck_blade_eases_casting: bool,
    /// Strong monsters have one strength bonus, whatever their size.
    pub strong_monsters_hit_alike: bool,
}

/// What a polearm or lance does in melee without a steed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PolearmsOnFoot {
    Work,
    Fail,
    /// They fail, but long slashes and bleeding still add.
    OnlyCut,
}
