//! The fields of a JSON object, in the order that they were added.

use super::Record;
use std::collections::BTreeMap;

/// Up to this many, searching the list is quicker than keeping an index. Most objects are so small.
const FEW: usize = 16;

/// JSON text may repeat a name. Both fields are then kept, and a lookup finds the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Fields {
    list: Vec<(String, Record)>,
    /// The position of each name that comes after the first [`FEW`].
    index: BTreeMap<String, usize>,
}

impl Fields {
    pub fn as_slice(&self) -> &[(String, Record)] {
        &self.list
    }

    pub fn get(&self, name: &str) -> Option<&Record> {
        self.position(name).map(|position| &self.list[position].1)
    }

    pub fn get_or_add(&mut self, name: &str) -> &mut Record {
        let position = self.position(name).unwrap_or_else(|| {
            self.push(name.into(), Record::default());
            self.list.len() - 1
        });
        &mut self.list[position].1
    }

    pub fn push(&mut self, name: String, value: Record) {
        if self.list.len() >= FEW {
            self.index.entry(name.clone()).or_insert(self.list.len());
        }
        self.list.push((name, value));
    }

    pub fn remove_where(&mut self, is_gone: impl Fn(&str) -> bool) {
        if self.list.iter().any(|(name, _)| is_gone(name)) {
            let kept = std::mem::take(self).list.into_iter().filter(|(name, _)| !is_gone(name));
            kept.for_each(|(name, value)| self.push(name, value));
        }
    }

    fn position(&self, name: &str) -> Option<usize> {
        let early = self.list.iter().take(FEW).position(|(each, _)| each == name);
        early.or_else(|| self.index.get(name).copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(fields: &Fields, name: u32) -> Option<u32> {
        fields.get(&name.to_string())?.number(&[])
    }

    #[test]
    fn every_name_is_found_as_the_list_grows_and_shrinks() {
        let mut fields = Fields::default();
        for last in 0..100_u32 {
            *fields.get_or_add(&last.to_string()) = last.into();
            assert!((0..=last).all(|each| number(&fields, each) == Some(each)));
            assert_eq!(number(&fields, last + 1), None);
        }
        fields.remove_where(|name| name.ends_with('1'));
        assert!((0..100).all(|each| number(&fields, each) == (each % 10 != 1).then_some(each)));
    }

    #[test]
    fn of_two_with_one_name_the_first_is_found() {
        let mut fields = Fields::default();
        (0..200_u32).for_each(|value| fields.push((value % 100).to_string(), value.into()));
        assert!((0..100).all(|name| number(&fields, name) == Some(name)));
    }
}
