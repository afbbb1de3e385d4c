//! Values that the player gave for something that is not in use now, kept for when it is again.

use hitdice_format::scenario::{Params, is_within};

/// The most values that are kept. The oldest are forgotten first.
const MOST: usize = 400;

/// What was said for another game, target, launcher or style, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aside(pub Vec<Kept>);

/// One value that has been put aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    /// The letter of the set-up that it was said for. It is empty if it was said for all.
    pub setup: String,
    /// What it waits for, such as a monster's name. It is empty if it waits for any game that takes
    /// it.
    pub owner: String,
    /// Its path.
    pub path: String,
    /// Its text.
    pub text: String,
}

impl Aside {
    /// Moves the parameters at or under `paths` out of `params`, to wait for `owner`.
    pub(crate) fn put(
        &mut self,
        params: &mut Params,
        paths: &[String],
        (setup, owner): (&str, &str),
    ) {
        for (path, text) in params.only(&|path| is_among(path, paths)).iter() {
            self.push((setup, owner), path, text);
            params.remove(path);
        }
    }

    /// Brings back what waits for `owner` at or under `paths`, in place of whatever is there.
    pub(crate) fn bring_back(
        &mut self,
        params: &mut Params,
        paths: &[String],
        whose: (&str, &str),
    ) {
        let waiting = self.take(whose, &|path| is_among(path, paths));
        if !waiting.is_empty() {
            paths.iter().for_each(|path| params.remove(path));
            waiting.iter().for_each(|kept| params.set(&kept.path, &kept.text));
        }
    }

    pub(crate) fn push(&mut self, (setup, owner): (&str, &str), path: &str, text: &str) {
        if self.0.len() >= MOST {
            self.0.remove(0);
        }
        let [setup, owner, path, text] = [setup, owner, path, text].map(str::to_owned);
        self.0.push(Kept { setup, owner, path, text });
    }

    /// Takes out what waits for `owner` at a path that passes `test`.
    pub(crate) fn take(
        &mut self,
        (setup, owner): (&str, &str),
        test: &dyn Fn(&str) -> bool,
    ) -> Vec<Kept> {
        let is_wanted =
            |kept: &mut Kept| kept.setup == setup && kept.owner == owner && test(&kept.path);
        self.0.extract_if(.., is_wanted).collect()
    }

    /// Forgets what was said for single set-ups, whose letters change when one is removed.
    pub(crate) fn forget_setups(&mut self) {
        self.0.retain(|kept| kept.setup.is_empty());
    }
}

fn is_among(path: &str, groups: &[String]) -> bool {
    groups.iter().any(|group| is_within(path, group))
}
