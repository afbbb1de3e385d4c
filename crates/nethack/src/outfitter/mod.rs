//! What a NetHack hero can put on, take off and wish for.

mod figures;
mod wishes;

use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal, Set};
use hitdice_game::{Appraisal, Outfitter, Stuck, Wishes, Worth};
use hitdice_roguelike::{outfitting, slots};

use crate::combatants::{Armor, Hero};
use crate::fields::HERO;
use crate::game::NetHack;
use crate::obstacles;
use crate::setup::read_hero;
use crate::tables::{ArmorType, Item, WeaponType};
use crate::vocabulary::{Beatitude, Element, HeroSpeed, ItemClass, Property, WeaponKind};

const LIFE_SAVING: &str = "amulet of life saving";

/// The resistances that also stop what strikes from afar.
const FROM_AFAR: [(Element, &str); 7] = [
    (Element::Magic, outfitting::MAGIC_RESISTANCE),
    (Element::Fire, "fire resistance against breath, wands and traps"),
    (Element::Cold, "cold resistance against breath and wands"),
    (Element::Shock, "shock resistance against breath and wands"),
    (Element::Sleep, "sleep resistance against breath, wands and traps"),
    (Element::Poison, "poison resistance against breath, missiles and traps"),
    (Element::Disintegration, "resistance to disintegrating breath"),
];

impl NetHack {
    fn wearer(&'static self, scenario: &Group) -> Result<Hero, Refusal> {
        read_hero(&self.edition.rules, &self.tables, scenario)
    }
}

impl Outfitter for NetHack {
    fn slots(&self) -> Vec<&'static str> {
        slots::ALL.iter().map(|&(slot, _)| slot).collect()
    }

    fn stuck(&'static self, scenario: &Group) -> Result<Vec<Stuck>, Refusal> {
        outfitting::require_own_form(scenario.group_or_defaults(&HERO))?;
        let (hero, mut stuck) = (self.wearer(scenario)?, Vec::new());
        if let Some(weapon) = hero.weapon.filter(|it| it.is_cursed() && is_a_weapon(it.base)) {
            let is_two_handed = hero.needs_both_hands_for(&weapon);
            stuck.extend(outfitting::held_by_a_curse(Stuck::HANDS, weapon.name(), is_two_handed));
        }
        for piece in pieces(&hero) {
            let (slot, name) = (piece.item.base.slot.name(), piece.item.name());
            if piece.beatitude == Beatitude::Cursed {
                stuck.extend(outfitting::held_by_a_curse(slot, name, false));
            } else if figures::hides_an_attribute(piece) {
                stuck.push(outfitting::hides_an_attribute(slot, name));
            } else if name == LIFE_SAVING {
                let reason = "You keep your amulet of life saving on, though no figure counts it.";
                stuck.push(Stuck {
                    slot,
                    only: Some(name),
                    is_cursed: false,
                    reason: reason.to_owned(),
                });
            }
        }
        Ok(stuck)
    }

    fn appraise(&'static self, name: &str, scenario: &Group) -> Appraisal {
        let hero = self.wearer(scenario).ok();
        let worth = match (self.tables.wearables().get(name), self.tables.weapons().get(name)) {
            (Some(&item), _) => hero.as_ref().map_or(Worth::Counted, |hero| worn_by(hero, item)),
            (_, Some(item)) if is_for_melee(item.base, hero.as_ref()) => Worth::Counted,
            (_, Some(_)) => Worth::Idle,
            _ => Worth::Uncounted,
        };
        let artifact = self.tables.artifacts.iter().find(|artifact| artifact.name == name);
        let obstacle = hero.zip(artifact).and_then(|(hero, artifact)| {
            obstacles::of_an_artifact(&hero, artifact, hitdice_game::Slot::Carried)
        });
        Appraisal { worth, is_artifact: artifact.is_some(), obstacle }
    }

    fn unseen(&'static self, scenario: &Group) -> Vec<&'static str> {
        let Ok(hero) = self.wearer(scenario) else { return Vec::new() };
        let resisted = FROM_AFAR.iter().filter(|(element, _)| hero.body.resists(*element));
        let mut uses: Vec<_> = resisted.map(|&(_, words)| words).collect();
        uses.extend(hero.reflects().then_some(outfitting::REFLECTION));
        uses.extend((hero.speed == HeroSpeed::VeryFast).then_some(outfitting::SPEED));
        uses.extend(hero.has(Property::Regeneration).then_some("healing between fights"));
        uses.extend(hero.has(Property::FreeAction).then_some("free action against thrown potions"));
        uses.extend(hero.has(Property::Flying).then_some("flying over water and traps"));
        uses.extend(pieces(&hero).filter_map(|piece| outfitting::unseen(piece.item.name())));
        uses
    }

    fn follow(&'static self, said: &Params, before: &Group, after: &Group) -> Params {
        let heroes = self.wearer(before).ok().zip(self.wearer(after).ok());
        let given = before.group_or_defaults(&HERO);
        let follow = |(old, new)| figures::follow(&self.edition.rules, said, given, &old, &new);
        heroes.map(follow).unwrap_or_default()
    }

    fn assumptions(&'static self, scenario: &Group) -> Vec<String> {
        let given = scenario.group_or_defaults(&HERO);
        let hero = self.wearer(scenario).ok();
        Vec::from_iter(hero.and_then(|it| figures::taken_as_gear(given, &it)))
    }

    fn wishes(&'static self, scenario: &Group) -> Option<Wishes> {
        let hero = self.wearer(scenario).ok().filter(|_| self.edition.coverage.wishes)?;
        Some(wishes::of(&self.tables, &hero))
    }
}

fn pieces(hero: &Hero) -> impl Iterator<Item = &Armor> {
    hero.worn.0.iter().chain(&hero.jewelry.0)
}

fn is_a_weapon(base: &WeaponType) -> bool {
    matches!(base.class, ItemClass::Weapon | ItemClass::Tool)
}

fn is_for_melee(base: &WeaponType, hero: Option<&Hero>) -> bool {
    let is_couched = base.kind == WeaponKind::Polearm && hero.is_some_and(Hero::is_mounted);
    is_a_weapon(base) && (base.kind == WeaponKind::Melee || is_couched)
}

fn worn_by(hero: &Hero, item: Item<ArmorType>) -> Worth {
    let gifts = Armor::plain(item).gifts();
    // A gift that other gear gives is still worth having, since that gear may come off.
    let is_wanted = gifts.speed.is_some()
        || gifts
            .resistances
            .iter()
            .any(|it| !hero.body.resists(it) || hero.of_gear.resistances.has(it))
        || gifts.properties.iter().any(|it| !hero.has(it) || hero.of_gear.properties.has(it));
    match item.base {
        _ if outfitting::is_harmful(item.name()) => Worth::Harmful,
        base if base.slot.takes_armor() || base.traits != Set::default() || is_wanted => {
            Worth::Counted
        }
        _ if (gifts.resistances, gifts.properties) == Default::default() => Worth::Uncounted,
        _ => Worth::Idle,
    }
}
