//! What a player should know of one species in one place.

use hitdice_game::Inhabitant;

use super::places::Site;
use crate::combatants::Hero;
use crate::edition::Dungeon;
use crate::tables::{Attack, Species};
use crate::vocabulary::{AttackKind, Encumbrance, Harm, Trait};

pub fn describe(
    dungeon: Dungeon,
    site: &Site,
    hero: &Hero,
    species: &'static Species,
    chance: f64,
) -> Inhabitant {
    Inhabitant {
        name: &species.name,
        chance,
        difficulty: species.difficulty,
        casts: species.has_attack(AttackKind::Spell),
        attacks: attacks(species),
        is_faster: species.speed > mean_speed(hero),
        respects_elbereth: site.allows_elbereth() && !ignores_elbereth(dungeon, species),
        left_out: left_out(site, species),
    }
}

/// Each kind of attack that counts in a fight, once.
fn attacks(species: &Species) -> String {
    let counts = |it: &&Attack| {
        it.kind.is_made_in_melee()
            || matches!(it.kind, AttackKind::Passive | AttackKind::ExplodeOnDeath)
    };
    let mut words = Vec::new();
    for Attack { kind, harm, .. } in species.attacks.iter().filter(counts) {
        let word = match harm {
            Harm::Physical => kind.to_string(),
            Harm::ArcaneSpell | Harm::ClericalSpell => "spells".to_owned(),
            Harm::PoisonDexterity | Harm::PoisonConstitution => format!("{kind} (poison)"),
            _ => format!("{kind} ({harm})"),
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words.join(", ")
}

/// The hero's movement points in an average turn (allmain.c `moveloop`).
fn mean_speed(hero: &Hero) -> i32 {
    let quarters = match hero.encumbrance {
        Encumbrance::Unencumbered => 4,
        Encumbrance::Burdened => 3,
        Encumbrance::Stressed => 2,
        Encumbrance::Strained => 1,
    };
    (3 + hero.speed as i32) * quarters
}

/// monmove.c `onscary`.
fn ignores_elbereth(dungeon: Dungeon, species: &Species) -> bool {
    matches!(species.glyph, '@' | 'A')
        || species.name == "minotaur"
        || species.traits.has(Trait::Rider)
        || (dungeon == Dungeon::V5_0_0 && species.traits.has(Trait::Unique))
}

/// makemon.c `is_home_elemental`, and mplayer.c `mk_mplayer`.
fn left_out(site: &Site, species: &Species) -> Option<&'static str> {
    if species.name.strip_suffix(" elemental") == Some(site.id) {
        return Some(
            "On its own Plane it has three times these hit points. That is not worked out.",
        );
    }
    (site.is_a_plane() && species.traits.has(Trait::PlayerMonster)).then_some(
        "On this Plane it has a far higher level, and an adventurer's gear. That is not worked out.",
    )
}
