//! How much of dNetHack and its forks gets an exact answer. With `--nocapture`, the test prints the
//! table that the manual has.

use hitdice_combat::NoteKind;
use hitdice_combat::games::{self, Game};
use hitdice_combat::page::Catalog;
use hitdice_game::Detail;

use crate::params;

const MANUAL: &str = include_str!("../../../../docs/dnethack.md");

/// Whether an answer would be exact, or `None` if there would be none. The answer itself is not
/// worked out, which saves most of the time.
fn would_be_exact(game: Game, rest: &str) -> Option<bool> {
    let scenario =
        game.listing.checked(&params(&format!("game={}&{rest}", game.listing.id))).ok()?;
    let notes = game.rules.encounter(&scenario, Detail::Figures).ok()?.notes;
    Some(notes.iter().all(|note| note.kind != NoteKind::LeftOut))
}

/// The same for a strong Knight against a wolf.
fn is_exact(game: Game, rest: &str) -> Option<bool> {
    let hero = "hero.level=14&hero.strength=25&hero.increase_damage=5";
    would_be_exact(game, &format!("{hero}&monster=wolf&{rest}"))
}

/// A thing counts if it is exact in the first of these uses that it has: wielded or thrown, worn,
/// carried.
fn is_covered(game: Game, name: &str) -> bool {
    let thrown = || is_exact(game, &format!("action=fire&monster.distance=1&ammo.name={name}"));
    let held =
        is_exact(game, &format!("weapon.name={name}")).map(|it| it || thrown() == Some(true));
    held.or_else(|| is_exact(game, &format!("weapon=mace&hero.worn.0.name={name}")))
        .or_else(|| is_exact(game, &format!("weapon=mace&hero.carrying={name}")))
        .unwrap_or_else(|| panic!("{name} has no use"))
}

fn cell(verdicts: &[bool]) -> (String, f64) {
    let exact = verdicts.iter().filter(|&&is_exact| is_exact).count();
    let percent = 100.0 * exact as f64 / verdicts.len() as f64;
    (format!("{exact} of {} ({percent:.0}%)", verdicts.len()), percent)
}

#[test]
fn most_weapons_and_artifacts_are_exact_and_the_manual_says_how_many() {
    let mut rows = Vec::new();
    for id in ["dnethack-3.25", "notdnethack", "notnotdnethack"] {
        let game = games::bundled(games::find(id).unwrap());
        let names = |catalog| game.choices(catalog).iter().map(|it| it.name).collect::<Vec<_>>();
        let (artifacts, mut weapons) = (names(Catalog::Artifacts), names(Catalog::Weapons));
        weapons.retain(|name| !artifacts.contains(name));
        let [weapons, artifacts] = [weapons, artifacts].map(|names| {
            cell(&names.iter().map(|name| is_covered(game, name)).collect::<Vec<_>>())
        });
        let as_a_target = |name: &&str| {
            would_be_exact(game, &format!("weapon=mace&monster.name={name}")) == Some(true)
        };
        let targets = cell(&names(Catalog::Monsters).iter().map(as_a_target).collect::<Vec<_>>());
        rows.push(format!("| `{id}` | {} | {} | {} |", weapons.0, artifacts.0, targets.0));
        println!("{}", rows[rows.len() - 1]);
        assert!(weapons.1 >= 85.0 && artifacts.1 >= 85.0, "{id}");
    }
    assert!(MANUAL.contains(&rows.join("\n")), "docs/dnethack.md has another table");
}
