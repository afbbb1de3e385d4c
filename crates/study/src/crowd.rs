//! Several attackers: what all of them do in the next turn, and whom to strike first.

use std::cmp::Ordering;

use hitdice_format::report::Distribution;
use hitdice_format::report::wording::{capitalized, fixed, percent};
use hitdice_format::scenario::{FieldRole, Params, is_within};
use hitdice_format::{Arrange, Refusal};
use hitdice_game::Deed;

use super::job::Pace;
use super::keys::OTHERS;
use super::melee::Melee;
use super::others::{MOST_OTHERS, Other};
use super::prospect_words::{LEAST_SHOWN, perils_cell};
use super::{Attacker, Cell, Crowd, Finding, Inquiry, Load, Peril, Prospect, Table};

/// A target is advised for this turn alone only if striking it takes away this share of the risk.
/// Otherwise the advice goes by the turns that follow.
const WORTH_A_TURN: f64 = 0.05;

const ONE_TURN: &str = "This is one turn, and not a whole fight.";

impl Attacker {
    /// The menace that each action against it takes away. Over several turns, the total harm is least
    /// if the attackers are killed in this order, which scheduling knows as Smith's rule.
    fn menace_per_action(&self) -> f64 {
        let by_other_means = || self.if_struck.chance_stopped;
        self.menace * self.if_struck.mean_actions.map_or_else(by_other_means, f64::recip)
    }

    fn sooner(&self, other: &Self) -> Ordering {
        other.menace_per_action().total_cmp(&self.menace_per_action())
    }
}

pub async fn run(study: &Inquiry, pace: &Pace) -> Result<Finding, Refusal> {
    pace.plan(2 * (study.others().len() + 1));
    let melee = Melee::of(study, 1, 0, pace).await?;
    let (game, in_melee) = (melee.game, melee.game.doing(Deed::Melee));
    let action = melee.members[0].params.filled(&game.path(&[FieldRole::Action]));
    let is_out_of_place = study.is_peril(game)
        || action.is_some_and(|it| Some(it) == game.roster.action(Deed::Reach));
    let mut stand_in = is_out_of_place.then_some(&in_melee);
    let mut attackers = strike_each(study, &melee, stand_in, pace).await?;
    let is_vain = |it: &Attacker| it.if_struck.is_harmless && it.if_struck.fates.is_empty();
    if stand_in.is_none() && attackers.iter().all(is_vain) {
        stand_in = Some(&in_melee);
        attackers = strike_each(study, &melee, stand_in, pace).await?;
    }
    let advice = advise(&melee, &mut attackers);
    let crowd = together(&melee, attackers);

    let mut remarks = melee.left_out(1);
    let is_changed = stand_in.is_some() && action != in_melee.iter().next().map(|(_, it)| it);
    remarks
        .extend((is_changed && action.is_some()).then(|| "You strike in melee here.".to_owned()));
    remarks.extend(
        (melee.members.len() > MOST_OTHERS).then(|| {
            "In play only eight monsters fit around you. All nine are counted.".to_owned()
        }),
    );
    remarks.extend(melee.assumptions());
    Ok(Finding {
        verdict: [crowd.summary.as_str(), &advice, ONE_TURN].join(" "),
        remarks,
        table: table(study, &melee, &crowd.attackers)?,
        crowd: Some(crowd),
        ..Finding::default()
    })
}

async fn strike_each(
    study: &Inquiry,
    melee: &Melee,
    stand_in: Option<&Params>,
    pace: &Pace,
) -> Result<Vec<Attacker>, Refusal> {
    let mut attackers: Vec<Attacker> = Vec::new();
    for (place, member) in melee.members.iter().enumerate() {
        let is_alike = |it: &&mut Attacker| melee.members[it.place].other == member.other;
        if let Some(twin) = attackers.iter_mut().find(is_alike) {
            twin.count += 1;
            continue;
        }
        let params = member.params.with(melee.game.at_distance(1).iter());
        let params = params.with(stand_in.into_iter().flat_map(Params::iter));
        let (assailant, toll) = (&member.assailant, member.assailant.toll(1));
        let perils: f64 = assailant.hazards.iter().map(|it| assailant.chance_of(it, 1)).sum();
        attackers.push(Attacker {
            name: study.label_of(&member.other),
            count: 1,
            mean_damage: assailant.mean_damage(),
            worst_damage: toll.damage.max().max(0),
            if_struck: melee.prospect(place, &params, 0).await?,
            place,
            menace: assailant.mean_damage().unwrap_or(0.0)
                + (toll.killed + perils) * f64::from(melee.hit_points()),
        });
        pace.pause().await;
    }
    Ok(attackers)
}

