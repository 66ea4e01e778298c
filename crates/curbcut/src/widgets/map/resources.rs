//! The resource list, and the way to each resource's source.

use super::commands::{DIGITS, on_digit};
use super::explorer::{Answer, Explorer, Mode};
use crate::context::Context;
use crate::map::{KindId, Resource};
use crate::operation::{MapMenu, MapOp, Op, Page};
use crate::protocol::Amount;
use crate::{Command, Icon, Item, Rank, Screen};

impl Explorer {
    fn amount(&self, resource: &Resource) -> String {
        self.words.pair(&resource.name, &resource.amount)
    }

    /// The resources that are kept in view, and then a reminder if time is stopped.
    pub(super) fn stock(&self) -> Vec<Amount> {
        let amount = |resource: &Resource| {
            let (picture, figure) = resource.shown.clone()?;
            Some(Amount { name: resource.name.clone(), picture, figure })
        };
        let mut stock: Vec<_> = self.map.resources.iter().filter_map(amount).collect();
        if !stock.is_empty() && !self.stoppage().is_empty() {
            stock.push(Amount { figure: self.stoppage().into(), ..Amount::default() });
        }
        stock
    }

    fn source_here(&self, resource: &Resource) -> Option<KindId> {
        let mut tiles = self.map.tiles.iter().filter(|(_, tile)| tile.region == self.region);
        resource.source.filter(|&source| tiles.any(|(_, tile)| tile.kind() == source))
    }

    pub(super) fn resources_page(&self, context: &Context) -> Screen {
        let item = |(index, resource): (usize, &Resource)| {
            let op = match self.source_here(resource) {
                Some(_) => Op::Open(Page::Map(MapMenu::Resource(index))),
                None => Op::Restate,
            };
            resource_item(index, resource).value(&resource.amount).does(op)
        };
        context.submenu("map.resources").items((0..).zip(&self.map.resources).map(item))
    }

    pub(super) fn source_page(&self, context: &Context, index: usize) -> Screen {
        let mut screen = context.submenu("map.resources");
        let Some(resource) = self.map.resources.get(index) else { return screen };
        (screen.id, screen.title) =
            (resource_item(index, resource).id.clone(), self.amount(resource));
        screen.items(self.source_here(resource).map(|kind| {
            let name = &self.map.tiles.kind(kind).one;
            Item::new("curbcut:map.nearest", self.words.fill("map.nearest", &[("kind", name)]))
                .icon(Icon::Search)
                .does(Op::Map(MapOp::Find(kind)))
        }))
    }

    /// A scan says each resource by itself, so its player is spared the digits.
    pub(super) fn ask_which_resource(&mut self, says_digits: bool) -> Answer {
        self.enter(Mode::WhichResource, "");
        let mut prompt = self.phrase("map.which-resource");
        for (digit, resource) in DIGITS.iter().zip(&self.map.resources).filter(|_| says_digits) {
            self.words.append(&mut prompt, &self.words.pair(&digit.to_string(), &resource.name));
        }
        Answer::Say(prompt)
    }

    /// Every digit is answered, since a browser would take Ctrl and a spare one for a change of tab.
    pub(super) fn digit_commands(&self) -> Vec<Command> {
        let command = |(index, digit): (usize, u32)| {
            let resource = self.map.resources.get(index);
            let spare = || Item::new(format!("curbcut:map.spare.{digit}"), digit.to_string());
            let item = resource.map_or_else(spare, |resource| resource_item(index, resource));
            let command = on_digit(&item.does(Op::Map(MapOp::SayAmount(index))), digit);
            command.rank(if resource.is_some() { Rank::Frequent } else { Rank::Shortcut })
        };
        (0..).zip(DIGITS).map(command).collect()
    }

    pub(super) fn say_amount(&mut self, index: usize) -> Answer {
        self.enter(Mode::Free, "");
        match self.map.resources.get(index) {
            Some(resource) => Answer::Say(self.amount(resource)),
            None => Answer::Refuse(self.numbered("map.no-resource", DIGITS[index])),
        }
    }
}

fn resource_item(index: usize, resource: &Resource) -> Item {
    let picture = resource.shown.as_ref().map(|(picture, _)| picture.clone());
    Item { picture, ..Item::new(format!("curbcut:map.resource.{index}"), &resource.name) }
}
