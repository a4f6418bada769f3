// Prepares and sends through the TypeScript MCP client. Prints what it was asked and what it was told.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

// Debian 12 has Node 18, which lacks this one thing that the client needs.
Array.prototype.toReversed ??= function () { return [...this].reverse(); };

const [command, config, mode] = process.argv.slice(2);
const client = new Client(
  { name: "approver", version: "1" },
  { capabilities: { elicitation: { form: {} } }, ...(mode === "auto" && { versionNegotiation: { mode } }) },
);
const questions = [], results = [];
client.setRequestHandler("elicitation/create", async ({ params }) => {
  questions.push(params.message);
  return { action: "accept", content: { confirm: params.message.includes("Wanted") } };
});
await client.connect(new StdioClientTransport({ command, args: ["serve", "--config", config] }));
const call = async (name, given) =>
  (await client.callTool({ name, arguments: { account: "work", ...given } })).content[0].text;
for (const subject of ["Refused", "Wanted"]) {
  const { token } = JSON.parse(await call("prepare_send", { to: ["ana@example.com"], subject, text: "Hello" }));
  results.push(await call("send_prepared", { token }), await call("send_prepared", { token }));
}
console.log(JSON.stringify({ version: client.getNegotiatedProtocolVersion(), questions, results }));
await client.close();
