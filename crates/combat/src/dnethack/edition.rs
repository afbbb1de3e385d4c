//! The rules by which dNetHack and its forks differ.

pub(super) struct Edition {
    /// Where the tables are that this game starts from, if they are another game's.
    pub forked_from: Option<&'static str>,
    pub half_sword_grazes: bool,
    pub polearms_on_foot: PolearmsOnFoot,
    /// Belthronding fires as many arrows as there are counts that it would have rolled among.
    pub swift_volley_is_fixed: bool,
    pub gemstone_is_sharp: bool,
    /// Size and material change the bonus die and the flat amount, besides the main die.
    pub resizes_every_die: bool,
    /// Material steps and erosion go by how the blow is struck, not by the weapon's record.
    pub edge_follows_the_blow: bool,
    /// A graze's base damage is at least 1.
    pub graze_has_a_floor: bool,
    /// How many times a long slash can add, and the margin that Skilled needs before its d20.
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
pub(super) enum PolearmsOnFoot {
    Work,
    Fail,
    /// They fail, but long slashes and bleeding still add.
    OnlyCut,
}

const DNETHACK: Edition = Edition {
    forked_from: None,
    half_sword_grazes: true,
    polearms_on_foot: PolearmsOnFoot::Work,
    swift_volley_is_fixed: false,
    gemstone_is_sharp: false,
    resizes_every_die: true,
    edge_follows_the_blow: true,
    graze_has_a_floor: true,
    long_slash: (4, 40),
    bleed_goes_by_sides: true,
    finesse_ignores_hands: false,
    luck_blade_eases_casting: true,
    strong_monsters_hit_alike: false,
};

const NOTDNETHACK: Edition = Edition {
    forked_from: Some("../dnethack-3.25/"),
    half_sword_grazes: false,
    polearms_on_foot: PolearmsOnFoot::Fail,
    swift_volley_is_fixed: true,
    gemstone_is_sharp: true,
    ..DNETHACK
};

const NOTNOTDNETHACK: Edition = Edition {
    forked_from: Some("../dnethack-3.25/"),
    polearms_on_foot: PolearmsOnFoot::OnlyCut,
    swift_volley_is_fixed: true,
    resizes_every_die: false,
    edge_follows_the_blow: false,
    graze_has_a_floor: false,
    long_slash: (1, 30),
    bleed_goes_by_sides: false,
    finesse_ignores_hands: true,
    luck_blade_eases_casting: false,
    strong_monsters_hit_alike: true,
    ..DNETHACK
};

/// Makes what the list of games asks of each.
macro_rules! registered {
    ($($module:ident = $edition:ident),+) => {$(
        pub(crate) mod $module {
            pub(crate) use crate::dnethack::{EXAMPLE, fields::FIELDS};
            use crate::games::{Files, Rules};

            pub(crate) fn load(files: &Files<'_>) -> Result<Box<dyn Rules>, String> {
                crate::dnethack::DNetHack::load(&super::$edition, files)
            }
        }
    )+};
}

registered!(v3_25 = DNETHACK, notdnethack = NOTDNETHACK, notnotdnethack = NOTNOTDNETHACK);
