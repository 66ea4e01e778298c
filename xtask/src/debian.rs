//! Installs system packages, where the system is Debian's kind and we are root.

use crate::process::{ask, command, is_on_path, run, turn_to_install};
use crate::{Result, log};

pub fn is_this_system() -> bool {
    is_on_path("apt-get") && is_on_path("dpkg-query")
}

pub fn can_install() -> bool {
    is_this_system() && ask(&mut command("id", "-u")).as_deref() == Some("0")
}

pub fn missing<'a>(packages: &[&'a str]) -> Vec<&'a str> {
    let status = |name| ask(command("dpkg-query", "-W -f=${db:Status-Status}").arg(name));
    packages.iter().copied().filter(|&name| status(name).as_deref() != Some("installed")).collect()
}

pub fn install_missing(packages: &[&str]) -> Result {
    let _turn = turn_to_install();
    let missing = missing(packages);
    if missing.is_empty() {
        return Ok(());
    }
    log::say(&format!("Installing Debian packages that are missing: {}.", missing.join(", ")));
    // One unreachable source fails the update, though the others may have all that we need.
    if let Err(error) = run(&mut command("apt-get", "update --quiet")) {
        log::say(&format!("{error}; trying the installation anyway."));
    }
    run(command("apt-get", "install --quiet --yes --no-install-recommends")
        .args(missing)
        .env("DEBIAN_FRONTEND", "noninteractive"))
}
