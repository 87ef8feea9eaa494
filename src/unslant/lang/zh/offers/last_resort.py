"""What is suggested for a limit in an ad whose wording no pattern knows: word by word, and else clause by clause."""

import re

from unslant.lang.last_resort import Changes, without_clauses
from unslant.lang.zh.offers.clauses import LEADS_ON, LEANS_BACK, without_clause
from unslant.lang.zh.offers.limit_clauses import IS_ENOUGH, ground_of, mended, states_terms
from unslant.lang.zh.offers.limit_words import if_complete, only_limits, shows_a_limit
from unslant.lang.zh.offers.offer_words import IN_CLAUSE, ROLE
from unslant.lang.zh.offers.opening_up import EXCLUDES, opened_up
from unslant.text.prose import Sentence
from unslant.text.view import Change

# A reason, a sequel or a courtesy, which makes no sense once the limit has gone.
_LEANS = re.compile(
    "不(?:[招收租用要谈录予带作敢冒]|考虑|方便|合适|建议)|[别勿怕恕]|一律|我们[会不]|因为|毕竟|免得|以免|省得|耽误|规矩|忌讳|照旧|定的$"
    "|[再慎][报投来]|掂量|下次|牵挂|解约|稳定一?[些点]|^(?:故|所以|就|才)"
)
_POST = f"(?<![要需])(?!员工|兼职|学生){ROLE}{{1,2}}"
_LEADS_UP = re.compile("^(?:为(?!人)|虽|不方便)|(?:发话了|[说是])$")


def last_resort(sentence: Sentence) -> Changes:
    text = only_limits(sentence.text)
    return opened_up(text) or if_complete(sentence.text, _clause_by_clause(sentence, text))


def _clause_by_clause(sentence: Sentence, text: str) -> Changes:
    """A clause with the limit goes, or is opened to anyone if it says more. What only leans on it goes too."""
    spans = [found.span() for found in re.finditer(f"{IN_CLAUSE}+", text)]
    clauses = [text[start:end] for start, end in spans]
    limits = {index: mended(clause) for index, clause in enumerate(clauses) if shows_a_limit(clause)}
    # Of two standards, the one that is said to be enough shuts out no one whom either let in.
    enough = [index for index, changes in limits.items() if changes and re.search(IS_ENOUGH, clauses[index])]
    if len(limits) == 2 and len(enough) == 1 and max(limits) - min(limits) == 1:
        limits = {index: changes if index in enough else () for index, changes in limits.items()}
    dropped = {index for index, changes in limits.items() if not changes}
    # 男生要本科，女生要硕士 would become two rules for the same people, and a question's answer would be left hanging.
    if not limits or None in limits.values() or len(limits) - len(dropped) > 1 or text.endswith(("？", "?")):
        return ()
    dropped |= {
        index for index in range(len(clauses)) if index not in limits and _only_leans(clauses, index, {*limits})
    }
    changes = tuple(
        Change(spans[index][0] + start, spans[index][0] + end, new)
        for index, edit in limits.items()
        for start, end, new in edit or ()
    )
    if not dropped:
        return changes
    first, last = min(dropped), max(dropped)
    wanted = "".join(clauses[index] for index in limits if not EXCLUDES.search(clauses[index]))
    # The sentence may be the only one to name the post.
    if len(dropped) == len(clauses) and (post := re.search(_POST, wanted)):
        return (Change(spans[0][0], spans[-1][1], f"{post[0]}不限{ground_of(wanted)}"),)
    # A refusal that is not known to lean on the limit may still do so, and would then be said to everyone.
    if any(index - 1 in dropped and index not in dropped and _refuses(clauses[index]) for index in range(len(clauses))):
        return ()
    is_one_run = not changes and len(dropped) == last - first + 1
    # This knows brackets, labels, numbered items and reasons.
    if is_one_run and (cut := without_clause(sentence, spans[first][0], spans[last][1])):
        return cut
    is_stranded = any(index not in dropped and LEANS_BACK.match(clauses[index]) for index in range(first, len(clauses)))
    if is_stranded or re.search("[（(【\\[]", text):
        return ()
    return tuple(sorted([*changes, *without_clauses(text, spans, dropped)]))


def _refuses(clause: str) -> bool:
    return bool(re.search("不(?:予|得|能|再|接受|安排|欢迎)", clause)) and not states_terms(clause)


def _only_leans(clauses: list[str], index: int, limits: set[int]) -> bool:
    clause = clauses[index]
    if states_terms(clause):
        return False
    if index + 1 in limits and (_LEADS_UP.search(clause) or LEADS_ON.search(f"{clause}，")):
        return True
    follows_a_condition = index - 1 in limits and LEADS_ON.search(f"{clauses[index - 1]}，")
    return min(limits) < index and bool(follows_a_condition or _LEANS.search(clause) or LEANS_BACK.match(clause))
