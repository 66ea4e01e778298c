//! What goes into a script, and what is refused.

use std::fs;

use curbcut_bundler::{Script, bundle};

/// Bundles `main.js`, beside a generated `in/made.js`.
fn bundled(main: &str) -> Result<Script, String> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().canonicalize().unwrap();
    fs::write(folder.join("main.js"), main).unwrap();
    fs::write(folder.join("shared.js"), "// Why.\nexport const once = count('é');").unwrap();
    let made = "import { once } from '../shared.js';\nexport default () => once;";
    let script = bundle(&folder.join("main.js"), &[(folder.join("in").join("made.js"), made)]);
    script.map_err(|error| format!("{error:#}"))
}

#[test]
fn each_module_comes_once_and_before_its_importer_with_no_comments() {
    let main =
        "import made from './in/made.js';\nimport { once } from './shared.js';\nuse(made, once);";
    let Script { code, files } = bundled(main).unwrap();

    assert_eq!(code.matches("count(").count(), 1, "{code}");
    assert!(code.find("count(") < code.find("use("), "{code}");
    assert!(code.is_ascii() && !code.contains("Why") && !code.contains("import"), "{code}");
    let names: Vec<_> = files.iter().filter_map(|file| file.file_name()).collect();
    assert_eq!(names, ["main.js", "shared.js"]);
}

#[test]
fn a_mistake_is_named_with_its_file() {
    for (main, cause) in [
        ("let a;\nlet = = 1;", "main.js:2: "),
        ("import './lost.js';", "lost.js"),
        ("import 'three';", "main.js imports three; use a relative path"),
    ] {
        let message = bundled(main).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
