//! The notes that are SLASH'EM's alone.

mod differs;
mod left_out;
mod too_weak;

use hitdice_format::report::wording::capitalized;
use hitdice_format::{Named, NoteKind};

use super::{missiles, to_hit};
use crate::notes::Notes;
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Power, Technique};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    left_out::add(notes.of(NoteKind::LeftOut), setup);
    too_weak::add(notes.of(NoteKind::Setup), setup);
    if let Some(technique) = setup.scene.technique {
        of_a_technique(notes.of(NoteKind::Setup), setup, technique);
    }
    overflow(notes.of(NoteKind::Setup), setup);
    let explodes = setup.hero.launcher().is_some_and(|bow| bow.can(Power::BoltsExplode));
    if explodes && setup.action == Action::Fire && setup.scene.distance == 1 {
        notes.add(paths::MONSTER_DISTANCE, "At this distance the blast catches you too.");
    }
    differs::add(notes.of(NoteKind::Differs), setup);
}

fn overflow(notes: &mut Notes, setup: &NetHackSetup) {
    let swing = actions::strikes(setup).into_iter().find(|strike| strike.delivery.is_melee());
    if let Some((total, kept)) = swing.as_ref().and_then(to_hit::overflow) {
        let message = format!(
            "Before the weapon, your total to hit is {total}. The game keeps it in one byte, \
             which makes it {kept}."
        );
        notes.add(paths::HERO_INCREASE_ACCURACY, message);
    }
}

fn of_a_technique(notes: &mut Notes, setup: &NetHackSetup, technique: Technique) {
    let (role, action) = (setup.hero.role, setup.action);
    if role.technique != Some(technique) {
        let role = capitalized(role.name.name());
        notes.add(paths::TECHNIQUE_NAME, format!("In play the {role} does not learn {technique}."));
    }
    let (counts, what) = match technique {
        // The monster's melee comes with a whole fight, in which the hero strikes too.
        Technique::Kiii => (
            !matches!(action, Action::PetMelee | Action::MonsterFire | Action::MonsterBreathe),
            "your own blows",
        ),
        Technique::Flurry => (
            action == Action::Fire && missiles::is_a_flurry(setup.hero_on_monster()),
            "arrows fired from a bow",
        ),
        Technique::Roar => (action == Action::PetMelee, "a pet's melee"),
    };
    if !counts {
        let name = capitalized(technique.name());
        notes.add(
            paths::TECHNIQUE_NAME,
            format!("{name} changes nothing here: it works only on {what}."),
        );
    }
}
