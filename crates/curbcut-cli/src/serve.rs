//! `curbcut serve`: listens for browsers until it is stopped.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::other_hub::OtherHub;
use crate::respond::respond;

pub fn run(host: &str, port: u16, games: Option<&Path>) -> Result<(), String> {
    let router = match games.map(OtherHub::open).transpose()? {
        Some(hub) => {
            hub.notes().iter().for_each(|note| eprintln!("curbcut: {note}"));
            hub.router()
        }
        None => Router::new().fallback_service(get(respond)),
    };
    listen(host, port, router, |url| println!("Curbcut is at {url}"))
}

/// Calls `ready` with the address to open, once the port is ours.
pub fn listen(
    host: &str,
    port: u16,
    router: Router,
    ready: impl FnOnce(String),
) -> Result<(), String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|cause| format!("cannot start the server: {cause}"))?.block_on(async {
        let refusal = |cause| explain_refusal(host, port, &cause);
        let listener = TcpListener::bind((host, port)).await.map_err(refusal)?;
        let address = listener.local_addr().map_err(refusal)?;
        ready(url(address));

        axum::serve(listener, router).await.map_err(|cause| format!("the server stopped: {cause}"))
    })
}

fn explain_refusal(host: &str, port: u16, cause: &io::Error) -> String {
    if cause.kind() == ErrorKind::AddrInUse {
        format!(
            "port {port} on {host} is already in use; \
             choose another with --port, or any free one with --port 0"
        )
    } else {
        format!("cannot listen on {host}, port {port}: {cause}")
    }
}

/// Browsers refuse to open "every address", so that is shown as this machine's own.
fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

#[cfg(test)]
mod tests {
    use super::url;

    #[test]
    fn the_url_is_one_that_a_browser_opens() {
        assert_eq!(url("0.0.0.0:8642".parse().unwrap()), "http://127.0.0.1:8642/");
        assert_eq!(url("[::]:8642".parse().unwrap()), "http://[::1]:8642/");
    }
}
