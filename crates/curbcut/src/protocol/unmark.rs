//! Takes the marks of languages out of all that is shown, for a host that has no use for them.

use super::{Effect, Node, Panel, View};
use crate::words::marks::remove;

impl Effect {
    pub(crate) fn remove_marks(&mut self) {
        match self {
            Self::Show(view) => view.for_each_text(&mut remove),
            Self::Highlight(Some(highlight)) => remove(&mut highlight.name),
            Self::Caption(text) | Self::Announce(_, text) => remove(text),
            _ => {}
        }
    }
}

impl View {
    pub(crate) fn for_each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        let own = [&mut self.title, &mut self.status, &mut self.world, &mut self.commands_label];
        let stock = self.stock.iter_mut().flat_map(|it| [&mut it.name, &mut it.figure]);
        let hints = self.hints.iter_mut().flat_map(|it| [&mut it.control, &mut it.does]);
        let texts = own.into_iter().chain([&mut self.mode]).chain(&mut self.prompt);
        texts.chain(stock).chain(hints).for_each(&mut *visit);
        if let Some(pad) = &mut self.pad {
            pad.button_labels.iter_mut().chain([&mut pad.label]).for_each(&mut *visit);
        }
        let lists = [&mut self.header, &mut self.placed, &mut self.commands];
        let nodes = lists.into_iter().flatten().chain(&mut self.pause).chain(&mut self.lead);
        nodes.for_each(|node| node.for_each_text(visit));
        self.panel.iter_mut().for_each(|panel| panel.for_each_text(visit));
    }
}

impl Panel {
    fn for_each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        let line = self.line.iter_mut().flat_map(|it| [&mut it.speaker, &mut it.text]);
        line.chain([&mut self.title, &mut self.text]).for_each(&mut *visit);
        self.nodes.iter_mut().for_each(|node| node.for_each_text(visit));
        if let Some(paging) = &mut self.paging {
            visit(&mut paging.label);
            paging.buttons.iter_mut().for_each(|node| node.for_each_text(visit));
        }
    }
}

impl Node {
    fn for_each_text(&mut self, visit: &mut impl FnMut(&mut String)) {
        [&mut self.label, &mut self.detail, &mut self.description]
            .into_iter()
            .for_each(&mut *visit);
        self.children.iter_mut().for_each(|child| child.for_each_text(visit));
    }
}
