import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schema } from "../../../client/src/index.js";
import type { Entry } from "../store.js";
import { nameOf, words } from "../words.js";
import { Button, Form, Line } from "./fields.js";

export interface DiceRequest {
  needs: Schema.NeededDice;
  give(faces: number[]): void;
  refuse(reason: Error): void;
}

/** Faces as they are read off real dice, where a d10's 0 is 10 and a d100's 00 is 100. */
function readFaces(text: string, { sides, count }: Schema.NeededDice): number[] | undefined {
  const typed = text
    .normalize("NFKC")
    .split(/[\s,;+]+/)
    .filter(Boolean);
  const faces = typed.map((face) =>
    /^\d+$/.test(face) ? Number(face) || ([10, 100].includes(sides) ? sides : 0) : 0,
  );
  return faces.length === count && faces.every((face) => face >= 1 && face <= sides) ? faces : undefined;
}

export function DicePrompt({ request, entries }: { request: DiceRequest; entries: Entry[] }) {
  const { purpose, subject, sides, count } = request.needs;
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("input")?.focus(), []);
  const roller = entries.find((each) => each.character.ref === subject);

  function submit() {
    const faces = readFaces(text, request.needs);
    setWrong(!faces);
    if (!faces) return;
    setText("");
    request.give(faces);
  }

  return (
    <Form onSubmit={submit}>
      <div class="row" ref={row}>
        <Line
          label={`${words(purpose)}: ${roller ? nameOf(roller.character) : "the GM"} rolls ${count}d${sides}`}
          value={text}
          onChange={setText}
        />
        <button class="main">Use</button>
        <Button onClick={() => request.refuse(new Error("Cancelled. Nothing was changed."))}>Cancel</Button>
      </div>
      {wrong && (
        <p class="problem" role="alert">
          Type {count === 1 ? "one number" : `${count} numbers`} from 1 to {sides}.
        </p>
      )}
    </Form>
  );
}
