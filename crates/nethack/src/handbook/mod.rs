//! The facts behind the tables for wikis.

mod targets;
mod volleys;

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{
    AttackFacts, Handbook, MonsterFacts, PlainHit, TargetKind, Volleys, WeaponTrial,
};

use crate::combatants::Weapon;
use crate::game::NetHack;
use crate::opposition::threat;
use crate::rules::{Foe, Source};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{
    Action, Beatitude, Gear, Harm, ItemTrait, Power, Rank, Reading, Size, Skill,
};
use crate::{actions, paths};
use targets::Targets;

const BLESSED: &str = "blessed";
const POISONED: &str = "poisoned";

impl Handbook for NetHack {
    fn by_the_wiki(&self) -> Params {
        Params::default().with([(paths::RULES, Reading::Wiki.name())])
    }

    fn weapon(&'static self, scenario: &Group) -> Result<WeaponTrial, Refusal> {
        let mut setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        // Poison doubles the rows, so a wielded weapon gets those only if it is said to be poisoned.
        let tries_poison =
            setup.action == Action::Fire || setup.hero.weapon.is_some_and(|it| it.poisoned);
        let weapon = make_plain(&mut setup)?;
        train(&mut setup, weapon.base.skill, Rank::Basic);
        let targets = Targets::of(&setup);
        let mut assumptions = vec![Targets::assumption()];
        assumptions.extend(self.edition.assumed_in_tables.iter().map(|&it| it.to_owned()));
        if weapon.can(Power::Drains) {
            let die = self.edition.rules.generation.hit_die;
            let drained = match die(Size::Tiny) == die(Size::Huge) {
                true => {
                    "A drained level takes the hit points that it takes from most species. Golems and adult dragons lose another amount."
                }
                false => {
                    "A drained level takes the hit points that it takes from a medium or a large species. Golems and other sizes lose another amount."
                }
            };
            assumptions.push(drained.to_owned());
        }
        let explodes = setup.hero.launcher().is_some_and(|it| it.can(Power::BoltsExplode));
        if explodes || weapon.can(Power::MagicalEffects) {
            let between = "Magic resistance is shown at 0, 50 and 100. Any other gives a mean that \
                           lies between those.";
            assumptions.push(between.to_owned());
        }
        let can_be_poisoned = tries_poison && weapon.is(ItemTrait::Poisonable);
        Ok(WeaponTrial {
            name: weapon.name().to_owned(),
            is_enchantable: weapon.base.class.takes_enchantment(),
            conditions: [BLESSED].into_iter().chain(can_be_poisoned.then_some(POISONED)).collect(),
            qualities: targets.names(),
            species: targets.species(),
            assumptions,
            hit: Box::new(move |kind, condition, enchantment| {
                let mut setup = setup.clone();
                *in_use(&mut setup) = Some(Weapon {
                    enchantment: if weapon.base.class.takes_enchantment() {
                        enchantment
                    } else {
                        0
                    },
                    beatitude: match condition {
                        Some(BLESSED) => Beatitude::Blessed,
                        _ => Beatitude::Uncursed,
                    },
                    poisoned: condition == Some(POISONED),
                    ..weapon
                });
                hit(setup, &targets, kind)
            }),
        })
    }

    fn volleys(&'static self, scenario: &Group) -> Result<Volleys, Refusal> {
        let mut setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let missile = make_plain(&mut setup)?;
        Ok(volleys::of(&setup, &missile))
    }

    fn monster(&'static self, scenario: &Group) -> Result<MonsterFacts, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let (monster, species) = (&setup.monster, setup.monster.species);
        let facts = |attack: &Attack| AttackFacts {
            kind: attack.kind.name(),
            dice: attack.dice.first_dice(),
            harm: (attack.harm != Harm::Physical).then(|| attack.harm.to_string()),
            guard: match attack.harm.element() {
                Some(element) => Some(format!("{element} resistance")),
                None if attack.harm == Harm::DrainLife => Some("drain resistance".to_owned()),
                None if attack.harm == Harm::TouchOfDeath => Some("magic resistance".to_owned()),
                None => threat(&setup, attack).and_then(|it| it.words().1).map(str::to_owned),
            },
        };
        Ok(MonsterFacts {
            name: &species.name,
            level: monster.level,
            speed: species.speed,
            has_gear: monster.gear != Gear::None,
            attacks: species.attacks.iter().map(facts).collect(),
        })
    }
}

/// Makes the hero's weapons uncursed and +0, and gives the weapon or missile that hits.
fn make_plain(setup: &mut NetHackSetup) -> Result<Weapon, Refusal> {
    for weapon in setup.hero.weapon.iter_mut().chain(&mut setup.hero.ammo) {
        (weapon.enchantment, weapon.beatitude) = (0, Beatitude::Uncursed);
        (weapon.erosion, weapon.poisoned) = (0, false);
    }
    match *in_use(setup) {
        None => Err(Incomplete.on(paths::WEAPON_NAME, "Choose a weapon.")),
        Some(weapon) if weapon.is_a_corpse() => {
            let message = "A corpse has no damage table, since it kills by stoning.";
            Err(NotWorkedOut.on(paths::WEAPON_NAME, message))
        }
        Some(weapon) => Ok(weapon),
    }
}

/// Gives the hero this rank, unless the weapon belongs to no skill.
fn train(setup: &mut NetHackSetup, skill: Skill, rank: Rank) {
    setup.hero.skills.0 = Vec::from_iter((skill != Skill::None).then_some((skill, rank)));
}

fn in_use(setup: &mut NetHackSetup) -> &mut Option<Weapon> {
    if setup.action == Action::Fire { &mut setup.hero.ammo } else { &mut setup.hero.weapon }
}

/// The first blow of the set-up's action on a target of this kind, if every face of the d20 hits.
fn hit(mut setup: NetHackSetup, targets: &Targets, kind: &TargetKind) -> PlainHit {
    targets.make(&mut setup.monster, kind);
    let hit = PlainHit::of(move |dice| {
        let (strike, mut foe) = (actions::strikes(&setup)[0], Foe::of(setup.sides().defender()));
        (strike.rules().melee.hit)(&strike, dice.attack_die(20), &mut foe).on(&mut foe)
    });
    PlainHit { apart: vec![Source::Situation.name(), Source::Explosion.name()], ..hit }
}
