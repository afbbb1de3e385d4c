//! Builds the MUDs' form: you, what you attack with, and the mob. The page shows both directions,
//! so each fighter has the controls for striking and for being struck.

use hitdice_format::scenario::{Field, Params, join};
use hitdice_format::{Named, fields};
use hitdice_game::page::{Control, Form, Row, Section, SelectOption, Widget};

use super::sheet::Sheet;
use crate::fields::*;
use crate::game::Mud;
use crate::vocabulary::{Action, Side};

/// The path of the button that swaps the attacker and the defender.
pub const SWAP: &str = "swap";

pub fn form(game: &'static Mud, params: &Params) -> Form {
    let side = your_side(params);
    let [you, other] = [side, side.other()].map(|side| Sheet::new(game, params, side));
    let attacker = if side == Side::Attacker { &you } else { &other };
    let with = arms(params, &you, actions(params, attacker, &you, &other));
    vec![yours(game, &you), with, opponents(&other), fight(params, &you, &other)]
}

/// The side that the form calls "you". It is the attacker, unless a mob attacks a player.
pub fn your_side(params: &Params) -> Side {
    let is_npc = |side: Side| params.is_on(&join(side.name(), NPC.key));
    if is_npc(Side::Attacker) && !is_npc(Side::Defender) { Side::Defender } else { Side::Attacker }
}

fn yours(game: &Mud, you: &Sheet<'_>) -> Section {
    let mut rows = [vec![you.who(), you.guard()], you.defences()].concat();
    rows.extend(game.edition.caution.map(|text| vec![Control::remark("caution", text)]));
    let more = [you.rarities(), vec![vec![you.player_or_mob()]]].concat();
    Section::new(if you.is_npc { "Your mob" } else { "You" }, rows, more)
}

fn opponents(other: &Sheet<'_>) -> Section {
    let mut rows = vec![other.who(), other.guard()];
    let mut more = Vec::new();
    if other.is_npc {
        rows.push(other.weapon());
        more.extend(other.defences());
    } else {
        rows.extend(other.defences());
        more.push(other.weapon());
        more.extend(other.attack_skills());
    }
    more.extend(other.weapon_details());
    more.extend(other.rarities());
    rows.insert(0, [vec![other.player_or_mob()], other.special()].concat());
    Section::new(if other.is_npc { "The mob" } else { "The other player" }, rows, more)
}

/// The action, and the button that lets the other side attack.
fn actions(params: &Params, attacker: &Sheet<'_>, you: &Sheet<'_>, other: &Sheet<'_>) -> Row {
    let action = Control::of(params, "", &ACTION);
    let has_a_choice = attacker.can_backstab() || action.chosen() != Some(Action::Round.name());
    let label = match you.side {
        _ if you.is_npc == other.is_npc => "Swap sides",
        Side::Attacker => "Let it attack you",
        Side::Defender => "Attack it",
    };
    let swap = Control { widget: Widget::Button, ..Control::blank(params, SWAP.into(), label) };
    has_a_choice.then(|| action.in_view()).into_iter().chain([swap]).collect()
}

/// Your weapon and skills, and the settings that belong to neither fighter.
fn arms(params: &Params, you: &Sheet<'_>, actions: Row) -> Section {
    let rows = [vec![actions, you.weapon()], you.attack_skills()].concat();
    let setting = |field: &Field| vec![Control::of(params, "", field)];
    let settings = fields![GOAL, SHOWDEFENSE].iter().map(setting);
    Section::new("With", rows, you.weapon_details().into_iter().chain(settings).collect())
}

fn fight(params: &Params, you: &Sheet<'_>, other: &Sheet<'_>) -> Section {
    let control = |field: &Field| Control::of(params, FIGHT.key, field);
    let who = |option: &SelectOption| {
        match Side::from_name(&option.value) {
            Some(side) if side == you.side => "You",
            Some(_) if other.is_npc => "The mob",
            Some(_) => "The other player",
            None if option.value == "none" => "Under way already",
            None => &option.label,
        }
        .to_owned()
    };
    let first = control(&FIRST).showing(who).labelled("First in later rounds");
    let row = vec![control(&OPENING).showing(who), first, control(&MAX_TURNS)];
    Section::new(Section::FIGHT, vec![row], Vec::new())
}
