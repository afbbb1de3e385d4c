//! How much of dNetHack and its forks gets an exact answer. With `--nocapture`, the test prints the
//! table that the manual has.

use hitdice_combat::games::{self, Game};
use hitdice_combat::page::Catalog;

use crate::attempt;

const MANUAL: &str = include_str!("../../../../docs/dnethack.md");

/// Whether the answer is exact for a strong Knight against a wolf, or `None` if there is no answer.
fn is_exact(game: Game, rest: &str) -> Option<bool> {
    let hero = "hero.level=14&hero.strength=25&hero.dexterity=14&hero.increase_damage=5";
    let query = format!("game={}&{hero}&monster=wolf&monster.hp=9&{rest}", game.listing.id);
    attempt(&query).ok().map(|report| report.exact)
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
            let query =
                format!("game={id}&hero.increase_damage=99&weapon=mace&monster.name={name}");
            attempt(&query).is_ok_and(|report| report.exact)
        };
        let targets = cell(&names(Catalog::Monsters).iter().map(as_a_target).collect::<Vec<_>>());
        rows.push(format!("| `{id}` | {} | {} | {} |", weapons.0, artifacts.0, targets.0));
        println!("{}", rows[rows.len() - 1]);
        assert!(weapons.1 >= 85.0 && artifacts.1 >= 85.0, "{id}");
    }
    assert!(MANUAL.contains(&rows.join("\n")), "docs/dnethack.md has another table");
}
