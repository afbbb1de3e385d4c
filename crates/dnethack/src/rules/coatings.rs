//! Poison, acid and the other coatings, which add in step 4 of `hit` (xhity.c `hmoncore`).

use hitdice_dice::{Operation, Pmf, Roll, d};
use hitdice_format::Set;

use super::Source::Poison;
use super::bout::Bout;
use super::strike::Strike;
use super::{eldritch, missiles};
use crate::vocabulary::{Coating, Element, Power, Trait};

/// The coatings that the weapon has, without the eldritch style's.
pub fn of_the_weapon(strike: &Strike) -> Set<Coating> {
    let Some(item) = strike.held().filter(|_| strike.is_proper()) else { return Set::default() };
    let is_poisoned = item.poisoned
        || item.can(Power::Poisoned)
        || missiles::launcher_can(strike, Power::PoisonsMissiles);
    let own = item.particulars().flat_map(|it| it.coatings.iter());
    own.chain(item.coating).chain(is_poisoned.then_some(Coating::Poison)).collect()
}

/// All the coatings of this hit. One that comes from two sources counts once.
pub fn on(strike: &Strike, bout: &Bout) -> Set<Coating> {
    let mut coatings = of_the_weapon(strike);
    coatings.extend(eldritch::coating(strike, bout));
    coatings
}

pub fn add(damage: &mut Roll<'_>, strike: &Strike, coatings: Set<Coating>) {
    let (dice, target) = (damage.dice(), strike.target());
    let is_immune = target.resists(Element::Poison);
    for coating in coatings.iter() {
        let (label, amount) = match coating {
            Coating::Poison if is_immune => continue,
            Coating::Poison if dice.chance(1, 10) => ("deadly poison", 80.into()),
            Coating::Poison => ("poison", d(6)),
            Coating::Filth if target.resists(Element::Sickness) => continue,
            Coating::Filth if dice.chance(1, 10) => ("deadly filth", 100.into()),
            Coating::Filth => ("filth", d(12)),
            Coating::DirePoison if dice.chance(1, 10) => {
                ("deadly dire poison", if is_immune { 80 } else { 160 }.into())
            }
            Coating::DirePoison if is_immune => ("dire poison, resisted", d(5).plus(2)),
            Coating::DirePoison => ("dire poison", d(10).plus(5)),
            Coating::Acid if target.resists(Element::Acid) => continue,
            Coating::Acid => ("acid coating", d(10)),
            Coating::Silver if target.is(Trait::HatesSilver) => ("silver coating", d(20)),
            Coating::Blinding if !is_immune && !target.is(Trait::Eyeless) => {
                add_at_times_in_full(damage, "blinding poison", 3, 2);
                continue;
            }
            Coating::Paralyzing => {
                add_at_times_in_full(damage, "paralyzing poison", 6, 8);
                continue;
            }
            Coating::Silver | Coating::Blinding | Coating::Drug => continue,
        };
        damage.add(Poison.step(label), amount);
    }
}

/// Adds a die that is not rolled, but gives its highest face, one time in `times`.
fn add_at_times_in_full(damage: &mut Roll<'_>, label: &'static str, sides: i32, times: i32) {
    let mut amount = d(sides).pmf();
    amount.scale(f64::from(times - 1));
    amount.mix(&Pmf::certain(sides), 1.0);
    let shown = Operation::AddUnusual(d(sides), "at times in full");
    damage.add_roll(Poison.step(label), shown, damage.dice().draw(&amount.normalized()));
}
