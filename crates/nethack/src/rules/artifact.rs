//! Artifacts' bonuses and special effects (artifact.c).

use super::spell_damage::half_as_much_again;
use hitdice_dice::{Dice, Formula, Roll, d};

use super::Source::{self, ArtifactDamage, ArtifactToHit, Beheading, Plunge, Venom};
use super::{Contact, Foe, Outcome, Strike, WikiRule, hit_points, magicbane, weapon_damage};
use crate::combatants::{Body, Combatant, Monster};
use crate::tables::{Against, Amount, Artifact, Bonus};
use crate::vocabulary::{Element, Power, Trait};

/// One of an artifact's two bonuses.
pub type Which = fn(&Artifact) -> Option<Bonus>;
pub const TO_HIT: Which = |artifact| artifact.to_hit;
pub const DAMAGE: Which = |artifact| artifact.damage;

/// The bonus, if it can apply to the target (`spec_applies`). Magicbane's bonus must also get past
/// the target's magic resistance, which [`applied`] rolls.
pub fn applicable(contact: &Contact<'_>, which: Which) -> Option<Bonus> {
    let (artifact, target, player) =
        (contact.weapon.artifact?, contact.target(), &contact.scene().player);
    let resists = || {
        artifact.element.is_some_and(|element| target.resists(element))
            && (!artifact.powers.has(Power::BurnsAndFreezes) || target.resists(Element::Cold))
    };
    // A role's own artifact takes the alignment of a hero of that role, whoever holds it.
    let alignment = if artifact.role == Some(player.role) {
        Some(player.alignment)
    } else {
        artifact.alignment
    };
    which(artifact).filter(|bonus| match bonus.against {
        _ if bonus.or_against.iter().any(|kind| target.is(kind)) => true,
        Against::All => true,
        Against::FailsMagicResistance => !target.is(Trait::Shimmers),
        Against::Living => !target.is(Trait::Nonliving),
        Against::NotDemonOrNotResistant => !target.is(Trait::Demon) || !resists(),
        Against::OtherAlignmentOrNotResistant => target.alignment != alignment || !resists(),
        Against::Kind(kind) => target.is(kind),
        Against::NotResistant => !resists(),
        Against::OtherAlignment => target.alignment != alignment,
        Against::OtherAlignmentNotResistant => target.alignment != alignment && !resists(),
    })
}

/// The amount of a bonus, if it applies this time.
pub fn applied(dice: &Dice, contact: &Contact<'_>, which: Which) -> Option<Amount> {
    let bonus = applicable(contact, which)?;
    let resisted = bonus.against == Against::FailsMagicResistance
        && dice.chance(contact.target().magic_resistance, 100);
    (!resisted).then_some(bonus.dice)
}

pub fn doubles(contact: &Contact<'_>) -> bool {
    applicable(contact, DAMAGE).is_some_and(|bonus| bonus.dice == Amount::Double)
}

/// Whether the game takes this artifact for one that doubles damage, and so halves the blessed and
/// silver bonuses beforehand.
///
/// Its test is whether the artifact would add at least 25 to a damage of 25. One with a flat bonus
/// of 25 or more passes that test too.
pub fn halves_situation(contact: &Contact<'_>) -> bool {
    applicable(contact, DAMAGE).is_some_and(|bonus| match bonus.dice {
        Amount::Dice(dice) => dice.mean() >= 25.0,
        Amount::Double => true,
    })
}

/// The same for one blow. The game rolls the bonus for its test, so a large die can pass it by chance
/// against a target that is vulnerable to the artifact's element.
pub fn halves_situation_this_time(dice: &Dice, contact: &Contact<'_>) -> bool {
    halves_situation(contact) || is_vulnerable(contact) && applicable(contact, DAMAGE).is_some_and(|bonus| {
        matches!(bonus.dice, Amount::Dice(die) if dice.roll(die).is(|n| half_as_much_again(n) >= 25))
    })
}

