import { startScoreTable } from "../../table/score-page.js";
import { parts } from "./score/parts.js";
import { markTerms } from "./terms.js";

markTerms(document.body);
startScoreTable(parts);
