//! Puts functions that look alike side by side, since gzip remembers only its last 32 KB.

use std::collections::BTreeMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use super::Result;

/// How many bytes in a row two functions must share.
const RUN: usize = 5;
/// A run that more functions have is always within reach.
const COMMONEST: usize = 60;
/// How much a function still attracts its like, once another has been placed after it.
const FADING: f32 = 0.9;

/// It must be the last pass, since walrus sorts functions by size.
pub(crate) fn reorder(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut indices: Vec<u32> = (0..imports + order.len() as u32).collect();
    for (place, &old) in order.iter().enumerate() {
        indices[imports as usize + old] = imports + place as u32;
    }
    let mut module = wasm_encoder::Module::new();
    Shuffle { order, indices }.parse_core_module(&mut module, Parser::new(0), bytes)?;
    Ok(module.finish())
}

/// Each next one is that which shares most, for its length, with the last few.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = BTreeMap::<&[u8], Vec<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let all = holders.entry(run).or_default();
            all.extend((all.last() != Some(&index)).then_some(index));
        }
    }
    let mut shared = vec![Vec::new(); bodies.len()];
    for all in holders.values().filter(|all| (2..=COMMONEST).contains(&all.len())) {
        all.iter().for_each(|&index| shared[index].push(all));
    }

    let weights: Vec<_> = bodies.iter().map(|body| (body.len() as f32 + 20.0).sqrt()).collect();
    let mut pulls = vec![0.0_f32; bodies.len()];
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while !left.is_empty() {
        let mut best = 0;
        for (place, &index) in left.iter().enumerate() {
            best = if pulls[index] > pulls[left[best]] { place } else { best };
        }
        let next = left.remove(best);
        pulls.iter_mut().for_each(|pull| *pull *= FADING);
        for all in &shared[next] {
            all.iter().for_each(|&other| pulls[other] += 1.0 / (all.len() as f32 * weights[other]));
        }
        order.push(next);
    }
    order
}

struct Shuffle {
    /// The old place of each of the module's own functions.
    order: Vec<usize>,
    /// The new index for each old one, imports included.
    indices: Vec<u32>,
}

type Shuffled<T> = std::result::Result<T, Error>;

impl Reencode for Shuffle {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Shuffled<u32> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Shuffled<()> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Shuffled<()> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::reorder;

    #[test]
    fn like_goes_beside_like_and_every_reference_follows() {
        let first = "(func i64.const 123456789012 drop call $other)";
        let other = "(func $other call $host call $twin drop)";
        let twin = "(func $twin (result i64) i64.const 123456789012)";
        let module = |functions: [&str; 3]| {
            let text = format!(
                r#"(type (func)) (type (func (result i64))) (import "a" "b" (func $host))
                   (table 2 funcref) (elem (i32.const 0) $twin $other) (export "c" (func $other)) {}"#,
                functions.concat()
            );
            wat::parse_str(text).unwrap()
        };
        // The text's names, which a built module lacks, come last and keep their order.
        let code = |module: Vec<u8>| module[..module.len() - 29].to_vec();
        let reordered = reorder(&module([first, other, twin])).unwrap();
        assert_eq!(code(reordered), code(module([first, twin, other])));
    }
}
