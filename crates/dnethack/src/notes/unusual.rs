//! Notes on set-ups that are calculated as given but may surprise the player, and on fields that
//! have no effect.

use hitdice_format::NoteKind::{Ignored, Setup as Unusual};
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Group, Strength};
use hitdice_format::{Named, Note};
use hitdice_roguelike::paths::skill_path;

use crate::fields::{DISTANCE, MONSTER, OFFHAND};
use crate::panels::why_no_sacred_dice;
use crate::paths;
use crate::rules::strike::{Delivery, Strike};
use crate::rules::{attack, eldritch, spell_chance, weapon_dice};
use crate::setup::{DNetHackSetup, Hero, WikiRule};
use crate::tables::Spell;
use crate::vocabulary::*;

pub fn of_the_heros_attack(notes: &mut Vec<Note>, strikes: &[Strike]) {
    let (first, hero) = (&strikes[0], strikes[0].hero());
    let role = capitalized(hero.role.name.name());
    if hero.role.race != hero.race {
        let message =
            format!("Skill caps and gods are those of a {role} of the {} race.", hero.role.race);
        notes.push(Unusual.on(paths::HERO_RACE, message));
    }
    of_the_skills(notes, hero, Skill::ALL);
    of_the_hands(notes, first);
    let Some(weapon) = first.weapon() else { return };
    if first.is_in_hand() && hero.needs_two_hands_for(weapon) && first.setup.has_a_shield() {
        notes.push(
            Unusual
                .on(paths::WEAPON_NAME, "This needs both hands, so no shield can be worn with it."),
        );
    }
    if weapon.item.poisoned && !weapon.base.traits.has(ItemTrait::Poisonable) {
        notes.push(Unusual.on(weapon.field("poisoned"), "This cannot be poisoned in play."));
    }
    if first.delivery == Delivery::Misused && weapon.base.kind <= WeaponKind::Launcher {
        let is_polearm = weapon.base.kind == WeaponKind::Polearm;
        let instead = if is_polearm { "Reach, or ride" } else { "Shoot" };
        let message = format!("Swung in melee, this does next to nothing. Choose {instead}.");
        notes.push(Unusual.on(paths::ACTION, message));
    }
    if weapon_dice::explodes(first) {
        let message = "Exploding dice have no limit. The greatest damage shown is only where less \
                       than one chance in a trillion is left.";
        notes.push(Unusual.on(weapon.field("name"), message));
    }
    if first.is_in(Style::GreatWeapon) && weapon_dice::great_weapon_rank(first) < Rank::Basic {
        let is_weapons = first.setup.follows(WikiRule::GreatWeapon);
        let skill = if is_weapons { "the weapon's skill" } else { "its skill" };
        let message = format!("Great-weapon fighting changes no die until {skill} is Basic.");
        notes.push(Unusual.on(paths::STYLE, message));
    }
}

/// Notes a second weapon or a launcher that the hero cannot use as the scenario means to.
fn of_the_hands(notes: &mut Vec<Note>, first: &Strike) {
    let (setup, hero) = (&first.setup, first.hero());
    if let Some(why) = setup.why_one_weapon().filter(|_| setup.asks_for_two_weapons()) {
        let field = if setup.offhand.is_some() { paths::OFFHAND } else { paths::HERO_TWO_WEAPON };
        notes.push(Unusual.on(field, format!("You fight with one hand, because {why}.")));
    }
    let Some(missile) = first.weapon().filter(|_| first.is_ranged()) else { return };
    let misfit =
        setup.weapon.as_ref().filter(|it| it.base.takes(missile.base) && !it.launches(missile));
    if let Some(launcher) = misfit {
        let size = launcher.item.size;
        let message =
            format!("Your launcher takes only {size} missiles, so this one is thrown by hand.");
        notes.push(Unusual.on(missile.field("size"), message));
    }
    if first.can(Power::TooHeavyToThrow) && hero.strength < Strength::of(25) {
        notes.push(Unusual.on(missile.field("name"), "In play, throwing this needs strength 25."));
    }
}

