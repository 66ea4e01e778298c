//! How the player aims, charges and steers.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// Not chosen yet: the list for whoever scans or dwells.
    #[default]
    Automatic,
    List,
    Moving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    #[default]
    SuperSlow,
    Slow,
    Medium,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mechanics {
    pub aiming: Form,
    pub charging: Form,
    pub steering: Form,
    pub aim_speed: Speed,
    pub driving_speed: Speed,
}
