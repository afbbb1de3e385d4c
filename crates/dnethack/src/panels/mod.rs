//! The extra panels of a result: one for each active style, and others for DR and for volleys.
//!
//! An answer gets only their titles and their key figures. What is in a panel is worked out when it is
//! asked for, through a function that [`link_panels`] leaves, so no first answer links that code in.

mod armor;
mod dice;
mod morale;
mod powers;

use std::rc::Rc;
use std::sync::OnceLock;

use hitdice_dice::explained;
use hitdice_format::report::{Block, Figure, Panel, TableRow};
use hitdice_game::Encounter;

use super::rules::swings::strikes;
use super::rules::{hero_dr, volley};
use super::setup::DNetHackSetup;
use super::vocabulary::{Action, Style};
pub(super) use powers::why_no_sacred_dice;

/// What a panel is about.
#[derive(Clone, Copy)]
enum Topic {
    Style(Style),
    MonstersDr,
    HerosDr,
    Shots,
}

type Filler = fn(Topic, &Rc<DNetHackSetup>) -> Vec<Block>;

static LINKED: OnceLock<Filler> = OnceLock::new();

/// Lets this family's panels be filled. Their code is linked in with whatever calls this.
pub fn link_panels() {
    LINKED.get_or_init(|| Topic::blocks);
}

pub(super) fn add(encounter: &mut Encounter, setup: &Rc<DNetHackSetup>) {
    let topics = topics(setup);
    for topic in &topics {
        let (id, title) = topic.id_and_title();
        encounter.panels.push(Panel { id, title, blocks: Vec::new() });
        encounter.figures.extend(topic.figures(setup));
    }
    let setup = Rc::clone(setup);
    encounter.fill_panel = Some(Box::new(move |id| {
        let topic = topics.iter().find(|topic| topic.id_and_title().0 == id);
        topic.zip(LINKED.get()).map(|(&topic, fill)| fill(topic, &setup)).unwrap_or_default()
    }));
}

fn topics(setup: &Rc<DNetHackSetup>) -> Vec<Topic> {
    if setup.action == Action::MonsterMelee {
        let has_dr = hero_dr::places(setup).iter().any(|place| place.total != 0);
        return Vec::from_iter(has_dr.then_some(Topic::HerosDr));
    }
    let mut topics = Vec::new();
    for choice in setup.chosen.iter().filter(|choice| setup.why_off(choice).is_none()) {
        let lacks_a_spell = choice.style == Style::Eldritch && setup.spell().is_none();
        topics.extend(
            (setup.uses(choice.style) && !lacks_a_spell).then_some(Topic::Style(choice.style)),
        );
    }
    let first = &strikes(setup)[0];
    let dr_varies = first.reduction.max() > first.reduction.min();
    topics.extend((dr_varies && !setup.uses(Style::HalfSword)).then_some(Topic::MonstersDr));
    topics.extend(first.is_ranged().then_some(Topic::Shots));
    topics
}

impl Topic {
    fn id_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Style(Style::ShieldBash) => ("morale", "Morale"),
            Self::Style(Style::GreatWeapon) => ("dice", "Dice"),
            Self::Style(Style::HalfSword) => ("armor", "Armor"),
            Self::Style(Style::Sacred) => ("sacred", "Sacred"),
            Self::Style(Style::Runic) => ("runic", "Runic"),
            Self::Style(Style::Eldritch) => ("spell", "Spell"),
            Self::MonstersDr | Self::HerosDr => ("armor", "DR"),
            Self::Shots => ("shots", "Shots"),
        }
    }

    fn figures(self, setup: &Rc<DNetHackSetup>) -> Vec<Figure> {
        match self {
            Self::Style(Style::ShieldBash) => vec![morale::figure(&morale::course(setup))],
            Self::Style(Style::GreatWeapon) => vec![dice::gain(&strikes(setup)[0])],
            Self::Style(Style::HalfSword) => armor::ignored(&strikes(setup)[0]).into(),
            Self::Style(Style::Eldritch) => Vec::from_iter(powers::chance_to_cast(setup)),
            Self::Style(Style::Sacred | Style::Runic) | Self::MonstersDr | Self::HerosDr => {
                Vec::new()
            }
            Self::Shots => {
                let shot = &strikes(setup)[0];
                let (shots, _) = explained(|dice| volley::shots(dice, shot));
                vec![Figure::mean("shots", "shots per volley", shots.mean())]
            }
        }
    }

    fn blocks(self, setup: &Rc<DNetHackSetup>) -> Vec<Block> {
        match self {
            Self::Style(Style::ShieldBash) => morale::blocks(setup),
            Self::Style(Style::GreatWeapon) => dice::blocks(&strikes(setup)[0]),
            Self::Style(Style::HalfSword) => armor::of_half_sword(&strikes(setup)[0]),
            Self::Style(Style::Sacred) => powers::sacred(setup),
            Self::Style(Style::Runic) => powers::runic(),
            Self::Style(Style::Eldritch) => powers::eldritch(setup),
            Self::MonstersDr => vec![armor::table(&strikes(setup)[0])],
            Self::HerosDr => vec![armor::of_the_hero(setup)],
            Self::Shots => {
                let shot = &strikes(setup)[0];
                let (shots, steps) = explained(|dice| volley::shots(dice, shot));
                let steps = Block::steps("Shots in a volley", steps, &setup.tables.sources);
                vec![Block::chart("shots", &shots), steps]
            }
        }
    }
}

fn row(cells: impl Into<Vec<String>>) -> TableRow {
    TableRow { cells: cells.into(), ..TableRow::default() }
}

/// Capitalizes a row's name, and appends "(yours)" if the row applies to the hero.
fn marked(name: &str, is_in_use: bool) -> String {
    hitdice_format::report::wording::capitalized(name) + if is_in_use { " (yours)" } else { "" }
}
