//! Notes on what is left out of the hero's attack because of how its parts meet: this blow, with
//! these effects, on this target.

use hitdice_format::{Note, Set, names};

use super::{each, left_out};
use crate::edition::PolearmsOnFoot;
use crate::paths;
use crate::rules::strike::{Delivery, Strike};
use crate::rules::{blasts, coatings, damage_types, missiles, skill, sneak, strength, vorpal};
use crate::setup::Item;
use crate::tables::{ByPart, Manner};
use crate::vocabulary::*;

/// The field of a note that leaves the damage exact, and concerns only the fight to the death.
const KILLS: &str = "actions_to_kill";

pub fn add(notes: &mut Vec<Note>, strikes: &[Strike]) {
    let (first, mut found) = (&strikes[0], Vec::new());
    target(&mut found, first);
    strikes.iter().for_each(|strike| left_out::of_the_item(&mut found, strike));
    left_out::of_the_gear(&mut found, &first.setup);
    for (place, strike) in strikes.iter().enumerate() {
        handling(&mut found, strike);
        for &item in &strike.carriers {
            effects_on_the_target(&mut found, strike, item);
            effects_on_a_kill(&mut found, strike, item);
            if strike.is_followed {
                effects_on_later_blows(&mut found, strike, item, &strikes[place + 1..]);
            }
        }
    }
    // Each swing of the same weapon finds the same things.
    for note in found {
        if !notes.iter().any(|known| known.field == note.field && known.message == note.message) {
            notes.push(note);
        }
    }
}

/// The path of the name of the weapon or missile of this blow.
pub fn field_of(strike: &Strike) -> String {
    strike.weapon().map_or(paths::HERO_WORN.to_owned(), |weapon| weapon.field("name"))
}

fn target(notes: &mut Vec<Note>, first: &Strike) {
    let monster = first.target();
    let attacks = monster.species.attacks.iter();
    let passive =
        attacks.filter(|attack| attack.kind.manner() == Manner::Passive && !first.is_ranged());
    let passive = names::list(passive, "and");
    let is = |status| monster.status.has(status);
    let is_helpless = is(Status::Asleep) || is(Status::Paralyzed) || is(Status::Fleeing);
    let has_odd_hit_points = monster.is(Trait::UnusualHitPoints) && monster.hit_points.is_none();
    let is_special = monster.is(Trait::Special);
    let own_rules = is_special.then(|| format!("what is special about {}", monster.species.the()));
    let answer =
        (!passive.is_empty()).then(|| format!("what its {passive} does to you or your weapon"));
    let is_wounded = monster.hit_points < monster.most_hit_points && !first.is_ranged();
    let is_sacred = first.is_in(Style::Sacred);
    let is_dishonorable = coatings::of_the_weapon(first).iter().any(|it| it != Coating::Silver);
    let is_elemental =
        first.setup.spell().is_some() || coatings::of_the_weapon(first) != Set::default();
    #[rustfmt::skip]
    each(notes, &[
        (is_special, paths::MONSTER_NAME, &own_rules.unwrap_or_default()),
        (answer.is_some(), paths::MONSTER_NAME, &answer.unwrap_or_default()),
        (has_odd_hit_points, paths::MONSTER_HP, "its hit points, which the game sets in a way of its own. Enter them yourself"),
        (is_sacred && is_helpless, paths::MONSTER_STATUS, "the alignment lost by striking a helpless or fleeing foe, which can turn the sacred style"),
        (is_sacred && is_dishonorable, paths::WEAPON_POISONED, "the alignment lost by using poison, which can turn the sacred style"),
        (monster.is(Trait::Sidesteps) && is(Status::Fleeing), paths::MONSTER_STATUS, "that it steps away from one attack in seven while it flees"),
        (is_wounded && first.setup.hero.race == Race::Vampire, paths::MONSTER_HP_MAX, "what your bite's drain does to a monster that is wounded already"),
        (monster.is(Trait::RandomResistance) && is_elemental, paths::MONSTER_NAME, RANDOM_RESISTANCE),
    ]);
}

const RANDOM_RESISTANCE: &str = "the resistance that each of its kind is given at random";

