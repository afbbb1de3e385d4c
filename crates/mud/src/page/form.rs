//! Builds the MUDs' form: the attacker, what they attack with, and the defender. The page shows both
//! directions, so each fighter has the controls for striking and for being struck.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, Kind, Params, join};
use hitdice_format::{Named, fields, names};
use hitdice_game::page::{Control, Form, Row, Section, SelectOption, Widget};

use crate::fields::*;
use crate::game::Mud;
use crate::vocabulary::{Action, Class, Side, Skill, Weapon};

/// The path of the button that swaps the attacker and the defender.
pub const SWAP: &str = "swap";

pub fn form(game: &'static Mud, params: &Params) -> Form {
    let [attacker, defender] = Side::BOTH.map(|side| Sheet::new(game, params, side));
    let arms = arms(game, params, &attacker);
    let its_arms = [defender.offence(), vec![defender.status()]].concat();
    vec![attacker.section(vec![attacker.status()]), arms, defender.section(its_arms)]
}

/// The action, the attacker's weapon, and the settings that belong to neither fighter.
fn arms(game: &Mud, params: &Params, attacker: &Sheet<'_>) -> Section {
    let control = |field: &Field| Control::of(params, "", field);
    let mut actions = Row::new();
    if attacker.can_backstab() || control(&ACTION).chosen() != Some(Action::Round.name()) {
        actions.push(control(&ACTION).in_view());
    }
    let swap = Control::blank(params, SWAP.into(), "Swap sides");
    actions.push(Control { widget: Widget::Button, ..swap });

    let mut rows = [vec![actions], attacker.offence()].concat();
    rows.extend(game.edition.caution.map(|text| vec![Control::remark("caution", text)]));
    Section::new("With", rows, vec![vec![control(&GOAL)], vec![control(&SHOWDEFENSE)]])
}

/// What the form knows about one fighter, read from parameters that may be incomplete or invalid.
pub(super) struct Sheet<'a> {
    game: &'static Mud,
    params: &'a Params,
    side: Side,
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

    /// Who the fighter is and how they stand up to blows. `more` is one click away.
    fn section(&self, mut more: Vec<Row>) -> Section {
        let mut health = self.row(fields![HP, AC]);
        health.push(self.control(&SHIELD));
        let mut rows = vec![vec![self.player_or_npc()], self.who(), health];
        rows.extend(match self.is_npc {
            true => vec![self.row(fields![FLAGS])],
            false => self.skills(Side::Defender, Action::Round),
        });
        let position = self.control(&POSITION);
        more.extend((self.side == Side::Defender || position.is_set()).then(|| vec![position]));
        Section::new(self.side.field().label, rows, more)
    }

    /// The weapon, the bonuses and the skills that the fighter strikes with.
    fn offence(&self) -> Vec<Row> {
        let action = if self.side == Side::Attacker { self.action } else { Action::Round };
        let skills = (!self.is_npc).then(|| self.skills(Side::Attacker, action));
        [
            vec![[self.weapon(), self.row(fields![HITROLL, DAMROLL])].concat()],
            skills.unwrap_or_default(),
        ]
        .concat()
    }

    fn player_or_npc(&self) -> Control {
        let options = [("Player", false), ("NPC", true)].map(|(label, is_npc)| SelectOption {
            value: is_npc.to_string(),
            label: label.to_owned(),
            chosen: is_npc == self.is_npc,
            given_by: None,
            is_over_cap: false,
        });
        Control { widget: Widget::Segments(options.into()), ..self.control(&NPC) }
    }

    fn who(&self) -> Row {
        let classes =
            if self.is_npc { Class::NAMES } else { &Class::NAMES[..Class::PLAYABLE.len()] };
        let class = self.control(&CLASS).among(classes, usual_class(self.is_npc).name());
        let player_level = Field {
            kind: Kind::Integer { min: 1, max: HIGHEST_PLAYER_LEVEL, default: Some(1) },
            ..LEVEL.field
        };
        let rest = if self.is_npc { fields![LEVEL] } else { &[player_level, INTELLIGENCE.field] };
        std::iter::once(class).chain(self.row(rest)).collect()
    }

    fn weapon(&self) -> Row {
        let weapon = |field: &Field| Control::of(self.params, &self.path(&WEAPON), field);
        let dice = match self.weapon {
            Weapon::None => self.is_npc.then(|| (self.control(&NPC_DICE), USUAL_NPC_DICE)),
            _ => Some((weapon(&WEAPON_DICE).labelled("Dice"), USUAL_WEAPON_DICE)),
        };
        let dice =
            dice.map(|(control, usual)| Control { widget: Widget::Text(usual.into()), ..control });
        std::iter::once(weapon(&WEAPON_TYPE)).chain(dice).collect()
    }

    fn status(&self) -> Row {
        vec![self.control(&self.game.edition.status)]
    }

    /// Builds controls for those skills of an attacker or a defender that the class has at this
    /// level, and a remark that says when it gains the others.
    fn skills(&self, role: Side, action: Action) -> Vec<Row> {
        let (mut controls, mut later, mut never) = (Row::new(), Vec::new(), Vec::new());
        for skill in role.skills(action, self.weapon) {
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
