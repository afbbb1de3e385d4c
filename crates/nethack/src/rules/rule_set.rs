//! The rules in which NetHack's editions differ, grouped by subject.
//!
//! What differs only in a number or a property of one item or species is in the tables: a
//! pick-axe's bonus, Grimtooth's poison, a golem's hit points.

use std::ops::RangeInclusive;

use hitdice_dice::{Blow, Dice, Formula, Pmf, Roll};
use hitdice_format::scenario::Strength;

use super::weapon_damage::SituationBonus;
use super::{
    Contact, Foe, HeroOnMonster, Landed, MonsterOnHero, Sides, Strike, Zap, casting, spell_choice,
};
use crate::combatants::{Armor, Body, Hero, Monster, Outfit, Weapon};
use crate::tables::{Attack, Species, Spell};
use crate::vocabulary::{Harm, Magic, Size, Skill, Status};

pub struct RuleSet {
    pub melee: Melee,
    pub attributes: Attributes,
    pub skills: WeaponSkills,
    pub two_weapons: TwoWeapons,
    pub weapons: Weapons,
    pub unarmed: Unarmed,
    pub backstab: Backstab,
    pub poison: Poison,
    pub missiles: Missiles,
    pub spells: Spells,
    pub defenses: Defenses,
    pub monster_attacks: MonsterAttacks,
    pub rounds: Rounds,
    pub special_attacks: SpecialAttacks,
    pub gulps: Gulps,
    pub monster_spells: MonsterSpells,
    pub passives: Passives,
    pub erosion: Erosion,
    pub turns: Turns,
    pub generation: Generation,
}

