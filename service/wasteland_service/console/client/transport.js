/** @type {import("./types.js").Transport} */
export const fetchTransport = async ({ url, file, body, ...init }) => {
  const reply = await fetch(url, { ...init, body: file ?? body });
  return { status: reply.status, body: await reply.text(), retryAfter: reply.headers.get("Retry-After") };
};
