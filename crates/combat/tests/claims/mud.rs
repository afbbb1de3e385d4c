//! The two MUDs: rounds, notes, errors and forms.

use hitdice_combat::page::Widget;
use hitdice_combat::report::{Block, TableRow};
use hitdice_combat::{InGame, NoteKind, Report, encounter};

use crate::{assert_close, attempt, game_of, hit, noted, params, report};

/// A sword at full scale that misses only on a 1, and nothing else.
const SWORD: &str = "attacker.level=20&attacker.weapon.type=sword&attacker.skills.sword=80\
                     &attacker.shield=true&attacker.hitroll=50";
const THIEF: &str = "action=backstab&attacker.class=thief&attacker.level=24&attacker.shield=true\
                     &attacker.weapon.type=dagger&attacker.skills.dagger=80";
/// 40% to parry, 30% to block and 20% to dodge, in `mud`.
const GUARD: &str = "defender.level=20&defender.weapon.type=mace&defender.shield=true\
    &defender.skills.parry=80&defender.skills.shield block=60&defender.skills.dodge=40";

fn blocks(report: &Report) -> impl Iterator<Item = &Block> {
    report.panels.iter().flat_map(|panel| &panel.blocks)
}

fn table<'a>(report: &'a Report, heading: &str) -> &'a [TableRow] {
    let rows = blocks(report).find_map(|block| match block {
        Block::Table { columns, rows } if columns[0].eq_ignore_ascii_case(heading) => Some(rows),
        _ => None,
    });
    rows.unwrap_or_else(|| panic!("no table is headed {heading}"))
}

pub fn row<'a>(report: &'a Report, heading: &str, name: &str) -> &'a TableRow {
    table(report, heading).iter().find(|row| row.cells[0].eq_ignore_ascii_case(name)).unwrap()
}

pub fn text_of(report: &Report, panel: &str) -> String {
    let blocks = &report.panels.iter().find(|each| each.id == panel).unwrap().blocks;
    let text =
        |block: &Block| if let Block::Text { text } = block { text.clone() } else { String::new() };
    blocks.iter().map(text).collect()
}

fn fates(query: &str, heading: &str) -> Vec<String> {
    table(&report(query), heading).iter().map(|row| row.cells[..2].join(" ")).collect()
}

fn fight(query: &str, seed: u32) -> Vec<String> {
    let fight = encounter(&params(query).scenario().unwrap()).unwrap().roll(seed);
    fight.actions.into_iter().flatten().map(|blow| blow.outcome).collect()
}

#[test]
fn mud_rolls_parry_block_and_dodge_against_what_hit() {
    assert_eq!(
        fates(&format!("game=mud&{SWORD}&{GUARD}"), "Each swing"),
        ["Missed 5%", "Parried 38%", "Blocked 17.1%", "Dodged 7.98%", "Landed 31.92%"]
    );
}

#[test]
fn rom_rolls_parry_dodge_and_block_a_point_lower_and_against_misses_too() {
    // 39%, 19% and 14%.
    assert_eq!(
        fates(&format!("game=rom-2.4&{SWORD}&{GUARD}"), "Each swing"),
        ["Parried 39%", "Dodged 11.59%", "Blocked 6.92%", "Missed 2.12%", "Landed 40.37%"]
    );
}

#[test]
fn a_sleeper_defends_against_the_first_swing_only_in_rom() {
    let landed = |game, heading| {
        let query =
            format!("game={game}&{SWORD}&{GUARD}&defender.position=sleeping&attacker.status=haste");
        fates(&query, heading).remove(4)
    };
    assert_eq!(landed("mud", "First swing"), "Landed 95%");
    assert_eq!(landed("mud", "Later swings"), "Landed 31.92%");
    assert_eq!(landed("rom-2.4", "First swing"), "Landed 40.37%");
}

#[test]
fn flails_whips_and_axes_get_past_a_shield_and_conventions_have_notes() {
    for (weapon, holds, is_convention) in
        [("mace", 1.0, false), ("flail", 0.0, false), ("whip", 0.15, true), ("axe", 0.8, true)]
    {
        let report = report(&format!(
            "game=mud&{SWORD}&{GUARD}&attacker.weapon.type={weapon}&attacker.skills.axe=50"
        ));
        assert_close(row(&report, "Each swing", "blocked").value.unwrap(), 0.171 * holds);
        assert_eq!(
            noted(&report, NoteKind::Setup).contains(&"attacker.weapon.type"),
            is_convention
        );
        assert!(report.exact);
    }
}

#[test]
fn the_third_attack_does_not_need_the_second() {
    let report = report(&format!(
        "game=mud&{SWORD}&attacker.status=haste&attacker.skills.second attack=100\
         &attacker.skills.third attack=100"
    ));
    let Block::Chart { distribution, .. } = &report.panels[0].blocks[0] else { panic!() };
    assert_eq!((distribution.min, &distribution.pmf[..]), (2, &[0.375, 0.5, 0.125][..]));
}

