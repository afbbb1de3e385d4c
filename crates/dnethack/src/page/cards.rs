//! Builds the fact cards for the hero's weapon, shield or ammunition, and for the monster.
//!
//! No first answer needs them, so they are reached only through a function that [`link_cards`] leaves.

use std::rc::Rc;
use std::sync::OnceLock;

use hitdice_format::Set;
use hitdice_format::report::wording::{decimal, range};
use hitdice_game::page::Card;

use super::choices::{armor_glyph, bonus, monster_glyph, weapon_glyph};
use crate::rules::armor::{self, Layers};
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::{
    coatings, damage_types, hatreds, hit_points, skill, strength, vorpal, weapon_dice,
};
use crate::setup::{DNetHackSetup, Item, Weapon};
use crate::tables::Test;
use crate::vocabulary::*;

type Maker = fn(&Rc<DNetHackSetup>) -> Vec<Card>;

static LINKED: OnceLock<Maker> = OnceLock::new();

/// Lets this family's cards be made. Their code is linked in with whatever calls this.
pub fn link_cards() {
    LINKED.get_or_init(|| cards);
}

/// There are none until they have been linked.
pub fn of(setup: &Rc<DNetHackSetup>) -> Vec<Card> {
    LINKED.get().map(|cards| cards(setup)).unwrap_or_default()
}

fn cards(setup: &Rc<DNetHackSetup>) -> Vec<Card> {
    let strikes = if setup.action == Action::MonsterMelee { Vec::new() } else { strikes(setup) };
    let launcher = strikes.first().and_then(|shot| Some(launcher(shot, shot.launcher()?)));
    // A later swing with the same hand would only repeat the card of the first.
    let hands =
        [false, true].map(|is_off_hand| strikes.iter().find(|it| it.is_off_hand == is_off_hand));
    let items = launcher.into_iter().chain(hands.into_iter().flatten().filter_map(what_lands));
    items.chain([monster(setup, &strikes)]).collect()
}

fn launcher(shot: &Strike, Weapon { base, item, .. }: &Weapon) -> Card {
    let mut card = Card::on_the_wiki(weapon_glyph(base, item.material), item.name);
    card.list("Skill", base.skill.map(|skill| (skill.to_string(), true)));
    card.fact("To hit", format!("{:+}, in melee only", base.to_hit), false);
    artifact_facts(&mut card, shot, *item);
    card.fact("Weight", item.weight(), false);
    card
}

fn what_lands(strike: &Strike) -> Option<Card> {
    let (item, weapon, target) = (strike.held()?, strike.weapon(), strike.target());
    let glyph =
        weapon.map_or(armor_glyph(item.material), |held| weapon_glyph(held.base, item.material));
    let (mut card, is_proper) = (Card::on_the_wiki(glyph, item.name), strike.is_proper());
    for (label, large) in [("Small target", false), ("Large target", true)] {
        let base = weapon_dice::base(strike, large);
        let dice = weapon_dice::WeaponDice::rolled(strike, base, Rank::Unskilled);
        let text = format!("{dice}, mean {}", decimal(dice.mean(), 1));
        card.fact(label, text, is_proper && large == target.is_large());
    }
    let resisted = damage_types::is_resisted(strike);
    card.list("Damage", strike.types().iter().map(|kind| (kind.to_string(), resisted)));
    card.list("Skill", strike.skill().map(|skill| (skill.to_string(), true)));
    let is_reshaped = weapon_dice::steps(strike) != 0;
    card.fact("Made of", item.material, is_reshaped && item.material != item.usual_material);
    card.fact("Size", item.size, item.size != Size::Medium);
    card.list("Properties", item.all_properties().iter().map(|each| (each.to_string(), is_proper)));
    card.list(
        "Coating",
        coatings::of_the_weapon(strike).iter().map(|each| (each.to_string(), true)),
    );
    artifact_facts(&mut card, strike, item);
    let Some(weapon) = weapon else { return Some(card) };
    card.fact("To hit", format!("{:+}", weapon.base.to_hit), weapon.base.to_hit != 0);
    if strike.is_in_hand() {
        card.fact("Hands", 1 + i32::from(strike.setup.takes_both_hands(weapon)), false);
        card.fact(
            "Strength",
            format!("× {}", strength::factor(&strike.setup, weapon)),
            skill::sum(&strength::terms(strike)) != 0,
        );
    }
    let fires = |each| each <= ExpertTrait::CreateOpening && strike.mastery(each).is_some();
    card.list(
        "Expert traits",
        weapon.expert_traits().iter().map(|each| (each.to_string(), fires(each))),
    );
    card.fact("Weight", item.weight(), strike.is_off_hand);
    let price = Some(weapon.base.price).filter(|&price| price > 0);
    card.list("Base price", price.map(|price| (format!("{price} zm"), false)));
    Some(card)
}

