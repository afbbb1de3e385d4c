//! The fields of a MUD scenario.

use super::vocabulary::{Action, Class, Flag, Position, Side, Status, Weapon};
use crate::named::Named;
use crate::scenario::field::{Field, Kind};

/// The fields of a game whose fighters have this `status` field.
macro_rules! fields {
    ($status:expr) => {{
        use $crate::mud::fields::*;
        use $crate::scenario::field::{Field, GAME, Kind, VERSION};
        #[rustfmt::skip]
        const FIGHTER: Kind = Kind::Group(&[
            NPC, CLASS, LEVEL, SKILLS, HITROLL, DAMROLL, AC, INTELLIGENCE, WEAPON, SHIELD, NPC_DICE,
            FLAGS, $status, POSITION, HP,
        ]);
        const SIDES: [Field; 2] = [Field { kind: FIGHTER, ..ATTACKER }, Field { kind: FIGHTER, ..DEFENDER }];
        &[VERSION, GAME, ACTION, SIDES[0], SIDES[1], GOAL, SHOWDEFENSE]
    }};
}
pub(super) use fields;

pub const ACTION: Field =
    Field::new("action", "Action", Kind::choice::<Action>(Action::Round as usize));
pub const GOAL: Field = Field::new("goal", "Skill goal for Growth, %", Kind::integer(1, 100, 100));
pub const SHOWDEFENSE: Field =
    Field::new("showdefense", "Show defences in Roll (showdefense)", Kind::Flag);

/// [`fields!`] fills in the two groups.
pub const ATTACKER: Field = Field::new("attacker", "Attacker", Kind::Group(&[]));
pub const DEFENDER: Field = Field::new("defender", "Defender", Kind::Group(&[]));

pub const NPC: Field = Field::new("npc", "Player or NPC", Kind::Flag);
pub const CLASS: Field =
    Field::new("class", "Class", Kind::choice::<Class>(Class::Warrior as usize));
pub const LEVEL: Field = Field::new("level", "Level", Kind::integer(1, 60, 1));
pub const HIGHEST_PLAYER_LEVEL: i32 = 51;
pub const SKILLS: Field = Field::new("skills", "Skills", Kind::Map { known: &[], entry: &PERCENT });
pub const PERCENT: Kind = Kind::integer(0, 100, 0);
pub const HITROLL: Field = Field::new("hitroll", "Hitroll", Kind::integer(-1_000, 1_000, 0));
pub const DAMROLL: Field = Field::new("damroll", "Damroll", Kind::integer(-1_000, 1_000, 0));
pub const AC: Field = Field::new("ac", "AC", Kind::integer(-2_000, 2_000, 100));
pub const INTELLIGENCE: Field =
    Field::new("intelligence", "Intelligence", Kind::integer(3, 25, 13));
pub const SHIELD: Field = Field::new("shield", "Shield", Kind::Flag);
pub const FLAGS: Field = Field::new("flags", "Flags", Kind::List(&Kind::choice::<Flag>(0)));
pub const STATUS: Field = Field::new("status", "Status", Kind::List(&Kind::choice::<Status>(0)));
pub const STATUS_WITHOUT_PARALYSIS: Field =
    Field { kind: Kind::List(&first::<Status>(Status::Paralyzed as usize)), ..STATUS };
pub const POSITION: Field =
    Field::new("position", "Position", first::<Position>(Position::Helpless as usize));
pub const HP: Field = Field::new("hp", "Hit points", Kind::integer(1, 30_000, 100));

pub const WEAPON: Field = Field::new("weapon", "Weapon", Kind::Group(&[WEAPON_TYPE, WEAPON_DICE]));
pub const WEAPON_TYPE: Field =
    Field::new("type", "Weapon", Kind::choice::<Weapon>(Weapon::None as usize));
pub const WEAPON_DICE: Field = Field::new("dice", "Weapon dice", Kind::Name);
pub const USUAL_WEAPON_DICE: &str = "1d6";
pub const NPC_DICE: Field = Field::new("dice", "Unarmed dice", Kind::Name);
pub const USUAL_NPC_DICE: &str = "1d4";

/// One of the first `count` variants of `T`.
const fn first<T: Named>(count: usize) -> Kind {
    Kind::Choice { options: T::NAMES.split_at(count).0, default: 0 }
}

impl Side {
    pub fn field(self) -> &'static Field {
        if self == Self::Attacker { &ATTACKER } else { &DEFENDER }
    }
}

/// The set-up that both games open on.
pub(crate) const EXAMPLE: &[(&str, &str)] = &[
    ("attacker.level", "20"),
    ("attacker.weapon.type", "sword"),
    ("attacker.weapon.dice", "3d6"),
    ("attacker.hitroll", "4"),
    ("attacker.damroll", "8"),
    ("attacker.skills.sword", "90"),
    ("attacker.skills.enhanced damage", "75"),
    ("attacker.skills.second attack", "75"),
    ("attacker.skills.third attack", "60"),
    ("attacker.skills.parry", "75"),
    ("attacker.skills.dodge", "60"),
    ("defender.npc", "true"),
    ("defender.level", "18"),
    ("defender.weapon.type", "mace"),
    ("defender.weapon.dice", "2d8"),
    ("defender.shield", "true"),
    ("defender.ac", "-40"),
    ("defender.hp", "300"),
    ("showdefense", "true"),
];
