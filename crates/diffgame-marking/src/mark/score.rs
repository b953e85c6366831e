//! The mark that a program's report earns.

use std::path::PathBuf;

use diffgame_judge::{
    problem::Group,
    trial::{Report, Verdict},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct GroupScore {
    pub group: Group,
    pub earned: u32,
    pub worth: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ProgramMark {
    pub file: PathBuf,
    pub function: Option<String>,
    pub mark: Option<u32>,
    pub is_accepted: bool,
}

/// The lowest group that the program fails: that of the input which its report shows.
pub fn failed_group(report: &Report) -> Option<Group> {
    match &report.failure {
        Some(failure) => Some(Group::of(&failure.test)),
        None if report.verdict == Verdict::Accepted => None,
        // It does not build.
        None => Some(Group::Basic),
    }
}

/// A score for each of the groups that have tests. Those below the failed one are earned. The share
/// of a group with no tests goes to the others.
pub fn scores(groups_with_tests: &[Group], failed: Option<Group>) -> Vec<GroupScore> {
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
            let earned: Vec<_> = scores(groups, failed)
                .iter()
                .map(|score| score.earned)
                .collect();
            assert_eq!(earned, expected, "{groups:?}, failing {failed:?}");
        }
    }
}
