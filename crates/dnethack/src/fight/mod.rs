//! A whole fight: the hero and a monster with plain attacks start next to each other, and fight until
//! one is dead.
//!
//! | file | holds |
//! |---|---|
//! | `turn`, `healing` | who has a move, what it costs, and what both sides regain |
//! | `moves` | what each move does, and what lasts between moves |
//! | `words` | the names of the blows in an example fight |
//! | `caveats` | how real play differs |

mod caveats;
mod healing;
mod moves;
mod turn;
mod words;

use std::rc::Rc;

use hitdice_dice::Pmf;
use hitdice_dice::duel::{self, Budget, Lineup, Wanted};
use hitdice_format::report::{Fight, Transcript};
use hitdice_format::scenario::Group;
use hitdice_format::{Note, NoteKind};
use hitdice_game::{Duel, PendingFight, fight_of};

use crate::fields::{FIGHT, FIRST, MAX_TURNS};
use crate::rules::hit_points;
use crate::setup::DNetHackSetup;
use crate::vocabulary::{Action, First};
use crate::{notes, paths};
use moves::Moves;
pub use turn::surest_speed;

#[derive(Clone)]
pub struct WholeFight {
    setup: Rc<DNetHackSetup>,
    first: First,
    most_turns: i32,
    /// The notes on fields that the set-up does not keep, such as a monster's weapon.
    unread: Vec<Note>,
}

impl WholeFight {
    pub fn new(setup: &Rc<DNetHackSetup>, scenario: &Group) -> Self {
        let fight = scenario.group_or_defaults(&FIGHT);
        Self {
            setup: Rc::clone(setup),
            first: fight.choice(&FIRST),
            most_turns: fight.integer(&MAX_TURNS),
            unread: notes::of_the_scenario(setup, scenario),
        }
    }

    fn prepare(&self) -> Result<(Moves, Lineup), Note> {
        self.unknown_danger().map_or(Ok(()), Err)?;
        if matches!(self.setup.action, Action::Fire | Action::Apply) {
            let message = "A whole fight is not worked out for this action, but only for melee.";
            return Err(NoteKind::LeftOut.on(paths::FIGHT, message));
        }
        let setup = self.setup.changed(|setup| {
            setup.action = Action::Melee;
            (setup.monster.status, setup.monster.has_just_attacked) = Default::default();
        });
        let (hero, monster) = (&setup.hero, &setup.monster);
        let given = monster.most_hit_points.zip(monster.hit_points);
        let rolled = || hit_points::dice(monster.species, monster.level).pmf();
        let lineup = Lineup {
            player_hit_points: hero.hit_points,
            player_maximum: hero.most_hit_points,
            enemy_maximum: given.map_or_else(rolled, |(most, _)| Pmf::certain(most)),
            enemy_wounds: given.map_or(0, |(most, left)| most - left),
            shows_enemy_maximum: false,
            kits: vec![Pmf::certain(0)],
            most_turns: self.most_turns,
        };
        Ok((Moves::new(setup, self.first), lineup))
    }

    async fn solve(self, wanted: Wanted) -> Result<Fight, Note> {
        let (moves, mut lineup) = self.prepare()?;
        let mut notes = self.unread;
        notes::fight::add(&mut notes, &self.setup, &moves.setup);
        let budget = &mut Budget::default();
        let verdict = loop {
            let maximum = &lineup.enemy_maximum;
            match duel::solve_for(wanted, &moves, &lineup, budget).await {
                Ok(verdict) => break verdict,
                Err(_) if maximum.min() == maximum.max() => {
                    let message =
                        "The whole fight is too large to follow. Try fewer hit points or turns.";
                    return Err(NoteKind::Setup.on(paths::FIGHT, message));
                }
                Err(_) => {
                    let mean = maximum.mean().round() as i32;
                    let message = format!(
                        "This fight is too large to follow in full, so the monster has its mean hit \
                         points, {mean}."
                    );
                    notes.insert(0, NoteKind::LeftOut.on(paths::FIGHT, message));
                    lineup.enemy_maximum = Pmf::certain(mean);
                }
            }
        };
        Ok(Fight {
            caveats: caveats::of(&moves.setup),
            assumptions: caveats::ASSUMPTIONS.into(),
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            notes,
            ..fight_of(&verdict, self.most_turns, &|_, _| Vec::new())
        })
    }
}

impl Duel for WholeFight {
    fn work_out(&self) -> PendingFight {
        Box::pin(self.clone().solve(Wanted::Everything))
    }

    fn estimate_endings(&self, tolerance: f64) -> PendingFight {
        Box::pin(self.clone().solve(Wanted::Estimate(tolerance)))
    }

    fn unknown_danger(&self) -> Option<Note> {
        notes::fight::unknown_danger(&self.setup.monster)
    }

    fn roll(&self, seed: u32) -> Result<Transcript, Note> {
        let (moves, lineup) = self.prepare()?;
        Ok(words::transcript(&moves.setup, &lineup, &duel::play(&moves, &lineup, seed.into())))
    }
}
