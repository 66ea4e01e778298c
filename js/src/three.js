// Makes a three.js scene's objects into hotspots.

/** @import { Camera, Object3D } from "three" */
/** @import { Box3 as Bounds, Hotspot, Pose, Scene } from "./types.js" */

import { Box3, Matrix4, Vector3 } from "three";

/** @type {WeakMap<Object3D, Pick<Hotspot, "id" | "verb" | "name">>} */
const marked = new WeakMap();

/**
 * Makes an object, with all that it holds, something that the player can use.
 * @template {Object3D} T
 * @param {T} object
 * @param {Pick<Hotspot, "id" | "verb" | "name">} words
 * @returns {T}
 */
export function hotspot(object, words) {
  marked.set(object, words);
  return object;
}

/**
 * The screen's `scene`. An object that is not `visible` has no button, and nor have its children.
 * @param {Object3D} root
 * @param {Camera} camera
 * @returns {Scene}
 */
export function sceneOf(root, camera) {
  const hotspots = hotspotsIn(root).map(([object, words]) => ({
    ...words,
    bounds: boundsOf(object),
    position: object.getWorldPosition(new Vector3()).toArray(),
  }));
  return { hotspots, camera: matrixOf(camera) };
}

/**
 * The `pose` for `draw` to return, which has the buttons follow the camera and whatever moves.
 * @param {Object3D} root
 * @param {Camera} camera
 * @returns {Pose}
 */
export function poseOf(root, camera) {
  const moved = hotspotsIn(root).map(([object, { id }]) => {
    const bounds = boundsOf(object);
    return bounds && { id, bounds };
  });
  return { moved, camera: matrixOf(camera) };
}

/** @param {Object3D} root */
function hotspotsIn(root) {
  /** @type {[Object3D, Pick<Hotspot, "id" | "verb" | "name">][]} */
  const found = [];
  root.updateMatrixWorld();
  root.traverseVisible((object) => {
    const words = marked.get(object);
    if (words) found.push([object, words]);
  });
  return found;
}

/** @param {Object3D} object @returns {Bounds | undefined} */
function boundsOf(object) {
  const box = new Box3().setFromObject(object);
  return box.isEmpty() ? undefined : { min: box.min.toArray(), max: box.max.toArray() };
}

/** @param {Camera} camera */
function matrixOf(camera) {
  camera.updateMatrixWorld();
  return new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    .elements;
}
