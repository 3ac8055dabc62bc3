//! The rubric: what a course announces about limits and marks.

use super::rubric_keys::{RubricFile, explain};
use crate::basics::{error::BadInput, files, text, units};
use crate::hosts::Limits;
use crate::matches::Conditions;
use std::{fmt, path::Path};

const MAX_RUBRIC_BYTES: u64 = 64 << 10;

#[derive(Clone, PartialEq)]
pub struct Rubric {
    pub conditions: Conditions,
    /// Mean scores, rising, and their marks.
    scale: Vec<(f64, f64)>,
    /// For rank 1, rank 2 and so on.
    bonuses: Vec<f64>,
    pub cap: f64,
    decimals: u8,
}

impl Default for Rubric {
    fn default() -> Self {
        let scale = vec![
            (0.0, 0.0),
            (1700.0, 2.0),
            (3500.0, 5.0),
            (4250.0, 8.0),
            (4400.0, 9.5),
        ];
        Self {
            conditions: Conditions::default(),
            scale,
            bonuses: vec![1.0, 0.5, 0.25],
            cap: 10.0,
            decimals: 2,
        }
    }
}

impl Rubric {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Ok(Self::read_keeping_bytes(path)?.0)
    }

    pub fn read_keeping_bytes(path: &Path) -> Result<(Self, Vec<u8>), BadInput> {
        let (bytes, file) = (
            files::read(path, MAX_RUBRIC_BYTES, "a rubric")?,
            path.display().to_string(),
        );
        Ok((Self::parse(&text::decode(&bytes, &file)?, &file)?, bytes))
    }

    /// What is left out keeps its default.
    pub fn parse(text: &str, file: &str) -> Result<Self, BadInput> {
        if text.trim().is_empty() {
            return Err(BadInput::new(format!("{file} is empty"))
                .hint("leave the file out for the default rubric"));
        }
        // Word processors and web pages put these in.
        let text = text.replace(['“', '”'], "\"").replace('\u{a0}', " ");
        let RubricFile { limits, marks } =
            toml::from_str(&text).map_err(|error| explain(&error, &text, file))?;
        let default = Self::default();
        let usual = default.conditions.limits;
        let rubric = Self {
            conditions: Conditions {
                limits: Limits {
                    fuel: limits.fuel.unwrap_or(usual.fuel),
                    fuel_per_move: limits.fuel_per_move.unwrap_or(usual.fuel_per_move),
                    memory: limits.memory.unwrap_or(usual.memory),
                    time_limit: limits.time_limit.unwrap_or(usual.time_limit),
                },
                symbols: limits.symbols.unwrap_or_default(),
            },
            scale: marks.scale.unwrap_or(default.scale),
            bonuses: marks.bonuses.unwrap_or(default.bonuses),
            cap: marks.cap.unwrap_or(default.cap),
            decimals: marks.decimals.unwrap_or(default.decimals),
        };
        if rubric.scale.iter().any(|&(_, mark)| mark > rubric.cap) {
            let message = format!(
                "{file}: the scale gives marks above the cap of {}",
                rubric.cap
            );
            return Err(BadInput::new(message).hint("set both `scale` and `cap` under [marks]"));
        }
        Ok(rubric)
    }

    /// Along straight lines between the scale's points, and level beyond its ends.
    pub fn mark_for(&self, mean: f64) -> f64 {
        match self.scale.partition_point(|&(score, _)| score <= mean) {
            0 => self.scale[0].1,
            above if above == self.scale.len() => self.scale[above - 1].1,
            above => {
                let ((x0, y0), (x1, y1)) = (self.scale[above - 1], self.scale[above]);
                y0 + (y1 - y0) * (mean - x0) / (x1 - x0)
            }
        }
    }

    pub fn bonus_for(&self, rank: usize) -> f64 {
        self.bonuses.get(rank - 1).copied().unwrap_or(0.0)
    }

    /// Halves go up, as they do on paper, even where binary fractions fall a hair short of them.
    pub fn round(&self, mark: f64) -> f64 {
        let scale = 10_f64.powi(self.decimals.into());
        (mark * scale + 1e-7).round() / scale
    }
}

