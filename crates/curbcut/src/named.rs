//! Finds things by name, however many there are. The standard hash map would add kilobytes to every
//! game, and forget their order.

/// So few are quicker to look through than to index.
const FEW: usize = 8;

/// Where each name is in a list that the caller keeps. Of two that are the same, it finds the first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Places(Box<[u32]>);

/// The name at a place in that list.
type Names<'a, 'b> = &'a dyn Fn(usize) -> &'b str;

impl Places {
    const VACANT: u32 = u32::MAX;

    pub fn of(count: usize, names: Names<'_, '_>) -> Self {
        let mut places = Self(vec![Self::VACANT; if count > FEW { count * 4 } else { 0 }].into());
        (0..count).for_each(|place| places.note(place, names));
        places
    }

    pub fn find(&self, name: &str, count: usize, names: Names<'_, '_>) -> Option<usize> {
        if self.0.is_empty() {
            return (0..count).find(|&place| names(place) == name);
        }
        Some(self.0[self.slot(name, names)]).filter(|&it| it != Self::VACANT).map(|it| it as usize)
    }

    /// Takes in the name that has been added to the end of the list.
    fn grow(&mut self, count: usize, names: Names<'_, '_>) {
        if count * 2 > self.0.len() {
            *self = Self::of(count, names)
        } else {
            self.note(count - 1, names)
        }
    }

    fn note(&mut self, place: usize, names: Names<'_, '_>) {
        if !self.0.is_empty() {
            let slot = &mut self.0[self.slot(names(place), names)];
            *slot = (*slot).min(place as u32);
        }
    }

    /// Where the name is, or would go.
    fn slot(&self, name: &str, names: Names<'_, '_>) -> usize {
        let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let mut slot = name.bytes().fold(0x811c_9dc5, fnv) as usize % self.0.len();
        while self.0[slot] != Self::VACANT && names(self.0[slot] as usize) != name {
            slot = (slot + 1) % self.0.len();
        }
        slot
    }
}

/// Values under names, in the order that they were added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Named<T> {
    entries: Vec<(String, T)>,
    places: Places,
}

impl<T: Default> Named<T> {
    pub fn new(entries: Vec<(String, T)>) -> Self {
        Self { places: Places::of(entries.len(), &|place| &entries[place].0), entries }
    }

    pub fn entries(&self) -> &[(String, T)] {
        &self.entries
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.place(name).map(|place| &self.entries[place].1)
    }

    /// Adds the default, if there is nothing under this name yet.
    pub fn make(&mut self, name: &str) -> &mut T {
        let place = self.place(name).unwrap_or_else(|| {
            self.entries.push((name.into(), T::default()));
            self.places.grow(self.entries.len(), &|place| &self.entries[place].0);
            self.entries.len() - 1
        });
        &mut self.entries[place].1
    }

    pub fn remove(&mut self, is_gone: &dyn Fn(&str) -> bool) {
        let count = self.entries.len();
        self.entries.retain(|(name, _)| !is_gone(name));
        if self.entries.len() < count {
            *self = Self::new(std::mem::take(&mut self.entries));
        }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.places.find(name, self.entries.len(), &|place| &self.entries[place].0)
    }
}

impl<T: PartialEq> PartialEq for Named<T> {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl<T: Eq> Eq for Named<T> {}

#[cfg(test)]
mod tests {
    use super::Named;

    #[test]
    fn every_name_is_found_as_the_list_grows_and_shrinks() {
        let mut named = Named::default();
        for count in 0..100 {
            *named.make(&count.to_string()) = count;
            assert!((0..=count).all(|each| named.get(&each.to_string()) == Some(&each)));
            assert_eq!((named.get("other"), named.entries().len()), (None, count + 1));
        }
        named.remove(&|name| name.ends_with('1'));
        assert_eq!((named.get("41"), named.get("42")), (None, Some(&42)));
    }

    #[test]
    fn of_two_with_one_name_the_first_is_found() {
        for count in [2, 200] {
            let named = Named::new((0..count).map(|n| ((n / 2).to_string(), n)).collect());
            assert!((0..count / 2).all(|n| named.get(&n.to_string()) == Some(&(2 * n))));
        }
    }
}
