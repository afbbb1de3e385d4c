//! Filling in our own templates, where a placeholder is a lower-case word in double braces.

use std::fs;
use std::path::Path;

use crate::shell::Result;

/// The text of `file`, with each placeholder's value in its place.
///
/// It is an error if a value has no placeholder, or a placeholder has no value.
pub fn fill(file: &Path, values: &[(&str, &str)]) -> Result<String> {
    let text = fs::read_to_string(file).map_err(|error| error.to_string());
    let filled = text.and_then(|text| substitute(&text, values));
    Ok(filled.map_err(|problem| format!("{}: {problem}", file.display()))?)
}

/// One pass over the template, so that braces in a value are never taken for a placeholder.
fn substitute(template: &str, values: &[(&str, &str)]) -> std::result::Result<String, String> {
    let braced = |name: &str| ["{{", name, "}}"].concat();
    if let Some((name, _)) = values.iter().find(|(name, _)| !template.contains(&braced(name))) {
        return Err(format!("the placeholder {} is missing", braced(name)));
    }
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, name, after)) = next_placeholder(rest) {
        let (_, value) = (values.iter().find(|(known, _)| *known == name))
            .ok_or_else(|| format!("the placeholder {} has no value", braced(name)))?;
        filled.extend([before, value]);
        rest = after;
    }
    Ok(filled + rest)
}

/// What comes before the first placeholder, its name, and what comes after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(start, _)| {
        let (name, after) = text[start..].strip_prefix("{{")?.split_once("}}")?;
        let is_word = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase());
        is_word.then_some((&text[..start], name, after))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_goes_wherever_its_placeholder_stands() {
        let filled = substitute("{{a}}/x?{{b}} → {{{a}}}", &[("a", "1"), ("b", "2")]);
        assert_eq!(filled.unwrap(), "1/x?2 → {1}");
    }

    #[test]
    fn a_value_without_a_placeholder_is_an_error() {
        let filled = substitute("{{ program }}", &[("program", "1")]);
        assert_eq!(filled.unwrap_err(), "the placeholder {{program}} is missing");
    }

    #[test]
    fn a_placeholder_without_a_value_is_an_error() {
        let filled = substitute("{{program}} {{porgram}}", &[("program", "1")]);
        assert_eq!(filled.unwrap_err(), "the placeholder {{porgram}} has no value");
    }

    #[test]
    fn a_value_is_not_filled_in_its_turn() {
        let filled = substitute("{{a}} {{b}}", &[("a", "{{b}}"), ("b", "{{c}}")]);
        assert_eq!(filled.unwrap(), "{{b}} {{c}}");
    }

    #[test]
    fn other_braces_stay_such_as_those_that_trunk_fills_as_it_serves() {
        let text = "{{__TRUNK_ADDRESS__}} {{}} if (a) {{ b }} {{c";
        assert_eq!(substitute(text, &[]).unwrap(), text);
    }

    #[test]
    fn an_error_names_the_file() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let (present, absent) = (folder.join("Cargo.toml"), folder.join("absent.html"));
        let error = |file| fill(file, &[("release", "1")]).unwrap_err().to_string();
        let missing = "the placeholder {{release}} is missing";
        assert_eq!(error(&present), format!("{}: {missing}", present.display()));
        assert!(error(&absent).starts_with(&format!("{}: ", absent.display())));
    }
}
