import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  plugins: [viteSingleFile()],
  // Every page carries three.js, so it carries its licence too.
  build: { modulePreload: false, rolldownOptions: { output: { comments: { legal: true } } } },
});
