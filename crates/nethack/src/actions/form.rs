//! One attack command in a monster's form: each of its attacks in turn (uhitm.c `hmonas`).

use hitdice_dice::{Blow, Dice};
use hitdice_game::{Encounter, Words};

use super::melee::{self, HITS_WHEN};
use super::{Blows, blow_words, on_the_monster};
use crate::rules::{Delivery, Foe, Landed, Source, Strike, knockback, natural, to_hit};
use crate::setup::{NetHackSetup, Weapon};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Harm, ItemTrait, Skill, Slot, Trait, WeaponKind};
use crate::wiki::WikiRule;

#[derive(Clone, Copy)]
pub struct FormBlow {
    pub attack: Attack,
    /// The hand that swings, if the attack is made with a weapon or a fist.
    pub hand: Option<Delivery>,
    /// Whether it is the special effect of the swing before it, which needs no roll of its own.
    rides_on_the_last: bool,
    /// Whether a weapon has been swung before it.
    follows_a_weapon: bool,
}

/// The blows that the form makes, in order.
pub fn blows(setup: &NetHackSetup) -> Vec<FormBlow> {
    let (body, is_armed) = (&setup.hero.body, setup.weapon.is_some());
    let (mut blows, mut swings) = (Vec::new(), 0);
    for &attack in setup.hero.form.iter().flat_map(|form| &form.attacks) {
        let uses_weapon = match attack.kind {
            AttackKind::Weapon => true,
            _ if swings > 0 => false,
            AttackKind::Claw => is_armed && !body.is(Trait::CannotWield),
            AttackKind::Touch => is_armed && body.is(Trait::TouchesWithAWeapon),
            AttackKind::Spell => body.is(Trait::SwingsForASpell),
            _ => false,
        };
        let blow =
            FormBlow { attack, hand: None, rides_on_the_last: false, follows_a_weapon: swings > 0 };
        if uses_weapon {
            let hand = if swings % 2 == 1 && can_alternate(setup) {
                Delivery::OffHand
            } else {
                Delivery::MainHand
            };
            blows.push(FormBlow { hand: Some(hand), ..blow });
            let is_special = !matches!(attack.harm, Harm::Physical | Harm::ArcaneSpell);
            blows.extend(is_special.then_some(FormBlow { rides_on_the_last: true, ..blow }));
            swings += 1;
        } else if attack.kind.is_a_blow() {
            blows.push(blow);
        }
    }
    blows
}

/// Whether the game lets every other weapon attack use the off hand.
fn can_alternate(setup: &NetHackSetup) -> bool {
    let is_fit = |weapon: &Weapon| {
        weapon.artifact.is_none()
            && matches!(weapon.base.kind, WeaponKind::Melee | WeaponKind::Polearm)
            && !(weapon.is_silver() && setup.hero.body.is(Trait::HatesSilver))
    };
    setup.offhand.as_ref().is_some_and(is_fit)
        && !setup.hero.worn.covers(Slot::Shield)
        && setup.weapons().all(|weapon| !weapon.is(ItemTrait::TwoHanded) && !weapon.is_stone())
}

struct Form(Vec<FormBlow>);

impl Blows for Form {
    /// How many of the last attacks hit, one after another, up to 2.
    type Progress = u8;

    fn blow(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        streak: &mut u8,
    ) -> Option<Blow> {
        let form_blow = self.0.get(index)?;
        let (hero, attack) = (&setup.hero, &form_blow.attack);
        let two_handed = setup.weapon.is_some_and(|weapon| weapon.is(ItemTrait::TwoHanded));
        let is_made = match form_blow.hand {
            Some(_) => !(two_handed && form_blow.follows_a_weapon && *streak > 0),
            None if form_blow.rides_on_the_last => *streak > 0,
            None if attack.kind == AttackKind::Hug => {
                *streak == 2 && !setup.monster.body.is(Trait::Sticky)
            }
            None => true,
        };
        let landed = is_made.then(|| land(dice, setup, form_blow, foe));
        let has_hit = matches!(landed, Some(Some(_)));
        if !form_blow.rides_on_the_last {
            *streak = if has_hit { (*streak + 1).min(2) } else { 0 };
        }

        let weapon = setup
            .weapon
            .as_ref()
            .filter(|_| form_blow.hand.is_some() || form_blow.follows_a_weapon);
        let defender = (&setup.monster.body, setup.monster.weapon.as_ref());
        foe.action_over |=
            has_hit && knockback::happens(dice, setup, attack, (&hero.body, weapon), defender);
        Some(
            landed
                .map_or(Blow::Skipped, |landed| landed.map_or(Blow::Miss, |landed| landed.on(foe))),
        )
    }
}

/// One blow that is made. `None` is a miss.
fn land<'d>(
    dice: &'d Dice,
    setup: &NetHackSetup,
    blow: &FormBlow,
    foe: &mut Foe,
) -> Option<Landed<'d>> {
    let attack = &blow.attack;
    if let Some(hand) = blow.hand {
        let mut landed = melee::swing(dice, &melee::in_hand(setup, hand), foe)?;
        if let Landed::Hurts(damage, _) = &mut landed {
            let counts = attack.kind == AttackKind::Weapon && WikiRule::FormDice.is_on(setup);
            damage.add_if(
                counts,
                Source::Form.step("form's dice, as the wiki has it"),
                attack.dice,
            );
        }
        return Some(landed);
    }

    let strike = Strike { setup, weapon: None, delivery: Delivery::MainHand };
    if needs_a_roll(blow) {
        let mut total = to_hit::unarmed(dice, &strike, foe);
        if attack.kind == AttackKind::Claw
            || (attack.kind == AttackKind::Kick && strike.skill() == Skill::MartialArts)
        {
            to_hit::skill(&mut total, &strike);
        }
        dice.attack_die(20).against(total, |face, total| face < total).then_some(())?;
    }
    if summons(setup) && dice.chance(1, 13) {
        dice.tell(Source::FormDamage.step("a demon is summoned instead"));
        return None;
    }
    Some(natural::hit(dice, &strike, attack, foe))
}

fn needs_a_roll(blow: &FormBlow) -> bool {
    !blow.rides_on_the_last && blow.attack.kind != AttackKind::Hug
}

/// Whether the hero is a demon whose empty-handed attacks call up help.
pub fn summons(setup: &NetHackSetup) -> bool {
    let body = &setup.hero.body;
    body.is(Trait::Demon) && !body.is(Trait::NeverSummons) && setup.weapon.is_none()
}

pub fn encounter(setup: &NetHackSetup) -> Encounter {
    let blows = blows(setup);
    let words = blows.iter().map(|blow| match blow.hand {
        Some(hand) => melee::words_for(&melee::in_hand(setup, hand)),
        None if blow.rides_on_the_last => blow_words(format!("its {}", blow.attack.harm), ""),
        None => blow_words(
            format!("your {}", blow.attack.kind),
            if needs_a_roll(blow) { HITS_WHEN } else { "" },
        ),
    });
    let attacker = format!("Your attack in {} form", setup.hero.form.map_or("", |form| &form.name));
    let words = Words { attacker, action: "attack", blows: words.collect(), ..Words::default() };
    on_the_monster(setup, Form(blows), words)
}
