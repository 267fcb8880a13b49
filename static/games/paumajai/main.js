import { startScoreTable } from "../../js/table/score-page.js";
import { badges, mark } from "../mahjong/seats.js";

startScoreTable({ help: "/help", mark, badges, rest: () => import("./parts.js") });
