//! All the monsters that attack the hero at once, and how long they have before the hero's next move.

use hitdice_dice::Toll;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::Params;
use hitdice_format::{Arrange, Refusal};
use hitdice_game::{Pace, Threat};

use super::Inquiry;
use super::assailant::Assailant;
use super::inquiry::StudiedGame;
use super::job;
use super::others::Other;

/// The target and the other attackers.
pub struct Melee {
    pub game: StudiedGame,
    /// The target is the first.
    pub members: Vec<Member>,
    /// The most turns that can be asked about.
    pub most_turns: i32,
}

pub struct Member {
    pub other: Other,
    /// The scenario in which it is the target.
    pub params: Params,
    pub distance: i32,
    pub assailant: Assailant,
}

/// The turns that pass while the hero gets ready and in all before their next move.
#[derive(Clone, Copy, PartialEq)]
pub struct Wait {
    pub before: i32,
    pub in_all: i32,
}

/// How long the monsters have, with its chance, if the hero spends `moves_to_ready` moves and then
/// acts. A slow hero's leftover movement points are hidden from the player, so each amount is taken to
/// be equally likely.
pub fn waits(hero_speed: i32, moves_to_ready: i32) -> Vec<(Wait, f64)> {
    let mut waits: Vec<(Wait, f64)> = Vec::new();
    for left_over in 0..hero_speed {
        let turns = |moves: i32| (moves * Pace::ROUND - left_over + hero_speed - 1) / hero_speed;
        let wait = Wait { before: turns(moves_to_ready), in_all: turns(moves_to_ready + 1) };
        match waits.iter_mut().find(|(known, _)| *known == wait) {
            Some((_, count)) => *count += 1.0,
            None => waits.push((wait, 1.0)),
        }
    }
    waits.into_iter().map(|(wait, count)| (wait, count / f64::from(hero_speed))).collect()
}

impl Melee {
    /// The selected set-up's target at `distance`, with the others next to the hero. The hero may
    /// spend up to `most_moves_to_ready` moves before they act.
    pub async fn of(
        study: &Inquiry,
        distance: i32,
        most_moves_to_ready: i32,
        pace: &job::Pace,
    ) -> Result<Self, Refusal> {
        let game = study.game(study.in_hand())?;
        let (tactics, params) = (game.tactics()?, study.params(study.in_hand()));
        let mut all = vec![(Other::target_of(game, &params)?, params.clone(), distance)];
        let in_melee = params.with(game.doing(hitdice_game::Deed::Melee).iter());
        let speed = tactics.standoff(&game.checked(&in_melee)?)?.hero_speed;
        for other in study.checked_others(game)? {
            let params = other.scenario(game, &params)?;
            all.push((other, params, 1));
        }
        let waits = waits(speed, most_moves_to_ready);
        let most_turns = waits.iter().map(|(wait, _)| wait.in_all).max().unwrap_or(1);
        let mut members = Vec::new();
        for (other, params, distance) in all {
            let assailant = Assailant::new(game, &params, distance, most_turns).await?;
            members.push(Member { other, params, distance, assailant });
            pace.pause().await;
        }
        Ok(Self { game, members, most_turns })
    }

    pub fn assailants(&self) -> impl Iterator<Item = &Assailant> {
        self.members.iter().map(|member| &member.assailant)
    }

    /// What all but the member at `except` do to the hero's hit points in so many turns.
    pub fn toll(&self, turns: i32, except: Option<usize>) -> Toll {
        let counted = self.assailants().enumerate().filter(|(place, _)| Some(*place) != except);
        counted.fold(Toll::nothing(), |sum, (_, assailant)| sum.plus(&assailant.toll(turns)))
    }

    pub fn hit_points(&self) -> i32 {
        self.members[0].assailant.standoff.hero_hit_points
    }

    /// What the hero is at 0 hit points. A polymorphed one only changes back.
    pub fn fate(&self) -> &'static str {
        if self.members[0].assailant.pace.is_fatal { "dead" } else { "out of hit points" }
    }

    pub fn heading_of_death(&self) -> String {
        format!("{} by next move", capitalized(self.fate()))
    }

    /// What is not worked out of the monsters' attacks in so many turns, a sentence or two each.
    pub fn left_out(&self, turns: i32) -> Vec<String> {
        let rounds: i32 = self.assailants().map(|it| it.rounds(turns).max()).sum();
        let mut all = Vec::new();
        for assailant in self.assailants() {
            let holds = (assailant.pace.builds_up && rounds > 1).then_some(
                "Once it holds you or leaves you helpless, later attacks hit more surely. That is \
                 not counted.",
            );
            for message in assailant.left_out.iter().map(String::as_str).chain(holds) {
                let line = format!("{}: {message}", capitalized(assailant.name()));
                if !all.contains(&line) {
                    all.push(line);
                }
            }
        }
        all
    }

    /// A sentence for each way to end the game whose chance is not worked out.
    pub fn warnings(&self) -> Vec<String> {
        let mut threats: Vec<(Threat, &str)> = Vec::new();
        for assailant in self.assailants() {
            threats.extend(assailant.threats.iter().map(|&threat| (threat, assailant.name())));
        }
        threats.arrange();
        threats.dedup();
        let warning =
            |(threat, name): (Threat, &str)| format!("{}: {}", capitalized(name), threat.warning());
        threats.into_iter().map(warning).collect()
    }

    /// What these figures take for granted.
    pub fn assumptions(&self) -> Vec<String> {
        let pace = match self.members[0].assailant.standoff.hero_speed < Pace::ROUND {
            true => {
                "Your load or your weapon slows you, so monsters may have more than one turn before \
                 your next move. That is counted, and any extra move that luck may give you is not."
            }
            false => {
                "Monsters get one whole turn before your next move. If you are fast you will \
                      sometimes move sooner, which is not counted on."
            }
        };
        let awake =
            "Every monster is taken to be able to attack, and uses no wand, potion or scroll.";
        vec![format!("{pace} {awake}")]
    }
}
