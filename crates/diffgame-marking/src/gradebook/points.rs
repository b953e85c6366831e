//! What a mark out of 100 is worth in the gradebook.

use std::{fmt, str::FromStr};

/// The points for full marks. The course systems keep two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    hundredths: u64,
}

/// The task's points, as the table states them.
#[derive(Clone, Debug)]
pub struct Maximum {
    pub points: Points,
    /// As it stands there, like `10.00`.
    pub text: String,
}

/// Why no mark can be turned into points.
#[derive(Debug, thiserror::Error)]
pub enum PointsError {
    #[error("the table does not state the task's points")]
    Unknown,
    /// Moodle drops a mark above its maximum without a word.
    #[error("the table gives the task only {} points", .0.text)]
    AboveMaximum(Maximum),
}

impl FromStr for Points {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<f64>() {
            Ok(points) if (0.01..=1e6).contains(&points) => Ok(Self {
                hundredths: (points * 100.0).round() as u64,
            }),
            _ => Err("expected a number from 0.01 to 1000000, like 10 or 2.5"),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.for_mark(100.0, '.'))
    }
}

impl Points {
    /// Those that the user gave, or else the table's.
    pub(super) fn choose(
        given: Option<Self>,
        maximum: Option<&Maximum>,
    ) -> Result<Self, PointsError> {
        match (given, maximum) {
            (Some(given), Some(maximum)) if given > maximum.points => {
                Err(PointsError::AboveMaximum(maximum.clone()))
            }
            (Some(given), _) => Ok(given),
            (None, Some(maximum)) => Ok(maximum.points),
            (None, None) => Err(PointsError::Unknown),
        }
    }

    /// The points for this mark, rounded half up to two decimals, with no zeros at their end.
    pub(super) fn for_mark(self, mark: f64, decimal_sign: char) -> String {
        // Whole numbers from here on, as a half must be exactly a half.
        let millionths_of_full = (mark * 10_000.0).round() as u64;
        let hundredths = (self.hundredths * millionths_of_full + 500_000) / 1_000_000;
        format!("{}{decimal_sign}{:02}", hundredths / 100, hundredths % 100)
            .trim_end_matches('0')
            .trim_end_matches(decimal_sign)
            .into()
    }
}

impl Maximum {
    pub(super) fn read(text: &str) -> Option<Self> {
        let is_plain =
            text.parse::<u32>().is_ok() || is_fraction(text, '.') || is_fraction(text, ',');
        let points = text.replace(',', ".").parse().ok().filter(|_| is_plain)?;
        let text = text.into();
        Some(Self { points, text })
    }
}

/// Whether the cell is a number with one or two decimals. With three, the sign may group thousands.
pub fn is_fraction(cell: &str, sign: char) -> bool {
    let Some((whole, decimals)) = cell.split_once(sign) else {
        return false;
    };
    whole.parse::<u32>().is_ok() && decimals.len() < 3 && decimals.parse::<u32>().is_ok()
}
