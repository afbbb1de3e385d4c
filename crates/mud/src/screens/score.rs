//! `score` (act_info.c `do_score`).

use hitdice_format::Named;

use super::Character;
use super::text::{list, numbers, within};
use crate::fields::*;
use crate::tables::Tables;
use crate::vocabulary::{Class, DamageType};

/// Each phrase spans 20 points of armor class, from the worst. The first stands for 110.
const ARMOR_PHRASES: [&str; 12] = [
    "hopelessly vulnerable to",
    "defenseless against",
    "barely protected from",
    "slightly armored against",
    "somewhat armored against",
    "armored against",
    "well-armored against",
    "very well-armored against",
    "heavily armored against",
    "superbly armored against",
    "almost invulnerable to",
    "divinely armored against",
];

/// What those phrases end in, in the order of the fields of armor.
const ATTACKS: [&str; 4] = ["piercing", "bashing", "slashing", "magic"];

/// The starts of the lines that say nothing about a fight.
const IDLE: [&str; 5] =
    ["you are carrying ", "you have scored ", "you need ", "wimpy set to ", "you are trusted at "];

/// The words that make a line of their own after "You are".
const STATES: &str = "drunk thirsty hungry sleeping resting sitting standing fighting angelic \
                      saintly good kind neutral mean evil demonic satanic";

#[derive(Default)]
pub struct Score {
    name: Option<String>,
    level: Option<i32>,
    class: Option<Class>,
    is_a_giant: bool,
    hit_points: Option<i32>,
    /// Strength and Intelligence, with all that gear and spells add.
    attributes: Option<[i32; 2]>,
    armor: Option<[i32; 4]>,
    armor_by_phrase: [Option<i32>; 4],
    /// Hitroll and damroll.
    bonuses: Option<[i32; 2]>,
    alignment: Option<i32>,
}

impl Score {
    /// Takes in a line, which is also given in `lower` case, if it is one of this screen's.
    pub fn read(&mut self, line: &str, lower: &str) -> bool {
        self.read_heading(line, lower).is_some()
            || self.read_race_and_class(lower).is_some()
            || self.read_figures(lower).is_some()
            || self.read_armor_phrase(lower).is_some()
            || is_idle(lower)
    }

    /// `You are Brannoch the Baron of Thunder, level 31, 20 years old (60 hours).`
    fn read_heading(&mut self, line: &str, lower: &str) -> Option<()> {
        let (who, rest) = lower.strip_prefix("you are ")?.rsplit_once(", level")?;
        // A long title can push the end of the line onto the next.
        let [level, _] = numbers(rest.split_once("years")?.0, "#, #")?;
        let [level] = within([level], 1..=HIGHEST_PLAYER_LEVEL)?;
        let name = &line["you are ".len()..][..who.len()];
        let name = name.split(|c: char| !c.is_alphabetic()).next().filter(|it| !it.is_empty());
        // This line starts a score, so nothing of an earlier one is kept.
        *self = Self { name: name.map(str::to_owned), level: Some(level), ..Self::default() };
        Some(())
    }

    fn read_race_and_class(&mut self, line: &str) -> Option<()> {
        let (race, rest) = line.strip_prefix("race:")?.split_once("sex:")?;
        let class = Class::from_name(rest.split_once("class:")?.1.trim())?;
        self.class = Some(Class::PLAYABLE.contains(&class).then_some(class)?);
        self.is_a_giant = race.trim() == "giant";
        Some(())
    }

    fn read_figures(&mut self, line: &str) -> Option<()> {
        const ATTRIBUTES: &str = "str: #(#) int: #(#) wis: #(#) dex: #(#) con: #(#)";
        if let Some([now, ..]) = numbers::<6>(line, "you have #/# hit, #/# mana, #/# movement") {
            self.hit_points = Some(within([now], 1..=30_000)?[0]);
        } else if let Some([_, strength, _, intelligence, ..]) = numbers::<10>(line, ATTRIBUTES) {
            self.attributes = Some(within([strength, intelligence], 3..=25)?);
        } else if let Some(armor) = numbers(line, "armor: pierce: # bash: # slash: # magic: #") {
            self.armor = Some(within(armor, -2_000..=2_000)?);
        } else if let Some(bonuses) = numbers(line, "hitroll: # damroll: #") {
            self.bonuses = Some(within(bonuses, -1_000..=1_000)?);
        } else {
            let figure = line.split_once('.').map_or(line, |(figure, _)| figure);
            self.alignment =
                Some(within(numbers::<1>(figure, "alignment: #")?, -1_000..=1_000)?[0]);
        }
        Some(())
    }

    fn read_armor_phrase(&mut self, line: &str) -> Option<()> {
        let (phrase, attack) =
            line.strip_prefix("you are ")?.trim_end_matches('.').rsplit_once(' ')?;
        let step = ARMOR_PHRASES.iter().position(|known| *known == phrase)? as i32;
        self.armor_by_phrase[ATTACKS.iter().position(|known| *known == attack)?] =
            Some(110 - 20 * step);
        Some(())
    }

    pub fn describe(&self, character: &mut Character, tables: &Tables) {
        character.0.name.clone_from(&self.name);
        self.class.iter().for_each(|class| character.set(&CLASS, class));
        let figures = [
            (LEVEL.field, self.level),
            (HP.field, self.hit_points),
            (INTELLIGENCE.field, self.attributes.map(|[_, intelligence]| intelligence)),
            (ALIGNMENT.field, self.alignment),
        ];
        for (field, figure) in figures {
            figure.iter().for_each(|figure| character.set(&field, figure));
        }
        if self.is_a_giant {
            character.set(&RESIST, list([DamageType::Cold, DamageType::Fire]));
            character.set(&VULNERABLE, DamageType::Lightning);
        }
        self.describe_bonuses(character, tables);
        self.describe_armor(character);
    }

    fn describe_bonuses(&self, character: &mut Character, tables: &Tables) {
        let of_strength = self.attributes.map(|[strength, _]| tables.attribute(strength));
        let of_strength = of_strength.map(|it| [it.strength_hitroll, it.strength_damroll]);
        let Some([hitroll, damroll]) = self.bonuses.or(of_strength) else { return };
        character.set(&HITROLL, hitroll);
        character.set(&DAMROLL, damroll);
        if self.bonuses.is_none() {
            character.note(
                "A score shows hitroll and damroll only from level 15. These are what your Strength \
                 gives, so add what your gear and spells do.",
            );
        }
    }

    fn describe_armor(&self, character: &mut Character) {
        let armor = self.armor.map_or(self.armor_by_phrase, |armor| armor.map(Some));
        for (field, figure) in ARMOR.members().iter().zip(armor) {
            figure.iter().for_each(|figure| character.set_in(&ARMOR, field.key, figure));
        }
        if armor.iter().all(Option::is_some) {
            character.settle(&AC);
        }
        if self.armor.is_none() && armor.iter().any(Option::is_some) {
            character.note(
                "A score shows armor class in figures only from level 25. These are estimates from \
                 its phrases, each of which spans 20 points.",
            );
        }
    }
}

fn is_idle(line: &str) -> bool {
    let state = line.strip_prefix("you are ").map(|state| state.trim_end_matches('.'));
    IDLE.iter().any(|start| line.starts_with(start))
        || state.is_some_and(|state| STATES.split(' ').any(|known| known == state))
        || numbers::<2>(line, "you have # practices and # training sessions").is_some()
}
