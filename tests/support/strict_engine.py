"""An independent evaluator of compiled programs, which fails on any operation whose result could differ by engine."""

from rulewright.compiler.ir import program as p
from rulewright.runtime.engines.engine import Trapped
from rulewright.runtime.engines.interpreter import Interpreter

# What a dry run may leave changed, beside the trail, the frames and the stack.
SCRATCH = ("steps", "failed at")


class Strict(Interpreter):
    def __init__(self, program):
        super().__init__(program)
        arrays = program.arrays
        self.constant = {array.base + at for array in arrays.values() if array.constant for at in range(array.count)}
        self.lasting = [array for array in arrays.values() if not (array.scratch or array.name in SCRATCH)]
        self.dry_runs = 0

    def call(self, name, memory, events, *arguments):
        self.memory, self.events, self.before = memory, events, []
        return self.procedure(name, [self.program.arrays["stack"].base, *arguments])

    def state(self):
        return [self.memory[array.base : array.base + array.count] for array in self.lasting]

    def procedure(self, name, arguments):
        procedure = self.program.procedures[name]
        assert len(arguments) == procedure.parameters
        if name == "begin":
            self.dry_runs += 1
            self.before.append((self.state(), len(self.events)))
        left = self.code(procedure.body, arguments + [0] * (procedure.locals - len(arguments)))
        assert not isinstance(left, p.Break), "left a block that it was not in"
        if name == "end":
            assert self.before.pop() == (self.state(), len(self.events)), "a dry run left a trace"
        return left or 0

    def address(self, value, locals):
        address = self.value(value, locals)
        assert 0 < address < len(self.memory), "outside the array"
        return address

    def value(self, value, locals):
        if type(value) is p.Local:
            return locals[value.index]
        if type(value) is p.Load:
            return self.memory[self.address(value.address, locals)]
        if type(value) is p.Either:
            test, then, orelse = (self.value(part, locals) for part in (value.test, value.then, value.orelse))
            return then if test else orelse
        if type(value) is p.Bits:
            digits = format(self.value(value.of, locals), "064b")
            assert "-" not in digits, "counted the bits of a negative number"
            return digits.count("1")
        if type(value) is p.Op:
            left, right = self.value(value.left, locals), self.value(value.right, locals)
            assert value.name not in ("//", "%") or (left >= 0 and right > 0), "divided a negative number, or by 0"
            assert value.name not in ("<<", ">>") or 0 <= right < 64, "shifted too far"
            value = p.OPERATORS[value.name](left, right)
        assert -(2**63) <= value < 2**63, "overflowed"
        return int(value)

    def code(self, code, locals):
        """Gives a Break that is still leaving, the number returned, or None."""
        for part in code:
            kind, left = type(part), None
            if kind is p.Set:
                locals[part.local.index] = self.value(part.value, locals)
            elif kind is p.If:
                left = self.code(part.then if self.value(part.test, locals) else part.orelse, locals)
            elif kind is p.Store:
                address = self.address(part.address, locals)
                assert address not in self.constant, "wrote to a table"
                self.memory[address] = self.value(part.value, locals)
            elif kind is p.Copy:
                target, source, count = (self.value(one, locals) for one in (part.target, part.source, part.count))
                assert count >= 0 and all(0 < at <= len(self.memory) - count for at in (target, source))
                self.memory[target : target + count] = self.memory[source : source + count]
            elif kind is p.Call:
                arguments = [self.value(argument, locals) for argument in part.arguments]
                locals[part.result.index] = self.procedure(part.procedure, arguments)
            elif kind is p.Block:
                while (left := self.code(part.body, locals)) is None and part.repeats:
                    pass
                left = None if type(left) is p.Break and left.label == part.label else left
            elif kind is p.Break:
                return part
            elif kind is p.Return:
                return self.value(part.value, locals)
            elif kind is p.Emit:
                self.events.append((part.site, *(self.value(value, locals) for value in part.values)))
            else:
                assert kind is p.Trap
                raise Trapped
            if left is not None:
                return left
        return None
