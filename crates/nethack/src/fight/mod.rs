//! A whole fight: the hero and the monster start next to each other, and fight until one is dead or
//! something else stops them.
//!
//! | file | holds |
//! |---|---|
//! | `turn` | who has a move, and when |
//! | `status`, `moves` | what lasts between moves, and what each move does |
//! | `words` | the names of the blows in an example fight |
//! | `caveats` | how real play is known to differ |

mod caveats;
mod moves;
mod status;
mod turn;
mod words;

use hitdice_dice::duel::{self, Budget, Lineup, Wanted};
use hitdice_dice::{Pmf, chances};
use hitdice_format::report::{Fight, Transcript};
use hitdice_format::scenario::Group;
use hitdice_format::{Note, NoteKind};
use hitdice_game::{Duel, PendingFight, fight_of};

use crate::combatants::Combatant;
use crate::fields::{FIGHT, FIRST, MAX_TURNS, TECHNIQUE, TECHNIQUE_LEVEL};
use crate::notes::{self, OwnNotes, hazards};
use crate::rules::{Foe, corpse, hit_points, kit};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, First, Magic, Technique};
use crate::{actions, paths};
use moves::{Casting, Moves};
pub use turn::speed;

/// What is still worked out of a fight that is too large even at its simplest.
const ROUGH: Wanted = Wanted::Estimate(1e-3);

#[derive(Clone)]
pub struct WholeFight {
    setup: NetHackSetup,
    first: First,
    most_turns: i32,
    technique_level: i32,
    own_notes: OwnNotes,
}

impl WholeFight {
    pub fn new(setup: NetHackSetup, scenario: &Group, own_notes: OwnNotes) -> Self {
        let fight = scenario.group_or_defaults(&FIGHT);
        let given = scenario.group_or_defaults(&TECHNIQUE).optional(&TECHNIQUE_LEVEL);
        Self {
            first: fight.choice(&FIRST),
            most_turns: fight.integer(&MAX_TURNS),
            technique_level: given.unwrap_or(setup.hero.level),
            own_notes,
            setup,
        }
    }

    /// Kiii lasts one turn more than a die with this many faces (tech.c `techeffects`).
    fn technique_die(&self) -> i32 {
        self.technique_level / 6 + 1
    }

    fn notes(&self) -> Vec<Note> {
        let mut notes = notes::of_a_fight(&self.setup, self.own_notes);
        if self.setup.scene.uses(Technique::Kiii) {
            let most = self.technique_die() + 1;
            let turns = if most > 2 { format!("2 to {most}") } else { most.to_string() };
            let message = format!(
                "You shout kiii on the turn before the fight, and it lasts for the first {turns} turns."
            );
            notes.push(NoteKind::Setup.on(paths::TECHNIQUE_NAME, message));
        }
        notes
    }

    /// Whether the hero and their action have a whole fight, against any monster.
    pub fn is_worked_out(&self) -> bool {
        self.casting().is_ok()
    }

    /// The spell that the hero fights with, if any. Fails if this fight is not worked out.
    fn casting(&self) -> Result<Option<Casting>, Note> {
        let setup = &self.setup;
        let refusal = |why: &str| {
            Err(NoteKind::LeftOut
                .on(paths::FIGHT, format!("A whole fight is not worked out {why}.")))
        };
        if let Some(danger) = notes::unknown_danger(setup) {
            return Err(danger);
        }
        match (setup.action, setup.spell) {
            _ if setup.hero.is_polymorphed() => refusal("for a polymorphed hero"),
            _ if corpse::petrifies_its_wielder(&setup.hero) => {
                refusal("for a hero who is turned to stone by the corpse in their bare hands")
            }
            _ if setup.wields_a_corpse() && corpse::hardens(&setup.monster.body) => {
                refusal("against a golem that your corpse turns into a stone golem")
            }
            _ if setup.wields_a_corpse() && setup.second_weapon.is_some() => {
                refusal("with a corpse and a second weapon")
            }
            (Action::Melee | Action::MonsterMelee, _) => Ok(None),
            (Action::Cast, Some(known)) => match setup.zap() {
                Some(spell)
                    if matches!(spell.magic, Magic::ForceBolt | Magic::PsionicWave)
                        || (spell.is_a_ray() && spell.magic.purpose().is_none()) =>
                {
                    Ok(Some(Casting {
                        spell,
                        success: actions::cast::success(setup, known).0,
                        power: (setup.scene.rules.spells.cost)(&setup.hero, known),
                    }))
                }
                _ => refusal("with this spell, but only with force bolt or a ray that does damage"),
            },
            _ if setup.edition.coverage.actions.contains(&Action::Cast) => {
                refusal("for this action, but only for melee and for casting")
            }
            _ => refusal("for this action, but only for melee"),
        }
    }