fn handling(notes: &mut Vec<Note>, strike: &Strike) {
    let (setup, hero, monster) = (&strike.setup, strike.hero(), strike.target());
    let (field, is_cursed) =
        (field_of(strike), strike.held().is_some_and(|it| it.is(Beatitude::Cursed)));
    let is_unarmed = strike.delivery == Delivery::Punch && setup.weapon.is_none();
    let has_other_attacks = matches!(hero.race, Race::YukiOnna | Race::Drider | Race::Formian);
    let has_a_bare_ring = strike.delivery == Delivery::Punch
        && hero.worn.at(Slot::Ring).is_some()
        && (strike.item.is_none() || hero.worn.can(Power::NeedsAWeapon));
    let is_a_heavy_polearm = !strike.is_proper()
        && setup.edition.polearms_on_foot == PolearmsOnFoot::OnlyCut
        && strike.item.is_some_and(|item| item.weight() >= 200);
    let is_own = strike.weapon().is_some_and(|weapon| hero.has_mastered(weapon));
    let goes_by_telepathy =
        strike.has(ItemTrait::GuidedByTelepathy) && hero.role.accuracy_per_level < 1.0;
    #[rustfmt::skip]
    each(notes, &[
        (is_unarmed && has_other_attacks, paths::HERO_RACE, "the other attacks that your race makes with no weapon in hand"),
        (has_a_bare_ring, paths::HERO_WORN, "what the ring itself does in a punch"),
        (strike.delivery == Delivery::Misused && strike.is_a(Skill::Boomerang), &field, "a boomerang used in melee. It is counted as 1 damage"),
        (is_a_heavy_polearm, &field, "the weight of so heavy a polearm, used on foot"),
        (strike.is_off_hand && strike.is_in_hand() && is_cursed, paths::OFFHAND_BEATITUDE, "that a cursed second weapon slips from your hand"),
        (strike.is_in(Style::HalfSword) && is_own, paths::STYLE, "the half-sword style with a Kensei's own weapon"),
        (goes_by_telepathy, &field, "how telepathy helps your role to hit with this weapon"),
    ]);
    if !strike.is_ranged() {
        return;
    }
    let (is_thrown, is_gun) =
        (strike.launcher().is_none(), missiles::is_from_a(strike, Skill::Firearms));
    let is_recalled = matches!(hero.race, Race::Android | Race::Githyanki | Race::Githzerai);
    #[rustfmt::skip]
    each(notes, &[
        (is_cursed, paths::AMMO_BEATITUDE, "how cursed ammunition misfires"),
        (setup.distance > missiles::range(strike), paths::MONSTER_DISTANCE, "whether a shot carries so far. It is taken to get there"),
        (strike.has(ItemTrait::NotForThrowing) || strike.is_an_energy_blade(), &field, "what becomes of an energy blade that is thrown"),
        (is_thrown && is_recalled, paths::HERO_RACE, "that what you throw comes back to you"),
        (is_gun && setup.offhand.is_some(), paths::OFFHAND, "firing with two weapons. The second is not counted"),
        (is_gun && monster.status.has(Status::Asleep), paths::MONSTER_STATUS, "that the noise of the gun wakes it"),
        (strike.has(ItemTrait::Parries) && monster.has_just_attacked, &field, "that a blood-bullet staggers a monster that has just attacked"),
    ]);
}

fn cancels(strike: &Strike, item: Item) -> bool {
    let applies =
        item.artifact.is_some_and(|it| it.percent_against(strike.hero(), strike.target()) > 0);
    item.can(Power::Cancels) && applies || item.can(Power::MagicEffects)
}

