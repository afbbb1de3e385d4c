//! Ranks the mobs of an area by the chance that the player beats each.

use std::cmp::Ordering;
use std::rc::Rc;

use hitdice_format::RefusalKind::{Invalid, NotWorkedOut};
use hitdice_format::area::{Area, Mob};
use hitdice_format::report::Fight;
use hitdice_format::scenario::{GAME, Params, is_within};
use hitdice_format::{Arrange, NoteKind, Refusal};
use hitdice_game::{Areas, Detail};
use serde::Serialize;

use super::inquiry::StudiedGame;
use super::job::Pace;
use super::{Finding, Inquiry, Job, Load, hunt_levels, hunt_words};

/// The most mobs that are ranked at once.
const MOST_MOBS: usize = 1_000;

/// The first rows are shown after this many fights, and again each time that their number doubles.
const FIRST_ROWS: usize = 4;

/// One mob of an area, and how the fight with it goes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Quarry {
    /// Its number in the game.
    pub vnum: i32,
    /// Its short description.
    pub name: String,
    /// Its level.
    pub level: i32,
    /// The chance that the player wins. It is null if the fight is not worked out.
    pub chance_won: Option<f64>,
    /// The chance that the player dies.
    pub chance_dead: Option<f64>,
    /// The mean length of the fights that end.
    pub rounds: Option<f64>,
    /// The player's mean hit points after a win.
    pub hp_left: Option<f64>,
    /// Whether it is out of line with the area's other mobs, for its level.
    pub for_its_level: Option<OutOfLine>,
    /// False if something changes the fight and is not worked out.
    pub exact: bool,
    /// What is not worked out, a sentence or two for each thing.
    pub left_out: Vec<String>,
    /// What makes it the opponent.
    #[serde(skip)]
    pub load: Load,
}

/// How a mob differs from what its level suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum OutOfLine {
    /// It is harder than most of the mobs that are some levels above it.
    Hard,
    /// It is easier than most of the mobs that are some levels below it.
    Easy,
}

impl Quarry {
    fn new(mob: &Mob, load: Load, fight: Result<Fight, String>) -> Self {
        let mut left_out = mob.left_out.clone();
        match &fight {
            Ok(fight) => {
                let notes = fight.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
                left_out.extend(notes.map(|note| note.message.clone()));
            }
            Err(why) => left_out.push(why.clone()),
        }
        let fight = fight.as_ref().ok();
        Self {
            vnum: mob.vnum,
            name: mob.name.clone(),
            level: mob.level,
            chance_won: fight.map(|fight| fight.chance_of(Fight::WON)),
            chance_dead: fight.map(Fight::chance_dead),
            rounds: fight.and_then(|fight| fight.turns.mean),
            hp_left: fight.and_then(|fight| fight.hp_left.as_ref()?.mean),
            for_its_level: None,
            exact: left_out.is_empty(),
            left_out,
            load,
        }
    }

    /// `Less` if this one comes first. Among sure wins that is the one that costs less, and among
    /// sure losses the one that takes longer. Those without a fight come last.
    fn safer(&self, other: &Self) -> Ordering {
        let keys = |it: &Self| {
            let rounded = |chance: f64| (chance * 1e6).round();
            let won = it.chance_won.map_or(-1.0, rounded);
            let rest = if won > 0.0 { it.hp_left } else { it.rounds };
            [won, -it.chance_dead.map_or(0.0, rounded), rest.unwrap_or(0.0)]
        };
        keys(other).partial_cmp(&keys(self)).unwrap_or(Ordering::Equal)
    }
}

impl Inquiry {
    /// Returns a job that fights each mob of `area` with the selected set-up's player. The rows are
    /// in the finding's `mobs`, the safest first.
    pub fn rank_area(self, area: Rc<Area>) -> Job {
        Job::new(async move |pace| run(&self, &area, &pace).await)
    }

    /// What makes `mob` the opponent in the selected set-up, and the whole scenario that results.
    pub fn meeting(&self, mob: &Mob) -> Result<(Load, Params), Refusal> {
        let setup = self.in_hand();
        let changes = self.game(setup)?.areas()?.meeting(&self.said(setup), mob);
        let params = self.completed(&self.trying(&changes));
        Ok((Load { setup, changes }, params))
    }

    /// Those of `mobs` whose fields are just those of the selected set-up's opponent.
    pub fn met_among<'a>(&self, mobs: &'a [Mob]) -> Vec<&'a Mob> {
        let Ok(areas) = self.game(self.in_hand()).and_then(StudiedGame::areas) else {
            return Vec::new();
        };
        let said = self.said(self.in_hand());
        let is_met = |mob: &&Mob| {
            let changes = areas.meeting(&said, mob);
            let opponent = changes.iter().next().map_or("", |(path, _)| path);
            let mut paths = changes.iter().chain(said.iter()).map(|(path, _)| path);
            paths
                .all(|path| !is_within(path, opponent) || said.filled(path) == changes.filled(path))
        };
        mobs.iter().filter(is_met).collect()
    }
}

impl StudiedGame {
    fn areas(self) -> Result<&'static dyn Areas, Refusal> {
        let missing =
            || format!("{} has no area files. Name a MUD as the game.", self.listing.name);
        self.roster.areas().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))
    }
}

async fn run(study: &Inquiry, area: &Area, pace: &Pace) -> Result<Finding, Refusal> {
    let (game, count) = (study.game(study.in_hand())?, area.mobs.len());
    game.areas()?;
    if count == 0 {
        let fault = area.error.clone().map(|fault| fault.problem.into());
        return Err(fault.unwrap_or_else(|| Invalid.on("", "This area has no mobs.")));
    } else if count > MOST_MOBS {
        let message = format!("At most {MOST_MOBS} mobs can be ranked, and this area has {count}.");
        return Err(Invalid.on("", message));
    }
    pace.plan(count);
    let mut rows = Vec::new();
    for mob in &area.mobs {
        let (load, params) = study.meeting(mob)?;
        let fight = fight(game, &params, &load).await?;
        rows.push(Quarry::new(mob, load, fight));
        if rows.len() >= FIRST_ROWS && rows.len().is_power_of_two() && rows.len() < count {
            rows.arrange_by(Quarry::safer);
            pace.show(hunt_words::so_far(rows.clone(), count));
        }
        pace.pause().await;
    }
    rows.arrange_by(Quarry::safer);
    hunt_levels::mark(&mut rows);
    Ok(hunt_words::finding(rows))
}

/// The fight with one mob, or the reason why that mob has none. A refusal is of the player, and so
/// of all the fights.
async fn fight(
    game: StudiedGame,
    params: &Params,
    load: &Load,
) -> Result<Result<Fight, String>, Refusal> {
    let encounter = (game.checked(params).map_err(Refusal::from))
        .and_then(|scenario| game.rules.encounter(&scenario, Detail::Figures));
    match encounter.map(|encounter| encounter.duel) {
        Ok(Some(duel)) => Ok(duel.work_out_endings().await.map_err(|note| note.message)),
        Ok(None) => Err(NotWorkedOut.on(GAME.key, "Whole fights are not worked out in this game.")),
        Err(Refusal { problem, .. })
            if load.changes.iter().any(|(path, _)| is_within(&problem.field, path)) =>
        {
            let field = params.in_a_players_words(game.schema(), &problem.field);
            Ok(Err(format!(
                "The fight is not worked out, because of the {field}. {}",
                problem.message
            )))
        }
        Err(refusal) => Err(refusal),
    }
}
