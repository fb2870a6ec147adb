"""Finds what is joined to what, for the tests that trace circuits."""


class Joins:
    def __init__(self, pairs=()):
        self._parents = {}
        for pair in pairs:
            self.join(*pair)

    def find(self, node):
        while (parent := self._parents.setdefault(node, node)) != node:
            node = parent
        return node

    def join(self, first, *others):
        for other in others:
            self._parents[self.find(other)] = self.find(first)

    def nets(self, nodes):
        """Each of `nodes`, with all of them that it is joined to."""
        members = {}
        for node in nodes:
            members.setdefault(self.find(node), set()).add(node)
        return {node: frozenset(members[self.find(node)]) for node in nodes}

    def net(self, node):
        root = self.find(node)
        return {other for other in list(self._parents) if self.find(other) == root}
