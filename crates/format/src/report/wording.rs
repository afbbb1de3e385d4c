//! Figures and results in words, the same on the page and at the command line.

use std::borrow::Borrow;

use super::{Caveat, Fight, Hazard, Report, Swing, Variant, usual};

/// Formats a chance as a percentage. `0%` and `100%` are used only for exactly 0 and 1, and a
/// chance very near them is shown as `<0.01%` or `>99.99%`.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".to_owned(),
        1.0.. => "100%".to_owned(),
        // The bounds are slightly widened so that a chance of exactly 1 in 10,000 prints as `0.01%`
        // even after floating-point error, and likewise for `99.99%`.
        ..0.000_099_999 => "<0.01%".to_owned(),
        0.999_900_001.. => ">99.99%".to_owned(),
        _ => format!("{}%", decimal(chance * 100.0, 2)),
    }
}

/// Formats a number to `places` decimals. It is first scaled up very slightly, so that an exact
/// half rounds away from zero even if floating-point error left it just short. What rounds to
/// zero has no sign.
pub fn fixed(number: f64, places: usize) -> String {
    let text = format!("{:.places$}", number * (1.0 + 1e-12));
    let is_zero = text.bytes().all(|byte| matches!(byte, b'-' | b'0' | b'.'));
    if is_zero { text.replace('-', "") } else { text }
}

/// A number to at most `places` decimals, without zeros at the end.
pub fn decimal(number: f64, places: usize) -> String {
    let text = fixed(number, places);
    if places == 0 { &text } else { text.trim_end_matches('0').trim_end_matches('.') }.to_owned()
}

/// `4 to 36`, or just `4`.
pub fn range(min: i32, max: i32) -> String {
    if min == max { min.to_string() } else { format!("{min} to {max}") }
}

/// `1 attack`, `3 attacks`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// `0.2% of fights may never end`.
pub fn endless(chance: f64) -> String {
    format!("{} of fights may never end", percent(chance))
}

/// What follows a mean that leaves out the fights that may never end: their chance, in brackets. It
/// is empty if there are none.
pub fn but_for_endless(chance: Option<f64>) -> String {
    let chance = chance.filter(|&chance| chance > 0.0);
    chance.map(|chance| format!(" ({})", endless(chance))).unwrap_or_default()
}

/// What the chance that some blow lands is called, for an action of up to this many `blows`.
pub fn to_hit(blows: usize, are_all_made: bool) -> &'static str {
    match blows {
        ..=1 => "to hit",
        2 if are_all_made => "to hit with either",
        _ => "to hit at least once",
    }
}

/// `fails 40% of the time`, `never fails` or `always fails`.
pub fn how_often_it_fails(chance: f64) -> String {
    match chance {
        0.0 => "never fails".to_owned(),
        1.0 => "always fails".to_owned(),
        _ => format!("fails {} of the time", percent(chance)),
    }
}

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

impl Report {
    /// What [`hit_chance`](Self::hit_chance) is called: `to hit`, or for several swings
    /// `to hit with either` or `to hit at least once`.
    pub fn hit_label(&self) -> &'static str {
        to_hit(self.swings_that_can_land(), self.swings.iter().all(|swing| swing.chance == 1.0))
    }

    /// How many swings the chance to hit is about.
    pub fn swings_that_can_land(&self) -> usize {
        self.swings.iter().filter(|swing| swing.hit_chance > 0.0).count()
    }

    /// Says what the chance to hit means, if there are several swings.
    pub fn describe_several_swings(&self) -> Option<String> {
        let (chance, action) = (percent(self.hit_chance), self.action_name);
        let text = || format!("At least one of these lands in {chance} of {action}s.");
        (self.swings_that_can_land() > 1).then(text)
    }

    /// The usual number of actions to kill, to two decimals, with what it leaves out.
    pub fn actions_in_words(&self) -> Option<String> {
        let kills = self.actions_to_kill.as_ref()?;
        Some(fixed(kills.usual_mean()?, 2) + &but_for_endless(kills.left_out()))
    }

    /// Whether no number of these actions can kill.
    pub fn is_harmless(&self) -> bool {
        self.instant_kill == 0.0 && self.damage.max == 0
    }
}

/// Describes how often a group of identical swings is made, such as
/// `up to 3 times, 2.00 on average`. Returns `None` for a single swing that is always made.
pub fn how_often(run: &[impl Borrow<Swing>]) -> Option<String> {
    let run: Vec<&Swing> = run.iter().map(Borrow::borrow).collect();
    let mean: f64 = run.iter().map(|swing| swing.chance).sum();
    match run[..] {
        [swing] => {
            (swing.chance < 1.0).then(|| format!("made {} of the time", percent(swing.chance)))
        }
        _ if run.iter().all(|swing| swing.chance == 1.0) => Some(format!("{} times", run.len())),
        _ => Some(format!("up to {} times, {} on average", run.len(), fixed(mean, 2))),
    }
}

