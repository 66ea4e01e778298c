<!-- An ordinary modal dialog, which knows nothing of Curbcut. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<dialog {onclose} {@attach (dialog) => dialog.showModal()} aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</dialog>

<style>
  dialog {
    min-width: 16rem;
    padding: 0.5rem 1.5rem 1.5rem;
    border: 0;
    border-radius: 1rem;
    background: #fffaf0;
    color: inherit;
  }
  dialog::backdrop {
    background: #2b2118a0;
  }
</style>
