//! Real builds of a small program, with one dependency that cargo takes from a git repository.

use std::time::SystemTime;

use tempfile::TempDir;

use super::*;
use crate::process::cargo;

struct Machine {
    folder: TempDir,
    cache: Cache,
}

impl Machine {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("library");
        write(&library.join("Cargo.toml"), "[package]\nname = 'library'\nedition = '2024'");
        write(&library.join("build.rs"), "fn main() {}");
        write(&library.join("src/lib.rs"), "pub const WORD: &str = \"hello\";");
        let commit = "-c user.name=a -c user.email=a@example.org commit --no-gpg-sign --message=a";
        for arguments in ["init", "add .", commit] {
            output(command("git", arguments).current_dir(&library)).unwrap();
        }
        let cache = Cache {
            folder: folder.path().join("compiled"),
            compiler: "rustc-1".into(),
            max_entry_bytes: MAX_ENTRY_BYTES,
        };
        Self { folder, cache }
    }

    /// A checkout whose program greets `name`. Its source looks older than anything compiled.
    fn checkout(&self, name: &str) -> Entry {
        let root = self.folder.path().join(name);
        let library = format!("file://{}", self.folder.path().join("library").display());
        let manifest = format!(
            "[package]\nname = 'program'\nedition = '2024'\n[dependencies]\nlibrary.git = '{library}'"
        );
        write(&root.join("Cargo.toml"), &manifest);
        let main = format!("fn main() {{ print!(\"{{}} {name}\", library::WORD) }}");
        write(&root.join("src/main.rs"), &main).set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let (target, lock_file) = (root.join("target"), root.join("Cargo.lock"));
        let entry = Entry { name: "test", target, profiles: &["debug"], lock_file };
        self.cargo(&entry, "generate-lockfile");
        entry
    }

    /// All that it printed.
    fn cargo(&self, entry: &Entry, arguments: &str) -> String {
        let mut cargo = cargo(arguments);
        cargo.current_dir(entry.target.parent().unwrap()).env("CARGO_TARGET_DIR", &entry.target);
        cargo.env("CARGO_HOME", self.folder.path().join("cargo")).env("CARGO_TERM_COLOR", "never");
        let output = cargo.env_remove("CARGO_NET_OFFLINE").output().unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert!(output.status.success(), "{said}");
        said
    }

    fn build_and_save(&self, name: &str) -> Entry {
        let entry = self.checkout(name);
        self.cargo(&entry, "build");
        entry.save_to(&self.cache).unwrap();
        entry
    }

    fn stored_files(&self, entry: &Entry) -> usize {
        entry.dependencies_in(&self.cache.entries().join(entry.name)).unwrap().len()
    }
}

fn write(path: &Path, text: &str) -> File {
    create_parent(path).unwrap();
    fs::write(path, text).unwrap();
    File::options().write(true).open(path).unwrap()
}

#[test]
fn another_checkout_reuses_the_dependency_and_compiles_its_own_code() {
    let machine = Machine::new();
    fs::remove_dir_all(machine.build_and_save("first").target).unwrap();

    let second = machine.checkout("second");
    second.restore_from(&machine.cache).unwrap();
    let said = machine.cargo(&second, "run");
    assert!(said.ends_with("hello second") && !said.contains("Compiling library"), "{said}");
}

#[test]
fn a_fuller_build_replaces_the_entry_but_not_while_cargo_is_at_work() {
    let machine = Machine::new();
    let entry = machine.build_and_save("first");
    let before = machine.stored_files(&entry);
    machine.cargo(&entry, "check");

    let build_under_way = File::create(entry.target.join("debug/.cargo-lock")).unwrap();
    build_under_way.lock().unwrap();
    entry.save_to(&machine.cache).unwrap();
    assert_eq!(machine.stored_files(&entry), before);

    build_under_way.unlock().unwrap();
    entry.save_to(&machine.cache).unwrap();
    let after = machine.stored_files(&entry);
    assert!(after > before);
    machine.build_and_save("smaller");
    assert_eq!(machine.stored_files(&entry), after);
}

#[test]
fn the_cache_keeps_one_compiler_and_nothing_past_its_limit() {
    let mut machine = Machine::new();
    let entry = machine.build_and_save("first");
    machine.cache.compiler = "rustc-2".into();
    entry.save_to(&machine.cache).unwrap();
    assert_eq!(names_in(&machine.cache.folder).unwrap(), ["rustc-2"]);

    machine.cache.max_entry_bytes = 1;
    machine.cargo(&entry, "check");
    assert!(entry.save_to(&machine.cache).is_err());
    assert_eq!(machine.stored_files(&entry), 0);
}
