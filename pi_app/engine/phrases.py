"""Lists the pieces of speech that need clips, in English or in another language."""

import re
from collections.abc import Iterable

from pi_app.content.language import Language
from pi_app.content.message import Message
from pi_app.engine.game import AnyGame
from pi_app.engine.messages import messages_of, shared_messages
from pi_app.views.words import LARGEST_SPOKEN_NUMBER, PLACEHOLDER, Text, is_sayable


def shared_phrases() -> set[str]:
    """The cabinet's own in English, with the numbers, players' names and objects' labels."""
    return pieces_in(shared_messages().values(), None, "")


def phrases_of(game: AnyGame) -> set[str]:
    """All that the game's own code and data can say in English, shared or not."""
    return pieces_in(messages_of(game).values(), None, game.name)


def pieces_in(messages: Iterable[Message], language: Language | None, game: str) -> set[str]:
    """The pieces of the spoken messages. One with no translation has none."""
    forms = (form for m in messages if m.is_spoken for form in forms_of(m, language, game))
    runs = (run for form in forms for run in re.split(PLACEHOLDER, form)[::2])
    return {run.strip() for run in runs if is_sayable(run)}


def forms_of(message: Message, language: Language | None, game: str) -> set[str]:
    """Each way that the cabinet words the message, with its placeholders. None is English."""
    if language is None or not message.has_words:
        return {message.text, message.plural} - {""}
    counts = range(LARGEST_SPOKEN_NUMBER + 1 if message.plural else 1)
    values = ({"count": count} if message.plural else {} for count in counts)
    texts = (Text(message.text, message.plural, message.context, each) for each in values)
    return {language.template(text, game) for text in texts} - {""}
