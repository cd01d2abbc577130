import { note } from "../shared/controls.js";

export const campView = () => note("");
