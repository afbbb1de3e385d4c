//! The selected set-up, made ready to meet each species as the game generates it.

use hitdice_format::RefusalKind::{NotWorkedOut, UnknownName};
use hitdice_format::report::Fight;
use hitdice_format::scenario::{Field, FieldRole, GAME, Group, Params, is_within};
use hitdice_format::{Note, NoteKind, Refusal, names};
use hitdice_game::{Atlas, Census, Detail};

use super::inquiry::StudiedGame;
use super::{Inquiry, Load};

/// The set-up in which every species of a census is met, and how a row gets there.
pub struct Meeting {
    /// The whole scenario, with one of the species as its target.
    pub params: Params,
    /// Says what is used in place of the hero's action, if that has no whole fight.
    pub stand_in: Option<String>,
    setup: usize,
    name_path: String,
    /// The changes that every row makes, after the name.
    changes: Params,
    /// The target that the set-up names, and the changes that clear what was given for it.
    own_target: (Option<String>, Params),
}

impl Meeting {
    pub fn new(
        study: &Inquiry,
        game: StudiedGame,
        atlas: &'static dyn Atlas,
        census: &Census,
    ) -> Result<Self, Refusal> {
        use FieldRole::{Depth, Hero, MetAtDepth, MetWithGear, Name, Target};
        let (schema, setup) = (game.schema(), study.in_hand());
        let path = |roles: &[FieldRole]| schema.path_of(roles).unwrap_or_default();
        let (name_path, target, said) = (path(&[Target, Name]), path(&[Target]), study.said(setup));
        let nobody = || NotWorkedOut.on(path(&[Hero, Depth]), "No species is generated this deep.");
        let first = census.inhabitants.first().ok_or_else(nobody)?.name;

        let mut changes = Params::default();
        changes.set(&path(&[Target, MetWithGear]), "true");
        changes.set(&path(&[Target, MetAtDepth]), "true");
        changes.set(&path(&[Hero, Depth]), &census.depth.to_string());
        let scenario = |changes: &Params| {
            let heros = said.only(&|path| !is_within(path, &target));
            study.completed(&heros.with([(name_path.as_str(), first)]).with(changes.iter()))
        };
        let stand_in = atlas.stand_in(&game.checked(&scenario(&changes))?)?;
        let changes = changes.with(stand_in.iter().flat_map(|it| it.changes.iter()));

        let figures = schema.figures_of_the_target();
        let given = said.iter().filter(|(path, _)| figures.iter().any(|it| is_within(path, it)));
        let cleared = Params::default().with(given.map(|(path, _)| (path, "")));
        Ok(Self {
            params: scenario(&changes),
            stand_in: stand_in.and_then(|it| it.why),
            own_target: (said.filled(&name_path).map(names::fold), cleared),
            setup,
            name_path,
            changes,
        })
    }

    /// A change of target puts the old one's figures aside by itself. If the target stays, they must
    /// be cleared.
    pub fn load(&self, name: &str) -> Load {
        let (own, cleared) = &self.own_target;
        let stays = own.as_ref().is_none_or(|own| *own == names::fold(name));
        let named = Params::default().with([(self.name_path.as_str(), name)]);
        let changes = named.with(self.changes.iter()).with(cleared.iter().filter(|_| stays));
        Load { setup: self.setup, changes }
    }
}

/// A checked scenario, of which only the target's name changes.
pub struct Arena {
    game: StudiedGame,
    scenario: Group,
    target: &'static Field,
}

/// A whole fight, or the note that says why there is none.
pub type Bout = Result<Fight, Note>;

impl Arena {
    pub fn new(game: StudiedGame, params: &Params) -> Result<Self, Refusal> {
        let missing = || UnknownName.on(GAME.key, "This game has no monsters to meet.");
        let (_, target) = game.schema().field_in(&[FieldRole::Target]).ok_or_else(missing)?;
        Ok(Self { game, scenario: game.checked(params)?, target })
    }

    /// Works out how the fight with one species ends. A refusal is of the hero, and so of them all.
    /// With a `tolerance`, each chance may be off by that much.
    pub async fn fight(&mut self, name: &str, tolerance: Option<f64>) -> Result<Bout, Refusal> {
        self.scenario.rename(self.target, name);
        Ok(match self.game.rules.encounter(&self.scenario, Detail::Figures)?.duel {
            Some(duel) => {
                tolerance
                    .map_or_else(|| duel.work_out_endings(), |it| duel.estimate_endings(it))
                    .await
            }
            None => Err(NoteKind::LeftOut.on("", "Whole fights are not worked out in this game.")),
        })
    }
}
