// The page of a table where the app deals.
import { startPage } from "../../js/table/page.js";

startPage({ help: "/help/paodekuai", rest: () => import("./online/parts.js") });
