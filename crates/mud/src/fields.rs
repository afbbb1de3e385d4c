//! The fields of a MUD scenario.

use hitdice_format::fields;
use hitdice_format::scenario::Improvement::{Lower, Raise};
use hitdice_format::scenario::typed::{
    Choice, Flag as YesOrNo, Integer, List, Map, Name, Object, Optional, Typed,
};
use hitdice_format::scenario::{Field, FieldRole, GAME, Sweep, VERSION};

use super::vocabulary::{
    Action, Class, DamageType, Flag, Opening, Position, Side, Status, Weapon, WeaponFlag,
};

/// Builds a game's top-level fields. The attacker and the defender both get the given fields, which
/// [`fighter`] builds.
pub const fn scenario(fighter: &'static [Field]) -> [Field; 8] {
    let (attacker, defender) = (ATTACKER.holding(fighter), DEFENDER.holding(fighter));
    [
        VERSION.field,
        GAME.field,
        ACTION.field,
        attacker.field,
        defender.field,
        FIGHT.field,
        GOAL.field,
        SHOWDEFENSE.field,
    ]
}

/// Builds the fields of one fighter. The `status` field is a parameter because the games have
/// different statuses.
#[rustfmt::skip]
pub const fn fighter(status: Field) -> [Field; 25] {
    [
        NPC.field, CLASS.field, LEVEL.field, SKILLS.field, HITROLL.field, DAMROLL.field, AC.field,
        INTELLIGENCE.field, WEAPON.field, SHIELD.field, NPC_DICE.field, FLAGS.field, status,
        POSITION.field, HP.field, HIT_DICE.field, ARMOR.field, NPC_DAMAGE_TYPE.field, IMMUNE.field,
        RESIST.field, VULNERABLE.field, ALIGNMENT.field, SPECIAL.field, SAVING_THROW.field,
        STRENGTH.field,
    ]
}

/// The fields of a game that has every status.
pub const FIELDS: &[Field] = &scenario(&fighter(STATUS.field));

pub const ACTION: Typed<Choice<Action>> =
    Typed::choice("action", "Action", Action::Round as usize).in_role(FieldRole::Action);
pub const GOAL: Typed<Integer> = Typed::integer("goal", "Skill goal for Growth, %", 1..=100, 100)
    .swept(Sweep::Never)
    .spoken_of_as("skill goal");
pub const SHOWDEFENSE: Typed<YesOrNo> =
    Typed::flag("showdefense", "Show defences in Roll (showdefense)");

pub const FIGHT: Typed<Object> =
    Typed::group("fight", "Fight", fields![OPENING, FIRST, MAX_TURNS]).in_role(FieldRole::Fight);
pub const OPENING: Typed<Choice<Opening>> =
    Typed::choice("opening", "Started by", Opening::Attacker as usize);
pub const FIRST: Typed<Choice<Side>> =
    Typed::choice("first", "First blow", Side::Attacker as usize).spoken_of_as("first blow");
pub const MAX_TURNS: Typed<Integer> = Typed::integer("max_turns", "Most rounds", 1..=1_000, 100)
    .swept(Sweep::Never)
    .spoken_of_as("round limit");

/// The attacker and defender groups are declared empty, and [`scenario`] fills in their fields.
pub const ATTACKER: Typed<Object> =
    Typed::group("attacker", "Attacker", &[]).in_role(FieldRole::Hero);
pub const DEFENDER: Typed<Object> =
    Typed::group("defender", "Defender", &[]).in_role(FieldRole::Target);

pub const NPC: Typed<YesOrNo> =
    Typed::flag("npc", "Player or mob").spoken_of_as("NPC status").in_role(FieldRole::IsAMob);
pub const CLASS: Typed<Choice<Class>> =
    Typed::choice("class", "Class", Class::Warrior as usize).in_role(FieldRole::Class);
pub const LEVEL: Typed<Integer> =
    Typed::integer("level", "Level", 0..=60, 1).swept(Sweep::Usually(1, 60)).improved(Raise);
pub const HIGHEST_PLAYER_LEVEL: i32 = 51;
pub const SKILLS: Typed<Map<Integer>> =
    Typed::map("skills", "Skills", &[], &PERCENT).in_role(FieldRole::Skills).improved(Raise);
pub const PERCENT: Typed<Integer> = Typed::integer("", "", 0..=100, 0);
pub const HITROLL: Typed<Integer> =
    Typed::integer("hitroll", "Hitroll", -1_000..=1_000, 0).improved(Raise);
pub const DAMROLL: Typed<Integer> =
    Typed::integer("damroll", "Damroll", -1_000..=1_000, 0).improved(Raise);
pub const AC: Typed<Integer> = Typed::integer("ac", "AC", -2_000..=2_000, 100)
    .swept(Sweep::Usually(100, -400))
    .improved(Lower);
pub const INTELLIGENCE: Typed<Integer> =
    Typed::integer("intelligence", "Intelligence", 3..=25, 13).swept(Sweep::Never);
