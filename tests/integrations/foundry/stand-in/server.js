// Foundry's server: it holds the world, and relays changes and queries between the frames of the users.
import { later, merge, wire } from "./utils.js";

const clients = new Map();
const frames = new Map();

window.world = {
  generation: 13,
  tables: { User: {}, Actor: {}, Scene: {}, Token: {}, Combat: {}, Combatant: {}, ChatMessage: {} },
  settings: {},
  /** Who wrote to which table, in order. */
  writes: [],

  isActive: (user) => clients.has(user),

  async open(tables, generation) {
    Object.assign(this.tables, tables);
    this.generation = generation;
  },

  /** Resolves once the user's Foundry is ready. `settings` is what its browser has stored. */
  join(user, settings) {
    const frame = Object.assign(document.createElement("iframe"), { name: user, title: user, src: "client.html" });
    frames.set(user, frame);
    return new Promise((ready, fail) => {
      frame.session = { user, settings, connect: (client) => ready(void clients.set(user, client)) };
      document.body.append(frame);
      frame.contentWindow.addEventListener("error", ({ message }) => fail(new Error(message)));
      setTimeout(fail, 60_000, new Error(`${user}'s Foundry did not load`));
    });
  },

  leave(user) {
    clients.delete(user);
    frames.get(user).remove();
  },

  /** `changes` maps ids to what is created or merged, or to null for what is deleted. */
  async write(user, table, changes, options = {}) {
    await later();
    this.writes.push([user, table]);
    const rows = this.tables[table];
    for (const [id, change] of Object.entries(wire(changes))) {
      if (change) rows[id] = merge(rows[id] ?? {}, change);
      else delete rows[id];
    }
    for (const client of clients.values()) client.receive(table, wire(changes), wire(options), user);
  },

  /** As in v13, the handler is not told who asked. */
  async query(recipient, name, data) {
    await later();
    if (!clients.has(recipient)) throw new Error(`User [${recipient}] is not active`);
    const answer = await clients.get(recipient).answer(name, wire(data));
    await later();
    return wire(answer);
  },
};
