//! What a game says of its scene, and what it is told.

use crate::{Choice, Direction, Icon, Item, Rect};

pub(crate) type Point = [f32; 3];

/// What the player means to do in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Use a hotspot, or walk to a point of the floor.
    Tap,
    /// Look at it.
    Look,
    /// A pointer has come onto a hotspot, or off one.
    Hover,
    /// The pointer has left the picture.
    Leave,
}

/// What an [`Intent`] is aimed at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// The hotspot with this id.
    Hotspot(String),
    /// This point of the [floor](Hotspots::floor).
    Floor([f32; 3]),
    /// Neither.
    Nothing,
}

impl Target {
    /// The game's own [`Choice`], if it is a hotspot.
    pub fn choice<C: Choice>(&self) -> Option<C> {
        C::from_id(self.id()?)
    }

    /// The id, if it is a hotspot.
    pub fn id(&self) -> Option<&str> {
        if let Self::Hotspot(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shape {
    pub corners: Option<[Point; 2]>,
    pub position: Option<Point>,
    pub is_hidden: bool,
    pub is_scenery: bool,
}

/// An object, a person or a place to walk to.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Hotspot {
    /// Itself, then all its descendants. An item's label is the name, and its value the verb.
    family: Vec<(Item, Shape)>,
    is_group: bool,
}

impl Hotspot {
    /// Its button is named by the verb and then the name: "Open Garden gate".
    pub fn new(id: impl Into<String>, verb: impl Into<String>, name: impl Into<String>) -> Self {
        Self { family: vec![(Item::new(id, name).value(verb), Shape::default())], is_group: false }
    }

    /// Hotspots that are hidden together. The group itself has no button.
    pub fn group(members: impl IntoIterator<Item = Self>) -> Self {
        Self { is_group: true, ..Self::new("", "", "") }.children(members)
    }

    /// Its box in the world, by its least and its greatest corner.
    pub fn bounds(mut self, least: [f32; 3], greatest: [f32; 3]) -> Self {
        self.family[0].1.corners = Some([least, greatest]);
        self
    }

    /// Where it is in the world, for when its box is missing or empty.
    pub fn position(mut self, position: [f32; 3]) -> Self {
        self.family[0].1.position = Some(position);
        self
    }

    /// Its place in a flat scene, which has no camera: in fractions of the picture, from the top
    /// left. Where two overlap, the later is on top.
    pub fn rect(self, rect: Rect) -> Self {
        self.bounds([rect.x, rect.y, 0.0], [rect.x + rect.width, rect.y + rect.height, 0.0])
    }

    /// A hidden one has no button and cannot be picked, and nor can its children.
    pub fn hidden(mut self, hidden: bool) -> Self {
        self.family[0].1.is_hidden = hidden;
        self
    }

    /// Scenery answers a pointer and is listed under Look, but has no button, so it adds nothing to
    /// a scan. Whatever the game needs to be used must not be scenery by then.
    pub fn scenery(mut self, scenery: bool) -> Self {
        self.family[0].1.is_scenery = scenery;
        self
    }

    /// Makes it a way out, which is always marked with an arrow in this direction.
    pub fn exit(mut self, direction: Direction) -> Self {
        self.family[0].0.icon = Some(Icon::Arrow(direction));
        self
    }

    /// Adds hotspots that are hidden whenever it is.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.family.extend(children.into_iter().flat_map(Self::flattened));
        self
    }

    fn flattened(self) -> impl Iterator<Item = (Item, Shape)> {
        let hides_all = self.family[0].1.is_hidden;
        self.family.into_iter().skip(self.is_group.into()).map(move |(item, shape)| {
            (item, Shape { is_hidden: shape.is_hidden || hides_all, ..shape })
        })
    }
}

/// A scene as one shot sees it. Give it to [`Screen::hotspots`](crate::Screen::hotspots).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Hotspots {
    pub(crate) items: Vec<Item>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) camera: Option<[f32; 16]>,
    pub(crate) floor: Option<f32>,
    pub(crate) is_busy: bool,
}

impl Hotspots {
    /// A flat scene, until it is given a camera.
    pub fn new(hotspots: impl IntoIterator<Item = Hotspot>) -> Self {
        let (items, shapes) = hotspots.into_iter().flat_map(Hotspot::flattened).unzip();
        Self { items, shapes, camera: None, floor: None, is_busy: false }
    }

    /// The camera at rest: the matrix from the world to clip space, column by column. A renderer
    /// that moves it, or fits it to the window, sends a [`Pose`] as well.
    pub fn camera(self, matrix: [f32; 16]) -> Self {
        Self { camera: Some(matrix), ..self }
    }

    /// Makes the level plane at this y a [`Target::Floor`]. Give it named places too, as hotspots,
    /// since only a pointer can choose a point.
    pub fn floor(self, height: f32) -> Self {
        Self { floor: Some(height), ..self }
    }

    /// While the game is busy, its hotspots keep their focus but refuse to be used, and its time
    /// runs on for a switch player too.
    pub fn busy(self, is_busy: bool) -> Self {
        Self { is_busy, ..self }
    }
}

/// A scene as it has just been drawn.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The camera, if it is not the screen's.
    pub camera: Option<[f32; 16]>,
    /// The id and the box of each hotspot that is not where the screen says.
    pub moved: Vec<(String, [[f32; 3]; 2])>,
}
