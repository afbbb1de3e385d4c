//! What each spell and breath of a mob does to a player (magic.c, effects.c).

use hitdice_dice::{Dice, Formula, Roll, d};
use hitdice_format::named;

use super::{Source, damage, saves};
use crate::setup::MudSetup;
use crate::vocabulary::DamageType::{self, Magic};

named! {
    pub enum Spell {
        AcidBlast = "acid blast",
        Flamestrike = "flamestrike",
        HighExplosive = "high explosive",
        Fireball = "fireball",
        ChillTouch = "chill touch",
        ColourSpray = "colour spray",
        CauseSerious = "cause serious",
        CauseCritical = "cause critical",
        Earthquake = "earthquake",
        Harm = "harm",
        DispelEvil = "dispel evil",
        EnergyDrain = "energy drain",
        Blindness = "blindness",
        Weaken = "weaken",
        DispelMagic = "dispel magic",
        Curse = "curse",
        Poison = "poison",
        Plague = "plague",
        Teleport = "teleport",
        ChangeSex = "change sex",
        FireBreath = "fire breath",
        LightningBreath = "lightning breath",
        AcidBreath = "acid breath",
        FrostBreath = "frost breath",
        GasBreath = "gas breath",
    }

    /// What a spell does to a player besides damage, the gravest first.
    pub enum Effect {
        Teleported = "teleported",
        SanctuaryLost = "sanctuary lost",
        Blinded = "blinded",
        Dispelled = "dispelled",
        Poisoned = "poisoned",
        Plagued = "plagued",
        Weakened = "weakened",
        Cursed = "cursed",
        Drained = "drained",
        Dazed = "dazed",
    }
}

/// The game's tables of damage by level end here.
const LAST_TABLED_LEVEL: i32 = 50;

impl Effect {
    /// Whether what it leads to is followed for the rest of a fight, whatever causes it.
    pub fn changes_the_fight(self) -> bool {
        matches!(self, Self::Teleported | Self::SanctuaryLost | Self::Blinded | Self::Dispelled)
    }
}

impl Spell {
    pub fn is_a_breath(self) -> bool {
        self >= Self::FireBreath
    }

    pub fn can_blind(self) -> bool {
        matches!(self, Self::Blindness | Self::ColourSpray | Self::FireBreath)
    }

    /// For a spell whose damage depends on the player's hit points, the least and the most that it
    /// tells apart. `setup` has the caster as its attacker.
    pub fn reads_hit_points(self, setup: &MudSetup) -> Option<(i32, i32)> {
        match self {
            Self::Harm => Some((21, 104)),
            Self::DispelEvil if setup.defender.is_evil() => {
                Some((setup.attacker.level, 4 * setup.attacker.level + 1))
            }
            _ => None,
        }
    }

    /// Returns the damage, if there is any, and the effect, if there is one. `hit_points` are the
    /// player's, for a spell that [reads](Self::reads_hit_points) them.
    pub fn cast<'d>(
        self,
        dice: &'d Dice,
        setup: &MudSetup,
        hit_points: i32,
    ) -> (Option<Roll<'d>>, Option<Effect>) {
        use DamageType::{Acid, Bash, Cold, Disease, Fire, Holy, Lightning, Negative, Pierce};
        let casting = Casting { dice, setup, level: setup.attacker.level };
        let (level, tabled) = (casting.level, casting.level.min(LAST_TABLED_LEVEL));
        let by_table = Casting { level: tabled, ..casting };
        let plain = |damage| (Some(damage), None);
        match self {
            Self::AcidBlast => plain(casting.half_if_saved(Formula::dice(level, 12), Acid).0),
            Self::Flamestrike => {
                plain(casting.half_if_saved(Formula::dice(6 + level / 2, 8), Fire).0)
            }
            Self::HighExplosive => plain(casting.half_if_saved(evenly(30, 120), Pierce).0),
            Self::Fireball => {
                let figure = (5 * tabled - 45).min(2 * tabled + 30);
                plain(by_table.half_if_saved(around(figure), Fire).0)
            }
            Self::ChillTouch => {
                let figure = if tabled < 7 { tabled + 3 } else { (tabled + 31) / 3 };
                let (damage, is_saved) = by_table.half_if_saved(around(figure), Cold);
                (Some(damage), (!is_saved).then_some(Effect::Weakened))
            }
            Self::ColourSpray => {
                let figure = if tabled < 17 { 5 * tabled - 25 } else { (3 * tabled + 169) / 4 };
                let (damage, is_saved) = by_table.half_if_saved(around(figure), Magic);
                let blinds = !is_saved && !Casting { level: tabled / 2, ..casting }.is_saved(Magic);
                (Some(damage), blinds.then_some(Effect::Blinded))
            }
            Self::CauseSerious => plain(casting.whole(Formula::dice(2, 8).plus(level / 2), Magic)),
            Self::CauseCritical => plain(casting.whole(Formula::dice(3, 8).plus(level - 6), Magic)),
            Self::Earthquake => plain(casting.whole(Formula::dice(2, 8).plus(level), Bash)),
            Self::Harm => plain(casting.harm(hit_points)),
            Self::DispelEvil if setup.defender.is_evil() => {
                let mut damage = casting.rolled(Formula::dice(level, 4));
                if hit_points <= 4 * level {
                    damage.at_least(Source::Special.step("all your hit points"), hit_points);
                }
                plain(casting.finished(damage, casting.is_saved(Holy), Holy))
            }
            Self::EnergyDrain if casting.is_saved(Negative) => (None, None),
            // The game takes the caster's own hit points, and one more, from such a beginner.
            Self::EnergyDrain if setup.defender.level <= 2 => {
                plain(casting.whole((casting.half_its_hit_points() + 1).into(), Negative))
            }
            Self::EnergyDrain => (Some(casting.whole(d(level), Negative)), Some(Effect::Drained)),
            Self::Blindness => casting.unless_saved(Magic, Effect::Blinded),
            Self::Weaken => casting.unless_saved(Magic, Effect::Weakened),
            Self::DispelMagic => casting.unless_saved(Magic, Effect::Dispelled),
            Self::Curse => casting.unless_saved(Negative, Effect::Cursed),
            Self::Poison => casting.unless_saved(DamageType::Poison, Effect::Poisoned),
            Self::Plague => casting.unless_saved(Disease, Effect::Plagued),
            Self::Teleport => {
                Casting { level: level - 5, ..casting }.unless_saved(Magic, Effect::Teleported)
            }
            Self::DispelEvil | Self::ChangeSex => (None, None),
            Self::FireBreath => casting.breath(Fire, Some(Effect::Blinded)),
            Self::LightningBreath => casting.breath(Lightning, Some(Effect::Dazed)),
            Self::AcidBreath => casting.breath(Acid, None),
            Self::FrostBreath => casting.breath(Cold, Some(Effect::Weakened)),
            Self::GasBreath => casting.breath(DamageType::Poison, Some(Effect::Poisoned)),
        }
    }
}

