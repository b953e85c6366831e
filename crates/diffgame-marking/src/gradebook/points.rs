//! What a mark out of 100 is worth in the gradebook.

use std::str::FromStr;

/// The points for full marks. The course systems keep two decimals.
#[derive(Clone, Copy)]
pub struct Points {
    hundredths: u64,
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

impl Points {
    /// The points for this mark, rounded half up to two decimals, with no zeros at their end.
    pub fn for_mark(self, mark: u32, decimal_sign: char) -> String {
        let hundredths = (self.hundredths * u64::from(mark) + 50) / 100;
        format!("{}{decimal_sign}{:02}", hundredths / 100, hundredths % 100)
            .trim_end_matches('0')
            .trim_end_matches(decimal_sign)
            .into()
    }
}
