//! The controls of a whole fight that are the same in every game that has one.

use hitdice_format::Named;
use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::Params;
use hitdice_game::page::{Control, Section};

use crate::fields::{ANY_HERO, FIGHT, FIRST, HERO_SPEED, MAX_TURNS};
use crate::vocabulary::{First, HeroSpeed};

/// The fight's own settings.
pub fn settings(params: &Params) -> Section {
    let first = Control::of(params, FIGHT.key, &FIRST).showing(|option| {
        match First::from_name(&option.value) {
            Some(First::Hero) => "Yours".to_owned(),
            Some(First::Monster) => "Its: you step up".to_owned(),
            None => option.label.clone(),
        }
    });
    let turns = Control::of(params, FIGHT.key, &MAX_TURNS);
    Section::new(Section::FIGHT, vec![vec![first, turns]], Vec::new())
}

/// A menu whose first option leaves the hero's speed to role and gear, and says what they give.
/// `innate` is that speed with what gives it, or `None` while the hero cannot be read.
pub fn speed(params: &Params, innate: Option<(HeroSpeed, &str)>) -> Control {
    let given = match innate {
        Some((HeroSpeed::Normal, _)) => "Usual".to_owned(),
        Some((speed, giver)) => format!("{} ({giver})", capitalized(speed.name())),
        None => "By role and gear".to_owned(),
    };
    let values: Vec<_> = [""].into_iter().chain(HeroSpeed::NAMES.iter().copied()).collect();
    let menu = Control::of(params, ANY_HERO.key, &HERO_SPEED).among(&values, "");
    menu.showing(|option| if option.value.is_empty() { &given } else { &option.label }.clone())
}
