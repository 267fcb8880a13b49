import { keepOffline } from "../core/offline-copy.js";

// A rule is most wanted in the middle of an argument, wherever the table is.
keepOffline();
