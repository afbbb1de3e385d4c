//! What a player should know about a zap of a wand or a cast of a spell.

use hitdice_format::NoteKind;
use hitdice_format::report::wording::{capitalized, counted};

use super::Notes;
use crate::rules::{Zap, kit};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, AttackKind, Harm, Magic, Material, Slot, Trait};
use crate::{actions, paths};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let field = if setup.action == Action::Zap { paths::WAND_NAME } else { paths::SPELL };
    if let Some(zap) = setup.zap() {
        left_out(notes.of(NoteKind::LeftOut), setup, zap, field);
        unusual(notes.of(NoteKind::Setup), setup, zap, field);
    } else if let Some(spell) = setup.spell.filter(|_| setup.action == Action::Cast) {
        notes.of(NoteKind::LeftOut).add(
            field,
            format!("Only the chance to cast {} is worked out, and not what it does.", spell.name),
        );
    }
}

fn left_out(notes: &mut Notes, setup: &NetHackSetup, zap: Zap, field: &str) {
    let (monster, body) = (&setup.monster, &setup.monster.body);
    let has_gear =
        kit::has_any(setup.tables, setup.monster_on_hero()) || !monster.worn.0.is_empty();
    if matches!(zap.magic, Magic::Fireball | Magic::Fire) && has_gear {
        notes.add(field, "Fire can burn the monster's gear. That is not worked out.");
    }
    let needed = Zap::range_to_return(setup.scene.distance);
    if zap.is_reflected_by(body) && zap.range().is_some_and(|range| range.most() >= needed) {
        notes.add(field, "What your own ray does to you when it comes back is not worked out.");
    }

    let has_scales =
        monster.worn.on(Slot::Suit).is_some_and(|it| it.material == Material::DragonHide);
    let stones_with_a_gaze = (monster.species.attacks.iter())
        .any(|attack| (attack.kind, attack.harm) == (AttackKind::Gaze, Harm::Petrify));
    // A beam of turning passes the living by without waking them.
    let provokes = zap.is_a_beam() && zap.magic != Magic::UndeadTurning;
    let polymorphs = zap.magic == Magic::Polymorph && !zap.is_wasted_on(body);
    #[rustfmt::skip]
    let cases = [
        (provokes && stones_with_a_gaze, "If it survives the beam it gazes at you at once, which can turn you to stone."),
        (provokes && body.is(Trait::Shrieks), "If it survives the beam it shrieks, which can bring other monsters."),
        (polymorphs && body.is(Trait::Shapeshifter), "A shapeshifter picks its new shape in its own way, and may keep the one that it has."),
        (polymorphs && has_scales, "A monster in dragon armor becomes that dragon."),
        (zap.magic == Magic::Charm && body.is(Trait::MayServeAGod), "One that is a god's minion only becomes peaceful."),
        (zap.magic == Magic::Teleportation && body.is(Trait::TendsATemple), "A priest in a temple cannot be teleported."),
        (zap.magic == Magic::Fear && body.is(Trait::FleesInACloud), "It gives off a cloud of poison gas as it flees."),
    ];
    for (_, what) in cases.iter().filter(|(holds, _)| *holds) {
        notes.add(paths::MONSTER_NAME, format!("{what} That is not worked out."));
    }
}

fn unusual(notes: &mut Notes, setup: &NetHackSetup, zap: Zap, field: &str) {
    let (body, distance) = (&setup.monster.body, setup.scene.distance);
    if distance <= zap.blast_radius() {
        notes.add(paths::MONSTER_DISTANCE, "At this distance the blast can catch you too.");
    }
    if let Some(most) = zap.range().map(|range| range.most()).filter(|&most| most < distance) {
        let message = format!(
            "The monster is out of range: this reaches {} at most.",
            counted(most, "square")
        );
        notes.add(paths::MONSTER_DISTANCE, message);
    }
    if zap.is_reflected_by(body) {
        notes.add(field, "The monster reflects the ray back at you.");
    } else if let Some(why) = zap.magic.purpose().and(zap.why_in_vain(&setup.monster)) {
        notes.add(paths::MONSTER_NAME, capitalized(why) + ".");
    } else if zap.is_a_ray() {
        let message =
            "This is in the open. Off a wall a ray can bounce, and hit the monster again or you.";
        notes.add(field, message);
    }
    if zap.magic == Magic::Teleportation && body.is(Trait::LandsBesideTheHero) {
        notes.add(paths::MONSTER_NAME, "It lands next to you 12 times in 13.");
    }
    if actions::changes_the_monster(setup) {
        let message = "Its new shape may be far more dangerous. A second try would meet that \
                       shape, so the tries to kill it are not counted.";
        notes.add(field, message);
    }
}
