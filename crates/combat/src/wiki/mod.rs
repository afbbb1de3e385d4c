//! The tables that a wiki's articles hold, over the games in the list.

mod monster_box;

use hitdice_format::scenario::split;
use hitdice_format::{Refusal, names};
use hitdice_game::page::{Control, Row, SelectOption, Widget};
use hitdice_study::keys;
pub use hitdice_study::markup::for_html;
use hitdice_study::wiki::ENCHANTMENTS;
pub use hitdice_study::wiki::{Article, Column, Grid, Topic, WeaponHit};

use crate::games;
use crate::study::{self, Study};

/// Makes the tables on `topic` for the set-up in hand, and [pauses](crate::pace) on the way. Its game
/// must be loaded, and for a weapon so must the [others](study::Inquiry::games_beside) that it shows.
pub async fn article(study: &Study, topic: Topic) -> Result<Article, Refusal> {
    let inquiry = study::inquiry(study);
    match topic {
        Topic::Weapon => inquiry.weapon_table().await,
        Topic::Monster => monster_box::of(&inquiry).await,
        Topic::Style => inquiry.style_table().await,
        Topic::Launcher => inquiry.launcher_table().await,
    }
}

/// The controls of a topic's options. The path of each is the key of its option.
pub fn controls(study: &Study, topic: Topic) -> Vec<Row> {
    let control = |key: &str, label: &str, widget| Control {
        path: key.to_owned(),
        label: label.to_owned(),
        text: study.options.get(key).unwrap_or_default().to_owned(),
        widget,
    };
    let numbers = |key, label, usual: &[i32]| {
        let usual: Vec<_> = usual.iter().map(i32::to_string).collect();
        control(key, label, Widget::Text(usual.join(", ")))
    };
    let (own, beside) = (study.games()[study.in_hand()], study.options.get(keys::BESIDE));
    let others = games::ALL.iter().filter(|&game| game != own && Topic::are_offered_in(game));
    let others = others.map(|game| SelectOption {
        value: game.id.to_owned(),
        label: game.name.to_owned(),
        chosen: split(beside.unwrap_or_default()).any(|id| names::fold(id) == names::fold(game.id)),
        given_by: None,
        is_over_cap: false,
    });
    let with_the_wiki = Widget::Toggle(study.options.is_on(keys::BESIDE_THE_WIKI));
    match topic {
        Topic::Weapon => vec![
            vec![numbers(keys::ENCHANTMENTS, "Enchantments", &ENCHANTMENTS)],
            vec![control(keys::BESIDE, "Side by side with", Widget::Checks(others.collect()))],
            vec![control(
                keys::BESIDE_THE_WIKI,
                "The wiki's reading beside the game's",
                with_the_wiki,
            )],
        ],
        Topic::Monster => {
            vec![vec![numbers(keys::ARMOR_CLASSES, "ACs", &monster_box::ARMOR_CLASSES)]]
        }
        Topic::Style | Topic::Launcher => Vec::new(),
    }
}