/// Describes a swing's rule for hitting, if it has one, and its chance to land.
pub fn aim(swing: &Swing) -> String {
    match swing.hits_when.as_str() {
        "" if swing.hit_chance == 0.0 => "No damage is counted for it.".to_owned(),
        "" if swing.hit_chance == 1.0 => "It always lands.".to_owned(),
        "" => format!("It lands {} of the time.", percent(swing.hit_chance)),
        rule => {
            format!("It hits when {rule}, and lands {} of the time.", percent(swing.hit_chance))
        }
    }
}

impl Variant {
    /// Its figures in a sentence.
    pub fn describe(&self, report: &Report) -> String {
        let (action, end) = (report.action_name, report.ending());
        let figures = [
            Some(format!("{} {}", percent(self.hit_chance), report.hit_label())),
            self.mean_damage.map(|mean| format!("{} per {action}", fixed(mean, 2))),
            usual(self.mean_actions_if_ends, self.endless_chance).map(|mean| {
                format!(
                    "{} {action}s to {end}{}",
                    fixed(mean, 2),
                    but_for_endless(self.endless_chance)
                )
            }),
        ];
        format!(
            "{}: {}.",
            capitalized(&self.label),
            figures.into_iter().flatten().collect::<Vec<_>>().join(", ")
        )
    }
}

/// Each way in which the caveats lean, once, as in `too hopeful`.
pub fn leanings<'a>(caveats: impl IntoIterator<Item = &'a Caveat>) -> Vec<String> {
    let mut words = Vec::new();
    for word in caveats.into_iter().map(|caveat| caveat.lean.heading().to_ascii_lowercase()) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// What follows a figure that has these caveats: ` (too hopeful)`, or nothing if there are none.
pub fn in_brackets<'a>(caveats: impl IntoIterator<Item = &'a Caveat>) -> String {
    match leanings(caveats).join(", ") {
        words if words.is_empty() => words,
        words => format!(" ({words})"),
    }
}

impl Caveat {
    /// Its heading and its reason.
    pub fn describe(&self) -> String {
        format!("{}. {}", self.lean.heading(), self.message)
    }
}

impl Fight {
    /// Whether an outcome is only the little that was left when the fight stopped being followed.
    pub fn is_remainder(outcome: &str, chance: f64) -> bool {
        outcome == Self::UNDECIDED && chance < 1e-9
    }
}

impl Hazard {
    /// Whether it must be known before any figure.
    pub fn is_grave(&self) -> bool {
        self.deadly || self.ends_fight || self.disables
    }

    /// Its chance in one `action`, as a sentence.
    pub fn warning(&self, action: &str) -> String {
        let (first, rest) = self.label.split_at_checked(1).unwrap_or_default();
        format!("In {} of {action}s, {}{rest}.", percent(self.chance), first.to_ascii_lowercase())
    }

    /// The same, followed by what guards against it.
    pub fn describe(&self, action: &str) -> String {
        let guard = self.prevented_by.as_ref().map(|guard| format!(" What helps: {guard}."));
        self.warning(action) + &guard.unwrap_or_default()
    }
}

impl Report {
    /// The summary without the warning that may end it, for showing beside a list of the hazards.
    pub fn summary_of_the_damage(&self) -> &str {
        let without = |it: &Hazard| self.summary.strip_suffix(&it.warning(self.action_name));
        self.hazards.iter().find_map(without).map_or(&self.summary, str::trim_end)
    }

    /// What must follow "attacks to kill" or "rounds to die" if that count leaves out a deadly hazard.
    pub fn if_spared(&self) -> &'static str {
        // The outright kills of the monster's own action are counted.
        let is_left_out =
            |it: &Hazard| it.deadly && !(self.peril && it.name == Fight::KILLED_OUTRIGHT);
        match self.hazards.iter().any(is_left_out) {
            false => "",
            true if self.peril => " of wounds",
            true => ", if you live",
        }
    }

    /// A sentence for each hazard that is grave, or for each that is not.
    pub fn describe_hazards(&self, are_grave: bool) -> Vec<String> {
        let action = [if self.peril { "its " } else { "your " }, self.action_name].concat();
        let chosen = self.hazards.iter().filter(|hazard| hazard.is_grave() == are_grave);
        chosen.map(|hazard| hazard.describe(&action)).collect()
    }

    /// What each defence saves and each extra attack adds, if there are such.
    pub fn describe_worth(&self) -> Option<String> {
        let parts: Vec<_> =
            self.worth.iter().map(|it| format!("{} {}", it.text, it.label)).collect();
        (!parts.is_empty())
            .then(|| format!("Damage per {}: {}.", self.action_name, parts.join(", ")))
    }

    /// What the monster's passive attacks cost the hero in one action, if anything.
    pub fn describe_damage_taken(&self) -> Option<String> {
        let taken = self.damage_taken.as_ref().filter(|taken| taken.max > 0)?;
        let (action, mean) = (self.action_name, fixed(taken.mean?, 2));
        Some(format!(
            "Each {action} costs you {mean} hit points on average, and at worst {}.",
            taken.max
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_rounds_to_zero_has_no_sign() {
        assert_eq!(
            [fixed(-0.004, 2), decimal(-0.004, 2), fixed(-0.005, 2)],
            ["0.00", "0", "-0.01"]
        );
    }
}
