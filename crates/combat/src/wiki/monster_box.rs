//! A monster's box: its attacks and their effects, its turn at several ACs, and how example heroes
//! fare against it.

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::report::wording::{capitalized, decimal, in_brackets, percent};
use hitdice_format::report::{Fight, Report};
use hitdice_format::scenario::{FieldRole, GAME, Params, is_within};
use hitdice_format::{NoteKind, Refusal};
use hitdice_game::{AttackFacts, Game, MonsterFacts, Pace};
use hitdice_study::keys;

use super::{Article, Column, Grid, Topic};
use crate::page::{Challenger, Matchup, challengers, other_side, report};
use crate::study::Inquiry;
use crate::{games, pace};

/// The ACs of the box unless others are chosen.
pub const ARMOR_CLASSES: [i32; 6] = [10, 5, 0, -5, -10, -20];

const UNKNOWN: &str = "not worked out";

pub async fn of(inquiry: &Inquiry) -> Result<Article, Refusal> {
    let (listing, params) = (inquiry.games()[inquiry.in_hand()], inquiry.params(inquiry.in_hand()));
    let missing = || format!("There are no tables for wikis in {}.", listing.name);
    let game = listing.loaded().ok_or_else(|| Incomplete.on(GAME.key, missing()))?;
    let handbook = games::roster(game).handbook();
    let handbook = handbook.ok_or_else(|| NotWorkedOut.on(GAME.key, missing()))?;
    let armor_classes = inquiry.numbers(keys::ARMOR_CLASSES, [-128, 127], &ARMOR_CLASSES)?;

    let schema = &listing.schema;
    let path = |roles: &[FieldRole]| schema.path_of(roles).unwrap_or_default();
    let level = path(&[FieldRole::Target, FieldRole::Level]);
    let kept = [GAME.key, &path(&[FieldRole::Target, FieldRole::Name]), &level];
    let is_kept = |path: &str| {
        params.filled(path).is_some()
            && (kept.contains(&path) || schema.trail(path).role() == FieldRole::Setting)
    };
    let said = params.only(&is_kept);
    handbook.monster(&listing.checked(&said)?)?;

    // Every hero meets it at the same level, however deep they are.
    let is_not_by_depth = |path: &str| schema.trail(path).role() != FieldRole::MetAtDepth;
    let mut heroes = challengers(game, &said);
    for hero in &mut heroes {
        hero.params = hero.params.with(said.iter()).only(&is_not_by_depth);
    }
    // The earliest hero has no resistance, and without armor has no magic cancellation either.
    let worn = path(&[FieldRole::Hero, FieldRole::Worn]);
    let plain = heroes.first().map_or(&said, |hero| &hero.params);
    let plain = plain.only(&|path| !is_within(path, &worn));
    let at_ac = |ac: i32| {
        plain.with([(&*path(&[FieldRole::Hero, FieldRole::ArmorClass]), &*ac.to_string())])
    };

    let facts = handbook.monster(&listing.checked(&plain)?)?;
    let options = inquiry.options.only(&|key| key == keys::ARMOR_CLASSES);
    let article = Article::new(Topic::Monster, facts.name, (listing, handbook), &said, &options);
    let mut writer = Writer { game, name: capitalized(facts.name), article };
    let has_effects = writer.effects(&at_ac(ARMOR_CLASSES[0]))?;
    writer.attacks(&facts, has_effects);
    writer.turns(&facts, armor_classes.into_iter().map(|ac| (ac, at_ac(ac)))).await?;
    writer.heroes(&heroes).await?;
    Ok(writer.article)
}

struct Writer {
    game: Game,
    name: String,
    article: Article,
}

impl Writer {
    fn table(&self, shows: &str, headings: &[&str]) -> Grid {
        Grid::new(format!("{}, {shows}", self.name), headings)
    }

