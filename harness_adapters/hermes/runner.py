"""Takes one trial's turns with Hermes."""

import json
import os
import sys
import time
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

import httpx

URL, TOKEN = os.environ["ARENA_URL"], os.environ["ARENA_TOKEN"]
HEADERS = {"Authorization": f"Bearer {TOKEN}"}
TOOLSETS = {"none": [], "files": ["workspace"], "all": ["terminal", "file"]}
WIRES = {
    "chat": {"api_mode": "chat_completions"},
    "responses": {
        "api_mode": "codex_responses",
        # This only leaves out its guess at an effort, and a summary that not every account may get.
        "reasoning_config": {"enabled": False},
        "request_overrides": {"include": ["reasoning.encrypted_content"]},
    },
    "messages": {"api_mode": "anthropic_messages"},
}


def configure(model, wire, memory):
    has_terminal = "terminal" in TOOLSETS[os.environ["ARENA_NATIVE_TOOLS"]]
    endpoint = {"base_url": f"{URL}/v1", "api_key": TOKEN, "api_mode": WIRES[wire]["api_mode"]}
    config = {
        "model": {"provider": "custom", "default": model, "context_length": 128000, **endpoint},
        "mcp_servers": {
            "arena": {
                "url": f"{URL}/mcp",
                "headers": HEADERS,
                "timeout": float(os.environ["HERMES_API_TIMEOUT"]),
                "tools": {"resources": False, "prompts": False},
            }
        },
        # The probe starts Python five times, and puts this machine's versions in the prompt.
        "agent": {"api_max_retries": 1, "environment_probe": has_terminal},
        "tools": {"tool_search": {"enabled": "off"}},
        "model_catalog": {"enabled": False},
        "security": {"tirith_enabled": False, "allow_lazy_installs": False},
        "lsp": {"enabled": False},
        "curator": {"enabled": False},
        "skills": {"creation_nudge_interval": 0},
        "memory": {"memory_enabled": memory, "user_profile_enabled": memory, "nudge_interval": 0},
    }
    checked = {"ts": time.time(), "behind": 0, "rev": None, "ver": version("hermes-agent")}
    files = {
        "config.yaml": config,
        # Nothing switches off the update check and two catalogs, but a fresh cache answers them.
        ".update_check": checked,
        "models_dev_cache.json": {"none": {"models": {}}},
        "cache/openrouter_model_metadata.json": {"none": {}},
    }
    for name, content in files.items():
        path = Path(os.environ["HERMES_HOME"], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))


def make_agent(trial):
    # Hermes reads its configuration as it is imported.
    import hermes_time
    from providers import get_provider_profile
    from run_agent import AIAgent
    from tools.mcp_tool import discover_mcp_tools
    from toolsets import create_custom_toolset

    # Its prompt states the date, which must not contradict the task's.
    hermes_time.now = lambda: datetime.fromisoformat(trial["briefing"]["now"])
    # It would ask any custom endpoint for 65,536 tokens, which most models refuse.
    get_provider_profile("custom").default_max_tokens = None
    create_custom_toolset("workspace", "Read files", tools=["read_file", "search_files"])
    discover_mcp_tools()
    own = TOOLSETS[os.environ["ARENA_NATIVE_TOOLS"]]
    return AIAgent(
        provider="custom",
        base_url=f"{URL}/v1",
        api_key=TOKEN,
        model=trial["model"],
        enabled_toolsets=["arena", *own, *(["memory"] if trial["memory"] else [])],
        ephemeral_system_prompt=trial["system"],
        max_iterations=sys.maxsize,
        skip_memory=not trial["memory"],
        quiet_mode=True,
        platform="cli",
        **WIRES[trial["wire"]],
    )


def main():
    gateway = httpx.Client(base_url=URL, headers=HEADERS, timeout=None, verify=False)
    trial = gateway.get("/trial").raise_for_status().json()
    configure(trial["model"], trial["wire"], trial["memory"])
    agent = make_agent(trial)
    turn, history = trial["turn"], None
    while turn is not None:
        result = agent.run_conversation(turn, conversation_history=history)
        # A failure comes back as a result, with the error where the answer would be.
        if result.get("failed") or not result.get("completed"):
            print(result.get("error") or result.get("final_response"), file=sys.stderr, flush=True)
            return 1
        history, text = result["messages"], result["final_response"] or ""
        turn = gateway.post("/reply", json={"text": text}).raise_for_status().json()["turn"]
    return 0


# The sandbox ends whatever is left, sooner than Hermes would shut down.
os._exit(main())
