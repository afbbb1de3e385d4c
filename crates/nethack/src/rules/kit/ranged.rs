//! What a monster takes from its kit at a distance (weapon.c `select_rwep`; mthrowu.c `thrwmu`).

use hitdice_dice::{Pmf, chances};

use super::condition::either;
use super::draw::Way;
use super::{Recruit, condition};
use crate::combatants::{Monster, Weapon};
use crate::rules::{Delivery, MonsterOnHero, multishot};
use crate::tables::{Piece, Tables};
use crate::vocabulary::{AttackKind, ItemTrait, Trait, WeaponKind};

/// A monster takes up a polearm from this far, which is a square too far to use it.
const POLEARM_TAKEN_UP: i32 = 3;
const POLEARM_REACH: i32 = 2;
const TETHER: i32 = 4;

/// What a monster attacks with from where it stands.
#[derive(Clone, Copy)]
pub struct Choice {
    pub piece: &'static Piece,
    launcher: Option<&'static Piece>,
    delivery: Delivery,
}

/// A missile or a polearm in one condition, and how many of it are sent.
pub struct Volley {
    /// The monster, with that as its `ammo` and with whatever it wields to send it.
    pub monster: Monster,
    pub delivery: Delivery,
    /// Whether one can fly astray, being cursed or greased.
    pub can_slip: bool,
    /// The number of shots. The weights add up to the chance of this volley.
    pub shots: Pmf,
}

