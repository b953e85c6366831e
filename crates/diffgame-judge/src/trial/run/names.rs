//! What a program is expected to call the players.

use diffgame_core::Names;

use super::examiner::Examiner;
use crate::{
    build::Program,
    process::Run,
    trial::{
        answer::{Reading, names_alone},
        setting::Trial,
    },
};

/// The names that were given, or else Alice and Bob, or A and B for a function that goes by those.
pub fn names_for(trial: &Trial, program: &Program, first_run: &Run) -> Names {
    let usual = trial.names();
    let may_use_letters = trial.names.is_none() && program.is_function();
    if may_use_letters && !Examiner::new(trial, &usual).mentions_a_player(first_run) {
        let letters = "A,B".parse().expect("they are two names");
        if gives_names(Examiner::new(trial, &letters), first_run) {
            return letters;
        }
    }
    usual
}

/// Whether the output has names, and nothing else that the examiner refuses.
fn gives_names(examiner: Examiner, run: &Run) -> bool {
    match examiner.reading {
        Reading::Strict => {
            names_alone(&run.stdout, examiner.names).is_some_and(|names| !names.is_empty())
        }
        Reading::Lenient => examiner.mentions_a_player(run),
    }
}
