//! NetHack's form: only the controls that the action in hand reads.

use super::choices::{MONSTERS, SPELLS};
use super::controls::{self, Controls, chosen};
use super::{pet, technique};
use crate::Params;
use crate::named::Named;
use crate::nethack::edition::Edition;
use crate::nethack::fields::*;
use crate::nethack::rules::{bonuses, hit_points};
use crate::nethack::setup::Setup;
use crate::nethack::tables::Species;
use crate::nethack::vocabulary::{
    Action, AttackKind, Attribute, Element, Gear, People, Power, Role, Skill, Trait, WeaponKind,
};
use crate::nethack::{NetHack, actions};
use crate::page::{Control, Form, Row, Section};
use crate::scenario::check;

/// The resistances that can change what a monster's blow takes.
const RESISTANCES_THAT_COUNT: [Element; 7] = [
    Element::Poison,
    Element::Fire,
    Element::Cold,
    Element::Shock,
    Element::Acid,
    Element::DrainLife,
    Element::Magic,
];

pub fn form(game: &'static NetHack, params: &Params) -> Form {
    let tables = &game.tables;
    let read = |scenario| Setup::read(game, &check(&scenario, game.edition.fields).ok()?.0).ok();
    let builder = Builder {
        edition: game.edition,
        make: Controls {
            tables,
            params,
            role: tables.role(chosen(params, "hero", &role(game.edition.roles))),
        },
        action: controls::action(game.edition, params),
        species: params.filled("monster.name").and_then(|name| tables.species.get(name)),
        setup: params.scenario().ok().and_then(read),
    };
    let hero =
        if builder.action.is_the_monsters() { builder.hero_as_target() } else { builder.hero() };
    let monster = if builder.action.is_the_monsters() {
        builder.monster_as_attacker()
    } else {
        builder.target()
    };
    vec![hero, builder.attack(), monster]
}

struct Builder<'a> {
    edition: &'static Edition,
    make: Controls<'a>,
    action: Action,
    species: Option<&'static Species>,
    /// Unless some field is wrong.
    setup: Option<Setup>,
}

