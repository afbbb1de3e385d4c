//! What a player should know about a monster's generated gear.

use hitdice_format::NoteKind;

use super::Notes;
use crate::combatants::{Armor, Outfit};
use crate::paths;
use crate::rules::Zap;
use crate::rules::kit::{self, ranged};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, Gear, Harm};

pub fn add(notes: &mut Notes, setup: &NetHackSetup) {
    let (tables, monster) = (setup.tables, &setup.monster);
    if monster.gear == Gear::None {
        return;
    }
    let can_rule = tables.kits_of(monster.species).iter().any(|kit| kit.in_a_throne_room);
    if monster.gear == Gear::ThroneRoom && !can_rule {
        notes.of(NoteKind::Setup).add(
            paths::MONSTER_GEAR,
            "This species never rules a throne room, so it has its usual gear and no ruler's mace.",
        );
    }
    if setup.action == Action::MonsterFire && monster.ammo.is_none() {
        of_a_volley(notes.of(NoteKind::Setup), setup);
    }
    if setup.zap().is_some() || setup.hero.is_polymorphed() {
        of_magic_armor(notes.of(NoteKind::LeftOut), setup);
    }
}

fn of_a_volley(notes: &mut Notes, setup: &NetHackSetup) {
    let choices = ranged::choices(setup.tables, setup.monster_on_hero());
    let mut sent = choices
        .iter()
        .filter_map(|(choice, _)| setup.tables.kit_weapon(choice.as_ref()?.piece))
        .peekable();
    notes.add(
        paths::MONSTER_GEAR,
        match sent.peek() {
            Some(_) => "This is its first volley. Its missiles run out, so the volleys that would kill you are not counted.",
            None => "It is generated with nothing to fire, throw or thrust from this distance. It may pick something up.",
        },
    );
    if sent.any(|missile| missile.small.most() == 0) {
        notes.add(paths::MONSTER_GEAR, "A cream pie does no damage, but it can blind you.");
    }
}

/// Armor that only some of a species have counts for its AC, and for nothing else that it confers.
pub fn of_magic_armor(notes: &mut Notes, setup: &NetHackSetup) {
    let (hero, usual) = (&setup.hero, setup.monster.body);
    let attacks =
        hero.form.filter(|_| setup.action == Action::Melee).map_or(&[][..], |it| &it.attacks);
    let can_be_cancelled = attacks.iter().any(|attack| attack.harm != Harm::Physical);

    for (piece, _) in kit::pieces(setup.tables, setup.monster_on_hero()) {
        let Some(armor) = setup.tables.kit_armor(piece) else { continue };
        let body = usual.equipped(&Outfit(vec![Armor::plain(armor)]), None);
        let stops = |zap: Zap| {
            zap.is_reflected_by(&body) && !zap.is_reflected_by(&usual)
                || zap.is_wasted_on(&body) && !zap.is_wasted_on(&usual)
        };
        if setup.zap().is_some_and(stops) {
            let what = if setup.action == Action::Zap { "wand" } else { "spell" };
            let message = format!(
                "It may have a {}, which stops this {what}. That is not worked out.",
                piece.name
            );
            notes.add(paths::MONSTER_GEAR, message);
        }
        if can_be_cancelled && body.magic_cancellation > usual.magic_cancellation {
            notes.add(
                paths::MONSTER_GEAR,
                "Its armor may cancel your form's special attacks. That is not worked out.",
            );
        }
    }
}
