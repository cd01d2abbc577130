import { SHARED_FIELDS } from "./shapes.js";

/** @import { Operation } from "./types.js" */

/** Its route, under `/v1/`. @param {Operation} operation */
export const pathOf = (operation) => operation.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Whether its input has a field that many share. @param {Operation} operation @param {keyof typeof SHARED_FIELDS} field */
export const takes = (operation, field) => SHARED_FIELDS[field].includes(operation);
