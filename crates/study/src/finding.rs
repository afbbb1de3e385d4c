//! The answer to a question: in words, as rows, as a chart and as a table.

use std::collections::BTreeMap;

use hitdice_format::names;
use hitdice_format::scenario::{Params, split};
use serde::Serialize;

use super::keys::TARGETS;
use super::outlook::some_of;
use super::{Crowd, Danger, Outlook, Quarry, Relief, Study, Table, Tactic};

/// What a study comes to.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finding {
    /// The answer in a sentence or a few.
    pub verdict: String,
    /// What else to know of the figures.
    pub remarks: Vec<String>,
    /// The figures of each thing that was tried.
    pub rows: Vec<Entry>,
    /// The best of a comparison against each of the others.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub races: Vec<Race>,
    /// The lines to chart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plot: Option<Plot>,
    /// The rows of the table of spells, which has no other `rows`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub spells: Vec<SpellEntry>,
    /// The species that are met in a place, the gravest first. Such a finding has no other `rows`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub dangers: Vec<Danger>,
    /// The one thing that would cut those dangers most.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub relief: Option<Relief>,
    /// The hero's options this turn, the safest first. Such a finding has no other `rows`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub tactics: Vec<Tactic>,
    /// What several attackers do together. Such a finding has no other `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub crowd: Option<Crowd>,
    /// The mobs of an area, the safest first. Such a finding has no other `rows`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub mobs: Vec<Quarry>,
    /// The rows, for people.
    #[serde(skip)]
    pub table: Table,
    /// What each piece of gear does to the spells, for people.
    #[serde(skip)]
    pub gear: Table,
}

impl Finding {
    /// Names the set of targets, if the rows were measured against one.
    pub(super) fn naming_its_set(mut self, study: &Study) -> Self {
        if self.rows.iter().any(|row| row.outlook.worst_case.is_some()) {
            self.name_the_set(study);
        }
        self
    }

    /// Names the study's set of targets in each part that may be read alone.
    pub(super) fn name_the_set(&mut self, study: &Study) {
        let members: Vec<_> = split(study.options.get(TARGETS).unwrap_or_default()).collect();
        let set = names::list(&members, "and");
        self.verdict += &format!(" Measured against {set}.");
        self.table.against = Some(set);
        if let Some(plot) = &mut self.plot {
            plot.y_axis += &format!(", against {}", some_of(&members));
        }
    }
}

/// One spell, as one set-up casts it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpellEntry {
    /// The set-up's name.
    pub setup: String,
    /// The spell's.
    pub name: &'static str,
    /// Its level.
    pub level: i32,
    /// Its school, such as `attack`.
    pub school: &'static str,
    /// The power that one cast takes.
    pub power: i32,
    /// The chance that a cast fails.
    pub failure: f64,
    /// The same with each piece of gear taken off.
    pub without: Vec<Without>,
    /// False if something may change the chance and is not worked out.
    pub exact: bool,
}

/// A spell's failure with some gear taken off.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Without {
    /// One piece, or all that hinders.
    pub gear: String,
    /// The chance that a cast then fails.
    pub failure: f64,
}

/// One thing that was tried.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    /// The set-up, weapon, monster or change.
    pub name: String,
    /// The value that a sweep gave its input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// How it does.
    #[serde(flatten)]
    pub outlook: Outlook,
    /// A ranked monster's round against the hero, if that is worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hits_back: Option<Outlook>,
    /// What stands in the way of a ranked weapon or style in play, if something does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badge: Option<Badge>,
    /// How to get to an outfit or a wish from the present outfit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
    /// The mean hit points that a kill costs with an outfit, in a game without whole fights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit_points_lost: Option<f64>,
    /// How to see it in full.
    #[serde(skip)]
    pub load: Load,
}

impl Entry {
    pub(super) fn new(name: impl Into<String>, outlook: Outlook, load: Load) -> Self {
        Self {
            name: name.into(),
            at: None,
            outlook,
            hits_back: None,
            badge: None,
            change: None,
            hit_points_lost: None,
            load,
        }
    }

    /// Whether advice may name it.
    pub fn is_usable(&self) -> bool {
        self.badge.as_ref().is_none_or(|badge| badge.usable)
    }
}

/// A change of weapons and armor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Change {
    /// The weapons, the main one first, if they change. It is empty for bare hands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wield: Option<Vec<String>>,
    /// What is put on, or for an artifact that works from the pack, carried.
    pub put_on: Vec<String>,
    /// What comes off.
    pub take_off: Vec<String>,
    /// What it brings and no figure counts, such as reflection against rays.
    pub uncounted_gains: Vec<String>,
    /// What it gives up and no figure counts.
    pub uncounted_losses: Vec<String>,
    /// The fields that it changes, by dotted path. Empty text takes a field or an item away.
    pub fields: BTreeMap<String, String>,
}

/// What stands between the hero and a ranked weapon or style.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Badge {
    /// A few words, such as `evades you`.
    pub label: &'static str,
    /// The same as a sentence.
    pub reason: String,
    /// Whether the row may be called best all the same.
    pub usable: bool,
}

/// The scenario behind a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    /// The index of the set-up that the row is based on.
    pub setup: usize,
    /// The changes that turn that set-up into the row's scenario.
    pub changes: Params,
}

/// Two set-ups, each in a fight of its own with the same species.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Race {
    /// The better by the mean.
    pub first: String,
    /// The other.
    pub second: String,
    /// The chance that the first's fight ends in fewer actions.
    pub sooner: f64,
    /// The chance that the second's does.
    pub later: f64,
}

/// Lines over evenly spaced values.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Plot {
    /// What the values are.
    pub x_axis: String,
    /// What the lines' heights are.
    pub y_axis: String,
    /// Whether the heights are chances.
    pub is_chance: bool,
    /// Each value, as it is shown.
    pub values: Vec<String>,
    /// One for each set-up.
    pub lines: Vec<Line>,
    /// Where two lines cross: a place among the values, counted from 0, and a height.
    pub crossings: Vec<(f64, f64)>,
}

/// One set-up in a [`Plot`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Line {
    /// The set-up's name.
    pub name: String,
    /// Its height at each value, where it has one.
    pub heights: Vec<Option<f64>>,
}
