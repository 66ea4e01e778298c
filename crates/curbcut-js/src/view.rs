//! As much of the engine's view as the package needs, to fit the shell into a page.

use curbcut::host::{self, NodeKind, plain, runs};
use curbcut_data::writable;

writable! {
    /// A button or a group.
    pub struct ViewNode {
        /// Unique within the view.
        id: String,
        /// What it is called.
        label: String,
        /// Its value, or why it is locked.
        detail: String,
        /// The language of its label, if that is not the game's.
        language: Option<String>,
        /// Whether it is one of the engine's buttons within a group.
        leaves: bool,
        /// What it contains.
        children: Vec<ViewNode>,
    }
}

writable! {
    /// What the shell is showing.
    pub struct View {
        /// Whether one of the shell's own pages is open.
        paused: bool,
        /// Whether that or a dialog of the game's is.
        dialog: bool,
        /// Whether the player scans with switches.
        scanning: bool,
        /// The size of text and buttons, as a percentage.
        size: u32,
        /// The nodes that lie over the game's world.
        placed: Vec<ViewNode>,
    }
}

impl View {
    /// The part of a whole view.
    pub fn of(view: &host::View) -> Self {
        Self {
            paused: view.paused,
            dialog: view.panel.as_ref().is_some_and(|panel| panel.dialog),
            scanning: view.scanning,
            size: view.look.size,
            placed: view.placed.iter().map(node_of).collect(),
        }
    }
}

fn node_of(node: &host::Node) -> ViewNode {
    ViewNode {
        id: node.id.clone(),
        label: plain(&node.label).into(),
        detail: plain(&node.detail).into(),
        language: runs(&node.label).into_iter().next().and_then(|run| run.language),
        leaves: node.kind == NodeKind::Leave,
        children: node.children.iter().map(node_of).collect(),
    }
}
