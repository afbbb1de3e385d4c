//! The places that can be asked about, and how each is filled with monsters.

use std::ops::RangeInclusive;

use super::draw::Climate;
use crate::combatants::Hero;
use crate::edition::Dungeon;
use crate::vocabulary::Element;

/// The Sanctum is on a level from 45 to 53.
const USUAL_SANCTUM: i32 = 49;

pub struct Site {
    pub id: &'static str,
    pub label: &'static str,
    pub set: &'static str,
    /// The word that goes before `set` at the start of a sentence.
    opening: &'static str,
    /// The dungeon levels that it can be on. The Planes are on none.
    depths: Option<RangeInclusive<i32>>,
    pub filling: Filling,
}

#[derive(Clone, Copy)]
pub enum Filling {
    /// By the draw of a random monster.
    Draw(Climate),
    /// By the Mines' own list, which falls back on that draw.
    Mines(Climate),
    /// With the residents that were counted there.
    Residents,
    /// With those that were counted in the Quest of the hero's role.
    Quest,
}

#[rustfmt::skip]
pub fn of(dungeon: Dungeon) -> Vec<Site> {
    use Filling::*;
    let site = |id, label, opening, set, depths, filling| Site { id, label, set, opening, depths, filling };
    let is_old = dungeon == Dungeon::V3_6_7;
    // 5.0.0 loses a branch's alignment as it loads it, and gives Gehennom a temperature.
    let mines = Climate { is_lawful: is_old, ..Climate::default() };
    let hell = |element| Climate { is_hell: true, is_lawful: false, favors: (!is_old).then_some(element) };
    let mut sites = vec![
        site("dungeon", "Main dungeon", "In", "the main dungeon", Some(1..=i32::MAX), Draw(Climate::default())),
        site("mines", "Mines", "In", "the Mines", Some(3..=13), Mines(mines)),
        site("mines arrivals", "Mines: later arrivals", "Among", "later arrivals in the Mines", Some(3..=13), Draw(mines)),
        site("quest", "Your Quest", "On", "your Quest", Some(11..=21), Quest),
        site("castle", "Castle", "In", "the Castle", Some(25..=29), Residents),
        site("gehennom", "Gehennom", "In", "Gehennom", Some(26..=53), Draw(hell(Element::Fire))),
    ];
    sites.extend((!is_old).then(|| {
        site("cold gehennom", "Gehennom: a cold level", "On", "a cold level of Gehennom", Some(26..=53), Draw(hell(Element::Cold)))
    }));
    sites.extend([
        site("earth", "Plane of Earth", "On", "the Plane of Earth", None, Residents),
        site("air", "Plane of Air", "On", "the Plane of Air", None, Residents),
        site("fire", "Plane of Fire", "On", "the Plane of Fire", None, Residents),
        site("water", "Plane of Water", "On", "the Plane of Water", None, Residents),
        site("astral", "Astral Plane", "On", "the Astral Plane", None, Residents),
    ]);
    sites
}

impl Site {
    /// The hero's depth, or the nearest that this place can be on. A Plane counts as the Sanctum's
    /// depth and half the hero's level (dungeon.c `level_difficulty`).
    pub fn depth_for(&self, hero: &Hero) -> i32 {
        match &self.depths {
            Some(depths) => hero.depth.clamp(*depths.start(), *depths.end()),
            None => USUAL_SANCTUM + hero.level / 2,
        }
    }

    pub fn whereabouts(&self, depth: i32) -> String {
        match self.is_a_plane() {
            true => format!("{} {}", self.opening, self.set),
            false => format!("{} {}, at dungeon level {depth}", self.opening, self.set),
        }
    }

    pub fn is_a_plane(&self) -> bool {
        self.depths.is_none()
    }

    fn is_hell(&self) -> bool {
        matches!(self.filling, Filling::Draw(Climate { is_hell: true, .. }))
    }

    /// monmove.c `onscary`.
    pub fn allows_elbereth(&self) -> bool {
        !self.is_hell() && !self.is_a_plane()
    }

    /// What else sets this place apart.
    pub fn remark(&self) -> Option<String> {
        let remark = match self.is_a_plane() {
            true => format!(
                "Elbereth does nothing on the Planes. Monsters have the levels that they get if the \
                 Sanctum was on dungeon level {USUAL_SANCTUM}."
            ),
            false => "Elbereth does nothing in Gehennom. What else it changes in a fight, such as \
                      how often a demon summons help, is left out."
                .to_owned(),
        };
        (!self.allows_elbereth()).then_some(remark)
    }
}
