//! `curbcut serve`, run as a user would and asked over a real socket.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use flate2::read::GzDecoder;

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

#[test]
fn another_list_of_games_can_be_served() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, r#"{"games": []}"#).unwrap();
    let server = Server::start_with(&["--games", file.path().to_str().unwrap()]);
    assert_eq!(server.get("/games.json").body, br#"{"games": []}"#);
}
