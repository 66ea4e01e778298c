<!-- A game that keeps its own markup. All that it tells Curbcut is in `onMount`. -->
<script lang="ts">
  import { start, type Running } from "curbcut";
  import { flushSync, onMount } from "svelte";
  import Dialog from "./Dialog.svelte";

  const faces = { Sun: "☀", Moon: "☾", Star: "★", Heart: "♥", Flower: "✿", Note: "♪" };
  type Face = keyof typeof faces;

  let cards = $state(dealt());
  let turned = $state<number[]>([]);
  let found = $state<Face[]>([]);
  let misses = $state(0);
  let deals = $state(0);
  let open = $state<"menu" | "question">();
  let message = $state("Find the six pairs.");
  const isWon = $derived(found.length * 2 === cards.length);

  function dealt(): Face[] {
    const pack = Object.keys(faces).flatMap((face) => [face, face] as Face[]);
    return pack.map((face) => ({ face, place: Math.random() })).sort((a, b) => a.place - b.place).map((it) => it.face);
  }

  function deal(): void {
    [cards, turned, found, misses, open, message] = [dealt(), [], [], 0, undefined, "A new deal."];
    deals += 1;
  }

  // A missed pair stays up until the next choice, so nobody has to be quick.
  function turn(place: number): void {
    turned = turned.length === 1 && turned[0] !== place ? [...turned, place] : [place];
    const [first, second] = turned.map((each) => cards[each]);
    if (first === second) found.push(first);
    else if (second) misses += 1;
    message = isWon ? "Every pair is found." : !second ? first : `${second}. ${first === second ? "A pair!" : "No match."}`;
    if (first === second) turned = [];
  }

  function hint(): void {
    const face = cards.find((each) => !found.includes(each));
    message = `Try cards ${cards.flatMap((each, place) => (each === face ? place + 1 : [])).join(" and ")}.`;
  }

  onMount(() => {
    const running: Promise<Running> = start(
      {
        about: { id: "pairs", title: "Pairs" },
        screen: () => ({ id: "table", title: "Pairs", text: "Find the six pairs.", adopt: "button" }),
        act(action) {
          // The button's own handler has run, and the page must be up to date before it is read.
          flushSync();
          if (action.type === "choose" && !open) return message;
        },
      },
      { markup: "#app" },
    );
    return () => void running.then((game) => game.stop());
  });
</script>

<h1>Pairs</h1>
<p>{message}</p>

<!-- Each deal makes every card anew. -->
{#key deals}
  <div class="cards">
    {#each cards as face, place (place)}
      {const isUp = $derived(turned.includes(place) || found.includes(face))}
      <button
        id="card-{place + 1}"
        class={["card", isUp && "up"]}
        disabled={found.includes(face)}
        aria-label="Card {place + 1}{isUp ? `, ${face}` : ''}"
        onclick={() => turn(place)}>{isUp ? `${faces[face]}\ufe0e` : place + 1}</button>
    {/each}
  </div>
{/key}

<nav>
  <button hidden={misses < 2 || isWon} onclick={hint}>Hint</button>
  {#if isWon}<button onclick={deal}>Deal Again</button>{/if}
  <button onclick={() => (open = "menu")}>Menu</button>
</nav>

{#if open}
  <Dialog title="Menu" onclose={() => (open = undefined)}>
    <button onclick={() => (open = undefined)}>Close</button>
    <button onclick={() => (open = "question")}>New Deal</button>
    {#if open === "question"}
      <Dialog title="Deal again?" onclose={() => (open = "menu")}>
        <p>The pairs that you have found will be lost.</p>
        <button onclick={() => (open = "menu")}>Keep Playing</button>
        <button onclick={deal}>Deal</button>
      </Dialog>
    {/if}
  </Dialog>
{/if}

<style>
  :global(body) {
    margin: 0;
    background: #f3e9d7;
    color: #3b2d20;
    font: 1.125rem Georgia, serif;
    text-align: center;
  }
  h1 {
    margin: 1rem 0 0;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(4, min(20vw, 13vh));
    justify-content: center;
    gap: 0.9rem;
  }
  button {
    min-height: 3rem;
    padding: 0 1.25rem;
    border: 2px solid #3b2d20;
    border-radius: 0.6rem;
    background: #fffaf0;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  .card {
    aspect-ratio: 3 / 4;
    padding: 0;
    background: repeating-linear-gradient(45deg, #1f5257 0 6px, #245e63 0 12px);
    box-shadow: inset 0 0 0 4px #fffaf0;
    color: #fffaf0;
    font-size: 1.5rem;
  }
  .card.up {
    background: #fffaf0;
    color: #a63a26;
    font-size: 2.75rem;
  }
  .card:disabled {
    border-style: dashed;
    cursor: default;
  }
  nav {
    margin: 1rem;
  }
</style>
