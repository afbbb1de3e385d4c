//! What all actions share when they are repeated to the death: the defender's state from one action
//! to the next, and the gear that either side was generated with.

use std::hash::Hash;

use hitdice_dice::{Action, Blow, Dice, Engine, Pmf, Watch};
use hitdice_game::{BlowWords, Encounter, Words};

use crate::combatants::Combatant;
use crate::rules::{Foe, artifact, hit_points, kit};
use crate::setup::NetHackSetup;
use crate::vocabulary::Power;

/// The blows of one action.
pub trait Blows: 'static {
    /// What a later blow needs to know about earlier ones, such as how many shots are left.
    type Progress: Copy + Default + Eq + Hash;

    /// Plays blow number `index`, or returns `None` if the action is over.
    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        progress: &mut Self::Progress,
    ) -> Option<Blow>;

    /// The progress that a fight can start with, with chances that add up to 1.
    fn starts(&self) -> Vec<(Self::Progress, f64)> {
        vec![(Self::Progress::default(), 1.0)]
    }

    /// The progress that the next action starts with, given that at the end of this one.
    fn carry_over(_: Self::Progress) -> Self::Progress {
        Self::Progress::default()
    }
}

struct Repeated<B> {
    setup: NetHackSetup,
    blows: B,
    /// The defender's AC, over all the gear that it may have been generated with.
    armor_classes: Pmf,
    watch: Watch,
}

impl<B> Repeated<B> {
    /// The defender at the start of an action. Only its gear and its lost levels last that long.
    fn fresh(&self, ac: i32, level: i32) -> Foe {
        Foe { ac, level, ..Foe::of(self.setup.sides().defender()) }
    }

    /// The highest maximum hit points at which the limit on a drain can still matter.
    ///
    /// In some editions a drain must leave a monster's maximum hit points above its level. A level 5
    /// monster keeps at least 6, so a drain of d8 can be cut short if its maximum is 13 or less. Any
    /// higher maximum loses whatever the die shows, and the engine need not tell those apart.
    fn highest_limited_maximum(&self, foe: &Foe) -> i32 {
        foe.level + hit_points::of_a_level(self.setup.monster.species, foe.level).most()
    }
}

impl<B: Blows> Action for Repeated<B> {
    type State = (Foe, B::Progress);

    fn starts(&self) -> Vec<(Self::State, f64)> {
        let level = Foe::of(self.setup.sides().defender()).level;
        let mut starts = Vec::new();
        for (progress, progress_chance) in self.blows.starts() {
            for (ac, chance) in self.armor_classes.iter() {
                starts.push(((self.fresh(ac, level), progress), chance * progress_chance));
            }
        }
        starts
    }

    fn blow(&self, dice: &Dice, index: usize, (foe, progress): &mut Self::State) -> Option<Blow> {
        let blow = match foe.action_over {
            true => None,
            false => self.blows.blow(dice, &self.setup, index, foe, progress),
        };
        foe.drainable = None;
        blow
    }

    fn carry_over(&self, (foe, progress): &Self::State) -> Self::State {
        (self.fresh(foe.ac, foe.level), B::carry_over(*progress))
    }

    fn watches(&self) -> Watch {
        self.watch
    }

    fn observe(&self, (foe, _): &mut Self::State, maximum: i32) {
        let is_limited = maximum <= self.highest_limited_maximum(foe);
        foe.drainable = is_limited.then(|| (maximum - foe.level - 1).max(0));
    }

    fn observes_up_to(&self, (foe, _): &Self::State) -> i32 {
        self.highest_limited_maximum(foe)
    }
}

/// The encounter in which `blows` are repeated. `words` need not name the defender.
pub fn encounter(setup: &NetHackSetup, blows: impl Blows, words: Words) -> Encounter {
    let Defense { hit_points, armor_classes, watch, words } = Defense::of(setup, words);
    let engine = Engine::new(Repeated { setup: setup.clone(), blows, armor_classes, watch });
    Encounter::new(engine, hit_points, words, &setup.tables.sources)
}

/// The parts of an encounter that depend on who the defender is.
struct Defense {
    hit_points: Pmf,
    armor_classes: Pmf,
    watch: Watch,
    words: Words,
}

impl Defense {
    fn of(setup: &NetHackSetup, words: Words) -> Self {
        match setup.sides().defender() {
            Combatant::Hero(hero) => Self {
                hit_points: Pmf::certain(hero.hit_points),
                armor_classes: Pmf::certain(hero.ac),
                watch: Watch::Nothing,
                words: Words { defender: "you".to_owned(), is_peril: true, ..words },
            },
            Combatant::Monster(monster) => Self {
                hit_points: hit_points::rolled(setup.scene.rules, monster),
                armor_classes: kit::armor_class(&setup.scene, setup.tables, monster),
                watch: if is_drain_limited(setup) { Watch::Maximum } else { Watch::Nothing },
                words: Words { defender: monster.species.the(), ..words },
            },
        }
    }
}

/// Whether a weapon drains levels, in an edition where the monster's maximum limits that.
fn is_drain_limited(setup: &NetHackSetup) -> bool {
    setup.scene.rules.weapons.drain_spares_a_point_a_level
        && super::contacts(setup).iter().any(|contact| {
            contact.weapon.can(Power::Drains)
                && artifact::applicable(contact, artifact::DAMAGE).is_some()
        })
}

pub fn blow_words(name: impl Into<String>, hits_when: impl Into<String>) -> BlowWords {
    BlowWords { name: name.into(), hits_when: hits_when.into() }
}
