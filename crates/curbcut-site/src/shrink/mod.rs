//! Makes a compiled module smaller.

mod arguments;
mod code;
mod locals;
mod order;
mod panics;
mod pointers;
#[cfg(test)]
mod testing;
mod unused;

use std::error::Error;

use walrus::ModuleConfig;

pub(crate) use order::reorder;
pub(crate) use pointers::LINKER_FLAG;
use pointers::Pointers;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The passes that come before wasm-bindgen.
pub(crate) fn shrink(bytes: &[u8], keeps_panic_messages: bool) -> Result<Vec<u8>> {
    let mut module = ModuleConfig::new().parse(bytes).map_err(|cause| format!("{cause:#}"))?;
    let pointers = Pointers::take(&mut module, bytes)?;
    if !keeps_panic_messages {
        panics::replace_with_traps(&mut module);
        arguments::clear_unread(&mut module);
    }
    locals::renumber(&mut module);
    unused::remove(&mut module, &pointers);
    Ok(module.emit_wasm())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    use super::*;
    use crate::WASM_TARGET;

    const PROGRAM: &str = r#"
        use std::fmt::{Debug, Formatter, Result};

        struct Shown(&'static str);
        impl Debug for Shown {
            fn fmt(&self, out: &mut Formatter) -> Result {
                out.write_str("in a method").and(out.write_str(self.0))
            }
        }
        struct Blamed;
        impl Debug for Blamed {
            fn fmt(&self, out: &mut Formatter) -> Result {
                out.write_str("in a panic's argument")
            }
        }
        static TABLE: [&(dyn Debug + Sync); 2] = [&Shown("behind two pointers"), &7];

        #[unsafe(no_mangle)]
        static EXPORTED: [u8; 12] = *b"for the host";

        #[unsafe(no_mangle)]
        fn show(index: usize, text: &mut String) {
            assert!(index != 9, "in a panic {:?}", Blamed);
            *text = format!("{:?}", TABLE[index]);
        }
    "#;
    const USED: [&str; 3] = ["in a method", "behind two pointers", "for the host"];
    const FOR_PANICS: [&str; 4] =
        ["in a panic ", "in a panic's argument", "index out of bounds", "program.rs"];

    fn compile(flags: &[&str]) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("program.rs"), PROGRAM).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--crate-type=cdylib", "--target", WASM_TARGET]);
        rustc.args(["-Copt-level=z", "-Clto", "-Cstrip=debuginfo"]).args(flags);
        rustc.arg(folder.path().join("program.rs")).arg("--out-dir").arg(folder.path());
        assert!(rustc.status().unwrap().success());
        fs::read(folder.path().join("program.wasm")).unwrap()
    }

    fn holds(module: &[u8], text: &str) -> bool {
        let module = walrus::Module::from_buffer(module).unwrap();
        module.data.iter().any(|data| String::from_utf8_lossy(&data.value).contains(text))
    }

    #[test]
    fn only_what_panics_need_goes_and_only_if_allowed() {
        let compiled = compile(&[LINKER_FLAG]);
        let [silent, talkative] = [false, true].map(|keeps| shrink(&compiled, keeps).unwrap());
        for text in USED {
            assert!(holds(&silent, text) && holds(&talkative, text), "{text}");
        }
        for text in FOR_PANICS {
            assert!(!holds(&silent, text) && holds(&talkative, text), "{text}");
        }
    }

    #[test]
    fn a_module_that_does_not_list_its_pointers_keeps_its_data() {
        let shrunk = shrink(&compile(&[]), false).unwrap();
        assert!(USED.iter().chain(&FOR_PANICS).all(|text| holds(&shrunk, text)));
    }

    #[test]
    fn what_is_not_a_module_is_refused() {
        assert!(shrink(b"<html>", false).is_err());
    }
}
