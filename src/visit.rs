//! What an address opens for a visitor who may have been here before.

use hitdice_combat::games::Listing;
use hitdice_combat::study::{Study, hero_in, shares_heroes, tags};
use hitdice_combat::{InGame, Params};
use hitdice_format::scenario::{FieldRole, GAME, VERSION, is_within};

use crate::link;
use crate::owner::{Owner, Whose};
use crate::state::State;

/// Opens a query for a visitor with these own `heroes`, of which the latest is last.
///
/// A query that says who the hero is, or that has a `version`, is complete and shows the same to
/// everyone. Any other meets the visitor's hero.
pub fn open(query: &str, heroes: &[Params]) -> State {
    let (mut study, view, unread) = link::as_written(query);
    let (game, written) = (study.shared_game(), study.shared_hero());
    let group = game.schema.path_of(&[FieldRole::Hero]).unwrap_or_default();
    let is_complete = written.has_within(&group) || study.shared().get(VERSION.key).is_some();
    let mut owner = Owner::new(link::fill_in_example(&mut study), heroes);

    if is_complete {
        // The visitor's own address comes back without the marks on an example's values.
        let is_unmarked = |path: &str| path != tags::FROM_EXAMPLE;
        if let Some(own) = owner.hero_for(game).filter(|own| own.only(&is_unmarked) == written) {
            study.fill_in(&own.only(&|path| !is_unmarked(path)));
            owner.whose = Whose::Own;
        }
    } else if let Some(own) = own_hero(&owner, game) {
        meet(&mut study, &own, &written);
        owner.whose = Whose::Own;
        owner.try_out(&own, &study.shared_hero());
    } else if owner.whose == Whose::Link {
        owner.whose = Whose::Own;
    }
    State::opened(study, view, unread, owner)
}

/// The hero of the `last` state, if that is `kept` with their weapons and way of fighting added.
pub fn completed(kept: Params, last: &str) -> Params {
    let (study, ..) = link::as_written(last);
    let (whole, group) = (
        study.shared_hero(),
        study.shared_game().schema.path_of(&[FieldRole::Hero]).unwrap_or_default(),
    );
    if whole.only(&|path| path == GAME.key || is_within(path, &group)) == kept {
        whole
    } else {
        kept
    }
}

/// The visitor's hero for this game, or else their latest that can be taken to it.
fn own_hero(owner: &Owner, game: &'static Listing) -> Option<Params> {
    let taken_along = || {
        let is_kin = |hero: &&Params| hero.game().is_ok_and(|own| shares_heroes(own, game));
        let mut study = hitdice_combat::study::of(owner.heroes.iter().rfind(is_kin)?.clone());
        study.choose_game(game, false);
        Some(study.shared_hero())
    };
    owner.hero_for(game).cloned().or_else(taken_along)
}

/// Puts in the visitor's hero, with the parts that the link has `written` in place of their own.
fn meet(study: &mut Study, own: &Params, written: &Params) {
    let schema = &study.shared_game().schema;
    let path = |roles: &[FieldRole]| schema.path_of(roles).unwrap_or_default();
    // A link's weapon is meant to be used as the link says, and not as the visitor's own is.
    let is_armed = |params: &Params| {
        [FieldRole::Weapon, FieldRole::Ammo].iter().any(|&role| params.has_within(&path(&[role])))
    };
    let brings_a_weapon =
        is_armed(written) || study.setups().iter().any(|it| is_armed(&it.changes));
    let gives_a_level =
        study.shared().iter().any(|(path, _)| schema.trail(path).role() == FieldRole::Level);
    let stays = |field: &str| match schema.trail(field).role() {
        FieldRole::MetAtDepth => !gives_a_level,
        _ if field == tags::SUGGEST => !brings_a_weapon,
        _ if field == GAME.key
            || tags::is_one(field)
            || is_within(field, &path(&[FieldRole::Hero])) =>
        {
            true
        }
        _ => !brings_a_weapon && !written.has_within(field.split('.').next().unwrap_or(field)),
    };
    study.put_shared_hero(&hero_in(schema, &own.only(&stays).with(written.iter())));
}
