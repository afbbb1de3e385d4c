//! The rules of a whole fight, put together from the steps that single actions use.

use hitdice_dice::duel::{Act, Duel, Health, Side};
use hitdice_dice::{Blow, Dice, Mark, explained};
use hitdice_format::Named;

use super::status::{Move, Stamina, Status};
use super::turn::{self, Phase};
use crate::actions::exchange::{self, Exchange};
use crate::combatants::{Combatant, Monster};
use crate::round;
use crate::rules::{Bout, Fate, Foe, Lasting, Pair, Sides, Source, Stupor, Zap, mishap};
use crate::setup::NetHackSetup;
use crate::vocabulary::{AttackKind, Encumbrance, First, Harm, Mishap, Nature, Property, Trait};

/// The spell that the hero casts for as long as their power lasts.
#[derive(Clone, Copy)]
pub struct Casting {
    pub spell: Zap,
    /// The percentage of casts that succeed.
    pub success: i32,
    pub power: i32,
}

pub struct Moves {
    /// The set-up of the hero's melee.
    pub setup: NetHackSetup,
    /// The same once the hero's technique is over.
    pub calm: NetHackSetup,
    /// The faces of the die that says how long the technique lasts.
    technique_die: i32,
    /// Whether the monster's spare movement points are followed from turn to turn.
    pub keeps_spare_points: bool,
    pub first: First,
    pub casting: Option<Casting>,
    /// The monster with each weapon that it may be wielding.
    pub armed: Vec<Monster>,
    pub exchange: Exchange,
    round: Vec<round::Move>,
    /// The steps of the monster's move. Each is the place of an attack in `round`, or `None` for a
    /// pause in which a spell's healing is done before the next spell is chosen.
    steps: Vec<Option<usize>>,
    phases: Vec<Phase>,
    targets: Vec<Side>,
}

impl Moves {
    pub fn new(
        setup: NetHackSetup,
        technique_die: i32,
        first: First,
        casting: Option<Casting>,
        armed: Vec<Monster>,
    ) -> Self {
        let phases = Phase::all(&setup);
        let round = round::plan(Sides::MonsterOnHero(setup.monster_on_hero()));
        let mut calm = setup.clone();
        calm.scene.technique = None;
        Self {
            calm,
            keeps_spare_points: setup.scene.rules.turns.spare_points_carry_over,
            technique_die,
            steps: steps(&setup, &round),
            exchange: Exchange::new(&setup),
            round,
            targets: phases.iter().map(|phase| phase.target()).collect(),
            phases,
            setup,
            first,
            casting,
            armed,
        }
    }

