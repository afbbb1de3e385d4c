//! What properties and artifacts do to a monster (artifact.c `spec_dbon`, `artifact_hit`; explode.c
//! `explode`). Beheading, draining and Magicbane's magic are as in NetHack.

use hitdice_dice::{Dice, Drain, Formula, Roll, d};

use super::hit;
use crate::combatants::{Armor, Body};
use crate::rules::Source::{ArtifactDamage, ArtifactEffect, Explosion, LoweredMaximum, Resistance};
use crate::rules::spell_damage::{self, half_as_much_again};
use crate::rules::{Contact, Foe, HeroOnMonster, Outcome, Sides, Strike, artifact, weapon_damage};
use crate::tables::{Amount, Artifact};
use crate::vocabulary::{Element, ItemProperty, ItemTrait, Power, Race, Rank, Size, Trait};

/// Adds the weapon's bonus and plays its effect. An explosion is no part of the sum that the later
/// steps of the hit work on, so it is left in `blast` for the caller to add last.
pub fn hit(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    blast: &mut Option<Blast>,
    foe: &mut Foe,
) -> Outcome {
    let (weapon, target, dice) = (contact.weapon, contact.target(), damage.dice());
    let (element, applied) = match (weapon.artifact, property_of(contact)) {
        (Some(artifact), _) => (artifact.element, add_an_artifacts_bonus(damage, contact)),
        (None, Some(property)) => {
            (property.element(), add_a_propertys_bonus(damage, property, target))
        }
        (None, None) => return Outcome::Continues(None),
    };
    if !applied && weapon_damage::passes_through(contact.rules(), Some(weapon), target) {
        return Outcome::Continues(None);
    }
    *blast = applied.then(|| Blast::of_an_artifact(dice, contact)).flatten();
    let can_burn = element == Some(Element::Fire)
        && !(weapon.can(Power::BurnsAndFreezes) && target.resists(Element::Fire));
    if blast.is_none() && can_burn && burns_up(dice, target) {
        return Outcome::Kills;
    }
    let outcome = match weapon.artifact {
        Some(artifact) if blast.is_none() => own_effect(damage, contact, artifact, applied, foe)
            .unwrap_or_else(|| artifact::special_effect(damage, contact, d20, applied, foe)),
        _ => Outcome::Continues(None),
    };
    // Only a draugr's bite goes by whether an armed hero has confused the monster.
    let may_bite =
        matches!(contact.sides, Sides::HeroOnMonster(pair) if pair.attacker.race == Race::Draugr);
    foe.is_confused |= may_bite
        && weapon.can(Power::MagicalEffects)
        && d20.is(|face| face <= 8)
        && dice.chance(1, 12);
    let is_elemental = element.is_some_and(|it| !matches!(it, Element::Magic | Element::DrainLife));
    match outcome {
        Outcome::Continues(_) if is_elemental && damage.is(|n| n == 0) => Outcome::Fizzles,
        outcome => outcome,
    }
}

/// The weapon's property that adds damage, if it has one and is of a kind that it works on.
pub fn property_of(contact: &Contact<'_>) -> Option<ItemProperty> {
    let weapon = contact.weapon;
    let works = weapon.base.class.takes_enchantment() || weapon.is(ItemTrait::Bullet);
    weapon.properties.iter().find(|&property| works && property <= ItemProperty::Venom)
}

/// Adds a property's dice unless the monster resists them, and says whether it did.
fn add_a_propertys_bonus(damage: &mut Roll<'_>, property: ItemProperty, target: &Body) -> bool {
    let applies = property.element().is_some_and(|element| !target.resists(element));
    let (label, dice) = match property {
        ItemProperty::Fire => ("fire", d(5).plus(3)),
        ItemProperty::Frost => ("frost", d(5).plus(3)),
        ItemProperty::Lightning => ("lightning", d(5).plus(3)),
        _ => ("venom", d(2)),
    };
    if applies {
        damage.add_apart(|bonus| {
            bonus.add(ArtifactDamage.step(label), dice);
            spell_damage::add_vulnerability(bonus, target, property.element(), ArtifactDamage);
        });
    }
    applies
}

