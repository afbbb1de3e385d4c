//! What artifacts add (artifact.c `spec_applies`, `spec_abon`, `spec_dbon`).

use hitdice_dice::{Formula, Roll, d};
use hitdice_format::Set;

use super::Source::{ArtifactDamage, ArtifactHit, ArtifactToHit};
use super::strike::Strike;
use super::to_hit::Landing;
use crate::setup::Monster;
use crate::tables::Artifact;
use crate::vocabulary::{Alignment, Element, Power, Trait};

impl Artifact {
    fn has_foes(&self) -> bool {
        self.foes != Set::default() || self.powers.has(Power::HatesOtherAlignments)
    }

    /// Whether the artifact's bonus is tied to an element or to a list of foes. Such a bonus is
    /// added after DR and resistances, so they do not reduce it.
    pub fn is_particular(&self) -> bool {
        self.element.is_some() || self.has_foes()
    }

    pub fn applies_to(&self, target: &Monster) -> bool {
        let side = match target.alignment {
            -128 => Alignment::Unaligned,
            ..0 => Alignment::Chaotic,
            0 => Alignment::Neutral,
            1.. => Alignment::Lawful,
        };
        let is_foe = self.foes.iter().any(|kind| target.is(kind))
            || self.powers.has(Power::HatesOtherAlignments) && self.alignment != Some(side);
        self.element.is_none_or(|element| !target.resists(element)) && (is_foe || !self.has_foes())
    }

    fn is_brand(&self) -> bool {
        self.powers.has(Power::Fireball) || self.powers.has(Power::Hail)
    }

    /// Returns the multiplier of the elemental damage. It is 2 for Fire Brand against a monster
    /// that resists cold but not fire, 2 for Frost Brand in the opposite case, and otherwise 1.
    fn times(&self, target: &Monster) -> i32 {
        let opposite = if self.powers.has(Power::Hail) { Element::Fire } else { Element::Cold };
        if self.is_brand() && self.applies_to(target) && target.resists(opposite) { 2 } else { 1 }
    }
}

/// Returns the artifact whose bonuses apply to this blow. An artifact launcher takes precedence
/// over the missile that it fires.
pub fn behind(strike: &Strike) -> Option<&'static Artifact> {
    strike.launcher().and_then(|launcher| launcher.item.artifact).or(strike.item?.artifact)
}

/// Whether the item that hits is an artifact with an element or a list of foes, and its bonus
/// applies to this target.
pub fn is_roused(strike: &Strike) -> bool {
    let own = strike.item.and_then(|item| item.artifact);
    own.is_some_and(|artifact| artifact.is_particular() && artifact.applies_to(strike.target()))
}

pub fn to_hit(total: &mut Roll<'_>, strike: &Strike) {
    if let Some(artifact) = behind(strike).filter(|artifact| artifact.to_hit_die > 0) {
        let applies = artifact.applies_to(strike.target());
        total.add_if(applies, ArtifactToHit.step("artifact"), d(artifact.to_hit_die));
    }
}

/// Whether the blow is a vorpal cut, which happens when the attack's d20 shows 1.
pub fn beheads(strike: &Strike, landing: Landing) -> bool {
    // Vorpal artifacts marked `Special` have rules of their own, which are not modelled.
    landing.rolled_one && strike.can(Power::Vorpal) && !strike.can(Power::Special)
}

/// Adds the artifact damage that comes before DR (step 1 in `hit`). `damage` must hold only the
/// base damage so far. Returns that base damage if `add_late` needs it for doubling, and
/// otherwise 0.
pub fn add_early(damage: &mut Roll<'_>, strike: &Strike, landing: Landing) -> i32 {
    let Some(artifact) = behind(strike) else { return 0 };
    let target = strike.target();
    let (applies, doubles) = (artifact.applies_to(target), artifact.powers.has(Power::Doubles));
    let base = if applies && doubles && artifact.is_particular() { damage.look() } else { 0 };
    if beheads(strike, landing) && !target.is(Trait::Amorphous) && !target.is(Trait::Noncorporeal) {
        damage.apply(ArtifactHit.step("vorpal cut"), "× 21", |n| n * 21);
        damage.add(ArtifactHit.step("vorpal dice"), Formula::dice(8, 20));
    }
    if !applies && artifact.is_brand() {
        let step = ArtifactDamage.step("half again, as the element is resisted");
        damage.apply(step, "× 1.5", |n| n + (n.max(0) + 1) / 2);
        add_at_least_1(damage);
    } else if applies && !artifact.is_particular() {
        if doubles {
            damage.apply(ArtifactDamage.step("artifact doubles it"), "× 2", |n| n + n.max(0));
            add_at_least_1(damage);
        } else if artifact.damage_die > 0 {
            damage.add(ArtifactDamage.step("artifact"), d(artifact.damage_die));
        }
    }
    let ice = Formula::dice(3 * artifact.times(target), 8);
    damage.add_if(artifact.powers.has(Power::Hail), ArtifactDamage.step("hail"), ice);
    base
}

/// Adds the artifact damage that comes after DR and resistances (step 4 in `hit`). `base` is the
/// value that `add_early` returned.
pub fn add_late(damage: &mut Roll<'_>, strike: &Strike, base: i32) {
    let target = strike.target();
    let Some(artifact) = behind(strike).filter(|artifact| artifact.applies_to(target)) else {
        return;
    };
    let (can, times) = (|power| artifact.powers.has(power), artifact.times(target));
    if artifact.is_particular() && can(Power::Doubles) {
        let label = if times == 1 { "base damage again" } else { "base damage twice more" };
        damage.add(ArtifactDamage.step(label), base.max(1) * times);
    } else if artifact.is_particular() && artifact.damage_die > 0 {
        damage.add(ArtifactDamage.step("artifact"), d(artifact.damage_die));
    }
    damage.add_if(can(Power::Fireball), ArtifactDamage.step("fire"), Formula::dice(6 * times, 6));
    damage.add_if(can(Power::Hail), ArtifactDamage.step("cold"), Formula::dice(3 * times, 8));
    let is_hated = can(Power::FoeHammer) && (target.is(Trait::Orc) || target.is(Trait::Demon));
    damage.add_if(is_hated, ArtifactHit.step("against orcs and demons"), d(20));
}

/// Follows a bonus that is a share of the damage, and so gave nothing to a total below 1.
fn add_at_least_1(damage: &mut Roll<'_>) {
    damage
        .limit(ArtifactDamage.step("the artifact adds at least 1"), "+1", |n| n + i32::from(n < 1));
}
