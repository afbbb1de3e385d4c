//! The card of a weapon.

use hitdice_dice::Formula;

use super::choices::weapon_glyph;
use crate::nethack::rules::{Strike, artifact, unarmed, weapon_damage};
use crate::nethack::setup::Weapon;
use crate::nethack::tables::{Against, Amount, Artifact, Bonus};
use crate::nethack::vocabulary::{ItemClass, ItemTrait, Power};
use crate::page::Card;
use crate::report::wording::decimal;

pub fn of(strike: &Strike<'_>) -> Option<Card> {
    let weapon = strike.weapon?;
    let (base, target) = (weapon.base, strike.target());
    let is_proper = strike.proper_weapon().is_some();
    let with_mean = |dice: Formula| format!("{dice}, mean {}", decimal(dice.mean(), 1));

    let mut card = Card::new(weapon_glyph(base), weapon.name());
    card.list("Base item", weapon.artifact.map(|_| (base.name.clone(), false)));
    card.fact("Against small", with_mean(base.small), is_proper && !target.is_large());
    card.fact("Against large", with_mean(base.large), is_proper && target.is_large());
    card.fact("To hit", format!("{:+}", base.to_hit), base.to_hit != 0);
    if let Some(artifact) = weapon.artifact {
        let part = |bonus: Bonus, counts: bool| {
            let applies = artifact::can_apply(artifact, bonus, target, Some(strike.hero()));
            (describe(artifact, bonus), counts && applies)
        };
        card.list("Artifact to hit", artifact.to_hit.map(|bonus| part(bonus, true)));
        card.list("Artifact damage", artifact.damage.map(|bonus| part(bonus, is_proper)));
        let acts = artifact.damage.is_some_and(|bonus| part(bonus, is_proper).1);
        let is_a_blow = |power| {
            matches!(power, Power::Beheads | Power::Bisects | Power::Drains | Power::MagicalEffects)
        };
        card.list(
            "Powers",
            artifact.powers.iter().map(|power| (power.to_string(), acts && is_a_blow(power))),
        );
    }
    card.fact("Skill", base.skill, true);
    card.fact("Hands", if weapon.is(ItemTrait::TwoHanded) { "two" } else { "one" }, false);
    let material_counts =
        unarmed::sears(weapon, strike) || weapon_damage::is_stopped_by_skin(weapon, target);
    card.fact("Material", base.material, material_counts);
    card.fact("Appearance", base.appearance.as_ref().unwrap_or(&base.name), false);
    card.fact("Weight", base.weight, false);
    card.fact("Price", price(weapon), false);
    card.fact("Frequency", frequency(weapon), false);
    Some(card)
}

fn describe(artifact: &Artifact, bonus: Bonus) -> String {
    let amount = match bonus.dice {
        Amount::Dice(dice) => format!("+{dice}"),
        Amount::Double => "double".to_owned(),
    };
    match (bonus.against, artifact.element) {
        (Against::NotResistant, Some(element)) => format!("{amount} unless {element} is resisted"),
        (Against::FailsMagicResistance, _) => format!("{amount} unless magic resistance stops it"),
        (Against::OtherAlignment, _) => format!("{amount} against other alignments"),
        (Against::Kind(kind), _) => format!("{amount} against any {kind}"),
        (Against::All | Against::NotResistant, _) => amount,
    }
}

/// Before a shopkeeper's surcharges (shk.c `getprice`). Tools gain nothing for enchantment.
fn price(weapon: &Weapon) -> String {
    let base = weapon.artifact.map_or(weapon.base.price, |artifact| artifact.price);
    match weapon.enchantment {
        plus @ 1.. if weapon.base.class == ItemClass::Weapon => {
            format!("{} zm at +{plus} (base {base})", base + 10 * plus)
        }
        _ => format!("{base} zm"),
    }
}

fn frequency(weapon: &Weapon) -> String {
    let class = if weapon.is_stone() {
        "gems and stones".to_owned()
    } else {
        format!("{}s", weapon.base.class)
    };
    match weapon.base.frequency {
        _ if weapon.artifact.is_some() => "one of a kind".to_owned(),
        0 => "not at random".to_owned(),
        per_mille => format!("{}% of random {class}", decimal(f64::from(per_mille) / 10.0, 1)),
    }
}
