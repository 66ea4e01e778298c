//! Finds a site's pages among a workspace's packages.

use crate::table::Table;
use crate::workspace::Package;
use crate::{Error, Page, Workspace, is_inside};

impl Workspace {
    /// The pages of the site that the opened folder is part of, as their `Cargo.toml` files
    /// describe them: those with these names, or else all. The front page comes first.
    pub fn pages(&self, names: &[String]) -> Result<Vec<Page>, Error> {
        let front = Table::of(self.front()?)?;
        let mut pages = vec![front.front_page()?];
        for name in front.pages() {
            let package = self.package(&name).map_err(|error| front.fault(error.to_string()))?;
            if pages.iter().any(|page| page.package == name) {
                return Err(front.fault(format!("`pages` would put `{name}` in the site twice")));
            }
            pages.push(Table::of(package)?.inner_page()?);
        }
        let known: Vec<_> = pages.iter().map(Page::name).collect();
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            return Err(Error::NoPage { name: name.clone(), known: known.join(", ") });
        }
        pages.retain(|page| names.is_empty() || names.contains(&page.binary));
        Ok(pages)
    }

    fn front(&self) -> Result<&Package, Error> {
        let games: Vec<_> = self.packages.iter().filter(|package| package.is_game()).collect();
        let around = games.iter().filter(|game| is_inside(&self.opened, &game.folder));
        let candidates = match around.max_by_key(|game| &game.folder) {
            Some(&here) => vec![here],
            // Beside games that are described, the others are examples and test pages.
            None if games.iter().any(|game| game.is_described()) => {
                games.into_iter().filter(|game| game.is_described()).collect()
            }
            None => games,
        };
        let mut fronts: Vec<_> = candidates.into_iter().map(|game| self.front_of(game)).collect();
        fronts.sort_by_key(|front| &front.name);
        fronts.dedup_by_key(|front| &front.name);
        match fronts[..] {
            [only] => Ok(only),
            [] => Err(Error::NoGame(self.opened.clone())),
            _ => {
                // A misspelt `pages` is the likeliest cause.
                fronts.iter().try_for_each(|front| Table::of(front).map(drop))?;
                let names: Vec<_> = fronts.iter().map(|front| front.name.as_str()).collect();
                Err(Error::SeveralSites(names.join(", ")))
            }
        }
    }

    fn front_of<'a>(&'a self, game: &'a Package) -> &'a Package {
        let names_it = |other: &&Package| {
            other.table["pages"].as_array().is_some_and(|all| all.contains(&game.name[..].into()))
        };
        self.packages.iter().find(names_it).unwrap_or(game)
    }
}
