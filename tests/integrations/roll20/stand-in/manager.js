// A stand-in for the userscript manager. Its requests leave through the test, as a real one's leave through the
// extension, and its values are shared between tabs.
/* global window */
const listeners = [];
const changed = (key) => listeners.forEach(([watched, listener]) => watched === key && setTimeout(listener));
window.addEventListener("storage", ({ key }) => changed(key));

Object.assign(window, {
  GM_getValue: (key) => window.localStorage.getItem(key) ?? undefined,
  GM_setValue(key, value) {
    window.localStorage.setItem(key, value);
    changed(key);
  },
  GM_addValueChangeListener: (key, listener) => listeners.push([key, listener]),
  GM_xmlhttpRequest({ method, url, headers, data, onload, onerror, onabort }) {
    let aborted = false;
    // Only text and lists can reach the test, so a file goes as its bytes.
    Promise.resolve(data instanceof Blob ? data.bytes().then(Array.from) : data)
      .then((sent) => window.relay(method, url, headers, sent))
      .then((reply) => aborted || (reply ? onload(reply) : onerror({})));
    return {
      abort() {
        aborted = true;
        onabort({});
      },
    };
  },
});

// The same seeds in every run, so that a failure can be run again.
let draws = 0;
window.crypto.getRandomValues = (bytes) => bytes.fill(++draws);
