"""What Discord refuses, by its documentation and its OpenAPI description."""

import re

import discord

LOCALES = {locale.value for locale in discord.Locale}
# By the type of an interaction, the types of response that it can get.
RESPONSES = {2: {4, 5, 9}, 3: {4, 5, 6, 7, 9}, 4: {8}, 5: {4, 5, 6, 7}}


class InvalidFormError(Exception):
    pass


def require(condition, what):
    if not condition:
        raise InvalidFormError(str(what)[:300])


def fits(text, longest, shortest=1):
    require(shortest <= len(text or "") <= longest, f"not {shortest} to {longest} long: {text}")


def distinct(values):
    require(len(set(values)) == len(values), f"repeated: {values}")


def spellings(part, field):
    translations = part.get(f"{field}_localizations") or {}
    require(translations.keys() <= LOCALES, translations)
    return [part[field], *translations.values()] if field in part else [""]


def size(part):
    own = sum(max(map(len, spellings(part, it))) for it in ("name", "description", "value"))
    return own + sum(map(size, [*part.get("options", []), *part.get("choices", [])]))


def check_commands(commands):
    fits(commands, 100, 0)
    _check_siblings(commands)
    for command in commands:
        require(size(command) <= 8000, f"{command['name']} is too long")
        require({*command.get("contexts", [0])} <= {0, 1, 2}, "contexts")


def _check_siblings(siblings):
    for locale in LOCALES:
        names = [{it["name"], it["name_localizations"].get(locale, it["name"])} for it in siblings]
        distinct([name for each in names for name in each])
    for each in siblings:
        for name in spellings(each, "name"):
            require(re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower(), name)
        for description in spellings(each, "description"):
            fits(description, 100)
        options, choices = each.get("options", []), each.get("choices", [])
        fits(options, 25, 0)
        fits(choices, 25, 0)
        require(not (choices and each.get("autocomplete")), "choices and autocomplete")
        for choice in choices:
            for text in (*spellings(choice, "name"), choice["value"]):
                fits(text, 100)
        required = [option.get("required", False) for option in options]
        require(required == sorted(required, reverse=True), "required options come first")
        require(
            len({option["type"] in (1, 2) for option in options}) < 2, "options and subcommands"
        )
        _check_siblings(options)


def check_message(payload):
    fits(payload.get("content"), 2000, 0)
    fits(str(payload.get("nonce", "")), 25, 0)
    fits(payload.get("allowed_mentions", {}).get("users"), 100, 0)
    for part in ("embeds", "attachments"):
        fits(payload.get(part), 10, 0)
    embeds = [embed.get("description", "") for embed in payload.get("embeds") or []]
    fits("".join(embeds), 6000, 0)
    for description in embeds:
        fits(description, 4096, 0)
    for file in payload.get("attachments") or []:
        fits(file.get("description"), 1024, 0)
    rows = payload.get("components") or []
    fits(rows, 5, 0)
    distinct([each["custom_id"] for row in rows for each in row["components"]])
    for row in rows:
        buttons = all(each["type"] == 2 for each in row["components"])
        fits(row["components"], 5 if buttons else 1)
        for control in row["components"]:
            _check_control(control)


def _check_control(control):
    fits(control["custom_id"], 100)
    fits(control.get("placeholder"), 150, 0)
    if control["type"] == 2:
        fits(control["label"], 80)
    if control["type"] == 3:
        fits(control["options"], 25)
        distinct([option["value"] for option in control["options"]])
        for option in control["options"]:
            fits(option["label"], 100)
            fits(option["value"], 100)
            fits(option.get("description"), 100, 0)


def check_callback(callback, kind, has_message):
    response, data = callback["type"], callback.get("data") or {}
    require(response in RESPONSES[kind] and (has_message or response not in (6, 7)), callback)
    if response in (4, 7):
        check_message(data)
    elif response == 8:
        fits(data["choices"], 25, 0)
        for choice in data["choices"]:
            fits(choice["name"], 100)
            fits(choice["value"], 100)
    elif response == 9:
        fits(data["custom_id"], 100)
        fits(data["title"], 45)
        fits(data["components"], 5)
        for label in data["components"]:
            require(label["type"] == 18, "a text input stands in a label")
            fits(label["label"], 45)
            fits(label["component"].get("placeholder"), 100, 0)


def check_thread(wanted):
    fits(wanted.get("name", "the same"), 100)
    require(wanted.get("auto_archive_duration", 60) in (60, 1440, 4320, 10080), wanted)
