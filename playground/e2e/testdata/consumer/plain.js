import { load } from "./node_modules/kadi/index.js";
import { demo } from "./demo.js";

demo(load);
