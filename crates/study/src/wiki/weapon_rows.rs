//! The rows of a weapon's table. They go by names, so that several games can share them.

use hitdice_format::Arrange;
use hitdice_game::{TargetKind, WeaponTrial};

use super::hit::Figures;
use super::target_kinds::{Hits, are_equal, covers};

/// One kind of target, and what the weapon must be for it to matter.
#[derive(Clone)]
pub struct Row {
    condition: Option<&'static str>,
    is_large: bool,
    qualities: Vec<String>,
    /// Further qualities, of which the target has any one.
    either: Vec<String>,
    /// The qualities that go without saying, since every species with the others has them.
    implied: Vec<String>,
    species: Vec<&'static str>,
    /// The hit for each game and enchantment, if that game has such a target.
    pub hits: Vec<Option<Figures>>,
}

impl Row {
    /// The rows that these weapons call for, with their hits at these enchantments.
    pub async fn all(trials: &[&WeaponTrial], enchantments: &[i32]) -> Vec<Self> {
        let mut rows = Vec::<Self>::new();
        for trial in trials {
            for row in Self::of(trial, enchantments).await {
                rows.extend(rows.iter().all(|known| !known.is_for_the_same(&row)).then_some(row));
            }
        }
        rows.arrange_by_key(|row| (row.condition, row.qualities.len()));
        let mut merged = Vec::<Self>::new();
        for mut row in rows {
            row.hits = trials.iter().flat_map(|trial| row.hits_of(trial, enchantments)).collect();
            if !merged.iter_mut().any(|earlier| earlier.take_in(&row)) {
                merged.push(row);
            }
        }
        merged
    }

    async fn of(trial: &WeaponTrial, enchantments: &[i32]) -> Vec<Self> {
        let (mut rows, mut plain) = (Vec::new(), Hits::new(trial, None, enchantments));
        for condition in [None].into_iter().chain(trial.conditions.iter().copied().map(Some)) {
            let mut hits = Hits::new(trial, condition, enchantments);
            let mut kinds: Vec<_> = hits.kinds().await.into_iter().collect();
            kinds.arrange_by_key(|(it, _)| (it.qualities.len(), it.qualities.clone(), it.is_large));
            let mut kept = Vec::new();
            for (kind, species) in kinds {
                // A row that is as without the condition is needed only as an exception to another.
                let is_needed = condition.is_none()
                    || !are_equal(&hits.on(&kind), &plain.on(&kind))
                    || kept.iter().any(|wider| covers(&kind, wider));
                if is_needed {
                    let names = |places: &[usize]| {
                        places.iter().map(|&at| trial.qualities[at].clone()).collect()
                    };
                    rows.push(Self {
                        condition,
                        is_large: kind.is_large,
                        qualities: names(&kind.qualities),
                        either: Vec::new(),
                        implied: names(&implied(trial, &kind)),
                        species,
                        hits: Vec::new(),
                    });
                    kept.push(kind);
                }
            }
        }
        rows
    }

    fn is_for_the_same(&self, other: &Self) -> bool {
        (self.condition, self.is_large) == (other.condition, other.is_large)
            && self.qualities.len() == other.qualities.len()
            && self.qualities.iter().all(|quality| other.qualities.contains(quality))
    }

    fn hits_of(&self, trial: &WeaponTrial, enchantments: &[i32]) -> Vec<Option<Figures>> {
        let place = |name| trial.qualities.iter().position(|known| known == name);
        let kind =
            self.qualities.iter().map(place).collect::<Option<Vec<_>>>().map(|mut qualities| {
                qualities.arrange();
                TargetKind { is_large: self.is_large, qualities }
            });
        let kind = kind
            .filter(|kind| trial.species.iter().any(|(_, species)| covers(species, kind)))
            .filter(|_| self.condition.is_none_or(|it| trial.conditions.contains(&it)));
        let hit =
            |&plus: &i32| Some(Figures::of(&(trial.hit)(kind.as_ref()?, self.condition, plus)));
        enchantments.iter().map(hit).collect()
    }

    /// Makes this row stand for `other` too, if they have the same hits and differ in one quality.
    fn take_in(&mut self, other: &Self) -> bool {
        let lacking = |these: &[String], those: &[String]| -> Vec<String> {
            these.iter().filter(|it| !those.contains(it)).cloned().collect()
        };
        let own = lacking(&self.qualities, &other.qualities);
        let new = lacking(&other.qualities, &self.qualities);
        let fits = (self.condition, self.is_large) == (other.condition, other.is_large)
            && self.hits == other.hits
            && (own.len(), new.len()) == (usize::from(self.either.is_empty()), 1);
        if fits {
            self.qualities.retain(|quality| !own.contains(quality));
            self.either.extend(own.into_iter().chain(new));
            self.implied.retain(|quality| other.implied.contains(quality));
            self.species.extend(&other.species);
        }
        fits
    }

    /// `small, hates silver, if blessed`.
    pub fn against(&self) -> String {
        let mut parts = vec![if self.is_large { "large" } else { "small" }.to_owned()];
        parts.extend(self.qualities.iter().filter(|it| !self.implied.contains(it)).cloned());
        if !self.either.is_empty() {
            let either = if parts.len() > 1 { "and either " } else { "" };
            parts.push([either, &self.either.join(" or ")].concat());
        }
        parts.extend(self.condition.map(|condition| format!("if {condition}")));
        parts.join(", ")
    }

    /// `imp, quasit and 12 more`.
    pub fn examples(&self) -> String {
        match &self.species[..] {
            [first, second, rest @ ..] if rest.len() > 1 => {
                format!("{first}, {second} and {} more", rest.len())
            }
            few => few.join(", "),
        }
    }
}

/// The qualities of `kind` that come with one of its others in every species, as being undead does
/// with being a shade.
fn implied(trial: &WeaponTrial, kind: &TargetKind) -> Vec<usize> {
    let brings = |one: &usize, other: &usize| {
        let species = trial.species.iter().map(|(_, species)| &species.qualities);
        species.filter(|all| all.contains(one)).all(|all| all.contains(other))
    };
    let mut implied = Vec::new();
    for quality in &kind.qualities {
        let mut stated = kind.qualities.iter().filter(|&it| it != quality && !implied.contains(it));
        if stated.any(|other| brings(other, quality)) {
            implied.push(*quality);
        }
    }
    implied
}
