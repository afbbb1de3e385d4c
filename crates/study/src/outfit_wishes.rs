//! Ranks the things that a hero could wish for, each in its best place in the present outfit.

use hitdice_format::RefusalKind::NotWorkedOut;
use hitdice_format::names::list;
use hitdice_format::report::wording::capitalized;
use hitdice_format::{Arrange, Named, Refusal};
use hitdice_game::{Hindrance, ItemKind, Stuck, Wishes};

use super::dresser::{CARRIED, Dresser, OFFHAND, Outfit, WEAPON};
use super::job::Pace;
use super::keys::{OUTFIT, OUTFIT_AT_CAPS};
use super::outfit_bench::{Bench, NOW, Score};
use super::outfit_rows::{self, headline};
use super::outfit_search::{WORK, by_speed};
use super::outlook::some_of;
use super::pack::Thing;
use super::{Entry, Finding};

/// How many of the ordinary weapons are tried, the quickest to kill first.
const ORDINARY_WEAPONS: usize = 3;

/// This many wishes meet all the targets even if that takes several times the usual work.
const FEWEST_ROWS: usize = 3;

const AS_WISHED: &str = "Each wish is blessed, and +2 if it can be, as players ask for it. In play a \
                         wish for +2 gives +0 about one time in 5.";

/// The wishes that a dresser has been given.
pub struct Offer {
    /// The index of each among the things, and whether it works by being carried.
    wishes: Vec<(usize, bool)>,
    remarks: Vec<String>,
}

/// Adds to the dresser's things all that its hero could wish for and use.
pub fn offer(dresser: &mut Dresser<'_>) -> Result<Offer, Refusal> {
    let missing = || format!("Wishes are not worked out in {}.", dresser.game.listing.name);
    let all = dresser.outfitter.wishes(&dresser.scenario);
    let Wishes { list: all, mut remarks } =
        all.ok_or_else(|| NotWorkedOut.on(OUTFIT, missing()))?;
    let (mut wishes, mut evading) = (Vec::new(), Vec::new());
    for wish in all {
        let appraisal = dresser.outfitter.appraise(wish.name, &dresser.scenario);
        if appraisal.is_artifact && dresser.pack.things.iter().any(|it| it.name == wish.name) {
            continue;
        }
        if appraisal.obstacle.is_some_and(|it| it.hindrance == Hindrance::Evades) {
            evading.push(wish.name);
            continue;
        }
        let kind = wish.kind.unwrap_or(ItemKind::Jewel);
        wishes.push((dresser.pack.things.len(), wish.kind.is_none()));
        dresser.pack.things.push(Thing::wished(kind, wish.name, wish.takes_enchantment));
    }
    if !evading.is_empty() {
        remarks.push(format!("Left out, since they would evade you: {}.", list(evading, "and")));
    }
    remarks.insert(0, AS_WISHED.to_owned());
    Ok(Offer { wishes, remarks })
}

/// One wish in its best place.
struct Placed {
    thing: usize,
    trial: usize,
    /// Whether the hero cannot use it, by how much it misses the spell's limit, and its score.
    standing: (bool, i32, Score),
}

