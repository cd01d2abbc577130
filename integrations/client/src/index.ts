export * from "../../../service/wasteland_service/console/client/index.js";
