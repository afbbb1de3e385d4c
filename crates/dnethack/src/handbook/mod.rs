//! The facts behind the tables for wikis.

mod styles;
mod targets;
mod volleys;

use std::rc::Rc;

use hitdice_dice::Pmf;
use hitdice_format::RefusalKind::Incomplete;
use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{
    AttackFacts, Handbook, MonsterFacts, PlainHit, StyleTrial, Volleys, WeaponTrial,
};

use crate::game::DNetHack;
use crate::opposition::threat;
use crate::rules::bout::Bout;
use crate::rules::strike::Strike;
use crate::rules::swings::strikes;
use crate::rules::{hit, to_hit, weapon_dice};
use crate::setup::{DNetHackSetup, Item, Weapon};
use crate::tables::{Attack, Harm};
use crate::vocabulary::{Action, Beatitude, Element, ItemTrait, Rank, Reading};
use crate::{fields, paths};
use targets::Targets;

const POISONED: &str = "poisoned";

impl Handbook for DNetHack {
    fn by_the_wiki(&self) -> Params {
        Params::default().with([(paths::RULES, Reading::Wiki.name())])
    }

    fn weapon(&'static self, scenario: &Group) -> Result<WeaponTrial, Refusal> {
        let mut setup = self.with_plain_weapons(scenario)?;
        let weapon = in_use(&mut setup)?.clone();
        let targets = Targets::of(&self.tables);
        let mut conditions = vec![Beatitude::Blessed.name(), Beatitude::Cursed.name()];
        // Poison doubles the rows, so a wielded weapon gets those only if it is said to be poisoned.
        let tries_poison = setup.action == Action::Fire
            || scenario.group_or_defaults(&fields::WEAPON).flag(&fields::POISONED);
        let can_be_poisoned = tries_poison && weapon.base.traits.has(ItemTrait::Poisonable);
        conditions.extend(can_be_poisoned.then_some(POISONED));
        Ok(WeaponTrial {
            name: name_of(weapon.item),
            is_enchantable: !weapon.item.has(ItemTrait::NotEnchantable),
            conditions,
            qualities: targets.names(),
            species: targets.species(),
            assumptions: Targets::assumptions(),
            hit: Box::new(move |kind, condition, enchantment| {
                let mut setup = setup.clone();
                if let Ok(Weapon { item, .. }) = in_use(&mut setup) {
                    item.enchantment = enchantment;
                    item.poisoned = condition == Some(POISONED);
                    item.beatitude =
                        condition.and_then(Beatitude::from_name).unwrap_or(Beatitude::Uncursed);
                }
                targets.make(&mut setup.monster, kind);
                hit_of(strikes(&Rc::new(setup)).swap_remove(0))
            }),
        })
    }

    fn volleys(&'static self, scenario: &Group) -> Result<Volleys, Refusal> {
        let mut setup = self.with_plain_weapons(scenario)?;
        let skill = in_use(&mut setup)?.base.skill;
        Ok(volleys::of(&setup, skill))
    }

    fn monster(&'static self, scenario: &Group) -> Result<MonsterFacts, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        let (monster, species) = (&setup.monster, setup.monster.species);
        let facts = |attack: &Attack| {
            let harm = match &attack.harm {
                Harm::Physical => None,
                Harm::Special(name) => Some(name.clone()),
            };
            let element = harm.as_deref().and_then(Element::from_name);
            let helps = || threat(&setup, attack)?.words().1.map(str::to_owned);
            AttackFacts {
                kind: attack.kind.name(),
                dice: (attack.dice.count.into(), attack.dice.sides.into()),
                guard: element.map(|element| format!("{element} resistance")).or_else(helps),
                harm,
            }
        };
        let attacks = species.attacks.iter().filter(|attack| attack.least_level <= monster.level);
        Ok(MonsterFacts {
            name: &species.name,
            level: monster.level,
            speed: species.speed,
            has_gear: false,
            attacks: attacks.map(facts).collect(),
        })
    }

    fn styles(&'static self, scenario: &Group) -> Result<Vec<StyleTrial>, Refusal> {
        styles::of(&self.with_plain_weapons(scenario)?)
    }
}

impl DNetHack {
    /// The scenario's set-up with uncursed +0 weapons, and Basic skill in them, which adds nothing.
    fn with_plain_weapons(&'static self, scenario: &Group) -> Result<DNetHackSetup, Refusal> {
        let mut setup =
            Rc::unwrap_or_clone(DNetHackSetup::read(self.edition, &self.tables, scenario)?);
        for weapon in setup.weapon.iter_mut().chain(&mut setup.ammo) {
            let beatitude = Beatitude::Uncursed;
            weapon.item =
                Item { enchantment: 0, beatitude, erosion: 0, poisoned: false, ..weapon.item };
            let swung = weapon.item.particular(|it| it.melee_skill);
            setup.hero.skills.extend(weapon.skills().chain(swung).map(|it| (it, Rank::Basic)));
        }
        Ok(setup)
    }
}

fn in_use(setup: &mut DNetHackSetup) -> Result<&mut Weapon, Refusal> {
    let held = if setup.action == Action::Fire { &mut setup.ammo } else { &mut setup.weapon };
    held.as_mut().ok_or_else(|| Incomplete.on(paths::WEAPON_NAME, "Choose a weapon."))
}

/// The item's name with its size and material, or as its article is called if those are usual.
fn name_of(item: Item) -> String {
    let described = item.to_string();
    if item.name.ends_with(&described) { item.name.to_owned() } else { described }
}

/// The blow on a target without damage reduction, if every face of the d20 hits.
fn hit_of(strike: Strike) -> PlainHit {
    hit_through(strike, 0)
}

/// The same through this much damage reduction.
fn hit_through(mut strike: Strike, reduction: i32) -> PlainHit {
    strike.reduction = Pmf::certain(reduction);
    let is_open_ended = weapon_dice::explodes(&strike);
    let hit = PlainHit::of(move |dice| {
        hit::land(dice, &strike, to_hit::sure_hit(dice, &strike), &mut Bout::default())
    });
    PlainHit { is_open_ended, ..hit }
}
