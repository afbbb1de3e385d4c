//! NetHack's form: only the controls that the set-up in hand reads.

use super::choices::{ARMOR, MONSTERS, WEAPONS};
use crate::named::Named;
use crate::nethack::NetHack;
use crate::nethack::fields::*;
use crate::nethack::rules::hit_points;
use crate::nethack::setup::Setup;
use crate::nethack::tables::{RoleFacts, WeaponType};
use crate::nethack::vocabulary::{ItemClass, Rank, Role, Skill};
use crate::page::{Control, Form, Row, Section};
use crate::report::wording::capitalized;
use crate::scenario::field::{Field, join};
use crate::scenario::{MOST_ENTRIES, check};
use crate::{Params, names};

pub fn form(game: &'static NetHack, params: &Params) -> Form {
    let role = Control::of(params, "hero", &ROLE).chosen().and_then(Role::from_name);
    let read = |scenario| Setup::read(game, &check(&scenario, FIELDS).ok()?.0).ok();
    let builder = Builder {
        game,
        params,
        role: game.tables.role(role.unwrap_or(Role::Valkyrie)),
        setup: params.scenario().ok().and_then(read),
    };
    vec![builder.hero(), builder.attack(), builder.target()]
}

struct Builder<'a> {
    game: &'static NetHack,
    params: &'a Params,
    role: &'static RoleFacts,
    /// Unless some field is wrong.
    setup: Option<Setup>,
}

