//! An example fight in words.

use hitdice_dice::duel::{Example, ExampleBlow, Lineup};
use hitdice_format::report::Transcript;
use hitdice_format::report::wording::counted;
use hitdice_game::transcript_of;

use super::moves::Move;
use crate::rules::swings::strikes;
use crate::setup::DNetHackSetup;
use crate::vocabulary::Action;
use crate::words;

pub fn transcript(setup: &DNetHackSetup, lineup: &Lineup, example: &Example<Move>) -> Transcript {
    let opening = format!(
        "You have {}, and {} has {}.",
        counted(lineup.player_hit_points, "hit point"),
        setup.monster.species.the(),
        example.enemy_maximum - lineup.enemy_wounds,
    );
    let strikes = strikes(&setup.with_action(Action::Melee));
    let [yours, its] = [Action::Melee, Action::MonsterMelee]
        .map(|it| words::of(&setup.with_action(it), &strikes).blows);
    let name = |one: &ExampleBlow<Move>| match one.made {
        Move::Attack(_) => {
            format!("your {}", yours[one.blow.index].name.trim_start_matches("The "))
        }
        Move::Falters => "your load".to_owned(),
        Move::Monsters => format!("its {}", its[one.blow.index].name),
        Move::HeroHeals(_) => "you regain".to_owned(),
        Move::MonsterHeals(_) => "it regains".to_owned(),
    };
    transcript_of(example, lineup, opening, &name, &|_| "")
}
