/** The MCP SDK's server around Memoscope's tools. */
import { CLIENT_INFO_META_KEY, Server } from '@modelcontextprotocol/server';
import { asName, asRecord } from '../../core/json.ts';
import { INSTRUCTIONS, toolList } from '../../core/mcp/definitions.ts';
import type { McpService } from '../../core/mcp/service.ts';
import { version } from '../../shared/version.ts';

/** `knownClient` is for a transport on which the client may not introduce itself again. */
export function createServer(service: McpService, folder: string, knownClient?: string): Server {
  const server = new Server(
    { name: 'memoscope', version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler('tools/list', () => ({ tools: toolList() }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const introduced = asRecord(asRecord(mcpReq.envelope)[CLIENT_INFO_META_KEY]);
    const { text, isError } = await service.call({
      name: params.name,
      input: params.arguments,
      client: asName(introduced.name) ?? server.getClientVersion()?.name ?? knownClient,
      meta: mcpReq._meta,
      folder,
    });
    return { content: [{ type: 'text', text }], isError };
  });
  return server;
}
