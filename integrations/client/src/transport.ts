export interface HttpRequest {
  method: "GET" | "POST";
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** Aborted when the client stops waiting. The client keeps its own time, so a transport may ignore it. */
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  body: string;
  /** The `Retry-After` header, if there is one. */
  retryAfter?: string | null;
}

/** Sends one request. It resolves whatever the status, and rejects only if no reply came. */
export type Transport = (request: HttpRequest) => Promise<HttpReply>;

export const fetchTransport: Transport = async ({ url, ...init }) => {
  const reply = await fetch(url, init);
  return { status: reply.status, body: await reply.text(), retryAfter: reply.headers.get("Retry-After") };
};