/// Gloves or a shield of fire, frost or lightning act as a weapon of that property on one hit in
/// `one_in`. Says whether that kills outright.
pub fn armor_kills(damage: &mut Roll<'_>, piece: &Armor, one_in: i32, target: &Body) -> bool {
    let dice = damage.dice();
    let property =
        piece.properties.iter().find(|&it| it <= ItemProperty::Lightning && dice.chance(1, one_in));
    property.is_some_and(|property| {
        add_a_propertys_bonus(damage, property, target);
        property == ItemProperty::Fire && burns_up(dice, target)
    })
}

fn burns_up(dice: &Dice, target: &Body) -> bool {
    let burns = target.burns_up.is_some_and(|one_in| dice.chance(1, one_in));
    if burns {
        dice.tell(ArtifactEffect.step("it burns up"));
    }
    burns
}

/// Adds the artifact's bonus, as the monster's vulnerability or resistance changes it. Says whether
/// the bonus applied.
fn add_an_artifacts_bonus(damage: &mut Roll<'_>, contact: &Contact<'_>) -> bool {
    let (weapon, target) = (contact.weapon, contact.target());
    let is_twofold = weapon.can(Power::BurnsAndFreezes);
    let is_vulnerable = artifact::is_vulnerable(contact)
        || (is_twofold && target.vulnerabilities.has(Element::Cold));
    let is_unresisted =
        is_twofold && !target.resists(Element::Fire) && !target.resists(Element::Cold);
    let is_damped = weapon.can(Power::BurnsTheFireResistant) && target.resists(Element::Fire);
    if !(is_vulnerable || is_unresisted || is_damped) {
        return artifact::damage_bonus(damage, contact);
    }
    let amount = artifact::applied(damage.dice(), contact, artifact::DAMAGE);
    match amount {
        Some(Amount::Dice(dice)) => damage.add_apart(|bonus| {
            bonus.add(ArtifactDamage.step("artifact"), dice);
            match is_damped {
                true => {
                    bonus.apply(ArtifactDamage.step("it resists fire, rounding up"), "÷ 2", |n| {
                        (n + 1) / 2
                    })
                }
                false => bonus.apply(
                    ArtifactDamage.step("it is vulnerable to that"),
                    "× 1½",
                    half_as_much_again,
                ),
            }
        }),
        Some(Amount::Double) => {
            let (label, symbol) = match (is_vulnerable, is_unresisted) {
                (true, true) => ("fire and cold, and it is vulnerable", "× 4, +1"),
                (true, false) => ("double damage, and it is vulnerable", "× 2½"),
                (false, _) => ("fire and cold", "× 3, +1"),
            };
            damage.apply(ArtifactDamage.step(label), symbol, |n| {
                let bonus = if is_vulnerable { half_as_much_again(n.max(1)) } else { n.max(1) };
                n + if is_unresisted { 2 * bonus + 1 } else { bonus }
            });
            artifact::after_doubling(damage, contact);
        }
        None => {}
    }
    amount.is_some()
}

