//! A weapon's table: one hit on each kind of target, at several enchantments.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{GAME, Params};
use hitdice_format::{Refusal, names};
use hitdice_game::WeaponTrial;

use super::armament::{Armament, Purpose};
use super::article::{is_by_the_wiki, name_of};
use super::weapon_rows::Row;
use super::{Article, Grid, Topic, WeaponHit, hit};
use crate::Inquiry;
use crate::inquiry::StudiedGame;
use crate::keys;

/// The enchantments of a weapon's table unless others are chosen.
pub const ENCHANTMENTS: [i32; 2] = [0, 7];

/// The weapon in one game, by one reading of its rules.
struct Version {
    game: StudiedGame,
    by_the_wiki: bool,
    armament: Armament,
    trial: WeaponTrial,
    left_out: Vec<String>,
}

impl Version {
    fn of(game: StudiedGame, params: &Params) -> Result<Self, Refusal> {
        let (handbook, armament) = (game.handbook()?, Armament::of(game, params, Purpose::Hit)?);
        Ok(Self {
            game,
            by_the_wiki: is_by_the_wiki(handbook, params),
            trial: handbook.weapon(&armament.scenario)?,
            left_out: armament.left_out(game)?,
            armament,
        })
    }

    fn name(&self) -> String {
        name_of(self.game.listing, self.by_the_wiki)
    }

    fn assumptions(&self) -> Vec<String> {
        let mut sentences = self.trial.assumptions.clone();
        if self.armament.launcher.is_some() {
            sentences.push("The enchantment is the ammunition's. The launcher is +0.".to_owned());
        }
        if !self.trial.is_enchantable {
            sentences.push(format!("The {} takes no enchantment.", self.trial.name));
        }
        sentences
    }
}

impl Inquiry {
    /// The table of the weapon or missile of the set-up in hand.
    pub async fn weapon_table(&self) -> Result<Article, Refusal> {
        let enchantments = self.numbers(keys::ENCHANTMENTS, [-99, 99], &ENCHANTMENTS)?;
        let (game, params) = (self.game(self.in_hand())?, self.params(self.in_hand()));
        let Version { armament, trial, .. } = Version::of(game, &params)?;
        let title = armament.launcher.as_ref().filter(|_| armament.is_about_the_launcher);
        let own = [keys::ENCHANTMENTS, keys::BESIDE, keys::BESIDE_THE_WIKI];
        let mut article = Article::new(
            Topic::Weapon,
            title.unwrap_or(&trial.name),
            (game.listing, game.handbook()?),
            &armament.said,
            &self.options.only(&|key| own.contains(&key)),
        );
        article.assume([
            "Each figure is for one hit, with no bonus from strength, skill, rings, role or race.",
            "The weapon is not eroded. It is uncursed and not poisoned unless a row says otherwise.",
            "A monster takes the damage of the row that describes it most closely. Small means any \
             size below large.",
        ]);

        let versions = self.versions(game, &armament.said, &mut article)?;
        let trials: Vec<_> = versions.iter().map(|version| &version.trial).collect();
        let rows = Row::all(&trials, &enchantments).await;
        let caption = format!("{}, damage of one hit", capitalized(&armament.in_use(&trial.name)));
        let mut table = Grid::new(caption, &["Against", "Such as"]);
        table.rows.extend(rows.iter().map(|row| vec![capitalized(&row.against()), row.examples()]));

        let columns = versions.iter().flat_map(|it| enchantments.iter().map(move |&at| (it, at)));
        for (place, (version, plus)) in columns.clone().enumerate() {
            let whose = if versions.len() > 1 { version.name() + ", " } else { String::new() };
            let hits: Vec<_> = rows.iter().map(|row| row.hits[place].as_ref()).collect();
            hit::add_columns(&mut table, &format!("{whose}{plus:+}"), &hits);
        }
        for row in &rows {
            let hits = columns.clone().zip(&row.hits);
            article.hits.extend(hits.filter_map(|((version, enchantment), hit)| {
                let hit = hit.clone()?;
                Some(WeaponHit {
                    against: row.against(),
                    enchantment,
                    min: hit.min,
                    mean: hit.mean,
                    max: hit.max,
                    dice: hit.dice,
                    also: hit.also,
                    instant_kill: hit.instant_kill,
                    game: version.game.listing.id,
                    by_the_wiki: version.by_the_wiki,
                    exact: version.left_out.is_empty(),
                })
            }));
        }

        article.game = names::list(versions.iter().map(Version::name), "and");
        article.assume(sentences_of(&versions, Version::assumptions));
        article.leave_out(sentences_of(&versions, |version| version.left_out.clone()));
        article.assume(hit::how_to_read(rows.iter().flat_map(|row| row.hits.iter().flatten())));
        if rows.iter().any(|row| row.hits.contains(&None)) {
            article.assume([
                "Dashes mean that a game has no such kind of target, so another row applies.",
            ]);
        }
        article.tables.push(table);
        Ok(article)
    }

    /// The versions that stand side by side. `article` is told of any game that lacks the weapon.
    fn versions(
        &self,
        own: StudiedGame,
        said: &Params,
        article: &mut Article,
    ) -> Result<Vec<Version>, Refusal> {
        let by_the_wiki = own.handbook()?.by_the_wiki();
        let readings = match self.options.is_on(keys::BESIDE_THE_WIKI) {
            true => {
                vec![said.only(&|it| by_the_wiki.get(it).is_none()), said.with(by_the_wiki.iter())]
            }
            false => vec![said.clone()],
        };
        let mut versions =
            readings.iter().map(|it| Version::of(own, it)).collect::<Result<Vec<_>, _>>()?;
        for listing in self.games_beside()? {
            for reading in &readings {
                match Version::of(self.studied(listing)?, &reading.with([(GAME.key, listing.id)])) {
                    Ok(version) => versions.push(version),
                    Err(refusal) => article.assume([format!(
                        "{} is left out. {}",
                        listing.name, refusal.problem.message
                    )]),
                }
            }
        }
        Ok(versions)
    }
}

/// The sentences of every version. One that not all of them have names its game.
fn sentences_of(versions: &[Version], of: fn(&Version) -> Vec<String>) -> Vec<String> {
    let mut sentences = Vec::new();
    for version in versions {
        sentences.extend(of(version).into_iter().map(|sentence| {
            match versions.iter().all(|other| of(other).contains(&sentence)) {
                true => sentence,
                false => format!("{sentence} ({})", version.game.listing.name),
            }
        }));
    }
    sentences
}
