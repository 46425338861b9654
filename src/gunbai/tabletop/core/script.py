"""What settles the rolls of one move while a search plays it, in place of the generator."""


class Script:
    def take(self, weights: list[int]) -> int:
        """A roll's result, given the number of ways in which each result from 0 up can come."""
        if weights.count(0) == len(weights) - 1:
            return weights.index(max(weights))
        return self.settle(weights)

    def settle(self, weights: list[int]) -> int:
        """The same, of a roll that has several results."""
        raise NotImplementedError
