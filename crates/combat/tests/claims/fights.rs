use hitdice_combat::{InGame, encounter};

use crate::{assert_close, params, report};

#[test]
fn a_monster_of_one_hit_point_dies_to_the_first_hit() {
    let report = report("hero.level=3&monster=jackal&monster.hp=1");
    let kills = report.actions_to_kill.unwrap();
    assert_close(kills.mean.unwrap(), 1.0 / report.hit_chance);
    assert_close(kills.pmf[1], report.miss_chance * report.hit_chance);
}

#[test]
fn hit_points_are_rolled_as_each_species_rolls_them() {
    let range = |monster: &str| {
        let hit_points = report(&format!("monster={monster}")).hit_points.unwrap();
        (hit_points.min, hit_points.max)
    };
    assert_eq!(range("troll"), (7, 56));
    assert_eq!(range("newt"), (1, 4));
    assert_eq!(range("red dragon"), (75, 120));
    assert_eq!(range("Death"), (10, 80));
    assert_eq!(range("iron golem&monster.level=3"), (80, 80));
}

#[test]
fn stormbringer_kills_by_levels_whatever_the_hit_points() {
    let query = "weapon=Stormbringer&hero.level=30&monster=troll&monster.level=3&monster.hp=30000";
    let kills = report(query).actions_to_kill.unwrap();
    assert_eq!((kills.min, kills.max, kills.tail), (4, 4, Some(0.0)));
}

#[test]
fn a_level_comes_from_depth_and_hero_as_the_game_makes_it() {
    let level = |monster, depth, hero| {
        let query = format!(
            "monster={monster}&monster.level_from_depth=on&hero.depth={depth}&hero.level={hero}"
        );
        report(&query).hit_points.unwrap().min
    };
    assert_eq!(level("troll", 3, 1), 6);
    assert_eq!(level("troll", 12, 11), 9);
    assert_eq!(level("troll", 50, 30), 10);
    assert_eq!(level("Wizard of Yendor", 1, 1), 30);
}

#[test]
fn the_hardest_fight_with_a_species_at_its_own_hit_points_is_followed() {
    let query = "weapon=Stormbringer&offhand=dagger&hero.increase_damage=-9&hero.level=25&monster=Wizard of Yendor";
    crate::assert_agrees_with_play(query);
}

#[test]
fn a_seed_always_plays_the_same_fight() {
    let query = "weapon=Magicbane&weapon.enchantment=2&weapon.beatitude=blessed&hero.level=10&monster=vampire lord";
    let fight = encounter(&params(query).scenario().unwrap()).unwrap().roll(3);
    let left: Vec<i32> = fight.actions.iter().flatten().filter_map(|blow| blow.left).collect();
    // Shared links hold seeds, so these figures must stay from one release to the next.
    assert_eq!((fight.hit_points, left), (Some(46), vec![40, 32, 32, 17, 12, 7, 7, 0]));
    assert_eq!(fight.actions[2][0].outcome, "Magicbane misses.");
}

#[test]
fn seeded_fights_last_as_long_as_the_distribution_says() {
    const FIGHTS: u32 = 1_500;
    for query in [
        "weapon=Magicbane&offhand=dagger&hero.level=20&monster=clay golem",
        "weapon=Stormbringer&hero.level=12&hero.increase_damage=-6&monster=troll",
        "weapon=Vorpal Blade&hero.level=9&monster=ettin",
        "weapon=lance&offhand=mace&hero.riding=on&hero.level=20&monster=owlbear&monster.status=paralyzed",
    ] {
        let encounter = encounter(&params(query).scenario().unwrap()).unwrap();
        let exact = encounter.report().actions_to_kill.unwrap();
        let lengths: Vec<i32> =
            (0..FIGHTS).map(|seed| encounter.roll(seed).actions.len() as i32).collect();
        let mut at_most = 0.0;
        for (actions, chance) in exact.iter() {
            at_most += chance;
            let seen = lengths.iter().filter(|&&length| length <= actions).count() as f64
                / f64::from(FIGHTS);
            assert!(
                (seen - at_most).abs() < 2.0 / f64::from(FIGHTS).sqrt(),
                "{query}: {actions} actions"
            );
        }
    }
}

#[test]
fn a_long_fight_pauses_often_and_a_short_one_never() {
    let pauses = |query| {
        let mut encounter = encounter(&params(query).scenario().unwrap()).unwrap();
        let mut work = std::pin::pin!(encounter.paced_report());
        std::iter::repeat_with(|| hitdice_combat::pace::step(work.as_mut()))
            .take_while(|step| step.is_pending())
            .count()
    };
    assert_eq!(pauses("weapon=katana&monster=troll"), 0);
    assert!(
        pauses(
            "weapon=Grayswandir&weapon.enchantment=7&hero.level=30&monster=balrog&monster.hp=30000"
        ) > 20
    );
}
