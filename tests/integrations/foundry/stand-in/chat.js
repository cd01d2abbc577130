// Chat messages, and the log that shows them.
import { Roll } from "./data.js";
import { Document, documentAt } from "./documents.js";
import { expectKeys, randomID } from "./utils.js";

/** Foundry looks for inline rolls and links in text nodes, so entities do not hide them. */
function enrich(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    node.data = node.data.replace(/\[\[.*?\]\]|@\w+\[.*?\]|https?:\/\/\S+/g, "ENRICHED");
  }
}

function check(data) {
  expectKeys("a message", data, ["author", "content", "rolls", "flags", "speaker", "whisper", "blind", "sound"]);
  if (data.rolls?.some((roll) => !(roll instanceof Roll && roll.evaluated)))
    throw new Error("A message's rolls must be evaluated");
  return data;
}

export class ChatMessage extends Document {
  static {
    this.expose("content", "rolls", "whisper", "blind");
  }
  element = null;

  static async create({ _id, ...data }, { keepId = false } = {}) {
    const message = { rolls: [], whisper: [], blind: false, speaker: {}, author: game.user.id, ...check(data) };
    if (message.author !== game.user.id && !game.user.isGM) throw new Error("Only a GM writes in another's name");
    if (keepId && documentAt("ChatMessage", _id)) throw new Error(`The id ${_id} is taken`);
    await parent.world.write(game.user.id, "ChatMessage", { [keepId ? _id : randomID()]: message });
  }
  get _stats() {
    return this._source._stats ?? { lastModifiedBy: null };
  }
  testUserPermission(user) {
    return user.isGM || user === this.author;
  }
  async update(change) {
    return Hooks.call("preUpdateChatMessage", this, check(change)) ? super.update(change) : undefined;
  }
  async delete() {
    if (!this.testUserPermission(game.user)) throw new Error(`${game.user.name} may not delete this message`);
    if (Hooks.call("preDeleteChatMessage", this)) await this.store(null);
  }
  get author() {
    return documentAt("User", this._source.author);
  }
  get isContentVisible() {
    const isBlind = this.blind && this.rolls?.length > 0;
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.author.isSelf && !isBlind);
  }
  _onCreate() {
    this._onUpdate();
  }
  _onDelete() {
    this.element.remove();
  }
  _onUpdate() {
    const html = Object.assign(document.createElement("li"), { className: "chat-message" });
    html.innerHTML = `<header></header><div class="message-content">${this.isContentVisible ? this.content : "???"}</div>`;
    enrich(html);
    if (this.isContentVisible) html.firstChild.textContent = this._source.speaker.alias;
    html.dataset.fallback = html.lastChild.textContent;
    Hooks.callAll("renderChatMessageHTML", this, html, {});
    if (this.element) this.element.replaceWith(html);
    else document.getElementById("chat").append(html);
    this.element = html;
  }
}
