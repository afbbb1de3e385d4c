//! Works out a [`Program`] one state at a time, with the real hit points and every mark in the
//! state. It uses nothing of the engine.

use std::collections::BTreeMap;

use hitdice_dice::duel::Side;

use crate::program::{Deed, ENDINGS, Instruction, Program, Status, When};

/// The chance of everything that a verdict reports, by name.
pub type Figures = BTreeMap<String, f64>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct World {
    left: [i32; 2],
    maxima: [i32; 2],
    status: Status,
    marks: u8,
    /// What the move that is under way has done.
    new_marks: u8,
    stuns: i32,
    has_hit: bool,
}

type Worlds = BTreeMap<World, f64>;

struct Run<'a> {
    program: &'a Program,
    turn: i32,
    figures: Figures,
}

pub fn figures(program: &Program) -> Figures {
    let (lineup, mut worlds) = (&program.lineup, Worlds::new());
    for (offense, kit) in lineup.kits.iter().enumerate() {
        for (defense, kit_chance) in kit.iter() {
            for (maximum, chance) in lineup.enemy_maximum.iter() {
                let world = World {
                    left: [lineup.player_hit_points, maximum - lineup.enemy_wounds],
                    maxima: [lineup.player_maximum, maximum],
                    status: Status { bonus: [offense as i32, -defense], ..Status::default() },
                    marks: 0,
                    new_marks: 0,
                    stuns: 0,
                    has_hit: false,
                };
                worlds.insert(world, kit_chance * chance);
            }
        }
    }
    let mut run = Run { program, turn: 0, figures: Figures::new() };
    for turn in 1..=lineup.most_turns {
        run.turn = turn;
        worlds = (0..program.phases.len()).fold(worlds, |worlds, phase| run.phase(worlds, phase));
    }
    for (world, chance) in worlds {
        run.add("undecided".into(), chance);
        run.count_marks(world.marks, chance);
    }
    run.figures
}

impl Run<'_> {
    fn add(&mut self, name: String, chance: f64) {
        *self.figures.entry(name).or_default() += chance;
    }

    fn count_marks(&mut self, marks: u8, chance: f64) {
        for mark in (ENDINGS..8).filter(|mark| marks >> mark & 1 == 1) {
            self.add(format!("mark {mark}"), chance);
        }
    }

    fn end(&mut self, name: String, marks: u8, chance: f64) {
        self.add(name, chance);
        self.add(format!("turn {}", self.turn), chance);
        self.count_marks(marks, chance);
    }

    fn die(&mut self, how: &str, world: World, chance: f64) {
        self.add(format!("death {}", self.turn), chance);
        self.end(how.into(), world.marks, chance);
    }

    fn phase(&mut self, worlds: Worlds, place: usize) -> Worlds {
        let (own, phase) = (self.program.sides[place] as usize, &self.program.phases[place]);
        let (mut after, mut moving) = (Worlds::new(), Worlds::new());
        for (mut world, chance) in worlds {
            let moves = match world.status.stunned[own] == 0 && self.turn % phase.period == 0 {
                true => f64::from(phase.thirds) / 3.0,
                false => 0.0,
            };
            world.status.stunned[own] = (world.status.stunned[own] - 1).max(0);
            put(&mut moving, world, chance * moves);
            put(&mut after, world, chance * (1.0 - moves));
        }
        for blow in &phase.blows {
            for (world, chance) in std::mem::take(&mut moving) {
                self.blow(blow, own, world, chance, &mut moving);
            }
        }
        for (mut world, chance) in moving {
            world.status.stunned[1 - own] = world.status.stunned[1 - own].max(world.stuns);
            let marks = world.marks | world.new_marks;
            match (0..ENDINGS).find(|mark| marks >> mark & 1 == 1) {
                Some(ending) => self.end(format!("ending {ending}"), marks, chance),
                None => put(
                    &mut after,
                    World { marks, new_marks: 0, stuns: 0, has_hit: false, ..world },
                    chance,
                ),
            }
        }
        after
    }

    fn blow(
        &mut self,
        blow: &Instruction,
        own: usize,
        mut world: World,
        chance: f64,
        next: &mut Worlds,
    ) {
        let holds = match blow.when {
            When::Always => true,
            When::AfterAHit => world.has_hit,
            When::Wounded(side) => world.left[side as usize] < world.maxima[side as usize],
            When::AtMost(side, most) => world.left[side as usize] <= most,
        };
        let lands = if holds { f64::from(blow.quarters) / 4.0 } else { 0.0 };
        put(next, World { has_hit: false, ..world }, chance * (1.0 - lands));
        world.has_hit = true;
        world.new_marks |= blow.mark.map_or(0, |mark| 1 << mark);
        let faces = match blow.deed {
            Deed::Hurt(_, faces) | Deed::Heal(_, faces) | Deed::Stun(faces) => faces,
            _ => 1,
        };
        for face in 1..=faces {
            let (mut world, chance) = (world, chance * lands / f64::from(faces));
            let bonus = world.status.bonus[own] + i32::from(world.status.is_angry[own]);
            match blow.deed {
                Deed::Hurt(side, _) => world.left[side as usize] -= face + bonus,
                Deed::Kill(Side::Player) => return self.die("killed outright", world, chance),
                Deed::Kill(Side::Enemy) => world.left[1] = 0,
                Deed::Heal(side, _) => {
                    let (left, maximum) =
                        (&mut world.left[side as usize], world.maxima[side as usize]);
                    *left = (*left + face).min(maximum).max(*left);
                }
                Deed::Feed(amount) => world.left[1] += amount,
                Deed::Stun(_) => world.stuns = face,
                Deed::Anger => world.status.is_angry[own] = true,
            }
            match world.left {
                [..=0, _] => self.die("died", world, chance),
                [_, ..=0] => self.win(world, chance),
                _ => put(next, world, chance),
            }
        }
    }

    fn win(&mut self, world: World, chance: f64) {
        let (blows, mark) =
            self.program.parting.map_or((0..=0, 0), |(faces, mark)| (1..=faces, 1 << mark));
        let chance = chance / blows.clone().count() as f64;
        for left in blows.map(|damage| world.left[0] - damage) {
            match left > 0 {
                true => self.end(
                    format!("won with {left}"),
                    world.marks | world.new_marks | mark,
                    chance,
                ),
                false => self.die("died", world, chance),
            }
        }
    }
}

fn put(worlds: &mut Worlds, world: World, chance: f64) {
    if chance > 0.0 {
        *worlds.entry(world).or_default() += chance;
    }
}
