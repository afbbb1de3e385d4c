//! Supplies the names that a result uses for the attacker, the defender and each blow.

use std::rc::Rc;

use hitdice_format::report::wording::capitalized;
use hitdice_game::{BlowWords, Words};

use super::rules::strike::{Delivery, Strike, strikes};
use super::rules::{attack, volley};
use super::setup::DNetHackSetup;
use super::vocabulary::{Action, ExpertTrait};

const HITS_WHEN: &str = "a d20 is below the total (or is 1, with a total above -10)";

pub(super) fn of(setup: &Rc<DNetHackSetup>) -> Words {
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
    let strikes = strikes(setup);
    let first = &strikes[0];
    let mut blows: Vec<_> = strikes.iter().map(blow).collect();
    if first.launcher().is_some() {
        let numbered =
            |shot| BlowWords { name: format!("{} {shot}", blows[0].name), ..blow(first) };
        blows = (1..=volley::MOST_SHOTS).map(numbered).collect();
    }
    Words {
        attacker: attacker(&strikes),
        defender: monster,
        action: if first.is_ranged() { "volley" } else { "attack" },
        blows,
        spends: attack::power_cost(setup).map(|_| "power"),
        ..Words::default()
    }
}

fn attacker(strikes: &[Strike]) -> String {
    let name =
        |strike: &Strike| strike.item.map_or_else(|| blow(strike).name, |item| item.to_string());
    match (strikes, strikes[0].launcher()) {
        (_, Some(launcher)) => {
            format!("Your {}, fired from your {},", name(&strikes[0]), launcher.item)
        }
        ([only], _) => format!("Your {}", name(only)),
        _ => format!(
            "Your attack with {}",
            hitdice_format::names::list(strikes.iter().map(name), "and")
        ),
    }
}

fn blow(strike: &Strike) -> BlowWords {
    let name = match (strike.delivery, strike.item) {
        (Delivery::Bash, _) => "shield bash",
        (Delivery::Bite, _) => "bite",
        (_, item) => item.map_or("fist", |item| item.name),
    };
    let or_graze = strike.mastery(ExpertTrait::Graze).map_or("", |_| ", or grazes on a near miss");
    BlowWords { name: name.to_owned(), hits_when: [HITS_WHEN, or_graze].concat() }
}
