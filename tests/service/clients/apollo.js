// Sends one document through Apollo Client with persisted queries, and prints its data and its HTTP requests.
// Each URL gets a new client, as a new phone would.
import { createHash } from "node:crypto";
import { ApolloClient, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";

const [text, ...urls] = process.argv.slice(2);

/** @param {string} uri */
async function ask(uri) {
  /** @type {{method: string | undefined, sentQuery: boolean, status: number}[]} */
  const requests = [];

  /** @type {typeof fetch} */
  const recordingFetch = async (url, options) => {
    const response = await fetch(url, options);
    const sentQuery = options?.body
      ? "query" in JSON.parse(String(options.body))
      : new URL(String(url)).searchParams.has("query");
    requests.push({ method: options?.method, sentQuery, status: response.status });
    return response;
  };

  const persisted = new PersistedQueryLink({
    sha256: (query) => createHash("sha256").update(query).digest("hex"),
    useGETForHashedQueries: true,
  });
  const link = persisted.concat(new HttpLink({ uri, fetch: recordingFetch }));
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const { data } = text.startsWith("mutation")
    ? await client.mutate({ mutation: gql(text) })
    : await client.query({ query: gql(text) });
  return { data, requests };
}

const answers = [];
for (const url of urls) answers.push(await ask(url));
console.log(JSON.stringify(answers));