/// Whether the target is vulnerable to the artifact's element.
pub fn is_vulnerable(contact: &Contact<'_>) -> bool {
    let element = contact.weapon.artifact.and_then(|artifact| artifact.element);
    element.is_some_and(|element| contact.target().vulnerabilities.has(element))
}

/// Adds the artifact's bonus to hit, if that applies (`spec_abon`).
pub fn to_hit(total: &mut Roll<'_>, contact: &Contact<'_>, label: &'static str) {
    if let Some(Amount::Dice(dice)) = applied(total.dice(), contact, TO_HIT) {
        total.add(ArtifactToHit.step(label), dice);
    }
}

/// Adds the bonus die or doubles the damage, and says whether it did (`spec_dbon`).
pub fn damage_bonus(damage: &mut Roll<'_>, contact: &Contact<'_>) -> bool {
    let amount = applied(damage.dice(), contact, DAMAGE);
    match amount {
        Some(Amount::Dice(dice)) => damage.add(ArtifactDamage.step("artifact"), dice),
        Some(Amount::Double) => {
            damage.apply(ArtifactDamage.step("double damage"), "× 2", |n| n + n.max(0));
            damage.limit(ArtifactDamage.step("doubling adds at least 1"), "+1", |n| {
                n + i32::from(n < 1)
            });
            after_doubling(damage, contact);
        }
        None => {}
    }
    amount.is_some()
}

/// The wiki adds the blessed and silver bonuses here, and the game before the doubling.
pub fn after_doubling(damage: &mut Roll<'_>, contact: &Contact<'_>) {
    if contact.scene().follows(WikiRule::WholeBonuses) {
        weapon_damage::add_situation(damage, contact);
    }
}

/// What the hero's weapon does if it is an artifact, and is used as it was meant to be.
pub fn of_a_strike(
    damage: &mut Roll<'_>,
    strike: &Strike<'_>,
    d20: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    strike.contact().map_or(Outcome::Continues(None), |contact| hit(damage, &contact, d20, foe))
}

/// An artifact's damage bonus, then its special effect (`artifact_hit`). `d20` is the roll that hit.
pub fn hit(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    foe: &mut Foe,
) -> Outcome {
    let applied = damage_bonus(damage, contact);
    special_effect(damage, contact, d20, applied, foe)
}

/// What an artifact does after its damage bonus, given whether that was `applied`.
pub fn special_effect(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    applied: bool,
    foe: &mut Foe,
) -> Outcome {
    let Some(artifact) = contact.weapon.artifact else { return Outcome::Continues(None) };
    let can = |power| artifact.powers.has(power);
    let Combatant::Monster(monster) = contact.sides.defender() else {
        // What Magicbane's magic and a drain do to the hero is not worked out, and a note says so.
        if can(Power::MagicalEffects) {
            magicbane::extra_dice(damage, contact, d20, applied);
        }
        return wound(damage, contact, d20, applied).unwrap_or(Outcome::Continues(None));
    };
    let drains = can(Power::Drains) && applied && !contact.target().resists(Element::DrainLife);
    match artifact.element {
        Some(Element::Fire | Element::Cold | Element::Shock) if damage.is(|n| n == 0) => {
            Outcome::Fizzles
        }
        _ if can(Power::MagicalEffects) => magicbane::hit(damage, contact, d20, applied, foe),
        _ => {
            let special = match foe.has_engulfed {
                true => from_inside(damage, contact, d20),
                false => wound(damage, contact, d20, applied),
            };
            match special {
                Some(effect) => effect,
                None if drains => drain(damage, contact, monster, foe),
                None => Outcome::Continues(None),
            }
        }
    }
}

/// The special effects that are the same on the hero as on a monster, if one comes up.
fn wound(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    d20: &mut Roll<'_>,
    applied: bool,
) -> Option<Outcome> {
    let (weapon, target) = (contact.weapon, contact.target());
    let cuts = |face| face <= contact.rules().weapons.beheads_on;
    if weapon.can(Power::Beheads) && applied {
        (target.is(Trait::AlwaysBeheaded) || d20.is(cuts)).then(|| behead(damage, target))
    } else if weapon.can(Power::Bisects) {
        d20.is(cuts).then(|| bisect(damage, target))
    } else if weapon.can(Power::Venomous) {
        (!target.resists(Element::Poison)).then(|| envenom(damage))
    } else if weapon.can(Power::Plunges) {
        d20.is(|face| face <= 5).then(|| plunge(damage))
    } else {
        None
    }
}