    /// Puts its attacks first. `has_effects` says whether the table of effects has any with a chance.
    fn attacks(&mut self, facts: &MonsterFacts, has_effects: bool) {
        let mut table = self.table("attacks", &["Attack", "Dice", "Effect", "What stops it"]);
        let row = |attack: &AttackFacts| {
            let dice = match attack.dice {
                (_, 0) => "–".to_owned(),
                (0, sides) => format!("d{sides} by its level"),
                (count, sides) => format!("{count}d{sides}"),
            };
            let harm = attack.harm.as_deref().unwrap_or("physical");
            let guard = attack.guard.as_deref().unwrap_or(match attack.harm {
                None => "–",
                Some(_) if has_effects => "see its effects",
                Some(_) => UNKNOWN,
            });
            vec![capitalized(attack.kind), dice, harm.to_owned(), guard.to_owned()]
        };
        table.rows.extend(facts.attacks.iter().map(row));
        if table.rows.is_empty() {
            table.caption = format!("{} has no attacks", self.name);
        }
        self.article.tables.insert(0, table);
    }

    /// Adds what it can do to the hero of `params` besides damage, and says whether the chance of
    /// any of that is worked out.
    fn effects(&mut self, params: &Params) -> Result<bool, Refusal> {
        let mut table = self.table("effects", &["Effect", "Chance", "In", "What helps"]);
        let (game, side) = (self.game, other_side(self.game, params)?);
        let weapon = game.listing.schema.path_of(&[FieldRole::Weapon]).unwrap_or_default();
        let unarmed = params.only(&|path| !is_within(path, &weapon));
        let mut add = |report: &Report, when: &str, known: &[&str]| {
            for hazard in report.hazards.iter().filter(|it| !known.contains(&it.name)) {
                let helps = hazard.prevented_by.as_deref().unwrap_or("–");
                let cells = [&hazard.label, &percent(hazard.chance), when, helps];
                table.rows.push(cells.map(str::to_owned).into());
            }
        };
        let its = [&side.params].into_iter().chain(&side.further);
        for report in its.filter_map(|params| report(game, params).ok()) {
            add(&report, &format!("one {} of its own", report.action_name), &[]);
            self.leave_out(&report);
        }
        let own = report(game, params)?;
        add(&own, "one attack of yours", &[]);
        if let Ok(report) = report(game, &unarmed) {
            let known: Vec<_> = own.hazards.iter().map(|hazard| hazard.name).collect();
            add(&report, "one bare-handed attack of yours", &known);
        }
        let sentence = "The chances of effects are for the early hero without armor, who has AC 10, \
                        no resistance and no magic cancellation.";
        let has_chances = !table.rows.is_empty();
        self.article.assume(has_chances.then_some(sentence));
        self.article.assume(own.describe_damage_taken());
        for (event, helps) in side.threats.iter().map(|threat| threat.words()) {
            let row = [event, UNKNOWN, "–", helps.unwrap_or("–")].map(str::to_owned).into();
            table.rows.extend((!table.rows.contains(&row)).then_some(row));
        }
        self.article.tables.extend((!table.rows.is_empty()).then_some(table));
        Ok(has_chances)
    }

