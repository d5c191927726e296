// The example pages, in one browser.

import { after, describe } from "node:test";
import { closeBrowser } from "./pages/player.js";

after(closeBrowser);
for (const name of ["every-page", "games", "platformers", "sandbox"])
  describe(name, () => import(`./pages/${name}.js`));
