"""An agent of your own. Keep your prompt and your loop, and use the arena's tools."""

import asyncio
import os

import requests
from agents import Agent, Runner, set_default_openai_api
from agents.mcp import MCPServerStreamableHttp

URL = os.environ["ARENA_URL"]
HEADERS = {"Authorization": f"Bearer {os.environ['ARENA_TOKEN']}"}


async def main():
    set_default_openai_api("chat_completions")  # Every provider serves this one.
    trial = requests.get(f"{URL}/trial", headers=HEADERS).json()
    server = {"url": f"{URL}/mcp", "headers": HEADERS}
    async with MCPServerStreamableHttp(server, client_session_timeout_seconds=None) as tools:
        agent = Agent(
            name="Assistant",
            instructions=f"You are a helpful office assistant.\n\n{trial['system']}",
            model=trial["model"],
            mcp_servers=[tools],
        )
        turn, history = trial["turn"], []
        while turn is not None:
            history.append({"role": "user", "content": turn})
            result = await Runner.run(agent, history, max_turns=None)
            history, reply = result.to_input_list(), {"text": result.final_output}
            turn = requests.post(f"{URL}/reply", json=reply, headers=HEADERS).json()["turn"]


asyncio.run(main())
