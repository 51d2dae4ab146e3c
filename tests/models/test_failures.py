import json
import time
from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.models.failures import classify, classify_embedded

QUOTA = "You exceeded your current quota, please check your plan and billing details."


def error(message, **fields):
    return {"error": {"message": message} | fields}


def gemini(quota):
    details = [{"violations": [{"quotaId": f"GenerateRequests{quota}PerProjectPerModel"}]}]
    return [error(f"{QUOTA} Please retry in 7.5s.", status="RESOURCE_EXHAUSTED", details=details)]


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (401, error("Incorrect API key provided"), "key"),
        (400, [error("API key not valid. Please pass a valid API key.")], "key"),
        (403, error("Country, region, or territory not supported"), "key"),
        (404, error("The model `x` does not exist", code="model_not_found"), "model"),
        (400, error("Model Not Exist"), "model"),
        (400, error("lab/x is not a valid model ID"), "model"),
        (400, error("library/gemma does not support tools"), "model"),
        (429, error(QUOTA), "quota"),
        (429, error("No credit", code="credit_balance_exhausted"), "quota"),
        (429, error("Stopped", code="organization_usage_limit_exceeded"), "quota"),
        (429, error("Paused", details={"error_code": "enforced_spend_limit_reached"}), "quota"),
        (429, error("Rate limit reached on requests per day (RPD)"), "quota"),
        (429, gemini("PerDay"), "quota"),
        (429, error("Quota exceeded for metric: requests, limit: 0, model: pro"), "quota"),
        (402, error("Insufficient Balance"), "quota"),
        (400, error("You have reached your specified workspace API usage limits."), "quota"),
        (429, gemini("PerMinute"), "throttled"),
        (
            429,
            error("Rate limit reached on tokens per min", code="rate_limit_exceeded"),
            "throttled",
        ),
        (429, error("Retry after 6 seconds, or ask for a quota increase."), "throttled"),
        (529, error("Overloaded"), "throttled"),
        (429, error("Request too large for x on tokens per min (TPM)"), "rejected"),
        (500, error("The context length service is down"), "transient"),
        (408, error("Timed out"), "transient"),
        (400, error("The prompt was filtered", code="content_filter"), "content_filter"),
        (403, error("Your input was flagged"), "content_filter"),
        (400, error("Too long", code="context_length_exceeded"), "context_overflow"),
        (400, error("prompt is too long: 213462 tokens > 200000 maximum"), "context_overflow"),
        (400, error("Too long", type="exceed_context_size_error"), "context_overflow"),
        (400, [error("The count exceeds the maximum number of tokens")], "context_overflow"),
        (
            400,
            error("max_tokens is too large: the maximum context length is 8"),
            "context_overflow",
        ),
        (422, {"detail": [{"msg": "Wrong", "input": "He was flagged twice per day"}]}, "rejected"),
        (400, error("Failed to call a function.", failed_generation="It was flagged"), "rejected"),
    ],
)
def test_each_providers_wording_is_told_apart(status, body, kind):
    assert classify(status, {}, json.dumps(body)).kind == kind


def test_the_wait_is_read_from_a_header_a_date_or_the_message():
    def wait(headers, body=""):
        return classify(429, headers, body).retry_after

    assert wait({"retry-after": "3"}) == 3
    assert wait({"retry-after": "3", "retry-after-ms": "2500"}) == 2.5
    assert 100 < wait({"retry-after": formatdate(time.time() + 200, usegmt=True)}) <= 200
    assert wait({}, json.dumps(gemini("PerMinute"))) == 7.5
    assert wait({"retry-after": "soon"}) == wait({"retry-after": "-1"}) == 0


def test_the_length_of_the_wait_tells_a_quota_from_throttling():
    assert classify(429, {"retry-after": "40000"}, "").kind == "quota"
    assert classify(402, {"retry-after": "2"}, "").kind == "throttled"


@pytest.mark.parametrize(
    ("inside", "kind"),
    [
        ({"code": 502, "message": "Upstream went away"}, "transient"),
        ({"code": 402, "message": "No credits"}, "quota"),
        ({"type": "rate_limit_error"}, "throttled"),
        ({"code": "context_length_exceeded"}, "context_overflow"),
        ("something broke", "transient"),
    ],
)
def test_an_error_inside_a_200_is_read_like_any_other(inside, kind):
    assert classify_embedded(inside).kind == kind


@given(st.integers(300, 599), st.text(), st.text() | st.sampled_from(["[]", "null", '{"error":1}']))
def test_any_error_gives_a_short_message_and_a_real_wait(status, header, body):
    failure = classify(status, {"retry-after": header}, body)
    assert str(status) in failure.message
    assert len(failure.message) < 600
    assert failure.retry_after >= 0
