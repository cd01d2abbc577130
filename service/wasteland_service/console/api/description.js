export * from "../developer/description.js";