fn effects_on_the_target(notes: &mut Vec<Note>, strike: &Strike, item: Item) {
    let (monster, field, properties) = (strike.target(), field_of(strike), item.all_properties());
    let blasts = blasts::elements_of(item).next().is_some();
    let is_elemental = blasts
        || properties != Set::default()
        || item.artifact.is_some_and(|it| it.element.is_some());
    let harms_armor = vorpal::is_vorpal(&item)
        || item.is_an_energy_blade()
        || [Power::StrikesAnyPart, Power::StripsArmor, Power::Steals]
            .iter()
            .any(|&it| item.can(it))
        || [Property::Flaying, Property::Excoriating, Property::Misty]
            .iter()
            .any(|&it| properties.has(it));
    let cancels = cancels(strike, item);
    #[rustfmt::skip]
    each(notes, &[
        (cancels && monster.species.magical_dr != ByPart::Alike(0), &field, "cancelling, which takes away its magical DR"),
        (cancels && monster.is(Trait::DiesIfCancelled), &field, "cancelling, which destroys this golem"),
        (blasts && monster.is(Trait::HealedByAnElement), paths::MONSTER_NAME, "that a blast of the right element heals this golem"),
        (blasts && monster.status.has(Status::Asleep), paths::MONSTER_STATUS, "that the blast wakes it"),
        (is_elemental && monster.is(Trait::RandomResistance), paths::MONSTER_NAME, RANDOM_RESISTANCE),
        (harms_armor && !monster.worn.0.is_empty(), paths::MONSTER_WORN, "what this weapon and its armor do to each other"),
        (properties.has(Property::Misty) && monster.is(Trait::DiesInLight), paths::MONSTER_NAME, "that water can make it multiply"),
        (item.can(Power::GoesByWounds) && strike.hero().is_hurt(), paths::HERO_HP, "how this artifact gains from your wounds"),
    ]);
}

fn effects_on_a_kill(notes: &mut Vec<Note>, strike: &Strike, item: Item) {
    let monster = strike.target();
    let cuts = vorpal::rule_of(strike, &item).is_some() && !monster.is(Trait::Headless);
    // The game kills the target if the vorpal damage alone exceeds its hit points, before DR,
    // resistances and penalties reduce it. The engine sees only the reduced damage, so it can miss
    // such a kill.
    let bonuses = skill::sum(&strike.skill_damage) + skill::sum(&strength::terms(strike));
    let is_lessened = strike.reduction.max() > 0
        || monster.is(Trait::ResistsWeapons)
        || damage_types::is_resisted(strike)
        || bonuses + strike.hero().increase_damage < 0;
    let hurls = item.can(Power::KnocksBack) || item.can(Power::KnocksBackAtTimes);
    #[rustfmt::skip]
    each(notes, &[
        (cuts && is_lessened, KILLS, "a vorpal cut that kills before its damage is lessened. The damage is right, but a kill may come sooner"),
        (item.can(Power::Finishes) && !monster.resists(Element::Fire), KILLS, "that Tobiume finishes a monster that is nearly dead. The damage is right, but a kill may come sooner"),
        (hurls && strike.is_followed && monster.size < Size::Huge, KILLS, "that a weakened monster is thrown out of reach of your other swings. The damage is right, but a kill may come later"),
    ]);
}

fn effects_on_later_blows(notes: &mut Vec<Note>, strike: &Strike, item: Item, later: &[Strike]) {
    let (monster, field) = (strike.target(), field_of(strike));
    let hinders = item.can(Power::MagicEffects)
        || item.can(Power::Hinders)
        || item.coating == Some(Coating::Drug);
    let blinds = item.can(Power::Blinds)
        || item.has(ItemTrait::Sunrod) && item.powered.is_some()
        || blasts::elements_of(item).any(|element| element == Element::Shock);
    let can_sneak = sneak::is_within_reach(&strike.setup) && !monster.is(Trait::NoAnatomy);
    let strikes_again =
        later.iter().any(|it| it.is_in_hand() && it.is_off_hand == strike.is_off_hand);
    let wears_off =
        strike.is_in_hand() && strikes_again && (item.poisoned || item.coating.is_some());
    let drains = item.can(Power::DrainsLife) || item.all_properties().has(Property::LifeDrinking);
    let is_bitten = later.iter().any(|it| it.is_a_vampires) && !monster.resists(Element::Drain);
    #[rustfmt::skip]
    each(notes, &[
        (hinders, &field, "how the monster is stunned or otherwise hindered for your later blows"),
        (blinds && can_sneak, &field, "that a blinded monster is open to sneak attacks by your later blows"),
        (cancels(strike, item) && monster.species.protection_ac > 0, &field, "cancelling, which takes away its magical AC for your later blows"),
        (wears_off, &field, "that the coating may wear off before your next swing"),
        (drains && is_bitten, &field, "your bite's drain after your weapon's"),
    ]);
}