#[test]
fn enhanced_damage_takes_its_size_from_the_roll_that_granted_it() {
    // 30 gains 2 × (R / 10): 0 for R to 9, 2 to 19, and 4 for 20.
    let query = format!(
        "game=rom-2.4&{SWORD}&attacker.weapon.dice=30d1&attacker.skills.enhanced damage=20"
    );
    assert_eq!(hit(&query), (30, 34, 30.24));
}

#[test]
fn a_backstab_is_multiplied_then_halved_twice_and_has_no_fight() {
    // 30 × 5 = 150, then 92, then 86.
    let query =
        format!("game=mud&{THIEF}&attacker.weapon.dice=30d1&attacker.skills.backstab=51&{GUARD}");
    assert_eq!(hit(&query), (86, 86, 86.0));
    let report = report(&query);
    assert_close(report.hit_chance, 0.5 * 0.95);
    assert_eq!(report.actions_to_kill, None);
}

#[test]
fn a_player_is_helpless_at_0_and_dead_at_minus_11() {
    // 6 takes the player to 0; the next is doubled, to −12.
    let query = format!("game=mud&{SWORD}&attacker.weapon.dice=6d1&defender.hp=6");
    let kills = report(&query).actions_to_kill.unwrap();
    assert_eq!(kills.min, 2);
    assert_close(kills.pmf[0], 0.95 * 0.95);
    let hits: Vec<_> = fight(&query, 1).into_iter().filter(|line| line.contains('[')).collect();
    assert_eq!(
        hits,
        [
            "Your sword stings the other player. [6] The other player collapses, helpless.",
            "Your sword bites into the other player. [12] The other player drops dead."
        ]
    );
}

#[test]
fn showdefense_hides_the_defences_of_the_same_fight() {
    let query = format!("game=mud&attacker.npc=true&attacker.level=20&{GUARD}");
    let mut shown = fight(&format!("{query}&showdefense=true"), 3);
    assert!(shown.contains(&"You parry the mob's blow.".to_owned()));
    shown.retain(|line| !line.starts_with("You "));
    assert_eq!(fight(&query, 3), shown);
}

#[test]
fn a_swing_above_1200_is_cut_and_is_not_exact() {
    let query = |damroll| {
        format!(
            "game=rom-2.4&{SWORD}&defender.npc=true&attacker.weapon.dice=100d3&attacker.damroll={damroll}"
        )
    };
    assert!(report(&query(900)).exact);
    assert_eq!(noted(&report(&query(901)), NoteKind::LeftOut), ["attacker.weapon.dice"]);
    // 1,200, then 617, then 348.
    assert_eq!(hit(&query(1000)).1, 348);
}

#[test]
fn only_mud_says_that_it_was_not_measured_and_it_does_not_link_its_defences_to_rom() {
    for (game, is_measured) in [("mud", false), ("rom-2.4", true)] {
        let report =
            report(&format!("game={game}&{SWORD}&{GUARD}&attacker.skills.second attack=50"));
        assert_eq!(
            report.notes.iter().all(|note| !note.message.contains("not measured")),
            is_measured
        );
        let tables = blocks(&report).filter_map(|block| match block {
            Block::Steps { steps, .. } => Some(steps),
            _ => None,
        });
        let links: Vec<bool> = (tables.flatten().map(|step| step.source.is_some()))
            .chain(report.swings[0].events.iter().map(|event| event.source.is_some()))
            .collect();
        assert!(links.len() >= 7 && links.iter().all(|&is_linked| is_linked == is_measured));
    }
}

#[test]
fn a_skill_that_the_class_lacks_counts_as_0_with_a_note() {
    let report = report("game=rom-2.4&attacker.level=4&attacker.skills.second attack=100");
    assert_eq!(report.swings.len(), 1);
    assert_eq!(noted(&report, NoteKind::Setup), ["attacker.skills.second attack"]);
}

#[test]
fn a_field_that_does_not_count_has_a_note() {
    let report =
        report("game=rom-2.4&attacker.flags=fast&defender.npc=true&defender.skills.parry=9");
    assert_eq!(noted(&report, NoteKind::Ignored), ["attacker.flags", "defender.skills"]);
    assert_eq!(report.swings.len(), 1);
}

#[test]
fn an_error_names_its_field() {
    for (query, field) in [
        ("game=mud&attacker.level=52", "attacker.level"),
        ("game=mud&defender.class=none", "defender.class"),
        ("game=mud&attacker.skills.pary=5", "attacker.skills.pary"),
        ("game=mud&attacker.weapon.dice=2d6", "attacker.weapon.type"),
        ("game=mud&attacker.weapon.type=axe&attacker.weapon.dice=101d6", "attacker.weapon.dice"),
        ("game=mud&attacker.npc=true&attacker.dice=2d6+1", "attacker.dice"),
        ("game=mud&action=backstab", "attacker.class"),
        ("game=mud&action=backstab&attacker.class=thief", "attacker.weapon.type"),
        ("game=rom-2.4&defender.status=paralyzed", "defender.status.0"),
        ("game=rom-2.4&defender.position=helpless", "defender.position"),
    ] {
        assert_eq!(attempt(query).unwrap_err().field, field);
    }
}

