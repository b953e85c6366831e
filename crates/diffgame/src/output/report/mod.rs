//! What a trial found: in full for a person, or as JSON.

mod json;
mod text;

use std::path::Path;

use diffgame_judge::{
    account::{Account, Remedy},
    problem::Problem,
};
pub use json::JsonReport;

use super::terminal::note;

/// An account of a trial, with what it takes to tell it.
pub struct ReportView<'a> {
    pub account: &'a Account,
    pub file: &'a Path,
    pub problem: Problem,
    pub seed: u64,
}

pub fn note_lacking_sanitizers<'a>(accounts: impl IntoIterator<Item = &'a Account>) {
    if accounts
        .into_iter()
        .any(|account| account.lacked_sanitizers)
    {
        note(
            "the compiler's sanitizers could not build, run or give a line here, \
             so a faulty line may go unreported",
        );
    }
}

impl ReportView<'_> {
    /// The account's hint, and the flag that would take the solution as it is.
    fn hint(&self) -> Option<String> {
        let hint = self.account.hint.as_ref()?;
        match &self.account.remedy {
            Some(remedy) => Some(format!("{hint} {}", flag_to_try(remedy))),
            None => Some(hint.clone()),
        }
    }

    fn warnings(&self) -> Vec<String> {
        let warnings = self.account.warnings.iter();
        warnings.map(|warning| warning.about(self.file)).collect()
    }
}

fn flag_to_try(remedy: &Remedy) -> String {
    match remedy {
        Remedy::OtherJudge(name) => format!("If it is meant for {name}, use --judge {name}."),
        Remedy::TestAFunction => "To test a function alone, name it with --function NAME.".into(),
        Remedy::BeLenient => "To judge its answer alone, add --lenient.".into(),
        Remedy::TheseNames(first, second) => {
            format!("If your judge does too, add --names {first},{second}.")
        }
        Remedy::OtherNames => "If your judge uses other names, give them with --names.".into(),
    }
}
