//! The view as JSON, for a caller that draws the menus. `docs/c.md` lists its fields.

use curbcut::host::{self, NodeKind};
use curbcut_data::writable;

writable! {
    pub(crate) struct Node {
        id: String,
        kind: String,
        label: String,
        detail: String,
        on: Option<bool>,
        locked: bool,
        bounds: Option<[f32; 4]>,
        children: Vec<Node>,
    }
}

writable! {
    pub(crate) struct TextField { text: String, secret: bool, max_length: usize, accept: String, }
}

writable! {
    pub(crate) struct Paging { label: String, buttons: Vec<Node>, }
}

writable! {
    pub(crate) struct Panel {
        title: String,
        text: String,
        dialog: bool,
        field: Option<TextField>,
        nodes: Vec<Node>,
        per_row: Option<usize>,
        per_column: Option<usize>,
        paging: Option<Paging>,
    }
}

writable! {
    pub(crate) struct Hint { control: String, does: String, }
}

writable! {
    pub(crate) struct Colour { name: String, value: String, }
}

writable! {
    pub(crate) struct View {
        screen: String,
        title: String,
        status: String,
        paused: bool,
        scanning: bool,
        size: u32,
        colours: Vec<Colour>,
        header: Vec<Node>,
        pause: Option<Node>,
        placed: Vec<Node>,
        panel: Option<Panel>,
        commands: Vec<Node>,
        mode: String,
        hints: Vec<Hint>,
        prompt: Option<String>,
    }
}

impl View {
    pub fn of(view: &host::View) -> Self {
        let colour =
            |(name, value): &(&str, String)| Colour { name: (*name).into(), value: value.clone() };
        let hint =
            |hint: &host::Hint| Hint { control: hint.control.clone(), does: hint.does.clone() };
        Self {
            screen: view.screen.clone(),
            title: view.title.clone(),
            status: view.status.clone(),
            paused: view.paused,
            scanning: view.scanning,
            size: view.look.size,
            colours: view.look.colours.iter().map(colour).collect(),
            header: nodes_of(&view.header),
            pause: view.pause.as_ref().map(node_of),
            placed: nodes_of(&view.placed),
            panel: view.panel.as_ref().map(panel_of),
            commands: nodes_of(&view.commands),
            mode: view.mode.clone(),
            hints: view.hints.iter().map(hint).collect(),
            prompt: view.prompt.clone(),
        }
    }
}

fn panel_of(panel: &host::Panel) -> Panel {
    let (title, text) = panel.words();
    let host::Arrangement { columns, rows, by_rows, .. } = panel.arrangement;
    Panel {
        title: title.into(),
        text: text.into(),
        dialog: panel.dialog,
        field: panel.field.clone().map(|field| TextField {
            text: field.text,
            secret: field.is_secret,
            max_length: field.most,
            accept: field.accept,
        }),
        nodes: nodes_of(&panel.nodes),
        per_row: by_rows.then_some(columns),
        per_column: (!by_rows).then_some(rows),
        paging: (panel.paging.as_ref())
            .map(|it| Paging { label: it.label.clone(), buttons: nodes_of(&it.buttons) }),
    }
}

fn nodes_of(nodes: &[host::Node]) -> Vec<Node> {
    nodes.iter().map(node_of).collect()
}

fn node_of(node: &host::Node) -> Node {
    let kind = match node.kind {
        NodeKind::Tucked | NodeKind::Hotspot => "tucked",
        NodeKind::Section => "section",
        NodeKind::Group => "group",
        NodeKind::Leave => "leave",
        _ => "button",
    };
    Node {
        id: node.id.clone(),
        kind: kind.into(),
        label: node.label.clone(),
        detail: node.detail.clone(),
        on: if let NodeKind::Toggle(is_on) = node.kind { Some(is_on) } else { None },
        locked: node.locked,
        bounds: node.bounds.map(|it| [it.x, it.y, it.width, it.height]),
        children: nodes_of(&node.children),
    }
}
