//! The rows of a ranking of equipment: what there is to try, what the hero uses now, and what
//! stands in the way of each.

use hitdice_format::scenario::{FieldRole, Params};
use hitdice_format::{Arrange, Named, Refusal};
use hitdice_game::page::{Catalog, chosen};
use hitdice_game::{Candidate, Deed, Hindrance, Obstacle, Slot};

use super::inquiry::StudiedGame;
use super::keys::{AT_CAPS, NO_ARTIFACTS};
use super::rank::nothing_to_rank;
use super::{Badge, Inquiry, carried};

pub const BARE_HANDS: &str = "bare hands";

/// One row, before it is worked out.
pub struct Contender {
    pub name: String,
    /// What a click on it changes.
    pub changes: Params,
    /// The whole scenario that those changes lead to.
    pub params: Params,
    pub badge: Option<Badge>,
    /// Whether it is what the hero does now.
    pub is_present: bool,
}

/// What is ranked in one slot of the selected set-up.
pub struct Lineup<'a> {
    study: &'a Inquiry,
    game: StudiedGame,
    slot: Slot,
    params: &'a Params,
    suggested: Params,
    /// A monster for a scenario that names none, since only a whole scenario has obstacles.
    stand_in: Option<(String, &'static str)>,
}

impl<'a> Lineup<'a> {
    pub fn new(study: &'a Inquiry, game: StudiedGame, slot: Slot, params: &'a Params) -> Self {
        let unnamed = game.name_path(Slot::Monsters).filter(|path| params.filled(path).is_none());
        let stand_in = unnamed.and_then(|path| Some((path, game.roster.bestiary().first()?.name)));
        let suggested = study.suggestions(&study.said(study.in_hand()));
        Self { study, game, slot, params, suggested, stand_in }
    }

    /// What the hero does now, and then everything else that there is to try.
    pub fn candidates(&self) -> Result<Vec<Candidate>, Refusal> {
        let Self { study, game, slot, params, .. } = *self;
        let mut all = match slot {
            Slot::Carried => carried::candidates(study, game)?,
            _ => game.roster.candidates(slot, params),
        };
        if all.is_empty() {
            return Err(nothing_to_rank(game, slot));
        }
        all.extend(self.empty_handed());
        let present = match self.place_of_present(all.iter()) {
            Some(place) => all.remove(place),
            None => {
                let named = self.with_full_names();
                let path = game.name_path(slot).filter(|_| slot != Slot::Carried);
                match path.and_then(|path| Some((named.filled(&path)?, path))) {
                    Some((name, path)) => Candidate::item(&path, name, false),
                    None => Candidate::new("what you use now", Params::default()),
                }
            }
        };
        all.retain(|each| !(each.is_artifact && study.options.is_on(NO_ARTIFACTS)));
        all.insert(0, present);
        Ok(all)
    }

