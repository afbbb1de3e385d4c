//! Named effects and outright kills in a player's words, with what prevents each.

use hitdice_dice::Mark;
use hitdice_format::names::list;
use hitdice_format::report::wording::capitalized;
use hitdice_format::report::{Fight, Hazard};
use hitdice_format::{Arrange, Named};

use crate::rules::{Zap, corpse};
use crate::setup::NetHackSetup;
use crate::tables::Attack;
use crate::vocabulary::{
    Action, AttackKind, Element, Gear, Harm, Magic, Mishap, Power, Property, Slot, Trait,
};

/// Whose attacks are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Those of the set-up's action.
    Action,
    /// All that the monster does at close quarters.
    Fight,
}

/// `killed` is the chance that the hero is killed outright. The gravest comes first.
pub fn describe(
    setup: &NetHackSetup,
    scope: Scope,
    marks: &[(Mark, f64)],
    killed: f64,
) -> Vec<Hazard> {
    let threat = Threat { setup, scope };
    let is_stoned = setup.action == Action::Melee && corpse::petrifies_its_wielder(&setup.hero);
    let killed = if is_stoned { 1.0 } else { killed };
    let mut hazards: Vec<Hazard> =
        (killed > 0.0).then(|| threat.outright_kill(killed)).into_iter().collect();
    for &(mark, chance) in marks {
        let Some(mishap) = Mishap::of(mark) else { continue };
        let own_ray = (mishap == Mishap::HitByOwnRay).then(|| threat.own_ray()).flatten();
        hazards.push(Hazard {
            name: mishap.name(),
            label: match own_ray {
                Some(Magic::FingerOfDeath) => "Your own ray comes back and kills you".to_owned(),
                _ => capitalized(mishap.event()),
            },
            chance,
            ends_fight: mishap.ends_a_fight(),
            deadly: mishap.is_deadly() || own_ray == Some(Magic::FingerOfDeath),
            disables: matches!(mishap, Mishap::Paralyzed | Mishap::Asleep)
                || own_ray == Some(Magic::Sleep),
            prevented_by: threat.guard_against(mishap),
        });
    }
    hazards.arrange_by_key(|hazard| !hazard.deadly);
    hazards
}

struct Threat<'a> {
    setup: &'a NetHackSetup,
    scope: Scope,
}