pub async fn run(bench: &mut Bench<'_>, offer: Offer, pace: &Pace) -> Result<Finding, Refusal> {
    let Offer { mut wishes, remarks } = offer;
    let (dresser, panel, all) = (bench.dresser, bench.panel.clone(), bench.all.clone());
    bench.expect(wishes.len() * (panel.len() + 1) + FEWEST_ROWS * all.len());
    keep_the_quickest_weapons(bench, &mut wishes).await;

    let (mut placed, mut homeless) = (Vec::new(), Vec::new());
    for (thing, is_carried) in wishes {
        let outfits = if is_carried {
            vec![with(dresser, &[(CARRIED, Some(thing))])]
        } else {
            placings(dresser, thing)
        };
        match best_place(bench, thing, outfits).await {
            Some(best) => placed.push(best),
            None => homeless.push(dresser.thing(thing).name.as_str()),
        }
    }
    let now = bench.score(NOW, &panel, None).await.unwrap_or_default();
    let mut unseen = Unseen::default();
    placed.iter().for_each(|wish| unseen.add(bench, wish));
    let count = placed.len();
    placed.retain(|wish| wish.standing.2 < now || wish.standing.1 < bench.excess(NOW));
    placed.arrange_by_key(|wish| (wish.standing.1, wish.standing.2));

    let now = (false, bench.excess(NOW), bench.score(NOW, &all, None).await.unwrap_or_default());
    let (mut ranked, mut untried) = (Vec::<Placed>::new(), Vec::new());
    for wish in placed {
        let usable = ranked.iter().filter(|it| !it.standing.0).count();
        let has_time = bench.is_whole() || bench.spent + bench.work_of(&all) <= 3 * WORK;
        if !has_time && (usable >= FEWEST_ROWS || wish.standing.0 || bench.spent > 12 * WORK) {
            untried.push(dresser.thing(wish.thing).name.as_str());
            continue;
        }
        bench.expect(all.len() * FEWEST_ROWS.saturating_sub(usable).max(1));
        let Some(score) = bench.score(wish.trial, &all, None).await else { continue };
        if (wish.standing.1, score) < (now.1, now.2) {
            ranked.push(Placed { standing: (wish.standing.0, wish.standing.1, score), ..wish });
            ranked.arrange_by_key(|wish| wish.standing);
            if !bench.is_whole() {
                let verdict = "These are the best so far. More wishes are being measured.".into();
                pace.show(Finding { verdict, ..finding(bench, &ranked)? });
            }
        }
    }

    let mut finding = finding(bench, &ranked)?;
    finding.verdict = verdict(&ranked, &finding.rows);
    finding.table.rows[..level(&ranked)].iter_mut().for_each(|row| row.cells[0].is_best = true);
    finding.remarks = unseen.remarks();
    finding.remarks.push(how_it_searched(bench, count - ranked.len() - untried.len(), &untried));
    if !homeless.is_empty() {
        let names = some_of(&homeless);
        finding.remarks.push(format!(
            "Not ranked, since your outfit has no place for them, or they make your spell fail too \
             often: {names}."
        ));
    }
    finding.remarks.extend(remarks);
    if !dresser.study.options.is_on(OUTFIT_AT_CAPS) {
        finding.remarks.push("A weapon is tried with the skill that you have now.".to_owned());
    }
    outfit_rows::conclude(bench, &mut finding);
    Ok(finding)
}

fn with(dresser: &Dresser<'_>, changes: &[(usize, Option<usize>)]) -> Outfit {
    let mut outfit = dresser.now.clone();
    changes.iter().for_each(|&(place, thing)| outfit[place] = thing);
    outfit
}

/// Of the weapons that are no artifacts, drops all but the few that kill quickest.
async fn keep_the_quickest_weapons(bench: &mut Bench<'_>, wishes: &mut Vec<(usize, bool)>) {
    let dresser = bench.dresser;
    let is_ordinary = |thing: usize| {
        let Thing { kind, name, .. } = dresser.thing(thing);
        *kind == ItemKind::Weapon
            && !dresser.outfitter.appraise(name, &dresser.scenario).is_artifact
    };
    let ordinary: Vec<_> = wishes.iter().map(|it| it.0).filter(|&it| is_ordinary(it)).collect();
    let shield = dresser.places_of(Stuck::SHIELD)[0];
    let worn = dresser.now[shield].filter(|_| dresser.places[shield].is_stuck);
    let alone = |&thing: &usize| vec![(WEAPON, Some(thing)), (OFFHAND, None), (shield, worn)];
    let quickest = by_speed(bench, ordinary.iter().map(alone).collect()).await;
    let kept = &quickest[..quickest.len().min(ORDINARY_WEAPONS)];
    wishes.retain(|(thing, _)| !ordinary.contains(thing) || kept.contains(&[Some(*thing), None]));
}