pub const SHIELD: Typed<YesOrNo> = Typed::flag("shield", "Shield");
pub const FLAGS: Typed<List<Choice<Flag>>> = Typed::list("flags", "Flags", &ONE_FLAG);
const ONE_FLAG: Typed<Choice<Flag>> = Typed::choice("", "", 0);
pub const STATUS: Typed<List<Choice<Status>>> = statuses(&ONE_STATUS);
pub const ONE_STATUS: Typed<Choice<Status>> = Typed::choice("", "", 0);
pub const POSITION: Typed<Choice<Position>> =
    Typed::choice("position", "Position", Position::Standing as usize).among(POSITIONS);
const POSITIONS: &[&str] = &Position::names([
    Position::Standing,
    Position::Sitting,
    Position::Resting,
    Position::Sleeping,
]);
pub const HP: Typed<Integer> = Typed::integer("hp", "Hit points", 1..=30_000, 100)
    .swept(Sweep::Usually(5, 505))
    .spoken_of_as("hit points");

pub const HIT_DICE: Typed<Name> = Typed::name("hit_dice", "Hit dice").in_role(FieldRole::Dice);
pub const ALIGNMENT: Typed<Integer> =
    Typed::integer("alignment", "Alignment", -1_000..=1_000, 0).swept(Sweep::Never);
pub const SPECIAL: Typed<Name> = Typed::name("special", "Special");
pub const SAVING_THROW: Typed<Integer> =
    Typed::integer("saving_throw", "Saves", -100..=100, 0).swept(Sweep::Usually(0, -40));
pub const STRENGTH: Typed<Integer> =
    Typed::integer("strength", "Strength", 3..=25, 18).swept(Sweep::Never);

pub const ARMOR: Typed<Object> =
    Typed::group("armor", "Armor", fields![PIERCE, BASH, SLASH, EXOTIC]).spoken_of_as("AC");
pub const PIERCE: Typed<Optional> = Typed::optional("pierce", "Pierce", -2_000..=2_000)
    .swept(Sweep::Usually(100, -400))
    .improved(Lower);
pub const BASH: Typed<Optional> = PIERCE.called("bash", "Bash");
pub const SLASH: Typed<Optional> = PIERCE.called("slash", "Slash");
pub const EXOTIC: Typed<Optional> = PIERCE.called("exotic", "Exotic");

pub const IMMUNE: Typed<List<Choice<DamageType>>> =
    Typed::list("immune", "Immune to", &RESISTED).spoken_of_as("immunities");
pub const RESIST: Typed<List<Choice<DamageType>>> =
    Typed::list("resist", "Resists", &RESISTED).spoken_of_as("resistances");
pub const VULNERABLE: Typed<List<Choice<DamageType>>> =
    Typed::list("vulnerable", "Vulnerable to", &RESISTED).spoken_of_as("vulnerabilities");
const RESISTED: Typed<Choice<DamageType>> = damage_type(DamageType::Bash, DamageType::Magic);
pub const NPC_DAMAGE_TYPE: Typed<Choice<DamageType>> =
    damage_type(DamageType::Random, DamageType::Energy);

pub const WEAPON: Typed<Object> = Typed::group(
    "weapon",
    "Weapon",
    fields![WEAPON_TYPE, WEAPON_DICE, WEAPON_DAMAGE_TYPE, WEAPON_FLAGS, WEAPON_LEVEL],
)
.in_role(FieldRole::Weapon);
pub const WEAPON_DAMAGE_TYPE: Typed<Choice<DamageType>> =
    damage_type(DamageType::Bash, DamageType::Energy);
pub const WEAPON_FLAGS: Typed<List<Choice<WeaponFlag>>> =
    Typed::list("flags", "Weapon flags", &ONE_WEAPON_FLAG);
const ONE_WEAPON_FLAG: Typed<Choice<WeaponFlag>> = Typed::choice("", "", 0);
pub const WEAPON_LEVEL: Typed<Optional> = Typed::optional("level", "Weapon level", 0..=100);
pub const WEAPON_TYPE: Typed<Choice<Weapon>> =
    Typed::choice("type", "Weapon", Weapon::None as usize);
pub const WEAPON_DICE: Typed<Name> = Typed::name("dice", "Weapon dice").in_role(FieldRole::Dice);
pub const USUAL_WEAPON_DICE: &str = "1d6";
pub const NPC_DICE: Typed<Name> =
    Typed::name("dice", "Unarmed dice").in_role(FieldRole::Dice).spoken_of_as("unarmed dice");
pub const USUAL_NPC_DICE: &str = "1d4";

/// Builds the field that lists a fighter's statuses. `each` defines which statuses the game allows.
pub const fn statuses(each: &'static Typed<Choice<Status>>) -> Typed<List<Choice<Status>>> {
    Typed::list("status", "Status", each)
}

const fn damage_type(first: DamageType, last: DamageType) -> Typed<Choice<DamageType>> {
    Typed::choice("damage_type", "Damage type", DamageType::Bash as usize)
        .among(first.names_to(last))
}

impl Side {
    pub fn field(self) -> &'static Typed<Object> {
        if self == Self::Attacker { &ATTACKER } else { &DEFENDER }
    }
}

/// The example that the page shows at first, in both games.
pub const EXAMPLE: &[(&str, &str)] = &[
    ("attacker.level", "20"),
    ("attacker.hp", "260"),
    ("attacker.ac", "-30"),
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
