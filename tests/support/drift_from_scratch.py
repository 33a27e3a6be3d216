"""A slow reference for `check --drift`: writes a change into the game's files, and compiles the whole game again."""

import json

from rulewright.compiler.check.game import check_game
from rulewright.compiler.mutation.catalogue import changed, extent, rules_alone
from rulewright.compiler.mutation.mutant import Rewritten
from rulewright.compiler.prose.wording import Wording
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.dsl.syntax.tree import name_of
from rulewright.dsl.yaml.tree import read_yaml
from rulewright.output.drift import INVALID, PrintedText


def plain(node):
    if isinstance(node.value, list):
        return [plain(item) for item in node]
    return {key: plain(child) for key, child in node.items()} if isinstance(node.value, dict) else node.text


def texts_with(source, edit):
    files = source.sources.files
    if isinstance(edit, Rewritten):
        line = next(line for line in source.sources.lines if name_of(line) == edit.name)
        file, (start, end) = line.span.file, extent(line)
        text = file.text[:start] + edit.text + file.text[end:]
    else:
        file = files[f"{edit.table or 'game'}.yaml"]
        text = json.dumps(plain(changed(read_yaml(file, Report()), edit.path, edit.value)), ensure_ascii=False) + "\n"
    return {name: one.text for name, one in files.items()} | {file.name: text}


def slow_proofs(source, mutant):
    report = Report()
    sources = read_game(Edition(Kept(texts_with(source, mutant.edit))), report)
    model = sources and check_game(sources := rules_alone(sources, source.model), report)
    if not model or report.failed:
        return None
    proofs = {
        language: PrintedText(Wording(model, language, words, Report())) for language, words in sources.words.items()
    }
    return proofs if all(one.is_sound() for one in proofs.values()) else None


def outcome(judge, mutant, proofs):
    """The verdict, and all that it rests on."""
    if proofs is None:
        return INVALID, []
    shown = [(one.of(printed), one.wording.report.failed) for one in proofs.values() for printed in mutant.shows_in]
    return judge.compared(mutant, proofs), shown
