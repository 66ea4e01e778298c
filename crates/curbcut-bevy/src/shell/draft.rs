//! Lays the shell out where nobody sees it, as often as is needed within one frame.
//!
//! It runs Bevy's own layout in a world of its own. In the app's world a second run would take the
//! text measures that the first one needs, and lay the game's UI out too.

use super::drawn::Drawn;
use super::piece::{Built, Piece};
use bevy::app::Propagate;
use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx, RemSize, TextIterScratch, TextPipeline};
use bevy::ui::ui_surface::UiSurface;
use bevy::ui::update::propagate_ui_target_cameras;
use bevy::ui::widget::measure_text_system;
use bevy::ui::{ComputedUiRenderTargetInfo, ui_layout_system};

pub struct Draft {
    world: World,
    camera: Entity,
    built: Built,
}

impl Default for Draft {
    fn default() -> Self {
        let mut world = World::new();
        world.init_resource::<LayoutCx>();
        world.init_resource::<RemSize>();
        world.init_resource::<TextIterScratch>();
        world.init_resource::<TextPipeline>();
        world.init_resource::<UiSurface>();
        let built = Built::new(&mut world);
        Self { camera: world.spawn_empty().id(), world, built }
    }
}

impl Draft {
    /// Lays a page out just as the app would for this camera of its own.
    pub fn lay_out(&mut self, page: Piece, app: &mut World, camera: Entity) {
        let world = &mut self.world;
        let built = &mut self.built;
        built.update(page.unpainted(), world);
        world.insert_resource(UiScale(app.resource::<UiScale>().0));
        world
            .entity_mut(self.camera)
            .insert(app.get::<Camera>(camera).cloned().unwrap_or_default());
        world.entity_mut(built.entity).insert(UiTargetCamera(self.camera));
        run(world, propagate_ui_target_cameras);
        let target = world.get::<Propagate<ComputedUiRenderTargetInfo>>(built.entity);
        let target = target.map(|target| target.0).unwrap_or_default();
        for mut each in world.query::<&mut ComputedUiRenderTargetInfo>().iter_mut(world) {
            each.set_if_neq(target);
        }

        move_fonts(app, world);
        run(world, measure_text_system);
        run(world, ui_layout_system);
        move_fonts(world, app);
        world.clear_trackers();
    }

    pub fn page(&self) -> Drawn<'_> {
        Drawn::new(&self.built, &self.world)
    }
}

fn run<M>(world: &mut World, system: impl IntoSystem<(), (), M> + 'static) {
    if let Err(error) = world.run_system_cached(system) {
        error_once!("the shell could not be measured: {error}");
    }
}

fn move_fonts(from: &mut World, to: &mut World) {
    _ = from.remove_resource::<FontCx>().map(|fonts| to.insert_resource(fonts));
    _ = from.remove_resource::<Assets<Font>>().map(|fonts| to.insert_resource(fonts));
}
