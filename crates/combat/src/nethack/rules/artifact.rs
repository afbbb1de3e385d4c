//! Artifacts' bonuses and special effects (artifact.c).

use hitdice_dice::{Dice, Drain, Roll};

use super::Source::{self, ArtifactDamage, ArtifactToHit, Beheading, LoweredMaximum};
use super::{Contact, Foe, Strike, hit_points, magicbane, weapon_damage};
use crate::nethack::setup::Body;
use crate::nethack::tables::{Against, Amount, Artifact, Bonus};
use crate::nethack::vocabulary::{Element, Power, Trait};
use crate::nethack::wiki::WikiRule;

/// How an artifact leaves the blow.
pub enum Effect {
    /// The blow goes on, and perhaps takes a level.
    Continues(Option<Drain>),
    /// The blow ends here, for nothing: not even the 1 that a hit always does.
    Fizzles,
    Kills,
}

/// One of an artifact's two bonuses.
pub type Which = fn(&Artifact) -> Option<Bonus>;
pub const TO_HIT: Which = |artifact| artifact.to_hit;
pub const DAMAGE: Which = |artifact| artifact.damage;

/// The bonus, if it can apply to the target (`spec_applies`). Magicbane's must then pass a roll too.
pub fn applicable(contact: &Contact<'_>, which: Which) -> Option<Bonus> {
    let (artifact, target, hero) = (contact.weapon.artifact?, contact.target, &contact.setup.hero);
    which(artifact).filter(|bonus| match bonus.against {
        Against::All | Against::FailsMagicResistance => true,
        Against::Kind(kind) => target.is(kind),
        Against::NotResistant => !artifact.element.is_some_and(|element| target.resists(element)),
        // A role's own artifact takes the alignment of a hero of that role, whoever holds it.
        Against::OtherAlignment if artifact.role == Some(hero.role.name) => {
            target.alignment != Some(hero.alignment)
        }
        Against::OtherAlignment => target.alignment != artifact.alignment,
    })
}

/// The amount of a bonus, if it applies this time.
fn applied(dice: &Dice, contact: &Contact<'_>, which: Which) -> Option<Amount> {
    let bonus = applicable(contact, which)?;
    let resisted = bonus.against == Against::FailsMagicResistance
        && dice.chance(contact.target.magic_resistance, 100);
    (!resisted).then_some(bonus.dice)
}

pub fn doubles(contact: &Contact<'_>) -> bool {
    applicable(contact, DAMAGE).is_some_and(|bonus| bonus.dice == Amount::Double)
}

/// `spec_abon`.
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
            damage.apply(ArtifactDamage.step("double damage"), "× 2", |n| n + n.max(1));
            if WikiRule::WholeBonuses.is_on(contact.setup) {
                weapon_damage::add_situation(damage, contact);
            }
        }
        None => {}
    }
    amount.is_some()
}

/// The damage bonus, then the special effect (`artifact_hit`). `d20` is the roll that hit.
pub fn hit(
    damage: &mut Roll<'_>,
    strike: &Strike<'_>,
    d20: &mut Roll<'_>,
    foe: &mut Foe,
) -> Effect {
    let Some((contact, artifact)) =
        strike.contact().and_then(|contact| Some((contact, contact.weapon.artifact?)))
    else {
        return Effect::Continues(None);
    };
    let applied = damage_bonus(damage, &contact);
    let can = |power| artifact.powers.has(power);
    match artifact.element {
        Some(Element::Fire | Element::Cold | Element::Shock) if damage.is(|n| n == 0) => {
            Effect::Fizzles
        }
        _ if can(Power::MagicalEffects) => magicbane::hit(damage, strike, d20, applied, foe),
        _ if can(Power::Beheads) => behead(damage, strike.target(), d20),
        _ if can(Power::Bisects) => bisect(damage, strike.target(), d20),
        _ if can(Power::Drains) && applied => drain(damage, strike, foe),
        _ => Effect::Continues(None),
    }
}

/// Vorpal Blade.
pub fn behead(damage: &mut Roll<'_>, target: &Body, d20: &mut Roll<'_>) -> Effect {
    if !target.is(Trait::AlwaysBeheaded) && !d20.is(|face| face == 1) {
        Effect::Continues(None)
    } else if target.is(Trait::Headless) {
        damage.apply(Beheading.step("a wild swing at no head"), "× 0", |_| 0);
        Effect::Fizzles
    } else if target.is(Trait::Amorphous) || target.is(Trait::Noncorporeal) {
        Effect::Continues(None)
    } else {
        damage.dice().tell(Beheading.step("beheaded"));
        Effect::Kills
    }
}

/// The Tsurugi of Muramasa.
pub fn bisect(damage: &mut Roll<'_>, target: &Body, d20: &mut Roll<'_>) -> Effect {
    if d20.is(|face| face == 1) {
        if !target.is_large() {
            damage.dice().tell(Beheading.step("cut in half"));
            return Effect::Kills;
        }
        damage.apply(Beheading.step("a deep cut, on a 1"), "× 2", |n| 2 * n);
    }
    Effect::Continues(None)
}

/// Stormbringer and the Staff of Aesculapius.
fn drain(damage: &mut Roll<'_>, strike: &Strike<'_>, foe: &mut Foe) -> Effect {
    let dice = damage.dice();
    if foe.level == 0 {
        dice.tell(Source::Drain.step("drained at level 0"));
        return Effect::Kills;
    }
    let of_a_level = hit_points::of_a_level(strike.setup.monster.species, foe.level);
    let amount = dice.roll(of_a_level).reveal().min(foe.drainable.unwrap_or(i32::MAX));
    damage.add_revealed(Source::Drain.step("level drain"), of_a_level, amount);
    dice.tell(Source::Drain.step("the monster loses a level"));
    foe.level -= 1;
    Effect::Continues(Some(Drain {
        amount,
        step: LoweredMaximum.step("down to the lowered maximum"),
    }))
}
