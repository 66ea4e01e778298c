// What the shell's styles need besides, in a page that is not its own. They are nested in the box.

export const boxStyle = `
& {
  all: initial;
  display: block;
  position: fixed;
  z-index: 2147483647;
  inset: 0;
  container: curbcut / size;
}
&[data-place="mount"] { position: relative; z-index: 0; height: 100%; min-height: 24rem; }
[data-curbcut] { position: absolute; }
[hidden]:not(#cc) { display: none; }
[data-lit]:not(#cc) { background: var(--cc-highlight); }

&[data-place="bar"] {
  pointer-events: none;
  [data-curbcut] { pointer-events: auto; }
  .cc-button[data-pulse] { box-shadow: 0 0 0 .35rem var(--cc-highlight); }
  [data-curbcut][data-dialog] { background: color-mix(in srgb, var(--cc-background) 92%, transparent); }
}
&[data-contact] [data-curbcut]::before { content: ""; position: fixed; z-index: -1; inset: 0; touch-action: none; }

&[data-place="bar"] [data-curbcut]:not([data-dialog], #cc) {
  inset: auto 0 0;
  grid-template:
    "main main main main main" auto
    "caption commands pause faces cross" auto / minmax(min(14rem, 25cqw), 1fr) auto auto auto auto;
  gap: 0;
  align-items: center;
  padding: .5rem .75rem max(.5rem, env(safe-area-inset-bottom));
  overflow: visible;
  border-top: 1px solid var(--cc-edge);

  .cc-top, .cc-foot, .cc-pad [data-curbcut-button="b"] { display: none; }
  .cc-main { max-height: 40cqh; padding: 0; }
  .cc-stage { position: absolute; display: block; width: 1px; height: 1px; opacity: 0; }
  .cc-lead { grid-area: caption; margin: 0; }
  .cc-caption { height: 2.6em; place-content: safe center start; text-align: start; }
  .cc-commands { flex-flow: row wrap; justify-content: end; gap: .5rem; padding: 0; }
  .cc-commands .cc-button:not([data-kind]) { flex: 0 1 auto; min-height: var(--cc-target); padding-inline: 1em; }
  .cc-pause { padding-inline: .5rem; }
  .cc-pause .cc-button { min-height: var(--cc-target); }
  .cc-ring { position: fixed; }
  .cc-faces { display: flex; padding-inline: .5rem; }
  .cc-prompt { inset: 0 .75rem 0 0; padding-inline: .5rem; font-size: .875rem; }

  @media (max-width: 44rem) {
    grid-template:
      "main main main" auto
      "commands commands commands" auto
      "caption pause cross" auto
      "caption faces cross" auto / minmax(0, 1fr) auto auto;
    .cc-commands { justify-content: center; margin-bottom: .375rem; }
    .cc-commands .cc-button:not([data-kind]) { flex: 1 1 auto; justify-content: center; padding-inline: .5em; }
  }
}
&[data-place="bar"][data-side] [data-curbcut]:not([data-dialog], #cc) {
  inset: 0 0 0 auto;
  grid-template:
    "main main" auto
    "commands commands" minmax(0, 1fr)
    "caption caption" auto
    "pause faces" auto
    "cross cross" auto / minmax(0, 1fr) auto;
  width: var(--cc-side);
  border-top: 0;
  border-left: 1px solid var(--cc-edge);
  .cc-commands { flex-flow: column nowrap; align-self: stretch; justify-content: safe center; padding: 6px; overflow-y: auto; }
  .cc-commands .cc-group { flex-direction: column; }
  .cc-commands .cc-button:not([data-kind]) { flex: 0 1 auto; min-height: 44px; height: var(--cc-target); }
  .cc-caption { height: 3.9em; font-size: .875rem; }
  .cc-pause .cc-button { flex: 1; justify-content: center; }
  .cc-pause { padding-inline: 0; }
  .cc-cross { place-self: center; margin-top: .375rem; }
}

.cc-layer { display: contents; }
[data-dialog] .cc-layer { display: none; }
.cc-over {
  position: fixed;
  inset: 0 auto auto 0;
  translate: var(--over-x) var(--over-y);
  width: var(--over-width);
  height: var(--over-height);
  pointer-events: none;
}
[data-curbcut] .cc-over[aria-current]:not(#cc) { outline: none; }
.cc-cells:has(~ [data-dialog]) { opacity: 0; }
.cc-cell { box-shadow: inset 0 0 0 1px #0008, 0 0 0 1px #fff8; }
.cc-halo {
  z-index: -1;
  border-radius: 6px;
  outline: 4px solid var(--cc-highlight);
  outline-offset: 1px;
  box-shadow: 0 0 0 7px var(--cc-on-highlight);
}
.cc-halo[data-pulse] { outline-width: 9px; }
[data-counting] .cc-halo::after {
  content: "";
  position: absolute;
  inset: auto 0 -.9rem;
  height: .55rem;
  border: 2px solid var(--cc-background);
  background: linear-gradient(90deg, var(--cc-text) calc(var(--counted) * 1%), var(--cc-background) 0);
}
.cc-layer .cc-button[data-kind="leave"] {
  position: fixed;
  inset: clamp(0px, var(--over-y) + var(--over-height) / 2 - 2rem, 100cqh - 9rem) auto auto
    clamp(0px, var(--over-x) + var(--over-width) / 2 - 3rem, 100cqw - 7rem);
  translate: none;
}
`;
