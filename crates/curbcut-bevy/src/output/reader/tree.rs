//! The view as a screen reader is to find it.

use crate::output::Shown;
use crate::shell::Target;
use accesskit::{Action, Node, Role};
use curbcut::host::{self, NodeKind, Panel, TouchPad, plain, runs};
use curbcut::{Button, Catalogue};

pub struct Branch {
    /// The same from frame to frame, so that the reader keeps its place.
    pub key: String,
    pub node: Node,
    pub target: Option<Target>,
    pub children: Vec<Branch>,
}

impl Branch {
    /// A name has no parts, so it is all taken to be in the language that it starts in.
    fn new(key: impl Into<String>, role: Role, name: &str) -> Self {
        let mut node = Node::new(role);
        if let Some(language) = runs(name).into_iter().next().and_then(|run| run.language) {
            node.set_language(language);
        }
        match role {
            _ if name.is_empty() => {}
            Role::Label => node.set_value(unmarked(name)),
            _ => node.set_label(unmarked(name)),
        }
        Self { key: key.into(), node, target: None, children: Vec::new() }
    }

    fn taking(mut self, target: Target, actions: &[Action]) -> Self {
        actions.iter().for_each(|&action| self.node.add_action(action));
        Self { target: Some(target), ..self }
    }

    fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Gives this language to every node that has none, which would otherwise take its parent's.
    fn otherwise_in(mut self, language: &str) -> Self {
        if self.node.language().is_none() {
            self.node.set_language(language);
        }
        let children = self.children.into_iter().map(|it| it.otherwise_in(language)).collect();
        Self { children, ..self }
    }
}

/// Without the marks of its languages, or those of a blank's direction, which may be read out.
pub fn unmarked(text: &str) -> String {
    plain(text).replace(['\u{2068}', '\u{2069}'], "")
}

pub fn key_of(id: &str) -> String {
    format!("node:{id}")
}

/// What has the focus while nothing is highlighted.
pub fn stand_in(shown: &Shown) -> String {
    if shown.view.panel.is_some() { format!("panel:{}", shown.view.screen) } else { "world".into() }
}

/// Behind a dialog, the rest is left out.
pub fn of(shown: &Shown, words: &Catalogue, announced: &str) -> Branch {
    let view = &shown.view;
    let commands = Branch::new("commands", Role::Toolbar, &view.commands_label);
    let commands = (!view.commands.is_empty()).then(|| commands.holding(nodes(&view.commands, 0)));
    let controls = commands.into_iter().chain(nodes(&view.pause, 0));
    let panel = view.panel.as_ref().map(|it| panel(shown, it));
    let root = Branch::new("root", Role::GenericContainer, "");
    let root = match panel {
        Some(dialog) if shown.is_dialog() => root.holding([dialog.holding(controls)]),
        panel => {
            let world = Branch::new("world", Role::Button, &view.world);
            let world = world.taking(Target::Stage, &[Action::Click, Action::Focus]);
            root.holding(nodes(&view.lead, 0))
                .holding(label("status", &view.status))
                .holding(nodes(&view.header, 0))
                .holding([panel.unwrap_or(world)])
                .holding(nodes(&view.placed, 0))
                .holding(controls)
        }
    };
    let hints = (view.hints.iter())
        .map(|hint| words.fill("hint-spoken", &[("control", &hint.control), ("does", &hint.does)]));
    // One node, since a reader may take several in any order.
    let mut live = (!announced.is_empty()).then(|| Branch::new("live", Role::Label, announced));
    live.iter_mut().for_each(|live| live.node.set_live(accesskit::Live::Polite));
    root.holding(view.pad.as_ref().map(pad))
        .holding(label("caption", &shown.caption))
        .holding(label("mode", &view.mode))
        .holding(label("hints", &hints.collect::<Vec<_>>().join("\n")))
        .holding(live)
        .otherwise_in(&view.language)
}

/// A node for each part that has a language of its own.
fn label(key: &str, text: &str) -> Vec<Branch> {
    let part = |(number, run): (usize, host::Run)| {
        let mut part = Branch::new(format!("{key}:{number}"), Role::Label, &run.text);
        run.language.into_iter().for_each(|language| part.node.set_language(language));
        part
    };
    runs(text).into_iter().enumerate().map(part).collect()
}

fn panel(shown: &Shown, panel: &Panel) -> Branch {
    let (heading, text) = panel.words();
    let field = panel.field.as_ref().map(|field| {
        let mut input = Branch::new("field", Role::TextInput, heading);
        input.node.set_value(&*field.shown());
        input.taking(Target::Field, &[Action::SetValue])
    });
    let paging = panel.paging.as_ref();
    // The engine announces the title, so it is a name only while the panel itself has the focus.
    let is_focused = shown.highlight.is_none() && !shown.view.scanning;
    Branch::new(stand_in(shown), Role::Group, if is_focused { heading } else { "" })
        .taking(Target::Panel, &[Action::Focus])
        .holding([Branch::new("heading", Role::Heading, heading)])
        .holding(label("text", text))
        .holding(field)
        .holding(nodes(&panel.nodes, panel.size))
        .holding(label("page", paging.map_or("", |paging| &paging.label)))
        .holding(nodes(paging.iter().flat_map(|paging| &paging.buttons), 0))
}

fn pad(pad: &TouchPad) -> Branch {
    let key = |(button, name): (Button, &String)| {
        Branch::new(format!("pad:{}", button.id()), Role::Button, name)
            .taking(Target::Pad(button), &[Action::Click])
    };
    let buttons = Button::ALL.into_iter().zip(&pad.button_labels);
    Branch::new("pad", Role::Toolbar, &pad.label)
        .holding(buttons.filter(|(button, _)| *button != Button::Start).map(key))
}

/// `size` is the length of the list that has pages.
fn nodes<'a>(all: impl IntoIterator<Item = &'a host::Node>, size: usize) -> Vec<Branch> {
    let branch = |node: &host::Node| {
        let (key, target) = (key_of(&node.id), Target::Node(node.id.clone()));
        if !node.children.is_empty() {
            let group = Branch::new(key, Role::Group, &node.label).taking(target, &[Action::Focus]);
            return group.holding(nodes(&node.children, size));
        }
        let role = if node.kind == NodeKind::Link { Role::Link } else { Role::Button };
        let name = [&*node.label, &*node.detail].join(" ");
        let mut button = Branch::new(key, role, name.trim_end());
        if !node.description.is_empty() {
            button.node.set_description(unmarked(&node.description));
        }
        if node.kind == NodeKind::Hotspot {
            button.node.add_action(Action::ShowContextMenu);
        }
        if let Some(position) = node.position {
            button.node.set_position_in_set(position - 1);
            button.node.set_size_of_set(size);
        }
        // A locked one is not marked as disabled, since it still answers a click with the reason.
        button.taking(target, &[Action::Click, Action::Focus])
    };
    all.into_iter().map(branch).collect()
}
