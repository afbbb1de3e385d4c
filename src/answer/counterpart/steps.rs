//! The totals that two versions work out in different steps.

use hitdice_combat::Report;
use hitdice_combat::report::wording::{capitalized, fixed};
use hitdice_combat::report::{Block, StepLine};

/// One total, as each version works it out.
pub struct Pair<'a> {
    pub title: String,
    pub steps: [&'a [StepLine]; 2],
}

impl Pair<'_> {
    /// Whether the other version lacks this step of the version at `side`, or has it otherwise.
    pub fn differs(&self, side: usize, step: &StepLine) -> bool {
        let (own, other) = (self.steps[side], self.steps[1 - side]);
        let same = other.iter().find(|it| it.does_the_same_as(step));
        same.is_none_or(|same| step.varies() && added(own, step) != added(other, same))
    }

    /// Each step that varies in both, with the mean that it adds in each, where those differ.
    pub fn varying(&self) -> impl Iterator<Item = (&'static str, [String; 2])> {
        let [ours, theirs] = self.steps;
        ours.iter().filter(|step| step.varies()).filter_map(move |step| {
            let same = theirs.iter().find(|it| it.does_the_same_as(step))?;
            let means = [added(ours, step), added(theirs, same)];
            (means[0] != means[1]).then_some((step.label, means))
        })
    }
}

/// What `step` adds to the mean of the total that it is one of the `steps` of, as it is printed.
fn added(steps: &[StepLine], step: &StepLine) -> String {
    let earlier = steps.iter().take_while(|it| it.label != step.label).last();
    fixed(step.mean - earlier.map_or(0.0, |it| it.mean), 2)
}

/// The totals of both side by side, leaving out those whose steps are all the same.
pub fn differing(reports: [&Report; 2]) -> Vec<Pair<'_>> {
    let ([ours, mut theirs], mut pairs) = (reports.map(sums_of), Vec::new());
    for (title, steps) in ours {
        let same_title = theirs.iter().position(|(other, _)| *other == title);
        let other = same_title.map_or(&[][..], |place| theirs.remove(place).1);
        pairs.push(Pair { title, steps: [steps, other] });
    }
    pairs.extend(theirs.into_iter().map(|(title, steps)| Pair { title, steps: [&[], steps] }));
    pairs.retain(|pair| {
        let [a, b] = pair.steps;
        a.len() != b.len()
            || a.iter().zip(b).any(|(a, b)| !a.does_the_same_as(b))
            || pair.varying().next().is_some()
    });
    pairs
}

/// Every total that a report explains, under a title. Swings with different names stay apart,
/// since two that are alike in one version may not be in the other.
fn sums_of(report: &Report) -> Vec<(String, &[StepLine])> {
    let mut sums: Vec<(String, &[StepLine])> = Vec::new();
    for group in report.alike_swings() {
        for (name, _) in group.names() {
            sums.push((format!("{}: to hit", capitalized(name)), &group.first().to_hit));
            sums.push((format!("{}: damage", capitalized(name)), &group.first().steps));
        }
    }
    for block in report.panels.iter().flat_map(|panel| &panel.blocks) {
        if let Block::Steps { title, steps } = block {
            sums.push((title.clone(), steps));
        }
    }
    sums
}
