//! The explosions, lightning and stunning blasts of artifacts (artifact.c `special_weapon_hit`,
//! explode.c `do_explode`, zap.c `zhit`).

use hitdice_dice::{Formula, Operation, Pmf, d};

use super::Source::Explosion;
use super::armor;
use super::effects::Effect;
use crate::setup::Item;
use crate::vocabulary::{Action, Element, Power, Size, Skill, Trait};

const DICE: Formula = Formula::dice(6, 6);

/// Each element, with the power that always blasts with it and the one that does one time in four.
const KINDS: [(Element, Power, Power); 3] = [
    (Element::Fire, Power::FireExplosion, Power::FireExplosionAtTimes),
    (Element::Cold, Power::ColdExplosion, Power::ColdExplosionAtTimes),
    (Element::Shock, Power::Lightning, Power::LightningAtTimes),
];

/// The elements that the item's hits can blast with.
pub fn elements_of(item: Item) -> impl Iterator<Item = Element> {
    let kinds = KINDS
        .into_iter()
        .filter(move |&(_, always, at_times)| item.can(always) || item.can(at_times));
    kinds.map(|(element, ..)| element)
}

pub fn explode(effect: &mut Effect<'_, '_>) {
    let (item, setup) = (effect.item, &effect.strike.setup);
    let is_adjacent =
        setup.action == Action::Melee || effect.strike.is_ranged() && setup.distance == 1;
    for (element, always, at_times) in KINDS {
        let is_ray = element == Element::Shock && is_adjacent;
        let target = effect.target();
        let is_immune = target.resists(element) || is_ray && target.resists(Element::Reflection);
        if is_immune || !(item.can(always) || item.can(at_times) && effect.dice.chance(1, 4)) {
            continue;
        }
        let (label, damage) = match element {
            _ if is_ray => ("bolt of lightning", of_a_ray(effect)),
            Element::Fire => ("explosion of fire", of_an_explosion(effect, element)),
            Element::Cold => ("explosion of cold", of_an_explosion(effect, element)),
            _ => ("explosion of lightning", of_an_explosion(effect, element)),
        };
        let shown = Operation::AddUnusual(DICE, if is_ray { "if it hits" } else { "by size" });
        effect.add_apart(Explosion.step(label), shown, effect.dice.draw(&damage));
    }
}

/// A blast that knocks a weakened target back only stuns a sturdy one.
pub fn stun(effect: &mut Effect<'_, '_>) {
    let item = effect.item;
    if effect.strike.is_followed && !effect.bout.stunned {
        effect.bout.stunned = item.can(Power::KnocksBack)
            || item.can(Power::Thunderblast)
            || item.can(Power::KnocksBackAtTimes) && effect.dice.chance(1, 4);
    }
}

fn of_an_explosion(effect: &Effect<'_, '_>, element: Element) -> Pmf {
    let hero = effect.strike.hero();
    // A larger monster is caught in more of the blast. The game's number for medium is 2.
    let size = effect.target().size.max(Size::Medium).step() + 2;
    let resisted = chance_to_resist(effect, hero.level + hero.charisma - 11);
    let damage = mixed(resisted, &DICE.pmf().map(|n| n / 2), &DICE.pmf().map(|n| n * size / 2));
    damage.map(|n| n * weakness(effect, element))
}

fn of_a_ray(effect: &Effect<'_, '_>) -> Pmf {
    let skill = effect.strike.hero().rank(Skill::WandDamage).number();
    let resisted = chance_to_resist(effect, 12 + 2 * (skill - 1).max(0));
    let damage = mixed(resisted, &DICE.pmf().map(|n| n / 2), &DICE.pmf());
    let damage = damage.map(|n| n * weakness(effect, Element::Shock));
    mixed(chance_of_a_ray(effect), &damage, &Pmf::certain(0))
}

/// The chance that a ray hits (zap.c `zap_hit`).
fn chance_of_a_ray(effect: &Effect<'_, '_>) -> f64 {
    let against = |ac: i32| {
        let rolled = if ac < -10 { d(-10 - ac).plus(10).pmf().negated() } else { Pmf::certain(ac) };
        let usually = rolled.plus(&d(19).pmf()).total_where(|n| n > 3);
        (d(10).pmf().total_where(|n| n < ac) + 19.0 * usually) / 20.0
    };
    let full_ac = armor::full_ac(effect.target(), effect.bout.asleep);
    full_ac.iter().map(|(ac, chance)| chance * against(ac)).sum()
}

fn weakness(effect: &Effect<'_, '_>, element: Element) -> i32 {
    let (target, edition) = (effect.target(), effect.strike.setup.edition);
    let is_weak = match element {
        Element::Fire => target.resists(Element::Cold),
        Element::Cold => target.resists(Element::Fire),
        _ => target.is(Trait::WeakToShock) && edition.weaknesses_double_artifacts,
    };
    if is_weak { 2 } else { 1 }
}

/// The chance that the target's magic resistance halves an attack of this level (zap.c `resist`).
fn chance_to_resist(effect: &Effect<'_, '_>, attack_level: i32) -> f64 {
    let (target, luck) = (effect.target(), effect.strike.hero().luck);
    let defense_level = effect.bout.level_of(target).clamp(1, 50);
    let with_luck = |face: i32| {
        let sides = 100 + attack_level + luck.signum() * (face / 2) - defense_level;
        (f64::from(target.magic_resistance) / f64::from(sides)).min(1.0)
    };
    let faces = luck.abs().max(1);
    (1..=faces).map(with_luck).sum::<f64>() / f64::from(faces)
}

/// `first` with this chance, and otherwise `second`.
fn mixed(chance: f64, first: &Pmf, second: &Pmf) -> Pmf {
    let mut both = Pmf::default();
    for (pmf, share) in [(first, chance), (second, 1.0 - chance)] {
        if share > 0.0 {
            both.mix(pmf, share);
        }
    }
    both
}
