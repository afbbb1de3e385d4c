//! What should I wear and wield, and what should I wish for? Both are asked of the same hero, the
//! same targets and the same limit on a spell's failure.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{FieldRole, Params};
use hitdice_format::{Named, Refusal, named, names};
use hitdice_game::page::{Catalog, Control, Row, Widget, chosen};
use hitdice_game::{Deed, Slot};

use super::dresser::Dresser;
use super::goal::Goal;
use super::inquiry::StudiedGame;
use super::job::Pace;
use super::keys::{MOST_FAILURE, OUTFIT, OUTFIT_AT_CAPS, OUTFIT_SPELL};
use super::moving::has_fights;
use super::outfit_bench::{Bench, Limit};
use super::targets::Targets;
use super::{Finding, Inquiry, outfit_best, outfit_wishes, tags};

/// The failure that a spell may have if no limit is given, in percent.
const USUAL_FAILURE: i32 = 10;

named! {
    /// Where the things to try come from.
    enum Source { Pack = "pack", Wishes = "wishes" }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let game = study.game(study.in_hand())?;
    let (targets, limit) = (Targets::of(study, game)?, study.limit(game)?);
    let (base, remarks) = starting_point(study, game, &targets)?;
    let mut dresser = Dresser::new(study, game, Goal::Win, base)?;
    let goal = goal(&dresser, &targets)?;
    let offer = match study.choice(OUTFIT)? {
        Source::Pack => None,
        Source::Wishes => {
            dresser.trains = study.options.is_on(OUTFIT_AT_CAPS);
            Some(outfit_wishes::offer(&mut dresser)?)
        }
    };
    let mut bench = Bench::new(&dresser, goal, limit, targets, pace).await?;
    let mut finding = match offer {
        Some(offer) => outfit_wishes::run(&mut bench, offer, pace).await?,
        None => outfit_best::run(&mut bench).await?,
    };
    finding.remarks.splice(0..0, remarks);
    Ok(finding)
}

/// Outfits are judged by whole fights, unless one of the targets has an attack that rules those out.
fn goal(dresser: &Dresser<'_>, targets: &Targets) -> Result<Goal, Refusal> {
    let game = dresser.game;
    if !has_fights(game.schema()) {
        return Ok(Goal::Actions);
    }
    // A game with an atlas works out every attack, so its targets need not be asked.
    if game.roster.atlas().is_some() {
        return Ok(Goal::Win);
    }
    let mut ready = targets.ready(game, &dresser.dress(&dresser.now)?.params)?;
    let is_unknown = |target| {
        let duel = ready.encounter(targets.name(target)).ok().and_then(|encounter| encounter.duel);
        duel.is_some_and(|duel| duel.unknown_danger().is_some())
    };
    Ok(if (0..targets.count()).any(is_unknown) { Goal::Actions } else { Goal::Win })
}

/// The changes that every outfit starts from, and remarks on those that the player would not expect.
/// The gear gives the figures that the player has not, what is only suggested is taken as chosen, and
/// an action that has no whole fight gives way to melee.
fn starting_point(
    study: &Inquiry,
    game: StudiedGame,
    targets: &Targets,
) -> Result<(Params, Vec<String>), Refusal> {
    let (params, mut changes, mut remarks) =
        (study.params(study.in_hand()), Params::default(), Vec::new());
    let path = game.schema().path_of(&[FieldRole::Action]).unwrap_or_default();
    let melee = game.roster.action(Deed::Melee).unwrap_or_default();
    if let Some(action) = params.filled(&path).filter(|it| names::fold(it) != names::fold(melee)) {
        let target = game.name_path(Slot::Monsters);
        let whole = game.checked(&params.with(target.as_deref().zip(targets.name(0))))?;
        let has_a_fight =
            game.roster.atlas().is_some_and(|it| matches!(it.stand_in(&whole), Ok(None)));
        if game.roster.is_the_targets(action) {
            changes.set(&path, melee);
        } else if !has_a_fight {
            changes.set(&path, melee);
            remarks
                .push("These figures are for melee, in place of the attack that you chose.".into());
        }
    }
    let said = study.trying(&changes);
    if said.is_on(tags::SUGGEST) {
        changes = changes.with(study.suggestions(&said).iter()).with([(tags::SUGGEST, "")]);
    }
    if !said.is_on(tags::FROM_GEAR) {
        changes.set(tags::FROM_GEAR, "on");
        if study.given_by_gear(&study.trying(&changes)) != Params::default() {
            remarks
                .push("Figures that you did not give, such as AC, follow from your gear.".into());
        }
    }
    Ok((changes, remarks))
}

impl Inquiry {
    fn limit(&self, game: StudiedGame) -> Result<Option<Limit>, Refusal> {
        let Some(typed) = self.options.filled(OUTFIT_SPELL) else { return Ok(None) };
        game.spellbook()?;
        let spells = game.choices(Catalog::Spells);
        let unknown = || names::unknown("spell", typed, spells.iter().map(|it| it.name));
        let spell = chosen(&spells, typed).ok_or_else(|| unknown().at(OUTFIT_SPELL))?.name;
        match self.number(MOST_FAILURE)?.unwrap_or(USUAL_FAILURE) {
            percent @ 0..=100 => Ok(Some(Limit { spell, percent })),
            _ => Err(Invalid.on(MOST_FAILURE, "Expected a percentage from 0 to 100.")),
        }
    }

    /// The controls of the question, but for its targets.
    pub(super) fn outfit_controls(&self, game: StudiedGame) -> Vec<Row> {
        let control = |path: &str, label| Control::blank(&self.options, path.to_owned(), label);
        let sources = control(OUTFIT, "Choose from").among(Source::NAMES, Source::Pack.name());
        let sources = sources.in_view().showing(|option| match Source::from_name(&option.value) {
            Some(Source::Pack) => "Best of my pack".to_owned(),
            _ => option.label.clone(),
        });
        let mut row = Row::new();
        if game.listing.has_spells || self.options.filled(OUTFIT_SPELL).is_some() {
            let (label, nothing) = ("Spell that must still work", Some("no spell"));
            row.push(Control::picker(&self.options, OUTFIT_SPELL, label, Catalog::Spells, nothing));
        }
        if self.options.filled(OUTFIT_SPELL).is_some() {
            let widget = Widget::Text(USUAL_FAILURE.to_string());
            row.push(Control { widget, ..control(MOST_FAILURE, "Most failure, %") });
        }
        if matches!(self.choice(OUTFIT), Ok(Source::Wishes)) {
            row.push(control(OUTFIT_AT_CAPS, "With skills at their caps"));
        }
        vec![vec![sources], row]
    }
}
