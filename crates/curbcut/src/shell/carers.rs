//! What a carer does: changes player, and names, locks or hides things for one.

use super::{Shell, lock};
use crate::Cue;
use crate::context::Context;
use crate::operation::{CarerOp, Op, SetUpOp};
use crate::profile::Profile;
use crate::request::{Change, Request, Requests, RosterChange};

impl Shell {
    /// `label` is the name of what was chosen.
    pub(super) fn care(
        &self,
        context: &Context,
        op: CarerOp,
        by_switch: bool,
        label: String,
    ) -> Requests {
        let (mut requests, mut profile) = (Requests::new(), context.subject_profile().clone());
        match op {
            CarerOp::SetUp(SetUpOp::Pick) => {
                requests.play(Cue::Win);
                requests.tell(context.words.fill("set-up.picked", &[("picture", &label)]));
                return requests;
            }
            // In the practice scan, a carer's tap may have left the highlight on their own button.
            _ if by_switch => {
                requests.refuse(context.phrase("carers.only"));
                return requests;
            }
            CarerOp::Lock(true) | CarerOp::SetUp(SetUpOp::Finish { locks: true })
                if !context.players.has_word() =>
            {
                let again = context.item("lock", Op::Carer(op));
                return Requests::of(Request::Open(lock::word_chooser(context, Some(again))));
            }
            CarerOp::SetUp(op) => return self.set_up(context, op),
            CarerOp::Become(id) => return Requests::of(Change::BecomePlayer(id)),
            CarerOp::Remove => return Requests::of(Change::RemovePlayer),
            CarerOp::Picture(name) => {
                return Requests::of(Change::Roster(RosterChange::Picture(name)));
            }
            CarerOp::Lock(is_locked) => profile.settings_locked = is_locked,
            CarerOp::Hide(id) if profile.hidden.contains(&id) => {
                profile.hidden.retain(|it| *it != id)
            }
            CarerOp::Hide(id) => profile.hidden.push(id),
        }
        save(profile)
    }
}

/// Stores these settings for the player whose page is open.
pub(super) fn save(profile: Profile) -> Requests {
    let mut requests = Requests::of(Change::EditProfile(Box::new(profile.tidied())));
    requests.push(Request::Rebuild);
    requests
}

/// Names a new player, or the one whose page is open.
pub(super) fn name_player(context: &Context, name: String, is_new: bool) -> Requests {
    let Context { players, words, .. } = context;
    if players.named(&name, words).is_some_and(|owner| is_new || owner != context.subject()) {
        let mut requests = Requests::new();
        requests.refuse(words.fill("player.taken", &[("name", &name)]));
        return requests;
    }
    let change = if is_new { RosterChange::Add(name) } else { RosterChange::Rename(name) };
    Requests::of(Change::Roster(change))
}