/// The effect that only this game's artifacts have, if one comes up.
fn own_effect(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    artifact: &Artifact,
    applied: bool,
    foe: &mut Foe,
) -> Option<Outcome> {
    let (weapon, target, dice) = (contact.weapon, contact.target(), damage.dice());
    let kill = |label| {
        dice.tell(ArtifactEffect.step(label));
        Some(Outcome::Kills)
    };
    let is_its_prey = artifact.slays.iter().any(|kind| target.is(kind));
    if is_its_prey && (weapon.can(Power::AlwaysSlays) || dice.chance(1, 10)) {
        if !target.is(Trait::WithstandsSlaying) {
            return kill("it is slain outright");
        }
        damage.apply(ArtifactEffect.step("too mighty to be slain outright"), "× 3", |n| 3 * n);
        return Some(Outcome::Continues(None));
    }
    if weapon.can(Power::Disintegrates)
        && applied
        && dice.chance(1, if target.is(Trait::Unique) { 100 } else { 12 })
    {
        return kill("it is disintegrated");
    }
    if let (true, Sides::HeroOnMonster(pair)) =
        (weapon.can(Power::DeathMagic) && applied, contact.sides)
    {
        if !dice.chance(3, 20) {
            return Some(wither(damage));
        }
        if !target.resists(Element::Magic)
            && !spell_damage::resists(dice, contact.sides, foe, pair.attacker.level)
        {
            return kill("its death magic kills");
        }
    }
    let is_light = target.size < Size::Large && !target.is(Trait::Unsolid);
    if weapon.can(Power::KnocksBackTheSmall) && !weapon.is_cursed() && is_light && dice.chance(1, 5)
    {
        hit::knock_back(dice, target, foe);
    }
    None
}

/// The Wand of Orcus lowers the monster's maximum by a quarter of its damage, and up to half more.
fn wither(damage: &mut Roll<'_>) -> Outcome {
    let so_far = damage.look();
    let amount = so_far / 4 + damage.dice().roll(d(so_far / 2 + 1)).reveal() - 1;
    Outcome::Continues(Some(Drain {
        amount,
        step: LoweredMaximum.step("down to the lowered maximum"),
    }))
}

/// An explosion that comes with a hit: its element, and its number of d6s.
#[derive(Clone, Copy)]
pub struct Blast(Element, i32);

impl Blast {
    fn of_an_artifact(dice: &Dice, contact: &Contact<'_>) -> Option<Self> {
        let element = contact.weapon.artifact?.element?;
        (can_explode(contact) && dice.chance(1, 6)).then_some(())?;
        if !contact.weapon.can(Power::BurnsAndFreezes) {
            return Some(Self(element, 6));
        }
        let element = if dice.chance(1, 2) { Element::Fire } else { Element::Cold };
        (!contact.target().resists(element)).then_some(Self(element, 4))
    }

    /// The explosion of the Hand of Vecna.
    pub fn of_a_cold_touch(dice: &Dice, strike: &Strike<'_>) -> Option<Self> {
        let count = if strike.hero().weapon.is_none() { 4 } else { 2 };
        (cold_touch_can_explode(strike) && dice.chance(1, 8)).then_some(Self(Element::Cold, count))
    }

    pub fn add(self, damage: &mut Roll<'_>, pair: HeroOnMonster<'_>, foe: &Foe) {
        let (Self(element, count), target) = (self, &pair.defender.body);
        if target.resists(element) {
            return;
        }
        damage.add_apart(|blast| {
            blast.add(Explosion.step("it explodes"), Formula::dice(count, 6));
            if spell_damage::resists(
                blast.dice(),
                Sides::HeroOnMonster(pair),
                foe,
                pair.attacker.level,
            ) {
                blast.apply(Resistance.step("the blast is resisted, rounding up"), "÷ 2", |n| {
                    (n + 1) / 2
                });
            }
            spell_damage::add_vulnerability(blast, target, Some(element), Explosion);
        });
    }
}

/// A blessed artifact in skilled hands holds back its explosion, to spare the steed.
pub fn can_explode(contact: &Contact<'_>) -> bool {
    let spares_a_steed = matches!(contact.sides, Sides::HeroOnMonster(pair)
        if pair.attacker.riding && pair.attacker.rank(contact.weapon.base.skill) >= Rank::Skilled);
    contact.weapon.can(Power::Explodes)
        && !(spares_a_steed && contact.weapon.is_blessed() && contact.scene().distance == 1)
}

pub fn cold_touch_can_explode(strike: &Strike<'_>) -> bool {
    hit::chills(strike) && strike.hero().weapons().all(|weapon| weapon.artifact.is_none())
}
