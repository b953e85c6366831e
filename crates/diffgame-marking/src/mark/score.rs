//! The mark that a program's report earns.

use diffgame_judge::{
    problem::Group,
    trial::{Report, Verdict},
};
use serde::{Deserialize, Serialize};

/// These known mistakes do no better than a guess. Any other shows a method with a slip in it.
const WITHOUT_A_METHOD: [&str; 3] = ["always-first", "always-second", "swapped-winner"];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct GroupScore {
    pub group: Group,
    pub earned: u32,
    pub worth: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ProgramMark {
    /// The name of its file, as a message shows it.
    pub file: String,
    pub function: Option<String>,
    pub mark: Option<u32>,
    pub is_accepted: bool,
}

/// A score for each of the groups that have tests.
pub fn scores(groups_with_tests: &[Group], report: &Report) -> Vec<GroupScore> {
    let mut scores = scores_below(groups_with_tests, failed_group(report));
    let has_a_method = report
        .mistake()
        .is_some_and(|mistake| !WITHOUT_A_METHOD.contains(&mistake.id));
    if has_a_method && let Some(basic) = scores.iter_mut().find(|score| score.group == Group::Basic)
    {
        // A method earns 30, even where the group is worth more as others have no tests.
        basic.earned = basic.earned.max(Group::Basic.worth());
    }
    scores
}

/// The lowest group that the program fails: that of the input which its report shows.
fn failed_group(report: &Report) -> Option<Group> {
    match &report.failure {
        Some(failure) => Some(Group::of(&failure.test)),
        None if report.verdict == Verdict::Accepted => None,
        // It does not build.
        None => Some(Group::Basic),
    }
}

/// The groups below the failed one are earned. The share of one with no tests goes to the others.
fn scores_below(groups_with_tests: &[Group], failed: Option<Group>) -> Vec<GroupScore> {
    let total: u32 = groups_with_tests.iter().map(|group| group.worth()).sum();
    let mut scores = Vec::new();
    for &group in groups_with_tests {
        let worth = (100 * group.worth() + total / 2) / total;
        let is_earned = failed.is_none_or(|failed| group < failed);
        let earned = if is_earned { worth } else { 0 };
        scores.push(GroupScore {
            group,
            earned,
            worth,
        });
    }
    scores
}

#[cfg(test)]
mod tests {
    use super::{Group::*, *};

    #[test]
    fn a_group_counts_only_if_those_before_it_do() {
        let cases: [(&[Group], Option<Group>, &[u32]); 9] = [
            (&[Basic, Gcd, Limits], None, &[30, 40, 30]),
            (&[Basic, Gcd, Limits], Some(Limits), &[30, 40, 0]),
            (&[Basic, Gcd, Limits], Some(Gcd), &[30, 0, 0]),
            (&[Basic, Gcd, Limits], Some(Basic), &[0, 0, 0]),
            (&[Basic, Gcd], None, &[43, 57]),
            (&[Basic, Gcd], Some(Gcd), &[43, 0]),
            (&[Basic, Limits], Some(Gcd), &[50, 0]),
            (&[Gcd, Limits], Some(Basic), &[0, 0]),
            (&[Limits], None, &[100]),
        ];
        for (groups, failed, expected) in cases {
            let earned: Vec<_> = scores_below(groups, failed)
                .iter()
                .map(|score| score.earned)
                .collect();
            assert_eq!(earned, expected, "{groups:?}, failing {failed:?}");
        }
    }
}
