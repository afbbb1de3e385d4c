//! What dNetHack's rankings try.

use super::tables::{Entry, Species, Tables, WeaponType};
use super::vocabulary::{Race, Role, Skill, Style, WeaponKind};
use super::{DNetHack, page};
use crate::Params;
use crate::named::Named;
use crate::study::{Beast, Candidate, Slot};

pub(super) fn candidates(game: &'static DNetHack, slot: Slot, params: &Params) -> Vec<Candidate> {
    let role = params.filled("hero.role").and_then(Role::from_typed).unwrap_or(Role::Knight);
    let race = params.filled("hero.race").and_then(Race::from_typed).unwrap_or(Race::Human);
    let role = game.tables.role(role, race);
    let cap = |skill: Skill| role.cap(skill).map(|cap| (skill.name(), cap.name()));
    if slot == Slot::Styles {
        let trained =
            |(style, candidate): (Style, Candidate)| candidate.trained(cap(style.skill()));
        return styles(game, params).into_iter().map(trained).collect();
    }
    let held = params.filled("weapon.name").and_then(|name| game.tables.weapons().get(name));
    let launcher = held.map(|entry| entry.base).filter(|base| base.kind == WeaponKind::Launcher);
    let fits = |entry: &&Entry<WeaponType>| match slot {
        Slot::Weapons => true,
        Slot::Missiles => {
            entry.base.kind.is_ammunition()
                && launcher.is_none_or(|launcher| launcher.skill == entry.base.skill)
        }
        Slot::Offhands | Slot::Styles | Slot::Monsters | Slot::Carried => false,
    };
    let candidate = |entry: &Entry<WeaponType>| {
        Candidate::item(slot, entry.name(), entry.artifact.is_some())
            .trained(entry.base.skill.and_then(cap))
    };
    game.tables.weapons().iter().filter(fits).map(candidate).collect()
}

/// Each style as the form would set it up, and the eldritch one with each of its spells.
fn styles(game: &'static DNetHack, params: &Params) -> Vec<(Style, Candidate)> {
    let mut styles = Vec::new();
    for &style in Style::ALL {
        let mut chosen = params.with([("style.name", style.name())]);
        page::follow_up(game, &mut chosen, "style.name");
        let changes = chosen.changes_from(params);
        if style == Style::Eldritch {
            styles.extend(game.tables.spells.iter().map(|spell| {
                let changes = changes.with([("style.spell", spell.name.as_str())]);
                (style, Candidate::new(format!("{style}: {}", spell.name), changes))
            }));
        } else {
            let shield = changes.iter().find(|(path, _)| path.starts_with("hero.worn"));
            let with = shield.map(|(_, shield)| format!(", with a {shield}")).unwrap_or_default();
            styles.push((style, Candidate::new(format!("{style}{with}"), changes)));
        }
    }
    styles
}

pub(super) fn bestiary(tables: &'static Tables) -> Vec<Beast> {
    let beast = |species: &'static Species| Beast {
        name: &species.name,
        class: species.glyph,
        difficulty: species.difficulty,
        traits: species.traits.iter().map(Named::name).collect(),
    };
    tables.species.iter().map(beast).collect()
}
