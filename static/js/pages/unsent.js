// On every page of a group: if this phone holds entries, sends them and says what became of them.

/** @import {Page} from "../sync/types.js" */

import { byId } from "../ui/dom.js";
import { openLivePhone } from "../sync/live.js";

/** @type {Page} */
const page = JSON.parse(byId("unsent").dataset.page ?? "");
openLivePhone(page, () => {}, { polls: false });
