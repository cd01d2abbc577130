import { note } from "../shared/controls.js";

export const prepareView = () => note("");
