//! Joins ES modules into one classic script, so that building the site needs no Node.js.
//!
//! It knows only this package's own habits: each import is `import { a, b } from "./c.js";` on one
//! line, and each export declares one function, class or constant.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::Error;
use crate::script::compact;

/// Modules that have no file, each with the path that it is imported by and its source.
pub(crate) type Made<'a> = &'a [(PathBuf, &'a str)];

/// The script, and the files that went into it.
pub(crate) fn bundle(entry: &Path, made: Made<'_>) -> Result<(String, Vec<PathBuf>), Error> {
    let mut bundle = Bundle { made, paths: Vec::new(), script: String::new() };
    bundle.add(entry.to_owned())?;
    bundle.paths.retain(|path| made.iter().all(|(own, _)| own != path));
    Ok((format!("(() => {{\n\"use strict\";\n{}}})();\n", bundle.script), bundle.paths))
}

struct Bundle<'a> {
    made: Made<'a>,
    paths: Vec<PathBuf>,
    script: String,
}

impl Bundle<'_> {
    /// Writes a module after all that it imports, and returns the name of its exports.
    fn add(&mut self, path: PathBuf) -> Result<String, Error> {
        if let Some(number) = self.paths.iter().position(|known| *known == path) {
            return Ok(format!("module{number}"));
        }
        let name = format!("module{}", self.paths.len());
        self.paths.push(path.clone());
        let source = match self.made.iter().find(|(own, _)| *own == path) {
            Some((_, source)) => (*source).to_owned(),
            None => fs::read_to_string(&path).map_err(Error::at(&path))?,
        };
        let odd = |line: &str| Error::Bundle { file: path.clone(), line: line.to_owned() };

        let (mut body, mut exports) = (String::new(), Vec::new());
        for line in compact(&source).lines() {
            if let Some(import) = line.strip_prefix("import ") {
                let (names, file) = imported(import).ok_or_else(|| odd(line))?;
                let module = self.add(beside(&path, file))?;
                body.push_str(&format!("const {names} = {module};\n"));
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.push(declared(declaration).ok_or_else(|| odd(line))?.to_owned());
                body.extend([declaration, "\n"]);
            } else {
                body.extend([line, "\n"]);
            }
        }
        let exports = exports.join(", ");
        self.script +=
            &format!("const {name} = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
        Ok(name)
    }
}

fn imported(import: &str) -> Option<(&str, &str)> {
    let (names, file) = import.strip_suffix("\";")?.split_once(" from \"")?;
    (names.starts_with('{') && !names.contains(" as ") && file.starts_with('.'))
        .then_some((names, file))
}

pub(crate) fn declared(declaration: &str) -> Option<&str> {
    let keywords = ["function ", "async function ", "class ", "const "];
    let rest = keywords.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|it: char| !it.is_alphanumeric() && it != '_').next().filter(|it| !it.is_empty())
}

fn beside(importer: &Path, file: &str) -> PathBuf {
    let mut path = importer.parent().unwrap_or(importer).to_owned();
    for part in Path::new(file).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(modules: &[(&str, &str)]) -> Result<String, Error> {
        let made: Vec<_> = modules.iter().map(|&(path, source)| (path.into(), source)).collect();
        bundle(Path::new(modules[0].0), &made).map(|(script, _)| script)
    }

    #[test]
    fn each_module_comes_once_before_those_that_import_it() {
        let script = bundled(&[
            ("a/main.js", "import { b } from \"./in/b.js\";\nimport { c } from \"./c.js\";\nb(c);"),
            ("a/in/b.js", "import { c } from \"../c.js\";\nexport function b() {}"),
            ("a/c.js", "// One.\nexport const c = 1;"),
        ]);
        let expected = "(() => {\n\"use strict\";\n\
            const module2 = (() => {\nconst c = 1;\nreturn { c };\n})();\n\
            const module1 = (() => {\nconst { c } = module2;\nfunction b() {}\nreturn { b };\n})();\n\
            const module0 = (() => {\nconst { b } = module1;\nconst { c } = module2;\nb(c);\n\
            return {  };\n})();\n})();\n";
        assert_eq!(script.unwrap(), expected);
    }

    #[test]
    fn any_other_kind_of_import_or_export_is_refused() {
        for line in ["import a from \"./a.js\";", "import {", "export { a };", "export default 1;"]
        {
            let message = bundled(&[("main.js", line)]).unwrap_err().to_string();
            assert!(message.contains("main.js") && message.contains(line), "{message}");
        }
    }
}
