//! The controls of one fighter.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, Kind, Params, join};
use hitdice_format::{Named, fields, names};
use hitdice_game::page::{Control, Row, SelectOption, Widget};

use crate::fields::*;
use crate::game::Mud;
use crate::rules::special::Special;
use crate::vocabulary::{Action, Class, DamageType, Side, Skill, Weapon};

/// What the form knows about one fighter, read from parameters that may be incomplete or invalid.
pub(super) struct Sheet<'a> {
    game: &'static Mud,
    params: &'a Params,
    pub side: Side,
    pub is_npc: bool,
    pub class: Class,
    /// The level, or `None` while its text is not a number.
    level: Option<i32>,
    weapon: Weapon,
    action: Action,
}

impl<'a> Sheet<'a> {
    pub fn new(game: &'static Mud, params: &'a Params, side: Side) -> Self {
        let path = |key: &str| join(side.name(), key);
        let is_npc = params.is_on(&path(NPC.key));
        Self {
            game,
            params,
            side,
            is_npc,
            class: named(params, &path(CLASS.key)).unwrap_or(usual_class(is_npc)),
            level: params.filled(&path(LEVEL.key)).map_or(Some(1), |text| text.parse().ok()),
            weapon: named(params, &path(&join(WEAPON.key, WEAPON_TYPE.key)))
                .unwrap_or(Weapon::None),
            action: named(params, ACTION.key).unwrap_or(Action::Round),
        }
    }

    pub fn path(&self, field: &Field) -> String {
        join(self.side.name(), field.key)
    }

    pub fn can_backstab(&self) -> bool {
        self.game.tables.can_backstab(self.class)
    }

    fn control(&self, field: &Field) -> Control {
        Control::of(self.params, self.side.name(), field)
    }

    fn row(&self, fields: &[Field]) -> Row {
        fields.iter().map(|field| self.control(field)).collect()
    }

    /// The number in a field, or else its default.
    fn number(&self, field: &Field) -> Option<i32> {
        let Kind::Integer { default, .. } = field.kind else { return None };
        self.params.filled(&self.path(field)).map_or(default, |text| text.trim().parse().ok())
    }

    pub fn player_or_mob(&self) -> Control {
        let options = [("Player", false), ("Mob", true)].map(|(label, is_npc)| SelectOption {
            value: is_npc.to_string(),
            label: label.to_owned(),
            chosen: is_npc == self.is_npc,
            given_by: None,
            is_over_cap: false,
        });
        Control { widget: Widget::Segments(options.into()), ..self.control(&NPC) }
    }

    /// Class, level and hit points.
    pub fn who(&self) -> Row {
        let classes =
            if self.is_npc { Class::NAMES } else { &Class::NAMES[..Class::PLAYABLE.len()] };
        let class = self.control(&CLASS).among(classes, usual_class(self.is_npc).name());
        let player_level = Field {
            kind: Kind::Integer { min: 1, max: HIGHEST_PLAYER_LEVEL, default: Some(1) },
            ..LEVEL.field
        };
        let level = self.control(if self.is_npc { &LEVEL } else { &player_level });
        let hit_points = match self.params.filled(&self.path(&HIT_DICE)).filter(|_| self.is_npc) {
            Some(dice) => self.control(&HP).hinting(dice.to_owned()),
            None => self.control(&HP),
        };
        vec![class, level, hit_points]
    }

    fn four_armors(&self) -> Row {
        let (parent, usual) = (self.path(&ARMOR), self.number(&AC));
        let control = |field: &Field| {
            Control::by_default(self.params, &parent, field, usual)
                .labelled(format!("{} AC", field.label))
        };
        ARMOR.members().iter().map(control).collect()
    }

    /// The one AC and the shield. A fighter who has an AC for each type of damage has a remark with
    /// those in its place, and their controls stay in one place among the rarities.
    pub fn guard(&self) -> Row {
        let armors = self.four_armors();
        let figure =
            |(field, control): (&Field, &Control)| format!("{} {}", field.key, control.text);
        let figures: Vec<String> = ARMOR.members().iter().zip(&armors).map(figure).collect();
        let armor = match armors.iter().all(Control::is_set) {
            true => Control::remark(&self.path(&ARMOR), format!("AC: {}", figures.join(", "))),
            false => self.control(&AC),
        };
        vec![armor, self.control(&SHIELD)]
    }

    /// A player's defensive skills, or a mob's flags.
    pub fn defences(&self) -> Vec<Row> {
        match self.is_npc {
            true => vec![self.row(fields![FLAGS])],
            false => self.skills(Side::Defender, Action::Round),
        }
    }

    pub fn attack_skills(&self) -> Vec<Row> {
        if self.is_npc {
            return Vec::new();
        }
        let action = if self.side == Side::Attacker { self.action } else { Action::Round };
        self.skills(Side::Attacker, action)
    }

    fn of_the_weapon(&self, field: &Field) -> Control {
        Control::of(self.params, &self.path(&WEAPON), field)
    }