/// Notes the ranks `among` these skills that the role cannot reach.
pub fn of_the_skills(notes: &mut Vec<Note>, hero: &Hero, among: &[Skill]) {
    let role = capitalized(hero.role.name.name());
    for (skill, rank) in among.iter().filter_map(|&it| Some((it, hero.skills.get(it)?))) {
        // Receiving an artifact from a god unrestricts its weapon skill up to Basic, so Basic in a
        // restricted weapon skill is possible in play and needs no note.
        let is_a_style = Style::ALL.iter().any(|style| style.skill() == skill);
        let cap = hero.cap(skill);
        if rank > cap && (rank > Rank::Basic || is_a_style && !hero.has_naberius) {
            let limit = match cap {
                Rank::Restricted => "is restricted".to_owned(),
                _ => format!("cannot pass {cap}"),
            };
            let message =
                format!("In play this {role} {limit} in {skill}. It is counted as {rank}.");
            notes.push(Unusual.on(skill_path(skill.name()), message));
        }
    }
}

pub fn of_the_styles(notes: &mut Vec<Note>, setup: &DNetHackSetup) {
    for choice in &setup.chosen {
        let (style, path) = (choice.style, choice.path());
        if let Some(why) = setup.why_off(choice) {
            notes.push(Unusual.on(path, format!("The {style} style is off: it {why}.")));
        } else if let Some(why) = setup.why_idle(style) {
            notes.push(Ignored.on(path, format!("The {style} style {why}.")));
        } else if let Some(why) = why_fruitless(setup, style) {
            notes.push(Unusual.on(path, format!("The {style} style {why}.")));
        }
        if choice.spell.is_some() && style != Style::Eldritch {
            notes.push(Ignored.on(format!("{path}.spell"), "Only the eldritch style has a spell."));
        }
    }
}

/// Explains why an active style adds no damage dice in this set-up. Returns `None` if it does add
/// them, or if it is a basic style, which works in another way.
fn why_fruitless(setup: &DNetHackSetup, style: Style) -> Option<String> {
    let is_drained =
        setup.hero.power.zip(attack::power_cost(setup)).filter(|(power, cost)| power < cost);
    let why = match style {
        Style::Runic => return Some("grants magic resistance, and changes no damage".to_owned()),
        Style::ShieldBash | Style::GreatWeapon | Style::HalfSword => None,
        _ if setup.hero.rank(style.skill()) < Rank::Basic => {
            Some("its skill is below Basic".to_owned())
        }
        _ if is_drained.is_some() => is_drained.map(|(_, cost)| format!("it takes {cost} power")),
        Style::Sacred => why_no_sacred_dice(setup),
        Style::Eldritch => setup.spell().and_then(|spell| why_no_cast(setup, spell)),
    };
    why.map(|why| format!("adds no dice: {why}"))
}

fn why_no_cast(setup: &DNetHackSetup, spell: &Spell) -> Option<String> {
    if eldritch::is_resisted(setup, spell) {
        return Some(format!("{} resists {}", setup.monster.species.the(), spell.name));
    }
    let never_casts = spell_chance::percent(setup, spell) == 0;
    never_casts.then(|| format!("you have no chance to cast {}", spell.name))
}

pub fn ignored(notes: &mut Vec<Note>, setup: &DNetHackSetup, scenario: &Group) {
    let (fires, is_attacked) = (setup.action == Action::Fire, setup.action == Action::MonsterMelee);
    let has_distance = scenario.group_or_defaults(&MONSTER).has(&DISTANCE);
    let is_unspent = setup.hero.power.is_some() && attack::power_cost(setup).is_none();
    let is_unfelt = setup.monster.morale != 0 && !is_attacked && !setup.uses(Style::ShieldBash);
    #[rustfmt::skip]
    let fields = [
        (setup.ammo.is_some() && !fires, paths::AMMO, "Ammunition counts only when it is fired."),
        (has_distance && !fires, paths::MONSTER_DISTANCE, "Distance counts only for a shot."),
        (scenario.has(&OFFHAND) && setup.action != Action::Melee, paths::OFFHAND, "A second weapon counts only in melee."),
        (setup.monster.has_just_attacked && is_attacked, paths::MONSTER_JUST_ATTACKED, "Its last attack counts only for your own."),
        (is_unspent, paths::HERO_POWER, "Only the sacred and eldritch styles spend power."),
        (is_unfelt, paths::MONSTER_MORALE, "Morale changes only the monster's own attacks."),
    ];
    let unused = fields.into_iter().filter(|&(is_unused, ..)| is_unused);
    notes.extend(unused.map(|(_, field, message)| Ignored.on(field, message)));
}
