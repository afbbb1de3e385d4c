//! Looks for the best outfit that a pack allows.
//!
//! An outfit is made of *parts*: the hands with the shield, and each other slot. If there are few
//! enough combinations, all are tried. Otherwise one part is changed at a time for as long as that
//! helps, and then two at a time, as far as the work allows.

use hitdice_format::Arrange;
use hitdice_game::{Stuck, Worth};

use super::dresser::{CARRIED, Dresser, OFFHAND, Outfit, WEAPON};
use super::outfit_bench::{Bench, DRESSING, NOW, Score};

/// The work after which nothing more is begun that a search can do without.
pub const WORK: usize = 1_000;

/// How many of the quickest killers are tried in whole fights: of single weapons, of pairs, and of
/// the weapons that go with a shield.
const QUICKEST: [usize; 3] = [8, 3, 3];

/// Pairs are made from this many of the quickest weapons.
const PAIRED: usize = 5;

/// The most times that the panel is widened and the search made again.
const MOST_WIDENINGS: usize = 2;

/// One way to fill a part: some places, each with what goes there.
type Choice = Vec<(usize, Option<usize>)>;

/// What outfits are ordered by, the least first: being forbidden, missing the spell's limit, the
/// score, and the number of changes.
pub type Standing = (bool, i32, Score, i32);

/// What a search comes to.
pub struct Found {
    /// The trials that beat the present outfit against the panel, the best first.
    pub better: Vec<usize>,
    /// Whether every outfit that could matter was tried.
    pub is_exhaustive: bool,
}

struct Search<'b, 'a> {
    bench: &'b mut Bench<'a>,
    parts: Vec<Vec<Choice>>,
    best: (usize, Standing),
    /// Every trial that has a standing against the panel.
    seen: Vec<(usize, Standing)>,
    /// Whether a better AC breaks ties, in place of fewer changes. Against a monster that never
    /// misses, no one piece helps though several together do.
    favors_armor: bool,
}

/// `usable` are the things that may be put on.
pub async fn run(bench: &mut Bench<'_>, usable: &[usize]) -> Found {
    let (hands, has_all_hands) = hands(bench, usable).await;
    let mut parts = vec![hands];
    parts.extend(other_parts(bench.dresser, usable));
    parts.retain(|part| part.len() > 1);
    let mut search = Search {
        bench,
        parts,
        best: (NOW, Standing::default()),
        seen: Vec::new(),
        favors_armor: false,
    };
    let mut is_exhaustive = search.run().await;
    for _ in 0..MOST_WIDENINGS {
        let all = search.bench.all.clone();
        search.bench.expect(all.len());
        let found = search.bench.score(search.best.0, &all, None).await;
        let is_a_gain = found.is_some() && found < search.bench.score(NOW, &all, None).await;
        if (is_a_gain && search.bench.spent > 2 * WORK)
            || !search.bench.widen_the_panel(search.best.0)
        {
            break;
        }
        is_exhaustive = search.run().await;
    }
    let mut seen = search.seen;
    seen.arrange_by_key(|&(_, standing)| standing);
    seen.dedup_by_key(|&mut (_, (is_forbidden, excess, score, _))| (is_forbidden, excess, score));
    Found {
        better: seen.iter().map(|&(trial, _)| trial).take_while(|&trial| trial != NOW).collect(),
        is_exhaustive: is_exhaustive && has_all_hands && search.bench.is_whole(),
    }
}

/// The standing of a trial against these targets. See [`Bench::score`] for when there is none.
pub async fn standing(
    bench: &mut Bench<'_>,
    trial: usize,
    targets: &[usize],
    to_beat: Option<Score>,
) -> Option<Standing> {
    let score = bench.score(trial, targets, to_beat).await?;
    let (tried, now) = (&bench.trials[trial], &bench.dresser.now);
    let changes = tried.outfit.iter().zip(now).filter(|(new, old)| new != old).count();
    Some((!tried.is_usable(), bench.excess(trial), score, changes as i32))
}

impl Search<'_, '_> {
    /// Searches against the present panel, and returns whether it tried every combination.
    async fn run(&mut self) -> bool {
        let every: Vec<_> = (0..self.parts.len()).collect();
        let singles: usize = self.parts.iter().map(Vec::len).sum();
        self.bench.expect(2 * singles * (self.bench.panel.len() + 1) + self.bench.all.len());
        if self.can_afford(&every) {
            self.start_afresh(false).await;
            self.vary(&every).await;
            return true;
        }
        self.start_afresh(true).await;
        if self.best.1.1 > 0 {
            self.meet_the_limit().await;
        }
        for &part in &every {
            self.vary(&[part]).await;
        }
        self.start_afresh(false).await;
        let mut pairs: Vec<_> = every.iter().flat_map(|&a| (0..a).map(move |b| [a, b])).collect();
        pairs.arrange_by_key(|pair| self.combinations(pair));
        loop {
            let before = self.best.0;
            for &part in &every {
                if self.bench.spent > 2 * WORK {
                    return false;
                }
                self.vary(&[part]).await;
            }
            if self.best.0 == before {
                for pair in &pairs {
                    if self.can_afford(pair) {
                        self.vary(pair).await;
                    }
                }
            }
            if self.best.0 == before {
                return false;
            }
        }
    }

