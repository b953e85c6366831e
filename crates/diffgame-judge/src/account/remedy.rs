//! Other settings under which a program might pass as it is.

use diffgame_core::Player;
use serde::{Deserialize, Serialize};

use crate::{
    problem::{PRESETS, Problem},
    trial::Cause,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    /// The format of the judge with this name.
    OtherJudge(String),
    TestAFunction,
    BeLenient,
    /// These names, for the first and the second player.
    TheseNames(String, String),
    /// Names that we could not find out.
    OtherNames,
}

impl Remedy {
    pub(super) fn of(cause: &Cause, problem: &Problem) -> Option<Self> {
        match cause {
            Cause::OtherFormat if problem.preset.is_some() => {
                let other = PRESETS
                    .iter()
                    .find(|other| other.counts_cases != problem.counts_cases)?;
                Some(Self::OtherJudge(other.preset?.into()))
            }
            Cause::NoProgram { functions: Some(_) } => Some(Self::TestAFunction),
            Cause::ExtraText | Cause::WrongCase | Cause::BadEnding => Some(Self::BeLenient),
            Cause::OtherNames(names) => Some(Self::TheseNames(
                names.of(Player::First).into(),
                names.of(Player::Second).into(),
            )),
            Cause::NoNames => Some(Self::OtherNames),
            _ => None,
        }
    }
}
