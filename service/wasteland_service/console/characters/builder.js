import { note } from "../shared/controls.js";

export const builderView = () => note("");
