//! Gives a target a new control, and settles any clash.

use super::Keymap;
use crate::control_names::{self, Names};
use crate::profile::{Profile, Scheme, Target};
use crate::{About, Command};

/// Why a control cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    KeptByBrowsers,
    /// F or M.
    Fixed,
    /// It is a switch, or the last control of this target.
    Needed(Target),
}

/// A new profile, and who lost the control to make it.
pub(crate) struct Rebound {
    pub profile: Profile,
    pub loser: Option<Target>,
    /// What the loser got in exchange, if it would have had nothing left.
    pub exchange: Option<String>,
}

pub(crate) fn rebind(
    profile: &Profile,
    about: &About,
    commands: &[Command],
    key_labels: &[(String, String)],
    target: &Target,
    names: &Names,
) -> Result<Rebound, Refusal> {
    let new = &names.position;
    if [Some(new), names.character.as_ref()]
        .into_iter()
        .flatten()
        .any(|name| control_names::is_kept_by_browsers(name))
    {
        return Err(Refusal::KeptByBrowsers);
    }
    if !target.is_switch() && matches!(names.character.as_deref(), Some("f" | "m")) {
        return Err(Refusal::Fixed);
    }

    // Switches can be learned before a switch scheme is chosen.
    let keymap = |profile: &Profile| {
        let scheme = if target.is_switch() { Scheme::TwoSwitch } else { profile.scheme };
        Keymap::new(&Profile { scheme, ..profile.clone() }, about, commands, &[])
    };
    let before = keymap(profile);
    let loser = before.resolve(names).filter(|&owner| owner != target).cloned();
    if let Some(switch) = loser.as_ref().filter(|loser| loser.is_switch() && !target.is_switch()) {
        return Err(Refusal::Needed(switch.clone()));
    }

    let gamepad = control_names::is_gamepad(new);
    let mut profile = profile.clone();
    bind(&mut profile, new, target);
    let is_left_unbound = |loser: &&Target| {
        let must_have_one =
            !matches!(loser, Target::Command { .. }) && loser.is_switch() == target.is_switch();
        // Many keyboards have no keypad.
        let is_rare = |control: &&str| *control == "NumpadEnter";
        must_have_one && keymap(&profile).controls(loser, gamepad, key_labels).iter().all(is_rare)
    };
    let mut exchange = None;
    if let Some(loser) = loser.as_ref().filter(is_left_unbound) {
        let old = before.controls(target, gamepad, key_labels).into_iter().find(|old| old != new);
        let old = old.ok_or_else(|| Refusal::Needed(loser.clone()))?;
        bind(&mut profile, old, loser);
        exchange = Some(old.into());
    }
    Ok(Rebound { profile, loser, exchange })
}

/// A target has at most one key and one gamepad control of the player's own.
fn bind(profile: &mut Profile, new: &str, target: &Target) {
    let own = &mut profile.bindings.own;
    own.retain(|(control, owner)| {
        let other_game = match (owner, target) {
            (Target::Command { game, .. }, Target::Command { game: this, .. }) => game != this,
            _ => false,
        };
        let taken = control == new && owner.is_switch() == target.is_switch() && !other_game;
        let replaced =
            owner == target && control_names::is_gamepad(control) == control_names::is_gamepad(new);
        !taken && !replaced
    });
    own.insert(0, (new.into(), target.clone()));
}
