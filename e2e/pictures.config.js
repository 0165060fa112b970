// `make pictures` retakes every picture in docs/images. They need a font for emoji, such as Debian's fonts-noto-color-emoji.

import base from "../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  testMatch: "pictures.js",
  globalSetup: "./support/build.js",
  outputDir: "../test-results",
};
