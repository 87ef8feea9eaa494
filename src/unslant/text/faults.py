"""Input errors that can be told in either language, to someone who may have no command line."""

from unslant.results import InputError
from unslant.text.messages import Message


class WordedError(InputError):
    """`cause` is what is wrong with the file called `name`, at the line and column `at`, and what to do about it.

    `in_a_terminal` takes the English cause's place in the error's own text, where that can name an option or a command.
    """

    def __init__(
        self, cause: Message, name: str = "", at: tuple[int, int] | None = None, in_a_terminal: str = ""
    ) -> None:
        place = f"{name}:{at[0]}:{at[1]}" if at else name
        super().__init__(f"{place}: " * bool(place) + (in_a_terminal or cause.en))
        self.cause, self.name, self.at, self.in_a_terminal = cause, name, at, in_a_terminal

    def __reduce__(self) -> tuple[object, ...]:
        """An error is pickled on its way back from a worker process."""
        return type(self), (self.cause, self.name, self.at, self.in_a_terminal)
