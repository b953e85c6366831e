//! The rows of `--json` and `--csv`: one for each file.

use diffgame_judge::escape::as_text;
use diffgame_marking::mark::Marked;
use serde::Serialize;
use serde_json::{Value, json};

use super::Marks;
use crate::output::report::JsonReport;

/// The released fields and columns, in order.
#[derive(Serialize)]
struct FileRow<'a> {
    file: String,
    passed: usize,
    tests: usize,
    #[serde(flatten)]
    report: JsonReport,
    student: Option<&'a str>,
    id: Option<&'a str>,
    mark: Option<u32>,
    /// The student's, and so the same in each of the student's rows.
    review: Option<&'a str>,
}

impl Marks<'_> {
    pub(super) fn file_rows(&self, marked: &Marked) -> Vec<Value> {
        let student = marked.hand_in.student.as_ref();
        let name = student.map(|student| student.name.as_str());
        let id = student.map(|student| student.id.as_str());
        let review = marked.review();
        let mut rows = Vec::new();
        for (file, tried) in marked.files() {
            let path = &file.shown;
            let row = FileRow {
                file: as_text(path.as_os_str().as_encoded_bytes()),
                passed: tried.account.passed,
                tests: self.trial.tests.count(),
                report: self.view(tried, path).json(),
                student: name,
                id: id.filter(|id| !id.is_empty()),
                mark: tried.mark(),
                review: review.as_deref(),
            };
            rows.push(json!(row));
        }
        rows
    }
}
