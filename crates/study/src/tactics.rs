//! The hero's options this turn: everything that they could do to the target, the safest first.

use std::cmp::Ordering;

use hitdice_format::RefusalKind::{Invalid, NotWorkedOut, UnknownName};
use hitdice_format::report::wording::percent;
use hitdice_format::{Arrange, Named, Refusal};
use hitdice_game::page::{Control, Row};
use hitdice_game::{Candidate, Deed, Hindrance, Slot};

use super::job::Pace;
use super::keys::DISTANCE;
use super::lineup::{Contender, Lineup};
use super::melee::Melee;
use super::outlook::some_of;
use super::prospect_words::perils_cell;
use super::ways::{Armory, Way, not_worked_out};
use super::{Badge, Cell, Finding, Inquiry, Load, Table, Tactic, tactics_verdict};

/// The greatest distance that can be asked about. No missile, beam or ray flies further.
const FURTHEST: i32 = 14;

const WIELDING: &str = "Wielding a weapon or putting it away takes a move, and readying a second \
                        weapon takes two. The monsters' turns in that time are counted.";

const IN_THE_OPEN: &str = "You are in the open, where no ray bounces off a wall and a monster has room \
                           to flee. To stop it is to kill it, or to keep it from attacking.";

/// An option that has been worked out.
pub struct Tried {
    pub tactic: Tactic,
    pub deed: Deed,
    /// Whether the verdict holds the others against this one.
    pub is_present: bool,
    /// Whether the monsters would, on average, kill the hero before this stops the target.
    pub is_too_slow: bool,
    cost: Option<String>,
    badge: Option<Badge>,
    load: Load,
}

impl Tried {
    /// `Less` if this one is the better advice. Among those that are equally safe, one that does not
    /// harm the hero comes first, then one that works in time, then one that spends no charge, and
    /// then the quickest kill.
    fn better(&self, other: &Self) -> Ordering {
        let (ours, theirs) = (&self.tactic.prospect, &other.tactic.prospect);
        let drawbacks = |it: &Self| {
            (it.tactic.prospect.hurts, it.is_vain(), it.is_too_slow, it.deed == Deed::Zap)
        };
        (ours.safer(theirs).then(drawbacks(self).cmp(&drawbacks(other))))
            .then(self.quicker(other))
            .then(theirs.chance_stopped.total_cmp(&ours.chance_stopped))
    }

    pub fn quicker(&self, other: &Self) -> Ordering {
        let moves = |it: &Self| it.tactic.mean_moves.unwrap_or(f64::INFINITY);
        moves(self).total_cmp(&moves(other))
    }

    fn is_vain(&self) -> bool {
        self.tactic.prospect.is_harmless && self.tactic.prospect.fates.is_empty()
    }
}

impl Inquiry {
    pub(super) fn distance_control(&self) -> Row {
        let squares: Vec<_> = (1..=FURTHEST).map(|squares| squares.to_string()).collect();
        let squares: Vec<_> = squares.iter().map(String::as_str).collect();
        let menu = Control::blank(&self.options, DISTANCE.to_owned(), "The monster is");
        vec![menu.among(&squares, "1").showing(|option| match &*option.value {
            "1" => "next to you".to_owned(),
            squares => format!("{squares} squares away"),
        })]
    }

