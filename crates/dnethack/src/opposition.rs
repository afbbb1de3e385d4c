//! The other side of a set-up: the monster's melee for the hero's actions, and the other way round.

use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Opposition, OtherSide, Pace, Threat};

use crate::game::DNetHack;
use crate::paths;
use crate::setup::DNetHackSetup;
use crate::tables::{Attack, Harm, Manner};
use crate::vocabulary::{Action, Slot};

impl Opposition for DNetHack {
    fn other_side(&'static self, params: &Params, scenario: &Group) -> Result<OtherSide, Refusal> {
        let setup = DNetHackSetup::read(self.edition, &self.tables, scenario)?;
        let (monster, species) = (&setup.monster, setup.monster.species);
        let other =
            if setup.action == Action::MonsterMelee { Action::Melee } else { Action::MonsterMelee };
        let attacks = species.attacks.iter().filter(|attack| attack.least_level <= monster.level);
        Ok(OtherSide {
            params: params.with([(paths::ACTION, other.name())]),
            path_there: str::to_owned,
            further: Vec::new(),
            pace: Some(Pace { speed: monster.movement(), ..Pace::STEADY }),
            threats: attacks.filter_map(|attack| threat(&setup, attack)).collect(),
        })
    }
}

/// How an attack may end the game. The tables keep a special harm only by its name.
pub fn threat(setup: &DNetHackSetup, attack: &Attack) -> Option<Threat> {
    let Harm::Special(name) = &attack.harm else { return None };
    let is_bare = setup.weapon.is_none() && setup.hero.worn.at(Slot::Gloves).is_none();
    Some(match name.as_str() {
        "petrify" if attack.kind.manner() == Manner::Passive && is_bare => Threat::StoningByTouch,
        "petrify" | "slow petrify" => Threat::Stoning,
        "slime" => Threat::Sliming,
        "death" | "deadly gaze" | "turn to gold" => Threat::Death,
        "disintegration" => Threat::Disintegration,
        "vorpal" => Threat::Beheading,
        "wrap" => Threat::Drowning,
        "digest" => Threat::Digestion,
        "disease" | "pestilence" => Threat::Illness,
        "eat brain" => Threat::BrainEaten,
        "poison" | "severe poison" | "constitution poison" | "dexterity poison" => Threat::Poison,
        "paralyze" => Threat::Paralysis,
        "sleep" => Threat::Sleep,
        _ => return None,
    })
}
