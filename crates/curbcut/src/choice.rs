//! A game's own enum in place of string ids.

use crate::Direction;

/// Something that the player can choose. Derive it for an enum, give a variant wherever an id is
/// asked for, and get it back from [`Action::choice`](crate::Action::choice).
///
/// ```
/// use curbcut::{Action, Choice, Command, Item, Screen};
///
/// #[derive(Choice, Debug, PartialEq)]
/// enum Move {
///     DrawCard,
///     Play(u32),
///     Restart,
/// }
///
/// let screen = Screen::new("table", "Table")
///     .item(Item::new(Move::DrawCard, "Draw"))
///     .item(Item::new(Move::Play(7), "Play the seven"))
///     .command(Command::restart());
///
/// assert_eq!(Move::DrawCard.to_id(), "draw-card");
/// assert_eq!(Action::Choose("play:7".into()).choice(), Some(Move::Play(7)));
/// assert_eq!(Action::Choose("restart".into()).choice(), Some(Move::Restart));
/// ```
///
/// A variant's id is its name in kebab case, and then each of its values after a colon. A value
/// is a whole number, a `bool`, a `char`, a `String`, a [`Direction`], another `Choice`, or a pair
/// of those. Ids are stored with a player's key bindings and hidden items, so keep a variant's name
/// once the game is published.
///
/// A standard command comes back as the variant that is named after it: `Undo`, `Restart`, `Back`,
/// `MainMenu`, `Chop`, `Up`, `Right`, `Down` or `Left`.
///
/// Two variants whose ids would be the same do not compile:
///
/// ```compile_fail
/// #[derive(curbcut::Choice)]
/// enum Move {
///     Ok,
///     OK,
/// }
/// ```
pub trait Choice: Sized {
    /// The id that stands for it. No other value of its type has the same.
    fn to_id(&self) -> String;

    /// The value that an id stands for, such as the id of the highlighted item.
    fn from_id(id: &str) -> Option<Self>;
}

macro_rules! as_displayed {
    ($($type:ty),+) => {$(
        impl Choice for $type {
            fn to_id(&self) -> String {
                self.to_string()
            }

            fn from_id(id: &str) -> Option<Self> {
                id.parse().ok()
            }
        }
    )+};
}
as_displayed!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, bool, char, String);

impl Choice for Direction {
    fn to_id(&self) -> String {
        self.id().into()
    }

    fn from_id(id: &str) -> Option<Self> {
        Direction::from_id(id)
    }
}

/// Joined by a comma, as in `2,5`.
impl<A: Choice, B: Choice> Choice for (A, B) {
    fn to_id(&self) -> String {
        join_id(',', [self.0.to_id(), self.1.to_id()])
    }

    fn from_id(id: &str) -> Option<Self> {
        let [first, second] = split_id(',', id)?;
        Some((A::from_id(&first)?, B::from_id(&second)?))
    }
}

/// Joins the parts of an id. A separator inside a part is escaped, so that different parts never
/// give the same id. The last part runs to the end, so it is left as it is.
#[doc(hidden)]
pub fn join_id<const N: usize>(separator: char, mut parts: [String; N]) -> String {
    for part in parts.iter_mut().rev().skip(1) {
        *part = part.replace('%', "%p").replace(separator, "%s");
    }
    parts.join(&separator.to_string())
}

/// The reverse of [`join_id`]; `None` if there are too few parts.
#[doc(hidden)]
pub fn split_id<const N: usize>(separator: char, id: &str) -> Option<[String; N]> {
    let mut parts: Vec<String> = id.splitn(N, separator).map(Into::into).collect();
    for part in parts.iter_mut().rev().skip(1) {
        *part = part.replace("%s", &separator.to_string()).replace("%p", "%");
    }
    parts.try_into().ok()
}
