// Foundry's server: it holds the world, and relays changes and queries between the tabs of the users.
import { later, merge, randomID, wire } from "./utils.js";

const TABLES = ["User", "Actor", "Item", "Macro", "Setting", "Combat", "Combatant", "ChatMessage"];
const ON_SCENES = ["Scene", "Token", "Wall", "MeasuredTemplate", "Region"];

/** By the name of its frame: each tab's `user` and `frame`, and once it has loaded its `client`. */
const tabs = new Map();
/** How to time out each query that has no reply yet, with its name. */
const unanswered = new Map();

const connected = (user) => [...tabs.values()].filter((tab) => tab.client && (!user || tab.user === user));

window.world = {
  /** Closes every tab, and starts again with these documents, and those of the compendiums by uuid. */
  open(tables, generation, compendiums = {}) {
    for (const { frame } of tabs.values()) frame.remove();
    tabs.clear();
    unanswered.clear();
    const empty = Object.fromEntries([...TABLES, ...ON_SCENES].map((name) => [name, {}]));
    // `writes` is who wrote to which table, in order.
    this.id = randomID();
    Object.assign(this, { tables: { ...empty, ...tables }, generation, compendiums, writes: [], cut: null });
  },

  isActive: (user) => connected(user).length > 0,

  /** Resolves once the tab's Foundry is ready. `settings` is what its browser has stored. */
  join(user, name, settings) {
    const frame = Object.assign(document.createElement("iframe"), { name, title: name, src: "client.html" });
    const tab = { user, frame };
    tabs.set(name, tab);
    return new Promise((ready, fail) => {
      const connect = (client) => {
        if (!this.isActive(user)) for (const other of connected()) void later().then(() => other.client.came(user));
        tab.client = client;
      };
      frame.session = { user, name, settings, ready, connect };
      document.body.append(frame);
      frame.contentWindow.addEventListener("error", ({ message }) => fail(new Error(message)));
      setTimeout(fail, 60_000, new Error(`${user}'s Foundry did not load`));
    });
  },

  leave(name) {
    const { user, frame } = tabs.get(name);
    tabs.delete(name);
    frame.remove();
    if (!this.isActive(user)) for (const { client } of connected()) client.left(user);
  },

  reload(name) {
    const { user, frame } = tabs.get(name);
    this.leave(name);
    return this.join(user, name, frame.session.settings);
  },

  /**
   * The tab drops out as soon as it has made this many more writes, and never hears that the last was stored.
   * If that is only for a moment, it stays open, and its socket connects again.
   */
  dropOut(name, after, forAMoment = false) {
    this.cut = { name, user: tabs.get(name).user, after, forAMoment };
  },

  /** `changes` maps ids to what is created or merged, or to null for what is deleted. */
  async write(user, table, given, options = {}) {
    const [{ tables, cut }, changes] = [this, wire(given)];
    await later();
    if (tables !== this.tables) return;
    this.writes.push([user, table]);
    for (const [id, change] of Object.entries(changes)) {
      // No client can write this itself.
      if (change && table === "ChatMessage") change._stats = { lastModifiedBy: user };
      if (change) tables[table][id] = merge(tables[table][id] ?? {}, change);
      else delete tables[table][id];
    }
    const isLast = cut?.user === user && --cut.after === 0;
    const hearing = connected().filter(({ frame }) => !isLast || frame.name !== cut.name);
    for (const { client } of hearing) client.receive(table, wire(changes), wire(options), user);
    if (!isLast) return;
    if (cut.forAMoment) tabs.get(cut.name).client.reconnected();
    else this.leave(cut.name);
    await new Promise(() => {});
  },

  /** As in v13, the handler is not told who asked. Every tab of the user is asked, and the first reply is kept. */
  async query(recipient, name, data) {
    await later();
    if (!this.isActive(recipient)) throw new Error(`User [${recipient}] is not active`);
    let expire;
    const timeout = new Promise((_, fail) => unanswered.set((expire = fail), name));
    // The newest tab is asked first.
    const replies = connected(recipient)
      .reverse()
      .map(({ client }) => client.answer(name, wire(data)));
    const answer = await Promise.race([...replies, timeout]).finally(() => unanswered.delete(expire));
    await later();
    return wire(answer);
  },

  /** No time passes here by itself. This times out the queries of one name, and gives whether there were any. */
  timeOut(wanted) {
    const due = [...unanswered].filter(([, name]) => name === wanted);
    for (const [expire] of due) expire(new Error("operation has timed out"));
    return due.length > 0;
  },
};
