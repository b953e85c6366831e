//! What a problem package in the ICPC "legacy" format has beside its tests. DOMjudge and Kattis
//! import it.

mod statement;

use diffgame_core::{Names, Player};

use crate::{
    mistakes::{MISTAKES, Mistake, Model, known_models},
    problem::Problem,
};

/// The count of moves in `accepted.py`. A wrong submission has a mistake's count in its place.
const RIGHT_COUNT: &str = "max(values) // divisor - len(values)";
/// The lines of `accepted.py` that depend on the problem.
const PYTHON_SETTINGS: &str = "COUNTS_CASES = False\nFIRST, SECOND = b\"Alice\", b\"Bob\"";
/// The format's default limit on output.
const USUAL_OUTPUT_MIB: usize = 8;

pub struct File {
    pub path: String,
    pub text: String,
}

impl File {
    fn new(path: &str, text: String) -> Self {
        let path = path.into();
        Self { path, text }
    }
}

pub fn models_of_wrong_submissions() -> Vec<Model> {
    let mut models = known_models();
    models.retain(|model| Mistake::named(model.mistake).in_python.is_some());
    models
}

/// A mistake gets no submission if the tests leave one of its models `uncaught`.
pub fn files(problem: Problem, names: &Names, uncaught: &[Model]) -> Vec<File> {
    let python = python_solution(problem, names);
    let time_limit = format!("timelimit = {}\n", problem.time.as_secs_f64());
    let latex = statement::in_latex(problem, names);
    let mut files = vec![
        File::new("problem.yaml", settings(problem, names)),
        File::new("domjudge-problem.ini", time_limit),
        File::new("problem_statement/problem.en.tex", latex),
        // DOMjudge shows only a statement that lies here.
        File::new("problem.txt", statement::in_plain_text(problem, names)),
        File::new("input_validators/validate.cpp", validator(problem)),
        File::new("submissions/accepted/gcd.cpp", cpp_solution(problem, names)),
        File::new("submissions/accepted/gcd.py", python.clone()),
    ];
    for mistake in MISTAKES {
        let is_caught = uncaught.iter().all(|model| model.mistake != mistake.id);
        if is_caught && let Some(count) = mistake.in_python {
            files.push(wrong_submission(&python, mistake, count));
        }
    }
    files
}

fn settings(problem: Problem, names: &Names) -> String {
    let longest_name = names
        .of(Player::First)
        .len()
        .max(names.of(Player::Second).len());
    let longest_answer = problem.max_cases * (longest_name + "\r\n".len());
    let output_mib = USUAL_OUTPUT_MIB + longest_answer / 1_000_000;
    let memory_mib = problem.memory_mib;
    format!(
        "name: Number Game\n\
         validator_flags: case_sensitive\n\
         limits:\n  memory: {memory_mib}\n  output: {output_mib}\n"
    )
}

fn validator(problem: Problem) -> String {
    format!(
        "const bool COUNTS_CASES = {};\n\
         const long long MAX_CASES = {}, MAX_SIZE = {}, MAX_VALUE = {};\n\n{}",
        u8::from(problem.counts_cases),
        problem.max_cases,
        problem.max_size,
        problem.max_value,
        include_str!("validate.cpp")
    )
}

fn cpp_solution(problem: Problem, names: &Names) -> String {
    format!(
        "const bool COUNTS_CASES = {};\n\
         const char FIRST[] = \"{}\", SECOND[] = \"{}\";\n\n{}",
        u8::from(problem.counts_cases),
        octal_escaped(names.of(Player::First)),
        octal_escaped(names.of(Player::Second)),
        include_str!("accepted.cpp")
    )
}

fn python_solution(problem: Problem, names: &Names) -> String {
    let settings = format!(
        "COUNTS_CASES = {}\nFIRST, SECOND = b\"{}\", b\"{}\"",
        if problem.counts_cases {
            "True"
        } else {
            "False"
        },
        octal_escaped(names.of(Player::First)),
        octal_escaped(names.of(Player::Second)),
    );
    include_str!("accepted.py").replacen(PYTHON_SETTINGS, &settings, 1)
}

fn wrong_submission(python_solution: &str, mistake: &Mistake, count: &str) -> File {
    let (_, body) = python_solution
        .split_once('\n')
        .expect("the solution starts with its description");
    let body = body.replace(RIGHT_COUNT, count);
    let name = mistake.id.replace('-', "_");
    File {
        path: format!("submissions/wrong_answer/{name}.py"),
        text: format!("\"\"\"Wrong. {}\"\"\"\n{body}", mistake.fault),
    }
}

/// The inside of a string that C++ and Python read as the same bytes.
fn octal_escaped(name: &str) -> String {
    let mut text = String::new();
    for byte in name.bytes() {
        if byte == b' ' || byte.is_ascii_alphanumeric() {
            text.push(char::from(byte));
        } else {
            text.push_str(&format!("\\{byte:03o}"));
        }
    }
    text
}
