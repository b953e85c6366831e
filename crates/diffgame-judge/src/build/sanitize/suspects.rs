//! Testing the compiler's suspects: a variable that may not be set, or a missing `return`.
//!
//! A third build gives each suspect a value. It is a bug if the output depends on that value.

use anyhow::Result;

use super::{
    bug::{Bug, Kind},
    messages,
    runs::run_each,
};
use crate::{
    build::stage::Stage,
    process::{End, Limits, Run},
    words::is_word,
};

const PROGRAM_FILE: &str = "diffgame-suspected";
const HEADER_FILE: &str = "diffgame_value.h";
/// INT_MAX for the suspect whose number is in the environment, and 0 for the others.
const HEADER: &str = "#include <stdlib.h>
static int diffgame_value(int suspect) {
    return atoi(getenv(\"DIFFGAME_SUSPECT\")) == suspect ? 2147483647 : 0;
}\n";

/// The suspects whose value changes the output on one of the inputs.
pub fn confirmed(
    stage: &Stage,
    suspects: Vec<Bug>,
    inputs: &[String],
    limits: Limits,
) -> Result<Vec<Bug>> {
    let suspects = build_with_values(stage, suspects)?;
    if suspects.is_empty() {
        return Ok(Vec::new());
    }
    let runs_with_large = |number: usize, inputs: &[String]| {
        let variable = format!("DIFFGAME_SUSPECT={number}");
        run_each(stage, PROGRAM_FILE, &[&variable], inputs, limits)
    };
    // No suspect has this number.
    let mut with_zeros = runs_with_large(suspects.len(), inputs)?;
    // An input that timed out can show no difference, so it is not waited for again.
    with_zeros.pop_if(|run| run.end == End::OutOfTime);
    let inputs = &inputs[..with_zeros.len()];

    let mut confirmed = Vec::new();
    for (number, suspect) in suspects.into_iter().enumerate() {
        if outputs_differ(&with_zeros, &runs_with_large(number, inputs)?) {
            confirmed.push(suspect);
        }
    }
    Ok(confirmed)
}

/// Builds the program with a value for each suspect that can take one, and returns those. One that
/// cannot, such as a struct, must not silence the others.
fn build_with_values(stage: &Stage, mut suspects: Vec<Bug>) -> Result<Vec<Bug>> {
    let file = &stage.setup.file;
    stage.workspace.write(HEADER_FILE, HEADER)?;
    while !suspects.is_empty() {
        stage
            .workspace
            .write(file, with_values_given(&stage.setup.text, &suspects))?;
        let built = stage.compile(&["-O1", "-w", "-include", HEADER_FILE, "-o", PROGRAM_FILE])?;
        if built.end == End::Exited(0) {
            return Ok(suspects);
        }
        let faulty_lines: Vec<usize> = String::from_utf8_lossy(&built.stderr_start)
            .lines()
            .filter_map(|error| messages::line_of(error, file))
            .collect();
        let count_before = suspects.len();
        suspects.retain(|suspect| !faulty_lines.contains(&suspect.line));
        if suspects.len() == count_before {
            break;
        }
    }
    Ok(Vec::new())
}

/// A run that was cut short shows no difference.
fn outputs_differ(with_zeros: &[Run], with_large: &[Run]) -> bool {
    let mut pairs = with_zeros.iter().zip(with_large);
    pairs.any(|(zeros, large)| zeros.stdout != large.stdout && large.end != End::OutOfTime)
}

/// The source with a value for each suspect: `int g;` gets an initialiser, and `}` a `return`.
fn with_values_given(text: &str, suspects: &[Bug]) -> String {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    for (number, suspect) in suspects.iter().enumerate() {
        // A `#line` in the source can make the compiler name any line.
        let Some(line) = lines.get_mut(suspect.line.wrapping_sub(1)) else {
            continue;
        };
        let value = format!("diffgame_value({number})");
        if let Kind::NotSet(name) = &suspect.kind {
            if let Some(end) = end_of_declared_name(line, name) {
                line.insert_str(end, &format!(" = (__typeof__({name})){value}"));
            }
        } else if let Some(brace) = line.rfind('}') {
            line.insert_str(brace, &format!("return {value}; "));
        }
    }
    lines.join("\n") + "\n"
}

/// The place after `name`, where the line declares it with no value.
fn end_of_declared_name(line: &str, name: &str) -> Option<usize> {
    for (start, _) in line.match_indices(name) {
        let end = start + name.len();
        if !line[..start].ends_with(is_word) && line[end..].trim_start().starts_with([',', ';']) {
            return Some(end);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_suspect_is_given_its_own_value() {
        let text = "int f(int a) { if (a) { return 1; } }\nint big, g , h;";
        let suspects = [
            Bug {
                line: 2,
                kind: Kind::NotSet("g".into()),
            },
            Bug {
                line: 1,
                kind: Kind::MissingReturn,
            },
            Bug {
                line: 9,
                kind: Kind::MissingReturn,
            },
        ];
        assert_eq!(
            with_values_given(text, &suspects),
            "int f(int a) { if (a) { return 1; } return diffgame_value(1); }\n\
             int big, g = (__typeof__(g))diffgame_value(0) , h;\n"
        );
    }
}
