//! A scenario as typed values: who fights whom, with which action, and in what scene.

mod hero;
mod item;
mod lack;
mod monster;

use hitdice_format::RefusalKind::{Incomplete, NotWorkedOut};
use hitdice_format::scenario::{Group, NAME};
use hitdice_format::{Named, Refusal, names};

use crate::combatants::{Hero, Monster, Wand, Weapon};
use crate::edition::Edition;
use crate::fields::{
    ACTION, ADVANCED, AMMO, COUNT, DISTANCE, MONSTER, OFFHAND, PET, RULES, SPELL, TECHNIQUE,
};
use crate::paths;
use crate::rules::{HeroOnMonster, MonsterOnHero, Pair, Player, Scene, Sides, Zap};
use crate::tables::{Attack, Spell, Tables};
use crate::vocabulary::{Action, AttackKind, Harm, Technique};
pub use hero::read as read_hero;

#[derive(Clone)]
pub struct NetHackSetup {
    pub edition: &'static Edition,
    pub tables: &'static Tables,
    pub scene: Scene,
    pub action: Action,
    pub hero: Hero,
    pub spell: Option<&'static Spell>,
    /// Whether that is the spell that the hero's role casts best.
    pub is_special_spell: bool,
    pub wand: Option<Wand>,
    /// The weapon in the off hand, even if this action does not use it.
    pub second_weapon: Option<Weapon>,
    pub pet: Option<Monster>,
    pub monster: Monster,
}

impl NetHackSetup {
    /// The distance of a missile, a spell or a zap if the scenario gives none.
    pub const USUAL_DISTANCE: i32 = 3;

    pub fn read(
        edition: &'static Edition,
        tables: &'static Tables,
        scenario: &Group,
    ) -> Result<Self, Refusal> {
        let action = scenario.choice(&ACTION);
        if !edition.coverage.actions.contains(&action) {
            let others = names::list(edition.coverage.actions.iter().map(|it| it.in_words()), "or");
            let message =
                format!("In this game {} is not worked out. Choose {others}.", action.in_words());
            return Err(NotWorkedOut.on(paths::ACTION, message));
        }
        let mut hero = hero::read(&edition.rules, tables, scenario)?;
        let monster = scenario
            .group(&MONSTER)
            .ok_or_else(|| Incomplete.on(paths::MONSTER_NAME, "Choose a monster."))?;
        let spell = scenario.look_up(&SPELL, |name| tables.find_spell(name))?;
        let second_weapon = item::weapon(tables, scenario, &OFFHAND)?;
        hero.ammo = item::weapon(tables, scenario, &AMMO)?;
        hero.ammo_left = scenario.group_or_defaults(&AMMO).optional(&COUNT);
        let technique = scenario.group(&TECHNIQUE).map(|it| it.require(&NAME, find_technique));
        let scene = Scene {
            rules: &edition.rules,
            reading: scenario.choice(&RULES),
            distance: match action {
                Action::Melee | Action::MonsterMelee | Action::PetMelee => 1,
                Action::Apply => 2,
                Action::Fire
                | Action::Cast
                | Action::Zap
                | Action::MonsterFire
                | Action::MonsterBreathe => {
                    monster.optional(&DISTANCE).unwrap_or(Self::USUAL_DISTANCE)
                }
            },
            technique: technique.transpose()?,
            casts_storms: !scenario.has(&ADVANCED) || scenario.flag(&ADVANCED),
            player: Player::of(&hero),
        };
        let mut setup = Self {
            edition,
            tables,
            scene,
            action,
            spell,
            is_special_spell: spell
                .is_some_and(|spell| spell.name == hero.role.casting.special_spell),
            wand: item::wand(tables, scenario)?,
            second_weapon,
            pet: scenario
                .group(&PET)
                .map(|pet| monster::read(&edition.rules, tables, pet, &hero))
                .transpose()?,
            monster: monster::read(&edition.rules, tables, monster, &hero)?,
            hero,
        };
        setup.hero.offhand = second_weapon.filter(|_| setup.has_two_hands_in_play());
        setup.lack().map_or(Ok(setup), Err)
    }

    /// Whether the action is made with the second weapon, or can erode it.
    fn has_two_hands_in_play(&self) -> bool {
        let corrodes = |it: &Attack| (it.kind, it.harm) == (AttackKind::Engulf, Harm::Acid);
        match self.action {
            Action::Melee | Action::MonsterBreathe => true,
            Action::MonsterMelee if self.scene.rules.gulps.corrode_gear => {
                self.monster.species.attacks.iter().any(corrodes)
            }
            _ => false,
        }
    }

    /// What this action's spell or wand sends at the monster, if that is worked out.
    pub fn zap(&self) -> Option<Zap> {
        match self.action {
            Action::Cast => Zap::of_a_spell(&self.scene, &self.hero, self.spell?),
            Action::Zap => self.wand?.base.attack.map(Zap::of_a_wand),
            _ => None,
        }
    }

    /// Whether the hero wields a corpse that petrifies.
    pub fn wields_a_corpse(&self) -> bool {
        self.hero.weapon.is_some_and(|weapon| weapon.is_a_corpse())
    }

    /// The same two, next to each other and with both weapons ready, for a move of a whole fight.
    pub fn at_close_quarters(&self, action: Action) -> Self {
        let mut setup = Self { action, ..self.clone() };
        setup.hero.offhand = self.second_weapon.filter(|_| self.hero.weapon.is_some());
        (setup.scene.distance, setup.monster.status) = (1, Default::default());
        setup
    }

    /// The attacker and the defender of the action.
    pub fn sides(&self) -> Sides<'_> {
        match (self.action, &self.pet) {
            (Action::PetMelee, Some(pet)) => Sides::MonsterOnMonster(self.pair(pet, &self.monster)),
            (action, _) if action.is_the_monsters() => Sides::MonsterOnHero(self.monster_on_hero()),
            _ => Sides::HeroOnMonster(self.hero_on_monster()),
        }
    }

    pub fn hero_on_monster(&self) -> HeroOnMonster<'_> {
        self.pair(&self.hero, &self.monster)
    }

    pub fn monster_on_hero(&self) -> MonsterOnHero<'_> {
        self.pair(&self.monster, &self.hero)
    }

    fn pair<A, D>(&self, attacker: A, defender: D) -> Pair<'_, A, D> {
        Pair { scene: &self.scene, attacker, defender }
    }
}

fn find_technique(name: &str) -> Result<Technique, Refusal> {
    Technique::from_typed(name).ok_or_else(|| {
        NotWorkedOut.because(format!(
            "Expected {}, not {}. No other technique is worked out.",
            names::list(Technique::ALL, "or"),
            names::quoted(name)
        ))
    })
}
