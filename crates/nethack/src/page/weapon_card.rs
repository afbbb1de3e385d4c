//! The card of a weapon.

use hitdice_dice::Formula;
use hitdice_format::Set;
use hitdice_format::report::wording::decimal;
use hitdice_game::page::Card;

use super::choices::weapon_glyph;
use crate::combatants::Weapon;
use crate::rules::{Contact, artifact, weapon_damage};
use crate::setup::NetHackSetup;
use crate::tables::{Against, Amount, Artifact, Bonus};
use crate::vocabulary::{Action, ItemClass, ItemProperty, ItemTrait, Power, Quality, WeaponKind};
use crate::{actions, round};

/// A card for each weapon that has a part in the action.
pub fn all(setup: &NetHackSetup) -> Vec<Card> {
    if setup.action.is_the_monsters() || setup.action == Action::PetMelee {
        let contacts = actions::contacts(setup);
        return contacts
            .iter()
            .map(|contact| of(setup, contact, !round::bashes(contact)))
            .collect();
    }
    let strikes = actions::strikes(setup);
    let launcher =
        setup.hero.launcher().filter(|_| setup.action == Action::Fire).zip(strikes.first());
    let held = strikes.iter().filter_map(|strike| {
        Some(of(setup, &strike.with(strike.weapon?), strike.proper_weapon().is_some()))
    });
    launcher
        .map(|(launcher, strike)| of(setup, &strike.with(launcher), false))
        .into_iter()
        .chain(held)
        .collect()
}

/// `is_proper` says whether its own dice are rolled.
fn of(setup: &NetHackSetup, contact: &Contact<'_>, is_proper: bool) -> Card {
    let (weapon, target) = (contact.weapon, contact.target());
    let base = weapon.base;
    let with_mean = |dice: Formula| format!("{dice}, mean {}", decimal(dice.mean(), 1));

    let mut card = Card::on_the_wiki(weapon_glyph(base), weapon.name());
    card.list("Base item", weapon.artifact.map(|_| (base.name.clone(), false)));
    card.fact("Against small", with_mean(base.small), is_proper && !target.is_large());
    card.fact("Against large", with_mean(base.large), is_proper && target.is_large());
    card.fact(
        "To hit",
        format!("{:+}", base.to_hit),
        base.to_hit != 0 && setup.action != Action::MonsterFire,
    );
    if let Some(artifact) = weapon.artifact {
        let aims = artifact::applicable(contact, artifact::TO_HIT).is_some();
        let shoots = setup.action == Action::Fire && base.kind == WeaponKind::Launcher;
        let acts =
            (is_proper || shoots) && artifact::applicable(contact, artifact::DAMAGE).is_some();
        card.list(
            "Artifact to hit",
            artifact.to_hit.map(|bonus| (describe(artifact, bonus), aims)),
        );
        card.list(
            "Artifact damage",
            artifact.damage.map(|bonus| (describe(artifact, bonus), acts)),
        );
        let is_a_blow = |power| {
            matches!(
                power,
                Power::Beheads
                    | Power::Bisects
                    | Power::Drains
                    | Power::MagicalEffects
                    | Power::Poisons
                    | Power::Venomous
                    | Power::Plunges
            )
        };
        card.list(
            "Can slay",
            artifact.slays.iter().map(|kind| (kind.to_string(), is_proper && target.is(kind))),
        );
        card.list(
            "Powers",
            artifact.powers.iter().map(|power| (power.to_string(), acts && is_a_blow(power))),
        );
    }
    card.fact(
        "Skill",
        base.skill,
        !setup.action.is_the_monsters() || setup.scene.rules.skills.in_weapons_value,
    );
    card.fact("Hands", if weapon.is(ItemTrait::TwoHanded) { "two" } else { "one" }, false);
    let sears = weapon_damage::sears(weapon, target);
    card.list("Damage type", base.damage_type.map(|kind| (kind.to_string(), is_proper)));
    card.list(
        "Quality",
        (weapon.quality != Quality::Ordinary).then(|| (weapon.quality.to_string(), true)),
    );
    let works = |it: ItemProperty| {
        is_proper && it <= ItemProperty::Venom && it.element().is_some_and(|it| !target.resists(it))
    };
    card.list("Properties", weapon.properties.iter().map(|it| (it.to_string(), works(it))));
    let comes_in_others = base.other_materials != Set::default();
    card.fact(
        "Material",
        weapon.material,
        (is_proper && comes_in_others)
            || sears
            || (is_proper && weapon_damage::is_stopped_by_skin(weapon, target)),
    );
    card.fact("Appearance", base.appearance.as_ref().unwrap_or(&base.name), false);
    card.fact("Weight", (setup.scene.rules.weapons.weight)(weapon), false);
    card.fact("Price", price(weapon), false);
    card.list("Frequency", frequency(weapon).map(|text| (text, false)));
    card
}

fn describe(artifact: &Artifact, bonus: Bonus) -> String {
    let amount = match bonus.dice {
        Amount::Dice(dice) => format!("+{dice}"),
        Amount::Double => "double".to_owned(),
    };
    let condition = match (bonus.against, artifact.element) {
        (Against::NotResistant, Some(_)) if artifact.powers.has(Power::BurnsAndFreezes) => {
            " unless both fire and cold are resisted".to_owned()
        }
        (Against::NotResistant, Some(element)) => format!(" unless {element} is resisted"),
        (Against::FailsMagicResistance, _) => " unless magic resistance stops it".to_owned(),
        (Against::OtherAlignment, _) => " against other alignments".to_owned(),
        (Against::OtherAlignmentNotResistant, _) => {
            " against other alignments, unless resisted".to_owned()
        }
        (Against::OtherAlignmentOrNotResistant, _) => {
            " unless one of its own alignment resists".to_owned()
        }
        (Against::NotDemonOrNotResistant, _) => " unless a demon resists".to_owned(),
        (Against::Living, _) => " against the living".to_owned(),
        (Against::Kind(kind), _) => format!(" against any {kind}"),
        (Against::All | Against::NotResistant, _) => String::new(),
    };
    let others: String =
        bonus.or_against.iter().map(|kind| format!(", and against any {kind}")).collect();
    [amount, condition, others].concat()
}

/// Its price before a shopkeeper's surcharges (shk.c `getprice`). Enchantment adds nothing to a
/// tool's.
fn price(weapon: &Weapon) -> String {
    let base = weapon.artifact.map_or(weapon.base.price, |artifact| artifact.price);
    match weapon.enchantment {
        plus @ 1.. if weapon.base.class == ItemClass::Weapon => {
            format!("{} zm at +{plus} (base {base})", base + 10 * plus)
        }
        _ => format!("{base} zm"),
    }
}

fn frequency(weapon: &Weapon) -> Option<String> {
    let class = if weapon.is_stone() {
        "gems and stones".to_owned()
    } else {
        format!("{}s", weapon.base.class)
    };
    Some(match weapon.base.frequency? {
        _ if weapon.artifact.is_some() => "one of a kind".to_owned(),
        0 => "not at random".to_owned(),
        per_mille => format!("{}% of random {class}", decimal(f64::from(per_mille) / 10.0, 1)),
    })
}
