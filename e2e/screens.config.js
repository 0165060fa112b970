// `make screens` photographs the main screens in one language.

import pictures from "./pictures.config.js";

export default { ...pictures, testMatch: "screens.js" };
