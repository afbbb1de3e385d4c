//! The best outfit from a pack, and the best wish.

use hitdice_combat::study::{self, Entry, Finding, Question, Study};
use hitdice_combat::{InGame, Params, calculate};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::advice::is_forbidden;
use crate::assert_close;
use crate::studies::{ask, refusal, study};

const HERO: &str = "hero.level=6&hero.hp=30&hero.strength=17&hero.skills.long sword=basic";

/// The chance that the single result gives to win, and whether play forbids its set-up.
pub fn single_fight(params: &Params) -> (f64, bool) {
    let report = calculate(&params.with([("fight", "yes")]).scenario().unwrap()).unwrap();
    (report.fight.as_ref().unwrap().chance_of("won"), is_forbidden(&report))
}

pub fn won(row: &Entry) -> f64 {
    row.outlook.fight.as_ref().unwrap().chance_won
}

fn loading(query: &str, row: &Entry) -> Study {
    let mut loaded = study(query);
    loaded.load(&row.load, false);
    loaded
}

/// The best outfit's scenario, and the finding.
fn best(query: &str) -> (Params, Finding) {
    let query = format!("{HERO}&{query}");
    let finding = ask(&query, Question::Outfit);
    (loading(&query, &finding.rows[0]).params(0), finding)
}

fn wears(params: &Params, name: &str) -> bool {
    params.iter().any(|(path, text)| path.starts_with("hero.worn.") && text == name)
}

fn says(finding: &Finding, words: &str) -> bool {
    finding.remarks.iter().chain([&finding.verdict]).any(|text| text.contains(words))
}

#[test]
fn a_given_ac_moves_with_the_armor_and_what_comes_off_goes_into_the_pack() {
    let query =
        format!("{HERO}&hero.ac=2&hero.worn=leather armor&monster=wolf&wardrobe=splint mail");
    let finding = ask(&query, Question::Outfit);
    assert!(finding.verdict.starts_with("Take off your leather armor. Put on your splint mail."));
    assert!(finding.verdict.ends_with("Measured against wolf."), "{}", finding.verdict);
    let loaded = loading(&query, &finding.rows[0]);
    assert_eq!(loaded.params(0).get("hero.ac"), Some("-2"));

    let pack = study::inquiry(&loaded).pack().unwrap();
    let spare: Vec<_> =
        pack.things.iter().filter(|it| it.spare() > 0).map(|it| it.label()).collect();
    assert_eq!((spare, pack.things.len()), (vec!["leather armor".to_owned()], 2));
    let again = study::inquiry(&loaded).ask(Question::Outfit).finish().unwrap();
    assert!(again.verdict.starts_with("Keep what you have on"), "{}", again.verdict);
}

#[test]
fn given_attributes_speed_and_resistances_follow_the_gear() {
    let (after, _) = best(
        "weapon=long sword&hero.speed=fast&hero.increase_damage=1&monster=troll\
         &wardrobe=gauntlets of power,speed boots&jewels=ring of increase damage;enchantment:3",
    );
    let figures = ["hero.strength", "hero.speed", "hero.increase_damage"].map(|it| after.get(it));
    assert_eq!(figures, ["25", "very fast", "4"].map(Some));

    let (after, finding) = best(
        "hero.worn=cloak of magic resistance&hero.resistances=cold,magic&hero.ac=3&monster=wolf\
         &wardrobe=cloak of protection",
    );
    assert_eq!(after.get("hero.resistances"), Some("cold"));
    assert!(finding.verdict.contains("give up magic resistance against"), "{}", finding.verdict);
}

#[test]
fn a_curse_keeps_a_thing_and_what_is_under_it_and_nothing_cursed_is_advised() {
    let pack = "hero.ac=3&monster=wolf&wardrobe=plate mail,iron shoes;beatitude:cursed,leather gloves\
                &carried=long sword;enchantment:5";
    let (after, finding) = best(&format!("{pack}&hero.worn.0=cursed orcish cloak"));
    assert!(!wears(&after, "plate mail") && !wears(&after, "iron shoes"));
    assert!(wears(&after, "orcish cloak") && wears(&after, "leather gloves"));
    assert!(says(&finding, "curse on your orcish cloak") && says(&finding, "cursed iron shoes"));

    let (after, _) = best(&format!("{pack}&weapon=cursed club"));
    assert_eq!(after.get("weapon.name"), Some("club"));
    assert!(wears(&after, "plate mail") && !wears(&after, "leather gloves"));
}

#[test]
fn what_play_forbids_or_punishes_is_not_advised() {
    let (after, finding) = best(
        "hero.alignment=chaotic&weapon=two-handed sword&hero.worn=small shield&monster=troll\
         &carried=The Tsurugi of Muramasa,Excalibur&wardrobe=levitation boots;enchantment:5",
    );
    assert!(!single_fight(&after).1 && !wears(&after, "levitation boots"));
    assert!(matches!(after.get("weapon.name"), Some("two-handed sword" | "")));
    assert!(
        ["two-handed weapon with a shield", "evades", "blasts"].iter().all(|it| says(&finding, it))
    );

    let monk = "hero.role=monk&hero.skills.martial arts=skilled&hero.worn=ring mail&monster=troll";
    assert!(!wears(&best(monk).0, "ring mail"));
    let saved = "hero.worn=amulet of life saving&jewels=amulet of reflection&monster=floating eye";
    assert!(wears(&best(saved).0, "amulet of life saving"));
}

