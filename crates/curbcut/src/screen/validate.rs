//! Finds an author's mistakes in a screen, before the engine relies on it.

use super::{Item, Role, Screen, Widget};
use crate::operation::{MapOp, Op};
use crate::{Button, Catalogue, Command, Direction, Rank, control_names};
use rustc_hash::{FxBuildHasher, FxHashSet};

const MAX_ITEMS: usize = 100_000;
const MAX_DEPTH: usize = 32;
const MAX_TEXT: usize = 10_000;
/// The shell's buttons that share the page with a game's own.
const RESERVED_IDS: [&str; 4] = ["pause", "help", "settings", "exit"];

/// Why a screen was refused. The screen before it stays.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("screen \"{screen}\": {problem}")]
pub struct ScreenError {
    screen: String,
    problem: String,
}

impl Screen {
    /// Checks the screen, and fills in what the standard commands leave to the engine.
    pub(crate) fn prepared(mut self, words: &Catalogue) -> Result<Self, ScreenError> {
        if let Some(Widget::Map(map)) = &self.widget {
            let tools = map.tools.iter().enumerate().map(|(index, tool)| {
                // The map puts a tool's question itself.
                let item = Item { question: None, ..tool.command.item.clone() };
                let item = item.does(Op::Map(MapOp::UseTool { index, is_confirmed: false }));
                Command { item, ..tool.command.clone() }
            });
            self.commands.splice(..0, tools);
        }
        if self.is_heads_up {
            let goes_back = |it: &&mut Command| matches!(it.role, Role::Back | Role::Undo);
            for command in self.commands.iter_mut().filter(goes_back) {
                command.button.take_if(|button| *button == Button::B);
            }
        }
        let has_back = self.command_as(Role::Back).is_some();
        let has_cursor = self.has_cursor() && self.widget.is_none();
        let has_z =
            |command: &Command| command.keys.iter().any(|key| key.eq_ignore_ascii_case("z"));
        let is_z_free = self.is_steered()
            && self.command_on(Button::A).is_none()
            && !self.commands.iter().any(has_z);
        for command in &mut self.commands {
            if command.role == Role::Undo && is_z_free && !command.keys.is_empty() {
                command.keys.push("z".into());
            }
            let is_move = Direction::from_id(&command.item.id).is_some();
            let is_standard = is_move
                || !matches!(command.role, Role::Other | Role::Cue)
                || command.item.id == "chop";
            if command.item.label.is_empty() && is_standard {
                let is_start = command.role == Role::Start;
                let key = if is_start { "press-start" } else { &command.item.id };
                command.item.label = words.get(key).into();
                if is_move && command.group.is_empty() {
                    command.group = words.get("move").into();
                }
            }
            // A cursor needs A, and Back needs B more than Undo does.
            command.button.take_if(|button| match button {
                Button::A => has_cursor,
                Button::B => has_back && command.role == Role::Undo,
                _ => false,
            });
        }
        match self.check() {
            Ok(()) => {
                let read = self.plain_version.as_ref().map(|it| Item::read_instead(it, words));
                let read =
                    read.map(|item| Command { item, rank: Rank::Shortcut, ..Command::default() });
                self.commands.extend(read);
                Ok(self)
            }
            Err(problem) => Err(ScreenError { screen: self.id.clone(), problem }),
        }
    }

