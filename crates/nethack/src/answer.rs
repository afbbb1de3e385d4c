//! From a scenario to its encounter: the action, with its notes and panels.

use crate::tables::Attack;
use std::rc::Rc;

use hitdice_format::Refusal;
use hitdice_format::scenario::Group;
use hitdice_game::{Cause, Detail, Effects, Encounter, Rules};

use crate::fields::FIGHT;
use crate::fight::WholeFight;
use crate::game::NetHack;
use crate::notes::hazards::{self, Scope};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, AttackKind, Trait};
use crate::{actions, late_duel, notes, panels};

impl Rules for NetHack {
    fn encounter(&'static self, scenario: &Group, detail: Detail) -> Result<Encounter, Refusal> {
        let setup = NetHackSetup::read(self.edition, &self.tables, scenario)?;
        let mut encounter = actions::encounter(&setup);
        (encounter.notes, encounter.cautions) = notes::on(&setup, scenario, self.own_notes);
        if setup.action == Action::PetMelee {
            encounter.words.directions = Some(["Pet → it", "It → you"]);
        }
        encounter.asks_for_a_fight = scenario.has(&FIGHT);
        if detail == Detail::Full {
            encounter.panels.extend(panels::gear::panel(&setup));
            panels::resistance::show(&setup, &mut encounter);
            panels::technique::show(&setup, &mut encounter);
            notes::wiki::compare(&setup, &mut encounter);
        }
        if detail != Detail::Figures {
            encounter.effects = effects(&setup);
        }
        encounter.duel =
            Some(Rc::new(late_duel::of(WholeFight::new(setup, scenario, self.own_notes))));
        Ok(encounter)
    }
}

/// What else the action can do to the hero, if that is worked out.
fn effects(setup: &NetHackSetup) -> Option<Effects> {
    let cause = match setup.action {
        _ if !are_all_worked_out(setup) => return None,
        action if action.is_the_monsters() => Cause::TheAction,
        Action::Melee if !setup.hero.is_polymorphed() => {
            Cause::Replies(actions::replies::encounter(setup).map(Box::new))
        }
        Action::Fire | Action::Cast | Action::Zap => Cause::Backfire,
        Action::Melee if setup.wields_a_corpse() => Cause::Backfire,
        _ => return None,
    };
    let setup = setup.clone();
    let describe =
        move |marks: &[_], killed| hazards::describe(&setup, Scope::Action, marks, killed);
    Some(Effects { cause, describe: Box::new(describe) })
}

/// An empty list of effects must not be given for a monster whose special attacks are left out.
fn are_all_worked_out(setup: &NetHackSetup) -> bool {
    let is_in_play = |attack: &&Attack| match setup.action {
        Action::Melee => attack.kind == AttackKind::Passive,
        Action::MonsterMelee => attack.kind.is_made_in_melee(),
        _ => false,
    };
    let summons = setup.action == Action::MonsterMelee
        && [Trait::Demon, Trait::Were].iter().any(|&kind| setup.monster.body.is(kind));
    setup.scene.rules.rounds.has_special_attacks
        || !summons && setup.monster.species.attacks.iter().filter(is_in_play).all(Attack::is_plain)
}
