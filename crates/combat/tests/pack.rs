//! What pasted text and scripts put in a hero's pack.

use hitdice_combat::games::{self, Game};
use hitdice_combat::pack::{MOST_THINGS, Pack, Thing};
use hitdice_combat::script::{self, RankOptions};
use hitdice_combat::update::Update;
use hitdice_combat::{Params, Scenario, paste, study};
use serde_json::json;

const INVENTORY: &str = "Weapons
a - a +1 long sword (weapon in hand)
b - 14 +5 daggers (at the ready)
c - a +0 elven dagger
Armor
d - an uncursed +3 small shield (being worn)
e - a cursed rusty -1 chain mail
f - a pair of riding gloves
Comestibles
g - 2 cockatrice corpses
h - a lizard corpse
Rings
i - a +2 ring of protection (on left hand)
j - a +2 ring of protection
k - an opal ring
Wands
l - a wand of fire (0:4)
m - a cursed wand of sleep
n - a wand of death (1:-1)
o - an oak wand called slow
Gems/Stones
p - 3 rubies
(end)";

const SPELLS: &str = " Choose which spell to cast

     Name                 Level Category     Fail Retention
 a - force bolt             1   attack         0%  91%-100%
 b - cure blindness         2   healing       45%    (gone)
 c - finger of death        7   attack       100%      100%
 + - [sort spells]
 (end)";

fn game(id: &str) -> Game {
    games::bundled(games::find(id).unwrap())
}

fn pasting(text: &str, hero: Option<&Params>) -> Params {
    let game = game("nethack-3.6.7");
    Update::new(game, &paste::parse(game, text).unwrap()).unwrap().applied_to(hero)
}

fn pack_of(hero: &Params) -> Pack {
    study::inquiry(&study::of(hero.clone())).pack().unwrap()
}

fn labels(hero: &Params) -> Vec<String> {
    pack_of(hero).things.iter().map(Thing::label_of_all).collect()
}

#[test]
fn an_inventory_gives_all_that_can_be_fought_with_once() {
    let hero = pasting(INVENTORY, None);
    let expected = [
        "+1 long sword",
        "14 +5 daggers",
        "elven dagger",
        "2 cockatrice corpses",
        "3 rubies",
        "wand of fire (4 charges)",
        "cursed wand of sleep",
        "wand of death (empty)",
        "+3 small shield",
        "cursed -1 eroded chain mail",
        "2 +2 rings of protection",
    ];
    assert_eq!(labels(&hero), expected);
    let things = pack_of(&hero).things;
    assert_eq!((&things[0].places[..], things[2].count), (&["weapon".to_owned()][..], Some(1)));
    assert_eq!(things[10].spare(), 1);
    assert_eq!(pasting(INVENTORY, Some(&hero)), hero);
}

#[test]
fn a_line_adds_its_item_and_a_whole_inventory_settles_the_things_but_not_the_spells() {
    let hero = pasting(SPELLS, Some(&pasting(INVENTORY, None)));
    let later = pasting("q - 9 +5 daggers", Some(&pasting("a wand of cold (0:6)", Some(&hero))));
    let has = |label: &str| labels(&later).iter().any(|known| known == label);
    assert!(has("wand of cold (6 charges)") && has("9 +5 daggers") && !has("14 +5 daggers"));

    let robbed = pasting("Weapons\na - a +0 club (weapon in hand)\n(end)", Some(&later));
    assert_eq!(labels(&robbed), ["club"]);
    assert_eq!(pack_of(&robbed).spells, ["force bolt", "finger of death"]);
}

#[test]
fn an_edit_of_a_pasted_item_makes_no_second_one_but_a_spare_stays() {
    let edited = pasting(INVENTORY, None).with([("weapon.enchantment", "2")]);
    let swords = |hero: &Params| labels(hero).into_iter().filter(|it| it.contains("long sword"));
    assert!(swords(&edited).eq(["+2 long sword"]));
    let link = [("weapon.name", "long sword"), ("carried", "long sword;enchantment:5")];
    assert!(swords(&Params::default().with(link)).eq(["+5 long sword", "long sword"]));
}

#[test]
fn each_games_menu_of_spells_is_read_and_a_forgotten_spell_is_not_known() {
    let beside_the_map = "            Currently known spells
 ------         Name                 Level Category     Fail Retention
 |.@..|     a - force bolt             1   attack         0%   76%-100%
 ..d..#     b - sleep                  1   enchantment   12%     (gone)
            (end)";
    let curses = "│Name                 Level Category     Fail Retention│
│a) force bolt           1   attack         0%      100%│
│b) sleep                1   enchantment   12%    (gone)│";
    let tabs = "Name\tLevel\tCategory\tFail\tRetention
a - force bolt\t1\tattack\t0%\t100%\nb - sleep\t1\tenchantment\t12%\t(gone)";
    let slashem = "Spells known in the end
      Name               Level    Category     Fail
  a - force bolt             1     attack        0%
  b - sleep                  1*   enchant       12%";
    let dnethack = "Choose which spell to cast
    Name                 Level  Category     Fail   Memory
a - force bolt [Q]         1    attack         0%     100%
b - sleep                  1*   enchantment   12%     0%
? - Describe a spell instead
& - Quiver a spell instead
(end)";
    for (id, text) in [
        ("nethack-3.6.7", beside_the_map),
        ("nethack-5.0.0", curses),
        ("nethack-5.0.0", tabs),
        ("slashem-0.0.8", slashem),
        ("dnethack-3.25", dnethack),
    ] {
        let pasted = paste::parse(game(id), text).unwrap();
        let read = json!([pasted.spells, pasted.forgotten_spells, pasted.unread, pasted.items]);
        assert_eq!(read, json!([["force bolt"], ["sleep"], [], []]), "{text}");
        assert!(pasted.has_all_spells, "{text}");
    }
}

#[test]
fn one_page_of_spells_adds_to_them_and_a_whole_menu_settles_them() {
    let hero = pasting(SPELLS, None);
    let page = "x - jumping 1 escape 0% 100%\ny - force bolt 1 attack 0% (gone)\n(2 of 2)";
    assert_eq!(pack_of(&pasting(page, Some(&hero))).spells, ["finger of death", "jumping"]);
    let none = pasting("You don't know any spells right now.", Some(&hero));
    assert!(pack_of(&none).spells.is_empty());
    assert_eq!(pack_of(&none.with([("spell", "Fireball")])).spells, ["fireball"]);
}

#[test]
fn a_script_ranks_its_pack_and_is_told_of_a_line_that_gives_nothing() {
    let scenario =
        Scenario::from(json!({ "game": "nethack-3.6.7", "monster": { "name": "troll" } }));
    let rank = |options| {
        script::rank(&scenario, "carried", &serde_json::from_value::<RankOptions>(options).unwrap())
    };
    let rows = rank(json!({ "pack": ["a +7 katana", "a wand of fire (0:4)"] })).unwrap();
    assert_eq!(rows[0].name, "+7 katana");
    for (options, words) in [
        (json!({ "pack": ["a katana", "a katanna"] }), "katanna"),
        (json!({ "pack": ["a potion of healing"] }), "potion of healing"),
        (json!({ "pack": ["a runed broadsword"] }), "may be"),
        (json!({ "pack": ["katana"], "spells": ["firebal"] }), "fireball"),
        (json!({ "pack": vec!["katana"; MOST_THINGS + 1] }), "at most"),
    ] {
        let message = rank(options).err().unwrap().problem.message;
        assert!(message.contains(words), "{message}");
    }
    assert!(serde_json::from_value::<RankOptions>(json!({ "pak": [] })).is_err());
}
