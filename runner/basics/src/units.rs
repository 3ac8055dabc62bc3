//! Amounts as flags and rubrics take them. `Words` writes them for reading.

use crate::message;
use crate::words::Expected;

pub const BINARY_UNITS: [(&str, u64); 3] = [("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];

/// Rounds up to two significant digits: an estimate should not look exact.
pub fn two_digits(number: u64) -> u64 {
    number.next_multiple_of(10_u64.pow(number.max(1).ilog10().saturating_sub(1)))
}

/// Halves go up, as they do on paper, even where a binary fraction falls just short of one.
pub fn rounded(number: f64, decimals: u8) -> f64 {
    let scale = 10_f64.powi(decimals.into());
    (number * scale + 1e-7).round() / scale
}

/// Reads `5000000`, `5_000_000` or `2e9`.
pub fn parse_fuel(text: &str) -> Result<u64, Expected> {
    let digits = text.trim().replace('_', "");
    let scientific = || {
        digits
            .parse::<f64>()
            .ok()
            .filter(|n| n.fract() == 0.0 && digits.contains(['e', 'E']))
    };
    // `2.000` is not accepted as 2: in much of the world it means two thousand.
    let fuel = digits
        .parse::<u64>()
        .ok()
        .or_else(|| scientific().map(|n| n as u64));
    let allowed = |fuel: &u64| (1..=10u64.pow(18)).contains(fuel);
    fuel.filter(allowed).ok_or(message!("expected-fuel"))
}

/// Reads `64MiB`, `512 KiB` or a number of bytes. `MB` and `M` also mean MiB, as they do for memory.
pub fn parse_memory(text: &str) -> Result<u64, Expected> {
    let text = text.trim().to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit {
        "" | "b" => Some(1),
        "k" | "kb" | "kib" => Some(1 << 10),
        "m" | "mb" | "mib" => Some(1 << 20),
        "g" | "gb" | "gib" => Some(1 << 30),
        _ => None,
    };
    let size = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(scale)
        .map(|(n, scale)| (n * f64::from(scale)) as u64);
    let allowed = |size: &u64| (1 << 16..=1 << 32).contains(size);
    size.filter(allowed).ok_or(message!("expected-memory"))
}

/// Reads `60`, `0.5` or `2s`.
pub fn parse_seconds(text: &str) -> Result<f64, Expected> {
    let seconds = text.trim().trim_end_matches('s').trim().parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds.ok_or(message!("expected-seconds"))
}

/// A size that [`parse_memory`] reads back exactly.
pub fn exact_bytes(size: u64) -> String {
    let unit = BINARY_UNITS
        .iter()
        .find(|(_, scale)| size.is_multiple_of(*scale));
    unit.map_or_else(
        || size.to_string(),
        |(unit, scale)| format!("{}{unit}", size / scale),
    )
}

/// Fuel that [`parse_fuel`] reads back exactly: `31200`, `1.07e8`, `2e9`.
pub fn exact_fuel(amount: u64) -> String {
    let short = format!("{:.2e}", amount as f64)
        .replace(".00e", "e")
        .replace("0e", "e");
    if amount >= 100_000 && parse_fuel(&short) == Ok(amount) {
        short
    } else {
        amount.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_typed() {
        assert_eq!(
            ["5000000", "5_000_000", "5e6", "0.5E7"].map(parse_fuel),
            [const { Ok(5_000_000) }; 4]
        );
        assert_eq!(
            ["64MiB", "64 mb", "65536K", "67108864"].map(parse_memory),
            [const { Ok(64 << 20) }; 4]
        );
        assert_eq!(parse_seconds("0.5s"), Ok(0.5));
    }

    #[test]
    fn doubtful_amounts_are_refused() {
        for text in [
            "", "0", "-1", "2.000", "2,000", "1e30", "nan", "inf", "1e-1", "-1e3",
        ] {
            assert!(parse_fuel(text).is_err(), "{text}");
        }
        for text in ["64", "5GiB", "-1MiB", "MiB", "64 pages"] {
            assert!(parse_memory(text).is_err(), "{text}");
        }
        for text in ["0", "-1", "inf", "nan", "5ms", "1,5"] {
            assert!(parse_seconds(text).is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_are_written_short() {
        assert_eq!(
            [31_200, 107_000_000, 1_500_000, 2_000_000_000].map(exact_fuel),
            ["31200", "1.07e8", "1.5e6", "2e9"]
        );
        assert_eq!([2_000_001, 2_000_000].map(exact_fuel), ["2000001", "2e6"]);
        assert_eq!(exact_bytes(17 << 16), "1088KiB");
    }
}
