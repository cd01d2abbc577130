import { note } from "../shared/controls.js";

export const homebrewView = () => note("");
