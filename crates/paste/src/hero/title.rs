//! The `Name the Title` of the status, which tells the hero's role or form.

use hitdice_game::{Dialect, Lexicon};

use super::introduction::{alignment, name_ending};
use super::status::names_and_titles;

/// What a heading may mean. Some titles of ranks are also the names of species, so the rest of the
/// status decides between the two.
#[derive(Default)]
pub struct Title {
    pub name: Option<String>,
    pub alignment: Option<&'static str>,
    pub race: Option<&'static str>,
    pub species: Option<&'static str>,
    pub is_feminine: bool,
    /// Each role that has a rank of this name, with the rank's number.
    ranks: Vec<(&'static str, usize)>,
}

impl Title {
    /// Reads a heading. Returns `None` if it has no `the` in it.
    pub fn of(heading: &str, dialect: &Dialect, lexicon: &Lexicon) -> Option<Self> {
        let mut readings = names_and_titles(heading).map(|(name, title)| Self {
            name: name_ending(name).map(str::to_owned),
            ..Self::meaning(&title.to_ascii_lowercase(), dialect, lexicon)
        });
        let first = readings.next()?;
        Some(if first.is_known() { first } else { readings.find(Self::is_known).unwrap_or(first) })
    }

    fn meaning(title: &str, dialect: &Dialect, lexicon: &Lexicon) -> Self {
        // A status with bars has the alignment and the race before the title.
        let (first, rest) = title.split_once(' ').unwrap_or_default();
        let alignment = alignment(first);
        let title = if alignment.is_some() { rest } else { title };
        let mut splits = title.match_indices(' ').take(2).map(|(at, _)| title.split_at(at));
        let with_race = splits.find_map(|(race, title)| {
            Some((dialect.race_ending(race).filter(|_| alignment.is_some())?.1, title.trim_start()))
        });
        let rank = with_race.map_or(title, |(_, title)| title);
        let (ranks, is_feminine) = (dialect.ranks_called(rank), dialect.is_feminine(rank));
        let race = with_race.map(|(race, _)| race).filter(|_| !ranks.is_empty());
        Self { name: None, alignment, race, species: (lexicon.species)(title), is_feminine, ranks }
    }

    pub fn is_known(&self) -> bool {
        self.alignment.is_some() || self.species.is_some() || !self.ranks.is_empty()
    }

    /// The one role that has this title. If two share it, the hero's level decides, since they reach
    /// it at different ranks (botl.c `xlev_to_rank`).
    pub fn role(&self, level: Option<u64>) -> Option<&'static str> {
        let only = |fits: &dyn Fn(usize) -> bool| {
            let mut roles =
                self.ranks.iter().filter(|(_, rank)| fits(*rank)).map(|&(role, _)| role);
            roles.next().filter(|&first| roles.all(|other| other == first))
        };
        let reached = level.map(|level| if level <= 2 { 0 } else { (level as usize + 2) / 4 });
        only(&|_| true).or_else(|| only(&|rank| Some(rank) == reached))
    }
}