    pub fn monsters_sides(&self, arms: usize) -> Sides<'_> {
        Sides::MonsterOnHero(Pair { attacker: &self.armed[arms], ..self.setup.monster_on_hero() })
    }

    /// The attack that step number `index` of the monster's move makes, if it makes one.
    pub fn attack_at(&self, index: usize) -> Option<&round::Move> {
        self.round.get((*self.steps.get(index)?)?)
    }

    /// A technique lasts one turn more than its die shows. Asking on each turn whether this is the
    /// end keeps that roll out of the status.
    fn run_down_the_technique(&self, dice: &Dice, turn: i32, status: &mut Status) {
        let ends = || turn > 2 && dice.chance(1, (self.technique_die + 3 - turn).max(1));
        status.has_technique = status.has_technique && !ends();
    }

    /// What the hero does with a move, if anything.
    fn heros_move(&self, dice: &Dice, turn: i32, status: &Status) -> Option<Move> {
        let NetHackSetup { hero, monster, .. } = &self.setup;
        let foe = Foe {
            ac: status.ac,
            has_engulfed: status.lasting.gulps_left > 0,
            bout: Bout { is_in_a_fight: true, ..Bout::default() },
            ..Foe::of(Combatant::Monster(monster))
        };
        if self.casting.is_some_and(|it| status.power.is_none_or(|power| power >= it.power)) {
            return Some(Move::Cast { foe, has_failed: false });
        }
        if monster.body.is(Trait::SwapsPlaces) && dice.chance(1, 2) {
            return None;
        }
        let stamina = match hero.encumbrance {
            Encumbrance::Unencumbered | Encumbrance::Burdened => Stamina::Untested,
            load => {
                Stamina::Unknown { costs_a_point: load == Encumbrance::Strained && turn % 3 != 0 }
            }
        };
        let has_technique = status.has_technique && !status.lasting.has_calmed;
        Some(Move::Attack { foe, progress: exchange::Progress::default(), stamina, has_technique })
    }

    /// A step of the monster's round, or after the last of them, whatever it has set in train.
    fn monsters_blow(
        &self,
        dice: &Dice,
        index: usize,
        arms: usize,
        foe: &mut Foe,
        progress: &mut round::Progress,
    ) -> Option<Act> {
        let sides = self.monsters_sides(arms);
        let step = self.steps.get(index).filter(|_| !foe.action_over);
        if let Some(&Some(place)) = step {
            let blow = round::play(dice, sides, &self.round, place, foe, progress)?;
            // What has been looked at is forgotten after its use, so that the planes merge again.
            (foe.bout.hit_points, foe.bout.can_multiply) = (None, None);
            let casts_again = !foe.bout.is_cooling && self.round[place + 1..].iter().any(is_drawn);
            foe.bout.is_hurt = foe.bout.is_hurt.filter(|_| casts_again);
            return Some(Act::Strike(Side::Player, blow));
        }
        if step.is_some() {
            if foe.bout.fate.is_none() {
                return Some(Act::SKIPPED);
            }
            foe.bout.is_hurt = None;
        }
        Some(match foe.bout.fate.take()? {
            Fate::MonsterIsCured => Act::heal(Side::Enemy, dice.roll(round::CURE)),
            Fate::MonsterDies => Act::Strike(Side::Enemy, Blow::Kill),
            Fate::HeroDies => Act::Strike(Side::Player, Blow::Kill),
        })
    }

    /// What the blow number `index` of the monster's round needs to see.
    fn monster_watches(&self, index: usize, bout: &Bout) -> Option<Side> {
        let (place, rules) = ((*self.steps.get(index)?)?, self.setup.scene.rules);
        let attack = self.round[place].attack;
        let is_last_gulp =
            bout.lasting.gulps_left == 1 && round::is_softened(self.setup.monster_on_hero());
        if rules.special_attacks.go_by_hit_points(attack.harm)
            || (attack.harm == Harm::Digest && is_last_gulp)
        {
            return Some(Side::Player);
        }
        if attack.kind == AttackKind::Multiply {
            return Some(Side::Enemy);
        }
        // A caster needs to know whether it is hurt. It looks just before the spell, unless the
        // hero's rolled AC is still needed then, as each value of that would get a plane.
        let spell = place + self.round[place..].iter().position(is_drawn)?;
        let looks_early = self.round[spell..].iter().any(round::Move::needs_a_roll);
        let can_cure =
            !bout.is_cooling && !self.setup.monster.is_cancelled && self.setup.monster.level > 1;
        let is_the_time = place == spell || (place == 0 && looks_early);
        (is_the_time && can_cure && bout.is_hurt.is_none()).then_some(Side::Enemy)
    }

    /// Whether some step goes by the monster's hit points, and not only by its wounds.
    pub fn need_its_hit_points(&self) -> bool {
        self.exchange.needs_hit_points()
            || self.setup.monster.species.nature.has(Nature::Berserker)
            || self.setup.monster.species.has_attack(AttackKind::Multiply)
    }
}

fn is_drawn(made: &round::Move) -> bool {
    made.attack.harm.is_drawn()
}

/// The places of the round's attacks, with a pause after each spell that another can follow at once.
fn steps(setup: &NetHackSetup, round: &[round::Move]) -> Vec<Option<usize>> {
    let (wait, level) = (setup.scene.rules.monster_spells.wait, setup.monster.level);
    let mut steps = Vec::new();
    for (place, made) in round.iter().enumerate() {
        let pauses = is_drawn(made)
            && round[place + 1..].iter().any(is_drawn)
            && explained(|dice| wait(dice, made.attack.harm, level)).0.min() == 0;
        steps.push(Some(place));
        steps.extend(pauses.then_some(None));
    }
    steps
}

/// The index of a step within the exchange, which comes after the test of stamina if there is one.
pub fn exchange_index(index: usize, stamina: Stamina) -> Option<usize> {
    index.checked_sub(usize::from(stamina != Stamina::Untested))
}

