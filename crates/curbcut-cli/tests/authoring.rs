//! `curbcut new`, `pin`, `build` and `dev`, in the cases that compile nothing. The browser tests
//! have the rest.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

const WORKFLOW: &str = ".github/workflows/pages.yml";
const URL: &str = "https://example.org/curbcut";

/// What it printed if it succeeded, and its complaint if not.
fn run(program: &str, folder: impl AsRef<Path>, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(program).current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn curbcut(folder: impl AsRef<Path>, arguments: &[&str]) -> Result<String, String> {
    run(env!("CARGO_BIN_EXE_curbcut"), folder, arguments)
}

fn metadata(folder: impl AsRef<Path>) -> Value {
    let json = run(env!("CARGO"), folder, &["metadata", "--no-deps", "--format-version=1"]);
    serde_json::from_str(&json.unwrap()).unwrap()
}

fn read(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

#[test]
fn awkward_names_make_crates_that_cargo_accepts() {
    let parent = tempdir().unwrap();
    for (folder, package, title) in [
        ("My Game", "my-game", "My Game"),
        ("2048", "game-2048", "2048"),
        ("a/b/fn", "fn-game", "Fn"),
        ("Jo's \"big\" \\ day", "jo-s-big-day", "Jo's \"big\" \\ Day"),
        ("x {y}", "x-y", "X {y}"),
    ] {
        curbcut(&parent, &["new", folder]).unwrap();
        let folder = parent.path().join(folder);
        let made = &metadata(&folder)["packages"][0];
        assert_eq!(made["name"], package);
        assert_eq!(made["metadata"]["curbcut"]["title"], title);
        let words = curbcut::Catalogue::new("en", read(&folder, "languages/en.ftl"));
        assert_eq!(words.phrase("title"), title);
    }
}

#[test]
fn a_folder_with_files_is_refused_and_left_as_it_was() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    let complaint = curbcut(&folder, &["new", "."]).unwrap_err();
    assert!(complaint.contains("already has README.md in it"), "{complaint}");
    assert!(curbcut(&folder, &["new", "README.md"]).unwrap_err().contains("README.md"));
    assert_eq!(read(folder.path(), "README.md"), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_fresh_git_repository_counts_as_empty() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("tides");
    fs::create_dir_all(folder.join(".git")).unwrap();
    assert!(curbcut(&folder, &["new", "."]).unwrap().contains("the crate `tides`"));
}

#[test]
fn inside_a_workspace_it_joins_only_if_the_members_match_it() {
    let root = tempdir().unwrap();
    let manifest = "[workspace]\nresolver = '3'\nmembers = ['games/*']\n";
    fs::write(root.path().join("Cargo.toml"), manifest).unwrap();
    curbcut(&root, &["new", "games/member"]).unwrap();
    curbcut(&root, &["new", "apart"]).unwrap();

    assert_eq!(read(root.path(), "Cargo.toml"), manifest);
    assert_eq!(metadata(&root)["packages"][0]["name"], "member");
    assert_eq!(metadata(root.path().join("apart"))["packages"][0]["name"], "apart");
}

#[test]
fn the_game_and_its_workflow_take_curbcut_from_the_chosen_source() {
    for (options, dependency, install) in [
        (
            &["--git", URL, "--rev", "abc"][..],
            format!("git = \"{URL}\", rev = \"abc\""),
            format!("--git '{URL}' --rev 'abc'\n"),
        ),
        (&["--version", "1.2.0"], "version = \"=1.2.0\"".into(), "--version '=1.2.0'\n".into()),
    ] {
        let folder = tempdir().unwrap();
        let said = curbcut(&folder, &[&["new", "."], options].concat()).unwrap();
        assert!(!said.contains("cannot reach"), "{said}");
        assert_eq!(read(folder.path(), "Cargo.toml").matches(&dependency).count(), 3);
        assert!(read(folder.path(), WORKFLOW).contains(&install));
    }
}

#[test]
fn a_source_that_cannot_work_makes_nothing() {
    let folder = tempdir().unwrap();
    for (options, fault) in [
        (["--path", "."], "no checkout of Curbcut"),
        (["--git", "git@example.org:curbcut"], "needs a full address"),
        (["--version", "1"], "all three numbers"),
    ] {
        let complaint = curbcut(&folder, &[&["new", "game"][..], &options].concat()).unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
    }
    assert!(!folder.path().join("game").exists());
}

#[test]
fn a_local_source_is_warned_of_and_the_line_that_is_offered_fixes_it() {
    let parent = tempdir().unwrap();
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let said = curbcut(&parent, &["new", "a/game", "--path", checkout.to_str().unwrap()]).unwrap();
    assert!(
        said.contains("GitHub cannot reach") && said.contains("curbcut pin --git URL"),
        "{said}"
    );
    curbcut(&parent, &["new", "b/game", "--git", URL]).unwrap();

    let [fixed, fresh] = ["a/game", "b/game"].map(|folder| parent.path().join(folder));
    let as_on_windows = |text: String| format!("\u{feff}{}", text.replace('\n', " \r\n"));
    fs::write(fixed.join("Cargo.toml"), as_on_windows(read(&fixed, "Cargo.toml"))).unwrap();
    curbcut(fixed.join("src"), &["pin", "--git", URL]).unwrap();
    assert_eq!(read(&fixed, "Cargo.toml"), as_on_windows(read(&fresh, "Cargo.toml")));
    assert_eq!(read(&fixed, WORKFLOW), read(&fresh, WORKFLOW));
}

#[test]
fn pin_changes_nothing_in_a_manifest_that_it_cannot_follow() {
    let folder = tempdir().unwrap();
    for dependency in ["curbcut.workspace = true", "[dependencies.curbcut]", "curbcut = {\n}"] {
        let manifest = format!("curbcut-web = {{ path = 'a' }}\n{dependency}\n");
        fs::write(folder.path().join("Cargo.toml"), &manifest).unwrap();
        let complaint = curbcut(&folder, &["pin", "--git", URL]).unwrap_err();
        assert!(complaint.contains("write `curbcut = { ... }` on one line"), "{complaint}");
        assert_eq!(read(folder.path(), "Cargo.toml"), manifest);
    }
}

#[test]
fn a_folder_with_no_game_is_told_how_to_get_one() {
    let [empty, other] = [(); 2].map(|()| tempdir().unwrap());
    run(env!("CARGO"), &other, &["init", "--name=other", "--vcs=none"]).unwrap();
    for folder in [&empty, &other] {
        for command in [&["build"][..], &["dev", "--port=0"]] {
            let complaint = curbcut(folder, command).unwrap_err();
            assert!(complaint.contains("make one with `curbcut new DIR`"), "{complaint}");
        }
    }
}

#[test]
fn a_site_is_not_written_among_its_own_sources() {
    let folder = tempdir().unwrap();
    curbcut(&folder, &["new", "."]).unwrap();
    let complaint = curbcut(&folder, &["build", "--out", "assets/site"]).unwrap_err();
    assert!(complaint.contains("choose an --out outside it"), "{complaint}");
}