    /// Forgets every standing, and keeps the best outfit so far only if it still beats the present.
    async fn start_afresh(&mut self, favors_armor: bool) {
        let earlier = self.outfit();
        self.favors_armor = favors_armor;
        self.best = (NOW, self.standing(NOW, None).await.unwrap_or_default());
        self.seen = vec![self.best];
        self.offer(earlier).await;
    }

    async fn standing(&mut self, trial: usize, to_beat: Option<Score>) -> Option<Standing> {
        let panel = self.bench.panel.clone();
        let mut standing = standing(self.bench, trial, &panel, to_beat).await?;
        if self.favors_armor {
            standing.3 = self.bench.trials[trial].armor_class;
        }
        Some(standing)
    }

    fn outfit(&self) -> Outfit {
        self.bench.trials[self.best.0].outfit.clone()
    }

    fn combinations(&self, parts: &[usize]) -> usize {
        parts.iter().fold(1, |all, &part| all.saturating_mul(self.parts[part].len()))
    }

    fn can_afford(&self, parts: &[usize]) -> bool {
        let each = DRESSING + self.bench.work_of(&self.bench.panel);
        self.combinations(parts).saturating_mul(each) <= WORK.saturating_sub(self.bench.spent)
    }

    /// Tries every combination of these parts, with the rest as in the best outfit so far.
    async fn vary(&mut self, parts: &[usize]) {
        let (start, count) = (self.outfit(), self.combinations(parts));
        if parts.len() > 1 {
            self.bench.expect(count * (self.bench.panel.len() + 1) + self.bench.all.len());
        }
        for mut number in 0..count {
            let mut outfit = start.clone();
            for choices in parts.iter().map(|&part| &self.parts[part]) {
                put(&mut outfit, &choices[number % choices.len()]);
                number /= choices.len();
            }
            self.offer(outfit).await;
        }
    }

    /// A spell may fail every time until several pieces are off at once. So this starts with nothing
    /// on, and takes for each part what makes the spell fail least.
    async fn meet_the_limit(&mut self) {
        let (dresser, mut outfit) = (self.bench.dresser, self.outfit());
        for (index, _) in dresser.places.iter().enumerate().filter(|(_, it)| !it.is_stuck) {
            outfit[index] = None;
        }
        let mut least = i32::MAX;
        for choice in self.parts.concat().iter().rev().chain(&self.parts.concat()) {
            let mut tried = outfit.clone();
            put(&mut tried, choice);
            if let Some(trial) = self.admit(tried.clone()).await
                && let Some(failure) = self.bench.trials[trial].failure.filter(|&it| it < least)
            {
                (outfit, least) = (tried, failure);
            }
        }
        self.offer(outfit).await;
    }

    /// Enters an outfit, if play allows it.
    async fn admit(&mut self, mut outfit: Outfit) -> Option<usize> {
        let dresser = self.bench.dresser;
        settle_twins(dresser, &mut outfit);
        let trial = match dresser.allows(&outfit) {
            true => self.bench.enter(&outfit).await.ok()?,
            false => return None,
        };
        self.bench.trials[trial].is_usable().then_some(trial)
    }

    async fn offer(&mut self, outfit: Outfit) {
        let Some(trial) = self.admit(outfit).await else { return };
        let (is_forbidden, excess, score, _) = self.best.1;
        let (ours, theirs) = ((false, self.bench.excess(trial)), (is_forbidden, excess));
        if ours > theirs || self.seen.iter().any(|&(known, _)| known == trial) {
            return;
        }
        // Against one target nothing is saved by stopping early, and the runners-up are worth showing.
        let to_beat = (ours == theirs && self.bench.panel.len() > 1).then_some(score);
        if let Some(standing) = self.standing(trial, to_beat).await {
            self.seen.push((trial, standing));
            if standing < self.best.1 {
                self.best = (trial, standing);
            }
        }
    }
}

fn put(outfit: &mut Outfit, choice: &Choice) {
    choice.iter().for_each(|&(place, thing)| outfit[place] = thing);
}

/// It does not matter which hand a ring is on. Of the two orders, this takes the one that moves least.
fn settle_twins(dresser: &Dresser<'_>, outfit: &mut Outfit) {
    for second in CARRIED + 2..outfit.len() {
        let (first, now) = (second - 1, &dresser.now);
        let moves = |a, b| (usize::from(a != now[first]) + usize::from(b != now[second]), b);
        let (a, b) = (outfit[first], outfit[second]);
        if dresser.places[first].slot == dresser.places[second].slot && moves(b, a) < moves(a, b) {
            outfit.swap(first, second);
        }
    }
}