impl Threat<'_> {
    /// The monster's attacks that are in play.
    fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.setup.monster.species.attacks.iter().filter(|attack| {
            match (self.scope, self.setup.action) {
                (Scope::Fight, _) => {
                    attack.kind.is_made_in_melee() || attack.kind == AttackKind::Passive
                }
                (_, Action::MonsterMelee) => attack.kind.is_made_in_melee(),
                (_, Action::MonsterBreathe) => {
                    matches!(attack.kind, AttackKind::Breath | AttackKind::Spit)
                }
                (_, Action::Melee) => attack.kind == AttackKind::Passive,
                _ => false,
            }
        })
    }

    fn has(&self, harm: Harm) -> bool {
        let is_random =
            |it: &Attack| it.harm == Harm::RandomBreath && Harm::BREATHS.contains(&harm);
        self.attacks().any(|it| it.harm == harm || is_random(it))
    }

    fn has_kind(&self, kind: AttackKind, harm: Harm) -> bool {
        self.attacks().any(|it| (it.kind, it.harm) == (kind, harm))
    }

    fn lacks(&self, element: Element) -> bool {
        !self.setup.hero.body.resists(element)
    }

    /// The magic of the hero's own ray, if nothing keeps it from harming them.
    fn own_ray(&self) -> Option<Magic> {
        let hero = &self.setup.hero;
        let harms = |zap: &Zap| !hero.reflects() && !zap.is_wasted_on(&hero.body);
        Some(self.setup.zap().filter(harms)?.magic)
    }

    /// Whether poison of any kind can get to the hero.
    fn poisons(&self) -> bool {
        let NetHackSetup { action, monster, scene, .. } = self.setup;
        let may_have_a_coated_blade = scene.rules.poison.works_at_hand
            && monster.gear != Gear::None
            && self.attacks().any(|it| it.kind == AttackKind::Weapon);
        let is_on_a_weapon = *action == Action::MonsterFire
            || may_have_a_coated_blade
            || monster.weapon.is_some_and(|it| it.is_poisoned() || it.can(Power::Poisons));
        let kinds = [Harm::Poison, Harm::PoisonDexterity, Harm::PoisonConstitution];
        self.lacks(Element::Poison)
            && (is_on_a_weapon || kinds.into_iter().any(|harm| self.has(harm)))
    }

    /// Whether it can use the touch of death, which as a spell takes level 21.
    fn touches(&self) -> bool {
        let casts_it = self.has(Harm::ArcaneSpell) && self.setup.monster.level > 20;
        self.lacks(Element::Magic)
            && (casts_it || self.has_kind(AttackKind::Touch, Harm::TouchOfDeath))
    }

    fn outright_kill(&self, chance: f64) -> Hazard {
        let NetHackSetup { hero, monster, scene, .. } = self.setup;
        let is_bare = hero.weapon.is_none() && !hero.worn.covers(Slot::Gloves);
        let cuts =
            monster.weapon.is_some_and(|it| it.can(Power::Beheads) || it.can(Power::Bisects));
        let meets_the_gaze =
            !hero.reflects() && !hero.has(Property::Blind) && self.lacks(Element::Petrification);
        let is_exposed = !hero.worn.covers(Slot::Shield) && !hero.worn.covers(Slot::Suit);
        let causes = [
            (corpse::petrifies_its_wielder(hero), "the corpse in your bare hands", "gloves"),
            (
                self.has_kind(AttackKind::Gaze, Harm::Petrify) && meets_the_gaze,
                "its gaze",
                "reflection or blindness",
            ),
            (
                self.has_kind(AttackKind::Gaze, Harm::TouchOfDeath) && self.lacks(Element::Magic),
                "its gaze of death",
                "magic resistance, reflection or blindness",
            ),
            (
                self.has_kind(AttackKind::Passive, Harm::Petrify) && is_bare,
                "touching it with bare hands",
                "gloves or a weapon",
            ),
            (
                self.touches() && scene.rules.special_attacks.touch_of_death.is_none(),
                "its touch of death",
                "magic resistance",
            ),
            (
                self.has(Harm::Disintegration) && self.lacks(Element::Disintegration) && is_exposed,
                "disintegration",
                "reflection, disintegration resistance, a shield or a suit",
            ),
            (
                self.poisons() && scene.rules.poison.worst.is_none(),
                "deadly poison",
                "poison resistance",
            ),
            (self.has(Harm::Digest), "being digested", "slow digestion"),
            (
                self.has(Harm::DrainIntelligence),
                "losing your brain",
                "a dunce cap, or sustain ability above Intelligence 3",
            ),
            (
                self.has(Harm::DrainLife) && hero.level == 1 && self.lacks(Element::DrainLife),
                "a level drain at level 1",
                "drain resistance",
            ),
            (cuts, "its weapon", ""),
        ];
        let causes = || causes.iter().filter(|(holds, ..)| *holds);
        let label = match list(causes().map(|(_, cause, _)| cause), "or") {
            causes if causes.is_empty() => "You are killed outright".to_owned(),
            causes => format!("You are killed outright, by {causes}"),
        };
        let prevented_by = all_of(causes().map(|&(_, _, guard)| (true, guard)));
        Hazard {
            name: Fight::KILLED_OUTRIGHT,
            label,
            chance,
            ends_fight: true,
            deadly: true,
            disables: false,
            prevented_by,
        }
    }

    /// What would prevent a mishap. Where it has several causes, each needs its own guard.
    fn guard_against(&self, mishap: Mishap) -> Option<String> {
        use Mishap::*;
        let hero = &self.setup.hero;
        let breathes = self.setup.action == Action::MonsterBreathe
            && self.attacks().any(|it| it.kind == AttackKind::Breath);
        let (arcane, clerical) = (self.has(Harm::ArcaneSpell), self.has(Harm::ClericalSpell));
        let weakens = arcane && self.lacks(Element::Magic) && self.setup.monster.level > 6;
        let gazes = |harm| self.has_kind(AttackKind::Gaze, harm);
        let is_cancellable = |harm| {
            hero.body.magic_cancellation < 3
                && self.attacks().any(|it| it.kind.is_a_blow() && it.harm == harm)
        };
        let cancellation =
            |harm| if is_cancellable(harm) { "magic cancellation, in part" } else { "" };
        let guard = match mishap {
            AttributeLost => {
                return all_of([
                    (self.poisons(), "poison resistance"),
                    (weakens, "magic resistance"),
                ]);
            }
            MaximumDrained if self.has(Harm::TouchOfDeath) => "",
            MaximumDrained => {
                return all_of([
                    (self.poisons(), "poison resistance"),
                    (weakens || self.touches(), "magic resistance"),
                ]);
            }
            Blinded if breathes || self.attacks().any(|it| it.kind == AttackKind::Explode) => {
                "a blindfold"
            }
            Asleep if breathes => "sleep resistance or reflection",
            _ if breathes => "reflection",
            WandExplodes => "a wand that is not cursed",
            HitByOwnRay => {
                let element = match self.own_ray()? {
                    Magic::FingerOfDeath => Element::Magic,
                    magic => magic.element()?,
                };
                return Some(format!("reflection or {element} resistance"));
            }
            Stoning => "stoning resistance",
            Sliming => "unchanging",
            Illness => "sickness resistance",
            Drowning => "magical breathing or an oilskin cloak",
            Frozen => "free action, reflection or a blindfold",
            Polymorphed => "magic resistance or unchanging",
            Paralyzed if !clerical => "free action",
            Paralyzed if self.lacks(Element::Magic) && !hero.has(Property::FreeAction) => {
                "free action or magic resistance, but for one turn"
            }
            Asleep if self.has(Harm::Sleep) => "sleep resistance",
            Held if self.has(Harm::Stick) => cancellation(Harm::Stick),
            Held => "an oilskin cloak that is not cursed",
            BrainEaten if hero.worn.covers(Slot::Helm) => "a dunce cap",
            BrainEaten => "any helm, 7 times in 8",
            LevelDrained => "drain resistance",
            Lycanthropy => "protection from shape changers",
            Hallucinating => "a blindfold",
            Blinded | Stunned if gazes(Harm::Blind) && !arcane => "a blindfold",
            Stunned if gazes(Harm::Stun) => "a blindfold",
            Confused if gazes(Harm::Confuse) => "a blindfold",
            Confused if clerical => "magic resistance",
            ArmorDestroyed => "magic resistance",
            ArmorEroded if weakens => "magic resistance",
            ArmorEroded => "erodeproof armor",
            WeaponEroded => "an erodeproof weapon",
            LegWounded if !hero.worn.covers(Slot::Boots) => "boots, in part",
            ItemsCursed if !hero.weapon.is_some_and(|it| it.can(Power::MagicalEffects)) => {
                "Magicbane, 19 times in 20"
            }
            MonsterDivided if self.has(Harm::Cold) => "cold resistance",
            MonsterDivided if self.setup.monster.body.is(Trait::Divides) => {
                "a weapon that is not of iron or metal"
            }
            Teleported if gazes(Harm::Teleport) => "a blindfold",
            PowerDrained => cancellation(Harm::DrainEnergy),
            Teleported => cancellation(Harm::Teleport),
            Slowed => cancellation(Harm::Slow),
            Disenchanted => cancellation(Harm::Disenchant),
            PackBurned => cancellation(Harm::Fire),
            PackFrozen => cancellation(Harm::Cold),
            PackShocked => cancellation(Harm::Shock),
            _ => "",
        };
        all_of([(true, guard)])
    }
}

/// The guards that are needed, or `None` if none is known.
fn all_of<'a>(guards: impl IntoIterator<Item = (bool, &'a str)>) -> Option<String> {
    let needed = guards.into_iter().filter(|&(is_needed, guard)| is_needed && !guard.is_empty());
    Some(needed.map(|(_, guard)| guard).collect::<Vec<_>>().join(", and "))
        .filter(|all| !all.is_empty())
}
