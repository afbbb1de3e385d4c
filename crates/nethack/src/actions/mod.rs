//! The actions: which blows each one makes, and what they are called.

mod cast;
mod fire;
mod form;
mod melee;
mod monster_fire;
mod monster_melee;
mod pet_melee;

use hitdice_dice::{Action as EngineAction, Blow, Dice, Engine, Pmf, Watch};
use hitdice_game::{BlowWords, Encounter, Words};

use super::rules::{Contact, Delivery, Foe, Strike, artifact, hit_points, kit};
use super::setup::NetHackSetup;
use super::vocabulary::{Action, AttackKind, Power};
pub(super) use form::{blows as form_blows, summons};

pub(super) fn encounter(setup: &NetHackSetup) -> Encounter {
    match setup.action {
        Action::Melee if setup.hero.is_polymorphed() => form::encounter(setup),
        Action::Melee => melee::encounter(setup),
        Action::Fire | Action::Apply => fire::encounter(setup),
        Action::Cast => cast::encounter(setup),
        Action::MonsterMelee => monster_melee::encounter(setup),
        Action::MonsterFire => monster_fire::encounter(setup),
        Action::PetMelee => pet_melee::encounter(setup),
    }
}

/// The hero's blows with weapons or fists in this action, each hand once.
pub(super) fn strikes(setup: &NetHackSetup) -> Vec<Strike<'_>> {
    let strike = |weapon, delivery| Strike { setup, weapon, delivery };
    let hands = [
        strike(setup.weapon.as_ref(), Delivery::MainHand),
        strike(setup.offhand.as_ref(), Delivery::OffHand),
    ];
    match setup.action {
        Action::Melee if setup.hero.is_polymorphed() => {
            let blows = form::blows(setup);
            hands
                .into_iter()
                .filter(|hand| blows.iter().any(|blow| blow.hand == Some(hand.delivery)))
                .collect()
        }
        Action::Melee => hands[..1 + usize::from(setup.two_weapons())].to_vec(),
        Action::Fire | Action::Apply => vec![fire::strike(setup)],
        Action::Cast | Action::MonsterMelee | Action::MonsterFire | Action::PetMelee => Vec::new(),
    }
}

/// Each weapon that does its own damage in this action, whoever holds it.
pub(super) fn contacts(setup: &NetHackSetup) -> Vec<Contact<'_>> {
    let monster = &setup.monster;
    let weapon = match setup.action {
        Action::MonsterMelee => {
            monster.weapon.as_ref().filter(|_| monster.species.has_attack(AttackKind::Weapon))
        }
        Action::MonsterFire => monster.ammo.as_ref(),
        Action::PetMelee => return setup.pet.iter().filter_map(|pet| pet.contact(setup)).collect(),
        _ => return strikes(setup).iter().filter_map(Strike::contact).collect(),
    };
    weapon.map(|weapon| Contact { setup, weapon, target: &setup.hero.body }).into_iter().collect()
}

/// The blows of an action of the hero's. `Progress` is what it keeps count of from one to the next.
trait Blows: 'static {
    type Progress: Copy + Default + Eq + std::hash::Hash;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        progress: &mut Self::Progress,
    ) -> Option<Blow>;
}

/// What all of the hero's actions share: the monster's kit, and its level from action to action.
struct OnTheMonster<B> {
    setup: NetHackSetup,
    blows: B,
    armor_classes: Pmf,
    watch: Watch,
}

impl<B> OnTheMonster<B> {
    fn fresh(&self, ac: i32, level: i32) -> Foe {
        Foe { ac, level, status: self.setup.monster.status, ..Foe::default() }
    }

    /// The greatest maximum that cannot spare all that a drain may take, besides a point a level.
    fn tight_maximum(&self, foe: &Foe) -> i32 {
        foe.level + hit_points::of_a_level(self.setup.monster.species, foe.level).most()
    }
}

impl<B: Blows> EngineAction for OnTheMonster<B> {
    type State = (Foe, B::Progress);

    fn starts(&self) -> Vec<(Self::State, f64)> {
        let start = |ac| (self.fresh(ac, self.setup.monster.level), B::Progress::default());
        self.armor_classes.iter().map(|(ac, chance)| (start(ac), chance)).collect()
    }

    fn blow(&self, dice: &Dice, index: usize, (foe, progress): &mut Self::State) -> Option<Blow> {
        let blow = if foe.action_over {
            None
        } else {
            self.blows.blow(dice, &self.setup, index, foe, progress)
        };
        foe.drainable = None;
        blow
    }

    fn carry_over(&self, (foe, _): &Self::State) -> Self::State {
        (self.fresh(foe.ac, foe.level), B::Progress::default())
    }

    fn watches(&self) -> Watch {
        self.watch
    }

    fn observe(&self, (foe, _): &mut Self::State, maximum: i32) {
        foe.drainable =
            (maximum <= self.tight_maximum(foe)).then(|| (maximum - foe.level - 1).max(0));
    }

    fn observes_up_to(&self, (foe, _): &Self::State) -> i32 {
        self.tight_maximum(foe)
    }
}

/// The encounter for an action of the hero's.
fn on_the_monster(setup: &NetHackSetup, blows: impl Blows, words: Words) -> Encounter {
    let drains = |contact: &Contact<'_>| {
        contact.weapon.can(Power::Drains)
            && artifact::applicable(contact, artifact::DAMAGE).is_some()
    };
    let is_limited =
        setup.edition.drain_spares_a_point_a_level && contacts(setup).iter().any(drains);
    let watch = if is_limited { Watch::Maximum } else { Watch::Nothing };
    let action =
        OnTheMonster { setup: setup.clone(), blows, armor_classes: kit::armor_class(setup), watch };
    let words = Words { defender: setup.monster.species.the(), ..words };
    Encounter::new(Engine::new(action), hit_points::rolled(setup), words, &setup.tables.sources)
}

/// The encounter for an action of the monster's.
fn on_the_hero(
    setup: &NetHackSetup,
    action: impl EngineAction + 'static,
    words: Words,
) -> Encounter {
    let words = Words { defender: "you".to_owned(), is_peril: true, ..words };
    Encounter::new(
        Engine::new(action),
        Pmf::certain(setup.hero.hit_points),
        words,
        &setup.tables.sources,
    )
}

fn blow_words(name: impl Into<String>, hits_when: impl Into<String>) -> BlowWords {
    BlowWords { name: name.into(), hits_when: hits_when.into() }
}
