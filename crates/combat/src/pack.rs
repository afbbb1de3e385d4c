//! Filling a hero's pack from lines of text.

use hitdice_format::names::{self, quoted};
use hitdice_format::{Problem, item};
pub use hitdice_game::ItemKind;
use hitdice_game::page::{Catalog, chosen};
pub use hitdice_study::pack::{MOST_THINGS, Pack, Thing, heading};

use crate::games::Game;
use crate::paste::{self, Pasted};

/// The field that an error in a line names.
const PACK: &str = "pack";

/// The things and the spells that a text lists. Fails if they are more than a pack holds.
pub fn of(pasted: &Pasted) -> Result<Pack, Problem> {
    let mut pack = Pack::default();
    for packed in &pasted.pack {
        let mut thing = Thing::of_json(packed.kind, &packed.item);
        (thing.count, thing.charges, thing.was_in_use) =
            (packed.count, packed.charges, packed.in_use);
        pack.add([thing]);
        pack.check()?;
    }
    pack.spells.clone_from(&pasted.spells);
    pack.check()?;
    Ok(pack)
}

/// Reads one item, several with commas between them, or a whole inventory. Also returns a remark on
/// each line of a longer text that is left out. Fails if the text gives nothing.
pub fn read(game: Game, text: &str) -> Result<(Pack, Vec<String>), Problem> {
    let pasted = paste::parse(game, text).map_err(|it| Problem::new(PACK, it.message))?;
    let open = pasted.open.iter().filter(|open| open.candidates.len() > 1).map(|open| {
        let names = open.candidates.iter().filter_map(|item| item["name"].as_str());
        format!("{} may be {}.", quoted(&open.line), names::list(names, "or"))
    });
    let unread = pasted.unread.iter().map(|line| not_understood(line));
    let (left_out, pack): (Vec<_>, _) = (open.chain(unread).collect(), of(&pasted)?);
    if pack == Pack::default() && !pasted.has_whole_inventory && !pasted.has_all_spells {
        let line = text.trim().lines().next().unwrap_or_default();
        let message = left_out.into_iter().next().unwrap_or_else(|| not_understood(line));
        return Err(Problem::new(PACK, message));
    }
    Ok((pack, left_out.iter().map(|why| format!("Left out of the pack: {why}")).collect()))
}

fn not_understood(line: &str) -> String {
    let line = quoted(&item::clean::line(line));
    format!("{line} is no weapon, armor, wand, ring or amulet that is known here.")
}

/// The game's own name for the spell that is `typed`.
pub fn spell(game: Game, typed: &str) -> Result<&'static str, Problem> {
    let spells = game.choices(Catalog::Spells);
    if spells.is_empty() {
        let message = format!("Spells are not worked out for {}.", game.listing.name);
        return Err(Problem::new("spells", message));
    }
    let unknown = || names::unknown("spell", typed, spells.iter().map(|it| it.name)).at("spells");
    Ok(chosen(&spells, typed).ok_or_else(unknown)?.name)
}
