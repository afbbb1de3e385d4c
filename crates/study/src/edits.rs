//! Changing the fields of a study, so that a choice which is taken back leaves no trace.

use hitdice_format::names::fold;
use hitdice_format::scenario::{FieldRole, NAME, Params, Schema, is_within, join, split};
use hitdice_game::Game;
use hitdice_game::page::Belonging;

use super::keys::OTHERS;
use super::{LETTERS, Load, Study, keys, tags};

impl Study {
    /// Makes one edit of the form in the selected set-up, whose game this is.
    ///
    /// An edit of the hero or the target normally goes into the shared scenario, and so reaches the
    /// other set-ups too. It stays in this one if `alone` is true or if it overrides that field.
    pub fn edit(&mut self, game: Game, path: &str, text: &str, alone: bool) {
        let before = self.said(self.in_hand);
        let mut after = self.adopting(&before, path);
        game.edit(&mut after, path, text);
        self.hand_over(game, &before, &mut after, path, alone);

        // Emptying a field does not bring a suggestion for that same field.
        let suggested = game.suggestions(&after);
        let is_wanted = before.is_on(tags::SUGGEST) || suggested != game.suggestions(&before);
        set_suggesting(&mut after, &suggested, is_wanted && suggested.get(path).is_none());
        self.mind_the_gear(game, &before, &mut after, path);
        self.write(&before, &after, alone);
        self.mind_the_sweep(game, &before, path);
    }

    /// Selects the set-up that a table row is based on, and applies the row's changes to it.
    pub fn load(&mut self, load: &Load, alone: bool) {
        if let Some(others) = load.changes.get(OTHERS) {
            // One of several attackers becomes the target. A change of species puts the target's
            // figures aside, so the new one gets its own in a second step.
            self.options.set(OTHERS, others);
            let whole = load.changes.only(&|path| path != OTHERS);
            for changes in [Params::default().with(whole.iter().take(1)), whole] {
                self.load(&Load { changes, ..*load }, alone);
            }
            return;
        }
        self.select(load.setup);
        let before = self.said(self.in_hand);
        let mut after = self.trying(&load.changes);
        if let Some((game, (path, _))) =
            self.game_of(&before).loaded().zip(load.changes.iter().next())
        {
            self.hand_over_the_target(game, &before, &mut after, path, alone);
            // A row may bring what it needs, such as a shield for a bash. That stays a suggestion.
            let mut is_wanted = before.is_on(tags::SUGGEST);
            for (path, text) in load.changes.iter().skip(1) {
                let without = after.only(&|other| other != path);
                if game.suggestions(&without).get(path) == Some(text) {
                    (after, is_wanted) = (without, true);
                }
            }
            let suggested = game.suggestions(&after);
            set_suggesting(&mut after, &suggested, is_wanted);
            self.mind_the_gear(game, &before, &mut after, path);
        }
        self.write(&before, &after, alone);
    }

    /// The study with `changes` made in the selected set-up just as they are, with no rule of the
    /// game run.
    pub fn with(&self, changes: &Params) -> Self {
        let (mut study, before) = (self.clone(), self.said(self.in_hand));
        study.write(&before, &before.with(changes.iter()), false);
        study
    }

    /// What would have been said for the selected set-up, with these `changes` made. A change at the
    /// path of a whole fighter takes out all that was said of that fighter.
    pub(crate) fn trying(&self, changes: &Params) -> Params {
        let said = self.said(self.in_hand);
        let mut said = changes.iter().fold(said, |said, (path, _)| self.adopting(&said, path));
        let schema = &self.game_of(&said).schema;
        for (path, text) in changes.iter() {
            match schema.trail(path).role() {
                FieldRole::Hero | FieldRole::Target if text.is_empty() => said.remove(path),
                _ => said.set(path, text),
            }
        }
        said
    }

    /// Returns `said`, where the player is about to set `path`. To enchant suggested arrows is to
    /// choose those arrows, and to touch any part of an example's weapon makes it the player's.
    fn adopting(&self, said: &Params, path: &str) -> Params {
        let name = path.rsplit_once('.').map(|(item, _)| join(item, NAME.key)).unwrap_or_default();
        let mut said = said.with(self.suggestions(said).iter().filter(|(known, _)| *known == name));
        if let Some(list) = said.filled(tags::FROM_EXAMPLE) {
            let is_an_item = name == path || said.get(&name).is_some();
            let touched =
                path.rsplit_once('.').filter(|_| is_an_item).map_or(path, |(item, _)| item);
            let untouched: Vec<_> = split(list).filter(|it| !is_within(it, touched)).collect();
            said.set(tags::FROM_EXAMPLE, &untouched.join(","));
        }
        said
    }

