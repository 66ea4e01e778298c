//! The view as JSON, for a caller that draws the menus. `docs/c.md` lists its fields.

use curbcut::host::{self, NodeKind, plain, runs};
use curbcut_data::writable;

writable! {
    pub(crate) struct Node {
        id: String,
        kind: String,
        label: String,
        detail: String,
        language: Option<String>,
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
        language: String,
        right_to_left: bool,
        mirrored: bool,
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
        let hint = |hint: &host::Hint| Hint {
            control: plain(&hint.control).into(),
            does: plain(&hint.does).into(),
        };
        Self {
            screen: view.screen.clone(),
            title: plain(&view.title).into(),
            status: plain(&view.status).into(),
            language: view.language.clone(),
            right_to_left: view.right_to_left,
            mirrored: view.mirrored,
            paused: view.paused,
            scanning: view.scanning,
            size: view.look.size,
            colours: view.look.colours.iter().map(colour).collect(),
            header: nodes_of(&view.header),
            pause: view.pause.as_ref().map(node_of),
            placed: nodes_of(&view.placed),
            panel: view.panel.as_ref().map(panel_of),
            commands: nodes_of(&view.commands),
            mode: plain(&view.mode).into(),
            hints: view.hints.iter().map(hint).collect(),
            prompt: view.prompt.as_deref().map(|prompt| plain(prompt).into()),
        }
    }
}

fn panel_of(panel: &host::Panel) -> Panel {
    let (title, text) = panel.words();
    let host::Arrangement { columns, rows, by_rows, .. } = panel.arrangement;
    Panel {
        title: plain(title).into(),
        text: plain(text).into(),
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
            .map(|it| Paging { label: plain(&it.label).into(), buttons: nodes_of(&it.buttons) }),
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
        label: plain(&node.label).into(),
        detail: plain(&node.detail).into(),
        language: language_of(&node.label),
        on: if let NodeKind::Toggle(is_on) = node.kind { Some(is_on) } else { None },
        locked: node.locked,
        bounds: node.bounds.map(|it| [it.x, it.y, it.width, it.height]),
        children: nodes_of(&node.children),
    }
}

/// The language that a text starts in, if that is not the view's.
pub(crate) fn language_of(text: &str) -> Option<String> {
    runs(text).into_iter().next()?.language
}