    fn prepare(&self) -> Result<(Moves, Lineup), Note> {
        let (casting, mut setup) = (self.casting()?, self.setup.at_close_quarters(Action::Melee));
        // Power that is enough for two casts on every turn need not be counted.
        setup
            .hero
            .power
            .take_if(|power| casting.is_none_or(|it| *power >= 2 * self.most_turns * it.power));
        setup.scene.technique.take_if(|technique| *technique != Technique::Kiii);
        let (armed, kits) =
            kit::outfitted(setup.tables, setup.monster_on_hero()).into_iter().unzip();
        let moves = Moves::new(setup, self.technique_die(), self.first, casting, armed);
        let NetHackSetup { hero, monster, scene, .. } = &moves.setup;
        let given = monster.most_hit_points.zip(monster.hit_points);
        let lineup = Lineup {
            player_hit_points: hero.hit_points,
            player_maximum: hero.most_hit_points,
            enemy_maximum: given.map_or_else(
                || hit_points::rolled(scene.rules, monster),
                |(most, _)| Pmf::certain(most),
            ),
            enemy_wounds: given.map_or(0, |(most, left)| most - left),
            shows_enemy_maximum: moves.need_its_hit_points(),
            kits,
            most_turns: self.most_turns,
        };
        Ok((moves, lineup))
    }

    async fn solve(self, mut wanted: Wanted) -> Result<Fight, Note> {
        let (mut moves, mut lineup) = self.prepare()?;
        merge_sure_hits(&moves, &mut lineup);
        let (mut notes, mut given_up) = (self.notes(), Vec::new());
        let mut is_brief = matches!(wanted, Wanted::Estimate(_));
        let budget = &mut if is_brief { Budget::brief() } else { Budget::default() };
        let mut is_rough = false;
        let verdict = loop {
            match duel::solve_for(wanted, &moves, &lineup, budget).await {
                Ok(verdict) => break verdict,
                // An estimate that takes long is made at the mean hit points, with all the time it needs.
                Err(_) if std::mem::take(&mut is_brief) => {
                    *budget = Budget::default();
                    given_up.extend(take_the_mean(&mut lineup));
                }
                Err(_) => match simplify(&mut lineup) {
                    Some(simpler) => given_up.push(simpler),
                    None if is_rough => return Err(too_large()),
                    // Most of the work goes into the rarest turns, and into a run for each effect.
                    None => {
                        (is_rough, wanted) = (true, ROUGH);
                        budget.top_up();
                        if std::mem::take(&mut moves.keeps_spare_points) {
                            given_up.push("its extra moves by chance".to_owned());
                        }
                    }
                },
            }
        };
        if is_rough {
            let message = "This fight is so large that only the ways in which it ends are worked \
                           out. Its rarest turns count as undecided, and what else can happen to \
                           you is not listed.";
            notes.insert(0, NoteKind::LeftOut.on(paths::FIGHT, message));
        }
        if !given_up.is_empty() {
            let message = format!(
                "This fight is too large to follow in full, so the monster has {}.",
                given_up.join(" and ")
            );
            notes.insert(0, NoteKind::LeftOut.on(paths::FIGHT, message));
        }
        let describe = |marks: &[_], killed| {
            hazards::describe(&moves.setup, hazards::Scope::Fight, marks, killed)
        };
        Ok(Fight {
            caveats: caveats::of(&moves.setup),
            assumptions: caveats::assumptions(&moves.setup),
            exact: notes.iter().all(|note| note.kind != NoteKind::LeftOut),
            notes,
            ..fight_of(&verdict, self.most_turns, &describe)
        })
    }
}