/// The order of the steps of the hero's blow, and what any blow in melee can do.
pub struct Melee {
    /// The total of a melee swing.
    pub to_hit: for<'d> fn(&'d Dice, &Strike<'_>, &mut Foe) -> Roll<'d>,
    /// The damage of a blow that has hit on the given d20. The hero's missiles use it too.
    pub hit: for<'d> fn(&Strike<'_>, Roll<'d>, &mut Foe) -> Landed<'d>,
    /// Whether a sleeper wakes to any attack, and not only to one that lands or nearly does.
    pub misses_wake: bool,
    /// Whether a far bigger attacker can knock the defender away, which ends its round.
    pub knockback: bool,
    /// Whether the whole attack is lost before its first swing.
    pub is_lost: fn(&Dice, HeroOnMonster<'_>) -> bool,
    /// The blows that can follow those of the two hands, in their order.
    pub extra_blows: &'static [ExtraBlow],
}

/// A blow of the hero's that comes with an attack, such as a kick.
pub struct ExtraBlow {
    /// What it is called. This gives `None` for a hero who never makes it at this monster.
    pub name: fn(HeroOnMonster<'_>) -> Option<&'static str>,
    pub play: fn(&Dice, HeroOnMonster<'_>, &mut Foe) -> Blow,
}

/// What the hero's Luck, strength and dexterity add.
pub struct Attributes {
    /// How much of Luck counts toward a melee swing.
    pub luck_to_hit: fn(i32) -> i32,
    /// Each strength at which the bonus to hit changes, with the new bonus. Below them it is -2.
    pub strength_to_hit: &'static [(Strength, i32)],
    /// Each strength at which the bonus to damage changes, with the new bonus. Below them it is -1.
    pub strength_damage: &'static [(Strength, i32)],
    /// What dexterity adds to a melee swing.
    pub dexterity_to_hit: fn(i32) -> i32,
}

/// What skill with a weapon adds.
pub struct WeaponSkills {
    /// The bonus to hit at each rank, from Unskilled up.
    pub to_hit: [i32; 6],
    /// The bonus to damage at each rank, from Unskilled up.
    pub damage: [i32; 6],
    /// Whether the player's skill is part of a weapon's own bonus to hit, whoever holds it.
    pub in_weapons_value: bool,
    /// Adds the bonus to hit for skill with the weapon and in the saddle.
    pub add_to_hit: fn(&mut Roll<'_>, &Strike<'_>),
}

/// Fighting with a weapon in each hand.
pub struct TwoWeapons {
    /// The skill that it goes by.
    pub skill: Skill,
    /// Whether that skill takes the place of the weapon's, with penalties of its own.
    pub skill_replaces: bool,
    /// Those penalties to hit, from Unskilled up.
    pub to_hit: [i32; 4],
    /// Whether the off hand may hold an artifact.
    pub allows_artifacts: bool,
    /// Whether a lawful artifact may be paired with a chaotic one.
    pub allows_opposed_artifacts: bool,
    /// Whether launchers, ammunition and missiles may be among the two.
    pub allows_any_kind: bool,
}

/// What particular weapons do.
pub struct Weapons {
    /// The fixed bonuses that a weapon has against some monsters.
    pub flat_bonuses: fn(&Contact<'_>) -> Vec<SituationBonus>,
    /// Adds the edition's own terms to a weapon's bonus to hit.
    pub own_to_hit: fn(&mut Roll<'_>, &Contact<'_>),
    /// Adds what a weapon's material and quality give its dice.
    pub add_make: fn(&mut Roll<'_>, &Contact<'_>),
    /// Adds the edition's own bonuses and penalties against some monsters, beyond the `flat_bonuses`.
    pub own_situation: fn(&mut Roll<'_>, &Contact<'_>),
    /// Whether a weapon can touch a shade for a reason other than silver or an artifact's power.
    pub touches_shades: fn(&Weapon) -> bool,
    pub weight: fn(&Weapon) -> i32,
    /// Whether Magicbane's scare passes over the mindless and the unique.
    pub some_are_never_scared: bool,
    /// The highest roll of the d20 that beheads or bisects.
    pub beheads_on: i32,
    /// The hit points that are drained with one level, given the species and its level.
    pub drained_with_a_level: fn(&Dice, &Species, i32) -> Formula,
    /// Whether a weapon's drain must leave a monster's maximum hit points above its level.
    pub drain_spares_a_point_a_level: bool,
    /// Whether a Healer's knife does more damage to a species that has died often.
    pub healers_learn_anatomy: bool,
}

/// Fighting with bare hands.
pub struct Unarmed {
    /// Adds a Monk's bonus or penalty to a melee swing.
    pub monk_to_hit: fn(&mut Roll<'_>, &Strike<'_>),
    /// The bonus to hit at each rank of martial arts, from Unskilled up.
    pub martial_to_hit: [i32; 6],
    /// Whether the enchantment of gloves adds to a punch.
    pub gloves_enchant_fists: bool,
    /// Whether skill with bare hands can earn a second punch.
    pub second_punch: bool,
}

/// A Rogue's blow from behind.
pub struct Backstab {
    /// The states in which a monster can be backstabbed.
    pub open_to: &'static [Status],
    /// Whether missiles, and each of two weapons, can backstab.
    pub with_anything: bool,
}

pub struct Poison {
    /// Whether the hero's poisoned weapon works in melee, and not only as a missile.
    pub works_at_hand: bool,
    /// Whether it also works when the weapon only bashes.
    pub works_in_a_bash: bool,
    /// The highest roll to hit on which a monster's poisoned weapon works in melee.
    pub in_monsters_melee_up_to: i32,
    /// The damage that the worst roll of poison does to the hero. If this is `None`, it kills.
    pub worst: Option<Formula>,
}

/// The hero's missiles.
pub struct Missiles {
    /// The number of shots in a volley of this ammunition.
    pub shots: for<'d> fn(&'d Dice, HeroOnMonster<'_>, &Weapon) -> Roll<'d>,
    /// Adds what the hero's race gives the die of shots.
    pub shots_for_race: fn(&mut Roll<'_>, &Hero, &Weapon),
    /// How far a missile goes if nothing holds it back, shot from the hero's launcher or thrown.
    pub reach: fn(&Hero, &Weapon) -> i32,
    /// How much of Luck counts toward a shot.
    pub luck_to_hit: fn(i32) -> i32,
    /// Adds the edition's own terms to the total of a shot.
    pub own_to_hit: fn(&mut Roll<'_>, &Strike<'_>),
    /// Whether this missile can slip as it is sent.
    pub slips: fn(&Hero, &Weapon) -> bool,
    /// Whether some roles, and the clumsy, get fewer shots.
    pub weak_volleys: bool,
    /// Whether an elven bow can add a shot unless it is cursed. If so, the form asks whether it is.
    pub uncursed_elven_bows_add_shots: bool,
    /// Whether an applied polearm has the penalty of a thrown one.
    pub applied_counts_as_thrown: bool,
    /// Whether a missile that cannot hurt a shade flies through it, which makes it a miss.
    pub pass_through_shades: bool,
    /// Whether a unicorn catches this missile. This is `None` if that is not worked out.
    pub unicorns_catch: Option<fn(&Hero, &Weapon) -> bool>,
}

/// The hero's spells and wands.
pub struct Spells {
    /// What a wielded quarterstaff takes off the casting penalty.
    pub quarterstaff_aid: i32,
    /// Whether a shield is so much in the way that it cuts the chance to a quarter.
    pub shield_hinders: fn(&Armor) -> bool,
    /// Whether a Knight's metal armor is no hindrance to clerical spells.
    pub knights_pray_in_metal: bool,
    /// Adds the edition's own terms to the casting penalty.
    pub own_penalty: fn(&mut Roll<'_>, &casting::Attempt<'_>),
    /// Adds the edition's own terms to the chance to cast, just before that is kept within 0 and 100.
    pub own_chance: fn(&mut Roll<'_>, &casting::Attempt<'_>),
    /// The power that a cast takes.
    pub cost: fn(&Hero, &Spell) -> i32,
    /// The spells that come as a storm of explosions from Skilled on.
    pub storms: &'static [Magic],
    /// What a ray's d19 is held against, before AC and the caster's terms.
    pub ray_base: i32,
    /// Adds the caster's terms to the total of a ray, given its magic and its school.
    pub aim_ray: fn(&mut Roll<'_>, &Hero, Magic, Skill),
    /// What a force bolt's d20 is held against, before AC.
    pub bolt_base: fn(&Hero) -> i32,
    pub bolt_dice: fn(&Hero) -> Formula,
    /// What a bolt, a ray or an explosion that does damage does to the monster that it has hit.
    pub land: fn(&Dice, HeroOnMonster<'_>, Zap, &mut Foe) -> Blow,
    /// Whether fire does more to what resists cold, and cold to what resists fire.
    pub opposites_hurt: bool,
    /// What each point of a monster's magic cancellation adds to its magic resistance.
    pub resistance_per_cancellation: i32,
    /// Whether Intelligence is counted before cold's extra dice against the fire resistant.
    pub intelligence_before_cold_dice: bool,
    /// Whether lightning wakes a sleeper in time to blind it.
    pub lightning_blinds_sleepers: bool,
    /// How many species a polymorphed monster's new shape is drawn from.
    pub new_shapes: i32,
}

/// What protects the hero.
pub struct Defenses {
    /// The AC that the status line shows, given what body, gear and protection come to.
    pub shown_ac: fn(&Hero, i32) -> i32,
    /// Takes off a blow's damage what the given AC, which is negative, absorbs.
    pub absorb: fn(&mut Roll<'_>, i32),
    /// Whether the hero can catch a missile.
    pub catches_missiles: bool,
    /// Whether half physical damage counts against missiles.
    pub halving_covers_missiles: bool,
    /// Whether it also halves poison, acid spit, a sphere's explosion and gulps of every kind.
    pub halving_goes_beyond_blows: bool,
    /// The magic cancellation that armor gives this wearer by what it is made of. Monsters have it too.
    pub cancellation_of_materials: fn(&Outfit, &Body) -> i32,
    /// The chance that each point of magic cancellation gives, as times and out of.
    pub cancellation_odds: (i32, i32),
    /// Whether a ring of protection and divine protection raise magic cancellation.
    pub protection_cancels: bool,
    /// The chance that free action slips a grab or a tentacle, given the hero's Luck. This is `None`
    /// if it is no help.
    pub free_action_slips: Option<fn(i32) -> f64>,
    /// Whether a hero who can swim is safe from a sea monster's drowning.
    pub swimmers_never_drown: bool,
    /// Whether a flying hero's legs are out of reach.
    pub flying_guards_legs: bool,
    /// What an amulet of guarding adds to magic cancellation, where that is more than any other
    /// source of protection adds.
    pub guarding_cancellation: i32,
}

pub struct MonsterAttacks {
    /// The greatest distance from which a monster fires, breathes or spits.
    pub range: i32,
    /// The number of shots in a monster's volley of this ammunition.
    pub shots: for<'d> fn(&'d Dice, &Monster, &Weapon) -> Roll<'d>,
    /// Whether a cancelled monster's first weapon attack loses its special harm.
    pub cancelling_turns_weapons_physical: bool,
    /// Whether a monster's launcher, missile or polearm only bashes in melee.
    pub wrong_weapons_bash: bool,
    /// Whether gauntlets of power add to a monster's weapon.
    pub use_gauntlets: bool,
    /// Whether elven monsters get their bonuses with bows.
    pub elves_aim_better: bool,
    /// Whether a lich's touch turns into a lesser, physical blow against the cold resistant.
    pub cold_touch_turns_physical: bool,
    /// Adds the edition's own terms to a monster's total in melee.
    pub own_to_hit: fn(&mut Roll<'_>, MonsterOnHero<'_>),
}

/// How much of a round of a species' attacks is worked out, and the steps of each. The steps are
/// reached through here, so that an edition with only plain attacks links in none of the others.
pub struct Rounds {
    /// Whether special and passive attacks are worked out.
    pub has_special_attacks: bool,
    pub coverage: fn(Sides<'_>, &Attack) -> Coverage,
    /// An attack that has hit on the given die, or that needs no roll. It gives `None` if nothing comes of it.
    pub land: for<'d> fn(Sides<'_>, &Attack, Roll<'d>, &mut Foe) -> Option<Landed<'d>>,
}

/// How much of an attack is worked out. The notes tell the player of all but `Whole`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    Whole,
    /// The attack is made, but some of what it does in the game is left out.
    Part,
    /// The attack is skipped.
    Nothing,
}

/// A monster's attacks that do more than take hit points.
pub struct SpecialAttacks {
    /// A demon summons help on one move in this many.
    pub demons_summon_one_in: i32,
    pub weres_summon_one_in: i32,
    pub shrieks_summon_one_in: i32,
    /// The damage of a mind flayer's psychic blast.
    pub mind_blast: Formula,
    /// Whether a tentacle that gets past the helm deals its dice a second time, as an ordinary blow.
    pub tentacles_hurt_twice: bool,
    /// Whether the blow that starts the hero's stoning does no damage.
    pub stoning_replaces_damage: bool,
    /// Whether a blow that teleports the hero is cut short of killing.
    pub teleporting_never_kills: bool,
    /// Whether a blow that would polymorph the hero does no damage, unless it is enough to kill.
    pub polymorph_replaces_damage: bool,
    /// Whether a rope golem's choking does half its damage to a hero who need not breathe.
    pub choking_is_halved_without_breath: bool,
    /// Whether a thief of quest artifacts wants only that of the hero's own role.
    pub only_own_artifact_is_stolen: bool,
    /// Whether fire, cold and shock have one chance to reach the pack, and not one for each kind of
    /// item that they destroy.
    pub one_chance_at_the_pack: bool,
    /// The damage of a touch of death. If this is `None`, it kills.
    pub touch_of_death: Option<Formula>,
    /// Out of 25 tentacles that get past the helm, how many end the round.
    pub tentacles_that_end_the_round: i32,
    /// Whether a fiery gaze can burn armor.
    pub gazes_burn_armor: bool,
    /// Whether a sphere's explosion is like any other, which reaches the pack and cannot be ducked.
    pub spheres_really_explode: bool,
}

impl SpecialAttacks {
    /// Whether a blow with this harm works differently when it could kill the hero.
    pub fn go_by_hit_points(&self, harm: Harm) -> bool {
        (harm == Harm::Teleport && self.teleporting_never_kills)
            || (harm == Harm::Polymorph && self.polymorph_replaces_damage)
    }
}

/// What happens to a hero who is engulfed.
pub struct Gulps {
    /// The number of gulps after which the hero is digested, before the floor of 2.
    pub digestion: for<'d> fn(&'d Dice, MonsterOnHero<'_>) -> Roll<'d>,
    /// Whether every other kind of engulfing lasts as long as that.
    pub all_last_like_digestion: bool,
    /// Whether a negative AC takes damage off a gulp that crushes or digests.
    pub armor_softens: bool,
    /// Whether a monster that has let the hero out must wait before it engulfs again.
    pub need_a_rest: bool,
    /// Whether a gulp can drain the hero's power.
    pub drain_power: bool,
    /// Whether a gulp of acid can corrode all that the hero wears and wields.
    pub corrode_gear: bool,
}

/// The spells that monsters cast.
pub struct MonsterSpells {
    pub arcane: spell_choice::SpellList,
    pub clerical: spell_choice::SpellList,
    /// The turns of waiting after a spell from one of those lists, given the harm that names the list
    /// and the caster's level.
    pub wait: for<'d> fn(&'d Dice, Harm, i32) -> Roll<'d>,
    /// The chance that a caster of this level fails, as times and out of.
    pub failure: fn(i32) -> (i32, i32),
    /// How many attempts a caster of this level has the energy for. This is `None` if it never runs
    /// out.
    pub attempts: fn(i32) -> Option<Pmf>,
    /// Whether magic missile rolls dice of its own, which half spell damage does not halve.
    pub missiles_roll_again: bool,
    /// Whether lightning blinds a hero who reflects it or resists blinding light.
    pub lightning_always_blinds: bool,
    /// The weight of each spell of a list.
    pub weights: fn(&spell_choice::Choice<'_>) -> Vec<f64>,
    /// The hit points that weakening takes for each point of strength that it cannot.
    pub cost_of_a_missing_point: Formula,
    pub destroy_armor: fn(&Dice, &RuleSet, &Hero),
    /// Whether paralysis also does as much damage as it lasts turns.
    pub paralysis_hurts: bool,
}

/// The attacks with which a monster answers the hero's.
pub struct Passives {
    /// Whether a second swing is answered even if it misses.
    pub answer_every_swing: bool,
    /// Whether a hit on a fiery monster can burn the weapon.
    pub fire_burns_weapons: bool,
    /// Whether a disenchanter answers only two hits in three, and none that kills it.
    pub disenchanting_needs_life: bool,
    /// Whether a hit with this weapon divides a pudding.
    pub divides_puddings: fn(&Weapon) -> bool,
    /// Whether a hero who is paralyzed by the answer to the first swing makes no second.
    pub paralysis_stops_the_attack: bool,
    /// Whether the half of its cold damage that a monster gains is rounded at random, and not down.
    pub cold_gain_rounds_at_random: bool,
    /// The least hit points with which such a monster divides.
    pub cold_divides_from: i32,
}

pub struct Erosion {
    /// The chance that a blessing saves a thing, given the hero's Luck.
    pub blessing_holds: fn(i32) -> f64,
    /// Whether an attack that a blessing has turned away goes on to try another piece of armor.
    pub tries_again_after_a_blessing: bool,
    /// Whether a passive attack or a breath ignores blessings, and its acid tries just one piece.
    pub splashes_ignore_blessings: bool,
    /// Whether a thing that resists level drain cannot be disenchanted.
    pub drain_resistance_guards: bool,
    pub dragon_hide_decays: bool,
    /// Whether gear that resists fire or acid mostly keeps those from the hero's other gear.
    pub gear_shields_gear: bool,
}

/// The game's turn.
pub struct Turns {
    /// Whether speed comes in half moves and a monster keeps its spare movement points. Otherwise
    /// speed comes in whole moves, and the spare points are a monster's chance of one more.
    pub spare_points_carry_over: bool,
    pub golems_heal: bool,
    /// Whether the hero heals at all, in their present gear.
    pub hero_heals: fn(&Hero) -> bool,
    /// The hero heals at the end of each turn before a multiple of this.
    pub healing_period: fn(&Hero) -> i32,
    /// What the hero heals then, with what `regeneration` adds.
    pub healing: for<'d> fn(&'d Dice, &Hero) -> Roll<'d>,
    /// The speed of a slowed monster, given its own.
    pub slow_speed: fn(i32) -> i32,
}

/// How monsters are generated.
pub struct Generation {
    /// A monster's AC in this armor, before its level counts.
    pub armor_class: fn(&Species, &Outfit) -> i32,
    /// What a monster's level takes off its AC.
    pub armor_of_a_level: fn(i32) -> i32,
    /// The faces of the die that is rolled for each level. One number in this range holds for them all.
    pub hit_die: fn(Size) -> RangeInclusive<i32>,
    pub riders_hit_points: Formula,
    /// This is rolled once, multiplied by the monster's level, and added to its d8s.
    pub hit_points_a_level: Formula,
    /// Whether the lowest roll of hit points is raised by 1.
    pub lowest_hit_points_raised: bool,
    /// Whether generated gear can be eroded.
    pub gear_erodes: bool,
}

impl Generation {
    /// The AC of a monster of this species and level in this armor.
    pub fn usual_ac(&self, species: &Species, worn: &Outfit, level: i32) -> i32 {
        (self.armor_class)(species, worn) - (self.armor_of_a_level)(level)
    }
}
