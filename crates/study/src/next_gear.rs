//! The next steps that are more than one point of a field: taking a piece off, and what makes a hero
//! harder to kill.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{FieldRole, Params, split};
use hitdice_game::page::{Control, Widget};

use super::Inquiry;
use super::dresser::{CARRIED, Dresser};
use super::goal::Goal;
use super::inquiry::StudiedGame;

/// A step's name, and its changes.
pub type Step = (String, Params);

/// Takes off each piece that can come off, and puts it in the pack.
pub fn undressing(study: &Inquiry, game: StudiedGame, goal: Goal) -> Vec<Step> {
    let Ok(dresser) = Dresser::new(study, game, goal, Params::default()) else { return Vec::new() };
    let step = |place: usize| {
        let mut outfit = dresser.now.clone();
        let name = dresser.thing(outfit[place].take()?).name.trim_start_matches("The ");
        let dressed = dresser.dress(&outfit).ok().filter(|_| dresser.allows(&outfit))?;
        Some((format!("Taking off your {name}"), dresser.load(&outfit, &dressed).changes))
    };
    (CARRIED + 1..dresser.places.len()).filter_map(step).collect()
}

/// Gives the hero a tenth more hit points, and each resistance that they lack.
pub fn hardening<'a>(
    game: StudiedGame,
    params: &Params,
    controls: impl Iterator<Item = &'a Control>,
) -> Vec<Step> {
    let (schema, mut steps) = (game.schema(), Vec::new());
    for control in controls {
        let trail = schema.trail(&control.path);
        match (trail.role(), &control.widget) {
            _ if !trail.has(FieldRole::Hero) => {}
            (FieldRole::HitPoints, Widget::Stepper { default, .. }) => {
                let typed = params.filled(&control.path).unwrap_or(default);
                let Ok(now) = typed.parse::<u32>() else { continue };
                let (more, mut changes) = (now.div_ceil(10), Params::default());
                changes.set(&control.path, &now.saturating_add(more).to_string());
                if let Some(path) = schema.path_of(&[FieldRole::Hero, FieldRole::MostHitPoints])
                    && let Some(most) = params.filled(&path).and_then(|it| it.parse::<u32>().ok())
                {
                    changes.set(&path, &most.max(now.saturating_add(more)).to_string());
                }
                steps.push((format!("Hit points to {}", now.saturating_add(more)), changes));
            }
            (FieldRole::Resistances, Widget::Checks(options)) => {
                for option in options.iter().filter(|it| !it.chosen && it.given_by.is_none()) {
                    let list: Vec<_> = split(&control.text).chain([&*option.value]).collect();
                    let changes = Params::default().with([(&*control.path, &*list.join(","))]);
                    steps.push((format!("{} resistance", capitalized(&option.value)), changes));
                }
            }
            _ => {}
        }
    }
    steps
}
