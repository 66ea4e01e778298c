// The way to the hub's engine. The server puts this before each of the other scripts.
/* eslint-disable @typescript-eslint/no-unused-vars -- the script that follows uses them */

/** What a game that is opened outside the hub gets. Its changes last as long as the page. */
const alone = {
  scan: { autoScan: false, scanSpeedIndex: 1, scanInterval: 2000 },
  voice: { ttsEnabled: false, voiceIndex: 0, voiceName: "", rate: 1, pitch: 1, volume: 1 },
  voices: [],
  lockout: 0,
  sound: true,
  sounds: [],
};

function hubsFrame() {
  try {
    for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView.frameElement) {
      if (frame.curbcutAsk) return frame;
    }
  } catch {
    // Safari throws at a frame of another origin.
  }
}

function ask(request) {
  hubsFrame()?.curbcutAsk(request);
}

function settings() {
  return JSON.parse(hubsFrame()?.curbcutSettings ?? JSON.stringify(alone));
}

/** Asks for the fields of `patch` that `part` has. The engine ignores any that are invalid. */
function change(part, patch) {
  const wish = {};
  for (const [name, value] of Object.entries(patch ?? {})) {
    if (name in alone[part] && typeof value === typeof alone[part][name]) wish[name] = value;
  }
  if (hubsFrame()) ask({ change: wish });
  else Object.assign(alone[part], wish);
}

/** A set of functions, and `tell`, which gives them `read()` if that has changed. */
function followers(read) {
  const all = new Set();
  let told = JSON.stringify(read());
  const tell = () => {
    if (told === (told = JSON.stringify(read()))) return;
    for (const follower of [...all]) {
      try {
        follower(read());
      } catch (error) {
        reportError(error);
      }
    }
  };
  // The hub sends a message at each change.
  addEventListener("message", tell);
  return {
    add: (follower) => void (typeof follower === "function" && all.add(follower)),
    remove: (follower) => void all.delete(follower),
    tell,
  };
}

// The hub must hear this page's keys before the game does.
ask({});