/// The choice of each way that the monster may be equipped, or none, with its chance.
pub fn choices(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<(Option<Choice>, f64)> {
    let recruit = Recruit::of(tables, pair);
    let matters = |piece: &Piece| {
        let order = &piece.preference;
        order.polearm.or(order.tethered).or(order.missile).is_some()
            || tables.kit_weapon(piece).is_some_and(|it| it.kind == WeaponKind::Launcher)
    };
    let ways = recruit.draw(&matters).ways;
    ways.iter().map(|way| (choose(recruit, way), way.ac.total())).collect()
}

fn choose(recruit: Recruit<'_>, way: &Way) -> Option<Choice> {
    let (tables, distance) = (recruit.tables, recruit.scene.distance);
    let range = recruit.scene.rules.monster_attacks.range;
    if distance > range || !recruit.monster.species.has_attack(AttackKind::Weapon) {
        return None;
    }
    let polearm = recruit.first(way, &|piece| piece.preference.polearm);
    if let Some(piece) = polearm.filter(|_| distance <= POLEARM_TAKEN_UP) {
        let thrust = Choice { piece, launcher: None, delivery: Delivery::Applied };
        return (distance <= POLEARM_REACH).then_some(thrust);
    }
    let tethered = recruit.first(way, &|piece| piece.preference.tethered);
    if let Some(piece) = tethered.filter(|_| distance <= TETHER) {
        return Some(Choice { piece, launcher: None, delivery: Delivery::Thrown });
    }
    let piece = recruit.first(way, &|piece| piece.preference.missile)?;
    let missile = tables.kit_weapon(piece)?;
    let fits = |it: &&Piece| tables.kit_weapon(it).is_some_and(|it| it.launches(missile));
    let launcher = way.pieces.iter().copied().find(fits);
    let delivery = if launcher.is_some() { Delivery::Launched } else { Delivery::Thrown };
    Some(Choice { piece, launcher, delivery })
}

/// Every first volley that the monster may send. One stands for all those whose missiles do the same
/// to this hero. The chance that is left over is that it sends nothing.
pub fn volleys(tables: &'static Tables, pair: MonsterOnHero<'_>) -> Vec<Volley> {
    let mut volleys = Vec::new();
    for (choice, chance) in choices(tables, pair) {
        choice.into_iter().for_each(|choice| choice.add(chance, tables, pair, &mut volleys));
    }
    volleys
}

impl Choice {
    /// Adds the volleys of this choice, which is made with this `chance`.
    fn add(
        self,
        chance: f64,
        tables: &'static Tables,
        pair: MonsterOnHero<'_>,
        volleys: &mut Vec<Volley>,
    ) {
        let (recruit, hero) = (Recruit::of(tables, pair), &pair.defender.body);
        let Some(base) = tables.kit_weapon(self.piece) else { return };
        let launchers = self.launchers(recruit, Weapon::plain(base));
        let poisoned = match self.delivery {
            Delivery::Applied => 0.0,
            _ => condition::poisoned(self.piece, base, hero),
        };
        // Of a missile's condition, only a curse changes the number of shots.
        let mut by_curse = [None, None];
        for (missile, condition) in condition::weapons(recruit, self.piece, base) {
            let shots = by_curse[usize::from(missile.is_cursed())]
                .get_or_insert_with(|| self.shots(pair, &launchers, &missile));
            let slips = match missile.is_cursed() {
                _ if self.delivery == Delivery::Applied => 0.0,
                true => 1.0,
                false => condition::greased(recruit, self.piece, base),
            };
            for (poisoned, poison) in either(poisoned) {
                for (can_slip, slip) in either(slips) {
                    let missile = Weapon { poisoned, ..missile };
                    let volley = self.like(missile, can_slip, launchers[0].0, pair, volleys);
                    volley.shots.mix(shots, chance * condition * poison * slip);
                }
            }
        }
    }

    /// What the monster may wield as it sends `missile`, with the chance of each. One launcher stands
    /// for all that give as many shots. A launcher that the scenario gives is used if it fits.
    fn launchers(self, recruit: Recruit<'_>, missile: Weapon) -> Vec<(Option<Weapon>, f64)> {
        let given = recruit.monster.weapon.filter(|it| it.launches(&missile));
        let own = self.launcher.and_then(|it| Some((it, recruit.tables.kit_weapon(it)?)));
        let Some((piece, base)) = own.filter(|_| given.is_none()) else {
            let is_held = self.delivery == Delivery::Applied || missile.is(ItemTrait::Tethered);
            return vec![(given.or(is_held.then_some(missile)), 1.0)];
        };
        let faces = |it: &Weapon| {
            multishot::for_enchantment(Some(it)) + i32::from(multishot::has_elven_speed(it))
        };
        let mut launchers: Vec<(Option<Weapon>, f64)> = Vec::new();
        for (launcher, chance) in condition::weapons(recruit, piece, base) {
            let is_alike = |known: &Weapon| faces(known) == faces(&launcher);
            match launchers.iter_mut().find(|(known, _)| known.as_ref().is_some_and(is_alike)) {
                Some((_, sum)) => *sum += chance,
                None => launchers.push((Some(launcher), chance)),
            }
        }
        launchers
    }

    /// The number of shots, which is never more than the stack has.
    fn shots(
        self,
        pair: MonsterOnHero<'_>,
        launchers: &[(Option<Weapon>, f64)],
        missile: &Weapon,
    ) -> Pmf {
        let mut wanted = Pmf::default();
        for &(weapon, chance) in launchers {
            let monster = Monster { weapon, ..pair.attacker.clone() };
            let rule = pair.scene.rules.monster_attacks.shots;
            let shots = chances(|dice| rule(dice, &monster, missile).reveal());
            wanted.mix(&shots.into_iter().collect(), chance);
        }
        let mut shots = Pmf::default();
        for (count, chance) in
            Pmf::uniform(*self.piece.count.start(), *self.piece.count.end()).iter()
        {
            shots.mix(&wanted.map(|wanted| wanted.min(count)), chance);
        }
        shots
    }

    /// Finds the volley whose missiles do the same to the hero as this one, or adds one.
    fn like<'v>(
        self,
        missile: Weapon,
        can_slip: bool,
        weapon: Option<Weapon>,
        pair: MonsterOnHero<'_>,
        volleys: &'v mut Vec<Volley>,
    ) -> &'v mut Volley {
        let hates_blessings = pair.defender.body.is(Trait::HatesBlessings);
        let effect = |it: Weapon| {
            let is_holy = hates_blessings && it.is_blessed();
            (it.enchantment, it.erosion, it.poisoned, is_holy, std::ptr::from_ref(it.base))
        };
        let is_alike = |known: &Volley| {
            known.can_slip == can_slip && known.monster.ammo.map(effect) == Some(effect(missile))
        };
        let place = volleys.iter().position(is_alike).unwrap_or_else(|| {
            let monster = Monster { weapon, ammo: Some(missile), ..pair.attacker.clone() };
            volleys.push(Volley {
                monster,
                delivery: self.delivery,
                can_slip,
                shots: Pmf::default(),
            });
            volleys.len() - 1
        });
        &mut volleys[place]
    }
}
