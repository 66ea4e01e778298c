// Finds what is wrong with a page's layout, from where the browser has really put each word.

import type { Page } from "@playwright/test";
import { withPages } from "./lists.ts";

/** One sentence for each fault of the screen, on as many pages of its list as `most`. */
export async function layoutFaults(page: Page, most = 1): Promise<string[]> {
  const task = `({ all }, most) => all().take(most).flatMap(${findFaults}).toArray()`;
  return [...new Set(await withPages<number, string[]>(page, task, most))];
}

/** Runs in the page, and so holds all that it needs. */
function findFaults(): string[] {
  const slack = 1.5;
  const faults = new Set<string>();
  const root = document.querySelector<HTMLElement>("[data-curbcut]")!;
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const window = new DOMRect(0, 0, innerWidth, innerHeight);

  const isInside = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const overlap = (one: DOMRect, other: DOMRect): boolean =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
  const lineage = (element: Element | null): Element[] =>
    element && root.contains(element) ? [element, ...lineage(element.parentElement)] : [];
  // What lies in the world is the game's to place, and a way out of a group lies over it on purpose.
  const isSeen = (element: Element): boolean =>
    !element.closest(".cc-stage, article, [data-kind=leave], [data-kind=tucked]") &&
    !element.closest("[data-tap-only] .cc-cross") &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath === "none");
  const canReadOn = !!find('[data-curbcut-id="curbcut:more-text"]');
  const clips = (element: Element): boolean =>
    getComputedStyle(element).overflowY !== "visible" &&
    !(canReadOn && element.matches(".cc-text"));

  interface Thing {
    name: string;
    element: Element;
    box: DOMRect;
  }
  const things: Thing[] = [];
  const add = (name: string, element: Element, box: DOMRect, holder: Element | null): void => {
    const frames = lineage(element.parentElement).concat(element).filter(clips);
    const boxes = [...frames, ...(holder ? [holder] : [])].map((it) => it.getBoundingClientRect());
    if (![window, ...boxes].every((frame) => isInside(box, frame))) {
      faults.add(`${name} is cut off`);
    }
    things.push({ name, element, box });
  };

  // Japanese has no spaces, and may break after any character.
  const words = /[\u3000-\u9fff\uff00-\uffef]|[^\s\-—–/\u3000-\u9fff\uff00-\uffef]+/g;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement!;
    if (!text.textContent!.trim() || !isSeen(element)) continue;
    const part = canReadOn ? element.closest(".cc-text")?.getBoundingClientRect() : undefined;
    for (const word of text.textContent!.matchAll(words)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...rest] = [...range.getClientRects()].filter((box) => box.width > 0);
      if (!first) continue;
      if (rest.some((box) => box.top > first.top + slack)) faults.add(`"${word[0]}" is broken`);
      // A font's box is taller than its ink, and than a close line.
      const { x, y, width, height } = first;
      const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
      if (part && (ink.top < part.top || ink.bottom > part.bottom)) continue;
      add(`"${word[0]}"`, element, ink, element.closest(".cc-button, .cc-panel, .cc-prompt"));
    }
  }

  const isTablet = Math.min(innerWidth, innerHeight) >= 600;
  for (const button of root.querySelectorAll<HTMLElement>(".cc-button, .cc-pad button, input")) {
    if (!isSeen(button)) continue;
    const box = button.getBoundingClientRect();
    const name = button.dataset.curbcutId ?? button.dataset.curbcutButton ?? "the text field";
    add(name, button, box, button.closest(".cc-panel"));
    if (box.width < 43.5 || box.height < (isTablet ? 63.5 : 43.5)) {
      faults.add(`${name} is only ${Math.round(box.width)} by ${Math.round(box.height)} px`);
    }
    for (const picture of button.querySelectorAll("img, svg")) {
      if (!picture.checkVisibility()) continue;
      const isCropped = picture.matches("img") && getComputedStyle(picture).objectFit !== "contain";
      if (isCropped || !isInside(picture.getBoundingClientRect(), box)) {
        faults.add(`the picture of ${name} is cropped`);
      }
    }
  }

  things.forEach((one, index) => {
    for (const other of things.slice(0, index)) {
      const areKin = one.element.contains(other.element) || other.element.contains(one.element);
      if (!areKin && overlap(one.box, other.box)) faults.add(`${one.name} overlaps ${other.name}`);
    }
  });

  if (root.matches("[data-board]:not([data-paused])")) {
    const board = find(".cc-stage")!.getBoundingClientRect();
    // A caption may rise over the foot of a map, which can be panned.
    const clear = new DOMRect(board.x, board.y, board.width, board.height);
    if (root.matches("[data-map]")) clear.height *= 0.6;
    const over = things.find(({ box }) => overlap(box, clear));
    if (over) faults.add(`${over.name} covers the board`);
    if (Math.min(board.width, board.height) < Math.min(innerWidth, innerHeight) / 4) {
      faults.add(`the board is only ${Math.round(board.width)} by ${Math.round(board.height)} px`);
    }
  }
  return [...faults];
}
