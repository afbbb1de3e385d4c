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
fn a_kit_with_an_unknown_name_or_a_malformed_entry_is_refused() {
    for (file, change, fault) in [
        ("armor.json", [r#""name": "elven boots""#, r#""name": "elfin boots""#], "elven boots"),
        ("kits.json", [r#"["hobbit"]"#, r#"["habit"]"#], "habit"),
        ("kits.json", [r#""1/10""#, r#""1/0""#], "1/0"),
        ("kits.json", [r#""1/3""#, r#""2/3""#], "more than 1"),
        ("kits.json", [r#""count""#, r#""cuont""#], "cuont"),
        ("kits.json", ["[3, 14]", "[14, 3]"], "[14,3]"),
    ] {
        let refusal = refusal("nethack-3.6.7", hitdice_nethack::v3_6_7::load, file, change);
        assert!(refusal.starts_with("kits.json") && refusal.contains(fault), "{refusal}");
    }
}