    /// The place among `candidates` of what the hero does now, if it is there.
    pub fn place_of_present<'c>(
        &self,
        mut candidates: impl Iterator<Item = &'c Candidate>,
    ) -> Option<usize> {
        let named = self.with_full_names();
        candidates.position(|each| changes_nothing(&each.changes, &named))
    }

    /// The row that has nothing in the slot.
    pub fn empty_handed(&self) -> Option<Candidate> {
        let Self { game, slot, params, .. } = *self;
        let emptied = || Some(Params::default().with([(game.name_path(slot)?.as_str(), "")]));
        Some(match slot {
            Slot::Offhands => Candidate::new("one weapon", emptied()?),
            Slot::Styles => Candidate::new("no style", emptied()?),
            Slot::Weapons => Candidate::new(BARE_HANDS, game.roster.bare_hands(params)?),
            Slot::Carried => {
                let (path, melee) = self.melee()?;
                Candidate::new(BARE_HANDS, game.roster.bare_hands(params)?.with([(&*path, melee)]))
            }
            Slot::Missiles | Slot::Monsters | Slot::Materials => return None,
        })
    }

    fn melee(&self) -> Option<(String, &'static str)> {
        self.game.schema().path_of(&[FieldRole::Action]).zip(self.game.roster.action(Deed::Melee))
    }

    /// The set-up as a candidate would spell it: with its action, and each item's own name.
    fn with_full_names(&self) -> Params {
        let (mut named, weapons) = (self.params.clone(), self.game.choices(Catalog::Weapons));
        let slots = [Slot::Weapons, Slot::Offhands, Slot::Missiles];
        for path in slots.into_iter().filter_map(|slot| self.game.name_path(slot)) {
            if let Some(item) = self.params.filled(&path).and_then(|it| chosen(&weapons, it)) {
                named.set(&path, item.name);
            }
        }
        let melee = self.melee().filter(|(path, _)| named.filled(path).is_none());
        named.with(melee.as_ref().map(|(path, melee)| (path.as_str(), *melee)))
    }

    /// Makes a candidate ready to be worked out. A weapon that cannot be paired with the one in the
    /// off hand is tried without that.
    pub fn contender(&self, candidate: Candidate, is_present: bool) -> Contender {
        let Candidate { mut name, changes, .. } = candidate;
        let (mut all, mut said) = self.trained(&changes);
        let mut params = self.study.completed(&said);
        let mut obstacles = self.obstacles(&params);
        let is_unpaired = obstacles.iter().any(|it| it.hindrance == Hindrance::Pair);
        if is_unpaired && self.slot == Slot::Weapons && !is_present {
            let offhand = self.game.name_path(Slot::Offhands);
            (all, said) = self.trained(&changes.with(offhand.as_deref().map(|path| (path, ""))));
            params = self.study.completed(&said);
            obstacles = self.obstacles(&params);
            name += " (alone)";
        }
        // Each row gets what it would be given if it were loaded, and says so if that is new.
        let suggested = self.study.suggestions(&said);
        for (_, item) in suggested.iter().filter(|&(path, it)| self.suggested.get(path) != Some(it))
        {
            name += &format!(" (with {item})");
        }
        let is_in_use = |slot| {
            let path = self.game.name_path(slot).unwrap_or_default();
            is_present || is_alike(params.filled(&path), self.params.filled(&path))
        };
        let badge = obstacles.into_iter().filter(|it| self.is_about_the_slot(it)).map(|it| Badge {
            label: it.hindrance.name(),
            usable: !it.hindrance.bars(is_in_use(it.slot)),
            reason: it.reason,
        });
        let badge = badge.min_by_key(|badge| badge.usable);
        Contender { name, changes: all, params, badge, is_present }
    }

    /// `changes` with the skills that go with them, and what is said of the set-up once they are made.
    fn trained(&self, changes: &Params) -> (Params, Params) {
        let said = self.study.trying(changes);
        if self.slot == Slot::Carried || !self.study.options.is_on(AT_CAPS) {
            return (changes.clone(), said);
        }
        let changes = changes.with(self.game.roster.caps(&self.study.completed(&said)).iter());
        let said = self.study.trying(&changes);
        (changes, said)
    }

    /// The obstacles of a scenario, the gravest first.
    fn obstacles(&self, params: &Params) -> Vec<Obstacle> {
        let whole = params.with(self.stand_in.as_ref().map(|(path, name)| (path.as_str(), *name)));
        let scenario = self.game.checked(&whole);
        let mut found = scenario.map(|it| self.game.roster.obstacles(&it)).unwrap_or_default();
        found.arrange_by_key(|it| it.hindrance);
        found
    }

    /// Whether another choice in this slot could remove an obstacle.
    fn is_about_the_slot(&self, obstacle: &Obstacle) -> bool {
        match self.slot {
            Slot::Carried => obstacle.slot != Slot::Styles,
            Slot::Weapons if matches!(obstacle.hindrance, Hindrance::Pair | Hindrance::Range) => {
                true
            }
            slot => obstacle.slot == slot,
        }
    }

    /// Says what play forbids in the part of the set-up that this ranking does not change.
    pub fn faults_elsewhere(&self) -> Vec<String> {
        let faults = self.obstacles(self.params).into_iter();
        let faults = faults.filter(|it| it.hindrance.bars(true) && !self.is_about_the_slot(it));
        faults.map(|it| it.reason).collect()
    }
}

fn changes_nothing(changes: &Params, params: &Params) -> bool {
    changes.iter().all(|(path, _)| is_alike(changes.filled(path), params.filled(path)))
}

fn is_alike(one: Option<&str>, other: Option<&str>) -> bool {
    let [one, other] = [one, other].map(|text| text.unwrap_or_default().trim_start_matches('+'));
    one.eq_ignore_ascii_case(other)
}