    /// Puts aside what belonged to the old value of `path`, and brings back what belongs to the new.
    fn hand_over(
        &mut self,
        game: Game,
        before: &Params,
        after: &mut Params,
        path: &str,
        alone: bool,
    ) {
        let (schema, setup) = (&game.listing.schema, self.letter_for(path, alone));
        let examples_skills = || {
            let from_example = split(before.filled(tags::FROM_EXAMPLE)?);
            let skills = from_example.filter(|it| schema.trail(it).has(FieldRole::Skills));
            let class = schema.path_of(&[FieldRole::Hero, FieldRole::Class])?;
            Belonging::to_the_name(&class, skills.map(str::to_owned).collect(), before, after)
        };
        for belonging in game.belongings(before, after).into_iter().chain(examples_skills()) {
            self.exchange(after, &belonging, setup);
        }
        self.hand_over_the_target(game, before, after, path, alone);
    }

    fn hand_over_the_target(
        &mut self,
        game: Game,
        before: &Params,
        after: &mut Params,
        path: &str,
        alone: bool,
    ) {
        let schema = &game.listing.schema;
        let Some(name) = schema.path_of(&[FieldRole::Target, FieldRole::Name]) else { return };
        let Some(figures) =
            Belonging::to_the_name(&name, schema.figures_of_the_target(), before, after)
        else {
            return;
        };
        let setup = self.letter_for(path, alone);
        self.exchange(after, &figures, setup);
        // The other set-ups that face the shared target may have figures of their own for it.
        for (place, letter) in LETTERS.iter().enumerate().take(self.setups.len()) {
            let mut changes = std::mem::take(&mut self.setups[place].changes);
            if setup.is_empty() && place != self.in_hand && changes.get(&name).is_none() {
                self.exchange(&mut changes, &figures, letter);
            }
            self.setups[place].changes = changes;
        }
    }

    fn exchange(
        &mut self,
        params: &mut Params,
        Belonging { paths, was, is }: &Belonging,
        setup: &str,
    ) {
        if let Some(was) = was.as_ref().filter(|was| !was.is_empty()) {
            self.aside.put(params, paths, (setup, was));
        }
        if !is.is_empty() {
            self.aside.bring_back(params, paths, (setup, is));
        }
    }

    /// Has the gear give its figures once there are any. A link that came with gear and without them
    /// keeps its defaults, until the player touches that gear or one of those figures.
    fn mind_the_gear(&self, game: Game, before: &Params, after: &mut Params, path: &str) {
        let given = |said: &Params| game.given_by_gear(&self.with_suggestions(said));
        let (was, Some(is)) = (given(before).unwrap_or_default(), given(after)) else { return };
        let (gave_any, trail) = (was != Params::default(), game.listing.schema.trail(path));
        if is == Params::default() {
            // Taking off what was put on leaves the link as it was. Other set-ups may need the tag.
            if gave_any && self.setups.len() == 1 {
                after.remove(tags::FROM_GEAR);
            }
        } else if !gave_any
            || path == tags::FROM_GEAR
            || was.get(path).is_some()
            || is.get(path).is_some()
            || trail.has(FieldRole::Hero) && trail.has(FieldRole::Worn)
        {
            after.set(tags::FROM_GEAR, "on");
        }
    }

    /// If the edit of `path` took the swept field out of the form, the sweep waits for that edit to
    /// be taken back.
    fn mind_the_sweep(&mut self, game: Game, before: &Params, path: &str) {
        let after = self.said(self.in_hand);
        let owner = |said: &Params| format!("{path}={}", fold(said.get(path).unwrap_or_default()));
        let has_control = |said: &Params, axis: &str| {
            let form = game.form(&self.completed(said));
            form.iter().flat_map(|section| section.controls()).any(|control| control.path == axis)
        };
        let axis =
            self.options.filled(keys::AXIS).and_then(|it| game.listing.schema.resolve(it).ok());
        let is_gone =
            axis.is_some_and(|(axis, _)| !has_control(&after, &axis) && has_control(before, &axis));
        let sweep = [keys::AXIS.to_owned()];
        if is_gone {
            self.aside.put(&mut self.options, &sweep, ("", &owner(before)));
        }
        self.aside.bring_back(&mut self.options, &sweep, ("", &owner(&after)));
    }

