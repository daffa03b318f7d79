"""Rule parameters as they are written."""

from __future__ import annotations

from simcli.inputs.errors import InputError, quoted, suggestion
from simcli.inputs.names import squash, tidy
from simcli.inputs.values import BadValue, as_text, flag, flag_or_none, whole_number
from simcli.kernel.fields import Parameter, RuleValue
from simcli.kernel.spec import GameSpec


def find_parameter(spec: GameSpec, name: str) -> Parameter:
    for parameter in spec.parameters:
        if squash(parameter.name) == squash(name):
            return parameter
    advice = suggestion(name, (one.name for one in spec.parameters)) or f"See 'simcli games {spec.name}'."
    raise InputError(f"{spec.title} has no rule {quoted(name)}. {advice}")


def rule_value(parameter: Parameter, value: object) -> RuleValue:
    try:
        if parameter.choices and not isinstance(parameter.default, bool):
            return _choice(parameter, value)
        if isinstance(parameter.default, bool):
            return flag(value)
        if isinstance(parameter.default, int):
            return whole_number(value, parameter.low, parameter.high)
        return tidy(as_text(value))
    except BadValue as error:
        raise InputError(f"rules.{parameter.name}: {error}") from None


def _choice(parameter: Parameter, value: object) -> RuleValue:
    text = tidy(as_text(value))
    for choice in parameter.choices:
        if isinstance(choice, str) and squash(choice) == squash(text):
            return choice
        if isinstance(choice, bool) and flag_or_none(text) is choice:
            return choice
        if text in (str(choice), f"{choice}.0"):
            return choice
    raise BadValue(f"found {quoted(text)}, and one of {', '.join(map(as_text, parameter.choices))} is needed")
