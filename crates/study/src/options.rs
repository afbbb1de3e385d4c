//! The parameters that say how a question is asked.

use hitdice_format::RefusalKind::Invalid;
use hitdice_format::scenario::FieldRole;
use hitdice_format::{Named, Refusal, names};
use hitdice_game::{Deed, Slot};
use keys::{RANKED_BY, SLOT, USABLE};

use super::Inquiry;
use super::goal::Goal;
use super::inquiry::StudiedGame;

/// The key of each option, as a link has it.
pub mod keys {
    /// A set of monsters in place of the target.
    pub const TARGETS: &str = "targets";
    /// Which curves a comparison draws.
    pub const CURVES: &str = "compare";
    /// What a comparison goes by: the actions to kill, the chance to win a whole fight, the
    /// failure of a spell, or the chance of an effect.
    pub const COMPARED_BY: &str = "compare.of";
    /// The path of the field that is swept.
    pub const AXIS: &str = "sweep";
    /// The first value of the sweep.
    pub const FROM: &str = "sweep.from";
    /// The last value of the sweep.
    pub const TO: &str = "sweep.to";
    /// The figure that a sweep follows.
    pub const MEASURE: &str = "sweep.of";
    /// What is ranked.
    pub const SLOT: &str = "rank";
    /// What a ranking goes by, as for a comparison.
    pub const RANKED_BY: &str = "rank.of";
    /// Whether each candidate is tried with the best skill that the hero can reach.
    pub const AT_CAPS: &str = "rank.caps";
    /// Whether artifacts are left out.
    pub const NO_ARTIFACTS: &str = "rank.plain";
    /// Whether only what the hero can use is ranked. It is on unless it says no.
    pub const USABLE: &str = "rank.usable";
    /// Ranks only the monsters with this map letter.
    pub const CLASS: &str = "rank.class";
    /// Ranks only the monsters with this trait.
    pub const TRAIT: &str = "rank.trait";
    /// Ranks only the monsters of at least this difficulty.
    pub const EASIEST: &str = "rank.min";
    /// Ranks only the monsters of at most this difficulty.
    pub const HARDEST: &str = "rank.max";
    /// What the next step goes by: the actions to kill, the failure of a spell, or an effect.
    pub const IMPROVED_BY: &str = "next.of";
    /// The gear without which the table of spells has one more column.
    pub const WITHOUT: &str = "spells.without";
    /// The enchantments of a weapon's table for a wiki, with commas between them.
    pub const ENCHANTMENTS: &str = "table.enchantments";
    /// The ids of the other games that it shows.
    pub const BESIDE: &str = "table.beside";
    /// Whether it shows the wiki's reading of the rules beside the game's.
    pub const BESIDE_THE_WIKI: &str = "table.wiki";
    /// The hero's ACs in a monster's box.
    pub const ARMOR_CLASSES: &str = "table.acs";
    /// The place whose dangers are listed.
    pub const PLACE: &str = "dangers.place";
    /// Whether the dangers are listed without the search for what would help most.
    pub const NO_RELIEF: &str = "dangers.only";
    /// The monsters that attack beside the target, with commas between them.
    pub const OTHERS: &str = "others";
    /// How many squares away the target is when the hero's options are weighed.
    pub const DISTANCE: &str = "options.distance";
    /// What an outfit is chosen from: the `pack`, or `wishes`.
    pub const OUTFIT: &str = "outfit";
    /// The spell whose failure an outfit must keep within a limit.
    pub const OUTFIT_SPELL: &str = "outfit.spell";
    /// That limit, in percent.
    pub const MOST_FAILURE: &str = "outfit.failure";
    /// Whether each wish is tried with the best skill that the hero can reach.
    pub const OUTFIT_AT_CAPS: &str = "outfit.caps";

    /// The options that are typed a key at a time. The others are chosen whole.
    pub const TYPED: [&str; 5] = [FROM, TO, EASIEST, HARDEST, MOST_FAILURE];

    /// The options that are lists of numbers, which are typed a key at a time too.
    pub const LISTS: [&str; 2] = [ENCHANTMENTS, ARMOR_CLASSES];

    #[rustfmt::skip]
    pub(crate) const ALL: [&str; 30] = [
        OTHERS, DISTANCE,
        OUTFIT, OUTFIT_SPELL, MOST_FAILURE, OUTFIT_AT_CAPS,
        TARGETS, CURVES, AXIS, FROM, TO, MEASURE, SLOT, AT_CAPS, NO_ARTIFACTS, CLASS, TRAIT, EASIEST,
        HARDEST, COMPARED_BY, RANKED_BY, IMPROVED_BY, WITHOUT, PLACE, NO_RELIEF, USABLE,
        ENCHANTMENTS, BESIDE, BESIDE_THE_WIKI, ARMOR_CLASSES,
    ];
}

impl Inquiry {
    /// Reads the option at `path` as a variant of `T`. If it is not set, returns the first variant.
    pub(super) fn choice<T: Named>(&self, path: &str) -> Result<T, Refusal> {
        let Some(typed) = self.options.filled(path) else { return Ok(T::ALL[0]) };
        let unknown = || names::unknown("choice", typed, T::NAMES.iter().copied());
        T::from_typed(typed).ok_or_else(|| unknown().at(path))
    }

    /// Returns what to rank. If the option is not set, that is monsters wherever the weapon has no
    /// part: on the monster's turn, in a zap, and when going by an effect.
    pub(super) fn slot(&self, game: StudiedGame) -> Result<Slot, Refusal> {
        match self.options.filled(SLOT) {
            None if self.is_peril(game) || self.zaps(game) => Ok(Slot::Monsters),
            None if self
                .goal(RANKED_BY, &[self.in_hand()])
                .is_ok_and(|goal| goal == Goal::Effect) =>
            {
                Ok(Slot::Monsters)
            }
            _ => self.choice(SLOT),
        }
    }

    /// Whether a ranking leaves out what the hero cannot use.
    pub(super) fn ranks_only_the_usable(&self) -> bool {
        self.options.filled(USABLE).is_none() || self.options.is_on(USABLE)
    }

    /// Whether the monster is the attacker in the selected set-up.
    pub(super) fn is_peril(&self, game: StudiedGame) -> bool {
        let (params, path) =
            (self.params(self.in_hand()), game.schema().path_of(&[FieldRole::Action]));
        let action = path.and_then(|path| params.filled(&path));
        action.is_some_and(|action| game.roster.is_the_targets(action))
    }

    /// Whether the selected set-up zaps a wand.
    pub(super) fn zaps(&self, game: StudiedGame) -> bool {
        let (params, path) =
            (self.params(self.in_hand()), game.schema().path_of(&[FieldRole::Action]));
        let action = path.and_then(|path| params.filled(&path));
        action
            .zip(game.roster.action(Deed::Zap))
            .is_some_and(|(typed, zap)| names::position([zap].into_iter(), typed).is_some())
    }

    pub(super) fn number(&self, path: &str) -> Result<Option<i32>, Refusal> {
        let read = |typed: &str| {
            let message = || format!("Expected a whole number, not {}.", names::quoted(typed));
            typed.replace('−', "-").parse().map_err(|_| Invalid.on(path, message()))
        };
        self.options.filled(path).map(read).transpose()
    }
}
