//! One page of a panel's list, in the columns and rows that the engine chose.

use super::Scene;
use super::button::Shape;
use super::piece::Piece;
use bevy::prelude::*;
use curbcut::host::{self, ListStyle, NodeKind, Panel};

impl Scene<'_> {
    pub(super) fn list(&self, panel: &Panel) -> Piece {
        let arrangement = panel.arrangement;
        let mut layout = self.grid(panel, arrangement.columns);
        if !has_sections(panel) {
            layout.grid_template_rows = RepeatedGridTrack::fr(arrangement.rows.max(1) as u16, 1.0);
            layout.flex_grow = 1.0;
        }
        if !arrangement.by_rows {
            layout.grid_auto_flow = GridAutoFlow::Column;
        }
        let entries = self.entries(&panel.nodes, panel, self.shape_in(panel));
        let list = Piece::new(layout).with(entries).mirrored(self.shown.view.mirrored);
        list.only_if(!panel.nodes.is_empty())
    }

    /// The width that one column would like.
    pub(super) fn column_width(&self, panel: &Panel) -> f32 {
        let ems = match panel.arrangement.style {
            ListStyle::Gallery => 20.0,
            ListStyle::Tiles => 8.0,
            ListStyle::Menu if is_described(panel) => 26.0,
            ListStyle::Menu => 18.0,
        };
        self.theme.em * ems
    }

    fn shape_in(&self, panel: &Panel) -> Shape {
        let (theme, arrangement) = (&self.theme, panel.arrangement);
        match arrangement.style {
            ListStyle::Menu => Shape::Row,
            ListStyle::Tiles => Shape::Tile,
            ListStyle::Gallery => {
                // Pictures grow into spare room, as far as one of 16 by 10 would fill its button.
                let width = theme.window.x / arrangement.columns as f32;
                let least = match any(&panel.nodes, |node| node.picture.is_some()) {
                    true => theme.between(52.0, 68.0),
                    false => theme.em * 2.0,
                };
                let grown = least + theme.layout.spare / arrangement.rows as f32;
                Shape::Card(grown.min(width.min(self.column_width(panel)) * 0.6).max(least).floor())
            }
        }
    }

    fn entries(&self, nodes: &[host::Node], panel: &Panel, shape: Shape) -> Vec<Piece> {
        let (theme, columns) = (&self.theme, panel.arrangement.columns.max(1));
        let entry = |node: &host::Node| {
            if node.children.is_empty() {
                let shape = if node.kind == NodeKind::Leave { Shape::Command } else { shape };
                return self.button(node, shape);
            }
            // Its buttons line up with the list's own, if it spans just the cells that they would take.
            let (is_section, buttons) =
                (node.kind == NodeKind::Section, count_buttons(node).max(1));
            let across = if is_section { columns } else { buttons.min(columns) };
            let down = if has_sections(panel) { 1 } else { buttons.div_ceil(across) };
            let layout = Node {
                grid_column: GridPlacement::span(across as u16),
                grid_row: GridPlacement::span(down as u16),
                ..self.grid(panel, across)
            };
            let name = theme.text(&node.label, 0.8, theme.colours.quiet);
            let name = name.styled(|it| it.grid_column = GridPlacement::span(across as u16));
            let mut children = vec![name.only_if(is_section)];
            children.extend(self.entries(&node.children, panel, shape));
            self.group(node, layout, children)
        };
        nodes.iter().map(entry).collect()
    }

    fn grid(&self, panel: &Panel, columns: usize) -> Node {
        let gap = px(self.theme.gap_in(panel));
        let row = if has_sections(panel) { GridTrack::auto() } else { GridTrack::fr(1.0) };
        Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(columns.max(1) as u16, 1.0),
            grid_auto_rows: vec![row],
            column_gap: gap,
            row_gap: gap,
            flex_shrink: 0.0,
            ..default()
        }
    }
}

pub fn is_described(panel: &Panel) -> bool {
    any(&panel.nodes, |node| !node.description.is_empty())
}

fn has_sections(panel: &Panel) -> bool {
    any(&panel.nodes, |node| node.kind == NodeKind::Section)
}

fn any(nodes: &[host::Node], test: fn(&host::Node) -> bool) -> bool {
    nodes.iter().any(|node| test(node) || any(&node.children, test))
}

fn count_buttons(node: &host::Node) -> usize {
    match node.children.is_empty() {
        true => usize::from(node.kind != NodeKind::Leave),
        false => node.children.iter().map(count_buttons).sum(),
    }
}