#[test]
fn a_limit_on_a_spell_takes_off_all_that_it_must() {
    let wizard = "hero.role=wizard&hero.intelligence=18&monster=wolf&outfit.spell=magic missile\
                  &hero.worn=plate mail,large shield,helmet,iron shoes&wardrobe=leather armor&hero.ac=-9";
    let (after, finding) = best(&format!("{wizard}&outfit.failure=30"));
    let cast = after.with([("action", "cast"), ("spell", "magic missile")]);
    let cast = study::inquiry(&study::of(cast)).ask(Question::Compare).finish().unwrap();
    assert_eq!([&finding, &cast].map(|it| it.rows[0].outlook.failure), [Some(0.27); 2]);
    assert!(wears(&after, "leather armor"));
    assert!(wears(&best(&format!("{wizard}&outfit.failure=100")).0, "plate mail"));

    let (_, hopeless) = best("monster=wolf&outfit.spell=finger of death");
    assert!(hopeless.verdict.starts_with("No outfit was found"), "{}", hopeless.verdict);
    let problem = refusal(&format!("{wizard}&outfit.failure=101"), Question::Outfit);
    assert_eq!(problem.field, "outfit.failure");
}

/// Every way to fill each of these fields with one of its items, or with nothing.
fn every_outfit(slots: &[(&str, Vec<&str>)]) -> Vec<String> {
    slots.iter().fold(vec![String::new()], |outfits, (path, items)| {
        let filled = |outfit| items.iter().map(move |item| format!("{outfit}&{path}={item}"));
        outfits.iter().flat_map(filled).chain(outfits.iter().cloned()).collect()
    })
}