/// From `least` to `most`, or `least` alone if that is larger (db.c `number_range`).
fn evenly(least: i32, most: i32) -> Formula {
    if most > least { d(most - least + 1).plus(least - 1) } else { least.into() }
}

fn around(figure: i32) -> Formula {
    evenly(figure / 2, 2 * figure)
}

/// One spell that the attacker of `setup` casts at its defender.
#[derive(Clone, Copy)]
struct Casting<'d, 's> {
    dice: &'d Dice,
    setup: &'s MudSetup,
    /// The level that is saved against.
    level: i32,
}

impl<'d> Casting<'d, '_> {
    fn is_saved(self, damage_type: DamageType) -> bool {
        saves::succeeds(self.dice, &self.setup.defender, self.level, damage_type)
    }

    fn unless_saved(
        self,
        damage_type: DamageType,
        effect: Effect,
    ) -> (Option<Roll<'d>>, Option<Effect>) {
        (None, (!self.is_saved(damage_type)).then_some(effect))
    }

    fn rolled(self, formula: Formula) -> Roll<'d> {
        let mut damage = self.dice.damage();
        damage.add(Source::Special.step("rolled"), formula);
        damage
    }

    fn finished(self, mut damage: Roll<'d>, is_halved: bool, damage_type: DamageType) -> Roll<'d> {
        if is_halved {
            damage.apply(Source::Special.step("you save"), "÷ 2", |n| n / 2);
        }
        damage::reduce(&mut damage, damage_type, self.setup);
        damage
    }

    /// Damage that has no save.
    fn whole(self, formula: Formula, damage_type: DamageType) -> Roll<'d> {
        self.finished(self.rolled(formula), false, damage_type)
    }

    /// The damage, and whether the player saved.
    fn half_if_saved(self, formula: Formula, damage_type: DamageType) -> (Roll<'d>, bool) {
        let is_saved = self.is_saved(damage_type);
        (self.finished(self.rolled(formula), is_saved, damage_type), is_saved)
    }

    fn harm(self, hit_points: i32) -> Roll<'d> {
        let (mut damage, step) = (self.dice.damage(), Source::Special.step("your hit points"));
        damage.add(step, hit_points);
        damage.subtract(Source::Special.step("rolled"), d(4));
        damage
            .apply(Source::Special.step("held within 20 to 100"), "20…100", |n| n.clamp(20, 100));
        self.finished(damage, self.is_saved(Magic), Magic)
    }

    /// The game reads the hit points that the mob has left. Half of those that it starts with stand
    /// in for them, so that neither side's blows depend on its own wounds.
    fn half_its_hit_points(self) -> i32 {
        self.setup.attacker.hit_points.mean() as i32 / 2
    }

    fn breath(
        self,
        damage_type: DamageType,
        effect: Option<Effect>,
    ) -> (Option<Roll<'d>>, Option<Effect>) {
        let at_least = |least: i32| self.half_its_hit_points().max(least);
        let (by_health, sides) = match damage_type {
            DamageType::Poison => (evenly(at_least(16) / 15 + 1, 8), 12),
            DamageType::Acid | DamageType::Cold => {
                (evenly(at_least(12) / 11 + 1, at_least(12) / 6), 16)
            }
            _ => (evenly(at_least(10) / 9 + 1, at_least(10) / 5), 20),
        };
        let most = by_health.most() + self.level * sides;
        let mut damage = self.rolled(Formula::dice(self.level, sides));
        let step = Source::Special.step("a roll by its hit points, the lesser counting a tenth");
        let larger = |own: i32, other: i32| (own + other / 10).max(other + own / 10);
        damage.apply_with(step, "max", self.dice.roll(by_health), larger);

        // The harder the breath, the harder the second save, which avoids the effect.
        let is_saved = self.is_saved(damage_type);
        let level =
            |n: i32| if is_saved { self.level / 8 + n / 80 } else { self.level / 4 + n / 20 };
        let figure = |level| saves::figure(&self.setup.defender, level, damage_type);
        let figures: Vec<i32> = (0..=level(most)).map(figure).collect();
        let fails = |n, face| face >= figures[level(n) as usize];
        let effect = effect.filter(|_| damage.against(self.dice.roll(d(100)), fails));
        (Some(self.finished(damage, is_saved, damage_type)), effect)
    }
}