/// The file that gives this rubric, with its explanations.
impl fmt::Display for Rubric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            conditions: Conditions { limits, symbols },
            scale,
            bonuses,
            cap,
            decimals,
        } = self;
        let scale: Vec<String> = scale
            .iter()
            .map(|(score, mark)| format!("[{score}, {mark}]"))
            .collect();
        write!(
            f,
            "# A sweepbox rubric. Students may see it: `sweepbox check --rubric FILE` tries their work under it.\n\
             \n[limits]\nfuel = \"{}\"\nfuel_per_move = \"{}\"\nmemory = \"{}\"\n\
             # Seconds for a match. Only a backstop: a timeout is left for a person to judge.\ntime_limit = {}\n\
             # Robot, garbage and empty.\nsymbols = {}\n\
             \n[marks]\n# [mean score, mark], joined by straight lines. Random moves score about 1660, and always\n\
             # going for the nearest piece about 4260.\nscale = [{}]\n\
             # Added for rank 1, rank 2 and so on. Equal totals share a rank and its bonus.\nbonuses = {bonuses:?}\n\
             # The highest mark, bonus included.\ncap = {cap}\ndecimals = {decimals}\n",
            units::exact_fuel(limits.fuel),
            units::exact_fuel(limits.fuel_per_move),
            units::exact_bytes(limits.memory),
            limits.time_limit,
            serde_json::Value::from(symbols.to_string()),
            scale.join(", "),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_back() {
        let text = "[limits]\nfuel = 5e6\nfuel_per_move = 1_000_001\nmemory = “1.5 MiB”\nsymbols = '\"\\.'\n[marks]\nbonuses = []";
        let rubric = Rubric::parse(text, "r").unwrap();
        assert_eq!(
            rubric.conditions.limits,
            Limits {
                fuel: 5_000_000,
                fuel_per_move: 1_000_001,
                memory: 3 << 19,
                time_limit: 60.0
            }
        );
        for rubric in [rubric, Rubric::default()] {
            assert!(Rubric::parse(&rubric.to_string(), "r").unwrap() == rubric);
        }
    }

    #[test]
    fn the_scale_joins_its_points() {
        let rubric = Rubric::parse("marks.scale = [[1000, 1], [2000, 5], [4000, 6]]", "r").unwrap();
        assert_eq!(
            [0.0, 1000.0, 1500.0, 3000.0, 4000.0, 5000.0].map(|mean| rubric.mark_for(mean)),
            [1.0, 1.0, 3.0, 5.5, 6.0, 6.0]
        );
        assert_eq!(
            [1.005, 8.344, 4.995].map(|mark| rubric.round(mark)),
            [1.01, 8.34, 5.0]
        );
    }

    #[test]
    fn a_slip_is_an_error_with_its_line() {
        for (text, expected) in [
            ("[limits]\nfule = 5", "did you mean `fuel`, under [limits]?"),
            ("\ncap = 5", "did you mean `cap`, under [marks]?"),
            ("\n[Marks]", "did you mean [marks]?"),
            ("[limits]\nmemory = 64", "such as 64MiB"),
            ("[limits]\nsymbols = 'xo'", "three different"),
            ("[marks]\nbonuses = [1, 0,5]", "with decimal points"),
            ("[marks]\nscale = [[0, 0], [4250, 8,5]]", "pairs"),
            ("[marks]\nscale = [[4000, 8], [0, 0]]", "both rising"),
            ("[marks]\ncap = nan", "above 0"),
            ("[marks]\ncap = 9,5", "a point for decimals"),
        ] {
            let error = Rubric::parse(text, "r").err().unwrap().to_string();
            assert!(
                error.starts_with("r, line 2: ") && error.contains(expected),
                "{error}"
            );
        }
        assert!(
            Rubric::parse("\n", "r")
                .err()
                .unwrap()
                .to_string()
                .starts_with("r is empty")
        );
        assert!(
            Rubric::parse("marks.scale = [[0, 0], [4400, 100]]", "r")
                .err()
                .unwrap()
                .to_string()
                .contains("above the cap of 10")
        );
    }
}
