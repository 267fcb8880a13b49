// The page of a table where the app deals.
import { t } from "../../core/words.js";
import { startPage } from "../../table/page.js";
import { startBoard } from "./online/board.js";
import { call } from "./online/calls.js";
import { startControls } from "./online/controls.js";
import { menuRows } from "./online/menu.js";
import { startNews } from "./online/news.js";
import { startResults } from "./online/result.js";
import { handOnShow } from "./online/view.js";
import { markTerms } from "./terms.js";

markTerms(document.body);
const table = startPage({
  help: "/help/paodekuai",
  call,
  menu: menuRows,
  stakes(view) {
    const [number, hands] = [handOnShow(view), view.rules.hands];
    return hands ? t("Hand {number}/{hands}", { number, hands }) : t("Hand {number}", { number });
  },
  rulesForm: async (view) => (await import("./open-rules.js")).settingsForm(view),
});
startBoard(table);
startControls(table);
startNews(table);
startResults(table);
table.changed();
