//! Whether a text has all of a list that the game may show in several pages.

/// What has been seen of one list.
#[derive(Default)]
pub struct Extent {
    pub has_start: bool,
    pub has_end: bool,
    /// Whether each page was seen. It is empty until a page mark says how many there are.
    pages: Vec<bool>,
}

impl Extent {
    /// Notes the foot of a page. Pages are numbered from 1.
    pub fn add_page(&mut self, number: u8, of: u8) {
        self.pages.resize(self.pages.len().max(of.into()), false);
        if let Some(is_seen) = self.pages.get_mut(usize::from(number).wrapping_sub(1)) {
            *is_seen = true;
        }
    }

    pub fn is_whole(&self) -> bool {
        self.has_start
            && if self.pages.is_empty() { self.has_end } else { !self.pages.contains(&false) }
    }
}