    async fn turns(
        &mut self,
        facts: &MonsterFacts,
        heroes: impl Iterator<Item = (i32, Params)>,
    ) -> Result<(), Refusal> {
        let mut table = self.table("damage by AC", &["Your AC", "Mean a turn", "Worst turn"]);
        let mut has_figures = false;
        for (ac, params) in heroes {
            pace::pause().await;
            let matchup = self.matchup(&params, &report(self.game, &params)?)?;
            let mut row: Vec<_> = [ac.to_string()].into_iter().chain(cells(&matchup)).collect();
            // A breath is no part of its turn in melee.
            for Report { action_name, damage, .. } in &matchup.further {
                if table.rows.is_empty() {
                    let headings = ["Mean a", "Worst"].map(|it| format!("{it} {action_name}"));
                    table.columns.extend(headings.iter().map(|it| Column::plain(it)));
                }
                row.extend(amounts(damage.mean, damage.max));
            }
            has_figures |= matchup.turn.is_some() || !matchup.further.is_empty();
            table.rows.push(row);
        }
        let gear = match facts.has_gear {
            true => "whatever gear it is created with",
            false => "no weapon or armor",
        };
        let rounds = decimal(f64::from(facts.speed) / f64::from(Pace::ROUND), 2);
        self.article.assume([
            format!("It is met at level {}, with {gear}.", facts.level),
            format!(
                "Its speed is {}, for {rounds} moves a turn on average. A turn is its first in \
                 melee. The damage by AC is to a hero with no resistance, misses included.",
                facts.speed
            ),
        ]);
        self.article.tables.extend(has_figures.then_some(table));
        Ok(())
    }

    /// Its side of the set-up at `params`, whose own result is `own`.
    fn matchup(&mut self, params: &Params, own: &Report) -> Result<Matchup, Refusal> {
        let matchup = Matchup::of(self.game, params, own)?;
        self.article.leave_out(matchup.left_out(own));
        self.leave_out(own);
        Ok(matchup)
    }

    async fn heroes(&mut self, heroes: &[Challenger]) -> Result<(), Refusal> {
        #[rustfmt::skip]
        let mut table = self.table("against example heroes", &[
            "Hero", "Figures", "Its mean a turn", "Its worst turn", "Attacks to kill it", "Chance to win",
        ]);
        for hero in heroes {
            pace::pause().await;
            let (listing, params) = (self.game.listing, &hero.params);
            let encounter = self.game.encounter(&params.to_json(&listing.schema)?)?;
            let own = encounter.report_without_fight();
            let mut row = vec![format!("{} {}", hero.stage, hero.role), hero.outline.clone()];
            row.extend(cells(&self.matchup(params, &own)?));
            row.push(match own.actions_in_words() {
                _ if own.is_harmless() => "never".to_owned(),
                words => words.unwrap_or_else(|| UNKNOWN.to_owned()),
            });
            let fight = match &encounter.duel {
                Some(duel) => Some(duel.work_out_endings().await),
                None => None,
            };
            row.push(match fight {
                Some(Ok(fight)) => self.chance_to_win(&fight),
                Some(Err(note)) => {
                    self.article.leave_out([note.message]);
                    UNKNOWN.to_owned()
                }
                None => UNKNOWN.to_owned(),
            });
            table.rows.push(row);
        }
        self.article.tables.extend((!heroes.is_empty()).then_some(table));
        Ok(())
    }

    fn chance_to_win(&mut self, fight: &Fight) -> String {
        let left_out = fight.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
        self.article.leave_out(left_out.map(|note| &note.message));
        let sentence =
            "An example hero fights it in melee to the end, and neither flees nor uses an item.";
        self.article.assume([sentence]);
        self.article.assume(fight.caveats.iter().map(|caveat| caveat.describe()));
        percent(fight.chance_of(Fight::WON)) + &in_brackets(&fight.caveats)
    }

    fn leave_out(&mut self, report: &Report) {
        let left_out = report.notes.iter().filter(|note| note.kind == NoteKind::LeftOut);
        self.article.leave_out(left_out.map(|note| &note.message));
    }
}

/// The mean and the worst damage of the monster's turn.
fn cells(matchup: &Matchup) -> [String; 2] {
    let turn = matchup.turn.as_ref();
    turn.map_or([UNKNOWN; 2].map(str::to_owned), |turn| amounts(turn.mean, turn.worst))
}

/// There is no mean where every outcome is an outright kill.
fn amounts(mean: Option<f64>, worst: i32) -> [String; 2] {
    mean.map_or(["kills outright"; 2].map(str::to_owned), |it| [decimal(it, 2), worst.to_string()])
}
