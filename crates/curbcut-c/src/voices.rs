//! The list of a synthesiser's voices.

use curbcut::host::Voice;
use curbcut_data::{NoTiles, readable};

struct Offered(Voice);

readable! {
    Voice: Offered = |reader| { name: String, language: String, default: bool, } {
        Offered(Voice { name, language, default, local: true })
    }
}

pub(crate) fn read(json: &str) -> Result<Vec<Voice>, String> {
    let offered: Vec<Offered> = curbcut_data::read(json, &mut NoTiles)?;
    Ok(offered.into_iter().map(|offered| offered.0).collect())
}
