//! What can kill this hero here: each species that they will meet, by how likely it is and how often
//! the fight with it is lost.

use std::cmp::Reverse;

use hitdice_format::RefusalKind::{NotWorkedOut, UnknownName};
use hitdice_format::scenario::{FieldRole, GAME, Params, is_within};
use hitdice_format::{Arrange, Refusal, names};
use hitdice_game::page::{Control, Row};
use hitdice_game::{Atlas, Census};

use super::danger_arena::{Arena, Meeting};
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{NO_RELIEF, PLACE};
use super::{Danger, Finding, Inquiry, danger_relief, danger_table, danger_verdict, place_sets};

/// The first rows are shown after this many fights, again each time that their number doubles, and
/// before each fight that may take long.
const FIRST_ROWS: usize = 2;

const LEFT_OUT: &str = "Each fight is one against one and starts side by side. Breath, missiles and \
                        wands from afar are not counted, nor is a second monster.";

impl StudiedGame {
    fn atlas(self) -> Result<&'static dyn Atlas, Refusal> {
        let missing = || {
            format!(
                "Dangers are not worked out in {}, because how often each monster appears in each \
                 place is not known for this game. To see your chance against every monster, rank \
                 the monsters by the chance to win.",
                self.listing.name
            )
        };
        self.roster.atlas().ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))
    }

    /// Who the hero of `params` meets at the place with this index.
    pub fn census(self, place: usize, params: &Params) -> Result<Census, Refusal> {
        let target = self.schema().path_of(&[FieldRole::Target]).unwrap_or_default();
        self.atlas()?.census(place, &self.checked(&params.only(&|path| !is_within(path, &target)))?)
    }
}

impl Inquiry {
    /// The menu of places.
    pub(super) fn places_menu(&self, game: StudiedGame) -> Row {
        let places = place_sets::places(game);
        let ids: Vec<_> = places.iter().map(|place| place.id).collect();
        let menu = |usual: &&str| {
            let menu = Control::blank(&self.options, PLACE.to_owned(), "Where").among(&ids, usual);
            menu.showing(|option| {
                let place = places.iter().find(|place| place.id == option.value);
                place.map_or(option.label.clone(), |place| place.label.to_owned())
            })
        };
        Row::from_iter(ids.first().map(menu))
    }

    /// The controls of the selected set-up's hero that decide who is met. Their paths are the
    /// scenario's own. There are none in a game without places.
    pub fn whereabouts(&self) -> Row {
        if self.game(self.in_hand()).is_ok_and(|game| game.atlas().is_err()) {
            return Row::new();
        }
        let schema = &self.games()[self.in_hand()].schema;
        let control = |(path, field): (String, _)| {
            let parent = path.rsplit_once('.').map_or("", |(parent, _)| parent);
            Control::of(&self.params(self.in_hand()), parent, field)
        };
        Row::from_iter(schema.field_in(&[FieldRole::Hero, FieldRole::Depth]).map(control))
    }

    fn place(&self, atlas: &'static dyn Atlas) -> Result<usize, Refusal> {
        let Some(typed) = self.options.filled(PLACE) else { return Ok(0) };
        let places = atlas.places();
        place_sets::find(&places, typed).ok_or_else(|| {
            let ids: Vec<_> = places.iter().map(|place| place.id).collect();
            let message =
                format!("Expected {}, not {}.", names::list(&ids, "or"), names::quoted(typed));
            UnknownName.on(PLACE, message)
        })
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let game = study.game(study.in_hand())?;
    let atlas = game.atlas()?;
    let mut census = game.census(study.place(atlas)?, &study.params(study.in_hand()))?;
    // The early rows should come soon, and be those that are likely to matter.
    census.inhabitants.arrange_by_key(|it| (it.casts, Reverse(it.difficulty)));
    let meeting = Meeting::new(study, game, atlas, &census)?;
    let mut arena = Arena::new(game, &meeting.params)?;

    let (count, mut dangers) = (census.inhabitants.len(), Vec::new());
    // The search for what helps most takes about as many fights again.
    let seeks_relief = !study.options.is_on(NO_RELIEF);
    pace.plan(if seeks_relief { 2 * count } else { count });
    for inhabitant in &census.inhabitants {
        let bout = arena.fight(inhabitant.name, None).await?;
        dangers.push(Danger::new(inhabitant, bout, meeting.stand_in.as_deref()));
        dangers.arrange_by(Danger::graver);
        let done = dangers.len();
        let is_due = done >= FIRST_ROWS && done.is_power_of_two();
        if census.inhabitants.get(done).is_some_and(|next| is_due || next.casts) {
            let verdict = danger_verdict::so_far(&census, done);
            pace.show(finding(verdict, &dangers, &census, &meeting));
        }
        pace.pause().await;
    }

    let danger = danger_verdict::of_the_danger(&census, &dangers);
    let verdict = |advice: &str| {
        let parts = [&danger, advice, meeting.stand_in.as_deref().unwrap_or_default()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    };
    if !seeks_relief {
        return Ok(finding(verdict(""), &dangers, &census, &meeting));
    }
    pace.show(finding(verdict(danger_verdict::SEARCHING), &dangers, &census, &meeting));
    let remedies = atlas.remedies(&meeting.params, &game.checked(&meeting.params)?)?;
    let relief = danger_relief::best(game, remedies, &dangers, pace).await?;
    let verdict = verdict(&danger_verdict::of_the_relief(relief.as_ref(), &dangers));
    Ok(Finding { relief, ..finding(verdict, &dangers, &census, &meeting) })
}

fn finding(verdict: String, dangers: &[Danger], census: &Census, meeting: &Meeting) -> Finding {
    let (table, apart) = danger_table::of(dangers, meeting);
    let remarks = apart.into_iter().chain(census.remarks.clone()).chain([LEFT_OUT.to_owned()]);
    Finding {
        verdict,
        remarks: remarks.collect(),
        dangers: dangers.to_vec(),
        table,
        ..Finding::default()
    }
}
