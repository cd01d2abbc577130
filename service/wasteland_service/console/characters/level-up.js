import { note } from "../shared/controls.js";

export const levelUpView = () => note("");