/// What an attack under a heavy load costs, before the swing.
fn exert(dice: &Dice, foe: &mut Foe, stamina: &mut Stamina) -> Act {
    let mut damage = dice.damage();
    // From here on only the fact that there was a test matters.
    match std::mem::replace(stamina, Stamina::Enough { costs_a_point: false }) {
        Stamina::Enough { costs_a_point: true } => {
            damage.add(Source::Stamina.step("you attack while strained"), 1);
            return Act::Strike(Side::Player, Blow::hit(damage));
        }
        Stamina::TooLow => dice.tell(Source::Stamina.step("you lack the stamina to attack")),
        Stamina::PassesOut => {
            foe.bout.fall(Stupor { turns: 10, is_sleep: true });
            mishap::befall(dice, Mishap::Asleep, Source::Stamina.name());
        }
        _ => return Act::SKIPPED,
    }
    foe.action_over = true;
    Act::SKIPPED
}

impl Duel for Moves {
    type Status = Status;
    type Move = Move;

    fn phases(&self) -> &[Side] {
        &self.targets
    }

    fn start(&self, arms: usize, ac: i32) -> Status {
        let has_technique = self.setup.scene.technique.is_some();
        Status { arms, ac, has_technique, power: self.setup.hero.power, ..Status::default() }
    }

    fn begin(&self, dice: &Dice, turn: i32, phase: usize, status: &mut Status) -> Option<Move> {
        let NetHackSetup { hero, monster, scene, .. } = &self.setup;
        match self.phases[phase] {
            Phase::Heros(place) => {
                if place == 0 {
                    self.run_down_the_technique(dice, turn, status);
                }
                let steps_up = self.first == First::Monster && (turn, place) == (1, 0);
                let has_a_move = turn::hero_has_a_move(dice, &self.setup, turn, place, status);
                (has_a_move && !steps_up && status.helpless == 0)
                    .then(|| self.heros_move(dice, turn, status))?
            }
            Phase::HerosLast => (turn::spend_a_move(&mut status.movement) && status.helpless == 0)
                .then(|| self.heros_move(dice, turn, status))?,
            Phase::Monsters(place) => {
                let has_a_move = match self.keeps_spare_points {
                    true => turn::monster_spends_its_points(dice, &self.setup, place, status),
                    false => turn::monster_has_a_move(dice, &self.setup, place, status),
                };
                has_a_move.then(|| {
                    let foe = Foe { bout: status.bout(turn), ..Foe::of(Combatant::Hero(hero)) };
                    Move::Monsters { arms: status.arms, foe, progress: round::Progress::default() }
                })
            }
            Phase::MonsterHeals => {
                let can = scene.rules.turns.golems_heal || !monster.body.is(Trait::Golem);
                let is_due = monster.body.is(Trait::Regenerates) || turn % 20 == 0;
                (can && is_due).then_some(Move::MonsterHeals)
            }
            Phase::MonsterRages => {
                Some(Move::MonsterRages { is_berserk: status.lasting.is_berserk, is_low: false })
            }
            Phase::End => {
                status.tick();
                let is_due = (turn + 1) % (scene.rules.turns.healing_period)(hero) == 0;
                let heals = (scene.rules.turns.hero_heals)(hero)
                    && (is_due || hero.has(Property::Regeneration));
                heals.then_some(Move::HeroHeals { is_due })
            }
        }
    }

    fn blow(&self, dice: &Dice, index: usize, made: &mut Move) -> Option<Act> {
        let setup = &self.setup;
        match made {
            Move::Attack { foe, progress, stamina, has_technique } => {
                match exchange_index(index, *stamina) {
                    Some(index) => {
                        let setup = if *has_technique { setup } else { &self.calm };
                        self.exchange.play(dice, setup, index, foe, progress)
                    }
                    None => Some(exert(dice, foe, stamina)),
                }
            }
            Move::Monsters { arms, foe, progress } => {
                self.monsters_blow(dice, index, *arms, foe, progress)
            }
            _ if index > 0 => None,
            Move::Cast { foe, has_failed } => {
                let casting = self.casting?;
                let succeeds = dice.chance(casting.success, 100);
                *has_failed = !succeeds && setup.hero.power.is_some();
                if !succeeds {
                    dice.tell(Source::Casting.step("your spell fails"));
                    return Some(Act::Strike(Side::Enemy, Blow::Miss));
                }
                Some(Act::Strike(
                    Side::Enemy,
                    casting.spell.strike(dice, setup.hero_on_monster(), foe),
                ))
            }
            Move::MonsterRages { is_berserk, is_low } => {
                if std::mem::take(is_low) && dice.chance(1, 15) {
                    *is_berserk = true;
                    dice.tell(Source::Berserk.step("it goes berserk"));
                }
                Some(Act::SKIPPED)
            }
            Move::MonsterHeals => Some(Act::heal(Side::Enemy, dice.roll(1))),
            Move::HeroHeals { is_due: true } => {
                Some(Act::heal(Side::Player, (setup.scene.rules.turns.healing)(dice, &setup.hero)))
            }
            Move::HeroHeals { is_due: false } => Some(Act::heal(Side::Player, dice.roll(1))),
        }
    }