fn artifact_facts(card: &mut Card, strike: &Strike, item: Item) {
    let Some(artifact) = item.artifact else { return };
    let applies = artifact.percent_against(strike.hero(), strike.target()) > 0;
    let to_hit = (artifact.to_hit_die > 0).then(|| format!("+d{} to hit", artifact.to_hit_die));
    let element = artifact.element.map(|element| format!(" {element}")).unwrap_or_default();
    let damage = bonus(artifact).map(|bonus| format!("{bonus}{element} damage"));
    card.fact("Base item", &artifact.base, false);
    card.list("Bonus", to_hit.into_iter().chain(damage).map(|text| (text, applies)));
    card.list(
        "Against",
        artifact.foes.iter().map(|&foe| (foe.to_string(), strike.target().passes(foe))),
    );
    card.list("Also", artifact.effects().map(|effect| (effect.to_string(), false)));
}

fn monster(setup: &DNetHackSetup, strikes: &[Strike]) -> Card {
    let (monster, species, is_target) =
        (&setup.monster, setup.monster.species, !strikes.is_empty());
    let mut card = Card::on_the_wiki(monster_glyph(species), &species.name);
    card.fact("Level", monster.level, !is_target || monster.hit_points.is_none());
    let dice = monster.hit_points.map_or(hit_points::dice(species, monster.level), Into::into);
    let mean = decimal(dice.mean(), 1);
    let rolled = if dice.to_string() == mean { mean } else { format!("{dice}, mean {mean}") };
    card.fact("Hit points", rolled, is_target);
    let base = armor::base_ac(monster, monster.status.has(Status::Asleep));
    let ac = match armor::worn_ac(monster) {
        0 => base.to_string(),
        worn => format!("{} (base {base})", base - worn),
    };
    card.fact("AC", ac, is_target);
    let dr = armor::reduction(monster, Layers::All);
    card.fact("DR", range(dr.min(), dr.max()), strikes.iter().any(|blow| blow.reduction.max() > 0));
    card.fact("Size", species.size, is_target);
    card.fact("Speed", species.speed, false);
    card.fact("Magic resistance", species.magic_resistance, false);
    card.fact("Difficulty", species.difficulty, false);
    card.list("Attacks", species.attacks.iter().map(|attack| (attack.to_string(), !is_target)));

    let artifacts = strikes.iter().flat_map(|blow| &blow.carriers).filter_map(|item| item.artifact);
    let mut met: Set<Element> =
        artifacts.filter_map(|artifact| artifact.element?.element()).collect();
    met.extend(setup.spell().map(|spell| spell.element));
    let is_poisoned = |blow| coatings::of_the_weapon(blow).has(Coating::Poison);
    met.extend(strikes.iter().any(is_poisoned).then_some(Element::Poison));
    card.list(
        "Resists",
        species.resists.iter().map(|element| (element.to_string(), met.has(element))),
    );
    let felt: Set<Trait> = strikes.iter().flat_map(traits_that_count).collect();
    let shown = species.traits.iter().filter(|&each| each < Trait::SpearTarget);
    card.list("Traits", shown.map(|each| (each.to_string(), felt.has(each))));
    card
}

/// Lists the monster traits that would affect this blow. The card highlights those that the target
/// has.
fn traits_that_count(strike: &Strike) -> Vec<Trait> {
    let mut traits = vec![Trait::ResistsWeapons];
    traits.extend(strike.types().iter().filter_map(damage_types::resistance_to));
    if let Some(item) = strike.item {
        traits.extend(hatreds::stirred(strike, item, 0).map(|hatred| hatred.felt_by));
        traits.extend(item.material.is_soft().then_some(Trait::ThickSkinned));
    }
    for foe in strike.carriers.iter().filter_map(|item| item.artifact).flat_map(|it| &it.foes) {
        if let &Test::Is(kind) = foe {
            traits.push(kind);
        }
    }
    traits.extend(strike.mastery(ExpertTrait::Bleed).map(|_| Trait::HasBlood));
    traits.extend(strike.is_a(Skill::Axe).then_some(Trait::Wooden));
    traits.extend(strike.carriers.iter().any(vorpal::is_vorpal).then_some(Trait::Headless));
    traits
}
