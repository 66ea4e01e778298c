//! `curbcut export`: writes the site as static files.

use std::fs;
use std::path::Path;

use curbcut::Record;

use crate::site::{self, FILES, GAME_LIST};

pub fn run(folder: &Path, report: Option<&str>) -> Result<(), String> {
    let list = report.map(list_with_report).transpose()?;
    for file in FILES {
        let path = folder.join(file.path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .map_err(|cause| format!("cannot make the folder {}: {cause}", parent.display()))?;
        let own = list.as_deref().filter(|_| file.path == GAME_LIST);
        fs::write(&path, own.map_or(file.bytes, str::as_bytes))
            .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    }
    println!("Wrote {} files to {}", FILES.len(), folder.display());
    Ok(())
}

fn list_with_report(address: &str) -> Result<String, String> {
    if !curbcut_hub::is_report_address(address) {
        return Err(format!("--report needs an https:// or a mailto: address, not \"{address}\""));
    }
    let mut list: Record =
        site::game_list().parse().map_err(|cause| format!("{GAME_LIST}: {cause}"))?;
    list.set(&["report"], address);
    Ok(format!("{list}\n"))
}
