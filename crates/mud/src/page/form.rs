//! Builds the MUDs' form. Each fighter gets only the controls that matter in its role as attacker
//! or defender.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::{Field, Kind, Params, join};
use hitdice_format::{Named, fields, names};
use hitdice_game::page::{Control, Form, Row, Section, SelectOption, Widget};

use crate::fields::*;
use crate::game::Mud;
use crate::vocabulary::{Action, Class, Side, Skill, Status, Weapon};

/// The path of the button that swaps the attacker and the defender.
pub const SWAP: &str = "swap";

pub fn form(game: &'static Mud, params: &Params) -> Form {
    let [attacker, defender] = Side::BOTH.map(|side| Sheet::new(game, params, side));
    vec![fight(game, params, &attacker), attacker.section(), defender.section()]
}

fn fight(game: &Mud, params: &Params, attacker: &Sheet<'_>) -> Section {
    let control = |field: &Field| Control::of(params, "", field);
    let mut actions = Row::new();
    if attacker.can_backstab() || control(&ACTION).chosen() != Some(Action::Round.name()) {
        actions.push(control(&ACTION).in_view());
    }
    let swap = Control::blank(params, SWAP.into(), "Swap sides");

    let caution = game.edition.caution.map(|text| vec![Control::remark("caution", text)]);
    let rows = vec![
        caution.unwrap_or_default(),
        actions,
        vec![Control { widget: Widget::Button, ..swap }, control(&GOAL)],
        vec![control(&SHOWDEFENSE)],
    ];
    Section::new("Fight", rows, Vec::new())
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

    fn section(&self) -> Section {
        let mut rows = vec![vec![self.player_or_npc()], self.who(), self.arms()];
        rows.push(match (self.side, self.action) {
            (Side::Attacker, _) => self.row(fields![HITROLL, DAMROLL]),
            (Side::Defender, Action::Round) => self.row(fields![AC, HP, POSITION]),
            (Side::Defender, Action::Backstab) => self.row(fields![AC, POSITION]),
        });
        rows.extend(if self.is_npc { vec![self.row(fields![FLAGS])] } else { self.skills() });
        rows.push(vec![self.status()]);
        Section::new(self.side.field().label, rows, Vec::new())
    }

    fn player_or_npc(&self) -> Control {
        let options = [("Player", false), ("NPC", true)].map(|(label, is_npc)| SelectOption {
            value: is_npc.to_string(),
            label: label.to_owned(),
            chosen: is_npc == self.is_npc,
            given_by: None,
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

    fn arms(&self) -> Row {
        let weapon = |field: &Field| Control::of(self.params, &self.path(&WEAPON), field);
        let dice = match self.weapon {
            _ if self.side == Side::Defender => None,
            Weapon::None => self.is_npc.then(|| (self.control(&NPC_DICE), USUAL_NPC_DICE)),
            _ => Some((weapon(&WEAPON_DICE), USUAL_WEAPON_DICE)),
        };
        let dice =
            dice.map(|(control, usual)| Control { widget: Widget::Text(usual.into()), ..control });
        [Some(weapon(&WEAPON_TYPE)), dice, Some(self.control(&SHIELD))]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Builds check boxes for the statuses that matter on this side. Any other status that is
    /// already set, as after a swap, is also shown so that the user can clear it.
    fn status(&self) -> Control {
        let mut control = self.control(&self.game.edition.status);
        if let Widget::Checks(options) = &mut control.widget {
            let side_of = |name: &str| match Status::from_name(name) {
                Some(Status::Haste) => Side::Attacker,
                _ => Side::Defender,
            };
            options.retain(|option| option.chosen || side_of(&option.value) == self.side);
        }
        control
    }

    /// Builds controls for the skills that the class has at this level, and a remark that says when
    /// it gains the others.
    fn skills(&self) -> Vec<Row> {
        let (mut controls, mut later, mut never) = (Row::new(), Vec::new(), Vec::new());
        for skill in self.side.skills(self.action, self.weapon) {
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
        let mut rows: Vec<Row> = controls.chunks(2).map(<[_]>::to_vec).collect();
        let remark = self.what_is_to_come(later, never);
        rows.extend(remark.map(|text| vec![Control::remark(self.side.name(), text)]));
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
