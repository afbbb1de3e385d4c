//! A monster's first volley with whatever its generated gear has to send.

use hitdice_dice::{Blow, Dice, Pmf};
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::Encounter;

use super::monster_fire;
use super::repeated::{self, Blows};
use crate::rules::Source::MonsterMissile;
use crate::rules::kit::ranged::{self, Volley};
use crate::rules::{Foe, Pair, Sides};
use crate::setup::NetHackSetup;

struct KitVolley {
    volleys: Vec<Volley>,
    /// The chance that it has nothing to send.
    of_nothing: f64,
}

impl Blows for KitVolley {
    /// The monster's place in `volleys`, or `None` if it has nothing to send.
    type Progress = Option<usize>;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        _: &mut Foe,
        place: &mut Option<usize>,
    ) -> Option<Blow> {
        let Some(volley) = place.map(|place| &self.volleys[place]) else {
            return (index == 0).then(|| {
                dice.tell(MonsterMissile.step("it has nothing to send from there"));
                Blow::Miss
            });
        };
        // Asking after each shot whether there is another keeps their number out of the state.
        let sent = index as i32;
        let shots = volley.shots.weighted(|shots| f64::from(shots >= sent)).normalized();
        if !dice.draw(&shots).is(|shots| shots > sent) {
            return None;
        }
        let pair = Pair { attacker: &volley.monster, ..setup.monster_on_hero() };
        let contact =
            Sides::MonsterOnHero(pair).with(volley.monster.ammo.as_ref()?, volley.delivery);
        Some(monster_fire::send(dice, pair, &contact, volley.can_slip))
    }

    fn starts(&self) -> Vec<(Option<usize>, f64)> {
        let armed =
            self.volleys.iter().enumerate().map(|(place, it)| (Some(place), it.shots.total()));
        armed.chain((self.of_nothing > 0.0).then_some((None, self.of_nothing))).collect()
    }
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let pair = setup.monster_on_hero();
    let volleys = ranged::volleys(setup.tables, pair);
    let choices = ranged::choices(setup.tables, pair).into_iter();
    let of_nothing = choices.filter(|(choice, _)| choice.is_none()).map(|(_, chance)| chance).sum();
    let mut shots = Pmf::new(0, vec![of_nothing]);
    volleys.iter().for_each(|volley| shots.mix(&volley.shots, 1.0));

    let words = monster_fire::words(setup, "its shot");
    let mut encounter = repeated::encounter(setup, KitVolley { volleys, of_nothing }, words);
    // Its stack runs out, so the first volley says nothing of how many would kill.
    encounter.hit_points = None;
    encounter.figures.push(Figure::mean("shots", "shots in a volley", shots.mean()));
    let blocks = vec![Block::chart("Shots in its first volley", &shots.normalized())];
    encounter.panels.push(Panel { id: "shots", title: "Shots", blocks });
    encounter
}
