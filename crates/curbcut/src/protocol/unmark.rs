//! Takes the marks of languages out of all that is shown, for a host that has no use for them.

use super::{Effect, Node, Panel, View};
use crate::words::marks::remove;

impl Effect {
    pub(crate) fn remove_marks(&mut self) {
        match self {
            Self::Show(view) => view.remove_marks(),
            Self::Highlight(Some(highlight)) => remove(&mut highlight.name),
            Self::Caption(text) | Self::Announce(_, text) => remove(text),
            _ => {}
        }
    }
}

impl View {
    fn remove_marks(&mut self) {
        let own = [&mut self.title, &mut self.status, &mut self.world, &mut self.commands_label];
        own.into_iter().chain([&mut self.mode]).chain(&mut self.prompt).for_each(remove);
        self.stock.iter_mut().flat_map(|it| [&mut it.name, &mut it.figure]).for_each(remove);
        self.hints.iter_mut().flat_map(|it| [&mut it.control, &mut it.does]).for_each(remove);
        if let Some(pad) = &mut self.pad {
            pad.button_labels.iter_mut().chain([&mut pad.label]).for_each(remove);
        }
        let lists = [&mut self.header, &mut self.placed, &mut self.commands];
        let nodes = lists.into_iter().flatten().chain(&mut self.pause).chain(&mut self.lead);
        nodes.for_each(Node::remove_marks);
        self.panel.iter_mut().for_each(Panel::remove_marks);
    }
}

impl Panel {
    fn remove_marks(&mut self) {
        let line = self.line.iter_mut().flat_map(|it| [&mut it.speaker, &mut it.text]);
        line.chain([&mut self.title, &mut self.text]).for_each(remove);
        self.nodes.iter_mut().for_each(Node::remove_marks);
        if let Some(paging) = &mut self.paging {
            remove(&mut paging.label);
            paging.buttons.iter_mut().for_each(Node::remove_marks);
        }
    }
}

impl Node {
    fn remove_marks(&mut self) {
        [&mut self.label, &mut self.detail, &mut self.description].into_iter().for_each(remove);
        self.children.iter_mut().for_each(Self::remove_marks);
    }
}
