// Bundles the parts of CodeMirror that the workbench's page uses, with their licences. Run: npm run bundle [FOLDER]

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const ENTRY = `
export { acceptCompletion, autocompletion, closeCompletion, moveCompletionSelection, startCompletion } from "@codemirror/autocomplete";
export { deleteCharBackwardStrict, history, historyKeymap, standardKeymap } from "@codemirror/commands";
export { closeSearchPanel, findNext, findPrevious, getSearchQuery, openSearchPanel, search, SearchQuery, setSearchQuery } from "@codemirror/search";
export { EditorState, StateEffect, StateField } from "@codemirror/state";
export { Decoration, EditorView, keymap, tooltips } from "@codemirror/view";
`;

const folder = process.argv[2] ?? "app/workbench/static/vendor";
mkdirSync(folder, { recursive: true });
const { metafile } = await build({
  stdin: { contents: ENTRY, resolveDir: "." },
  outfile: `${folder}/codemirror.js`,
  banner: { js: "// CodeMirror 6, made by tools/bundle_codemirror.js. Do not edit. Its licences are in LICENSE.txt." },
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
const licences = [...packages].sort().map((path) => {
  const { name, version } = JSON.parse(readFileSync(`${path}/package.json`, "utf8"));
  return `== ${name} ${version} ==\n\n${readFileSync(`${path}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${folder}/LICENSE.txt`, licences.join("\n"));
