//! The other side of a set-up: the monster's melee for the hero's actions, and the other way round.

use hitdice_format::scenario::{Group, Params};
use hitdice_format::{Named, Refusal};
use hitdice_game::{Opposition, OtherSide, Pace, Threat};

use crate::game::NetHack;
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{Action, AttackKind, Element, Harm, Slot};
use crate::{fight, paths};

impl Opposition for NetHack {
    fn other_side(&'static self, params: &Params, scenario: &Group) -> Result<OtherSide, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let (own, species) = (setup.action, setup.monster.species);
        let other = if own.is_the_monsters() { Action::Melee } else { Action::MonsterMelee };
        // A breath is warned of at any distance, since the monster is seldom next to the hero at first.
        let from_afar = params.only(&|path| path != paths::MONSTER_DISTANCE);
        let further = [Action::MonsterMelee, Action::MonsterBreathe].into_iter().filter(|&it| {
            ![own, other].contains(&it)
                && self.edition.coverage.actions.contains(&it)
                && (it != Action::MonsterBreathe || species.breath().is_some())
        });
        let doing = |params: &Params, action: Action| params.with([(paths::ACTION, action.name())]);
        Ok(OtherSide {
            params: doing(params, other),
            path_there: str::to_owned,
            further: further.map(|action| doing(&from_afar, action)).collect(),
            pace: matches!((own, other), (Action::MonsterMelee, _) | (_, Action::MonsterMelee))
                .then(|| pace(&setup)),
            threats: Vec::new(),
        })
    }
}

fn pace(setup: &NetHackSetup) -> Pace {
    let (species, speed) = (setup.monster.species, fight::speed(setup, 0));
    let builds_up = |attack: &Attack| {
        matches!(attack.kind, AttackKind::Hug | AttackKind::Engulf)
            || (attack.kind.is_made_in_melee()
                && matches!(attack.harm, Harm::Paralyze | Harm::Tickle | Harm::Sleep | Harm::Wrap))
    };
    Pace {
        // An explosion leaves no monster for a second round.
        speed: if species.has_attack(AttackKind::Explode) { speed.min(Pace::ROUND) } else { speed },
        builds_up: species.attacks.iter().any(builds_up),
        is_fatal: !setup.hero.is_polymorphed(),
        ..Pace::STEADY
    }
}

/// How an attack may end the game of a hero who does not resist it.
pub fn threat(setup: &NetHackSetup, attack: &Attack) -> Option<Threat> {
    let is_bare = setup.hero.weapon.is_none() && !setup.hero.worn.covers(Slot::Gloves);
    let (threat, resistance) = match attack.harm {
        Harm::Petrify if attack.kind == AttackKind::Passive && is_bare => {
            (Threat::StoningByTouch, Some(Element::Petrification))
        }
        Harm::Petrify => (Threat::Stoning, Some(Element::Petrification)),
        Harm::Slime => (Threat::Sliming, None),
        Harm::TouchOfDeath => (Threat::Death, Some(Element::Magic)),
        Harm::Disintegration => (Threat::Disintegration, Some(Element::Disintegration)),
        Harm::Wrap => (Threat::Drowning, None),
        Harm::Digest => (Threat::Digestion, None),
        Harm::Disease | Harm::Pestilence => (Threat::Illness, Some(Element::Sickness)),
        Harm::DrainIntelligence => (Threat::BrainEaten, None),
        Harm::Poison | Harm::PoisonDexterity | Harm::PoisonConstitution
            if attack.kind != AttackKind::Passive =>
        {
            (Threat::Poison, Some(Element::Poison))
        }
        Harm::Paralyze => (Threat::Paralysis, None),
        Harm::Sleep => (Threat::Sleep, Some(Element::Sleep)),
        _ => return None,
    };
    resistance.is_none_or(|element| !setup.hero.body.resists(element)).then_some(threat)
}
