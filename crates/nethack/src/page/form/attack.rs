//! The middle panel: the action, and what it is made with.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section, owned_by};

use super::{Builder, FROM_ITS_GEAR};
use crate::fields::*;

use crate::controls::Spot;
use crate::page::{edits, pet, technique};
use crate::paths;
use crate::vocabulary::{Action, AttackKind, People, WeaponKind};

impl Builder<'_> {
    pub fn attack(&self) -> Section {
        let make = &self.make;
        let mut skills = self.skills().into_iter().map(|skill| make.skill(skill));
        let mut with_skill = |row: Row| row.into_iter().chain(skills.next()).collect::<Row>();
        let poison = |item| {
            if self.edition.rules.poison.works_at_hand { make.poison(item) } else { Row::new() }
        };
        let mut rows = vec![vec![self.actions()], technique::control(make, self.action)];
        rows.extend(match self.action {
            Action::Melee => vec![
                [
                    make.weapon_picker(paths::WEAPON, WEAPON.label, Some("bare hands")),
                    make.weapon_picker(paths::OFFHAND, OFFHAND.label, Some("nothing")),
                ]
                .concat(),
                with_skill(make.condition(paths::WEAPON)),
                [make.make_of(paths::WEAPON), poison(paths::WEAPON)].concat(),
                owned_by(
                    "Off hand",
                    [
                        make.condition(paths::OFFHAND),
                        make.make_of(paths::OFFHAND),
                        poison(paths::OFFHAND),
                    ]
                    .concat(),
                ),
                skills.collect(),
            ],
            Action::Fire => vec![
                [self.launcher_picker(), make.weapon_picker(paths::AMMO, "Missile", None)].concat(),
                with_skill(make.condition(paths::AMMO)),
                make.make_of(paths::AMMO),
                [owned_by("Launcher", self.launchers_condition()), make.poison(paths::AMMO)]
                    .concat(),
            ],
            Action::Apply => vec![
                make.weapon_picker(paths::WEAPON, "Polearm", None),
                with_skill(make.condition(paths::WEAPON)),
                [make.make_of(paths::WEAPON), poison(paths::WEAPON)].concat(),
            ],
            Action::Cast => vec![
                vec![Control::picker(
                    self.params(),
                    paths::SPELL,
                    SPELL.label,
                    Catalog::Spells,
                    None,
                )],
                with_skill(Row::new()),
                make.own(Spot::Spell).concat(),
                if self.edition.rules.spells.quarterstaff_aid > 0 {
                    make.weapon_picker(paths::WEAPON, "Wields", Some("nothing"))
                } else {
                    Row::new()
                },
            ],
            Action::Zap => vec![
                vec![Control::picker(
                    self.params(),
                    paths::WAND_NAME,
                    WAND.label,
                    Catalog::Wands,
                    None,
                )],
                make.row(paths::WAND, fields![BEATITUDE]),
            ],
            Action::MonsterMelee | Action::MonsterFire => {
                [self.monsters_arms(), vec![yours(with_skill(Row::new()))]].concat()
            }
            Action::MonsterBreathe => Vec::new(),
            Action::PetMelee => [pet::controls(make), vec![yours(with_skill(Row::new()))]].concat(),
        });
        if matches!(self.action, Action::MonsterMelee | Action::MonsterBreathe) {
            rows.extend(self.own_weapon());
        }
        let rules = Control::of(self.params(), "", &RULES)
            .in_view()
            .showing(|option| format!("{}'s rules", option.label));
        let erosions = make.erosions(match self.action {
            Action::Melee => &[(paths::WEAPON, "Weapon's"), (paths::OFFHAND, "Off hand's")],
            Action::Fire => &[(paths::WEAPON, "Launcher's"), (paths::AMMO, "Missile's")],
            Action::Apply => &[(paths::WEAPON, "Polearm's")],
            Action::Cast | Action::Zap | Action::MonsterBreathe => &[],
            Action::PetMelee => &[(paths::PET_WEAPON, "Weapon's")],
            Action::MonsterMelee => &[(paths::MONSTER_WEAPON, "Weapon's")],
            Action::MonsterFire => &[(paths::MONSTER_AMMO, "Missile's")],
        });
        let count =
            make.row(paths::AMMO, if self.action == Action::Fire { fields![COUNT] } else { &[] });
        Section::new("With", rows, vec![count, erosions, vec![rules]])
    }

    /// The page shows the hero's melee beside the monster's attack, so its weapon stays in view.
    fn own_weapon(&self) -> [Row; 2] {
        let skill =
            self.melee_skills().into_iter().take(1).filter(|it| !self.skills().contains(it));
        let mut condition = self.make.condition(paths::WEAPON);
        condition.extend(skill.map(|skill| self.make.skill(skill)));
        [self.make.weapon_picker(paths::WEAPON, "Your weapon", Some("bare hands")), condition]
    }

    fn actions(&self) -> Control {
        let offered: Vec<_> =
            self.edition.coverage.actions.iter().map(|action| action.name()).collect();
        let menu = Control::of(self.params(), "", &ACTION).among(&offered, Action::Melee.name());
        menu.in_view().showing(|option| match Action::from_name(&option.value) {
            Some(Action::Fire) => "Shoot".to_owned(),
            Some(Action::Apply) => "Reach".to_owned(),
            Some(Action::MonsterMelee) => "Its melee".to_owned(),
            Some(Action::MonsterFire) => "Its volley".to_owned(),
            Some(Action::MonsterBreathe) => "Its breath".to_owned(),
            Some(Action::PetMelee) => "Pet's melee".to_owned(),
            _ => option.label.clone(),
        })
    }

    fn monsters_arms(&self) -> Vec<Row> {
        let make = &self.make;
        let can_wield = self.species.is_none_or(|species| species.has_attack(AttackKind::Weapon));
        let has_gear = edits::has_gear(self.params());
        let throws = if has_gear && !make.is_held(paths::MONSTER_AMMO) {
            FROM_ITS_GEAR
        } else {
            "none: it throws"
        };
        match self.action {
            Action::MonsterFire => vec![
                [
                    make.weapon_picker(paths::MONSTER_WEAPON, "Its launcher", Some(throws)),
                    make.weapon_picker(
                        paths::MONSTER_AMMO,
                        "Its missile",
                        has_gear.then_some(FROM_ITS_GEAR),
                    ),
                ]
                .concat(),
                [make.condition(paths::MONSTER_AMMO), make.poison(paths::MONSTER_AMMO)].concat(),
                owned_by("Launcher", make.condition(paths::MONSTER_WEAPON)),
            ],
            _ if can_wield || make.is_held(paths::MONSTER_WEAPON) => {
                let nothing = if has_gear { FROM_ITS_GEAR } else { "nothing" };
                vec![
                    make.weapon_picker(paths::MONSTER_WEAPON, "Its weapon", Some(nothing)),
                    make.condition(paths::MONSTER_WEAPON),
                    make.make_of(paths::MONSTER_WEAPON),
                    match self.edition.rules.poison.works_at_hand {
                        true => make.poison(paths::MONSTER_WEAPON),
                        false => Row::new(),
                    },
                ]
            }
            _ => Vec::new(),
        }
    }

    fn launcher_picker(&self) -> Row {
        let is_idle =
            self.make.weapon(paths::WEAPON).is_some_and(|it| it.kind != WeaponKind::Launcher);
        let label = if is_idle { "Wields (not a launcher)" } else { "Launcher" };
        self.make.weapon_picker(paths::WEAPON, label, Some("none: throw it"))
    }

    fn launchers_condition(&self) -> Row {
        let launcher =
            self.make.weapon(paths::WEAPON).filter(|weapon| weapon.kind == WeaponKind::Launcher);
        let fields: &[_] = match launcher.map(|launcher| launcher.people) {
            None => &[],
            Some(Some(People::Elves))
                if self.edition.rules.missiles.uncursed_elven_bows_add_shots =>
            {
                fields![ENCHANTMENT, BEATITUDE]
            }
            Some(_) => fields![ENCHANTMENT],
        };
        self.make.row(paths::WEAPON, fields)
    }
}

/// Labels a skill as the hero's, for when it stands among the controls of a pet or a monster.
fn yours(skills: Row) -> Row {
    owned_by("Your", skills)
}
