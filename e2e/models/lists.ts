// Lists that have pages, worked from inside the page, since a walk turns thousands of them.

import type { Page } from "@playwright/test";

/** The pages of the list that is open. */
export interface Pages {
  /** The item with this id, on this page, unless it lies behind a dialog. */
  find(id: string): HTMLElement | null;
  /** Turns to each page in turn, and at last back to this one. */
  all(): Generator<void>;
}

/** Runs `task` in the page, which must hold all that it needs but for its two arguments. */
export function withPages<Input, Result>(
  page: Page,
  task: ((pages: Pages, input: Input) => Result) | string,
  input: Input,
): Promise<Result> {
  return page.evaluate(`(${task})((${pages})(), ${JSON.stringify(input)})`);
}

function pages(): Pages {
  const find = (id: string): HTMLElement | null =>
    document.querySelector(`[data-curbcut-id="${CSS.escape(id)}"]:not([inert] *)`);
  const label = (): string | null | undefined => document.querySelector(".cc-page")?.textContent;
  function* all(): Generator<void> {
    const first = label();
    for (let turns = 0; turns < 200; turns++) {
      yield;
      const next = find("curbcut:next-page");
      next?.click();
      if (!next || label() === first) return;
    }
  }
  return { find, all };
}
