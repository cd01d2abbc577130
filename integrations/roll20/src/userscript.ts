// Puts the panel on Roll20's page, in a shadow root, so that neither's styles reach the other.
import { ignoreRepeats } from "../../../service/wasteland_service/console/shared/controls.js";
import { h, mount, redraw } from "../../../service/wasteland_service/console/shared/dom.js";
import { hostComponents } from "./host.js";
import { frame } from "./panel/frame.js";
import { watchStore } from "./store.js";

const holder = document.createElement("div");
holder.id = "wasteland-rules";
// Roll20 cannot see that a field in a shadow root has the focus, and would take typing for its shortcuts.
for (const type of ["keydown", "keyup", "keypress", "paste", "copy", "wheel"]) {
  holder.addEventListener(type, (event) => event.stopPropagation());
}
document.body.append(holder);

const root = holder.attachShadow({ mode: "open" });
hostComponents();
ignoreRepeats(root);
watchStore(redraw);
mount(root, () => [h("style", null, STYLES), frame()]);