#[test]
fn the_search_finds_what_brute_force_does() {
    let mut rng = Pcg32::seed_from_u64(18);
    for round in 0..4 {
        let mut some =
            |all: &[&'static str], count| all.sample(&mut rng, count).copied().collect::<Vec<_>>();
        let weapons =
            some(&["long sword", "silver saber", "dwarvish mattock", "Magicbane", "axe"], 2);
        let armor = [
            ("hero.worn.0", some(&["small shield", "shield of reflection", "large shield"], 1)),
            ("hero.worn.1", some(&["ring mail", "green dragon scales", "plate mail"], 2)),
            ("hero.worn.2", some(&["robe", "alchemy smock", "cloak of displacement"], 2)),
            ("hero.worn.3", some(&["speed boots", "iron shoes"], 1)),
        ];
        let role = ["valkyrie", "monk", "samurai", "wizard"][round];
        let monster = some(&["soldier ant", "giant spider", "owlbear", "wolf"], 1)[0];
        let hero = format!("{HERO}&hero.role={role}&monster={monster}&from_gear=on");

        let hands = every_outfit(&[("weapon", weapons.clone())]).into_iter().chain(
            [[0, 1], [1, 0]].map(|[a, b]| format!("&weapon={}&offhand={}", weapons[a], weapons[b])),
        );
        let mut most = 0.0_f64;
        for hands in hands {
            for worn in every_outfit(&armor) {
                let (won, is_forbidden) =
                    single_fight(&study(&format!("{hero}{hands}{worn}")).params(0));
                most = if is_forbidden { most } else { most.max(won) };
            }
        }
        let wardrobe: Vec<_> = armor.iter().flat_map(|(_, items)| items.clone()).collect();
        let pack = format!("carried={}&wardrobe={}", weapons.join(","), wardrobe.join(","));
        // These rings change none of the fights, but make too many outfits for all to be tried.
        let padding = "&jewels=ring of fire resistance,ring of shock resistance,ring of sustain ability,\
                       amulet of unchanging,amulet of magical breathing";
        for (more, is_exhaustive) in [("", true), (padding, false)] {
            let finding = ask(&format!("{hero}&{pack}{more}"), Question::Outfit);
            assert!((won(&finding.rows[0]) - most).abs() < 1e-7, "{hero}&{pack}{more}");
            assert_eq!(
                says(&finding, "Not every outfit was tried"),
                !is_exhaustive,
                "{hero}&{pack}"
            );
        }
    }
}

#[test]
fn a_row_against_a_large_set_is_the_average_over_all_of_it() {
    let names =
        "jackal,coyote,fox,newt,gecko,sewer rat,giant rat,rothe,wolf,pony,lizard,iguana,jaguar";
    let query = format!("{HERO}&weapon=club&carried=long sword&wardrobe=ring mail&targets={names}");
    let finding = ask(&query, Question::Outfit);
    assert!(says(&finding, "gravest targets") && finding.verdict.contains("against jackal"));
    let after = loading(&query, &finding.rows[0]).params(0);
    let each = names.split(',').map(|name| single_fight(&after.with([("monster.name", name)])).0);
    assert!((won(&finding.rows[0]) - each.sum::<f64>() / 13.0).abs() < 1e-7);
}

#[test]
fn dnethack_goes_by_the_whole_fight_against_plain_attacks() {
    let query = "game=dnethack-3.25&hero.hp=15&weapon=club&monster=wolf&wardrobe=plate mail";
    let finding = ask(query, Question::Outfit);
    let after = loading(query, &finding.rows[0]).params(0);
    assert!(wears(&after, "plate mail") && says(&finding, "chance to win a whole fight"));
    assert!((won(&finding.rows[0]) - single_fight(&after).0).abs() < 1e-7);
}

#[test]
fn without_a_whole_fight_it_goes_by_what_a_kill_costs() {
    for against in ["game=notnotdnethack&monster=owlbear", "game=dnethack-3.25&monster=owlbear"] {
        let query = format!("{against}&weapon=club&carried=long sword&wardrobe=plate mail");
        let finding = ask(&query, Question::Outfit);
        let after = loading(&query, &finding.rows[0]).params(0);
        assert!(wears(&after, "plate mail") && says(&finding, "hit points that a kill costs"));
        let report = |params: &Params| calculate(&params.scenario().unwrap()).unwrap();
        let taken = report(&after.with([("action", "monster-melee")])).damage.mean.unwrap();
        let attacks = report(&after).actions_to_kill.unwrap().mean.unwrap();
        assert_close(finding.rows[0].hit_points_lost.unwrap() / taken / attacks, 1.0);
    }
}

#[test]
fn wishes_are_those_that_the_hero_can_get_and_what_is_not_counted_is_named() {
    let finding = ask(
        &format!(
            "{HERO}&hero.role=samurai&hero.alignment=lawful&weapon=long sword&carried=Frost Brand\
             &hero.worn=small shield&monster=owlbear&outfit=wishes"
        ),
        Question::Outfit,
    );
    let row = |start: &str| finding.rows.iter().find(|row| row.name.starts_with(start));
    assert!(["The Tsurugi", "Frost Brand", "The Orb of Fate"].iter().all(|it| row(it).is_none()));
    assert!(!row("The Sceptre").unwrap().is_usable() && row("Excalibur").unwrap().is_usable());
    let mail = row("gray dragon scale mail").unwrap().change.as_ref().unwrap();
    assert_eq!(mail.put_on, ["blessed +2 gray dragon scale mail"]);
    assert_eq!(mail.fields["hero.worn.1.name"], "gray dragon scale mail");
    for words in ["2/(N + 1)", "life saving", "amulet of reflection", "evade you", "Orb of Fate"] {
        assert!(says(&finding, words), "{words}");
    }
    let usable = finding.rows.iter().filter(|row| row.is_usable());
    assert!(usable.map(won).is_sorted_by(|a, b| a + 1e-8 >= *b));
}

#[test]
fn the_next_step_takes_a_piece_off_and_hardens_a_hero_who_is_attacked() {
    let monk = "hero.role=monk&hero.level=5&hero.ac=0&monster=troll&hero.worn.0";
    let taken_off = &ask(&format!("{monk}=plate mail"), Question::Next).rows[0];
    assert_eq!(taken_off.name, "Taking off your plate mail");
    assert_eq!(taken_off.load.changes.get("hero.ac"), Some("7"));
    let cursed = ask(&format!("{monk}=cursed plate mail"), Question::Next);
    assert!(cursed.rows.iter().all(|row| !row.name.starts_with("Taking off")));

    let gloved =
        "hero.role=wizard&action=cast&spell=light&monster=newt&hero.worn=gauntlets of power";
    let rows = ask(gloved, Question::Next).rows;
    assert!(rows.iter().any(|row| row.name == "Taking off your gauntlets of power"));

    let burnt = "action=monster-melee&monster=fire ant&hero.ac=-1&hero.hp=40&hero.hp_max=40";
    let rows = ask(burnt, Question::Next).rows;
    let names: Vec<_> = rows.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(names[0], "Fire resistance");
    assert!(names.contains(&"Hit points to 44") && names.contains(&"AC to -2"), "{names:?}");
    assert!(!names.contains(&"Cold resistance"));
}

#[test]
fn a_runner_up_is_never_the_best_with_a_piece_left_off() {
    let query = "hero.level=7&hero.hp=50&weapon=mace&hero.worn=chain mail,helmet&monster=troll\
                 &carried=katana;enchantment:5";
    let rows = crate::studies::ask(query, Question::Outfit).rows;
    assert_eq!(rows[0].name, "+5 katana");
    assert!(rows.iter().all(|row| !row.name.contains("no helmet")), "{rows:?}");
}

#[test]
fn a_wounded_hero_is_not_told_to_fight_slowly_so_as_to_heal() {
    let query = "hero.level=18&hero.hp=100&hero.hp_max=160&hero.constitution=18&hero.ac=-25\
                 &hero.skills.long sword=expert&weapon=long sword&carried=knife&monster=wolf";
    let verdict = crate::studies::ask(query, Question::Outfit).verdict;
    assert!(verdict.starts_with("Keep what you have on"), "{verdict}");
}
