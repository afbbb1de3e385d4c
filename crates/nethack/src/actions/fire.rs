//! One volley, or one strike with a polearm (dothrow.c `throw_obj`, `throwit`; apply.c `use_pole`).

use hitdice_dice::{Blow, Dice, Roll, d, explained};
use hitdice_format::report::{Block, Figure, Panel};
use hitdice_game::{Encounter, Words};

use super::repeated::{self, Blows, blow_words};
use crate::combatants::Weapon;
use crate::rules::Source::Flight;
use crate::rules::{Delivery, Foe, Strike, multishot, to_hit, unicorn, weapon_damage};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Action, ItemTrait, MonsterEffect, Status};

pub fn strike(setup: &NetHackSetup) -> Strike<'_> {
    let (weapon, delivery) = match setup.action {
        Action::Apply => (&setup.hero.weapon, Delivery::Applied),
        _ if setup.hero.launcher().is_some() => (&setup.hero.ammo, Delivery::Launched),
        _ => (&setup.hero.ammo, Delivery::Thrown),
    };
    Strike { sides: setup.hero_on_monster(), weapon: weapon.as_ref(), delivery }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Volley {
    shots_left: i32,
    heading: Heading,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Heading {
    #[default]
    AtTheMonster,
    Astray,
    AtTheFloor,
}

struct Fire;

impl Blows for Fire {
    type Progress = Volley;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        volley: &mut Volley,
    ) -> Option<Blow> {
        let strike = strike(setup);
        let missile = strike.weapon?;
        if strike.delivery == Delivery::Applied {
            return (index == 0).then(|| shoot(dice, &strike, missile, foe));
        }
        if index == 0 {
            volley.shots_left = multishot::shots(dice, setup.hero_on_monster(), missile).reveal();
        }
        volley.shots_left = Some(volley.shots_left - 1).filter(|&left| left >= 0)?;

        slip(dice, &strike, missile, &mut volley.heading);
        // A missile flies through a shade only if it could do it no damage at all. A blessed one
        // can do a d4, so it is rolled to hit as usual.
        let is_unfelt = setup.scene.rules.missiles.pass_through_shades
            && weapon_damage::passes_through(setup.scene.rules, Some(missile), strike.target())
            && !missile.is_blessed();
        let lost = match volley.heading {
            Heading::Astray | Heading::AtTheFloor if missile.is_cursed() => {
                "it flies astray, being cursed"
            }
            Heading::Astray | Heading::AtTheFloor => "it slips and flies astray",
            Heading::AtTheMonster if multishot::is_too_clumsy_for(&setup.hero, missile) => {
                "you lack the dexterity to throw it"
            }
            Heading::AtTheMonster
                if setup.scene.distance
                    > multishot::range(setup.scene.rules, &setup.hero, missile) =>
            {
                "it falls short"
            }
            Heading::AtTheMonster if is_unfelt => "it passes through the shade",
            Heading::AtTheMonster if unicorn::is_offered(strike.sides, missile) => {
                return Some(unicorn::catch(dice, strike.sides, foe));
            }
            Heading::AtTheMonster => return Some(shoot(dice, &strike, missile, foe)),
        };
        dice.tell(Flight.step(lost));
        Some(Blow::Miss)
    }
}

/// One cursed missile in seven slips into one of nine directions, chosen at random. One of those is
/// still at the monster, and one is at the floor. The rest of the volley goes the same way until
/// another missile slips, and nothing slips once they go at the floor.
fn slip(dice: &Dice, strike: &Strike<'_>, missile: &Weapon, heading: &mut Heading) {
    let can_slip = (strike.rules().missiles.slips)(strike.hero(), missile)
        && (strike.delivery == Delivery::Launched || missile.is(ItemTrait::MadeForThrowing));
    if can_slip && *heading != Heading::AtTheFloor && dice.chance(1, 7) {
        let mut direction = dice.roll(d(9));
        *heading = match direction.is(|face| face <= 2).then(|| direction.reveal()) {
            Some(1) => Heading::AtTheMonster,
            Some(_) => Heading::AtTheFloor,
            None => Heading::Astray,
        };
    }
}

fn shoot(dice: &Dice, strike: &Strike<'_>, missile: &Weapon, foe: &mut Foe) -> Blow {
    let total = to_hit::ranged(dice, strike, missile, foe);
    let mut d20 = dice.attack_die(20);
    if d20.against(total, |face, total| face <= total) {
        return (strike.rules().melee.hit)(strike, d20, foe).on(foe);
    }
    if foe.is(Status::Asleep) && dice.chance(1, 3) {
        foe.status.remove(Status::Asleep);
    }
    Blow::Miss
}

/// Adds the number of shots to an encounter: a figure, and a panel with its chart and `remarks`.
pub fn show_shots(
    encounter: &mut Encounter,
    shots: impl Fn(&Dice) -> Roll<'_>,
    remarks: Vec<String>,
) {
    let (shots, steps) = explained(shots);
    encounter.figures.push(Figure::mean("shots", "shots in a volley", shots.mean()));
    let mut blocks = vec![
        Block::chart("Shots in one volley", &shots),
        Block::steps("Shots", steps, encounter.sources),
    ];
    blocks.extend(remarks.into_iter().map(Block::text));
    encounter.panels.push(Panel { id: "shots", title: "Shots", blocks });
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let strike = strike(setup);
    let (name, full_name) =
        strike.weapon.map(|weapon| (weapon.name(), weapon.to_string())).unwrap_or_default();
    let (attacker, action) = match strike.delivery {
        Delivery::Applied => (format!("Your applied {full_name}"), "strike"),
        _ => (format!("Your volley with the {full_name}"), "volley"),
    };
    let is_offered = strike.weapon.is_some_and(|it| unicorn::is_offered(strike.sides, it));
    let blows = vec![blow_words(name, if is_offered { "" } else { "a d20 is at most the total" })];
    let mut encounter =
        repeated::encounter(setup, Fire, Words { attacker, action, blows, ..Words::default() });
    if is_offered {
        encounter.afflicts = Some(super::afflicts(Some(MonsterEffect::Pacified)));
    }

    if let Some(missile) = strike.weapon.filter(|_| strike.delivery.is_missile()) {
        let range = multishot::range(setup.scene.rules, &setup.hero, missile);
        let weakness = multishot::weakness(setup.scene.rules, &setup.hero, missile)
            .filter(|_| missile.is_a_stack());
        let remarks = weakness
            .map(|why| format!("You lose the points for Skilled and for race through {why}."));
        show_shots(
            &mut encounter,
            |dice| multishot::shots(dice, setup.hero_on_monster(), missile),
            remarks.into_iter().collect(),
        );
        encounter.figures.push(Figure {
            text: range.to_string(),
            ..Figure::mean("range", "squares of range", range.into())
        });
    }
    encounter
}