/// Puts the one to strike first at the top, and says why.
fn advise(melee: &Melee, attackers: &mut [Attacker]) -> String {
    attackers.arrange_by(Attacker::sooner);
    let safest = (0..attackers.len())
        .min_by(|&a, &b| attackers[a].if_struck.safer(&attackers[b].if_struck))
        .unwrap_or(0);
    let is_for_this_turn =
        attackers[safest].if_struck.risk < attackers[0].if_struck.risk * (1.0 - WORTH_A_TURN);
    if is_for_this_turn {
        attackers[..=safest].rotate_right(1);
    }
    let name = |attacker: &Attacker| {
        let member = &melee.members[attacker.place];
        member.assailant.name().to_owned() + &attacker.name[member.other.name.len()..]
    };
    let (first, chance) = (&attackers[0], attackers[0].if_struck.death_in_words());
    let then = format!("your chance of being {} before your next move is {chance}", melee.fate());
    match &attackers[1..] {
        [] if melee.members.len() == 1 => "Add the others that attack you.".to_owned(),
        [] => format!("If you strike one, {then}."),
        [later, ..] if is_for_this_turn => format!(
            "Strike {} first, which is safest now: {then}. Over several turns, killing {} first \
             would spare you more.",
            name(first),
            name(later)
        ),
        _ => format!(
            "Strike {} first, since it does the most harm for the time that it takes to kill. Then \
             {then}.",
            name(first)
        ),
    }
}

fn together(melee: &Melee, attackers: Vec<Attacker>) -> Crowd {
    let (toll, hit_points) = (melee.toll(1, None), melee.hit_points());
    let mut perils = Vec::new();
    for assailant in melee.assailants() {
        for hazard in &assailant.hazards {
            Peril::add(&mut perils, hazard, assailant.chance_of(hazard, 1));
        }
    }
    let (dead, exact) = (toll.kills(hit_points), melee.left_out(1).is_empty());
    let (who, them) = match melee.members.len() {
        1 => (format!("{} deals", capitalized(melee.members[0].assailant.name())), "it"),
        count => (format!("Together the {count} deal"), "them"),
    };
    let distribution = Distribution::of(&toll.damage);
    let damage = distribution.mean.map_or("a certain death".to_owned(), |mean| {
        let (mean, worst) = (fixed(mean, 1), toll.damage.max());
        format!(
            "{mean} in a turn on average and {worst} at worst, against your {hit_points} hit points"
        )
    });
    let fate = melee.fate();
    let ending = match (if exact { dead > 0.0 } else { dead >= LEAST_SHOWN }, exact) {
        (false, true) => format!("That cannot leave you {fate}."),
        (false, false) => "Not all of that is worked out, so it may be worse.".to_owned(),
        (true, _) => format!(
            "If you do nothing to {them}, you are {fate} after it {}{} of the time.",
            if exact { "" } else { "at least " },
            percent(dead)
        ),
    };
    let mut sentences = melee.warnings();
    sentences.extend(perils.iter().map(Peril::warning));
    sentences.push(format!("{who} {damage}. {ending}"));
    Crowd {
        summary: sentences.join(" "),
        damage: distribution,
        instant_kill: toll.killed,
        hit_points,
        chance_dead: dead,
        perils,
        exact,
        attackers,
    }
}

fn table(study: &Inquiry, melee: &Melee, attackers: &[Attacker]) -> Result<Table, Refusal> {
    let mut table = Table::default();
    for attacker in attackers {
        let changes = to_face(melee, attacker.place)?;
        table.rows.push(attacker.if_struck.row(Load { setup: study.in_hand(), changes }));
    }
    let name = |(place, it): (usize, &Attacker)| {
        let count = if it.count > 1 { format!(" × {}", it.count) } else { String::new() };
        Cell { is_best: place == 0 && attackers.len() > 1, ..Cell::text(it.name.clone() + &count) }
    };
    let worst = |it: &Attacker| Cell::number(it.worst_damage.into(), it.worst_damage.to_string());
    let struck = || attackers.iter().map(|it| &it.if_struck);
    table.add("Attacker", attackers.iter().enumerate().map(name));
    table.add("Deals a turn", attackers.iter().map(|it| Cell::mean(it.mean_damage)));
    table.add("At worst", attackers.iter().map(worst));
    table.add("Moves to kill", struck().map(Prospect::actions_cell));
    table.add("A blow stops it", struck().map(Prospect::stop_cell));
    table.add(&melee.heading_of_death(), struck().map(Prospect::death_cell));
    if struck().any(|it| !it.perils.is_empty()) {
        table.add("Or else", struck().map(|it| perils_cell(&it.perils)));
    }
    Ok(table)
}

/// The changes that make the member at `place` the target, and put the old target among the others.
fn to_face(melee: &Melee, place: usize) -> Result<Params, Refusal> {
    let (game, target) = (melee.game, &melee.members[0]);
    let mut others: Vec<&Other> = melee.members.iter().map(|member| &member.other).collect();
    others.swap(0, place);
    let mut changes = others[0].changes(game)?;
    // A change of species puts the old target's figures aside by itself.
    if others[0].name == target.other.name {
        let figures = game.schema().figures_of_the_target();
        let given = target.params.only(&|path| figures.iter().any(|it| is_within(path, it)));
        let stale = given.only(&|path| changes.get(path).is_none());
        changes = changes.with(stale.iter().map(|(path, _)| (path, "")));
    }
    Ok(changes.with([(OTHERS, &*Other::list(others[1..].iter().copied()))]))
}
