//! The weapon that a monster takes from its kit for melee (weapon.c `select_hwep`).

use hitdice_dice::Pmf;

use super::{Recruit, condition};
use crate::combatants::Weapon;
use crate::rules::{Delivery, MonsterOnHero, Sides, to_hit, weapon_damage};
use crate::tables::{Piece, Tables};
use crate::vocabulary::{AttackKind, ItemTrait, Trait};

/// Each piece that it may wield, or none, with its AC. The weights of an AC add up to the chance of
/// that piece.
pub fn wielded(
    tables: &'static Tables,
    pair: MonsterOnHero<'_>,
) -> Vec<(Option<&'static Piece>, Pmf)> {
    let recruit = Recruit::of(tables, pair);
    let can_wield = pair.attacker.species.has_attack(AttackKind::Weapon);
    let favourite = recruit.kits().into_iter().find_map(|kit| kit.against_a_weapon.as_ref());
    let favourite = favourite.filter(|_| pair.defender.weapon.is_some());
    let place = |piece: &Piece| {
        let place = piece.preference.melee.filter(|_| can_wield)?;
        Some(if favourite == Some(&piece.name) { 0 } else { place + 1 })
    };
    let mut wielded: Vec<(Option<&Piece>, Pmf)> = Vec::new();
    for way in recruit.draw(&|piece| place(piece).is_some()).ways {
        let piece = recruit.first(&way, &place);
        let address = piece.map(std::ptr::from_ref);
        match wielded.iter_mut().find(|(known, _)| known.map(std::ptr::from_ref) == address) {
            Some((_, ac)) => ac.mix(&way.ac, 1.0),
            None => wielded.push((piece, way.ac)),
        }
    }
    wielded
}

/// Like [`wielded`], with each weapon in each condition. One weapon stands for all those whose blows
/// on this hero are the same.
pub fn weapons(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Option<Weapon>, Pmf)> {
    let (mut effects, mut weapons) = (Vec::new(), Vec::<(_, Pmf)>::new());
    for (piece, ac) in wielded(tables, pair) {
        let Some((piece, base)) = piece.and_then(|it| Some((it, tables.kit_weapon(it)?))) else {
            effects.push(None);
            weapons.push((None, ac));
            continue;
        };
        let poisoned = match pair.scene.rules.poison.in_monsters_melee_up_to {
            0 => 0.0,
            _ => condition::poisoned(piece, base, &pair.defender.body),
        };
        for (weapon, chance) in condition::weapons(Recruit::of(tables, pair), piece, base) {
            for (poisoned, poison) in condition::either(poisoned) {
                let weapon = Weapon { poisoned, ..weapon };
                let effect = Some(Effect::of(&weapon, pair));
                let place =
                    effects.iter().position(|known| *known == effect).unwrap_or_else(|| {
                        effects.push(effect);
                        weapons.push((Some(weapon), Pmf::default()));
                        weapons.len() - 1
                    });
                weapons[place].1.mix(&ac, chance * poison);
            }
        }
    }
    weapons
}

/// All that a generated weapon does to a blow on one hero.
#[derive(PartialEq)]
struct Effect {
    enchantment: i32,
    erosion: i32,
    to_hit: i32,
    dice: hitdice_dice::Formula,
    is_poisoned: bool,
    knocks_back: bool,
    /// Its name and whether it is blessed, if its kind, material or blessing tells on this hero.
    peculiar: Option<(&'static str, bool)>,
}

impl Effect {
    fn of(weapon: &Weapon, pair: MonsterOnHero<'_>) -> Self {
        let contact = Sides::MonsterOnHero(pair).with(weapon, Delivery::MainHand);
        let (base, target) = (weapon.base, contact.target());
        let is_peculiar = weapon_damage::situation(&contact).next().is_some()
            || weapon_damage::is_stopped_by_skin(weapon, target)
            || to_hit::natural_prey(weapon).is_some_and(|prey| target.is(prey));
        let is_holy = weapon.is_blessed() && target.is(Trait::HatesBlessings);
        let dice = if target.is_large() { base.large } else { base.small };
        // Erosion leaves 1, so it can take no more than the rest of the best roll.
        let erodible =
            if is_peculiar { i32::MAX } else { (dice.most() + weapon.enchantment - 1).max(0) };
        let (skills, rank) = (&pair.scene.rules.skills, pair.scene.player.skills.rank(base.skill));
        Self {
            enchantment: weapon.enchantment,
            erosion: weapon.erosion.min(erodible),
            to_hit: base.to_hit + if skills.in_weapons_value { rank.of(skills.to_hit) } else { 0 },
            dice,
            is_poisoned: weapon.poisoned,
            knocks_back: weapon.is(ItemTrait::KnocksBack) && pair.attacker.body.size > target.size,
            peculiar: is_peculiar.then(|| (weapon.name(), is_holy)),
        }
    }
}