    fn distance(&self) -> Result<i32, Refusal> {
        let beyond = || Invalid.on(DISTANCE, format!("Expected a distance from 1 to {FURTHEST}."));
        Some(self.number(DISTANCE)?.unwrap_or(1))
            .filter(|it| (1..=FURTHEST).contains(it))
            .ok_or_else(beyond)
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    let (game, distance, pack) = (study.game(study.in_hand())?, study.distance()?, study.pack()?);
    let (ways, mut remarks) = possible(&Armory::new(study, game, &pack)?, distance);
    pace.plan(study.others().len() + 1 + ways.len());
    let most_moves = ways.iter().map(|way| way.moves_to_ready).max().unwrap_or(0);
    let melee = Melee::of(study, distance, most_moves, pace).await?;

    let params = study.params(study.in_hand());
    let lineup = Lineup::new(study, game, Slot::Carried, &params);
    let present = lineup.place_of_present(ways.iter().map(|way| &way.candidate));
    let present = present.or_else(|| ways.iter().position(|way| way.moves_to_ready == 0));
    let (mut tried, mut barred, mut unknown) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_bad_pairs = false;
    for (place, mut way) in ways.into_iter().enumerate() {
        if matches!(way.deed, Deed::Fire | Deed::Cast | Deed::Zap) {
            let changes = &mut way.candidate.changes;
            *changes = changes.with(game.at_distance(distance).iter());
        }
        let candidate = Candidate::new(&way.candidate.name, way.candidate.changes.clone());
        let contender = lineup.contender(candidate, Some(place) == present);
        match &contender.badge {
            Some(badge) if badge.label == Hindrance::Pair.name() && !contender.is_present => {
                has_bad_pairs = true;
            }
            Some(badge) if !badge.usable => barred.push((contender.name, badge.reason.clone())),
            _ => match try_out(study, &melee, way, &contender).await? {
                Some(option) => tried.push(option),
                None => unknown.push(contender.name),
            },
        }
        pace.pause().await;
    }
    tried.arrange_by(Tried::better);

    remarks.extend(not_worked_out(&unknown));
    remarks.extend(reasons(barred));
    remarks
        .extend(has_bad_pairs.then(|| "Pairs that you cannot fight with are left out.".to_owned()));
    remarks.splice(..0, melee.left_out(1));
    remarks
        .extend(tried.iter().any(|it| it.tactic.moves_to_ready > 0).then(|| WIELDING.to_owned()));
    let is_magic = |it: &Tried| matches!(it.deed, Deed::Cast | Deed::Zap);
    remarks.extend(tried.iter().any(is_magic).then(|| IN_THE_OPEN.to_owned()));
    remarks.extend(melee.assumptions());
    Ok(Finding {
        verdict: tactics_verdict::of(&melee, &tried),
        remarks,
        table: table(&melee, &tried),
        tactics: tried.into_iter().map(|it| it.tactic).collect(),
        ..Finding::default()
    })
}

/// The ways that can be used at this distance, and remarks on what the hero has but cannot use.
fn possible(armory: &Armory<'_>, distance: i32) -> (Vec<Way>, Vec<String>) {
    let (magic, mut remarks) = armory.with_magic();
    let mut ways = armory.with_weapons();
    ways.extend(armory.with_bare_hands().into_iter().chain(magic));
    if let Some(welded) = armory.held(0).filter(|weapon| weapon.is_cursed()) {
        ways.retain(|way| way.moves_to_ready == 0 && !way.gives_up_the_weapon);
        remarks.push(format!("Your {} is welded to your hand.", welded.label()));
    }
    ways.retain(|way| match way.deed {
        Deed::Melee => distance == 1,
        Deed::Reach => distance == 2,
        _ => true,
    });
    (ways, remarks)
}

/// Returns `None` if what the option does is not worked out.
async fn try_out(
    study: &Inquiry,
    melee: &Melee,
    way: Way,
    contender: &Contender,
) -> Result<Option<Tried>, Refusal> {
    let Way { deed, moves_to_ready, supply, cost, .. } = way;
    let prospect = match melee.prospect(0, &contender.params, moves_to_ready).await {
        Ok(prospect) if prospect.is_worked_out => prospect,
        Err(refusal) if ![NotWorkedOut, UnknownName].contains(&refusal.kind) => {
            return Err(refusal);
        }
        _ => return Ok(None),
    };
    let spent = if deed == Deed::Fire { prospect.blows.max(1) as f64 } else { 1.0 };
    let lasts = |actions: &f64| {
        supply.is_none_or(|supply| (actions - 1.0) * spent < f64::from(supply) - 0.5)
    };
    let mean_moves = prospect.mean_actions.filter(lasts).map(|it| it + f64::from(moves_to_ready));
    let by_a_fate = (!prospect.fates.is_empty()).then(|| prospect.chance_stopped.recip());
    let turns = mean_moves.into_iter().chain(by_a_fate).fold(f64::INFINITY, f64::min) - 1.0;
    let per_turn: f64 = melee.assailants().filter_map(|it| it.mean_damage()).sum();
    Ok(Some(Tried {
        is_too_slow: turns * per_turn >= f64::from(melee.hit_points()),
        tactic: Tactic { name: contender.name.clone(), moves_to_ready, mean_moves, prospect },
        deed,
        is_present: contender.is_present,
        cost,
        badge: contender.badge.clone(),
        load: Load { setup: study.in_hand(), changes: contender.changes.clone() },
    }))
}

/// Each reason why some options are not possible, once, with the options that it rules out.
fn reasons(mut barred: Vec<(String, String)>) -> Vec<String> {
    barred.arrange_by(|a, b| a.1.cmp(&b.1));
    let remark = |alike: &[(String, String)]| {
        let names: Vec<_> = alike.iter().map(|(name, _)| format!("“{name}”")).collect();
        format!("Not possible: {}. {}", some_of(&names), alike[0].1)
    };
    barred.chunk_by(|a, b| a.1 == b.1).map(remark).collect()
}

fn table(melee: &Melee, tried: &[Tried]) -> Table {
    let mut table = Table::default();
    for option in tried {
        let Tactic { moves_to_ready, prospect, .. } = &option.tactic;
        let mut row = prospect.row(option.load.clone());
        let fates =
            prospect.fates.iter().map(|(fate, chance)| format!("{fate} {}", percent(*chance)));
        row.summary = fates.chain(option.cost.clone()).collect::<Vec<_>>().join(", ");
        option.badge.iter().for_each(|badge| row.wear(badge));
        row.badge = match moves_to_ready {
            0 => row.badge,
            1 => Some("a move to get ready"),
            _ => Some("two moves to get ready"),
        };
        table.rows.push(row);
    }
    let name = |(place, it): (usize, &Tried)| Cell {
        is_best: place == 0 && !it.is_vain(),
        ..Cell::text(&it.tactic.name)
    };
    let moves = |it: &Tried| match (it.tactic.mean_moves, it.tactic.prospect.mean_actions) {
        (None, Some(_)) => Cell::text("runs out"),
        (None, None) => it.tactic.prospect.actions_cell(),
        (moves, _) => Cell::mean(moves),
    };
    let prospects = || tried.iter().map(|it| &it.tactic.prospect);
    table.add("Option", tried.iter().enumerate().map(name));
    table.add("Stops it", prospects().map(|it| it.stop_cell()));
    table.add(&melee.heading_of_death(), prospects().map(|it| it.death_cell()));
    if prospects().any(|it| !it.perils.is_empty()) {
        table.add("Or else", prospects().map(|it| perils_cell(&it.perils)));
    }
    table.add("Kills it", prospects().map(|it| Cell::chance(it.chance_killed)));
    table.add("Moves to kill", tried.iter().map(moves));
    table
}
