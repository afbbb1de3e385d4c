//! An example fight in words.

use hitdice_dice::duel::{Example, ExampleBlow, Lineup, Side};
use hitdice_dice::{Fate, Mark};
use hitdice_format::Named;
use hitdice_format::report::Transcript;
use hitdice_format::report::wording::counted;
use hitdice_game::transcript_of;

use super::moves::{Moves, exchange_index};
use super::status::Move;
use crate::actions::exchange::Part;
use crate::actions::{melee, replies, species_round};
use crate::round::passive;
use crate::vocabulary::{AttackKind, Mishap};

pub fn transcript(moves: &Moves, lineup: &Lineup, example: &Example<Move>) -> Transcript {
    let monster = &moves.armed[example.offense];
    let weapon =
        monster.weapon.map(|weapon| format!(", and its weapon is: {weapon}")).unwrap_or_default();
    let opening = format!(
        "You have {}, and {} has {}. Its AC is {}{weapon}.",
        counted(lineup.player_hit_points, "hit point"),
        monster.species.the(),
        example.enemy_maximum - lineup.enemy_wounds,
        example.defense,
    );
    let ending = |mark: Mark| Mishap::ALL[usize::from(mark)].event();
    transcript_of(example, lineup, opening, &|one| name(moves, one), &ending)
}

/// What strikes in a blow, or who is healed by it.
fn name(moves: &Moves, one: &ExampleBlow<Move>) -> String {
    let (setup, index) = (&moves.setup, one.blow.index);
    let name = match (one.made, one.blow.fate, one.side) {
        (_, Fate::Hit(..0), Side::Player) => "you regain",
        (_, Fate::Hit(..0), Side::Enemy) => "it regains",
        _ if one.is_parting && passive::of(&setup.monster).is_some() => "its passive attack",
        _ if one.is_parting => "its explosion",
        (Move::Attack { stamina, .. }, ..) => {
            let Some(index) = exchange_index(index, stamina) else { return "your load".to_owned() };
            return match moves.exchange.part(index) {
                (Part::Swing, _) => {
                    let blow = melee::blows(setup).into_iter().nth(moves.exchange.blow_at(index));
                    yours(blow.map(|it| it.name).unwrap_or_default())
                }
                _ => replies::name(setup, &moves.exchange, index),
            };
        }
        (Move::Cast { .. }, ..) => {
            return yours(setup.spell.map(|it| it.name.clone()).unwrap_or_default());
        }
        (Move::Monsters { .. }, Fate::Kill, Side::Enemy)
            if setup.monster.species.has_attack(AttackKind::Explode) =>
        {
            "its own explosion"
        }
        (Move::Monsters { .. }, Fate::Kill, Side::Enemy) => "its own gaze",
        (Move::Monsters { arms, foe, .. }, ..) => {
            match moves.attack_at(index).filter(|_| !foe.action_over) {
                Some(made) => {
                    let name = species_round::words_for(moves.monsters_sides(arms), made).name;
                    return if name.starts_with("its ") { name } else { format!("its {name}") };
                }
                None => "the loss of your brain",
            }
        }
        (Move::MonsterRages { .. }, ..) => "its rage",
        (Move::MonsterHeals | Move::HeroHeals { .. }, ..) => "healing",
    };
    name.to_owned()
}

/// In a whole fight both sides may have a weapon, so each is called somebody's.
fn yours(name: String) -> String {
    if name.starts_with("your ") {
        name
    } else {
        format!("your {}", name.trim_start_matches("The "))
    }
}
