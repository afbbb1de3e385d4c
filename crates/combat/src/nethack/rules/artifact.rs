//! Artifacts' bonuses and special effects (artifact.c).

use hitdice_dice::{Dice, Drain, Roll};

use super::Source::{self, ArtifactDamage, ArtifactToHit, Beheading, LoweredMaximum};
use super::{Foe, Strike, hit_points, magicbane};
use crate::nethack::setup::{Body, Hero, Weapon};
use crate::nethack::tables::{Against, Amount, Artifact, Bonus};
use crate::nethack::vocabulary::{Element, Power, Trait};

/// How an artifact leaves the blow.
pub enum Effect {
    /// The blow goes on, and perhaps takes a level.
    Continues(Option<Drain>),
    /// The blow ends here, for nothing: not even the 1 that a hit always does.
    Fizzles,
    Kills,
}

/// Whether a bonus can apply to `target` (`spec_applies`). Magicbane's must then pass a roll too.
pub fn can_apply(artifact: &Artifact, bonus: Bonus, target: &Body, wielder: Option<&Hero>) -> bool {
    match bonus.against {
        Against::All | Against::FailsMagicResistance => true,
        Against::Kind(kind) => target.is(kind),
        Against::NotResistant => !artifact.element.is_some_and(|element| target.resists(element)),
        Against::OtherAlignment => {
            // A role's own artifact takes the alignment of a hero of that role.
            let owner = wielder.filter(|hero| artifact.role == Some(hero.role.name));
            target.alignment != owner.map(|hero| hero.alignment).or(artifact.alignment)
        }
    }
}

/// The amount of a bonus, if it applies this time.
fn applied(
    dice: &Dice,
    artifact: &Artifact,
    bonus: Option<Bonus>,
    target: &Body,
    wielder: Option<&Hero>,
) -> Option<Amount> {
    let bonus = bonus.filter(|&bonus| can_apply(artifact, bonus, target, wielder))?;
    let resisted =
        bonus.against == Against::FailsMagicResistance && dice.chance(target.magic_resistance, 100);
    (!resisted).then_some(bonus.dice)
}

pub fn doubles(weapon: &Weapon, target: &Body, wielder: Option<&Hero>) -> bool {
    weapon.artifact.is_some_and(|artifact| {
        let applies = |bonus| can_apply(artifact, bonus, target, wielder);
        artifact.damage.is_some_and(|bonus| bonus.dice == Amount::Double && applies(bonus))
    })
}

/// `spec_abon`.
pub fn to_hit(total: &mut Roll<'_>, weapon: &Weapon, target: &Body, wielder: Option<&Hero>) {
    if let Some(artifact) = weapon.artifact
        && let Some(Amount::Dice(dice)) =
            applied(total.dice(), artifact, artifact.to_hit, target, wielder)
    {
        total.add(ArtifactToHit.step("artifact"), dice);
    }
}

/// Adds the bonus die or doubles the damage, and says whether it did (`spec_dbon`).
pub fn damage_bonus(
    damage: &mut Roll<'_>,
    artifact: &Artifact,
    target: &Body,
    wielder: Option<&Hero>,
) -> bool {
    let amount = applied(damage.dice(), artifact, artifact.damage, target, wielder);
    match amount {
        Some(Amount::Dice(dice)) => damage.add(ArtifactDamage.step("artifact"), dice),
        Some(Amount::Double) => {
            damage.apply(ArtifactDamage.step("double damage"), "× 2", |n| n + n.max(1))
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
    let Some(artifact) = strike.proper_weapon().and_then(|weapon| weapon.artifact) else {
        return Effect::Continues(None);
    };
    let applied = damage_bonus(damage, artifact, strike.target(), Some(strike.hero()));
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
fn behead(damage: &mut Roll<'_>, target: &Body, d20: &mut Roll<'_>) -> Effect {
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
fn bisect(damage: &mut Roll<'_>, target: &Body, d20: &mut Roll<'_>) -> Effect {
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
    let amount = dice.roll(of_a_level).reveal();
    damage.add_revealed(Source::Drain.step("level drain"), of_a_level, amount);
    dice.tell(Source::Drain.step("the monster loses a level"));
    foe.level -= 1;
    Effect::Continues(Some(Drain {
        amount,
        step: LoweredMaximum.step("down to the lowered maximum"),
    }))
}