    /// Stores the difference between `before` and `after`, which are of the selected set-up.
    fn write(&mut self, before: &Params, after: &Params, alone: bool) {
        if self.setups.len() == 1 {
            self.shared = after.clone();
            return;
        }
        // Where each change goes is settled first, since one change could move the next.
        let changes = after.changes_from(before);
        let own = changes.only(&|path| !self.letter_for(path, alone).is_empty());
        for (path, text) in changes.iter() {
            let setup = &mut self.setups[self.in_hand].changes;
            let is_gone = after.get(path).is_none();
            match own.get(path) {
                Some(_) if is_gone && self.shared.get(path).is_none() => setup.remove(path),
                Some(_) => setup.set(path, text),
                None if is_gone && !self.is_detailed_elsewhere(path) => self.shared.remove(path),
                None => self.share(path, text),
            }
        }
    }

    /// Whether `path` is the name of an item to which another set-up gives details of its own. That
    /// name must be emptied and not removed, or those details would be an item without a name.
    fn is_detailed_elsewhere(&self, path: &str) -> bool {
        let Some((item, _)) = path.rsplit_once('.').filter(|(_, key)| *key == NAME.key) else {
            return false;
        };
        let mut setups = self.setups.iter().enumerate();
        setups.any(|(place, setup)| place != self.in_hand && setup.changes.has_within(item))
    }

    /// Sets a field of the shared scenario. It does not reach a set-up's own hero.
    fn share(&mut self, path: &str, text: &str) {
        self.shared.set(path, text);
        let is_the_heros = self.shared_game().schema.is_the_heros(path);
        for setup in self.setups.iter_mut().filter(|it| is_the_heros && it.has_its_own_hero()) {
            if setup.changes.get(path).is_none() {
                setup.changes.set(path, "");
            }
        }
    }

    /// The letter of the selected set-up if an edit of `path` is for it alone, or else empty text.
    fn letter_for(&self, path: &str, alone: bool) -> &'static str {
        let (schema, setup) = (&self.shared_game().schema, &self.setups[self.in_hand]);
        let target = schema.path_of(&[FieldRole::Target, FieldRole::Name]);
        let has_its_own = match schema.is_the_heros(path) {
            true => setup.has_its_own_hero(),
            false => target.is_some_and(|name| setup.changes.get(&name).is_some()),
        };
        let is_own =
            alone || has_its_own || setup.changes.get(path).is_some() || !is_shared(schema, path);
        if is_own && self.setups.len() > 1 { LETTERS[self.in_hand] } else { "" }
    }

    /// Removes the parameters at and under `path`. They are removed from the selected set-up if it
    /// overrides any of them, and otherwise from the shared scenario.
    pub fn unset(&mut self, path: &str) {
        let own = &mut self.setups[self.in_hand].changes;
        if own.has_within(path) { own } else { &mut self.shared }.remove(path);
    }
}

/// The tag is there only while there is something to suggest, which keeps links short.
pub(crate) fn set_suggesting(said: &mut Params, suggested: &Params, is_wanted: bool) {
    match is_wanted && suggested.iter().next().is_some() {
        true => said.set(tags::SUGGEST, "on"),
        false => said.remove(tags::SUGGEST),
    }
}

/// Whether an edit of `path` applies to every set-up. Edits of the hero and the target do. The
/// hero's weapon is an exception, even in games that nest it under the hero, as the MUDs do.
fn is_shared(game: &Schema, path: &str) -> bool {
    let trail = game.trail(path);
    let is_the_heros = trail.has(FieldRole::Hero) && !trail.has(FieldRole::Weapon);
    ((is_the_heros || trail.has(FieldRole::Target)) && game.resolve(path).is_ok())
        || path == tags::FROM_EXAMPLE
        || path == tags::FROM_GEAR
        || tags::PACK.contains(&path)
}
