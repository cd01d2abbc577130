import type { Transport } from "../../../service/wasteland_service/console/client/index.js";

/** Requests made by the userscript manager, which Roll20's page policy and the mixed-content rule do not bind. */
export const managerTransport: Transport = ({ method, url, headers, body, file, signal }) =>
  new Promise((resolve, reject) => {
    const abort = () => request.abort();
    const request = GM_xmlhttpRequest({
      method,
      url,
      headers,
      data: file ?? body,
      anonymous: true,
      onload({ status, responseText, responseHeaders }) {
        signal.removeEventListener("abort", abort);
        resolve({ status, body: responseText, retryAfter: /^retry-after:(.*)/im.exec(responseHeaders)?.[1] });
      },
      onerror: reject,
      onabort: reject,
    });
    signal.addEventListener("abort", abort);
  });
