//! A launcher's table: the shots and the damage of a volley, by role, race and rank.

use hitdice_dice::pace;
use hitdice_format::report::wording::{capitalized, decimal};
use hitdice_format::scenario::Params;
use hitdice_format::{Refusal, names};
use hitdice_game::{Archer, Volleys};

use super::armament::{Armament, Purpose};
use super::hit::{Figures, NONE, span};
use super::{Article, Column, Grid, Topic};
use crate::Inquiry;

/// What each of the three tables shows.
const CAPTIONS: [&str; 3] =
    ["shots in a volley", "damage of a volley to the small", "damage of a volley to the large"];

/// The races of one role whose cells are alike.
struct Row<'a> {
    role: &'a str,
    races: Vec<&'static str>,
    cells: Vec<String>,
}

impl Inquiry {
    /// The table of the launcher or the thrown weapon of the set-up in hand.
    pub async fn launcher_table(&self) -> Result<Article, Refusal> {
        let (game, params) = (self.game(self.in_hand())?, self.params(self.in_hand()));
        let (handbook, armament) =
            (game.handbook()?, Armament::of(game, &params, Purpose::Volley)?);
        let missile = handbook.weapon(&armament.scenario)?.name;
        let Volleys { mut ranks, archers, assumptions } = handbook.volleys(&armament.scenario)?;
        let title = armament.launcher.as_ref().unwrap_or(&missile);
        let (about, options) = ((game.listing, handbook), Params::default());
        let mut article = Article::new(Topic::Launcher, title, about, &armament.said, &options);
        article.assume([
            "Each cell has a range, and the mean in brackets. The damage is that of a volley in \
             which every shot hits a target with no trait or resistance.",
            "The weapons are uncursed and +0. The bonuses of skill, role and race are counted.",
            "A dash stands for a rank that the role cannot have.",
        ]);
        article.assume(assumptions);
        article.leave_out(armament.left_out(game)?);

        ranks.retain(|&rank| archers.iter().any(|archer| archer.rank == rank));
        let mut tables: [Vec<Row<'_>>; 3] = Default::default();
        for hero in archers.chunk_by(|a, b| (&a.role, a.race) == (&b.role, b.race)) {
            pace::pause().await;
            let at_rank = |rank: &&str| match hero.iter().find(|archer| archer.rank == *rank) {
                Some(archer) => cells(archer, &mut article),
                None => [NONE; 3].map(str::to_owned),
            };
            let (by_rank, Archer { role, race, .. }) =
                (Vec::from_iter(ranks.iter().map(at_rank)), &hero[0]);
            for (place, rows) in tables.iter_mut().enumerate() {
                let cells: Vec<_> = by_rank.iter().map(|cells| cells[place].clone()).collect();
                match rows.iter_mut().find(|row| row.role == role && row.cells == cells) {
                    Some(row) => row.races.push(race),
                    None => rows.push(Row { role, races: vec![race], cells }),
                }
            }
        }

        let subject = capitalized(&armament.in_use(&missile));
        for (shows, rows) in CAPTIONS.into_iter().zip(tables) {
            let mut table = Grid::new(format!("{subject}, {shows}"), &["Role", "Race"]);
            table.columns.extend(ranks.iter().map(|rank| Column::plain(&capitalized(rank))));
            table.rows.extend(rows.into_iter().map(|Row { role, races, cells }| {
                [role.to_owned(), names::list(races, "or")].into_iter().chain(cells).collect()
            }));
            article.tables.push(table);
        }
        Ok(article)
    }
}

/// The archer's cell in each table. `article` is told of any outright kill, which they leave out.
fn cells(Archer { shots, hits, .. }: &Archer, article: &mut Article) -> [String; 3] {
    let cell = |min, max: Option<i32>, mean: f64| match max == Some(min) {
        true => span(min, max),
        false => format!("{} ({})", span(min, max), decimal(mean, 2)),
    };
    let [small, large] = hits.each_ref().map(|hit| {
        let hit = Figures::of(hit);
        if hit.instant_kill > 0.0 {
            article.assume(["A hit can also kill outright, which the damage leaves out."]);
        }
        let most = (!hit.is_open_ended).then_some(shots.max() * hit.max);
        cell(shots.min() * hit.min, most, shots.mean() * hit.mean)
    });
    [cell(shots.min(), Some(shots.max()), shots.mean()), small, large]
}
