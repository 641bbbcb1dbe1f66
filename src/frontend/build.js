/** Build the bundles that the Python package ships. */

import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { Features, transform } from "lightningcss";

const outdir = "../ipymines/widget/static";
const options = { bundle: true, minify: true, loader: { ".svg": "dataurl" }, logLevel: "warning" };
/** Many iPhones stopped at iOS 16. Lightning CSS has a major version in the third byte. */
const targets = { safari: 16 << 16, chrome: 111 << 16, firefox: 121 << 16 };

/** A style sheet with its imports, rewritten for `targets` but for the features in `exclude`. */
function lowered(filename, exclude = 0) {
  const [bundle] = buildSync({ ...options, entryPoints: [filename], write: false }).outputFiles;
  return transform({ filename, code: bundle.contents, minify: true, targets, exclude }).code;
}

buildSync({
  ...options,
  entryPoints: ["game.js", "editor.js", "puzzle.js", "review.js"],
  format: "esm",
  outdir,
});

// Lowered, `light-dark()` no longer follows the `color-scheme` of a host that theme.css does not
// name. So only the browsers that lack it get the lowered colours.
const styles = lowered("styles/index.css", Features.LightDark);
const colours = lowered("styles/old-browsers.css");
writeFileSync(
  `${outdir}/styles.css`,
  `${styles}@supports not (color:light-dark(red,red)){${colours}}\n`,
);