impl Builder<'_> {
    fn row(&self, parent: &str, fields: &[Field]) -> Row {
        fields.iter().map(|field| Control::of(self.params, parent, field)).collect()
    }

    fn hero(&self) -> Section {
        let row = |fields| self.row("hero", fields);
        let mut riding = row(&[RIDING]);
        riding.extend(self.params.is_on("hero.riding").then(|| self.skill(Skill::Riding)));
        let mut more = vec![
            row(&[INCREASE_ACCURACY, INCREASE_DAMAGE]),
            row(&[ALIGNMENT, ENCUMBRANCE]),
            riding,
        ];
        more.extend(self.outfit("hero", &[BEATITUDE]));
        more.extend(self.other_skills().chunks(2).map(<[_]>::to_vec));
        Section {
            title: "Hero",
            rows: vec![row(&[ROLE, RACE, LEVEL]), row(&[STRENGTH, DEXTERITY, LUCK])],
            more,
        }
    }

    fn attack(&self) -> Section {
        let mut rows = vec![vec![Control::picker(
            self.params,
            "weapon.name",
            WEAPON.label,
            WEAPONS,
            Some("bare hands"),
        )]];
        let mut skills = self.skills_in_hand().into_iter().map(|skill| self.skill(skill));
        rows.push(self.condition("weapon").into_iter().chain(skills.next()).collect());
        rows.push(vec![Control::picker(
            self.params,
            "offhand.name",
            OFFHAND.label,
            WEAPONS,
            Some("nothing"),
        )]);
        rows.push(self.condition("offhand"));
        rows.push(skills.collect());
        rows.retain(|row| !row.is_empty());

        let erosion = [("weapon", "Weapon's erosion"), ("offhand", "Off hand's erosion")]
            .into_iter()
            .filter(|(hand, _)| self.is_held(hand))
            .map(|(hand, label)| Control::of(self.params, hand, &EROSION).labelled(label));
        let erosion: Row = erosion.collect();
        Section {
            title: "Attack",
            rows,
            more: if erosion.is_empty() { vec![] } else { vec![erosion] },
        }
    }

    fn target(&self) -> Section {
        let species =
            self.params.filled("monster.name").and_then(|name| self.game.tables.get_species(name));
        let monster = self.setup.as_ref().map(|setup| &setup.monster);
        let level = monster.map(|monster| monster.level).or(species.map(|species| species.level));
        let ac = species
            .map(|species| species.ac - monster.map_or(0, |monster| monster.worn.protection()));
        let dice = species.zip(level).map(|(species, level)| hit_points::dice(species, level));
        let number = |field, default| Control::by_default(self.params, "monster", field, default);

        let level_control = match self.params.is_on("monster.level_from_depth") {
            true => Control::of(self.params, "hero", &DEPTH),
            false => number(&MONSTER_LEVEL, species.map(|species| species.level)),
        };
        let hit_points = number(&MONSTER_HP, dice.map(|dice| dice.mean() as i32))
            .hinting(dice.map(|dice| dice.to_string()).unwrap_or_default());
        let rows = vec![
            vec![Control::picker(self.params, "monster.name", MONSTER.label, MONSTERS, None)],
            vec![level_control, number(&MONSTER_AC, ac), hit_points],
            self.row("monster", &[LEVEL_FROM_DEPTH]),
        ];
        let mut more = vec![self.row("monster", &[STATUS])];
        more.extend(self.outfit("monster", &[ENCHANTMENT, EROSION]));
        Section { title: "Target", rows, more }
    }

    fn is_held(&self, item: &str) -> bool {
        self.params.filled(&join(item, "name")).is_some()
    }

    fn weapon(&self, item: &str) -> Option<&'static WeaponType> {
        Some(self.game.tables.weapons().get(self.params.filled(&join(item, "name"))?)?.base)
    }

    /// The enchantment and beatitude of a weapon, if there is one.
    fn condition(&self, item: &str) -> Row {
        match self.weapon(item) {
            _ if !self.is_held(item) => Row::new(),
            Some(weapon) if weapon.class == ItemClass::Stone => self.row(item, &[BEATITUDE]),
            _ => self.row(item, &[ENCHANTMENT, BEATITUDE]),
        }
    }

    fn skills_in_hand(&self) -> Vec<Skill> {
        let mut skills: Vec<Skill> = ["weapon", "offhand"]
            .into_iter()
            .filter_map(|hand| Some(self.weapon(hand)?.skill))
            .collect();
        skills.dedup();
        skills.extend((!self.is_held("weapon")).then(|| self.role.unarmed_skill()));
        skills.extend(self.is_held("offhand").then_some(Skill::TwoWeapons));
        skills
    }

    /// A menu of ranks, which marks those that the role cannot reach.
    fn skill(&self, skill: Skill) -> Control {
        let is_unarmed = matches!(skill, Skill::BareHands | Skill::MartialArts);
        let ranks = if is_unarmed { Rank::NAMES } else { &Rank::NAMES[..=Rank::Expert.index()] };
        let label = match skill {
            Skill::BareHands | Skill::MartialArts | Skill::TwoWeapons => capitalized(skill.name()),
            _ => format!("{} skill", capitalized(skill.name())),
        };
        let cap = self.role.cap(skill).max(Rank::Basic);
        Control::blank(self.params, skill_path(skill), &label)
            .among(ranks, Rank::Unskilled.name())
            .showing(|option| {
                let is_beyond = Rank::from_name(&option.value).is_some_and(|rank| rank > cap);
                [option.label.as_str(), if is_beyond { " (over cap)" } else { "" }].concat()
            })
    }

    /// Skills that were set for some other weapon, so that they can still be changed.
    fn other_skills(&self) -> Row {
        let mut shown = self.skills_in_hand();
        shown.extend(self.params.is_on("hero.riding").then_some(Skill::Riding));
        let is_set = |skill: &Skill| {
            !shown.contains(skill) && self.params.filled(&skill_path(*skill)).is_some()
        };
        Skill::ALL.iter().copied().filter(is_set).map(|skill| self.skill(skill)).collect()
    }

    /// A picker for each piece that is worn, with the `details` that count, and one to add another.
    fn outfit(&self, wearer: &str, details: &[Field]) -> Vec<Row> {
        let pieces = (0..MOST_ENTRIES).map(|place| format!("{wearer}.worn.{place}"));
        let picker = |piece: &str, label| {
            vec![Control::picker(self.params, &join(piece, "name"), label, ARMOR, Some("nothing"))]
        };
        let last_worn = pieces.clone().rposition(|piece| self.is_held(&piece));
        let mut rows = Vec::new();
        for piece in pieces.clone().filter(|piece| self.is_held(piece)) {
            rows.extend([picker(&piece, "Wears"), self.row(&piece, details)]);
        }
        let mut free = pieces.clone().skip(last_worn.map_or(0, |last| last + 1)).chain(pieces);
        rows.extend(
            free.find(|piece| !self.is_held(piece)).map(|piece| picker(&piece, "Add armor")),
        );
        rows
    }
}

fn skill_path(skill: Skill) -> String {
    join("hero.skills", &names::fold(skill.name()))
}