impl Duel for WholeFight {
    fn work_out(&self) -> PendingFight {
        Box::pin(self.clone().solve(Wanted::Everything))
    }

    fn work_out_endings(&self) -> PendingFight {
        Box::pin(self.clone().solve(Wanted::Endings))
    }

    fn estimate_endings(&self, tolerance: f64) -> PendingFight {
        Box::pin(self.clone().solve(Wanted::Estimate(tolerance)))
    }

    fn unknown_danger(&self) -> Option<Note> {
        notes::unknown_danger(&self.setup)
    }

    fn roll(&self, seed: u32) -> Result<Transcript, Note> {
        let (moves, lineup) = self.prepare()?;
        Ok(words::transcript(&moves, &lineup, &duel::play(&moves, &lineup, seed.into())))
    }
}

/// Makes one kit of all those whose AC is so poor that no swing can miss it.
fn merge_sure_hits(moves: &Moves, lineup: &mut Lineup) {
    let setup = &moves.setup;
    let (best, worst) = lineup.kits.iter().fold((i32::MAX, i32::MIN), |(best, worst), kit| {
        (best.min(kit.min()), worst.max(kit.max()))
    });
    if best == worst || moves.casting.is_some() {
        return;
    }
    let mut strikes = actions::strikes(setup);
    if setup.scene.technique.is_some() {
        strikes.extend(actions::strikes(&moves.calm));
    }
    let can_be_missed = |&ac: &i32| {
        let foe = Foe { ac, ..Foe::of(Combatant::Monster(&setup.monster)) };
        strikes.iter().any(|strike| {
            chances(|dice| strike.swing(dice, &mut { foe }).is_none())
                .iter()
                .any(|&(misses, _)| misses)
        })
    };
    let surely_hit = (best..=worst).rev().find(can_be_missed).map_or(best, |ac| ac + 1);
    lineup.kits.iter_mut().for_each(|kit| *kit = kit.map(|ac| ac.min(surely_hit)));
}

/// Takes one source of chance out of a fight that is too large, and says what the monster has in its
/// place. Returns `None` if there is none left.
fn simplify(lineup: &mut Lineup) -> Option<String> {
    take_the_mean(lineup).or_else(|| take_the_likeliest_gear(lineup))
}

fn take_the_mean(lineup: &mut Lineup) -> Option<String> {
    let maximum = &mut lineup.enemy_maximum;
    (maximum.min() < maximum.max()).then(|| {
        *maximum = Pmf::certain(maximum.mean().round() as i32);
        format!("its mean hit points, {}", maximum.min())
    })
}

fn take_the_likeliest_gear(lineup: &mut Lineup) -> Option<String> {
    let kits = || {
        lineup
            .kits
            .iter()
            .enumerate()
            .flat_map(|(arms, kit)| kit.iter().map(move |(ac, chance)| (arms, ac, chance)))
    };
    let (arms, ac, _) = kits().max_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| kits().count() > 1)?;
    lineup.kits = (0..=arms)
        .map(|place| if place == arms { Pmf::certain(ac) } else { Pmf::default() })
        .collect();
    Some("its likeliest gear".to_owned())
}

fn too_large() -> Note {
    NoteKind::Setup
        .on(paths::FIGHT, "The whole fight is too large to follow. Try fewer hit points or turns.")
}