    fn check(&mut self) -> Result<(), String> {
        if let Some(mistake) = self.mistake.take() {
            return Err(mistake);
        }
        for text in [&self.id, &self.title, &self.text, &self.status, &self.whereabouts, &self.help]
        {
            check_length(text)?;
        }
        for (button, reason) in &self.ignored {
            check_length(reason)?;
            if reason.trim().is_empty() {
                return Err(format!("it ignores {} with no reason; say why", button.id()));
            }
        }
        if self.grid.is_some_and(|(columns, rows)| columns == 0 || rows == 0) {
            return Err("its grid has no cells; give it at least one column and one row".into());
        }
        if self.board.is_some_and(|board| board.columns == 0 || board.rows == 0) {
            return Err("its board has no cells; give it at least one column and one row".into());
        }
        self.check_shortcuts()?;
        self.widget.as_ref().map_or(Ok(()), Widget::find_mistake)?;

        let mut ids = Vec::new();
        let commands = self.commands.iter().map(|command| &command.item);
        let of_widget = self.widget.iter().flat_map(Widget::items);
        for item in self.items.iter().chain(commands).chain(&self.options).chain(of_widget) {
            check_item(item, 1, &mut ids)?;
        }
        let mut seen = FxHashSet::with_capacity_and_hasher(ids.len(), FxBuildHasher);
        match ids.into_iter().filter(|id| !seen.insert(*id)).min() {
            Some(id) => Err(format!("the id \"{id}\" is used twice; give each its own")),
            None => Ok(()),
        }
    }

    /// Also rewrites each shortcut in the one spelling that keys are matched against.
    fn check_shortcuts(&mut self) -> Result<(), String> {
        let mut taken: Vec<&str> = Vec::new();
        let mut buttons: Vec<Button> = Vec::new();
        for command in &mut self.commands {
            check_length(&command.group)?;
            let id = &command.item.id;
            for key in &mut command.keys {
                *key = control_names::parse_key(key).ok_or_else(|| {
                    format!(
                        "\"{id}\" has the shortcut \"{key}\", which is not a key; \
                         use one character, or a code such as KeyE or Escape"
                    )
                })?;
                if control_names::is_kept_by_browsers(key) {
                    return Err(format!("browsers keep {key}; give \"{id}\" another shortcut"));
                }
                if taken.contains(&key.as_str()) {
                    return Err(format!("the shortcut {key} is used twice; change it on \"{id}\""));
                }
                taken.push(key);
            }
            if let Some(button) = command.button {
                if buttons.contains(&button) {
                    let button = button.id();
                    return Err(format!(
                        "the button {button} is used twice; change it on \"{id}\""
                    ));
                }
                buttons.push(button);
            }
        }
        Ok(())
    }
}

pub(crate) fn check_item<'a>(
    item: &'a Item,
    depth: usize,
    ids: &mut Vec<&'a str>,
) -> Result<(), String> {
    let id = item.id.as_str();
    let question = item.question.as_deref().unwrap_or_default();
    for text in [id, &item.label, &item.value, item.locked.as_deref().unwrap_or_default(), question]
    {
        check_length(text)?;
    }
    if depth > MAX_DEPTH {
        return Err(format!("\"{id}\" is nested past the limit of {MAX_DEPTH} deep"));
    }
    if ids.len() == MAX_ITEMS {
        return Err("it has more than the limit of 100,000 items".into());
    }
    if id.is_empty() {
        return Err(format!("\"{}\" has an empty id; give it one", item.label));
    }
    if RESERVED_IDS.contains(&id) || id.starts_with("curbcut:") {
        return Err(format!("the id \"{id}\" belongs to the shell; choose another"));
    }
    if item.label.trim().is_empty() {
        return Err(format!("\"{id}\" has no label, so it cannot be spoken; give it one"));
    }
    if item.locked.as_ref().is_some_and(|reason| reason.trim().is_empty()) {
        return Err(format!("\"{id}\" is locked with no reason; say why"));
    }
    if let Some(bounds) = item.bounds {
        let finite =
            [bounds.x, bounds.y, bounds.width, bounds.height].iter().all(|n| n.is_finite());
        if !finite || bounds.width < 0.0 || bounds.height < 0.0 {
            return Err(format!("\"{id}\" has bounds that are not finite, or of negative size"));
        }
    }
    ids.push(id);
    item.children.iter().flatten().try_for_each(|child| check_item(child, depth + 1, ids))
}

pub(crate) fn check_length(text: &str) -> Result<(), String> {
    if text.len() > MAX_TEXT && text.chars().count() > MAX_TEXT {
        let start: String = text.chars().take(20).collect();
        return Err(format!("the text \"{start}…\" is past the limit of 10,000 characters"));
    }
    Ok(())
}
