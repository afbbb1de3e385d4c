//! Seeded scenarios that draw on every field of a game, often at its limits.

use std::rc::Rc;

use hitdice_combat::games::{self, Game, Listing};
use hitdice_combat::page::{Catalog, Widget};
use hitdice_combat::{InGame, Params, Scenario, script};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Map, Value, json};

/// Fields without which most scenarios would be refused, or much alike.
const USUAL: [&str; 8] =
    ["name", "type", "hero", "weapon", "ammo", "monster", "attacker", "defender"];

const STYLES: [&str; 6] =
    ["shield bash", "great weapon", "half-sword", "sacred", "runic", "eldritch"];

/// Weapons with rules of their own, which a draw from the whole list would seldom meet.
const HARD_CASES: [&str; 6] =
    ["Stormbringer", "Magicbane", "Vorpal Blade", "lance", "elven bow", "long sword"];

pub struct Generator {
    game: Game,
    schema: Rc<Value>,
    rng: Pcg32,
    /// Whether numbers are only such as play has, and seldom at a limit.
    pub is_ordinary: bool,
    monsters: Vec<&'static str>,
    weapons: Vec<&'static str>,
    armor: Vec<&'static str>,
    wands: Vec<&'static str>,
}

impl Generator {
    pub fn new(listing: &'static Listing, seed: u64) -> Self {
        let (game, all) = (games::bundled(listing), script::scenario_schema());
        let schema = all["oneOf"].as_array().unwrap().iter().find(|it| it["title"] == listing.name);
        let names = |list| game.choices(list).iter().map(|it| it.name).collect();
        Self {
            game,
            schema: schema.unwrap().clone().into(),
            rng: Pcg32::seed_from_u64(seed),
            is_ordinary: false,
            monsters: names(Catalog::Monsters),
            weapons: names(Catalog::Weapons),
            armor: names(Catalog::Armor),
            wands: names(Catalog::Wands),
        }
    }

    /// Every action that the game's scenarios can name.
    pub fn actions(&self) -> Vec<Value> {
        self.schema["properties"]["action"]["enum"].as_array().unwrap().clone()
    }

    /// A scenario that passes the game's schema. Its rules may well refuse it.
    pub fn any(&mut self, action: &Value) -> Scenario {
        let mut drawn = std::iter::repeat_with(|| self.drawn(action));
        drawn.find(|scenario| Params::of(scenario).is_ok()).unwrap()
    }

    fn drawn(&mut self, action: &Value) -> Scenario {
        let mut scenario = self.value(&self.schema.clone(), "", "");
        (scenario["game"], scenario["action"]) = (self.game.listing.id.into(), action.clone());
        Scenario::from(scenario)
    }

    /// A scenario that the game takes, unless it refuses very many in a row.
    pub fn accepted(&mut self, action: &Value) -> Option<Scenario> {
        (0..500).find_map(|_| {
            let scenario = self.drawn(action);
            self.game.encounter(&scenario).is_ok().then(|| self.with_skills(scenario))
        })
    }

    /// Only the form knows which skills bear on a set-up.
    fn with_skills(&mut self, scenario: Scenario) -> Scenario {
        let form = self.game.form(&Params::of(&scenario).unwrap());
        let mut skills = Params::default().with([("game", self.game.listing.id)]);
        let controls = form.iter().flat_map(|section| section.controls());
        for control in controls.filter(|control| control.path.contains(".skills.")) {
            let text = match &control.widget {
                Widget::Select(ranks) => ranks.choose(&mut self.rng).unwrap().value.clone(),
                Widget::Stepper { .. } => self.number(0, 100).to_string(),
                _ => continue,
            };
            skills.set(&control.path, &text);
        }
        skills.laid_over(scenario).unwrap()
    }

    fn value(&mut self, schema: &Value, parent: &str, key: &str) -> Value {
        let limit = |end: &str| schema[end].as_i64().unwrap();
        match schema["type"].as_str() {
            Some("object") => {
                let mut object = Map::new();
                for (inner, schema) in schema["properties"].as_object().into_iter().flatten() {
                    if USUAL.contains(&inner.as_str()) || self.rng.random_bool(0.35) {
                        object.insert(inner.clone(), self.value(schema, key, inner));
                    }
                }
                // Bare hands.
                if key.is_empty() && self.rng.random_bool(0.1) {
                    object.remove("weapon");
                }
                object.into()
            }
            Some("array") => {
                let count = *[0, 1, 1, 2, 3, limit("maxItems")].choose(&mut self.rng).unwrap();
                (0..count).map(|_| self.value(&schema["items"], parent, key)).collect()
            }
            Some("integer") => self.number(limit("minimum"), limit("maximum")).into(),
            Some("boolean") => self.rng.random_bool(0.5).into(),
            Some(_) if key == "dice" => {
                format!("{}d{}", self.number(1, 12), self.number(1, 100)).into()
            }
            Some(_) => self.name(if key == "name" { parent } else { key }).into(),
            None => {
                let strengths = json!([3, 9, 18, "18/01", "18/76", "18/**", 25]);
                let options = schema.get("enum").unwrap_or(&strengths).as_array().unwrap();
                options.choose(&mut self.rng).unwrap().clone()
            }
        }
    }

    /// Either limit, anything between, or what play would have.
    fn number(&mut self, min: i64, max: i64) -> i64 {
        if self.is_ordinary {
            // Only hit points and the like have such high limits.
            let most = if max > 10_000 { 200 } else { max.min(30) };
            return self.rng.random_range(min.max(-5)..=most);
        }
        match self.rng.random_range(0..8) {
            0 => min,
            1 => max,
            2 => self.rng.random_range(min..=max),
            _ => self.rng.random_range(min.max(-5)..=max.min(30)),
        }
    }

    fn name(&mut self, of: &str) -> &'static str {
        let names: &[&str] = match of {
            "monster" | "pet" | "form" => &self.monsters,
            "worn" => &self.armor,
            "carrying" => &["Excalibur", "Stormbringer", "Magic Mirror of Merlin"],
            "spell" if self.game.listing.id.starts_with("nethack") && self.rng.random_bool(0.4) => {
                &["sleep", "polymorph", "turn undead", "charm monster"]
            }
            "spell" => {
                &["magic missile", "fireball", "cone of cold", "drain life", "finger of death"]
            }
            "hit_dice" => &["3d9+333", "1d200", "2d6+-20", "0d0+7"],
            "special" => &["spec_cast_judge", "spec_breath_gas", "spec_poison", "spec_fido", "x"],
            "wand" => &self.wands,
            "style" | "second_style" => &STYLES,
            "technique" => &["kiii", "missile flurry", "primal roar"],
            "ammo" if self.rng.random_bool(0.5) => &["elven arrow", "dagger", "shuriken"],
            _ if self.rng.random_bool(0.3) => &HARD_CASES,
            _ => &self.weapons,
        };
        names.choose(&mut self.rng).unwrap_or(&"")
    }
}
