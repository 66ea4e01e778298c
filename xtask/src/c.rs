//! Builds the C library, and tests it from the languages that call it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::{cargo, command, is_on_path, run};
use crate::{Result, debian, folders, log};

/// Programs, each with its Debian package.
type Tools = &'static [(&'static str, &'static str)];

pub const C_TOOLS: Tools = &[("cc", "gcc"), ("c++", "g++"), ("valgrind", "valgrind")];
pub const CSHARP_TOOLS: Tools = &[("mcs", "mono-mcs"), ("mono", "mono-runtime")];

const CRATE: &str = "crates/curbcut-c";
const LAMPS: &str = "crates/curbcut/tests/data/lamps";
const STRICT: &str = "-g -Wall -Wextra -Wpedantic -Werror -Iinclude -Iexamples/explore";
/// The engine's phrases are read once and kept, in tables that valgrind takes for possibly lost.
const VALGRIND: &str = "--quiet --leak-check=full --error-exitcode=99 \
    --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect";
/// The library starts in the system's language.
const IN_ENGLISH: [(&str, &str); 1] = [("LANGUAGE", "en")];
const EXAMPLE: [&str; 6] = ["main", "island", "keys", "repeats", "speaker", "store"];

fn missing(tools: Tools) -> Vec<&'static str> {
    tools.iter().filter(|(program, _)| !is_on_path(program)).map(|(_, package)| *package).collect()
}

/// Why a step that needs these cannot run here, if it cannot.
pub fn obstacle(tools: Tools) -> Option<String> {
    if !cfg!(target_os = "linux") {
        return Some("the C library is tested only on Linux".into());
    }
    let missing = missing(tools).join(", ");
    (!missing.is_empty() && !debian::can_install()).then(|| format!("install {missing}"))
}

struct Library {
    /// Where cargo has put it.
    folder: PathBuf,
    /// Where the programs that use it go.
    programs: PathBuf,
}

impl Library {
    fn build(tools: Tools) -> Result<Self> {
        debian::install_missing(&missing(tools))?;
        run(&mut cargo("build --package curbcut-c"))?;
        let target = folders::target();
        let library = Self { folder: target.join("debug"), programs: target.join("c") };
        fs::create_dir_all(&library.programs)?;
        Ok(library)
    }

    fn link(&self, name: &str, sources: &[String], is_static: bool) -> Result<PathBuf> {
        let mut compiler = match sources[0].ends_with(".cpp") {
            true => command("c++", "-std=c++11"),
            false => command("cc", "-std=c99"),
        };
        let suffix = if is_static { "static" } else { "shared" };
        let program = self.programs.join(format!("{name}-{suffix}"));
        compiler.current_dir(CRATE).args(STRICT.split(' ')).args(sources).arg("-o").arg(&program);
        if is_static {
            compiler.arg(self.folder.join("libcurbcut_c.a")).args(["-ldl", "-lm"]);
        } else {
            compiler.arg("-L").arg(&self.folder).arg("-lcurbcut_c");
            compiler.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(&self.folder);
        }
        run(compiler.arg("-pthread"))?;
        Ok(program)
    }
}

pub fn test() -> Result {
    let library = Library::build(C_TOOLS)?;
    let sample = write_manuals_sample(&library.programs)?;
    for is_static in [true, false] {
        let link = |name, sources: &[String]| library.link(name, sources, is_static);
        let tests = ["driver", "mistakes", "playing", "maps", "storing", "clocks", "languages"];
        run(&mut valgrind(&link("tests", &tests.map(|name| format!("tests/c/{name}.c")))?))?;
        run(&mut valgrind(&link("cpp", &["tests/c/from_cpp.cpp".into()])?))?;
        expect(&mut valgrind(&link("manual", &[format!("{sample}.c")])?), &sample, "c")?;

        let replay = link("replay", &["tests/c/replay.c".into()])?;
        // Once waking only when told to, and once polling on every frame.
        for frame in ["0", "16"] {
            expect(valgrind(&replay).arg(frame), LAMPS, "script")?;
        }

        let example = EXAMPLE.map(|name| format!("examples/explore/{name}.c"));
        let with = |terminal: &str| [&example[..], &[terminal.into()]].concat();
        let real = link("explore", &with("examples/explore/terminal.c"))?;
        expect(valgrind(&real).args(["--silent", "speech=voice"]), &visit("one-key"), "keys")?;
        play_example(&link("explore-scripted", &with("tests/c/scripted_terminal.c"))?)?;
    }
    Ok(())
}

/// Writes the manual's program, and what it says that prints. Returns the two files' stem.
fn write_manuals_sample(folder: &Path) -> Result<String> {
    let stem = folder.join("manual");
    for (language, extension) in [("c", "c"), ("text", "transcript")] {
        fs::write(stem.with_extension(extension), manuals_sample(language)?)?;
    }
    Ok(stem.display().to_string())
}

fn manuals_sample(language: &str) -> Result<String> {
    let (manual, opening) = (fs::read_to_string("docs/c.md")?, format!("{language}\n"));
    let block = manual.split("```").find_map(|block| block.strip_prefix(&opening));
    Ok(block.ok_or("docs/c.md has lost a sample")?.into())
}

/// The last visit takes up what the one before it stored.
fn play_example(program: &Path) -> Result {
    let save = program.with_extension("save");
    let play = |name, setup: &str| {
        let mut example = valgrind(program);
        example.arg("--silent").args(setup.split(' ')).arg("--save").arg(&save);
        expect(&mut example, &visit(name), "keys")
    };
    for (name, setup) in [
        ("keyboard", "speech=voice"),
        ("held", "scheme=one-switch scan=3000"),
        ("switch", "scheme=one-switch&scan=1000"),
    ] {
        fs::write(&save, "")?;
        play(name, setup)?;
    }
    play("return", "")
}

pub fn test_csharp() -> Result {
    let library = Library::build(CSHARP_TOOLS)?;
    let (program, manual) = (library.programs.join("mod.exe"), library.programs.join("Manual.cs"));
    let around = fs::read_to_string(format!("{CRATE}/tests/csharp/Manual.cs"))?;
    fs::write(&manual, around.replace("// THE SAMPLE", &manuals_sample("csharp")?))?;
    for source in [Path::new("tests/csharp/Mod.cs"), &manual] {
        let mut compiler = command("mcs", "-warnaserror examples/csharp/Curbcut.cs");
        run(compiler.current_dir(CRATE).arg(source).arg(format!("-out:{}", program.display())))?;
        run(Command::new("mono")
            .arg(&program)
            .envs(IN_ENGLISH)
            .env("LD_LIBRARY_PATH", &library.folder))?;
    }
    Ok(())
}

fn valgrind(program: &Path) -> Command {
    let mut valgrind = command("valgrind", VALGRIND);
    valgrind.arg(program).envs(IN_ENGLISH);
    valgrind
}

fn visit(name: &str) -> String {
    format!("{CRATE}/tests/explore/{name}")
}

/// Given the file `stem.extension`, the program must print `stem.transcript`.
fn expect(program: &mut Command, stem: &str, extension: &str) -> Result {
    let (input, transcript) = (format!("{stem}.{extension}"), format!("{stem}.transcript"));
    log::say(&format!("Playing {input}."));
    let output = program.stdin(File::open(&input)?).stderr(log::stream()?).output()?;
    if !output.status.success() {
        return Err(format!("playing {input} failed ({})", output.status).into());
    }
    if output.stdout != fs::read(&transcript)? {
        log::say(&String::from_utf8_lossy(&output.stdout));
        return Err(format!("what {input} printed is not {transcript}").into());
    }
    Ok(())
}