/// The outfits that have `thing` in some place, with nothing else moved that need not be. Those for
/// a weapon that keep the shield come first.
fn placings(dresser: &Dresser<'_>, thing: usize) -> Vec<Outfit> {
    let (shield, now, new) = (dresser.places_of(Stuck::SHIELD)[0], &dresser.now, Some(thing));
    let ways = match dresser.slot_of(dresser.thing(thing)) {
        Some(Stuck::HANDS) => vec![
            vec![(WEAPON, new)],
            vec![(WEAPON, new), (OFFHAND, None)],
            vec![(WEAPON, new), (OFFHAND, None), (shield, None)],
            vec![(WEAPON, new), (OFFHAND, now[WEAPON]), (shield, None)],
            vec![(OFFHAND, new), (shield, None)],
        ],
        Some(Stuck::SHIELD) => vec![vec![(shield, new), (OFFHAND, None)]],
        slot => {
            let places = dresser.places_of(slot.unwrap_or("none"));
            let free = places.iter().find(|&&it| now[it].is_none() && !dresser.places[it].is_stuck);
            let places = free.map_or(places.clone(), |&place| vec![place]);
            places.into_iter().map(|place| vec![(place, new)]).collect()
        }
    };
    ways.iter().map(|way| with(dresser, way)).collect()
}

async fn best_place(bench: &mut Bench<'_>, thing: usize, outfits: Vec<Outfit>) -> Option<Placed> {
    let (dresser, panel, mut best) = (bench.dresser, bench.panel.clone(), None::<Placed>);
    let mut was_tried_alone = false;
    for outfit in outfits.iter().filter(|outfit| dresser.allows(outfit)) {
        // A weapon that goes with the shield is not also tried without it.
        let is_alone = outfit[OFFHAND].is_none() && outfit[WEAPON] == Some(thing);
        if is_alone && was_tried_alone {
            continue;
        }
        let Ok(trial) = bench.enter(outfit).await else { continue };
        let (tried, excess) = (&bench.trials[trial], bench.excess(trial));
        // A blast is a price that a player may choose to pay, so that wish is listed after the rest.
        let is_barred = !tried.is_usable();
        let only_blasts =
            tried.badge.as_ref().is_some_and(|it| it.label == Hindrance::Blasts.name());
        if (is_barred && !only_blasts) || excess > bench.excess(NOW) {
            continue;
        }
        was_tried_alone |= is_alone;
        let to_beat = best.as_ref().filter(|it| it.standing.1 == excess).map(|it| it.standing.2);
        if let Some(score) = bench.score(trial, &panel, to_beat).await {
            let standing = (is_barred, excess, score);
            if best.as_ref().is_none_or(|best| standing < best.standing) {
                best = Some(Placed { thing, trial, standing });
            }
        }
    }
    best
}

fn finding(bench: &Bench<'_>, ranked: &[Placed]) -> Result<Finding, Refusal> {
    let mut rows = Vec::new();
    for wish in ranked {
        let row = outfit_rows::row(bench, wish.trial)?;
        rows.push((wish.trial, Entry { name: name(bench, wish), ..row }));
    }
    let usable = ranked.iter().filter(|wish| !wish.standing.0).count();
    rows.insert(usable, (NOW, outfit_rows::row(bench, NOW)?));
    Ok(outfit_rows::finding(bench, "Wish", rows))
}

/// The wish, with where it goes if that is not plain.
fn name(bench: &Bench<'_>, wish: &Placed) -> String {
    let (dresser, outfit) = (bench.dresser, &bench.trials[wish.trial].outfit);
    let (now, name) = (&dresser.now, |thing: usize| dresser.thing(thing).name.as_str());
    let place = outfit.iter().position(|&it| it == Some(wish.thing)).unwrap_or_default();
    let shield = dresser.places_of(Stuck::SHIELD)[0];
    let mut notes = Vec::new();
    match (place, outfit[OFFHAND], now[place]) {
        (OFFHAND, ..) => notes.push("as a second weapon".to_owned()),
        (WEAPON, Some(second), _) => notes.push(format!("with your {}", name(second))),
        (_, None, _) if now[OFFHAND].is_some() => notes.push("no second weapon".to_owned()),
        (.., Some(old)) if place > CARRIED => {
            notes.push(format!("in place of your {}", dresser.thing(old).label()))
        }
        _ => {}
    }
    notes.extend((now[shield].is_some() && outfit[shield].is_none()).then(|| "no shield".into()));
    let is_a_spare = |it: &Thing| !it.is_a_wish && it.spare() > 0 && it.name == name(wish.thing);
    notes.extend(dresser.pack.things.iter().any(is_a_spare).then(|| "you carry one".into()));
    let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
    [name(wish.thing), &notes].concat()
}

