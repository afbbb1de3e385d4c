//! The monsters that attack beside the target. They are kept in the option [`OTHERS`], with commas
//! between them. An entry is a name, followed by any figures of that monster's own: `wolf;hp:3`.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::{FieldRole, GAME, NAME, Params, is_within, join, split};
use hitdice_format::{Refusal, names};
use hitdice_game::page::{Catalog, chosen};

use super::Study;
use super::inquiry::StudiedGame;
use super::keys::OTHERS;

/// The most attackers that there can be beside the target.
pub const MOST_OTHERS: usize = 8;

/// One attacker.
#[derive(Clone, Debug, PartialEq)]
pub struct Other {
    /// Its species.
    pub name: String,
    /// What is given for it, by paths within the target's group, such as `hp`.
    pub figures: Vec<(String, String)>,
}

impl Other {
    /// Reads one entry of the list. A figure may be written `hp:3` or `hp=3`.
    pub fn read(entry: &str) -> Self {
        let mut parts = entry.split(';').map(str::trim);
        let name = parts.next().unwrap_or_default().to_owned();
        let figure = |part: &str| {
            let (path, text) = part.split_once([':', '=']).unwrap_or((part, ""));
            (path.trim().to_owned(), text.trim().to_owned())
        };
        Self { name, figures: parts.filter(|part| !part.is_empty()).map(figure).collect() }
    }

    /// The text of the option that holds these.
    pub fn list<'a>(others: impl IntoIterator<Item = &'a Self>) -> String {
        let entry = |other: &Self| {
            let figures = other.figures.iter().map(|(path, text)| format!(";{path}:{text}"));
            other.name.clone() + &figures.collect::<String>()
        };
        others.into_iter().map(entry).collect::<Vec<_>>().join(",")
    }

    /// The target that `said` names, with what is given for it.
    pub(super) fn target_of(game: StudiedGame, said: &Params) -> Result<Self, Refusal> {
        let (group, own) = (game.path(&[FieldRole::Target]), game.schema().figures_of_the_target());
        let given = said.iter().filter(|(path, _)| own.iter().any(|it| is_within(path, it)));
        let given = given.filter(|(_, text)| !text.trim().is_empty());
        let figures = given.map(|(path, text)| (path[group.len() + 1..].into(), text.into()));
        let path = join(&group, NAME.key);
        let name = species(game, said.get(&path).unwrap_or_default(), &path)?;
        Ok(Self { name, figures: figures.collect() })
    }

    /// The changes that make this one the target.
    pub(super) fn changes(&self, game: StudiedGame) -> Result<Params, Refusal> {
        let group = game.path(&[FieldRole::Target]);
        let figures = self.figures.iter().map(|(path, text)| (join(&group, path), text));
        let named = std::iter::once((join(&group, NAME.key), &self.name));
        match Params::read(game.schema(), named.chain(figures)) {
            (changes, unread) if unread.is_empty() => Ok(changes.only(&|path| path != GAME.key)),
            (_, unread) => Err(self.at_fault(&unread[0].message)),
        }
    }

    /// The scenario in which it is the target. It is met as the target of `params` is, with or
    /// without gear and at the same depth, but has nothing else of that one's.
    pub(super) fn scenario(&self, game: StudiedGame, params: &Params) -> Result<Params, Refusal> {
        use FieldRole::{MetAtDepth, MetWithGear, Target};
        let is_kept = |path: &str| {
            let trail = game.schema().trail(path);
            !trail.has(Target) || matches!(trail.role(), MetAtDepth | MetWithGear)
        };
        let params = params.only(&is_kept).with(self.changes(game)?.iter());
        game.checked(&params).map_err(|problem| self.at_fault(&problem.message))?;
        Ok(params)
    }

    fn at_fault(&self, message: &str) -> Refusal {
        Invalid
            .on(OTHERS, format!("For the other attacker {}: {message}", names::quoted(&self.name)))
    }
}

/// The game's own name for the species that was `typed` at `path`.
fn species(game: StudiedGame, typed: &str, path: &str) -> Result<String, Refusal> {
    let choices = game.choices(Catalog::Monsters);
    let unknown = || match typed.trim() {
        "" => Invalid.on(path, "Choose a monster."),
        _ => names::unknown("monster", typed, choices.iter().map(|it| it.name)).at(path),
    };
    Ok(chosen(&choices, typed).ok_or_else(unknown)?.name.to_owned())
}

impl Study {
    /// The attackers beside the target, as they were given.
    pub fn others(&self) -> Vec<Other> {
        split(self.options.get(OTHERS).unwrap_or_default()).map(Other::read).collect()
    }

    /// How many of them there are. It is 0 in a game that has no several attackers.
    pub fn count_others(&self) -> usize {
        let is_asked = super::turn::is_asked_in(&self.games()[self.in_hand()].schema);
        split(self.options.get(OTHERS).filter(|_| is_asked).unwrap_or_default()).count()
    }

    /// What a player calls one of them: `wolf (hit points 3)`.
    pub fn label_of(&self, other: &Other) -> String {
        let schema = &self.games()[self.in_hand()].schema;
        let group = schema.path_of(&[FieldRole::Target]).unwrap_or_default();
        let figure = |(path, text): &(String, String)| {
            let words = schema.trail(&join(&group, path)).words();
            format!("{} {text}", words.get(1).unwrap_or(path))
        };
        match other.figures.iter().map(figure).collect::<Vec<_>>().join(", ") {
            figures if figures.is_empty() => other.name.clone(),
            figures => format!("{} ({figures})", other.name),
        }
    }

    /// The same as [`others`](Self::others), each with the game's own name for its species.
    pub(super) fn checked_others(&self, game: StudiedGame) -> Result<Vec<Other>, Refusal> {
        let others = self.others();
        if others.len() > MOST_OTHERS {
            let message = format!("Name at most {MOST_OTHERS} attackers beside the target.");
            return Err(Invalid.on(OTHERS, message));
        }
        let named = |other: Other| Ok(Other { name: species(game, &other.name, OTHERS)?, ..other });
        others.into_iter().map(named).collect()
    }
}
