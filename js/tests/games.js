// Small games for the tests.

export const about = { id: "toy", title: "Toy" };

/** A game that always shows this screen. */
export function showing(screen, act) {
  return { about, screen: () => ({ id: "room", title: "Room", ...screen }), act };
}

/** Counts to three, and can be undone. */
export function makeCounter() {
  let count = 0;
  return {
    about,
    screen: () => ({
      id: count === 3 ? "won" : "count",
      title: "Count",
      status: count,
      items: [count < 3 ? { id: "add", label: "Add one" } : { id: "again", label: "Again" }],
      commands: [{ id: "undo", locked: count === 0 ? "Nothing to undo" : undefined }],
    }),
    act(action) {
      if (action.type === "resetProgress") count = 0;
      if (action.type !== "choose") return;
      count = { add: count + 1, undo: count - 1, again: 0 }[action.id];
      return `Now ${count}`;
    },
    save: () => ({ count }),
    load: (saved) => void (count = saved.count),
  };
}
