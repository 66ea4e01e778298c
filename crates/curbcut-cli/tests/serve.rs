//! `curbcut serve`, run as a user would and asked over a real socket.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use flate2::read::GzDecoder;
use tempfile::TempDir;

fn curbcut() -> Command {
    Command::new(env!("CARGO_BIN_EXE_curbcut"))
}

struct Server {
    process: Child,
    address: String,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        Self::start_with(&[])
    }

    fn start_with(options: &[&str]) -> Self {
        let process =
            curbcut().args(["serve", "--port", "0"]).args(options).stdout(Stdio::piped()).spawn();
        let mut server = Self { process: process.unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.split_once("http://").expect("the first line has the URL");
        server.address = address.trim_end().trim_end_matches('/').to_owned();
        server
    }

    fn get(&self, target: &str) -> Reply {
        self.ask("GET", target, "identity")
    }

    fn ask(&self, method: &str, target: &str, encodings: &str) -> Reply {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        let request = format!("{method} {target} HTTP/1.0\r\nAccept-Encoding: {encodings}\r\n\r\n");
        socket.write_all(request.as_bytes()).unwrap();
        let mut head = Vec::new();
        socket.read_to_end(&mut head).unwrap();

        let body = head.split_off(head.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(head).unwrap();
        Reply { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

#[test]
fn listens_on_loopback_and_prints_the_real_port() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn serves_what_export_writes_with_the_right_types() {
    let exported = tempfile::tempdir().unwrap();
    assert!(curbcut().arg("export").arg(exported.path()).output().unwrap().status.success());
    let server = Server::start();

    for (target, file, media_type) in [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/sokoban/?level=3", "sokoban/index.html", "text/html; charset=utf-8"),
        ("/sokoban/game.js", "sokoban/game.js", "text/javascript; charset=utf-8"),
        ("/sokoban/game%2Ewasm", "sokoban/game.wasm", "application/wasm"),
    ] {
        let reply = server.get(target);
        assert_eq!(reply.header("content-type"), Some(media_type), "{target}");
        assert!(reply.body == fs::read(exported.path().join(file)).unwrap(), "{target}");
    }
}

#[test]
fn compresses_only_for_a_client_that_accepts_gzip() {
    let server = Server::start();
    let plain = server.get("/").body;

    for accepted in ["gzip", "br, GZIP;q=0.5"] {
        let reply = server.ask("GET", "/", accepted);
        assert_eq!(reply.header("content-encoding"), Some("gzip"), "{accepted}");
        assert_eq!(reply.header("vary"), Some("Accept-Encoding"));
        let mut unpacked = Vec::new();
        GzDecoder::new(reply.body.as_slice()).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, plain);
    }
    for refused in ["", "br", "gzip;q=0", "br, gzip; q=0.0"] {
        let reply = server.ask("GET", "/", refused);
        assert_eq!(reply.header("content-encoding"), None, "{refused}");
        assert_eq!(reply.body, plain);
    }
}

#[test]
fn a_game_without_its_slash_redirects_and_keeps_the_query() {
    let server = Server::start();
    for (target, location) in
        [("/sokoban", "/sokoban/"), ("/sokoban?level=3&a=%20", "/sokoban/?level=3&a=%20")]
    {
        let reply = server.get(target);
        assert_eq!((reply.status, reply.header("location")), (307, Some(location)));
    }
}

#[test]
fn anything_else_is_a_plain_404() {
    let server = Server::start();
    for target in ["/chess/", "//sokoban", "/sokoban%2F", "/game.js/", "/../Cargo.toml", "/%ff%00"]
    {
        let reply = server.get(target);
        assert_eq!((reply.status, reply.body.as_slice()), (404, &b"Not found\n"[..]), "{target}");
    }
}

#[test]
fn head_has_no_body_and_post_is_refused() {
    let server = Server::start();
    let head = server.ask("HEAD", "/", "identity");
    assert_eq!((head.status, head.body.len()), (200, 0));
    assert_eq!(server.ask("POST", "/", "identity").status, 405);
}

#[test]
fn says_when_its_port_is_taken() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = curbcut().args(["serve", "--port", &port]).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(&format!("port {port} on 127.0.0.1 is already in use")), "{message}");
}

const DARTS: &str =
    r#"{"games": [{"id": "darts", "title": "Darts", "path": "apps/games/DARTS/index.html"}]}"#;

/// A folder that holds `secret.txt`, and beside it a hub whose list is at `list`.
fn other_hub(list: &str, text: &[u8]) -> (TempDir, Server) {
    let outer = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &[u8]| {
        let path = outer.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write(&format!("hub/{list}"), text);
    for path in ["secret.txt", "hub-backup/secret.txt", "hub/.git/config"] {
        write(path, b"secret");
    }
    for path in [
        "apps/games/DARTS/index.html",
        "apps/games/DARTS/big win.wav",
        "index.html",
        "service-worker.js",
        "shared/extra.js",
        "shared/scan-manager.js",
        "sokoban/game.js",
    ] {
        write(&format!("hub/{path}"), b"theirs");
    }
    let list = outer.path().join("hub").join(list);
    let server = Server::start_with(&["--games", list.to_str().unwrap()]);
    (outer, server)
}

fn listed(server: &Server) -> (Vec<String>, String) {
    let list: serde_json::Value = serde_json::from_slice(&server.get("/games.json").body).unwrap();
    let ids = list["games"].as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap());
    (ids.map(String::from).collect(), list["faults"][0].as_str().unwrap_or_default().into())
}

#[test]
fn another_hubs_games_are_listed_after_ours_and_served_from_its_folder() {
    let mut expected = listed(&Server::start()).0;
    expected.push("darts".into());
    for list in ["apps/games/games.json", "my games.json"] {
        let (_folder, server) = other_hub(list, DARTS.as_bytes());
        assert_eq!(listed(&server), (expected.clone(), String::new()));
        for target in ["/apps/games/DARTS/", "/apps/games/DARTS/big%20win.wav", "/shared/extra.js"]
        {
            assert_eq!(server.get(target).body, b"theirs", "{target}");
        }
        assert_eq!(server.get("/apps/games/DARTS").status, 307);
    }
}

#[test]
fn its_files_never_stand_in_for_ours() {
    let (_folder, server) = other_hub("apps/games/games.json", DARTS.as_bytes());
    let plain = Server::start();
    for target in ["/", "/index.html", "/service-worker.js", "/sokoban/game.js"] {
        assert!(server.get(target).body == plain.get(target).body, "{target}");
    }
    for target in ["/shared/scan-manager.js", "/apps/shared/scan-manager.js?v=2"] {
        let script = String::from_utf8(server.get(target).body).unwrap();
        assert!(script.contains("window.NarbeScanManager"), "{target}");
    }
    let as_a_worker = server.ask("GET", "/shared/extra.js", "identity\r\nService-Worker: script");
    assert_eq!(as_a_worker.status, 404);
}

#[test]
fn nothing_outside_its_folder_or_hidden_in_it_is_served() {
    let (folder, server) = other_hub("apps/games/games.json", DARTS.as_bytes());
    #[cfg(unix)]
    for (link, to) in [
        ("out", ".."),
        ("out.txt", "../secret.txt"),
        ("near", "../hub-backup"),
        ("git", ".git"),
        ("in.js", "shared/extra.js"),
    ] {
        std::os::unix::fs::symlink(to, folder.path().join("hub").join(link)).unwrap();
    }
    let absolute = format!("/{}", folder.path().join("secret.txt").display());
    for target in [
        "/../secret.txt",
        "/apps/../../secret.txt",
        "/%2e%2e/secret.txt",
        "/apps%2f..%2f..%2fsecret.txt",
        "/%252e%252e/secret.txt",
        "/..%5csecret.txt",
        "/apps%5c..%5c..%5csecret.txt",
        "/shared/extra.js%00",
        "/out/secret.txt",
        "/out.txt",
        "/near/secret.txt",
        "/.git/config",
        "/git/config",
        "/apps/",
        &absolute.replace('\\', "/"),
    ] {
        assert_eq!(server.get(target).status, 404, "{target}");
    }
    #[cfg(unix)]
    assert_eq!(server.get("/in.js").body, b"theirs");
}

#[test]
fn a_bad_list_leaves_our_games_and_a_mended_one_needs_no_restart() {
    let (folder, server) = other_hub("games.json", b"{\"games\": [,]}");
    let (ids, fault) = listed(&server);
    assert!(ids.contains(&"sokoban".into()) && fault.contains("could not be read"), "{fault}");

    fs::write(folder.path().join("hub/games.json"), DARTS).unwrap();
    assert_eq!(listed(&server).0.last().unwrap(), "darts");
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let text = r#"{"games": [{"id": "a", "title": "Größe", "path": "a.html"}]}"#;
    let (folder, server) = other_hub("games.json", text.as_bytes());
    let clean = String::from_utf8(server.get("/games.json").body).unwrap();
    assert!(clean.contains("Größe"));

    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252: Vec<u8> = text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    for bytes in [utf16, windows_1252] {
        fs::write(folder.path().join("hub/games.json"), bytes).unwrap();
        assert_eq!(String::from_utf8(server.get("/games.json").body).unwrap(), clean);
    }
}

#[test]
fn a_list_that_is_not_there_is_named() {
    let output = curbcut().args(["serve", "--port", "0", "--games", "no-such.json"]).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot read no-such.json"));
}

#[test]
fn many_connections_at_once_are_all_answered_whatever_others_leave_unfinished() {
    let server = Server::start();
    let starts: [&[u8]; 4] =
        [b"", b"GET /sok", b"\x16\x03\x01\0", b"GET /game.wasm HTTP/1.1\r\n\r\n"];
    let stall = |start: &&[u8]| {
        let mut socket = TcpStream::connect(&server.address).unwrap();
        socket.write_all(start).unwrap();
        socket
    };
    let stalled: Vec<_> = starts.iter().cycle().take(120).map(stall).collect();
    let page = server.get("/sokoban/").body;
    std::thread::scope(|scope| {
        for _ in 0..100 {
            scope.spawn(|| assert!(server.get("/sokoban/").body == page));
        }
    });
    drop(stalled);
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn an_odd_path_gets_a_refusal_and_the_server_goes_on() {
    let server = Server::start();
    let long = format!("/{}", "a/".repeat(20_000));
    for target in [&long, "*", "sokoban", "/%", "/%2e%2e/%2e%2e/", "/a\\..\\b", "/é", "/a b"] {
        assert!(matches!(server.get(target).status, 400 | 404 | 414), "{target:.20}");
    }
    assert_eq!(server.get("/").status, 200);
}
