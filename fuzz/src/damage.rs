//! Seeded changes to a file, most of which keep enough of its shape to get deep into a reader.

use std::ops::Range;

const NUMBERS: &str = "0 1 2 3 9 17 63 64 255 256 65535 65536 2147483647 4294967295 4294967296 \
    9223372036854775807 18446744073709551615 18446744073709551616 -1 0.5 1e999";
const SCRAPS: [&str; 24] = [
    "", " ", "\n", "\r\n", "\t", "\0", "\u{feff}", "é", "𝄞", "\"", "\\", "\\ud800", "{", "}", "[",
    "]", "{}", "[]", "null", "true", ",", ";", "=", ":",
];

/// A source of damage, which is the same for the same seed.
pub struct Damage(pub u64);

impl Damage {
    /// One of `samples`, with a few changes.
    pub fn done_to(&mut self, samples: &[&str]) -> Vec<u8> {
        let mut file = self.pick(samples).as_bytes().to_vec();
        for _ in 0..=self.below(3) {
            let (place, patch) = self.change(&file, samples);
            file.splice(place, patch);
        }
        file
    }

    fn change(&mut self, file: &[u8], samples: &[&str]) -> (Range<usize>, Vec<u8>) {
        let (word, span, other) = (self.word(file), self.span(file), self.pick(samples).as_bytes());
        match self.below(10) {
            0..=2 => {
                let numbers: Vec<_> = NUMBERS.split(' ').collect();
                (self.run(file, u8::is_ascii_digit), self.pick(&numbers).into())
            }
            3 | 4 => (word, other[self.word(other)].into()),
            5 => (word, self.pick(&SCRAPS).into()),
            6 => (span.start..span.start, other[self.span(other)].repeat(1 + self.below(3))),
            7 => (span, Vec::new()),
            8 => (span.start..span.end.min(span.start + 1), vec![self.below(256) as u8]),
            _ => (span.start..span.end.min(span.start + 1), vec![self.pick(other)]),
        }
    }

    fn span(&mut self, file: &[u8]) -> Range<usize> {
        let start = self.below(file.len() + 1);
        start..file.len().min(start + self.below(40))
    }

    fn word(&mut self, file: &[u8]) -> Range<usize> {
        self.run(file, |byte| byte.is_ascii_alphanumeric() || *byte == b'-')
    }

    /// The first run of such bytes after some place.
    fn run(&mut self, file: &[u8], belongs: fn(&u8) -> bool) -> Range<usize> {
        let from = self.below(file.len() + 1);
        let start = file[from..].iter().position(belongs).map_or(from, |skipped| from + skipped);
        start..start + file[start..].iter().take_while(|byte| belongs(byte)).count()
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((self.0 >> 33) % bound as u64) as usize
    }
}
