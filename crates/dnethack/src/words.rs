//! Supplies the names that a result uses for the attacker, the defender and each blow.

use hitdice_format::report::wording::capitalized;
use hitdice_game::{BlowWords, Words};

use super::rules::strike::{Delivery, Strike};
use super::rules::{attack, extra_strikes, volley};
use super::setup::DNetHackSetup;
use super::vocabulary::{Action, ExpertTrait};

const HITS_WHEN: &str = "a d20 is below the total (or is 1, with a total above -10)";

/// `strikes` are the hero's, and are not read for the monster's melee.
pub(super) fn of(setup: &DNetHackSetup, strikes: &[Strike]) -> Words {
    let monster = setup.monster.species.the();
    if setup.action == Action::MonsterMelee {
        let blows = setup
            .monster
            .blows()
            .map(|attack| BlowWords { name: attack.kind.to_string(), hits_when: HITS_WHEN.into() });
        return Words {
            attacker: capitalized(&monster),
            defender: "you".to_owned(),
            action: "round",
            blows: blows.collect(),
            is_peril: true,
            ..Words::default()
        };
    }

    let first = &strikes[0];
    let blows = if first.is_ranged() { shots(first) } else { swings(strikes) };
    Words {
        attacker: attacker(strikes),
        defender: monster,
        action: if first.is_ranged() { "volley" } else { "attack" },
        blows,
        spends: attack::power_cost(setup).map(|_| "power"),
        ..Words::default()
    }
}

fn attacker(strikes: &[Strike]) -> String {
    let mut names: Vec<String> = Vec::new();
    for strike in strikes {
        let name =
            strike.held().map_or_else(|| name_of(strike).to_owned(), |item| item.to_string());
        if !names.contains(&name) {
            names.push(name);
        }
    }
    match (&names[..], strikes[0].launcher()) {
        ([shot], Some(launcher)) => format!("Your {shot}, fired from your {},", launcher.item),
        ([only], _) if strikes.len() == 1 => format!("Your {only}"),
        _ if strikes[0].setup.has_two_weapons && names.len() == 1 => {
            "Your attack with both hands".to_owned()
        }
        _ => format!("Your attack with {}", hitdice_format::names::list(names, "and")),
    }
}

fn shots(shot: &Strike) -> Vec<BlowWords> {
    let numbered = |number| blow(shot, format!("{} {number}", name_of(shot)));
    match volley::most_shots(shot) {
        1 if shot.launcher().is_none() => vec![blow(shot, name_of(shot).to_owned())],
        most => (1..=most).map(numbered).collect(),
    }
}

/// A name for each blow that the swings may land, such as `axe, swing 2` or `viperwhip, strike 3`.
fn swings(strikes: &[Strike]) -> Vec<BlowWords> {
    let mut blows = Vec::new();
    for (place, strike) in strikes.iter().enumerate() {
        let mut name = name_of(strike).to_owned();
        if strike.is_off_hand && strike.delivery != Delivery::Bash {
            name += ", off hand";
        }
        let is_alike = |other: &&Strike| {
            (other.delivery, other.is_off_hand) == (strike.delivery, strike.is_off_hand)
        };
        if let earlier @ 1.. = strikes[..place].iter().filter(is_alike).count() {
            name += &format!(", swing {}", earlier + 1);
        }
        blows.push(blow(strike, name.clone()));
        blows.extend((2..=attack::most_blows(strike)).map(|number| match strike.delivery {
            Delivery::Bite => BlowWords {
                name: format!("{name}, after its drain"),
                hits_when: "the bite has drained a level".to_owned(),
            },
            _ => BlowWords {
                name: format!("{name}, strike {number}"),
                hits_when: format!("at least {number} of the swing's d20s succeed"),
            },
        }));
    }
    blows
}

fn name_of(strike: &Strike) -> &'static str {
    match strike.delivery {
        Delivery::Bash => "shield bash",
        Delivery::Bite => "bite",
        _ => strike.held().map_or("fist", |item| item.name),
    }
}

fn blow(strike: &Strike, name: String) -> BlowWords {
    let several = if extra_strikes::rolls(strike).1 > 0 { ", on any of its d20s" } else { "" };
    let or_graze = strike.mastery(ExpertTrait::Graze).map_or("", |_| ", or grazes on a near miss");
    BlowWords { name, hits_when: [HITS_WHEN, several, or_graze].concat() }
}
