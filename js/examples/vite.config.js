import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

const examples = ["garden", "lamps", "pairs", "pegs"];

export default defineConfig({
  base: "./",
  plugins: [svelte({ configFile: false })],
  build: {
    chunkSizeWarningLimit: 1000,
    rollupOptions: { input: examples.map((name) => `${import.meta.dirname}/${name}/index.html`) },
  },
});