    fn finish(&self, status: &mut Status, made: &Move) {
        match made {
            Move::Attack { foe, .. } => status.suffer(&foe.bout),
            Move::Cast { has_failed, .. } => {
                let cost = self.casting.map_or(0, |casting| casting.power);
                // All amounts that are too little for another cast are alike.
                let after = |power| {
                    Some(power - if *has_failed { cost / 2 } else { cost })
                        .filter(|&left| left >= cost)
                };
                status.power = status.power.map(|power| after(power).unwrap_or(0));
            }
            Move::Monsters { foe: Foe { bout, .. }, .. } => {
                status.suffer(bout);
                status.lasting = bout.lasting;
                status.cool_down = status.cool_down.max(bout.cools_for);
            }
            Move::MonsterRages { is_berserk, .. } => status.lasting.is_berserk = *is_berserk,
            Move::MonsterHeals | Move::HeroHeals { .. } => {}
        }
    }

    fn parting_blow(&self, dice: &Dice, made: &Move) -> Blow {
        let NetHackSetup { hero, monster, .. } = &self.setup;
        if let Some(attack) = round::passive::on_death(monster) {
            return Blow::hit(round::passive::death_explosion(dice, hero, attack));
        }
        match *made {
            Move::Attack { mut foe, mut progress, .. } => {
                match exchange::answer(dice, &self.setup, &mut foe, &mut progress, true) {
                    Blow::Miss => Blow::Skipped,
                    blow => blow,
                }
            }
            _ => Blow::Skipped,
        }
    }

    fn watches(&self, index: usize, made: &Move) -> Option<Side> {
        match made {
            Move::Attack { progress, stamina, .. } => match exchange_index(index, *stamina) {
                Some(index) => self.exchange.watches(index, progress).then_some(Side::Enemy),
                None => Some(Side::Player),
            },
            Move::MonsterRages { .. } if index == 0 => Some(Side::Enemy),
            Move::Monsters { foe, .. } if !foe.action_over => {
                self.monster_watches(index, &foe.bout)
            }
            _ => None,
        }
    }

    fn observe(&self, made: &mut Move, side: Side, health: Health) {
        match (made, health.left) {
            (Move::Attack { stamina, .. }, Some(left)) if side == Side::Player => {
                let costs_a_point = *stamina == Stamina::Unknown { costs_a_point: true };
                *stamina = match left {
                    ..10 if health.wounds > 0 => Stamina::TooLow,
                    1 if costs_a_point => Stamina::PassesOut,
                    _ => Stamina::Enough { costs_a_point },
                };
            }
            (Move::MonsterRages { is_berserk, is_low }, Some(left)) => {
                let maximum = left + health.wounds;
                *is_berserk &= left <= maximum / 2;
                *is_low = !*is_berserk && left < maximum / 3;
            }
            (Move::Attack { progress, .. }, _) => Exchange::observe(&self.setup, progress, health),
            (Move::Monsters { foe, .. }, Some(left)) if side == Side::Player => {
                // Digestion goes by the exact number. To a blow, all that it cannot take are alike.
                let most = self.round.iter().map(|it| it.attack.dice.most() + 1).max();
                foe.bout.hit_points =
                    Some(if foe.bout.is_inside() { left } else { left.min(most.unwrap_or(1)) });
            }
            (Move::Monsters { foe, .. }, Some(left))
                if self.setup.monster.species.has_attack(AttackKind::Multiply) =>
            {
                foe.bout.can_multiply = Some(left > 1);
            }
            (Move::Monsters { foe, .. }, _) => foe.bout.is_hurt = Some(health.wounds > 0),
            _ => {}
        }
    }

    fn couples(&self, status: &Status) -> bool {
        let Lasting { gulps_left, is_slowed, has_calmed, is_berserk, .. } = status.lasting;
        status.helpless > 0 || gulps_left > 0 || is_slowed || has_calmed || is_berserk
    }

    fn is_an_ending(&self, mark: Mark) -> bool {
        Mishap::of(mark).is_some_and(Mishap::ends_a_fight)
    }
}
