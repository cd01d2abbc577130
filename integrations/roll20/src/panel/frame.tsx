import { useEffect, useRef, useState } from "preact/hooks";
import { readStore, resetStore, storedText, watchStore } from "../store.js";
import { messageOf } from "../words.js";
import { Button, download } from "./fields.js";
import { Panel } from "./panel.js";

/** The window: it folds away, is dragged by its title, and draws the store anew whenever that changes. */
export function Frame() {
  const [open, setOpen] = useState(storedText() === undefined);
  // Until it is first unfolded it asks the server nothing, since the game may not be this one.
  const used = useRef(false);
  used.current ||= open;
  const [place, setPlace] = useState({ left: 72, top: 16 });
  const [, setDrawn] = useState(0);
  const redraw = () => setDrawn((count) => count + 1);
  useEffect(() => watchStore(redraw), []);

  function drag(grab: PointerEvent & { currentTarget: HTMLElement }) {
    const handle = grab.currentTarget;
    const within = (at: number, most: number) => Math.max(0, Math.min(at, most));
    handle.setPointerCapture(grab.pointerId);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
    handle.onpointermove = ({ clientX, clientY }) =>
      setPlace({
        left: within(place.left + clientX - grab.clientX, innerWidth - 180),
        top: within(place.top + clientY - grab.clientY, innerHeight - 40),
      });
  }

  return (
    <section
      class={open ? "frame" : "frame folded"}
      aria-label="Wasteland Rules"
      style={{
        left: `${place.left}px`,
        top: `${place.top}px`,
        maxHeight: `calc(100vh - ${place.top + 8}px)`,
      }}
    >
      <header>
        <h2 onPointerDown={drag}>Wasteland Rules</h2>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Show"}
        </button>
      </header>
      <div class="body" hidden={!open}>
        {used.current && <Contents redraw={redraw} />}
      </div>
    </section>
  );
}

function Contents({ redraw }: { redraw(): void }) {
  try {
    return <Panel store={readStore()} redraw={redraw} />;
  } catch (error) {
    const startAfresh = () => confirm("Erase the saved characters and settings?") && resetStore();
    return (
      <div class="page">
        <p class="problem" role="alert">
          {messageOf(error)} It has been left as it was.
        </p>
        <div class="buttons">
          <Button onClick={() => download("wasteland-saved-data.json", storedText() ?? "")}>
            Download it
          </Button>
          <Button onClick={startAfresh}>Start afresh</Button>
        </div>
      </div>
    );
  }
}
