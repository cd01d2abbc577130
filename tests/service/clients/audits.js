// Runs the GraphQL over HTTP specification's audits against a URL, and prints each result as JSON.
import { auditServer } from "graphql-http";

const results = await auditServer({ url: process.argv[2] });
const brief = results.map((result) => ({
  name: result.name,
  status: result.status,
  reason: result.status === "ok" ? null : result.reason,
}));
console.log(JSON.stringify(brief));
