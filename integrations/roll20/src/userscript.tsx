import { render } from "preact";
import { Frame } from "./panel/frame.js";
import styles from "./panel/panel.css";

const host = document.createElement("div");
host.id = "wasteland-rules";
// Roll20 cannot see that a field in a shadow root has the focus, and would take typing for its shortcuts.
for (const type of ["keydown", "keyup", "keypress", "paste", "copy", "wheel"]) {
  host.addEventListener(type, (event) => event.stopPropagation());
}
document.body.append(host);
render(
  <>
    <style>{styles}</style>
    <Frame />
  </>,
  host.attachShadow({ mode: "open" }),
);
