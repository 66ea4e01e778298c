// The player's settings, for when no engine is running to read them.

/** A set-up link's choices, which are not saved until a game has started. */
export function setUpLink() {
  const isSetUp = ([name]) => ["scheme", "scan", "speech", "lang", "player"].includes(name);
  return new URLSearchParams([...new URLSearchParams(location.search)].filter(isSetUp));
}

export function currentProfile() {
  const link = Object.fromEntries(setUpLink());
  const players = read("localStorage", "players") ?? {};
  const isLinked = ([, name]) => `${name}`.toLowerCase() === link.player?.trim().toLowerCase();
  const [linked] = Object.entries(players.names ?? {}).find(isLinked) ?? [];
  const tab = read("sessionStorage", "tab");
  const player = linked ?? tab?.player ?? players.current ?? "1";
  const key = player === "1" ? "profile" : `player${player}.profile`;
  const stored = read("localStorage", key) ?? read("localStorage", `${key}.good`);
  const forTheVisit = stored?.["settings-locked"] && tab?.player === player && tab.visit?.wanted;
  return { scheme: "direct", speech: "auto", ...stored, ...forTheVisit, ...link };
}

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`curbcut.${key}`));
  } catch {
    // Storage is denied, or the record is damaged.
    return null;
  }
}