/// From inside a monster there is no neck to cut, but the Tsurugi kills whatever its size.
fn from_inside(damage: &Roll<'_>, contact: &Contact<'_>, d20: &mut Roll<'_>) -> Option<Outcome> {
    let cuts = |face| face <= contact.rules().weapons.beheads_on;
    (contact.weapon.can(Power::Bisects) && d20.is(cuts)).then(|| {
        damage.dice().tell(Beheading.step("sliced open from inside"));
        Outcome::Kills
    })
}

/// The special effect of Vorpal Blade and Thiefbane.
fn behead(damage: &mut Roll<'_>, target: &Body) -> Outcome {
    if target.is(Trait::Headless) {
        damage.apply(Beheading.step("a wild swing at no head"), "× 0", |_| 0);
        Outcome::Fizzles
    } else if target.is(Trait::Amorphous) || target.is(Trait::Noncorporeal) {
        Outcome::Continues(None)
    } else if target.is(Trait::ManyHeaded) {
        let die = damage.dice().roll(d(15).plus(9));
        damage.apply_with(Beheading.step("one head of three"), "= d15+9", die, |_, roll| roll);
        Outcome::Continues(None)
    } else {
        damage.dice().tell(Beheading.step("beheaded"));
        Outcome::Kills
    }
}

/// The Tsurugi of Muramasa kills a small target, and does double damage to a large one.
fn bisect(damage: &mut Roll<'_>, target: &Body) -> Outcome {
    if !target.is_large() {
        damage.dice().tell(Beheading.step("cut in half"));
        return Outcome::Kills;
    }
    damage.apply(Beheading.step("a deep cut"), "× 2", |n| 2 * n);
    if damage.is(|n| n == 0) { Outcome::Fizzles } else { Outcome::Continues(None) }
}

/// Serpent's Tongue rolls a d10 for how many doses of venom it gives. A 10 kills.
fn envenom(damage: &mut Roll<'_>) -> Outcome {
    let mut die = damage.dice().roll(d(10));
    let doses = [
        (4, 1, "a light dose of venom"),
        (7, 2, "a double dose of venom"),
        (9, 3, "a triple dose of venom"),
    ];
    let Some((_, count, label)) = doses.into_iter().find(|&(most, ..)| die.is(|face| face <= most))
    else {
        damage.dice().tell(Venom.step("the venom is deadly"));
        return Outcome::Kills;
    };
    damage.add(Venom.step(label), Formula::dice(count, 6).plus(2 * count));
    Outcome::Continues(None)
}

/// Doomblade's extra damage, which is five times a d4.
fn plunge(damage: &mut Roll<'_>) -> Outcome {
    let die = damage.dice().roll(d(4));
    damage.apply_with(Plunge.step("it plunges deep, on 5 or less"), "+5×d4", die, |n, face| {
        n + 5 * face
    });
    Outcome::Continues(None)
}

/// Stormbringer and its like take a level, with the hit points that go with it.
fn drain(
    damage: &mut Roll<'_>,
    contact: &Contact<'_>,
    monster: &Monster,
    foe: &mut Foe,
) -> Outcome {
    let dice = damage.dice();
    if foe.level == 0 {
        dice.tell(Source::Drain.step("drained at level 0"));
        return Outcome::Kills;
    }
    let of_a_level =
        (contact.rules().weapons.drained_with_a_level)(dice, monster.species, foe.level);
    let amount = dice.roll(of_a_level).reveal().min(foe.drainable.unwrap_or(i32::MAX));
    damage.add_revealed(Source::Drain.step("level drain"), of_a_level, amount);
    dice.tell(Source::Drain.step("the monster loses a level"));
    Outcome::Continues(Some(hit_points::lose_a_level(contact.rules(), foe, amount)))
}
