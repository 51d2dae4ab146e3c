"""Each trial's tools over MCP."""

from typing import Any

import mcp.types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.requests import Request

from arena import __version__
from arena.gateway.callers import Pool, session_of
from arena.gateway.session import Session, SessionOver
from arena.tools import Tool

Context = ServerRequestContext[Any, Any]


def manager(pool: Pool) -> StreamableHTTPSessionManager:
    """One stateless server for all trials. A request's token decides which tools it has."""

    async def list_tools(context: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listed(tool) for tool in _session(context).tools])

    async def call_tool(
        context: Context, asked: types.CallToolRequestParams
    ) -> types.CallToolResult:
        session, arguments = _session(context), asked.arguments or {}
        try:
            call = await pool.run(session, lambda: session.call(asked.name, arguments))
            text, failed = call.result, call.outcome != "ok"
        except SessionOver:
            text, failed = "The trial is over.", True
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)

    server: Server[Any] = Server(
        "workspace",
        version=__version__,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        get_tool_input_schema=lambda _: None,
    )
    # The token guards against DNS rebinding, and a relay in front gives any Host header.
    security = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    return StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, security_settings=security
    )


def _session(context: Context) -> Session:
    assert isinstance(context.request, Request)
    return session_of(context.request)


def _listed(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=tool.schema,
        annotations=types.ToolAnnotations(read_only_hint=tool.access != "write"),
    )
