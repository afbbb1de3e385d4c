use crate::{BOTH, assert_close, figure, hit, report};

const ELF: &str = "action=fire&hero.race=elf&hero.role=ranger&hero.skills.bow=expert&weapon=elven bow\
                   &ammo=elven arrow&monster=gnome";

#[test]
fn every_bonus_to_multishot_only_enlarges_the_die() {
    for game in BOTH {
        // 1, Skilled, Expert, Ranger, elf: a d5.
        assert_close(figure(&format!("{game}&{ELF}"), "shots"), 3.0);
        // A Wizard keeps only Expert's point, and a fumbling Ranger that and the role's.
        assert_close(figure(&format!("{game}&{ELF}&hero.role=wizard"), "shots"), 1.5);
        assert_close(figure(&format!("{game}&{ELF}&hero.worn=fumble boots"), "shots"), 2.0);
    }
}

#[test]
fn an_elf_keeps_the_damage_of_the_elven_bow_in_any_form_and_its_aim_in_an_elven_one() {
    let aims = |form| {
        let report = report(&format!("{ELF}&hero.form={form}"));
        report.swings[0].to_hit.iter().filter(|step| step.label.contains("bow")).count()
    };
    assert_eq!([aims("Grey-elf"), aims("troll")], [2, 0]);
    // d7 + 1, and +2 for skill.
    assert_eq!(hit(&format!("game=nethack-5.0.0&{ELF}&hero.form=troll")), (4, 10, 7.0));
}

#[test]
fn a_launcher_passes_on_neither_strength_nor_its_enchantment() {
    let query = "action=fire&hero.strength=25&hero.skills.bow=basic&weapon=bow&weapon.enchantment=7&ammo=arrow&monster=gnome";
    assert_eq!(hit(query), (1, 6, 3.5));
}

#[test]
fn a_weak_hero_rolls_a_crossbows_shots_twice() {
    let shots = |strength| {
        let query = "action=fire&hero.skills.crossbow=skilled&weapon=crossbow&ammo=crossbow bolt&monster=gnome";
        figure(&format!("{query}&hero.strength={strength}"), "shots")
    };
    assert_eq!([shots(17), shots(18)], [1.25, 1.5]);
}

#[test]
fn a_wielded_aklys_flies_only_as_far_as_its_cord() {
    for game in BOTH {
        let query = format!("{game}&action=fire&ammo=aklys&hero.strength=18&monster=gnome");
        let range = |query: &str| figure(query, "range");
        assert_eq!([range(&query), range(&format!("{query}&weapon=aklys"))], [9.0, 4.0]);
    }
}

#[test]
fn nothing_is_hit_beyond_range() {
    let at = |distance| {
        report(&format!(
            "action=fire&hero.level=30&ammo=dagger&monster=gnome&monster.distance={distance}"
        ))
    };
    assert_eq!((at(5).hit_chance, at(6).hit_chance), (1.0, 0.0));
    assert!(at(6).notes[0].message.contains("flies 5 squares"));
}

#[test]
fn the_rest_of_a_cursed_volley_follows_a_slip() {
    let swings = report(&format!("{ELF}&hero.level=30&ammo.beatitude=cursed")).swings;
    let (stays, comes_back) = (55.0 / 63.0, 1.0 / 63.0);
    assert_close(swings[0].hit_chance, stays);
    // Of the 8 in 63 that were lost, the 1 that went to the floor never comes back.
    assert_close(swings[1].hit_chance, stays * stays + 7.0 / 63.0 * comes_back);
}

#[test]
fn a_poisoned_dart_kills_one_hit_in_ten_unless_it_is_resisted() {
    let kills = |monster| {
        report(&format!("action=fire&hero.level=30&ammo=dart&ammo.poisoned=on&monster={monster}"))
            .instant_kill
    };
    assert_close(kills("gnome"), 0.1);
    assert_eq!(kills("kobold"), 0.0);
}

#[test]
fn a_polearm_does_its_dice_when_applied_and_bashes_in_melee() {
    let query = "weapon=halberd&hero.skills.polearms=basic&monster=gnome";
    assert_eq!([hit(query), hit(&format!("{query}&action=apply"))], [(1, 2, 1.5), (1, 10, 5.5)]);
}

#[test]
fn a_volleys_like_arrows_are_explained_once() {
    let runs =
        |query: &str| report(query).alike_swings().iter().map(|it| it.0.len()).collect::<Vec<_>>();
    assert_eq!(runs(ELF), [5]);
    assert_eq!(runs(&format!("{ELF}&monster.status=asleep")), [1, 4]);
}