impl Builder<'_> {
    fn params(&self) -> &Params {
        self.make.params
    }

    fn hero(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row("hero", fields));
        let mut rows = vec![make.character(self.edition)];
        let mut more = Vec::new();
        if self.action == Action::Cast {
            let by_wisdom = make.role.casting.attribute == Attribute::Wisdom;
            rows.push(row(if by_wisdom {
                &[WISDOM, INTELLIGENCE, DEXTERITY]
            } else {
                &[INTELLIGENCE, DEXTERITY]
            }));
            rows.extend(make.outfit("hero", &[]));
            rows.extend(
                (make.role.name == Role::Knight).then(|| self.carrying(Power::DoublesSpells)),
            );
        } else if self.action == Action::PetMelee {
            more.extend([row(&[ALIGNMENT]), self.polymorph()]);
        } else {
            rows.push(row(&[STRENGTH, DEXTERITY, LUCK]));
            more.push(row(&[INCREASE_ACCURACY, INCREASE_DAMAGE]));
            more.push(row(if self.action == Action::Melee {
                &[ALIGNMENT, ENCUMBRANCE]
            } else {
                &[ALIGNMENT]
            }));
            more.push(
                row(&[RIDING])
                    .into_iter()
                    .chain(self.is_riding().then(|| make.skill(Skill::Riding)))
                    .collect(),
            );
            more.push(self.polymorph());
            let needs_depth = self.action == Action::Melee
                && self.params().filled("hero.form").is_some()
                && !self.is_level_from_depth();
            more.extend(needs_depth.then(|| row(&[DEPTH])));
            more.extend(make.outfit(
                "hero",
                if self.edition.gloves_enchant_fists {
                    &[ENCHANTMENT, BEATITUDE]
                } else {
                    &[BEATITUDE]
                },
            ));
        }
        let riding = (self.is_riding() && !matches!(self.action, Action::Cast | Action::PetMelee))
            .then_some(Skill::Riding);
        more.extend(
            make.other_skills(&self.skills().into_iter().chain(riding).collect::<Vec<_>>()),
        );
        Section::new("Hero", rows, more)
    }

    fn hero_as_target(&self) -> Section {
        let (make, row) = (&self.make, |fields| self.make.row("hero", fields));
        let mut resistances = Control::of(self.params(), "hero", &RESISTANCES)
            .any_of(&RESISTANCES_THAT_COUNT.map(Element::name));
        if self.edition.innate_resistances {
            resistances = resistances.labelled("Resistances, beyond those of role and race");
        }
        let rows = vec![make.character(self.edition), row(&[HERO_AC, HERO_HP]), vec![resistances]];
        let catching = self.action == Action::MonsterFire && self.edition.missiles_can_be_caught;
        let mut more = vec![
            self.carrying(Power::HalvesDamage),
            row(if catching { &[DEXTERITY, ENCUMBRANCE] } else { &[ALIGNMENT] }),
            self.polymorph(),
            make.weapon_picker("weapon", "Wields", Some("nothing")),
        ];
        more.extend(make.outfit("hero", &[]));
        more.extend(self.is_riding().then(|| row(&[RIDING])));
        Section::new("Hero", rows, more)
    }

    fn attack(&self) -> Section {
        let make = &self.make;
        let offered: Vec<_> = self.edition.actions.iter().map(|action| action.name()).collect();
        let actions = Control::of(self.params(), "", &ACTION)
            .among(&offered, Action::Melee.name())
            .in_view()
            .showing(|option| match Action::from_name(&option.value) {
                Some(Action::MonsterMelee) => "Monster's melee".to_owned(),
                Some(Action::MonsterFire) => "Monster's volley".to_owned(),
                Some(Action::PetMelee) => "Pet's melee".to_owned(),
                _ => option.label.clone(),
            });
        let mut skills = self.skills().into_iter().map(|skill| make.skill(skill));
        let mut with_skill = |row: Row| row.into_iter().chain(skills.next()).collect::<Row>();
        let poison =
            |item| if self.edition.poison_at_hand { make.poison(item) } else { Row::new() };
        let mut rows = vec![vec![actions], technique::control(make, self.action)];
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
                make.weapon_picker("weapon", "Launcher", Some("none: throw it")),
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

    fn target(&self) -> Section {
        let (make, monster) = (&self.make, self.setup.as_ref().map(|setup| &setup.monster));
        let level =
            monster.map(|monster| monster.level).or(self.species.map(|species| species.level));
        let ac = self
            .species
            .map(|species| species.ac - monster.map_or(0, |monster| monster.worn.protection()));
        let dice = self
            .species
            .zip(level)
            .map(|(species, level)| hit_points::dice(self.edition, species, level));
        let number = |field, default| Control::by_default(self.params(), "monster", field, default);
        let mut ac = number(&MONSTER_AC, ac);
        if monster.is_some_and(|monster| monster.gear != Gear::None) {
            ac = ac.hinting("by kit".to_owned());
        }
        let hit_points = number(&MONSTER_HP, dice.as_ref().map(|dice| dice.mean() as i32))
            .hinting(dice.map(|dice| dice.to_string()).unwrap_or_default());

        let mut situation = self.distance_and_gear();
        let is_studied = self
            .setup
            .as_ref()
            .is_some_and(|setup| actions::strikes(setup).iter().any(bonuses::studies_anatomy));
        situation.extend(make.row(
            "monster",
            if is_studied || self.params().filled("monster.previous_kills").is_some() {
                &[PREVIOUS_KILLS]
            } else {
                &[]
            },
        ));
        let rows = vec![
            self.species_picker(),
            vec![self.level(), ac, hit_points],
            situation,
            make.row("monster", &[LEVEL_FROM_DEPTH]),
        ];
        let mut more = vec![
            make.row("monster", &[STATUS]),
            make.weapon_picker("monster.weapon", "Wields", Some("nothing")),
        ];
        more.extend(make.outfit("monster", &[ENCHANTMENT, EROSION]));
        Section::new("Target", rows, more)
    }

    fn monster_as_attacker(&self) -> Section {
        let facts = std::iter::once(self.level()).chain(self.distance_and_gear()).collect();
        let rows =
            vec![self.species_picker(), facts, self.make.row("monster", &[LEVEL_FROM_DEPTH])];
        Section::new("Monster", rows, self.make.outfit("monster", &[]))
    }

    fn species_picker(&self) -> Row {
        vec![Control::picker(self.params(), "monster.name", MONSTER.label, MONSTERS, None)]
    }

    fn level(&self) -> Control {
        match self.is_level_from_depth() {
            true => Control::of(self.params(), "hero", &DEPTH),
            false => Control::by_default(
                self.params(),
                "monster",
                &MONSTER_LEVEL,
                self.species.map(|species| species.level),
            ),
        }
    }

    fn distance_and_gear(&self) -> Row {
        let is_ranged = matches!(self.action, Action::Fire | Action::Cast | Action::MonsterFire);
        let has_kit = self.species.is_some_and(|species| species.traits.has(Trait::RoyalKit))
            || chosen::<Gear>(self.params(), "monster", &GEAR) != Gear::None;
        let distance = is_ranged.then(|| {
            Control::by_default(self.params(), "monster", &DISTANCE, Some(Setup::USUAL_DISTANCE))
        });
        distance
            .into_iter()
            .chain(has_kit.then(|| Control::of(self.params(), "monster", &GEAR)))
            .collect()
    }

    fn polymorph(&self) -> Row {
        if !self.edition.covers_forms && self.params().filled("hero.form").is_none() {
            return Row::new();
        }
        vec![Control::picker(
            self.params(),
            "hero.form",
            FORM.label,
            MONSTERS,
            Some("your own form"),
        )]
    }

    /// Check boxes for the artifacts that have this power from the pack.
    fn carrying(&self, power: Power) -> Row {
        let artifacts =
            self.make.tables.artifacts.iter().filter(|artifact| artifact.powers.has(power));
        let names: Vec<&str> = artifacts.map(|artifact| artifact.name.as_str()).collect();
        vec![Control::of(self.params(), "hero", &CARRYING).any_of(&names)]
    }

    /// The skills that the action is made with, the main one first.
    fn skills(&self) -> Vec<Skill> {
        let (make, of) = (&self.make, |item| Some(self.make.weapon(item)?.skill));
        let mut skills: Vec<Skill> = match self.action {
            Action::Melee => {
                let main = if make.is_held("weapon") {
                    of("weapon")
                } else {
                    Some(make.role.unarmed_skill())
                };
                [
                    main,
                    of("offhand"),
                    make.is_held("offhand").then_some(self.edition.two_weapon_skill),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
            Action::Fire => of("ammo").into_iter().collect(),
            Action::Apply => of("weapon").into_iter().collect(),
            Action::Cast => self
                .params()
                .filled("spell")
                .and_then(|name| make.tables.find_spell(name).ok())
                .map(|spell| spell.skill)
                .into_iter()
                .collect(),
            Action::MonsterMelee if self.edition.skill_in_weapons_value => {
                of("monster.weapon").into_iter().collect()
            }
            Action::PetMelee => of("pet.weapon").into_iter().collect(),
            Action::MonsterMelee | Action::MonsterFire => Vec::new(),
        };
        skills.retain(|&skill| skill != Skill::None);
        skills.dedup();
        skills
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

    fn is_riding(&self) -> bool {
        self.params().is_on("hero.riding")
    }

    fn is_level_from_depth(&self) -> bool {
        self.params().is_on("monster.level_from_depth")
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
