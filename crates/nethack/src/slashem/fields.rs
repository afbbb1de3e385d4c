//! What a SLASH'EM scenario can have: more heroes than NetHack's, a technique and a pet.

use hitdice_format::fields;
use hitdice_format::scenario::typed::{Choice, Object, Typed};
use hitdice_format::scenario::{Field, GAME, VERSION};

use crate::fields::*;
use crate::vocabulary::{Action, Race, Role, Skill};

#[rustfmt::skip]
pub const FIELDS: &[Field] = fields![
    VERSION, GAME, RULES, OWN_ACTION, OWN_HERO, WEAPON, OFFHAND, HEROS_AMMO, TECHNIQUE, PET,
    MONSTER, FIGHT,
];
const OWN_ACTION: Typed<Choice<Action>> = ACTION.among(ACTIONS);
const OWN_HERO: Typed<Object> = HERO.holding(&hero_fields(ROLES, RACES));

/// Casting and zapping are in the game, but are not worked out. The field accepts
/// them, so that the user is told just that, and not that they are unknown.
#[rustfmt::skip]
const ACTIONS: &[&str] = &{
    use Action::*;
    Action::names([
        Melee, Fire, Apply, Cast, Zap, MonsterMelee, MonsterFire, MonsterBreathe, PetMelee,
    ])
};

#[rustfmt::skip]
pub const ROLES: &[&str] = &{
    use Role::*;
    Role::names([
        Archeologist, Barbarian, Caveman, Healer, Knight, Monk, Priest, Ranger, Rogue, Samurai,
        Tourist, Valkyrie, Wizard, FlameMage, IceMage, Necromancer, UndeadSlayer, Yeoman,
    ])
};

#[rustfmt::skip]
pub const RACES: &[&str] = &{
    use Race::*;
    Race::names([
        Human, Elf, Dwarf, Gnome, Orc, Drow, Hobbit, Doppelganger, Lycanthrope, Vampire,
    ])
};

#[rustfmt::skip]
pub const SKILLS: &[Skill] = &{
    use Skill::*;
    [
        Dagger, Knife, Axe, PickAxe, ShortSword, Broadsword, LongSword, TwoHandedSword, Scimitar,
        Saber, Club, Mace, MorningStar, Flail, Hammer, Quarterstaff, Polearms, Spear, Trident,
        Lance, Bow, Sling, Crossbow, Dart, Shuriken, Boomerang, Whip, UnicornHorn, AttackSpells,
        HealingSpells, DivinationSpells, EnchantmentSpells, MatterSpells, BareHands, MartialArts,
        Riding, Javelin, Paddle, Firearms, Lightsaber, ProtectionSpells, BodySpells,
        TwoHandedCombat,
    ]
};
