// Tests of the built package. The arguments are its folder, and the address and key of a real server.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";

const [folder, url, apiKey] = process.argv.slice(2);
const { DiceNeeded, InvalidInput, Refusal, Rejected, Unreachable, WastelandClient, WastelandError } =
  await import(pathToFileURL(`${folder}/index.js`).href);

const client = (options) => new WastelandClient({ url, apiKey, timeoutMs: 60_000, ...options });
const failure = (call) =>
  call.then(
    () => assert.fail("it should have failed"),
    (error) => error,
  );
const shot = Object.freeze({
  attacker: { skills: [{ skill: "SMALL_GUNS", value: 80 }], weapon: { catalogId: "10mm-smg" } },
  target: {},
  distance: 6,
});

/** Plays these replies in turn, an error being a lost connection, and then asks the real server. */
function flaky(...replies) {
  const sent = [];
  async function transport({ url, ...init }) {
    sent.push(JSON.parse(init.body));
    const scripted = replies.shift();
    if (scripted instanceof Error) throw scripted;
    return (
      scripted ?? fetch(url, init).then(async (reply) => ({ status: reply.status, body: await reply.text() }))
    );
  }
  return { sent, transport };
}

describe("the client", { concurrency: true }, () => {
  test("every retry carries the seed of the first try, and every call has its own", async () => {
    const { sent, transport } = flaky(new Error("reset"), { status: 503, body: "<html>" });
    const result = await client({ transport }).call("attack", shot);
    assert.deepEqual(
      sent.map(({ seed }) => seed),
      Array(3).fill(result.seed),
    );
    assert.notEqual((await client().call("attack", shot)).seed, result.seed);
  });

  test("a pack is sent once, when the server asks for it, and with the same seed", async () => {
    const gun = { catalogId: "钉枪", name: "Nail Gun", kind: "PISTOL", damage: "1d4" };
    const content = JSON.stringify({ pack: "ours", format: 1, weapons: [gun] });
    const hash = createHash("sha256").update(content).digest("hex");
    const { sent, transport } = flaky();
    const rules = client({ transport, packs: [content] });
    const nailing = { ...shot, attacker: { weapon: { catalogId: "ours:钉枪" } } };
    const first = await rules.call("attack", nailing);
    await rules.call("attack", nailing);
    await rules.call("astateCheck", { skill: 40 });
    assert.match(first.summary, /Nail Gun/);
    assert.deepEqual(
      sent.map(({ packs }) => packs),
      [[{ hash }], [{ hash, content }], [{ hash }], undefined],
    );
    assert.equal(sent[0].seed, sent[1].seed);
  });

  test("the reference has a client's packs, and a hash with no content is refused", async () => {
    const content = JSON.stringify({ pack: "ours", items: [{ catalogId: "kazoo", name: "Kazoo" }] });
    for (let time = 0; time < 2; time++) {
      const { rows } = await client({ packs: [content] }).reference("items", { keys: ["ours:kazoo"] });
      assert.equal(rows[0].name, "Kazoo");
    }
    const error = await failure(client().call("attack", { ...shot, packs: [{ hash: "0".repeat(64) }] }));
    assert.equal(error.code, "PACK_NOT_FOUND");
  });

  test("an imported file is a pack to play with, and shows among all the reference", async () => {
    const pack = await client().importPack(new File(["catalogId,name\nkazoo,Kazoo\n"], "items.csv"), { name: "band" });
    const { tables } = await client({ packs: [pack] }).allReference();
    assert.equal(tables.items.rows.find(({ catalogId }) => catalogId === "band:kazoo").name, "Kazoo");
    const error = await failure(client().importPack(new File(["catalogId,weight\nkazoo,heavy\n"], "items.csv")));
    assert(error instanceof InvalidInput);
    assert(error.errors.some(({ cell }) => cell === "B2"));
  });

  test("0 and the empty string are seeds, null is none, and what rolls nothing gets none", async () => {
    assert.equal((await client().call("attack", { ...shot, seed: 0 })).seed, "0");
    assert.equal((await client().call("attack", { ...shot, seed: "" })).seed, "");
    const { sent, transport } = flaky();
    await client({ transport }).call("attack", { ...shot, seed: null });
    assert.match(sent[0].seed, /^[0-9a-f]{32}$/);
    assert.equal(
      (await client().call("levelUp", { character: {}, experienceGained: 1000 })).character.level,
      2,
    );
  });

  test("each kind of rejection has its class, and is not retried", async () => {
    const { sent, transport } = flaky();
    const refusal = await failure(client({ transport }).call("attack", { ...shot, distance: 5000 }));
    assert(refusal instanceof Refusal);
    assert.deepEqual([refusal.code, refusal.required, sent.length], ["OUT_OF_RANGE", 5000, 1]);
    const invalid = await failure(client().call("attack", { ...shot, aim: "head" }));
    assert(invalid instanceof InvalidInput);
    assert.deepEqual(
      invalid.errors.map(({ pointer }) => pointer),
      ["/aim"],
    );
    const keyless = await failure(client({ apiKey: "wrong" }).call("attack", shot));
    assert.deepEqual([keyless.constructor, keyless.code], [Rejected, "UNAUTHENTICATED"]);
  });

  test("real dice are asked for one purpose at a time", async () => {
    const asked = [];
    const ask = ({ purpose, sides, count }) => (
      asked.push([purpose, sides, count]),
      { hit: [60], damage: [4] }[purpose]
    );
    const result = await client().callWithDice("attack", shot, ask);
    assert.deepEqual(asked, [
      ["hit", 100, 1],
      ["damage", 6, 1],
    ]);
    assert.deepEqual([result.total, result.damage], [60 + 80 - 5, 4 + 6]);
    const partly = await client().callWithDice("attack", { ...shot, askFor: ["hit"] }, ask);
    assert.deepEqual(
      partly.rolls.map(({ supplied }) => supplied),
      [true, false],
    );
    assert((await failure(client().callWithDice("attack", shot, () => []))) instanceof DiceNeeded);
  });

  test("a silent server times out, and the error has the seed", async (t) => {
    const silent = createServer(() => {}).listen(0, "127.0.0.1");
    t.after(() => silent.close().closeAllConnections());
    await once(silent, "listening");
    const late = client({ url: `127.0.0.1:${silent.address().port}`, timeoutMs: 50, retries: 1 });
    const error = await failure(late.call("attack", { ...shot, seed: "mine" }));
    assert.deepEqual([error.constructor, error.code, error.seed], [Unreachable, "TIMEOUT", "mine"]);
  });

  test("a stored seed replays under its version, unless a correction bears on it", async () => {
    const stored = { ...shot, seed: "vault-13", rulesVersion: "1" };
    const replay = await client().call("attack", stored);
    assert.deepEqual([replay.rulesVersion, replay.total], ["1", 102]); // 27 + 80, less AC 5

    const blocked = { ...stored, cover: { full: 1 } };
    const error = await failure(client().call("burst", blocked));
    assert.deepEqual([error.constructor, error.code], [Refusal, "UNSUPPORTED_RULES_VERSION"]);
    const { rows } = await client().reference("corrections", { keys: [error.correction] });
    assert.ok(error.message.includes(rows[0].text));
    const today = await client().call("burst", { ...blocked, rulesVersion: undefined });
    assert.notEqual(today.rulesVersion, "1");
  });

  test("a short Retry-After is obeyed, and a long one reported", async () => {
    const body = JSON.stringify({ status: 429, code: "LIMIT_EXCEEDED", detail: "slow down" });
    const busy = (retryAfter) => client(flaky({ status: 429, body, retryAfter })).call("attack", shot);
    assert.equal((await busy("1")).actionPointCost, 4);
    assert.equal((await failure(busy("3600"))).code, "LIMIT_EXCEEDED");
  });

  test("another kind of server is told apart", async () => {
    for (const reply of [
      { status: 200, body: "<html>" },
      { status: 200, body: "null" },
      { status: 404, body: "{}" },
    ]) {
      assert.equal((await failure(client(flaky(reply)).call("attack", shot))).code, "UNEXPECTED_REPLY");
    }
  });

  test("aborting ends a call, whether it is waiting or pausing", async () => {
    for (const transport of [() => new Promise(() => {}), () => Promise.reject(new Error("reset"))]) {
      const caller = new AbortController();
      setTimeout(() => caller.abort("enough"), 10);
      assert.equal(await failure(client({ transport }).call("attack", shot, caller)), "enough");
    }
  });

  test("addresses work as people paste them, and tables are filtered", async () => {
    for (const typed of [` ${url}/ `, `${url}/graphql`, `${url}/v1/`, url.replace("http://", "")]) {
      const { rows } = await client({ url: typed }).reference("perks", {
        keys: ["dodger", "heave-ho"],
        search: undefined,
      });
      assert.deepEqual(rows.map(({ perk }) => perk).sort(), ["dodger", "heave-ho"]);
    }
    for (const typed of ["", "ftp://host", "two words"])
      assert.throws(() => client({ url: typed }), WastelandError);
  });
});
