// Each lamp flips its neighbours too. Put them all out.

import { start } from "curbcut";

const first = [true, false, false, false, true, true, false, true, false];
let lamps = first;

function isNear(a: number, b: number): boolean {
  return Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) <= 1;
}

await start({
  about: { id: "lamps", title: "Lamps" },

  screen: () => ({
    id: "lamps",
    title: "Lamps",
    text: "Put every lamp out. Each flips its neighbours too.",
    grid: { columns: 3, rows: 3 },
    items: lamps.map((lit, n) => ({ id: `${n}`, label: `Lamp ${n + 1}`, toggle: lit })),
    commands: ["restart"],
  }),

  act(action) {
    if (action.type === "resetProgress") lamps = first;
    if (action.type !== "choose") return;
    lamps = action.id === "restart" ? first : lamps.map((lit, n) => lit !== isNear(n, +action.id));
    const lit = lamps.filter(Boolean).length;
    return lit === 0 ? { sound: "win", say: "All out. You win!" } : `${lit} lit`;
  },

  save: () => ({ lamps }),
  load: (saved) => void (lamps = saved.lamps),
});