#[test]
fn the_form_offers_what_the_class_has_and_says_when_the_rest_comes() {
    let params =
        params("game=rom-2.4&attacker.class=cleric&attacker.level=24&attacker.weapon.type=mace");
    let attacker = game_of(&params).form(&params).remove(1);
    let skills: Vec<_> = attacker
        .controls()
        .filter_map(|control| control.path.strip_prefix("attacker.skills."))
        .collect();
    assert_eq!(skills, ["mace", "second attack"]);
    assert_eq!(
        attacker.controls().find(|control| control.widget == Widget::Remark).unwrap().label,
        "A cleric gets enhanced damage at level 30. A cleric never gets third attack."
    );
}

#[test]
fn a_swap_trades_every_field_and_ends_a_backstab_that_the_other_cannot_make() {
    let mut swapped = params("game=mud&action=backstab&attacker.class=thief&defender.npc=true");
    game_of(&swapped).edit(&mut swapped, "swap", "");
    assert_eq!(swapped, params("game=mud&defender.class=thief&attacker.npc=true"));
}

#[test]
fn in_mud_a_mobs_parry_and_dodge_flags_have_a_note_and_its_card_has_what_the_swings_meet() {
    let query = |game| {
        format!(
            "game={game}&{SWORD}&defender.npc=true&defender.level=18&defender.shield=true\
             &defender.flags=parry,dodge"
        )
    };
    let is_noted = |game| noted(&report(&query(game)), NoteKind::Setup).contains(&"defender.flags");
    assert!(is_noted("mud") && !is_noted("rom-2.4"));

    let params = params(&query("mud"));
    let card = format!("{:?}", game_of(&params).cards(&params.scenario().unwrap()).unwrap()[1]);
    for chance in ["parry 16%", "shield block 18%", "dodge 18%"] {
        assert!(card.contains(chance), "{card}");
    }
    assert!(!card.contains("36%") && !card.contains("46%"), "{card}");
}

#[test]
fn the_form_is_you_and_the_mob_whichever_of_them_attacks() {
    for (you, mob) in [("attacker", "defender"), ("defender", "attacker")] {
        let params = params(&format!("game=rom-2.4&{mob}.npc=true"));
        let form = game_of(&params).form(&params);
        assert_eq!([form[0].title, form[2].title], ["You", "The mob"]);
        assert!(form[0].has(&format!("{you}.skills.parry")));
        assert!(form[1].has(&format!("{you}.weapon.type")));
        assert!(form[2].has(&format!("{mob}.special")));
    }
}

#[test]
fn a_defence_or_an_extra_attack_is_worth_what_the_round_changes_by_without_it() {
    let whole = format!(
        "game=mud&{SWORD}&{GUARD}&defender.position=sleeping&attacker.status=haste\
         &attacker.skills.second attack=80&attacker.skills.third attack=60\
         &attacker.skills.enhanced damage=50"
    );
    let mean = |query: &str| report(query).damage.mean.unwrap();
    let withouts = [
        ("haste", "attacker.status="),
        ("second-attack", "attacker.skills.second attack=0"),
        ("third-attack", "attacker.skills.third attack=0"),
        ("parry", "defender.skills.parry=0"),
        ("shield-block", "defender.shield=false"),
        ("dodge", "defender.skills.dodge=0"),
    ];
    let worth = report(&whole).worth;
    assert_eq!(worth.len(), withouts.len());
    for (figure, (id, without)) in worth.iter().zip(withouts) {
        assert_eq!(figure.id, id);
        assert_close(figure.value, (mean(&whole) - mean(&format!("{whole}&{without}"))).abs());
    }
}

#[test]
fn a_mobs_kick_and_your_defence_are_worded_with_their_worth() {
    // It kicks for 5.5 in 39% of one round in nine. Its swing of 10 misses on a 1, and you dodge 20%.
    let report = report(
        "game=mud&attacker.npc=true&attacker.level=10&attacker.flags=kick&attacker.dice=10d1\
         &attacker.hitroll=99&defender.class=thief&defender.skills.dodge=40",
    );
    assert_eq!(
        report.describe_worth().unwrap(),
        "Damage per round: 0.24 added by kick, 1.90 saved by your dodge."
    );
}

#[test]
fn a_panel_is_worked_out_only_when_it_is_asked_for_but_a_result_has_them_all() {
    let query = format!("game=rom-2.4&{SWORD}");
    let encounter = encounter(&params(&query).scenario().unwrap()).unwrap();
    let (brief, whole) = (encounter.report_in_brief(), report(&query));
    assert_eq!(whole.panels.len(), 3);
    for (empty, full) in brief.panels.iter().zip(&whole.panels) {
        assert!(empty.blocks.is_empty() && !full.blocks.is_empty());
        assert_eq!(encounter.blocks_of(empty), full.blocks);
    }
}
