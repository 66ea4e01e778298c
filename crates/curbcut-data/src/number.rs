//! Decimal numbers. The standard library's own would add some 20 KB to a WebAssembly module.

use std::fmt::Write;
use std::str::FromStr;

/// More digits than this are beyond an `f64`, and would overflow.
const MANTISSA_LIMIT: u64 = 10_u64.pow(18);
const PLACES: i64 = 10_000;

/// A JSON number.
pub(crate) struct Decimal(pub f64);

impl FromStr for Decimal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (mut mantissa, mut exponent) = (0, exponent.parse::<i32>().map_err(drop)?);
        let mut is_fraction = false;
        for byte in digits.trim_start_matches('-').bytes() {
            match byte {
                b'.' => is_fraction = true,
                b'0'..=b'9' if mantissa < MANTISSA_LIMIT => {
                    mantissa = mantissa * 10 + u64::from(byte - b'0');
                    exponent = exponent.saturating_sub(is_fraction.into());
                }
                b'0'..=b'9' => exponent = exponent.saturating_add((!is_fraction).into()),
                _ => return Err(()),
            }
        }
        let scale = (0..exponent.unsigned_abs().min(300)).fold(1.0, |scale, _| scale * 10.0);
        let size = if exponent < 0 { mantissa as f64 / scale } else { mantissa as f64 * scale };
        Ok(Self(if text.starts_with('-') { -size } else { size }))
    }
}

/// Writes it to four places.
pub(crate) fn write_decimal(value: f32, json: &mut String) {
    let scaled = (f64::from(value.abs()) * PLACES as f64 + 0.5) as i64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    let _ = write!(json, "{sign}{}.{:04}", scaled / PLACES, scaled % PLACES);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_the_standard_library_reads_them() {
        let long = "123456789012345678901234567890.5";
        for text in ["0", "-7", "0.1", "-22.5", "1e3", "1E+3", "6.123233995736766e-17", long] {
            let ours = text.parse::<Decimal>().unwrap().0 as f32;
            assert_eq!(ours, text.parse::<f32>().unwrap(), "{text}");
        }
        assert!(["true", "false", "null"].iter().all(|text| text.parse::<Decimal>().is_err()));
    }

    #[test]
    fn numbers_are_written_to_four_places() {
        for (value, expected) in [(-22.5, "-22.5000"), (0.1, "0.1000"), (-0.00001, "0.0000")] {
            let mut json = String::new();
            write_decimal(value, &mut json);
            assert_eq!(json, expected);
        }
    }
}
