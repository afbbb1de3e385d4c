//! A fault in a table is found when the table is read, and never shows as a wrong result.

use std::fs;

use hitdice_combat::games::{self, Listing};
use hitdice_game::Reader;

/// Why a game's tables are refused once the first `old` in `file` is replaced by `new`.
fn refusal(id: &str, read: Reader, file: &str, [old, new]: [&str; 2]) -> String {
    let known = games::find(id).unwrap();
    let text = |name: &&str| {
        let text =
            fs::read_to_string(format!("{}/data/{id}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(*name != file || text.contains(old), "{file} has no {old}");
        if *name == file { text.replacen(old, new, 1) } else { text }
    };
    let texts: Vec<String> = known.files.iter().map(text).collect();
    // A listing keeps the tables that it has read, so this needs one of its own.
    let listing =
        Listing::new((known.id, known.name), known.files, hitdice_nethack::v3_6_7::GAME, &[]);
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    Box::leak(Box::new(listing)).rules(read, &texts).err().unwrap()
}

#[test]
fn an_attack_with_bad_dice_or_of_an_unknown_kind_is_refused_with_its_file() {
    let games: [(&str, Reader); 2] = [
        ("nethack-3.6.7", hitdice_nethack::v3_6_7::load),
        ("dnethack-3.25", hitdice_dnethack::v3_25::load),
    ];
    for (id, read) in games {
        for (change, fault) in
            [([r#""1d4""#, r#""1x4""#], "1x4"), ([r#""bite""#, r#""biet""#], "biet")]
        {
            let refusal = refusal(id, read, "monsters.json", change);
            assert!(refusal.starts_with("monsters.json") && refusal.contains(fault), "{refusal}");
        }
    }
}

#[test]
fn an_edition_refuses_another_editions_role_or_skill() {
    let of = |file, change| refusal("nethack-3.6.7", hitdice_nethack::v3_6_7::load, file, change);
    assert!(of("roles.json", [r#""tourist""#, r#""yeoman""#]).contains("roles"));
    assert!(
        of("weapons.json", [r#""skill": "spear""#, r#""skill": "javelin""#]).contains("skills")
    );
}

#[test]
fn generated_gear_that_is_not_in_the_tables_is_refused() {
    let change = [r#""name": "elven boots""#, r#""name": "elfin boots""#];
    let refusal = refusal("nethack-3.6.7", hitdice_nethack::v3_6_7::load, "armor.json", change);
    assert!(refusal.contains("elven boots"), "{refusal}");
}
