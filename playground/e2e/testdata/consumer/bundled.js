import { load } from "kadi";
import { demo } from "./demo.js";

demo(load);