/// How many of the first wishes are usable and as good as the best.
fn level(ranked: &[Placed]) -> usize {
    ranked.iter().take_while(|it| !it.standing.0 && it.standing == ranked[0].standing).count()
}

fn verdict(ranked: &[Placed], rows: &[Entry]) -> String {
    let usable = ranked.iter().filter(|wish| !wish.standing.0).count();
    let (first, now) = (&rows[0], &rows[usable]);
    let level: Vec<_> = rows[..level(ranked)].iter().map(|row| &row.name).collect();
    let forbidden = now.badge.as_ref().filter(|badge| !badge.usable);
    let mut sentences =
        Vec::from_iter(forbidden.map(|it| format!("{} Mend that first.", it.reason)));
    if level.is_empty() {
        sentences.push(format!("No wish that you can use improves on {}.", headline(now)));
    } else {
        let (names, verb) = (some_of(&level), if level.len() > 1 { "gain" } else { "gains" });
        sentences.push(format!("{} {verb} most: {}.", capitalized(&names), headline(first)));
        sentences.push(format!("Now it is {}.", headline(now)));
        sentences.extend(outfit_rows::cautions(first, now));
    }
    let figures = |wish: &Placed| (wish.standing.1, wish.standing.2);
    if ranked.get(usable).is_some_and(|it| usable == 0 || figures(it) < figures(&ranked[0])) {
        let row = &rows[usable + 1];
        sentences.push(format!("With {}: {}.", row.name, headline(row)));
        sentences.extend(row.badge.as_ref().map(|badge| badge.reason.clone()));
    }
    sentences.join(" ")
}

fn how_it_searched(bench: &Bench<'_>, useless: usize, untried: &[&str]) -> String {
    let mut remark = format!(
        "Ordinary weapons other than the {ORDINARY_WEAPONS} that kill quickest are not listed, nor \
         are {useless} wishes that gain nothing in these figures."
    );
    if !bench.is_whole() {
        let panel = outfit_rows::panel(bench);
        remark +=
            &format!(" Wishes were picked by {panel}, and each row was measured against all.");
    }
    if !untried.is_empty() {
        remark += &format!(
            " These also gain against those few, in this order: {}.",
            list(untried, "and")
        );
    }
    remark
}

/// Each use that no figure counts, with the wishes that would bring it.
#[derive(Default)]
struct Unseen(Vec<(&'static str, Vec<String>)>);

impl Unseen {
    fn add(&mut self, bench: &Bench<'_>, wish: &Placed) {
        let (dresser, tried) = (bench.dresser, &bench.trials[wish.trial]);
        let Ok(after) = dresser.game.checked(&tried.dressed.params) else { return };
        let (had, name) =
            (dresser.outfitter.unseen(&dresser.scenario), &dresser.thing(wish.thing).name);
        for gain in dresser.outfitter.unseen(&after).into_iter().filter(|it| !had.contains(it)) {
            match self.0.iter_mut().find(|(known, _)| *known == gain) {
                Some((_, names)) if names.contains(name) => {}
                Some((_, names)) => names.push(name.clone()),
                None => self.0.push((gain, vec![name.clone()])),
            }
        }
    }

    fn remarks(self) -> Vec<String> {
        let remark = |(gain, names): (&str, Vec<String>)| {
            format!("Not counted: {gain}, from {}.", list(names, "or"))
        };
        self.0.into_iter().map(remark).collect()
    }
}
