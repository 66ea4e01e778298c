// A three.js scene whose objects are hotspots: light the lanterns, then launch the boat.

import { start, type Reply } from "curbcut";
import { poseOf, sceneOf } from "curbcut/three";
import { PerspectiveCamera, WebGLRenderer } from "three";
import { boat, lanterns, scene } from "./garden.js";

const camera = new PerspectiveCamera(36, 16 / 9);
const lit = new Set<string>();
let isSailing = false;
let renderer: WebGLRenderer | undefined;

function aimCamera(aspect: number): void {
  // A narrow window stands further back, to keep all the lanterns in view.
  const distance = Math.max(1, 1.15 / aspect);
  camera.position.set(0, 7 * distance, 13.5 * distance);
  camera.lookAt(0, 0.8, 0);
  Object.assign(camera, { aspect }).updateProjectionMatrix();
}

function use(id: string): Reply {
  const lantern = lanterns.find((each) => each.id === id);
  if (!lantern) {
    isSailing = true;
    return { sound: "win", say: "The boat drifts round the pond." };
  }
  if (!lit.delete(id)) lit.add(id);
  lantern.setLit(lit.has(id));
  boat.visible = lit.size === lanterns.length;
  isSailing &&= boat.visible;
  const say = `${lantern.name} is ${lit.has(id) ? "lit" : "out"}.`;
  return [{ sound: "score", say }, boat.visible && "A paper boat lies on the pond."];
}

aimCamera(camera.aspect);
await start({
  about: { id: "garden", title: "Night Garden" },

  screen: () => ({
    id: "garden",
    title: "Night Garden",
    text: "Light the three lanterns.",
    status: `${lit.size} of ${lanterns.length} lit`,
    scene: sceneOf(scene, camera),
  }),

  act(action) {
    if (action.type !== "scene" || !action.id) return;
    if (action.intent === "look") {
      return action.id === "boat" ? "Folded from a letter." : "Mossy stone.";
    }
    if (action.intent === "tap") return use(action.id);
  },

  draw({ canvas, width, height, time, reducedMotion }) {
    renderer ??= new WebGLRenderer({ canvas, antialias: true });
    renderer.setViewport(0, 0, canvas.width, canvas.height);
    aimCamera(width / height);
    const moving = isSailing && !reducedMotion;
    if (moving) {
      boat.position.set(0.4 + Math.sin(time / 2500) * 1.3, 0, 0.6 + Math.cos(time / 2500) * 1.3);
    }
    renderer.render(scene, camera);
    return { moving, pose: poseOf(scene, camera) };
  },
});
