// A small garden at night. `hotspot` marks what the player can use.

import { hotspot } from "curbcut/three";
import * as three from "three";

export interface Lantern {
  id: string;
  name: string;
  setLit(isLit: boolean): void;
}

export const scene = new three.Scene();
scene.background = new three.Color("#121a36");
scene.fog = new three.Fog("#121a36", 13, 27);
scene.add(new three.HemisphereLight("#9db4ff", "#1c2a22", 1.7));

function shape(geometry: three.BufferGeometry, color: string, ...at: [number, number, number]) {
  const mesh = new three.Mesh(
    geometry,
    new three.MeshLambertMaterial({ color, flatShading: true }),
  );
  mesh.position.set(...at);
  return mesh;
}

function group(x: number, z: number, ...parts: three.Object3D[]): three.Group {
  const whole = new three.Group().add(...parts);
  whole.position.set(x, 0, z);
  scene.add(whole);
  return whole;
}

group(0, 0, shape(new three.CylinderGeometry(7.5, 6.5, 1, 14), "#3f6b4c", 0, -0.5, 0));
group(0.4, 0.6, shape(new three.CylinderGeometry(2.3, 2.3, 0.06, 11), "#35619a", 0, 0, 0));
for (const [x, z, height] of [
  [-5, -3.4, 4.4],
  [-2.4, -5.4, 3.4],
  [3, -5.2, 4.8],
  [5.6, -2.6, 3.2],
]) {
  const tiers = [0, 1, 2].map((n) =>
    shape(
      new three.ConeGeometry(1.4 - n * 0.35, height / 2, 7),
      "#27553f",
      0,
      (height * (n + 1.3)) / 4,
      0,
    ),
  );
  group(x, z, ...tiers);
}

function lantern(id: string, name: string, x: number, z: number): Lantern {
  const flame = shape(new three.BoxGeometry(0.5, 0.5, 0.5), "#4d5064", 0, 1.25, 0);
  const light = new three.PointLight("#ffb35c", 0, 9);
  light.position.set(0, 1.3, 0.7);
  const post = shape(new three.CylinderGeometry(0.18, 0.36, 1, 6), "#8b8fa0", 0, 0.5, 0);
  const roof = shape(new three.ConeGeometry(0.7, 0.45, 6), "#8b8fa0", 0, 1.72, 0);
  const whole = group(x, z, post, flame, roof, light);
  const setLit = (isLit: boolean): void => {
    light.intensity = isLit ? 9 : 0;
    flame.material.emissive.set(isLit ? "#ffc46b" : "#000");
    hotspot(whole, { id, verb: isLit ? "Put out" : "Light", name });
  };
  setLit(false);
  return { id, name, setLit };
}

export const lanterns: Lantern[] = [
  lantern("west", "West lantern", -4, 1.4),
  lantern("north", "North lantern", 0.2, -3.2),
  lantern("east", "East lantern", 4.2, 1.8),
];

/** It comes out once the garden is lit. */
export const boat = hotspot(
  group(
    0.4,
    0.6,
    shape(new three.CylinderGeometry(0.55, 0.3, 0.25, 4), "#f4efe2", 0, 0.15, 0),
    shape(new three.ConeGeometry(0.3, 0.8, 4), "#f4efe2", 0, 0.6, 0),
  ),
  { id: "boat", verb: "Launch", name: "Paper boat" },
);
boat.visible = false;
