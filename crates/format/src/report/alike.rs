//! Swings whose steps are the same, so that those can be shown once.

use super::wording::{aim, how_often, percent};
use super::{Event, Report, StepLine, Swing};
use crate::names::list;

/// One or more swings with the same steps of to-hit and damage, such as the arrows of a volley, or a
/// monster's claws. They may differ in name, in how often they are made and in their die.
pub struct Alike<'a>(pub Vec<&'a Swing>);

impl Report {
    /// The swings in groups, each at the place of its first.
    pub fn alike_swings(&self) -> Vec<Alike<'_>> {
        grouped(&self.swings, has_the_same_steps).into_iter().map(Alike).collect()
    }

    /// The runs of swings that follow each other and are alike in name and chance to hit as well.
    pub fn runs_of_swings(&self) -> impl Iterator<Item = &[Swing]> {
        self.swings
            .chunk_by(|a, b| a.name == b.name && aim(a) == aim(b) && has_the_same_steps(a, b))
    }

    /// The [`replies`](Self::replies) in groups, as [`alike_swings`](Self::alike_swings) has the swings.
    pub fn alike_replies(&self) -> Vec<Alike<'_>> {
        grouped(&self.replies, has_the_same_steps).into_iter().map(Alike).collect()
    }
}

impl<'a> Alike<'a> {
    /// The one whose steps stand for all.
    pub fn first(&self) -> &'a Swing {
        self.0[0]
    }

    /// Each name once, with how often that swing is made if it is not just once.
    pub fn names(&self) -> Vec<(&'a str, Option<String>)> {
        let named = grouped(self.0.iter().copied(), |a, b| a.name == b.name);
        named.iter().map(|same| (same[0].name.as_str(), how_often(same))).collect()
    }

    /// Says when they hit, and how often. A monster's later attacks are rolled on larger dice.
    pub fn aim(&self) -> String {
        let (first, last) = (self.first(), self.0[self.0.len() - 1]);
        if self.0.iter().all(|swing| aim(swing) == aim(first)) {
            return aim(first);
        }
        let rules = match (&*first.hits_when, &*last.hits_when) {
            ("", _) | (_, "") => String::new(),
            (first, last) if first == last => format!("Each hits when {first}. "),
            (first, last) => format!("The first hits when {first}, and the last when {last}. "),
        };
        let chances = list(self.0.iter().map(|swing| percent(swing.hit_chance)), "and");
        format!("{rules}In turn, they land {chances} of the time.")
    }

    /// What else they can do, each with its chance, or with the chance for each swing in turn.
    pub fn events(&self) -> Vec<(&'a Event, String)> {
        let chances = |(place, event)| {
            let of = |swing: &&Swing| {
                percent(swing.events.get(place).map_or(0.0, |it: &Event| it.chance))
            };
            let chances: Vec<_> = self.0.iter().map(of).collect();
            let shown = if chances.iter().all(|it| *it == chances[0]) { 1 } else { chances.len() };
            (event, list(&chances[..shown], "and"))
        };
        self.first().events.iter().enumerate().map(chances).collect()
    }

    /// Their part of the action's mean damage.
    pub fn adds(&self) -> f64 {
        self.0.iter().map(|swing| swing.adds).sum()
    }
}

fn grouped<'a>(
    swings: impl IntoIterator<Item = &'a Swing>,
    are_alike: fn(&Swing, &Swing) -> bool,
) -> Vec<Vec<&'a Swing>> {
    let mut groups: Vec<Vec<&Swing>> = Vec::new();
    for swing in swings {
        match groups.iter_mut().find(|group| are_alike(group[0], swing)) {
            Some(group) => group.push(swing),
            None => groups.push(vec![swing]),
        }
    }
    groups
}

fn has_the_same_steps(a: &Swing, b: &Swing) -> bool {
    let same = |a: &[StepLine], b: &[StepLine]| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.comes_to_the_same_as(b))
    };
    same(&a.to_hit, &b.to_hit)
        && same(&a.steps, &b.steps)
        && a.events.iter().map(|it| it.label).eq(b.events.iter().map(|it| it.label))
}