    /// The weapon with its dice, hitroll and damroll.
    pub fn weapon(&self) -> Row {
        let dice = match self.weapon {
            Weapon::None => self.is_npc.then(|| (self.control(&NPC_DICE), USUAL_NPC_DICE)),
            _ => Some((self.of_the_weapon(&WEAPON_DICE), USUAL_WEAPON_DICE)),
        };
        let dice = dice.map(|(control, usual)| Control {
            widget: Widget::Text(usual.into()),
            ..control.labelled("Dice")
        });
        let weapon = std::iter::once(self.of_the_weapon(&WEAPON_TYPE)).chain(dice);
        weapon.chain(self.row(fields![HITROLL, DAMROLL])).collect()
    }

    /// The type of damage, and a weapon's level and flags.
    pub fn weapon_details(&self) -> Vec<Row> {
        if self.weapon == Weapon::None {
            return self.is_npc.then(|| self.row(fields![NPC_DAMAGE_TYPE])).into_iter().collect();
        }
        let types = DamageType::Bash.names_to(DamageType::Energy);
        let damage_type = (self.of_the_weapon(&WEAPON_DAMAGE_TYPE))
            .among(types, self.weapon.usual_damage_type().name());
        let level =
            Control::by_default(self.params, &self.path(&WEAPON), &WEAPON_LEVEL, self.level);
        vec![vec![damage_type, level], vec![self.of_the_weapon(&WEAPON_FLAGS)]]
    }

    /// A mob's special procedure, among those that fight.
    pub fn special(&self) -> Row {
        let striking = Special::ALL.iter().filter(|it| it.strikes()).map(|it| it.name());
        let names: Vec<&str> = std::iter::once("").chain(striking).collect();
        let label = |option: &SelectOption| match option.value.as_str() {
            "" => "None".to_owned(),
            name => name.to_owned(),
        };
        let control = || self.control(&SPECIAL).among(&names, "").showing(label);
        self.is_npc.then(control).into_iter().collect()
    }

    /// All else that describes the fighter.
    pub fn rarities(&self) -> Vec<Row> {
        let own = match self.is_npc {
            true => {
                vec![Control { widget: Widget::Text(String::new()), ..self.control(&HIT_DICE) }]
            }
            false => self.row(fields![INTELLIGENCE, STRENGTH, SAVING_THROW]),
        };
        let mut rows = vec![
            vec![self.control(&self.game.edition.status)],
            self.four_armors(),
            [own, self.row(fields![ALIGNMENT, POSITION])].concat(),
        ];
        rows.extend(self.row(fields![IMMUNE, RESIST, VULNERABLE]).into_iter().map(|it| vec![it]));
        rows
    }

    /// Builds controls for those skills of an attacker or a defender that the class has at this
    /// level, and a remark that says when it gains the others.
    fn skills(&self, role: Side, action: Action) -> Vec<Row> {
        let (mut controls, mut later, mut never) = (Row::new(), Vec::new(), Vec::new());
        // A fight goes on after a backstab, so the skills of a round are always needed.
        let backstab = (action == Action::Backstab).then_some(Skill::Backstab);
        for skill in role.skills(Action::Round, self.weapon).into_iter().chain(backstab) {
            let field = PERCENT.called(skill.name(), "");
            let control = Control::of(self.params, &self.path(&SKILLS), &field)
                .labelled(format!("{} %", capitalized(skill.name())));
            match self.game.tables.training(self.class, skill) {
                None => never.push(skill),
                Some(training) if self.level.is_some_and(|level| level < training.level) => {
                    later.push(format!("{skill} at level {}", training.level));
                    // A weapon skill takes effect even below its required level, so keep its
                    // control visible if it has a value.
                    controls
                        .extend((skill.is_for_a_weapon() && control.is_set()).then_some(control));
                }
                Some(_) => controls.push(control),
            }
        }
        let mut rows: Vec<Row> =
            controls.chunks(if controls.len() == 4 { 2 } else { 3 }).map(<[_]>::to_vec).collect();
        let remark = self.what_is_to_come(later, never);
        rows.extend(
            remark.map(|text| vec![Control::remark(&format!("{} as {role}", self.side), text)]),
        );
        rows
    }

    fn what_is_to_come(&self, later: Vec<String>, never: Vec<Skill>) -> Option<String> {
        let class = self.class;
        let mut sentences = Vec::new();
        if !later.is_empty() {
            sentences.push(format!("A {class} gets {}.", names::list(later, "and")));
        }
        sentences.extend(never.into_iter().map(|skill| match skill {
            Skill::Exotic => "Skill with an exotic weapon is 3% a level.".to_owned(),
            _ => format!("A {class} never gets {skill}."),
        }));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

fn usual_class(is_npc: bool) -> Class {
    if is_npc { Class::None } else { Class::Warrior }
}

fn named<T: Named>(params: &Params, path: &str) -> Option<T> {
    T::from_typed(params.filled(path)?)
}
