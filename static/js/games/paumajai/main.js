import { startScoreTable } from "../../table/score-page.js";
import { parts } from "./parts.js";

startScoreTable(parts);
