export { resultCard as outcomeView } from "../shared/result/card.js";
