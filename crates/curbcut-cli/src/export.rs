//! `curbcut export`: writes the site as static files.

use std::fs;
use std::path::Path;

use crate::site::FILES;

pub fn run(folder: &Path) -> Result<(), String> {
    for file in FILES {
        let path = folder.join(file.path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .map_err(|cause| format!("cannot make the folder {}: {cause}", parent.display()))?;
        fs::write(&path, file.bytes)
            .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    }
    println!("Wrote {} files to {}", FILES.len(), folder.display());
    Ok(())
}
