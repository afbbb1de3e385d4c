//! What the editor of a wiki chose for an embed, beside the page's own parameters.

use hitdice_combat::games::Listing;
use hitdice_combat::{Params, Problem};
use hitdice_format::scenario::GAME;

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    /// The paths that the reader may change, as they were typed.
    editable: Vec<String>,
    /// The rest of the query, which is a link to the page.
    pub link: String,
}

impl Settings {
    pub fn read(query: &str) -> Self {
        let mut editable = Vec::new();
        let mut link = form_urlencoded::Serializer::new(String::new());
        for (key, text) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            match key.trim().to_ascii_lowercase().as_str() {
                "edit" => editable.extend(
                    text.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from),
                ),
                // `www/embed/start.js` sets the theme before anything is drawn.
                "theme" => {}
                _ => _ = link.append_pair(&key, &text),
            }
        }
        Self { editable, link: link.finish() }
    }

    /// The editable paths as the game spells them, and those that name no field.
    pub fn paths(&self, game: &Listing) -> (Params, Vec<Problem>) {
        let (mut paths, unknown) =
            Params::read(&game.schema, self.editable.iter().map(|path| (path, "x")));
        paths.remove(GAME.key);
        (paths, unknown)
    }
}

#[cfg(test)]
mod tests {
    use hitdice_combat::games;

    use super::*;

    #[test]
    fn its_own_parameters_are_taken_out_of_the_link() {
        let settings =
            Settings::read("?monster=newt&Edit=Weapon,+hero.levle,&theme=dark&view=kill");
        assert_eq!(settings.link, "monster=newt&view=kill");
        let (paths, unknown) = settings.paths(&games::ALL[0]);
        assert_eq!(paths.iter().map(|(path, _)| path).collect::<Vec<_>>(), ["weapon.name"]);
        assert_eq!(unknown[0].field, "hero.levle");
    }
}
