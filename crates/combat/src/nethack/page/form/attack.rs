//! The Attack panel: the action, and what it is made with.

use super::Builder;
use crate::named::Named;
use crate::nethack::fields::*;
use crate::nethack::page::choices::SPELLS;
use crate::nethack::page::controls::chosen;
use crate::nethack::page::{pet, technique};
use crate::nethack::vocabulary::{Action, AttackKind, Gear, People, WeaponKind};
use crate::page::{Control, Row, Section};

impl Builder<'_> {
    pub fn attack(&self) -> Section {
        let make = &self.make;
        let mut skills = self.skills().into_iter().map(|skill| make.skill(skill));
        let mut with_skill = |row: Row| row.into_iter().chain(skills.next()).collect::<Row>();
        let poison =
            |item| if self.edition.poison_at_hand { make.poison(item) } else { Row::new() };
        let mut rows = vec![vec![self.actions()], technique::control(make, self.action)];
        rows.extend(match self.action {
            Action::Melee => vec![
                make.weapon_picker("weapon", WEAPON.label, Some("bare hands")),
                with_skill(make.condition("weapon")),
                poison("weapon"),
                make.weapon_picker("offhand", OFFHAND.label, Some("nothing")),
                make.condition("offhand"),
                poison("offhand"),
                skills.collect(),
            ],
            Action::Fire => vec![
                self.launcher_picker(),
                self.launchers_condition(),
                make.weapon_picker("ammo", "Missile", None),
                with_skill(make.condition("ammo")),
                make.poison("ammo"),
            ],
            Action::Apply => vec![
                make.weapon_picker("weapon", "Polearm", None),
                with_skill(make.condition("weapon")),
                poison("weapon"),
            ],
            Action::Cast => vec![
                vec![Control::picker(self.params(), "spell", SPELL.label, SPELLS, None)],
                with_skill(Row::new()),
                if self.edition.quarterstaff_aid > 0 {
                    make.weapon_picker("weapon", "Wields", Some("nothing"))
                } else {
                    Row::new()
                },
            ],
            Action::MonsterMelee | Action::MonsterFire => {
                [self.monsters_arms(), vec![yours(with_skill(Row::new()))]].concat()
            }
            Action::PetMelee => [pet::controls(make), vec![yours(with_skill(Row::new()))]].concat(),
        });
        rows.push(vec![
            Control::of(self.params(), "", &RULES)
                .in_view()
                .showing(|option| format!("{}'s rules", option.label)),
        ]);
        let erosions = make.erosions(match self.action {
            Action::Melee => &[("weapon", "Weapon's"), ("offhand", "Off hand's")],
            Action::Fire => &[("weapon", "Launcher's"), ("ammo", "Missile's")],
            Action::Apply => &[("weapon", "Polearm's")],
            Action::Cast => &[],
            Action::PetMelee => &[("pet.weapon", "Weapon's")],
            Action::MonsterMelee => &[("monster.weapon", "Weapon's")],
            Action::MonsterFire => &[("monster.ammo", "Missile's")],
        });
        Section::new("Attack", rows, vec![erosions])
    }

    fn actions(&self) -> Control {
        let offered: Vec<_> = self.edition.actions.iter().map(|action| action.name()).collect();
        let menu = Control::of(self.params(), "", &ACTION).among(&offered, Action::Melee.name());
        menu.in_view().showing(|option| match Action::from_name(&option.value) {
            Some(Action::MonsterMelee) => "Monster's melee".to_owned(),
            Some(Action::MonsterFire) => "Monster's volley".to_owned(),
            Some(Action::PetMelee) => "Pet's melee".to_owned(),
            _ => option.label.clone(),
        })
    }

    fn monsters_arms(&self) -> Vec<Row> {
        let make = &self.make;
        let can_wield = self.species.is_none_or(|species| species.has_attack(AttackKind::Weapon));
        match self.action {
            Action::MonsterFire => vec![
                make.weapon_picker("monster.weapon", "Its launcher", Some("none: it throws")),
                make.condition("monster.weapon"),
                make.weapon_picker("monster.ammo", "Its missile", None),
                make.condition("monster.ammo"),
                make.poison("monster.ammo"),
            ],
            _ if can_wield || make.is_held("monster.weapon") => {
                let has_kit = chosen::<Gear>(self.params(), "monster", &GEAR) != Gear::None;
                let nothing = if has_kit { "whatever its kit has" } else { "nothing" };
                vec![
                    make.weapon_picker("monster.weapon", "Its weapon", Some(nothing)),
                    make.condition("monster.weapon"),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn launcher_picker(&self) -> Row {
        let is_idle = self.make.weapon("weapon").is_some_and(|it| it.kind != WeaponKind::Launcher);
        let label = if is_idle { "Wields (not a launcher)" } else { "Launcher" };
        self.make.weapon_picker("weapon", label, Some("none: throw it"))
    }

    fn launchers_condition(&self) -> Row {
        let launcher =
            self.make.weapon("weapon").filter(|weapon| weapon.kind == WeaponKind::Launcher);
        let fields: &[_] = match launcher.map(|launcher| launcher.people) {
            None => &[],
            Some(Some(People::Elves)) if self.edition.uncursed_elven_bows_add_shots => {
                &[ENCHANTMENT, BEATITUDE]
            }
            Some(_) => &[ENCHANTMENT],
        };
        self.make.row("weapon", fields)
    }
}

/// Says whose skill it is, among controls that are another's.
fn yours(skills: Row) -> Row {
    let yours = |skill: Control| {
        let label = format!("Your {}", skill.label.to_lowercase());
        skill.labelled(label)
    };
    skills.into_iter().map(yours).collect()
}
