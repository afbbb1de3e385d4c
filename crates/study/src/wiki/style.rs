//! A style's table: what one hit does at each rank of the style's skill.

use hitdice_dice::pace;
use hitdice_format::Refusal;
use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::scenario::{FieldRole, GAME, Params};

use super::armament::item_in;
use super::hit::{self, Figures};
use super::{Article, Column, Grid, Topic};
use crate::Inquiry;

impl Inquiry {
    /// The table of the style of the set-up in hand, or a table for each style if it has none.
    pub async fn style_table(&self) -> Result<Article, Refusal> {
        let (game, params) = (self.game(self.in_hand())?, self.params(self.in_hand()));
        let handbook = game.handbook()?;
        if game.schema().path_of(&[FieldRole::Style]).is_none() {
            let message = format!("{} has no fighting styles.", game.listing.name);
            return Err(NotWorkedOut.on(GAME.key, message));
        }
        let named = |role| match params.filled(&game.path(&[role, FieldRole::Name])) {
            Some(_) => item_in(game, &params, role, role),
            None => Params::default(),
        };
        let (weapon, style) = (named(FieldRole::Weapon), named(FieldRole::Style));
        let said = game.bare(&params).with(weapon.iter()).with(style.iter());
        // A style that casts needs some spell to be a scenario, though its table has every spell.
        let completed = game.with_any_target(&said);
        let completed = completed.with(game.suggestions(&completed).iter());
        let trials = handbook.styles(&game.listing.checked(&completed)?)?;

        let title = if let [only] = &trials[..] { &only.caption } else { "Fighting styles" };
        let about = (game.listing, handbook);
        let mut article = Article::new(Topic::Style, title, about, &said, &Params::default());
        article.assume([
            "Each figure is for one hit with a +0 item, with no bonus from strength, rings or skill \
             in the weapon. Skill is the rank in the style.",
            "The target has no trait, resistance or damage reduction (DR) unless that is said.",
        ]);
        let mut all = Vec::new();
        for trial in trials {
            let mut table = Grid::new(trial.caption, &[trial.row_heading]);
            table.rows.extend(trial.rows.iter().map(|row| vec![row.name.clone()]));
            for (place, heading) in trial.hit_headings.iter().enumerate() {
                pace::pause().await;
                let hits: Vec<_> =
                    trial.rows.iter().map(|row| Figures::of(&row.hits[place])).collect();
                hit::add_columns(&mut table, heading, &hits.iter().map(Some).collect::<Vec<_>>());
                all.extend(hits);
            }
            for (place, heading) in trial.fact_headings.iter().enumerate() {
                table.add(
                    Column::plain(heading),
                    trial.rows.iter().map(|it| it.facts[place].clone()),
                );
            }
            article.assume(trial.assumptions);
            article.leave_out(trial.left_out);
            article.tables.push(table);
        }
        article.assume(hit::how_to_read(all.iter()));
        Ok(article)
    }
}