/// The things that may go in a slot: those that are there now, the `usable`, and nothing.
fn fitting(dresser: &Dresser<'_>, usable: &[usize], slot: &str) -> Vec<Option<usize>> {
    let is_in_use = |thing: usize| dresser.now.contains(&Some(thing));
    let fits = |&thing: &usize| {
        (usable.contains(&thing) || is_in_use(thing))
            && dresser.slot_of(dresser.thing(thing)) == Some(slot)
    };
    (0..dresser.pack.things.len()).filter(fits).map(Some).chain([None]).collect()
}

/// A part for each place but the hands and the shield.
fn other_parts(dresser: &Dresser<'_>, usable: &[usize]) -> Vec<Vec<Choice>> {
    let places = dresser.places.iter().enumerate().skip(CARRIED + 1);
    let free = places.filter(|(_, place)| !place.is_stuck && place.slot != Stuck::SHIELD);
    let part = |(index, slot)| {
        fitting(dresser, usable, slot).into_iter().map(|thing| vec![(index, thing)]).collect()
    };
    free.map(|(index, place)| (index, place.slot)).map(part).collect()
}

/// The ways to fill the hands, each with every shield that it allows, and whether those are all that
/// there are. Of many, only the quickest to kill are kept, and each artifact for what it may confer.
async fn hands(bench: &mut Bench<'_>, usable: &[usize]) -> (Vec<Choice>, bool) {
    let dresser = bench.dresser;
    let shield = dresser.places_of(Stuck::SHIELD)[0];
    let shields = match dresser.places[shield].is_stuck {
        true => vec![dresser.now[shield]],
        false => fitting(dresser, usable, Stuck::SHIELD),
    };
    let choice = |[weapon, second]: [Option<usize>; 2], worn| {
        vec![(WEAPON, weapon), (OFFHAND, second), (shield, worn)]
    };
    let (any_shield, no_shield) = (shields[0], shields[shields.len() - 1]);
    let weapons = fitting(dresser, usable, Stuck::HANDS);
    let alone = |&weapon: &Option<usize>| [weapon, None];

    let singles = weapons.iter().map(alone).map(|it| choice(it, no_shield)).collect();
    let singles = by_speed(bench, singles).await;
    let is_an_artifact = |thing: &Option<usize>| {
        let appraise = |it| dresser.outfitter.appraise(&dresser.thing(it).name, &dresser.scenario);
        thing.map(appraise).is_some_and(|it| it.is_artifact && it.worth == Worth::Counted)
    };
    let stuck = if dresser.places[WEAPON].is_stuck { &weapons[..] } else { &[] };
    let quickest = singles.iter().take(PAIRED).map(|it| it[0]).chain(stuck.iter().copied());
    let mut members: Vec<_> =
        quickest.chain(weapons.iter().copied().filter(is_an_artifact)).collect();
    members.arrange();
    members.dedup();
    let pairs = members.iter().flat_map(|&a| members.iter().flatten().map(move |&b| [a, Some(b)]));
    let pairs = by_speed(bench, pairs.map(|it| choice(it, no_shield)).collect()).await;
    let shielded = singles.iter().map(|&it| choice(it, any_shield)).collect();
    let shielded = by_speed(bench, shielded).await;

    let present = [dresser.now[WEAPON], dresser.now[OFFHAND]];
    let mut kept: Vec<_> = singles.iter().copied().filter(|it| is_an_artifact(&it[0])).collect();
    kept.extend([present, [present[0], None], [None, None]]);
    for (list, most) in [&singles, &pairs, &shielded].into_iter().zip(QUICKEST) {
        kept.extend(list.iter().take(most));
    }
    let is_cheap = bench.work_of(&bench.panel) * (singles.len() + pairs.len()) <= WORK / 20;
    kept.extend(singles.iter().chain(&pairs).filter(|_| is_cheap));
    kept.arrange();
    kept.dedup();
    let has_all = singles.iter().chain(&pairs).all(|it| kept.contains(it))
        && (pairs.is_empty()
            || singles.iter().all(|it| it[0].is_none() || members.contains(&it[0])));

    let mut choices = Vec::new();
    for hands in kept {
        let allowed = if shielded.contains(&hands) { &shields[..] } else { &[no_shield][..] };
        choices.extend(allowed.iter().map(|&worn| choice(hands, worn)));
    }
    (choices, has_all)
}

/// The weapons of those `choices` that play allows, the quickest to kill first.
pub async fn by_speed(bench: &mut Bench<'_>, choices: Vec<Choice>) -> Vec<[Option<usize>; 2]> {
    let mut timed = Vec::new();
    for choice in choices {
        let mut outfit = bench.dresser.now.clone();
        put(&mut outfit, &choice);
        if bench.dresser.allows(&outfit)
            && let Ok(trial) = bench.enter(&outfit).await
            && bench.trials[trial].is_usable()
        {
            timed.push((bench.slowness(trial).await, [outfit[WEAPON], outfit[OFFHAND]]));
        }
    }
    timed.arrange_by(|a, b| a.0.total_cmp(&b.0));
    timed.into_iter().map(|(_, hands)| hands).collect()
}
